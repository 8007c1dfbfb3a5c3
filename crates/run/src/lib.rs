//! Runs plans on a device.
//!
//! `driver` takes one step and waits for the app to settle. `replay` runs tests with it and judges
//! them, `explore` searches for paths, and both tell the reports what happened through `events`.
//! `privacy` follows private data out of the app, and `record` writes a test as a person uses it.

mod digest;
pub mod driver;
pub mod events;
pub mod explore;
pub mod privacy;
pub mod record;
pub mod replay;
