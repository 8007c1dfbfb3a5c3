//! How outcomes are decided, on a scripted device.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use cydios_plan::plan::Document;
use cydios_report::run as report;
use cydios_run::events::Outcome::{self, *};
use cydios_run::events::{Cause, Run, StepStatus, Verdict};
use cydios_run::explore::{Guide, Search};
use cydios_run::replay::{Changes, Options, Replay, Slot, Snapshots};

use crate::support::toy::{Does, Toy};

fn slot(toy: &Toy) -> cydios_run::replay::Slot {
    use cydios_device::Device;

    let (info, toy) = (toy.info().clone(), toy.clone());
    let open = Box::new(move || Ok(Box::new(toy.clone()) as Box<dyn Device>));
    cydios_run::replay::Slot { name: info.name, back_end: info.back_end, open }
}

/// Help has two ways to it, and `help` is what the short one does.
fn app(help: Does) -> Toy {
    Toy::new(vec![
        ("Home", "Help", help),
        ("Home", "Account", Does::Push("Account")),
        ("Home", "Invite", Does::ReadContacts),
        ("Account", "Get help", Does::Push("Help")),
        ("Help", "Call us", Does::Nothing),
    ])
}

const WORKS: Does = Does::Push("Help");
const TWO_PATHS: &str = r#"test "Help" target Help {
  path { tap "Help" -> Help }
  path { tap "Account" -> Account; tap "Get help" -> Help }
  then { see "Call us" }
}
"#;

struct Folder {
    plan: PathBuf,
    options: Options,
    _folder: tempfile::TempDir,
}

impl Folder {
    fn new(plan: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("plan.cyd");
        std::fs::write(&path, format!("version 1\n{plan}")).unwrap();
        Self { plan: path, options: Options::default(), _folder: folder }
    }

    /// As if the compiler had written its tests.
    fn compiled(plan: &str) -> Self {
        let folder = Self::new(plan);
        let document = Document::open(&folder.plan).unwrap();
        let mut plan = document.plan().clone();
        plan.tests.iter_mut().for_each(|test| test.seal());
        document.with(&plan).unwrap().save(&folder.plan).unwrap();
        folder
    }

    fn run_on(&self, slots: &[Slot]) -> Run {
        let document = Document::open(&self.plan).unwrap_or_else(|error| panic!("{error}"));
        let tests: Vec<_> = document.plan().tests.iter().collect();
        let (snapshots, options) = (Snapshots::of(&self.plan), &self.options);
        let environment = [("PIN".to_owned(), "Call us".to_owned())];
        let replay =
            Replay::new(&document, Path::new(""), &snapshots, &tests, &environment, slots, options);
        let mut run = Run::new("plan.cyd".into(), "toy".into());
        let replay = replay.unwrap();
        replay.run(&Guide::default, &mut |event| run.record(event));
        replay.add_patches(&mut run);
        run
    }

    fn run(&self, toy: Toy) -> Run {
        self.run_on(&[slot(&toy)])
    }

    fn update(&mut self, toy: Toy) -> Run {
        self.options.update = true;
        let run = self.run(toy);
        self.options.update = false;
        Changes::of(&run).write(&self.plan).unwrap();
        run
    }
}

fn outcome(run: &Run) -> Outcome {
    run.tests[0].outcome
}

#[track_caller]
fn check(steps: &str, help: Does, expected: Outcome, words: &str) {
    let run = Folder::new(&format!("test \"T\" {{\n{steps}\n}}\n")).run(app(help));
    let told = report::summary(&run);
    assert_eq!(outcome(&run), expected, "{told}");
    assert!(told.contains(words), "{told}");
}

#[test]
fn any_listed_path_passes_until_one_is_proven() {
    let mut folder = Folder::compiled(TWO_PATHS);
    assert_eq!(outcome(&folder.run(app(Does::Nothing))), Passed);
    folder.update(app(WORKS));
    let run = folder.run(app(Does::Nothing));
    assert_eq!((outcome(&run), run.verdict(false)), (Detoured, Verdict::Red));
    assert!(run.tests[0].patch.as_ref().unwrap().contains("proven"));
    let written = Changes::of(&run).write(&folder.plan).unwrap();
    assert!(
        report::written(&written, &folder.plan).contains("Replaced the proven path of \"Help\"")
    );
    assert_eq!(outcome(&folder.run(app(Does::Nothing))), Passed);
}

