//! What the tests share: apps to read, and the command to run on them.

mod command;

pub use command::{Cydios, Output, cydios, model};
pub use cydios_testkit::*;
