//! Devices that are reached by WebDriver, against a stand-in for WebDriverAgent. None of this is iOS.

mod appium_resets;
mod bad_replies;
mod comparison;
mod credentials;
mod observed;
mod outcomes;
mod real_trees;
mod servers;
mod sessions;
mod stand_in;
mod through_servers;
mod toy_run;
