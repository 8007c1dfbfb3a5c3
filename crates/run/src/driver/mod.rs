//! One step on one device: finding the widget, acting as a person would, and checking the result.

mod checks;
mod forms;
mod gestures;
mod journal;
mod locating;
mod looks;
mod misses;
mod plan_index;
mod script;
mod secrets;
mod session;
mod steps;
mod system_alerts;
mod tree;
mod values;
mod wireframe;

pub use journal::Shot;
pub use looks::all_matching;
pub use plan_index::PlanIndex;
pub use script::{Script, ScriptError};
pub use session::{Interrupt, RunOptions};
pub use steps::Driver;
