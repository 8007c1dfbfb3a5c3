//! What a session can do to the sample app, and what it must refuse to pretend.

use base64::prelude::{BASE64_STANDARD, Engine};
use cydios_device::wire::ELEMENT_KEY;
use serde_json::{Value, json};

use super::server::{Served, Session, error_of};
use crate::support::{App, cydios, shop_ipa};

const SHOP: &str = "com.example.shop";

fn open_settings(session: &Session) -> String {
    session.click("Account");
    session.click("Settings");
    session.named("newsletter")
}

#[test]
fn a_row_off_the_screen_is_listed_and_a_click_scrolls_to_it() {
    let server = Served::start(&shop_ipa(), "");
    let session = server.session();
    let cells = session.all("class name", "XCUIElementTypeCell");
    assert_eq!(cells.len(), 40);
    let last = cells.last().unwrap();
    assert_eq!(session.get(&format!("/element/{last}/displayed")), Ok(false.into()));
    session.post(&format!("/element/{last}/click"), json!({})).unwrap();
    session.named("Add to cart");
    assert_eq!(
        error_of(session.get(&format!("/element/{}/text", cells[0]))),
        "stale element reference"
    );
    session.post("/back", json!({})).unwrap();
    assert_eq!(session.all("class name", "XCUIElementTypeCell").len(), 40);
}

#[test]
fn fields_are_typed_into_and_cleared() {
    let server = Served::start(&shop_ipa(), "");
    let session = server.session();
    session.click("Account");
    session.click("Orders");
    let [email, password] =
        ["TextField", "SecureTextField"].map(|kind| session.all("class name", kind).remove(0));
    let type_into = |field: &str, text: &str| {
        session.post(&format!("/element/{field}/value"), json!({ "text": text })).unwrap()
    };
    type_into(&email, "wrong");
    assert_eq!(session.mobile("isKeyboardShown", json!({})), Ok(true.into()));
    session.post(&format!("/element/{email}/clear"), json!({})).unwrap();
    assert_eq!(session.attribute(&email, "value"), "Email");
    type_into(&email, "ann@example.comm\u{e003}");
    assert_eq!(session.attribute(&email, "value"), "ann@example.com");
    type_into(&password, "opensesame");
    assert_eq!(session.attribute(&password, "value"), "••••••••••");
    assert_eq!(session.get("/element/active").unwrap()[ELEMENT_KEY], password);
    let log_in = session
        .all("-ios predicate string", "type ENDSWITH 'Button' AND name == 'Log in'")
        .remove(0);
    session.post(&format!("/element/{log_in}/click"), json!({})).unwrap();
    session.named("Logged in as ann@example.com");
    assert_eq!(session.title(), "Your orders");
}

#[test]
fn actions_alerts_links_and_screenshots() {
    let server = Served::start(&shop_ipa(), "");
    let session = server.session();
    let finger =
        |id: &str, actions: Value| json!({ "type": "pointer", "id": id, "actions": actions });
    let tap = |name: &str| {
        let origin = json!({ ELEMENT_KEY: session.named(name) });
        json!([{ "type": "pointerMove", "origin": origin }, { "type": "pointerDown" }, { "type": "pointerUp" }])
    };
    let pinch = json!({ "actions": [finger("a", tap("Help")), finger("b", tap("Help"))] });
    assert_eq!(error_of(session.post("/actions", pinch)), "unsupported operation");
    session.post("/actions", json!({ "actions": [finger("a", tap("Cart"))] })).unwrap();

    assert_eq!(error_of(session.get("/alert/text")), "no such alert");
    session.click("Check out");
    assert!(session.get("/alert/text").unwrap().as_str().unwrap().contains("empty"));
    session.post("/alert/accept", json!({})).unwrap();
    assert_eq!(error_of(session.get("/alert/text")), "no such alert");

    let before = session.get("/screenshot").unwrap();
    assert!(BASE64_STANDARD.decode(before.as_str().unwrap()).unwrap().starts_with(b"\x89PNG"));
    session.mobile("deepLink", json!({ "url": "shop://product/3" })).unwrap();
    assert_ne!(session.get("/screenshot").unwrap(), before);

    // Of two buttons, accepting presses the one that does not cancel.
    ["Add to cart", "Cart", "Check out", "Place order"]
        .into_iter()
        .for_each(|name| session.click(name));
    session.post("/alert/accept", json!({})).unwrap();
    assert_eq!(session.all("accessibility id", "Place order"), [""; 0]);
}

#[test]
fn a_new_session_starts_afresh_unless_it_asks_not_to() {
    let server = Served::start(&shop_ipa(), "");
    let first = server.session();
    let toggle = open_settings(&first);
    first.click("newsletter");
    assert_eq!(first.attribute(&toggle, "value"), "1");
    first.end();
    for (keeps_data, expected) in [(true, "1"), (false, "0")] {
        let next = server.try_session(json!({ "appium:noReset": keeps_data })).unwrap();
        assert_eq!(next.attribute(&open_settings(&next), "value"), expected);
        next.end();
    }
}

