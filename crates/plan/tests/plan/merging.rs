//! Recompiling a plan that people have edited.

use cydios_core::model::Model;
use cydios_core::ui::{Role, ScreenId};
use cydios_plan::plan::{Action, Document, Notation, Step};
use cydios_plan::planner::{Graph, Request, compile};

use super::models::{add, compiled, edited, fresh, model, names, paths, recompiled};
use super::random::Author;
use super::tape::for_any;
use super::{comments, patch, read};

const SHOP: &str = "launch Home; Home push Cart Cart; Cart push Pay Pay; Home push Help Help";

fn shop(old: &str, new: &str) -> Model {
    model(&SHOP.replace(old, new))
}

fn merged(model: &Model, document: &Document, request: &Request) -> Document {
    let plan = compile(&Graph::new(model), document.plan(), request).unwrap().plan;
    let wanted = || Document::new("plan", &plan, document.notation()).unwrap().text().to_owned();
    document
        .with(&plan)
        .unwrap_or_else(|error| panic!("{error}\n{}\n=====\n{}", document.text(), wanted()))
}

#[test]
fn one_new_screen_is_a_diff_of_one_test_and_its_signature() {
    let old = fresh(&model(SHOP));
    let mut grown = model(&format!("{SHOP}; Home push Jobs Jobs; Jobs push Cart Cart"));
    add(&mut grown, "Jobs", Role::Label, "Join us");
    let new = recompiled(&grown, &old);
    assert_eq!(names(new.plan()), ["Home", "Cart", "Help", "Jobs", "Pay"]);
    for test in &old.plan().tests {
        assert!(new.text().contains(&old.text()[test.span.range()]));
    }
    let diff = patch(&old, &new);
    assert!(diff.lines().filter(|line| line.starts_with(['+', '-'])).count() <= 14, "{diff}");
}

#[test]
fn an_untouched_test_follows_the_app_and_an_edited_one_stays() {
    let old = fresh(&model(SHOP));
    let old = edited(&old, "      - tap: Pay\n", "      - wait:  1s # slow\n      - tap: Pay\n");
    let old =
        edited(&old, "      - snapshot: cart\n", "      - see: Total # mine\n    tags: [smoke]\n");
    let old = edited(
        &old,
        "    steps:\n      - tap: Cart\n",
        "    proven: true\n    steps:\n      - tap: Cart # first\n",
    );
    let new = recompiled(&shop("Cart Cart", "Cart Basket"), &old);
    assert_eq!(paths(new.plan(), "Cart"), ["tap 'Basket' -> Cart"]);
    assert!(new.text().contains("    proven: true\n    steps:\n      - tap: Basket # first\n"));
    assert!(new.text().contains("      - see: Total # mine\n    tags: [smoke]\n"));
    assert!(new.plan().tests[1].follows_app());
    assert!(new.text().ends_with(&old.text()[old.plan().tests[3].span.start..]));
}

#[test]
fn a_screen_that_lost_its_path_keeps_its_test_until_pruned() {
    let (old, cut_off) = (fresh(&model(SHOP)), shop("Home push Help Help", "Help back Home"));
    let kept = compiled(&cut_off, old.plan());
    assert!(names(&kept.plan).contains(&"Help"));
    assert!(kept.warnings[0].contains("--prune"), "{:?}", kept.warnings);
    let prune = Request { prune: true, ..Request::default() };
    assert_eq!(names(merged(&cut_off, &old, &prune).plan()), ["Home", "Cart", "Pay"]);
}

#[test]
fn a_screen_that_is_gone_takes_its_test_along_unless_someone_added_to_it() {
    let (old, without) = (fresh(&model(SHOP)), shop("; Home push Help Help", ""));
    assert_eq!(names(recompiled(&without, &old).plan()), ["Home", "Cart", "Pay"]);
    let tagged = edited(&old, "  - name: Help\n", "  - name: Help\n    tags: smoke\n");
    let prune = Request { prune: true, ..Request::default() };
    assert!(names(merged(&without, &tagged, &prune).plan()).contains(&"Help"));
}

#[test]
fn a_proven_path_is_kept_when_a_shorter_one_pushes_it_out() {
    let old = edited(&fresh(&model(SHOP)), "app: shop\n", "app: shop\ncompile:\n  paths: 1\n");
    let mut plan = old.plan().clone();
    plan.tests[3].prove(0);
    let new = compiled(&model(&format!("{SHOP}; Home push Pay Quick")), &plan).plan;
    assert_eq!(paths(&new, "Pay"), ["tap 'Quick' -> Pay", "tap 'Cart' -> Cart; tap 'Pay' -> Pay"]);
    assert!(new.tests[3].paths[1].proven);
}

