//! The files in `tests/released` are as version 0.1.0 wrote them, and must never be brought up to date.

use std::fs;

use super::files;
use crate::replaying::Project;
use crate::support::{repository, shop_ipa};

fn released(plan: &'static str) -> Project {
    let (project, folder) = (Project::empty(plan), repository("tests/released"));
    for file in files(&folder) {
        let copy = project.path(file.strip_prefix(&folder).unwrap().to_str().unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    project
}

#[test]
fn its_plans_and_snapshots_still_pass_in_both_notations() {
    for plan in ["shop.yaml", "shop.cyd"] {
        let project = released(plan);
        project.replay("--no-coverage --no-explore --strict").exits(0);
        let outcomes = project.outcomes();
        assert!(
            outcomes.len() >= 18 && outcomes.iter().all(|outcome| outcome.ends_with(" passed")),
            "{outcomes:?}"
        );
    }
}

#[test]
fn compiling_its_plan_again_adds_no_controls() {
    let project = released("shop.yaml");
    project.command("check shop.yaml --app").arg(shop_ipa()).run().exits(0);
    project.command("compile -o shop.yaml").arg(shop_ipa()).run().exits(0);
    assert!(!project.read("shop.yaml").contains("controls"));
    project.replay("--no-coverage --no-explore").exits(0);
}

#[test]
fn its_artifacts_are_still_accepted() {
    let project = released("help.yaml");
    project.replay("--no-coverage").exits(1);
    project.command("accept artifacts").run().exits(0).prints("Updated 1 test");
    project.replay("--no-coverage").exits(0);
}
