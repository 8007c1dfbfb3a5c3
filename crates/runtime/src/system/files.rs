//! The files that an app can see: its bundle, and a container that is only in memory.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::objc::{Address, Runtime};

pub const BUNDLE_PATH: &str = "/var/containers/Bundle/Application/App.app";
pub const HOME_PATH: &str = "/var/mobile/Containers/Data/Application/App";

/// How much an app may keep, counting each entry's name too.
const CONTAINER_LIMIT: usize = 256 << 20;

const FOLDERS: [&str; 6] =
    ["", "/Documents", "/Library", "/Library/Caches", "/Library/Preferences", "/tmp"];

/// What outlasts a relaunch.
pub struct Container {
    /// By whole path. A folder has no contents.
    entries: BTreeMap<String, Option<Vec<u8>>>,
    /// When each was last changed, in seconds since 1970.
    times: BTreeMap<String, f64>,
    size: usize,
    /// What the system keeps for the app, such as its defaults, keychain and permissions.
    records: BTreeMap<TypeId, Box<dyn Any>>,
}

/// Where the guest's memory holds the start of each file that it has mapped, and how many bytes. That
/// copy is the true one, and the container's is brought up to date before it is read.
#[derive(Default)]
struct MappedCopies(BTreeMap<String, (Address, u64)>);

impl Default for Container {
    fn default() -> Self {
        let entries = FOLDERS.iter().map(|folder| (format!("{HOME_PATH}{folder}"), None)).collect();
        Self { entries, times: BTreeMap::new(), size: 0, records: BTreeMap::new() }
    }
}

/// Without `.`, `..` or repeated slashes, and from the root.
pub fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    format!("/{}", parts.join("/"))
}

/// The path within the bundle, of one that has been normalised.
pub fn in_bundle(path: &str) -> Option<&str> {
    let rest = path.strip_prefix(BUNDLE_PATH)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}

impl Runtime {
    pub(crate) fn hash_files(&mut self, hasher: &mut impl Hasher) {
        self.global::<Container>().entries.hash(hasher);
    }

