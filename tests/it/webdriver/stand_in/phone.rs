//! A device as a Mac has it: uninstalling empties it, and a crash leaves a report.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use cydios_device::serve::Session;
use cydios_device::{
    Device, DeviceError, DeviceInfo, Dump, Input, Instance, Launch, RawView, Reset,
};

use super::mac::Mac;

/// A device that the stand-in can run an app on.
pub trait Hosted: Device {
    /// The observer's reply to a line that is sent to its port, if it is listening.
    fn converse(&mut self, _port: u16, _line: &str) -> Option<Vec<u8>> {
        None
    }
}

/// Its copies are one phone: the server's session drives it, and the observer's port reaches it.
#[derive(Clone)]
pub struct Phone {
    pub bundle_id: String,
    pub(super) mac: Option<Mac>,
    name: String,
    info: DeviceInfo,
    device: Rc<RefCell<Box<dyn Hosted>>>,
    launches: Rc<RefCell<u64>>,
}

impl Phone {
    pub fn new(app: &std::path::Path, device: Box<dyn Hosted>) -> Self {
        let info = cydios_app::bundle::Bundle::open(app).unwrap().info().clone();
        Self {
            bundle_id: info.identifier,
            mac: None,
            name: info.executable,
            info: device.info().clone(),
            device: Rc::new(RefCell::new(device)),
            launches: Rc::default(),
        }
    }

    pub(super) fn session(&self) -> Session {
        Session::new(&self.bundle_id, &self.name, Box::new(self.clone()), Launch::default())
    }

    pub(super) fn pid(&self) -> u64 {
        1000 + *self.launches.borrow()
    }

    pub(super) fn converse(&self, port: u16, line: &str) -> Option<Vec<u8>> {
        self.device.borrow_mut().converse(port, line)
    }

    fn run<T>(
        &self,
        work: impl FnOnce(&mut dyn Device) -> Result<T, DeviceError>,
    ) -> Result<T, DeviceError> {
        let result = work(self.device.borrow_mut().as_mut());
        if let (Err(DeviceError::Crashed(crash)), Some(mac)) = (&result, &self.mac) {
            mac.report_crash(&self.name, self.pid(), crash);
        }
        result
    }
}

impl Device for Phone {
    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn launch(&mut self, launch: &Launch) -> Result<(), DeviceError> {
        *self.launches.borrow_mut() += 1;
        let is_erased = self.mac.as_ref().is_some_and(Mac::take_erasure);
        let reset = if is_erased { Reset::Data } else { launch.reset };
        self.run(|device| device.launch(&Launch { reset, ..launch.clone() }))
    }

    fn dump(&mut self) -> Result<Dump, DeviceError> {
        self.run(|device| device.dump())
    }

    fn send(&mut self, input: &Input) -> Result<(), DeviceError> {
        self.run(|device| device.send(input))
    }

    fn unseen_rows(&mut self, table: Instance) -> Result<Vec<RawView>, DeviceError> {
        self.run(|device| device.unseen_rows(table))
    }

    fn now(&self) -> Duration {
        self.device.borrow().now()
    }

    fn wait(&mut self, limit: Duration) -> Result<(), DeviceError> {
        self.run(|device| device.wait(limit))
    }
}
