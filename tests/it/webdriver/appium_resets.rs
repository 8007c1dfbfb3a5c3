//! Installing and resetting through Appium. The real one does these only on a Mac or over USB, so
//! here a server answers as appium-xcuitest-driver's source says that it would.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::stand_in::{Reply, Server};
use super::toy_run::ToyRun;
use crate::support::Output;

const APPIUM: &str = "The server is ready to accept new connections";
const PLAN: &str =
    "version: 1\ntests:\n  - { name: A, steps: [see: Hi] }\n  - { name: B, steps: [see: Hi] }\n";

/// Replays two tests, and gives the commands that changed anything, with the first session's `app`.
fn replay(greeting: &'static str, removes: bool, flags: &str) -> (Output, Vec<String>, Value) {
    let run = ToyRun::for_simulator();
    std::fs::write(run.path("plan.yaml"), PLAN).unwrap();
    let seen = Arc::new(Mutex::new((Vec::new(), Value::Null)));
    let noted = seen.clone();
    let server = Server::start(move |request| {
        let script =
            request.body["script"].as_str().and_then(|script| script.strip_prefix("mobile: "));
        let command = script.map_or_else(|| request.command(), str::to_owned);
        let rect = json!({ "x": 0, "y": 0, "width": 99, "height": 99 });
        let label = json!({ "type": "StaticText", "label": "Hi", "rect": rect });
        let mut noted = noted.lock().unwrap();
        Reply::value(match command.as_str() {
            "GET /status" => json!({ "message": greeting }),
            "GET /wda/device/info" => return Reply::error(404, "unknown command", ""),
            "deviceInfo" => json!({ "name": "iPhone 16", "isSimulator": true }),
            "source" => json!({ "type": "Application", "rect": rect, "children": [label] }),
            "activeAppInfo" => json!({ "bundleId": "com.example.toy" }),
            "POST /appium/settings" => Value::Null,
            "POST /session" => {
                noted.0.push(command);
                noted.1 = request.body["capabilities"]["alwaysMatch"]["appium:app"].clone();
                json!({ "sessionId": "1", "capabilities": { "platformVersion": "18.5" } })
            }
            _ => (noted.0.push(command), json!(removes)).1,
        })
    });
    let output = run.replay(&server.url(), flags).run();
    let (commands, app) = seen.lock().unwrap().clone();
    (output, commands, app)
}

#[test]
fn a_local_appium_installs_the_build_again_for_each_test() {
    let (output, commands, app) = replay(APPIUM, true, "");
    output.exits(0);
    let reset = ["terminateApp", "removeApp", "installApp", "launchApp"];
    assert_eq!(commands, [&["POST /session"][..], &reset, &["DELETE /session"]].concat());
    assert!(app.as_str().is_some_and(|app| app.starts_with('/') && app.ends_with("/Toy.app")));
}

#[test]
fn no_test_runs_on_data_that_could_not_be_removed() {
    let (_, commands, _) = replay(APPIUM, false, "");
    assert!(!commands.contains(&"launchApp".to_owned()), "{commands:?}");
    assert_eq!(commands.iter().filter(|sent| *sent == "POST /session").count(), 2);
}

#[test]
fn without_installing_the_app_keeps_its_data() {
    let (output, commands, app) = replay(APPIUM, true, "--no-install --reset-keychain");
    output.exits(0).prints("could not be checked against --app").prints("is not reset");
    assert_eq!(commands, ["POST /session", "terminateApp", "launchApp", "DELETE /session"]);
    assert_eq!(app, Value::Null);
}

#[test]
fn under_no_reset_the_build_is_installed_over_the_old_one() {
    let (output, commands, _) = replay(APPIUM, true, "--capability noReset=true");
    output.exits(0).prints("is not reset");
    let launch = ["terminateApp", "launchApp"];
    let expected = [&["POST /session", "installApp"][..], &launch, &launch, &["DELETE /session"]];
    assert_eq!(commands, expected.concat());
}

#[test]
fn a_cloud_gets_a_new_session_for_each_test() {
    let (output, commands, app) = replay("A cloud", true, "--capability app=cloud://toy");
    output.exits(0).prints("could not be checked against --app");
    assert_eq!(commands, ["POST /session", "DELETE /session"].repeat(2));
    assert_eq!(app, "cloud://toy");
}
