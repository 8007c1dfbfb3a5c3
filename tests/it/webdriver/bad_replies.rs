//! Slow, cut, malformed and error replies: each ends in a message, and never in a verdict.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use serde_json::{Value, json};

use super::stand_in::{Fault, Kind, Reply};
use super::toy_run::ToyRun;

fn ok(body: &str) -> Reply {
    Reply::Raw(format!(
        "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    ))
}

/// Gives `reply` to every `command`, and expects `message`.
#[track_caller]
fn check(command: &'static str, reply: Reply, flags: &str, message: &str) {
    let run = ToyRun::for_simulator();
    let agent = run.agent(Kind::Simulator(None));
    agent.fail(move |request, _| {
        (request.command() == command).then(|| Fault::Instead(reply.clone()))
    });
    let output = run.replay(&agent.url(), &format!("--test Account {flags}")).capped().run();
    let said = output.exits(3).stdout.clone() + &output.stderr;
    assert!(said.contains(message), "no {message:?} in:\n{said}");
    assert_eq!(run.outcomes(), ["inconclusive"]);
    if command != "POST /session" {
        assert_eq!(agent.count("DELETE /session"), agent.count("POST /session"));
    }
}

#[test]
fn a_slow_reply_is_given_up_on() {
    let drip =
        Reply::Endless("HTTP/1.1 200 OK\r\n\r\n".into(), vec![b' '], Duration::from_millis(50));
    for reply in [Reply::Silence, drip] {
        check("GET /source", reply, "--device-timeout 2", "GET /source: no whole reply in 2 s");
    }
}

#[test]
fn a_cut_reply_is_named() {
    let half = Reply::Raw("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n{\"value\":".into());
    for reply in [half, Reply::Raw(String::new()), Reply::Raw("SSH-2.0\r\n\r\n".into())] {
        check("GET /source", reply, "", "GET /source: the reply was cut off or is not HTTP");
    }
}

#[test]
fn a_huge_reply_is_not_read_to_its_end() {
    let announced = Reply::Raw("HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n".into());
    let endless =
        Reply::Endless("HTTP/1.1 200 OK\r\n\r\n".into(), vec![b' '; 1 << 20], Duration::ZERO);
    for reply in [announced, endless] {
        check("GET /source", reply, "", "the reply is over 64 MiB");
    }
}

#[test]
fn a_reply_with_too_many_values_or_too_deep_a_tree_is_not_parsed() {
    let values = format!("{{\"value\": [{}0]}}", "0,".repeat(20_000_000));
    check("GET /source", ok(&values), "", "the reply is over 1000000 values");
    let views = format!("{{\"value\": {}", "{\"children\": [".repeat(100_000));
    check("GET /source", ok(&views), "", "the reply is nested over 128 deep");
}

/// Gives `reply` to every request for the observer, and expects `message`.
#[track_caller]
fn check_observer(reply: String, message: &str) {
    let observer = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = observer.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for mut stream in observer.incoming().flatten() {
            let request = BufReader::new(&stream).read_line(&mut String::new());
            // The other end hangs up on a reply that is too long.
            let _ = request.and_then(|_| stream.write_all(reply.as_bytes()));
        }
    });
    let run = ToyRun::for_simulator();
    let agent = run.agent(Kind::Simulator(None));
    let url = format!("{}?observerPort={port}", agent.url());
    let output = run.replay(&url, "--test Account --observer @executable_path/Toy").capped().run();
    let said = output.exits(3).stdout.clone() + &output.stderr;
    assert!(said.contains(message), "no {message:?} in:\n{said}");
}

#[test]
fn the_observers_reply_has_the_same_limits() {
    check_observer(" ".repeat(65 << 20), "its reply is over 64 MiB");
    check_observer("[".repeat(2_000_000), "its reply is over 1000000 values");
    let dump = |views: Vec<Value>, controllers: Vec<Value>| {
        let screen = json!({ "x": 0, "y": 0, "width": 390, "height": 844 });
        let windows = json!([{ "level": 0, "root": 0, "views": views }]);
        let dump = json!({ "screen": screen, "windows": windows, "controllers": controllers, "busy": false });
        json!({ "protocol": 1, "dump": dump, "trace": { "methods": [], "accesses": [] } })
            .to_string()
    };
    let views = |count| (0..count).map(|depth| json!([depth, {}])).collect();
    check_observer(dump(views(20_000), Vec::new()), "views are nested more than 256 deep");
    let controller = |at: u32| json!({ "instance": at, "class": "A", "container": "plain", "children": [at + 1], "leaving": false });
    let controllers = (0..2000).map(controller).collect();
    check_observer(dump(views(1), controllers), "controllers are nested more than 256 deep");
}

#[test]
fn a_malformed_reply_is_named() {
    check("GET /source", ok("<html>Sign in</html>"), "", "a reply that is not JSON");
    check("GET /source", ok("{}"), "", "has no `value`");
    check("GET /source", Reply::value("<xml/>"), "", "not WebDriverAgent's JSON tree");
    check("POST /session", Reply::value(json!({})), "", "no W3C session id");
    let moved = Reply::Raw("HTTP/1.1 302 Found\r\nLocation: /elsewhere\r\n\r\n".into());
    check("POST /session", moved, "", "redirects are not followed");
}

#[test]
fn an_error_reply_is_quoted_as_plain_text() {
    let busy = Reply::error(500, "unknown error", "kAXError\u{1b}[2J\nserver not found");
    check("POST /actions", busy, "", "unknown error: kAXError\\u{1b}[2J server not found");
    check(
        "GET /source",
        Reply::error(404, "invalid session id", "Gone"),
        "",
        "invalid session id: Gone",
    );
    check("POST /session", Reply::error(500, "session not created", "No slot"), "", "No slot");
    check("GET /source", Reply::Json(502, json!({ "value": null })), "", "502 Bad Gateway");
}

#[test]
fn a_read_is_tried_again_but_an_input_never_is() {
    let run = ToyRun::for_simulator();
    let agent = run.agent(Kind::Simulator(None));
    agent.fail(|request, count| {
        let is_hit = count == 1 && ["GET /source", "POST /actions"].contains(&&*request.command());
        is_hit.then(|| Fault::After(Reply::Raw(String::new())))
    });
    run.replay(&agent.url(), "--test Account").run().exits(0);
    let mut commands = agent.commands();
    commands.retain(|sent| sent == "POST /actions" || sent.ends_with(" /session"));
    let one_try = ["POST /session", "POST /actions", "DELETE /session"];
    assert_eq!(commands, [one_try, one_try].concat());
}
