//! `NSFileHandle`, over a descriptor, and `NSPipe`.

use super::file_contents::path_of;
use super::file_errors::FileError;
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Weak};

/// `O_RDWR`
const WRITES: i32 = 2;

#[derive(Default)]
struct Handle {
    descriptor: i32,
    closes: bool,
    on_readable: Block,
    is_watched: bool,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSFileHandle", "NSObject");
    class.class_method("fileHandleForReadingAtPath:", |rt, _, place: Id| {
        open(rt, place, 0, Address::NULL)
    });
    class.class_methods(
        &["fileHandleForWritingAtPath:", "fileHandleForUpdatingAtPath:"],
        |rt, _, place: Id| open(rt, place, WRITES, Address::NULL),
    );
    class.class_method(
        "fileHandleForReadingFromURL:error:",
        |rt, _, (place, error): (Id, Address)| open(rt, place, 0, error),
    );
    class.class_methods(
        &["fileHandleForWritingToURL:error:", "fileHandleForUpdatingURL:error:"],
        |rt, _, (place, error): (Id, Address)| open(rt, place, WRITES, error),
    );
    class.class_method("fileHandleWithStandardInput", |rt, _, ()| Ok(rt.make("NSFileHandle")));
    class.class_methods(
        &[
            "fileHandleWithStandardOutput",
            "fileHandleWithStandardError",
            "fileHandleWithNullDevice",
        ],
        |rt, _, ()| Ok(new(rt, 2, false)),
    );
    class.method("initWithFileDescriptor:", |rt, this, descriptor: i32| {
        adopt(rt, this, (descriptor, false))
    });
    class.method("initWithFileDescriptor:closeOnDealloc:", adopt);
    class.method("dealloc", |rt, this, ()| {
        if rt.state::<Handle>(this).closes {
            close(rt, this, ())?;
        }
        rt.dispose(this)
    });
    class.methods(&["closeFile", "closeAndReturnError:"], close);
    class.methods(&["synchronizeFile", "synchronizeAndReturnError:"], |_, _, ()| Ok(true));
    class.getter("fileDescriptor", |handle: &mut Handle| &mut handle.descriptor);
    class.method("offsetInFile", |rt, this, ()| seek(rt, this, 0, 1));
    class.method("getOffset:error:", |rt, this, slot: Address| {
        seek(rt, this, 0, 1).and_then(|offset| rt.write(slot, offset)).map(|()| true)
    });
    class.methods(&["seekToFileOffset:", "seekToOffset:error:"], |rt, this, offset: i64| {
        seek(rt, this, offset, 0).map(|_| true)
    });
    class.method("seekToEndOfFile", |rt, this, ()| seek(rt, this, 0, 2));
    class.method("seekToEndReturningOffset:error:", |rt, this, slot: Address| {
        seek(rt, this, 0, 2).and_then(|offset| rt.write(slot, offset)).map(|()| true)
    });
    class.methods(
        &["truncateFileAtOffset:", "truncateAtOffset:error:"],
        |rt, this, length: i64| {
            let descriptor = rt.state::<Handle>(this).descriptor;
            seek(rt, this, length, 0)?;
            Ok(rt
                .descriptor_path(descriptor)
                .is_some_and(|path| rt.resize_file(&path, length as usize)))
        },
    );
    class.methods(&["readDataOfLength:", "readDataUpToLength:error:"], read);
    class
        .methods(&["readDataToEndOfFile", "readDataToEndOfFileAndReturnError:"], |rt, this, ()| {
            read(rt, this, usize::MAX)
        });
    class.method("availableData", |rt, this, ()| {
        let bytes = read_some(rt, this, usize::MAX)?;
        Ok(rt.new_data(bytes))
    });
    class.method("writeData:", |rt, this, data: Id| match write(rt, this, data)? {
        true => Ok(()),
        false => Err(rt.raise("NSFileHandleOperationException", "the file cannot be written")),
    });
    class.method("writeData:error:", |rt, this, (data, error): (Id, Address)| {
        let failure = FileError::Unwritable;
        Ok(write(rt, this, data)?
            || failure.report_as(rt, "The file couldn’t be saved.", "", error)?)
    });
    class
        .method("readabilityHandler", |rt, this, ()| Ok(rt.state::<Handle>(this).on_readable.id()));
    class.method("setReadabilityHandler:", watch);

