//! What a generic type requires of its arguments.
//!
//! The layout is that of `TargetGenericContextDescriptorHeader` and
//! `TargetGenericRequirementDescriptor` in `swift/ABI/GenericContext.h`.

use super::context::{generic_header, indirectable};
use super::descriptor::TypeDescriptor;
use super::tree::Type;
use crate::binary::address::Address;
use crate::binary::memory::Memory;

const HEADER_SIZE: u64 = 8;
const REQUIREMENT_SIZE: u64 = 12;

/// In a requirement's flags. Conformance to a protocol is kind 0.
const KIND_MASK: u32 = 0x1f;
const HAS_KEY_ARGUMENT: u32 = 0x80;

/// `Model: ScreenModel`. Each part is `None` where it cannot be read.
#[derive(Clone, Debug)]
pub struct ConformanceRequirement {
    /// In terms of the type's parameters.
    pub subject: Option<Type>,
    /// Only a protocol that the app defines.
    pub protocol: Option<Type>,
}

impl TypeDescriptor {
    /// Those whose witness tables follow the generic arguments in its metadata, in that order.
    pub fn conformance_requirements(&self, memory: &Memory) -> Vec<ConformanceRequirement> {
        let Some(header) = generic_header(memory, self.address) else { return Vec::new() };
        let count = memory.u16(header + 2).unwrap_or(0);
        // Each parameter has a byte, and the requirements are aligned after those.
        let first =
            header + HEADER_SIZE + (self.parameter_count(memory) as u64).next_multiple_of(4);
        let has_table = |record: &Address| {
            memory.u32(*record).unwrap_or(0) & (KIND_MASK | HAS_KEY_ARGUMENT) == HAS_KEY_ARGUMENT
        };
        let read = |record: Address| ConformanceRequirement {
            subject: (memory.relative(record + 4))
                .map(|name| Type::in_context(memory, name, self.address)),
            protocol: indirectable(memory, record + 8)
                .filter(|pointer| pointer.address().is_some())
                .and_then(|pointer| Type::described_by(memory, pointer)),
        };
        let records = (0..u64::from(count)).map(|index| first + index * REQUIREMENT_SIZE);
        records.filter(has_table).map(read).collect()
    }
}
