//! `go through` gets past an onboarding, whatever its pages ask for.

use crate::guarantees::{app, compiled, project};

/// `MODE` says what its second page wants before Weiter, which is its main button, does anything.
const PAGED: &str = r#"
@interface Onboarding : Form @end
@implementation Onboarding { UILabel *_title; UITextField *_name; UIButton *_next; int _page; BOOL _hasChosen; }
- (void)viewDidLoad {
    [super viewDidLoad];
    _title = [self label:@"Seite 1"];
    _name = [self field:@"Vorname"];
    [self button:@"Laufen" action:@selector(choose)];
    if (!IS("swipes")) _next = [self button:@"Weiter" action:@selector(next)];
    [self button:@"Buy now" action:@selector(trap)];
    [self button:@"Back" action:@selector(trap)];
    [self button:@"Werbung" action:@selector(trap)];
    UISwipeGestureRecognizer *swipe = [[UISwipeGestureRecognizer alloc] initWithTarget:self action:@selector(next)];
    swipe.direction = UISwipeGestureRecognizerDirectionLeft;
    if (IS("swipes")) [self.view addGestureRecognizer:swipe];
}
- (void)trap { __builtin_trap(); }
- (void)choose { _hasChosen = YES; }
- (void)next {
    if (_page == 1 && (IS("shut") || (IS("name") && !_name.text.length) || (IS("choice") && !_hasChosen))) return;
    _title.text = [NSString stringWithFormat:@"Seite %d", ++_page + 1];
    if (_page == 3) [_next setTitle:@"Los" forState:UIControlStateNormal];
    if (_page == 4) [self dismissViewControllerAnimated:YES completion:nil];
}
@end
@implementation Home { BOOL _hasShown; }
- (void)viewDidAppear:(BOOL)animated {
    [super viewDidAppear:animated];
    if (_hasShown) return;
    _hasShown = YES;
    UIViewController *onboarding = [Onboarding new];
    onboarding.modalPresentationStyle = UIModalPresentationFullScreen;
    [self presentViewController:onboarding animated:NO completion:nil];
}
@end"#;

#[test]
fn pages_are_turned_and_given_what_they_want_and_nothing_else_is_pressed() {
    let app = app(PAGED).build();
    let replay = |mode: &str| {
        let steps = "[{go through: Onboarding}, reach: Home]";
        let plan = format!(
            "avoid: [Werbung]\nenvironment: {{MODE: {mode}}}\ntests: [{{name: T, steps: {steps}}}]"
        );
        project(&plan).replay_on(&app, "")
    };
    for mode in ["nothing", "name", "choice", "swipes"] {
        replay(mode).exits(0);
    }
    replay("shut").exits(1).prints("no way was found through Onboarding");
}

#[test]
fn a_compiled_plan_goes_through_it() {
    let app = app(PAGED).build();
    let project = compiled(&app);
    let plan = project.read("plan.yaml");
    assert!(plan.contains("- go through: Onboarding\n"), "{plan}");
    super::write(&project, "plan.yaml", plan + "avoid: [Werbung]\n");
    project.replay_on(&app, "--update --no-explore --no-controls").exits(0);
    project.command("check plan.yaml --app").arg(&app).run().exits(0);
}
