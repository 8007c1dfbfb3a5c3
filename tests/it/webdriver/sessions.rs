//! Sessions, installing, resetting, crashes and `doctor`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;

use serde_json::json;

use super::stand_in::{Fault, Kind, Mac, Reply, Server};
use super::toy_run::ToyRun;

const PASSING: &str = "--exclude-tag crashes";

#[test]
fn a_step_costs_one_action_and_one_source() {
    let run = ToyRun::for_simulator();
    let agent = run.agent(Kind::Simulator(None));
    run.replay(&agent.url(), "--test Help").run().exits(0).prints("data is not reset");
    let commands = agent.commands();
    let tap = commands.iter().position(|sent| sent == "POST /actions").unwrap();
    assert_eq!(commands[tap..tap + 3], ["POST /actions", "GET /source", "POST /actions"]);
}

#[test]
fn the_first_launch_already_has_the_plans_settings() {
    let run = ToyRun::for_simulator();
    let settings = "locale: pt_BR\narguments: [-staging]\nenvironment: { API: mock }\nscreens:";
    let plan = std::fs::read_to_string(run.path("plan.yaml")).unwrap();
    std::fs::write(run.path("plan.yaml"), plan.replace("screens:", settings)).unwrap();
    let agent = run.agent(Kind::Simulator(None));
    run.replay(&agent.url(), PASSING).run().exits(0);
    let body = |command| {
        agent.requests().into_iter().find(|request| request.command() == command).unwrap().body
    };
    let (opening, later) =
        (&body("POST /session")["capabilities"]["alwaysMatch"], body("POST /wda/apps/launch"));
    let arguments = json!(["-AppleLanguages", "(pt-BR)", "-AppleLocale", "pt_BR", "-staging"]);
    assert_eq!([&opening["appium:arguments"], &later["arguments"]], [&arguments; 2]);
    assert_eq!(
        [&opening["appium:environment"], &later["environment"]],
        [&json!({ "API": "mock" }); 2]
    );
}

#[test]
fn a_local_simulator_gets_the_build_afresh_for_each_test() {
    let (run, mac) = (ToyRun::for_simulator(), Mac::with_simulator());
    let agent = run.agent(Kind::Simulator(Some(mac.clone())));
    let output = mac.runs(run.replay(&agent.url(), PASSING)).arg("--reset-keychain").run();
    assert!(!output.exits(0).stdout.contains("not reset"));
    let reset = ["simctl uninstall", "simctl install", "simctl privacy", "simctl keychain"];
    assert_eq!(mac.calls(), [&["simctl list"][..], &reset, &reset].concat());
    assert_eq!(run.report()["devices"][0]["model"], "iPhone 16");
}

#[test]
fn a_paired_device_gets_the_build_from_an_archive() {
    let (run, mac) = (ToyRun::new("iPhoneOS"), Mac::with_simulator());
    let mut archive = zip::ZipWriter::new(std::fs::File::create(run.path("Toy.ipa")).unwrap());
    for file in ["Toy.app/Info.plist", "Toy.app/Toy"] {
        archive
            .start_file(format!("Payload/{file}"), zip::write::SimpleFileOptions::default())
            .unwrap();
        std::io::copy(&mut std::fs::File::open(run.path(file)).unwrap(), &mut archive).unwrap();
    }
    archive.finish().unwrap();
    let agent = run.agent(Kind::Device(Some(mac.clone())));
    let replay = format!(
        "replay plan.yaml --app Toy.ipa -t Account --allow-reinstall --device {}?udid=00008101",
        agent.url()
    );
    mac.runs(run.command(&replay)).run().exits(0).prints("iPhone 400x800");
    assert_eq!(mac.calls(), ["--find devicectl", "devicectl device", "devicectl device"]);
}

#[test]
fn two_simulators_of_one_name_must_be_told_apart() {
    let (run, mac) = (ToyRun::for_simulator(), Mac::with_simulator());
    mac.boot(&[Mac::UDID, "ANOTHER"]);
    let agent = run.agent(Kind::Simulator(Some(mac.clone())));
    mac.runs(run.replay(&agent.url(), PASSING)).run().exits(2).complains("?udid=UDID");
    mac.runs(run.replay(&format!("{}?udid={}", agent.url(), Mac::UDID), PASSING)).run().exits(0);
}

#[test]
fn an_installed_build_that_differs_is_refused() {
    let (run, mac) = (ToyRun::for_simulator(), Mac::with_simulator());
    let agent = run.agent(Kind::Simulator(Some(mac.clone())));
    let replay = || mac.runs(run.replay(&agent.url(), "--test Account --no-install")).run();
    std::fs::create_dir(mac.path("Installed.app")).unwrap();
    std::fs::copy(run.path("Toy.app/Info.plist"), mac.path("Installed.app/Info.plist")).unwrap();
    std::fs::write(mac.path("Installed.app/Toy"), "older code").unwrap();
    replay().exits(2).complains("is not the build given as --app: Toy differs");
    std::fs::write(mac.path("Installed.app/Toy"), "code").unwrap();
    assert!(!replay().exits(0).stdout.contains("could not be checked"));
    assert!(!mac.calls().contains(&"simctl uninstall".to_owned()));
}

