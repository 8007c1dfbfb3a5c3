//! The application, its scene and its windows.

pub(super) mod application;
pub(super) mod launch;
mod scene;
mod services;
pub(super) mod user_activity;
pub(super) mod window;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    window::define(library);
    scene::define(library);
    application::define(library);
    services::define(library);
    user_activity::define(library);
    launch::define(library);
}
