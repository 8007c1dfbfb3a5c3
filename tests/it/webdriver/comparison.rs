//! One plan on the headless device, and through the stand-in with that same device behind it.

use std::collections::BTreeMap;
use std::io::Write;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::path::{Path, PathBuf};

use cydios_app::bundle::Bundle;
use cydios_device::webdriver::AppBuild;
use cydios_uikit::headless::Headless;
use serde_json::Value;
use tempfile::TempDir;

use super::stand_in::{Agent, Hosted, Kind, Mac, Phone};
use crate::support::{Cydios, corpus_app, cydios, shop_ipa};

/// A freshly compiled plan, with its snapshots recorded and its paths proven on headless.
pub struct Comparison {
    pub app: PathBuf,
    folder: TempDir,
}

pub type Outcomes = BTreeMap<String, String>;

const LEAST_AGREEMENT: f64 = 0.95;

impl Comparison {
    pub fn new(app: PathBuf) -> Self {
        Self::compiled_with(app, "")
    }

    /// For a device that cannot be reset, where a pressed control would change the next test.
    pub fn without_controls(app: PathBuf) -> Self {
        Self::compiled_with(app, "--no-controls")
    }

    fn compiled_with(app: PathBuf, flags: &str) -> Self {
        let comparison = Self { app, folder: tempfile::tempdir().unwrap() };
        let compile = cydios(&format!("compile -o plan.yaml {flags}")).arg(&comparison.app);
        compile.within(comparison.folder.path()).run().exits(0);
        // Through WebDriver, a step that fails waits in real time.
        let path = comparison.folder.path().join("plan.yaml");
        let plan = std::fs::read_to_string(&path).unwrap();
        std::fs::write(path, plan.replacen("\nscreens:", "\ntimeout: 3s\nscreens:", 1)).unwrap();
        comparison.outcomes(comparison.replay(&comparison.app, "--update"));
        comparison
    }

    /// The sample app, and aws-devicefarm if that is at hand.
    pub fn apps() -> impl Iterator<Item = PathBuf> {
        std::iter::once(shop_ipa()).chain(corpus_app("aws-devicefarm"))
    }

    pub fn replay(&self, app: &Path, words: &str) -> Cydios {
        let words = format!("replay plan.yaml --no-explore --allow-exploring {words}");
        cydios(&words).option("--app", app).within(self.folder.path())
    }

    pub fn outcomes(&self, replay: Cydios) -> Outcomes {
        let report = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let output = replay.option("--json", &report).run();
        assert_ne!(output.code, Some(2), "{}", output.stderr);
        println!("{}{}", output.stdout, output.stderr);
        let report: Value = serde_json::from_slice(&std::fs::read(&report).unwrap()).unwrap();
        let tests = report["tests"].as_array().unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let outcomes: Outcomes =
            tests.iter().map(|test| (text(&test["name"]), text(&test["outcome"]))).collect();
        assert_eq!(outcomes.len(), tests.len(), "a test was counted twice");
        outcomes
    }

    /// Records the other device's snapshots, and leaves the plan as headless proved it.
    pub fn record(&self, replay: Cydios) {
        let path = self.folder.path().join("plan.yaml");
        let plan = std::fs::read(&path).unwrap();
        self.outcomes(replay.arg("--update"));
        std::fs::write(path, plan).unwrap();
    }

    #[track_caller]
    pub fn assert_agrees(&self, app: &Path, way: &str, theirs: &Outcomes) {
        let headless = self.outcomes(self.replay(app, ""));
        assert!(headless.keys().eq(theirs.keys()), "a test was lost");
        let pairs = || headless.iter().map(|(name, ours)| (name, ours, &theirs[name]));
        let differing: Vec<_> = pairs().filter(|(_, ours, theirs)| ours != theirs).collect();
        let (all, same) = (headless.len(), headless.len() - differing.len());
        let passed =
            pairs().filter(|(_, ours, theirs)| *ours == "passed" && *theirs == "passed").count();
        let name = app.file_name().unwrap().display();
        // The test harness hides what `eprintln!` writes in a test that passes.
        let line = format!(
            "{name}, {way}: {same} of {all} outcomes agree, {passed} of them passes {differing:?}"
        );
        let _ = writeln!(std::io::stderr(), "{line}");
        assert!(differing.iter().all(|(_, _, theirs)| *theirs != "passed"), "a false pass");
        assert!(same as f64 >= LEAST_AGREEMENT * all as f64 && passed * 2 > all);
    }
}

/// The stand-in, as the kind of device that `app` was built for.
pub fn agent(app: &Path, mac: Option<&Mac>) -> Agent {
    let (path, bundle) = (app.to_owned(), Bundle::open(app).unwrap());
    let kind = match AppBuild::new(bundle.clone()).is_for_simulator() {
        Some(true) => Kind::Simulator(mac.cloned()),
        _ => Kind::Device(mac.cloned()),
    };
    Agent::start(kind, move || Phone::new(&path, Box::new(Headless::open(&bundle).unwrap())))
}

impl Hosted for Headless {
    fn converse(&mut self, port: u16, line: &str) -> Option<Vec<u8>> {
        self.runtime()
            .converse(SocketAddrV4::new(Ipv4Addr::LOCALHOST, port), line.as_bytes())
            .unwrap()
    }
}
