//! Core Data.
//!
//! Every object has a number, its key, which relationships and object IDs hold in its place. A
//! context reads a row from its parent or, at the root, from the store, and saving writes only what
//! changed. A fetch is evaluated in memory. Stores are plain data that outlast a relaunch, and are
//! not in SQLite's format. Migration, undo and CloudKit's mirroring are left out.
//!
//! Imports run one way: `state` ← `store` ← `faults`, `changes` ← `values` ← the classes.

mod accessors;
mod batch_insert;
mod changes;
mod compiled_model;
mod container;
mod context;
mod faults;
mod fetch;
mod history;
mod model;
mod object;
mod results_controller;
mod saving;
mod state;
mod store;
mod validation;
mod values;

use crate::objc::Library;

pub(super) fn define(library: &mut Library) {
    for define in [
        accessors::define,
        batch_insert::define,
        compiled_model::define,
        container::define,
        context::define,
        fetch::define,
        history::define,
        model::define,
        object::define,
        results_controller::define,
        saving::define,
        store::define,
        validation::define,
    ] {
        define(library);
    }
}
