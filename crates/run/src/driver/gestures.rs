//! Steps that a finger does: taps, swipes, going back and answering alerts.

use std::time::Duration;

use cydios_core::ui::{Direction, Locator, Point, Purpose, Rect, Role, same_text};
use cydios_device::{Input, Screen};
use cydios_plan::plan::{Gesture, Spot};

use super::locating::{Effort, locate};
use super::looks::looks_the_same;
use super::session::{Judged, Session};
use super::system_alerts;
use crate::events::{Cause, Problem};

const LONG_PRESS: Duration = Duration::from_secs(1);
/// The share of a view that a swipe crosses, clear of the system's gestures at its edges.
const SWIPE: f64 = 0.6;
/// In points. A swipe goes on past a small widget, or it would count as a tap.
const SHORTEST_SWIPE: f64 = 60.0;

pub fn tap(session: &mut Session, locator: &Locator, effort: Effort) -> Judged {
    let located = locate(session, locator, Purpose::Tap, effort)?;
    session.act(&Input::Tap(located.point))
}

pub fn long_press(
    session: &mut Session,
    locator: &Locator,
    duration: Option<Duration>,
    effort: Effort,
) -> Judged {
    let located = locate(session, locator, Purpose::Tap, effort)?;
    session.act(&Input::LongPress(located.point, duration.unwrap_or(LONG_PRESS)))
}

pub fn swipe(
    session: &mut Session,
    finger: Direction,
    on: Option<&Locator>,
    times: usize,
    effort: Effort,
) -> Judged {
    session.calm()?;
    let area = match on {
        Some(locator) => {
            let at = locate(session, locator, Purpose::See, effort)?.at;
            // A label is too short to swipe along, and stands for its row.
            let screen = &session.screen;
            let row =
                screen.ancestors(at).find(|&above| screen.widgets[above].row.value().is_some());
            let is_label = screen.widgets[at].role == Role::Label;
            screen.viewport(row.filter(|_| is_label).unwrap_or(at))
        }
        None => None,
    };
    let input = across(area.unwrap_or(session.screen.bounds), finger, session.screen.bounds);
    session.before = Some(session.screen.clone());
    session.has_scrolled = true;
    for _ in 0..times {
        session.calm()?;
        session.send(&input)?;
    }
    Ok(())
}

pub fn perform(session: &mut Session, gesture: &Gesture, effort: Effort) -> Judged {
    session.calm()?;
    let input = match gesture {
        Gesture::DoubleTap(widget) => {
            Input::DoubleTap(locate(session, widget, Purpose::Tap, effort)?.point)
        }
        Gesture::TapAt(spot, on) => {
            Input::Tap(point_in(session, on.as_ref(), Some(*spot), effort)?)
        }
        Gesture::Pinch(factor, on) => {
            Input::Pinch(point_in(session, on.as_ref(), None, effort)?, *factor)
        }
        Gesture::Drag { widget, onto, to } => {
            let from = point_in(session, Some(widget), None, effort)?;
            let to = point_in(session, onto.as_deref(), *to, effort)?;
            if point_in(session, Some(widget), None, effort)? != from {
                return Err(Problem::new(
                    Cause::Blocked,
                    "the two ends of the drag do not show together",
                ));
            }
            Input::Drag { from, to }
        }
        Gesture::Rotate { is_landscape } => Input::Rotate { is_landscape: *is_landscape },
        Gesture::Background(time) => {
            session.act(&Input::Home)?;
            session.wait(*time)?;
            return session.send(&Input::Activate);
        }
    };
    session.act(&input)
}

/// With no widget, in the screen; and with no spot, the middle.
fn point_in(
    session: &mut Session,
    widget: Option<&Locator>,
    spot: Option<Spot>,
    effort: Effort,
) -> Judged<Point> {
    let located =
        widget.map(|locator| locate(session, locator, Purpose::See, effort)).transpose()?;
    let area = located
        .and_then(|located| session.screen.viewport(located.at))
        .unwrap_or(session.screen.bounds);
    let Some(spot) = spot else { return Ok(area.center()) };
    let outside = || format!("{spot} is outside the {} by {} points", area.width, area.height);
    spot.within(area).ok_or_else(|| Problem::new(Cause::Blocked, outside()))
}

