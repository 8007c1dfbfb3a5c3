//! Running and searching, on a scripted device.

mod searching;
