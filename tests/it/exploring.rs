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

/// Explores into `found.yaml`, which starts as `plan`. Returns the crash of this `kind`.
fn explore(
    project: &Project,
    plan: &str,
    app: &Path,
    kind: &str,
    steps: &str,
) -> serde_json::Value {
    std::fs::write(project.path("found.yaml"), plan).unwrap();
    project
        .command("explore -o found.yaml --json found.json --steps")
        .arg(steps)
        .arg(app)
        .run()
        .exits(1);
    assert!(project.read("found.yaml").starts_with(plan));
    project.replay_on(app, "--tag crash --no-coverage").exits(1).prints(kind);
    assert!(project.outcomes().iter().all(|it| it.ends_with(" failed")));
    project.replay_on(app, "--exclude-tag crash --no-explore --no-coverage").exits(0);
    let crashes = project.json("found.json")["crashes"].as_array().unwrap().clone();
    crashes.into_iter().find(|crash| crash["kind"] == kind).expect("it is found")
}

#[test]
fn the_shops_crash_is_found_shrunk_and_reproduced() {
    let project = Project::empty("found.yaml");
    let plan = "version: 1\n# Ours.\navoid: [Cart, Help, Filter, Blue mug, Orders, Stores, Offers, Get help]\n";
    let crash = explore(&project, plan, &shop_ipa(), "NSRangeException", "50");
    assert_eq!(crash["name"], "NSRangeException in -[SettingsViewController exportData:]");
    assert_eq!(crash["screen"], "SettingsViewController");
    assert_eq!(crash["steps"].as_array().unwrap().len(), 3);
    let found = project.read("found.yaml");
    assert!(found.contains("target: AboutViewController") && !found.contains("CartViewController"));

    let again = project.command("explore --steps 2 -o found.yaml").arg(shop_ipa()).run();
    again.prints("Wrote 0 new tests");
    assert_eq!(project.read("found.yaml"), found);
}

#[test]
fn a_real_apps_crash_is_found_and_reproduced() {
    let Some(app) = corpus_app("aws-devicefarm") else { return };
    let crash = explore(&Project::empty("found.yaml"), "version: 1\n", &app, "SIGSEGV", "500");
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
