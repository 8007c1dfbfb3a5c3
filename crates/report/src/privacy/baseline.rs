//! What a team has seen and accepted, so that a check fails only on what is new.
//!
//! Each thing in a report has an identity: a line of text with no address, screen or count in it,
//! so that it stays the same from build to build. A baseline is a sorted list of those.

use std::collections::BTreeSet;

use cydios_core::model::{Finding, Library, PrivacyUse};
use cydios_run::privacy::{Destination, Transfer};
use serde::{Deserialize, Serialize};

use super::{Report, words};

const VERSION: u32 = 1;

/// How the identities start of the things that only a run shows.
const SEEN_BY_RUNNING: [&str; 5] = [
    "destination ",
    "sent ",
    "undeclared-data-type ",
    "undeclared-tracking-domain ",
    "plain-http ",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    version: u32,
    accepted: BTreeSet<String>,
}

#[derive(Debug)]
pub struct BaselineError(String);

#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Finding(&'a Finding),
    Use(&'a PrivacyUse),
    Library(&'a Library),
    Destination(&'a Destination),
    Transfer(&'a Destination, &'a Transfer),
}

impl Baseline {
    pub fn parse(text: &str) -> Result<Self, BaselineError> {
        let baseline: Self = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| BaselineError(error.to_string()))?;
        match baseline.version {
            VERSION => Ok(baseline),
            other => Err(BaselineError(format!(
                "it has version {other}, and this cydios reads version {VERSION}; update cydios"
            ))),
        }
    }

    /// All that `report` has. If the app was not run, what an earlier run showed is kept.
    pub fn of(report: &Report) -> Self {
        let earlier = report.baseline.into_iter().flat_map(|baseline| &baseline.accepted);
        let is_unsought = |line: &&String| {
            report.inventory.is_none()
                && SEEN_BY_RUNNING.iter().any(|start| line.starts_with(start))
        };
        let accepted =
            report.items().map(Item::identity).chain(earlier.filter(is_unsought).cloned());
        Self { version: VERSION, accepted: accepted.collect() }
    }

    pub fn text(&self) -> String {
        crate::json::text(self)
    }
}

impl Report<'_> {
    /// The identities of all that the baseline lacks.
    pub fn new_items(&self) -> Vec<String> {
        let new = self.items().filter(|item| self.is_new(*item));
        Vec::from_iter(new.map(Item::identity).collect::<BTreeSet<_>>())
    }

    /// With no baseline, nothing is.
    pub(super) fn is_new(&self, item: Item) -> bool {
        self.baseline.is_some_and(|baseline| !baseline.accepted.contains(&item.identity()))
    }

    fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let destinations = self.inventory.into_iter().flat_map(|seen| &seen.destinations);
        let sent = destinations.flat_map(|to| {
            to.data.iter().map(move |data| Item::Transfer(to, data)).chain([Item::Destination(to)])
        });
        (self.privacy.findings.iter().map(Item::Finding))
            .chain(self.privacy.uses.iter().map(Item::Use))
            .chain(self.privacy.libraries.iter().map(Item::Library))
            .chain(sent)
    }
}

impl Item<'_> {
    pub fn identity(self) -> String {
        match self {
            Item::Finding(finding @ Finding { category, key, file, .. }) => {
                format!("{} {category}: {key} in {file}", words::rule_of(finding.kind).id)
            }
            Item::Use(PrivacyUse { category, api, image, .. }) => {
                // A debug build has the same code in another file.
                format!("use {category}: {api} in {}", image.trim_end_matches(".debug.dylib"))
            }
            Item::Library(library) => format!("library {}", library.name),
            Item::Destination(destination) => format!("destination {}", destination.to),
            Item::Transfer(Destination { to, .. }, data) => {
                format!("sent {} to {to}", data.category)
            }
        }
    }
}

impl std::fmt::Display for BaselineError {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for BaselineError {}
