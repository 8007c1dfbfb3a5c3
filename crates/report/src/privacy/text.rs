//! For a terminal: the uses by category, and then what is not declared.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use cydios_core::model::{Privacy, PrivacyUse, UseKind};
use cydios_core::ui::printable;

use super::words;
use crate::words::{BOLD, DIM};

const CATEGORY: Style = AnsiColor::Cyan.on_default();

/// Each use lists this many causes, unless the evidence is asked for.
const MOST_CAUSES: usize = 8;

pub fn text(privacy: &Privacy, with_evidence: bool) -> String {
    let mut text = String::new();
    for (kind, heading) in [
        (UseKind::Data, "Private data"),
        (UseKind::TrackingSdk, "Tracking SDKs"),
        (UseKind::RequiredReason, "Required-reason APIs"),
    ] {
        let uses: Vec<_> = privacy.uses.iter().filter(|used| used.kind == kind).collect();
        let none = if uses.is_empty() { ": none found" } else { "" };
        let _ = writeln!(text, "{BOLD}{heading}{BOLD:#}{none}");
        for group in uses.chunk_by(|a, b| a.category == b.category) {
            let _ = writeln!(text, "  {CATEGORY}{}{CATEGORY:#}", printable(&group[0].category));
            group.iter().for_each(|used| write_use(&mut text, used, with_evidence));
        }
        text.push('\n');
    }
    let none = if privacy.findings.is_empty() { ": none found" } else { "" };
    let _ = writeln!(text, "{BOLD}Missing declarations{BOLD:#}{none}");
    for finding in &privacy.findings {
        let _ = writeln!(text, "  {}", printable(&words::finding(finding)));
    }
    if !privacy.is_whole {
        text += "\nPart of the app is not readable arm64 code and was not searched, so it may use more.\n";
    }
    text + "\nThese uses are possible. To see which happen, and where the data goes, compile with\n\
            `--target privacy` and replay.\n"
}

fn write_use(text: &mut String, used: &PrivacyUse, with_evidence: bool) {
    let (api, image) = (words::api(used), printable(&used.image));
    let _ = writeln!(text, "    {} {DIM}in {image}{DIM:#}", printable(&api));
    let mut line = |indent: usize, words: &str| {
        let _ = writeln!(text, "{:indent$}{}", "", printable(words));
    };
    if with_evidence && !used.causes.is_empty() {
        for cause in &used.causes {
            line(6, &words::cause(cause));
            cause.evidence.iter().for_each(|evidence| line(8, &evidence.what));
        }
        return;
    }
    let causes = words::causes(used);
    causes.iter().take(MOST_CAUSES).for_each(|cause| line(6, cause));
    if causes.len() > MOST_CAUSES {
        line(6, &format!("and {} more; --evidence lists all", causes.len() - MOST_CAUSES));
    }
    if used.causes.is_empty() {
        let shown = if with_evidence { usize::MAX } else { 1 };
        used.evidence.iter().take(shown).for_each(|evidence| line(8, &evidence.what));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn none_found_says_when_not_all_was_searched() {
        let told = |is_whole| text(&Privacy { is_whole, ..Privacy::default() }, false);
        assert!(told(false).contains("not searched") && !told(true).contains("not searched"));
    }
}
