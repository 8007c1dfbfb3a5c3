//! What users see of our own apps, kept whole under `snapshots/`, so that a change's effect can be
//! read in its diff.
//!
//! After a change that is meant, run these with `INSTA_UPDATE=always` and review the files.

use std::fs;

use regex::Regex;
use tempfile::TempDir;

use crate::support::*;

/// A folder with the sample app and its plan, in which commands are run by relative paths.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        fs::copy(shop_ipa(), project.0.path().join("Shop.ipa")).unwrap();
        project
    }

    /// Adds a build of the sample app with one of its `-D` changes, as `Changed.ipa`.
    fn with_change(self, definition: &str) -> Self {
        let changed = App::shop().define(definition).flag("--strip").build_ipa();
        fs::copy(changed, self.0.path().join("Changed.ipa")).unwrap();
        self
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// The command line, all that it printed and its exit code.
    fn run(&self, words: &str) -> String {
        let output = cydios(words).within(self.0.path()).run();
        let code = output.code.unwrap();
        format!("$ cydios {words}\n{}{}[exit {code}]\n\n", output.stdout, output.stderr)
    }
}

#[track_caller]
fn check(name: &str, text: &str) {
    let durations = Regex::new(r#"("seconds": |time=")[0-9.e-]+"#).unwrap();
    let text = durations.replace_all(text, "${1}0");
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

#[test]
fn models() {
    let project = Project::new();
    check("model-text", &project.run("model Shop.ipa --no-simulation"));
    check("model-json", &project.run("model Shop.ipa --no-simulation --format json"));
    check("explain", &project.run("explain Shop.ipa HelpViewController --no-simulation"));
}

#[test]
fn plans() {
    let project = Project::new();
    let compiled = project.run("compile Shop.ipa --no-simulation -o plan.yaml");
    check("plan-yaml", &(compiled + &project.read("plan.yaml")));
    let converted = project.run("convert plan.yaml -o plan.cyd");
    check("plan-dsl", &(converted + &project.read("plan.cyd")));
}

#[test]
fn drift_between_builds() {
    let project = Project::new().with_change("FAULT_RETITLED_BUTTON");
    let commands = [
        "compile Shop.ipa --no-simulation -o plan.yaml",
        "diff Shop.ipa Changed.ipa --no-simulation",
        "check plan.yaml --app Changed.ipa --no-simulation",
        "compile Changed.ipa --no-simulation -o plan.yaml --check",
    ];
    check("drift", &commands.map(|words| project.run(words)).concat());
}

#[test]
fn privacy_reports() {
    let project = Project::new();
    check("privacy-text", &project.run("privacy Shop.ipa --no-simulation"));
    check("privacy-json", &project.run("privacy Shop.ipa --no-simulation --format json"));
}

#[test]
fn messages_for_bad_input() {
    let project = Project::new();
    project.write("Empty.ipa", "");
    project.write("verb.yaml", "version: 1\ntests:\n  - name: A\n    steps:\n      - tpa: Help\n");
    project.write("flow.yaml", "version: 1\ntests:\n  - name: A\n    steps:\n      - run: login\n");
    project.write("indent.yaml", "version: 1\ntests:\n  - name: A\n   steps: []\n");
    project.write("future.yaml", "version: 99\n");
    let commands = [
        "model Empty.ipa",
        "model Missing.ipa",
        "explain Shop.ipa HelpController --no-simulation",
        "check verb.yaml",
        "check flow.yaml",
        "check indent.yaml",
        "check future.yaml",
    ];
    check("messages", &commands.map(|words| project.run(words)).concat());
}

#[cfg(feature = "emulator")]
#[test]
fn replay_reports() {
    let project = Project::new().with_change("FAULT_CHANGED_LABEL");
    let commands = [
        "compile Shop.ipa --target HelpViewController --target AboutViewController -o plan.yaml",
        "replay plan.yaml --app Shop.ipa -j 1 --update",
        "replay plan.yaml --app Changed.ipa -j 1 --json run.json --junit run.xml",
    ];
    check("replay-text", &commands.map(|words| project.run(words)).concat());
    check("replay-json", &project.read("run.json"));
    check("replay-junit", &project.read("run.xml"));
}
