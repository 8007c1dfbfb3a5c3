//! What `privacy`, `compile --target privacy` and `diff` say of private data, without running the app.

mod declarations;
mod gating;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

#[cfg(feature = "emulator")]
use crate::replaying::Project;
use crate::support::*;

fn report(app: &Path) -> Value {
    cydios("privacy --format json").arg(app).run().exits(0).json()
}

fn words(value: &Value) -> &str {
    value.as_str().unwrap_or("-")
}

fn each<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    value[key].as_array().unwrap().iter()
}

/// Each use but those of required-reason APIs, as `category api: Screen/widget, …`.
fn uses(report: &Value) -> Vec<String> {
    let line = |used: &Value| {
        let cause = |cause: &Value| {
            format!("{}/{}", words(&cause["screen"]), words(&cause["trigger"]["text"]))
        };
        let causes = each(used, "causes").map(cause).collect::<Vec<_>>().join(", ");
        let causes = if causes.is_empty() { words(&used["reach"]) } else { &causes };
        format!("{} {}: {causes}", words(&used["category"]), words(&used["api"]))
    };
    each(report, "uses").filter(|used| used["kind"] != "required-reason").map(line).collect()
}

fn findings(report: &Value) -> Vec<String> {
    each(report, "findings")
        .map(|finding| format!("{} {}", words(&finding["file"]), words(&finding["key"])))
        .collect()
}

/// An app whose button "Go" runs `statements`.
fn tapping(declarations: &str, statements: &str) -> App {
    App::with_root(
        "Root",
        &format!(
            r#"{declarations}
            @interface Root : UIViewController @end
            @implementation Root
            - (void)viewDidLoad {{
                self.navigationItem.rightBarButtonItem =
                    [[UIBarButtonItem alloc] initWithTitle:@"Go" style:0 target:self action:@selector(go)];
            }}
            - (void)go {{ {statements} }}
            @end"#
        ),
    )
}

#[test]
fn the_shop_has_the_same_uses_however_it_is_built() {
    for (flags, app) in App::shop().variants() {
        let report = report(&app.build());
        assert_eq!(
            uses(&report),
            [
                "ad-id -[ASIdentifierManager advertisingIdentifier]: OffersViewController/Personalise offers",
                "contacts -[CNContactStore enumerateContactsWithFetchRequest:error:usingBlock:]: InviteViewController/Invite my contacts",
                "location -[CLLocationManager requestWhenInUseAuthorization]: StoresViewController/Find nearest store",
                "location -[CLLocationManager startUpdatingLocation]: StoresViewController/Find nearest store",
                "pasteboard -[UIPasteboard string]: dead",
                "tracking-sdk +[FIRAnalytics logEventWithName:parameters:]: OffersViewController/Personalise offers",
            ],
            "{flags}"
        );
        assert_eq!(findings(&report), [""; 0], "{flags}");
    }
}

