//! Walks the app as a person would, with value flow in place of a device.
//!
//! It launches the app, sets up each controller that is shown, fires each of its widgets, and goes
//! on to whatever those show. Each of these is an [`Activity`], so whatever the engine finds has a
//! screen and a trigger.

mod arrival;
mod evidence;
mod graph;
mod launch;
mod leftovers;
mod lists;
mod record;
mod returns;
mod sweep;
mod visit;
mod widgets;
mod work;

pub use record::{Progress, Survey};

use cydios_app::bundle::Bundle;

impl Survey<'_> {
    pub fn explore(&mut self, bundle: &Bundle) {
        self.launch(bundle.info());
        self.settle();
        self.run_leftovers();
        self.visit_unreached();
        self.run_leftovers();
    }
}
