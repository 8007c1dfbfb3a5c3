//! UIKit and Core Animation, for an upright iPhone. Nothing is drawn.
//!
//! About one file models each of Apple's classes. A file reaches a class above it, and any method
//! that an app may override, by sending a message. Selectors that begin with `_host` are ours.

mod activity;
mod app;
mod bars;
mod controllers;
mod controls;
mod declare;
mod events;
mod face;
mod geometry;
mod graphics;
mod index_path;
pub mod input;
pub mod inspect;
mod layout;
mod nibs;
mod saved;
mod screen;
mod scrolling;
mod text;
mod view;

pub use activity::is_busy;
pub use app::application::{activate, announce_termination, enter_background, open_url};
pub use app::launch::start;
pub use face::Face;
pub use nibs::nib::Layouts;
pub use screen::display;

use super::objc::Library;

pub fn define(library: &mut Library) {
    for define in [
        screen::define,
        graphics::define,
        view::define,
        events::define,
        layout::define,
        controls::define,
        scrolling::define,
        text::define,
        bars::define,
        controllers::define,
        nibs::define,
        app::define,
    ] {
        define(library);
    }
}
