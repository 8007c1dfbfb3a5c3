//! Reports of a replay: for a terminal, and as JSON, JUnit and HTML.

mod html;
mod json;
mod junit;
mod page;
mod progress;
mod text;

pub use html::html;
pub use json::json;
pub use junit::junit;
pub use progress::Progress;
pub use text::{summary, test_line};
