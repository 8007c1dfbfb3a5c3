//! What the compiler leaves for the Objective-C runtime: classes, categories, protocols, and the
//! objects that it lays out itself.

mod constant;
mod declarations;
mod metadata;
mod reader;

pub use constant::{Block, BlockDescriptor, Constant, constant};
pub use cydios_core::ui::qualified_class_name as qualified_name;
pub use declarations::{
    Category, Class, ClassRef, Ivar, Method, MethodDeclaration, Property, Protocol, class_ref,
};
pub use metadata::Metadata;
pub(super) use reader::LateClass;
