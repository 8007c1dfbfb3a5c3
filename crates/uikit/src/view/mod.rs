//! `UIView` and its layer.

pub(super) mod accessibility;
mod animation;
mod core_animation;
pub(super) mod drawing;
mod frame;
pub(super) mod hierarchy;
pub(super) mod interruption;
mod layer;
pub(super) mod lifecycle;
pub(super) mod presented;
mod property_animator;
pub(super) mod state;
pub(super) mod transform_3d;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    lifecycle::define(library);
    hierarchy::define(library);
    frame::define(library);
    drawing::define(library);
    animation::define(library);
    property_animator::define(library);
    layer::define(library);
    core_animation::define(library);
    accessibility::define(library);
    transform_3d::define(library);
}
