//! A home folder with an `xcrun` that knows one booted Simulator, and writes down what it is asked.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cydios_device::Crash;
use serde_json::json;
use tempfile::TempDir;

use crate::support::Cydios;

#[derive(Clone)]
pub struct Mac {
    home: Arc<TempDir>,
    /// The device that holds this handle.
    udid: String,
}

const XCRUN: &str = r#"#!/bin/sh
echo "$*" >> "$HOME/xcrun.log"
case "$1 $2" in
  "simctl list") cat "$HOME/booted.json" ;;
  "simctl uninstall") touch "$HOME/erased-$3" ;;
  "simctl install") test -f "$4/Info.plist" ;;
  "simctl get_app_container") ls -d "$HOME/Installed.app" ;;
  "devicectl device") if [ "$3" = uninstall ]; then touch "$HOME/erased-$6"; else test -f "$7/Info.plist"; fi ;;
  "simctl privacy" | "simctl keychain" | "--find devicectl") ;;
  *) exit 72 ;;
esac
"#;

impl Mac {
    pub const SIMULATOR: &str = "Test phone";
    pub const UDID: &str = "11111111-2222-3333-4444-555555555555";

    pub fn with_simulator() -> Self {
        let mac = Self { home: Arc::new(tempfile::tempdir().unwrap()), udid: Self::UDID.into() };
        fs::write(mac.path("xcrun"), XCRUN).unwrap();
        fs::set_permissions(mac.path("xcrun"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir_all(mac.path("Library/Logs/DiagnosticReports")).unwrap();
        mac.boot(&[Self::UDID]);
        mac
    }

    pub fn seen_from(&self, udid: &str) -> Self {
        Self { udid: udid.into(), ..self.clone() }
    }

    pub fn boot(&self, udids: &[&str]) {
        let kind = "com.apple.CoreSimulator.SimDeviceType.iPhone-16";
        let device =
            |udid| json!({ "udid": udid, "name": Self::SIMULATOR, "deviceTypeIdentifier": kind });
        let devices: Vec<_> = udids.iter().map(device).collect();
        let booted =
            json!({ "devices": { "com.apple.CoreSimulator.SimRuntime.iOS-18-5": devices } });
        fs::write(self.path("booted.json"), booted.to_string()).unwrap();
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn runs(&self, command: Cydios) -> Cydios {
        let home = self.home.path();
        let path = format!("{}:{}", home.display(), std::env::var("PATH").unwrap());
        command.env("HOME", home).env("PATH", path)
    }

    /// The first two words of each call.
    pub fn calls(&self) -> Vec<String> {
        let log = fs::read_to_string(self.path("xcrun.log")).unwrap_or_default();
        log.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect()
    }

    /// Whether the app has been uninstalled since this was last asked.
    pub fn take_erasure(&self) -> bool {
        fs::remove_file(self.path(format!("erased-{}", self.udid))).is_ok()
    }

    pub fn report_crash(&self, executable: &str, pid: u64, crash: &Crash) {
        let frames: Vec<_> =
            crash.frames.iter().map(|frame| json!({ "imageIndex": 0, "symbol": frame })).collect();
        let body = json!({
            "pid": pid,
            "procName": executable,
            "coalitionName": format!("com.apple.CoreSimulator.SimDevice.{}", self.udid),
            "exception": { "type": "EXC_CRASH", "signal": "SIGABRT" },
            "lastExceptionBacktrace": frames,
            "usedImages": [{ "name": executable }],
        });
        let path = self.path(format!("Library/Logs/DiagnosticReports/{executable}-{pid}.ips"));
        fs::write(path, format!("{}\n{body:#}", json!({ "bug_type": "309" }))).unwrap();
    }
}