#[test]
fn an_update_reroutes_no_test_that_a_person_wrote() {
    for plan in [TWO_PATHS, "test \"T\" target Help { tap \"Help\" -> Help }\n"] {
        let mut folder = Folder::new(plan);
        folder.options.search = Some(Search { steps: 100, ..Search::default() });
        folder.update(app(WORKS));
        let run = folder.update(app(Does::Nothing));
        assert_eq!((outcome(&run), run.verdict(false)), (Detoured, Verdict::Red));
        assert_eq!(Changes::of(&run), Changes::default());
        assert!(report::summary(&run).contains("what arrived was: tap \"Account\" -> Account; "));
    }
}

#[test]
fn a_real_device_is_not_explored_unasked() {
    let mut toy = app(Does::Nothing);
    toy.info.back_end = cydios_device::BackEnd::WebDriver;
    let mut folder = Folder::compiled("test \"T\" target Help { tap \"Help\" -> Help }\n");
    folder.options.search = Some(Search { steps: 100, ..Search::default() });
    assert_eq!(outcome(&folder.run(toy.clone())), Detoured);
    folder.options.spares_real_devices = true;
    let run = folder.run(toy);
    assert_eq!((outcome(&run), run.tests[0].actions), (Failed, 2));
    assert!(report::summary(&run).contains("--allow-exploring"));
}

#[test]
fn a_test_whose_controls_a_real_device_is_spared_does_not_pass() {
    let mut toy = app(WORKS);
    toy.info.back_end = cydios_device::BackEnd::WebDriver;
    let mut folder = Folder::compiled(
        "test \"T\" target Help {\ntap \"Help\" -> Help\ncontrols { tap \"Done\" optional }\n}\n",
    );
    folder.options.spares_real_devices = true;
    let run = folder.run(toy.clone());
    assert_eq!((outcome(&run), run.tests[0].actions), (Inconclusive, 2));
    assert!(report::summary(&run).contains("--allow-exploring"));
    folder.options.leaves_out_controls = true;
    assert_eq!(outcome(&folder.run(toy)), Passed);
}

#[test]
fn exploring_finds_a_route_that_an_update_adds() {
    let mut folder = Folder::compiled("test \"T\" target Help { tap \"Help\" -> Help }\n");
    folder.options.search = Some(Search { steps: 100, ..Search::default() });
    let run = folder.run(app(Does::Nothing));
    assert_eq!(outcome(&run), Detoured);
    folder.update(app(Does::Nothing));
    folder.options.search = None;
    let run = folder.run(app(Does::Nothing));
    let steps: Vec<_> =
        run.tests[0].attempts[0].steps.iter().map(|step| step.step.as_str()).collect();
    assert_eq!(steps, ["launch", "tap \"Account\" -> Account", "tap \"Get help\" -> Help"]);
    assert_eq!(outcome(&run), Passed);
}

#[test]
fn a_path_with_no_reach_is_explored_if_it_only_leads_there() {
    for ending in ["", "; reach Help", "; wait 1s", " -> Help; wait 1s"] {
        let mut folder =
            Folder::new(&format!("test \"T\" target Help {{ tap \"Support\"{ending} }}\n"));
        folder.options.search = Some(Search { steps: 100, ..Search::default() });
        assert_eq!(outcome(&folder.run(app(WORKS))), Detoured, "{ending}");
    }
}

#[test]
fn exploring_leaves_out_no_check_and_keeps_off_what_is_to_be_avoided() {
    for plan in [
        "test \"T\" target Help { tap \"Help\" -> Help; see \"Mail us\" }",
        "test \"T\" target Help { path { tap \"Help\" -> Help }; then { see \"Mail us\" } }",
        "avoid \"Get help\"\ntest \"T\" target Help { tap \"Help\" -> Help }",
        // What is done on the target is under test, however the path fails.
        "test \"T\" target Help { tap \"Account\"; tap \"Get help\"; tap \"Mail us\" }",
        "test \"T\" target Help { tap \"Support\" -> Help; tap \"Mail us\" }",
        "test \"T\" target Help { tap \"Support\"; tap \"Call us\" }",
        "test \"T\" target Help { tap \"Support\"; tap \"Call us\"; reach Help }",
        "flow call { tap \"Support\"; tap \"Call us\" }\ntest \"T\" target Help { run call }",
        "flow ada { type \"Ada\" into \"Name\" }\ntest \"T\" target Help { run ada; tap \"Help\" -> Help }",
        "test \"T\" target Help { tap \"Support\"; open \"app://help\" -> Help }",
        "test \"T\" target Home { tap \"Account\" -> Account; tap \"Log out\" -> Home }",
        "test \"T\" target Help { type \"Ada\" into \"Name\"; tap \"Help\" -> Help }",
    ] {
        let mut folder = Folder::new(plan);
        folder.options.search = Some(Search { steps: 100, ..Search::default() });
        let run = folder.run(app(Does::Nothing));
        assert_eq!((outcome(&run), &run.tests[0].change), (Failed, &None), "{plan}");
    }
}

