//! The devices that `replay` and `explore` run on.

use std::num::NonZeroUsize;

use super::exit::Failure;
use crate::bundle::Bundle;
use crate::device::{BackEnd, DeviceError};
use crate::replay::Slot;

#[derive(clap::Args)]
#[command(next_help_heading = "Devices")]
pub struct DeviceArguments {
    /// `headless`, or a WebDriver URL. Give it several times for several devices
    #[arg(long = "device", value_name = "DEVICE", default_value = HEADLESS)]
    devices: Vec<String>,
}

const HEADLESS: &str = "headless";
const MAX_JOBS: usize = 256;

impl DeviceArguments {
    /// `jobs` is the number of slots for each device. Nothing is opened yet.
    pub fn slots(&self, app: &Bundle, jobs: Option<NonZeroUsize>) -> Result<Vec<Slot>, Failure> {
        let mut slots = Vec::new();
        for device in &self.devices {
            if device != HEADLESS {
                return Err(Failure::bad_input("--device takes `headless` or a WebDriver URL"));
            }
            let cores = || std::thread::available_parallelism().ok();
            let count = jobs.or_else(cores).map_or(1, NonZeroUsize::get).min(MAX_JOBS);
            slots.extend((0..count).map(|_| headless(app)));
        }
        Ok(slots)
    }

    /// The words that choose the same devices again, without credentials.
    pub fn words(&self, slots: &[Slot]) -> Vec<String> {
        if self.devices == [HEADLESS] {
            return Vec::new();
        }
        let mut names: Vec<_> = slots.iter().map(|slot| slot.name.clone()).collect();
        names.dedup();
        names.into_iter().flat_map(|name| ["--device".to_owned(), name]).collect()
    }
}

fn headless(_app: &Bundle) -> Slot {
    let open = Box::new(|| {
        Err(DeviceError::Refused(
            "this cydios was built without the headless device; give --device a WebDriver URL"
                .into(),
        ))
    });
    Slot { name: HEADLESS.to_owned(), back_end: BackEnd::Headless, open }
}
