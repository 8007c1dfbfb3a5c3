//! What running one screen's bodies and handlers has shown.

use std::rc::Rc;

use cydios_app::binary::swift::Type;
use cydios_core::model::{Gesture, TransitionKind};
use cydios_core::ui::Role;

use super::arguments::Closure;
use super::state::State;
use super::views::Place;
use crate::flow::Trail;

#[derive(Default)]
pub struct Page {
    pub title: Option<Rc<str>>,
    pub items: Vec<Item>,
    pub presenters: Vec<Presenter>,
    /// The closures that run on other events than a tap.
    pub handlers: Vec<Closure>,
    /// The types of the views that were wrapped in `AnyView`.
    pub erased: Vec<Type>,
}

/// A widget.
#[derive(Clone)]
pub struct Item {
    pub role: Role,
    pub text: Option<Rc<str>>,
    pub image: Option<Rc<str>>,
    pub id: Option<Rc<str>>,
    pub place: Place,
    pub cover: Option<Cover>,
    pub gesture: Gesture,
    pub effect: Effect,
    pub trail: Trail,
}

/// What must be opened before a widget shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    /// By its place among the items.
    Menu(usize),
    SwipedRow,
    ContextMenu,
    Alert(Option<State>),
}

#[derive(Clone)]
pub enum Effect {
    None,
    Run(Closure),
    Open(TransitionKind, Type),
    /// Pushes whatever is declared for values of this type.
    PushValue(Type),
}

/// A modifier or a link that shows its content when some state is set, or a value is pushed.
pub struct Presenter {
    pub kind: TransitionKind,
    pub state: Option<State>,
    pub value: Option<Type>,
    pub content: Vec<Type>,
    pub api: String,
    pub trail: Trail,
}

/// Something that a handler does.
#[derive(Clone)]
pub struct StateChange {
    pub change: Change,
    pub trail: Trail,
}

#[derive(Clone, PartialEq)]
pub enum Change {
    /// `is_sure` if the value is known to be no `false` or `nil`.
    Set {
        state: State,
        is_sure: bool,
    },
    PushValue(Type),
    Dismiss,
}
