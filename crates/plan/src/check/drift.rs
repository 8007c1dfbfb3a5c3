//! Holding each step of a plan against the model of a build.
//!
//! Analysis misses things, so a step is drift only where the model is sure. A step that the
//! compiler wrote is held to more: an earlier model had it, so this one must. Neither holds where
//! analysis has recorded a loss.

use std::collections::BTreeMap;

use cydios_core::model::{Trigger, TriggerKind};
use cydios_core::sdk;
use cydios_core::ui::{Locator, Purpose, ScreenId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::widgets::{Lookup, look_up, may_mean, surely_misses};
use crate::plan::{
    Action, Diagnostic, Flow, Path, Plan, Severity, Span, Spanned, Step, Test, Variables, limits,
};
use crate::planner::{Edge, Graph, Place, Renames};

#[derive(Default)]
pub struct DriftReport {
    /// How many steps the model bears out.
    pub fitting: usize,
    /// How many look at what only a running app has, such as snapshots.
    pub for_a_device: usize,
    /// An error for drift, a warning for ambiguity and a note for what cannot be judged, in the
    /// plan's order.
    pub findings: Vec<Diagnostic>,
}

/// `renamed` are the screens that seem to have a new name.
pub fn hold(graph: &Graph, plan: &Plan, renamed: &Renames) -> DriftReport {
    let lost = graph.model.losses.iter().map(|loss| &loss.screen);
    let unresolved = graph.model.unresolved.iter().map(|call| &call.from).chain(lost);
    let unresolved = unresolved.filter_map(|id| graph.place(id.as_ref()?));
    let mut walk = Walk {
        graph,
        flows: plan.flows.iter().map(|flow| (flow.name.as_str(), flow)).collect(),
        variables: Variables::new(plan, &plan.settings, []),
        given: Given { has_replies: !plan.settings.stubs.is_empty(), has_typed: false },
        is_proven: false,
        unresolved: unresolved.collect(),
        walked: FxHashMap::default(),
        verdicts: BTreeMap::new(),
    };
    let launch = Location::at(graph.at_launch());
    let start = walk.flows_from(&plan.settings.setup, launch.clone());
    for rule in &plan.screens {
        walk.flows_from(&rule.requires, start.clone());
        let Some(place) = graph.place(&rule.id) else { continue };
        walk.steps(&rule.inputs, Location::at(graph.settling_from([place])), Author::Person);
    }
    let is_run = |test: &&Test| test.settings.skips.iter().all(|skip| skip.device.is_some());
    for test in plan.tests.iter().filter(is_run) {
        let has_its_own = test.settings.row.is_some() || !test.settings.variables.is_empty();
        let outer = has_its_own.then(|| {
            let own = Variables::new(plan, &plan.settings.overlaid(&test.settings), []);
            (std::mem::replace(&mut walk.variables, own), std::mem::take(&mut walk.walked))
        });
        let outer_given = walk.given;
        walk.given.has_replies |= !test.settings.stubs.is_empty();
        let start = walk.flows_from(&test.settings.setup, start.clone());
        walk.test(test, &launch, &start);
        walk.given = outer_given;
        if let Some(outer) = outer {
            (walk.variables, walk.walked) = outer;
        }
    }

    let mut held =
        DriftReport { findings: unknown_screens(graph, plan, renamed), ..DriftReport::default() };
    for verdict in walk.verdicts.into_values() {
        match verdict {
            Verdict::Fits => held.fitting += 1,
            Verdict::ForADevice => held.for_a_device += 1,
            Verdict::Reported => {}
            Verdict::Finding(finding) => held.findings.push(finding),
        }
    }
    held.findings.sort_by_key(|finding| finding.span.start);
    held
}

fn unknown_screens(graph: &Graph, plan: &Plan, renamed: &Renames) -> Vec<Diagnostic> {
    // A route that was found may pass through one of the system's screens, which no model has.
    let is_unknown = |id: &ScreenId| {
        graph.place(id).is_none()
            && graph.namesakes(id).next().is_none()
            && (id.scene().is_some() || !sdk::is_class(id.class()))
    };
    let unknown = plan.screens_named().filter(|id| is_unknown(id));
    let mut helps: FxHashMap<&ScreenId, Option<String>> = FxHashMap::default();
    let finding = |id| {
        let id: &Spanned<ScreenId> = id;
        let error = Diagnostic::error(id.span, format!("this build has no screen `{}`", id.value));
        let help = helps.entry(id).or_insert_with(|| match renamed.get(id) {
            Some(new) => {
                Some(format!("it looks renamed: `cydios compile --rename {}={new}`", **id))
            }
            None => {
                let known = graph.model.screens.iter().map(|screen| screen.id.as_str());
                error.clone().suggest(id.as_str(), known).help
            }
        });
        Diagnostic { help: help.clone(), ..error }
    };
    unknown.take(limits::MISTAKES).map(finding).collect()
}

struct Walk<'a> {
    graph: &'a Graph<'a>,
    flows: FxHashMap<&'a str, &'a Flow>,
    variables: Variables,
    /// What the current test has given the app.
    given: Given,
    /// Whether the current path has arrived on a device, which showed each locator to fit one widget.
    is_proven: bool,
    /// The screens with a loss, or with a navigation call that analysis could not follow.
    unresolved: FxHashSet<Place>,
    /// Where each flow has led from each start.
    walked: FxHashMap<(&'a str, Location), Location>,
    /// By where each step starts. A flow's steps keep the worst that they got.
    verdicts: BTreeMap<usize, Verdict>,
}

/// An app may show what it is given on any screen, however fixed that seems.
#[derive(Clone, Copy)]
struct Given {
    has_replies: bool,
    has_typed: bool,
}

/// What may be showing. With no screens, nothing is known.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Location {
    screens: Vec<Place>,
    /// False after an action that may have led somewhere that the model lacks.
    is_sure: bool,
    /// What showed before each screen, for `back`.
    earlier: Vec<Vec<Place>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    Compiler,
    Person,
    /// It saw the running app, which the model may fall short of.
    Exploration,
}

