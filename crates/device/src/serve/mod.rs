//! A device as a W3C WebDriver server that speaks Appium's XCUITest dialect, so that existing
//! suites run on the headless device.
//!
//! A request passes through `http`, which guards the door, and `sessions`, which gives each
//! session a thread and a device. There a [`Session`] answers it with no I/O of its own: it lets
//! the app's clock catch up (`phone`), turns a dump into XCUITest's `tree`, and then looks in that
//! tree (`query`) or turns the command into inputs. What it cannot do is an error, never a
//! success.
//!
//! Routes, error codes and the tree's shape follow the sources of appium-xcuitest-driver 12 and
//! WebDriverAgent 16.

mod actions;
mod alerts;
mod attributes;
mod capabilities;
mod elements;
mod error;
mod gestures;
mod http;
mod mobile;
mod names;
mod phone;
mod query;
mod request;
mod routes;
mod screenshot;
mod session;
mod sessions;
mod source;
mod tree;

pub use error::{Code, Error};
pub use http::{Listener, Options};
pub use request::Request;
pub use session::Session;
pub use sessions::{App, OpenDevice};
