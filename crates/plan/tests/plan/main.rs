//! Plans: the language, the planner, merging and checking.

mod checking;
mod language;
mod merging;
mod planning;
mod properties;
mod random;
mod tape;

use cydios_plan::plan::{Document, Notation};
use cydios_testkit::models::{self, read, yaml};

fn patch(old: &Document, new: &Document) -> String {
    let difference = similar::TextDiff::from_lines(old.text(), new.text());
    difference.unified_diff().header("old", "new").to_string()
}

#[track_caller]
fn dsl(text: &str) -> Document {
    read(text, Notation::Dsl)
}

/// In sorted order.
fn comments(document: &Document) -> Vec<&str> {
    let texts =
        document.comments().iter().map(|comment| document.text()[comment.range()].trim_end());
    let mut texts: Vec<_> = texts.collect();
    texts.sort_unstable();
    texts
}
