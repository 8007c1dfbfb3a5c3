//! A name in the app's code or layouts that names nothing.

use serde::Serialize;

use super::transition::Trigger;
use crate::ui::ScreenId;

/// UIKit raises an exception when it comes to one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dangling {
    pub kind: DanglingKind,
    /// What is asked for, and of what: `Cart has no action checkOut:`.
    pub message: String,
    /// Where UIKit comes to it. `None` at launch, or where that is not known.
    pub screen: Option<ScreenId>,
    /// What is done there first. With none, the screen cannot load.
    pub trigger: Option<Trigger>,
    /// Not so if a branch that could not be decided comes first, or the screen is not known.
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DanglingKind {
    Action,
    Outlet,
    Segue,
    Nib,
    /// Also the identifier of one of its scenes.
    Storyboard,
}
