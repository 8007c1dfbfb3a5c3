//! `cydios explore` and the replayer's fallback, on the headless device.

use std::path::Path;

use crate::replaying::Project;
use crate::support::{corpus_app, shop_ipa};

#[test]
fn the_checkout_is_detoured_and_passes_once_that_is_accepted() {
    let project = Project::compiled("--target CheckoutViewController");
    project.replay("--no-explore").exits(1).prints("Your cart is empty");
    project.replay("").exits(1).prints("tap: Add to cart");
    assert_eq!(project.outcomes(), ["Checkout detoured"]);
    project.replay("--update").exits(0);
    project.replay("--no-explore").exits(0);
    let steps =
        project.json("run.json")["tests"][0]["attempts"][0]["steps"].as_array().unwrap().len();
    assert_eq!(steps, 6, "a launch, a product, Add to cart, Cart, Check out and the snapshot");
}

#[test]
fn a_login_is_passed_with_the_apps_own_strings() {
    let project = Project::compiled("--target OrdersViewController");
    project.replay("--update").exits(0);
    assert!(project.read("plan.yaml").contains("opensesame"));
}

/// Returns the project, and the crash that is of this kind.
fn explore(app: &Path, kind: &str, steps: &str) -> (Project, serde_json::Value) {
    let project = Project::empty("found.yaml");
    project
        .command("explore -o found.yaml --json found.json --steps")
        .arg(steps)
        .arg(app)
        .run()
        .exits(1);
    let crashes = project.json("found.json")["crashes"].as_array().unwrap().clone();
    let crash = crashes.iter().find(|crash| crash["kind"] == kind).expect("it is found");
    project.replay_on(app, "--tag crash").exits(1).prints(kind);
    assert!(project.outcomes().iter().all(|it| it.ends_with(" failed")));
    project.replay_on(app, "--exclude-tag crash --no-explore").exits(0);
    (project, crash.clone())
}

#[test]
fn the_shops_crash_is_found_shrunk_and_reproduced() {
    let (project, crash) = explore(&shop_ipa(), "NSRangeException", "100");
    assert_eq!(crash["name"], "NSRangeException in -[SettingsViewController exportData:]");
    assert_eq!(crash["screen"], "SettingsViewController");
    assert_eq!(crash["steps"].as_array().unwrap().len(), 3);
    assert!(project.read("found.yaml").contains("target: TermsViewController"));

    let plan = format!("# Ours.\n{}", project.read("found.yaml"));
    std::fs::write(project.path("found.yaml"), &plan).unwrap();
    project
        .command("explore --steps 10 -o found.yaml")
        .arg(shop_ipa())
        .run()
        .prints("Wrote 0 new tests");
    assert_eq!(project.read("found.yaml"), plan);
}

#[test]
fn a_real_apps_crash_is_found_and_reproduced() {
    let Some(app) = corpus_app("aws-devicefarm") else { return };
    let (_, crash) = explore(&app, "SIGSEGV", "500");
    assert_eq!(crash["name"], "SIGSEGV in -[CrashViewController crashButtonPressed:]");
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let project = Project::empty("none.yaml");
    let run = |strategy: &str, seed: u64| {
        let words = format!(
            "explore --steps 15 --strategy {strategy} --seed {seed} --json e.json --html e.html"
        );
        assert!(matches!(project.command(&words).arg(shop_ipa()).run().code, Some(0 | 1)));
        project.json("e.json")["coverage"].clone()
    };
    let first = run("potential", 7);
    assert_eq!(first, run("potential", 7));
    assert_ne!(first, run("potential", 8));
    assert!(project.read("e.html").contains("Methods by actions"));
}

#[test]
fn a_plans_avoided_widgets_are_left_alone() {
    let project = Project::written("avoid \"Export data\"\navoid \"Cart\"");
    project
        .command("explore --steps 60 --plan plan.cyd --json e.json")
        .arg(shop_ipa())
        .run()
        .exits(0);
    let reached = project.json("e.json")["screens_reached"].to_string();
    assert!(reached.contains("SettingsViewController") && !reached.contains("CartViewController"));
}

#[test]
fn what_is_learnt_can_be_used() {
    let project = Project::empty("none.yaml");
    let learnt = project.command("learn").arg(shop_ipa()).run();
    assert_eq!(
        learnt.exits(0).json()["roles"]["tab"],
        serde_json::json!({ "widgets": 3, "navigating": 3 })
    );
    std::fs::write(project.path("mu.json"), learnt.stdout).unwrap();
    project
        .command("explore --steps 5 --learnt mu.json --mu cell=0.9")
        .arg(shop_ipa())
        .run()
        .exits(0);
    project.command("explore --eta 2").arg(shop_ipa()).run().exits(2).complains("from 0 to 1");
}
