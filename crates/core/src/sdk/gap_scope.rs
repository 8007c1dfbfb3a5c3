//! How far the effect of a call that is not modelled can reach.

use serde::{Deserialize, Serialize};

/// From the narrowest to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GapScope {
    /// No test can see what it does.
    Inert,
    /// It went to a library that the user chose to run without. Only a privacy policy misses it.
    StandIn,
    /// It gives the app no value and swallows no callback, so it affects only the screen that it
    /// was made on.
    Screen,
    /// Anything that the app does from then on may differ.
    Test,
}

impl GapScope {
    /// For a call of which nothing is known but whether the SDK table lists it as inert.
    pub fn of_unknown(is_inert: bool) -> Self {
        if is_inert { Self::Inert } else { Self::Test }
    }

    /// Whether it leaves every check of the screen as trustworthy as it was.
    pub fn is_inert(self) -> bool {
        self <= Self::StandIn
    }
}
