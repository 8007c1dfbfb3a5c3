//! One step on one device: finding the widget, acting as a person would, and checking the result.

mod absence;
mod checks;
mod dates;
mod decoding;
mod forms;
mod found_secrets;
mod gaps;
mod gestures;
mod journal;
mod locating;
mod looks;
mod misses;
mod paging;
mod plan_index;
mod script;
mod secrets;
mod session;
mod steps;
mod system_alerts;
mod tree;
mod typing;
mod values;
mod wireframe;

pub use found_secrets::{found_secret_name, is_found_secret};
pub use journal::Shot;
pub use looks::all_matching;
pub use plan_index::PlanIndex;
pub use script::{Script, ScriptError};
pub use session::{Interrupt, RunOptions};
pub use steps::Driver;
pub(crate) use system_alerts::answer;
