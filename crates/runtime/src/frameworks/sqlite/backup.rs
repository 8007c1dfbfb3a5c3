//! `sqlite3_backup`, by which GRDB copies and erases databases.
//!
//! Each step copies everything, so that SQLite holds no pointer to a connection between calls.

use std::ffi::CString;

use libsqlite3_sys as ffi;
use rustc_hash::FxHashMap;

use super::handle::raw;
use super::{c_string, enter};
use crate::objc::{Address, Library, Result, Runtime};

#[derive(Default)]
struct Backups(FxHashMap<Address, Backup>);

#[derive(Clone)]
struct Backup {
    /// Each is a connection's handle, and the name of one of its databases.
    destination: (Address, CString),
    source: (Address, CString),
    pages: i32,
    remaining: i32,
    status: i32,
}

pub(super) fn define(library: &mut Library) {
    library.function(
        "sqlite3_backup_init",
        |rt, (to, to_name, from, from_name): (Address, Address, Address, Address)| {
            let backup = Backup {
                destination: (to, c_string(rt, to_name)?),
                source: (from, c_string(rt, from_name)?),
                pages: 0,
                remaining: 0,
                status: ffi::SQLITE_OK,
            };
            let handle = rt.allocate(16)?;
            rt.global::<Backups>().0.insert(handle, backup);
            Ok(handle)
        },
    );
    library.function("sqlite3_backup_step", step);
    library.function("sqlite3_backup_pagecount", |rt, handle: Address| {
        Ok(rt.global::<Backups>().0.get(&handle).map_or(0, |backup| backup.pages))
    });
    library.function("sqlite3_backup_remaining", |rt, handle: Address| {
        Ok(rt.global::<Backups>().0.get(&handle).map_or(0, |backup| backup.remaining))
    });
    library.function("sqlite3_backup_finish", |rt, handle: Address| {
        let Some(backup) = rt.global::<Backups>().0.remove(&handle) else {
            return Ok(ffi::SQLITE_OK);
        };
        rt.heap.free(handle);
        Ok(if backup.status == ffi::SQLITE_DONE { ffi::SQLITE_OK } else { backup.status })
    });
}

fn step(rt: &mut Runtime, handle: Address) -> Result<i32> {
    let Some(mut backup) = rt.global::<Backups>().0.get(&handle).cloned() else {
        return Ok(ffi::SQLITE_MISUSE);
    };
    let (Some(to), Some(from)) = (raw(rt, backup.destination.0), raw(rt, backup.source.0)) else {
        return Ok(ffi::SQLITE_MISUSE);
    };
    // SAFETY: both connections are open, and the backup is finished before anything can close them.
    enter(rt, || unsafe {
        let running = ffi::sqlite3_backup_init(
            to,
            backup.destination.1.as_ptr(),
            from,
            backup.source.1.as_ptr(),
        );
        if running.is_null() {
            backup.status = ffi::SQLITE_ERROR;
            return;
        }
        backup.status = ffi::sqlite3_backup_step(running, -1);
        backup.pages = ffi::sqlite3_backup_pagecount(running);
        backup.remaining = ffi::sqlite3_backup_remaining(running);
        ffi::sqlite3_backup_finish(running);
    })?;
    let status = backup.status;
    rt.global::<Backups>().0.insert(handle, backup);
    Ok(status)
}
