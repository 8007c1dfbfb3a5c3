//! The app's process, as XCTest would find it.

use std::time::{Duration, Instant};

use cydios_device::{Device, DeviceError, Dump, Input, Launch, Reset};
use serde_json::Value;

use super::accessibility::SeenCells;
use super::mac::Mac;

/// WebDriverAgent's `animationCoolOffTimeout`.
const COOL_OFF: Duration = Duration::from_secs(2);

/// A device that the stand-in can run an app on.
pub trait Hosted: Device {
    /// The observer's reply to a line that is sent to its port, if it is listening.
    fn converse(&mut self, _port: u16, _line: &str) -> Option<Vec<u8>> {
        None
    }
}

pub struct Phone {
    pub bundle_id: String,
    pub name: String,
    /// While the app runs.
    pub pid: Option<u64>,
    pub(super) cells: SeenCells,
    pub(super) mac: Option<Mac>,
    device: Box<dyn Hosted>,
    launches: u64,
    last_ran: Instant,
}

impl Phone {
    pub fn new(app: &std::path::Path, device: Box<dyn Hosted>) -> Self {
        let info = cydios_app::bundle::Bundle::open(app).unwrap().info().clone();
        Self {
            bundle_id: info.identifier,
            name: info.executable,
            pid: None,
            cells: SeenCells::default(),
            mac: None,
            device,
            launches: 0,
            last_ran: Instant::now(),
        }
    }

    /// The app keeps its data, unless the Mac has uninstalled it.
    pub(super) fn launch(&mut self, arguments: &Value, environment: &Value) {
        let is_erased = self.mac.as_ref().is_some_and(Mac::take_erasure) || self.launches == 0;
        let arguments: Vec<String> = serde_json::from_value(arguments.clone()).unwrap_or_default();
        let locale = arguments.windows(2).find(|pair| pair[0] == "-AppleLocale");
        let launch = Launch {
            reset: if is_erased { Reset::Data } else { Reset::None },
            locale: locale.map(|pair| pair[1].clone()),
            environment: serde_json::from_value(environment.clone()).unwrap_or_default(),
            stubs: Vec::new(),
            arguments,
        };
        self.launches += 1;
        (self.pid, self.cells) = (Some(1000 + self.launches), SeenCells::default());
        self.last_ran = Instant::now();
        let _ = self.run(|device| device.launch(&launch).and_then(|()| settle(device)));
    }

    pub(super) fn send(&mut self, input: &Input) -> Result<(), String> {
        self.run(|device| device.send(input).and_then(|()| settle(device))).map(drop)
    }

    /// `None` if the app is not running. Its clock is first moved on by the time that has passed.
    pub(super) fn dump(&mut self) -> Result<Option<Dump>, String> {
        let passed = std::mem::replace(&mut self.last_ran, Instant::now()).elapsed();
        self.run(|device| {
            let end = device.now() + passed.min(COOL_OFF);
            while device.now() < end {
                device.wait(end - device.now())?;
            }
            device.dump()
        })
    }

    pub(super) fn converse(&mut self, port: u16, line: &str) -> Option<Vec<u8>> {
        self.pid.and_then(|_| self.device.converse(port, line))
    }

    /// A crash is no error here: the process is just gone.
    fn run<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Device) -> Result<T, DeviceError>,
    ) -> Result<Option<T>, String> {
        let Some(pid) = self.pid else { return Ok(None) };
        match work(self.device.as_mut()) {
            Ok(result) => Ok(Some(result)),
            Err(DeviceError::Crashed(crash)) => {
                self.mac.iter().for_each(|mac| mac.report_crash(&self.name, pid, &crash));
                self.pid = None;
                Ok(None)
            }
            Err(other) => Err(other.to_string()),
        }
    }
}

fn settle(device: &mut dyn Device) -> Result<(), DeviceError> {
    let end = device.now() + COOL_OFF;
    while device.now() < end && device.dump()?.busy {
        device.wait(end - device.now())?;
    }
    Ok(())
}
