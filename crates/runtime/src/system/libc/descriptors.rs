//! The calls of `<fcntl.h>` and `<unistd.h>` that take a descriptor. What is given that of a pipe or a
//! socket passes it on.

use super::errno::{BAD_DESCRIPTOR, INVALID, NO_ATTRIBUTE, NO_SPACE, NO_SUCH_FILE, fail, status};
use super::open_files::{ACCESS_MODE, CREATES, EXCLUSIVE, READ_WRITE};
use super::strings::write_within;
use super::{pipes, polling, sockets};
use crate::objc::{Address, Library, Result, Runtime, Variadic};

pub(super) fn define(library: &mut Library) {
    library.function("mkstemp", |rt, template: Address| open_temporary(rt, (template, 0)));
    library.function("mkstemps", open_temporary);
    library.function("mktemp", |rt, template: Address| {
        fill_template(rt, template, 0).map(|_| template)
    });
    library.alias("mktemp", &["_mktemp"]);
    library.function("mkdtemp", |rt, template: Address| {
        let path = fill_template(rt, template, 0)?;
        match rt.create_folder(&path, false) {
            true => Ok(template),
            false => fail(rt, NO_SUCH_FILE).map(|_| Address::NULL),
        }
    });
    library.function("close", |rt, descriptor: i32| Ok(rt.close_descriptor(descriptor)));
    library.function("dup", |rt, descriptor: i32| {
        let copy = rt.duplicate_descriptor(descriptor).unwrap_or(descriptor);
        pipes::duplicate(rt, descriptor, copy);
        Ok(copy)
    });
    library.function("dup2", |_, (_, descriptor): (i32, i32)| Ok(descriptor));
    library.function("read", read);
    library.alias("read", &["recv", "recvfrom"]);
    library.function("write", write);
    library.alias("write", &["send"]);
    library.function("writev", |rt, (descriptor, parts, count): (i32, Address, u32)| {
        (0..u64::from(count)).try_fold(0, |total, index| {
            let part = parts + 16 * index;
            Ok(total
                + write(rt, (descriptor, rt.memory.pointer(part)?, rt.memory.word(part + 8)?))?)
        })
    });
    library.function(
        "pread",
        |rt, (descriptor, to, room, offset): (i32, Address, usize, usize)| match rt
            .descriptor_path(descriptor)
            .and_then(|path| rt.read_part(&path, offset, room))
        {
            Some(bytes) => Ok(rt.memory.write(to, &bytes).map(|()| bytes.len() as i64)?),
            None => fail(rt, BAD_DESCRIPTOR).map(i64::from),
        },
    );
    library.function(
        "pwrite",
        |rt, (descriptor, from, length, offset): (i32, Address, u64, usize)| {
            let bytes = rt.memory.bytes(from, length)?.to_vec();
            let is_written = rt
                .descriptor_path(descriptor)
                .is_some_and(|path| rt.write_part(&path, offset, &bytes));
            if is_written { Ok(length as i64) } else { fail(rt, NO_SPACE).map(i64::from) }
        },
    );
    library.function("lseek", |rt, (descriptor, offset, whence): (i32, i64, i32)| {
        match rt.seek_descriptor(descriptor, offset, whence) {
            Some(offset) => Ok(offset as i64),
            None => fail(rt, INVALID).map(i64::from),
        }
    });
    library.function("ftruncate", |rt, (descriptor, length): (i32, usize)| {
        let is_done =
            rt.descriptor_path(descriptor).is_some_and(|path| rt.resize_file(&path, length));
        status(rt, is_done, INVALID)
    });
    library.function("fcntl", control);
    library.ignore_functions(&[
        "fsync",
        "fdatasync",
        "flock",
        "chmod",
        "fchmod",
        "lchmod",
        "fchmodat",
        "chown",
        "fchown",
        "umask",
        "utime",
        "utimes",
        "lutimes",
        "futimes",
        "utimensat",
        "futimens",
        "setxattr",
        "fsetxattr",
        "removexattr",
        "listxattr",
        "chdir",
    ]);
    library.function("getxattr", |rt, ()| fail(rt, NO_ATTRIBUTE).map(i64::from));
}

impl Runtime {
    /// As `close`.
    pub fn close_descriptor(&mut self, descriptor: i32) -> i32 {
        pipes::close(self, descriptor);
        polling::forget(self, descriptor);
        if self.close_file(descriptor) { 0 } else { sockets::close(self, descriptor) }
    }
}

fn read(rt: &mut Runtime, (descriptor, to, room): (i32, Address, usize)) -> Result<i64> {
    let bytes = if rt.is_pipe(descriptor) {
        let Some(bytes) = rt.read_pipe(descriptor, room)? else { return Ok(-1) };
        bytes
    } else if let Some(bytes) = rt.read_descriptor(descriptor, room) {
        bytes
    } else {
        return sockets::receive(rt, (descriptor, to, room));
    };
    Ok(rt.memory.write(to, &bytes).map(|()| bytes.len() as i64)?)
}

fn write(rt: &mut Runtime, (descriptor, from, length): (i32, Address, u64)) -> Result<i64> {
    let bytes = rt.memory.bytes(from, length)?.to_vec();
    if rt.is_pipe(descriptor) {
        rt.write_pipe(descriptor, &bytes)
    } else if sockets::is_open(rt, descriptor) {
        sockets::send(rt, (descriptor, from, length))
    } else if rt.write_descriptor(descriptor, &bytes) {
        Ok(length as i64)
    } else {
        fail(rt, BAD_DESCRIPTOR).map(i64::from)
    }
}

/// The other commands set locks and hints, which one process cannot notice.
fn control(
    rt: &mut Runtime,
    (descriptor, command, mut arguments): (i32, i32, Variadic),
) -> Result<i32> {
    const GET_FLAGS: i32 = 3;
    const SET_FLAGS: i32 = 4;
    const GET_PATH: i32 = 50;
    match command {
        GET_FLAGS => return Ok(rt.descriptor_flags(descriptor).map_or(0, |flags| *flags)),
        SET_FLAGS => {
            let wanted = arguments.word(rt)? as i32;
            if let Some(flags) = rt.descriptor_flags(descriptor) {
                *flags = *flags & ACCESS_MODE | wanted & !ACCESS_MODE;
            }
        }
        GET_PATH => {
            let Some(path) = rt.descriptor_path(descriptor) else {
                return fail(rt, BAD_DESCRIPTOR);
            };
            let to = Address(arguments.word(rt)?);
            write_within(rt, to, 1024, path.as_bytes())?;
        }
        _ => {}
    }
    Ok(0)
}

fn open_temporary(rt: &mut Runtime, (template, suffix): (Address, u32)) -> Result<i32> {
    let path = fill_template(rt, template, suffix as usize)?;
    rt.open_file(&path, READ_WRITE | CREATES | EXCLUSIVE)
}

/// Puts letters in place of the `X`s that come before the last `suffix` bytes.
fn fill_template(rt: &mut Runtime, template: Address, suffix: usize) -> Result<String> {
    let mut path = rt.memory.c_bytes(template)?.to_vec();
    for byte in path.iter_mut().rev().skip(suffix).take_while(|byte| **byte == b'X') {
        *byte = rt.random().alphanumeric() as u8;
    }
    rt.memory.write(template, &path)?;
    Ok(String::from_utf8_lossy(&path).into_owned())
}
