//! Output for people and programs.

pub mod difference;
pub mod explanation;
pub mod graph;
mod json;
pub mod model;
pub mod outline;
mod page;
mod patch;
pub mod privacy;
pub mod record;
pub mod run;
mod words;

pub use patch::patch;
