//! Runs an app's arm64 code against models of Apple's runtime and frameworks.
//!
//! Each layer imports only those before it: `machine`, `objc`, `system`, `foundation`,
//! `frameworks`, `uikit`.

pub mod foundation;
pub mod frameworks;
mod machine;
pub mod objc;
pub(crate) mod system;
pub(crate) mod uikit;
