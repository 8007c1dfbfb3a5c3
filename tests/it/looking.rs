//! Seeing the app while writing a test: `inspect`, `record`, and the report's page.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::replaying::Project;
use crate::support::{App, cydios, repository, shop_ipa};

const PLAN: &str = r#"# Written by hand.
flow to-login { tap "Account"; tap "Orders" }
test "Cart" {
  tap "Blue mug"
  tap "Add to cart"
  see "No such thing" timeout 1s
}
test "Fine" { see "Blue mug" }
"#;

/// What `script` returns in Chromium, or `None` if that is not installed.
fn browse(url: &str, script: &str) -> Option<Value> {
    let chromium = std::env::var_os("CHROMIUM").unwrap_or("chromium".into());
    if Command::new(chromium).arg("--version").output().is_err() {
        // The test harness hides what `eprintln!` writes in a test that passes.
        let _ = writeln!(std::io::stderr(), "skipped: chromium is not installed");
        return None;
    }
    let mut command = Command::new(repository("tests/browse"));
    let mut browser =
        command.arg(url).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    browser.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = browser.wait_with_output().unwrap();
    assert!(output.status.success());
    Some(serde_json::from_slice(&output.stdout).unwrap())
}

/// A `cydios record` that is ended with the test.
struct Recorder {
    process: Child,
    url: String,
}

