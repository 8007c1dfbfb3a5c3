//! The Objective-C runtime: loading, classes, messages, reference counts, blocks and exceptions,
//! and the way that host classes and functions are declared.

mod abi;
mod arc;
mod backtrace;
mod blocks;
mod call;
mod classes;
mod constant;
mod encoding;
mod exceptions;
mod fallback;
mod ids;
mod library;
mod loader;
mod message;
mod objects;
mod reflection;
mod root;
mod runtime;
mod stop;
mod structs;
mod text;
mod unwind_tables;

pub use super::machine::Address;
pub use abi::{Encoded, Frame, FromGuest, ToGuest, Variadic};
pub use blocks::Block;
pub use classes::{Ivar, Method, Property};
pub use constant::Constant;
pub use encoding::Type;
pub use fallback::Gap;
pub use ids::{Id, Selector, Strong, Weak};
pub use library::{ClassBuilder, Library, Watcher};
pub use loader::LoadError;
pub use runtime::Runtime;
pub use stop::{Crash, Result, Stop, Thrown};
pub use structs::{Insets, Range, Size, Transform};
pub use text::Text;

/// The runtime's own functions and classes, which every other library adds to.
pub fn library() -> Library {
    let mut library = Library::default();
    for define in [
        message::define,
        root::define,
        arc::define,
        blocks::define,
        exceptions::define,
        reflection::define,
        text::define,
    ] {
        define(&mut library);
    }
    library
}
