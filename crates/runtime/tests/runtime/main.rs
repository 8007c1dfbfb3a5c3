//! Compiled code, run with no UIKit.

mod foundation_values;
mod programs;
mod runtime;
mod swift;
