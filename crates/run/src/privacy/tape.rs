//! All that a driver did to a device, so that it can be done again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use cydios_core::traffic::Probe;
use cydios_core::ui::Point;
use cydios_device::{
    Device, DeviceError, DeviceInfo, Dump, Input, Instance, Launch, RawView, Screen, Trace,
};

use super::typed;

#[derive(Debug, Default)]
pub struct Tape(pub(super) Vec<Call>);

/// Looking runs the app's code too, so it is taped like the rest.
#[derive(Debug)]
pub(super) enum Call {
    Launch(Launch),
    Dump(Shape),
    Send(Input),
    Type { category: &'static str, text: String },
    HitTest(Point),
    Wait(Duration),
    Quit,
}

/// A screen without its texts and sizes, which private data may change without changing the app's
/// course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape(u64);

/// A device that tapes what is done to another, and marks what is typed into it.
pub struct Recorder<'a> {
    device: &'a mut dyn Device,
    tape: Tape,
    last_dump: Dump,
}

impl<'a> Recorder<'a> {
    pub fn new(device: &'a mut dyn Device) -> Self {
        Self { device, tape: Tape::default(), last_dump: Dump::default() }
    }

    /// The device itself, for a test that needs no tape.
    pub fn untaped(&mut self) -> &mut dyn Device {
        self.device
    }

    pub fn into_tape(self) -> Tape {
        self.tape
    }

    /// The launches and inputs so far, as a driver counts them.
    pub fn actions(&self) -> u64 {
        self.tape.0.iter().filter(|call| call.is_action()).count() as u64
    }

    fn category_of(&mut self, keys: &str) -> Option<&'static str> {
        let screen = Screen::read(&self.last_dump);
        let field = screen.places.iter().position(|place| place.focused);
        typed::category(&screen, field, self.device.focused_content_type().as_deref(), keys)
    }
}

impl Device for Recorder<'_> {
    fn info(&self) -> &DeviceInfo {
        self.device.info()
    }

    fn launch(&mut self, launch: &Launch) -> Result<(), DeviceError> {
        self.tape.0.push(Call::Launch(launch.clone()));
        self.device.launch(launch)
    }

    fn dump(&mut self) -> Result<Dump, DeviceError> {
        self.last_dump = self.device.dump()?;
        self.tape.0.push(Call::Dump(Shape::of(&self.last_dump)));
        Ok(self.last_dump.clone())
    }

    fn send(&mut self, input: &Input) -> Result<(), DeviceError> {
        if let Input::Keys(text) = input
            && let Some(category) = self.category_of(text)
        {
            self.device.probe(&Probe::Typed { category: category.to_owned(), text: text.clone() });
            self.tape.0.push(Call::Type { category, text: text.clone() });
        } else {
            self.tape.0.push(Call::Send(input.clone()));
        }
        self.device.send(input)
    }

    fn hit_test(&mut self, point: Point) -> Result<Option<Instance>, DeviceError> {
        self.tape.0.push(Call::HitTest(point));
        self.device.hit_test(point)
    }

    fn now(&self) -> Duration {
        self.device.now()
    }

    fn wait(&mut self, limit: Duration) -> Result<(), DeviceError> {
        let start = self.now();
        let outcome = self.device.wait(limit);
        self.tape.0.push(Call::Wait(self.now().saturating_sub(start)));
        outcome
    }

    fn quit(&mut self) -> Result<(), DeviceError> {
        self.tape.0.push(Call::Quit);
        self.device.quit()
    }

    fn take_trace(&mut self) -> Trace {
        self.device.take_trace()
    }

    fn screenshot(&mut self) -> Result<Option<Vec<u8>>, DeviceError> {
        self.device.screenshot()
    }
}

impl Tape {
    pub(super) fn first_launch(&self) -> Option<&Launch> {
        self.0.iter().find_map(|call| match call {
            Call::Launch(launch) => Some(launch),
            _ => None,
        })
    }

    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.0.iter().filter_map(|call| match call {
            Call::Dump(shape) => Some(*shape),
            _ => None,
        })
    }
}

impl Call {
    pub fn is_action(&self) -> bool {
        matches!(self, Call::Launch(_) | Call::Send(_) | Call::Type { .. })
    }
}

impl Shape {
    pub fn of(dump: &Dump) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut views: Vec<&RawView> = dump.windows.iter().map(|window| &window.view).collect();
        while let Some(view) = views.pop() {
            (&view.class, view.role, view.hidden, view.enabled).hash(&mut hasher);
            view.children.len().hash(&mut hasher);
            views.extend(&view.children);
        }
        for controller in dump.controllers.iter().flatten() {
            controller.class.hash(&mut hasher);
        }
        (dump.system_alert.is_some(), dump.left_for.is_some()).hash(&mut hasher);
        Self(hasher.finish())
    }
}
