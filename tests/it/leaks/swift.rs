//! The same of a Swift app, whose values pass through code that the host never sees.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::Value;

use crate::replaying::Project;
use crate::support::{App, cydios};

const READ: &str = r#"tap "Read"; wait 2s"#;
const TYPE: &str = r#"type "ada@example.com" into "Who"; type secret WORD into "Word"
    type "2025550148" into "Reach me at"; hide keyboard"#;
const WORD: &str = "p@ss/w\"örd 1";

fn app() -> PathBuf {
    App::folder("Leaks", "swift-leaks").build()
}

/// Runs one test, and gives its record.
fn run(settings: &str, steps: &str) -> (Project, Value) {
    let project = Project::written(&format!("{settings}\ntest \"T\" {{\n{steps}\n}}\n"));
    let replay = project.command("replay plan.cyd --no-coverage --update --artifacts kept");
    let output = replay.env("WORD", WORD).option("--app", app()).run();
    assert!(!output.stdout.contains("p@ss") && output.code != Some(2), "{output:?}");
    let test = project.json("kept/plan.report.json")["tests"][0].clone();
    (project, test)
}

fn under_policy(steps: &str) -> Value {
    run("privacy { send pasteboard }\nstub \"*\" status 200", steps).1
}

/// Each category with the places that it must be seen going to, a host without its `.test`.
#[track_caller]
fn check(steps: &str, expected: &[(&str, &str)]) {
    let test = under_policy(steps);
    let steps = test["attempts"][0]["steps"].as_array().unwrap();
    let sendings = steps.iter().flat_map(|step| step["sendings"].as_array().into_iter().flatten());
    let text = |value: &Value| value.as_str().unwrap().trim_end_matches(".test").to_owned();
    let seen: BTreeSet<_> =
        sendings.map(|sending| (text(&sending["category"]), text(&sending["to"]))).collect();
    let expected = expected.iter().flat_map(|(category, places)| {
        places.split(',').map(|to| ((*category).to_owned(), to.trim().to_owned()))
    });
    assert_eq!(seen, expected.collect(), "{:#}", test["problems"]);
    assert_eq!(test["outcome"], "failed");
}

#[test]
fn a_value_is_followed_into_every_form() {
    let location = "interpolation, format, format-style, small-string, reflection, json-encoder,
        plist-encoder, json-serialization, raw-bytes, distance, url-components";
    let id = "base64, utf16, reversed, prefix, byte-array, hash-value, sha256, md5, hmac, aes-gcm,
        zlib, archive";
    check(
        &format!(r#"{READ}; tap "Location"; tap "Forms"; tap "Contact""#),
        &[("location", location), ("device-id", id), ("contacts", "codable, digits")],
    );
}

#[test]
fn what_is_typed_into_swiftuis_fields_is_followed() {
    check(
        &format!(r#"{TYPE}; tap "Typed""#),
        &[("email", "login, gravatar"), ("password", "login, header"), ("phone", "last-digits")],
    );
}

#[test]
fn every_route_is_watched_now_and_later() {
    let now = "async, upload, download, bytes, combine, contents-of, body-stream, session-header,
        cookie, web-socket, connection, async-image, open-url, the share sheet";
    let later = "task-sleep, async-after, timer-publisher, background, app-storage, file";
    let handed = "Firebase Analytics, Adjust, Mixpanel, AppsFlyer, Flurry, the pasteboard";
    check(
        r#"tap "Later"; tap "Hand over"; tap "Routes"; wait 1s; back; tap "Share""#,
        &[("device-id", now), ("device-id", later), ("device-id", handed)],
    );
}

#[test]
fn a_socket_that_cannot_connect_hides_nothing() {
    let (_, test) = run("privacy { send pasteboard }", r#"tap "Socket""#);
    let told = test["problems"][0]["message"].as_str().unwrap();
    assert!(told.starts_with("device-id was sent to ready.test"), "{told}");
}

#[test]
fn an_app_that_reads_it_all_and_sends_only_other_data_passes() {
    let test = under_policy(&format!(r#"{READ}; {TYPE}; tap "Other""#));
    assert_eq!(test["outcome"], "passed", "{:#}", test["problems"]);
}

#[test]
fn an_api_that_only_swift_has_is_an_access() {
    let (_, test) = run("privacy { access location }", r#"tap "Photo""#);
    let told = test["problems"][0]["message"].as_str().unwrap();
    assert!(
        told.starts_with("photos was accessed by _PhotosUI_SwiftUI.PhotosPicker.init"),
        "{told}"
    );
}

#[test]
fn a_secret_is_masked_in_each_form_that_swift_gives_it() {
    let (project, test) = run("", &format!(r#"{TYPE}; tap "Show"; snapshot "shown"; tap "Fail""#));
    let crash = test["problems"][0]["message"].as_str().unwrap();
    assert!(crash.contains(r#"wrong password "(secret)""#), "{crash}");
    let steps = test["attempts"][0]["steps"].as_array().unwrap();
    let requests = steps.iter().flat_map(|step| step["requests"].as_array().into_iter().flatten());
    let bodies: Vec<_> = requests.map(|request| request["body"].as_str().unwrap()).collect();
    assert!(
        bodies.len() == 10 && bodies.iter().all(|body| body.contains("(secret)")),
        "{bodies:#?}"
    );
    for report in ["json", "xml", "html"] {
        let text = project.read(&format!("kept/plan.report.{report}")).to_lowercase();
        assert!(!text.contains("p@ss") && !text.contains("112, 64"), "{report}");
    }
}

#[test]
fn the_inventory_names_swiftuis_screens() {
    let source = r#"
        import SwiftUI
        @main struct Shop: App { var body: some Scene { WindowGroup { SignIn() } } }
        struct SignIn: View {
          @State private var email = ""
          var body: some View {
            VStack {
              TextField("Email", text: $email)
              Button("Go on") { Task { try await URLSession.shared.data(from: URL(string: "http://a.test/?" + email)!) } }
            }
          }
        }"#;
    let run =
        cydios("privacy --run").arg(App::named("App").file("App.swift", source).build()).run();
    run.prints("email (plain): SignIn, tap \"Go on\"");
}
