//! Exit codes, and the failures that end a command early.

use std::io::Write;

pub const HELP: &str = "\
Exit codes:
  0  success
  1  a test failed, the app could not launch, or there is drift or a difference
  2  bad usage or input
  3  nothing failed, but something could not be judged or nothing ran";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    Failed = 1,
    BadInput = 2,
    Inconclusive = 3,
}

/// Any error converts to bad input, so its message must name the cause and what to do.
#[derive(Debug)]
pub struct Failure {
    exit: Exit,
    message: String,
}

impl Failure {
    pub fn failed(message: impl Into<String>) -> Self {
        Self { exit: Exit::Failed, message: message.into() }
    }

    pub fn bad_input(message: impl Into<String>) -> Self {
        Self { exit: Exit::BadInput, message: message.into() }
    }

    pub fn inconclusive(message: impl Into<String>) -> Self {
        Self { exit: Exit::Inconclusive, message: message.into() }
    }

    pub fn into_message(self) -> String {
        self.message
    }

    pub fn report(self) -> Exit {
        let lines: Vec<_> = self.message.lines().map(cydios_core::ui::printable).collect();
        // With the stream closed there is nobody left to tell.
        let _ = writeln!(std::io::stderr(), "error: {}", lines.join("\n"));
        self.exit
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::bad_input(error.to_string())
    }
}
