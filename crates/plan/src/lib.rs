//! Test plans, with no device.
//!
//! `plan` reads, edits and writes both notations. `planner` makes a plan from a model and merges it
//! with what people wrote, and `check` holds a plan against a model.

pub mod check;
pub mod plan;
pub mod planner;
