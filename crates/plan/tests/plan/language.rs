//! Reading and rewriting plans as people type and save them.

use std::fs;

use cydios_core::ui::Locator;
use cydios_plan::plan::{Action, DeviceKind, Document, Notation, Step, Text};
use cydios_testkit::repository;

use super::{dsl, yaml};

fn first_step(step: &str) -> Step {
    yaml(&format!("tests:\n  - name: T\n    steps:\n      - {step}\n")).plan().tests[0].paths[0]
        .steps[0]
        .clone()
}

#[track_caller]
fn refuses(notation: Notation, text: &str, expected: &[&str]) {
    let error = Document::parse("plan", text.to_owned(), notation).expect_err(text).to_string();
    for part in expected {
        assert!(error.contains(part), "no {part:?} in:\n{error}");
    }
}

#[track_caller]
fn refuses_step(step: &str, expected: &[&str]) {
    refuses(
        Notation::Yaml,
        &format!("tests:\n  - name: T\n    steps:\n      - {step}\n"),
        expected,
    );
}

#[test]
fn a_scalar_means_the_text_that_was_typed() {
    for text in ["YES", "no", "null", "~", "1.10", "0x10", "Café", "购物车"] {
        assert_eq!(first_step(&format!("tap: {text}")).action, Action::Tap(Locator::named(text)));
    }
    assert_eq!(first_step("tap: \"price[0] $\"").action, Action::Tap(Locator::named("price[0] $")));
    assert_eq!(first_step("see: 1.10").to_string(), "see \"1.10\"");
    let typed = Action::Type { text: Text::Plain("00005".into()), into: None, submit: false };
    assert_eq!(first_step("type: 00005").action, typed);
}

#[test]
fn the_way_a_file_is_saved_changes_nothing_and_survives_a_rewrite() {
    let tidy = "flows:\n  a:\n    - back\ntests:\n  - name: Café 购物车\n    steps:\n      - tap: Cart # mine\n";
    let flush =
        "flows:\n  a:\n  - back\ntests:\n- name: Café 购物车\n  steps:\n  - tap: Cart # mine\n";
    let wide = "flows:\n    a:\n        - back\ntests:\n    -   name: Café 购物车\n        steps:\n            -   tap: Cart # mine\n";
    let windows = format!("\u{feff}{}", tidy.replace('\n', "\r\n"));
    for (text, added) in [
        (tidy, "    then:\n      - back\n"),
        (flush, "  then:\n  - back\n"),
        (wide, "        then:\n            - back\n"),
        (&windows, "    then:\r\n      - back\r\n"),
        (&tidy.replace('\n', "\r"), "    then:\r      - back\r"),
        (tidy.trim_end(), "\n    then:\n      - back"),
    ] {
        let document = yaml(text);
        assert_eq!(document.plan(), yaml(tidy).plan());
        let mut plan = document.plan().clone();
        plan.tests[0].then.push(Step::new(Action::Back));
        assert_eq!(document.with(&plan).unwrap().text(), format!("{text}{added}"));
    }
}

#[test]
fn a_mistake_has_its_line_a_caret_and_a_suggestion() {
    let text = "tests:\n  - name: T\n    steps:\n      - tpa: Cart\n      - type: x\n        itno: Email\n";
    let error = Document::parse("plan.yaml", text.to_owned(), Notation::Yaml).unwrap_err();
    assert_eq!(
        error.to_string(),
        "unknown step `tpa`
 --> plan.yaml:4:9
  |
4 |       - tpa: Cart
  |         ^^^
  |
  = help: did you mean `tap`?

error: `type` has no key `itno`
 --> plan.yaml:6:9
  |
6 |         itno: Email
  |         ^^^^
  |
  = help: did you mean `into`?"
    );
}

