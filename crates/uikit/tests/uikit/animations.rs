//! What an animation's completion is told when something ends it early, and what it does to touches.

use super::cases::check;
use super::phone::Phone;

const DECLARATIONS: &str = r#"
@interface UIView (Animating)
+ (void)animateWithDuration:(double)time delay:(double)delay options:(NSUInteger)options
    animations:(void (^)(void))changes completion:(void (^)(BOOL))done;
@end
@interface Listener : NSObject
@end
@implementation Listener
- (void)animationDidStop:(id)animation finished:(BOOL)finished { SAY(@"stopped %d", finished); }
@end
#define LAYER SEND(id, self.view, layer)
#define ANIMATE(name, time, flags, ...) [UIView animateWithDuration:time delay:0 options:flags \
    animations:^{ __VA_ARGS__; } completion:^(BOOL finished) { SAY(@"%s %d", name, finished); }]
"#;

#[test]
fn an_animation_that_is_removed_or_replaced_did_not_finish() {
    check(
        DECLARATIONS,
        &[
            (
                r#"ANIMATE("a", 0.5, 0, self.view.alpha = 0.5); SAY(@"%@", [SEND(id, LAYER, animationKeys) firstObject]);"#,
                "opacity a 1",
            ),
            (
                r#"ANIMATE("a", 30, 0, self.view.alpha = 0.5); SEND(void, LAYER, removeAllAnimations);"#,
                "a 0",
            ),
            (
                r#"ANIMATE("repeats", 1, 8, self.view.alpha = 0.5); SEND(void, LAYER, removeAllAnimations);"#,
                "repeats 0",
            ),
            (
                r#"ANIMATE("a", 0.3, 0, self.view.alpha = 0.5); ANIMATE("b", 0.5, 0, self.view.alpha = 1);"#,
                "a 0 b 1",
            ),
            // Animations of geometry add up.
            (
                r#"ANIMATE("a", 0.3, 0, self.view.frame = CGRectMake(1, 0, 9, 9)); ANIMATE("b", 0.5, 0, self.view.frame = CGRectMake(2, 0, 9, 9));"#,
                "a 1 b 1",
            ),
            (
                r#"id spin = SEND(id, APPLE(CABasicAnimation), animation); SEND(void, spin, setDelegate:, [Listener new]);
                SEND(void, LAYER, addAnimation:forKey:, spin, (id)@"spin"); SEND(void, LAYER, removeAnimationForKey:, (id)@"spin");"#,
                "stopped 0",
            ),
        ],
    );
}

#[test]
fn a_view_that_pulses_takes_touches_only_if_its_animation_allows_them() {
    let source = r#"
    @interface UIView (Animating)
    + (void)animateWithDuration:(double)time delay:(double)delay options:(NSUInteger)options
        animations:(void (^)(void))changes completion:(id)done;
    @end
    @implementation Root
    - (void)viewDidLoad {
        UIButton *deaf = button(self, @"Deaf", 100, @selector(press:));
        UIButton *alert = button(self, @"Alert", 200, @selector(press:));
        [UIView animateWithDuration:1 delay:0 options:8 animations:^{ deaf.alpha = 0.5; } completion:nil];
        [UIView animateWithDuration:1 delay:0 options:8 | 2 animations:^{ alert.alpha = 0.5; } completion:nil];
    }
    - (void)press:(UIButton *)sender { say(sender.frame.origin.y == 100 ? @"deaf" : @"alert"); }
    @end"#;
    let mut phone = Phone::running(source);
    phone.tap("Deaf");
    phone.tap("Alert");
    assert_eq!(phone.heard(), "alert");
}
