//! A model as a picture: Graphviz, Mermaid, and an offline page.

mod dot;
mod html;
mod mermaid;
mod picture;

pub use dot::dot;
pub use html::html;
pub use mermaid::mermaid;
pub use picture::{Change, Picture, caption};
