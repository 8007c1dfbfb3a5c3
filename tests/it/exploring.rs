//! `cydios explore` and the replayer's fallback, on the headless device.

use std::path::{Path, PathBuf};

use crate::replaying::Project;
use crate::support::{App, corpus_app, repository, shop_ipa};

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
    let plan = project.read("plan.yaml");
    assert!(plan.contains("secret: FOUND_") && !plan.contains("opensesame"), "{plan}");
    project.replay("--no-explore").exits(0);
}

#[test]
fn a_login_is_passed_with_a_literal_of_optimised_swift() {
    let project = Project::empty("plan.yaml");
    let app = repository("tests/apps/Jotter.ipa");
    project.command("explore --steps 60 --json found.json").arg(&app).run().exits(0);
    let reached = &project.json("found.json")["screens_reached"];
    assert!(reached.as_array().unwrap().contains(&"SettingsView".into()), "{reached}");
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
    project.command("check found.yaml").run().exits(0);
    project.replay_on(app, "--tag crash --no-coverage").exits(1).prints(kind);
    assert!(project.outcomes().iter().all(|outcome| outcome.ends_with(" failed")));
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

/// One screen, which runs `loading`, and has a button for each of `titles` that sends its title.
fn small_app(titles: &str, loading: &str, methods: &str) -> PathBuf {
    let source = format!(
        r#"#define FAIL(kind) [NSException raise:@#kind format:@"failed"]
        @interface Done : UIViewController @end @implementation Done @end
        @interface Root : UIViewController @end @implementation Root
        - (void)viewDidLoad {{
            for (NSString *title in [@"{titles}" componentsSeparatedByString:@" "]) {{
                UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
                button.frame = CGRectMake(20, 120 + 50 * self.view.subviews.count, 200, 40);
                [button setTitle:title forState:UIControlStateNormal];
                [button addTarget:self action:NSSelectorFromString(title) forControlEvents:UIControlEventTouchUpInside];
                [self.view addSubview:button];
            }}
            {loading}
        }}
        - (void)push {{ [self.navigationController pushViewController:[Done new] animated:YES]; }}
        {methods} @end"#
    );
    App::with_root("Root", &source).build()
}

#[test]
fn a_splash_screen_that_changes_several_times_is_waited_out() {
    let loading = "self.view.subviews.lastObject.hidden = YES; [self tick];";
    let methods = r#"- (void)tick {
            static int ticks;
            self.title = [NSString stringWithFormat:@"Loading %d", ++ticks];
            if (ticks == 4) self.view.subviews.lastObject.hidden = NO;
            else [self performSelector:@selector(tick) withObject:nil afterDelay:2];
        }"#;
    let project = Project::empty("plan.yaml");
    let app = small_app("push", loading, methods);
    project.command("explore --steps 2 --json found.json").arg(&app).run().exits(0);
    assert_eq!(project.json("found.json")["screens_reached"][0], "Done");
}

#[test]
fn a_late_crash_is_reproduced_by_waiting() {
    let methods =
        "- (void)sync { [self performSelector:@selector(fail) withObject:nil afterDelay:5]; }
        - (void)fail { FAIL(Late); }";
    let app = small_app("sync push", "", methods);
    let crash = explore(&Project::empty("found.yaml"), "version: 1\n", &app, "Late", "60");
    assert_eq!(crash["steps"], serde_json::json!(["tap \"sync\"", "wait 10s"]));
}

#[test]
fn an_action_that_nothing_implements_is_a_crash() {
    let project = Project::empty("none.yaml");
    let app = small_app("missingOne", "", "");
    project.command("explore --steps 10 --json found.json").arg(&app).run().exits(1);
    let found = project.json("found.json");
    assert_eq!(found["crashes"][0]["steps"], serde_json::json!(["tap \"missingOne\""]));
}

#[test]
fn a_crash_test_owes_nothing_to_what_the_search_saved() {
    let app = small_app(
        "save",
        r#"if ([NSUserDefaults.standardUserDefaults boolForKey:@"saved"]) FAIL(Stored);"#,
        r#"- (void)save { [NSUserDefaults.standardUserDefaults setBool:YES forKey:@"saved"]; FAIL(Saving); }"#,
    );
    let project = Project::empty("found.yaml");
    let crash = explore(&project, "version: 1\nreset: none\n", &app, "Saving", "10");
    assert_eq!(crash["reproduced"], true);
    assert!(!project.read("found.yaml").contains("Stored"));
}

#[test]
fn shrinking_keeps_off_what_is_to_be_avoided() {
    let app = small_app(
        "arm push",
        r#"self.view.subviews.lastObject.accessibilityIdentifier = @"erase";"#,
        "- (void)arm { self.view.subviews.lastObject.accessibilityIdentifier = nil; }",
    );
    let project = Project::written("avoid \"erase\"\n");
    project.command("explore --steps 20 -o plan.cyd").arg(&app).run().exits(0);
    let plan = project.read("plan.cyd");
    assert!(plan.contains("tap \"arm\"") && plan.contains("tap \"push\" -> Done"), "{plan}");
}

#[test]
fn return_is_not_pressed_in_a_form_whose_button_is_avoided() {
    let app = small_app(
        "pay",
        r#"UITextField *field = [[UITextField alloc] initWithFrame:CGRectMake(20, 200, 200, 40)];
        field.placeholder = @"Card"; field.delegate = (id)self; [self.view addSubview:field];"#,
        "- (void)pay {} - (BOOL)textFieldShouldReturn:(id)field { FAIL(Paid); return YES; }",
    );
    for (plan, code) in [("", 1), ("avoid \"pay\"\n", 0)] {
        let project = Project::written(plan);
        project.command("explore --steps 10 --plan plan.cyd").arg(&app).run().exits(code);
    }
}

#[test]
fn a_written_way_to_the_checkout_needs_no_reach_to_be_detoured() {
    let plan = "test \"T\" target CheckoutViewController { tap \"Cart\"; tap \"Check out\" }\n";
    Project::written(plan).replay("--allow-detours --no-coverage").exits(0).prints("detoured");
}

#[test]
fn a_round_trip_from_the_target_is_not_explored_away() {
    let plan =
        "test \"T\" target HelpViewController { tap \"Aid\"; tap \"Terms of sale\"; back }\n";
    let run = Project::written(plan).replay("--allow-detours --no-coverage");
    run.exits(1).prints("would leave out `tap \"Terms of sale\"`");
}

#[test]
fn what_is_written_heeds_the_plans_exclusions_and_stubs() {
    let project = Project::empty("plan.yaml");
    let plan = "compile: { exclude: [Done] }\nstubs: [{ url: '*', file: plan.yaml }]\n";
    std::fs::write(project.path("plan.yaml"), plan).unwrap();
    let app = small_app("push", "", "");
    let run = |flags| project.command(&format!("explore --steps 5 {flags}")).arg(&app).run();
    run("--plan plan.yaml -o elsewhere/found.yaml").exits(2).complains("in the same folder");
    run("--plan plan.yaml -o found.yaml").exits(0).prints("Wrote 1 new test");
    assert!(!project.read("found.yaml").contains("target: Done"));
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
