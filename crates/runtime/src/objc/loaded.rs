//! What loading an app produces.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use cydios_app::binary::Program;
use cydios_app::bundle::Bundle;
use rustc_hash::FxHashMap;

use super::class_table::Classes;
use super::ids::Id;
use crate::machine::Address;

/// No launch changes it.
pub(super) struct Loaded {
    pub bundle: Arc<Bundle>,
    pub program: Arc<Program>,
    pub classes: Classes,
    /// How many function pointers linking made.
    pub closure_count: usize,
    /// Each of the app's methods, as `-[Class selector]`.
    pub method_names: FxHashMap<Address, Rc<str>>,
    /// By the address that each is bound to.
    pub unknown_imports: BTreeMap<Address, UnknownImport>,
    /// The host's variables that are set at each launch, by name.
    pub variables: Vec<(Address, &'static str)>,
    pub symbols: FxHashMap<Arc<str>, Address>,
    /// The compiler's arrays, dictionaries and numbers.
    pub literals: Vec<Id>,
    /// Each `+load` and its class, superclasses first and categories last.
    pub load_methods: Vec<(Id, Address)>,
}

/// A function or a constant that is not modelled.
pub(super) struct UnknownImport {
    pub name: Arc<str>,
    /// What a call to it runs.
    pub stub: Address,
}

impl Loaded {
    pub fn new(bundle: &Arc<Bundle>, program: &Arc<Program>) -> Self {
        Self {
            bundle: bundle.clone(),
            program: program.clone(),
            classes: Classes::default(),
            closure_count: 0,
            method_names: FxHashMap::default(),
            unknown_imports: BTreeMap::new(),
            variables: Vec::new(),
            symbols: FxHashMap::default(),
            literals: Vec::new(),
            load_methods: Vec::new(),
        }
    }
}
