//! Why a step, a path or a test did not pass, or may not have.

use std::collections::BTreeSet;

use cydios_core::ui::ScreenId;
use cydios_device::{Crash, DeviceError};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub cause: Cause,
    pub message: String,
    /// In the plan, from 1.
    pub line: Option<usize>,
    /// Where that is in a plan that the test's own includes.
    pub file: Option<String>,
    /// The step, as a plan writes it.
    pub step: Option<String>,
    pub expected_screen: Option<ScreenId>,
    pub actual_screen: Option<String>,
    /// The widgets most like the one that was wanted.
    pub nearest: Vec<String>,
    /// A unified diff, from the stored snapshot to the screen.
    pub diff: Option<String>,
    pub crash: Option<Crash>,
    /// Calls that the headless runtime did not model, and that may be the real cause.
    pub after_gaps: Vec<String>,
    /// Lines to add to the plan, which may get its tests past the screen that stopped this one.
    pub advice: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The path is infeasible: a widget is missing or unusable, or a screen did not come.
    Blocked,
    /// A `see`, a `not see`, or any step under `then`.
    Check,
    Snapshot,
    MissingSnapshot,
    Policy,
    Crash,
    Runaway,
    /// The device cannot see or do what the step needs.
    Unjudged,
    /// The device cannot run this app.
    Refused,
    /// The device is set up wrongly.
    Misconfigured,
    DeviceLost,
    Interrupted,
}

/// A check that held because something was not seen, which is no proof that it would not happen. Its
/// test is inconclusive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Doubt {
    /// A `not see` or a `covers` as a plan writes it, or the privacy policy.
    pub check: String,
    pub line: Option<usize>,
    /// The calls that were neither modelled nor inert.
    pub after_gaps: Vec<String>,
    /// Where the cause is not such a call.
    pub reason: Option<String>,
}

impl Doubt {
    /// `None` if there were no such calls.
    pub fn of(check: String, line: Option<usize>, gaps: &BTreeSet<String>) -> Option<Self> {
        let after_gaps = gaps.iter().cloned().collect();
        (!gaps.is_empty()).then_some(Self { check, line, after_gaps, reason: None })
    }

    pub fn because(check: String, line: Option<usize>, reason: String) -> Self {
        Self { check, line, after_gaps: Vec::new(), reason: Some(reason) }
    }

    /// Every text that may hold what the app or the environment said.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        std::iter::once(&mut self.check).chain(&mut self.reason)
    }
}

impl Problem {
    pub fn new(cause: Cause, message: impl Into<String>) -> Box<Self> {
        Box::new(Self {
            cause,
            message: message.into(),
            line: None,
            file: None,
            advice: None,
            step: None,
            expected_screen: None,
            actual_screen: None,
            nearest: Vec::new(),
            diff: None,
            crash: None,
            after_gaps: Vec::new(),
        })
    }

    /// Whether it is evidence against the app, rather than a limit of the device.
    pub fn is_conclusive(&self) -> bool {
        match self.cause {
            // No unmodelled call can delete a file, or make the app call a sensitive API.
            Cause::MissingSnapshot | Cause::Policy => true,
            Cause::Blocked | Cause::Check | Cause::Snapshot | Cause::Crash | Cause::Runaway => {
                self.after_gaps.is_empty()
            }
            Cause::Unjudged
            | Cause::Refused
            | Cause::Misconfigured
            | Cause::DeviceLost
            | Cause::Interrupted => false,
        }
    }

    /// Whether the app crashed or hung, or may have.
    pub fn is_crash(&self) -> bool {
        self.crash.is_some() || matches!(self.cause, Cause::Crash | Cause::Runaway)
    }

    /// Whether another path may be tried in place of the one that met this.
    pub fn allows_another_path(&self) -> bool {
        matches!(self.cause, Cause::Blocked | Cause::Unjudged)
    }

    /// Whether nothing more can be done with the device.
    pub fn ends_the_session(&self) -> bool {
        use Cause::*;
        matches!(self.cause, Refused | Misconfigured | DeviceLost | Interrupted)
    }

    /// Every text that may hold what the app or the environment said.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self {
            cause: _,
            line: _,
            file: _,
            advice,
            expected_screen: _,
            after_gaps: _,
            message,
            step,
            actual_screen,
            nearest,
            diff,
            crash,
        } = self;
        let crash = crash.iter_mut().flat_map(|crash| [&mut crash.kind, &mut crash.message]);
        std::iter::once(message)
            .chain(step)
            .chain(actual_screen)
            .chain(nearest)
            .chain(diff)
            .chain(advice)
            .chain(crash)
    }
}

impl From<DeviceError> for Box<Problem> {
    fn from(error: DeviceError) -> Self {
        let message = error.to_string();
        let (cause, crash) = match error {
            DeviceError::Crashed(crash) => (Cause::Crash, Some(crash)),
            DeviceError::MayHaveCrashed(crash) => (Cause::Unjudged, Some(crash)),
            DeviceError::Runaway(_) => (Cause::Runaway, None),
            DeviceError::Unsupported(_) => (Cause::Unjudged, None),
            DeviceError::Refused(_) => (Cause::Refused, None),
            DeviceError::Misconfigured(_) => (Cause::Misconfigured, None),
            DeviceError::Lost(_) => (Cause::DeviceLost, None),
        };
        let mut problem = Problem::new(cause, message);
        problem.crash = crash;
        problem
    }
}
