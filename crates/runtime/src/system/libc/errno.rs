//! `errno`: its values on Darwin, their texts, and each thread's copy.

use crate::objc::{Address, Result, Runtime};

pub const NOT_PERMITTED: i32 = 1;
pub const NO_SUCH_FILE: i32 = 2;
pub const BAD_DESCRIPTOR: i32 = 9;
pub const NO_MEMORY: i32 = 12;
pub const FORBIDDEN: i32 = 13;
pub const EXISTS: i32 = 17;
pub const NOT_A_FOLDER: i32 = 20;
pub const INVALID: i32 = 22;
pub const NOT_A_TERMINAL: i32 = 25;
pub const NO_SPACE: i32 = 28;
pub const BROKEN_PIPE: i32 = 32;
pub const OUT_OF_RANGE: i32 = 34;
pub const WOULD_BLOCK: i32 = 35;
pub const UNREACHABLE: i32 = 51;
pub const NOT_CONNECTED: i32 = 57;
pub const TOO_MANY_LINKS: i32 = 62;
pub const NOT_EMPTY: i32 = 66;
pub const NOT_IMPLEMENTED: i32 = 78;
pub const ILLEGAL_SEQUENCE: i32 = 92;
pub const NO_ATTRIBUTE: i32 = 93;

const TEXTS: [(i32, &str); 19] = [
    (NOT_PERMITTED, "Operation not permitted"),
    (NO_SUCH_FILE, "No such file or directory"),
    (5, "Input/output error"),
    (BAD_DESCRIPTOR, "Bad file descriptor"),
    (NO_MEMORY, "Cannot allocate memory"),
    (FORBIDDEN, "Permission denied"),
    (EXISTS, "File exists"),
    (NOT_A_FOLDER, "Not a directory"),
    (21, "Is a directory"),
    (INVALID, "Invalid argument"),
    (NO_SPACE, "No space left on device"),
    (BROKEN_PIPE, "Broken pipe"),
    (OUT_OF_RANGE, "Result too large"),
    (WOULD_BLOCK, "Resource temporarily unavailable"),
    (UNREACHABLE, "Network is unreachable"),
    (60, "Operation timed out"),
    (61, "Connection refused"),
    (TOO_MANY_LINKS, "Too many levels of symbolic links"),
    (NOT_EMPTY, "Directory not empty"),
];

pub fn explain(error: i32) -> String {
    let known = TEXTS.iter().find(|(number, _)| *number == error);
    known.map_or_else(|| format!("Unknown error: {error}"), |(_, text)| (*text).to_owned())
}

/// Where the current thread's `errno` is.
pub fn location(rt: &mut Runtime) -> Result<Address> {
    if rt.locals().errno.is_null() {
        rt.locals().errno = rt.allocate(4)?;
    }
    Ok(rt.locals().errno)
}

/// Sets `errno`, and gives the -1 that goes with it.
pub fn fail(rt: &mut Runtime, code: i32) -> Result<i32> {
    let errno = location(rt)?;
    rt.write(errno, code).map(|()| -1)
}

/// A system call's result: 0, or -1 with `errno` set.
pub fn status(rt: &mut Runtime, has_worked: bool, failure: i32) -> Result<i32> {
    if has_worked { Ok(0) } else { fail(rt, failure) }
}
