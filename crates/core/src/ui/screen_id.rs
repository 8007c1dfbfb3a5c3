//! The name of a screen.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A screen's class without its module, plus `@storyboard/scene` only where the class is ambiguous.
///
/// `storyboard` is the file's name without its extension, and `scene` is the scene's identifier in
/// the compiled storyboard's `Info.plist`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ScreenId(String);

impl ScreenId {
    pub fn new(id: impl Into<String>) -> Self {
        Self(id.into())
    }

    pub fn in_scene(class: &str, storyboard: &str, scene: &str) -> Self {
        Self(format!("{class}@{storyboard}/{scene}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn class(&self) -> &str {
        self.0.split_once('@').map_or(&self.0, |(class, _)| class)
    }

    /// `storyboard/scene`.
    pub fn scene(&self) -> Option<&str> {
        self.0.split_once('@').map(|(_, scene)| scene)
    }
}

impl fmt::Display for ScreenId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
