//! Reads a built app, and guesses nothing.
//!
//! `bundle` gives its files, whatever the packaging. `binary` reads the Mach-O images among them,
//! with their Objective-C and Swift metadata, and `nib` the compiled nibs and storyboards.

pub mod binary;
pub mod bundle;
pub mod nib;