#[test]
fn yaml_mistakes_are_named() {
    let refuses = |text, expected| refuses(Notation::Yaml, text, expected);
    refuses("tests:\n\t- name: T\n", &["a tab in the indentation", "plan:2"]);
    refuses("tests:\n  - name: T\n  \ttarget: X\n", &["a tab in the indentation", "plan:3"]);
    refuses("version:\u{a0}1\napp: a\n", &["no-break space"]);
    refuses("tests:\n\u{a0} - name: T\n", &["no-break space"]);
    refuses("```yaml\napp: a\n```\n", &["Markdown"]);
    refuses("app: a\napp: b\n", &["duplicate key `app`", "plan:2"]);
    refuses("version: 2\nnovelty: 1\n", &["version 2", "newer cydios"]);
    refuses("app: a\n---\napp: b\n", &["one YAML document"]);
    refuses(
        "app: a\n<<<<<<< HEAD\nlocale: a\n=======\nlocale: b\n>>>>>>> x\n",
        &["merge conflict"],
    );
    refuses("setup: logn\nflows: { login: [back] }\n", &["unknown flow `logn`", "`login`?"]);
    refuses("flows: { a: [run: b], b: [run: a] }\n", &["a -> b -> a"]);
    refuses("tests: [{ name: A }, { name: A }]\n", &["two tests are named `A`"]);
    refuses("skip: false\n", &["needs a reason"]);
    refuses("stubs: [{ url: x, file: ../secret }]\n", &["outside the plan's folder"]);
    refuses_step("tap: { matches: '(a' }", &["bad pattern: unclosed group"]);
    refuses_step("tap: #1", &["found nothing", "needs quotes"]);
    refuses_step("tap: [Skip]", &["found a list", "needs quotes"]);
    refuses_step("tap: !Urgent", &["needs quotes"]);
    refuses_step("tap: *", &["plan:4"]);
    refuses_step("tap:Cart", &["a colon, a space"]);
    refuses_step("see: Total: 5", &["needs quotes"]);
    refuses_step("wait: 5", &["with its unit"]);
    refuses_step("not_see: X", &["`not see`?"]);
    refuses_step("tap: A\n        see: B", &["both `tap` and `see`"]);
    refuses_step("tap: A\n        row: 1", &["put it inside"]);
    refuses_step("type: A\n      - into: B", &["belongs to `type`"]);
    refuses_step("not see: “A”", &["curly quotes"]);
    refuses_step("not see: A\n          - back", &["a step has become part of this text"]);
    refuses_step(r#"not see: { matches: "\bA" }"#, &["backspace", "single quotes"]);
    refuses_step("snapshot: ../x", &["a file's name"]);
}

#[test]
fn dsl_mistakes_are_named() {
    let refuses = |text, expected| refuses(Notation::Dsl, text, expected);
    refuses("tset \"T\" {}", &["unknown statement `tset`", "`test`?"]);
    refuses("test \"T\" {\n  tpa \"A\"\n}", &["unknown step `tpa`", "plan:2:3", "`tap`?"]);
    refuses("test \"T\" { tap Cart }", &["write \"Cart\""]);
    refuses("test \"T\" { tap \"A\" rwo 1 }", &["`row`?"]);
    refuses("test \"T\" { tap \"A\" -> }", &["`->` needs a value"]);
    refuses("test \"T\" {\n  tap \"A\n}", &["text is never closed", "plan:2"]);
    refuses("test \"T\" {\n  back\n", &["block is never closed", "plan:1"]);
    refuses("test \"T\" { tap “A” }", &["curly quotes"]);
    refuses("test \"T\" { see matches \"\\d\" }", &["single quotes"]);
    refuses("tap \"A\"", &["a step cannot stand here"]);
    refuses("locale a\nlocale b", &["duplicate key `locale`"]);
    refuses("version 2\nnovelty", &["newer cydios"]);
}

#[test]
fn a_long_run_of_comments_is_no_trouble() {
    let text = format!("tests:\n{}  - name: T\n", "  # - name: Old\n".repeat(3000));
    assert_eq!(yaml(&text).plan().tests.len(), 1);
}

#[test]
fn what_replay_writes_touches_nothing_else() {
    let edit = |document: Document| {
        let mut plan = document.plan().clone();
        plan.tests[0].prove(1);
        plan.tests[1].set_skip(DeviceKind::Headless, Some("needs a camera".into()));
        plan.tests[1].add_found(vec![Step::new(Action::Back)]);
        document.with(&plan).unwrap().text().to_owned()
    };
    let before = "tests:
  - name: 'A'
    paths:
      - proven: true
        steps: [ back ]
      # the long way
      - steps:
          - tap:   \"X\"
  - { name: B, steps: [relaunch] }  # mine
";
    let after = "tests:
  - name: 'A'
    paths:
      - steps: [ back ]
      # the long way
      - proven: true
        steps:
          - tap:   \"X\"
  - { name: B, skip: { headless: needs a camera }, steps: [relaunch], found: [{ proven: true, steps: [back] }] }  # mine
";
    assert_eq!(edit(yaml(before)), after);

    let before = "test A {\n\tpath proven { back }\n\tpath { tap   'X' } # long\n}\ntest B {\n\trelaunch\n}\n";
    let after = "test A {\n\tpath { back }\n\tpath proven { tap   'X' } # long\n}\ntest B {\n\tskip \"needs a camera\" on headless\n\trelaunch\n\tfound proven {\n\t\tback\n\t}\n}\n";
    assert_eq!(edit(dsl(before)), after);
}

#[test]
fn a_change_under_an_anchor_is_refused_and_one_at_an_alias_is_made() {
    let document =
        yaml("tests:\n  - name: A\n    then: &end\n      - back\n  - name: B\n    then: *end\n");
    let with_step = |test: usize| {
        let mut plan = document.plan().clone();
        plan.tests[test].then.push(Step::new(Action::Relaunch));
        document.with(&plan)
    };
    assert!(with_step(0).unwrap_err().to_string().contains("cydios fmt"));
    assert!(with_step(1).unwrap().text().ends_with("    then:\n      - back\n      - relaunch\n"));
}

#[test]
fn comments_stay_with_their_steps_in_the_other_notation() {
    let text = "# The shop.\n\ntests:\n  # First.\n  - target: X # where\n    name: A\n    steps:\n      - tap: B\n        reach: X # why\n      # - back\n  - name: C\n";
    assert_eq!(
        yaml(text).formatted("plan.cyd", Notation::Dsl).unwrap().text(),
        "# The shop.\n\nversion 1\n\n# First.\ntest \"A\" target X { # where\n  tap \"B\" -> X # why\n  # - back\n}\n\ntest \"C\" {}\n"
    );
}

#[test]
fn a_comment_that_yaml_forbids_is_converted_with_escapes() {
    let converted = dsl("app a # b\t\u{7f}\u{1b}\u{ffff}").formatted("a.yaml", Notation::Yaml);
    assert_eq!(converted.unwrap().text(), "version: 1\napp: a # b\t\\u{7f}\\u{1b}\\u{ffff}\n");
}

#[test]
fn the_hash_of_compiled_paths_never_changes() {
    let mut test = dsl("test A { tap \"Cart\" row 0 -> Cart; back }").plan().tests[0].clone();
    test.seal();
    assert_eq!(test.generated.as_deref(), Some("ed7b7ba4"));
    test.prove(0);
    test.add_found(Vec::new());
    test.then.push(Step::new(Action::Back));
    assert!(test.follows_app());
    test.paths[0].steps.pop();
    assert!(!test.follows_app());
}

#[test]
fn saving_keeps_a_link_and_an_edit_made_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.yaml"), folder.path().join("link.yaml"));
    fs::write(&real, "app:   a\n").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let document = Document::open(&link).unwrap().formatted("link.yaml", Notation::Yaml).unwrap();
    document.save(&link).unwrap();
    assert_eq!(fs::read_to_string(&real).unwrap(), "version: 1\napp: a\n");
    assert!(link.is_symlink());

    fs::write(&real, "app: mine\n").unwrap();
    assert!(document.save(&link).unwrap_err().to_string().contains("changed while"));
    assert_eq!(fs::read_to_string(&real).unwrap(), "app: mine\n");
}

#[test]
fn the_schema_that_is_kept_is_the_one_that_the_keys_make() {
    let kept = fs::read_to_string(repository("grammar/plan.schema.json")).unwrap();
    assert!(kept == cydios_plan::plan::schema(), "run: cydios schema > grammar/plan.schema.json");
}
