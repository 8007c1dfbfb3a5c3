//! What stands in for a Mac: WebDriverAgent's protocol over any device, and Xcode's `xcrun`.
//!
//! The routes, error codes and quirks follow the source of appium-webdriveragent 16.12. Everything
//! listens on loopback, on a port that the system picks.

mod accessibility;
mod actions;
mod agent;
mod http;
mod mac;
mod phone;

pub use agent::{Agent, Fault, Kind};
pub use http::{Reply, Request, Server};
pub use mac::Mac;
pub use phone::{Hosted, Phone};
