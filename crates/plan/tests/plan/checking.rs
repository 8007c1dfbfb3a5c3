//! What `check` says of a plan, alone and against a model.

use cydios_core::model::{Model, Unresolved};
use cydios_core::ui::{Fact, Role, ScreenId};
use cydios_plan::check::{hold, lint, needs_observer};
use cydios_plan::plan::{Diagnostic, Document};
use cydios_plan::planner::{Graph, Renames};

use super::models::{add, edited, fresh, model, screen};
use super::{dsl, yaml};

const SHOP: &str =
    "launch Tabs; Tabs tab Home Home; Tabs tab Cart Cart; Home push Help Help; Cart push Pay Pay";

fn lines(findings: &[Diagnostic]) -> Vec<String> {
    let line = |found: &Diagnostic| {
        let help = found.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
        format!("{:?}: {}{help}", found.severity, found.message).replace('"', "'")
    };
    findings.iter().map(line).collect()
}

fn held(model: &Model, document: &Document) -> Vec<String> {
    lines(&hold(&Graph::new(model), document.plan(), &Renames::new()).findings)
}

#[track_caller]
fn check(model: &Model, steps: &str, expected: &[&str]) {
    assert_eq!(held(model, &dsl(&format!("test T {{ {steps} }}"))), expected);
}

#[test]
fn a_plan_fits_the_build_that_it_was_compiled_from() {
    let model = model(SHOP);
    let held = hold(&Graph::new(&model), fresh(&model).plan(), &Renames::new());
    assert_eq!((held.fitting, held.for_a_device, held.findings.len()), (6, 5, 0));
}

#[test]
fn a_compiled_step_that_the_build_lacks_is_drift() {
    let plan = fresh(&model(SHOP));
    let mut retitled = model(&SHOP.replace("Help Help", "Help Support"));
    screen(&mut retitled, "Home").complete = false;
    assert_eq!(
        held(&retitled, &plan),
        ["Error: Home has no widget 'Help' (this build gets there by: tap 'Support')"]
    );
    let mut unwired = model(SHOP);
    unwired.transitions.remove(3);
    assert_eq!(held(&unwired, &plan), ["Error: this no longer leads to Help"]);
    let mut misled = model(SHOP);
    misled.transitions[3].to = ScreenId::new("Pay");
    assert_eq!(held(&misled, &plan), ["Error: this leads to Pay, not to Help"]);
}

#[test]
fn a_persons_step_is_drift_only_where_the_model_is_sure() {
    let mut model = model(SHOP);
    add(&mut model, "Cart", Role::Button, "Empty");
    check(&model, "tap 'Cart'; tap 'Pay'; reach Pay; back; tap 'Home' -> Home", &[]);
    check(
        &model,
        "tap 'Cart'; see 'Emty'",
        &["Error: Cart has no widget 'Emty' (did you mean 'Empty'?)"],
    );
    check(&model, "reach Pya", &["Error: this build has no screen `Pya` (did you mean `Pay`?)"]);
    let unjudged = "Note: see 'Gone': not among the known widgets of Cart";
    check(&model, "tap 'Cart'; tap 'Empty'; see 'Gone'", &[unjudged]);
    screen(&mut model, "Cart").complete = false;
    check(&model, "tap 'Cart'; see 'Gone'", &[unjudged]);

    check(&model, "tap 'Help' -> Pay", &["Error: this leads to Help, not to Pay"]);
    let from = Some(ScreenId::new("Home"));
    model.unresolved.push(Unresolved {
        from,
        trigger: None,
        api: "push".into(),
        reason: "?".into(),
        evidence: vec![],
    });
    assert!(held(&model, &dsl("test T { tap 'Help' -> Pay }"))[0].starts_with("Note"));
}

#[test]
fn a_text_that_is_made_at_run_time_excuses_only_the_steps_that_could_mean_it() {
    let mut model = model(SHOP);
    add(&mut model, "Home", Role::Label, "").text = Fact::Unknown;
    check(
        &model,
        "see 'Hello'",
        &["Note: see 'Hello': not among the known widgets of Home; did you mean 'Help'?"],
    );
    check(&model, "tap 'Zoom'", &["Error: Home has no widget 'Zoom'"]);
    add(&mut model, "Home", Role::Cell, "").text = Fact::Unknown;
    check(&model, "tap 'Zoom'", &["Note: tap 'Zoom': not among the known widgets of Home"]);
}

