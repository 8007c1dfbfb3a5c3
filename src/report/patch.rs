//! A change to a plan's text.

use crate::plan::Document;
use crate::ui::printable;

/// A diff that `patch` and `git apply` take, unless a comment holds what a terminal would obey.
pub fn patch(old: &Document, new: &Document) -> String {
    let safe = |part: &str| {
        let text = part.trim_end_matches(['\t', '\r', '\n']);
        format!("{}{}", printable(text), &part[text.len()..])
    };
    crate::replay::patch(old, new).split_inclusive(['\t', '\n']).map(safe).collect()
}
