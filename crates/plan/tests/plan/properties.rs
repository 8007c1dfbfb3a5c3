//! What holds for any plan.

use cydios_plan::plan::{Document, Notation, Plan};

use super::tape::for_any;
use super::{comments, read};

const NOTATIONS: [Notation; 2] = [Notation::Yaml, Notation::Dsl];

#[track_caller]
fn written(plan: &Plan, notation: Notation) -> Document {
    Document::new("plan", plan, notation).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn formatted(document: &Document, notation: Notation) -> Document {
    document
        .formatted("plan", notation)
        .unwrap_or_else(|error| panic!("{error}\n{}", document.text()))
}

#[test]
fn any_plan_survives_yaml_to_dsl_to_yaml() {
    for_any(|author| {
        let plan = author.plan();
        let yaml = written(&plan, Notation::Yaml);
        let dsl = formatted(&yaml, Notation::Dsl);
        let again = formatted(&dsl, Notation::Yaml);
        for document in [&yaml, &dsl, &again] {
            assert!(*document.plan() == plan, "{}", document.text());
        }
        assert_eq!(again.text(), yaml.text());
    });
}

#[test]
fn formatting_is_idempotent_and_keeps_the_plan_and_its_comments() {
    for_any(|author| {
        let from = author.pick(&NOTATIONS);
        let plan = author.plan();
        let original = read(&author.annotate(written(&plan, from).text()), from);
        for to in NOTATIONS {
            let once = formatted(&original, to);
            assert!(*once.plan() == plan, "{}", once.text());
            assert_eq!(comments(&once), comments(&original));
            let twice = formatted(&once, to);
            assert!(twice.text() == once.text(), "{}", super::patch(&once, &twice));
        }
    });
}

#[test]
fn a_change_keeps_every_comment_and_every_other_test() {
    for_any(|author| {
        let notation = author.pick(&NOTATIONS);
        let tidy = written(&author.plan(), notation);
        let old = read(&author.annotate(tidy.text()), notation);
        let mut plan = old.plan().clone();
        author.change(&mut plan);
        let new = old.with(&plan).unwrap_or_else(|error| {
            panic!("{error}\n{}\n=====\n{}", old.text(), written(&plan, notation).text())
        });
        assert_eq!(comments(&new), comments(&old));
        assert_eq!(new.text().starts_with('\u{feff}'), old.text().starts_with('\u{feff}'));
        if old.text().contains("\r\n") {
            assert!(!new.text().replace("\r\n", "").contains('\n'), "{:?}", new.text());
        }
        for test in old.plan().tests.iter().filter(|test| plan.tests.contains(test)) {
            let text = &old.text()[test.span.range()];
            assert!(new.text().contains(text), "lost\n{text}\nfrom\n{}", new.text());
        }
    });
}

#[test]
fn a_damaged_plan_is_read_or_refused_but_never_panics() {
    let refused = std::cell::Cell::new(0);
    for_any(|author| {
        let notation = author.pick(&NOTATIONS);
        let mut text = written(&author.plan(), notation).text().to_owned();
        for _ in 0..4 {
            let start = text.floor_char_boundary(author.0.usize(..=text.len()));
            let end = text.floor_char_boundary(start + author.0.usize(..6));
            text.replace_range(start..end, &author.text().replace('\0', "&a *a"));
            match Document::parse("plan", text.clone(), notation) {
                Ok(document) => {
                    assert!(formatted(&document, notation).plan() == document.plan(), "{text}")
                }
                Err(error) => {
                    assert!(error.to_string().contains("plan:"), "no place in: {error}");
                    refused.set(refused.get() + 1);
                }
            }
        }
    });
    assert!(refused.get() > 0);
}
