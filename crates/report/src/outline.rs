//! What is on a screen, with a step for each widget: for `inspect`, and under a failure.

use std::fmt::Write;

use cydios_core::ui::Role;
use cydios_run::events::{Entry, Outline};

use crate::json;
use crate::words::{BOLD, DIM, shortened};

/// A paragraph is cut here. The JSON has all of it.
const LONGEST_TEXT: usize = 60;
/// The steps start in one column, unless a widget's own words go past this.
const WIDEST_COLUMN: usize = 52;

pub fn json(outline: &Outline) -> String {
    json::text(&json::versioned(outline))
}

pub fn text(outline: &Outline) -> String {
    let name = outline.screen.as_deref().unwrap_or("A screen with no name");
    format!("{BOLD}{}{BOLD:#}\n{}", shortened(name, usize::MAX), lines(outline, usize::MAX))
}

/// A line for each of the first `most` widgets.
pub(crate) fn lines(outline: &Outline, most: usize) -> String {
    let shown = &outline.widgets[..outline.widgets.len().min(most)];
    let widgets: Vec<String> =
        shown.iter().map(|entry| "  ".repeat(entry.depth + 1) + &widget(entry)).collect();
    let widths = widgets.iter().map(|words| words.chars().count());
    let width = widths.filter(|width| *width <= WIDEST_COLUMN).max().unwrap_or_default();
    let mut text = String::new();
    for (entry, words) in shown.iter().zip(widgets) {
        let _ = match &entry.step {
            Some(step) => {
                writeln!(text, "{words:width$}  {DIM}{}{DIM:#}", shortened(step, usize::MAX))
            }
            None => writeln!(text, "{words}"),
        };
    }
    match outline.widgets.len() - shown.len() {
        0 if shown.is_empty() => text + "  (nothing)\n",
        0 => text,
        more => text + &format!("  and {more} more; `cydios inspect` lists all\n"),
    }
}

pub(crate) fn widget(entry: &Entry) -> String {
    let quoted = |text: &String| format!("\"{}\"", shortened(text, LONGEST_TEXT));
    let value = entry.value.as_ref().filter(|value| Some(*value) != entry.text.as_ref());
    let parts = [
        Some(entry.role.name().to_owned()),
        entry.text.as_ref().map(quoted),
        entry.id.as_ref().map(|id| format!("id={}", quoted(id))),
        entry.placeholder.as_ref().map(|text| format!("placeholder={}", quoted(text))),
        value.map(|value| match entry.role {
            Role::SecureField => "filled".to_owned(),
            _ => format!("value={}", quoted(value)),
        }),
        (!entry.enabled).then(|| "disabled".to_owned()),
        entry.selected.then(|| "selected".to_owned()),
        (!entry.visible).then(|| "out of sight".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
