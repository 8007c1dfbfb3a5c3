//! Content configurations: values that describe a cell's or an empty screen's contents, and the
//! views that show them. Swift's structs are copied into these objects by the UIKit overlay.

pub(super) mod cell;
mod list_content;
mod unavailable;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    list_content::define(library);
    cell::define(library);
    unavailable::define(library);
}
