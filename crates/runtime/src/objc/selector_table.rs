//! The selectors that have been registered.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ids::Selector;

#[derive(Default)]
pub(super) struct Selectors {
    pub by_name: FxHashMap<Rc<str>, Selector>,
    pub names: FxHashMap<Selector, Rc<str>>,
    /// Those that the next launch forgets.
    pub recent: Vec<Selector>,
    pub watched: FxHashSet<Selector>,
}

impl Selectors {
    /// Makes those known so far outlast a relaunch.
    pub fn keep_recent(&mut self) {
        self.recent.clear();
    }

    pub fn forget_recent(&mut self) {
        for selector in self.recent.drain(..) {
            if let Some(name) = self.names.remove(&selector) {
                self.by_name.remove(&name);
                self.watched.remove(&selector);
            }
        }
    }
}
