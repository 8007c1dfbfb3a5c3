//! What is wrong with a plan that reads well: alone, on WebDriver, or held against an app's model.

mod dangling;
mod drift;
mod lint;
mod observer;
mod widgets;

pub use dangling::dangling_names;
pub use drift::{DriftReport, hold};
pub use lint::lint;
pub use observer::needs_observer;
