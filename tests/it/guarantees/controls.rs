//! A compiled plan notices when a screen's controls break.

use std::fs;
use std::path::PathBuf;

use super::{app, compiled};

/// `BREAK` says which part of it is broken.
const SOURCE: &str = r#"
@interface Editor : Form @end
@implementation Editor
- (void)viewDidLoad {
    [super viewDidLoad];
    [self button:@"Cancel" action:@selector(cancel)];
    [self button:@"Count" action:@selector(count)];
    [self button:@"Save" action:BREAK == 3 ? NSSelectorFromString(@"store") : @selector(save)];
    [self button:@"Delete draft" action:@selector(wipe)];
    [self button:@"Debug" action:@selector(wipe2)].hidden = self.used > 0;
}
- (void)cancel { if (BREAK != 1) [self dismissViewControllerAnimated:YES completion:nil]; }
- (void)count { if (BREAK != 2) [self label:@"No words"]; }
- (void)save { if (BREAK == 4) NSLog(@"%@", @[][self.view.tag]); }
- (void)wipe { __builtin_trap(); }
- (void)wipe2 {}
@end
@implementation Home
- (void)viewDidLoad {
    [super viewDidLoad];
    [self button:@"Write" action:@selector(write)];
    [self button:@"Write again" action:@selector(again)];
}
- (void)write { [self presentViewController:[Editor new] animated:YES completion:nil]; }
- (void)again { if (BREAK != 5) [self presentViewController:[Editor new] animated:YES completion:nil]; }
@end"#;

fn build(broken_part: u8) -> PathBuf {
    app(SOURCE).define(&format!("BREAK={broken_part}")).build()
}

#[test]
fn recording_writes_down_what_each_control_did_and_then_it_must() {
    let project = compiled(&build(0));
    let output = project.replay_on(&build(0), "--update");
    output.exits(0).prints("5 controls: 4 passed, 1 skipped");
    let plan = project.read("plan.yaml");
    let expected = "    controls:
      - tap: Cancel
        reach: Home
      - tap: Count
        reach: Editor
      - tap: Save
      - tap: Debug
        optional: true
";
    assert!(plan.contains(expected) && !plan.contains("Delete"), "{plan}");
    project.command("compile -o plan.yaml --check").arg(build(0)).run().exits(0);
    project.replay_on(&build(0), "").exits(0);

    let told = [
        "Home did not show",
        "nothing changed",
        "unrecognized selector",
        "NSRangeException",
        "Editor did not show",
    ];
    for (part, words) in (1..).zip(told) {
        // Neither compiling nor recording the broken build takes the check away.
        project.command("compile -o plan.yaml").arg(build(part)).run().exits(0);
        project.replay_on(&build(part), "--update").exits(1).prints(words);
        fs::write(project.path("plan.yaml"), &plan).unwrap();
    }
}

#[test]
fn a_control_that_has_never_worked_still_must_not_crash() {
    compiled(&build(4)).replay_on(&build(4), "--update").exits(1).prints("NSRangeException");
}

#[test]
fn a_plan_keeps_the_coverage_that_it_was_compiled_with() {
    let project = compiled(&build(0));
    let compile = |flag: &str| {
        project.command(&format!("compile -o plan.yaml {flag}")).arg(build(0)).run().exits(0);
        project.read("plan.yaml")
    };
    let with_controls = compile("");
    assert!(!compile("--no-controls").contains("controls"));
    assert!(!compile("").contains("controls"));
    assert_eq!(compile("--controls"), with_controls);

    fs::write(project.path("plan.yaml"), with_controls + "avoid: [Count]\n").unwrap();
    assert!(!compile("").contains("tap: Count"));
}
