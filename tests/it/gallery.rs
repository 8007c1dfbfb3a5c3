//! The plans of `tests/apps/gallery`, which has a screen for each part of UIKit that they try.

use std::fs;

use serde_json::Value;

use crate::support::{App, cydios, repository};

/// The tests of the plan's report.
#[track_caller]
fn replay(plan: &str, exit: i32) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    cydios("replay --no-explore --no-coverage --json run.json")
        .arg(repository("tests/apps/gallery").join(plan))
        .option("--app", App::folder("Gallery", "gallery").flag("--strict").build())
        .within(&folder)
        .run()
        .exits(exit);
    let report = fs::read(folder.path().join("run.json")).unwrap();
    serde_json::from_value(serde_json::from_slice::<Value>(&report).unwrap()["tests"].take())
        .unwrap()
}

#[test]
fn the_driver_types_sets_scrolls_and_matches_as_a_person_would() {
    replay("driver.yaml", 0);
}

#[test]
fn menus_lists_sheets_and_web_views_behave() {
    replay("uikit.yaml", 0);
}

#[test]
fn no_mistake_passes_and_each_is_named() {
    for test in replay("mistakes.yaml", 1) {
        let (name, problems) = (test["name"].as_str().unwrap(), test["problems"].to_string());
        assert!(problems.contains(name), "{name}: {problems}");
    }
}