    /// The system's record of a type for the app. It outlasts a relaunch, so it holds no objects.
    pub fn kept<T: Default + 'static>(&mut self) -> &mut T {
        let record = self.global::<Container>().records.entry(TypeId::of::<T>());
        record.or_insert_with(|| Box::new(T::default())).downcast_mut().expect("keyed by its type")
    }

    pub fn read_file(&mut self, path: &str) -> Option<Vec<u8>> {
        let path = normalize(path);
        self.save_mapping(&path, 0..usize::MAX);
        let bytes = match in_bundle(&path) {
            Some(path) => self.bundle().read(path).ok()?.to_vec(),
            None => self.global::<Container>().entries.get(&path)?.as_ref()?.to_vec(),
        };
        self.charge(bytes.len() as u64);
        Some(bytes)
    }

    /// Up to `most` bytes from `offset`.
    pub fn read_part(&mut self, path: &str, offset: usize, most: usize) -> Option<Vec<u8>> {
        self.save_mapping(path, offset..offset.saturating_add(most));
        self.with_saved_contents(path, |bytes| {
            let rest = bytes.get(offset..).unwrap_or_default();
            rest[..most.min(rest.len())].to_vec()
        })
    }

    /// `None` for a folder too.
    pub fn file_size(&mut self, path: &str) -> Option<usize> {
        self.with_saved_contents(path, <[u8]>::len)
    }

    /// In seconds since 1970. What the app has not written is as old as the launch.
    pub fn modified(&mut self, path: &str) -> f64 {
        let launch = self.wall_clock() - self.now().as_secs_f64();
        self.global::<Container>().times.get(&normalize(path)).copied().unwrap_or(launch)
    }

    pub fn set_modified(&mut self, path: &str, time: f64) {
        self.global::<Container>().times.insert(normalize(path), time);
    }

    /// Writes within a file, or past its end.
    pub fn write_part(&mut self, path: &str, offset: usize, bytes: &[u8]) -> bool {
        let (end, Some(size)) = (offset.saturating_add(bytes.len()), self.file_size(path)) else {
            return false;
        };
        let Some(contents) = self.change_file(path, size.max(end)) else { return false };
        contents[offset..end].copy_from_slice(bytes);
        let mapped = self.mapped_part(path, offset..end);
        mapped.copy_from_slice(&bytes[..mapped.len()]);
        true
    }

    pub fn resize_file(&mut self, path: &str, length: usize) -> bool {
        let size = self.file_size(path).unwrap_or(0);
        self.mapped_part(path, length..size).fill(0);
        self.change_file(path, length).is_some()
    }

    /// Moves a file or a folder, in place of whatever is at `to`.
    pub fn move_path(&mut self, from: &str, to: &str) -> bool {
        let from = normalize(from);
        let to = normalize(to);
        let is_nested = |inner: &str, outer: &str| inner.starts_with(&format!("{outer}/"));
        let has_parent = to
            .rsplit_once('/')
            .is_some_and(|(parent, _)| in_bundle(parent).is_none() && self.is_folder(parent));
        let is_possible = has_parent
            && !is_nested(&to, &from)
            && !is_nested(&from, &to)
            && self.global::<Container>().entries.contains_key(&from);
        if is_possible && from != to {
            self.remove_path(&to);
            let below = self.paths_below(&from).into_iter().map(|name| format!("/{name}"));
            for rest in std::iter::once(String::new()).chain(below) {
                let from = format!("{from}{rest}");
                let to = format!("{to}{rest}");
                let copies = &mut self.global::<MappedCopies>().0;
                if let Some(copy) = copies.remove(&from) {
                    copies.insert(to.clone(), copy);
                }
                let container = self.global::<Container>();
                if let Some(time) = container.times.get(&from).copied() {
                    container.times.insert(to.clone(), time);
                }
                if let Some(contents) = container.remove(&from) {
                    container.insert(to, contents);
                }
            }
        }
        is_possible
    }

    /// Reads a file where it lies, with no copy.
    pub fn with_contents<T>(&mut self, path: &str, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        self.save_mapping(path, 0..usize::MAX);
        self.with_saved_contents(path, read)
    }

    fn with_saved_contents<T>(&mut self, path: &str, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        /// The bundle's file that was read last. One in an archive is costly to inflate for each part.
        #[derive(Default)]
        struct Recent(Option<(String, Vec<u8>)>);

        let path = normalize(path);
        let Some(inner) = in_bundle(&path) else {
            return Some(read(self.global::<Container>().entries.get(&path)?.as_ref()?));
        };
        if self.global::<Recent>().0.as_ref().is_none_or(|(recent, _)| *recent != path) {
            self.global::<Recent>().0 =
                Some((path.clone(), self.bundle().read(inner).ok()?.to_vec()));
        }
        self.global::<Recent>().0.as_ref().map(|(_, bytes)| read(bytes))
    }

    /// A file of the container's, cut or padded to `length`.
    fn change_file(&mut self, path: &str, length: usize) -> Option<&mut [u8]> {
        let path = normalize(path);
        let now = self.wall_clock();
        let container = self.global::<Container>();
        let contents = container.entries.get_mut(&path)?.as_mut()?;
        container.size = container
            .size
            .saturating_sub(contents.len())
            .checked_add(length)
            .filter(|size| *size <= CONTAINER_LIMIT)?;
        contents.resize(length, 0);
        container.times.insert(path, now);
        Some(contents)
    }

    pub fn is_folder(&mut self, path: &str) -> bool {
        let path = normalize(path);
        match in_bundle(&path) {
            Some(path) => path.is_empty() || self.bundle().is_folder(path),
            None => self.global::<Container>().entries.get(&path) == Some(&None),
        }
    }

    pub fn path_exists(&mut self, path: &str) -> bool {
        let path = normalize(path);
        self.is_folder(&path)
            || in_bundle(&path).is_some_and(|path| self.bundle().contains(path))
            || self.global::<Container>().entries.contains_key(&path)
    }

    /// Everything below a folder, relative to it and sorted.
    pub fn paths_below(&mut self, folder: &str) -> Vec<String> {
        let folder = normalize(folder);
        let Some(inner) = in_bundle(&folder) else {
            let prefix = format!("{folder}/");
            let paths = self.global::<Container>().entries.keys();
            return paths.filter_map(|path| Some(path.strip_prefix(&prefix)?.to_owned())).collect();
        };
        let bundle = self.bundle();
        let mut paths = std::collections::BTreeSet::new();
        for file in bundle.files_in(inner) {
            let file = file.get(inner.len()..).unwrap_or(file).trim_start_matches('/');
            paths.extend(file.match_indices('/').map(|(end, _)| file[..end].to_owned()));
            paths.insert(file.to_owned());
        }
        paths.into_iter().collect()
    }

    /// Fails outside the container, where the folder is missing, and when the container is full.
    pub fn write_file(&mut self, path: &str, bytes: &[u8]) -> bool {
        let is_written = !self.is_folder(path)
            && self.global::<Container>().insert(normalize(path), Some(bytes.into()));
        if is_written {
            self.global::<MappedCopies>().0.remove(&normalize(path));
            self.set_modified(path, self.wall_clock());
        }
        is_written
    }

    pub fn create_folder(&mut self, path: &str, with_parents: bool) -> bool {
        let path = normalize(path);
        let container = self.global::<Container>();
        for (end, _) in
            path.match_indices('/').filter(|(end, _)| with_parents && *end > HOME_PATH.len())
        {
            if !container.entries.contains_key(&path[..end]) {
                container.insert(path[..end].to_owned(), None);
            }
        }
        match container.entries.get(&path) {
            Some(contents) => with_parents && contents.is_none(),
            None => container.insert(path, None),
        }
    }

    pub fn remove_path(&mut self, path: &str) -> bool {
        let path = normalize(path);
        let below = self.paths_below(&path);
        let folder = format!("{path}/");
        let copies = &mut self.global::<MappedCopies>().0;
        copies.retain(|mapped, _| *mapped != path && !mapped.starts_with(&folder));
        let container = self.global::<Container>();
        below.iter().for_each(|name| _ = container.remove(&format!("{path}/{name}")));
        container.remove(&path).is_some()
    }
}

