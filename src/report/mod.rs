//! Output for people and programs.

pub mod run;
