//! Foundation, about one file to a class.

mod archived_values;
mod array;
mod attributed_string;
mod bookmarks;
mod bundle;
mod cache;
mod character_set;
mod collection;
mod data;
mod data_detector;
mod date;
mod dates;
mod decimal_number;
mod dictionary;
mod enumeration;
mod error;
mod evaluation;
mod expression;
mod file_attributes;
mod file_contents;
mod file_errors;
mod file_handle;
mod file_manager;
mod file_wrapper;
mod functions;
mod holding;
mod icu_pattern;
mod index;
mod invocation;
mod json;
mod key_value_coding;
mod key_value_observing;
mod keyed_archiver;
mod launch;
mod locales;
mod lock;
mod measurement;
mod net_service;
mod notification;
mod number;
mod operation;
mod pointer_array;
mod predicate;
mod predicate_format;
mod predicate_text;
mod predicate_tree;
mod process_info;
mod progress;
mod property_list;
mod regular_expression;
mod run_loop;
mod scanner;
mod set;
mod sort_descriptor;
mod stream;
mod string;
mod string_access;
mod string_encoding;
mod string_paths;
mod string_search;
mod string_transforms;
mod string_unicode;
mod thread;
mod timer;
mod undo_manager;
mod url;
mod url_components;
mod url_loading;
mod user_defaults;
mod uuid;
mod value;
mod value_transformer;
mod xml_parser;

pub(crate) use collection::insert as insert_entry;
pub(crate) use key_value_coding::capitalized;
pub use launch::Settings;
pub(crate) use string_encoding::{ENCODINGS, foundation_encoding};
pub(crate) use value::{boxed, unbox};

use super::objc::Library;

pub(super) fn library() -> Library {
    let mut library = super::system::library();
    for define in [
        archived_values::define,
        array::define,
        attributed_string::define,
        bookmarks::define,
        bundle::define,
        cache::define,
        character_set::define,
        data::define,
        data_detector::define,
        date::define,
        dates::define,
        decimal_number::define,
        dictionary::define,
        enumeration::define,
        error::define,
        expression::define,
        file_attributes::define,
        file_contents::define,
        file_errors::define,
        file_handle::define,
        file_manager::define,
        file_wrapper::define,
        functions::define,
        index::define,
        invocation::define,
        json::define,
        key_value_coding::define,
        key_value_observing::define,
        keyed_archiver::define,
        locales::define,
        lock::define,
        net_service::define,
        measurement::define,
        notification::define,
        number::define,
        operation::define,
        pointer_array::define,
        predicate::define,
        process_info::define,
        progress::define,
        property_list::define,
        regular_expression::define,
        run_loop::define,
        scanner::define,
        set::define,
        sort_descriptor::define,
        stream::define,
        string::define,
        string_encoding::define,
        string_paths::define,
        string_search::define,
        string_transforms::define,
        string_unicode::define,
        thread::define,
        timer::define,
        undo_manager::define,
        url::define,
        url_components::define,
        url_loading::define,
        user_defaults::define,
        uuid::define,
        value::define,
        value_transformer::define,
        xml_parser::define,
    ] {
        define(&mut library);
    }
    library
}