#[test]
fn a_common_selector_needs_its_class() {
    let app = |receiver| {
        tapping(
            "id anything(void);",
            &format!(r#"UIDevice.currentDevice; NSLog(@"%@", [{receiver} name]);"#),
        )
    };
    assert_eq!(uses(&report(&app("(UIDevice *)anything()").build())), [""; 0]);
    assert_eq!(
        uses(&report(&app("UIDevice.currentDevice").build())),
        ["device-id -[UIDevice name]: Root/Go"]
    );
}

#[test]
fn an_argument_decides_whether_a_picker_is_the_camera() {
    let app = |source| {
        let code = format!(
            "UIImagePickerController *p = [UIImagePickerController new]; p.sourceType = {source};"
        );
        tapping("", &code).flag("-O0").build()
    };
    assert_eq!(uses(&report(&app(0))), [""; 0]);
    assert_eq!(
        uses(&report(&app(1))),
        ["camera -[UIImagePickerController setSourceType:]: Root/Go"]
    );
}

const UNDECLARED: &str = r#"
    #define APPLE(name) (id)NSClassFromString(@#name)
    #define SEND(receiver, name, ...) ((id (*)(id, SEL, id, id, id))objc_msgSend)(receiver, @selector(name), __VA_ARGS__)
    extern id AVMediaTypeAudio;"#;

#[test]
fn a_use_is_found_however_it_is_spelt() {
    let by_name = r#"id type = NSClassFromString(@"ASIdentifierManager");
        SEL shared = NSSelectorFromString(@"sharedManager"), get = NSSelectorFromString(@"advertisingIdentifier");
        id manager = ((id (*)(id, SEL))[type methodForSelector:shared])(type, shared);
        NSLog(@"%@", ((id (*)(id, SEL))[manager methodForSelector:get])(manager, get));"#;
    let microphone = |devices: &str| {
        format!(
            "SEND(APPLE(AVCaptureDeviceInput), deviceInputWithDevice:error:, [{devices} firstObject], nil, nil);"
        )
    };
    let by_microphone = "microphone +[AVCaptureDeviceInput deviceInputWithDevice:error:]";
    for (statements, expected) in [
        (by_name.to_owned(), "ad-id -[ASIdentifierManager advertisingIdentifier]"),
        (
            r#"[UIDevice.currentDevice valueForKeyPath:@"identifierForVendor.UUIDString"];"#.into(),
            "device-id -[UIDevice identifierForVendor]",
        ),
        ("[[Tracker new] send:nil];".into(), "tracking-sdk -[GAITracker send:]"),
        (
            microphone(
                "SEND(APPLE(AVCaptureDevice), devicesWithMediaType:, AVMediaTypeAudio, nil, nil)",
            ),
            by_microphone,
        ),
        (
            microphone(
                "SEND(SEND(APPLE(AVCaptureDeviceDiscoverySession), discoverySessionWithDeviceTypes:mediaType:position:, nil, AVMediaTypeAudio, nil), devices, nil, nil, nil)",
            ),
            by_microphone,
        ),
    ] {
        let declarations = format!(
            "{UNDECLARED} @protocol GAITracker - (void)send:(id)hit; @end
            @interface NSObject (Hidden) - (void *)methodForSelector:(SEL)it; @end
            @interface Tracker : NSObject <GAITracker> @end @implementation Tracker - (void)send:(id)hit {{}} @end
            @interface Unused : NSObject @end @implementation Unused - (void)unused {{ {statements} }} @end"
        );
        for (tapped, cause) in [(&*statements, "Root/Go"), ("", "dead")] {
            let found = uses(&report(&tapping(&declarations, tapped).build()));
            assert_eq!(found, [format!("{expected}: {cause}")], "{statements}");
        }
    }
}

#[test]
fn a_key_for_something_else_is_no_declaration() {
    let level = |level| {
        format!(
            "SEND(APPLE(PHPhotoLibrary), requestAuthorizationForAccessLevel:handler:, (__bridge id)(void *){level}, nil, nil);"
        )
    };
    let always = "SEND([APPLE(CLLocationManager) new], requestAlwaysAuthorization, nil, nil, nil);";
    for (statements, key, missing) in [
        (level(1), "PhotoLibraryAdd", &[][..]),
        (level(1) + &level(2), "PhotoLibraryAdd", &["PhotoLibrary"]),
        (always.into(), "LocationAlways", &["LocationAlwaysAndWhenInUse", "LocationWhenInUse"]),
        (always.into(), "LocationAlwaysAndWhenInUse", &["LocationWhenInUse"]),
    ] {
        let info = format!("<key>NS{key}UsageDescription</key><string>Why</string>");
        let app = tapping(UNDECLARED, &statements).info(&info);
        let missing =
            missing.iter().map(|subject| format!("Info.plist NS{subject}UsageDescription"));
        assert_eq!(findings(&report(&app.build())), missing.collect::<Vec<_>>(), "{statements}");
    }
}

#[test]
fn defaults_of_ones_own_need_a_reason() {
    let unused = r#"void unused(void) { NSLog(@"%@", [[NSUserDefaults alloc] init]); }"#;
    assert_eq!(
        findings(&report(&tapping(unused, "").build())),
        ["PrivacyInfo.xcprivacy NSPrivacyAccessedAPICategoryUserDefaults"]
    );
}

#[test]
fn code_that_may_be_called_by_name_is_not_dead() {
    let plugin = "@interface Plugin : NSObject @end
        @implementation Plugin - (id)paste { return UIPasteboard.generalPasteboard.string; } @end";
    let settings = "<plist><array><string>Plugin</string><string>paste</string></array></plist>";
    let app = tapping(plugin, "").file("Plugins.plist", settings);
    assert_eq!(uses(&report(&app.build())), ["pasteboard -[UIPasteboard string]: untraced"]);
}

#[test]
fn each_bundle_declares_for_its_own_code() {
    let manifest = fs::read(repository("tests/apps/shop/PrivacyInfo.xcprivacy")).unwrap();
    let app = tapping(
        "#import <CoreLocation/CoreLocation.h>\nvoid remember(void);",
        "remember(); NSUserDefaults.standardUserDefaults; [[CLLocationManager new] requestLocation];",
    )
    .framework("Kit", "void remember(void) { NSUserDefaults.standardUserDefaults; }")
    .file("PrivacyInfo.xcprivacy", manifest.clone());
    assert_eq!(
        findings(&report(&app.build())),
        [
            "Info.plist NSLocationWhenInUseUsageDescription",
            "Frameworks/Kit.framework/PrivacyInfo.xcprivacy NSPrivacyAccessedAPICategoryUserDefaults",
        ]
    );
    cydios("privacy --check")
        .arg(app.build())
        .run()
        .exits(1)
        .prints("Info.plist has no NSLocationWhenInUseUsageDescription");

    let declared = app
        .info("<key>NSLocationWhenInUseUsageDescription</key><string>Why</string>")
        .file("Frameworks/Kit.framework/PrivacyInfo.xcprivacy", manifest);
    cydios("privacy --check").arg(declared.build()).run().exits(0);
}

#[test]
fn a_framework_that_cannot_be_read_is_no_clean_result() {
    let app = tapping("void kit(void);", "kit();").framework("Kit", "void kit(void) {}").build();
    let folder = tempfile::tempdir().unwrap();
    let copy = copied(&app, folder.path().join("App.app"));
    cydios("privacy --check").arg(&copy).run().exits(0);
    fs::write(copy.join("Frameworks/Kit.framework/Kit"), "junk").unwrap();
    cydios("privacy --check").arg(&copy).run().exits(3).prints("was not searched");
}

#[test]
fn a_users_catalogue_is_added() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ours.yaml");
    let run = |entry: &str| {
        fs::write(&file, format!("version: 1\napis:\n  - {{ {entry} }}\n")).unwrap();
        cydios("privacy").arg(shop_ipa()).option("--catalogue", &file).run()
    };
    run("category: address, class: Store, common_methods: [-location]")
        .exits(0)
        .prints("-[Store location] in Shop\n      AboutViewController, with no tap");
    run("category: address, methods: [-location]")
        .exits(2)
        .complains("ours.yaml: entry 1 (address)");
}

