//! The allocator behind `malloc`. Its books are on the host, where the guest cannot spoil them.
//!
//! With the runtime pack, small blocks are the guest's to hand out, from slabs that it gets here
//! (`guest/Swift/Allocator.c`).

use rustc_hash::FxHashMap;

use super::memory::{Address, Area, Memory};

const SLAB_SIZE: u64 = 1 << 14;

/// Slabs are claimed so many at a time, since aligning them wastes up to one.
const SLABS_AT_ONCE: u64 = 8;

#[derive(Clone, Default)]
pub struct Heap {
    sizes: FxHashMap<Address, u64>,
    free: FxHashMap<u64, Vec<Address>>,
    /// The size of each slab's blocks.
    slabs: FxHashMap<Address, u64>,
    spare_slabs: Vec<Address>,
}

impl Heap {
    /// Zeroed memory, or `None` when the heap is full.
    pub fn allocate(&mut self, memory: &mut Memory, size: u64) -> Option<Address> {
        // Eight size classes to each doubling.
        let step = (size.checked_next_power_of_two()? / 16).max(16);
        let size = size.max(1).checked_next_multiple_of(step)?;
        let address = match self.free.get_mut(&size).and_then(Vec::pop) {
            Some(address) => {
                memory.bytes_mut(address, size).ok()?.fill(0);
                address
            }
            None => memory.claim(Area::Heap, size)?,
        };
        self.sizes.insert(address, size);
        Some(address)
    }

    /// Memory for the guest to cut into blocks of one size, aligned to its own size.
    pub fn new_slab(&mut self, memory: &mut Memory, block_size: u64) -> Option<Address> {
        if self.spare_slabs.is_empty() {
            let start = memory.claim(Area::Heap, (SLABS_AT_ONCE + 1) * SLAB_SIZE)?;
            let first = Address(start.0.next_multiple_of(SLAB_SIZE));
            self.spare_slabs
                .extend((0..SLABS_AT_ONCE).rev().map(|index| first + index * SLAB_SIZE));
        }
        let slab = self.spare_slabs.pop()?;
        self.slabs.insert(slab, block_size);
        Some(slab)
    }

    /// Whether `address` was allocated. A block of a slab is not used again, as only the guest
    /// could list it as free.
    pub fn free(&mut self, address: Address) -> bool {
        let Some(size) = self.sizes.remove(&address) else {
            return self.size_of(address).is_some();
        };
        self.free.entry(size).or_default().push(address);
        true
    }

    pub fn size_of(&self, address: Address) -> Option<u64> {
        let slab = Address(address.0 & !(SLAB_SIZE - 1));
        self.sizes.get(&address).or_else(|| self.slabs.get(&slab)).copied()
    }
}
