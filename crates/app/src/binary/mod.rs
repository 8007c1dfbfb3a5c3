//! Mach-O images and the metadata in them.
//!
//! A [`Program`] is all of an app's own code in one address space, as if it had been loaded: every
//! pointer that it gives has been slid, and binds between the app's images are resolved.

mod absent;
mod address;
mod budget;
mod error;
mod fixups;
mod image;
mod limit;
mod linking;
mod load_commands;
mod memory;
pub mod objc;
mod program;
mod slice;
mod stub;
pub mod swift;
mod symbols;
mod system;

pub use absent::{AbsentLibrary, library_name};
pub use address::Address;
pub use error::Error;
pub use fixups::{Import, Pointer};
pub use image::{Image, Role};
pub use limit::Limit;
pub use load_commands::{Platform, Section, Segment};
pub use memory::Memory;
pub use program::Program;
pub use stub::Stub;
pub use system::SystemLibrary;