#[test]
fn sarif_has_a_rule_a_place_and_a_flow_for_a_use() {
    let log = cydios("privacy --format sarif").arg(shop_ipa()).run().exits(0).json();
    assert_eq!(log["version"], "2.1.0");
    let run = &log["runs"][0];
    for result in each(run, "results") {
        assert!(each(&run["tool"]["driver"], "rules").any(|rule| rule["id"] == result["ruleId"]));
        assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "Shop");
    }
    let contacts =
        each(run, "results").find(|result| result["properties"]["category"] == "contacts").unwrap();
    let flow = words(&contacts["codeFlows"][0]["message"]["text"]);
    assert_eq!(flow, r#"InviteViewController, by button "Invite my contacts""#);
}

#[test]
fn a_compiled_test_fires_the_widget_and_follows_the_app() {
    let folder = tempfile::tempdir().unwrap();
    let plan = folder.path().join("plan.yaml");
    let compile = |app: &Path, flags: &str| {
        cydios(&format!("compile {flags}")).arg(app).option("-o", &plan).run().exits(0);
        fs::read_to_string(&plan).unwrap()
    };
    let text = compile(&shop_ipa(), "--target privacy");
    assert_eq!(text.matches("- name:").count(), 3, "{text}");
    assert!(text.contains("then:\n      - tap: Invite my contacts\n"), "{text}");
    assert_eq!(compile(&shop_ipa(), ""), text);

    let without = compile(&App::shop().define("WITHOUT_CONTACTS").build(), "");
    assert!(!without.contains("Invite my contacts"), "{without}");
    assert!(!compile(&shop_ipa(), "--target privacy:location").contains("Personalise"));
    let unused = cydios("compile --target privacy:camera").arg(shop_ipa()).run();
    unused.exits(2).complains("`privacy:camera` matches").complains("ad-id, contacts, location");
}

