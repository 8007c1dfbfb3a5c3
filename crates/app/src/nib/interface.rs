//! What a nib or a storyboard scene holds, as plain data.

use cydios_core::ui::{Rect, Row};

/// A nib's objects and connections. A scene's also has those of its view nibs and prototype
/// cells, with the placeholders between them resolved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interface {
    pub elements: Vec<Element>,
    pub outlets: Vec<Outlet>,
    pub actions: Vec<Action>,
    /// The nibs that it names and that could not be read, with the reason.
    pub problems: Vec<String>,
}

/// A place in [`Interface::elements`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ElementId(pub usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub kind: Kind,
    /// As the runtime names it, so a Swift class is mangled.
    pub class: String,
    /// The UIKit class that Interface Builder drew.
    pub base_class: String,
    pub parent: Option<ElementId>,
    pub slot: Slot,
    /// Subviews are back to front; child controllers, items and cells are in order.
    pub children: Vec<ElementId>,
    /// A title, a label's text or a system item's name, translated.
    pub title: Option<String>,
    pub placeholder: Option<String>,
    pub accessibility_label: Option<String>,
    pub accessibility_identifier: Option<String>,
    pub image: Option<String>,
    /// As drawn, in its superview's coordinates.
    pub frame: Option<Rect>,
    pub tag: i64,
    pub hidden: bool,
    pub enabled: bool,
    pub interactive: bool,
    pub secure: bool,
    pub reuse_identifier: Option<String>,
    /// A controller's Storyboard ID.
    pub storyboard_identifier: Option<String>,
    /// What tells apart the controllers of a scene that have no Storyboard ID.
    pub object_id: Option<String>,
    /// The nib that a controller loads its view from, where the storyboard does not hold it.
    pub nib_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    /// Whatever loads the nib.
    FilesOwner,
    FirstResponder,
    Controller,
    /// Stands for a scene of another storyboard: see [`super::Storyboard::references`], under its
    /// `storyboard_identifier`.
    Reference,
    View,
    BarItem,
    TabItem,
    NavigationItem,
    Gesture,
    Segue(Segue),
    #[default]
    Object,
}

/// What an element is to its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Slot {
    #[default]
    TopLevel,
    /// A relationship segue: a navigation root, a tab or a column.
    ChildController,
    /// A controller's view.
    View,
    Subview,
    NavigationItem,
    TabItem,
    LeftItem,
    RightItem,
    BackItem,
    /// A bar's item, or one of a controller's toolbar items.
    Item,
    /// A bar item's custom view, or a navigation item's title view.
    CustomView,
    Segment(usize),
    Gesture,
    StaticCell(Row),
    /// A cell or a supplementary view that is made from a nested nib.
    Prototype,
    Segue,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Segue {
    pub kind: SegueKind,
    pub identifier: Option<String>,
    /// A key of [`super::Storyboard::scenes`] or of `references`. An unwind segue has none.
    pub destination: Option<String>,
    /// A `UIStoryboardSegue` subclass.
    pub class: Option<String>,
    /// The action that an unwind segue looks for.
    pub unwind_action: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SegueKind {
    Show,
    ShowDetail,
    Push,
    /// Also a modal or a popover segue.
    Present,
    Embed,
    Unwind,
    /// Its class's `perform` decides.
    Custom,
}

/// An outlet collection gives one for each member. A cell's segue is an outlet of the cell, named
/// `selectionSegueTemplate` or `accessoryActionSegueTemplate`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlet {
    pub owner: ElementId,
    pub name: String,
    pub value: ElementId,
}

/// A widget that starts a segue sends it `perform:`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub sender: ElementId,
    pub target: ElementId,
    pub selector: String,
    /// `UIControlEvents`, and 0 for a bar item or a gesture recogniser.
    pub events: u64,
}

impl Interface {
    pub fn get(&self, id: ElementId) -> &Element {
        &self.elements[id.0]
    }

    pub fn iter(&self) -> impl Iterator<Item = (ElementId, &Element)> {
        self.elements.iter().enumerate().map(|(index, element)| (ElementId(index), element))
    }

    /// The element, then its parent, and so on.
    pub fn ancestry(&self, id: ElementId) -> impl Iterator<Item = ElementId> {
        std::iter::successors(Some(id), |id| self.get(*id).parent)
    }

    /// The controller that the element is, or is part of.
    pub fn controller_of(&self, id: ElementId) -> Option<ElementId> {
        self.ancestry(id).find(|id| self.get(*id).kind == Kind::Controller)
    }
}
