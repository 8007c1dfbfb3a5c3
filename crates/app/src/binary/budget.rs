//! A bound on what reading an image's metadata may produce.

use std::cell::Cell;
use std::ffi::CStr;

/// A sound image holds each list once, but a damaged one can name the same long list over and over.
const BYTES_PER_IMAGE_BYTE: u64 = 4;

pub struct Budget(Cell<u64>);

impl Budget {
    pub fn for_image_of(size: usize) -> Self {
        Self(Cell::new(size as u64 * BYTES_PER_IMAGE_BYTE))
    }

    pub fn spend(&self, bytes: u64) -> Option<()> {
        self.0.set(self.0.get().checked_sub(bytes)?);
        Some(())
    }

    /// The C string that `bytes` start with, paying for the search too.
    pub fn text<'a>(&self, bytes: &'a [u8]) -> Option<&'a str> {
        let affordable = &bytes[..bytes.len().min(self.0.get() as usize)];
        let text = CStr::from_bytes_until_nul(affordable).ok();
        self.spend(text.map_or(affordable.len(), CStr::count_bytes) as u64)?;
        text?.to_str().ok()
    }
}
