//! Steps that give a control a value. Each reads the value back.

use cydios_core::ui::{Found, Locator, Point, Purpose, Rect, Role, same_text};
use cydios_device::{Input, Instance, Screen};

use super::locating::{Effort, Located, locate};
use super::session::{Judged, Session};
use super::values::{is_value, segment, switch_state, value_of};
use crate::events::{Cause, Problem};

/// Adds `text` to what the field holds, or with `replace`, puts it in its place.
pub fn type_text(
    session: &mut Session,
    text: &str,
    into: Option<&Locator>,
    replace: bool,
    effort: Effort,
) -> Judged {
    let field = focus(session, into, effort)?;
    let start = session.screen.clone();
    if replace {
        empty(session, &field, effort)?;
    }
    // In a field of one line, a line break is Return, which may take the field away.
    let (text, returns) = match text.trim_end_matches('\n') {
        line if field.role != Role::TextView => (line, &text[line.len()..]),
        _ => (text, ""),
    };
    if !text.is_empty() {
        let old = field.value(&session.screen).unwrap_or_default();
        session.send(&Input::Keys(text.to_owned()))?;
        let is_typed = |new: &str| match field.role {
            // Only bullets show, and iOS empties such a field when editing starts again.
            Role::SecureField => new.chars().count() >= text.chars().count(),
            _ => new != old && essence(new).contains(&essence(text)),
        };
        field.read_back(session, &format!("after typing \"{text}\""), effort, &is_typed)?;
    }
    if !returns.is_empty() {
        return session.act(&Input::Keys(returns.to_owned()));
    }
    session.before = Some(start);
    Ok(())
}

pub fn clear(session: &mut Session, locator: &Locator, effort: Effort) -> Judged {
    type_text(session, "", Some(locator), true, effort)
}

pub fn set(session: &mut Session, locator: &Locator, to: &str, effort: Effort) -> Judged {
    let Located { at, point } = locate(session, locator, Purpose::Set, effort)?;
    let screen = session.screen.clone();
    let control = Control::new(&screen, at, Some(locator), Purpose::Set);
    let has_value = |value: &str| is_value(&screen, at, value, to);
    let refusal = |why: String| Problem::new(Cause::Blocked, format!("{} {why}", control.name));
    session.before = Some(screen.clone());
    if control.value(&screen).is_some_and(|value| has_value(&value)) {
        return Ok(());
    }
    match control.role {
        Role::Switch if switch_state(to).is_none() => {
            return Err(refusal(format!("can be on or off, but not \"{to}\"")));
        }
        Role::Switch => session.send(&Input::Tap(point))?,
        Role::Segments => {
            let segment =
                segment(&screen, at, &|it| it.text.value().is_some_and(|it| same_text(it, to)));
            let segment = segment.ok_or_else(|| refusal(format!("has no segment \"{to}\"")))?;
            let point = screen.touch_point(segment).map_err(|obstacle| {
                refusal(format!("cannot be set, because {}", screen.explain(at, obstacle)))
            })?;
            session.send(&Input::Tap(point))?;
        }
        Role::Stepper | Role::PageControl => {
            let wanted =
                to.parse().map_err(|_| refusal(format!("takes a number, not \"{to}\"")))?;
            step_towards(session, &control, wanted)?;
        }
        _ => {
            let wheels = &screen.places[at].options;
            let wheel = wheels.iter().position(|it| it.iter().any(|title| same_text(title, to)));
            let x = match wheel {
                Some(wheel) => control.along((wheel as f64 + 0.5) / wheels.len() as f64).x,
                None if wheels.is_empty() => point.x,
                None => return Err(refusal(format!("does not offer \"{to}\""))),
            };
            session.send(&Input::Adjust { at: Point { x, ..point }, value: to.to_owned() })?;
        }
    }
    control.read_back(session, &format!("after being set to \"{to}\""), effort, &has_value)
}

const MAX_STEPPER_TAPS: usize = 500;

/// A widget, known well enough to be found again on later screens.
struct Control<'a> {
    name: String,
    role: Role,
    frame: Rect,
    instance: Option<Instance>,
    locator: Option<&'a Locator>,
    purpose: Purpose,
}

impl<'a> Control<'a> {
    fn new(screen: &Screen, at: usize, locator: Option<&'a Locator>, purpose: Purpose) -> Self {
        let (widget, place) = (&screen.widgets[at], &screen.places[at]);
        let (name, frame) = (widget.to_string(), widget.frame.unwrap_or_default());
        Self { name, role: widget.role, frame, instance: place.instance, locator, purpose }
    }

    fn find(&self, screen: &Screen) -> Option<usize> {
        let mut alike =
            (0..screen.widgets.len()).filter(|&at| screen.widgets[at].role == self.role);
        let same = alike
            .clone()
            .find(|&at| self.instance.is_some() && screen.places[at].instance == self.instance);
        same.or_else(|| match self.locator.map(|it| screen.find(it, self.purpose)) {
            Some(Found::One(at)) => Some(at),
            Some(_) => alike.find(|&at| screen.widgets[at].frame == Some(self.frame)),
            None => focused_field(screen),
        })
    }

