//! Swift's metadata, which stripping leaves in place: types, their fields and methods, conformances,
//! and the mangled names of types and of imported symbols.
//!
//! The layouts are those of Swift 5 and later (`include/swift/ABI/Metadata.h`), and the grammar is
//! that of `docs/ABI/Mangling.rst`, both in the Swift project.

mod conformance;
mod context;
mod demangler;
mod descriptor;
mod late_classes;
mod metadata;
mod scanner;
mod standard;
mod tree;

pub use conformance::{Conformance, Witness};
pub use context::underlying_type;
pub use descriptor::{Field, TypeDescriptor};
pub(super) use late_classes::late_classes;
pub use metadata::Metadata;
pub use tree::{Kind, Nominal, OpaqueDeclaration, Role, Strength, Symbol, Type};
