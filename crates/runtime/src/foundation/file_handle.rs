//! `NSFileHandle`.

use crate::objc::{Id, Library, Result, Runtime};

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