/// Files that the app has mapped into its memory, and shares.
impl Runtime {
    pub(super) fn mapped_copy(&mut self, path: &str) -> Option<(Address, u64)> {
        let copies = Some(&self.global::<MappedCopies>().0).filter(|copies| !copies.is_empty())?;
        copies.get(&normalize(path)).copied()
    }

    pub(super) fn set_mapped_copy(&mut self, path: &str, memory: Address, size: u64) {
        self.global::<MappedCopies>().0.insert(normalize(path), (memory, size));
    }

    /// Saves the file whose copy is at `memory`, if there is one, and forgets the copy.
    pub(super) fn drop_mapped_copy(&mut self, memory: Address) {
        let mut copies = self.global::<MappedCopies>().0.iter();
        let Some(path) = copies.find(|(_, copy)| copy.0 == memory).map(|(path, _)| path.clone())
        else {
            return;
        };
        self.save_mapping(&path, 0..usize::MAX);
        self.global::<MappedCopies>().0.remove(&path);
    }

    /// Writes each mapped file to the container, as the app ends.
    pub fn save_mappings(&mut self) {
        for path in Vec::from_iter(self.global::<MappedCopies>().0.keys().cloned()) {
            self.save_mapping(&path, 0..usize::MAX);
        }
    }

    fn save_mapping(&mut self, path: &str, range: Range<usize>) {
        let bytes = self.mapped_part(path, range.clone()).to_vec();
        if !bytes.is_empty()
            && let Some(Some(contents)) =
                self.global::<Container>().entries.get_mut(&normalize(path))
            && let Some(rest) = contents.get_mut(range.start..)
        {
            let length = rest.len().min(bytes.len());
            rest[..length].copy_from_slice(&bytes[..length]);
        }
    }

    /// As much of a range of a file as is mapped.
    fn mapped_part(&mut self, path: &str, range: Range<usize>) -> &mut [u8] {
        let Some((memory, size)) = self.mapped_copy(path) else { return &mut [] };
        let copy = self.memory.bytes_mut(memory, size).unwrap_or_default();
        copy.get_mut(range.start..range.end.min(size as usize)).unwrap_or_default()
    }
}

impl Container {
    fn insert(&mut self, path: String, contents: Option<Vec<u8>>) -> bool {
        let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
        let size = path.len() + contents.as_ref().map_or(0, |bytes| bytes.len());
        if self.entries.get(parent) != Some(&None) || self.size + size > CONTAINER_LIMIT {
            return false;
        }
        if self.entries.contains_key(&path) {
            self.remove(&path);
        }
        self.size += size;
        self.entries.insert(path, contents);
        true
    }

    fn remove(&mut self, path: &str) -> Option<Option<Vec<u8>>> {
        let contents = self.entries.remove(path)?;
        self.times.remove(path);
        self.size = self.size.saturating_sub(path.len() + contents.as_ref().map_or(0, Vec::len));
        Some(contents)
    }
}
