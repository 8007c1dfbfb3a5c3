//! Ctrl-C, and a CI server's request to stop.

use cydios_run::driver::Interrupt;
use tokio::signal::unix::{SignalKind, signal};

use super::exit::{Exit, Failure};
use super::output;

/// The first signal lets the run close its devices and write its reports. The second ends it.
pub fn listen() -> Result<Interrupt, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let (mut control_c, mut terminate) = {
        let _context = runtime.enter();
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    let interrupt = Interrupt::default();
    let raised = interrupt.clone();
    let listen = async move {
        loop {
            tokio::select! {
                _ = control_c.recv() => {}
                _ = terminate.recv() => {}
            }
            if raised.is_raised() {
                std::process::exit(Exit::Inconclusive as i32);
            }
            raised.raise();
            output::warn("stopping, and writing the reports; interrupt again to stop at once");
        }
    };
    std::thread::Builder::new().spawn(move || runtime.block_on(listen))?;
    Ok(interrupt)
}
