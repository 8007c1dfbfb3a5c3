//! A plan that includes others, and several plans in one run.

use std::os::unix::fs::symlink;

use super::write;
use crate::guarantees::project;
use crate::support::shop_ipa;

const COMMON: &str = r#"version 1
stub "https://api.example.com/reviews/*" { file "reviews.json" }
flow reviews {
  tap row 0
  tap "Read reviews"
}
test "Not run" { see "Nothing of the kind" }
"#;

#[test]
fn flows_and_stubs_come_from_an_included_plan_in_either_notation() {
    let project = project(
        "include: shared/common.cyd\ntests: [{name: T, steps: [run: reviews, see: Sturdy]}]\n",
    );
    write(&project, "shared/common.cyd", COMMON);
    write(&project, "shared/reviews.json", r#"["Sturdy"]"#);
    project.replay("--no-coverage").exits(0);
    assert_eq!(project.outcomes(), ["T passed"]);
    project.command("check plan.yaml --app").arg(shop_ipa()).run().exits(0);

    write(&project, "shared/common.cyd", COMMON.replace("Read reviews", "Read on"));
    project.replay("--no-coverage --no-explore").exits(1).prints("shared/common.cyd:5: tap");
    write(&project, "shared/common.cyd", COMMON.replace("tap row", "tpa row"));
    project.command("check plan.yaml").run().exits(2).prints("shared/common.cyd:4");
}

#[test]
fn a_plan_keeps_its_includes_and_gains_nothing_from_them_when_it_is_rewritten() {
    let project = project("include: [common.yaml] # Shared.\n");
    write(&project, "common.yaml", "avoid: [Done]\nflows: {help: [tap: Help]}\n");
    project.command("compile -o plan.yaml --controls").arg(shop_ipa()).run().exits(0);
    project.command("fmt plan.yaml").run().exits(0);
    project.command("convert plan.yaml -o plan.cyd").run().exits(0);
    for plan in [project.read("plan.yaml"), project.read("plan.cyd")] {
        assert!(plan.contains("common.yaml") && plan.contains("# Shared."), "{plan}");
        assert!(!plan.contains("avoid") && !plan.contains("flow"), "{plan}");
    }
    project.command("check plan.cyd").run().exits(0);
}

#[test]
fn a_loop_of_includes_is_a_mistake_and_a_diamond_is_not() {
    let project = project("include: [a.yaml, b.yaml]\ntests: [{name: T, steps: [run: help]}]\n");
    write(&project, "a.yaml", "include: b.yaml\n");
    write(&project, "b.yaml", "flows: {help: [see: Help]}\n");
    project.command("check plan.yaml").run().exits(0);
    write(&project, "b.yaml", "include: ./a.yaml\n");
    let checked = project.command("check plan.yaml").run();
    checked.exits(2).prints("includes itself: a.yaml -> b.yaml -> a.yaml");
}

#[test]
fn nothing_is_read_from_outside_the_repository() {
    let project = project("flows: {help: [see: Help]}\n");
    write(&project, "repository/.git/HEAD", "");
    write(&project, "repository/common.yaml", "flows: {help: [see: Help]}\n");
    symlink(project.path("plan.yaml"), project.path("repository/link.yaml")).unwrap();
    let check = |top: &str| {
        let plan = format!("{top}\ntests: [{{name: T, steps: [run: help]}}]\n");
        write(&project, "repository/ui/plan.yaml", plan);
        project.command("check repository/ui/plan.yaml").run()
    };
    check("include: ../common.yaml").exits(0);
    for outside in ["../../plan.yaml", "../link.yaml", project.path("plan.yaml").to_str().unwrap()]
    {
        check(&format!("include: {outside}"))
            .exits(2)
            .prints("is outside the plan's Git repository");
    }
    check("include: gone.yaml").exits(2).prints("gone.yaml cannot be read");
}

#[test]
fn several_plans_share_a_run_and_keep_their_own_snapshots() {
    let project = project("tests: [{name: A, tags: [one], steps: [snapshot: first]}]\n");
    write(&project, "more.cyd", "version 1\ntest \"B\" { tap \"Cart\"; snapshot \"first\" }\n");
    let replay = |flags: &str| {
        let words =
            format!("replay plan.yaml more.cyd --no-coverage --json run.json {flags} --app");
        project.command(&words).arg(shop_ipa()).run()
    };
    replay("--artifacts kept").exits(1);
    project.command("accept kept").run().exits(0);
    replay("").exits(0);
    assert_eq!(project.outcomes(), ["A passed", "B passed"]);
    assert_eq!(project.json("run.json")["tests"][1]["plan"], "more.cyd");
    for (flags, outcome) in [("--tag one", "A passed"), ("--shard 2/2", "B passed")] {
        replay(flags).exits(0);
        assert_eq!(project.outcomes(), [outcome]);
    }
}
