//! Output for people and programs.

pub mod difference;
pub mod explanation;
pub mod graph;
pub mod model;
mod patch;
pub mod privacy;
pub mod run;

pub use patch::patch;
