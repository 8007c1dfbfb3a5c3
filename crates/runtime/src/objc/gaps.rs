//! The tally of what an app has used that is not modelled.

use std::collections::BTreeMap;

use cydios_core::sdk;
use rustc_hash::FxHashMap;

use super::ids::{Id, Selector};

/// A gap's name may quote the app's own text.
const LONGEST_NAME: usize = 300;

/// A call that is not modelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub api: String,
    pub count: u64,
    pub inert: bool,
}

#[derive(Default)]
pub(super) struct Gaps {
    counts: BTreeMap<(String, bool), u64>,
    /// What Apple's headers say of each method that has been looked up.
    pub declarations: FxHashMap<(Id, Selector), Option<sdk::Method>>,
}

impl Gaps {
    pub fn count(&mut self, api: &str, inert: bool) {
        let api = &api[..api.floor_char_boundary(LONGEST_NAME)];
        *self.counts.entry((api.to_owned(), inert)).or_default() += 1;
    }

    pub fn take(&mut self) -> Vec<Gap> {
        let counts = std::mem::take(&mut self.counts).into_iter();
        counts.map(|((api, inert), count)| Gap { api, count, inert }).collect()
    }
}
