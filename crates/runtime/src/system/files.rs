//! The files that an app can see: its bundle, and a container that is only in memory.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::objc::Runtime;

pub const BUNDLE_PATH: &str = "/var/containers/Bundle/Application/App.app";
pub const HOME_PATH: &str = "/var/mobile/Containers/Data/Application/App";

/// How much an app may keep, counting each entry's name too.
const CONTAINER_LIMIT: usize = 256 << 20;

const FOLDERS: [&str; 6] =
    ["", "/Documents", "/Library", "/Library/Caches", "/Library/Preferences", "/tmp"];

/// What outlasts a relaunch.
pub struct Container {
    /// By whole path. A folder has no contents.
    entries: BTreeMap<String, Option<Rc<[u8]>>>,
    size: usize,
    /// What the system keeps for the app, such as its defaults, keychain and permissions.
    records: BTreeMap<TypeId, Box<dyn Any>>,
}

impl Default for Container {
    fn default() -> Self {
        let entries = FOLDERS.iter().map(|folder| (format!("{HOME_PATH}{folder}"), None)).collect();
        Self { entries, size: 0, records: BTreeMap::new() }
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
    /// The system's record of a type for the app. It outlasts a relaunch, so it holds no objects.
    pub fn kept<T: Default + 'static>(&mut self) -> &mut T {
        let record = self.global::<Container>().records.entry(TypeId::of::<T>());
        record.or_insert_with(|| Box::new(T::default())).downcast_mut().expect("keyed by its type")
    }

    pub fn read_file(&mut self, path: &str) -> Option<Vec<u8>> {
        let path = normalize(path);
        let bytes = match in_bundle(&path) {
            Some(path) => self.bundle().read(path).ok()?.to_vec(),
            None => self.global::<Container>().entries.get(&path)?.as_ref()?.to_vec(),
        };
        self.charge(bytes.len() as u64);
        Some(bytes)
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
        let (bundle, mut paths) = (self.bundle(), std::collections::BTreeSet::new());
        for file in bundle.files_in(inner) {
            let file = file.get(inner.len()..).unwrap_or(file).trim_start_matches('/');
            paths.extend(file.match_indices('/').map(|(end, _)| file[..end].to_owned()));
            paths.insert(file.to_owned());
        }
        paths.into_iter().collect()
    }

    /// Fails outside the container, where the folder is missing, and when the container is full.
    pub fn write_file(&mut self, path: &str, bytes: &[u8]) -> bool {
        !self.is_folder(path)
            && self.global::<Container>().insert(normalize(path), Some(bytes.into()))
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
        let container = self.global::<Container>();
        below.iter().for_each(|name| _ = container.remove(&format!("{path}/{name}")));
        container.remove(&path)
    }
}

impl Container {
    fn insert(&mut self, path: String, contents: Option<Rc<[u8]>>) -> bool {
        let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
        let size = path.len() + contents.as_ref().map_or(0, |bytes| bytes.len());
        if self.entries.get(parent) != Some(&None) || self.size + size > CONTAINER_LIMIT {
            return false;
        }
        self.remove(&path);
        self.size += size;
        self.entries.insert(path, contents);
        true
    }

    fn remove(&mut self, path: &str) -> bool {
        let Some(contents) = self.entries.remove(path) else { return false };
        self.size = self.size.saturating_sub(path.len() + contents.map_or(0, |bytes| bytes.len()));
        true
    }
}
