//! A call that is not modelled counts only where it could matter.

use super::{app, project};

/// The store of credentials has no model. Emptying it gives the app nothing, unless it is to be told when it is done.
const SOURCE: &str = r#"
@protocol Unmodelled
- (id<Unmodelled>)sharedStore;
- (BOOL)supportsWorldTracking;
- (void)removeAllCredentialIdentitiesWithCompletion:(void (^)(id))handler;
@end
SCREEN(Thanks)
@interface Loans : Form @end
@implementation Loans
- (void)viewDidLoad {
    [super viewDidLoad];
    [self label:LOAN];
    [self button:@"Apply" action:@selector(apply)];
}
- (void)apply { if ([LOAN hasSuffix:@"loan"]) [self push:[Thanks new]]; }
@end
@implementation Home
- (void)viewDidLoad {
    [super viewDidLoad];
    id<Unmodelled> store = (id)NSClassFromString(@"ASCredentialIdentityStore");
    id<Unmodelled> faces = (id)NSClassFromString(@"ARFaceTrackingConfiguration");
    void (^done)(id) = ^(id error) { [self label:@"Emptied"]; };
    [[store sharedStore] removeAllCredentialIdentitiesWithCompletion:IS("callback") ? (id)done : (id)nil];
    if (IS("value")) [faces supportsWorldTracking];
    [self button:@"Loans" action:@selector(loans)];
}
- (void)loans { [self push:[Loans new]]; }
@end"#;

fn plan(mode: &str) -> String {
    format!(
        "environment: {{MODE: {mode}}}
tests:
  - {{name: Label, steps: [{{tap: Loans, reach: Loans}}, {{see: Ask for a loan}}]}}
  - {{name: Button, steps: [{{tap: Loans, reach: Loans}}, {{tap: Apply, reach: Thanks}}]}}
  - {{name: Absence, steps: [{{tap: Loans, reach: Loans}}, {{not see: Error}}]}}
  - {{name: Here, steps: [{{not see: Error}}]}}
"
    )
}

fn build(label: &str) -> std::path::PathBuf {
    app(&format!("#define LOAN @\"{label}\"\n{SOURCE}")).build()
}

#[test]
fn one_that_gives_no_value_and_swallows_no_callback_stays_on_its_screen() {
    let project = project(&plan("plain"));
    project.replay_on(&build("Ask for a laon"), "--no-coverage").exits(1);
    let expected = ["Label failed", "Button failed", "Absence passed", "Here inconclusive"];
    assert_eq!(project.outcomes(), expected);
}

#[test]
fn any_other_counts_from_then_on_unless_the_test_has_passed_with_it() {
    let (sound, broken) = (build("Ask for a loan"), build("Ask for a laon"));
    for mode in ["callback", "value"] {
        let project = project(&plan(mode));
        project.replay_on(&broken, "--no-coverage").exits(3).prints("harmless: [\"");
        assert!(
            project.outcomes().iter().all(|outcome| outcome.ends_with("inconclusive")),
            "{mode}"
        );

        project.replay_on(&sound, "--no-coverage --update").exits(3);
        project.replay_on(&broken, "--no-coverage").exits(1);
        let expected =
            ["Label failed", "Button failed", "Absence inconclusive", "Here inconclusive"];
        assert_eq!(project.outcomes(), expected, "{mode}");
    }
}

#[test]
fn a_new_one_is_not_covered_by_those_that_were_recorded() {
    let project = project(&plan("callback"));
    project.replay_on(&build("Ask for a loan"), "--no-coverage --update --test Label").exits(0);
    let changed = project.read("plan.yaml").replace("callback", "value");
    std::fs::write(project.path("plan.yaml"), changed).unwrap();
    let output = project.replay_on(&build("Ask for a laon"), "--no-coverage --test Label");
    output.exits(3).prints("harmless: [\"+[ARFaceTrackingConfiguration supportsWorldTracking]\"]");
}

#[test]
fn the_plans_authors_can_accept_one_unless_the_run_is_strict() {
    let project = project(&format!(
        "harmless: ['*[ARFaceTrackingConfiguration *', '*[ASCredential*']\n{}",
        plan("value")
    ));
    let sound = build("Ask for a loan");
    project.replay_on(&sound, "--no-coverage").exits(0);
    project.replay_on(&sound, "--no-coverage --strict").exits(3);
    project.replay_on(&build("Ask for a laon"), "--no-coverage").exits(1);
}
