//! Labels, fields, text views, search bars and the keyboard.

pub(super) mod content;
mod edit_menu;
mod editing;
pub(super) mod keyboard;
pub(super) mod label;
mod search_bar;
mod selection;
mod text_field;
mod text_kit;
mod text_view;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    label::define(library);
    text_field::define(library);
    text_view::define(library);
    search_bar::define(library);
    keyboard::define(library);
    selection::define(library);
    edit_menu::define(library);
    text_kit::define(library);
}
