//! An app that iOS could not launch passes nothing, and loses nothing from its plan.

use std::fs;
use std::path::{Path, PathBuf};

use super::{app, compiled, project};
use crate::replaying::Project;
use crate::support::{App, copied};

const BINARY: &str = "Frameworks/Extras.framework/Extras";

/// The linker makes a link weak when every symbol that is taken from the library is.
fn sharing_app() -> App {
    let extras = r#"
        void ExtrasShare(void) { abort(); }
        @interface Reporter : NSObject @end
        @implementation Reporter + (void)start { abort(); } @end
        @implementation UILabel (Extras) - (void)extras_track { abort(); } @end"#;
    let home = r#"
        #ifdef WEAK
        #define LINKED __attribute__((weak_import))
        #else
        #define LINKED
        #endif
        LINKED void ExtrasShare(void);
        LINKED @interface Reporter : NSObject + (void)start; @end
        @interface UILabel (Extras) - (void)extras_track; @end
        @implementation Home
        - (void)viewDidLoad {
            [super viewDidLoad];
            [self label:@"Hello"];
            [self button:@"Share" action:@selector(share)];
        }
        - (void)share {
        #ifdef WEAK
            if (!ExtrasShare) { [self label:@"No sharing"]; return; }
        #endif
            [Reporter start];
            ExtrasShare();
            [[self label:@"Shared"] extras_track];
        }
        @end"#;
    app(home).framework("Extras", &format!("void abort(void);\n{extras}"))
}

/// With the framework's code gone, or cut short.
fn spoilt(project: &Project, app: &Path, is_gone: bool) -> PathBuf {
    let copy = copied(app, project.path(&format!("{is_gone}/App.app")));
    match is_gone {
        true => fs::remove_dir_all(copy.join("Frameworks")).unwrap(),
        false => fs::write(copy.join(BINARY), &fs::read(app.join(BINARY)).unwrap()[..100]).unwrap(),
    }
    copy
}

const SHARING: &str =
    "tests: [{name: T, steps: [{tap: Share}, {see: Shared}, {not see: Error}]}]\n";

#[test]
fn a_missing_or_damaged_library_fails_every_gate() {
    let whole = sharing_app().build();
    let project = project(SHARING);
    for is_gone in [true, false] {
        let app = spoilt(&project, &whole, is_gone);
        for command in [
            project.command("replay plan.yaml --app"),
            project.command("check plan.yaml --app"),
            project.command("compile -o plan.yaml --check"),
            project.command("explore"),
            project.command("diff").arg(&whole),
        ] {
            command
                .arg(&app)
                .run()
                .exits(1)
                .complains("iOS would not launch")
                .complains("Extras: ");
        }
        project.replay_on(&app, "--allow-missing-libraries").exits(0).prints("Run without Extras");
        assert_eq!(project.json("run.json")["stand_ins"][0], "Extras");
    }
}

#[test]
fn a_library_that_is_stale_misplaced_or_for_the_simulator_fails_too() {
    let (project, whole) = (project(SHARING), sharing_app().build());
    let stale = app("@implementation Home @end").framework("Extras", "void ExtrasShare(void) {}");
    let cases = [
        (stale.build(), BINARY.to_owned(), "lacks OBJC_CLASS_$_Reporter"),
        (sharing_app().flag("--simulator").build(), BINARY.to_owned(), "built for the Simulator"),
        (whole.clone(), format!("PlugIns/Share.appex/{BINARY}"), "not in the bundle"),
    ];
    for (at, (donor, place, words)) in cases.into_iter().enumerate() {
        let app = copied(&whole, project.path(&format!("{at}/App.app")));
        fs::remove_file(app.join(BINARY)).unwrap();
        fs::create_dir_all(app.join(&place).parent().unwrap()).unwrap();
        fs::copy(donor.join(BINARY), app.join(place)).unwrap();
        project.replay_on(&app, "").exits(1).complains(words);
    }
}

#[test]
fn so_does_one_that_its_name_does_not_lead_to() {
    let project = project(SHARING);
    let whole = sharing_app().build();
    let code = fs::read(whole.join("App")).unwrap();
    for (old, new, words) in [
        ("@executable_path/Frameworks", "@executable_path/Libraries/", "no run path"),
        ("@rpath/Extras.framework", "/Users/Extras.framework", "which no device has"),
    ] {
        let app = copied(&whole, project.path(&format!("{}/App.app", old.len())));
        let at = code.windows(old.len()).position(|bytes| bytes == old.as_bytes()).unwrap();
        fs::write(app.join("App"), [&code[..at], new.as_bytes(), &code[at + new.len()..]].concat())
            .unwrap();
        project.replay_on(&app, "").exits(1).complains(words);
    }
}

