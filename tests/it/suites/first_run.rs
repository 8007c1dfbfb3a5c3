//! Tests that stop for one cause are told of once, with what gets them past it.

use super::write;
use crate::guarantees::{app, project};
use crate::replaying::Project;
use crate::support::Output;

/// `MODE` says what stands before the two screens that the tests go to.
const GATED: &str = r#"
SCREEN(Orders) SCREEN(Help)
@interface Gate : Form @end
@implementation Gate { UITextField *_email, *_password; UILabel *_page; int _turns; }
- (void)viewDidLoad {
    [super viewDidLoad];
    if (IS("login")) {
        _email = [self field:@"Email"];
        _password = [self field:@"Password"];
        _password.secureTextEntry = YES;
        [self button:@"Forgot it?" action:@selector(description)];
        [self button:@"Log in" action:@selector(logIn)];
    } else {
        _page = [self label:@"Page 1"];
        [self button:@"Next" action:@selector(next)];
    }
}
- (void)leave { [self dismissViewControllerAnimated:YES completion:nil]; }
- (void)logIn { if (_email.text.length && _password.text.length) [self leave]; }
- (void)next {
    _page.text = [NSString stringWithFormat:@"Page %d", ++_turns + 1];
    if (_turns == 3) [self leave];
}
@end
@implementation Home { BOOL _hasShown; }
- (void)viewDidLoad {
    [super viewDidLoad];
    if (IS("crash")) [@[] objectAtIndex:0];
    [self button:@"Orders" action:@selector(orders)];
    [self button:@"Help" action:@selector(help)];
}
- (void)viewDidAppear:(BOOL)animated {
    [super viewDidAppear:animated];
    if (_hasShown) return;
    _hasShown = YES;
    UIAlertController *alert = [UIAlertController alertControllerWithTitle:@"What is new" message:@"Much" preferredStyle:UIAlertControllerStyleAlert];
    [alert addAction:[UIAlertAction actionWithTitle:@"Got it" style:UIAlertActionStyleDefault handler:nil]];
    UIViewController *gate = IS("alert") ? alert : [Gate new];
    if (!IS("alert")) gate.modalPresentationStyle = UIModalPresentationFullScreen;
    [self presentViewController:gate animated:NO completion:nil];
}
- (void)orders { [self push:[Orders new]]; }
- (void)help { [self push:[Help new]]; }
@end"#;

fn gated(mode: &str) -> Project {
    project(&format!(
        "environment: {{MODE: {mode}}}\ntests:\n  - {{name: A, target: Orders, steps: [tap: Orders]}}\n  - {{name: B, target: Help, steps: [tap: Help]}}\n"
    ))
}

fn replay(project: &Project) -> Output {
    let command = project.command("replay plan.yaml --no-coverage --no-explore --app");
    command.arg(app(GATED).build()).env("EMAIL", "ada@example.com").env("PASSWORD", "made-up").run()
}

#[test]
fn the_lines_that_a_first_run_prints_get_every_test_past_what_stopped_it() {
    for mode in ["login", "onboarding", "alert"] {
        let project = gated(mode);
        let first = replay(&project);
        first.exits(1).prints("2 tests stop at");
        let after = first.stdout.split_once("and set any variables:\n").expect(&first.stdout).1;
        let lines = after.lines().map_while(|line| line.strip_prefix("    "));
        let advice: Vec<_> = lines.collect();
        write(&project, "plan.yaml", project.read("plan.yaml") + &advice.join("\n"));
        replay(&project).exits(0);
    }
}

#[test]
fn a_crash_at_launch_is_printed_once() {
    let replayed = replay(&gated("crash"));
    replayed.exits(1).prints("2 tests crash as the app starts");
    assert_eq!(replayed.stdout.matches("NSRangeException").count(), 1, "{}", replayed.stdout);
}