#[test]
fn a_build_for_the_other_kind_of_device_gets_the_command_that_makes_the_right_one() {
    for (platform, kind, destination) in [
        ("iPhoneOS", Kind::Simulator(None), "iOS Simulator"),
        ("iPhoneSimulator", Kind::Device(None), "iOS"),
    ] {
        let run = ToyRun::new(platform);
        let agent = run.agent(kind);
        let command =
            format!("xcodebuild -scheme Toy -destination 'generic/platform={destination}'");
        run.replay(&agent.url(), "").run().exits(2).complains(&command);
        assert_eq!(agent.count("POST /session"), 0);
    }
}

#[test]
fn a_crash_fails_its_own_test_and_brings_its_report() {
    let (run, mac) = (ToyRun::for_simulator(), Mac::with_simulator());
    let agent = run.agent(Kind::Simulator(Some(mac.clone())));
    mac.runs(run.replay(&agent.url(), "")).run().exits(1).prints("SIGABRT").prints("-[Home crash]");
    assert_eq!(run.outcomes(), ["passed", "passed", "failed"]);
    assert!(run.report()["tests"][2].to_string().contains("DiagnosticReports/Toy-1003.ips"));

    let remote = run.agent(Kind::Simulator(None));
    run.replay(&remote.url(), "--test Export").run().exits(1).prints("no longer running");
}

#[test]
fn a_screen_that_two_signatures_fit_is_inconclusive() {
    let run = ToyRun::for_simulator();
    let plan = std::fs::read_to_string(run.path("plan.yaml")).unwrap();
    let twin = "  Twin: { signature: { texts: [Get help] } }\ntests:";
    std::fs::write(
        run.path("plan.yaml"),
        plan.replace("tests:", twin).replace("screens:", "timeout: 1s\nscreens:"),
    )
    .unwrap();
    let agent = run.agent(Kind::Simulator(None));
    run.replay(&agent.url(), "--test Account").run().exits(3).prints("Account and Twin both fit");
}

#[test]
fn one_agent_is_never_given_two_sessions_at_once() {
    let run = ToyRun::for_simulator();
    let agent = run.agent(Kind::Simulator(None));
    let twice = format!("{PASSING} --jobs 4 --device {}", agent.url());
    run.replay(&agent.url(), &twice).run().exits(0).complains("one test at a time");
    assert_eq!(agent.count("POST /session"), 1);
}

#[test]
fn the_test_of_a_device_that_dies_runs_on_another() {
    let run = ToyRun::for_simulator();
    let (dying, sound) = (run.agent(Kind::Simulator(None)), run.agent(Kind::Simulator(None)));
    let (died, has_died) = channel();
    let mut is_dead = false;
    dying.fail(move |request, _| {
        is_dead |= request.command() == "POST /actions";
        is_dead.then(|| (died.send(()), Fault::Instead(Reply::Raw(String::new()))).1)
    });
    // The sound one waits, so that the other is sure to have taken a test.
    sound.fail(move |request, count| {
        (request.command() == "GET /status" && count == 1).then(|| has_died.recv().unwrap());
        None
    });
    let both = format!("{PASSING} --device {}", sound.url());
    run.replay(&dying.url(), &both).run().exits(0);
    assert_eq!(run.outcomes(), ["passed", "passed"]);
    assert_eq!((dying.count("POST /actions"), sound.count("POST /actions")), (1, 3));
    assert_eq!((dying.count("DELETE /session"), sound.count("DELETE /session")), (1, 1));
}

#[test]
fn an_interrupt_closes_the_session() {
    let run = ToyRun::for_simulator();
    let agent = run.agent(Kind::Simulator(None));
    let ((tapped, has_tapped), (signalled, is_signalled)) = (channel(), channel());
    agent.fail(move |request, count| {
        if request.command() == "POST /actions" && count == 1 {
            tapped.send(()).unwrap();
            is_signalled.recv().unwrap()
        }
        None
    });
    let mut replay = run.replay(&agent.url(), PASSING).command;
    let mut child = replay.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    has_tapped.recv().unwrap();
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let warnings = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(warnings.map(Result::unwrap).any(|line| line.contains("stopping")));
    signalled.send(()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert_eq!(agent.commands().last().unwrap(), "DELETE /session");
}

#[test]
fn doctor_says_what_works_and_what_to_fix() {
    let (run, mac) = (ToyRun::for_simulator(), Mac::with_simulator());
    let agent = run.agent(Kind::Simulator(Some(mac.clone())));
    let doctor =
        |url: &str| mac.runs(run.command(&format!("doctor --app Toy.app --device {url}"))).run();
    doctor(&agent.url())
        .exits(0)
        .prints("WebDriverAgent on a Simulator")
        .prints("iPhone 16, iOS 18");
    assert_eq!(agent.count("DELETE /session"), 1);
    doctor(&run.agent(Kind::Device(None)).url()).exits(1).prints("FIX").prints("xcodebuild");

    let under_a_path = Server::start(|_| Reply::error(404, "unknown command", "no such route"));
    doctor(&under_a_path.url()).exits(1).prints("such as /wd/hub");
}
