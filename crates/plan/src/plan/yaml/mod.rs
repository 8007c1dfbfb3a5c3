//! The YAML notation.

mod parse;
mod splice;
mod write;

pub use parse::parse;
pub use splice::splice;
pub use write::write;