impl Recorder {
    fn start(project: &Project) -> Self {
        let mut command = project.command("record --plan plan.cyd").arg(shop_ipa()).command;
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, url: line.trim().trim_start_matches("Open ").to_owned() }
    }

    fn host_and_token(&self) -> (&str, &str) {
        self.url.trim_start_matches("http://").split_once("/?token=").unwrap()
    }

    /// The status and the body.
    fn post(&self, headers: &str, body: &Value) -> (u16, String) {
        let (mut stream, body) =
            (TcpStream::connect(self.host_and_token().0).unwrap(), body.to_string());
        let head = format!("POST /command HTTP/1.1\r\n{headers}Content-Type: application/json\r\n");
        write!(stream, "{head}Connection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    /// Sends `command` as the page would, while it shows `state`.
    fn send(&self, state: &Value, command: Value) -> Value {
        let (host, token) = self.host_and_token();
        let headers = format!("Host: {host}\r\nAuthorization: Bearer {token}\r\n");
        let (status, reply) =
            self.post(&headers, &json!({ "turn": state["turn"], "command": command }));
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str(&reply).unwrap()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn place_of(state: &Value, locator: &str) -> usize {
    let widgets = state["screen"]["widgets"].as_array().unwrap();
    widgets
        .iter()
        .position(|widget| widget["locator"] == locator)
        .unwrap_or_else(|| panic!("{state}"))
}

#[test]
fn every_locator_that_inspect_prints_finds_its_widget_in_both_notations() {
    let project = Project::written(PLAN);
    for route in [&[][..], &["tap \"Blue mug\""], &["run to-login"]] {
        let inspect = project.command("inspect --plan plan.cyd --format json").arg(shop_ipa());
        let screen = route.iter().fold(inspect, |command, step| command.option("--step", step));
        let screen = screen.run().exits(0).json();
        let widgets = screen["widgets"].as_array().unwrap();
        assert!(widgets.len() > 4, "{screen}");
        let text = |widget: &Value, key: &str| {
            widget[key].as_str().unwrap_or_else(|| panic!("{widget}")).to_owned()
        };
        let tests = widgets.iter().enumerate().map(|(number, widget)| {
            format!(
                "test \"{number}\" {{ tags crash\n{}\n{}\n}}\n",
                route.join("\n"),
                text(widget, "step")
            )
        });
        let flows = PLAN.split("test ").next().unwrap();
        let steps = Project::written(&format!("{flows}{}", tests.collect::<String>()));
        steps.replay("--no-coverage --no-explore").exits(0);

        let yaml = widgets.iter().map(|widget| format!("      - see: {}\n", text(widget, "yaml")));
        let yaml = format!("tests:\n  - name: T\n    steps:\n{}", yaml.collect::<String>());
        fs::write(steps.path("seen.yaml"), yaml).unwrap();
        steps.command("convert seen.yaml -o seen.cyd").run().exits(0);
        for widget in widgets {
            assert!(
                steps.read("seen.cyd").contains(&format!("see {}\n", text(widget, "locator"))),
                "{widget}"
            );
        }
    }
}

#[test]
fn inspect_stops_at_a_line_and_a_failure_shows_the_same_screen() {
    let project = Project::written(PLAN);
    let inspect = |flags: &str| {
        project.command(&format!("inspect --plan plan.cyd {flags}")).arg(shop_ipa()).run()
    };
    inspect("--test Cart --until 5").exits(0).prints("tap \"Blue mug\"");
    inspect("--until 6").exits(0).prints("tap \"Add to cart\"");
    inspect("--test Cart --until 2").exits(2).complains("its steps are on lines 5, 6, 7");
    inspect("--test Cat").exits(2).complains("did you mean \"Cart\"?");
    inspect("--step jump").exits(2).complains("jump");

    let failed = inspect("--test Cart");
    failed.exits(1).complains("no widget matches \"No such thing\"");
    let replayed = project.replay("--no-coverage");
    for line in failed.stdout.lines().skip(1) {
        replayed.exits(1).prints(line.trim_start());
    }
}

#[test]
fn inspect_masks_secrets() {
    let project = Project::written(PLAN);
    let inspect = project.command("inspect --plan plan.cyd --format json").arg(shop_ipa());
    let run = inspect
        .option("--step", "run to-login")
        .option("--step", "type secret SHOP_PASSWORD into \"Email\"")
        .run();
    assert!(!run.exits(0).prints("(secret)").stdout.contains("opensesame"));
}

#[test]
fn a_recorded_test_is_spliced_into_the_plan_and_replays() {
    let project = Project::written(PLAN);
    let (recorder, before) = (Recorder::start(&project), project.read("plan.cyd"));
    let mut state = recorder.send(&json!({}), json!({ "do": "look" }));
    let unchecked = recorder.send(&state, json!({ "do": "save", "name": "Login" }));
    assert!(unchecked["error"].as_str().unwrap().contains("checks nothing"));
    for (what, locator, text) in [
        ("use", "\"Blue mug\"", ""),
        ("undo", "\"Add to cart\"", ""),
        ("use", "\"Account\"", ""),
        ("use", "\"Orders\"", ""),
        ("enter", "\"Email\"", "${ada}@example.com"),
        ("enter", "\"Password\"", "opensesame"),
        ("check", "\"Email\"", ""),
    ] {
        let widget = place_of(&state, locator);
        state = recorder
            .send(&state, json!({ "do": what, "widget": widget, "text": text, "submit": false }));
        assert_eq!(state["error"], Value::Null, "{what} {locator}");
    }
    let stale = recorder.send(&json!({ "turn": 0 }), json!({ "do": "back" }));
    assert_eq!((&stale["steps"], stale["error"].is_string()), (&state["steps"], true));
    let taken = recorder.send(&state, json!({ "do": "save", "name": "Cart" }));
    assert!(taken["error"].as_str().unwrap().contains("choose another name"));
    let saved = recorder.send(&state, json!({ "do": "save", "name": "Login" }));
    assert!(saved["notice"].as_str().unwrap().contains("set PASSWORD"), "{saved}");

    let plan = project.read("plan.cyd");
    assert!(
        plan.starts_with(&before) && plan.contains("tap \"Orders\" -> LoginViewController"),
        "{plan}"
    );
    assert!(!format!("{plan}{saved}").contains("opensesame"));
    let replay =
        project.command("replay plan.cyd --test Login --no-coverage").env("PASSWORD", "opensesame");
    replay.option("--app", shop_ipa()).run().exits(0);
}

#[test]
fn record_answers_only_its_own_page() {
    let project = Project::written(PLAN);
    let recorder = Recorder::start(&project);
    let (host, token) = recorder.host_and_token();
    let (bearer, look) =
        (format!("Authorization: Bearer {token}\r\n"), json!({ "command": { "do": "look" } }));
    for (headers, status) in [
        (format!("Host: {host}\r\n{bearer}Origin: http://{host}\r\n"), 200),
        (format!("Host: {host}\r\n"), 403),
        (format!("Host: {host}\r\nAuthorization: Bearer {}\r\n", &token[1..]), 403),
        (format!("Host: {host}\r\n{bearer}Origin: https://other.example\r\n"), 403),
        (format!("Host: other.example\r\n{bearer}"), 403),
    ] {
        assert_eq!(recorder.post(&headers, &look).0, status, "{headers}");
    }
    let unknown = recorder.send(&json!({ "turn": 0 }), json!({ "do": "use", "widget": 9999 }));
    assert_eq!(unknown["error"], "that widget has gone");
}

#[test]
fn clicks_in_a_browser_become_a_test() {
    let project = Project::written(PLAN);
    let recorder = Recorder::start(&project);
    let script = r##"
        const drawn = (text) => until(() => [...document.querySelectorAll(".picture span")].find((it) => it.textContent === text));
        const steps = (count) => until(() => document.querySelectorAll("#steps li").length === count);
        click(await drawn("Blue mug"), {}, "mousemove");
        const hovered = document.querySelector("#pointed").textContent;
        click(await drawn("Blue mug"));
        await steps(1);
        click(await drawn("Add to cart"), { shiftKey: true });
        await steps(2);
        document.querySelector("#name").value = "<b>Mug";
        document.querySelector("#save").requestSubmit();
        return [hovered, await until(() => document.querySelector("#notice").textContent)];"##;
    let Some(seen) = browse(&recorder.url, script) else { return };
    assert_eq!(seen, json!(["\"Blue mug\"", "Saved \"<b>Mug\" in plan.cyd."]));
    project.replay("--test <b>Mug --no-coverage").exits(0);
}

#[test]
fn the_report_opens_at_the_failing_step_and_shows_what_each_step_saw() {
    let source = r#"@interface Root : UIViewController @end
        @interface UIColor () + (UIColor *)colorWithRed:(double)r green:(double)g blue:(double)b alpha:(double)a; @end
        @implementation Root
        - (void)viewDidLoad {
            self.view.backgroundColor = [UIColor colorWithRed:1 green:0 blue:0 alpha:1];
            UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
            button.frame = CGRectMake(20, 200, 200, 40);
            [button setTitle:@"Go" forState:UIControlStateNormal];
            [button addTarget:self action:@selector(go:) forControlEvents:UIControlEventTouchUpInside];
            [self.view addSubview:button];
        }
        - (void)go:(UIButton *)button {
            NSLog(@"went <img src=x> %d", 7);
            [button setTitle:@"</template><img src=x>" forState:UIControlStateNormal];
        }
        @end"#;
    let project = Project::written(
        "test \"Fine\" { see \"Go\" }\ntest \"Odd\" { tap \"Go\"; see \"Gone\" timeout 1s }\n",
    );
    project.replay_on(&App::with_root("Root", source).build(), "--html run.html").exits(1);
    let script = r##"
        const text = (selector) => document.querySelector(selector).textContent;
        const first = text(".step[aria-current] code");
        click([...document.querySelectorAll(".step")].find((step) => step.textContent.includes('tap "Go"')));
        const captions = [...document.querySelectorAll(".screens .picture")].map((it) => it.textContent);
        const marked = document.querySelector(".mark.touched").style.getPropertyValue("--y");
        const isRed = [...document.querySelectorAll(".screens span")].some((it) => it.style.backgroundColor === "rgb(255, 0, 0)");
        const facts = [text(".facts pre"), text(".facts .tree").includes("button"), document.images.length];
        document.querySelector("#filter").value = "fine";
        document.querySelector("#filter").dispatchEvent(new Event("input"));
        return [first, captions, marked, isRed, facts, text("#shown"), text(".test:not([hidden]) .outcome")];"##;
    let Some(seen) = browse(&format!("file://{}", project.path("run.html").display()), script)
    else {
        return;
    };
    assert_eq!(
        seen,
        json!([
            "see \"Gone\" timeout 1s",
            ["Go", "</template><img src=x>"],
            "200",
            true,
            ["went <img src=x> 7", true, 0],
            "1 of 2",
            "passed"
        ])
    );
}

#[test]
fn an_explorations_page_shows_its_screens() {
    let project = Project::empty("plan.yaml");
    project.command("explore --steps 15 --html e.html").arg(shop_ipa()).run().exits(0);
    let page = project.read("e.html");
    assert!(page.matches("<figure>").count() > 2 && page.contains(">Blue mug</span>"), "{page}");
    cydios("inspect").arg(shop_ipa()).run().exits(0).prints("tap \"Blue mug\"");
}

#[test]
fn watching_runs_again_only_what_a_change_touches() {
    let tests = "test \"One\" { see \"Help\" }\ntest \"Two\" { see \"Blue mug\" }\n";
    let project = Project::written(tests);
    let replay = project.command("replay plan.cyd --watch --no-coverage --jobs 1 --app");
    let mut command = replay.arg(shop_ipa()).command;
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ran = || {
        let told: String = lines.by_ref().take_while(|line| !line.starts_with("Waiting")).collect();
        ["One", "Two"].map(|name| told.contains(name))
    };
    let mut runs = vec![ran()];
    let edited = tests.replace("Blue mug", "Account");
    for plan in [edited.clone(), "test {".to_owned(), format!("timeout 3s\n{edited}")] {
        fs::write(project.path("plan.cyd"), plan).unwrap();
        runs.push(ran());
    }
    process.kill().and_then(|()| process.wait()).unwrap();
    assert_eq!(runs, [[true, true], [false, true], [false, false], [true, true]]);
}
