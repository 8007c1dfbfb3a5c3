//! The tests of the whole command, in one binary so that it is linked once.

pub mod support;

mod damage;
#[cfg(feature = "emulator")]
mod exploring;
mod golden;
#[cfg(feature = "emulator")]
mod guarantees;
#[cfg(feature = "emulator")]
mod leaks;
mod limits;
mod models;
mod observer;
mod packaging;
#[cfg(feature = "emulator")]
mod pitfalls;
mod plan_commands;
mod privacy;
#[cfg(feature = "emulator")]
mod real_apps;
#[cfg(feature = "emulator")]
mod replaying;
#[cfg(feature = "emulator")]
mod serving;
mod simulation;
mod terminal;
mod test_apps;
mod verdicts;
#[cfg(feature = "emulator")]
mod webdriver;
mod writes;
