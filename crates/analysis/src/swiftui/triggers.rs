//! From a page's items to widgets, and to the triggers that fire them.

use cydios_core::model::{Caveat, Trigger, TriggerKind};
use cydios_core::ui::{Fact, Role, Widget};

use super::page::{Change, Cover, Effect, Item};
use super::visit::{Run, Visit};
use crate::flow::{Timing, Trail};

/// A way to make something happen.
#[derive(Clone, Default)]
pub struct Firing<'a> {
    pub trigger: Trigger,
    pub caveats: Vec<Caveat>,
    /// What happens on the way, each with where in the code.
    pub steps: Vec<(String, &'a Trail)>,
    /// A plan has no steps for it, so it is given only where nothing else leads.
    pub is_last_resort: bool,
}

/// A label that may be absent is left out, since screens are recognised by their labels.
pub fn widgets(visit: &Visit) -> Vec<Widget> {
    let is_listed = |item: &&Item| match item.role {
        _ if matches!(item.cover, Some(Cover::Alert(_))) => false,
        Role::Label | Role::Image => {
            let is_sure =
                !item.place.is_conditional && !item.place.is_repeated && item.cover.is_none();
            is_sure && (item.text.is_some() || item.id.is_some())
        }
        _ => true,
    };
    let mut widgets = Vec::new();
    for item in visit.page.items.iter().filter(is_listed) {
        let row = (item.cover == Some(Cover::SwipedRow)).then(any_row);
        for widget in row.into_iter().chain([widget(item)]) {
            if !widgets.contains(&widget) {
                widgets.push(widget);
            }
        }
    }
    widgets
}

/// The ways to do what `run` stands for.
pub fn of_run<'a>(visit: &'a Visit, run: &Run) -> Vec<Firing<'a>> {
    match run.item {
        Some(item) => of_item(visit, &visit.page.items[item]),
        None => vec![Firing { is_last_resort: true, ..Firing::default() }],
    }
}

pub fn of_item<'a>(visit: &'a Visit, item: &'a Item) -> Vec<Firing<'a>> {
    let Some(Cover::Alert(alert)) = item.cover else { return vec![direct(visit, item)] };
    let opens =
        |change: &Change| matches!(change, Change::Set { state, .. } if Some(*state) == alert);
    let is_in_alert = |run: &Run| {
        run.item.is_some_and(|at| matches!(visit.page.items[at].cover, Some(Cover::Alert(_))))
    };
    let mut firings = changing(visit, visit.runs.iter().filter(|run| !is_in_alert(run)), opens);
    if firings.is_empty() {
        firings.push(Firing {
            caveats: vec![Caveat::Condition],
            is_last_resort: true,
            ..Firing::default()
        });
    }
    for firing in &mut firings {
        firing.trigger.after.push(widget(item));
        firing.steps.push((format!("the alert has {}", widget(item)), &item.trail));
    }
    firings
}

/// The ways to make a change that `is_wanted`, among `runs`.
pub fn changing<'a>(
    visit: &'a Visit,
    runs: impl Iterator<Item = &'a Run>,
    is_wanted: impl Fn(&Change) -> bool,
) -> Vec<Firing<'a>> {
    let mut firings = Vec::new();
    for run in runs {
        for state_change in
            run.state_changes.iter().filter(|state_change| is_wanted(&state_change.change))
        {
            let (does, is_sure) = match &state_change.change {
                Change::Set { is_sure, .. } => {
                    ("sets the state that shows it".to_owned(), *is_sure)
                }
                Change::PushValue(ty) => (format!("adds a {ty} to a navigation path"), true),
                Change::Dismiss => ("dismisses the screen".to_owned(), true),
            };
            for mut firing in of_run(visit, run) {
                let is_sure = is_sure && state_change.trail.branch.is_none() && run.item.is_some();
                firing.caveats.extend((!is_sure).then_some(Caveat::Condition));
                firing.caveats.extend(match state_change.trail.timing {
                    Timing::Prompt => None,
                    Timing::Delay => Some(Caveat::Delay),
                    Timing::Callback => Some(Caveat::Callback),
                });
                let subject = if run.item.is_some() { "its action" } else { "a handler" };
                firing.steps.push((format!("{subject} {does}"), &state_change.trail));
                firings.push(firing);
            }
        }
    }
    firings
}

fn direct<'a>(visit: &'a Visit, item: &'a Item) -> Firing<'a> {
    let kind = match item.role {
        Role::Tab => TriggerKind::Tab,
        _ if is_row(item) => TriggerKind::Row,
        _ => TriggerKind::Tap,
    };
    let before = match item.cover {
        Some(Cover::Menu(menu)) => visit.page.items.get(menu).map(widget),
        Some(Cover::SwipedRow) => Some(any_row()),
        _ => None,
    };
    let trigger = Trigger {
        kind,
        text: item.text.as_deref().map(String::from),
        widget: Some(widget(item)),
        gesture: item.gesture,
        before: before.into_iter().collect(),
        ..Trigger::default()
    };
    let is_last_resort = item.cover == Some(Cover::ContextMenu);
    let may_be_absent = item.place.is_conditional || item.place.is_repeated || is_last_resort;
    Firing {
        trigger,
        caveats: may_be_absent.then_some(Caveat::Unavailable).into_iter().collect(),
        steps: vec![(format!("a body makes {}", widget(item)), &item.trail)],
        is_last_resort,
    }
}

/// A link or a gesture takes up its row, and a button is only part of it.
fn is_row(item: &Item) -> bool {
    let is_button =
        item.role == Role::Button && matches!(item.effect, Effect::Run(_) | Effect::None);
    let fills = matches!(item.role, Role::Button | Role::View) && !is_button;
    fills && item.cover.is_none() && (item.place.is_repeated || item.place.is_in_list)
}

fn widget(item: &Item) -> Widget {
    if is_row(item) && item.place.is_in_list && item.text.is_none() && item.id.is_none() {
        return any_row();
    }
    let fact =
        |text: &Option<_>| Fact::if_known(Option::as_deref(text).map(|text: &str| text.to_owned()));
    let text: &Option<std::rc::Rc<str>> = &item.text;
    let (text, placeholder) = if item.role.is_field() { (&None, text) } else { (text, &None) };
    Widget {
        role: item.role,
        text: fact(text),
        placeholder: fact(placeholder),
        id: fact(&item.id),
        image: fact(&item.image),
        ..Widget::default()
    }
}

fn any_row() -> Widget {
    Widget { role: Role::Cell, ..Widget::default() }
}
