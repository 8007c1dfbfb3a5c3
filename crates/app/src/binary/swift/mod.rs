//! Swift's metadata, which stripping leaves in place: types, their fields and methods, conformances,
//! and the mangled names of types and of imported symbols.
//!
//! The layouts are those of Swift 5 and later (`include/swift/ABI/Metadata.h`), and the grammar is
//! that of `docs/ABI/Mangling.rst`, both in the Swift project.

pub mod abi;
mod conformance;
mod context;
mod demangler;
mod descriptor;
mod key_path;
mod late_classes;
mod literals;
mod metadata;
mod requirement;
mod scanner;
mod standard;
mod tree;

pub use conformance::{Conformance, Witness};
pub use context::underlying_type;
pub use descriptor::{Field, TypeDescriptor};
pub use key_path::{KeyPathComponent, KeyPathPattern, KeyPathStep};
pub(super) use late_classes::late_classes;
pub use literals::{Literal, literals};
pub use metadata::Metadata;
pub use requirement::ConformanceRequirement;
pub use tree::{Kind, Nominal, OpaqueDeclaration, Role, SharedNominal, Strength, Symbol, Type};
