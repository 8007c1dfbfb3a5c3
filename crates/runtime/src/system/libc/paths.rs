//! The calls that take a path, and `<dirent.h>`. Each is written in its `…at` form, which starts a
//! relative path from an open folder. The working folder is the root, as it is on iOS.

use std::collections::BTreeMap;

use super::errno::{BAD_DESCRIPTOR, EXISTS, INVALID, NO_SUCH_FILE, NOT_EMPTY, fail, status};
use super::open_files::READ_ONLY;
use super::pipes;
use super::strings::write_within;
use crate::objc::{Address, Library, Result, Runtime};
use crate::system::{DISK_SIZE, FREE_SPACE};

/// `AT_FDCWD`
const WORKING_FOLDER: i32 = -2;
/// `AT_SYMLINK_NOFOLLOW`
const NO_FOLLOW: i32 = 0x20;
/// `PATH_MAX`
const LONGEST_PATH: u64 = 1024;
const STAT_SIZE: usize = 144;
const BLOCK: u64 = 4096;
// Places in a `dirent`.
const NAME_LENGTH: u64 = 18;
const KIND: u64 = 20;
const NAME: u64 = 21;

/// A folder's descriptor, and a path from it.
type Place = (i32, Address);

/// `d_type`, which is also the top four bits of `st_mode`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    NamedPipe = 1,
    Folder = 4,
    File = 8,
    Link = 10,
}

/// By `DIR`, which is the memory of its current `dirent`.
#[derive(Default)]
struct Listings(BTreeMap<Address, Listing>);

struct Listing {
    descriptor: i32,
    /// The names that it has yet to give, last first.
    rest: Vec<String>,
}

pub(super) fn define(library: &mut Library) {
    library.function("openat", open);
    library.function("open", |rt, (path, flags)| open(rt, (here(path), flags)));
    library.alias("open", &["open_dprotected_np"]);
    library.function("faccessat", access);
    library.function("access", |rt, path| access(rt, here(path)));
    library.function("unlinkat", unlink);
    library.function("unlink", |rt, path| unlink(rt, here(path)));
    library.alias("unlink", &["remove", "rmdir"]);
    library.function("mkdirat", make_folder);
    library.function("mkdir", |rt, path| make_folder(rt, here(path)));
    library.function("renameat", rename);
    library.function("rename", |rt, (from, to)| rename(rt, (here(from), here(to))));
    library.function("symlinkat", make_link);
    library.function("symlink", |rt, (target, path)| make_link(rt, (target, here(path))));
    library.function("readlinkat", read_link);
    library.function("readlink", |rt, (path, to, room)| read_link(rt, (here(path), to, room)));
    library.function("fstatat", stat);
    library.function("stat", |rt, (path, to)| stat(rt, (here(path), to, 0)));
    library.function("lstat", |rt, (path, to)| stat(rt, (here(path), to, NO_FOLLOW)));
    library.function("fstat", |rt, (descriptor, to): (i32, Address)| {
        match rt.descriptor_path(descriptor) {
            Some(path) => describe(rt, &path, to),
            None => fail(rt, BAD_DESCRIPTOR),
        }
    });
    library.function("truncate", |rt, (path, length): (Address, usize)| {
        let path = path_at(rt, here(path));
        let is_resized = rt.resize_file(&path, length);
        status(rt, is_resized, NO_SUCH_FILE)
    });
    library.function("realpath", |rt, (path, to): (Address, Address)| {
        let path = rt.real_path(&rt.memory.c_string(path)?);
        if !path.is_empty() && rt.path_exists(&path) {
            give_path(rt, &path, to)
        } else {
            fail(rt, NO_SUCH_FILE).map(|_| Address::NULL)
        }
    });
    library.alias("realpath", &["realpath$DARWIN_EXTSN"]);
    library.function("getcwd", |rt, to: Address| give_path(rt, "/", to));
    // The size of a block and of a transfer, and then counts of blocks: all, free and available.
    library.function("statfs", |rt, (_, to): (Address, Address)| {
        let words =
            [BLOCK << 32 | BLOCK, DISK_SIZE / BLOCK, FREE_SPACE / BLOCK, FREE_SPACE / BLOCK];
        Ok(rt.memory.write(to, words.map(u64::to_le_bytes).as_flattened()).map(|()| 0)?)
    });
    // Two sizes of a block, and then the same counts, in 32 bits each.
    library.function("statvfs", |rt, (_, to): (Address, Address)| {
        let all = DISK_SIZE / BLOCK;
        let free = FREE_SPACE / BLOCK;
        let words = [BLOCK, BLOCK, free << 32 | all, free, 0, 0, 0, 255];
        Ok(rt.memory.write(to, words.map(u64::to_le_bytes).as_flattened()).map(|()| 0)?)
    });
    library.alias("statvfs", &["fstatvfs"]);
    library.alias("statfs", &["fstatfs"]);
    define_listings(library);
}

