//! How a screen is recognised where controller names cannot be seen.

use std::collections::BTreeSet;

use serde::Serialize;

use super::widget::{Role, Widget};

/// Every part must be on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Signature {
    /// The navigation bar's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The selected tab's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// Accessibility identifiers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ids: Vec<String>,
    /// Fixed texts and placeholders.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub texts: Vec<String>,
    /// The screen's whole [`shape`], for one that has too little text to be known by.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub only: BTreeSet<Role>,
}

impl Signature {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The roles of the `counted` widgets that make up a screen's content. What frames the content is
/// left out, and so is the inside of any widget that has a role.
pub fn shape(widgets: &[Widget], counted: impl Fn(usize) -> bool) -> BTreeSet<Role> {
    let only_holds = |role| matches!(role, Role::View | Role::Window | Role::Scroll);
    let frames = |role| {
        use Role::*;
        matches!(role, NavigationBar | TabBar | Toolbar | PageControl | Alert | Keyboard)
    };
    let parent = |&at: &usize| widgets[at].parent.filter(|&parent| parent < at);
    let is_outermost = |at: usize| {
        std::iter::successors(parent(&at), parent).all(|above| only_holds(widgets[above].role))
    };
    let content = (0..widgets.len()).filter(|&at| counted(at) && is_outermost(at));
    content.map(|at| widgets[at].role).filter(|&role| !only_holds(role) && !frames(role)).collect()
}
