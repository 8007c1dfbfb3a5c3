//! Real compiled Swift, run on the runtime pack. The checks are in `tests/apps/swift-runtime`.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_core::sdk::GapScope;
use cydios_runtime::foundation::Settings;
use cydios_runtime::frameworks;
use cydios_runtime::objc::{Address, Library, LoadError, Runtime, Stop};
use cydios_testkit::App;

#[derive(Default)]
struct Said(Vec<String>);

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = frameworks::library();
    library.function("say", |rt, line: Address| {
        let line = rt.memory.c_string(line)?;
        rt.global::<Said>().0.push(line);
        Ok(())
    });
    library
});

fn load(app: &App) -> Result<Runtime, LoadError> {
    Runtime::load(Arc::new(Bundle::open(&app.build()).unwrap()), &LIBRARY, &[])
}

fn checks(level: &str) -> Runtime {
    load(&App::folder("App", "swift-runtime").flag(level)).unwrap()
}

fn run(rt: &mut Runtime, fault: Option<&str>) -> Result<Vec<String>, Stop> {
    let environment = fault.map(|name| ("FAULT".to_owned(), name.to_owned())).into_iter().collect();
    rt.launch(Settings { environment, ..Settings::default() })?;
    rt.turn(|rt| rt.run_until(Duration::from_secs(10)))?;
    Ok(rt.global::<Said>().0.clone())
}

#[test]
fn every_check_passes_in_the_same_way_at_each_launch() {
    for level in ["-O0", "-Os"] {
        let mut rt = checks(level);
        let said = run(&mut rt, None).unwrap_or_else(|stop| panic!("{level}: {stop:#?}"));
        let rest: Vec<_> =
            said.iter().filter(|line| *line != "ok" && !line.starts_with("order ")).collect();
        assert_eq!(rest, ["done"], "{level}");
        assert!(said.len() > 50, "{said:?}");
        assert_eq!(rt.take_gaps(), []);
        assert_eq!(run(&mut rt, None).unwrap(), said, "{level}");
    }
}

#[test]
fn a_trap_is_a_crash_with_swifts_own_message() {
    let mut rt = checks("-O0");
    for (fault, message, frame) in [
        ("fatal error", "App/Faults.swift:12: Fatal error: no card", "closure #1 in Basket.pay()"),
        ("index", "Fatal error: Index out of range", "Basket.first()"),
        ("nil", "Unexpectedly found nil while unwrapping an Optional value", "commit(_:)"),
        ("cast", "Could not cast value of type 'Swift.Int'", "commit(_:)"),
        ("try", "'try!' expression unexpectedly raised an error", "commit(_:)"),
        ("isolation", "Expected same executor as MainActor", "in commit(_:)"),
    ] {
        let stop = run(&mut rt, Some(fault)).unwrap_err();
        let crash = stop.crash().unwrap_or_else(|| panic!("{fault}: {stop}"));
        assert!(crash.message.contains(message), "{crash:#?}");
        assert!(crash.frames.iter().any(|name| name.ends_with(frame)), "{crash:#?}");
    }
    assert_eq!(run(&mut rt, Some("none")).unwrap(), ["nothing went wrong"]);
}

#[test]
fn an_exception_in_a_task_is_a_crash() {
    let stop = run(&mut checks("-O0"), Some("exception")).unwrap_err();
    assert_eq!(stop.crash().map(|crash| crash.kind).as_deref(), Some("NSRangeException"), "{stop}");
}

#[test]
fn an_optimised_trap_has_no_message_but_is_still_a_crash() {
    let crash = run(&mut checks("-Os"), Some("index")).unwrap_err().crash().unwrap();
    assert_eq!(crash.kind, "SIGTRAP");
    assert!(crash.frames[0].ends_with("Basket.first()"), "{crash:#?}");
}

#[test]
fn an_import_that_the_pack_lacks_gives_no_verdict_once_it_is_used() {
    let stop = run(&mut checks("-O0"), Some("missing")).unwrap_err();
    assert!(matches!(stop, Stop::Unsupported(_)), "{stop:?}");
    assert_eq!(stop.to_string(), "the runtime pack lacks notWritten(), in commit(_:)");
}

#[test]
fn a_stand_in_gives_a_blank_result_and_is_a_gap() {
    let mut rt = checks("-O0");
    let said = run(&mut rt, Some("stand-ins")).unwrap();
    assert_eq!(said, ["nil nil [:]", "false '' nil Optional(())"]);
    let gaps = rt.take_gaps();
    let in_scope = |scope| gaps.iter().filter(move |gap| gap.scope == scope).map(|gap| &*gap.api);
    assert_eq!(in_scope(GapScope::Inert).collect::<Vec<_>>(), ["AppIntents.donate()"]);
    assert_eq!(in_scope(GapScope::Test).count(), 7, "{gaps:?}");
}

#[test]
fn a_trap_after_a_made_up_value_is_not_the_apps_crash() {
    let mut rt = checks("-O0");
    let stop = run(&mut rt, Some("misled")).unwrap_err();
    assert!(matches!(stop, Stop::Unsupported(_)), "{stop:?}");
    assert!(stop.to_string().contains("after a stand-in answered for Absent.mode()"), "{stop}");
    assert!(run(&mut rt, Some("fatal error")).unwrap_err().crash().is_some());
}

#[test]
fn the_device_is_never_older_than_the_app_needs() {
    let source = r#"
        import Foundation
        @_silgen_name("say") func say(_ line: UnsafePointer<CChar>)
        func report(_ line: String) { line.withCString { say($0) } }
        let process = ProcessInfo.processInfo
        let version = process.operatingSystemVersion
        let asked = (UInt(version.majorVersion), UInt(version.minorVersion))
        let isAvailable = { (minor: UInt) in
            Bool(_builtinBooleanLiteral: _stdlib_isOSVersionAtLeast(
                asked.0._builtinWordValue, minor._builtinWordValue, 0._builtinWordValue))
        }
        report("\(process.operatingSystemVersionString) \(isAvailable(asked.1)) \(isAvailable(asked.1 + 1))")"#;
    for (target, version) in [("15.0", "17.0"), ("17.4", "17.4"), ("26.2.1", "26.2.1")] {
        let mut rt = load(&App::swift(source).flag(&format!("--ios={target}"))).unwrap();
        assert_eq!(run(&mut rt, None).unwrap(), [format!("Version {version} true false")]);
    }
}

#[test]
fn swift_4_is_refused_with_the_reason() {
    let source = r#"
        .section __DATA,__objc_imageinfo,regular,no_dead_strip
        .long 0, 0x640
        .text
        .globl _main
        _main: b _swift_retain"#;
    let error = load(&App::assembly(source)).err().unwrap();
    assert!(error.to_string().starts_with("App was built with a Swift older than 5"), "{error}");
}
