//! An app's files as one read-only tree.
//!
//! Paths are relative to the `.app` folder, with `/` between their parts. Composed and decomposed
//! spellings of a name are the same path.

mod archive;
mod bytes;
mod error;
mod folder;
mod info;
mod installation;
mod layout;
mod property_list;
mod resources;
mod strings;
mod tarball;
mod tree;
mod xml_encoding;

pub use bytes::Bytes;
pub use error::Error;
pub use info::Info;
pub use installation::installation_faults;
pub use layout::normalized;
pub use property_list::parse_plist;
pub use resources::Resources;
pub use tree::Bundle;
