//! One path of one test, from a fresh launch to its last check.

use super::policy;
use super::snapshots::Snapshots;
use crate::device::{Device, DeviceInfo};
use crate::driver::{Conduct, Driver, Script, Shot};
use crate::events::{
    Attempt, Cause, Problem, Route, SnapshotFile, SnapshotState, TakenSnapshot, TestRecord,
    totalled,
};
use crate::plan::{Step, Test};

/// A test, ready to run.
pub struct Case<'a> {
    pub test: &'a Test,
    pub script: Script<'a>,
    pub snapshots: &'a Snapshots,
    /// Whether a snapshot that is new or differs is accepted.
    pub update: bool,
}

impl Case<'_> {
    /// Adds the attempt to `record`, and returns it.
    pub fn attempt<'r>(
        &self,
        route: Route,
        steps: &[Step],
        device: &mut dyn Device,
        conduct: &Conduct,
        record: &'r mut TestRecord,
    ) -> &'r Attempt {
        let mut driver = Driver::new(device, &self.script, conduct);
        let went = driver.follow(steps, self.test.target.as_ref());
        let arrived = went.is_ok();
        let checked = went.and_then(|()| {
            // The test has arrived, so whatever fails from here on is a check.
            driver.run(&self.test.then).map_err(|mut problem| {
                if problem.cause == Cause::Blocked {
                    problem.cause = Cause::Check;
                }
                problem
            })?;
            driver.linger()
        });
        let journal = driver.into_journal();

        let mut problems = policy::breaches(&self.script.settings().privacy, &journal.steps);
        record.snapshots.clear();
        for shot in journal.shots {
            problems.extend(
                self.compare(shot, device.info(), &mut record.snapshots).err().map(|it| *it),
            );
        }
        problems.extend(checked.err().map(|problem| *problem));
        if arrived {
            problems.extend(policy::blindness(&self.script.settings().privacy, device.info()));
        }
        record.actions += journal.actions;
        record.visited.extend(journal.visited);
        record.gaps = totalled(record.gaps.drain(..).chain(journal.gaps));
        record.attempts.push(Attempt { route, arrived, steps: journal.steps, problems });
        &record.attempts[record.attempts.len() - 1]
    }

    fn compare(
        &self,
        shot: Shot,
        device: &DeviceInfo,
        taken: &mut Vec<TakenSnapshot>,
    ) -> Result<(), Box<Problem>> {
        let variant = Snapshots::variant(device, self.script.settings().locale.as_deref());
        let file = SnapshotFile { variant, name: shot.name.clone() };
        let path = self.snapshots.path(&file).display().to_string();
        let stored = self.snapshots.read(&file).or_else(|error| match self.update {
            true => Ok(None),
            false => Err(Problem::new(Cause::Unjudged, error.to_string())),
        })?;
        let (state, mut problem) = match &stored {
            Some(stored) if *stored == shot.text => (SnapshotState::Same, None),
            Some(stored) => {
                let message = format!(
                    "the screen differs from {path}; if that is intended, accept it with --update"
                );
                let mut problem = Problem::new(Cause::Snapshot, message);
                problem.diff = Some(self.script.secrets().mask(&diff(stored, &shot.text)));
                problem.after_gaps = shot.after_gaps;
                (SnapshotState::Changed, Some(problem))
            }
            None => {
                let message = format!("there is no snapshot at {path}; record it with --update");
                (SnapshotState::New, Some(Problem::new(Cause::MissingSnapshot, message)))
            }
        };
        if let Some(problem) = &mut problem {
            (problem.line, problem.step) = (shot.line, Some(shot.step));
            problem.actual_screen = shot.screen;
        }
        taken.push(TakenSnapshot { file, text: shot.text, state, line: shot.line });
        problem.filter(|_| !self.update).map_or(Ok(()), Err)
    }
}

/// Hunks alone, with no file names.
pub fn diff(old: &str, new: &str) -> String {
    let mut config = similar::TextDiff::configure();
    let lines = config.timeout(std::time::Duration::from_secs(5)).diff_lines(old, new);
    lines.unified_diff().context_radius(3).to_string()
}
