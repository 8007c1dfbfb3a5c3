//! References to Swift's own objects: those that do not descend from `NSObject`.
//!
//! Swift allocates them from the heap and keeps their counts, so the host passes each retain and
//! release on. The pack never uses such an object's memory again (`addresses.patch`), which lets
//! weak references and the host's tables know it by its address, as they do every other object.

use crate::machine::{Address, Area};
use crate::objc::{Id, Library, Result, Runtime};

// An object's second word, as `RefCount.h` in Swift's runtime lays it out.
const COUNTS: u64 = 8;
const IS_DEINITIALIZING: u64 = 1 << 32;
/// Set once there is a weak reference. The rest is then an eighth of the side table's address.
const HAS_SIDE_TABLE: u64 = 0b11 << 62;
const COUNTS_IN_SIDE_TABLE: u64 = 16;

pub(super) fn define(library: &mut Library) {
    library.function("objc_destructInstance", |rt, object: Id| {
        rt.objects.remove_state(object);
        Ok(object)
    });
    library
        .function("objc_isUniquelyReferenced", |rt, object: Id| Ok(rt.retain_count(object) == 1));
}

impl Runtime {
    pub(in crate::objc) fn is_counted_by_swift(&self, object: Id) -> bool {
        Area::Heap.contains(object.address()) && self.is_swift_class(self.class_of(object))
    }

    /// Whether the `deinit` of such an object has started, or has ended.
    pub(in crate::objc) fn has_swift_let_go(&self, object: Id) -> bool {
        let mut counts = self.memory.word(object.address() + COUNTS).unwrap_or_default();
        if counts & HAS_SIDE_TABLE == HAS_SIDE_TABLE {
            let table = Address((counts & !HAS_SIDE_TABLE) << 3);
            counts = self.memory.word(table + COUNTS_IN_SIDE_TABLE).unwrap_or_default();
        }
        counts & IS_DEINITIALIZING != 0
    }

    /// An object that its own `deinit` hands to the host must not be held past it, so from then on
    /// the host's references are not counted.
    pub(in crate::objc) fn count_in_swift(&mut self, object: Id, function: Address) -> Result<()> {
        if self.has_swift_let_go(object) { Ok(()) } else { self.call(function, object) }
    }
}
