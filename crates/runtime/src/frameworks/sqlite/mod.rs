//! `libsqlite3`: the real library, running on the host.
//!
//! The app is given handles, never the library's pointers, and every buffer is copied across. SQLite
//! sees only the file system in [`vfs`], which is the app's bundle and container, and its work is
//! charged to the turn's budget. Incremental blobs and virtual tables of the app's own are
//! left out, and count as gaps.

mod backup;
mod callbacks;
mod connection;
mod handle;
mod statement;
mod values;
mod vfs;

use std::cell::Cell;
use std::ffi::{CStr, CString, c_char};

use libsqlite3_sys as ffi;
use rustc_hash::FxHashMap;

use crate::objc::{Address, Library, Result, Runtime, Stop, Variadic};

thread_local! {
    /// The runtime on whose behalf SQLite is running. Null while one is being dropped.
    static CALLER: Cell<*mut Runtime> = const { Cell::new(std::ptr::null_mut()) };
}

/// All that the app holds handles to. Statements are dropped before their connections.
#[derive(Default)]
struct Sqlite {
    values: FxHashMap<Address, values::Value>,
    statements: FxHashMap<Address, statement::Statement>,
    connections: FxHashMap<Address, handle::Connection>,
    /// The calls of the app's SQL functions that are under way.
    contexts: FxHashMap<Address, *mut ffi::sqlite3_context>,
    /// What ended a callback. It cannot pass through C, so it waits here.
    failure: Option<Stop>,
}

pub(super) fn define(library: &mut Library) {
    for define in
        [backup::define, callbacks::define, connection::define, statement::define, values::define]
    {
        define(library);
    }
    // SAFETY: each of these takes no pointer, and returns a number or a constant string.
    library.function("sqlite3_libversion", |rt, ()| {
        Ok(unsafe { name(rt, ffi::sqlite3_libversion()) })
    });
    library.function("sqlite3_libversion_number", |_, ()| {
        Ok(unsafe { ffi::sqlite3_libversion_number() })
    });
    library.function("sqlite3_errstr", |rt, code: i32| {
        Ok(unsafe { name(rt, ffi::sqlite3_errstr(code)) })
    });
    library.function("sqlite3_complete", |rt, sql: Address| {
        let sql = c_string(rt, sql)?;
        // SAFETY: it only reads the string.
        Ok(unsafe { ffi::sqlite3_complete(sql.as_ptr()) })
    });
    // As on iOS: a connection is for one thread at a time.
    library.function("sqlite3_threadsafe", |_, ()| Ok(2));
    library.ignore_functions(&[
        "sqlite3_config",
        "sqlite3_initialize",
        "sqlite3_shutdown",
        "sqlite3_enable_shared_cache",
        "sqlite3_release_memory",
        "sqlite3_db_release_memory",
        "sqlite3_compileoption_used",
        "sqlite3_soft_heap_limit64",
    ]);
    // As when the log is empty. GRDB then observes a pool without snapshots.
    library.function("sqlite3_snapshot_get", |rt, ()| {
        rt.note_inert_gap("sqlite3_snapshot_get");
        Ok(ffi::SQLITE_ERROR)
    });
    library.function("sqlite3_sleep", |rt, time: u32| {
        rt.sleep(std::time::Duration::from_millis(time.into())).map(|()| time)
    });
    library.function("sqlite3_malloc", |rt, size: u32| rt.allocate(size.into()));
    library.alias("malloc", &["sqlite3_malloc64"]);
    library.alias("free", &["sqlite3_free"]);
    library.alias("strcasecmp", &["sqlite3_stricmp"]);
    library.function("sqlite3_mprintf", print);
    library.function("sqlite3_vmprintf", |rt, (format, list): (Address, Address)| {
        print(rt, (format, Variadic(list)))
    });
}

/// Runs a call into SQLite that may use files or call the app back.
fn enter<T>(rt: &mut Runtime, call: impl FnOnce() -> T) -> Result<T> {
    let outcome = rt.pinned(|rt| {
        let outer = CALLER.replace(rt);
        let outcome = call();
        CALLER.set(outer);
        outcome
    });
    rt.global::<Sqlite>().failure.take().map_or(Ok(outcome), Err)
}

/// From a function that SQLite calls. `None` if there is no app to answer, or if `work` failed.
fn call_back<T>(work: impl FnOnce(&mut Runtime) -> Result<T>) -> Option<T> {
    // SAFETY: `enter` lent the runtime for as long as it is set, and does not use it meanwhile.
    let rt = unsafe { CALLER.get().as_mut() }?;
    work(rt).map_err(|stop| _ = rt.global::<Sqlite>().failure.get_or_insert(stop)).ok()
}

fn c_string(rt: &Runtime, text: Address) -> Result<CString> {
    Ok(CString::new(rt.memory.c_bytes(text)?).unwrap_or_default())
}

/// `length` bytes, or those before the next zero if it is negative.
fn read_text(rt: &mut Runtime, text: Address, length: i64) -> Result<Vec<u8>> {
    let bytes = match u64::try_from(length) {
        Ok(length) => rt.memory.bytes(text, length)?.to_vec(),
        Err(_) => rt.memory.c_bytes(text)?.to_vec(),
    };
    rt.spend(bytes.len() as u64 / 16).map(|()| bytes)
}

/// The app's copy of one of SQLite's names or messages. They repeat, so each is made once.
///
/// # Safety
///
/// `text` is null or a C string.
unsafe fn name(rt: &mut Runtime, text: *const c_char) -> Address {
    if text.is_null() {
        Address::NULL
    } else {
        rt.c_name(&unsafe { CStr::from_ptr(text) }.to_string_lossy())
    }
}

/// SQLite's `printf` adds conversions that quote.
fn print(rt: &mut Runtime, (format, mut arguments): (Address, Variadic)) -> Result<Address> {
    let format = rt.memory.c_string(format)?;
    let mut text = String::new();
    let mut rest = format.as_str();
    while let Some((before, after)) = rest.split_once('%') {
        let Some(end) = after.find(|character| !"-+ #.0123456789lh".contains(character)) else {
            break;
        };
        let (conversion, after) = after.split_at(after.ceil_char_boundary(end + 1));
        text += before;
        rest = after;
        if conversion == "%" {
            text.push('%');
            continue;
        }
        let place = arguments;
        let string = Address(arguments.word(rt)?);
        text += &match (conversion, rt.memory.c_string(string)) {
            ("q", Ok(string)) => string.replace('\'', "''"),
            ("Q", Ok(string)) => format!("'{}'", string.replace('\'', "''")),
            ("w", Ok(string)) => string.replace('"', "\"\""),
            ("z", Ok(string)) => string,
            ("Q", Err(_)) => "NULL".to_owned(),
            _ => rt.format(&format!("%{conversion}"), place)?,
        };
    }
    rt.duplicate((text + rest).as_bytes())
}
