//! Auto Layout, stack views, safe areas and the layout pass.

mod anchor;
mod constraint;
pub(super) mod guide;
pub(super) mod pass;
mod rule;
mod solver;
mod stack_view;
mod system;
mod visual_format;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    guide::define(library);
    constraint::define(library);
    anchor::define(library);
    visual_format::define(library);
    stack_view::define(library);
    pass::define(library);
}
