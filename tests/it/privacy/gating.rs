//! SARIF for code scanning, and baselines.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::{each, tapping, words};
use crate::support::{App, cydios, repository, shop_ipa};

const LOCATE: &str = "[[CLLocationManager new] requestLocation];";

/// It has a finding, a use of its own, and one in a library.
fn app(statements: &str) -> PathBuf {
    let declarations = "#import <CoreLocation/CoreLocation.h>\nvoid kit(void);";
    tapping(declarations, &format!("kit(); {statements}"))
        .framework("Kit", "void kit(void) { NSLog(@\"%@\", UIDevice.currentDevice.name); }")
        .build()
}

fn results(log: &Value) -> impl Iterator<Item = &Value> {
    each(&log["runs"][0], "results")
}

fn place(result: &Value) -> String {
    let physical = &result["locations"][0]["physicalLocation"];
    format!("{}:{}", words(&physical["artifactLocation"]["uri"]), physical["region"]["startLine"])
}

fn is_valid(log: &Value, folder: &Path) -> bool {
    let file = folder.join("log.sarif");
    fs::write(&file, log.to_string()).unwrap();
    let packages = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sarif");
    Command::new(repository("tests/validate-sarif"))
        .arg(packages)
        .arg(file)
        .status()
        .unwrap()
        .success()
}

#[test]
fn sarif_is_valid_by_its_schema() {
    if Command::new("npm").arg("--version").output().is_err() {
        // The test harness hides what `eprintln!` writes in a test that passes.
        let _ =
            writeln!(std::io::stderr(), "skipped: npm is absent; scripts/install ci installs it");
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("accepted.json"), r#"{"version": 1, "accepted": []}"#).unwrap();
    let run = if cfg!(feature = "emulator") { "--run" } else { "" };
    for (app, flags) in [(shop_ipa(), run), (app(LOCATE), "--baseline accepted.json")] {
        let command = cydios(&format!("privacy --format sarif {flags}")).within(folder.path());
        let mut log = command.arg(app).run().exits(0).json();
        assert!(is_valid(&log, folder.path()));
        log["runs"][0]["results"][0]["level"] = "grave".into();
        assert!(!is_valid(&log, folder.path()));
    }
}

#[test]
fn sarif_has_what_github_requires_and_places_results_in_the_repository() {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("ios/My App/Info.plist", ""),
        ("ios/My App/A.m", "[other requestLocation];"),
        (
            "ios/My App/Root.m",
            "@implementation Root\n// requestLocation\n[manager requestLocation];",
        ),
        ("ios/Pods/Root.m", "@implementation Root [manager requestLocation];"),
        ("ios/Podfile.lock", "PODS:\n  - Kit (1.0)"),
    ] {
        let file = folder.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let log = |app: PathBuf, flags: &str| {
        cydios(&format!("privacy --format sarif {flags}"))
            .within(folder.path())
            .arg(app)
            .run()
            .exits(0)
            .json()
    };
    let placed = log(app(LOCATE), "--sources ./ios");
    assert_eq!(
        results(&placed).map(place).collect::<Vec<_>>(),
        ["ios/My%20App/Info.plist:1", "ios/Podfile.lock:2", "ios/My%20App/Root.m:3"]
    );
    for rule in each(&placed["runs"][0]["tool"]["driver"], "rules") {
        for key in ["shortDescription", "fullDescription", "help"] {
            assert!(rule[key]["text"].as_str().is_some_and(|text| text.len() > 10), "{rule}");
        }
    }

    // Another build has its code at other addresses.
    let moved =
        log(app(&format!("NSLog(@\"first\"); {LOCATE}")), "--locate Info.plist=Config/App.plist");
    assert_eq!(results(&moved).map(place).next().unwrap(), "Config/App.plist:1");
    let fingerprints = |log: &Value| -> Vec<String> {
        results(log)
            .map(|result| {
                result["partialFingerprints"]["primaryLocationLineHash"]
                    .as_str()
                    .unwrap()
                    .to_owned()
            })
            .collect()
    };
    assert_eq!(fingerprints(&moved), fingerprints(&placed));
    assert_ne!(fingerprints(&moved)[0], fingerprints(&moved)[1]);
}

#[test]
fn with_a_baseline_only_what_is_new_fails() {
    let folder = tempfile::tempdir().unwrap();
    let run = |app: &Path, flags: &str| {
        cydios(&format!("privacy --baseline accepted.json {flags}"))
            .within(folder.path())
            .arg(app)
            .run()
    };
    let before = app(LOCATE);
    run(&before, "--check").exits(2).complains("--update-baseline");
    run(&before, "--update-baseline").exits(0);
    run(&before, "--check").exits(0).prints("(in the baseline)");
    run(&App::with_root("UIViewController", "").build(), "--check").exits(0);

    let after = app(&format!("{LOCATE} NSLog(@\"%@\", UIPasteboard.generalPasteboard.string);"));
    run(&after, "--check")
        .exits(1)
        .prints("baseline\n  use pasteboard: -[UIPasteboard string] in App\n");
    let log = run(&after, "--format sarif").exits(0).json();
    let new = results(&log).filter(|result| result["baselineState"] == "new");
    assert_eq!(
        new.map(|result| words(&result["properties"]["category"])).collect::<Vec<_>>(),
        ["pasteboard"]
    );

    let file = folder.path().join("accepted.json");
    let saved = fs::read_to_string(&file).unwrap();
    fs::write(&file, format!("\u{feff}{}", saved.replace('\n', "\r\n"))).unwrap();
    run(&before, "--check").exits(0);
    fs::write(&file, "[1]").unwrap();
    run(&before, "--update-baseline").exits(2).complains("cannot read the baseline");
}
