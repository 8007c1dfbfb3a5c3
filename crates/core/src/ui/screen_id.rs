//! The name of a screen.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A screen's class or view type. Only where that is ambiguous, it has the types or the module around
/// it (`Login.ViewController`), or `@storyboard/scene` after it.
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

    /// Whether it is a name for the class whose full name is `qualified`, such as `Shop.Login.Form`.
    pub fn names(&self, qualified: &str) -> bool {
        let before = qualified.strip_suffix(self.class());
        before.is_some_and(|before| before.is_empty() || before.ends_with('.'))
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
