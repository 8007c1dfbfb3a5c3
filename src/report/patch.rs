//! A change to a plan's text.

use std::time::Duration;

use crate::plan::Document;
use crate::ui::printable;

/// A diff that `patch` and `git apply` take, unless a comment holds what a terminal would obey.
pub fn patch(old: &Document, new: &Document) -> String {
    // Past the time-out the diff is still right, only longer.
    let mut differ = similar::TextDiff::configure();
    let lines = differ.timeout(Duration::from_secs(10)).diff_lines(old.text(), new.text());
    let (before, after) = (format!("a/{}", old.name()), format!("b/{}", new.name()));
    let diff = lines.unified_diff().header(&before, &after).to_string();
    let safe = |part: &str| {
        let text = part.trim_end_matches(['\t', '\r', '\n']);
        format!("{}{}", printable(text), &part[text.len()..])
    };
    diff.split_inclusive(['\t', '\n']).map(safe).collect()
}
