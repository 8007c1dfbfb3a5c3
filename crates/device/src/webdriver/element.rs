//! One node of WebDriverAgent's JSON source.

use cydios_core::ui::Rect;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// Without `XCUIElementType`.
    #[serde(rename = "type")]
    pub kind: String,
    pub raw_identifier: Option<String>,
    pub label: Option<String>,
    /// A static text's falls back to its label, and an empty field's to its placeholder.
    pub value: Option<String>,
    pub placeholder_value: Option<String>,
    /// Names, joined by a comma and a space.
    pub traits: Option<String>,
    pub rect: Rect,
    #[serde(default)]
    pub is_enabled: Flag,
    #[serde(default)]
    pub is_visible: Flag,
    #[serde(default)]
    pub children: Vec<Element>,
}

/// The text `1` or `0`, or absent.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Flag(Value);

impl Flag {
    pub fn or(&self, absent: bool) -> bool {
        if self.0.is_null() { absent } else { self.0 == "1" || self.0 == true }
    }
}

impl Element {
    /// Itself and all under it, parents first.
    pub fn all(&self) -> impl Iterator<Item = &Element> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let element = pending.pop()?;
            pending.extend(element.children.iter().rev());
            Some(element)
        })
    }

    pub fn all_of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Element> {
        self.all().filter(move |element| element.kind == kind)
    }

    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.as_deref().is_some_and(|traits| traits.split(", ").any(|it| it == name))
    }

    /// A container may be called invisible while what it holds is not.
    pub fn shows(&self) -> bool {
        self.all().any(|element| element.is_visible.or(true))
    }
}