fn define_listings(library: &mut Library) {
    library.function("fdopendir", list);
    library.function("opendir", |rt, path: Address| {
        let path = path_at(rt, here(path));
        let descriptor = if rt.is_folder(&path) { rt.open_file(&path, READ_ONLY)? } else { -1 };
        list(rt, descriptor)
    });
    library.function("dirfd", |rt, handle: Address| {
        Ok(rt.global::<Listings>().0.get(&handle).map_or(-1, |listing| listing.descriptor))
    });
    library.function("readdir", |rt, handle: Address| {
        let listing = rt.global::<Listings>().0.get_mut(&handle);
        let next = listing.and_then(|listing| Some((listing.descriptor, listing.rest.pop()?)));
        let Some((descriptor, name)) = next else { return Ok(Address::NULL) };
        let folder = rt.descriptor_path(descriptor).unwrap_or_default();
        let kind = kind_of(rt, &format!("{folder}/{name}"));
        rt.write(handle, 1_u64)?;
        rt.memory.set_integer(handle + NAME_LENGTH, 2, name.len() as u64)?;
        rt.memory.set_integer(handle + KIND, 1, kind as u64)?;
        write_within(rt, handle + NAME, LONGEST_PATH, name.as_bytes()).map(|()| handle)
    });
    library.function("closedir", |rt, handle: Address| {
        let listing = rt.global::<Listings>().0.remove(&handle);
        let was_open = listing.is_some_and(|listing| rt.close_file(listing.descriptor));
        let is_closed = was_open && rt.heap.free(handle);
        status(rt, is_closed, BAD_DESCRIPTOR)
    });
}

fn here(path: Address) -> Place {
    (WORKING_FOLDER, path)
}

/// Empty, which names nothing, if the path cannot be read or the folder is not open.
fn path_at(rt: &mut Runtime, (folder, path): Place) -> String {
    let path = rt.memory.c_string(path).unwrap_or_default();
    if folder == WORKING_FOLDER || path.is_empty() || path.starts_with('/') {
        return path;
    }
    rt.descriptor_path(folder).map(|folder| format!("{folder}/{path}")).unwrap_or_default()
}

fn open(rt: &mut Runtime, (place, flags): (Place, i32)) -> Result<i32> {
    let path = path_at(rt, place);
    let descriptor = rt.open_file(&path, flags)?;
    pipes::join_named(rt, descriptor, flags);
    Ok(descriptor)
}

fn access(rt: &mut Runtime, place: Place) -> Result<i32> {
    let path = path_at(rt, place);
    let is_there = rt.path_exists(&path);
    status(rt, is_there, NO_SUCH_FILE)
}

fn unlink(rt: &mut Runtime, place: Place) -> Result<i32> {
    let path = path_at(rt, place);
    if kind_of(rt, &path) == Kind::Folder && !rt.paths_below(&path).is_empty() {
        return fail(rt, NOT_EMPTY);
    }
    let is_removed = rt.unlink_path(&path);
    status(rt, is_removed, NO_SUCH_FILE)
}

fn make_folder(rt: &mut Runtime, place: Place) -> Result<i32> {
    let path = path_at(rt, place);
    if rt.name_exists(&path) {
        return fail(rt, EXISTS);
    }
    let is_made = rt.create_folder(&path, false);
    status(rt, is_made, NO_SUCH_FILE)
}

