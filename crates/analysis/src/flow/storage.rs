//! Loads and stores, through whatever kind of pointer.

use cydios_app::binary::{Address, Pointer};

use super::arithmetic::moved;
use super::engine::{Engine, Store};
use super::heap::Slot;
use super::value::{Atom, ObjectId, Reason, Value};

/// Swift keeps flags in the top bits of a pointer.
const ADDRESS_MASK: u64 = (1 << 56) - 1;

/// A build for testing counts here each branch that it takes.
const COVERAGE_COUNTERS: &str = "__llvm_prf_cnts";

/// A longer copy is not followed past this many bytes.
const MAX_COPY: u64 = 4096;

impl Engine<'_> {
    pub fn load(&mut self, base: &Value, offset: i32, size: u8) -> Value {
        // A path on which the pointer is nil crashes here, and so adds nothing to the value.
        if base.exact().is_none() && base.has_pointer() && base.atoms().contains(&Atom::NIL) {
            return self.load(&base.filter(|atom| atom != Atom::NIL), offset, size);
        }
        base.flat_map(|base| self.load_at(base, offset, size))
    }

    pub fn store(&mut self, base: &Value, offset: i32, size: u8, value: Value) {
        if let Some(stores) = &mut self.stores {
            let (region, offset) = match base.sole().and_then(|base| moved(base, offset.into())) {
                Some(Atom::Stack(at)) => (Some(Atom::Stack(0)), at),
                Some(Atom::Object(object, at)) => (Some(Atom::Object(object, 0)), at),
                _ => (None, offset),
            };
            let others = &self.heap.other_paths;
            let (is_conditional, is_on_branch) =
                (others.branch.is_some(), others.shared_before > 0);
            let value = value.clone();
            stores.push(Store { region, offset, size, value, is_conditional, is_on_branch });
        }
        if let Some(base) = base.sole() {
            return self.store_at(base, offset, size, value);
        }
        for (base, is_expected) in base.alternatives() {
            let old = self.load_at(base, offset, size);
            let merged = if is_expected { old.or(&value) } else { old.or_later(&value) };
            self.store_at(base, offset, size, merged);
        }
    }

    /// Copies what is known of `length` bytes.
    pub fn copy_bytes(&mut self, to: &Value, from: &Value, length: u64) {
        let length = length.min(MAX_COPY) as i32;
        let sizes = |at: i32| [8, 4, 2, 1].into_iter().find(|size| at + i32::from(*size) <= length);
        let mut parts = Vec::new();
        let mut at = 0;
        while let Some(size) = sizes(at) {
            parts.push((at, size, self.load(from, at, size)));
            at += i32::from(size);
        }
        parts.into_iter().for_each(|(at, size, value)| self.store(to, at, size, value));
    }

    /// What the file holds at `address`, before any code has run.
    pub fn load_from_file(&mut self, address: Address, size: u8) -> Value {
        if size == 8
            && let Some(pointer) = self.program.pointer(address)
        {
            return self.atom_of(pointer).into();
        }
        if let Some(offset) = self.classes.slid_offset(address) {
            return Value::integer(offset.into());
        }
        let bytes = self.program.bytes(address, size.into()).unwrap_or_default();
        let integer = bytes.iter().rev().fold(0, |sum, byte| sum << 8 | u64::from(*byte));
        let is_variable = || {
            let section = self.program.section_at(address);
            section.is_none_or(|it| matches!(&*it.name, "__data" | "__bss" | "__common"))
        };
        if integer == 0 && is_variable() { Value::UNSET } else { Value::integer(integer) }
    }

    pub fn atom_of(&mut self, pointer: Pointer) -> Atom {
        match pointer {
            Pointer::Address(address) => Atom::Static(address),
            Pointer::Import { import, addend } => {
                Atom::Import(self.intern(&import.name), addend as i32)
            }
        }
    }

    fn load_at(&mut self, base: Atom, offset: i32, size: u8) -> Value {
        match moved(base, offset.into()) {
            Some(Atom::Stack(at)) => self.state.load(at, size).unwrap_or(Value::COMPUTED),
            Some(Atom::Object(object, offset)) if offset >= 0 => {
                let value = self.heap.read(object, Slot::Bytes { offset, size });
                value.unwrap_or_else(|| self.unwritten(object).unwrap_or(Value::COMPUTED))
            }
            Some(Atom::Static(address)) => {
                self.load_global(Address(address.0 & ADDRESS_MASK), size)
            }
            Some(Atom::Within(object)) if size == 8 => {
                let held = self.heap.object(object).contents().map(|(_, value)| value);
                let pointers = held.filter(|value| value.has_pointer());
                Value::any_of(pointers.chain([const { &Value::COMPUTED }]))
            }
            Some(Atom::Integer(_) | Atom::Within(_) | Atom::Tagged(..)) => Value::COMPUTED,
            _ => {
                let resolvers = self.resolvers.clone();
                let modelled = resolvers.iter().find_map(|it| it.load(self, base, offset, size));
                modelled.unwrap_or(match (base, offset, size) {
                    (Atom::Import(name, 0), 0, 8) => Atom::Constant(name).into(),
                    (Atom::Instance(class), 0, 8) => self.class_object(class).into(),
                    _ => Value::COMPUTED,
                })
            }
        }
    }

    fn load_global(&mut self, address: Address, size: u8) -> Value {
        let initial = self.initial_value(address, size);
        if initial.open().is_none() && !self.heap.has_globals_near(address) {
            return initial;
        }
        let (page, offset) = self.heap.global(address);
        let slot = Slot::Bytes { offset, size };
        if initial.has_pointer() {
            return self.heap.object(page).get(slot).unwrap_or(initial);
        }
        self.heap.read(page, slot).unwrap_or(initial)
    }

    fn initial_value(&mut self, address: Address, size: u8) -> Value {
        if let Some(known) = self.initial_values.get(&(address, size)) {
            return known.clone();
        }
        let value = self.load_from_file(address, size);
        self.initial_values.insert((address, size), value.clone());
        value
    }

    fn store_at(&mut self, base: Atom, offset: i32, size: u8, value: Value) {
        let (object, offset, unwritten) = match moved(base, offset.into()) {
            Some(Atom::Stack(at)) => return self.state.store(at, size, value),
            Some(Atom::Object(object, offset)) => (object, offset, self.unwritten(object)),
            Some(Atom::Static(address)) => {
                let address = Address(address.0 & ADDRESS_MASK);
                if self.program.section_at(address).is_some_and(|it| it.name == COVERAGE_COUNTERS) {
                    return;
                }
                let (page, offset) = self.heap.global(address);
                (page, offset, Some(self.initial_value(address, size)))
            }
            _ => return,
        };
        // Strings, classes and code are what destinations and titles are made of.
        if matches!(value.sole(), Some(Atom::Text(_) | Atom::Static(_))) {
            self.note_finding();
        }
        self.heap.write(object, Slot::Bytes { offset, size }, value, unwritten);
    }

    fn unwritten(&self, object: ObjectId) -> Option<Value> {
        self.heap.object(object).is_zeroed.then_some(Value::UNSET)
    }

    /// A callee that is not followed may write through a pointer to a local variable.
    pub(super) fn forget_pointee(&mut self, pointer: &Value, reason: Reason) {
        if let Some(Atom::Stack(at)) = pointer.exact()
            && !matches!(self.state.load(at, 8).and_then(|it| it.exact()), Some(Atom::Import(..)))
        {
            self.state.store(at, 8, Value::unknown(reason));
        }
    }
}
