//! What an app did that does not show on its screen.

use std::collections::BTreeSet;

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub gaps: Vec<Gap>,
    /// The app's methods that ran for the first time since launch, as `-[Class selector]`.
    pub methods: BTreeSet<String>,
    pub accesses: Vec<Access>,
    pub sendings: Vec<Sending>,
}

/// A call that the headless runtime does not model.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Gap {
    /// `-[UIView setFoo:]`, or a function's name.
    pub api: String,
    pub count: u64,
    /// Whether the SDK table says that it cannot change what a test sees.
    pub inert: bool,
}

/// A call to a sensitive API or a tracking SDK.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Access {
    pub category: String,
    pub api: String,
    /// The Mach-O file that made the call.
    pub image: String,
    /// Described, for a tracking SDK's entry point.
    pub arguments: Vec<String>,
}

/// A marked private value, seen on its way out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sending {
    pub category: String,
    /// A host, a tracking SDK, or the scheme of a URL that has no host.
    pub to: String,
    /// `plain`, `url` or `base64`.
    pub encoding: String,
}

/// Private data that the app could have sent with no [`Sending`] to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfollowed {
    pub category: String,
    /// Follows the category in a sentence.
    pub reason: &'static str,
}
