//! A node of the graph.

use serde::Serialize;

use crate::ui::{ScreenId, Widget};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Screen {
    pub id: ScreenId,
    pub class: String,
    pub kind: ScreenKind,
    /// Its navigation title, if that is fixed.
    pub title: Option<String>,
    /// Its own widgets, bar items and rows included, and a tab controller's tabs. Those of its
    /// containers and children stand with their screens.
    pub widgets: Vec<Widget>,
    /// Whether `widgets` holds all that it can show, so that a missing widget is surely missing.
    pub complete: bool,
    /// Whether whatever it may lack is a row that does nothing when it is tapped.
    #[serde(skip)]
    pub has_all_controls: bool,
    /// The places in `widgets` of those that may not show when the screen opens.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub transient: Vec<usize>,
    /// The third-party library that it belongs to, if it is not the app's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub library: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ScreenKind {
    Controller,
    /// Has no controller of its own, so a device knows it by its signature alone.
    SwiftUi,
}
