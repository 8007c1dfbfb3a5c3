//! Runs an app's arm64 code against models of Apple's runtime and frameworks.
//!
//! Each layer imports only those before it: `machine`, `objc`, `system`, `foundation`,
//! `frameworks`. UIKit is a crate of its own, above them all.

pub mod foundation;
pub mod frameworks;
mod machine;
pub mod objc;
pub mod pack;
pub mod system;
