//! Swift with UIKit. Most idioms are compiled from `tests/apps/swift-idioms`, optimised and not. What
//! our compiler would not emit is in assembly, under `tests/apps/swift`. Each is held to a real app
//! wherever the corpus has one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use cydios_testkit::nib::{label_nib, scene_nib};
use cydios_testkit::samples::swift_idiom;
use cydios_testkit::*;

use super::model;

/// The forward transitions, each as `From -> To: text`.
fn transitions(app: &Path) -> Vec<String> {
    let model = model(app);
    let forward = model["transitions"].as_array().unwrap().iter().filter(|it| it["kind"] != "back");
    let line = |it: &serde_json::Value| {
        let parts = [&it["from"], &it["to"], &it["trigger"]["text"]];
        let [from, to, text] = parts.map(|part| part.as_str().unwrap_or("-"));
        format!("{from} -> {to}: {text}")
    };
    forward.map(line).collect()
}

/// Each of these buttons leads to the screen of its own name, and to no other.
#[track_caller]
fn check_compiled(idioms: &[&str]) {
    static FOUND: LazyLock<[Vec<String>; 2]> = LazyLock::new(|| {
        let app = App::folder("App", "swift-idioms").flag("--strip");
        ["-O0", "-Os"].map(|level| transitions(&app.clone().flag(level).build()))
    });
    for (found, idiom) in FOUND.iter().flat_map(|found| idioms.iter().map(move |it| (found, it))) {
        let own: Vec<_> = found.iter().filter(|it| it.ends_with(&format!(": {idiom}"))).collect();
        assert_eq!(own, [&format!("Root -> {idiom}: {idiom}")]);
    }
}

#[track_caller]
fn check_assembly(idiom: &str) {
    assert_eq!(
        transitions(&swift_idiom(idiom).build()),
        ["- -> Root: -", "Root -> Right: Go"],
        "{idiom}"
    );
}

#[track_caller]
fn check_corpus(name: &str, transition: &str) {
    let Some(app) = corpus_app(name) else { return };
    // Several idioms share each app, and analysing one takes seconds in a debug build.
    static FOUND: Mutex<BTreeMap<PathBuf, Arc<OnceLock<Vec<String>>>>> =
        Mutex::new(BTreeMap::new());
    let found = FOUND.lock().unwrap().entry(app.clone()).or_default().clone();
    let found = found.get_or_init(|| transitions(&app));
    assert!(found.iter().any(|it| it == transition), "{name}: {found:#?}");
}

#[test]
fn string_literals_name_destinations() {
    check_compiled(&["SmallStrings", "LargeStrings"]);
    check_corpus("uikitcatalog", "MasterViewController -> ButtonViewController: Buttons");
}

#[test]
fn strings_that_are_built_name_destinations() {
    check_compiled(&["Interpolation", "TypeNames"]);
}

#[test]
fn strings_of_swift_4_name_destinations() {
    check_assembly("swift_4");
    check_corpus("wzty", "ProfileViewController -> UserDetailsViewController: -");
}

#[test]
fn a_known_name_with_other_parameters_is_passed_over() {
    check_assembly("odd_signatures");
}

#[test]
fn calls_go_through_vtables() {
    check_compiled(&["Vtables"]);
    check_corpus("uikitcatalog-dylib", "MasterViewController -> StepperViewController: Steppers");
}

#[test]
fn calls_go_through_witness_tables() {
    check_compiled(&["Witnesses", "Conformers"]);
    check_corpus("tracker", "TrackersViewController -> HabitOrEventViewController: edit");
}

#[test]
fn a_storyboards_creator_gives_its_controller_what_it_navigates_with() {
    let source = r#"
        import UIKit
        final class Onward: UIViewController {}
        @objc(Made) final class Made: UIViewController {
          let finish: (UIViewController) -> Void
          init?(coder: NSCoder, finish: @escaping (UIViewController) -> Void) {
            self.finish = finish
            super.init(coder: coder)
          }
          required init?(coder: NSCoder) { fatalError() }
          override func viewDidLoad() {
            view.addSubview(UIButton(primaryAction: UIAction(title: "Go") { _ in self.finish(self) }))
          }
        }
        @objc(Delegate) final class Delegate: UIResponder, UIApplicationDelegate {
          var window: UIWindow?
          func applicationDidFinishLaunching(_ application: UIApplication) {
            window = UIWindow()
            let board = UIStoryboard(name: "Flow", bundle: nil)
            window?.rootViewController = board.instantiateViewController(identifier: "a") { coder in
              Made(coder: coder) { $0.present(Onward(), animated: true) }
            }
          }
        }
        UIApplicationMain(CommandLine.argc, CommandLine.unsafeArgv, nil, "Delegate")"#;
    let app = App::swift(source)
        .file(
            "Flow.storyboardc/Info.plist",
            "{ UIViewControllerIdentifiersToNibNames = { a = A; }; }",
        )
        .file("Flow.storyboardc/A.nib", scene_nib("Made", "a", label_nib("Hi")));
    for level in ["-O0", "-Os"] {
        let found = transitions(&app.clone().flag(level).build());
        assert!(found.iter().any(|line| line == "Made -> Onward: Go"), "{level}: {found:#?}");
    }
}

