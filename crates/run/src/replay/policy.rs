//! What a plan says of private data, held against what a device saw.

use std::collections::BTreeSet;

use cydios_core::sdk::privacy::Catalogue;
use cydios_device::{Device, DeviceInfo, Gap, Sending};
use cydios_plan::plan::{Policy, Spanned};
use cydios_plan::planner::covered_categories;

use crate::driver::{RunOptions, Script};
use crate::events::{Cause, Doubt, Problem, StepRecord};
use crate::privacy::{Audit, Moment, Stage, Tape, may_hide_a_leak};

/// Runs the trials of a taped test, and adds what only they showed to its `steps` and `gaps`, and
/// where they stopped to `notes`. Returns why the policy may have been broken unseen.
pub fn audit(
    tape: &Tape,
    device: &mut dyn Device,
    (script, run_options): (&Script, &RunOptions),
    steps: &mut Vec<StepRecord>,
    gaps: &mut Vec<Gap>,
    notes: &mut Vec<String>,
) -> Vec<String> {
    let settings = script.settings();
    let secrets = script.secrets();
    let policy = &settings.privacy;
    let mut stage =
        Stage { device, alert_rules: &settings.alerts, interrupt: &run_options.interrupt };
    let audit = Audit::of(tape, &mut stage, &|category| !allows(&policy.send, category));
    if let Some(count) = audit.launches_followed {
        let note = format!(
            "the privacy policy was followed for {count} launches after the test; the app saves \
             something new at each, so what it does at a later one was not seen"
        );
        notes.extend((!notes.contains(&note)).then_some(note));
    }
    for (moment, needs_network, mut access) in audit.accesses {
        let mut known = steps.iter().flat_map(|step| &step.accesses);
        if known.all(|known| {
            (&known.category, &known.api, &known.image)
                != (&access.category, &access.api, &access.image)
        }) {
            secrets.mask_all(access.arguments.iter_mut());
            record_for(steps, moment, needs_network).accesses.push(access);
        }
    }
    for flow in &audit.flows {
        for sending in Sending::all_in(&flow.message) {
            let sending = Sending { to: secrets.mask(&sending.to), ..sending };
            let mut known = steps.iter().flat_map(|step| &step.sendings);
            if known.all(|known| (&known.category, &known.to) != (&sending.category, &sending.to)) {
                record_for(steps, flow.moment, flow.needs_network).sendings.push(sending);
            }
        }
    }
    let known: BTreeSet<String> = gaps.iter().map(|gap| gap.api.clone()).collect();
    gaps.extend(audit.gaps.into_iter().filter(|gap| !known.contains(&gap.api)));
    let unwatched =
        audit.unwatched.iter().filter(|(category, _)| !allows(&policy.access, category));
    let unwatched = unwatched.map(|(category, api)| {
        format!("calls to {api} cannot be seen, as it is the app's own C or Swift; list {category} under `access` if they are allowed")
    });
    audit.losses.iter().map(|loss| secrets.mask(loss)).chain(unwatched).collect()
}

/// The step that a moment of a trial falls in. What the test itself did not do gets one of its own.
fn record_for(steps: &mut Vec<StepRecord>, moment: Moment, needs_network: bool) -> &mut StepRecord {
    let name = match moment {
        _ if needs_network => "again, with every request answered".to_owned(),
        Moment::LaterLaunch(count) => format!("on {}", Moment::name_of_launch(count)),
        Moment::Action(_) | Moment::Later => "as the pending timers ran".to_owned(),
    };
    let own = moment.step_in(steps).filter(|_| !needs_network);
    let place =
        own.or_else(|| steps.iter().position(|step| step.step == name)).unwrap_or_else(|| {
            let actions_so_far =
                steps.iter().map(|step| step.actions_so_far).max().unwrap_or_default();
            steps.push(StepRecord { step: name, actions_so_far, ..StepRecord::default() });
            steps.len() - 1
        });
    &mut steps[place]
}

/// One problem for each category that was accessed, and each place it was sent to, without leave.
pub fn breaches(policy: &Policy, steps: &[StepRecord]) -> Vec<Problem> {
    let mut told = BTreeSet::new();
    let mut problems = Vec::new();
    for step in steps {
        let accessed = (step.accesses.iter())
            .filter(|access| !allows(&policy.access, &access.category))
            .map(|access| {
                (&access.category, "accessed", format!("by {} in {}", access.api, access.image))
            });
        let sent = (step.sendings.iter())
            .filter(|sending| !allows(&policy.send, &sending.category))
            .map(|sending| {
                (
                    &sending.category,
                    "sent",
                    match &*sending.encoding {
                        "derived" => {
                            format!(
                                "to {} in some form (what goes there changes with it)",
                                sending.to
                            )
                        }
                        _ => format!("to {}", sending.to),
                    },
                )
            });
        for (category, verb, detail) in accessed.chain(sent) {
            let message =
                format!("{category} was {verb} {detail}, which the privacy policy does not allow");
            if told.insert(message.clone()) {
                let mut problem = Problem::new(Cause::Policy, message);
                problem.line = step.line;
                problem.step = Some(step.step.clone());
                problem.actual_screen = step.screen.clone().or_else(|| step.on.clone());
                problems.push(*problem);
            }
        }
    }
    problems
}

/// Seeing no breach means nothing on a device that could not have seen one.
pub fn blindness(policy: &Policy, device: &DeviceInfo) -> Option<Problem> {
    let (what, remedy) = if policy.access.is_some() && !device.sees_privacy {
        ("accessed", "the headless device, or with the observer")
    } else if policy.send.is_some() && !device.sees_sendings {
        ("sent", "the headless device")
    } else {
        return None;
    };
    let message = format!(
        "the privacy policy limits what may be {what}, and {} cannot see that; run it on {remedy}",
        device.name
    );
    Some(*Problem::new(Cause::Unjudged, message))
}

/// A call that is not modelled may touch private data, or skip the code that does.
pub fn doubts(script: &Script, gaps: &[Gap], losses: Vec<String>) -> Vec<Doubt> {
    let check = || "the privacy policy".to_owned();
    let is_stated = script.settings().privacy.is_stated();
    let apis = gaps.iter().filter(|gap| is_stated && may_hide_a_leak(gap, script));
    let after_gaps = Doubt::of(check(), None, &apis.map(|gap| gap.api.clone()).collect());
    let unseen = losses.into_iter().map(|reason| Doubt::because(check(), None, reason));
    after_gaps.into_iter().chain(unseen).collect()
}

/// A test that was compiled for a use shows nothing if the app did not get that far. No device
/// records the required-reason APIs.
pub fn unshown_use(covers: &str, line: Option<usize>, steps: &[StepRecord]) -> Option<Doubt> {
    let accessed = steps.iter().flat_map(|step| &step.accesses).map(|access| &access.category);
    let unrecorded = Catalogue::in_use().apis().iter().filter(|api| api.reason.is_some());
    let settled: BTreeSet<&str> =
        accessed.chain(unrecorded.map(|api| &api.category)).map(String::as_str).collect();
    let unshown: Vec<_> =
        covered_categories(covers).filter(|category| !settled.contains(category)).collect();
    let reason = format!("no access to {} was seen", unshown.join(" or "));
    (!unshown.is_empty()).then(|| Doubt::because(format!("covers {covers}"), line, reason))
}

fn allows(allowed: &Option<Vec<Spanned<String>>>, category: &str) -> bool {
    allowed.as_ref().is_none_or(|allowed| allowed.iter().any(|name| name.value == category))
}
