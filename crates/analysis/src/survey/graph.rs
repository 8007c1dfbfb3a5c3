//! Turns the survey's records into a model, in an order that depends only on the app.

use cydios_core::model::{
    Caveat, Evidence, Link, Model, Screen, ScreenKind, Transition, TransitionKind, Trigger,
    TriggerKind, Unresolved,
};
use cydios_core::ui::{Fact, Role, ScreenId, Widget};
use rustc_hash::{FxHashMap, FxHashSet};

use super::record::{ActivityId, Edge, Noted, ScreenIndex, ScreenKey, Survey, Target, caveats};
use super::widgets::caption;
use crate::flow::{Reader, Trail};

/// When so many rows lead to one screen they are data, and the first stands for them all.
const DATA_ROWS: usize = 6;

/// The survey's screens in their final form.
pub struct Graph<'a, 'p> {
    survey: &'a Survey<'p>,
    screens: Vec<Screen>,
    /// For each visit, where each of its widgets is in its screen's.
    places: Vec<Vec<usize>>,
}

impl<'p> Survey<'p> {
    pub fn graph(&self) -> Graph<'_, 'p> {
        let mut counts = FxHashMap::<&str, usize>::default();
        self.screens.iter().for_each(|key| *counts.entry(&key.class).or_default() += 1);
        let screen = |key: &ScreenKey| Screen {
            id: match key.scene.as_ref().filter(|_| counts[&*key.class] > 1) {
                Some((storyboard, scene)) => ScreenId::in_scene(&key.class, storyboard, scene),
                None => ScreenId::new(&key.class),
            },
            class: key.class.clone(),
            kind: ScreenKind::Controller,
            title: None,
            widgets: Vec::new(),
            complete: true,
        };
        let mut graph = Graph {
            survey: self,
            screens: self.screens.iter().map(screen).collect(),
            places: Vec::new(),
        };
        graph.merge_visits();
        graph
    }
}

impl Graph<'_, '_> {
    /// The screen and the trigger behind `trail`. There is no screen at launch.
    pub fn origin(&self, trail: &Trail) -> (Option<ScreenId>, Trigger) {
        let Some(Reader(activity)) = trail.reader else { return Default::default() };
        (self.id(self.survey.screen_of(activity)), self.trigger(activity))
    }

    pub fn fill(self, model: &mut Model) {
        let returns = self.survey.return_edges();
        model.transitions = self.transitions(self.survey.edges.iter().chain(&returns));
        self.add_notes(model);
        model.blind_spots.extend(self.survey.uikit_model.log().damaged_layouts.iter().cloned());
        model.screens = self.screens;
        model.screens.sort_by(|a, b| a.id.cmp(&b.id));
    }

    fn merge_visits(&mut self) {
        // For each screen: how many instances were visited, and on how many each widget showed.
        let mut seen = vec![(0, Vec::<usize>::new()); self.screens.len()];
        for visit in &self.survey.visits {
            let Some(index) = visit.screen else {
                self.places.push(Vec::new());
                continue;
            };
            let (screen, (visits, showings)) = (&mut self.screens[index], &mut seen[index]);
            let class = self.survey.engine.heap.object(visit.controller).class;
            let is_hosted = class
                .is_some_and(|it| **self.survey.engine.classes.name(it) == *"UIPageViewController");
            if !is_hosted || *visits == 0 {
                screen.title =
                    visit.title.clone().filter(|_| *visits == 0 || screen.title == visit.title);
                *visits += 1;
            }
            screen.complete &= visit.is_whole && !visit.has_more;
            let (mut places, mut unmatched) = (Vec::<usize>::new(), 0..screen.widgets.len());
            for widget in &visit.widgets {
                let widget =
                    Widget { parent: widget.parent.map(|it| places[it]), ..widget.clone() };
                let same = unmatched.clone().find(|it| screen.widgets[*it] == widget);
                let place = same.unwrap_or(screen.widgets.len());
                if same.is_some() {
                    unmatched.start = place + 1;
                } else {
                    screen.widgets.push(widget);
                    showings.push(0);
                }
                showings[place] += 1;
                places.push(place);
            }
            self.places.push(places);
        }
        for (screen, (visits, showings)) in self.screens.iter_mut().zip(seen) {
            screen.complete &= visits > 0;
            for (widget, showings) in screen.widgets.iter_mut().zip(showings) {
                // A label that differs from one instance to the next shows data.
                if showings < visits && !widget.takes_taps() && widget.text != Fact::Absent {
                    widget.text = Fact::Unknown;
                }
            }
            // A cell's frame, and those in it, are not in the screen's coordinates.
            for at in 0..screen.widgets.len() {
                let widgets = &screen.widgets;
                let mut around = std::iter::successors(Some(at), |it| widgets[*it].parent);
                if around.any(|it| widgets[it].role == Role::Cell) {
                    screen.widgets[at].frame = None;
                }
            }
        }
    }

