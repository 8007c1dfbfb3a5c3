//! One path of one test, from a fresh launch to its last check.

use std::sync::Arc;

use cydios_device::{Device, DeviceInfo};
use cydios_plan::plan::{DeviceKind, Step, Test};

use super::diff::hunks;
use super::policy;
use super::recorded_gaps::RecordedGaps;
use super::snapshots::Snapshots;
use crate::digest::digest;
use crate::driver::{Driver, RunOptions, Script, Shot};
use crate::events::{
    Attempt, Cause, Doubt, Problem, Route, SnapshotFile, SnapshotState, StepStatus, TakenSnapshot,
    TestRecord, totalled,
};
use crate::privacy::Recorder;

/// A test, ready to run.
pub struct Case<'a> {
    pub test: &'a Test,
    pub script: Script<'a>,
    pub snapshots: &'a Snapshots,
    pub recorded_gaps: Arc<RecordedGaps<'a>>,
    /// Whether a snapshot that is new or differs is accepted.
    pub update: bool,
    /// The kinds of device on which it runs in spite of a skip that the tool wrote.
    pub retried_skips: Vec<DeviceKind>,
}

/// What is done once a path has arrived.
#[derive(Clone, Copy)]
pub enum Ending<'a> {
    Checks,
    Control(&'a Step),
}

