//! What lies under Foundation: the clock, files, the C library and libdispatch.

mod dispatch;
mod files;
pub mod libc;
mod platform;
mod run_loop;

pub use files::{BUNDLE_PATH, Container, HOME_PATH, in_bundle, normalize};
pub use platform::{IOS_MAJOR, PROCESS_ID};
pub use run_loop::{Ticket, seconds};

use super::objc::{self, Library};

pub fn library() -> Library {
    let mut library = objc::library();
    libc::define(&mut library);
    dispatch::define(&mut library);
    library
}
