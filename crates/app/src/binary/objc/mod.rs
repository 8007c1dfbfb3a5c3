//! What the compiler leaves for the Objective-C runtime: classes, categories, protocols, and the
//! objects that it lays out itself.

mod constant;
mod declarations;
mod metadata;
mod names;
mod reader;

pub use constant::{Block, BlockDescriptor, Constant, constant};
pub use declarations::{
    Category, Class, ClassRef, Ivar, Method, MethodDeclaration, Property, Protocol, class_ref,
};
pub use metadata::Metadata;
pub use names::qualified_name;
pub(super) use reader::LateClass;