enum Verdict {
    Fits,
    ForADevice,
    /// It names a screen that is gone, which is said once.
    Reported,
    Finding(Diagnostic),
}

impl Location {
    fn at(screens: Vec<Place>) -> Self {
        Self { screens, is_sure: true, earlier: Vec::new() }
    }

    fn move_to(&mut self, screens: Vec<Place>, is_sure: bool) {
        self.earlier.push(std::mem::replace(&mut self.screens, screens));
        self.earlier.drain(..self.earlier.len().saturating_sub(16));
        self.is_sure = is_sure;
    }
}

impl<'a> Walk<'a> {
    fn test(&mut self, test: &'a Test, launch: &Location, start: &Location) {
        let follows_app = test.follows_app();
        let mut end = start.clone();
        for path in test.paths.iter().rev() {
            self.is_proven = path.proven;
            end = match (path.found, follows_app) {
                (true, _) => self.steps(&path.steps, start.clone(), Author::Exploration),
                (false, true) => self.steps(&path.steps, launch.clone(), Author::Compiler),
                (false, false) => self.steps(&path.steps, start.clone(), Author::Person),
            };
            self.judge_end(test, path, &end);
        }
        self.is_proven = false;
        if let Some(target) = &test.target {
            end.screens = self.graph.settling_from(self.graph.place(target));
            end.is_sure = true;
        }
        self.steps(&test.then, end, Author::Person);
    }

    fn judge_end(&mut self, test: &Test, path: &Path, end: &Location) {
        let Some((id, last)) = test.target.as_ref().zip(path.steps.last()) else { return };
        if let Some(target) = self.graph.place(id)
            && self.is_settled(end)
            && !self.on_show(&end.screens).contains(&target)
        {
            let message =
                format!("this path ends on {}, not on {}", self.names(&end.screens), **id);
            self.record(last.span, Verdict::Finding(Diagnostic::error(last.span, message)));
        }
    }

    fn flows_from(&mut self, names: &'a [Spanned<String>], start: Location) -> Location {
        names.iter().fold(start, |here, name| self.flow(name, here))
    }

