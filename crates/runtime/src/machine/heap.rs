//! The allocator behind `malloc`. Its books are on the host, where the guest cannot spoil them.

use rustc_hash::FxHashMap;

use super::memory::{Address, Area, Memory};

#[derive(Default)]
pub struct Heap {
    sizes: FxHashMap<Address, u64>,
    free: FxHashMap<u64, Vec<Address>>,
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

    /// Whether `address` was allocated.
    pub fn free(&mut self, address: Address) -> bool {
        let Some(size) = self.sizes.remove(&address) else { return false };
        self.free.entry(size).or_default().push(address);
        true
    }

    pub fn size_of(&self, address: Address) -> Option<u64> {
        self.sizes.get(&address).copied()
    }
}
