//! Compiles a built iOS app into UI test plans, and replays them.
//!
//! The command line is the product, and [`run`] is the only stable item. This package wires the
//! devices and the simulator into the crates that `docs/contributing/architecture.md` maps.

mod cli;
#[cfg(feature = "emulator")]
mod simulator;

pub use cli::run;