    fn flow(&mut self, name: &'a str, start: Location) -> Location {
        let key = (name, start);
        let (None, Some(flow)) = (self.walked.get(&key), self.flows.get(name).copied()) else {
            return self.walked.get(&key).cloned().unwrap_or_default();
        };
        let end = self.steps(&flow.steps, key.1.clone(), Author::Person);
        self.walked.insert(key, end.clone());
        end
    }

    fn steps(&mut self, mut steps: &'a [Step], mut here: Location, author: Author) -> Location {
        while let Some(step) = steps.first() {
            if let Some((_, length, arrival)) =
                self.graph.leading(&self.on_show(&here.screens), steps)
            {
                steps[..length].iter().for_each(|step| self.record(step.span, Verdict::Fits));
                here.move_to(self.graph.settling_from([arrival]), !steps[length - 1].optional);
                steps = &steps[length..];
                continue;
            }
            here.is_sure &= author != Author::Exploration;
            let verdict = self.step(step, &mut here, author);
            self.record(step.span, verdict);
            steps = &steps[1..];
        }
        here
    }

    fn step(&mut self, step: &'a Step, here: &mut Location, author: Author) -> Verdict {
        // Only a device shows how often it is done and with what, or where a rare gesture leads.
        let varies = step.when.is_some() || step.repeat.is_some() || !step.with.is_empty();
        if varies || matches!(step.action, Action::Gesture(_)) {
            *here = Location::default();
            return Verdict::ForADevice;
        }
        self.given.has_typed |= matches!(step.action, Action::Type { .. });
        let before = here.clone();
        let purpose = match &step.action {
            Action::Tap(_) | Action::LongPress { .. } | Action::Swipe { .. } => Purpose::Tap,
            Action::Type { .. } | Action::Clear(_) => Purpose::Type,
            Action::Set { .. } => Purpose::Set,
            _ => Purpose::See,
        };
        let verdict = match (&step.action, step.action.locator()) {
            (Action::NotSee(_), _) | (_, None) => self.without_widget(step, here, author),
            (_, Some(locator)) => match self.variables.locator(locator) {
                Ok(locator) => self.with_widget(step, &locator, purpose, here, author),
                Err(unset) => {
                    here.is_sure &= purpose != Purpose::Tap;
                    unjudged(step, &format!("${{{}}} has no value here", unset.name()))
                }
            },
        };
        let verdict = self.unless_lost(verdict, step, &before, purpose);
        let Some(id) = step.destination() else { return verdict };
        let arrival = self.graph.place(id);
        if !matches!(step.action, Action::Back | Action::Reach(_)) {
            *here = before;
            here.move_to(Vec::new(), true);
        }
        here.screens = self.graph.settling_from(arrival);
        here.is_sure = !step.optional;
        let namesakes: Vec<_> = self.graph.namesakes(id).collect();
        match arrival {
            Some(_) => verdict,
            None if namesakes.is_empty() => Verdict::Reported,
            None => unjudged(step, &format!("{} may be {}", **id, self.names(&namesakes))),
        }
    }

    /// What looks like drift is not judged if it lies under a loss.
    fn unless_lost(
        &self,
        verdict: Verdict,
        step: &Step,
        here: &Location,
        purpose: Purpose,
    ) -> Verdict {
        if !matches!(&verdict, Verdict::Finding(finding) if finding.severity == Severity::Error) {
            return verdict;
        }
        let locator =
            step.action.locator().and_then(|locator| self.variables.locator(locator).ok());
        let is_meant = |trigger: &Trigger| match (&locator, &trigger.widget) {
            (None, _) => trigger.kind == TriggerKind::Auto,
            (Some(_), None) => trigger.kind != TriggerKind::Auto,
            (Some(locator), Some(widget)) => {
                may_mean(locator, widget, trigger.text.as_deref(), purpose)
            }
        };
        let mut screens: Vec<_> = self.on_show(&here.screens).into_iter().map(Some).collect();
        screens.extend((here.earlier.is_empty() && locator.is_none()).then_some(None));
        let doubt = |place: Option<Place>| {
            self.graph.model.doubt_about(place.map(|place| &self.graph.screen(place).id), is_meant)
        };
        screens.into_iter().find_map(doubt).map_or(verdict, |why| unjudged(step, &why))
    }

