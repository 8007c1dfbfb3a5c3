//! The commands around plans, on the sample app and on real ones.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use crate::support::{App, Output, corpus_app, cydios, repository, shop_ipa};

/// A folder with the sample app's plan in it.
struct Project(TempDir);

impl Project {
    fn compiled(flags: &str) -> Self {
        let project = Self(tempdir().unwrap());
        project.run(&format!("compile -o plan.yaml {flags}"), &shop_ipa()).exits(0);
        project
    }

    fn run(&self, words: &str, last: &Path) -> Output {
        cydios(words).arg(last).within(self.0.path()).run()
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn plan(&self) -> String {
        fs::read_to_string(self.path("plan.yaml")).unwrap()
    }

    #[track_caller]
    fn edit(&self, old: &str, new: &str) {
        assert!(self.plan().contains(old), "no {old:?} in\n{}", self.plan());
        fs::write(self.path("plan.yaml"), self.plan().replacen(old, new, 1)).unwrap();
    }
}

fn shop(define: &str) -> PathBuf {
    App::shop().define(define).build()
}

#[test]
fn compiling_twice_gives_the_same_bytes() {
    let project = Project::compiled("");
    assert_eq!(project.run("compile", &shop_ipa()).exits(0).stdout, project.plan());
    project.run("compile -o plan.yaml --check", &shop_ipa()).exits(0).prints("up to date");
    project.run("fmt --check", Path::new("plan.yaml")).exits(0);
    project
        .run("check plan.yaml --app", &shop_ipa())
        .exits(0)
        .prints("0 that do not, 0 not judged");
}

#[test]
fn a_stale_plan_is_shown_as_a_diff_of_one_test() {
    let project = Project::compiled("");
    let before = project.plan();
    let stale = project.run("compile -o plan.yaml --check", &shop("WITH_CAREERS"));
    stale.exits(1).prints("+  - name: Careers").complains("stale");
    assert_eq!(stale.stdout.matches("\n+  - name:").count(), 1);
    assert_eq!(stale.stdout.matches("\n-").count(), 0, "{}", stale.stdout);
    assert_eq!(project.plan(), before);
    project.run("compile -o plan.yaml", &shop("WITH_CAREERS")).exits(0).prints("added   Careers");
}

#[test]
fn targets_are_stored_and_a_typo_gets_a_suggestion() {
    let project = Project::compiled("--target Ca* --exclude CatalogViewController --paths 1");
    project.run("compile -o plan.yaml", &shop_ipa()).exits(0).prints("up to date: 1 test\n");
    let typo = project.run("compile -o plan.yaml --target ChekoutViewController", &shop_ipa());
    typo.exits(2).complains("did you mean `CheckoutViewController`?");
}

#[test]
fn bad_input_leaves_the_plan_as_it_is() {
    let project = Project::compiled("");
    let before = project.plan();
    project.run("compile -o plan.yaml", Path::new("plan.yaml")).exits(2);
    assert_eq!(project.plan(), before);
    project.edit("tap:", "tpa:");
    let before = project.plan();
    for command in ["compile -o plan.yaml", "check plan.yaml --app"] {
        project.run(command, &shop_ipa()).exits(2);
    }
    project.run("fmt", Path::new("plan.yaml")).exits(2).complains("did you mean `tap`?");
    assert_eq!(project.plan(), before);
}

#[test]
fn a_fault_in_the_build_is_found_with_no_device() {
    let project = Project::compiled("");
    for (fault, message) in [
        ("FAULT_RETITLED_BUTTON", "gets there by: tap \"Support\""),
        ("FAULT_UNWIRED_ACTION", "HelpViewController"),
        ("FAULT_WRONG_DESTINATION", "leads to AboutViewController, not to HelpViewController"),
    ] {
        project.run("check plan.yaml --app", &shop(fault)).exits(1).prints(message);
    }
}

#[test]
fn a_run_without_simulation_checks_a_simulated_plan_but_does_not_change_it() {
    let run = |words| cydios(words).arg(shop_ipa()).within(repository("plans")).run();
    run("check shop.yaml --no-simulation --app").exits(0).complains("sees less");
    run("compile -o shop.yaml --check --no-simulation").exits(2).complains("simulated");
}

#[test]
fn an_edited_test_that_no_longer_fits_is_kept_and_reported() {
    let project = Project::compiled("--target Help* --paths 1");
    project.edit("      - tap: Help\n", "      - wait: 1s\n      - tap: Help\n");
    let output = project.run("compile -o plan.yaml", &shop("FAULT_RETITLED_BUTTON"));
    output.exits(0).complains("the test \"Help\" was kept, but no longer fits");
    assert!(project.plan().contains("      - wait: 1s\n      - tap: Help\n"));
}

#[test]
fn renaming_a_screen_carries_its_edited_test_and_snapshots_over() {
    let project = Project::compiled("--paths 1");
    project.edit("      - tap: Terms of sale\n", "      - swipe: up\n      - tap: Terms of sale\n");
    fs::create_dir_all(project.path("snapshots/plan/device")).unwrap();
    fs::write(project.path("snapshots/plan/device/terms.txt"), "label \"Terms\"\n").unwrap();
    let renaming = "TermsViewController=LegalViewController";
    let app = shop(renaming);
    project
        .run("compile -o plan.yaml --check", &app)
        .exits(1)
        .complains(&format!("--rename {renaming}"));
    project.run(&format!("compile -o plan.yaml --rename {renaming}"), &app).exits(0);
    assert!(
        project.plan().contains("swipe: up") && !project.plan().contains("TermsViewController")
    );
    assert!(project.path("snapshots/plan/device/legal.txt").exists());
    assert!(!project.path("snapshots/plan/device/terms.txt").exists());
    project.run("check plan.yaml --app", &app).exits(0);
}

#[test]
fn a_converted_plan_is_still_up_to_date() {
    let project = Project::compiled("--cover transitions");
    project.run("convert plan.yaml -o", Path::new("plan.cyd")).exits(0);
    project.run("compile -o plan.cyd --check", &shop_ipa()).exits(0);
    project.edit("version: 1", "version: 1 # mine");
    project.run("convert plan.cyd -o", Path::new("plan.yaml")).exits(2).complains("--force");
}

#[test]
fn a_diff_exits_with_1_only_for_a_change() {
    let diff = |new: PathBuf| cydios("diff").arg(shop_ipa()).arg(new).run();
    diff(App::shop().flag("-O0").build()).exits(0).prints("Nothing changed");
    diff(shop("WITH_CAREERS")).exits(1).prints("Screens added (1)\n  CareersViewController");
    diff(shop("FAULT_RETITLED_BUTTON")).exits(1).prints("\"Help\" is now \"Support\"");
}

#[cfg(feature = "emulator")]
#[test]
fn the_sample_apps_plan_is_current_and_passes() {
    let plan = repository("plans/shop.yaml");
    cydios("compile --check").arg(shop_ipa()).option("-o", &plan).run().exits(0);
    cydios("replay --no-explore").arg(&plan).option("--app", shop_ipa()).run().exits(0);
}

#[test]
fn the_manuals_examples_fit_the_sample_app_and_pass() {
    let pages = ["docs/plans.md", "docs/suites.md"];
    let manual = pages.map(|page| fs::read_to_string(repository(page)).unwrap()).concat();
    let examples: Vec<_> = manual.split("```").skip(1).step_by(2).collect();
    assert!(examples.len() >= 4);
    for example in examples {
        let (extension, text) = example.split_once('\n').unwrap();
        let folder = tempdir().unwrap();
        let plan = folder.path().join("plan").with_extension(extension);
        fs::write(&plan, text).unwrap();
        let run = |words| {
            cydios(words)
                .arg(&plan)
                .option("--app", shop_ipa())
                .env("SHOP_PASSWORD", "opensesame")
                .run()
        };
        run("check").exits(0);
        if cfg!(feature = "emulator") {
            run("replay --update --no-explore").exits(0);
        }
    }
}

#[test]
fn a_real_apps_plan_fits_its_own_build_and_is_stable() {
    for app in ["aws-devicefarm", "calsmoke", "uikitcatalog"].into_iter().filter_map(corpus_app) {
        let project = Project(tempdir().unwrap());
        project.run("compile -o plan.yaml --cover transitions", &app).exits(0);
        project.run("compile -o plan.yaml --check", &app).exits(0);
        project.run("check plan.yaml --app", &app).exits(0).prints("0 that do not, 0 not judged");
    }
}

#[cfg(feature = "emulator")]
#[test]
fn the_sauce_example_gets_through_login_and_checkout_with_screens_alone() {
    let Some(app) = corpus_app("sauce-mydemo") else { return };
    let plan = repository("plans/sauce-mydemo.yaml");
    cydios("check")
        .arg(&plan)
        .option("--app", &app)
        .run()
        // The app's own fault: one button asks its storyboard for a scene that is not there.
        .exits(1)
        .prints("no scene \"TabBar\"")
        .prints("0 that do not, 0 not judged");
    let document = cydios_plan::plan::Document::open(&plan).unwrap();
    assert!(document.plan().tests.iter().all(|test| test.follows_app()));
}

#[test]
fn a_later_version_adds_screens_and_another_compiler_adds_none() {
    let screens = |old: &str, new: &str| {
        let output = cydios("diff --format json --no-simulation")
            .arg(corpus_app(old)?)
            .arg(corpus_app(new)?)
            .run();
        Some(output.json()["screens"].clone())
    };
    let Some(sauce) = screens("sauce-mydemo", "sauce-mydemo-dylib") else { return };
    assert!(
        sauce["added"]
            .as_array()
            .unwrap()
            .iter()
            .any(|screen| screen["id"] == "PushNotificationsViewController"),
        "{sauce}"
    );
    let Some(catalog) = screens("uikitcatalog", "uikitcatalog-dylib") else { return };
    assert_eq!(catalog, serde_json::json!({ "added": [], "removed": [], "retitled": [] }));
}
