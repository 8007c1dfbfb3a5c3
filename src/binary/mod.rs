//! Mach-O images and the metadata in them.
