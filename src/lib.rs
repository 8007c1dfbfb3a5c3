//! Compiles a built iOS app into UI test plans, and replays them.
//!
//! The command line is the product, and [`run`] is the only stable item. `docs/architecture.md`
//! maps the modules.

// The modules are public for this package's own tests and benchmarks alone.
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod binary;
#[doc(hidden)]
pub mod bundle;
#[doc(hidden)]
pub mod check;
mod cli;
#[doc(hidden)]
pub mod device;
#[doc(hidden)]
pub mod driver;
#[cfg(feature = "emulator")]
#[doc(hidden)]
pub mod emulator;
#[doc(hidden)]
pub mod events;
#[doc(hidden)]
pub mod explore;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod nib;
#[doc(hidden)]
pub mod plan;
#[doc(hidden)]
pub mod planner;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod sdk;
#[doc(hidden)]
pub mod ui;

pub use cli::run;
