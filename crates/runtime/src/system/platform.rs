//! The system that the headless device stands for.

use std::time::Duration;

use crate::objc::Runtime;

/// The iOS whose frameworks are modelled. [`Runtime::ios_version`] is what an app is told.
pub const IOS_MAJOR: u32 = 17;
pub const PROCESS_ID: i32 = 501;
/// In bytes.
pub const DISK_SIZE: u64 = 128_000_000_000;
pub const FREE_SPACE: u64 = 64_000_000_000;

/// At every launch, so that an uptime of zero is never mistaken for no time at all.
const UPTIME: Duration = Duration::from_secs(1000);

impl Runtime {
    /// What every monotonic clock reads.
    pub fn uptime(&self) -> Duration {
        UPTIME + self.now()
    }

    /// Major, minor and patch, never below the app's deployment target. The compiler takes that
    /// for granted and removes some `#available` checks, but leaves those that choose an opaque
    /// type. If the two disagreed, the app would read a value of one type as another.
    pub fn ios_version(&self) -> [u32; 3] {
        let needed = self.program().images().first().map(|app| app.deployment_target);
        needed.unwrap_or_default().max([IOS_MAJOR, 0, 0])
    }

    /// As `UIDevice` writes it, with no patch number of zero.
    pub fn ios_version_text(&self) -> String {
        match self.ios_version() {
            [major, minor, 0] => format!("{major}.{minor}"),
            [major, minor, patch] => format!("{major}.{minor}.{patch}"),
        }
    }

    /// The major version of the SDK that the app was linked against, if Info.plist says.
    pub fn linked_sdk(&self) -> Option<u32> {
        let bundle = self.bundle();
        let name = bundle.info().values.get("DTSDKName")?.as_string()?;
        name.trim_start_matches(char::is_alphabetic).split('.').next()?.parse().ok()
    }
}
