//! `cydios replay` and `accept`, on the sample app and the headless device.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::serving::server::Served;
use crate::support::{App, Cydios, Output, copied, corpus_app, cydios, repository, shop_ipa};

/// A folder with a plan in it, from which commands are run.
pub struct Project {
    folder: tempfile::TempDir,
    plan: &'static str,
}

impl Project {
    pub fn empty(plan: &'static str) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), plan }
    }

    pub fn written(plan: &str) -> Self {
        let project = Self::empty("plan.cyd");
        fs::write(project.path("plan.cyd"), format!("version 1\n{plan}")).unwrap();
        project
    }

    pub fn compiled(targets: &str) -> Self {
        let project = Self::empty("plan.yaml");
        project.command(&format!("compile -o plan.yaml {targets}")).arg(shop_ipa()).run().exits(0);
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn json(&self, file: &str) -> Value {
        serde_json::from_str(&self.read(file)).unwrap()
    }

    pub fn command(&self, words: &str) -> Cydios {
        cydios(words).within(self.folder.path()).env("SHOP_PASSWORD", "opensesame")
    }

    pub fn replay_on(&self, app: &Path, flags: &str) -> Output {
        self.command(&format!("replay {} --json run.json {flags}", self.plan))
            .option("--app", app)
            .run()
    }

    pub fn replay(&self, flags: &str) -> Output {
        self.replay_on(&shop_ipa(), flags)
    }

    /// Of the last run.
    pub fn outcomes(&self) -> Vec<String> {
        let outcome = |test: &Value| {
            format!("{} {}", test["name"].as_str().unwrap(), test["outcome"].as_str().unwrap())
        };
        self.json("run.json")["tests"].as_array().unwrap().iter().map(outcome).collect()
    }
}

const EVERY_STEP: &str = r#"
app com.example.shop
flow fill-cart { tap "Blue mug"; tap "Add to cart"; back }
screen CheckoutViewController { requires fill-cart }
screen LoginViewController {
  inputs {
    type "ada@example.com" into "Email"
    type secret SHOP_PASSWORD into "Password"
  }
}
test "Controls" {
  tap "Filter" -> FilterViewController
  set "In stock only" to on
  set "price" to "0.5"
  set "colour" to "White"
  see "in-stock" value "on"
  see "From $25"
  tap "Done" -> CatalogViewController
  see "White mug"
  not see "Blue mug"
  relaunch
  see "White mug"
}
test "Scrolling" {
  not see "Yellow lamp"
  scroll to "Yellow lamp"
  not see "Blue mug"
  tap "Blue bowl" -> ProductViewController
  back -> CatalogViewController
  swipe up times 2
  not see "Blue mug"
  tap row 39 -> ProductViewController
  see "Yellow lamp"
}
test "Typing" {
  tap "Account"
  see "Account" selected true
  tap "Orders" -> LoginViewController
  type "ada" into "Email"
  type "@example"
  see "Email" value "ada@example"
  clear "Email"
  see "Email" value ""
  hide keyboard
  see "Log in" enabled true
  tap "Log in"
  answer "OK"
  reach LoginViewController
}
test "Inputs" {
  tap "Account"; tap "Orders"
  tap "Log in" -> OrdersViewController
  see "Logged in as ada@example.com"
}
test "Requires" {
  tap "Cart"
  tap "Check out" -> CheckoutViewController
  type "Ring twice" into "Delivery note" submit
  long press "Place order"
  answer "Confirm" -> ConfirmationViewController
}
test "Links and stubs" {
  stub "https://api.example.com/reviews/*" { body '["Holds tea"]' }
  tap "Rate us" optional
  open "shop://product/3" -> ProductViewController
  tap "Read reviews"
  wait 1s
  see "Holds tea"
}
test "Flows" { run fill-cart; tap "Cart"; see "summary" value "1 in your cart, for $5" }
"#;

#[test]
fn every_kind_of_step_runs() {
    let project = Project::written(EVERY_STEP);
    project.replay("--html run.html --junit run.xml").exits(0).prints("7 tests: 7 passed");
    for report in ["run.json", "run.html", "run.xml"] {
        assert!(!project.read(report).contains("opensesame"));
    }
}

#[test]
fn every_kind_of_step_can_fail() {
    let login = "tap \"Account\"; tap \"Orders\"";
    let cases = [
        ("see \"Yellow lamp\"".to_owned(), "no widget matches \"Yellow lamp\""),
        ("not see \"Blue mug\"".into(), "is showing"),
        ("see \"Help\" enabled false".into(), "is enabled"),
        ("see \"Cart\" selected true".into(), "is not selected"),
        ("tap role cell".into(), "widgets match"),
        ("scroll to \"Purple mug\"".into(), "no widget matches"),
        ("back".into(), "no back button"),
        ("answer \"OK\"".into(), "no alert is showing"),
        ("type \"x\"".into(), "no field is being edited"),
        ("open \"shop://nowhere\" -> ProductViewController".into(), "did not show"),
        ("tap \"Help\"; see \"Terms of sale\"".into(), "put `scroll to` before"),
        ("tap \"Filter\"; set \"colour\" to \"Mauve\"".into(), "does not offer \"Mauve\""),
        ("tap \"Filter\"; see \"in-stock\" value \"on\"".into(), "has the value \"off\""),
        ("tap \"Cart\"; tap \"Check out\"; tap \"Account\"".into(), "covered by an alert"),
        (format!("{login}; type \"x\" into \"Phone\""), "no text field matches \"Phone\""),
    ];
    let plan: String = cases
        .iter()
        .enumerate()
        .map(|(n, (steps, _))| format!("test \"{n}\" {{ {steps} }}\n"))
        .collect();
    let project = Project::written(&plan);
    project.replay("").exits(1);
    for (test, (steps, words)) in
        project.json("run.json")["tests"].as_array().unwrap().iter().zip(cases)
    {
        let message = test["problems"][0]["message"].as_str().unwrap_or_default();
        assert!(test["outcome"] == "failed" && message.contains(words), "{steps}: {message}");
    }
}

#[test]
fn each_fault_turns_the_right_test_red_though_a_second_path_works() {
    let project = Project::compiled("--target HelpViewController --target CartViewController");
    project.replay("--update").exits(0);
    let faults = [
        ("RETITLED_BUTTON", "detoured", "no widget matches \"Help\""),
        ("UNWIRED_ACTION", "detoured", "HelpViewController did not show: nothing changed"),
        ("WRONG_DESTINATION", "detoured", "actual screen: AboutViewController"),
        ("DISABLED_BUTTON", "detoured", "\"Help\" cannot be tapped, because it is disabled"),
        ("COVERED_BUTTON", "detoured", "because it is covered by"),
        ("CHANGED_LABEL", "failed", "label \"Delivery takes ten days\""),
        ("CRASH", "failed", "NSInternalInconsistencyException: The help pages are missing"),
    ];
    for (fault, outcome, words) in faults {
        let app = App::shop().define(&format!("FAULT_{fault}")).build();
        project.replay_on(&app, "").exits(1).prints(words).prints("rerun: cydios replay plan.yaml");
        let mut outcomes = project.outcomes();
        outcomes.sort();
        assert_eq!(outcomes, ["Cart passed".to_owned(), format!("Help {outcome}")], "{fault}");
    }
}

#[test]
fn a_committed_test_passes_twenty_times_with_the_same_snapshot() {
    for _ in 0..20 {
        let replay = cydios("replay --test Help --no-explore --no-coverage")
            .arg(repository("plans/shop.yaml"));
        replay.option("--app", shop_ipa()).run().exits(0);
    }
}

#[test]
fn a_ci_run_writes_only_its_artifacts_which_another_machine_accepts() {
    let (ci, laptop) = (Project::compiled("--target Terms*"), Project::compiled("--target Terms*"));
    let plan = ci.read("plan.yaml");
    ci.replay("--artifacts out").exits(1).prints("record it with --update");
    assert!(ci.read("plan.yaml") == plan && !ci.path("snapshots").exists());
    assert!(ci.read("out/plan.patch").contains("proven"));
    laptop.command("accept").arg(ci.path("out")).run().exits(0).prints("Recorded snapshots/plan/");
    laptop.replay("").exits(0);
    assert!(laptop.read("plan.yaml").contains("proven: true"));

    fs::write(laptop.path("plan.yaml"), plan.replace("tap: Help", "tap: Aid")).unwrap();
    laptop.command("accept").arg(ci.path("out")).run().exits(2).complains("no longer has the path");
    laptop.command("accept .").run().exits(2).complains("holds no artifacts");
}

#[test]
fn a_plan_of_the_same_name_does_not_replace_anothers_artifacts() {
    let project = Project::written("test \"T\" { see \"Help\" }");
    fs::create_dir(project.path("other")).unwrap();
    fs::copy(project.path("plan.cyd"), project.path("other/plan.cyd")).unwrap();
    let replay = |plan| {
        project.command(&format!("replay {plan} --artifacts out --app")).arg(shop_ipa()).run()
    };
    replay("plan.cyd").exits(0);
    replay("./plan.cyd").exits(0);
    replay("other/plan.cyd").exits(2).complains("a folder of its own");
}

#[test]
fn skipping_the_unreached_makes_a_fresh_plan_green() {
    let project = Project::compiled("--target Cart* --target Checkout* --target Orders*");
    project.replay("--update --skip-unreached --no-explore").exits(0);
    project.replay("--no-explore").exits(0).prints("Covered 3 of 18 screens");
    let skipped: Vec<_> =
        project.outcomes().into_iter().filter(|outcome| outcome.ends_with("skipped")).collect();
    assert_eq!(skipped, ["Checkout skipped", "Orders skipped"]);
    project.replay("--test Orders").exits(3).prints("Nothing ran");
}

#[test]
fn masks_leave_volatile_text_out_and_unused_snapshots_are_listed() {
    let plan = |product: &str, name: &str| {
        let mask = r#"mask id "price"; mask matches '^\w+ (mug|bowl)'"#;
        format!("version 1\ntest \"T\" {{ {mask}; tap \"{product}\"; snapshot \"{name}\" }}")
    };
    let project = Project::empty("plan.cyd");
    let replay = |product, name, flags| {
        fs::write(project.path("plan.cyd"), plan(product, name)).unwrap();
        project.replay(flags)
    };
    replay("Blue mug", "product", "--update").exits(0);
    replay("Blue bowl", "product", "").exits(0);
    replay("Blue plate", "product", "").exits(1).prints("+label \"Blue plate\"");
    replay("Blue mug", "mug", "--update").exits(0).prints("Unused").prints("product.txt");
}

#[test]
fn what_cannot_run_is_never_a_pass() {
    let steps = "test \"T\" { see \"Help\" }";
    let other_app = Project::written(&format!("app com.example.bank\n{steps}"));
    other_app.replay("").exits(2).complains("the plan is for com.example.bank");
    Project::written("test \"T\" { not see \"${NOBODY}\" }")
        .replay("")
        .exits(2)
        .complains("NOBODY is not set");
    Project::written("variables { WHO \"\" }\ntest \"T\" { not see \"Hello ${WHO}\" }")
        .replay("")
        .exits(2)
        .complains("WHO is empty");
    Project::written("test \"T\" { wait 1s }").replay("").exits(3).complains("asserts nothing");
    Project::written("").replay("").exits(3).prints("Nothing ran");
    let project = Project::written(steps);
    project.replay("--test U").exits(2).complains("no test is named \"U\"");
    project.replay("--shard 2/2").exits(3);
    project.replay("--html plan.cyd").exits(2).complains("it is an input");
}

#[test]
fn a_build_with_only_storyboards_to_read_does_not_replace_the_compiled_tests() {
    let Some(app) = corpus_app("isoc") else { return };
    let project = Project::empty("plan.yaml");
    let executable = copied(&app, project.path("A.app")).join("ISOCApp");
    project.command("compile A.app -o plan.yaml").run().exits(0);
    let (plan, mut code) = (project.read("plan.yaml"), fs::read(&executable).unwrap());
    let x86_64 = [7, 0, 0, 1, 3, 0, 0, 0];
    code[4..12].copy_from_slice(&x86_64);
    fs::write(executable, code).unwrap();
    project.command("compile A.app -o plan.yaml").run().exits(2).complains("an arm64 build");
    assert_eq!(project.read("plan.yaml"), plan);
}

#[test]
fn a_report_cannot_take_the_place_of_a_file_that_is_still_to_be_written() {
    let project = Project::written("test \"T\" { see \"Help\" }");
    project.replay("--html ./run.json").exits(2).complains("named for two reports");
    let explore = project.command("explore -o found.yaml --json found.yaml").arg(shop_ipa());
    explore.run().exits(2).complains("name another file");
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_that_fails_does_not_cost_the_others() {
    let project = Project::written("test \"T\" { snapshot \"home\" }");
    let mut replay =
        project.command("replay plan.cyd --update --json run.json").option("--app", shop_ipa());
    replay.command.stdout(fs::File::options().write(true).open("/dev/full").unwrap());
    replay.run().exits(2).complains("cannot write to standard output");
    assert_eq!(project.outcomes(), ["T passed"]);
    project.replay("").exits(0);

    let explore = project.command("explore --steps 3 -o found.yaml --json /dev/full");
    explore.arg(shop_ipa()).run().exits(2).complains("cannot write /dev/full");
    assert!(project.read("found.yaml").contains("target: CatalogViewController"));
}

#[test]
fn a_policy_is_held_against_what_was_accessed_and_sent() {
    let test = |name, policy, row, button| {
        format!(
            "test \"{name}\" {{ privacy {{ {policy} }}; tap \"Account\"; tap \"{row}\"; tap \"{button}\" }}\n"
        )
    };
    let (stores, invite) =
        (("Stores", "Find nearest store"), ("Invite friends", "Invite my contacts"));
    let plan = [
        test("Read", "access location; send location", stores.0, stores.1),
        test("Not to be read", "access contacts", stores.0, stores.1),
        test("Not to be sent", "access contacts; send location", invite.0, invite.1),
    ];
    let project = Project::written(&plan.concat());
    let server = Served::start(&shop_ipa(), "");
    for device in ["headless".to_owned(), server.url()] {
        project
            .replay(&format!("--device {device}"))
            .exits(1)
            .prints("location was accessed")
            .prints("contacts was sent to api.example.com");
        assert_eq!(
            project.outcomes(),
            ["Read passed", "Not to be read failed", "Not to be sent failed"]
        );
    }
}

#[test]
fn an_interrupted_run_still_writes_its_reports() {
    use std::io::BufRead;
    let project = Project::written(&format!(
        "test \"Quick\" {{ see \"Help\" }}\ntest \"Endless\" {{ {} }}",
        "wait 600s; ".repeat(2_000)
    ));
    let mut replay =
        project.command("replay plan.cyd --jobs 1 --json run.json").option("--app", shop_ipa());
    let mut child = replay.command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("passed"));
    let kill = std::process::Command::new("sh")
        .arg("-c")
        .arg(format!("kill -INT {}", child.id()))
        .status();
    assert!(kill.unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert_eq!(project.outcomes(), ["Quick passed", "Endless inconclusive"]);
}
