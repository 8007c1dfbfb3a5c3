//! The `.cyd` notation: text ⇄ statements ⇄ texts, lists and maps.

mod forms;
mod parse;
mod read;
mod splice;
mod statement;
mod steps;
mod write;

pub use parse::parse;
pub use read::read;
pub use splice::splice;
pub use statement::Statement;
pub use write::write;
