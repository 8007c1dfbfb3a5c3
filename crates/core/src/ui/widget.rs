//! One thing on a screen, as far as it is known.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rect;

/// A screen's widgets are a list in drawing order, parents first, linked by `parent`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Widget {
    pub role: Role,
    /// Its title, a label's text, a row's first label, or else its accessibility label.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub text: Fact<String>,
    /// Its accessibility label, where that is not its text. XCUITest knows it by this alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accessibility_label: Option<String>,
    /// Its accessibility identifier.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub id: Fact<String>,
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub placeholder: Fact<String>,
    /// The label that names a control or field: the one under it, or else the closest.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub near: Fact<String>,
    /// The name that its image was loaded by.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub image: Fact<String>,
    /// Without its module.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub class: Fact<String>,
    /// The selectors that it and its gesture recognisers send.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub actions: Fact<Vec<String>>,
    /// The outlet that a nib connects it to.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub outlet: Fact<String>,
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub row: Fact<Row>,
    /// Its class path, indexed among siblings of one class: `UIView[0]/UIButton[1]`.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub path: Fact<String>,
    /// A field's contents, `on` or `off` for a switch, a slider's share from 0 to 1.
    #[serde(skip_serializing_if = "Fact::has_no_value")]
    pub value: Fact<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<Rect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
}

/// Keeps "it has none" apart from "this cannot be seen from here".
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Fact<T> {
    #[default]
    Unknown,
    Absent,
    Is(T),
}

/// A cell's place in its table or collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Row {
    pub section: usize,
    pub row: usize,
}

macro_rules! roles {
    ($($(#[$meta:meta])* $role:ident $name:literal,)*) => {
        /// What a widget is to a person.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Role {
            $($(#[$meta])* #[serde(rename = $name)] $role,)*
        }

        impl Role {
            pub const ALL: &[Role] = &[$(Role::$role,)*];

            /// As written in plans and snapshots.
            pub fn name(self) -> &'static str {
                match self {
                    $(Role::$role => $name,)*
                }
            }
        }
    };
}

roles! {
    /// Also a bar item, a segment and an alert's button.
    Button "button",
    Tab "tab",
    Cell "cell",
    Link "link",
    Label "label",
    Image "image",
    Field "field",
    SecureField "secure-field",
    SearchField "search-field",
    TextView "text-view",
    Switch "switch",
    Slider "slider",
    Stepper "stepper",
    Segments "segments",
    Picker "picker",
    DatePicker "date-picker",
    PageControl "page-control",
    Progress "progress",
    Table "table",
    Collection "collection",
    Scroll "scroll",
    Web "web",
    Map "map",
    NavigationBar "navigation-bar",
    TabBar "tab-bar",
    Toolbar "toolbar",
    /// Also an action sheet.
    Alert "alert",
    Keyboard "keyboard",
    Window "window",
    #[default]
    View "view",
}

impl Role {
    pub fn from_name(name: &str) -> Option<Role> {
        Role::ALL.iter().copied().find(|role| role.name() == name)
    }

    pub fn is_field(self) -> bool {
        matches!(self, Role::Field | Role::SecureField | Role::SearchField | Role::TextView)
    }

    /// Whether `set` can give it a value.
    pub fn is_adjustable(self) -> bool {
        use Role::*;
        matches!(self, Switch | Slider | Stepper | Segments | Picker | DatePicker | PageControl)
    }

    pub fn is_control(self) -> bool {
        matches!(self, Role::Button | Role::Tab | Role::Cell | Role::Link)
            || self.is_field()
            || self.is_adjustable()
    }

    pub fn scrolls(self) -> bool {
        matches!(self, Role::Table | Role::Collection | Role::Scroll)
    }
}

impl Widget {
    /// Whether it is there to be tapped: a control, or a view with a gesture recogniser.
    pub fn takes_taps(&self) -> bool {
        self.role.is_control() || self.actions.value().is_some_and(|actions| !actions.is_empty())
    }
}

impl<T> Fact<T> {
    pub fn value(&self) -> Option<&T> {
        match self {
            Fact::Is(value) => Some(value),
            Fact::Unknown | Fact::Absent => None,
        }
    }

    pub fn has_no_value(&self) -> bool {
        self.value().is_none()
    }

    /// For a source that sees everything: no value means that there is none.
    pub fn seen(value: Option<T>) -> Self {
        value.map_or(Fact::Absent, Fact::Is)
    }

    /// For a source that may have missed it: no value means nothing.
    pub fn if_known(value: Option<T>) -> Self {
        value.map_or(Fact::Unknown, Fact::Is)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A few words for a message: `button "Check out"`.
impl fmt::Display for Widget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.role)?;
        let names = [
            ("", &self.text),
            (" with id", &self.id),
            (" with placeholder", &self.placeholder),
            (" near", &self.near),
            (" with image", &self.image),
            (" of class", &self.class),
        ];
        match names.iter().find_map(|(words, fact)| Some((words, fact.value()?))) {
            Some((words, name)) => write!(f, "{words} \"{}\"", super::printable(name)),
            None => Ok(()),
        }
    }
}
