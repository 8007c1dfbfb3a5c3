//! `cydios serve`, driven as an Appium client would drive it.

mod commands;
mod guards;
mod queries;
pub mod server;
