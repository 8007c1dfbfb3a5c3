//! Foundation and Core Foundation, about one file to a class.

mod attributed_string;
mod collection;
mod data;
mod date;
mod enumeration;
mod error;
mod index;
mod launch;
mod notification;
mod number;
mod url;
mod value;

pub use date::REFERENCE_DATE;
pub use launch::{Settings, Stub};
pub use number::Number;

use super::objc::Library;

pub fn library() -> Library {
    let mut library = super::system::library();
    attributed_string::define(&mut library);
    data::define(&mut library);
    date::define(&mut library);
    enumeration::define(&mut library);
    error::define(&mut library);
    index::define(&mut library);
    notification::define(&mut library);
    number::define(&mut library);
    url::define(&mut library);
    value::define(&mut library);
    library
}
