//! What holds for any plan. `CYDIOS_SEEDS` runs more cases.

use cydios_plan::plan::{Document, Notation, Plan};

use super::random::Author;
use super::{comments, read};

const NOTATIONS: [Notation; 2] = [Notation::Yaml, Notation::Dsl];

pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("CYDIOS_SEEDS").map_or(60, |count| count.parse().unwrap())
}

#[track_caller]
fn written(plan: &Plan, notation: Notation) -> Document {
    Document::new("plan", plan, notation).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn formatted(document: &Document, notation: Notation) -> Document {
    document.formatted("plan", notation).unwrap_or_else(|it| panic!("{it}\n{}", document.text()))
}

#[test]
fn any_plan_survives_yaml_to_dsl_to_yaml() {
    for seed in seeds() {
        let plan = Author::new(seed).plan();
        let yaml = written(&plan, Notation::Yaml);
        let dsl = formatted(&yaml, Notation::Dsl);
        let again = formatted(&dsl, Notation::Yaml);
        for document in [&yaml, &dsl, &again] {
            assert!(*document.plan() == plan, "seed {seed}:\n{}", document.text());
        }
        assert_eq!(again.text(), yaml.text(), "seed {seed}");
    }
}

#[test]
fn formatting_is_idempotent_and_keeps_the_plan_and_its_comments() {
    for (seed, from) in seeds().flat_map(|seed| NOTATIONS.map(|notation| (seed, notation))) {
        let mut author = Author::new(seed);
        let plan = author.plan();
        let original = read(&author.annotate(written(&plan, from).text()), from);
        for to in NOTATIONS {
            let once = formatted(&original, to);
            assert!(*once.plan() == plan, "seed {seed}:\n{}", once.text());
            assert_eq!(comments(&once), comments(&original), "seed {seed}");
            let twice = formatted(&once, to);
            assert!(twice.text() == once.text(), "seed {seed}:\n{}", super::patch(&once, &twice));
        }
    }
}

#[test]
fn a_change_keeps_every_comment_and_every_other_test() {
    for (seed, notation) in seeds().flat_map(|seed| NOTATIONS.map(|notation| (seed, notation))) {
        let mut author = Author::new(seed);
        let tidy = written(&author.plan(), notation);
        let old = read(&author.annotate(tidy.text()), notation);
        let mut plan = old.plan().clone();
        author.change(&mut plan);
        let new = old.with(&plan).unwrap_or_else(|error| {
            panic!(
                "seed {seed}: {error}\n{}\n=====\n{}",
                old.text(),
                written(&plan, notation).text()
            )
        });
        assert_eq!(comments(&new), comments(&old), "seed {seed}");
        assert_eq!(new.text().starts_with('\u{feff}'), old.text().starts_with('\u{feff}'));
        if old.text().contains("\r\n") {
            assert!(
                !new.text().replace("\r\n", "").contains('\n'),
                "seed {seed}: {:?}",
                new.text()
            );
        }
        for test in old.plan().tests.iter().filter(|test| plan.tests.contains(test)) {
            let text = &old.text()[test.span.range()];
            assert!(new.text().contains(text), "seed {seed}: lost\n{text}\nfrom\n{}", new.text());
        }
    }
}

#[test]
fn a_damaged_plan_is_read_or_refused_but_never_panics() {
    let mut refused = 0;
    for (seed, notation) in seeds().flat_map(|seed| NOTATIONS.map(|notation| (seed, notation))) {
        let mut author = Author::new(seed);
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
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > seeds().end);
}
