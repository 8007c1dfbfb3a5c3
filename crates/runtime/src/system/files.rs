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

/// Where a file that has been removed stays while it is open. No listing shows it.
pub(super) const UNLINKED_FOLDER: &str = "/.unlinked";
/// `MAXSYMLINKS`
const MOST_LINKS: usize = 32;

const FOLDERS: [&str; 6] =
    ["", "/Documents", "/Library", "/Library/Caches", "/Library/Preferences", "/tmp"];

/// What outlasts a relaunch.
pub struct Container {
    /// By whole path. A folder has no contents.
    entries: BTreeMap<String, Option<Vec<u8>>>,
    times: BTreeMap<String, Times>,
    /// The target of each symbolic link, whose own entry is an empty file.
    links: BTreeMap<String, String>,
    size: usize,
    /// What the system keeps for the app, such as its defaults, keychain and permissions.
    records: BTreeMap<TypeId, Box<dyn Any>>,
}

/// In seconds since 1970.
#[derive(Clone, Copy)]
struct Times {
    created: f64,
    modified: f64,
}

/// Where the guest's memory holds the start of each file that it has mapped, and how many bytes. That
/// copy is the true one, and the container's is brought up to date before it is read.
#[derive(Default)]
struct MappedCopies(BTreeMap<String, (Address, u64)>);

