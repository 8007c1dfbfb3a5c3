//! Menus: their elements, the panel that shows one, and the long press that asks for it.

pub(super) mod context_menu;
pub(super) mod element;
pub(super) mod panel;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    element::define(library);
    panel::define(library);
    context_menu::define(library);
}
