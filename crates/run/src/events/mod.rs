//! What happened in a run, as plain data. Every report is made from these and nothing else.

mod change;
mod exploration;
mod outline;
mod picture;
mod problem;
mod run;
mod step;
mod test;

pub use change::{GapsChange, PlanChange, ProvenGaps, SnapshotFile, SnapshotState, TakenSnapshot};
pub use exploration::{Exploration, FoundCrash, Sample};
pub use outline::{Entry, Outline};
pub use picture::{Images, Picture, Scene, Shape};
pub use problem::{Cause, Doubt, Problem};
pub use run::{Coverage, Event, Run, Verdict};
pub use step::{RequestRecord, StepRecord, StepStatus};
pub use test::{Attempt, Control, Outcome, Route, TestRecord, Visited, totalled};

/// Reports give durations as seconds, to the microsecond.
fn seconds<S: serde::Serializer>(time: &std::time::Duration, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(time.as_micros() as f64 / 1e6)
}