    fn value(&self, screen: &Screen) -> Option<String> {
        Some(value_of(screen, self.find(screen)?).cloned().unwrap_or_default())
    }

    fn along(&self, share: f64) -> Point {
        Point { x: self.frame.x + self.frame.width * share, y: self.frame.center().y }
    }

    /// A control that has gone took the value and moved on, as a field for a code does.
    fn read_back(
        &self,
        session: &mut Session,
        when: &str,
        effort: Effort,
        is_right: &dyn Fn(&str) -> bool,
    ) -> Judged {
        let holds =
            |it: &Session| self.value(&it.screen).is_none_or(|it| is_right(&it)).then_some(());
        if session.until(session.deadline(effort.timeout), holds)?.is_some() {
            return Ok(());
        }
        let value = self.value(&session.screen).unwrap_or_default();
        let secrets = session.script.secrets();
        let (cause, found) = match value.as_str() {
            "" if !self.role.is_field() => {
                (Cause::Unjudged, "shows no value to this device".into())
            }
            "" => (Cause::Blocked, "is empty".into()),
            // Part of a secret would not be masked.
            _ if self.role == Role::SecureField || secrets.are_in(when) => {
                (Cause::Blocked, "holds something else".into())
            }
            value => (Cause::Blocked, format!("holds \"{value}\"")),
        };
        Err(Problem::new(cause, format!("{} {found} {when}", self.name)))
    }
}

fn focus<'a>(
    session: &mut Session,
    into: Option<&'a Locator>,
    effort: Effort,
) -> Judged<Control<'a>> {
    let Some(locator) = into else {
        session.calm()?;
        let at = session.until(session.deadline(effort.timeout), |it| focused_field(&it.screen))?;
        let message = "no field is being edited; name one with `into`";
        let at = at.ok_or_else(|| Problem::new(Cause::Blocked, message))?;
        return Ok(Control::new(&session.screen, at, None, Purpose::Type));
    };
    let Located { at, point } = locate(session, locator, Purpose::Type, effort)?;
    let field = Control::new(&session.screen, at, into, Purpose::Type);
    if session.screen.places[at].focused {
        return Ok(field);
    }
    session.send(&Input::Tap(point))?;
    // From outside the app, the keyboard may be the only sign.
    let is_ready = |it: &Session| match (field.find(&it.screen), focused_field(&it.screen)) {
        (Some(at), Some(focused)) => (at == focused).then_some(()),
        (Some(_), None) => it.screen.keyboard.map(drop),
        (None, _) => None,
    };
    let ready = session.until(session.deadline(effort.timeout), is_ready)?;
    let message = format!("{} did not start editing when it was tapped", field.name);
    ready.ok_or_else(|| Problem::new(Cause::Blocked, message))?;
    session.calm()?;
    Ok(field)
}

fn empty(session: &mut Session, field: &Control, effort: Effort) -> Judged {
    for round in 0..2 {
        let length = field.value(&session.screen).unwrap_or_default().chars().count();
        if length == 0 {
            return Ok(());
        }
        // A tap leaves the cursor where it lands, which may be short of the end.
        let frame = field.find(&session.screen).and_then(|at| session.screen.viewport(at));
        if let Some(frame) = frame.filter(|_| round > 0) {
            session.send(&Input::Tap(Point { x: frame.right() - 4.0, y: frame.bottom() - 4.0 }))?;
        }
        session.send(&Input::Keys("\u{8}".repeat(length)))?;
    }
    field.read_back(session, "after being cleared", effort, &str::is_empty)
}

fn step_towards(session: &mut Session, control: &Control, wanted: f64) -> Judged {
    let number = |screen: &Screen| control.value(screen)?.trim().parse::<f64>().ok();
    let mut distance = f64::INFINITY;
    for _ in 0..MAX_STEPPER_TAPS {
        let Some(value) = number(&session.screen).filter(|it| (it - wanted).abs() < distance)
        else {
            break;
        };
        distance = (value - wanted).abs();
        if distance <= f64::EPSILON {
            break;
        }
        session.send(&Input::Tap(control.along(if wanted > value { 0.9 } else { 0.1 })))?;
        session.calm()?;
    }
    Ok(())
}

fn focused_field(screen: &Screen) -> Option<usize> {
    (0..screen.widgets.len())
        .rfind(|&at| screen.places[at].focused && screen.widgets[at].role.is_field())
}

/// Fields capitalise what is typed, and space out card and telephone numbers.
fn essence(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let kept = text
        .nfc()
        .filter(|&c| !c.is_whitespace() && !"()-/'\"\u{2018}\u{2019}\u{201c}\u{201d}".contains(c));
    kept.flat_map(char::to_lowercase).collect()
}
