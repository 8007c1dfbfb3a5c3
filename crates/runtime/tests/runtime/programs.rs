//! The programs in `programs/`, each of which checks one framework from the inside.

use std::fs;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_core::network::{Stub, Wanted};
use cydios_runtime::foundation::Settings;
use cydios_runtime::frameworks;
use cydios_runtime::objc::{Library, Runtime};
use cydios_testkit::{App, repository};

/// The headers that Swift's overlays are built on, which have the whole of each class.
const HEADERS: [&str; 10] = [
    "CoreData/Additions.h",
    "CoreData/CoreData.h",
    "CoreFoundation/Base.h",
    "CoreFoundation/CoreFoundation.h",
    "CoreGraphics/CoreGraphics.h",
    "Dispatch/Dispatch.h",
    "Foundation/Additions.h",
    "Foundation/Base.h",
    "Foundation/Foundation.h",
    "ObjectiveC/ObjectiveC.h",
];

#[derive(Default)]
struct Mismatches(Vec<String>);

#[derive(Default)]
struct IdleCount(usize);

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = frameworks::library();
    library.function("expect", |rt, (line, found, wanted): (i32, String, String)| {
        let mismatch = (found != wanted).then(|| format!("line {line}: {found:?}, not {wanted:?}"));
        rt.global::<Mismatches>().0.extend(mismatch);
        Ok(())
    });
    library.function("answer_prompt", |rt, button: String| rt.answer_prompt(&button));
    library.function("note_idle", |rt, ()| {
        rt.global::<IdleCount>().0 += 1;
        Ok(())
    });
    library
});

