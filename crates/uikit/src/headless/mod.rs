//! The headless device: the app's own code in the emulator, with no Mac and no pixels.
//!
//! It knows nothing of the model or the plan, so what it shows is evidence.

mod reading;
mod session;

pub use session::Headless;
