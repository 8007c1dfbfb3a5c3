//! The screen graph: plain data, in an order that depends only on the app.

mod dangling;
mod difference;
mod loss;
mod privacy;
mod screen;
mod transition;

use serde::Serialize;

pub use dangling::{Dangling, DanglingKind};
pub use difference::{
    Changes, Difference, FindingFacts, PrivacyFacts, ScreenFacts, TransitionFacts, Unjudged,
    WidgetFacts,
};
pub use loss::{Census, Limit, Loss, Unreached};
pub use privacy::{
    Cause, Finding, FindingKind, Library, Linkage, Manifest, Privacy, PrivacyUse, Reach, UseKind,
};
pub use screen::{Screen, ScreenKind};
pub use transition::{
    Caveat, CodeSite, Evidence, Gesture, Link, Transition, TransitionKind, Trigger, TriggerKind,
    Unresolved,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Model {
    pub app: App,
    pub screens: Vec<Screen>,
    pub transitions: Vec<Transition>,
    pub links: Vec<Link>,
    pub unresolved: Vec<Unresolved>,
    pub losses: Vec<Loss>,
    pub census: Census,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dangling: Vec<Dangling>,
    /// What could not be seen at all, a sentence each: code for another processor, a React Native
    /// bundle, a damaged nib.
    pub blind_spots: Vec<String>,
    /// Whether simulated execution was switched on.
    pub simulated: bool,
    /// `None` unless it was asked for.
    #[serde(skip)]
    pub privacy: Option<Privacy>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct App {
    /// Its bundle identifier.
    pub id: String,
    pub name: String,
    pub version: Option<String>,
}
