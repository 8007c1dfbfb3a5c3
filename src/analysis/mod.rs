//! Finds an app's screens and transitions without running it.

pub mod code;
pub mod flow;
pub mod objc;
pub mod swift;
pub mod uikit;