    fn without_widget(&mut self, step: &'a Step, here: &mut Location, author: Author) -> Verdict {
        match &step.action {
            Action::Reach(id) => {
                let shows = self
                    .graph
                    .place(id)
                    .is_some_and(|place| self.on_show(&here.screens).contains(&place));
                return match author {
                    _ if shows => Verdict::Fits,
                    Author::Compiler => {
                        drift(step, format!("{} no longer shows by itself", **id), None)
                    }
                    _ => unjudged(step, "the model does not show how the app gets there"),
                };
            }
            Action::Run(flow) => {
                *here = self.flow(flow, std::mem::take(here));
                return Verdict::Fits;
            }
            Action::Back => here.screens = here.earlier.pop().unwrap_or_default(),
            Action::Relaunch => *here = Location::at(self.graph.at_launch()),
            Action::Open(_) | Action::GoThrough(_) => *here = Location::default(),
            Action::Answer(_) | Action::Swipe { .. } | Action::Type { submit: true, .. } => {}
            _ => return Verdict::ForADevice,
        }
        here.is_sure = false;
        match &step.reach {
            Some(id) if author == Author::Compiler => {
                drift(step, format!("this no longer leads to {}", **id), None)
            }
            _ => Verdict::ForADevice,
        }
    }

    fn with_widget(
        &self,
        step: &Step,
        locator: &Locator,
        purpose: Purpose,
        here: &mut Location,
        author: Author,
    ) -> Verdict {
        let before = here.clone();
        here.is_sure &=
            purpose != Purpose::Tap && !matches!(step.action, Action::Type { submit: true, .. });
        if before.screens.is_empty() {
            return unjudged(step, "the model cannot tell which screen shows here");
        }
        let screens = self.names(&before.screens);
        match look_up(self.graph, &before.screens, locator, purpose) {
            Lookup::One(fired) => {
                let arrivals =
                    self.graph.settling_from(fired.iter().map(|&edge| self.graph.to(edge)));
                if purpose == Purpose::Tap && !fired.is_empty() {
                    self.follow(&fired, &arrivals, here, &before);
                }
                self.judge_arrival(step, &arrivals, &before, author)
            }
            Lookup::Many(..) if purpose == Purpose::See => Verdict::Fits,
            Lookup::Many(..) if self.is_proven => Verdict::ForADevice,
            Lookup::Many(count, each) => {
                let message =
                    format!("{count} widgets on {screens} match {locator}, and only one may show");
                let each: Vec<_> = each.iter().map(Locator::to_string).collect();
                Verdict::Finding(Diagnostic {
                    help: (!each.is_empty()).then(|| format!("narrow it: {}", each.join(", or "))),
                    ..Diagnostic::new(Severity::Warning, step.span, message)
                })
            }
            Lookup::Missing { is_certain, meant } => {
                let ways = self.ways(&before, step);
                let is_retitled = self.is_settled(&before)
                    && !ways.is_empty()
                    && ways.iter().all(|&edge| surely_misses(self.graph, edge, locator));
                let may_be_data =
                    purpose == Purpose::See && (self.given.has_replies || self.given.has_typed);
                let is_gone = is_certain && before.is_sure && !may_be_data;
                let is_drift = author == Author::Compiler || is_retitled || is_gone;
                let help =
                    self.way_help(&ways).or(meant.map(|name| format!("did you mean \"{name}\"?")));
                if is_drift && !step.optional {
                    return drift(step, format!("{screens} has no widget {locator}"), help);
                }
                let hint = help.map(|help| format!("; {help}")).unwrap_or_default();
                unjudged(step, &format!("not among the known widgets of {screens}{hint}"))
            }
        }
    }

