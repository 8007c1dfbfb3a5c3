//! Hit-testing, gesture recognisers, the responder chain, and time.

use std::time::Duration;

use cydios_device::{Device, DeviceError, Input, Launch};

use super::phone::{Phone, at};

#[test]
fn only_a_button_that_a_finger_can_reach_is_pressed() {
    let mut phone = Phone::running(
        r#"@interface Glass : UIView @end
        @implementation Glass
        - (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event { return nil; } @end
        @implementation Root
        - (void)viewDidLoad {
            button(self, @"hidden", 100, @selector(press:)).hidden = YES;
            button(self, @"disabled", 150, @selector(press:)).enabled = NO;
            button(self, @"faded", 200, @selector(press:)).alpha = 0;
            button(self, @"inert", 250, @selector(press:)).userInteractionEnabled = NO;
            [self.view addSubview:[[UIView alloc] initWithFrame:button(self, @"covered", 300, @selector(press:)).frame]];
            [self.view addSubview:[[Glass alloc] initWithFrame:button(self, @"glazed", 350, @selector(press:)).frame]];
            button(self, @"plain", 400, @selector(press:));
            button(self, @"barred", 48, @selector(press:));
        }
        - (void)press:(UIButton *)sender { say(sender.currentTitle); } @end"#,
    );
    for name in ["hidden", "disabled", "faded", "inert", "covered", "glazed", "plain", "barred"] {
        phone.tap(name);
    }
    assert_eq!(phone.heard(), "glazed plain");
}

#[test]
fn each_gesture_has_its_own_recogniser_and_a_button_keeps_its_taps() {
    let mut phone = Phone::running(
        r#"@implementation Root
        - (void)viewDidLoad {
            [self.view addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:@selector(tap)]];
            [self.view addGestureRecognizer:[[UILongPressGestureRecognizer alloc] initWithTarget:self action:@selector(hold:)]];
            [self.view addGestureRecognizer:[[UISwipeGestureRecognizer alloc] initWithTarget:self action:@selector(swipe)]];
            [button(self, @"Go", 200, NULL) addTarget:nil action:@selector(press) forControlEvents:UIControlEventTouchUpInside];
        }
        - (void)tap { say(@"tap"); }
        - (void)hold:(UIGestureRecognizer *)hold { say([NSString stringWithFormat:@"hold%ld", hold.state]); }
        - (void)swipe { say(@"swipe"); }
        - (void)press { say(@"press"); } @end"#,
    );
    let (left, right) = (at(100.0, 500.0), at(300.0, 500.0));
    phone.tap("Go");
    phone.send(Input::Tap(left));
    phone.send(Input::LongPress(left, Duration::from_secs(1)));
    phone.send(Input::Swipe { from: right, to: left });
    phone.send(Input::Drag { from: left, to: right });
    phone.send(Input::Swipe { from: left, to: right });
    assert_eq!(phone.heard(), "press tap hold1 hold3 swipe");
}

#[test]
fn controls_change_their_values_and_say_so() {
    let mut phone = Phone::running(
        r#"@implementation Root
        - (void)viewDidLoad {
            UISlider *slider = [UISlider new];
            slider.maximumValue = 10;
            CGFloat y = 100;
            for (UIControl *control in @[[UISwitch new], slider, [[UISegmentedControl alloc] initWithItems:@[@"S", @"L"]]]) {
                control.frame = CGRectMake(0, y += 100, 200, 30);
                [control addTarget:self action:@selector(changed:) forControlEvents:UIControlEventValueChanged];
                [self.view addSubview:control];
            }
        }
        - (void)changed:(id)it {
            int value = [it isKindOfClass:UISwitch.class] ? [it isOn] : [it isKindOfClass:UISlider.class] ? [(UISlider *)it value] : [it selectedSegmentIndex];
            say([NSString stringWithFormat:@"%d", value]);
        } @end"#,
    );
    phone.send(Input::Tap(at(20.0, 210.0)));
    phone.send(Input::Tap(at(150.0, 210.0)));
    phone.send(Input::Adjust { at: at(20.0, 310.0), value: "0.5".into() });
    for segment in ["S", "S", "L"] {
        phone.tap(segment);
    }
    assert_eq!(phone.heard(), "1 5 0 1");
}

#[test]
fn an_animation_keeps_the_screen_busy_until_it_completes() {
    let mut phone = Phone::running(
        r#"@implementation Root
        - (void)viewDidLoad { button(self, @"Go", 200, @selector(go)); }
        - (void)go { [UIView animateWithDuration:1 animations:^{ say(@"set"); } completion:^(BOOL done) { say(@"done"); }]; say(@"started"); }
        @end"#,
    );
    phone.tap("Go");
    let started = phone.device.now();
    assert_eq!(phone.heard(), "set started done");
    assert_eq!(phone.device.now() - started, Duration::from_secs(1));
}

#[test]
fn a_call_that_is_not_modelled_is_counted_and_a_crash_lasts_until_the_next_launch() {
    let mut phone = Phone::running(
        r#"@interface UIView (Unmodelled)
        - (void)exerciseAmbiguityInLayout; @end
        @implementation Root
        - (void)viewDidLoad { [self.view exerciseAmbiguityInLayout]; button(self, @"Go", 200, @selector(go)); }
        - (void)go { [self.navigationController pushViewController:self animated:NO]; } @end"#,
    );
    let go = Input::Tap(phone.frame("Go").center());
    let gaps = phone.device.take_trace().gaps;
    let gaps: Vec<_> = gaps.iter().filter(|gap| !gap.inert).map(|gap| gap.api.as_str()).collect();
    assert_eq!(gaps, ["-[UIView exerciseAmbiguityInLayout]"]);

    let error = phone.device.send(&go).unwrap_err();
    assert!(matches!(&error, DeviceError::Crashed(it) if it.kind == "NSInvalidArgumentException"));
    assert_eq!(phone.device.dump(), Err(error));
    phone.device.launch(&Launch::default()).unwrap();
    assert!(phone.sees("Go"));
}

#[test]
fn a_buttons_menu_offers_its_actions() {
    let mut phone = Phone::running(
        r#"@interface UIMenu : NSObject
        + (id)menuWithChildren:(NSArray *)children;
        + (id)menuWithTitle:(id)title image:(id)image identifier:(id)name options:(NSUInteger)options children:(NSArray *)children; @end
        @interface UIAction (Titled)
        + (id)actionWithTitle:(id)title image:(id)image identifier:(id)name handler:(void (^)(id))handler; @end
        @implementation Root
        - (void)viewDidLoad {
            id copy = [UIAction actionWithTitle:@"Copy" image:nil identifier:nil handler:^(id action) { say(@"copied"); }];
            UIButton *more = button(self, @"More", 200, NULL);
            id inlined = [UIMenu menuWithTitle:@"" image:nil identifier:nil options:1 children:@[copy]];
            [more setValue:[UIMenu menuWithChildren:@[inlined]] forKey:@"menu"];
            [more setValue:@YES forKey:@"showsMenuAsPrimaryAction"];
        } @end"#,
    );
    phone.tap("More");
    phone.tap("Copy");
    assert_eq!(phone.heard(), "copied");
}