    let class = library.class("NSPipe", "NSObject");
    class.initializer("init", "pipe", |rt, this, ()| {
        let [reader, writer] = rt.open_pipe().map(|descriptor| new(rt, descriptor, true));
        Ok(rt.store_objects(
            this,
            &[("fileHandleForReading", reader), ("fileHandleForWriting", writer)],
        ))
    });
    class.stored_objects(&["fileHandleForReading", "fileHandleForWriting"]);
}

fn new(rt: &mut Runtime, descriptor: i32, closes: bool) -> Id {
    rt.make_with("NSFileHandle", Handle { descriptor, closes, ..Handle::default() })
}

fn open(rt: &mut Runtime, place: Id, flags: i32, error: Address) -> Result<Id> {
    let path = path_of(rt, place);
    match rt.open_file(&path, flags)? {
        -1 if rt.path_exists(&path) => FileError::Forbidden.report(rt, &path, error),
        -1 => FileError::Missing.report(rt, &path, error),
        descriptor => Ok(new(rt, descriptor, true)),
    }
}

fn watch(rt: &mut Runtime, this: Id, handler: Block) -> Result<()> {
    let handle = rt.state::<Handle>(this);
    let descriptor = handle.descriptor;
    let starts = !handler.is_nil() && !std::mem::replace(&mut handle.is_watched, true);
    handle.on_readable = handler;
    if !starts {
        return Ok(());
    } else if !rt.is_pipe(descriptor) {
        rt.note_gap("the readabilityHandler of a file handle that is no pipe");
        return Ok(());
    }
    let watched = Weak::new(this);
    rt.watch_pipe(descriptor, move |rt| {
        let Some(this) = rt.upgrade(watched).non_nil() else { return Ok(false) };
        let handle = rt.state::<Handle>(this);
        let handler = handle.on_readable.clone();
        handle.is_watched = !handler.is_nil();
        handler.call::<()>(rt, this).map(|()| !handler.is_nil())
    });
    Ok(())
}

fn adopt(rt: &mut Runtime, this: Id, (descriptor, closes): (i32, bool)) -> Result<Id> {
    *rt.state(this) = Handle { descriptor, closes, ..Handle::default() };
    Ok(this)
}

fn close(rt: &mut Runtime, this: Id, (): ()) -> Result<bool> {
    let descriptor = std::mem::replace(&mut rt.state::<Handle>(this).descriptor, -1);
    rt.close_descriptor(descriptor);
    Ok(true)
}

fn seek(rt: &mut Runtime, this: Id, offset: i64, whence: i32) -> Result<u64> {
    let descriptor = rt.state::<Handle>(this).descriptor;
    let offset = rt.seek_descriptor(descriptor, offset, whence);
    offset
        .map(|offset| offset as u64)
        .ok_or_else(|| rt.raise("NSFileHandleOperationException", "Bad file descriptor"))
}

/// From a pipe, it waits for that many bytes or for the end.
fn read(rt: &mut Runtime, this: Id, most: usize) -> Result<Id> {
    let descriptor = rt.state::<Handle>(this).descriptor;
    let mut bytes = read_some(rt, this, most)?;
    while bytes.len() < most && rt.is_pipe(descriptor) {
        let more = read_some(rt, this, most - bytes.len())?;
        if more.is_empty() {
            break;
        }
        bytes.extend(more);
    }
    Ok(rt.new_data(bytes))
}

fn read_some(rt: &mut Runtime, this: Id, most: usize) -> Result<Vec<u8>> {
    let descriptor = rt.state::<Handle>(this).descriptor;
    let bytes = if rt.is_pipe(descriptor) {
        rt.read_pipe(descriptor, most)?
    } else {
        rt.read_descriptor(descriptor, most)
    };
    Ok(bytes.unwrap_or_default())
}

fn write(rt: &mut Runtime, this: Id, data: Id) -> Result<bool> {
    let descriptor = rt.state::<Handle>(this).descriptor;
    let bytes = rt.data(data).unwrap_or_default().to_vec();
    if rt.is_pipe(descriptor) {
        return Ok(rt.write_pipe(descriptor, &bytes)? >= 0);
    }
    Ok(rt.write_descriptor(descriptor, &bytes))
}