fn rename(rt: &mut Runtime, (from, to): (Place, Place)) -> Result<i32> {
    let [from, to] = [from, to].map(|place| path_at(rt, place));
    let has_moved = rt.rename_path(&from, &to);
    status(rt, has_moved, NO_SUCH_FILE)
}

fn make_link(rt: &mut Runtime, (target, place): (Address, Place)) -> Result<i32> {
    let path = path_at(rt, place);
    let failure = if rt.name_exists(&path) { EXISTS } else { NO_SUCH_FILE };
    let is_made = rt.create_link(&path, &rt.memory.c_string(target)?);
    status(rt, is_made, failure)
}

/// What it writes does not end in a zero.
fn read_link(rt: &mut Runtime, (place, to, room): (Place, Address, usize)) -> Result<i64> {
    let path = path_at(rt, place);
    let Some(target) = rt.link_target(&path) else {
        let failure = if rt.path_exists(&path) { INVALID } else { NO_SUCH_FILE };
        return fail(rt, failure).map(i64::from);
    };
    let bytes = &target.as_bytes()[..target.len().min(room)];
    Ok(rt.memory.write(to, bytes).map(|()| bytes.len() as i64)?)
}

fn stat(rt: &mut Runtime, (place, to, flags): (Place, Address, i32)) -> Result<i32> {
    let path = path_at(rt, place);
    let path = if flags & NO_FOLLOW == 0 { rt.real_path(&path) } else { rt.locate(&path) };
    describe(rt, &path, to)
}

fn list(rt: &mut Runtime, descriptor: i32) -> Result<Address> {
    let Some(path) = rt.descriptor_path(descriptor).filter(|path| rt.is_folder(path)) else {
        return fail(rt, NO_SUCH_FILE).map(|_| Address::NULL);
    };
    let names = [".".to_owned(), "..".to_owned()].into_iter().chain(rt.paths_below(&path));
    let rest = names.filter(|name| !name.contains('/')).rev().collect();
    let handle = rt.allocate(NAME + LONGEST_PATH)?;
    rt.global::<Listings>().0.insert(handle, Listing { descriptor, rest });
    Ok(handle)
}

fn kind_of(rt: &mut Runtime, path: &str) -> Kind {
    if rt.link_target(path).is_some() {
        Kind::Link
    } else if rt.is_folder(path) {
        Kind::Folder
    } else if pipes::is_named_pipe(rt, path) {
        Kind::NamedPipe
    } else {
        Kind::File
    }
}

fn give_path(rt: &mut Runtime, path: &str, to: Address) -> Result<Address> {
    if to.is_null() {
        rt.duplicate(path.as_bytes())
    } else {
        write_within(rt, to, LONGEST_PATH, path.as_bytes()).map(|()| to)
    }
}

/// Fills a `struct stat`.
fn describe(rt: &mut Runtime, path: &str, to: Address) -> Result<i32> {
    const MODE: u64 = 4;
    const INODE: u64 = 8;
    const CHANGES: [u64; 3] = [32, 48, 64];
    const BIRTH: u64 = 80;
    const SIZE: u64 = 96;
    const BLOCK_SIZE: u64 = 112;
    if !rt.name_exists(path) {
        return fail(rt, NO_SUCH_FILE);
    }
    let kind = kind_of(rt, path);
    let size = rt.link_target(path).map(|target| target.len()).or_else(|| rt.file_size(path));
    let modified = rt.modified(path) as i64;
    let created = rt.created(path) as i64;
    rt.memory.write(to, &[0; STAT_SIZE])?;
    let permissions = if matches!(kind, Kind::Folder | Kind::Link) { 0o755 } else { 0o644 };
    // Above the mode is the count of hard links.
    rt.write(to + MODE, 1_u32 << 16 | (kind as u32) << 12 | permissions)?;
    // Databases tell files apart by this number.
    rt.write(to + INODE, crc32fast::hash(path.as_bytes()))?;
    CHANGES.into_iter().try_for_each(|field| rt.write(to + field, modified))?;
    rt.write(to + BIRTH, created)?;
    rt.write(to + SIZE, size.unwrap_or(0) as u64)?;
    rt.write(to + BLOCK_SIZE, BLOCK as u32).map(|()| 0)
}
