//! One path of one test, from a fresh launch to its last check.

use cydios_device::{Device, DeviceInfo};
use cydios_plan::plan::{Step, Test};

use super::diff::hunks;
use super::policy;
use super::snapshots::Snapshots;
use crate::driver::{Driver, RunOptions, Script, Shot};
use crate::events::{
    Attempt, Cause, Doubt, Problem, Route, SnapshotFile, SnapshotState, StepStatus, TakenSnapshot,
    TestRecord, totalled,
};

/// A test, ready to run.
pub struct Case<'a> {
    pub test: &'a Test,
    pub script: Script<'a>,
    pub snapshots: &'a Snapshots,
    /// Whether a snapshot that is new or differs is accepted.
    pub update: bool,
    /// Whether a check that is in doubt keeps the test from passing.
    pub strict: bool,
}

impl Case<'_> {
    /// Adds the attempt to `record`, and returns it.
    pub fn attempt<'r>(
        &self,
        route: Route,
        steps: &[Step],
        device: &mut dyn Device,
        run_options: &RunOptions,
        record: &'r mut TestRecord,
    ) -> &'r Attempt {
        let mut driver = Driver::new(device, &self.script, run_options);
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
        let mut journal = driver.into_journal();

        let policy = &self.script.settings().privacy;
        let mut problems = policy::breaches(policy, &journal.steps);
        record.snapshots.clear();
        for shot in journal.shots {
            let step = shot.record.map(|at| &mut journal.steps[at]);
            if let Err(problem) = self.compare(shot, device.info(), &mut record.snapshots) {
                step.into_iter().for_each(|step| step.status = StepStatus::Failed);
                problems.push(*problem);
            }
        }
        let shows_uses = checked.is_ok() && device.info().sees_privacy;
        record.doubts.clear();
        match checked {
            Ok(()) => record.doubts = journal.doubts,
            Err(problem) => problems.push(*problem),
        }
        if arrived {
            problems.extend(policy::blindness(policy, device.info()));
            if problems.iter().all(|problem| problem.cause != Cause::Policy) {
                record.doubts.extend(policy::doubts(policy, &journal.gaps, &journal.unfollowed));
            }
            if let Some(covers) = self.test.covers.as_ref().filter(|_| shows_uses) {
                let line = self.script.line(self.test.span);
                record.doubts.extend(policy::unshown_use(covers, line, &journal.steps));
            }
        }
        if self.strict {
            problems.extend(record.doubts.iter().map(unjudged));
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
                problem.diff = Some(self.script.secrets().mask(&hunks(stored, &shot.text)));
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

fn unjudged(doubt: &Doubt) -> Problem {
    let reason = doubt.reason.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
    let message = format!("it held, but --strict does not trust that{reason}");
    Problem {
        step: Some(doubt.check.clone()),
        line: doubt.line,
        after_gaps: doubt.after_gaps.clone(),
        ..*Problem::new(Cause::Unjudged, message)
    }
}
