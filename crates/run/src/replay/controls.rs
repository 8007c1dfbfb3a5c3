//! Pressing a test's controls, each after an arrival of its own.
//!
//! The compiler lists them from the model, which cannot know which of them a person can press, or
//! all that they do. So one that is `optional` fails its test only by crashing the app, or breaking
//! its policy. Once it has been seen working, `--update` writes down what it reached, and it must.

use std::collections::BTreeSet;

use cydios_device::{BackEnd, Device};
use cydios_plan::plan::Step;

use super::attempt::{Case, Ending};
use super::options::Options;
use crate::events::{
    Attempt, Cause, Control, Outcome, PlanChange, Problem, Route, TestRecord, totalled,
};

const REAL_DEVICE: &str = "its controls were not pressed, as that may change real data on a real \
                           device; give --allow-exploring to press them, or --no-controls to do without";
const ADVICE: &str = "if a control has changed on purpose, mark it `optional` and run --update";

/// `path` has arrived by `route`. Returns the gaps of the controls that worked.
pub fn press_all(
    case: &Case,
    (route, path): (Route, &[Step]),
    device: &mut dyn Device,
    options: &Options,
    record: &mut TestRecord,
) -> BTreeSet<String> {
    let mut proven = Vec::new();
    let mut gaps = BTreeSet::new();
    let is_spared = options.keeps_to_the_steps(device) && !case.test.controls.is_empty();
    if is_spared {
        let line = case.script.line(case.test.span);
        record.problems.push(Problem { line, ..*Problem::new(Cause::Unjudged, REAL_DEVICE) });
        hold_against(record, false);
    }
    for step in &case.test.controls {
        let mut control = Control {
            step: step.to_string(),
            line: case.script.line(step.span),
            outcome: Outcome::Inconclusive,
            reason: None,
            crashed: false,
            steps: Vec::new(),
        };
        if is_spared {
            record.controls.push(control);
            continue;
        }
        let mut own = TestRecord::default();
        let steps = (path, Ending::Control(step));
        let mut attempt =
            case.attempt(route, steps, device, &options.run_options, &mut own).clone();
        record.actions += own.actions;
        record.visited.extend(own.visited);
        record.gaps = totalled(record.gaps.drain(..).chain(own.gaps));
        // Snapshots along the path were compared when the test itself took it.
        attempt
            .problems
            .retain(|problem| !matches!(problem.cause, Cause::Snapshot | Cause::MissingSnapshot));

        let is_out_of_sight = device.info().back_end == BackEnd::WebDriver
            && !(was_pressed(step, &attempt) && has_known_destination(case, step));
        (control.outcome, control.reason) = judge(step, &attempt, is_out_of_sight);
        control.crashed = attempt.problems.iter().any(|problem| problem.cause == Cause::Crash);
        let pressing = attempt.steps.iter().rposition(|step| step.depth == 0).unwrap_or(0);
        control.steps = attempt.steps.split_off(pressing);
        match control.outcome {
            Outcome::Passed => {
                gaps.extend(attempt.gaps);
                let reach = attempt.reached.map(Into::into);
                let working = Step { reach, optional: false, ..step.clone() };
                proven.extend(step.optional.then(|| working.to_string()));
            }
            Outcome::Skipped => {}
            outcome => {
                if attempt.problems.iter().any(|problem| problem.cause == Cause::Check)
                    && !record.notes.iter().any(|note| note == ADVICE)
                {
                    record.notes.push(ADVICE.to_owned());
                }
                record.problems.extend(attempt.problems);
                hold_against(record, outcome == Outcome::Failed);
            }
        }
        record.controls.push(control);
        if record.problems.iter().any(Problem::ends_the_session) {
            break;
        }
    }
    if !proven.is_empty() {
        record.other_changes.push(PlanChange::ProveControls { controls: proven });
    }
    gaps
}

/// What cannot be judged takes nothing from a failure or a detour.
pub fn hold_against(record: &mut TestRecord, is_conclusive: bool) {
    if is_conclusive {
        record.outcome = Outcome::Failed;
    } else if record.outcome == Outcome::Passed {
        record.outcome = Outcome::Inconclusive;
    }
}

fn was_pressed(step: &Step, attempt: &Attempt) -> bool {
    let last = attempt.steps.iter().rfind(|record| record.depth == 0);
    attempt.arrived
        && (step.action.locator().is_none() || last.is_some_and(|record| record.widget.is_some()))
}

/// Whether the screen that it must reach can be known from outside the app.
fn has_known_destination(case: &Case, step: &Step) -> bool {
    let signature = step.reach.as_deref().and_then(|screen| case.script.signatures().get(screen));
    signature.is_some_and(|signature| !signature.is_empty())
}

/// With the reason for a skip. From outside the app, many a compiled locator and screen cannot be seen
/// at all, and such a control `is_out_of_sight`. One that was pressed, and did not bring a screen that
/// could have been known, is not: that is what a breakage looks like.
fn judge(step: &Step, attempt: &Attempt, is_out_of_sight: bool) -> (Outcome, Option<String>) {
    let problems = &attempt.problems;
    let is_excused = |problem: &Problem| match problem.cause {
        _ if problem.ends_the_session() => false,
        Cause::Policy => false,
        Cause::Crash | Cause::Runaway => step.optional && !problem.is_conclusive(),
        Cause::Unjudged if is_out_of_sight && problem.crash.is_none() => true,
        _ => step.optional,
    };
    let held_against: Vec<_> = problems.iter().filter(|problem| !is_excused(problem)).collect();
    match (&held_against[..], problems.first(), &step.reach) {
        ([_, ..], ..) if held_against.iter().any(|problem| problem.is_conclusive()) => {
            (Outcome::Failed, None)
        }
        ([_, ..], ..) => (Outcome::Inconclusive, None),
        ([], Some(problem), _) => (Outcome::Skipped, Some(problem.message.clone())),
        ([], None, Some(screen)) if step.optional && attempt.reached.is_none() => {
            (Outcome::Skipped, Some(format!("{} did not show: nothing changed", screen.value)))
        }
        ([], None, _) => (Outcome::Passed, None),
    }
}
