//! Compiled nibs and storyboards.
//!
//! A [`Catalog`] finds them. A [`Nib`] is the archived object graph, which the headless device
//! decodes as UIKit would; an [`Interface`] is the same layout as plain data, for analysis.

mod archive;
mod catalog;
mod element;
mod file;
mod flatten;
mod interface;
mod keyed_archive;
mod nib_archive;
mod storyboard;
mod system_items;

pub use archive::{Archive, Node, Value};
pub use catalog::{Catalog, Scene};
pub use element::{frame, image_name, object_id, segue};
pub use file::{Nib, NibError};
pub use flatten::{MAX_DEPTH, PROTOTYPES};
pub use interface::{Action, Element, ElementId, Interface, Kind, Outlet, Segue, SegueKind, Slot};
pub use storyboard::{Reference, Storyboard};
pub use system_items::{bar_item_title, tab_item_title};