#[test]
fn casts_are_decided() {
    check_compiled(&["Casts"]);
    check_corpus("sauce-mydemo", "MenuViewController -> AboutViewController: About");
}

#[test]
fn closures_keep_their_captures() {
    check_compiled(&["Closures"]);
    check_assembly("completions");
    check_corpus("wzty", "LoginViewController -> TabBarController: Login with Twitter");
}

#[test]
fn static_and_lazy_properties_are_made_on_first_use() {
    check_compiled(&["LazyProperties"]);
    check_corpus("tracker", "CategoriesViewController -> NewCategoryViewController: addCategory");
}

#[test]
fn each_side_of_a_branch_at_launch_gives_a_root_and_a_stored_button_finds_its_action() {
    for level in ["-O0", "-Os"] {
        let app = App::folder("App", "swift-start").flag("--strip").flag(level).build();
        let mut found = transitions(&app);
        found.sort();
        assert_eq!(found, ["- -> Home: -", "- -> Welcome: -", "Welcome -> Tour: Tour"], "{level}");
    }
}

#[test]
fn an_action_belongs_to_its_widget() {
    assert_eq!(
        transitions(&swift_idiom("actions").build()),
        ["- -> Root: -", "Root -> Right: Next"]
    );
}

#[test]
fn collections_keep_their_elements_apart() {
    check_compiled(&["Arrays", "Loops", "Dictionaries"]);
    check_corpus("tracker", "HabitOrEventViewController -> TimetableViewController: schedule");
}

#[test]
fn classes_are_completed_as_the_runtime_would() {
    check_compiled(&["ResilientFields", "Generics"]);
    check_corpus("tracker", "TrackersViewController -> FiltersViewController: filters");
}

#[test]
fn tasks_and_subjects_lead_on() {
    check_compiled(&["Subjects", "PublishedRoutes"]);
    check_assembly("tasks");
    check_assembly("forwarded_tasks");
}

#[test]
fn a_delegate_method_that_nothing_calls_is_a_callback() {
    assert_eq!(
        transitions(&swift_idiom("delegates").build()),
        ["- -> Root: -", "Root -> Right: -"]
    );
}

#[test]
fn controllers_may_live_in_a_framework() {
    let kit = r#"
        __attribute__((objc_runtime_name("_TtC3Kit8Checkout")))
        @interface Checkout : UIViewController @end
        @implementation Checkout @end
        Class accessor(void) __asm__("_$s3Kit8CheckoutCMa");
        Class accessor(void) { return [Checkout class]; }"#;
    let app = swift_idiom("frameworks").framework("Kit", kit).build();
    assert_eq!(transitions(&app), ["- -> Root: -", "Root -> Checkout: Go"]);
}

#[test]
fn classes_and_protocols_that_the_system_defines_in_swift_are_followed() {
    let app = App::swift(
        r#"import PhotosUI
        import SwiftUI
        import UIKit
        struct Card: View { var body: some View { Text("Card") } }
        struct Detail: View { var body: some View { Text("Detail") } }
        struct Choices: View { var body: some View { NavigationLink(destination: Detail()) { Text("More") } } }
        final class Sized<Content: View>: UIHostingController<Content> {}
        final class Editor: UIHostingController<Choices> {
          var edits = 0
          init() { super.init(rootView: Choices()) }
          required init?(coder: NSCoder) { fatalError() }
          override func viewDidLoad() {
            navigationItem.rightBarButtonItem =
              UIBarButtonItem(title: "Edit", style: .plain, target: self, action: #selector(edit))
          }
          @objc func edit() { present(Sized(rootView: Card()), animated: true) }
        }
        final class Root: UIViewController, PHPickerViewControllerDelegate {
          override func viewDidLoad() {
            navigationItem.rightBarButtonItem =
              UIBarButtonItem(title: "Photo", style: .plain, target: self, action: #selector(pick))
          }
          @objc func pick() {
            let picker = PHPickerViewController(configuration: PHPickerConfiguration())
            picker.delegate = self
            present(picker, animated: true)
          }
          func picker(_: PHPickerViewController, didFinishPicking _: [PHPickerResult]) {
            navigationController?.pushViewController(Editor(), animated: true)
          }
        }
        final class AppDelegate: UIResponder, UIApplicationDelegate {
          var window: UIWindow?
          func applicationDidFinishLaunching(_: UIApplication) {
            window = UIWindow()
            window?.rootViewController = UINavigationController(rootViewController: Root())
          }
        }
        AppDelegate.main()"#,
    );
    assert_eq!(
        transitions(&app.build()),
        ["- -> Root: -", "Editor -> Card: Edit", "Editor -> Detail: More", "Root -> Editor: Photo"]
    );
}