#[test]
fn on_a_real_device_exploring_deletes_nothing_unless_it_may() {
    let mut toy = Toy::new(vec![("Home", "Delete all", Does::Push("Gone"))]);
    toy.info.back_end = cydios_device::BackEnd::WebDriver;
    let mut folder = Folder::new("test \"T\" target Gone { tap \"Go\" -> Gone }\n");
    for (allow_destructive, expected) in [(false, Failed), (true, Detoured)] {
        folder.options.search = Some(Search { steps: 50, allow_destructive, ..Search::default() });
        assert_eq!(outcome(&folder.run(toy.clone())), expected);
    }
}

#[test]
fn a_crash_fails_though_another_path_would_arrive() {
    let run = Folder::new(TWO_PATHS).run(app(Does::Crash));
    assert_eq!((outcome(&run), run.tests[0].attempts.len()), (Failed, 1));
}

#[test]
fn a_failed_check_is_not_tried_by_another_path() {
    let run = Folder::new(&TWO_PATHS.replace("see \"Call us\"", "tap \"Mail us\"")).run(app(WORKS));
    assert_eq!((outcome(&run), run.tests[0].attempts.len()), (Failed, 1));
    assert_eq!(run.tests[0].problems[0].cause, Cause::Check);
}

#[test]
fn a_failure_names_the_line_the_screens_and_the_nearest_widgets() {
    let run = Folder::new("test \"T\" {\n  tap \"Halp\" -> Help\n}\n").run(app(WORKS));
    let problem = &run.tests[0].problems[0];
    assert_eq!(problem.message, "no widget matches \"Halp\"");
    assert_eq!((problem.line, problem.actual_screen.as_deref()), (Some(3), Some("Home")));
    assert_eq!(problem.expected_screen.as_ref().unwrap().as_str(), "Help");
    assert_eq!(problem.nearest[0], "button \"Help\"");
}

#[test]
fn a_failure_after_a_call_that_is_not_modelled_is_inconclusive() {
    check("tap \"Help\" -> Help", Does::Unmodelled(false), Inconclusive, "-[UIThing poke]");
    check("tap \"Help\" -> Help", Does::Unmodelled(true), Failed, "nothing changed");
    let mut folder = Folder::new(TWO_PATHS);
    folder.update(app(WORKS));
    assert_eq!(outcome(&folder.run(app(Does::Unmodelled(false)))), Inconclusive);
}

#[test]
fn an_absence_after_a_call_that_is_not_modelled_is_inconclusive_unless_that_is_harmless() {
    for steps in ["tap \"Help\"; not see \"Error\"", "privacy { access location }; tap \"Help\""] {
        let test = format!("test \"T\" {{ {steps} }}\n");
        let run = Folder::new(&test).run(app(Does::Unmodelled(false)));
        assert_eq!((outcome(&run), run.verdict(false)), (Inconclusive, Verdict::Open));
        for text in [report::summary(&run), report::junit(&run, false), report::html(&run)] {
            assert!(text.contains("harmless ") && text.contains("-[UIThing poke]"), "{text}");
        }
        assert_eq!(outcome(&Folder::new(&test).run(app(Does::Unmodelled(true)))), Passed);

        let told = report::summary(&run);
        let advice = told.lines().find(|line| line.trim_start().starts_with("harmless ")).unwrap();
        for harmless in [advice, "harmless \"*UIThing*\""] {
            let mut folder = Folder::new(&format!("{harmless}\n{test}"));
            assert_eq!(outcome(&folder.run(app(Does::Unmodelled(false)))), Passed, "{harmless}");
            folder.options.strict = true;
            assert_eq!(outcome(&folder.run(app(Does::Unmodelled(false)))), Inconclusive);
        }
    }
}

#[test]
fn only_an_absence_that_comes_after_the_call_is_in_doubt() {
    check("not see \"Error\"; tap \"Help\"; see \"Help\"", Does::Unmodelled(false), Passed, "");
}