fn source(name: &str) -> String {
    let folder = repository("crates/runtime/tests/runtime/programs");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn app(name: &str) -> App {
    let mut app = App::named("App").file(name, source(name)).file("prelude.h", source("prelude.h"));
    for header in HEADERS {
        let text = fs::read_to_string(repository("guest/include").join(header)).unwrap();
        let is_kept = |line: &&str| {
            !line.starts_with("#import <objc/") && !line.starts_with("#import <Darwin/")
        };
        let text = text.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
        app = app.file(&format!("Apple/{header}"), text.replace("#import <", "#import <Apple/"));
    }
    app
}

fn load(app: &App) -> Runtime {
    Runtime::load(Arc::new(Bundle::open(&app.build()).unwrap()), &LIBRARY, &[]).unwrap()
}

/// Every `IS` must hold, with nothing left to the fallback.
#[track_caller]
fn launch(rt: &mut Runtime, settings: Settings) {
    let outcome = rt.launch(settings).map_err(|stop| stop.to_string());
    let gaps: Vec<_> =
        rt.take_gaps().into_iter().filter(|gap| !gap.inert).map(|gap| gap.api).collect();
    let mismatches = std::mem::take(&mut rt.global::<Mismatches>().0);
    assert!(
        outcome.is_ok() && gaps.is_empty() && mismatches.is_empty(),
        "{outcome:?}\n{gaps:#?}\n{mismatches:#?}"
    );
}

#[track_caller]
fn check(name: &str) {
    launch(&mut load(&app(name)), Settings::default());
}

/// `RELAUNCHED` tells the program whether to expect what it saved.
#[track_caller]
fn check_across_launches(name: &str) {
    let mut rt = load(&app(name));
    for keep_data in [false, true, false] {
        let environment =
            keep_data.then(|| ("RELAUNCHED".to_owned(), "1".to_owned())).into_iter().collect();
        launch(&mut rt, Settings { keep_data, environment, ..Settings::default() });
    }
}

#[test]
fn a_block_in_a_frame_on_the_heap_is_copied() {
    check("blocks.m");
}

#[test]
fn a_crash_reporter_installs_its_exception_port() {
    check("ports.m");
}

#[test]
fn a_walk_over_the_regions_of_memory_ends_with_a_gap() {
    let source = "int mach_vm_region(void); int main(void) { while (!mach_vm_region()) {} }";
    let mut rt = load(&App::named("App").file("main.c", source));
    rt.launch(Settings::default()).unwrap();
    let gaps: Vec<_> = rt.take_gaps().into_iter().map(|gap| gap.api).collect();
    assert_eq!(gaps, ["the regions of the app's memory"]);
}

#[test]
fn threads_block_and_wake_in_virtual_time() {
    check("threads.m");
}

#[test]
fn mappings_pipes_patterns_and_jumps_follow_posix() {
    check_across_launches("posix.m");
}

#[test]
fn links_open_files_and_pipes_behave_as_on_a_disk() {
    check("paths.m");
}

#[test]
fn predicates_are_parsed_compared_and_taken_apart() {
    check("predicates.m");
}

#[test]
fn posting_and_polling_wait_and_a_cache_evicts() {
    check("waiting.m");
}

#[test]
fn requests_time_out_and_are_refused_as_on_ios() {
    let info = "<key>DTPlatformVersion</key><string>17.0</string>
        <key>NSAppTransportSecurity</key><dict><key>NSExceptionDomains</key><dict>
        <key>excepted.com</key><dict><key>NSIncludesSubdomains</key><true/>
        <key>NSExceptionAllowsInsecureHTTPLoads</key><true/></dict></dict></dict>";
    let stubs = vec![Stub {
        wants: Wanted { url: "*".to_owned(), ..Wanted::default() },
        status: 200,
        delay: Duration::from_secs(5),
        body: b"late".as_slice().into(),
        ..Stub::default()
    }];
    launch(
        &mut load(&app("loading_rules.m").info(info)),
        Settings { stubs, ..Settings::default() },
    );
}

#[test]
fn keychain_items_are_told_apart_and_described_as_on_ios() {
    check("keychain.m");
}

#[test]
fn cxx_exceptions_are_caught_by_type() {
    check("exceptions.mm");
}

#[test]
fn streams_files_and_futures_are_libcxxs_own() {
    check("standard_library.cpp");
}

#[test]
fn geocoding_fails_which_is_a_gap_unless_the_device_is_offline() {
    let mut rt = load(&app("geocoding.m"));
    launch(&mut rt, Settings { is_offline: true, ..Settings::default() });
    rt.launch(Settings::default()).unwrap();
    assert!(rt.take_gaps().iter().any(|gap| !gap.inert && gap.api.contains("Apple's servers")));
}

#[test]
fn a_database_lasts_until_a_fresh_install() {
    check_across_launches("sqlite.m");
}

#[test]
fn core_data_saves_fetches_and_merges() {
    check_across_launches("core_data.m");
}

#[test]
fn files_and_defaults_answer_as_on_a_device() {
    check_across_launches("storage.m");
}

#[test]
fn compression_and_ciphers_match_their_standards() {
    check("encodings.m");
}

#[test]
fn notifications_the_store_players_and_other_services_call_back() {
    let reason = "<key>NSMicrophoneUsageDescription</key><string>For memos</string>";
    launch(&mut load(&app("services.m").info(reason)), Settings::default());
}

#[test]
fn libraries_look_into_the_process_and_watch_its_run_loop() {
    let mut rt = load(&app("libraries.m"));
    launch(&mut rt, Settings::default());
    for _ in 0..2 {
        rt.turn(|rt| rt.run_until(rt.now())).unwrap();
        assert_eq!(rt.global::<IdleCount>().0, 1);
    }
}

#[test]
fn each_locale_writes_its_own_dates_and_numbers() {
    check("locales.m");
}

#[test]
fn values_are_compared_and_formatted() {
    check("values.m");
}

#[test]
fn sessions_tell_their_delegates_of_stubbed_replies() {
    let stub = |path: &str, status, header: (&str, &str), body: &str| Stub {
        wants: Wanted { url: format!("https://example.com/{path}"), ..Wanted::default() },
        status,
        headers: [(header.0.to_owned(), header.1.to_owned())].into(),
        body: body.as_bytes().into(),
        ..Stub::default()
    };
    let stubs = vec![
        stub("old", 302, ("Location", "/new"), ""),
        stub("new", 200, ("Set-Cookie", "session=7; Path=/"), "hello"),
    ];
    let mut rt = load(&app("network.m"));
    launch(&mut rt, Settings { stubs, ..Settings::default() });
    assert_eq!(rt.take_unanswered().len(), 1);
}

#[test]
fn plurals_follow_the_language_in_the_arguments() {
    let table = |forms: &[(&str, &str)]| {
        let forms: String = forms
            .iter()
            .map(|(form, text)| format!("<key>{form}</key><string>{text}</string>"))
            .collect();
        format!(
            "<plist><dict><key>files</key><dict>\
             <key>NSStringLocalizedFormatKey</key><string>%#@n@</string><key>n</key><dict>\
             <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>\
             <key>NSStringFormatValueTypeKey</key><string>d</string>{forms}</dict></dict></dict></plist>"
        )
    };
    let app = app("plurals.m")
        .file(
            "en.lproj/Localizable.stringsdict",
            table(&[("one", "%d file"), ("other", "%d files")]),
        )
        .file(
            "pl.lproj/Localizable.stringsdict",
            table(&[("one", "%d plik"), ("few", "%d pliki"), ("many", "%d plików")]),
        );
    let mut rt = load(&app);
    for (language, expected) in
        [("(en)", "1 file|3 files|5 files"), ("(pl)", "1 plik|3 pliki|5 plików")]
    {
        let arguments =
            ["-AppleLanguages", language, "-expected", expected].map(str::to_owned).to_vec();
        launch(&mut rt, Settings { arguments, ..Settings::default() });
    }
}
