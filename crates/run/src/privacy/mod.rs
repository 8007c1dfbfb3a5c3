//! Whether private data left an app, whatever the app did to it on the way.
//!
//! Searching requests for a known value misses a digest, a cipher or a geohash, and cannot see into
//! Swift. So a test is taped as it runs (`tape`), and the tape is played again from a fresh install
//! (`trial`): once as it was, but on through the pending timers and later launches; once with a
//! network that answers; and once with other private values. The headless device is deterministic,
//! so a request that changes with a value carries it, and one that stays the same does not
//! (`audit`). This is the differential analysis of Continella and others (Agrigento, NDSS 2017).
//!
//! `typed` says which of a test's keystrokes are private, and `inventory` audits a whole app.

mod audit;
mod inventory;
mod lacking;
mod tape;
mod trial;
mod typed;

pub use audit::{Audit, Flow, may_hide_a_leak};
pub use inventory::{Destination, Inventory, Origin, Transfer, Unreached, take_inventory};
pub use tape::{Recorder, Tape};
pub use trial::{Moment, Stage};
