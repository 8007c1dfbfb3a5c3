//! Reading bundles, binaries and nibs.

mod binaries;
mod bundles;
mod nibs;
