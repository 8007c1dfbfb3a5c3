//! The resolver for Swift's runtime, its standard library, and its overlays on Apple's frameworks.
//!
//! The app's own Swift code needs no rules: thunks, vtables, witness tables and closures are loads
//! and calls, which value flow follows as they are. What is modelled here is what that code imports.
//! Values keep their real layout wherever optimised code inlines it (strings, arrays, hash tables,
//! existentials), so one model serves debug and release builds. Only imported names are read, and
//! stripping keeps those.

mod arguments;
mod arrays;
mod bridging;
mod casts;
mod classes;
mod closures;
mod combine;
mod diffable;
mod formats;
mod frozen_views;
mod hash_tables;
mod inheritance;
mod key_paths;
mod layout;
mod library;
mod overlays;
mod place;
mod requirements;
mod runtime;
mod sequences;
mod strings;
mod tasks;
mod text;
mod types;
mod witnesses;

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use arguments::{Argument, Call, Passing};
pub use arrays::{empty as empty_array, has_elements};
pub use classes::uncalled_witnesses;
pub use combine::subscribe_to;
pub use diffable::CELL_PROVIDER;
pub use formats::{Key, append as append_to_key};
pub use frozen_views::HOLDING_MODIFIERS;
pub use hash_tables::are_equal;
pub use inheritance::lineage;
pub use place::{at, forget, temporary};
pub use tasks::start as task_start;
pub use text::{
    ends_string, join as join_texts, load as load_strings, new_string, string, strings, words_of,
};
pub use types::{Types, is_class};
pub use witnesses::{is_nil, set_is_nil};

use super::flow::{Atom, Engine, Message, ObjectId, Resolver, Shortcut, Value};
use cydios_app::binary::Address;

#[derive(Default)]
pub struct Swift {
    types: Types,
    calls: RefCell<FxHashMap<Box<str>, Option<Rc<Call>>>>,
    witness_owners: OnceCell<FxHashMap<Address, Vec<String>>>,
    closures: RefCell<FxHashSet<(Address, ObjectId)>>,
    /// Whether the app has any Swift code, once that has been asked.
    is_needed: Cell<Option<bool>>,
}

impl Swift {
    /// What the imported symbol `name` is, if it is one of Swift's.
    pub fn call(&self, name: &str) -> Option<Rc<Call>> {
        let mut calls = self.calls.borrow_mut();
        if let Some(call) = calls.get(name) {
            return call.clone();
        }
        calls.entry(name.into()).or_insert(Call::parse(name).map(Rc::new)).clone()
    }

    /// The runtime lays out some classes at launch, before any of their code runs. Returns whether
    /// there is any Swift.
    fn start(&self, engine: &mut Engine) -> bool {
        if self.is_needed.get().is_none() {
            self.is_needed.set(Some(engine.program.needs_swift_runtime()));
            classes::complete(&self.types, engine);
        }
        self.is_needed.get() == Some(true)
    }
}

impl Resolver for Swift {
    fn function(&self, engine: &mut Engine, name: &str) -> bool {
        if !self.start(engine) {
            return false;
        }
        let types = &self.types;
        if let Some(name) = runtime_name(name) {
            return runtime::function(types, engine, name)
                || key_paths::function(types, engine, name).is_some()
                || casts::function(types, engine, name).is_some()
                || tasks::function(engine, name).is_some();
        }
        if witnesses::function(types, engine, name)
            || closures::function(engine, name)
            || combine::modify_published(engine, name)
            || combine::assign(engine, name)
            || arrays::function(types, engine, name).is_some()
        {
            return true;
        }
        self.call(name).map(|call| library::function(types, engine, &call)).is_some()
    }

    fn shortcut(&self, name: &str) -> Option<Shortcut> {
        if name == witnesses::NOTHING {
            return Some(Shortcut::GivesBack(0));
        }
        runtime::is_inert(runtime_name(name)?).then_some(Shortcut::Nothing)
    }

    fn own_function(&self, engine: &mut Engine, address: Address) -> bool {
        if !self.start(engine) {
            return false;
        }
        let owners = self.witness_owners.get_or_init(|| classes::witness_owners(engine.program));
        if let Some(owners) = owners.get(&address) {
            classes::narrow_self(engine, owners);
        }
        closures::note_handed(engine, &mut self.closures.borrow_mut());
        runtime::instantiates_type(&self.types, engine, address)
            .or_else(|| runtime::accesses_type(&self.types, engine, address))
            .is_some()
    }

    fn passed_over(&self, engine: &mut Engine, function: Address) {
        tasks::return_later(engine, function);
    }

    fn observe(&self, engine: &mut Engine, message: &Message) {
        if self.start(engine) && message.name.starts_with("postNotificationName:") {
            combine::post(engine, message);
        }
    }

    fn message(&self, engine: &mut Engine, message: &Message) -> Option<Value> {
        let Atom::Import(name, 0) = message.receiver? else {
            return diffable::message(&self.types, engine, message);
        };
        let is_allocation =
            message.name.starts_with("alloc") && engine.specialisations.contains_key(&name);
        is_allocation.then(|| runtime::allocate(engine, &message.this()))
    }

    fn load(&self, engine: &mut Engine, base: Atom, offset: i32, size: u8) -> Option<Value> {
        let Atom::Import(name, addend) = base else { return None };
        let offset = addend.checked_add(offset)?;
        arrays::load_empty(&engine.name(name), offset)
            .or_else(|| witnesses::load(&self.types, engine, name, offset, size))
    }
}

/// What follows the `swift_` of a function of the runtime.
fn runtime_name(name: &str) -> Option<&str> {
    name.trim_start_matches('_').strip_prefix("swift_")
}

impl Deref for Swift {
    type Target = Types;

    fn deref(&self) -> &Types {
        &self.types
    }
}
