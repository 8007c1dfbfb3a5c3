//! A compiled plan notices when a screen's controls break.

use std::fs;
use std::path::PathBuf;

use super::{app, compiled};
use crate::replaying::Project;
use crate::support::App;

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

/// The model knows nothing of what these controls bring up.
const TOURED: &str = r#"
@interface Note : Form @end
@implementation Note { UITextField *_name; }
- (void)viewDidLoad {
    [super viewDidLoad];
    _name = [self field:@"Name"];
    [self button:@"Save" action:@selector(save)];
    [self button:@"More" action:@selector(more)];
    // Made from data, so that no plan lists it.
    [self button:NSUUID.UUID.UUIDString action:@selector(odd)];
}
- (void)save { if (_name.text.length && BREAK != 1) [self dismissViewControllerAnimated:YES completion:nil]; }
- (void)more {
    [self label:@"Asked"];
    UIAlertController *alert = [UIAlertController alertControllerWithTitle:BREAK == 2 ? @"Tpis" : @"Tips" message:nil preferredStyle:UIAlertControllerStyleAlert];
    [alert addAction:[UIAlertAction actionWithTitle:@"Show" style:UIAlertActionStyleDefault handler:^(id action) { if (BREAK == 6) __builtin_trap(); if (BREAK != 3) [self label:@"Be brief"]; }]];
    if (BREAK != 4) [self presentViewController:alert animated:YES completion:nil];
}
- (void)odd { if (BREAK == 5) __builtin_trap(); }
@end
@implementation Home
- (void)viewDidLoad { [super viewDidLoad]; [self button:@"Write" action:@selector(write)]; }
- (void)write { [self presentViewController:[Note new] animated:YES completion:nil]; }
@end"#;
const TOUR: &str = "snapshots/plan/headless-iPhone-ios17-default/note.tour.txt";

fn toured(broken_part: u8) -> PathBuf {
    app(TOURED).define(&format!("BREAK={broken_part}")).build()
}

#[test]
fn a_control_that_crashes_as_its_tour_is_first_recorded_fails_until_it_is_avoided() {
    let project = compiled(&toured(6));
    for _ in 0..2 {
        project.replay_on(&toured(6), "--update").exits(1).prints("crashed").prints("`avoid`");
    }
    assert!(!project.path(TOUR).exists());
    let plan = project.read("plan.yaml") + "avoid: [Show]\n";
    fs::write(project.path("plan.yaml"), plan).unwrap();
    project.replay_on(&toured(6), "--update").exits(0);
    project.replay_on(&toured(6), "").exits(0);
}

#[test]
fn what_a_control_brought_up_is_expected_again() {
    let project = compiled(&toured(0));
    project.replay_on(&toured(0), "--update").exits(0).prints("steps in tours");
    let tour = project.read(TOUR);
    assert!(tour.contains("answer \"Show\"\n  + label \"Be brief\"\n"), "{tour}");
    project.replay_on(&toured(0), "--update").exits(0).prints("Nothing to update");
    // As Git on Windows checks it out.
    fs::write(project.path(TOUR), tour.replace('\n', "\r\n")).unwrap();
    project.replay_on(&toured(0), "").exits(0);

    for (part, words) in [(1, "reach Home"), (3, "Be brief"), (4, "alert \"Tips\""), (5, "crash")] {
        for flags in ["", "--update", "--artifacts kept"] {
            project.replay_on(&toured(part), flags).exits(1).prints(words);
        }
        project.command("accept kept").run().exits(0).prints("Nothing to update");
    }
    project.replay_on(&toured(1), "--no-controls").exits(0);

    // Other words may be intended.
    project.replay_on(&toured(2), "--artifacts kept").exits(1).prints("alert \"Tpis\"");
    project.command("accept kept").run().exits(0);
    project.replay_on(&toured(2), "").exits(0);

    fs::write(project.path(TOUR), format!("<<<<<<< HEAD\n{tour}")).unwrap();
    project.replay_on(&toured(0), "").exits(3).prints("line 1 is no step");

    // As when it was never committed.
    fs::remove_file(project.path(TOUR)).unwrap();
    project.replay_on(&toured(3), "").exits(1).prints("there is no tour at");
    project.replay_on(&toured(0), "--artifacts kept").exits(1);
    project.command("accept kept").run().exits(0);
    assert_eq!(project.read(TOUR), tour);
}

#[test]
fn an_optional_control_is_not_looked_for_to_the_end_of_a_long_list() {
    let source = r#"
        @interface Root : UITableViewController @end
        @implementation Root
        - (NSInteger)tableView:(UITableView *)table numberOfRowsInSection:(NSInteger)section { return 2000; }
        - (UITableViewCell *)tableView:(UITableView *)table cellForRowAtIndexPath:(NSIndexPath *)path {
            UITableViewCell *cell = [UITableViewCell new];
            cell.textLabel.text = [NSString stringWithFormat:@"Row %ld", path.row];
            return cell;
        }
        @end"#;
    let plan = "version: 1\ntests:\n  - name: List\n    target: Root\n    steps: []\n    controls:
      - { tap: Row 100, optional: true }
      - { tap: Row 1900, optional: true }\n";
    let project = Project::empty("plan.yaml");
    fs::write(project.path("plan.yaml"), plan).unwrap();
    let output = project.replay_on(&App::with_root("Root", source).build(), "");
    output.exits(0).prints("2 controls: 1 passed, 1 skipped");
}

#[test]
fn a_tour_may_start_under_an_alert_that_leads_to_another() {
    let source = r#"
        @implementation Home
        - (void)viewDidLoad {
            [super viewDidLoad];
            [self button:@"Count" action:@selector(count)];
        }
        - (void)count { [self label:@"No words"]; }
        - (void)viewDidAppear:(BOOL)animated { [self tell:1]; }
        - (void)tell:(int)number {
            if (number > 3) return;
            NSString *title = [NSString stringWithFormat:@"Tip %d", number];
            UIAlertController *tip = [UIAlertController alertControllerWithTitle:title message:nil preferredStyle:1];
            [tip addAction:[UIAlertAction actionWithTitle:@"OK" style:0 handler:^(id action) { [self tell:number + 1]; }]];
            [self presentViewController:tip animated:NO completion:nil];
        }
        @end"#;
    let app = app(source).build();
    let project = compiled(&app);
    project.replay_on(&app, "--update").exits(0);
    let plan = project.read("plan.yaml");
    let tour = project.read("snapshots/plan/headless-iPhone-ios17-default/home.tour.txt");
    assert!(tour.contains("+ alert \"Tip 2\""), "{plan}{tour}");
}
