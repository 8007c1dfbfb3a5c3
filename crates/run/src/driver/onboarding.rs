//! `go through`: paging through an onboarding, as a person does who wants to get to the app.
//!
//! On each page the main button is pressed: one whose title is known to lead on, or else the lowest.
//! Where that is disabled or does nothing, the page wants something first, so its fields, switches and
//! choices are tried one at a time, and then swipes. Each move is a step of the report.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use cydios_core::ui::{Direction, Role, ScreenId, Widget};
use cydios_device::{Recognition, Screen};
use cydios_plan::plan::{Action, Step, Text};
use cydios_plan::planner::{lands_on, leads_aside, seems_destructive, spaced_words};

use super::advice::WAYS_PAST;
use super::looks::{all_matching, looks_the_same, shown};
use super::outline::{Listed, list};
use super::session::{Judged, Session};
use super::steps::Driver;
use super::{checks, misses};
use crate::events::{Cause, Problem};

/// The longest questionnaires have some twenty pages, with a choice and a button on each.
const MOST_MOVES: usize = 60;
/// Pages that differ only in their pictures look like one, whose main button is pressed this often.
const MOST_REPEATS: usize = 8;
/// For a move to show its effect, and for a page to stop changing.
const PATIENCE: Duration = Duration::from_secs(2);
/// Titles that lead on, beside [`WAYS_PAST`].
const AGREEMENTS: [&str; 5] = ["agree", "accept", "begin", "finish", "go"];

/// What can be done on one page.
#[derive(Default)]
struct Moves {
    /// `None` while it is disabled.
    main: Option<Action>,
    /// What the page may want first, the likeliest first.
    others: Vec<Action>,
}

/// What has been done on one page.
#[derive(Default)]
struct Tried {
    main: usize,
    others: BTreeSet<String>,
}

impl Driver<'_> {
    /// Ends once `step`'s `reach` shows, or another screen has taken the place of `onboarding`.
    pub(super) fn go_through(
        &mut self,
        onboarding: &ScreenId,
        step: &Step,
        timeout: Duration,
    ) -> Judged {
        let shows =
            |session: &Session, id| session.recognise(&session.screen, id) == Recognition::Yes;
        let has_arrived =
            |session: &Session| step.reach.as_deref().is_some_and(|id| shows(session, id));
        // From outside the app, only the first page fits its signature.
        let is_over = |session: &Session| {
            has_arrived(session) || (!shows(session, onboarding) && !session.names.is_empty())
        };
        let session = &mut self.session;
        let has_begun =
            |session: &Session| (has_arrived(session) || shows(session, onboarding)).then_some(());
        if session.until(session.deadline(timeout), has_begun)?.is_none() {
            return checks::arrival(session, onboarding, None);
        }
        let mut pages: BTreeMap<Vec<String>, Tried> = BTreeMap::new();
        let mut is_stuck = false;
        for _ in 0..MOST_MOVES {
            self.session.settle(self.session.deadline(PATIENCE))?;
            if is_over(&self.session) {
                self.session.before = None;
                return Ok(());
            }
            let start = self.session.screen.clone();
            let tried = pages.entry(texts(&start)).or_default();
            let Moves { main, others } = moves(&self.session)?;
            let main = main.filter(|_| !is_stuck && tried.main < MOST_REPEATS);
            let is_main = main.is_some();
            tried.main += usize::from(is_main);
            let is_new =
                |action: &Action| tried.others.insert(Step::new(action.clone()).to_string());
            let action = main.or_else(|| others.into_iter().find(is_new));
            let patience = match action {
                Some(action) => {
                    let next = Step { optional: true, span: step.span, ..Step::new(action) };
                    self.run_within(&next.taken_literally(), PATIENCE)?;
                    Some(PATIENCE)
                }
                None => None,
            };
            let has_changed = |session: &Session| {
                (is_over(session) || !looks_the_same(&start, &session.screen)).then_some(())
            };
            let deadline = self.session.deadline(patience.unwrap_or(timeout));
            let has_changed = self.session.until(deadline, has_changed)?.is_some();
            if patience.is_none() && !has_changed {
                break;
            }
            is_stuck = is_main && !has_changed;
        }
        let message =
            format!("no way was found through {onboarding}; give it `inputs`, or write the steps");
        Err(Problem::new(Cause::Blocked, message))
    }
}

