//! The two streams: results on standard output, and warnings on standard error.

use std::io::{ErrorKind, Write};

use super::exit::Failure;

/// Colour is dropped under `NO_COLOR` and off a terminal. A reader that has left is no error, so
/// the exit code still gives the verdict.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::bad_input(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn warn(message: &str) {
    // With the stream closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "warning: {}", cydios_core::ui::printable(message));
}
