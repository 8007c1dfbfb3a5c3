//! Apps in the styles that people write, compiled from Swift. Their sources say, in comments with an
//! arrow, which transitions they have.

use std::collections::BTreeSet;
use std::fs;

use cydios_testkit::{App, repository};
use serde_json::Value;

use super::model;

const ARROW: &str = "// -> ";

fn stated(folder: &str) -> BTreeSet<String> {
    let files = fs::read_dir(repository("tests/apps").join(folder)).unwrap();
    let sources = files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok());
    let arrows = |source: String| -> Vec<String> {
        source.lines().filter_map(|line| line.strip_prefix(ARROW)).map(String::from).collect()
    };
    sources.flat_map(arrows).collect()
}

fn line(transition: &Value) -> String {
    let (it, trigger) = (transition, &transition["trigger"]);
    let parts = [&it["from"], &it["kind"], &it["to"], &trigger["kind"], &trigger["text"]];
    let [from, kind, to, trigger, text] = parts.map(|part| part.as_str().unwrap_or("-"));
    format!("{from} {kind} {to}: {trigger} {text}")
}

#[track_caller]
fn check(folder: &str, level: &str) {
    let model = model(&App::folder("App", folder).flag("--strip").flag(level).build());
    let forward = model["transitions"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|transition| transition["kind"] != "back");
    let (found, stated): (BTreeSet<_>, _) = (forward.map(line).collect(), stated(folder));
    let (missed, wrong): (Vec<_>, Vec<_>) =
        (stated.difference(&found).collect(), found.difference(&stated).collect());
    assert!(missed.is_empty() && wrong.is_empty(), "missed {missed:#?}\nwrong {wrong:#?}");
}

#[test]
fn swiftui_idioms_are_found_in_a_debug_build() {
    check("routes", "-O0");
}

#[test]
fn swiftui_idioms_are_found_in_a_release_build() {
    check("routes", "-Os");
}

#[test]
fn uikit_idioms_are_found_in_a_debug_build() {
    check("coordinated", "-O0");
}

#[test]
fn uikit_idioms_are_found_in_a_release_build() {
    check("coordinated", "-Os");
}

#[test]
fn tutorial_idioms_are_found_in_a_debug_build() {
    check("tutorials", "-O0");
}

#[test]
fn tutorial_idioms_are_found_in_a_release_build() {
    check("tutorials", "-Os");
}

#[test]
fn uikit_architectures_are_followed_in_a_debug_build() {
    check("architectures", "-O0");
}

#[test]
fn uikit_architectures_are_followed_in_a_release_build() {
    check("architectures", "-Os");
}
