//! Compiled code, run with no UIKit.

mod foundation_values;
mod runtime;
mod swift;
