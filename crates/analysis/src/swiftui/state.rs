//! Which piece of state a value stands for, so that a write can be tied to the sheet it opens.
//!
//! Each word of a `@State` or a binding holds a marker, which survives every copy that the compiler
//! makes, whatever the layout around it.

use cydios_app::binary::{Address, Program};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::flow::{Atom, Engine, ObjectId, Value};

/// Every `State` and `Binding` has this many words.
const LEAST_WORDS: u64 = 2;

/// In a key path's pattern, from `docs/ABI/KeyPaths.md` in the Swift project.
const FIRST_COMPONENT: u64 = 20;
const COMPUTED_COMPONENT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// A field of one view.
    Field(ObjectId),
    /// A property of a model class, which all screens share.
    Member(Address),
}

#[derive(Default)]
pub struct Markers {
    states: FxHashMap<ObjectId, State>,
    /// The bindings that were made and not handed to SwiftUI, so that a component has them.
    loose_bindings: FxHashSet<ObjectId>,
}

impl Markers {
    /// Branches on it go both ways.
    pub fn new_field(&mut self, engine: &mut Engine) -> Value {
        let marker = engine.allocate(None);
        self.states.insert(marker, State::Field(marker));
        Value::from(marker).or(&Value::INPUT)
    }

    pub fn key_path(&mut self, engine: &mut Engine, pattern: Address) -> Value {
        let marker = engine.allocate(None);
        self.states.insert(marker, State::Member(property_of(engine.program, pattern)));
        marker.into()
    }

    /// Writes a binding to `state` at `place`: a transaction, a location, and then the value.
    pub fn write_binding(&mut self, engine: &mut Engine, place: &Value, state: Option<State>) {
        let marker = engine.allocate(None);
        self.states.extend(state.map(|state| (marker, state)));
        self.loose_bindings.insert(marker);
        engine.store(place, 0, 8, Value::COMPUTED);
        engine.store(place, 8, 8, marker.into());
        engine.store(place, 16, 1, Value::COMPUTED);
    }

    pub fn is_loose_binding(&self, word: &Value) -> bool {
        word.objects().any(|marker| self.loose_bindings.contains(&marker))
    }

    pub fn in_word(&self, word: &Value) -> Option<State> {
        self.states.get(&word.sole()?.object()?).copied()
    }

    /// Of the wrapper at `pointer`, which has at least `size` bytes.
    pub fn behind(&self, engine: &mut Engine, pointer: &Value, size: u64) -> Option<State> {
        (0..LEAST_WORDS.max(size / 8) as i32)
            .find_map(|index| self.in_word(&engine.load(pointer, index * 8, 8)))
    }

    /// The state of the binding among `words`, which is passed directly or by a pointer.
    pub fn take_binding(&mut self, engine: &mut Engine, words: &[Value]) -> Option<State> {
        let pointers = words.iter().filter(|word| matches!(word.sole(), Some(Atom::Stack(_))));
        let behind: Vec<_> = pointers.map(|pointer| engine.load(pointer, 8, 8)).collect();
        let binding = words.iter().chain(&behind).find(|word| self.is_loose_binding(word));
        let Some(binding) = binding else {
            return words.iter().find_map(|word| self.in_word(word));
        };
        binding.objects().for_each(|marker| _ = self.loose_bindings.remove(&marker));
        self.in_word(binding)
    }
}

/// Each file has its own pattern for a property, but they share the first component's identifier.
fn property_of(program: &Program, pattern: Address) -> Address {
    let component = pattern + FIRST_COMPONENT;
    let is_computed =
        program.u32(component).is_some_and(|it| it >> 24 & 0x7f == COMPUTED_COMPONENT);
    program.relative(component + 4).filter(|_| is_computed).unwrap_or(pattern)
}
