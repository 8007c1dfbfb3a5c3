//! Strings and data as the whole contents of a file or a URL.

use super::file_errors::{FileError, written};
use crate::objc::{Address, Id, Library, Result, Runtime};

pub(super) fn define(library: &mut Library) {
    let class = library.extend("NSData");
    class.class_methods(
        &["dataWithContentsOfFile:", "dataWithContentsOfURL:"],
        |rt, _, place: Id| read_data(rt, place, Address::default()),
    );
    class.methods(&["initWithContentsOfFile:", "initWithContentsOfURL:"], |rt, _, place: Id| {
        read_data(rt, place, Address::default())
    });
    class.class_methods(
        &["dataWithContentsOfFile:options:error:", "dataWithContentsOfURL:options:error:"],
        |rt, _, (place, _, error): (Id, u64, Address)| read_data(rt, place, error),
    );
    class.methods(
        &["initWithContentsOfFile:options:error:", "initWithContentsOfURL:options:error:"],
        |rt, _, (place, _, error): (Id, u64, Address)| read_data(rt, place, error),
    );
    class.methods(&["writeToFile:atomically:", "writeToURL:atomically:"], |rt, this, place: Id| {
        write_data(rt, this, place, Address::default())
    });
    class.methods(
        &["writeToFile:options:error:", "writeToURL:options:error:"],
        |rt, this, (place, options, error): (Id, u64, Address)| {
            /// `NSDataWritingWithoutOverwriting`
            const KEEPS_OLD: u64 = 2;
            let path = path_of(rt, place);
            if options & KEEPS_OLD != 0 && rt.path_exists(&path) {
                return FileError::Exists.report(rt, &path, error);
            }
            write_data(rt, this, place, error)
        },
    );

    let class = library.extend("NSString");
    class.initializer(
        "initWithContentsOfFile:encoding:error:",
        "stringWithContentsOfFile:encoding:error:",
        read_string,
    );
    class.initializer(
        "initWithContentsOfURL:encoding:error:",
        "stringWithContentsOfURL:encoding:error:",
        read_string,
    );
    class.methods(
        &["writeToFile:atomically:encoding:error:", "writeToURL:atomically:encoding:error:"],
        |rt, this, (place, _, encoding, error): (Id, bool, u64, Address)| {
            let data = rt.send(this, "dataUsingEncoding:", encoding)?;
            write_data(rt, data, place, error)
        },
    );
}

pub(super) fn read_data(rt: &mut Runtime, place: Id, error: Address) -> Result<Id> {
    let is_remote = rt.url(place).is_some_and(|url| !url.starts_with("file:"));
    let data = if is_remote {
        let request: Id = rt.send_class("NSURLRequest", "requestWithURL:", place)?;
        let arguments = (request, Address::default(), Address::default());
        rt.send_class(
            "NSURLConnection",
            "sendSynchronousRequest:returningResponse:error:",
            arguments,
        )?
    } else {
        let path = path_of(rt, place);
        rt.read_file(&path).map_or(Id::NIL, |contents| rt.new_data(contents))
    };
    if !data.is_nil() {
        return Ok(data);
    }
    let path = rt.file_path(place).or_else(|| rt.url(place)).unwrap_or_default();
    let is_missing = !is_remote && !rt.path_exists(&path);
    let failure = if is_missing { FileError::NothingToRead } else { FileError::Unreadable };
    failure.report(rt, &path, error)
}

fn read_string(
    rt: &mut Runtime,
    this: Id,
    (place, encoding, error): (Id, u64, Address),
) -> Result<Id> {
    let Some(data) = read_data(rt, place, error)?.non_nil() else { return Ok(Id::NIL) };
    match rt.send(this, "initWithData:encoding:", (data, encoding))? {
        Id::NIL => FileError::WrongEncoding.report(rt, &path_of(rt, place), error),
        string => Ok(string),
    }
}

fn write_data(rt: &mut Runtime, data: Id, place: Id, error: Address) -> Result<bool> {
    let path = path_of(rt, place);
    let bytes = rt.data(data).unwrap_or_default().to_vec();
    let is_written = rt.write_file(&path, &bytes);
    written(rt, is_written, &path, error)
}

pub(super) fn path_of(rt: &Runtime, place: Id) -> String {
    rt.file_path(place).unwrap_or_default()
}
