//! The headless device's UIKit, driven by touches on compiled Objective-C.

mod cases;
mod containers;
mod corpus;
mod gaps;
mod layout;
mod limits;
mod lists;
mod objects;
mod phone;
mod searching;
mod services;
mod touches;
mod typing;
