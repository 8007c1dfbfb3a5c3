//! A screen as people compare it: a snapshot's text tree, and a wireframe.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::secrets::Secrets;
use crate::device::Screen;
use crate::events::{Picture, Shape};
use crate::ui::{Found, Key, Locator, Purpose, Role, matching, printable};

/// Whether a person would see no change. A row's highlight shows a touch, not a result.
pub fn looks_the_same(a: &Screen, b: &Screen) -> bool {
    fn look(screen: &Screen) -> impl Iterator<Item = impl PartialEq> {
        shown(screen).map(|at| &screen.widgets[at]).map(|it| {
            let selected = it.selected.filter(|_| it.role != Role::Cell);
            (it.role, &it.text, &it.id, &it.value, &it.image, it.enabled, selected)
        })
    }
    a.left_for == b.left_for && a.system_alert == b.system_alert && look(a).eq(look(b))
}

/// Fails with the keys of a mask that this device cannot see.
pub fn snapshot(screen: &Screen, masks: &[Locator], secrets: &Secrets) -> Result<String, Vec<Key>> {
    let mut masked: BTreeMap<usize, Vec<&Locator>> = BTreeMap::new();
    for mask in masks {
        under(mask, screen)?.into_iter().for_each(|at| masked.entry(at).or_default().push(mask));
    }
    let kept: BTreeSet<usize> = shown(screen).filter(|&at| says_something(screen, at)).collect();
    let mut children: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
    for &at in &kept {
        children.entry(screen.ancestors(at).find(|it| kept.contains(it))).or_default().push(at);
    }
    // Reused cells are drawn in any order, so siblings go in reading order.
    let corner = |&at: &usize| screen.widgets[at].frame.map(|it| (it.y as i64, it.x as i64));
    children.values_mut().for_each(|siblings| siblings.sort_by_key(corner));

    let mut text = String::new();
    let below = |parent, depth: usize| {
        children.get(&parent).into_iter().flatten().rev().map(move |&at| (at, depth))
    };
    let mut pending: Vec<_> = below(None, 0).collect();
    while let Some((at, depth)) = pending.pop() {
        let masks = masked.get(&at).map_or(&[][..], Vec::as_slice);
        let _ = writeln!(text, "{}{}", "  ".repeat(depth), line(screen, at, masks, secrets));
        pending.extend(below(Some(at), depth + 1));
    }
    if let Some(alert) = &screen.system_alert {
        let _ = writeln!(text, "system-alert {}", quoted(&secrets.mask(&alert.text)));
    }
    if let Some(elsewhere) = &screen.left_for {
        let _ = writeln!(text, "left-for {}", quoted(&secrets.mask(elsewhere)));
    }
    Ok(if text.is_empty() { "(nothing)\n".to_owned() } else { text })
}

/// Every `eligible` widget that `locator` fits. Fails with the keys that this device cannot see.
pub fn all_matching(
    locator: &Locator,
    screen: &Screen,
    eligible: &dyn Fn(usize) -> bool,
) -> Result<BTreeSet<usize>, Vec<Key>> {
    let picks_one = locator.near.is_some() || locator.below.is_some() || locator.index.is_some();
    let mut fits = BTreeSet::new();
    loop {
        // The matcher gives only the best fits, so it is asked again without them.
        let is_left = |at| eligible(at) && !fits.contains(&at);
        match matching(locator, &screen.widgets, Purpose::See, is_left) {
            Found::One(at) => fits.extend([at]),
            Found::Many(all) => fits.extend(all),
            Found::Unknown(keys) => return Err(keys),
            Found::Nothing => return Ok(fits),
        }
        if picks_one {
            return Ok(fits);
        }
    }
}

