//! The C library. File descriptors and outgoing connections are left out, and count as gaps.

mod calendar;
mod files;
mod format;
mod images;
mod math;
mod memory;
mod numbers;
mod process;
mod sockets;
mod strings;
mod threads;
mod time;

pub use process::Environment;
pub use sockets::watch_socket;

use crate::objc::Library;

pub fn define(library: &mut Library) {
    for define in [
        calendar::define,
        files::define,
        format::define,
        images::define,
        math::define,
        memory::define,
        numbers::define,
        process::define,
        sockets::define,
        strings::define,
        threads::define,
        time::define,
    ] {
        define(library);
    }
}
