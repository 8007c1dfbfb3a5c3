//! All of an app's Swift types and conformances, and lookups across them.

use rustc_hash::FxHashMap;

use super::conformance::Conformance;
use super::context::{indirectable, name_at};
use super::descriptor::TypeDescriptor;
use super::tree::Type;
use crate::binary::address::Address;
use crate::binary::image::Image;
use crate::binary::memory::Memory;

/// The first word of a struct's, an enum's and an optional's metadata.
const VALUE_KINDS: std::ops::RangeInclusive<u64> = 0x200..=0x202;

/// Each list is in load order. Apps built before Swift 5 have none that is read.
#[derive(Default)]
pub struct Metadata {
    pub types: Vec<TypeDescriptor>,
    pub conformances: Vec<Conformance>,
    by_address: FxHashMap<Address, usize>,
    by_accessor: FxHashMap<Address, usize>,
    by_name: FxHashMap<(String, String), usize>,
}

impl Metadata {
    pub fn type_at(&self, descriptor: Address) -> Option<&TypeDescriptor> {
        Some(&self.types[*self.by_address.get(&descriptor)?])
    }

    pub fn type_with_accessor(&self, function: Address) -> Option<&TypeDescriptor> {
        Some(&self.types[*self.by_accessor.get(&function)?])
    }

    /// `None` if the app does not define it.
    pub fn descriptor_of(&self, ty: &Type) -> Option<&TypeDescriptor> {
        let nominal = ty.nominal()?;
        match nominal.descriptor {
            Some(address) => self.type_at(address),
            None => Some(
                &self.types[*self.by_name.get(&(nominal.module.to_string(), nominal.path()))?],
            ),
        }
    }

    /// The type whose metadata the file holds at `metadata`.
    pub fn type_with_metadata(
        &self,
        memory: &Memory,
        metadata: Address,
    ) -> Option<&TypeDescriptor> {
        let is_value =
            memory.pointer(metadata).is_none() && VALUE_KINDS.contains(&memory.u64(metadata)?);
        self.type_at(memory.address_at(metadata + if is_value { 8 } else { 64 })?)
    }

    /// The type that the type with this descriptor gives for `name`, in any of its conformances.
    pub fn associated_type(
        &self,
        memory: &Memory,
        descriptor: Address,
        name: &str,
    ) -> Option<Type> {
        let section = memory.image_at(descriptor)?.section("__swift5_assocty")?;
        let mut list = section.address;
        while section.contains(list) {
            let (count, size) =
                (u64::from(memory.u32(list + 8)?), u64::from(memory.u32(list + 12)?));
            memory.bytes(list + 16, count * size.max(8))?;
            let mut records = (0..count).map(|index| list + 16 + index * size);
            let subject = || self.descriptor_of(&Type::at(memory, memory.relative(list)?));
            if let Some(record) = records.find(|&record| name_at(memory, record) == Some(name))
                && subject().is_some_and(|subject| subject.address == descriptor)
            {
                return Some(Type::in_context(memory, memory.relative(record + 4)?, descriptor));
            }
            list = list + 16 + count * size.max(8);
        }
        None
    }

    pub(in crate::binary) fn parse(memory: &Memory) -> Self {
        let mut metadata = Self::default();
        for image in memory.images() {
            let budget = image.budget();
            let types = listed(memory, image, "__swift5_types");
            metadata
                .types
                .extend(types.filter_map(|at| TypeDescriptor::parse(memory, at, &budget)));
            let conformances = listed(memory, image, "__swift5_proto");
            metadata
                .conformances
                .extend(conformances.filter_map(|at| Conformance::parse(memory, at)));
        }
        for (index, descriptor) in metadata.types.iter().enumerate() {
            metadata.by_address.insert(descriptor.address, index);
            metadata.by_accessor.extend(descriptor.accessor.map(|accessor| (accessor, index)));
            if let Some(nominal) = descriptor.ty.nominal() {
                metadata
                    .by_name
                    .entry((nominal.module.to_string(), nominal.path()))
                    .or_insert(index);
            }
        }
        metadata
    }
}

fn listed(memory: &Memory, image: &Image, section: &str) -> impl Iterator<Item = Address> {
    let slots = image.section(section).map(|section| memory.slots(section, 4));
    slots.into_iter().flatten().filter_map(|slot| indirectable(memory, slot)?.address())
}
