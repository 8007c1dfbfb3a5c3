//! Locators for SwiftUI's widgets, which the model has no frames for.
//!
//! It has them in the order that the code makes them, which is near enough to the order in which
//! they are read. That places a widget that has no name, or that shares its name with another.

use cydios_core::model::{Screen, Trigger, TriggerKind};
use cydios_core::ui::{Fact, Locator, Role, Widget};

use super::destructive::seems_destructive;
use super::locate::usable;

/// `located`, unless that would match other widgets of the running `screen` too.
pub fn placed(screen: &Screen, trigger: &Trigger, located: Option<Locator>) -> Option<Locator> {
    let widget = trigger.widget.as_ref()?;
    let mut equal = screen.widgets.iter().enumerate().filter(|(_, other)| *other == widget);
    let Some((at, _)) = equal.nth(trigger.occurrence).filter(|_| widget.role != Role::Cell) else {
        return located;
    };
    let lasting = (0..at).filter(|at| screen.transient.binary_search(at).is_err());
    let is_row = trigger.kind == TriggerKind::Row;
    let by_role = Locator { role: Some(widget.role), ..Locator::default() };
    if let Some(base) = name(widget) {
        // Each row has the same image, and only a text tells one from the next.
        let is_repeated = is_row && widget.text.value().is_none();
        let is_alike = |at: &usize| {
            let other = &screen.widgets[*at];
            other.takes_taps() && name(other).as_ref() == Some(&base)
        };
        let counted = Locator { index: Some(lasting.filter(is_alike).count()), ..base.clone() };
        // A view with a gesture is no element, so a tap goes to its text.
        let on_its_text = |locator: Locator| match locator.role {
            Some(Role::View) if widget.text.value().is_some() => {
                Locator { role: Some(Role::Label), ..locator }
            }
            _ => locator,
        };
        return located
            .map(on_its_text)
            .filter(|locator| !is_repeated && *locator != by_role)
            .or(Some(counted));
    }
    // Where the widget is absent, its place may be another's.
    if screen.widgets.iter().any(seems_destructive) {
        return located;
    }
    let above = screen.widgets[..at].iter().enumerate().rev().filter(|(at, other)| {
        screen.transient.binary_search(at).is_err() && other.role != Role::Tab
    });
    let anchor = above.map(|(_, other)| other).find_map(|other| usable(&other.text));
    let Some(anchor) = anchor.or_else(|| usable(&Fact::if_known(screen.title.clone()))) else {
        return located;
    };
    let role = Some(if widget.role == Role::View { Role::Label } else { widget.role });
    let (below, near) = if is_row { (Some(anchor), None) } else { (None, Some(anchor)) };
    Some(Locator { role, below, near, index: Some(0), ..Locator::default() })
}

fn name(widget: &Widget) -> Option<Locator> {
    let by_image = |image| Locator { image: Some(image), ..Locator::default() };
    let name = usable(&widget.text).or_else(|| usable(&widget.id));
    name.map(Locator::named).or_else(|| usable(&widget.image).map(by_image))
}