/// Presses the back button, or with none, swipes in from the left edge.
pub fn back(session: &mut Session, effort: Effort) -> Judged {
    session.calm()?;
    let start = session.screen.clone();
    let button =
        (0..start.widgets.len()).rfind(|&at| start.places[at].is_back && start.is_present(at));
    let blocked =
        |why: &str| Problem::new(Cause::Blocked, format!("cannot go back, because {why}"));
    let input = match button {
        _ if start.left_for.is_some() => Input::Activate,
        _ if start.alert.is_some() => return Err(blocked("an alert is showing")),
        Some(at) => {
            let aim = start.aim(at, |point| session.device.hit_test(point))?;
            Input::Tap(aim.map_err(|obstacle| blocked(&start.explain(at, obstacle)))?)
        }
        None => {
            let (y, width) = (start.bounds.center().y, start.bounds.width);
            Input::Swipe { from: Point { x: 1.0, y }, to: Point { x: width * 0.8, y } }
        }
    };
    session.act(&input)?;
    let has_left = |session: &Session| {
        let is_same = match (start.top(), session.screen.top()) {
            (Some(old), Some(new)) if button.is_none() && start.left_for.is_none() => {
                old.instance == new.instance
            }
            (old, new) => {
                old.map(|top| top.instance) == new.map(|top| top.instance)
                    && looks_the_same(&start, &session.screen)
            }
        };
        (!is_same).then_some(())
    };
    session.until(session.deadline(effort.timeout), has_left)?.ok_or_else(|| match button {
        Some(_) => blocked("the back button did nothing"),
        None => blocked("the screen has no back button"),
    })
}

pub fn answer(session: &mut Session, title: &str, effort: Effort) -> Judged {
    let press = |session: &Session| match &session.screen.system_alert {
        Some(alert) => system_alerts::button(alert, title).cloned().map(Input::AnswerSystemAlert),
        None if session.screen.busy => None,
        None => alert_button(&session.screen, title).map(Input::Tap),
    };
    // A system alert that lacks the button is answered as usual, since the app's own may follow it.
    let mut passed_over = None;
    let input = session.until(session.deadline(effort.timeout), |session| {
        if session.screen.system_alert.is_some() {
            passed_over = Some(session.screen.clone());
        }
        press(session)
    })?;
    match input.or_else(|| alert_button(&session.screen, title).map(Input::Tap)) {
        Some(input) => session.act(&input),
        None => {
            let passed_over = passed_over.filter(|_| session.screen.alert.is_none());
            Err(no_such_answer(passed_over.as_ref().unwrap_or(&session.screen), title))
        }
    }
}

pub fn hide_keyboard(session: &mut Session, effort: Effort) -> Judged {
    session.calm()?;
    session.before = Some(session.screen.clone());
    if session.screen.keyboard.is_some() {
        session.act(&Input::HideKeyboard)?;
    }
    let is_gone = |session: &Session| session.screen.keyboard.is_none().then_some(());
    let gone = session.until(session.deadline(effort.timeout), is_gone)?;
    gone.ok_or_else(|| Problem::new(Cause::Blocked, "the keyboard stayed up"))
}

fn across(area: Rect, finger: Direction, screen: Rect) -> Input {
    let (x, y) = match finger {
        Direction::Up => (0.0, -area.height),
        Direction::Down => (0.0, area.height),
        Direction::Left => (-area.width, 0.0),
        Direction::Right => (area.width, 0.0),
    };
    let middle = area.center();
    let along = |share: f64| Point { x: middle.x + x * share, y: middle.y + y * share };
    let share = SWIPE.max(SHORTEST_SWIPE / (x + y).abs().max(1.0));
    let end = along(share - SWIPE / 2.0);
    let to = Point {
        x: end.x.min(screen.right() - 1.0).max(screen.x),
        y: end.y.min(screen.bottom() - 1.0).max(screen.y),
    };
    Input::Swipe { from: along(-SWIPE / 2.0), to }
}

fn alert_button(screen: &Screen, title: &str) -> Option<Point> {
    let is_titled =
        |&&at: &&usize| screen.widgets[at].text.value().is_some_and(|text| same_text(text, title));
    let mut buttons = screen.alert.iter().flat_map(|alert| &alert.buttons).filter(is_titled);
    buttons.find_map(|&at| screen.touch_point(at).ok())
}

fn no_such_answer(screen: &Screen, title: &str) -> Box<Problem> {
    let buttons: Vec<String> = match (&screen.system_alert, &screen.alert) {
        (Some(alert), _) => {
            alert.buttons.iter().map(|title| format!("button \"{title}\"")).collect()
        }
        (None, Some(alert)) => {
            alert.buttons.iter().map(|&at| screen.widgets[at].to_string()).collect()
        }
        (None, None) => return Problem::new(Cause::Blocked, "no alert is showing"),
    };
    let message = format!("the alert has no button \"{title}\" that can be pressed");
    let mut problem = Problem::new(Cause::Blocked, message);
    problem.nearest = buttons;
    problem
}
