//! How a screen is recognised where controller names cannot be seen.

use serde::Serialize;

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
}

impl Signature {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
