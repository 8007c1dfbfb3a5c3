//! What is known of how views are laid out: the app's own by their properties, and SwiftUI's by the
//! parts that lie in them.

use std::rc::Rc;

use cydios_app::binary::swift::Type;

use super::views::Place;
use crate::flow::{Atom, Value};

/// The layout of one of the app's views.
pub struct Shape {
    pub size: u64,
    pub fields: Vec<Field>,
    /// Whether its titles are worth finding when it has no closure or binding to be found by.
    pub takes_taps: bool,
}

/// What tells one instance of a view from another, and is the same in each copy of one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Identity {
    /// Its bindings, and its closures' code and contexts.
    pub links: Vec<Atom>,
    pub titles: Vec<Rc<str>>,
    /// The words of its other properties, where it was seen whole.
    pub rest: Vec<Option<Atom>>,
}

pub struct Field {
    pub kind: FieldKind,
    pub offset: i32,
    pub size: i32,
    pub is_list: bool,
}

#[derive(Clone, PartialEq)]
pub enum FieldKind {
    State(Type),
    Stored,
    Binding,
    Closure {
        is_optional: bool,
        is_action: bool,
    },
    Title,
    /// An object of this type, so far into the field.
    Model(Type, i32),
    /// A closure that makes an object of this type.
    Owned(Type),
    /// A case that holds an object of this type.
    Environment(Type),
    Other,
}

pub type Blueprint = Rc<[(u64, Part)]>;

#[derive(Clone)]
pub enum Part {
    /// One of the app's views or modifiers.
    View(Type),
    /// A button, a link or a menu, whose one word stands for its item.
    Widget,
    /// The closure of `onAppear` or `task`.
    Appearance,
    /// The builder of a `GeometryReader`, with the type that it gives.
    Builder(Type),
    /// A publisher, with the offset of the closure that `onReceive` gives it.
    Subscription(u64),
    /// A key path, and then a value of this type.
    Environment(Type),
    /// What an `if` with no `else` shows.
    Optional(Type, Blueprint),
    /// A view of the first type, and at the offset its tag, of the second.
    Tagged(Type, u64, Type),
    /// The view that one of the app's modifiers, of the second type, is applied to.
    Content(Type, Type),
    /// What `disabled` was applied to, with the offset of the modifier.
    Disabled(Blueprint, u64),
}

/// A component of the current screen, whose value was seen whole.
#[derive(Clone)]
pub struct Sighting {
    pub ty: Type,
    pub value: Value,
    pub identity: Identity,
    pub place: Place,
}
