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
