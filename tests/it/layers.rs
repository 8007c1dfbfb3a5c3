//! Imports run one way: between modules in the design's order, and inside the emulator.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

const MODULES: [&str; 18] = [
    "ui", "sdk", "bundle", "binary", "nib", "emulator", "device", "model", "plan", "analysis",
    "planner", "check", "events", "driver", "explore", "replay", "report", "cli",
];
const EMULATOR: [&str; 6] = ["machine", "objc", "system", "foundation", "frameworks", "uikit"];

#[test]
fn every_module_has_a_place_in_the_order() {
    assert_eq!(folders(&source()), MODULES.map(String::from).into());
    assert_eq!(folders(&source().join("emulator")), EMULATOR.map(String::from).into());
}

#[test]
fn a_module_imports_only_those_before_it() {
    assert_eq!(upward_imports(&source(), &MODULES, "crate"), Vec::<String>::new());
}

#[test]
fn an_emulator_layer_imports_only_those_beneath_it() {
    let upward = upward_imports(&source().join("emulator"), &EMULATOR, "emulator|super");
    assert_eq!(upward, Vec::<String>::new());
}

#[test]
fn grouped_imports_are_read() {
    let code = "use crate::{a::B, c::{d, e}};\n// crate::f\nlet g = $crate::h::i();";
    assert_eq!(named_after("crate", code), ["a", "c", "h"].map(String::from).into());
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn folders(parent: &Path) -> BTreeSet<String> {
    let paths = fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.is_dir())
        .map(|path| path.file_name().unwrap().to_string_lossy().into())
        .collect()
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path.clone()))
        }
    }
}

fn upward_imports(parent: &Path, order: &[&str], prefix: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (at, module) in order.iter().enumerate() {
        for file in rust_files(parent.join(module)) {
            let named = named_after(prefix, &fs::read_to_string(&file).unwrap());
            let later = order[at + 1..].iter().filter(|later| named.contains(**later));
            found.extend(later.map(|later| format!("{} imports {later}", file.display())));
        }
    }
    found
}

/// The first segment of each path that follows `prefix::`, comments aside.
fn named_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let token = Regex::new(r"//.*|\w+|::|[{},]").unwrap();
    let tokens: Vec<&str> = token.find_iter(code).map(|found| found.as_str()).collect();
    let mut named = BTreeSet::new();
    for (at, pair) in tokens.windows(2).enumerate() {
        if !prefix.split('|').any(|prefix| pair == [prefix, "::"]) {
            continue;
        }
        let mut depth = 0;
        for pair in tokens[at + 1..].windows(2) {
            match (pair[0], pair[1], depth) {
                (_, "{", _) => depth += 1,
                (_, "}", _) => depth -= 1,
                ("::", name, 0) | ("{" | ",", name, 1) => named.extend([name.to_owned()]),
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    named
}