#[test]
fn flows_and_inputs_are_held_against_their_screens() {
    let mut model = model(SHOP);
    add(&mut model, "Pay", Role::Field, "").placeholder = Fact::Is("Card".into());
    let plan =
        dsl("flow f { tap 'Hlep' }; screen Pay { requires f; inputs { type '1' into 'Cart' } }");
    assert_eq!(
        held(&model, &plan),
        [
            "Error: Home has no widget 'Hlep' (did you mean 'Help'?)",
            "Error: Pay has no widget 'Cart' (did you mean 'Card'?)",
        ]
    );
}

#[test]
fn an_ambiguous_tap_comes_with_locators_that_are_not() {
    let mut model = model(SHOP);
    add(&mut model, "Home", Role::Button, "Cart");
    let help = "narrow it: 'Cart' role button, or 'Cart' role tab";
    check(
        &model,
        "tap 'Cart'",
        &[&format!("Warning: 2 widgets on Home match 'Cart', and only one may show ({help})")],
    );
    // A run has shown that only one of them does.
    check(&model, "path proven { tap 'Cart' }", &[]);
}

#[test]
fn a_test_must_assert_something() {
    let asserts = |text: &str| lint(&dsl(text), &[], false).is_empty();
    assert!(!asserts("test T { tap 'A' }"));
    assert!(!asserts("test T { see 'A' optional }"));
    assert!(!asserts("test T { path { see 'A' }; path { back } }"));
    assert!(asserts("test T { tap 'A' -> B }"));
    assert!(asserts("flow a { run b }; flow b { snapshot 'x' }; test T { run a }"));
}

#[test]
fn likely_slips_are_warned_of() {
    let slips = "privacy: { access: locaton }\nflows:\n  idle:\n    - not see: Order #1\n    - reach: Hlep\n";
    let document = edited(&fresh(&model(SHOP)), "screens:\n", &format!("{slips}screens:\n"));
    let found = lines(&lint(&document, &[], false)).join("\n");
    for expected in ["`location`?", "`Help`?", "this is a comment", "`idle` is never run"] {
        assert!(found.contains(expected), "no {expected:?} in:\n{found}");
    }
    let run = "flows: {f: [see: '${TITLE:-x}']}\ntests: {name: T, steps: {run: f, with: {TITLE: a, TITEL: b}}}";
    let found = lines(&lint(&yaml(run), &[], false));
    assert!(
        found.len() == 1 && found[0].contains("no flow uses the variable `TITEL`"),
        "{found:?}"
    );
    assert!(
        lines(&lint(&yaml("compile: { targets: 'A[' }"), &[], false))[0]
            .contains("not a valid glob")
    );
}

#[test]
fn the_steps_that_need_the_observer_are_listed() {
    let plan = dsl(
        "screen A { signature title 'A' }; test T { tap 'x' -> A; tap outlet 'y' -> A; back -> B }",
    );
    assert_eq!(
        lines(&needs_observer(plan.plan())),
        [
            "Note: tap outlet 'y' -> A: WebDriver cannot see `outlet`",
            "Note: back -> B: B has no signature"
        ]
    );
}

#[test]
fn a_text_that_a_test_gives_the_app_is_not_held_against_a_fixed_screen() {
    let model = model("launch Home; Home push Tips Tips");
    let plan = |stubs: &str| {
        yaml(&format!("version: 1\ntests:\n  - name: T\n{stubs}    steps: [{{ see: Salt }}]\n"))
    };
    assert_eq!(held(&model, &plan("")), ["Error: Home has no widget 'Salt'"]);
    assert_eq!(
        held(&model, &plan("    stubs: [{ url: \"https://example.com/*\", body: Salt }]\n")),
        ["Note: see 'Salt': not among the known widgets of Home"]
    );
}
