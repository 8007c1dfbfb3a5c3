//! Screens whose class was renamed: recognising them, and carrying a plan over.

use std::collections::BTreeMap;

use cydios_core::ui::ScreenId;
use rustc_hash::FxHashSet;

use super::goals::usual_name;
use super::graph::{Graph, Place};
use super::names::{Names, is_usual, snapshot_name};
use super::signatures::Signatures;
use crate::plan::{Action, Plan, ScreenRule, Step, Test};

/// From old names to new.
pub type Renames = BTreeMap<ScreenId, ScreenId>;

pub fn renamed_screens(graph: &Graph, plan: &Plan) -> Renames {
    recognise(graph, &Signatures::new(graph), plan)
}

/// The screens that `plan` names and the app lacks, each with the one that the same steps now lead
/// to, or that now bears its signature.
pub fn recognise(graph: &Graph, signatures: &Signatures, plan: &Plan) -> Renames {
    let mut renames = Renames::new();
    if plan.screens_named().all(|id| graph.place(id).is_some()) {
        return renames;
    }
    let named: FxHashSet<Place> = plan.screens_named().filter_map(|id| graph.place(id)).collect();
    let unnamed: Vec<Place> = graph.places().filter(|place| !named.contains(place)).collect();
    for rule in plan.screens.iter().filter(|rule| graph.place(&rule.id).is_none()) {
        let fits = |place: &&Place| {
            rule.signature.iter().any(|signature| signatures.fits(**place, signature))
        };
        if let [only] = unnamed.iter().filter(fits).collect::<Vec<_>>()[..] {
            renames.insert(rule.id.value.clone(), graph.screen(*only).id.clone());
        }
    }
    for test in &plan.tests {
        let is_edited = !test.follows_app();
        test.paths
            .iter()
            .for_each(|path| walk(graph, &path.steps, is_edited, &named, &mut renames));
    }
    renames
}

/// Changes the screens' names wherever they stand, and gives the snapshots that must move.
pub fn carry_over(plan: &mut Plan, renames: &Renames) -> Vec<(String, String)> {
    let mut names = Names::of(plan);
    let mut moves = Vec::new();
    for test in &mut plan.tests {
        follow(test, renames, &mut names);
        let Some(target) = &test.target else { continue };
        for (old, _) in renames.iter().filter(|(_, new)| **new == target.value) {
            let usual = snapshot_name(&usual_name(old, None));
            for step in &mut test.then {
                if let Action::Snapshot { name, .. } = &mut step.action
                    && is_usual(name, &usual)
                    && usual != snapshot_name(&usual_name(target, None))
                {
                    moves.push((name.clone(), names.snapshot(&usual_name(target, None))));
                }
            }
        }
    }
    // Other tests may share a snapshot that moves.
    moves.sort_by(|a, b| a.0.cmp(&b.0));
    moves.dedup_by(|a, b| a.0 == b.0);
    for step in plan.steps_mut() {
        if let Action::Snapshot { name, .. } = &mut step.action
            && let Some((_, new)) = moves.iter().find(|(old, _)| old == name)
        {
            name.clone_from(new);
        }
    }
    let flows = plan.flows.iter_mut().flat_map(|flow| &mut flow.steps);
    let inputs = plan.screens.iter_mut().flat_map(|rule| &mut rule.inputs);
    flows.chain(inputs).for_each(|step| rename_step(step, renames));
    for (old, new) in renames {
        // The compiler may have given the new name a signature already.
        if let Some(is_edited) = plan.screen(old).map(ScreenRule::is_edited) {
            let idle = if is_edited || plan.screen(new).is_none() { new } else { old };
            plan.screens.retain(|rule| rule.id.value != *idle);
        }
        if let Some(rule) = plan.screens.iter_mut().find(|rule| rule.id.value == *old) {
            rule.id.value = new.clone();
        }
        let options = plan.compile.targets.iter_mut().chain(&mut plan.compile.exclude);
        options
            .filter(|option| option.value == old.as_str())
            .for_each(|option| option.value = new.to_string());
    }
    moves
}

/// Changes the screens' names in one test, and its own name if the compiler chose that.
pub fn follow(test: &mut Test, renames: &Renames, names: &mut Names) {
    let usual = |test: &Test| Some(usual_name(test.target.as_ref()?, test.covers.as_deref()));
    let old_name = usual(test);
    let followed_app = test.follows_app();
    test.steps_mut().for_each(|step| rename_step(step, renames));
    if let Some(target) = &mut test.target
        && let Some(new) = renames.get(target)
    {
        target.value = new.clone();
    }
    if let Some((from, rest)) = test.covers.as_ref().and_then(|covers| covers.split_once(" -> "))
        && let Some((to, by)) = rest.split_once(": ")
    {
        let [from, to] =
            [from, to].map(ScreenId::new).map(|id| renames.get(&id).cloned().unwrap_or(id));
        test.covers = Some(format!("{from} -> {to}: {by}"));
    }
    if let Some((old, new)) = old_name.zip(usual(test))
        && old != new
        && test.generated.is_some()
        && is_usual(&test.name, &old)
    {
        test.name.value = names.test(&new);
    }
    if followed_app {
        test.seal();
    }
}

fn rename_step(step: &mut Step, renames: &Renames) {
    let standing = match &mut step.action {
        Action::Reach(screen) | Action::GoThrough(screen) => Some(screen),
        _ => None,
    };
    for screen in standing.into_iter().chain(&mut step.reach) {
        if let Some(new) = renames.get(screen) {
            screen.value = new.clone();
        }
    }
}

/// Follows `steps` through the app, noting where they arrive in place of a screen that is gone.
fn walk(
    graph: &Graph,
    steps: &[Step],
    is_edited: bool,
    named: &FxHashSet<Place>,
    renames: &mut Renames,
) {
    let mut here = graph.at_launch();
    for leg in steps.split_inclusive(|step| step.destination().is_some()) {
        let Some(id) = leg.last().and_then(Step::destination) else { return };
        let mut place = graph.place(renames.get(id).unwrap_or(id));
        if place.is_none() {
            let edges = here.iter().flat_map(|&place| graph.outgoing(Some(place))).copied();
            let mut arrivals = match leg {
                [Step { action: Action::Reach(_), .. }] => here.clone(),
                _ => edges
                    .filter(|&edge| graph.is_fired_by(edge, leg))
                    .map(|edge| graph.to(edge))
                    .collect(),
            };
            // An earlier run may have made the compiled tests follow the new name already.
            let entrances =
                |to: Place| graph.incoming(to).iter().filter(|edge| graph.is_forward(**edge));
            arrivals.retain(|place| {
                !named.contains(place) || (is_edited && entrances(*place).count() == 1)
            });
            arrivals.retain(|place| renames.values().all(|new| *new != graph.screen(*place).id));
            let [only] = arrivals[..] else { return };
            renames.insert(id.value.clone(), graph.screen(only).id.clone());
            place = Some(only);
        }
        here = graph.settling_from(place);
    }
}
