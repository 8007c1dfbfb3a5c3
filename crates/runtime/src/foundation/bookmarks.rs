//! A file URL's bookmark. It holds the path, and so does not follow a file that has moved.

use super::file_contents::path_of;
use super::file_errors::{FileError, found};
use crate::objc::{Address, Id, Library, Result, Runtime};

const SIGNATURE: &str = "book";

pub(super) fn define(library: &mut Library) {
    let class = library.extend("NSURL");
    class.method(
        "bookmarkDataWithOptions:includingResourceValuesForKeys:relativeToURL:error:",
        |rt, this, (_, _, _, error): (u64, Id, Id, Address)| {
            let path = path_of(rt, this);
            if !found(rt, &path, error)? {
                return Ok(Id::NIL);
            }
            Ok(rt.new_data(format!("{SIGNATURE}{path}").into_bytes()))
        },
    );
    class.initializer(
        "initByResolvingBookmarkData:options:relativeToURL:bookmarkDataIsStale:error:",
        "URLByResolvingBookmarkData:options:relativeToURL:bookmarkDataIsStale:error:",
        resolve,
    );
}

fn resolve(
    rt: &mut Runtime,
    _: Id,
    (data, _, _, is_stale, error): (Id, u64, Id, Address, Address),
) -> Result<Id> {
    let text = String::from_utf8_lossy(rt.data(data).unwrap_or_default()).into_owned();
    let Some(path) = text.strip_prefix(SIGNATURE) else {
        return FileError::Corrupt.report(rt, "", error);
    };
    if !rt.path_exists(path) {
        rt.note_gap("the bookmark of a file that may have moved");
        return FileError::NothingToRead.report(rt, path, error);
    }
    rt.write(is_stale, false)?;
    Ok(rt.new_file_url(path))
}
