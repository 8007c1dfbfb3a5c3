//! Addresses in a loaded app.

use std::fmt;
use std::ops::{Add, Sub};

/// Each image has 4 GB to itself, starting with the executable at its usual address.
pub(super) const IMAGE_SPAN: u64 = 1 << 32;

/// Arithmetic wraps, because addresses come from files that may be damaged.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub u64);

impl Address {
    pub fn offset(self, distance: i64) -> Self {
        Self(self.0.wrapping_add_signed(distance))
    }

    pub(super) fn of_image(index: usize) -> Self {
        Self((index as u64 + 1) * IMAGE_SPAN)
    }

    pub(super) fn image_index(self) -> usize {
        (self.0 / IMAGE_SPAN).wrapping_sub(1) as usize
    }
}

impl Add<u64> for Address {
    type Output = Self;

    fn add(self, distance: u64) -> Self {
        Self(self.0.wrapping_add(distance))
    }
}

impl Sub for Address {
    type Output = u64;

    fn sub(self, other: Self) -> u64 {
        self.0.wrapping_sub(other.0)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:#x}", self.0)
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
