//! The observer: a dylib inside the app that reports what WebDriver cannot see. Its source is in
//! `agent/`, and this is the other end.

mod connection;
mod hooks;
mod library;
mod overlay;
mod reply;

pub use connection::Observer;
pub use library::{Platform, build_library, check_library};
pub use reply::Reply;
