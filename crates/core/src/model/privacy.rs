//! Where an app may touch private data, and what it fails to declare.

use serde::Serialize;

use super::transition::{Evidence, Trigger};
use crate::ui::ScreenId;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Privacy {
    pub uses: Vec<PrivacyUse>,
    pub findings: Vec<Finding>,
    /// Whether all of the app is readable arm64 code, which is what was searched.
    pub is_whole: bool,
}

/// All the calls that one image makes to one API.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PrivacyUse {
    pub category: String,
    pub api: String,
    pub kind: UseKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sdk: Option<String>,
    /// The Mach-O file that makes the calls.
    pub image: String,
    pub reach: Reach,
    pub screens: Vec<ScreenId>,
    pub causes: Vec<Cause>,
    /// The calls themselves.
    pub evidence: Vec<Evidence>,
    /// Whether the catalogue's entry for this API is unconfirmed.
    pub unconfirmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum UseKind {
    Data,
    TrackingSdk,
    RequiredReason,
}

/// How far back a call was followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// To a screen, or to launch.
    Traced,
    /// Not that far, though the system or other code may call it.
    Untraced,
    /// Nothing that can run refers to it.
    Dead,
}

/// One thing that leads to a call.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cause {
    /// `None` at launch.
    pub screen: Option<ScreenId>,
    /// `None` if the screen's code leads to the call, but what runs that code is not known.
    pub trigger: Option<Trigger>,
    pub evidence: Vec<Evidence>,
}

/// Something that the code needs, and that the bundle does not declare.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub category: String,
    /// The Info.plist key, or the manifest's API category.
    pub key: String,
    /// The file that lacks it, or that is missing, as a path in the bundle.
    pub file: String,
    pub apis: Vec<String>,
    /// Whether it rests on a catalogue entry that is unconfirmed.
    pub unconfirmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    MissingUsageDescription,
    MissingRequiredReason,
}
