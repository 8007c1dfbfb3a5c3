//! The table of descriptors. A descriptor knows its file by its path.

use std::collections::BTreeMap;

use super::errno::{EXISTS, FORBIDDEN, NO_SUCH_FILE, NOT_A_FOLDER, TOO_MANY_LINKS, fail};
use crate::objc::{Result, Runtime};
use crate::system::files::UNLINKED_FOLDER;
use crate::system::in_bundle;

// The flags of `open`.
pub(super) const READ_ONLY: i32 = 0;
pub(super) const WRITE_ONLY: i32 = 1;
pub(super) const READ_WRITE: i32 = 2;
pub(super) const ACCESS_MODE: i32 = 3;
pub(super) const NONBLOCKING: i32 = 4;
const APPENDS: i32 = 8;
const NO_LINK: i32 = 0x100;
pub(super) const CREATES: i32 = 0x200;
const TRUNCATES: i32 = 0x400;
pub(super) const EXCLUSIVE: i32 = 0x800;
const ONLY_FOLDER: i32 = 0x10_0000;
/// Those below are standard input, output and error.
const FIRST_DESCRIPTOR: i32 = 3;

#[derive(Default)]
struct Descriptors(BTreeMap<i32, Descriptor>);

/// How many open files have been removed, which gives each a name.
#[derive(Default)]
struct Unlinked(u64);

#[derive(Clone)]
struct Descriptor {
    /// Empty for what is no file.
    path: String,
    offset: usize,
    flags: i32,
}

impl Runtime {
    /// As `open`: a descriptor, or -1 with `errno` set.
    pub fn open_file(&mut self, path: &str, flags: i32) -> Result<i32> {
        if flags & NO_LINK != 0 && self.link_target(path).is_some() {
            return fail(self, TOO_MANY_LINKS);
        }
        let path = self.real_path(path);
        let exists = self.path_exists(&path);
        let is_random = ["/dev/random", "/dev/urandom"].contains(&path.as_str());
        if exists && flags & (CREATES | EXCLUSIVE) == CREATES | EXCLUSIVE {
            return fail(self, EXISTS);
        } else if flags & ACCESS_MODE != 0 && in_bundle(&path).is_some() {
            return fail(self, FORBIDDEN);
        }
        if exists && flags & ONLY_FOLDER != 0 && !self.is_folder(&path) {
            return fail(self, NOT_A_FOLDER);
        }
        let is_new = if exists { flags & TRUNCATES != 0 } else { flags & CREATES != 0 };
        let is_there = is_random || if is_new { self.write_file(&path, &[]) } else { exists };
        if is_there {
            Ok(add(self, Descriptor { path, offset: 0, flags }))
        } else {
            fail(self, NO_SUCH_FILE)
        }
    }

    pub fn close_file(&mut self, descriptor: i32) -> bool {
        let open = &mut self.global::<Descriptors>().0;
        let Some(Descriptor { path, .. }) = open.remove(&descriptor) else { return false };
        if path.starts_with(UNLINKED_FOLDER) && open.values().all(|other| other.path != path) {
            self.remove_path(&path);
        }
        true
    }

    pub fn descriptor_path(&mut self, descriptor: i32) -> Option<String> {
        find(self, descriptor).map(|file| file.path).filter(|path| !path.is_empty())
    }

    /// `None` if it is not open on a file.
    pub fn read_descriptor(&mut self, descriptor: i32, most: usize) -> Option<Vec<u8>> {
        /// What one read of `/dev/urandom` gives at most.
        const MOST_RANDOM: usize = 1 << 16;
        let Descriptor { path, offset, .. } = find(self, descriptor)?;
        if path.starts_with("/dev/") {
            return Some((0..most.min(MOST_RANDOM)).map(|_| self.random().u8(..)).collect());
        }
        let bytes = self.read_part(&path, offset, most)?;
        self.seek_descriptor(descriptor, bytes.len() as i64, 1).map(|_| bytes)
    }

    /// Standard output and error go to the log.
    pub fn write_descriptor(&mut self, descriptor: i32, bytes: &[u8]) -> bool {
        let Some(Descriptor { path, offset, flags }) = find(self, descriptor) else {
            self.print(bytes);
            return (1..FIRST_DESCRIPTOR).contains(&descriptor);
        };
        let offset = if flags & APPENDS == 0 { offset } else { self.file_size(&path).unwrap_or(0) };
        flags & ACCESS_MODE != 0
            && self.write_part(&path, offset, bytes)
            && self.seek_descriptor(descriptor, (offset + bytes.len()) as i64, 0).is_some()
    }

    /// `whence` is 0 for the start, 1 for where it is, and 2 for the end.
    pub fn seek_descriptor(&mut self, descriptor: i32, offset: i64, whence: i32) -> Option<usize> {
        let file = find(self, descriptor)?;
        let origin = if whence == 2 {
            self.file_size(&file.path)?
        } else {
            *[0, file.offset].get(whence as usize)?
        };
        let target = origin.checked_add_signed(offset as isize)?;
        self.global::<Descriptors>().0.get_mut(&descriptor)?.offset = target;
        Some(target)
    }

    /// A descriptor for a pipe or a queue, whose state is kept elsewhere.
    pub(super) fn open_without_file(&mut self, flags: i32) -> i32 {
        add(self, Descriptor { path: String::new(), offset: 0, flags })
    }

    pub(super) fn duplicate_descriptor(&mut self, descriptor: i32) -> Option<i32> {
        find(self, descriptor).map(|copy| add(self, copy))
    }

    /// As they were given to `open`, or since to `fcntl`.
    pub(super) fn descriptor_flags(&mut self, descriptor: i32) -> Option<&mut i32> {
        Some(&mut self.global::<Descriptors>().0.get_mut(&descriptor)?.flags)
    }

    /// Removes a file or a folder. What is open stays readable and writable until it is closed.
    pub fn unlink_path(&mut self, path: &str) -> bool {
        let path = self.locate(path);
        let mut is_removed = false;
        for descriptor in Vec::from_iter(self.global::<Descriptors>().0.keys().copied()) {
            let Some(open) = self.descriptor_path(descriptor) else { continue };
            let rest = open.strip_prefix(&path);
            if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
                && !self.is_folder(&open)
            {
                self.global::<Unlinked>().0 += 1;
                let hidden = format!("{UNLINKED_FOLDER}/{}", self.global::<Unlinked>().0);
                is_removed |= self.rename_path(&open, &hidden);
            }
        }
        self.remove_path(&path) || is_removed
    }

    /// Moves a file or a folder. Descriptors stay open on what has moved.
    pub fn rename_path(&mut self, from: &str, to: &str) -> bool {
        let from = self.locate(from);
        let to = self.locate(to);
        if !self.move_path(&from, &to) {
            return false;
        }
        for file in self.global::<Descriptors>().0.values_mut() {
            let rest = file.path.strip_prefix(&from);
            if let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with('/')) {
                file.path = format!("{to}{rest}");
            }
        }
        true
    }
}

fn find(rt: &mut Runtime, descriptor: i32) -> Option<Descriptor> {
    rt.global::<Descriptors>().0.get(&descriptor).cloned()
}

fn add(rt: &mut Runtime, descriptor: Descriptor) -> i32 {
    let open = &mut rt.global::<Descriptors>().0;
    let number = open.last_key_value().map_or(FIRST_DESCRIPTOR, |(last, _)| last + 1);
    open.insert(number, descriptor);
    number
}
