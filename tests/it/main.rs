//! Every integration test, in one binary so that it is linked once.

pub mod support;

mod binaries;
mod bundles;
#[cfg(feature = "emulator")]
mod c_library;
mod damage;
#[cfg(feature = "emulator")]
mod exploring;
#[cfg(feature = "emulator")]
mod foundation_values;
#[cfg(feature = "emulator")]
mod headless;
mod idioms;
mod layers;
#[cfg(feature = "emulator")]
mod leaks;
mod limits;
mod models;
mod nibs;
mod observer;
#[cfg(feature = "emulator")]
mod pitfalls;
mod plans;
mod privacy;
#[cfg(feature = "emulator")]
mod replaying;
#[cfg(feature = "emulator")]
mod runtime;
mod searching;
mod swift;
mod swiftui;
mod terminal;
mod test_apps;
mod verdicts;
#[cfg(feature = "emulator")]
mod webdriver;
mod writes;
