//! What lies under Foundation: the clock, files, the C library and libdispatch.

mod files;
mod run_loop;

pub use files::{BUNDLE_PATH, Container, HOME_PATH, in_bundle, normalize};
pub use run_loop::{Ticket, seconds};

use super::objc::{self, Library};

pub fn library() -> Library {
    objc::library()
}
