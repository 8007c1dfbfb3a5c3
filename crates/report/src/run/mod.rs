//! Reports of a replay or an exploration: for a terminal, and as JSON, JUnit and HTML.

mod exploration;
mod html;
mod image_files;
mod json;
mod junit;
mod network;
mod pictures;
mod progress;
mod text;
mod written;

pub use exploration::{exploration_html, exploration_json, exploration_junit, exploration_text};
pub use html::html;
pub use json::json;
pub use junit::junit;
pub(crate) use pictures::Gallery;
pub use progress::Progress;
pub use text::{summary, test_line};
pub use written::written;

pub use super::words::counted;
