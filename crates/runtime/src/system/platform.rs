//! The system that the headless device stands for.

use std::time::Duration;

use crate::objc::Runtime;

/// The version is this, with no minor or patch number.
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

    /// The major version of the SDK that the app was linked against, if Info.plist says.
    pub fn linked_sdk(&self) -> Option<u32> {
        let bundle = self.bundle();
        let name = bundle.info().values.get("DTSDKName")?.as_string()?;
        name.trim_start_matches(char::is_alphabetic).split('.').next()?.parse().ok()
    }
}
