//! The headless device's UIKit, driven by touches on compiled Objective-C.

mod animations;
mod c_library;
mod cases;
mod colors;
mod containers;
mod diffing;
mod gaps;
mod layout;
mod limits;
mod lists;
mod objects;
mod phone;
mod searching;
mod services;
mod swift_overlays;
mod touches;
mod traits;
mod typing;
mod widgets;
