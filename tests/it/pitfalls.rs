//! What other UI test runners have been reported to get wrong.

use std::fs;

use serde_json::Value;

use crate::support::{App, cydios};

const FORM: &str = r#"
#import <CoreLocation/CoreLocation.h>
@interface Form : UIViewController <UITextFieldDelegate, CLLocationManagerDelegate>
@property(nonatomic, strong) UILabel *status;
@property(nonatomic, strong) CLLocationManager *manager;
@end
@implementation Form
- (CGRect)place { return CGRectMake(20, 100 + 40 * self.view.subviews.count, 300, 36); }
- (UIButton *)button:(NSString *)title action:(SEL)action {
    UIButton *button = [[UIButton alloc] initWithFrame:self.place];
    [button setTitle:title forState:UIControlStateNormal];
    [button addTarget:self action:action forControlEvents:UIControlEventTouchUpInside];
    [self.view addSubview:button];
    return button;
}
- (void)viewDidLoad {
    self.status = [[UILabel alloc] initWithFrame:self.place];
    [self.view addSubview:self.status];
    for (NSString *name in @[ @"Code", @"Locked" ]) {
        UITextField *field = [[UITextField alloc] initWithFrame:self.place];
        field.placeholder = name;
        field.delegate = self;
        [self.view addSubview:field];
    }
    [self button:@"true" action:@selector(wrong)].accessibilityIdentifier = @"price0";
    [self button:@"YES" action:@selector(right)].accessibilityIdentifier = @"price[0]$";
    [self button:@"Secret" action:@selector(right)].hidden = YES;
    [self button:@"Locate" action:@selector(locate)];
}
- (void)right { self.status.text = @"Right"; }
- (void)wrong { self.status.text = @"Wrong"; }
- (void)locate {
    self.manager = [CLLocationManager new];
    self.manager.delegate = self;
    [self.manager requestWhenInUseAuthorization];
}
- (void)locationManager:(CLLocationManager *)manager didChangeAuthorizationStatus:(int)status {
    if (status) self.status.text = status == 2 ? @"Refused" : @"Granted";
}
- (BOOL)textField:(UITextField *)field shouldChangeCharactersInRange:(NSRange)range replacementString:(NSString *)text {
    return ![field.placeholder isEqualToString:@"Locked"];
}
- (BOOL)textFieldShouldReturn:(UITextField *)field {
    self.status.text = @"Submitted";
    return [field resignFirstResponder];
}
@end
"#;

/// Replays one test, of which `keys` are all but the name, and gives its part of the report.
#[track_caller]
fn replay(keys: &str, exit: i32) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("plan.yaml"), format!("tests: [{{ name: T, {keys} }}]")).unwrap();
    let command = cydios("replay plan.yaml --no-explore --json run.json").within(&folder);
    let reason = "<key>NSLocationWhenInUseUsageDescription</key><string>To find you</string>";
    command.option("--app", App::with_root("Form", FORM).info(reason).build()).run().exits(exit);
    let report = fs::read(folder.path().join("run.json")).unwrap();
    serde_json::from_slice::<Value>(&report).unwrap()["tests"][0].take()
}

#[track_caller]
fn fails(keys: &str, words: &[&str]) {
    let problem = replay(keys, 1)["problems"][0].to_string();
    assert!(words.iter().all(|word| problem.contains(word)), "{problem}");
}

#[test]
fn a_text_is_tapped_and_typed_as_it_is_written() {
    replay(
        "steps: [tap: YES, see: Right, { type: 00005, into: Code }, { see: Code, value: '00005' }]",
        0,
    );
}

#[test]
fn an_identifier_is_no_pattern() {
    replay("steps: [tap: { id: 'price[0]$' }, see: Right]", 0);
}

#[test]
fn a_wait_that_runs_out_and_a_tap_on_what_is_hidden_both_fail() {
    fails("steps: [{ see: Located, timeout: 2s }]", &["no widget matches", "Form", "Locate\\\""]);
    fails("steps: [tap: Secret, see: YES]", &["hidden", "Form"]);
}

#[test]
fn a_prompt_is_answered_by_its_rule_and_never_by_a_buttons_place() {
    replay("steps: [tap: Locate, see: Granted]", 0);
    replay(
        "alerts: { when: location, answer: Don't Allow }, steps: [tap: Locate, see: Refused]",
        0,
    );
    fails(
        "alerts: { answer: Maybe }, steps: [tap: Locate, tap: YES, see: Right]",
        &["Use Your Location"],
    );
}

#[test]
fn what_is_typed_is_read_back() {
    fails("steps: [{ type: Ada, into: Locked }, see: YES]", &["after typing"]);
}

#[test]
fn the_keyboard_is_not_hidden_with_return() {
    replay("steps: [{ type: a, into: Code }, hide keyboard, not see: Submitted]", 0);
    replay("steps: [{ type: a, into: Code, submit: true }, see: Submitted]", 0);
}
