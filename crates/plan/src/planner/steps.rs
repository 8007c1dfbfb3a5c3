//! From transitions to the steps that a person would take, and back.

use cydios_core::model::{Gesture, ScreenKind, TransitionKind, Trigger, TriggerKind};
use cydios_core::ui::{Direction, Fact, Locator, Purpose, Role, Widget};

use super::graph::{Edge, Graph, Place};
use super::locate::{ancestors, locate, usable};
use super::unplaced::placed;
use crate::plan::{Action, Step};

/// More steps than this never stand for one transition.
const MOST_ACTIONS: usize = 24;

impl Graph<'_> {
    /// What fires a transition, with no `reach`. `None` if its widget cannot be singled out.
    pub fn actions(&self, edge: Edge) -> Option<&[Step]> {
        let trigger = &self.transition(edge).trigger;
        let find = || match self.from(edge) {
            _ if self.is_automatic(edge) => Some(Vec::new()),
            Some(from) => self
                .going_through(edge)
                .map(|step| vec![step])
                .or_else(|| self.firing(from, trigger)),
            None => preparing(trigger, |widget| {
                locate(&[Widget { parent: None, ..widget.clone() }], 0, Purpose::Tap)
            }),
        };

        self.actions[edge.0].get_or_init(find).as_deref()
    }

    /// What fires `trigger` while `from` shows.
    pub fn firing(&self, from: Place, trigger: &Trigger) -> Option<Vec<Step>> {
        let mut steps = preparing(trigger, |widget| self.locator(from, widget, 0))?;
        let on = self.trigger_locator(from, trigger);
        let mut actions = Vec::new();
        let is_selected = !steps.is_empty() && self.is_first_tab(from, trigger);
        match trigger.gesture {
            Gesture::Tap if trigger.kind == TriggerKind::Auto || is_selected => {}

            Gesture::Tap => actions.push(Action::Tap(on?)),
            Gesture::LongPress => actions.push(Action::LongPress { on: on?, duration: None }),
            Gesture::Swipe { direction, times } => {
                actions.push(Action::Swipe { direction, on, times: times.max(1) });
            }
        }
        for button in &trigger.after {
            actions.push(Action::Answer(usable(&button.text)?));
        }
        steps.extend(actions.into_iter().map(|action| Step::new(action).taken_literally()));
        Some(steps)
    }

    /// Each action names the screen that it ends on, once all that follows by itself has happened.
    pub fn steps(&self, route: &[Edge]) -> Option<Vec<Step>> {
        let mut steps: Vec<Step> = Vec::new();
        for (at, &edge) in route.iter().enumerate() {
            steps.extend_from_slice(self.actions(edge)?);
            if self.is_automatic(edge) {
                steps.extend(self.going_through(edge));
            }
            if route.get(at + 1).is_some_and(|&next| self.is_automatic(next)) {
                continue;
            }
            let screen = self.screen(self.to(edge)).id.clone();
            let is_sure = |&edge: &Edge| self.transition(edge).caveats.is_empty();
            let action = route[..=at].iter().copied().rfind(|&edge| !self.is_automatic(edge));
            match steps.last_mut() {
                // A step that may be left out asserts nothing, and a selected tab changes nothing.
                Some(last)
                    if last.when.is_some()
                        || action.is_some_and(|action| self.may_be_first_tab(action)) =>
                {
                    steps.push(Step::new(Action::Reach(screen.into())))
                }
                Some(last) => last.reach = Some(screen.into()),
                // What surely shows at launch goes without saying.
                None if at + 1 < route.len() && route[..=at].iter().all(is_sure) => {}
                // So does an onboarding that the next step waits for.
                None if route
                    .get(at + 1)
                    .is_some_and(|&next| self.going_through(next).is_some()) => {}
                None => steps.push(Step::new(Action::Reach(screen.into()))),
            }
        }
        Some(steps)
    }

    /// The transitions that compiled `steps` take, if this model still has them all.
    pub fn follow(&self, mut steps: &[Step]) -> Option<Vec<Edge>> {
        let mut here = self.at_launch();
        let mut taken = Vec::new();
        while let Some(step) = steps.first() {
            if let Action::Reach(screen) = &step.action {
                let place = self.place(screen).filter(|place| here.contains(place))?;
                here = self.settling_from([place]);
                steps = &steps[1..];
                continue;
            }
            let showing: Vec<_> = here.iter().flat_map(|&place| self.on_show_with(place)).collect();
            let leading = self.leading(&here, steps).or_else(|| self.leading(&showing, steps));
            let (length, arrival) = match (leading, &step.action) {
                (Some((edge, length, arrival)), _) => {
                    taken.push(edge);
                    (length, arrival)
                }
                // It leads to what shows by itself once the onboarding is done.
                (None, Action::GoThrough(_)) => {
                    (1, self.place(step.reach.as_ref()?).filter(|place| here.contains(place))?)
                }
                (None, _) => return None,
            };
            here = self.settling_from([arrival]);
            steps = &steps[length..];
        }
        Some(taken)
    }

    /// The screens that may show with nothing done.
    pub fn at_launch(&self) -> Vec<Place> {
        let launches = self.outgoing(None).iter().filter(|&&edge| self.is_automatic(edge));
        self.settling_from(launches.map(|&edge| self.to(edge)))
    }

    /// The transition out of `here` that `steps` start by taking, how many of them that takes, and
    /// the screen that they name.
    pub fn leading(&self, here: &[Place], steps: &[Step]) -> Option<(Edge, usize, Place)> {
        let length =
            1 + steps.iter().take(MOST_ACTIONS).position(|step| step.destination().is_some())?;
        let arrival = self.place(steps[length - 1].destination()?)?;
        let actions = match &steps[..length] {
            [actions @ .., Step { action: Action::Reach(_), .. }] => {
                actions.last().map(|_| actions)?
            }
            actions => actions,
        };

        // The taps that take an app past its first screen may belong to its launch.
        let sources = || here.iter().copied().map(Some).chain([None]);
        let edges = || sources().flat_map(|place| self.outgoing(place)).copied();
        let direct = edges().filter(|&edge| self.to(edge) == arrival);
        let onward =
            edges().filter(|&edge| self.settling_from([self.to(edge)])[1..].contains(&arrival));
        let edge = direct.chain(onward).find(|&edge| self.is_fired_by(edge, actions))?;
        Some((edge, length, arrival))
    }

    pub fn is_fired_by(&self, edge: Edge, steps: &[Step]) -> bool {
        self.actions(edge).is_some_and(|actions| {
            actions.len() == steps.len()
                && actions
                    .iter()
                    .zip(steps)
                    .all(|(own, step)| own.action == step.action && own.repeat == step.repeat)
        })
    }

    fn trigger_locator(&self, from: Place, trigger: &Trigger) -> Option<Locator> {
        let title = usable(&Fact::if_known(trigger.text.clone())).map(Locator::named);
        // Behind the More tab, a tab is a row, and other widgets show.
        if !trigger.before.is_empty()
            && title.is_some()
            && self.screen(from).kind == ScreenKind::Controller
        {
            let own = trigger.widget.as_ref().and_then(|widget| usable(&widget.text));
            return own.map(Locator::named).or(title);
        }
        if matches!(trigger.gesture, Gesture::Swipe { .. }) {
            let widget = trigger.widget.as_ref().filter(|widget| widget.role != Role::View)?;
            return self.locator(from, widget, trigger.occurrence);
        }
        if let Some(widget) = &trigger.widget {
            let located = self.locator(from, widget, trigger.occurrence);
            return match self.screen(from).kind {
                ScreenKind::Controller => located,
                ScreenKind::SwiftUi => placed(self.screen(from), trigger, located),
            };
        }
        title.or(match trigger.kind {
            TriggerKind::Row => Some(Locator { row: Some(0), ..Locator::default() }),
            _ => (trigger.handler.clone())
                .map(|action| Locator { action: Some(action), ..Locator::default() }),
        })
    }

    fn locator(&self, from: Place, widget: &Widget, earlier: usize) -> Option<Locator> {
        let surroundings = self.surroundings(from);
        let at = self
            .nth_on_stage(&surroundings, from, widget, earlier)
            .unwrap_or(surroundings.widgets.len());
        let mut widgets = surroundings.widgets;
        if at == widgets.len() {
            widgets.push(Widget { parent: None, ..widget.clone() });
        }
        widgets.extend(self.back_button_like(from, widget));
        let mut around = std::iter::once(at).chain(ancestors(&widgets, at));
        let cell = around.find(|&at| widgets[at].role == Role::Cell);
        drop(around);
        // A cell with no row of its own is the pattern for any number of rows.
        match cell.filter(|&cell| widgets[cell].row.has_no_value()) {
            Some(cell) if cell == at && usable(&widget.text).is_none() => {
                // Another list has a first row too, and only the cells' classes tell them apart.
                let is_rival = |other: &Widget| {
                    other.role == Role::Cell
                        && other.parent != widgets[at].parent
                        && other.class != widget.class
                };
                let has_rival = widgets[at].parent.is_some() && widgets.iter().any(is_rival);
                let class =
                    usable(&widget.class).filter(|class| has_rival && !class.starts_with("UI"));
                Some(Locator { row: Some(0), class, ..Locator::default() })
            }
            Some(cell) if cell != at => {
                let locator = locate(&widgets, at, Purpose::Tap)?;
                Some(Locator { row: Some(0), ..locator })
            }
            _ => locate(&widgets, at, Purpose::Tap),
        }
    }

    /// A back button bears the title of the screen before, which may be the widget's text too.
    fn back_button_like(&self, place: Place, widget: &Widget) -> Option<Widget> {
        let text = widget.text.value()?;
        let pushes = (self.incoming(place).iter().copied())
            .filter(|&edge| self.transition(edge).kind == TransitionKind::Push);
        let mut titles = pushes.filter_map(|edge| self.screen(self.from(edge)?).title.as_ref());
        titles.any(|title| title == text).then(|| Widget {
            role: Role::Button,
            text: widget.text.clone(),
            ..Widget::default()
        })
    }
}