#[test]
fn a_renamed_screen_is_recognised_and_carried_over() {
    let old =
        edited(&fresh(&model(SHOP)), "      - tap: Pay\n", "      - wait: 1s\n      - tap: Pay\n");
    let old = edited(&old, "  Cart:\n", "  Cart: # mine\n    inputs: [hide keyboard]\n");
    let renamed = model(&SHOP.replace("push Cart", "push Bag").replace("Cart push", "Bag push"));
    let renames = [(ScreenId::new("Cart"), ScreenId::new("Bag"))].into();
    let noticed = compiled(&renamed, old.plan());
    assert_eq!(noticed.renamed, renames);
    assert_eq!(names(&noticed.plan), ["Home", "Bag", "Help", "Pay"]);
    assert!(paths(&noticed.plan, "Pay")[0].contains("-> Cart"));
    let noticed = old.with(&noticed.plan).unwrap();
    assert_eq!(recompiled(&renamed, &noticed).text(), noticed.text());
    assert_eq!(compiled(&renamed, noticed.plan()).renamed, renames);

    let request = Request { renames, prune: false };
    for document in [&old, &noticed] {
        let carried = compile(&Graph::new(&renamed), document.plan(), &request).unwrap();
        assert_eq!(carried.moved_snapshots, [("cart".to_owned(), "bag".to_owned())]);
        let new = document.with(&carried.plan).unwrap();
        assert_eq!(paths(new.plan(), "Pay"), ["tap 'Cart' -> Bag; wait 1s; tap 'Pay' -> Pay"]);
        assert!(
            new.text().contains("  Bag: # mine\n    inputs: [hide keyboard]\n"),
            "{}",
            new.text()
        );
    }
}

#[test]
fn a_plan_for_another_app_or_a_fuller_analysis_is_refused() {
    let model = model(SHOP);
    for (text, expected) in
        [("app: bank", "is for bank"), ("compile: { simulated: true }", "simulated")]
    {
        let error =
            compile(&Graph::new(&model), super::yaml(text).plan(), &Request::default()).err();
        assert!(error.unwrap().to_string().contains(expected));
    }
}

fn random_lines(author: &mut Author, count: usize) -> Vec<String> {
    let line = |_| {
        let kind = author.pick(&["push", "push", "?push", "present", "embed", "tab", "back"]);
        let [from, to, text] = [(); 3].map(|()| author.0.usize(..8));
        let text = if kind == "embed" { String::new() } else { format!(" Button {text}") };
        format!("S{} {kind} S{to}{text}", from.min(author.0.usize(..8)))
    };
    (0..count).map(line).collect()
}

#[test]
fn a_merge_loses_no_edit_or_comment_and_a_second_changes_nothing() {
    for_any(|author| {
        let notation = author.pick(&[Notation::Yaml, Notation::Dsl]);
        let mut lines = random_lines(author, 14);
        let options =
            author.pick(&["", "compile: { cover: transitions }", "compile: { paths: 1 }"]);
        let mut plan = compiled(
            &model(&format!("launch S0;{}", lines.join(";"))),
            super::yaml(options).plan(),
        )
        .plan;
        let mine = Step::new(Action::Answer("Mine".into()));
        for test in &mut plan.tests {
            match author.0.usize(..6) {
                0 => test.paths[0].steps.push(mine.clone()),
                1 => test.then.push(mine.clone()),
                2 => test.prove(0),
                _ => {}
            }
        }
        let old = read(
            &author.annotate(Document::new("plan", &plan, notation).unwrap().text()),
            notation,
        );

        lines.retain(|_| author.0.usize(..4) > 0);
        lines.extend(random_lines(author, 3));
        let changed = model(&format!("launch S0;{}", lines.join(";")));
        let request = Request { prune: author.0.bool(), ..Request::default() };
        let new = merged(&changed, &old, &request);
        assert_eq!(comments(&new), comments(&old));
        let edits =
            |document: &Document| document.plan().steps().filter(|step| **step == mine).count();
        assert_eq!(edits(&new), edits(&old));
        for test in old.plan().tests.iter().filter(|test| !test.follows_app()) {
            assert!(new.text().contains(&old.text()[test.span.range()]));
        }
        let again = merged(&changed, &new, &request);
        assert!(again.text() == new.text(), "{}", patch(&new, &again));
    });
}
