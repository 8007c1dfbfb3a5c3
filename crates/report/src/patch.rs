//! A change to a plan's text.

use cydios_core::ui::printable;
use cydios_plan::plan::Document;

/// A diff that `patch` and `git apply` take, unless a comment holds what a terminal would obey.
pub fn patch(old: &Document, new: &Document) -> String {
    let safe = |part: &str| {
        let text = part.trim_end_matches(['\t', '\r', '\n']);
        format!("{}{}", printable(text), &part[text.len()..])
    };
    cydios_run::replay::patch(old, new).split_inclusive(['\t', '\n']).map(safe).collect()
}
