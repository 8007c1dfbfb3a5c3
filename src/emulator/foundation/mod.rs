//! Foundation and Core Foundation, about one file to a class.

mod attributed_string;
mod calendar;
mod character_set;
mod civil_time;
mod collection;
mod data;
mod date;
mod date_formatter;
mod date_pattern;
mod enumeration;
mod error;
mod file_manager;
mod index;
mod json;
mod launch;
mod locale;
mod network;
mod notification;
mod number;
mod number_formatter;
mod predicate;
mod predicate_format;
mod regular_expression;
mod scanner;
mod string;
mod string_paths;
mod string_search;
mod time_zone;
mod url;
mod url_connection;
mod url_request;
mod url_session;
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
    calendar::define(&mut library);
    character_set::define(&mut library);
    date_formatter::define(&mut library);
    file_manager::define(&mut library);
    json::define(&mut library);
    locale::define(&mut library);
    number_formatter::define(&mut library);
    predicate::define(&mut library);
    regular_expression::define(&mut library);
    scanner::define(&mut library);
    string::define(&mut library);
    string_paths::define(&mut library);
    string_search::define(&mut library);
    time_zone::define(&mut library);
    url_connection::define(&mut library);
    url_request::define(&mut library);
    url_session::define(&mut library);
    library
}