impl Case<'_> {
    /// Adds the attempt to `record`, and returns it.
    pub fn attempt<'r>(
        &self,
        route: Route,
        (steps, ending): (&[Step], Ending),
        device: &mut dyn Device,
        run_options: &RunOptions,
        record: &'r mut TestRecord,
    ) -> &'r Attempt {
        let policy = &self.script.settings().privacy;
        let is_audited = policy.is_stated() && device.info().sees_sendings;
        let mut recorder = Recorder::new(device);
        let driven = if is_audited { &mut recorder } else { recorder.untaped() };
        let mut driver = Driver::new(driven, &self.script, run_options);
        let went = driver.follow(steps, self.test.target.as_ref());
        let arrived = went.is_ok();
        let mut reached = None;
        let checked = went.and_then(|()| {
            let ended = match ending {
                Ending::Checks => driver.run(&self.test.then),
                Ending::Control(control) => {
                    let pressed = driver.press(control, self.test.target.as_deref());
                    pressed.map(|screen| reached = screen)
                }
            };
            // The test has arrived, so whatever fails from here on is a check.
            ended.map_err(|mut problem| {
                if problem.cause == Cause::Blocked {
                    problem.cause = Cause::Check;
                }
                problem
            })?;
            driver.linger()
        });
        let is_about_the_screen = |cause| matches!(cause, Cause::Blocked | Cause::Check);
        let failed_on = checked
            .as_ref()
            .err()
            .filter(|problem| is_about_the_screen(problem.cause))
            .map(|_| driver.outline());
        let mut journal = driver.into_journal();
        let tape = recorder.into_tape();
        let lost = policy::audit(
            &tape,
            device,
            (&self.script, run_options),
            &mut journal.steps,
            &mut journal.gaps,
            &mut record.notes,
        );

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
                record.doubts.extend(policy::doubts(&self.script, &journal.gaps, lost));
            }
            if let Some(covers) = self.test.covers.as_ref().filter(|_| shows_uses) {
                let line = self.script.line(self.test.span);
                record.doubts.extend(policy::unshown_use(covers, line, &journal.steps));
            }
        }
        if !matches!(ending, Ending::Control(control) if control.optional) {
            self.discount_recorded_gaps(steps, device.info(), &mut problems);
        }
        problems.extend(record.doubts.iter().map(unjudged));
        if arrived && !self.asserts(steps) {
            problems.push(self.asserts_nothing());
        }
        let gaps = journal.gaps.iter().filter(|gap| !gap.inert);
        let gaps = gaps.map(|gap| gap.api.clone()).collect();
        record.actions += journal.actions;
        record.visited.extend(journal.visited);
        record.gaps = totalled(record.gaps.drain(..).chain(journal.gaps));
        record.attempts.push(Attempt {
            route,
            arrived,
            steps: journal.steps,
            problems,
            failed_on,
            gaps,
            reached,
        });
        &record.attempts[record.attempts.len() - 1]
    }

    /// Which snapshots and recorded gaps are this device's.
    pub fn variant(&self, device: &DeviceInfo) -> String {
        let settings = self.script.settings();
        let mut device = device.clone();
        // The usual model keeps the name that the headless device gives itself.
        let chosen =
            settings.device.filter(|model| *model != cydios_core::ui::DeviceModel::default());
        if let Some(model) = chosen.filter(|_| device.back_end == cydios_device::BackEnd::Headless)
        {
            device.model = model.name().to_owned();
        }
        Snapshots::variant(&device, settings.locale.as_deref())
    }

    /// Of all that the test does along `path`, which its recorded gaps are known to be harmless to.
    pub fn digest(&self, path: &[Step]) -> String {
        let prelude = self.script.prelude(path, self.test.target.as_ref());
        let steps = [&prelude, path, &self.test.then].concat();
        let lines: Vec<_> =
            self.script.with_flows(&steps).iter().map(ToString::to_string).collect();
        let row = self.script.settings().row.iter().flat_map(|row| &row.cells);
        digest(&row.fold(lines.join("\n"), |text, (_, cell)| text + "\n" + cell))
    }

    fn discount_recorded_gaps(&self, path: &[Step], device: &DeviceInfo, problems: &mut [Problem]) {
        for problem in problems.iter_mut().filter(|problem| !problem.after_gaps.is_empty()) {
            let recorded = self.recorded_gaps.of(&self.test.name, &self.variant(device));
            if let Some(recorded) = recorded.filter(|recorded| recorded.steps == self.digest(path))
            {
                problem.after_gaps.retain(|gap| !recorded.gaps.contains(gap));
            }
        }
    }

    /// A crash test asserts that the app does not crash, and a policy that it keeps to it.
    fn asserts(&self, path: &[Step]) -> bool {
        let test = self.test;
        let settings = self.script.settings();
        test.target.is_some()
            || [path, &test.then, &test.controls].iter().any(|steps| self.script.asserts(steps))
            || settings.tags.iter().any(|tag| tag == Test::CRASH_TAG)
            || settings.privacy.is_stated()
    }

    fn asserts_nothing(&self) -> Problem {
        let message = "the test asserts nothing, so it would pass whatever the app did; give it a \
                       `target`, or a `see`, `reach` or `snapshot` that is not optional, or the tag \
                       `crash` if it is only to show that the app does not crash";
        Problem {
            line: self.script.line(self.test.span),
            ..*Problem::new(Cause::Unjudged, message)
        }
    }

    fn compare(
        &self,
        shot: Shot,
        device: &DeviceInfo,
        taken: &mut Vec<TakenSnapshot>,
    ) -> Result<(), Box<Problem>> {
        let file = SnapshotFile { variant: self.variant(device), name: shot.name.clone() };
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
            problem.line = shot.line;
            problem.step = Some(shot.step);
            problem.actual_screen = shot.screen;
        }
        taken.push(TakenSnapshot { file, text: shot.text, state, stored, line: shot.line });
        problem.filter(|_| !self.update).map_or(Ok(()), Err)
    }
}

fn unjudged(doubt: &Doubt) -> Problem {
    let reason = doubt.reason.as_deref().unwrap_or("a call that is not modelled may be why");
    let message = format!("it held, but {reason}");
    Problem {
        step: Some(doubt.check.clone()),
        line: doubt.line,
        after_gaps: doubt.after_gaps.clone(),
        ..*Problem::new(Cause::Unjudged, message)
    }
}
