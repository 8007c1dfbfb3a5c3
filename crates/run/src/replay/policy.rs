//! What a plan says of private data, held against what a device saw.

use std::collections::BTreeSet;

use cydios_core::sdk::privacy::Catalogue;
use cydios_device::{DeviceInfo, Gap, Unfollowed};
use cydios_plan::plan::{Policy, Spanned};
use cydios_plan::planner::covered_categories;

use crate::events::{Cause, Doubt, Problem, StepRecord};

/// One problem for each category that was accessed, and each place it was sent to, without leave.
pub fn breaches(policy: &Policy, steps: &[StepRecord]) -> Vec<Problem> {
    let mut told = BTreeSet::new();
    let mut problems = Vec::new();
    for step in steps {
        let accessed = (step.accesses.iter())
            .filter(|access| !allows(&policy.access, &access.category))
            .map(|it| (&it.category, "accessed", format!("by {} in {}", it.api, it.image)));
        let sent = (step.sendings.iter())
            .filter(|sending| !allows(&policy.send, &sending.category))
            .map(|it| (&it.category, "sent", format!("to {}", it.to)));
        for (category, verb, detail) in accessed.chain(sent) {
            let message =
                format!("{category} was {verb} {detail}, which the privacy policy does not allow");
            if told.insert(message.clone()) {
                let mut problem = Problem::new(Cause::Policy, message);
                (problem.line, problem.step) = (step.line, Some(step.step.clone()));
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
pub fn doubts(policy: &Policy, gaps: &[Gap], unfollowed: &[Unfollowed]) -> Vec<Doubt> {
    let check = || "the privacy policy".to_owned();
    let apis = gaps.iter().filter(|gap| policy.is_stated() && !gap.inert);
    let after_gaps = Doubt::of(check(), None, &apis.map(|gap| gap.api.clone()).collect());
    let unseen = (unfollowed.iter().filter(|it| !allows(&policy.send, &it.category)))
        .map(|it| Doubt::because(check(), None, format!("{} {}", it.category, it.reason)));
    after_gaps.into_iter().chain(unseen).collect()
}

/// A test that was compiled for a use shows nothing if the app did not get that far. No device
/// records the required-reason APIs.
pub fn unshown_use(covers: &str, line: Option<usize>, steps: &[StepRecord]) -> Option<Doubt> {
    let accessed = steps.iter().flat_map(|step| &step.accesses).map(|it| &it.category);
    let unrecorded = Catalogue::built_in().apis().iter().filter(|api| api.reason.is_some());
    let settled: BTreeSet<&str> =
        accessed.chain(unrecorded.map(|api| &api.category)).map(String::as_str).collect();
    let unshown: Vec<_> = covered_categories(covers).filter(|it| !settled.contains(it)).collect();
    let reason = format!("no access to {} was seen", unshown.join(" or "));
    (!unshown.is_empty()).then(|| Doubt::because(format!("covers {covers}"), line, reason))
}

fn allows(allowed: &Option<Vec<Spanned<String>>>, category: &str) -> bool {
    allowed.as_ref().is_none_or(|allowed| allowed.iter().any(|it| it.value == category))
}
