//! A screen's tour: what each of its controls did when the plan was recorded, and must do again.
//!
//! A test's `controls` come from the model, which knows neither all of a screen's widgets nor what
//! they bring up. So `--update` also goes over the running screen (`recording`), pressing what it
//! finds there (`agenda`), and stores what a person saw after each step (`visit`) beside the screen's
//! snapshot (`transcript`). A later run takes those very steps, and so does not depend on how they
//! were chosen. Only the headless device tours: it repeats itself exactly, and a form that is sent
//! there reaches nobody.

mod agenda;
mod recording;
mod transcript;
mod visit;

use cydios_core::ui::ScreenId;
use cydios_device::Device;
use cydios_plan::plan::{Action, Reset, Step};

use self::transcript::{Entry, HOLDS, Transcript};
use self::visit::{Venue, Visit};
use super::attempt::Case;
use super::diff::hunks;
use super::snapshots::{SnapshotError, Snapshots};
use crate::driver::RunOptions;
use crate::events::{
    Cause, Control, Outcome, Problem, SnapshotFile, SnapshotState, TakenSnapshot, TestRecord,
};

struct Tour<'a> {
    venue: Venue<'a>,
    file: SnapshotFile,
    /// The file's, for people.
    path: String,
    /// Of the test's snapshot.
    line: Option<usize>,
}

/// Takes the tour of a test that has arrived along `path`, and fails the test if that has changed
/// or is missing.
/// `is_unchanged` says whether the rest of the test is as it was recorded. If `keeps_changes`, a tour
/// that is new or has changed is recorded, and returned.
pub fn take(
    case: &Case,
    (path, is_unchanged): (&[Step], bool),
    device: &mut dyn Device,
    (run_options, keeps_changes): (&RunOptions, bool),
    record: &mut TestRecord,
) -> Result<Option<TakenSnapshot>, Box<Problem>> {
    let run_options = RunOptions { pictures: false, ..run_options.clone() };
    let Some(tour) = Tour::of(case, path, device, &run_options) else { return Ok(None) };
    let stored =
        tour.read().or_else(|problem| if case.update { Ok(None) } else { Err(problem) })?;
    // A screen that has changed is to be recorded again in any case.
    match stored.as_ref().filter(|_| is_unchanged) {
        Some((_, transcript)) => {
            let listed = record.controls.len();
            match tour.repeat(transcript, device, record) {
                Ok(()) => return Ok(None),
                Err(problem) if case.update && !problem.ends_the_session() => {
                    record.controls.truncate(listed);
                }
                Err(problem) if problem.cause == Cause::Snapshot && problem.is_conclusive() => {
                    record.outcome = Outcome::Failed;
                    record.problems.push(*problem);
                }
                Err(problem) => return Err(problem),
            }
        }
        None if is_unchanged && !case.update => {
            let message = format!("there is no tour at {}; record it with --update", tour.path);
            record.outcome = Outcome::Failed;
            record.problems.push(*tour.problem(Cause::MissingSnapshot, message));
        }
        None => {}
    }
    if !keeps_changes {
        return Ok(None);
    }
    let new = recording::record(&tour.venue, device, record)?;
    tour.refuse_crashes(&new, record)?;
    record.toured = new.entries().count();
    if let Some((_, old)) = &stored {
        tour.refuse_losses(old, &new)?;
    }
    let (text, stored) = (new.to_string(), stored.map(|(text, _)| text));
    let state = match &stored {
        None => SnapshotState::New,
        Some(stored) if *stored == text => SnapshotState::Same,
        Some(_) => SnapshotState::Changed,
    };
    Ok(Some(TakenSnapshot { file: tour.file, text, state, stored, line: tour.line }))
}

/// Gives screens their new names, in every tour of a plan.
pub fn rename_in_tours(
    snapshots: &Snapshots,
    renames: &[(ScreenId, ScreenId)],
) -> Result<(), SnapshotError> {
    snapshots.rewrite_tours(|text| {
        renames.iter().fold(text.to_owned(), |text, (old, new)| {
            transcript::renamed(&text, old.as_str(), new.as_str())
        })
    })
}

impl<'a> Tour<'a> {
    /// Only a screen's compiled test has one, in a plan that lists controls.
    fn of(
        case: &'a Case<'a>,
        path: &'a [Step],
        device: &dyn Device,
        run_options: &'a RunOptions,
    ) -> Option<Self> {
        let test = case.test;
        let script = &case.script;
        let is_toured = script.plan().compile.controls
            && test.generated.is_some()
            && test.covers.is_none()
            && device.is_headless()
            && script.settings().row.is_none()
            // What a tour saved would be there for the tests after it.
            && script.settings().reset != Some(Reset::None);
        let mut snapshots = test.then.iter().filter_map(|step| match &step.action {
            Action::Snapshot { name, masks } => Some((name, masks, step.span)),
            _ => None,
        });
        let (name, masks, span) = snapshots.next().filter(|_| is_toured)?;
        let name = Snapshots::tour_of(name);
        let file = SnapshotFile { variant: case.variant(device.info()), name };
        Some(Self {
            venue: Venue { case, path, masks, run_options },
            path: case.snapshots.path(&file).display().to_string(),
            file,
            line: script.line(span),
        })
    }

