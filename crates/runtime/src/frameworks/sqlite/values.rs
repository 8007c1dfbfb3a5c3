//! `sqlite3_value *` and `sqlite3_context *`: the arguments and results of the app's SQL functions.
//!
//! A value is our own duplicate. A context is listed only while its function runs.

use std::ptr::null;

use libsqlite3_sys as ffi;

use super::{Sqlite, read_text};
use crate::objc::{Address, Library, Result, Runtime};

/// `SQLITE_TRANSIENT`
const TRANSIENT: u64 = u64::MAX;

pub(super) struct Value {
    raw: *mut ffi::sqlite3_value,
    copies: Vec<Address>,
}

macro_rules! readers {
    ($library:ident: $($function:ident)*) => {$(
        $library.function(stringify!($function), |rt, handle: Address| {
            Ok(raw(rt, handle).map(|value| unsafe { ffi::$function(value) }).unwrap_or_default())
        });
    )*};
}

macro_rules! results {
    ($library:ident: $($function:ident($($value:ident: $type:ty)?);)*) => {$(
        $library.function(stringify!($function), |rt, (handle, $($value)?): (Address, $($type)?)| {
            answer(rt, handle, |context| unsafe { ffi::$function(context, $($value)?) })
        });
    )*};
}

pub(super) fn define(library: &mut Library) {
    readers!(library: sqlite3_value_type sqlite3_value_numeric_type sqlite3_value_int sqlite3_value_int64 sqlite3_value_double sqlite3_value_bytes);
    library.function("sqlite3_value_text", |rt, handle| contents(rt, handle, true));
    library.function("sqlite3_value_blob", |rt, handle| contents(rt, handle, false));
    results! { library:
        sqlite3_result_null(); sqlite3_result_error_nomem(); sqlite3_result_error_toobig();
        sqlite3_result_int(value: i32); sqlite3_result_int64(value: i64); sqlite3_result_double(value: f64);
        sqlite3_result_error_code(code: i32); sqlite3_result_zeroblob(length: i32);
    }
    library.function("sqlite3_result_text", |rt, (handle, text): (Address, _)| {
        let bytes = take_argument(rt, text)?;
        let (start, length) = parts(bytes.as_deref());
        answer(rt, handle, |context| unsafe {
            ffi::sqlite3_result_text(context, start.cast(), length, ffi::SQLITE_TRANSIENT())
        })
    });
    library.function("sqlite3_result_blob", |rt, (handle, blob): (Address, _)| {
        let bytes = take_argument(rt, blob)?;
        let (start, length) = parts(bytes.as_deref());
        answer(rt, handle, |context| unsafe {
            ffi::sqlite3_result_blob(context, start.cast(), length, ffi::SQLITE_TRANSIENT())
        })
    });
    library.function(
        "sqlite3_result_error",
        |rt, (handle, text, length): (Address, Address, i32)| {
            let bytes = take_argument(rt, (text, length, Address::NULL))?;
            let (start, length) = parts(bytes.as_deref());
            answer(rt, handle, |context| unsafe {
                ffi::sqlite3_result_error(context, start.cast(), length)
            })
        },
    );
    library.function("sqlite3_result_value", |rt, (handle, value): (Address, Address)| {
        match raw(rt, value) {
            Some(value) => {
                answer(rt, handle, |context| unsafe { ffi::sqlite3_result_value(context, value) })
            }
            None => Ok(()),
        }
    });
}

impl Drop for Value {
    fn drop(&mut self) {
        unsafe { ffi::sqlite3_value_free(self.raw) };
    }
}

/// A handle to a duplicate of `value`, until [`forget`].
///
/// # Safety
///
/// `value` is one that SQLite has just given.
pub(super) unsafe fn lend(rt: &mut Runtime, value: *mut ffi::sqlite3_value) -> Result<Address> {
    let handle = rt.allocate(16)?;
    let raw = unsafe { ffi::sqlite3_value_dup(value) };
    if !raw.is_null() {
        rt.global::<Sqlite>().values.insert(handle, Value { raw, copies: Vec::new() });
    }
    Ok(handle)
}

/// Frees a handle to a value, or a copy of one's contents.
pub(super) fn forget(rt: &mut Runtime, memory: Address) {
    let value = rt.global::<Sqlite>().values.remove(&memory);
    for memory in value.iter().flat_map(|value| &value.copies).chain([&memory]) {
        rt.heap.free(*memory);
    }
}

/// # Safety
///
/// `start` is null, or leads to `length` bytes.
pub(super) unsafe fn copy_out(rt: &mut Runtime, start: *const u8, length: i32) -> Result<Address> {
    if start.is_null() {
        Ok(Address::NULL)
    } else {
        rt.duplicate(unsafe { std::slice::from_raw_parts(start, length as usize) })
    }
}

/// Copies text or a blob that comes with its length and its destructor, and so is done with it.
pub(super) fn take_argument(
    rt: &mut Runtime,
    (start, length, destructor): (Address, i32, Address),
) -> Result<Option<Vec<u8>>> {
    if start.is_null() {
        return Ok(None);
    }
    let bytes = read_text(rt, start, length.into())?;
    if !destructor.is_null() && destructor.0 != TRANSIENT {
        rt.call::<()>(destructor, start)?;
    }
    Ok(Some(bytes))
}

pub(super) fn parts(bytes: Option<&[u8]>) -> (*const u8, i32) {
    bytes.map_or((null(), 0), |bytes| (bytes.as_ptr(), bytes.len() as i32))
}

fn raw(rt: &mut Runtime, handle: Address) -> Option<*mut ffi::sqlite3_value> {
    Some(rt.global::<Sqlite>().values.get(&handle)?.raw)
}

fn contents(rt: &mut Runtime, handle: Address, as_text: bool) -> Result<Address> {
    let Some(value) = raw(rt, handle) else { return Ok(Address::NULL) };
    let copy = unsafe {
        let start = if as_text {
            ffi::sqlite3_value_text(value)
        } else {
            ffi::sqlite3_value_blob(value).cast()
        };
        copy_out(rt, start, ffi::sqlite3_value_bytes(value))?
    };
    rt.global::<Sqlite>().values.entry(handle).and_modify(|value| value.copies.push(copy));
    Ok(copy)
}

fn answer(
    rt: &mut Runtime,
    handle: Address,
    call: impl FnOnce(*mut ffi::sqlite3_context),
) -> Result<()> {
    if let Some(context) = rt.global::<Sqlite>().contexts.get(&handle) {
        call(*context);
    }
    Ok(())
}