#[test]
fn so_does_a_mach_o_file_of_the_wrong_type_or_for_another_system() {
    const FILE_TYPE: usize = 12;
    /// `LC_BUILD_VERSION`, its size, and iOS.
    const FOR_IOS: [u8; 12] = [0x32, 0, 0, 0, 32, 0, 0, 0, 2, 0, 0, 0];
    let project = project(SHARING);
    let whole = sharing_app().build();
    let library = fs::read(whole.join(BINARY)).unwrap();
    let platform = library.windows(12).position(|bytes| bytes == FOR_IOS).unwrap() + 8;
    let cases = [
        (BINARY, FILE_TYPE, 1, "Extras: its Mach-O file is an object file"),
        (BINARY, FILE_TYPE, 2, "is an executable, and not a dynamic library"),
        (BINARY, FILE_TYPE, 8, "is a loadable bundle"),
        (BINARY, platform, 6, "it is built for Mac Catalyst"),
        ("App", FILE_TYPE, 6, "App: its Mach-O file is a dynamic library, and not an executable"),
    ];
    for (at, (file, offset, byte, words)) in cases.into_iter().enumerate() {
        let app = copied(&whole, project.path(&format!("{at}/App.app")));
        let mut code = fs::read(app.join(file)).unwrap();
        code[offset] = byte;
        fs::write(app.join(file), code).unwrap();
        project.replay_on(&app, "").exits(1).complains(words);
    }
}

#[test]
fn an_app_that_ios_would_not_install_fails() {
    const INFO: &str = "Frameworks/Extras.framework/Info.plist";
    let project = project(SHARING);
    let whole = sharing_app().build();
    let info = fs::read_to_string(whole.join(INFO)).unwrap();
    let cases = [
        (INFO, None, "Extras.framework: it has no Info.plist"),
        (INFO, Some(info[..200].to_owned()), "its Info.plist is damaged"),
        (INFO, Some(info.replace("CFBundleIdentifier", "Other")), "has no CFBundleIdentifier"),
        (INFO, Some(info.replace("CFBundleExecutable", "Other")), "has no CFBundleExecutable"),
        (INFO, Some(info.replace(">Extras<", ">Other<")), "it lacks Other"),
        (INFO, Some(info.replace("example.extras", "example.app")), "same identifier as the app"),
        ("Frameworks/Unlinked.framework/Unlinked", Some(String::new()), "it has no Info.plist"),
        ("PlugIns/Share.appex/Info.plist", Some(info.clone()), "Share.appex: it lacks Extras"),
    ];
    for (at, (file, contents, words)) in cases.into_iter().enumerate() {
        let app = copied(&whole, project.path(&format!("{at}/App.app")));
        let file = app.join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        contents.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text)).unwrap();
        project.replay_on(&app, "").exits(1).complains("would not install").complains(words);
        project.command("check plan.yaml --app").arg(&app).run().exits(1);
    }
}

#[test]
fn what_is_taken_from_a_weakly_linked_one_is_null() {
    let project = project(&SHARING.replace("Shared", "No sharing"));
    let app = spoilt(&project, &sharing_app().define("WEAK").build(), true);
    project.replay_on(&app, "").exits(0);
    project.command("check plan.yaml --app").arg(&app).run().exits(0);
}

#[test]
fn a_plan_can_run_without_a_library_that_is_there() {
    let app = sharing_app().build();
    project(SHARING).replay_on(&app, "").exits(1).prints("crashed");
    let misspelt = project(&format!("without: [Extra]\n{SHARING}")).replay_on(&app, "");
    misspelt.exits(1).complains("did you mean Extras?");
    let project = project(&format!("without: [Extras.framework]\n{SHARING}"));
    project
        .replay_on(&app, "--junit run.xml --html run.html")
        .exits(0)
        .prints("Run without Extras");
    assert!(["run.xml", "run.html"].iter().all(|report| project.read(report).contains("Extras")));
}

#[test]
fn compiling_removes_nothing_while_a_library_is_missing() {
    let feature = r#"
        @interface Detail : UIViewController @end
        @implementation Detail @end
        @interface Feature : UIViewController @end
        @implementation Feature
        - (void)viewDidLoad {
            [super viewDidLoad];
            self.navigationItem.rightBarButtonItem =
                [[UIBarButtonItem alloc] initWithTitle:@"More" style:0 target:self action:@selector(more)];
        }
        - (void)more { [self.navigationController pushViewController:[Detail new] animated:YES]; }
        @end"#;
    let home = r#"
        @interface Feature : UIViewController @end
        @implementation Home
        - (void)viewDidLoad { [super viewDidLoad]; [self button:@"Open" action:@selector(open)]; }
        - (void)open { [self push:[Feature new]]; }
        @end"#;
    let whole = app(home).framework("Extras", feature).build();
    let project = compiled(&whole);
    let plan = project.read("plan.yaml");
    assert!(plan.contains("target: Detail"), "{plan}");
    for is_gone in [true, false] {
        let output = project
            .command("compile -o plan.yaml --prune")
            .arg(spoilt(&project, &whole, is_gone))
            .run();
        output.exits(0).complains("nothing in the plan is changed or removed");
        assert_eq!(project.read("plan.yaml"), plan);
    }
}