/// What is done before `trigger`'s own widget can be worked.
fn preparing(trigger: &Trigger, locator: impl Fn(&Widget) -> Option<Locator>) -> Option<Vec<Step>> {
    let swipe = |on| Action::Swipe { direction: Direction::Left, on, times: 1 };
    let mut steps: Vec<Step> = Vec::new();
    for (at, widget) in trigger.before.iter().enumerate() {
        let action = match widget.role {
            Role::Cell if widget.text.has_no_value() && widget.parent.is_none() => {
                swipe(Some(Locator { row: Some(0), ..Locator::default() }))
            }
            Role::Cell => swipe(Some(locator(widget)?)),
            Role::PageControl => swipe(None),
            Role::Switch => Action::Set { widget: locator(widget)?, to: "on".into() },
            _ => Action::Tap(locator(widget)?),
        };
        let step = Step::new(action).taken_literally();
        // The last may have to name the screen that it leads to, so it stands alone.
        let may_be_last = at + 1 == trigger.before.len()
            && matches!(trigger.kind, TriggerKind::Auto | TriggerKind::Tab);
        match steps.last_mut().filter(|last| last.action == step.action && !may_be_last) {
            Some(Step { action: Action::Swipe { times, .. }, .. }) => *times += 1,
            Some(last) => last.repeat = Some(last.repeat.unwrap_or(1) + 1),
            None => steps.push(step),
        }
    }
    Some(steps)
}
