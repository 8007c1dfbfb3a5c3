//! Touches, gesture recognisers and the responder chain.

pub(super) mod delivery;
pub(super) mod double_touches;
pub(super) mod gestures;
pub(super) mod recognizer;
pub(super) mod responder;
pub(super) mod touch;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    responder::define(library);
    touch::define(library);
    recognizer::define(library);
    gestures::define(library);
}
