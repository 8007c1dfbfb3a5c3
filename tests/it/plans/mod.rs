//! Plans: the language, the planner, merging, checking, and the commands around them.

mod checking;
mod commands;
mod language;
mod merging;
mod models;
mod pictures;
mod planning;
mod properties;
mod random;

use cydios::plan::{Document, Notation};

#[track_caller]
fn read(text: &str, notation: Notation) -> Document {
    let name = if notation == Notation::Yaml { "plan.yaml" } else { "plan.cyd" };
    Document::parse(name, text.to_owned(), notation).unwrap_or_else(|it| panic!("{it}\n\n{text}"))
}

#[track_caller]
fn yaml(text: &str) -> Document {
    read(text, Notation::Yaml)
}

#[track_caller]
fn dsl(text: &str) -> Document {
    read(text, Notation::Dsl)
}

/// In sorted order.
fn comments(document: &Document) -> Vec<&str> {
    let texts = document.comments().iter().map(|it| document.text()[it.range()].trim_end());
    let mut texts: Vec<_> = texts.collect();
    texts.sort_unstable();
    texts
}
