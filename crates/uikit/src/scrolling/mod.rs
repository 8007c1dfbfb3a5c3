//! Scroll views, tables and collections.

mod collection_layout;
mod collection_view;
mod flow_layout;
mod refresh_control;
mod reuse;
pub(super) mod scroll_view;
mod selection;
mod table_cell;
mod table_editing;
mod table_rows;
mod table_view;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    scroll_view::define(library);
    refresh_control::define(library);
    table_cell::define(library);
    table_view::define(library);
    table_editing::define(library);
    collection_layout::define(library);
    flow_layout::define(library);
    collection_view::define(library);
}
