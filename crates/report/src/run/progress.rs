//! The bar that shows on standard error while long work is under way, if that is a terminal.

use std::time::Duration;

use cydios_core::ui::printable;
use cydios_run::events::Event;
use indicatif::{ProgressBar, ProgressStyle};

/// Most analyses and searches are done sooner, and a bar would only flicker.
const DELAY: Duration = Duration::from_millis(300);

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(length: u64) -> Self {
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed} {wide_msg}");
        Self(ProgressBar::new(length).with_style(style.expect("the template is valid")))
    }

    /// For work whose length may grow.
    pub fn show(&self, done: u64, length: u64, message: &str) {
        if self.0.elapsed() > DELAY {
            self.0.set_length(length);
            self.0.set_position(done);
            self.0.set_message(printable(message).into_owned());
        }
    }

    pub fn hear(&self, event: &Event) {
        match event {
            Event::TestStarted { name } => self.0.set_message(printable(name).into_owned()),
            Event::TestFinished { .. } => self.0.inc(1),
            Event::DeviceUsed(_) | Event::DeviceLost { .. } => {}
        }
    }

    /// Takes the bar away while `print` runs.
    pub fn beside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
