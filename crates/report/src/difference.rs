//! What changed between two builds: for a terminal, a pull request's comment, or a program.

use std::fmt::Write;

use cydios_core::model::{
    App, Changes, Difference, FindingFacts, FindingKind, PrivacyFacts, Reach, ScreenFacts,
    TransitionFacts, TriggerKind, Unjudged, WidgetFacts,
};
use cydios_core::ui::{ScreenId, printable};

use super::graph::{Change, Picture, caption, mermaid};
use super::json;
use super::words::shortened;

/// GitHub takes 65,536 characters in a comment, and draws no more than 500 arrows.
const LISTED_IN_A_COMMENT: usize = 50;
const DRAWN: usize = 80;

const UNCHANGED: &str = "Nothing changed.\n";

pub fn text(difference: &Difference) -> String {
    let quote = Quoting {
        name: |name| printable(name).into_owned(),
        text: |it| format!("\"{}\"", printable(it)),
    };
    let mut text = String::new();
    for (heading, lines) in sections(difference, &quote) {
        let _ = writeln!(text, "{heading} ({})", lines.len());
        text.extend(lines.iter().map(|line| format!("  {line}\n")));
    }
    if text.is_empty() { UNCHANGED.to_owned() } else { text }
}

pub fn markdown(difference: &Difference) -> String {
    let build = |app: &App| {
        code(format!("{} {}", app.name, app.version.as_deref().unwrap_or_default()).trim())
    };
    let mut text =
        format!("## Screens: {} → {}\n\n", build(&difference.old), build(&difference.new));
    if difference.is_empty() && difference.not_judged.is_empty() {
        return text + UNCHANGED;
    }
    for (heading, lines) in sections(difference, &Quoting { name: code, text: code }) {
        let _ = writeln!(text, "**{heading} ({})**\n", lines.len());
        text.extend(lines.iter().take(LISTED_IN_A_COMMENT).map(|line| format!("- {line}\n")));
        if lines.len() > LISTED_IN_A_COMMENT {
            let _ = writeln!(
                text,
                "- and {} more, which `cydios diff` lists",
                lines.len() - LISTED_IN_A_COMMENT
            );
        }
        text.push('\n');
    }
    let picture = picture(difference);
    match picture.boxes.len().max(picture.arrows.len()) {
        0 => text,
        1..=DRAWN => format!(
            "{text}```mermaid\n{}```\n\nGreen is added, red removed and amber retitled.\n",
            mermaid(&picture)
        ),
        _ => text + "Too much changed to draw.\n",
    }
}

pub fn json(difference: &Difference) -> String {
    json::text(&json::versioned(difference))
}

/// How a format keeps a screen's name, and a text of the app, from being read as anything else.
struct Quoting {
    name: fn(&str) -> String,
    text: fn(&str) -> String,
}

