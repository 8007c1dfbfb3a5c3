//! What stands in for a Mac: WebDriverAgent's routes in front of `cydios serve`'s session, the
//! faults that a real server has, and Xcode's `xcrun`.
//!
//! The routes, error codes and quirks follow the source of appium-webdriveragent 16.12. Everything
//! listens on loopback, on a port that the system picks.

mod agent;
mod http;
mod mac;
mod phone;
mod routes;

pub use agent::{Agent, Fault, Kind};
pub use http::{Reply, Request, Server};
pub use mac::Mac;
pub use phone::{Hosted, Phone};