    fn transitions<'e>(&self, edges: impl Iterator<Item = &'e Edge>) -> Vec<Transition> {
        let mut groups = FxHashMap::<_, Vec<(&Edge, Trigger, Vec<Caveat>)>>::default();
        for edge in edges {
            let (mut trigger, caveats) = (self.trigger(edge.activity), self.caveats(edge));
            // A button of the app's own tab bar.
            if edge.kind == TransitionKind::Tab
                && trigger.kind == TriggerKind::Tap
                && edge.api.starts_with("setSelected")
            {
                trigger.kind = TriggerKind::Tab;
            }
            let group = groups.entry((edge.from, edge.to, edge.kind, trigger.kind)).or_default();
            let is_same = |other: &Trigger| {
                (&other.handler, &other.text, other.gesture)
                    == (&trigger.handler, &trigger.text, trigger.gesture)
                    || (trigger.kind == TriggerKind::Auto && other.gesture == trigger.gesture)
            };
            match group.iter_mut().find(|(_, other, _)| is_same(other)) {
                Some(known) if caveats.len() < known.2.len() => *known = (edge, trigger, caveats),
                Some(_) => {}
                None => group.push((edge, trigger, caveats)),
            }
        }
        let mut transitions = Vec::new();
        for ((from, to, kind, trigger_kind), mut group) in groups {
            if trigger_kind == TriggerKind::Row && group.len() >= DATA_ROWS {
                group.sort_by_key(|(.., caveats)| caveats.len());
                group.truncate(1);
            }
            transitions.extend(group.into_iter().map(|(edge, trigger, caveats)| {
                let evidence = self
                    .evidence(edge.activity, self.survey.call_evidence(&edge.source, &edge.api));
                Transition {
                    from: self.id(from),
                    to: self.screens[to].id.clone(),
                    kind,
                    trigger,
                    caveats,
                    evidence,
                }
            }));
        }
        // The sort is stable, so each group keeps the order of its widgets.
        let key = |it: &Transition| {
            (
                it.from.clone(),
                it.kind == TransitionKind::Back,
                it.to.clone(),
                it.kind,
                it.trigger.kind,
            )
        };
        transitions.sort_by_cached_key(key);
        transitions
    }

    fn add_notes(&self, model: &mut Model) {
        let survey = self.survey;
        let resolved: FxHashSet<_> =
            survey.edges.iter().map(|it| (it.from, it.source.trail.site())).collect();
        let anywhere: FxHashSet<_> = resolved.iter().map(|(_, site)| *site).collect();
        let mut seen = FxHashSet::default();
        for note in &survey.notes {
            let from = self.id(note.from);
            let evidence =
                || self.evidence(note.activity, survey.call_evidence(&note.source, &note.api));
            match &note.what {
                Noted::Link(url) => {
                    let trigger = self.trigger(note.activity);
                    if seen.insert((
                        note.from,
                        None,
                        format!("{url:?} {:?} {:?}", trigger.handler, trigger.text),
                    )) {
                        model.links.push(Link {
                            from,
                            url: url.clone(),
                            trigger,
                            evidence: evidence(),
                        });
                    }
                }
                Noted::Unresolved(reason) => {
                    let is_resolved = resolved.contains(&(note.from, note.site()))
                        || (from.is_none() && anywhere.contains(&note.site()));
                    if !is_resolved && seen.insert((note.from, note.site(), String::new())) {
                        let (api, reason) = (note.api.to_string(), reason.clone());
                        model.unresolved.push(Unresolved {
                            from,
                            api,
                            reason,
                            evidence: evidence(),
                        });
                    }
                }
                Noted::Return(..) => {}
            }
        }
        model.links.sort_by(|a, b| (&a.from, &a.url).cmp(&(&b.from, &b.url)));
        model.unresolved.sort_by(|a, b| (&a.from, &a.api).cmp(&(&b.from, &b.api)));
    }

    fn trigger(&self, activity: ActivityId) -> Trigger {
        let activity = &self.survey.activities[activity];
        let cause = &activity.cause;
        let visit = activity.visit.map(|it| (&self.survey.visits[it], &self.places[it]));
        let widget = |target: &Target| match target {
            Target::Passing(widget) => Some((**widget).clone()),
            Target::Listed(at) => {
                Some(self.screens[visit?.0.screen?].widgets[visit?.1[*at]].clone())
            }
        };
        let text = match (cause.after.last(), &cause.widget) {
            (Some(button), _) => button.text.value().cloned(),
            (None, Some(Target::Passing(widget))) => widget.text.value().cloned(),
            (None, Some(Target::Listed(at))) => visit.and_then(|(visit, _)| {
                caption(&visit.widgets, *at).or_else(|| visit.captions.get(at).cloned())
            }),
            (None, None) => None,
        };
        Trigger {
            kind: cause.kind,
            handler: cause.handler.clone(),
            text,
            widget: cause.widget.as_ref().and_then(widget),
            gesture: cause.gesture,
            before: cause.before.iter().filter_map(widget).collect(),
            after: cause.after.clone(),
        }
    }

    fn caveats(&self, edge: &Edge) -> Vec<Caveat> {
        let mut all = self.survey.activities[edge.activity].cause.caveats.clone();
        all.extend(
            caveats(&edge.source.trail).chain(edge.is_alternative.then_some(Caveat::Condition)),
        );
        all.sort_unstable();
        all.dedup();
        all
    }

    /// How the activity's widget is bound, and then `calls`.
    fn evidence(&self, activity: ActivityId, calls: Vec<Evidence>) -> Vec<Evidence> {
        let sources = self.survey.activities[activity].cause.sources.iter();
        sources
            .filter_map(|(source, does)| self.survey.binding_evidence(source, does))
            .chain(calls)
            .collect()
    }

    fn id(&self, screen: Option<ScreenIndex>) -> Option<ScreenId> {
        Some(self.screens[screen?].id.clone())
    }
}
