//! The headless device's UIKit, driven by touches on compiled Objective-C.

mod containers;
mod corpus;
mod layout;
mod lists;
mod objects;
mod phone;
mod touches;
mod typing;