/// What tells one page from the next, whatever has been chosen or typed on it.
fn texts(screen: &Screen) -> Vec<String> {
    shown(screen).filter_map(|at| screen.widgets[at].text.value().cloned()).collect()
}

fn moves(session: &Session) -> Judged<Moves> {
    let screen = &*session.screen;
    let avoided = avoided(session)?;
    let is_allowed = |listed: &Listed| {
        let widget = &screen.widgets[listed.place];
        let is_in_front =
            screen.alert.as_ref().is_none_or(|alert| alert.buttons.contains(&listed.place));
        let is_avoided = |&named: &usize| {
            lands_on(&screen.widgets, named, listed.place)
                || screen.ancestors(listed.place).any(|above| above == named)
        };
        screen.is_visible(listed.place)
            && is_in_front
            && !screen.places[listed.place].is_back
            && !seems_destructive(widget)
            && (widget.role != Role::Button || !leads_aside(widget))
            && !avoided.iter().any(is_avoided)
    };
    let listed: Vec<Listed> = list(screen).into_iter().filter(is_allowed).collect();
    let widget = |listed: &Listed| &screen.widgets[listed.place];
    let with_role = |role: Role| listed.iter().filter(move |listed| widget(listed).role == role);
    let has = |role: Role| shown(screen).any(|at| screen.widgets[at].role == role);
    // Any other device may reach a real server, so there nothing is guessed or made up.
    let may_guess = session.device.is_headless() && !has(Role::SecureField);

    let rank = |listed: &&Listed| {
        let centre = widget(listed).frame.map(|frame| frame.center()).unwrap_or_default();
        (way_on(widget(listed)).unwrap_or(usize::MAX), -centre.y as i64, -centre.x as i64)
    };
    let main = with_role(Role::Button).min_by_key(rank);
    let main = main.filter(|main| may_guess || way_on(widget(main)).is_some());
    let pressing = |listed: &Listed| {
        listed.action.clone().filter(|action| matches!(action, Action::Tap(_) | Action::Answer(_)))
    };
    let swipe = |direction| Action::Swipe { direction, on: None, times: 1 };
    let mut others = Vec::new();
    if may_guess {
        others.extend(with_role(Role::Field).filter_map(|field| typing(screen, field)));
        let is_off =
            |switch: &&Listed| widget(switch).value.value().is_none_or(|value| value != "on");
        others.extend(
            with_role(Role::Switch).filter(is_off).filter_map(|switch| switch.action.clone()),
        );
        let is_choice = |listed: &&Listed| {
            widget(listed).takes_taps() && main.is_none_or(|main| main.place != listed.place)
        };
        others.extend(listed.iter().filter(is_choice).filter_map(pressing));
    }
    // A swipe would go past a page that wants an answer, unless it has no button to wait for one.
    others.insert(if main.is_none() { 0 } else { others.len() }, swipe(Direction::Left));
    others.push(swipe(Direction::Up));
    Ok(Moves { main: main.and_then(pressing), others })
}

/// The place of a button's title among those that lead on.
fn way_on(button: &Widget) -> Option<usize> {
    let title = spaced_words(button.text.value()?);
    WAYS_PAST.iter().chain(&AGREEMENTS).position(|way| {
        // A longer title is a choice, such as "Start a business this year".
        title.contains(&format!(" {way} ")) && title.split_whitespace().count() <= 3
    })
}

/// An address or a telephone number is for an account, which is the plan's to give.
fn typing(screen: &Screen, field: &Listed) -> Option<Action> {
    let is_empty = screen.widgets[field.place].value.value().is_none_or(String::is_empty);
    let text = match screen.places[field.place].keyboard.as_deref() {
        None => "Test",
        Some("number") => "70",
        Some(_) => return None,
    };
    let into = Some(field.locator.clone().filter(|_| is_empty)?);
    Some(Action::Type { text: Text::Plain(text.into()), into, submit: false })
}

/// The widgets that the plan's `avoid` names.
fn avoided(session: &Session) -> Judged<BTreeSet<usize>> {
    let screen = &session.screen;
    let locators = session.script.avoided();
    let mut avoided = BTreeSet::new();
    for locator in
        locators.map_err(|unset| Problem::new(Cause::Misconfigured, unset.to_string()))?
    {
        let found = all_matching(&locator, screen, &|at| screen.is_present(at));
        avoided.extend(found.map_err(|keys| misses::unseen(&keys))?);
    }
    Ok(avoided)
}
