//! Keeping the host's initialisers from calling back into a Swift subclass's.
//!
//! A model often sets an object up by sending it a simpler `init…`. Swift calls `super` only with a
//! designated initialiser, which on iOS does no such thing, and it fills the initialisers that a
//! subclass does not have with traps. So once Swift has called up, its classes are passed over.

use crate::objc::ownership::Ownership;
use crate::objc::{Frame, Id, Runtime};

#[derive(Default)]
struct HasCalledUp;

impl Runtime {
    /// For a message to `super` from a method of `class`.
    pub(in crate::objc) fn note_super_call(&mut self, frame: &Frame, class: Id) {
        if self.is_swift_class(class) && is_initializer(&self.selector_name(frame.selector())) {
            self.state::<HasCalledUp>(frame.receiver());
        }
    }

    /// Where the search for a method that the host wants starts.
    pub(in crate::objc) fn class_for_host(&self, receiver: Id, selector: &str) -> Id {
        let class = self.class_of(receiver);
        if !is_initializer(selector) || self.peek::<HasCalledUp>(receiver).is_none() {
            return class;
        }
        self.ancestry(class)
            .map(|info| info.id)
            .find(|id| !self.is_swift_class(*id))
            .unwrap_or(class)
    }
}

fn is_initializer(selector: &str) -> bool {
    Ownership::of_method(selector) == Ownership::ResultForReceiver
}