/// The headings that have anything under them, each with its lines.
fn sections(difference: &Difference, quote: &Quoting) -> Vec<(String, Vec<String>)> {
    let name = |id: &ScreenId| (quote.name)(id.as_str());
    let screen = |screen: &ScreenFacts| (name(&screen.id), screen.title.clone());
    let transition = |it: &TransitionFacts| {
        let from = it.from.as_ref().map_or("launch".to_owned(), name);
        (format!("{from} → {} ({})", name(&it.to), it.kind), it.text.clone())
    };
    let used = |it: &PrivacyFacts| {
        let place = match (&it.screen, it.reach) {
            (Some(screen), _) if it.trigger == Some(TriggerKind::Auto) => {
                format!("on {}, with no tap", name(screen))
            }
            (Some(screen), _) => format!("on {}", name(screen)),
            (None, Reach::Traced) => "at launch".to_owned(),
            (None, Reach::Untraced) => "on no known screen".to_owned(),
            (None, Reach::Dead) => "in dead code".to_owned(),
        };
        let framework = it.framework.as_ref().map(|it| format!(" in {}", (quote.name)(it)));
        let (category, api) = ((quote.name)(&it.category), (quote.name)(&it.api));
        (format!("{category} {place}: {api}{}", framework.unwrap_or_default()), it.text.clone())
    };
    let missing = |it: &FindingFacts| {
        let verb = match it.kind {
            FindingKind::InvalidManifest => "is invalid at",
            FindingKind::MissingManifest => "is missing, for",
            _ => "lacks",
        };
        (format!("{} {verb} {}", (quote.name)(&it.file), (quote.name)(&it.key)), None)
    };
    let widget = |it: &WidgetFacts| {
        let id = it.id.as_ref().map(|id| format!(" {}", (quote.name)(id))).unwrap_or_default();
        (format!("{}{id} on {}", it.role, name(&it.screen)), it.text.clone())
    };
    let unjudged = |it: &Unjudged| {
        let (what, title) = transition(&it.transition);
        let title = title.map(|title| format!(": {}", (quote.text)(&title))).unwrap_or_default();
        let other = if it.is_new { "old" } else { "new" };
        format!("{what}{title} may be in the {other} build too: {}", (quote.name)(&it.reason))
    };
    let all = [
        listed("Privacy uses", &difference.privacy, &used, quote),
        listed("Missing declarations", &difference.findings, &missing, quote),
        listed("Screens", &difference.screens, &screen, quote),
        listed("Transitions", &difference.transitions, &transition, quote),
        listed("Widgets", &difference.widgets, &widget, quote),
    ];
    let last = ("Not judged".to_owned(), difference.not_judged.iter().map(unjudged).collect());
    let sections = all.into_iter().flatten().chain([last]).filter(|(_, lines)| !lines.is_empty());
    sections.map(|(heading, lines)| (heading, each_once(lines))).collect()
}

fn each_once(lines: Vec<String>) -> Vec<String> {
    let mut counts = std::collections::HashMap::<&String, usize>::new();
    lines.iter().for_each(|line| *counts.entry(line).or_default() += 1);
    let once = |line| match counts.remove(line)? {
        1 => Some(String::clone(line)),
        count => Some(format!("{line} ({count} times)")),
    };
    lines.iter().filter_map(once).collect()
}

/// `describe` gives what an item is, and its title.
fn listed<T>(
    subject: &str,
    changes: &Changes<T>,
    describe: &dyn Fn(&T) -> (String, Option<String>),
    quote: &Quoting,
) -> [(String, Vec<String>); 3] {
    let line = |item: &T| match describe(item) {
        (what, Some(title)) => format!("{what}: {}", (quote.text)(&title)),
        (what, None) => what,
    };
    let title =
        |item: &T| describe(item).1.map_or("no known title".to_owned(), |it| (quote.text)(&it));
    let retitled = (changes.retitled.iter())
        .map(|it| format!("{}: {} is now {}", describe(&it.new).0, title(&it.old), title(&it.new)));
    [
        (format!("{subject} added"), changes.added.iter().map(line).collect()),
        (format!("{subject} removed"), changes.removed.iter().map(line).collect()),
        (format!("{subject} retitled"), retitled.collect()),
    ]
}

fn picture(difference: &Difference) -> Picture {
    let Difference { screens, transitions, .. } = difference;
    let mut picture = Picture::default();
    let retitled = screens.retitled.iter().map(|it| (&it.new, Change::Retitled));
    let added = screens.added.iter().map(|screen| (screen, Change::Added));
    let removed = screens.removed.iter().map(|screen| (screen, Change::Removed));
    picture.boxes.extend(
        added.chain(removed).chain(retitled).map(|(it, change)| (Some(it.id.clone()), change)),
    );
    transitions.added.iter().for_each(|it| picture.add(it, caption(it), Change::Added));
    transitions.removed.iter().for_each(|it| picture.add(it, caption(it), Change::Removed));
    for retitled in &transitions.retitled {
        let both = format!("{} → {}", caption(&retitled.old), caption(&retitled.new));
        picture.add(&retitled.new, both, Change::Retitled);
    }
    picture
}

/// A code span, in which no mark-up, mention or issue number is read.
fn code(text: &str) -> String {
    let text = shortened(text, 120);
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}
