//! Tables of facts about Apple's SDK.

mod classes;
mod inert;
pub mod privacy;

pub use classes::{
    Method, Returns, conforms, inherits, is_class, is_selector, lists_methods, method, superclass,
};
pub use inert::{is_inert_function, is_inert_method};
