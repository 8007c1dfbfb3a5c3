//! `when`, `repeat`, `with`, `remember` and `count`.

use crate::guarantees::{app, project};
use crate::replaying::Project;

/// Each press of Add adds a label, and the third hides the button.
const COUNTER: &str = r#"
@implementation Home { UIButton *_add; UILabel *_total; int _count; }
- (void)viewDidLoad {
    [super viewDidLoad];
    [self field:@"Note"];
    _total = [self label:@"Total: 0 items"];
    _add = [self button:@"Add" action:@selector(add)];
}
- (void)add {
    [self label:@"Item"];
    _total.text = [NSString stringWithFormat:@"Total: %d items", ++_count];
    _add.hidden = _count == 3;
}
@end"#;

const PLAN: &str = r#"
timeout 1s
variables { NOTE "outer" }
flow note { clear "Note"; type "${NOTE}" into "Note" }
test "repeat" { tap "Add" repeat 2; see "Item" count 2 }
test "while" { tap "Add" when "Add" repeat 10; see "Item" count 3 }
test "when" { tap "Add" when "Item"; see "Total: 0 items" }
test "with" {
  run note with NOTE "inner"
  see "Note" value "inner"
  run note
  see "Note" value "outer"
}
test "remember" {
  tap "Add"
  remember matches 'Total: (\d+)' as BEFORE
  tap "Add"
  run note with NOTE "was ${BEFORE}"
  see "Note" value "was 1"
}
test "too few" { tap "Add"; see "Item" count 2 }
test "too many" { tap "Add" repeat 3; see "Item" count 2 }
test "too often" { tap "Add" repeat 4; see "Item" }
test "only when" { see "Nothing" when "Nothing" }
"#;

#[test]
fn steps_repeat_depend_on_what_shows_and_share_values() {
    let (project, app) = (Project::written(PLAN), app(COUNTER).build());
    project.command("convert plan.cyd -o plan.yaml").run().exits(0);
    project.command("convert plan.yaml -o plan.cyd --force").run().exits(0);
    project
        .replay_on(&app, "--no-coverage --no-explore")
        .exits(1)
        .prints("3 of \"Item\" show, not 2");
    let passed =
        ["repeat", "while", "when", "with", "remember"].map(|name| format!("{name} passed"));
    let others =
        ["too few failed", "too many failed", "too often failed", "only when inconclusive"];
    assert_eq!(project.outcomes()[..5], passed);
    assert_eq!(project.outcomes()[5..], others);
}

#[test]
fn a_secret_that_a_flow_is_given_stays_one() {
    let project = project(
        r#"
flows: {note: [{type: "${NOTE}", into: Note}]}
tests: [{name: T, steps: [{run: note, with: {NOTE: {secret: SHOP_PASSWORD}}}, {see: Note, value: x}]}]
"#,
    );
    let replayed = project.replay_on(&app(COUNTER).build(), "--no-coverage");
    replayed.exits(1).prints("(secret)");
    assert!(!(project.read("run.json") + &replayed.stdout).contains("opensesame"));
}
