//! What the model takes from an app's metadata, and what does not mislead it.

use cydios_analysis::{Options, analyse};
use cydios_app::binary::Program;
use cydios_app::bundle::Bundle;
use cydios_testkit::archives::{changed, replace};
use cydios_testkit::nib::{label_nib, scene_nib};
use cydios_testkit::{App, shop_ipa};

use super::model;

#[test]
fn metadata_is_found_by_its_pointers_whatever_its_sections_are_called() {
    let bundle = changed(&shop_ipa(), "Shop", |code| {
        for name in ["__objc_classrefs", "__cfstring", "__objc_const", "__objc_selrefs"] {
            replace(code, name, &name.to_uppercase());
        }
    });
    let options = Options::default();
    let transitions = |bundle| analyse(&bundle, &options).unwrap().transitions;
    assert_eq!(transitions(bundle), transitions(Bundle::open(&shop_ipa()).unwrap()));
}

#[test]
fn linking_swiftui_does_not_make_an_app_a_swiftui_app() {
    let app =
        App::with_root("Home", "@interface Home : UIViewController @end @implementation Home @end");
    let linking =
        app.clone().file("link.s", ".data\n.p2align 3\n.quad \"_$s7SwiftUI4ViewMp\"").build();
    let program = Program::load(&Bundle::open(&linking).unwrap()).unwrap();
    assert!(program.images()[0].libraries.iter().any(|library| library.ends_with("/SwiftUI")));
    assert_eq!(model(&linking)["screens"], model(&app.build())["screens"]);
}

#[test]
fn the_first_storyboard_is_the_one_that_the_app_names() {
    let scenes = "{ UIStoryboardDesignatedEntryPointIdentifier = a;
        UIViewControllerIdentifiersToNibNames = { a = A; }; }";
    let source = "@interface Right : UIViewController @end @implementation Right @end
        int main(int count, char **words) { return UIApplicationMain(count, words, nil, nil); }";
    let mut app = App::objc(source);
    for (folder, class) in
        [("Main", "UIViewController"), ("Start", "UIViewController"), ("Start~iphone", "Right")]
    {
        app = app.file(&format!("{folder}.storyboardc/Info.plist"), scenes);
        app = app
            .file(&format!("{folder}.storyboardc/A.nib"), scene_nib(class, "a", label_nib("Hi")));
    }
    let manifest = "<key>UIMainStoryboardFile</key><string>Main</string>
        <key>UIApplicationSceneManifest</key><dict><key>UISceneConfigurations</key><dict>
        <key>UIWindowSceneSessionRoleApplication</key><array><dict>
        <key>UISceneStoryboardFile</key><string>Start</string></dict></array></dict></dict>";
    for info in ["<key>UIMainStoryboardFile</key><string>Start</string>", manifest] {
        let model = model(&app.clone().info(info).build());
        let launches = model["transitions"].as_array().unwrap().iter();
        let launches = launches
            .filter(|transition| transition["kind"] == "launch")
            .map(|transition| &transition["to"]);
        assert_eq!(launches.collect::<Vec<_>>(), ["Right"]);
    }
}
