//! What is kept while the app's calls into SwiftUI are answered. The other files add its methods.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use cydios_app::binary::Address;
use cydios_app::binary::swift::{Symbol, Type};
use cydios_app::bundle::Resources;
use rustc_hash::{FxHashMap, FxHashSet};

use super::apis::Meaning;
use super::arguments::{Arguments, Closure};
use super::page::{Change, Cover, Hosted, Page, Selection, StateChange};
use super::shapes::{Blueprint, Identity, Shape, Sighting};
use super::state::{Markers, Mutation, State, Write};
use super::views::{Place, Views};
use crate::code::Register;
use crate::flow::{Atom, Engine, Label, ObjectId, Value};
use crate::swift::Swift;

/// No more of a value than this is copied.
pub(super) const MAX_VALUE_BYTES: u64 = 1024;

pub(super) type KnownImport = Option<(Rc<Symbol>, Meaning)>;

pub struct Recorder<'p> {
    pub views: Views<'p>,
    pub(super) swift: Rc<Swift>,
    pub(super) strings: Resources,
    pub(super) meanings: RefCell<FxHashMap<Box<str>, KnownImport>>,
    notes: RefCell<Notes>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    /// Code of UIKit's is running, or a handler: state changes are noted, and views are not.
    #[default]
    Acting,
    Building,
    /// A builder is run only to see which screen it makes.
    Probing,
}

#[derive(Default)]
pub(super) struct Notes {
    pub mode: Mode,
    pub page: Page,
    pub changes: Vec<StateChange>,
    pub markers: Markers,
    /// The code that has run, or that SwiftUI was handed, for the current screen.
    pub claimed: FxHashSet<Address>,
    /// The strings that SwiftUI was handed for it.
    pub shown: FxHashSet<Rc<str>>,
    /// Where the widgets that are now being made will be.
    pub place: Place,
    pub cover: Option<Cover>,
    /// How many bodies are inside each other.
    pub depth: usize,
    /// The components whose values were seen whole, and that are still to be built.
    pub sighted: Vec<Sighting>,
    /// The closures and bindings in all the views that have been seen whole.
    pub explained: FxHashSet<Atom>,
    /// The views whose value was once not where their parent's layout says.
    pub misread: FxHashSet<Type>,

    /// Where those of the innermost body or row start.
    pub first_sighting: usize,
    /// How many of the page's arms were built before the last link or tab.
    pub arms_taken: usize,
    /// Whether only what a fresh install shows is built.
    pub skips_conditional: bool,
    /// Whether each element of a `ForEach` is built, though it takes no taps.
    pub lists_all: bool,
    pub is_in_split_view: bool,
    /// That of the last list in the split view's current column.
    pub list_selection: Option<Selection>,
    pub blueprints: FxHashMap<Type, Blueprint>,
    /// Where the last value is that was given to each key of the environment.
    pub environment: FxHashMap<State, (Type, Value)>,
    /// The components of the current screen that have been built with a value.
    pub built: Vec<(Type, Identity)>,
    /// The first value that was seen of each view, for when it shows as a screen.
    pub instances: FxHashMap<Type, Value>,
    pub shapes: FxHashMap<Type, Rc<Shape>>,
    /// What each `AnyView` holds.
    pub boxes: FxHashMap<ObjectId, (Type, Value)>,
    pub hosted: FxHashMap<ObjectId, Hosted>,
    /// The generic argument of each plain hosting controller.
    pub roots: FxHashMap<ObjectId, Type>,
    pub models: FxHashMap<Type, Value>,
    /// Where each state's first value is.
    pub initial: FxHashMap<State, Value>,
    pub supposed: Vec<Write>,
    /// What the current handler has surely written.
    pub written: Vec<Write>,
    /// The states that the current piece of work has read.
    pub reads: Vec<State>,
    /// How many of those came before the last modifier, or the last read of something else.
    pub stale_reads: usize,
    /// The types that some `navigationDestination` is declared for, and the states that are paths.
    pub routes: Vec<Type>,
    pub paths: Vec<State>,
    /// The `@Observable` properties that are being changed in place.
    pub mutations: Vec<Mutation>,
    /// The last case that was stored through the runtime, and where.
    pub last_case: Option<(Value, Value)>,
    /// Whether a fresh install takes the arm of an `if` whose value is being read.
    pub is_arm_expected: Option<bool>,
}

pub(super) struct Call<'a> {
    pub symbol: &'a Symbol,
    pub arguments: Arguments,
}

impl<'p> Recorder<'p> {
    pub fn new(views: Views<'p>, swift: Rc<Swift>, strings: Resources) -> Self {
        Self { views, swift, strings, meanings: RefCell::default(), notes: RefCell::default() }
    }

    /// What the piece of work that has just ended did to state.
    pub fn take_changes(&self) -> Vec<StateChange> {
        let mut notes = self.notes();
        notes.reads.clear();
        notes.written.clear();
        notes.mutations.clear();
        notes.sighted.clear();
        notes.page = Page::default();
        std::mem::take(&mut notes.changes)
    }

    /// Must not be held across a call to the engine that runs code.
    pub(super) fn notes(&self) -> RefMut<'_, Notes> {
        self.notes.borrow_mut()
    }

    /// Runs a closure or a `body`, and gives the place that holds its result.
    pub(super) fn run(&self, engine: &mut Engine, closure: &Closure, argument: Value) -> Value {
        let result = Value::from(engine.allocate(None));
        let outer = engine.register(Register::CONTEXT.0);
        engine.give([argument.clone(), argument]);
        engine.set_register(Register::INDIRECT_RESULT.0, result.clone());
        engine.set_register(Register::CONTEXT.0, closure.context.clone());
        engine.call(&Atom::Static(closure.code).into(), Label::Closure);
        engine.set_register(Register::CONTEXT.0, outer);
        result
    }

    /// A copy of the `size` bytes at `place`, which later writes leave alone.
    pub(super) fn copy(&self, engine: &mut Engine, place: &Value, size: u64) -> Value {
        let copy = Value::from(engine.allocate(None));
        let log = engine.stores.take();
        engine.copy_bytes(&copy, place, size.min(MAX_VALUE_BYTES));
        engine.stores = log;
        copy
    }

    pub(super) fn copy_of(&self, engine: &mut Engine, place: &Value, ty: &Type) -> Value {
        let size = self.swift.sure_size(engine, ty);
        self.copy(engine, place, size)
    }

    pub(super) fn note(&self, engine: &mut Engine, change: Change) {
        let trail = engine.trail();
        match &change {
            Change::Set(Write { state, value, .. }) => {
                tracing::debug!("{state:?} is set to {}", engine.load(value, 0, 8))
            }
            Change::Push(ty, value) => {
                tracing::debug!("{ty} {} is pushed", engine.load(value, 0, 8))
            }
            Change::Dismiss => {}
        }
        self.notes().changes.push(StateChange { change, trail });
    }
}