#[test]
fn what_a_screen_uses_as_it_shows_needs_no_test_beside_one_for_its_widget() {
    let methods = r#"NSLog(@"%@", UIDevice.currentDevice.name); }
        - (void)viewDidAppear:(BOOL)animated { NSLog(@"%@", UIPasteboard.generalPasteboard.string);"#;
    let app = tapping("", methods).build();
    let run = cydios("compile --target privacy").arg(&app).run();
    let plan = &run.exits(0).stdout;
    assert_eq!(plan.matches("- name:").count(), 1, "{plan}");
    assert!(plan.contains(r#"privacy:device-id,pasteboard: tap "Go""#), "{plan}");
}

#[cfg(feature = "emulator")]
#[test]
fn a_use_on_the_way_to_another_needs_no_test_of_its_own() {
    let source = r#"
        @interface Next : UIViewController @end
        @implementation Next
        - (void)viewDidLoad { NSLog(@"%@", UIPasteboard.generalPasteboard.string); }
        @end
        @interface Root : UIViewController @end
        @implementation Root
        - (void)viewDidLoad {
            UIButton *button = [[UIButton alloc] initWithFrame:CGRectMake(20, 200, 200, 44)];
            [button setTitle:@"Go" forState:UIControlStateNormal];
            [button addTarget:self action:@selector(go) forControlEvents:UIControlEventTouchUpInside];
            [self.view addSubview:button];
        }
        - (void)go {
            NSLog(@"%@", UIDevice.currentDevice.identifierForVendor);
            [self presentViewController:[Next new] animated:YES completion:nil];
        }
        @end"#;
    let (app, project) = (App::with_root("Root", source).build(), Project::empty("plan.yaml"));
    project.command("compile -o plan.yaml --target privacy").arg(&app).run().exits(0);
    let plan = project.read("plan.yaml");
    assert_eq!(plan.matches("- name:").count(), 1, "{plan}");
    assert!(plan.contains("covers: privacy:device-id,pasteboard\n"), "{plan}");
    project.replay_on(&app, "--update").exits(0);
    project.command("compile -o plan.yaml --check").arg(&app).run().exits(0);
}

#[test]
fn diff_shows_that_a_screen_began_to_read_contacts() {
    let before = App::shop().define("WITHOUT_CONTACTS").build();
    let change = "(1)\n  contacts on InviteViewController: -[CNContactStore";
    cydios("diff").arg(&before).arg(shop_ipa()).run().exits(1).prints(&format!("added {change}"));
    cydios("diff").arg(shop_ipa()).arg(&before).run().exits(1).prints(&format!("removed {change}"));
}

#[test]
fn diff_shows_a_new_caller_a_new_trigger_and_a_lost_description() {
    let header = "#import <CoreLocation/CoreLocation.h>\n";
    let locate = "[[CLLocationManager new] requestLocation];";
    let why = "<key>NSLocationWhenInUseUsageDescription</key><string>Why</string>";
    let app =
        |more: &str| tapping(&format!("{header} void kit(void);"), &format!("{locate} {more}"));
    let before = app("").info(why).build();
    for (after, change) in [
        (
            app("kit();")
                .framework("Kit", &format!("{header} void kit(void) {{ {locate} }}"))
                .info(why),
            r#"requestLocation] in Kit: "Go""#,
        ),
        (
            app(&format!("}} - (void)viewDidAppear:(BOOL)animated {{ {locate}")).info(why),
            "added (1)\n  location on Root, with no tap:",
        ),
        (
            app(&format!(
                r#"}} - (void)also {{ {locate} }} - (void)viewWillAppear:(BOOL)animated {{
                self.navigationItem.leftBarButtonItem =
                    [[UIBarButtonItem alloc] initWithTitle:@"Go" style:0 target:self action:@selector(also)];"#
            ))
            .info(why),
            "Privacy uses added (1)",
        ),
        (app(""), "added (1)\n  Info.plist lacks NSLocationWhenInUseUsageDescription"),
    ] {
        cydios("diff").arg(&before).arg(after.build()).run().exits(1).prints(change);
    }
}

#[test]
fn real_apps_have_their_uses_on_the_right_screens() {
    for (name, category, screens) in [
        ("sauce-mydemo", "location", &["GeoLocationViewController"][..]),
        ("aws-devicefarm", "camera", &["CameraViewController"]),
        ("futurealarm", "microphone", &["AddAlarmView"]),
    ] {
        let Some(app) = corpus_app(name) else { continue };
        let report = report(&app);
        let found = each(&report, "uses").filter(|used| used["category"] == category);
        let mut found: Vec<_> = found.flat_map(|used| each(used, "screens")).map(words).collect();
        found.dedup();
        assert_eq!(found, screens, "{name}");
    }
}

/// Prints the figures of `docs/privacy.md`. The labels are of each app's own code, so a call that is
/// made by a library or an extension is left out.
#[test]
fn labelled_uses_are_found() {
    type Use = [String; 3];
    let rows = include_str!("../../corpus/privacy.tsv").lines().skip(1);
    let cells = |row: &str| std::array::from_fn(|at| row.split('\t').nth(at).unwrap().to_owned());
    let labelled: BTreeSet<Use> = rows.map(cells).collect();
    let mut found = BTreeSet::<Use>::new();
    for name in labelled.iter().map(|[name, ..]| name).collect::<BTreeSet<_>>() {
        let Some(app) = corpus_app(name) else { return };
        let report = report(&app);
        for used in each(&report, "uses").filter(|used| used["kind"] != "required-reason") {
            let own = each(used, "causes").filter(|cause| cause["library"].is_null());
            let screens = own.map(|cause| cause["screen"].as_str().unwrap_or("launch"));
            found.extend(
                screens.map(|screen| [name, words(&used["api"]), screen].map(String::from)),
            );
        }
    }
    let right = found.intersection(&labelled).count();
    println!("{right} right, {} found, {} labelled", found.len(), labelled.len());
    labelled.difference(&found).for_each(|missed| println!("missed: {missed:?}"));
    found.difference(&labelled).for_each(|wrong| println!("not labelled: {wrong:?}"));
    assert!(right * 100 >= found.len() * 95 && right * 100 >= labelled.len() * 90);
}
