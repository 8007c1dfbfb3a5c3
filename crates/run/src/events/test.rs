//! One test, as it ran.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use cydios_core::ui::ScreenId;
use cydios_device::Gap;
use serde::Serialize;

use super::change::{GapsChange, PlanChange, TakenSnapshot};
use super::outline::Outline;
use super::problem::{Cause, Doubt, Problem};
use super::step::{RequestRecord, StepRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TestRecord {
    pub name: String,
    /// The plan that it is in.
    pub plan: String,
    pub target: Option<ScreenId>,
    pub outcome: Outcome,
    /// It passed, but only when it was tried again.
    pub flaky: bool,
    pub line: Option<usize>,
    pub device: Option<String>,
    #[serde(rename = "seconds", serialize_with = "super::seconds")]
    pub duration: Duration,
    /// Why it did not pass. For a detour, what stopped the path that should have arrived.
    pub problems: Vec<Problem>,
    /// The checks of its last attempt that held, but prove nothing. Each is among `problems` too.
    pub doubts: Vec<Doubt>,
    /// The reason for a skip, and whatever else a reader should know.
    pub notes: Vec<String>,
    /// What stopped each earlier try, under `--retries`.
    pub retried: Vec<Problem>,
    pub attempts: Vec<Attempt>,
    pub controls: Vec<Control>,
    /// How many steps its screen's tour has.
    pub toured: usize,
    /// The calls that the headless runtime did not model, over all attempts.
    pub gaps: Vec<Gap>,
    /// Launches and inputs sent to the device.
    pub actions: u64,
    /// What `--update` does to this test's paths, or the skip that it writes.
    pub change: Option<PlanChange>,
    /// What else `--update` does to this test.
    pub other_changes: Vec<PlanChange>,
    /// Whether this run writes its detour into the plan.
    pub rerouted: bool,
    /// `change` as a unified diff, where it needs a review.
    pub patch: Option<String>,
    /// The command that runs this test alone.
    pub rerun: Option<String>,
    #[serde(skip)]
    pub snapshots: Vec<TakenSnapshot>,
    /// Where each stub that a headless run had is written, and the URL that it is for.
    #[serde(skip)]
    pub stubs: Vec<(String, String)>,
    #[serde(skip)]
    pub gaps_change: Option<GapsChange>,
    /// A digest of what its changes would overwrite in the plan.
    #[serde(skip)]
    pub changes_replace: String,
    #[serde(skip)]
    pub visited: Visited,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    Skipped,
    Detoured,
    Failed,
    /// The default, so that a test passes only when something says that it did.
    #[default]
    Inconclusive,
}

/// One path, from a fresh launch.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attempt {
    pub route: Route,
    pub arrived: bool,
    pub steps: Vec<StepRecord>,
    pub problems: Vec<Problem>,
    /// The screen on which a step could not be done, or a check failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_on: Option<Outline>,
    /// The calls that were not modelled and are not inert.
    #[serde(skip)]
    pub gaps: BTreeSet<String>,
    /// What an optional control was seen to reach.
    #[serde(skip)]
    pub reached: Option<ScreenId>,
}

/// One of a test's controls, pressed after an arrival of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Control {
    /// As the plan writes it.
    pub step: String,
    pub line: Option<usize>,
    /// It is `skipped` if it has never been seen working, or this device cannot press it.
    pub outcome: Outcome,
    /// Why it was skipped, or how it crashed the app as its tour was recorded.
    pub reason: Option<String>,
    pub crashed: bool,
    /// Those after the arrival.
    pub steps: Vec<StepRecord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Route {
    /// `path` counts from 1.
    Listed {
        path: usize,
        proven: bool,
    },
    Explored,
}

/// What a device showed and ran.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visited {
    /// Containers and visible children included.
    pub screens: BTreeSet<ScreenId>,
    /// A screen that showed, or `None` for the launch, and one that came next.
    pub transitions: BTreeSet<(Option<ScreenId>, ScreenId)>,
    pub methods: BTreeSet<String>,
}

/// One entry for each API, in order.
pub fn totalled(gaps: impl IntoIterator<Item = Gap>) -> Vec<Gap> {
    let mut totals: BTreeMap<String, Gap> = BTreeMap::new();
    for gap in gaps {
        let total = totals.entry(gap.api.clone()).or_insert(Gap { count: 0, ..gap.clone() });
        *total = Gap::new(gap.api, total.count + gap.count, total.scope.max(gap.scope));
    }
    totals.into_values().collect()
}

impl TestRecord {
    /// Those of its attempts and its controls, in order.
    pub fn requests(&self) -> impl Iterator<Item = &RequestRecord> {
        let attempts = self.attempts.iter().flat_map(|attempt| &attempt.steps);
        let steps = attempts.chain(self.controls.iter().flat_map(|control| &control.steps));
        steps.flat_map(|step| &step.requests)
    }

    /// Takes back all that `--update` would have written for it.
    pub fn forget_changes(&mut self) {
        self.change = None;
        self.gaps_change = None;
        self.other_changes.clear();
        self.snapshots.clear();
    }

    pub fn fails_the_run(&self, allow_detours: bool) -> bool {
        // A detour may be the first arrival, with no snapshot yet to hold the screen against.
        let is_unchecked =
            || self.problems.iter().any(|problem| problem.cause == Cause::MissingSnapshot);
        match self.outcome {
            Outcome::Failed => true,
            Outcome::Detoured => !(allow_detours || self.rerouted) || is_unchecked(),
            Outcome::Passed | Outcome::Skipped | Outcome::Inconclusive => false,
        }
    }
}

impl Outcome {
    pub const ALL: [Outcome; 5] =
        [Self::Passed, Self::Skipped, Self::Detoured, Self::Failed, Self::Inconclusive];

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Skipped => "skipped",
            Self::Detoured => "detoured",
            Self::Failed => "failed",
            Self::Inconclusive => "inconclusive",
        }
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Route::Listed { path, proven: true } => write!(f, "path {path} (proven)"),
            Route::Listed { path, proven: false } => write!(f, "path {path}"),
            Route::Explored => f.write_str("the route found by exploring"),
        }
    }
}

impl Visited {
    pub fn extend(&mut self, other: Visited) {
        self.screens.extend(other.screens);
        self.transitions.extend(other.transitions);
        self.methods.extend(other.methods);
    }

    /// Those of `screens` that did not show. Scenes are compared only where both ids have one.
    pub fn missed<'a>(&self, screens: impl Iterator<Item = &'a ScreenId>) -> Vec<ScreenId> {
        let classes: BTreeSet<&str> = self.screens.iter().map(ScreenId::class).collect();
        let has_shown = |id: &ScreenId| match id.scene() {
            Some(_) => {
                self.screens.contains(id) || self.screens.contains(&ScreenId::new(id.class()))
            }
            None => classes.contains(id.class()),
        };
        screens.filter(|id| !has_shown(id)).cloned().collect()
    }

    pub fn classes(&self) -> BTreeSet<String> {
        self.screens.iter().map(|screen| screen.class().to_owned()).collect()
    }
}