    /// With a caveat, or an alert to answer, the screen may also stay as it is.
    fn follow(&self, fired: &[Edge], arrivals: &[Place], here: &mut Location, before: &Location) {
        let mut transitions = fired.iter().map(|&edge| self.graph.transition(edge));
        if transitions
            .all(|transition| transition.caveats.is_empty() && transition.trigger.after.is_empty())
        {
            here.move_to(arrivals.to_vec(), self.is_settled(before));
        } else {
            let staying = before.screens.iter().filter(|place| !arrivals.contains(place));
            here.move_to(arrivals.iter().chain(staying).copied().collect(), false);
        }
    }

    fn judge_arrival(
        &self,
        step: &Step,
        arrivals: &[Place],
        from: &Location,
        author: Author,
    ) -> Verdict {
        let Some(id) = &step.reach else { return Verdict::Fits };
        if self.graph.place(id).is_some_and(|place| self.on_show(arrivals).contains(&place)) {
            return Verdict::Fits;
        }
        let help = self.way_help(&self.ways(from, step));
        let is_compiled = author == Author::Compiler;
        if !arrivals.is_empty() && (is_compiled || self.is_settled(from)) && !step.optional {
            drift(step, format!("this leads to {}, not to {}", self.names(arrivals), **id), help)
        } else if is_compiled {
            drift(step, format!("this no longer leads to {}", **id), help)
        } else {
            unjudged(step, "the widget is there, but the model does not show it leading there")
        }
    }

    /// The transitions out of `here` to the screen that `step` is to reach.
    fn ways(&self, here: &Location, step: &Step) -> Vec<Edge> {
        let Some(to) = step.reach.as_ref().and_then(|id| self.graph.place(id)) else {
            return Vec::new();
        };
        let showing = self.on_show(&here.screens).into_iter();
        let edges = showing.flat_map(|place| self.graph.outgoing(Some(place))).copied();
        edges
            .filter(|&edge| self.graph.settling_from([self.graph.to(edge)]).contains(&to))
            .collect()
    }

    fn way_help(&self, ways: &[Edge]) -> Option<String> {
        let actions = ways
            .iter()
            .filter_map(|&edge| self.graph.actions(edge))
            .find(|actions| !actions.is_empty())?;
        let actions: Vec<_> = actions.iter().map(Step::to_string).collect();
        Some(format!("this build gets there by: {}", actions.join(", ")))
    }

    /// Whether the model knows where the app is, and every way out of there.
    fn is_settled(&self, here: &Location) -> bool {
        here.is_sure
            && !here.screens.is_empty()
            && !self.on_show(&here.screens).iter().any(|place| self.unresolved.contains(place))
    }

    fn on_show(&self, screens: &[Place]) -> Vec<Place> {
        let mut seen = FxHashSet::default();
        let all = screens.iter().flat_map(|&place| self.graph.on_show_with(place));
        all.filter(|place| seen.insert(*place)).collect()
    }

    /// The innermost stands for those around it.
    fn names(&self, screens: &[Place]) -> String {
        let is_around = |outer: Place| {
            self.graph.outgoing(Some(outer)).iter().any(|&edge| {
                self.graph.is_containment(edge) && screens.contains(&self.graph.to(edge))
            })
        };
        let inner = screens.iter().filter(|&&place| !is_around(place)).take(3);
        inner.map(|&place| self.graph.screen(place).id.as_str()).collect::<Vec<_>>().join(" or ")
    }

    fn record(&mut self, span: Span, verdict: Verdict) {
        let gravity = |verdict: &Verdict| match verdict {
            Verdict::Finding(finding) if finding.severity == Severity::Error => 2,
            Verdict::Finding(_) => 1,
            _ => 0,
        };
        if self.verdicts.get(&span.start).is_none_or(|known| gravity(known) < gravity(&verdict)) {
            self.verdicts.insert(span.start, verdict);
        }
    }
}

fn drift(step: &Step, message: String, help: Option<String>) -> Verdict {
    Verdict::Finding(Diagnostic { help, ..Diagnostic::error(step.span, message) })
}

fn unjudged(step: &Step, why: &str) -> Verdict {
    Verdict::Finding(Diagnostic::new(Severity::Note, step.span, format!("{step}: {why}")))
}
