//! SwiftUI apps, from analysis to a verdict.

use std::path::Path;

use crate::replaying::Project;
use crate::support::{App, Cydios, corpus_app, cydios, repository};

fn replay(plan: &str, app: &Path) -> Cydios {
    cydios("replay --no-explore --no-coverage").arg(repository(plan)).option("--app", app)
}

#[test]
fn state_layout_navigation_controls_and_models_behave() {
    let app = App::folder("Gallery", "swiftui-gallery").flag("-O0").build();
    replay("tests/apps/swiftui-gallery/plan.yaml", &app).run().exits(0);
    let project = Project::empty("unused");
    let doubts = replay("tests/apps/swiftui-gallery/doubts.yaml", &app);
    let doubts = doubts.option("--html", project.path("run.html")).run();
    doubts.exits(3).prints("whether a destination gets the environment object Account");
    doubts.prints("predicate on a property of Shelf that is not stored");
    doubts.prints("sort on a property of Shelf that is not stored");
    assert!(project.read("run.html").contains("--size:23"), "a text is drawn in its font's size");
    let crashes = replay("tests/apps/swiftui-gallery/crashes.yaml", &app).run();
    crashes.exits(1).prints("2 tests: 2 failed").prints("Index out of range");
}

#[test]
fn the_samples_plan_is_up_to_date_and_passes_twenty_times_with_the_same_snapshots() {
    let app = repository("tests/apps/Jotter.ipa");
    let plan = repository("plans/jotter.yaml");
    cydios("compile --check").arg(&app).option("-o", plan).run().exits(0);
    for _ in 0..20 {
        replay("plans/jotter.yaml", &app).run().exits(0).prints("11 tests: 11 passed");
    }
}

#[test]
fn each_fault_in_the_sample_turns_the_right_tests_red() {
    let kept = "A new note is kept";
    let faults: [(&str, &[&str], &str); 5] = [
        ("NOT_SAVED", &[kept], "no widget matches \"Water the fern\""),
        ("UNWIRED_BUTTON", &[kept, "New Note"], "NewNoteView did not show"),
        ("COVERED_BUTTON", &["About", "Logging out"], "because it is covered by"),
        ("CHANGED_LABEL", &["About"], "Your notes are kept on our servers."),
        ("CRASH", &["Note"], "Index out of range"),
    ];
    let project = Project::empty("unused");
    for (fault, red, words) in faults {
        let app = App::folder("Jotter", "jotter").flag("-O0").define(&format!("FAULT_{fault}"));
        let replay = replay("plans/jotter.yaml", &app.build());
        replay.option("--json", project.path("run.json")).run().exits(1).prints(words);
        let mut outcomes = project.outcomes();
        outcomes.retain(|outcome| !outcome.ends_with(" passed"));
        outcomes.sort();
        assert_eq!(outcomes, red.iter().map(|name| format!("{name} failed")).collect::<Vec<_>>());
    }
}

#[test]
fn a_compiled_plan_gets_past_an_onboarding_and_taps_a_card_and_a_button_that_each_row_has() {
    let source = r#"
        import SwiftUI
        struct Onboarding: View {
          @AppStorage("seen") var isSeen = false
          @State var page = 0
          var body: some View {
            Text("Seite \(page)")
            Button(page < 3 ? "Weiter" : "Los") { if page < 3 { page += 1 } else { isSeen = true } }
          }
        }
        struct Food: View { var body: some View { Text("Food") } }
        struct Idea: View { var body: some View { Text("Idea") } }
        struct Meals: View {
          @State var addsFood = false
          @State var hasIdea = false
          var body: some View {
            VStack {
              ForEach(["Lunch", "Dinner"], id: \.self) { meal in
                HStack { Text(meal); Button("Add") { addsFood = true } }
              }
              HStack { Image(systemName: "star"); Text("Suggest") }.onTapGesture { hasIdea = true }
            }
            .sheet(isPresented: $addsFood) { Food() }
            .sheet(isPresented: $hasIdea) { Idea() }
          }
        }
        struct Diary: App {
          @AppStorage("seen") var isSeen = false
          var body: some Scene { WindowGroup { if isSeen { Meals() } else { Onboarding() } } }
        }
        Diary.main()"#;
    let app = App::swift(source).flag("-O0").build();
    let project = Project::empty("plan.yaml");
    project.command("compile -o plan.yaml --no-controls").arg(&app).run().exits(0);
    project.replay_on(&app, "--update --no-explore").exits(0).prints("4 tests: 4 passed");
}

#[test]
fn written_plans_create_something_and_find_it_after_a_relaunch() {
    for name in ["roadplanner", "healthcare", "kalorihesap"] {
        let Some(app) = corpus_app(name) else { return };
        let replay = replay(&format!("tests/it/real_apps/{name}.yaml"), &app);
        replay.arg("--allow-missing-libraries").run().exits(0);
    }
}
