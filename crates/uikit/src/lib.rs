//! UIKit and Core Animation, for an upright iPhone. Nothing is drawn.
//!
//! About one file models each of Apple's classes. A file reaches a class above it, and any method
//! that an app may override, by sending a message. Selectors that begin with `_host` are ours.

mod activity;
mod app;
mod bars;
mod coder;
mod controllers;
mod controls;
mod declare;
mod events;
mod geometry;
mod graphics;
pub mod headless;
mod index_path;
mod input;
mod inspect;
mod layout;
mod nibs;
mod screen;
mod scrolling;
mod text;
mod view;
mod view_description;

use activity::is_busy;
use app::application::{activate, announce_termination, enter_background, open_url};
use app::launch::start;
use nibs::nib::Layouts;
use screen::display;
use view_description::ViewDescription;

use cydios_runtime::objc::Library;

fn define(library: &mut Library) {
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
