//! Something that runs an app: the [`Device`] trait, its back ends, and what a dump means.

mod dump;
mod error;
mod flat_dump;
mod input;
pub mod loopback;
pub mod observer;
mod relay;
mod reply_size;
mod screen;
pub mod serve;
mod tool;
mod trace;
pub mod webdriver;
pub mod wire;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use dump::{
    Alignment, Container, Dump, Instance, Look, RawController, RawView, RawWindow, Scroll,
    SystemAlert,
};
pub use error::{Crash, DeviceError};
pub use input::{Input, Launch, Reset};
pub use screen::{Obstacle, Recognition, Screen, Visibility};
pub use trace::{Access, Gap, Sending, Trace};

use cydios_core::traffic::Probe;
use cydios_core::ui::Point;

/// Synchronous, and made by the thread that uses it. Dropping it ends its session.
pub trait Device {
    fn info(&self) -> &DeviceInfo;

    /// Whether the app runs in the emulator, here or behind a server, where a tap can do no harm.
    fn is_headless(&self) -> bool {
        self.info().back_end == BackEnd::Headless
    }

    /// Ends the app if it is running, and starts it.
    fn launch(&mut self, launch: &Launch) -> Result<(), DeviceError>;

    fn dump(&mut self) -> Result<Dump, DeviceError>;

    fn send(&mut self, input: &Input) -> Result<(), DeviceError>;

    /// The view that a touch at `point` would go to, where the app itself can be asked.
    fn hit_test(&mut self, _point: Point) -> Result<Option<Instance>, DeviceError> {
        Ok(None)
    }

    /// The rows of a table that are out of sight, which accessibility makes the app produce. A
    /// device whose dump has them already need give none.
    fn unseen_rows(&mut self, _table: Instance) -> Result<Vec<RawView>, DeviceError> {
        Ok(Vec::new())
    }

    /// The device's clock, which only goes forward. It is virtual on the headless device.
    fn now(&self) -> Duration;

    /// Lets the app run for at most `limit`, returning early once it is worth another dump. The
    /// clock always moves.
    fn wait(&mut self, limit: Duration) -> Result<(), DeviceError>;

    /// Ends the app as a person would, since much is sent only then. A device that cannot see
    /// sendings need do nothing.
    fn quit(&mut self) -> Result<(), DeviceError> {
        Ok(())
    }

    /// Helps to follow private data, on a device that sees sendings.
    fn probe(&mut self, _probe: &Probe) {}

    /// A digest of all that the app would find saved at its next launch, on a device that sees
    /// sendings.
    fn saved_data(&mut self) -> Option<u64> {
        None
    }

    /// The `textContentType` of the field that has the keyboard, where the app can be asked.
    fn focused_content_type(&mut self) -> Option<String> {
        None
    }

    /// What the app did since this was last called.
    fn take_trace(&mut self) -> Trace {
        Trace::default()
    }

    /// A PNG, from a device that has pixels.
    fn screenshot(&mut self) -> Result<Option<Vec<u8>>, DeviceError> {
        Ok(None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceInfo {
    pub back_end: BackEnd,
    /// For reports. It never holds credentials.
    pub name: String,
    pub model: String,
    pub ios_major: u32,
    /// Whether a trace holds the calls to sensitive APIs.
    pub sees_privacy: bool,
    /// Whether a trace holds the private values that leave the app.
    pub sees_sendings: bool,
    /// What this device cannot do, a sentence each, for the report.
    pub limits: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BackEnd {
    Headless,
    WebDriver,
}
