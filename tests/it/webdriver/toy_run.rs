//! `cydios replay` against the stand-in, with a scripted app behind it.

use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

use super::stand_in::{Agent, Hosted, Kind, Phone};
use crate::support::toy::{Does, Toy};
use crate::support::{Cydios, cydios};

pub struct ToyRun(TempDir);

const PLAN: &str = "\
version: 1
screens:
  Home: { signature: { texts: [Account] } }
  Account: { signature: { texts: [Get help] } }
  Help: { signature: { texts: [Call us] } }
tests:
  - name: Help
    steps:
      - { tap: Account, reach: Account }
      - { tap: Get help, reach: Help }
  - name: Account
    steps:
      - { tap: Account, reach: Account }
  - name: Export
    tags: [crashes]
    steps:
      - { tap: Export, reach: Help }
";

impl Hosted for Toy {}

impl ToyRun {
    /// A folder with the plan, and an app that was built for `platform`.
    pub fn new(platform: &str) -> Self {
        let run = Self(tempfile::tempdir().unwrap());
        let info = format!(
            "<plist><dict><key>CFBundleExecutable</key><string>Toy</string>\
             <key>CFBundleIdentifier</key><string>com.example.toy</string>\
             <key>CFBundleSupportedPlatforms</key><array><string>{platform}</string></array>\
             </dict></plist>"
        );
        std::fs::create_dir(run.path("Toy.app")).unwrap();
        for (file, text) in
            [("Toy.app/Info.plist", &*info), ("Toy.app/Toy", "code"), ("plan.yaml", PLAN)]
        {
            std::fs::write(run.path(file), text).unwrap();
        }
        run
    }

    pub fn for_simulator() -> Self {
        Self::new("iPhoneSimulator")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn agent(&self, kind: Kind) -> Agent {
        let toy = Toy::new(vec![
            ("Home", "Account", Does::Push("Account")),
            ("Home", "Export", Does::Crash),
            ("Account", "Get help", Does::PushLater("Help", 300)),
            ("Help", "Call us", Does::Nothing),
        ]);
        let app = self.path("Toy.app");
        Agent::start(kind, move || Phone::new(&app, Box::new(toy)))
    }

    pub fn command(&self, words: &str) -> Cydios {
        cydios(words).within(self.0.path())
    }

    pub fn replay(&self, url: &str, words: &str) -> Cydios {
        let start = "replay plan.yaml --app Toy.app --no-explore --json report.json --device";
        self.command(&format!("{start} {url} {words}"))
    }

    pub fn report(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.path("report.json")).unwrap()).unwrap()
    }

    pub fn outcomes(&self) -> Vec<String> {
        let tests = self.report()["tests"].as_array().unwrap().clone();
        tests.iter().map(|test| test["outcome"].as_str().unwrap().to_owned()).collect()
    }
}
