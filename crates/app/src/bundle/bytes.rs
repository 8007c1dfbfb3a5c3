//! A file's contents, mapped or inflated, and cheap to clone.

use std::fs::File;
use std::io::{self, Read};
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

use memmap2::Mmap;

/// Below this size, copying a file is quicker than mapping it.
const SMALLEST_MAPPED_FILE: u64 = 64 << 10;

#[derive(Clone)]
pub struct Bytes {
    storage: Arc<Storage>,
    range: Range<usize>,
}

enum Storage {
    Mapped(Mmap),
    Owned(Vec<u8>),
}

impl Bytes {
    /// A part of these bytes, if they reach that far.
    pub fn slice(&self, start: u64, length: u64) -> Option<Self> {
        let start = self.range.start.checked_add(start.try_into().ok()?)?;
        let end = start.checked_add(length.try_into().ok()?)?;
        (end <= self.range.end).then(|| Self { storage: self.storage.clone(), range: start..end })
    }

    pub(crate) fn of_file(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        if metadata.len() < SMALLEST_MAPPED_FILE {
            let mut contents = Vec::new();
            file.by_ref().take(SMALLEST_MAPPED_FILE).read_to_end(&mut contents)?;
            return Ok(contents.into());
        }
        // SAFETY: the map is read-only. As with any tool that maps its input, the file must not be
        // rewritten in place while the command runs.
        let map = unsafe { Mmap::map(&file)? };
        Ok(Self { range: 0..map.len(), storage: Arc::new(Storage::Mapped(map)) })
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(contents: Vec<u8>) -> Self {
        Self { range: 0..contents.len(), storage: Arc::new(Storage::Owned(contents)) }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        let whole: &[u8] = match &*self.storage {
            Storage::Mapped(map) => map,
            Storage::Owned(contents) => contents,
        };
        &whole[self.range.clone()]
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl std::fmt::Debug for Bytes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} bytes", self.range.len())
    }
}
