//! `diff`, `check --app` and `compile` as gates for a pull request: what they catch, and what they
//! leave unjudged.

use std::fs;
use std::path::PathBuf;

use cydios_testkit::idioms::app;
use tempfile::TempDir;

use crate::support::cydios;

fn plan(folder: &TempDir, steps: &str) -> PathBuf {
    let path = folder.path().join("plan.yaml");
    fs::write(&path, format!("tests:\n  - name: One\n    steps: [{steps}]\n")).unwrap();
    path
}

/// A button that leads nowhere, beside a list that is filled at run time.
fn shop(title: &str) -> PathBuf {
    let source = format!(
        r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {{
            [self button:@"{title}" action:@selector(add)];
            UITableView *table = [UITableView new];
            table.dataSource = (id)self;
            [self.view addSubview:table];
        }}
        ROWS(NSTemporaryDirectory().length, NSTemporaryDirectory())
        - (void)add {{}}
        @end"#
    );
    app(&source).build()
}

#[test]
fn a_retitled_button_is_caught_on_a_screen_that_is_known_in_part() {
    let (old, new, folder) = (shop("Add to basket"), shop("Buy this"), TempDir::new().unwrap());
    let changes = cydios("diff").arg(&old).arg(&new).run();
    changes.exits(1).prints("Widgets retitled (1)").prints("\"Add to basket\" is now \"Buy this\"");
    let plan = plan(&folder, "{tap: Add to basket}, {reach: Root}");
    cydios("check").arg(&plan).option("--app", &old).run().exits(0);
    cydios("check").arg(&plan).option("--app", &new).run().exits(1).prints("Root has no widget");
}

/// A button that pushes `A` from so many calls down.
fn nested(depth: usize) -> PathBuf {
    let chain: String = (1..=depth)
        .map(|at| format!("static void deep{at}(Base *it) {{ deep{}(it); }}\n", at - 1))
        .collect();
    let source = format!(
        r#"static void deep0(Base *it) {{ [it push:[A new]]; }}
        {chain}
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {{ [self button:@"Go" action:@selector(go)]; }}
        - (void)go {{ deep{depth}(self); }}
        @end"#
    );
    app(&source).flag("-O0").build()
}

#[test]
fn what_lies_under_a_loss_is_not_judged_and_not_removed() {
    let (shallow, deep, folder) = (nested(3), nested(70), TempDir::new().unwrap());
    let path = folder.path().join("plan.yaml");
    cydios("compile").arg(&shallow).option("-o", &path).run().exits(0);
    let check = |flags: &str| cydios(flags).arg(&path).option("--app", &deep).run();
    check("check").exits(0).prints("analysis gave up");
    check("check --strict").exits(3);
    cydios("diff").arg(&shallow).arg(&deep).run().exits(3).prints("Not judged (1)");
    cydios("compile --prune").arg(&deep).option("-o", &path).run().exits(0);
    assert!(fs::read_to_string(&path).unwrap().contains("target: A"));
}

#[test]
fn tiles_that_share_a_handler_each_get_their_own_locator() {
    let built = app(r#"@interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            for (int tag = 1; tag < 3; tag++) {
                UIView *tile = [UIView new];
                UILabel *label = [UILabel new];
                label.text = tag == 1 ? @"Maps" : @"News";
                [tile addSubview:label];
                tile.tag = tag;
                [tile addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:@selector(tapped:)]];
                [self.view addSubview:tile];
            }
        }
        - (void)tapped:(UITapGestureRecognizer *)tap { if (tap.view.tag == 1) [self push:[A new]]; else [self push:[B new]]; }
        @end"#)
    .build();
    let folder = TempDir::new().unwrap();
    let check = |steps| cydios("check").arg(plan(&folder, steps)).option("--app", &built).run();
    check("{tap: News, reach: B}").exits(0).prints("1 step that fit");
    check("{tap: News, reach: A}").exits(1);
}

#[test]
fn classes_of_one_name_are_told_apart_and_a_librarys_screens_get_no_tests() {
    let built = app(r#"
        __attribute__((objc_runtime_name("_TtCO4Demo5Login4Form"))) @interface First : UIViewController @end
        @implementation First @end
        __attribute__((objc_runtime_name("_TtCO4Demo4Cart4Form"))) @interface Second : UIViewController @end
        @implementation Second @end
        SCREEN(GADAdViewController)
        @interface Root : Base @end
        @implementation Root
        - (void)viewDidLoad {
            [self button:@"Log in" action:@selector(first)];
            [self button:@"Cart" action:@selector(second)];
            [self button:@"Advert" action:@selector(third)];
        }
        - (void)first { [self push:[First new]]; }
        - (void)second { [self push:[Second new]]; }
        - (void)third { [self push:[GADAdViewController new]]; }
        @end"#)
    .build();
    let output = cydios("compile").arg(&built).run();
    output.exits(0).prints("target: Login.Form").prints("target: Cart.Form");
    output.complains("the screens of Google Mobile Ads get no tests");
    assert!(!output.stdout.contains("target: GAD"));
    cydios("compile --target GAD*")
        .arg(&built)
        .run()
        .exits(0)
        .prints("target: GADAdViewController");

    // A plan from before the ids were qualified names no screen that has gone.
    let folder = TempDir::new().unwrap();
    cydios("check")
        .arg(plan(&folder, "{tap: Cart, reach: Form}"))
        .option("--app", &built)
        .run()
        .exits(0);
}
