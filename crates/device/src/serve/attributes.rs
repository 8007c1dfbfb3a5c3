//! An element's attributes, by the names that predicates and `GET …/attribute/NAME` use.

use cydios_core::ui::Rect;
use serde_json::{Value, json};

use super::tree::{Node, Tree};
use crate::wire::TYPE_PREFIX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Type,
    Name,
    Identifier,
    Label,
    Value,
    Placeholder,
    Enabled,
    Visible,
    Hittable,
    Accessible,
    Selected,
    Focused,
    Traits,
    Index,
    Rect,
    X,
    Y,
    Width,
    Height,
}

const NAMES: &[(&str, Attribute)] = &[
    ("type", Attribute::Type),
    ("name", Attribute::Name),
    ("identifier", Attribute::Identifier),
    ("label", Attribute::Label),
    ("value", Attribute::Value),
    ("placeholderValue", Attribute::Placeholder),
    ("enabled", Attribute::Enabled),
    ("visible", Attribute::Visible),
    ("hittable", Attribute::Hittable),
    ("accessible", Attribute::Accessible),
    ("selected", Attribute::Selected),
    ("focused", Attribute::Focused),
    ("traits", Attribute::Traits),
    ("index", Attribute::Index),
    ("rect", Attribute::Rect),
    ("frame", Attribute::Rect),
    ("rect.x", Attribute::X),
    ("rect.y", Attribute::Y),
    ("rect.width", Attribute::Width),
    ("rect.height", Attribute::Height),
];

/// The types that VoiceOver stops at.
const ACCESSIBLE: [&str; 12] = [
    "Button",
    "Key",
    "Link",
    "PageIndicator",
    "PickerWheel",
    "SearchField",
    "SecureTextField",
    "Slider",
    "StaticText",
    "Switch",
    "TextField",
    "TextView",
];

impl Attribute {
    /// WebDriverAgent takes `visible`, `isVisible`, `wdVisible` and `isWDVisible` alike.
    pub fn named(name: &str) -> Option<Self> {
        let stems =
            ["", "wd", "is", "isWD"].into_iter().filter_map(|prefix| name.strip_prefix(prefix));
        let find = |stem: &str| NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(stem));
        stems.filter_map(find).map(|(_, attribute)| *attribute).next()
    }

    pub fn all_names() -> String {
        NAMES.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
    }

    pub fn of(self, tree: &Tree, at: usize) -> Value {
        let node = &tree.nodes[at];
        match self {
            Self::Type => format!("{TYPE_PREFIX}{}", node.kind).into(),
            Self::Name => json!(node.name()),
            Self::Identifier => json!(node.identifier),
            Self::Label => json!(node.label),
            Self::Value => json!(node.value),
            Self::Placeholder => json!(node.placeholder),
            Self::Enabled => (!node.disabled).into(),
            Self::Visible | Self::Hittable => node.visible.into(),
            Self::Accessible => {
                let is_one = |at: usize| ACCESSIBLE.contains(&tree.nodes[at].kind);
                (is_one(at) && !tree.lineage(at).skip(1).any(is_one)).into()
            }
            Self::Selected => node.selected.into(),
            Self::Focused => node.focused.into(),
            Self::Traits => traits(node).into(),
            Self::Index => node
                .parent
                .and_then(|parent| tree.children(parent).position(|child| child == at))
                .unwrap_or(0)
                .into(),
            Self::Rect => rect(node.rect),
            Self::X => (node.rect.x as i64).into(),
            Self::Y => (node.rect.y as i64).into(),
            Self::Width => (node.rect.width as i64).into(),
            Self::Height => (node.rect.height as i64).into(),
        }
    }
}

/// In whole numbers, which typed clients insist on.
pub fn rect(rect: Rect) -> Value {
    json!({ "x": rect.x as i64, "y": rect.y as i64, "width": rect.width as i64, "height": rect.height as i64 })
}

pub fn traits(node: &Node) -> String {
    let of_kind = match node.kind {
        "Button" | "Link" | "Image" | "StaticText" | "SearchField" => Some(node.kind),
        "Switch" => Some("ToggleButton, Button"),
        "Slider" | "PickerWheel" | "PageIndicator" => Some("Adjustable"),
        "Key" => Some("KeyboardKey"),
        _ => None,
    };
    let traits =
        [node.selected.then_some("Selected"), of_kind, node.disabled.then_some("NotEnabled")];
    traits.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// As Appium gives an attribute to a client: text, or null.
pub fn as_text(value: Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text),
        other => Some(other.to_string()),
    }
}
