//! SwiftUI. Each idiom is written in assembly under `tests/apps/swiftui`, and is held to a real
//! app wherever the corpus has one.

use std::path::Path;

use cydios_analysis::{Options, analyse};
use cydios_app::bundle::Bundle;
use cydios_core::sdk::privacy::Catalogue;
use cydios_testkit::samples::with_swiftui_idiom;
use cydios_testkit::*;
use serde_json::Value;

use super::model;

fn idiom(name: &str) -> Value {
    model(&with_swiftui_idiom(App::named("App"), name).build())
}

/// The forward transitions, each as `From kind To: trigger text`.
fn transitions(model: &Value) -> Vec<String> {
    let forward = model["transitions"].as_array().unwrap().iter().filter(|it| it["kind"] != "back");
    let line = |it: &Value| {
        let trigger = &it["trigger"];
        let parts = [&it["from"], &it["kind"], &it["to"], &trigger["kind"], &trigger["text"]];
        let [from, kind, to, trigger, text] = parts.map(|part| part.as_str().unwrap_or("-"));
        format!("{from} {kind} {to}: {trigger} {text}")
    };
    let mut lines: Vec<_> = forward.map(line).collect();
    lines.sort();
    lines
}

#[track_caller]
fn check_real(app: &Path, expected: &[&str]) {
    let found = transitions(&model(app));
    for transition in expected {
        assert!(found.iter().any(|it| it == transition), "no {transition} in {found:#?}");
    }
}

#[test]
fn body_types_name_the_screens() {
    assert_eq!(
        transitions(&idiom("body_types")),
        [
            "- launch Tabs: auto -",
            "Home push Detail: tap -",
            "More present Editor: tap -",
            "Tabs tab Home: tab -",
            "Tabs tab More: tab -",
        ]
    );
}

#[test]
fn titles_and_identifiers_come_from_the_code() {
    let app = with_swiftui_idiom(App::named("App"), "link")
        .file("en.lproj/Localizable.strings", r#""Open" = "Open it";"#);
    let model = model(&app.build());
    assert_eq!(transitions(&model), ["- launch Home: auto -", "Home push Detail: tap Open it"]);
    let home = model["screens"].as_array().unwrap().iter().find(|it| it["id"] == "Home").unwrap();
    assert_eq!(home["title"], "Start");
    assert_eq!(home["widgets"][0]["id"], "open");
}

#[test]
fn only_the_button_that_sets_its_state_opens_a_sheet() {
    let expected = ["- launch Home: auto -", "Home present Editor: tap Edit"];
    assert_eq!(transitions(&idiom("state")), expected);
}

#[test]
fn a_component_has_the_title_and_the_action_that_it_was_given() {
    let expected = ["- launch Home: auto -", "Home present Editor: tap Edit"];
    assert_eq!(transitions(&idiom("component")), expected);
}

#[test]
fn a_view_that_holds_ever_larger_copies_of_itself_is_one_screen() {
    assert_eq!(transitions(&idiom("recursion")), ["- launch Home: auto -"]);
}

#[test]
fn hosting_controllers_and_representables_join_the_two_worlds() {
    let source = r#"
        UIViewController *new_host(void);
        @interface Wrapped : UIViewController @end
        @implementation Wrapped
        - (void)viewDidLoad { self.title = @"Wrapped"; }
        @end
        @interface Root : UIViewController @end
        @implementation Root
        - (void)viewDidLoad {
            self.navigationItem.rightBarButtonItem =
                [[UIBarButtonItem alloc] initWithTitle:@"Go" style:0 target:self action:@selector(go)];
        }
        - (void)go { [self.navigationController pushViewController:new_host() animated:YES]; }
        @end"#;
    let model = model(&with_swiftui_idiom(App::with_root("Root", source), "hosting").build());
    assert_eq!(
        transitions(&model),
        ["- launch Root: auto -", "Hosted embed Wrapped: auto -", "Root push Hosted: tap Go"]
    );
}

#[test]
fn a_stripped_release_build_gives_its_widgets() {
    let Some(app) = corpus_app("futurealarm") else { return };
    check_real(
        &app,
        &[
            "ContentView tab CalendarView: tab Calendar",
            "ContentView present AddAlarmView: row -",
            "ContentView present AddAlarmView: tap Edit",
            "ContentView present AddTimerView: tap -",
            "SettingsView present FeatureRequestView: tap Request a Feature",
        ],
    );
}

#[test]
fn a_sheet_belongs_to_its_button_and_not_to_the_tab_before() {
    let Some(app) = corpus_app("healthcare") else { return };
    check_real(&app, &["VisitListView present VisitEditorView: tap 新增就诊记录"]);
}

#[test]
fn a_system_object_that_is_kept_in_state_has_its_class() {
    let Some(app) = corpus_app("futurealarm") else { return };
    let options = Options { privacy: Some(Catalogue::built_in().clone()), ..Options::default() };
    let privacy = analyse(&Bundle::open(&app).unwrap(), &options).unwrap().privacy.unwrap();
    let used = privacy.uses.iter().find(|it| it.api == "-[AVAudioRecorder record]").unwrap();
    let mut texts = used.causes.iter().filter_map(|it| it.trigger.as_ref()?.text.as_deref());
    assert!(texts.any(|text| text == "Record"), "{:#?}", used.causes);
}

#[test]
fn a_debug_build_gives_its_widgets() {
    let Some(app) = corpus_app("rolosoft") else { return };
    check_real(
        &app,
        &[
            "ProfileView present RuleBookView: tap Ver reglamento",
            "SearchView push TeamDetailView: row puntos",
            // The row calls a closure that its parent gave it.
            "LeaderBoardView present TeamDetailView: row -",
        ],
    );
}

#[test]
fn a_switch_that_fills_the_screen_shows_screens() {
    let Some(app) = corpus_app("inhash") else { return };
    check_real(
        &app,
        &[
            "ContentView root AuthFlowView: auto -",
            "ContentView root MainTabs: auto -",
            "MainTabs tab HomeView: tab 홈",
        ],
    );
}

#[test]
fn the_buttons_of_a_hand_built_tab_bar_choose_its_arms() {
    let Some(app) = corpus_app("ascend") else { return };
    check_real(
        &app,
        &[
            "ContentView tab WorkoutView: tab Workout",
            "ContentView tab TemplatesView: tab Templates",
        ],
    );
}

#[test]
fn the_case_that_is_added_to_a_path_chooses_the_destination() {
    let Some(app) = corpus_app("villainarc") else { return };
    check_real(
        &app,
        &[
            "ContentView push WorkoutsListView: tap Workouts",
            "WorkoutDetailView push WorkoutPlanDetailView: tap Open Workout Plan",
        ],
    );
}