impl Default for Container {
    fn default() -> Self {
        let folders = FOLDERS.iter().map(|folder| format!("{HOME_PATH}{folder}"));
        let entries =
            folders.chain([UNLINKED_FOLDER.to_owned()]).map(|path| (path, None)).collect();
        Self {
            entries,
            times: BTreeMap::new(),
            links: BTreeMap::new(),
            size: 0,
            records: BTreeMap::new(),
        }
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
        let path = self.real_path(path);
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

    /// In seconds since 1970.
    pub fn modified(&mut self, path: &str) -> f64 {
        self.times(path).modified
    }

    pub fn created(&mut self, path: &str) -> f64 {
        self.times(path).created
    }

    pub fn set_modified(&mut self, path: &str, time: f64) {
        let path = self.real_path(path);
        self.global::<Container>().touch(path, time);
    }

    /// What the app has not written is as old as the launch.
    fn times(&mut self, path: &str) -> Times {
        let launch = self.wall_clock() - self.now().as_secs_f64();
        let path = self.real_path(path);
        let times = self.global::<Container>().times.get(&path).copied();
        times.unwrap_or(Times { created: launch, modified: launch })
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
        let from = self.locate(from);
        let to = self.locate(to);
        let is_nested = |inner: &str, outer: &str| inner.starts_with(&format!("{outer}/"));
        let has_parent = self.global::<Container>().has_parent(&to);
        let is_possible = has_parent
            && !is_nested(&to, &from)
            && !is_nested(&from, &to)
            && self.global::<Container>().entries.contains_key(&from);
        if is_possible && from != to {
            self.remove_path(&to);
            let is_link = self.global::<Container>().links.contains_key(&from);
            let below = if is_link { Vec::new() } else { self.paths_below(&from) };
            let below = below.into_iter().map(|name| format!("/{name}"));
            for rest in std::iter::once(String::new()).chain(below) {
                let from = format!("{from}{rest}");
                let to = format!("{to}{rest}");
                let copies = &mut self.global::<MappedCopies>().0;
                if let Some(copy) = copies.remove(&from) {
                    copies.insert(to.clone(), copy);
                }
                let container = self.global::<Container>();
                container
                    .times
                    .extend(container.times.get(&from).map(|times| (to.clone(), *times)));
                let target = container.links.remove(&from);
                container.links.extend(target.map(|target| (to.clone(), target)));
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

        let path = self.real_path(path);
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
        let path = self.real_path(path);
        let now = self.wall_clock();
        let container = self.global::<Container>();
        let contents = container.entries.get_mut(&path)?.as_mut()?;
        container.size = container
            .size
            .saturating_sub(contents.len())
            .checked_add(length)
            .filter(|size| *size <= CONTAINER_LIMIT)?;
        contents.resize(length, 0);
        container.touch(path.clone(), now);
        container.entries.get_mut(&path)?.as_deref_mut()
    }

    pub fn is_folder(&mut self, path: &str) -> bool {
        let path = self.real_path(path);
        match in_bundle(&path) {
            Some(path) => path.is_empty() || self.bundle().is_folder(path),
            None => {
                self.global::<Container>().entries.get(&path) == Some(&None) || is_above_app(&path)
            }
        }
    }

    pub fn path_exists(&mut self, path: &str) -> bool {
        let path = self.real_path(path);
        self.is_folder(&path)
            || in_bundle(&path).is_some_and(|path| self.bundle().contains(path))
            || self.global::<Container>().entries.contains_key(&path)
    }

    /// Everything below a folder, relative to it and sorted.
    pub fn paths_below(&mut self, folder: &str) -> Vec<String> {
        let folder = self.real_path(folder);
        let Some(inner) = in_bundle(&folder) else {
            if self.global::<Container>().entries.get(&folder) != Some(&None) {
                return Vec::new();
            }
            let prefix = format!("{folder}/");
            let paths = self.global::<Container>().entries.range(prefix.clone()..);
            return paths
                .map_while(|(path, _)| Some(path.strip_prefix(&prefix)?.to_owned()))
                .collect();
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
        let path = self.real_path(path);
        let is_written = !self.is_folder(&path)
            && self.global::<Container>().insert(path.clone(), Some(bytes.into()));
        if is_written {
            self.global::<MappedCopies>().0.remove(&path);
            self.set_modified(&path, self.wall_clock());
        }
        is_written
    }

    pub fn create_folder(&mut self, path: &str, with_parents: bool) -> bool {
        let path = self.real_path(path);
        if self.path_exists(&path) {
            return with_parents && self.is_folder(&path);
        }
        let now = self.wall_clock();
        let container = self.global::<Container>();
        let parents = path.match_indices('/').map(|(end, _)| end).filter(|_| with_parents);
        for folder in parents.chain([path.len()]).map(|end| &path[..end]) {
            if !container.entries.contains_key(folder) && container.insert(folder.to_owned(), None)
            {
                container.touch(folder.to_owned(), now);
            }
        }
        container.entries.contains_key(&path)
    }

    /// A link is removed, and not what it leads to.
    pub fn remove_path(&mut self, path: &str) -> bool {
        let path = self.locate(path);
        if self.global::<Container>().links.contains_key(&path) {
            return self.global::<Container>().remove(&path).is_some();
        }
        let below = self.paths_below(&path);
        let folder = format!("{path}/");
        let copies = &mut self.global::<MappedCopies>().0;
        copies.retain(|mapped, _| *mapped != path && !mapped.starts_with(&folder));
        let container = self.global::<Container>();
        below.iter().for_each(|name| _ = container.remove(&format!("{path}/{name}")));
        container.remove(&path).is_some()
    }
}

/// Symbolic links.
impl Runtime {
    /// Normalises a path, and follows each link in it. An empty path names nothing, and is what a ring
    /// of links gives.
    pub fn real_path(&self, path: &str) -> String {
        if path.is_empty() {
            return String::new();
        }
        let links = self.peek_global::<Container>().map(|container| &container.links);
        let mut path = without_private(normalize(path));
        let Some(links) = links.filter(|links| !links.is_empty()) else { return path };
        for _ in 0..MOST_LINKS {
            let mut ends = path.match_indices('/').map(|(end, _)| end).chain([path.len()]);
            let Some((end, target)) = ends.find_map(|end| Some((end, links.get(&path[..end])?)))
            else {
                return path;
            };
            let (link, rest) = path.split_at(end);
            let base = if target.starts_with('/') { "" } else { link };
            path = without_private(normalize(&format!("{base}/../{target}{rest}")));
        }
        String::new()
    }

    /// As [`Runtime::real_path`], but a link at the end is itself what is meant.
    pub fn locate(&self, path: &str) -> String {
        if path.is_empty() {
            return String::new();
        }
        let path = normalize(path);
        let (folder, name) = path.rsplit_once('/').unwrap_or_default();
        without_private(normalize(&format!("{}/{name}", self.real_path(folder))))
    }

    /// As it was written. `None` for what is no link.
    pub fn link_target(&self, path: &str) -> Option<String> {
        self.peek_global::<Container>()?.links.get(&self.locate(path)).cloned()
    }

    /// Whether anything has this name, be it a link that leads nowhere.
    pub fn name_exists(&mut self, path: &str) -> bool {
        self.path_exists(path) || self.link_target(path).is_some()
    }

    pub fn create_link(&mut self, path: &str, target: &str) -> bool {
        /// `PATH_MAX`
        const LONGEST_TARGET: usize = 1024;
        let path = self.locate(path);
        let is_made = target.len() < LONGEST_TARGET
            && !self.name_exists(&path)
            && self.global::<Container>().insert(path.clone(), Some(Vec::new()));
        if is_made {
            self.global::<Container>().links.insert(path, target.to_owned());
        }
        is_made
    }
}

/// On iOS, `/var` is a link to `/private/var`.
fn without_private(path: String) -> String {
    let rest = path.strip_prefix("/private").filter(|rest| rest.starts_with("/var/"));
    rest.map(str::to_owned).unwrap_or(path)
}

/// The folders that lead to the app's own are there, though nothing can be put in them.
fn is_above_app(path: &str) -> bool {
    let is_above = |own: &str| own.strip_prefix(path).is_some_and(|rest| rest.starts_with('/'));
    path == "/" || (!path.is_empty() && (is_above(HOME_PATH) || is_above(BUNDLE_PATH)))
}

/// Files that the app has mapped into its memory, and shares.
impl Runtime {
    pub(super) fn mapped_copy(&mut self, path: &str) -> Option<(Address, u64)> {
        let copies = &self.peek_global::<MappedCopies>()?.0;
        if copies.is_empty() { None } else { copies.get(&self.real_path(path)).copied() }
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
        let size = path.len() + contents.as_ref().map_or(0, |bytes| bytes.len());
        if !self.has_parent(&path) || self.size + size > CONTAINER_LIMIT {
            return false;
        }
        let name_size = path.len();
        if let Some(old) = self.entries.insert(path, contents) {
            self.size = self.size.saturating_sub(name_size + old.map_or(0, |bytes| bytes.len()));
        }
        self.size += size;
        true
    }

    fn has_parent(&self, path: &str) -> bool {
        path.rsplit_once('/').is_some_and(|(parent, _)| self.entries.get(parent) == Some(&None))
    }

    fn touch(&mut self, path: String, time: f64) {
        self.times.entry(path).or_insert(Times { created: time, modified: time }).modified = time;
    }

    fn remove(&mut self, path: &str) -> Option<Option<Vec<u8>>> {
        let contents = self.entries.remove(path)?;
        self.times.remove(path);
        self.links.remove(path);
        self.size = self.size.saturating_sub(path.len() + contents.as_ref().map_or(0, Vec::len));
        Some(contents)
    }
}
