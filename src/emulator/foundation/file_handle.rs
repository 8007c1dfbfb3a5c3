//! `NSFileHandle`, and listing the container's files with their attributes.

use super::enumeration::enumerator;
use crate::emulator::objc::{Address, Id, Library, Result, Runtime};

/// `NSFileReadNoSuchFileError`
const NO_SUCH_FILE: i64 = 260;

#[derive(Clone, Default)]
struct Handle {
    path: String,
    offset: usize,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSFileHandle", "NSObject");
    class.class_methods(
        &[
            "fileHandleForReadingAtPath:",
            "fileHandleForWritingAtPath:",
            "fileHandleForUpdatingAtPath:",
        ],
        |rt, _, path: String| {
            Ok(if rt.path_exists(&path) {
                rt.make_with("NSFileHandle", Handle { path, offset: 0 })
            } else {
                Id::NIL
            })
        },
    );
    class.getter("offsetInFile", |handle: &mut Handle| &mut handle.offset);
    class.method("seekToFileOffset:", seek);
    class.method("seekToEndOfFile", |rt, this, ()| seek(rt, this, usize::MAX));
    class.method("readDataOfLength:", read);
    class.methods(&["readDataToEndOfFile", "availableData"], |rt, this, ()| {
        read(rt, this, usize::MAX)
    });
    class.method("writeData:", |rt, this, data: Id| {
        let (mut bytes, offset) = contents(rt, this);
        let added = rt.data(data).unwrap_or_default().to_vec();
        let end = offset + added.len();
        bytes.splice(offset..end.min(bytes.len()), added);
        let path = rt.state::<Handle>(this).path.clone();
        if !rt.write_file(&path, &bytes) {
            return Err(rt.raise("NSFileHandleOperationException", "the file cannot be written"));
        }
        seek(rt, this, end)
    });
    class.ignore(&["closeFile", "synchronizeFile"]);

    let class = library.extend("NSFileManager");
    class.method("attributesOfItemAtPath:error:", attributes);
    class.method("setAttributes:ofItemAtPath:error:", |rt, _, (_, path): (Id, String)| {
        Ok(rt.path_exists(&path))
    });
    class.methods(
        &["subpathsAtPath:", "subpathsOfDirectoryAtPath:error:"],
        |rt, _, path: String| Ok(rt.paths_below(&path)),
    );
    class.method("enumeratorAtPath:", |rt, _, path: String| {
        let names = rt.paths_below(&path).iter().map(|name| rt.new_string(name)).collect();
        Ok(enumerator(rt, "NSDirectoryEnumerator", names))
    });
    class.method(
        "enumeratorAtURL:includingPropertiesForKeys:options:errorHandler:",
        |rt, _, url: Id| {
            let urls = urls_below(rt, url, true);
            Ok(enumerator(rt, "NSDirectoryEnumerator", urls))
        },
    );
    class.method(
        "contentsOfDirectoryAtURL:includingPropertiesForKeys:options:error:",
        |rt, _, url: Id| Ok(urls_below(rt, url, false)),
    );
    library.extend("NSDictionary").method("fileSize", |rt, this, ()| {
        let size = rt.lookup(this, "NSFileSize")?;
        rt.send::<u64>(size, "unsignedLongLongValue", ())
    });
    library.extend("NSURL").method("checkResourceIsReachableAndReturnError:", |rt, this, ()| {
        Ok(rt.file_path(this).is_some_and(|path| rt.path_exists(&path)))
    });
}

/// The file, and the handle's offset within it.
fn contents(rt: &mut Runtime, this: Id) -> (Vec<u8>, usize) {
    let Handle { path, offset } = rt.state::<Handle>(this).clone();
    let bytes = rt.read_file(&path).unwrap_or_default();
    let offset = offset.min(bytes.len());
    (bytes, offset)
}

fn seek(rt: &mut Runtime, this: Id, offset: usize) -> Result<usize> {
    let offset = offset.min(contents(rt, this).0.len());
    rt.state::<Handle>(this).offset = offset;
    Ok(offset)
}

fn read(rt: &mut Runtime, this: Id, length: usize) -> Result<Id> {
    let (bytes, offset) = contents(rt, this);
    let end = seek(rt, this, offset.saturating_add(length))?;
    Ok(rt.new_data(bytes[offset..end].to_vec()))
}

fn urls_below(rt: &mut Runtime, folder: Id, is_deep: bool) -> Vec<Id> {
    let folder = rt.file_path(folder).unwrap_or_default();
    let names = rt.paths_below(&folder).into_iter().filter(|name| is_deep || !name.contains('/'));
    names.map(|name| rt.new_file_url(&format!("{folder}/{name}"))).collect()
}

/// Files keep no times, so each is as old as this launch.
fn attributes(rt: &mut Runtime, _: Id, (path, error): (String, Address)) -> Result<Id> {
    if !rt.path_exists(&path) {
        return rt.fail_with(error, NO_SUCH_FILE, "The file doesn’t exist.");
    }
    let size = rt.read_file(&path).map(|bytes| bytes.len());
    let kind =
        rt.new_string(if size.is_some() { "NSFileTypeRegular" } else { "NSFileTypeDirectory" });
    let (size, date) =
        (rt.new_number(size.unwrap_or(0)), rt.new_date(rt.current_date() - rt.now().as_secs_f64()));
    Ok(rt.new_dictionary(&[
        ("NSFileType", kind),
        ("NSFileSize", size),
        ("NSFileCreationDate", date),
        ("NSFileModificationDate", date),
    ]))
}
