//! One stay on a test's target: taking a step there, and saying what it did.
//!
//! A tour is recorded and replayed through the same calls, so the device's clock, and with it all
//! that the app shows, is the same both times.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use cydios_core::ui::{Locator, ScreenId, printable};
use cydios_device::{Device, Instance};
use cydios_plan::plan::{Action, Step};
use similar::{ChangeTag, TextDiff};

use super::transcript::{Effect, HOLDS};
use crate::driver::{Driver, RunOptions};
use crate::events::{Problem, StepRecord, TestRecord, totalled};
use crate::replay::attempt::Case;
use crate::replay::policy;

/// What all the visits of one tour share.
pub struct Venue<'a> {
    pub case: &'a Case<'a>,
    /// The one by which the test has just arrived.
    pub path: &'a [Step],
    /// Those of the test's own snapshot.
    pub masks: &'a [Locator],
    pub run_options: &'a RunOptions,
}

pub struct Visit<'a> {
    pub driver: Driver<'a>,
    venue: &'a Venue<'a>,
    /// As it last was with no alert over it.
    front: Front,
    /// Each screen's snapshot, as it last was with no alert over it.
    looks: BTreeMap<Front, String>,
    /// What changed as the alert that shows came up, which answering it did not do.
    under_alert: Vec<String>,
    /// How many of the journal's steps led here.
    arrival: usize,
}

/// The screen in front. One that the plan has no name for is told from the last by its controller.
type Front = (Option<ScreenId>, Option<Instance>);

/// For a widget that was there a moment ago, and for a screen to stop changing.
const PATIENCE: Duration = Duration::from_secs(1);
/// A screen often says "Saved" for a second or so before it closes.
const AFTERMATH: Duration = Duration::from_secs(2);
/// A full screen of a phone has fewer.
const MOST_LINES: usize = 60;
const UNNAMED: &str = "another screen";

impl<'a> Visit<'a> {
    pub fn new(venue: &'a Venue<'a>, device: &'a mut dyn Device) -> Self {
        let driver = Driver::new(device, &venue.case.script, venue.run_options);
        Self {
            driver,
            venue,
            front: (None, None),
            looks: BTreeMap::new(),
            under_alert: Vec::new(),
            arrival: 0,
        }
    }

    pub fn arrive(&mut self) -> Result<(), Box<Problem>> {
        self.driver.follow(self.venue.path, self.venue.case.test.target.as_ref())?;
        self.driver.settle(PATIENCE)?;
        self.front = self.showing();
        self.arrival = self.driver.journal().steps.len();
        Ok(())
    }

    /// `is_described` says whether to list what a screen holds, when it shows for the first time.
    pub fn take(
        &mut self,
        step: &Step,
        is_described: &dyn Fn(Option<&ScreenId>) -> bool,
    ) -> Result<Effect, Box<Problem>> {
        let start = self.front.clone();
        let had_alert = self.has_alert();
        let at_rest = self.driver.snapshot(self.venue.masks)?;
        self.driver.run_without_inputs(step, PATIENCE)?;
        // The driver may have scrolled to the widget, which is not the widget's doing.
        let mut last = self.driver.snapshot_before(self.venue.masks)?.unwrap_or(at_rest);
        if !had_alert {
            self.looks.insert(start.clone(), last.clone());
        }
        let known: Vec<Front> = self.looks.keys().cloned().collect();
        let is_instant =
            matches!(step.action, Action::Type { submit: false, .. } | Action::Swipe { .. });
        let mut effect = Effect::default();
        for is_late in [false, true].into_iter().filter(|is_late| !(*is_late && is_instant)) {
            if is_late {
                self.driver.await_change(AFTERMATH)?;
            }
            self.driver.settle(PATIENCE)?;
            let look = self.driver.snapshot(self.venue.masks)?;
            let previous = std::mem::replace(&mut last, look.clone());
            if self.has_alert() {
                effect.changes.extend(changes(&previous, &look));
                self.under_alert.extend(effect.changes.iter().cloned());
                continue;
            }
            self.front = self.showing();
            let earlier = self.looks.insert(self.front.clone(), look.clone());
            let earlier = earlier.filter(|_| known.contains(&self.front));
            let told = std::mem::take(&mut self.under_alert);
            let lines = earlier.iter().flat_map(|earlier| changes(earlier, &look));
            effect.changes.extend(lines.filter(|line| !told.contains(line)));
        }
        effect.changes.truncate(MOST_LINES);
        let name = self.front.0.as_ref();
        if self.front != start {
            effect.reach = Some(name.map_or(UNNAMED.into(), |id| printable(id.as_str()).into()));
        }
        // A screen that has only ever been under an alert has not been looked at.
        let is_new = !known.contains(&self.front) && is_described(name);
        if let Some(look) = self.looks.get(&self.front).filter(|_| is_new) {
            let lines = look.lines().take(MOST_LINES);
            effect.changes.extend(lines.map(|line| format!("{HOLDS}{}", line.trim())));
        }
        Ok(effect)
    }

    /// The calls that were not modelled, and could have changed what the last step did.
    pub fn gaps(&self) -> BTreeSet<String> {
        self.driver.gaps().iter().map(|api| printable(api).trim_end().to_owned()).collect()
    }

    /// Adds what the visit cost and showed to `record`. Returns its steps after the arrival, and
    /// how they broke the test's privacy policy.
    pub fn end(self, record: &mut TestRecord) -> (Vec<StepRecord>, Vec<Problem>) {
        let mut journal = self.driver.into_journal();
        record.actions += journal.actions;
        record.visited.extend(journal.visited);
        record.gaps = totalled(record.gaps.drain(..).chain(journal.gaps));
        let steps = journal.steps.split_off(self.arrival);
        let breaches = policy::breaches(&self.venue.case.script.settings().privacy, &steps);
        (steps, breaches)
    }

    fn showing(&self) -> Front {
        (self.driver.names().first().cloned(), self.driver.screen().top().map(|top| top.instance))
    }

    fn has_alert(&self) -> bool {
        let screen = self.driver.screen();
        screen.alert.is_some() || screen.left_for.is_some()
    }
}

fn changes(old: &str, new: &str) -> Vec<String> {
    let diff = TextDiff::from_lines(old, new);
    let line = |change: similar::Change<&str>| match change.tag() {
        ChangeTag::Equal => None,
        ChangeTag::Delete => Some(format!("- {}", change.value().trim())),
        ChangeTag::Insert => Some(format!("+ {}", change.value().trim())),
    };
    diff.iter_all_changes().filter_map(line).collect()
}
