//! Navigation bars, toolbars and tab bars, and their items.

pub(super) mod bar_item;
pub(super) mod navigation_bar;
pub(super) mod navigation_item;
pub(super) mod tab_bar;
mod toolbar;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    bar_item::define(library);
    navigation_item::define(library);
    navigation_bar::define(library);
    toolbar::define(library);
    tab_bar::define(library);
}
