//! What to add to a plan so that its tests get past a screen that stopped one: a login, an
//! onboarding, or an alert at launch.

use cydios_core::ui::{Found, Locator, Purpose, Role, ScreenId, Widget};
use cydios_device::Screen;
use cydios_plan::plan::{Action, Document, Flow, Plan, ScreenRule, Step, Text, literal};
use cydios_plan::planner::{seems_destructive, spaced_words};

use super::session::Session;

/// The titles of buttons that get something out of the way, those that commit to least first.
pub const WAYS_PAST: [&str; 12] = [
    "skip",
    "not now",
    "later",
    "close",
    "dismiss",
    "ok",
    "got it",
    "get started",
    "continue",
    "next",
    "done",
    "start",
];
const FLOW: &str = "start";

/// In the plan's own notation.
pub fn way_past(session: &Session) -> Option<String> {
    let screen = &session.screen;
    let is_at_launch = session.journal.actions == 1;
    let plan = match (&screen.alert, session.names.first()) {
        (Some(_), _) if is_at_launch => past_alert(screen)?,
        (None, Some(id))
            if session.script.plan().screen(id).is_none_or(|rule| rule.inputs.is_empty()) =>
        {
            let inputs =
                form_inputs(screen).or_else(|| onboarding(screen, id).filter(|_| is_at_launch))?;
            with_inputs(id, inputs)
        }
        _ => return None,
    };
    let document = Document::new("advice", &plan, session.script.index.document.notation()).ok()?;
    let (_version, rest) = document.text().split_once('\n')?;
    Some(rest.trim_start().to_owned())
}

fn past_alert(screen: &Screen) -> Option<Plan> {
    let alert = screen.alert.as_ref()?;
    let button = way_among(screen, &alert.buttons).or(alert.buttons.first().copied())?;
    let answer = Step::new(Action::Answer(screen.widgets[button].text.value()?.clone()));
    let when = Locator::named(literal(alert.text.lines().next()?));
    let steps = vec![Step { when: Some(Box::new(when)), ..answer.taken_literally() }];
    let mut plan =
        Plan { flows: vec![Flow { name: FLOW.to_owned().into(), steps }], ..Plan::default() };
    plan.settings.setup.push(FLOW.to_owned().into());
    Some(plan)
}

/// A value for each empty field, and then the first button under them.
fn form_inputs(screen: &Screen) -> Option<Vec<Step>> {
    let is_wanted = |widget: &Widget| {
        matches!(widget.role, Role::Field | Role::SecureField)
            && widget.value.value().is_none_or(String::is_empty)
    };
    let fields = in_reading_order(screen, is_wanted);
    let typing = |&at: &usize| {
        let name = name_of(screen, at, Purpose::Type)?;
        let words = spaced_words(&name).trim().replace(' ', "_").to_ascii_uppercase();
        let is_name = words.starts_with(|c: char| c.is_ascii_alphabetic()) && words.is_ascii();
        let variable = if is_name { words } else { format!("FIELD_{at}") };
        let text = match screen.widgets[at].role {
            Role::SecureField => Text::Secret(variable),
            _ => Text::Plain(format!("${{{variable}}}")),
        };
        let into = Some(Locator::named(literal(&name)));
        Some(Step::new(Action::Type { text, into, submit: false }))
    };
    let mut inputs: Vec<Step> = fields.iter().filter_map(typing).collect();
    let bottom = screen.widgets[*fields.last()?].frame?.bottom();
    let is_under = |widget: &Widget| {
        let is_under = widget.frame.is_some_and(|frame| frame.y >= bottom);
        let is_aside = widget.text.value().is_some_and(|text| text.contains('?'));
        widget.role == Role::Button && is_under && !is_aside && !seems_destructive(widget)
    };
    let mut buttons = in_reading_order(screen, is_under).into_iter();
    let button = buttons.find_map(|at| tap(screen, at)).filter(|_| !inputs.is_empty());
    inputs.extend(button);
    Some(inputs).filter(|inputs| !inputs.is_empty())
}

fn onboarding(screen: &Screen, id: &ScreenId) -> Option<Vec<Step>> {
    way_among(screen, &in_reading_order(screen, |widget| widget.role == Role::Button))?;
    Some(vec![Step::new(Action::GoThrough(id.clone().into()))])
}

fn with_inputs(id: &ScreenId, inputs: Vec<Step>) -> Plan {
    Plan { screens: vec![ScreenRule { inputs, ..ScreenRule::new(id.clone()) }], ..Plan::default() }
}

fn way_among(screen: &Screen, buttons: &[usize]) -> Option<usize> {
    let rank = |&at: &usize| {
        let title = spaced_words(screen.widgets[at].text.value()?);
        Some((WAYS_PAST.iter().position(|way| *way == title.trim())?, at))
    };
    buttons.iter().filter_map(rank).min().map(|(_, at)| at)
}

fn tap(screen: &Screen, at: usize) -> Option<Step> {
    let locator = Locator::named(name_of(screen, at, Purpose::Tap)?);
    Some(Step::new(Action::Tap(locator)).taken_literally())
}

/// One that singles the widget out, as a bare locator.
fn name_of(screen: &Screen, at: usize, purpose: Purpose) -> Option<String> {
    let widget = &screen.widgets[at];
    let names = [&widget.placeholder, &widget.text, &widget.id, &widget.near];
    let mut names = names.into_iter().filter_map(|fact| fact.value());
    let is_it = |found: usize| found == at || screen.ancestors(found).any(|above| above == at);
    let singles_out = |name: &&String| matches!(screen.find(&Locator::named(*name), purpose), Found::One(found) if is_it(found));
    names.find(singles_out).cloned()
}

fn in_reading_order(screen: &Screen, is_wanted: impl Fn(&Widget) -> bool) -> Vec<usize> {
    let present = (0..screen.widgets.len()).filter(|&at| screen.is_present(at));
    let mut wanted: Vec<_> = present.filter(|&at| is_wanted(&screen.widgets[at])).collect();
    wanted
        .sort_by_key(|&at| screen.widgets[at].frame.map(|frame| (frame.y as i64, frame.x as i64)));
    wanted
}
