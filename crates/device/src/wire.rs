//! What the WebDriver client and the server both speak: WebDriverAgent's JSON source, and a few
//! constants of the protocol.

use cydios_core::ui::{Rect, Role};
use serde::{Deserialize, Serialize};

/// The key under which W3C WebDriver gives an element's id.
pub const ELEMENT_KEY: &str = "element-6066-11e4-a52e-4f735466cecf";
/// Before an element's type everywhere but in the JSON source.
pub const TYPE_PREFIX: &str = "XCUIElementType";
/// The home screen, which also shows permission prompts and notifications.
pub const SYSTEM_APP: &str = "com.apple.springboard";

/// `XCUIApplicationState`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppState {
    NotRunning = 1,
    Background = 3,
    Foreground = 4,
}

/// XCUITest's types. Where a role has several, the first is the one that UIKit's own view gets.
const TYPES: &[(&str, Role)] = &[
    ("Alert", Role::Alert),
    ("Sheet", Role::Alert),
    ("Button", Role::Button),
    ("MenuItem", Role::Button),
    ("PopUpButton", Role::Button),
    ("Cell", Role::Cell),
    ("CollectionView", Role::Collection),
    ("DatePicker", Role::DatePicker),
    ("Image", Role::Image),
    ("Link", Role::Link),
    ("Map", Role::Map),
    ("NavigationBar", Role::NavigationBar),
    ("PageIndicator", Role::PageControl),
    ("Picker", Role::Picker),
    ("ProgressIndicator", Role::Progress),
    ("ActivityIndicator", Role::Progress),
    ("ScrollView", Role::Scroll),
    ("SearchField", Role::SearchField),
    ("SecureTextField", Role::SecureField),
    ("SegmentedControl", Role::Segments),
    ("Slider", Role::Slider),
    ("StaticText", Role::Label),
    ("Stepper", Role::Stepper),
    ("Switch", Role::Switch),
    ("Toggle", Role::Switch),
    ("Tab", Role::Tab),
    ("TabBar", Role::TabBar),
    ("Table", Role::Table),
    ("TextField", Role::Field),
    ("TextView", Role::TextView),
    ("Toolbar", Role::Toolbar),
    ("WebView", Role::Web),
    ("Window", Role::Window),
];

/// One node of the JSON source.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// Without [`TYPE_PREFIX`].
    #[serde(rename = "type")]
    pub kind: String,
    pub raw_identifier: Option<String>,
    /// The identifier, or else the label.
    pub name: Option<String>,
    pub label: Option<String>,
    /// A static text's falls back to its label, and an empty field's to its placeholder.
    pub value: Option<String>,
    /// Since WebDriverAgent 9.7.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder_value: Option<String>,
    /// Names, joined by a comma and a space. Since WebDriverAgent 9.10.
    pub traits: Option<String>,
    pub rect: Rect,
    #[serde(default)]
    pub is_enabled: Flag,
    #[serde(default)]
    pub is_visible: Flag,
    #[serde(default)]
    pub is_focused: Flag,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Element>,
}

/// The text `1` or `0`, or absent.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Flag(serde_json::Value);

impl Flag {
    pub fn or(&self, absent: bool) -> bool {
        if self.0.is_null() { absent } else { self.0 == "1" || self.0 == true }
    }
}

impl From<bool> for Flag {
    fn from(is_set: bool) -> Self {
        Self(if is_set { "1" } else { "0" }.into())
    }
}

impl Element {
    pub fn role(&self) -> Role {
        TYPES.iter().find(|(kind, _)| *kind == self.kind).map_or(Role::View, |(_, role)| *role)
    }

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
        self.traits.as_deref().is_some_and(|traits| traits.split(", ").any(|own| own == name))
    }

    /// A container may be called invisible while what it holds is not.
    pub fn shows(&self) -> bool {
        self.all().any(|element| element.is_visible.or(true))
    }

    /// How many levels it has, itself included.
    pub fn depth(&self) -> usize {
        1 + self.children.iter().map(Self::depth).max().unwrap_or(0)
    }
}

/// The type that XCUITest gives a view with this role.
pub fn type_of(role: Role) -> &'static str {
    // A tab bar's items are buttons; `Tab` is macOS's.
    let role = if role == Role::Tab { Role::Button } else { role };
    TYPES.iter().find(|(_, own)| *own == role).map_or("Other", |(kind, _)| kind)
}