    fn read(&self) -> Result<Option<(String, Transcript)>, Box<Problem>> {
        let unjudged = |why: String| self.problem(Cause::Unjudged, why);
        let text = self.venue.case.snapshots.read(&self.file);
        let Some(text) = text.map_err(|error| unjudged(error.to_string()))? else {
            return Ok(None);
        };
        let transcript = Transcript::parse(&text).map_err(|why| {
            unjudged(format!("{}: {why}; record it again with --update", self.path))
        })?;
        Ok(Some((text, transcript)))
    }

    /// Stops at the first step that does something else.
    fn repeat(
        &self,
        transcript: &Transcript,
        device: &mut dyn Device,
        record: &mut TestRecord,
    ) -> Result<(), Box<Problem>> {
        record.toured = transcript.entries().count();
        for entries in &transcript.visits {
            let mut visit = Visit::new(&self.venue, device);
            let mut outcome = visit.arrive();
            outcome = outcome
                .and_then(|()| entries.iter().try_for_each(|entry| self.check(entry, &mut visit)));
            let gaps = visit.gaps();
            let (steps, breaches) = visit.end(record);
            let Some(mut problem) = breaches.into_iter().next().map(Box::new).or(outcome.err())
            else {
                continue;
            };
            problem.after_gaps = gaps.difference(&transcript.gaps).cloned().collect();
            problem.line = problem.line.or(self.line);
            let outcome =
                if problem.is_conclusive() { Outcome::Failed } else { Outcome::Inconclusive };
            let step = problem.step.clone().unwrap_or_default();
            record.controls.push(Control {
                step,
                line: self.line,
                outcome,
                reason: None,
                crashed: problem.cause == Cause::Crash,
                steps,
            });
            return Err(problem);
        }
        Ok(())
    }

    fn check(&self, entry: &Entry, visit: &mut Visit) -> Result<(), Box<Problem>> {
        const ACCEPT: &str = "if that is intended, accept it with --update";
        let is_described = entry.effect.changes.iter().any(|line| line.starts_with(HOLDS));
        let effect = visit.take(&entry.step, &|_| is_described).map_err(|mut problem| {
            if matches!(problem.cause, Cause::Blocked | Cause::Check) {
                problem.cause = Cause::Snapshot;
                problem.message += &format!(", though {} has this step; {ACCEPT}", self.path);
            }
            problem
        })?;
        if effect == entry.effect {
            return Ok(());
        }
        let message = format!("it no longer does what {} says; {ACCEPT}", self.path);
        let mut problem = self.problem(Cause::Snapshot, message);
        let now = Entry { step: entry.step.clone(), effect };
        problem.step = Some(entry.step.to_string());
        problem.diff = Some(hunks(&entry.to_string(), &now.to_string()));
        Err(problem)
    }

    /// Recording again must not make a broken control the expected thing.
    fn refuse_losses(&self, old: &Transcript, new: &Transcript) -> Result<(), Box<Problem>> {
        let Some((now, before)) = new.first_loss(old) else { return Ok(()) };
        let message = format!(
            "it no longer works; if that is intended, delete {} and run --update",
            self.path
        );
        let mut problem = self.problem(Cause::Check, message);
        problem.step = Some(now.step.to_string());
        problem.diff = Some(hunks(&before.to_string(), &now.to_string()));
        problem.after_gaps = new.gaps.difference(&old.gaps).cloned().collect();
        Err(problem)
    }

    /// A crash is never the expected thing. Each is listed, and the first is told with the steps that
    /// led to it. A crash ends its visit.
    fn refuse_crashes(
        &self,
        new: &Transcript,
        record: &mut TestRecord,
    ) -> Result<(), Box<Problem>> {
        let mut first = None;
        for (last, earlier) in new.visits.iter().filter_map(|entries| entries.split_last()) {
            let Some(crash) = &last.effect.crash else { continue };
            let control = Control {
                step: last.step.to_string(),
                line: self.line,
                outcome: Outcome::Failed,
                reason: Some(crash.clone()),
                crashed: true,
                steps: Vec::new(),
            };
            record.controls.extend((!record.controls.contains(&control)).then_some(control));
            first.get_or_insert((crash, last, earlier));
        }
        let Some((crash, last, earlier)) = first else { return Ok(()) };
        let steps: Vec<_> =
            earlier.iter().chain([last]).map(|entry| entry.step.to_string()).collect();
        record.notes.push(format!(
            "the tour of this screen took these steps: {}. If the last is meant to crash, list its \
             widget under `avoid`",
            steps.join("; ")
        ));
        let mut problem = self.problem(Cause::Crash, crash.clone());
        problem.step = Some(last.step.to_string());
        Err(problem)
    }

    fn problem(&self, cause: Cause, message: String) -> Box<Problem> {
        let mut problem = Problem::new(cause, message);
        problem.line = self.line;
        problem
    }
}