pub fn wireframe(screen: &Screen) -> Picture {
    let shape = |at: usize| {
        let widget = &screen.widgets[at];
        let value = widget.value.value().filter(|it| !it.is_empty());
        let text = match value {
            _ if screen.places[at].is_back => "Back".to_owned(),
            Some(_) if widget.role == Role::SecureField => "\u{2022}".repeat(6),
            _ => value
                .or(widget.text.value())
                .or(widget.placeholder.value())
                .cloned()
                .unwrap_or_default(),
        };
        Some(Shape {
            role: widget.role,
            frame: screen.places[at].unclipped?,
            text,
            enabled: widget.enabled != Some(false),
        })
    };
    let is_drawn =
        |&at: &usize| says_something(screen, at) || screen.widgets[at].role == Role::Image;
    let shapes = shown(screen).filter(is_drawn).filter_map(shape);
    let keyboard = (screen.keyboard).map(|frame| Shape {
        role: Role::Keyboard,
        frame,
        text: String::new(),
        enabled: true,
    });
    Picture::Wireframe { screen: screen.bounds, shapes: shapes.chain(keyboard).collect() }
}

pub fn shows_a_secret(screen: &Screen, secrets: &Secrets) -> bool {
    let widgets = shown(screen).map(|at| &screen.widgets[at]);
    let mut texts = widgets.flat_map(|it| [it.text.value(), it.value.value()]).flatten();
    texts.any(|text| secrets.are_in(text))
}

const MASKED: &str = "(masked)";

/// The visible widgets, without the keyboard's.
fn shown(screen: &Screen) -> impl Iterator<Item = usize> {
    let is_keyboard = |at: usize| screen.widgets[at].role == Role::Keyboard;
    (0..screen.widgets.len()).filter(move |&at| {
        screen.is_visible(at) && !is_keyboard(at) && !screen.ancestors(at).any(is_keyboard)
    })
}

fn says_something(screen: &Screen, at: usize) -> bool {
    let widget = &screen.widgets[at];
    let is_scenery =
        matches!(widget.role, Role::View | Role::Window | Role::Scroll | Role::Image | Role::Label);
    let has_words = widget.text.value().is_some() && !screen.places[at].is_part;
    !is_scenery || has_words || widget.id.value().is_some()
}

/// Every widget that `mask` fits, what is inside it, and any cell or button that goes by its text.
fn under(mask: &Locator, screen: &Screen) -> Result<BTreeSet<usize>, Vec<Key>> {
    let fits = all_matching(mask, screen, &|at| screen.is_visible(at))?;
    let inside = shown(screen).filter(|&at| screen.ancestors(at).any(|it| fits.contains(&it)));
    let mut all: BTreeSet<usize> = inside.chain(fits.iter().copied()).collect();
    for &at in &fits {
        let text = screen.widgets[at].text.value();
        all.extend(
            screen
                .ancestors(at)
                .filter(|&it| text.is_some() && screen.widgets[it].text.value() == text),
        );
    }
    Ok(all)
}

/// The back button's title and the selected tab are left out. They tell which path led here, and one
/// snapshot serves all of a test's paths.
fn line(screen: &Screen, at: usize, masks: &[&Locator], secrets: &Secrets) -> String {
    let widget = &screen.widgets[at];
    if screen.places[at].is_back {
        return "back-button".to_owned();
    }
    let masked = |text: &String| {
        let text = masks.iter().fold(secrets.mask(text), |text, mask| match &mask.matches {
            Some(pattern) => pattern.regex().replace_all(&text, MASKED).into_owned(),
            None => MASKED.to_owned(),
        });
        quoted(&text)
    };
    let value =
        widget.value.value().filter(|it| !it.is_empty() && Some(*it) != widget.text.value());
    let parts = [
        Some(widget.role.name().to_owned()),
        widget.text.value().map(masked),
        widget.id.value().map(|id| format!("id={}", quoted(&secrets.mask(id)))),
        widget.placeholder.value().map(|text| format!("placeholder={}", masked(text))),
        value.map(|value| match widget.role {
            Role::SecureField => "filled".to_owned(),
            _ => format!("value={}", masked(value)),
        }),
        (widget.enabled == Some(false)).then(|| "disabled".to_owned()),
        (widget.selected == Some(true) && widget.role != Role::Tab).then(|| "selected".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&text.replace('\\', "\\\\").replace('"', "\\\"")))
}
