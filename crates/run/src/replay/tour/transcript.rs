//! A tour as it is stored: each step in the DSL, and under it what a person then saw.
//!
//! ```text
//! visit
//! tap "Share"
//!   + alert "Copied"
//!   + button "OK"
//! answer "OK"
//! tap "Close"
//!   reach CatalogViewController
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use cydios_plan::plan::{Action, Step};

use crate::replay::changes::parsed;

#[derive(Debug, Default)]
pub struct Transcript {
    /// Each starts on the test's target, after a fresh install.
    pub visits: Vec<Vec<Entry>>,
    /// The calls that were not modelled, in spite of which the steps did what is written.
    pub gaps: BTreeSet<String>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub step: Step,
    pub effect: Effect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// The screen that came to the front.
    pub reach: Option<String>,
    /// Lines of a snapshot, each after `+` if it came, `-` if it went, or `=` if it is on a screen
    /// that had not shown before.
    pub changes: Vec<String>,
    /// The app's own words, if it crashed.
    pub crash: Option<String>,
}

/// How much a step did, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    Nothing,
    Change,
    /// It brought up an alert or another screen.
    Move,
}

pub const HOLDS: &str = "= ";
const VISIT: &str = "visit";
/// So that a screen with no control has a file too, and a missing one always means a loss.
const EMPTY: &str = "nothing to press";
const REACH: &str = "reach ";
const CRASH: &str = "crash ";
const GAP: &str = "not modelled: ";

impl Transcript {
    /// The error names the line that is wrong.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut transcript = Self::default();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty()) {
            transcript.add_line(line).ok_or(format!("line {number} is no step and no effect"))?;
        }
        Ok(transcript)
    }

    fn add_line(&mut self, line: &str) -> Option<()> {
        if line == EMPTY {
            return Some(());
        }
        if line == VISIT {
            self.visits.push(Vec::new());
        } else if let Some(api) = line.strip_prefix(GAP) {
            self.gaps.insert(api.to_owned());
        } else if line.starts_with(char::is_whitespace) {
            let effect = &mut self.visits.last_mut()?.last_mut()?.effect;
            let line = line.trim_start();
            match (line.strip_prefix(REACH), line.strip_prefix(CRASH)) {
                (Some(screen), _) => effect.reach = Some(screen.to_owned()),
                (_, Some(message)) => effect.crash = Some(message.to_owned()),
                _ => effect.changes.push(line.to_owned()),
            }
        } else {
            let [step] = <[Step; 1]>::try_from(parsed(&[line.to_owned()]).ok()?).ok()?;
            // Its place is in no plan.
            let step = Step { span: Default::default(), ..step };
            self.visits.last_mut()?.push(Entry { step, effect: Effect::default() });
        }
        Some(())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.visits.iter().flatten()
    }

    /// The first step that worked in `earlier` and does not here, with what it did then. A change of
    /// words may be intended, but a control that has gone dead is a fault until a person says otherwise.
    pub fn first_loss<'a>(&'a self, earlier: &'a Self) -> Option<(&'a Entry, &'a Entry)> {
        let old = earlier.by_control();
        let new = self.by_control();
        new.into_iter().find_map(|(control, entries)| {
            let before = old.get(&control).map_or(&[][..], Vec::as_slice);
            let most = entries.into_iter().max_by_key(|entry| entry.effect.extent())?;
            let least = before.iter().min_by_key(|entry| entry.effect.extent())?;
            (most.effect.extent() < least.effect.extent()).then_some((most, *least))
        })
    }

    /// A control is known by its step, the screen that it is on, and whether a form was filled in.
    fn by_control(&self) -> BTreeMap<(Option<&String>, bool, String), Vec<&Entry>> {
        let mut controls: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for visit in &self.visits {
            let mut screen = None;
            let mut has_typed = false;
            for entry in visit {
                controls
                    .entry((screen, has_typed, entry.step.to_string()))
                    .or_default()
                    .push(entry);
                screen = entry.effect.reach.as_ref().or(screen);
                has_typed |= matches!(entry.step.action, Action::Type { .. });
            }
        }
        controls
    }
}

impl Effect {
    fn extent(&self) -> Extent {
        let brings_up =
            |line: &String| ["+ alert", "+ left-for"].iter().any(|start| line.starts_with(start));
        match self {
            _ if self.reach.is_some() || self.changes.iter().any(brings_up) => Extent::Move,
            _ if self.changes.is_empty() => Extent::Nothing,
            _ => Extent::Change,
        }
    }
}

/// `text`, with the screen `old` called `new`.
pub fn renamed(text: &str, old: &str, new: &str) -> String {
    let line = |line: &str| match line
        .trim_start()
        .strip_prefix(REACH)
        .and_then(|screen| screen.strip_prefix(old))
    {
        Some(scene) if scene.is_empty() || scene.starts_with('@') => {
            format!("  {REACH}{new}{scene}\n")
        }
        _ => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.visits.is_empty() {
            writeln!(f, "{EMPTY}")?;
        }
        for (at, visit) in self.visits.iter().enumerate() {
            writeln!(f, "{}{VISIT}", if at == 0 { "" } else { "\n" })?;
            visit.iter().try_for_each(|entry| write!(f, "{entry}"))?;
        }
        if !self.gaps.is_empty() {
            writeln!(f)?;
        }
        self.gaps.iter().try_for_each(|api| writeln!(f, "{GAP}{api}"))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Effect { reach, changes, crash } = &self.effect;
        writeln!(f, "{}", self.step)?;
        reach.iter().try_for_each(|screen| writeln!(f, "  {REACH}{screen}"))?;
        changes.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        crash.iter().try_for_each(|message| writeln!(f, "  {CRASH}{message}"))
    }
}
