//! Simulators and devices that this Mac reaches by itself, through `simctl` and `devicectl`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::error::DeviceError;
use crate::tool::{self, ToolError};

/// Installing a large app on a Simulator that has just booted takes minutes.
const TIME_LIMIT: Duration = Duration::from_secs(300);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulator {
    pub udid: String,
    pub name: String,
    /// Such as `iPhone 16 Pro`. Its name may be anything.
    pub model: String,
    /// Major and minor.
    pub ios: String,
}

impl Simulator {
    pub fn booted() -> Result<Vec<Self>, ToolError> {
        let listing = xcrun(&["simctl", "list", "--json", "devices", "booted"], None)?;
        let listing: Value = serde_json::from_str(&listing).map_err(|error| ToolError::Failed {
            command: "xcrun simctl list".into(),
            cause: format!("its output is not JSON: {error}"),
        })?;
        let mut booted = Vec::new();
        for (runtime, devices) in listing["devices"].as_object().into_iter().flatten() {
            let Some((_, ios)) = runtime.rsplit_once(".iOS-") else { continue };
            for device in devices.as_array().into_iter().flatten() {
                let text = |key: &str| device[key].as_str().unwrap_or_default().to_owned();
                let kind = text("deviceTypeIdentifier");
                booted.push(Self {
                    udid: text("udid"),
                    name: text("name"),
                    model: kind.rsplit('.').next().unwrap_or_default().replace('-', " "),
                    ios: ios.replace('-', "."),
                });
            }
        }
        Ok(booted)
    }

    /// Leaves the app with no files, defaults or permissions.
    pub fn install_afresh(&self, bundle_id: &str, folder: &Path) -> Result<(), DeviceError> {
        // Emptying the container instead would leave the defaults that the system has cached.
        xcrun(&["simctl", "uninstall", &self.udid, bundle_id], None).map_err(lost)?;
        self.install(folder)?;
        xcrun(&["simctl", "privacy", &self.udid, "reset", "all", bundle_id], None).map_err(lost)?;
        Ok(())
    }

    /// Over any build that is there, whose data stays.
    pub fn install(&self, folder: &Path) -> Result<(), DeviceError> {
        xcrun(&["simctl", "install", &self.udid], Some(folder)).map(drop).map_err(unfit)
    }

    /// Every app's: there is no way to reset one app's items.
    pub fn reset_keychain(&self) -> Result<(), DeviceError> {
        xcrun(&["simctl", "keychain", &self.udid, "reset"], None).map(drop).map_err(lost)
    }

    pub fn installed_folder(&self, bundle_id: &str) -> Result<PathBuf, DeviceError> {
        let folder = xcrun(&["simctl", "get_app_container", &self.udid, bundle_id, "app"], None);
        folder.map(PathBuf::from).map_err(|error| {
            DeviceError::Misconfigured(format!(
                "{bundle_id} is not installed on {}, so leave out --no-install ({error})",
                self.name
            ))
        })
    }
}

/// As [`Simulator::install_afresh`], for an iPhone or iPad that is paired with this Mac.
pub fn install_afresh_on(udid: &str, bundle_id: &str, folder: &Path) -> Result<(), DeviceError> {
    let uninstall = ["devicectl", "device", "uninstall", "app", "--device", udid, bundle_id];
    xcrun(&uninstall, None).map_err(lost)?;
    install_on(udid, folder)
}

/// As [`Simulator::install`], for such a device.
pub fn install_on(udid: &str, folder: &Path) -> Result<(), DeviceError> {
    let install = ["devicectl", "device", "install", "app", "--device", udid];
    xcrun(&install, Some(folder)).map(drop).map_err(unfit)
}

pub fn has_devicectl() -> bool {
    xcrun(&["--find", "devicectl"], None).is_ok()
}

fn xcrun(arguments: &[&str], path: Option<&Path>) -> Result<String, ToolError> {
    let arguments = arguments.iter().map(OsStr::new).chain(path.map(Path::as_os_str));
    tool::run(Command::new("xcrun").args(arguments), TIME_LIMIT)
}

fn lost(error: ToolError) -> DeviceError {
    DeviceError::Lost(error.to_string())
}

fn unfit(error: ToolError) -> DeviceError {
    match error {
        ToolError::Slow { .. } => lost(error),
        _ => DeviceError::Misconfigured(format!("the app cannot be installed: {error}")),
    }
}
