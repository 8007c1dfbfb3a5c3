//! Output for people and programs.

pub mod difference;
pub mod explanation;
pub mod graph;
mod json;
pub mod model;
mod page;
mod patch;
pub mod privacy;
pub mod run;
mod words;

pub use patch::patch;
