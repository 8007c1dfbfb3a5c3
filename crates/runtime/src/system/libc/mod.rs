//! The C library. Nothing in it reaches the host's files or network.

mod addresses;
mod atomics;
mod calendar;
mod console;
mod descriptors;
mod errno;
mod files;
mod format;
mod host;
pub(super) mod images;
mod limits;
mod mappings;
mod math;
mod memory;
mod numbers;
mod open_files;
mod paths;
mod patterns;
mod pipes;
mod polling;
mod ports;
mod process;
mod scanning;
mod sections;
mod semaphores;
mod sockets;
mod sorting;
mod strings;
mod threads;
mod time;
mod wide;

pub(crate) use errno::{EXISTS, NO_SUCH_FILE, NOT_PERMITTED, explain};
pub(super) use numbers::{float as parse_float, integer as parse_integer};
pub use process::Environment;
pub use sockets::watch_socket;
pub(super) use threads::join as join_thread;

use crate::objc::Library;

pub fn define(library: &mut Library) {
    for define in [
        addresses::define,
        atomics::define,
        calendar::define,
        descriptors::define,
        files::define,
        format::define,
        host::define,
        images::define,
        mappings::define,
        math::define,
        memory::define,
        numbers::define,
        paths::define,
        patterns::define,
        pipes::define,
        polling::define,
        ports::define,
        process::define,
        limits::define,
        scanning::define,
        sections::define,
        semaphores::define,
        sockets::define,
        sorting::define,
        strings::define,
        threads::define,
        time::define,
        wide::define,
    ] {
        define(library);
    }
}