#[test]
fn a_proven_test_that_fails_with_no_new_gap_has_failed() {
    let mut folder = Folder::new("test \"T\" { tap \"Help\" -> Help }\n");
    assert_eq!(outcome(&folder.run(app(Does::Unmodelled(false)))), Inconclusive);
    folder.update(app(Does::PushAfterGap("Help")));
    assert_eq!(outcome(&folder.run(app(Does::Unmodelled(false)))), Failed);

    // The record says nothing of a check that was added since.
    let text = std::fs::read_to_string(&folder.plan).unwrap();
    std::fs::write(&folder.plan, text.replace("-> Help", "-> Help; see \"Mail us\"")).unwrap();
    assert_eq!(outcome(&folder.run(app(Does::PushAfterGap("Help")))), Inconclusive);
}

#[test]
fn reach_needs_something_to_have_happened() {
    check("tap \"Help\" -> Home", Does::Nothing, Failed, "already showing");
    check("tap \"Help\" -> Home", Does::Push("Home"), Passed, "");
    check("reach Home", Does::Nothing, Passed, "");
}

#[test]
fn a_path_must_end_on_its_target() {
    let run = Folder::new("test \"T\" target Help { tap \"Account\" }\n").run(app(WORKS));
    assert_eq!(outcome(&run), Failed);
}

#[test]
fn waits_use_the_devices_clock() {
    check("tap \"Help\" -> Help", Does::PushLater("Help", 9_000), Passed, "");
    check("tap \"Help\" -> Help", Does::PushLater("Help", 11_000), Failed, "did not show");
    check("tap \"Help\"\nnot see \"Call us\"", Does::PushLater("Help", 300), Failed, "is showing");
    check("tap \"Help\"", Does::CrashLater, Failed, "NSRangeException");
}

#[test]
fn an_optional_step_hides_a_missing_widget_but_no_crash() {
    check("tap \"Rate us\" optional\nsee \"Help\"", WORKS, Passed, "");
    check("tap \"Help\" optional\nsee \"Help\"", Does::Crash, Failed, "crashed");
}

#[test]
fn a_snapshot_fails_until_it_is_recorded_and_when_it_differs() {
    let mut folder = Folder::new("test \"T\" { tap \"Help\"; snapshot \"help\" }\n");
    let run = folder.run(app(WORKS));
    assert_eq!((outcome(&run), run.tests[0].problems[0].cause), (Failed, Cause::MissingSnapshot));
    assert_eq!(outcome(&folder.update(app(WORKS))), Passed);
    assert_eq!(outcome(&folder.run(app(WORKS))), Passed);
    let run = folder.run(app(Does::Push("Account")));
    assert_eq!(run.tests[0].attempts[0].steps[2].status, StepStatus::Failed);
    let diff = run.tests[0].problems[0].diff.as_deref().unwrap();
    assert!(diff.ends_with("-button \"Call us\"\n+button \"Get help\"\n"), "{diff}");
}

#[test]
fn a_test_that_fails_records_no_snapshot() {
    let mut folder = Folder::new("test \"T\" { snapshot \"home\"; see \"Nothing\" }\n");
    assert_eq!(Changes::of(&folder.update(app(WORKS))), Changes::default());
}

#[test]
fn two_screens_cannot_be_recorded_under_one_name() {
    let plan = "test \"A\" { snapshot \"s\" }\ntest \"B\" { tap \"Help\"; snapshot \"s\" }\n";
    let run = Folder::new(plan).update(app(WORKS));
    assert_eq!(run.tests.iter().map(|test| test.outcome).collect::<Vec<_>>(), [Passed, Failed]);
}

#[test]
fn two_screens_that_were_kept_under_one_name_are_not_accepted() {
    let folder =
        Folder::new("test \"A\" { snapshot \"s\" }\ntest \"B\" { tap \"Help\"; snapshot \"s\" }\n");
    let error = Changes::of(&folder.run(app(WORKS))).write(&folder.plan).unwrap_err();
    assert!(error.to_string().contains("two different screens"), "{error}");
    assert!(!folder.plan.with_file_name("snapshots").exists());
}

