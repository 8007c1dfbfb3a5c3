//! Doing a plan's steps in order: each one's `when` and `repeat`, its action, and its `reach`.

use std::time::Duration;

use cydios_core::ui::Purpose;
use cydios_device::{Input, Reset};
use cydios_plan::plan::{Action, Step, Text};

use super::checks::{self, State};
use super::journal::Shot;
use super::locating::{Effort, locate};
use super::session::Judged;
use super::steps::Driver;
use super::{absence, forms, gestures, requests, typing};
use crate::events::{Cause, Doubt, Problem, StepStatus};

const LAST_LOOK_UNDER_POLICY: Duration = Duration::from_secs(10);
/// Flows that each run the next twice would otherwise never end.
const MAX_STEPS: usize = 1_000_000;
const MAX_DEPTH: usize = 100;

impl Driver<'_> {
    pub(super) fn step(&mut self, written: &Step) -> Judged {
        for round in 0..written.repeat.unwrap_or(1) {
            if !self.is_due(written, round)? {
                break;
            }
            self.step_once(written)?;
        }
        Ok(())
    }

    /// Whether its `when` holds. A step that is never done is recorded as skipped.
    fn is_due(&mut self, written: &Step, round: usize) -> Judged<bool> {
        let Some(when) = &written.when else { return Ok(true) };
        let title = written.to_string();
        let mut shows = false;
        self.silently(&title, written.span, &mut |driver| {
            let when = driver.variables.locator(when);
            let when =
                when.map_err(|unset| Problem::new(Cause::Misconfigured, unset.to_string()))?;
            shows = checks::shows(&mut driver.session, &when, written.timeout.unwrap_or_default())?;
            Ok(())
        })?;
        if !shows && round == 0 {
            let at = self.session.journal.steps.len();
            self.recorded(&title, written.span, &mut |_| Ok(()))?;
            self.session.journal.steps[at].status = StepStatus::Skipped;
        }
        Ok(shows)
    }

    fn step_once(&mut self, written: &Step) -> Judged {
        let script = self.session.script;
        if self.depth > MAX_DEPTH || self.session.journal.steps.len() > MAX_STEPS {
            let message =
                format!("flows nest over {MAX_DEPTH} deep, or run over {MAX_STEPS} steps");
            return Err(Problem::new(Cause::Misconfigured, message));
        }
        let timeout = self.next_timeout.take().or(written.timeout);
        let step = script.filled(written, &self.variables).map(|step| Step { timeout, ..step });
        if let Ok(step) = &step {
            self.fill_before(step, written)?;
        }
        let at = self.session.journal.steps.len();
        let result = self.recorded(&written.to_string(), written.span, &mut |driver| {
            let step = step
                .as_ref()
                .map_err(|unset| Problem::new(Cause::Misconfigured, unset.to_string()))?;
            driver.perform(step, written)?;
            let Some(screen) = &step.reach else { return Ok(()) };
            let before = driver.session.before.clone();
            driver.reach(screen, before.as_deref(), script.timeout(step))
        });
        match result {
            Err(problem)
                if written.optional && matches!(problem.cause, Cause::Blocked | Cause::Check) =>
            {
                let records = self.session.journal.steps[at..].iter_mut();
                let failed = records.filter(|record| record.status == StepStatus::Failed);
                failed.for_each(|record| record.status = StepStatus::Skipped);
                Ok(())
            }
            Err(mut problem) => {
                let expected = written.destination().map(|screen| screen.value.clone());
                problem.expected_screen = problem.expected_screen.or(expected);
                Err(problem)
            }
            Ok(()) => Ok(()),
        }
    }

    fn perform(&mut self, step: &Step, written: &Step) -> Judged {
        let script = self.session.script;
        let timeout = script.timeout(step);
        let effort = Effort { timeout, searches: !step.optional && !timeout.is_zero() };
        let session = &mut self.session;
        session.before = None;
        session.guard = self.guard.filter(|_| self.depth == 1);
        match &step.action {
            Action::Tap(locator) => gestures::tap(session, locator, effort),
            Action::LongPress { on, duration } => {
                gestures::long_press(session, on, *duration, effort)
            }
            Action::Type { text: Text::Plain(text) | Text::Secret(text), into, submit } => {
                if matches!(written.action, Action::Type { text: Text::Secret(_), .. }) {
                    session.secrets.add(text);
                }
                typing::type_text(session, text, into.as_ref(), self.is_filling, effort)?;
                if *submit { session.act(&Input::Keys("\n".to_owned())) } else { Ok(()) }
            }
            Action::Clear(locator) => typing::clear(session, locator, effort),
            Action::Set { widget, to } => forms::set(session, widget, to, effort),
            Action::Swipe { direction, on, times } => {
                gestures::swipe(session, *direction, on.as_ref(), *times, effort)
            }
            Action::Gesture(gesture) => gestures::perform(session, gesture, effort),
            Action::ScrollTo(locator) => {
                locate(session, locator, Purpose::See, Effort { searches: true, ..effort })
                    .map(drop)
            }
            Action::Back => gestures::back(session, effort),
            Action::HideKeyboard => gestures::hide_keyboard(session, effort),
            Action::GoThrough(screen) => self.go_through(screen, step, timeout),
            Action::Answer(title) => gestures::answer(session, title, effort),
            Action::Open(url) => {
                session.calm().and_then(|()| session.act(&Input::OpenUrl(url.clone())))
            }
            Action::Relaunch => {
                if script.settings().privacy.is_stated() {
                    self.quit()?;
                }
                self.start(Reset::None)
            }
            Action::Wait(time) => session.wait(*time),
            Action::See { widget, value, enabled, selected, count } => {
                let value = value.as_deref();
                let enabled = *enabled;
                let selected = *selected;
                let count = *count;
                checks::see(session, widget, State { value, enabled, selected, count }, timeout)
            }
            Action::SeeRequest { wanted, count } => {
                requests::see(session, wanted, *count, timeout)?;
                if *count == Some(0) && !step.optional {
                    let check = written.to_string();
                    let line = script.line(step.span);
                    let doubt = match requests::doubt(session, wanted) {
                        Some(reason) => Some(Doubt::because(check, line, reason)),
                        None => Doubt::of(check, line, &session.gaps()),
                    };
                    session.journal.doubts.extend(doubt);
                }
                Ok(())
            }
            Action::Remember { widget, name } => {
                let text = checks::read(session, widget, timeout)?;
                self.bind(name, text);
                Ok(())
            }
            Action::NotSee(locator) => {
                checks::not_see(session, locator, timeout)?;
                session.collect_trace();
                let check = written.to_string();
                let line = script.line(step.span);
                let doubt = match absence::doubt(&session.screen, locator) {
                    Some(reason) => Some(Doubt::because(check, line, reason)),
                    None => Doubt::of(check, line, &session.gaps()),
                };
                // Nothing rests on a check that is optional.
                session.journal.doubts.extend(doubt.filter(|_| !step.optional));
                Ok(())
            }
            Action::Reach(screen) => self.reach(screen, None, timeout),
            Action::Snapshot { name, masks } => {
                let text = checks::snapshot(session, masks, timeout)?;
                session.collect_trace();
                session.journal.shots.push(Shot {
                    name: script.snapshot_name(name),
                    record: session.step,
                    text,
                    step: written.to_string(),
                    line: script.line(step.span),
                    screen: session.whereabouts(),
                    after_gaps: session.gaps().into_iter().collect(),
                });
                Ok(())
            }
            Action::Run(name) => {
                let missing = || {
                    Problem::new(Cause::Misconfigured, format!("no flow is called {}", name.value))
                };
                let flow = script.index.flows.get(name.as_str()).ok_or_else(missing)?;
                let start = session.screen.clone();
                let mut outer = Vec::new();
                for (name, Text::Plain(value) | Text::Secret(value)) in &step.with {
                    outer.push((name, self.bind(name, value.clone())));
                }
                let result = self.run(&flow.steps);
                for (name, value) in outer {
                    self.variables.to_mut().bind(name, value);
                }
                self.session.before = Some(start);
                result
            }
        }
    }

    /// Returns what gives the variable the value that it had.
    fn bind(&mut self, name: &str, value: String) -> Option<String> {
        if self.session.script.settings().secrets.iter().any(|secret| secret == name) {
            self.session.secrets.add(&value);
        }
        self.variables.to_mut().bind(name, Some(value))
    }

    pub(super) fn start(&mut self, reset: Reset) -> Judged {
        self.filled.clear();
        self.set_by_test.clear();
        self.session.launch(reset)
    }

    /// Gives an app that is held to a policy its last chances to send.
    pub(super) fn quit(&mut self) -> Judged {
        self.session.wait(LAST_LOOK_UNDER_POLICY)?;
        self.session.device.quit()?;
        self.session.collect_trace();
        Ok(())
    }
}