#[test]
fn the_apps_state_follows_the_client_and_a_crash() {
    let server = Served::start(&shop_ipa(), "");
    let session = server.session();
    let app = json!({ "bundleId": SHOP });
    let state = || session.mobile("queryAppState", app.clone()).unwrap();
    assert_eq!(state(), 4);
    session.mobile("backgroundApp", json!({ "seconds": -1 })).unwrap();
    assert_eq!((state(), session.all("accessibility id", "Help").len()), (3.into(), 0));
    session.mobile("activateApp", app.clone()).unwrap();
    open_settings(&session);
    session.click("Export data");
    assert_eq!(state(), 1);
    // An empty list would pass a test that something has gone.
    let (_, message) =
        session.post("/elements", json!({ "using": "id", "value": "Help" })).unwrap_err();
    assert!(message.contains("possibly crashed: NSRangeException"), "{message}");
    assert_eq!(
        session.post("/se/log", json!({ "type": "crashlog" })).unwrap().as_array().unwrap().len(),
        1
    );
    session.mobile("activateApp", app.clone()).unwrap();
    session.named("Help");
}

#[test]
fn what_is_lacking_is_an_error() {
    let server = Served::start(&shop_ipa(), "");
    let session = server.session();
    let replies = [
        session.mobile("siriCommand", json!({ "text": "Hello" })),
        session.mobile("activateApp", json!({ "bundleId": "com.apple.Preferences" })),
        session.post("/execute/sync", json!({ "script": "return 1", "args": [] })),
        session.post("/appium/start_recording_screen", json!({})),
    ];
    assert_eq!(replies.map(error_of), ["unsupported operation"; 4]);
    assert_eq!(error_of(session.get("/cookie")), "unknown command");
    assert_eq!(
        error_of(session.post("/context", json!({ "name": "WEBVIEW_1" }))),
        "no such context"
    );
    assert_eq!(
        error_of(session.post("/timeouts", json!({ "implicit": 1e300 }))),
        "invalid argument"
    );
    assert_eq!(
        error_of(server.try_session(json!({ "browserName": "Safari" }))),
        "session not created"
    );
}

const LATE: &str = r#"
extern int unmodelled_question(void);
@interface Late : UIViewController
@end
@implementation Late
- (void)viewDidLoad {
    self.title = unmodelled_question() ? @"Yes" : @"Soon";
    [self performSelector:@selector(setTitle:) withObject:@"Paused" afterDelay:0.3];
    [self performSelector:@selector(setTitle:) withObject:@"Much later" afterDelay:500];
}
@end
"#;

#[test]
fn the_clock_follows_the_client_and_gaps_are_told() {
    let app = App::with_root("Late", LATE).build();
    let server = Served::start(&app, "");
    let session = server.session();
    std::thread::sleep(std::time::Duration::from_millis(400));
    assert_eq!(session.title(), "Paused");
    session.post("/timeouts", json!({ "implicit": 600_000 })).unwrap();
    session.named("Much later");
    assert_eq!(session.get("/cydios/gaps").unwrap()[0]["api"], "unmodelled_question");

    // A replay through the server weighs them as one on the headless device does.
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("plan.yaml"),
        "tests:\n  - name: A\n    steps: [{not see: Yes}]\n",
    )
    .unwrap();
    let replay =
        cydios(&format!("replay plan.yaml --device {}", server.url())).option("--app", &app);
    replay.within(&folder).run().exits(3).prints("unmodelled_question");
}

#[test]
fn a_replay_refuses_a_server_with_another_build() {
    let server = Served::start(&App::shop().define("FAULT_CRASH").build(), "");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("plan.yaml"),
        "tests:\n  - name: A\n    steps: [{see: Help}]\n",
    )
    .unwrap();
    let replay =
        cydios(&format!("replay plan.yaml --device {}", server.url())).option("--app", shop_ipa());
    replay.within(&folder).run().exits(2).complains("is not the build given as --app");
}

#[test]
fn eight_sessions_do_not_disturb_each_other() {
    let server = Served::start(&shop_ipa(), "");
    let sessions: Vec<_> = (0..8).map(|_| server.session()).collect();
    std::thread::scope(|scope| {
        for (clicks, session) in sessions.iter().enumerate() {
            scope.spawn(move || {
                let toggle = open_settings(session);
                (0..clicks).for_each(|_| session.click("newsletter"));
                assert_eq!(session.attribute(&toggle, "value"), (clicks % 2).to_string());
            });
        }
    });
}

#[test]
fn the_device_turns_if_the_app_lets_it() {
    let server = Served::start(
        &App::with_root(
            "Home",
            "@interface Home : UIViewController @end @implementation Home @end",
        )
        .build(),
        "",
    );
    let session = server.try_session(json!({ "appium:orientation": "LANDSCAPE" })).unwrap();
    let is_wide =
        || session.get("/window/rect").map(|rect| rect["width"].as_f64() > rect["height"].as_f64());
    assert_eq!((session.get("/orientation"), is_wide()), (Ok("LANDSCAPE".into()), Ok(true)));
    session.post("/orientation", json!({ "orientation": "PORTRAIT" })).unwrap();
    assert_eq!((session.get("/orientation"), is_wide()), (Ok("PORTRAIT".into()), Ok(false)));
    assert_eq!(
        error_of(session.post("/orientation", json!({ "orientation": "UP" }))),
        "invalid argument"
    );
}
