//! What is known of each class.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ids::{Id, Selector};
use crate::machine::Address;

#[derive(Clone, Default)]
pub(super) struct Classes {
    /// Each class is followed by its metaclass.
    pub all: Vec<Rc<Class>>,
    pub by_name: FxHashMap<Rc<str>, Id>,
    /// What sending a selector to a class's instances runs.
    pub cache: FxHashMap<(Id, Selector), Address>,
    /// Each of the app's methods, as `-[Class selector]`.
    pub method_names: MethodNames,
    /// Swift's function that makes a class from its name.
    pub lookup_hook: Address,
    /// Swift's function that names an instance of a generic class.
    pub naming_hook: Address,
}

/// In two parts, so that a launch need not copy the larger.
#[derive(Clone, Default)]
pub(super) struct MethodNames {
    loaded: Rc<FxHashMap<Address, Rc<str>>>,
    since_launch: FxHashMap<Address, Rc<str>>,
}

impl MethodNames {
    pub fn get(&self, implementation: Address) -> Option<&Rc<str>> {
        self.loaded.get(&implementation).or_else(|| self.since_launch.get(&implementation))
    }

    /// The first name stays, where the linker has merged methods.
    pub fn add(&mut self, implementation: Address, name: String) {
        let names = Rc::get_mut(&mut self.loaded).unwrap_or(&mut self.since_launch);
        names.entry(implementation).or_insert(name.into());
    }
}

#[derive(Clone, Default)]
pub(super) struct Class {
    pub id: Id,
    pub name: Rc<str>,
    pub superclass: Id,
    /// A class's metaclass, and a metaclass's class.
    pub partner: Id,
    pub is_meta: bool,
    pub is_app: bool,
    pub is_initialized: bool,
    /// Whether the app overrides `retain` or `release`, as old singletons do.
    pub counts_itself: bool,
    pub instance_size: u64,
    /// For a Swift class whose layout is not known until this function has run.
    pub layout_function: Option<Address>,
    /// The app's methods and categories, which come before the host's.
    pub methods: Rc<FxHashMap<Selector, Method>>,
    pub ivars: Rc<Vec<Ivar>>,
    pub properties: Rc<Vec<Property>>,
    pub protocols: Rc<Vec<Rc<str>>>,
}

#[derive(Clone)]
pub struct Method {
    pub implementation: Address,
    pub types: Rc<str>,
}

#[derive(Clone)]
pub struct Ivar {
    pub name: Rc<str>,
    pub types: Rc<str>,
    pub offset: u64,
}

#[derive(Clone)]
pub struct Property {
    pub name: Rc<str>,
    pub attributes: Rc<str>,
}