#[test]
fn a_page_puts_failures_first_and_colours_only_a_diffs_lines() {
    let plan = "test \"Fine\" { see \"Help\" }\ntest \"Odd\" { tap \"Help\"; snapshot \"s\" }\n";
    let mut folder = Folder::new(plan);
    folder.update(app(WORKS));
    let mut run = folder.run(app(Does::Push("Account")));
    run.tests[1].notes.push("- tap: Help".into());
    let page = report::html(&run);
    assert!(page.find(" Odd").unwrap() < page.find(" Fine").unwrap(), "{page}");
    let count = |class| page.matches(&format!("<span class=\"{class}\">")).count();
    assert_eq!(["added", "removed"].map(count), [1, 1], "{page}");
}

#[test]
fn a_pass_on_a_retry_is_flaky() {
    let mut folder = Folder::new("test \"T\" { tap \"Help\" -> Help }\n");
    assert_eq!(outcome(&folder.run(app(Does::PushSometimes("Help")))), Failed);
    folder.options.retries = 1;
    let run = folder.run(app(Does::PushSometimes("Help")));
    assert_eq!((outcome(&run), run.tests[0].flaky), (Passed, true));
    assert!(report::junit(&run, false).contains("<flakyFailure"));
}

#[test]
fn a_policy_passes_only_on_a_device_that_could_see_it_broken() {
    let plan =
        |title| format!("test \"T\" {{\n privacy {{ access location }}\n tap \"{title}\"\n}}\n");
    assert_eq!(outcome(&Folder::new(&plan("Help")).run(app(WORKS))), Passed);
    let run = Folder::new(&plan("Invite")).run(app(WORKS));
    assert_eq!((outcome(&run), run.tests[0].problems[0].line), (Failed, Some(4)));
    let mut blind = app(WORKS);
    blind.info.sees_privacy = false;
    assert_eq!(outcome(&Folder::new(&plan("Help")).run(blind)), Inconclusive);
}

#[test]
fn no_report_shows_a_secret() {
    let plan = "secrets PIN\ntest \"T\" { tap \"Help\"; snapshot \"s\"; not see \"${PIN}\" }\n";
    let mut folder = Folder::new(plan);
    folder.options.run_options.pictures = true;
    let run = folder.run(app(WORKS));
    assert_eq!(outcome(&run), Failed);
    for text in
        [report::summary(&run), report::json(&run), report::junit(&run, false), report::html(&run)]
    {
        assert!(text.contains("(secret)") && !text.contains("Call us"), "{text}");
    }
}

#[test]
fn an_apps_text_stays_text_in_every_report() {
    let mut folder = Folder::new("test \"T\" { tap \"Help\" }\n");
    folder.options.run_options.pictures = true;
    let run =
        folder.run(Toy::new(vec![("Home", "</svg><script>]]>\u{1b}[2J\u{ffff}", Does::Nothing)]));
    assert!(!report::summary(&run).contains("\u{1b}[2J"));
    for page in [report::html(&run), report::junit(&run, false)] {
        assert!(page.contains("&lt;script") && !page.contains("<script>]]"), "{page}");
    }
}

fn many_tests() -> Folder {
    Folder::new(
        &(0..20).map(|n| format!("test \"{n}\" {{ tap \"Help\" -> Help }}\n")).collect::<String>(),
    )
}

#[test]
fn a_lost_devices_test_runs_elsewhere_and_is_counted_once() {
    let (dying, mut sound) = (app(WORKS), app(WORKS));
    dying.losses.store(usize::MAX, Ordering::SeqCst);
    sound.info.name = "sound".into();
    let run = many_tests().run_on(&[slot(&dying), slot(&sound)]);
    let names: Vec<_> = run.tests.iter().map(|test| test.name.parse::<usize>().unwrap()).collect();
    assert_eq!(names, Vec::from_iter(0..20));
    assert!(
        run.tests
            .iter()
            .all(|test| test.outcome == Passed && test.device.as_deref() == Some("sound"))
    );
}

#[test]
fn a_slot_is_opened_again_once_and_then_given_up() {
    let toy = app(WORKS);
    toy.losses.store(1, Ordering::SeqCst);
    let run = many_tests().run(toy.clone());
    assert_eq!((run.count(Passed), run.lost_devices.len()), (20, 1));
    toy.losses.store(2, Ordering::SeqCst);
    let run = many_tests().run(toy);
    assert_eq!((run.count(Inconclusive), run.verdict(true)), (20, Verdict::Open));
}

#[test]
fn an_interrupted_run_accounts_for_every_test() {
    let folder = many_tests();
    folder.options.run_options.interrupt.raise();
    assert_eq!(folder.run(app(WORKS)).count(Inconclusive), 20);
}
