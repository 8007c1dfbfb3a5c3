//! Reads the `type_info` records of the Itanium C++ ABI, and Objective-C's, which mimic them.
//!
//! A record starts with a pointer into the vtable of its own kind. The host supplies those vtables,
//! and each holds nothing but the number of a [`TypeKind`].

use super::runtime::Runtime;
use crate::machine::Address;

/// Deeper than any class hierarchy.
const DEPTH_LIMIT: usize = 64;
/// Set in a name's address when another image may have a record for the same type.
const NOT_UNIQUE: u64 = 1 << 63;
/// `__base_class_type_info::__virtual_mask`
const VIRTUAL: u64 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TypeKind {
    ObjectiveC,
    /// A class with no base, or what is no class.
    Plain,
    OneBase,
    ManyBases,
}

impl Runtime {
    pub(super) fn type_kind(&self, info: Address) -> TypeKind {
        let number = self.memory.pointer(info).and_then(|vtable| self.memory.word(vtable));
        let kinds = [TypeKind::Plain, TypeKind::OneBase, TypeKind::ManyBases];
        kinds.into_iter().find(|kind| Ok(*kind as u64) == number).unwrap_or(TypeKind::ObjectiveC)
    }

    /// As it is mangled.
    pub fn type_name(&self, info: Address) -> Option<&[u8]> {
        self.memory.c_bytes(Address(self.memory.word(info + 8).ok()? & !NOT_UNIQUE)).ok()
    }

    /// The part of `object`, whose type is `info`, that is of the type `wanted`.
    pub fn find_base(&self, object: Address, info: Address, wanted: &[u8]) -> Option<Address> {
        self.find_base_within(object, info, wanted, DEPTH_LIMIT)
    }

    fn find_base_within(
        &self,
        object: Address,
        info: Address,
        wanted: &[u8],
        depth: usize,
    ) -> Option<Address> {
        self.cpu.burn(20);
        if self.type_name(info)? == wanted {
            return Some(object);
        }
        let depth = depth.checked_sub(1).filter(|_| self.cpu.fuel() > 0)?;
        match self.type_kind(info) {
            TypeKind::ObjectiveC | TypeKind::Plain => None,
            TypeKind::OneBase => {
                self.find_base_within(object, self.memory.pointer(info + 16).ok()?, wanted, depth)
            }
            TypeKind::ManyBases => (0..self
                .memory
                .integer(info + 20, 4)
                .ok()?
                .min(DEPTH_LIMIT as u64))
                .find_map(|index| {
                    let entry = info + 24 + 16 * index;
                    let flags = self.memory.word(entry + 8).ok()?;
                    let mut offset = (flags as i64 >> 8) as u64;
                    if flags & VIRTUAL != 0 {
                        // It says where in the object's vtable the real offset is.
                        offset =
                            self.memory.word(self.memory.pointer(object).ok()? + offset).ok()?;
                    }
                    self.find_base_within(
                        object + offset,
                        self.memory.pointer(entry).ok()?,
                        wanted,
                        depth,
                    )
                }),
        }
    }
}
