//! Sound input for each reader, all of it our own.

use std::fs;

use cydios_app::binary::Program;
use cydios_app::bundle::Bundle;
use cydios_plan::plan::{Document, Notation};
use serde_json::{Value, json};

use crate::support::nib::{Field, NibArchive, label_nib, scene_nib};
use crate::support::{App, repository, samples};

pub fn objc() -> Vec<Vec<u8>> {
    let apps = [
        samples::till(),
        samples::till().flag("--classic-binds"),
        samples::till().flag("--relative-method-lists"),
        samples::stubs_and_literals(),
    ];
    apps.iter().map(executable).collect()
}

/// Images, and the symbols that they import.
pub fn swift() -> Vec<Vec<u8>> {
    let uikit =
        [App::folder("App", "swift-idioms").flag("--strip"), samples::swift_idiom("swift_4")];
    let views =
        ["body_types", "state"].map(|idiom| samples::with_swiftui_idiom(App::named("App"), idiom));
    let (mut images, mut names) = (Vec::new(), Vec::new());
    for app in uikit.iter().chain(&views) {
        images.push(executable(app));
        let program = Program::load(&Bundle::open(&app.build()).unwrap()).unwrap();
        names.extend(program.imports().map(|import| import.name.as_bytes().to_vec()));
    }
    names.retain(|name| super::readers::swift(name).is_some());
    names.sort();
    names.dedup();
    [images, names].concat()
}

pub fn nibs() -> Vec<Vec<u8>> {
    let mut nib = NibArchive::default();
    let [title, name] = ["Home", "Other"].map(|text| nib.string(text));
    let item = nib.add("UIBarButtonItem", &[("UISystemItem", &Field::Integer(4))]);
    let bar = nib.add("UINavigationItem", &[("UITitle", &title), ("UILeftBarButtonItem", &item)]);
    let cell = nib.add("UITableViewCell", &[("UIBounds", &Field::Bytes(vec![6; 17]))]);
    let row = nib.add("UITableViewRow", &[("UITableRowCell", &cell)]);
    let rows = nib.list(&[&row]);
    let section = nib.add("UITableViewSection", &[("UITableSectionRows", &rows)]);
    let sections = nib.list(&[&section]);
    let source = nib.add("UITableViewDataSource", &[("UITableSections", &sections)]);
    let externals = nib.list(&[&title, &item]);
    let loading = [("UINibName", &name), ("UIExternalObjectsTableForViewLoading", &externals)];
    let list =
        nib.add("UITableViewController", &[&loading[..], &[("UINavigationItem", &bar)]].concat());
    let stack = nib.list(&[&list]);
    let navigation = nib.add("UINavigationController", &[("UIViewControllers", &stack)]);
    let outlet = nib.connection("Outlet", &list, "staticDataSource", &source);

    let keyed = "{ $top = { UINibTopLevelObjectsKey = #1; UINibConnectionsKey = #4; }; $objects = (
        $null, { NS.objects = (#2); }, { $class = #3; UITitle = #6; }, { $classname = UIViewController; },
        { NS.objects = (#5); }, { UISource = #2; UIDestination = #2; UILabel = #6; }, sceneViewController
    ); }";
    let keyed = (1..=6).fold(keyed.to_owned(), |text, at| {
        text.replace(&format!("#{at}"), &format!("{{ \"CF$UID\" = {at}; }}"))
    });
    let mut binary = Vec::new();
    cydios_app::bundle::parse_plist(keyed.as_bytes())
        .unwrap()
        .to_writer_binary(&mut binary)
        .unwrap();
    let scene = scene_nib("Home", "next", label_nib("Hello"));
    vec![scene, nib.finish_scene(&navigation, &[&outlet]), binary]
}

/// Short ones in unusual layouts, and the manual's examples in both notations.
pub fn plans() -> Vec<Vec<u8>> {
    let manual = fs::read_to_string(repository("docs/plans.md")).unwrap();
    let short = [
        "tests:\n  - { name: A, then: &end [back] } # a\n  - name: |\n      B\n    then: *end\n",
        "\u{feff}---\r\n# a\r\ntests: # b\r\n- ? name\r\n  : 'A'\r\n  then:\r\n  # c\r\n    wait: 1s",
        "{ flows: { a: [{ type: \"\\n\", into: { row: 1 } }] }, # a\n tests: { name: !!str B, setup: a } }",
        "flows:\n  a:\nscreens:\n  B:\n    requires: a\nprivacy:\n  send: []\nskip: { all: c }\n",
        "test A { back; then { run b } } # a\r\nflow b {\r\n\t# b\r\n}",
        "test 'A' target B {\n path proven {} # a\n found { snapshot a { mask id \"a\\t\" } }\n}",
        "environment { A secret B }; compile { targets A; simulated }; screen A swiftui; test a",
    ];
    let mut texts = short.map(str::to_owned).to_vec();
    for block in manual.split("```") {
        texts.extend(block.strip_prefix("cyd\n").map(str::to_owned));
        if let Some(yaml) = block.strip_prefix("yaml\n") {
            let document = Document::parse("plan", yaml.to_owned(), Notation::Yaml).unwrap();
            let dsl = document.formatted("plan", Notation::Dsl).unwrap();
            texts.extend([yaml.to_owned(), dsl.text().to_owned()]);
        }
    }
    texts.into_iter().map(String::into_bytes).collect()
}

pub fn replies() -> Vec<Vec<u8>> {
    [page_source(), observers_dump()].iter().map(|reply| reply.to_string().into_bytes()).collect()
}

fn executable(app: &App) -> Vec<u8> {
    Bundle::open(&app.build()).unwrap().read("App").unwrap().to_vec()
}

fn band(y: u32, height: u32) -> Value {
    json!({ "x": 0, "y": y, "width": 390, "height": height })
}

fn page_source() -> Value {
    let node = |kind: &str, value: &str, y, height, children: &[Value]| {
        json!({
            "type": kind, "label": kind, "value": value, "rect": band(y, height),
            "isVisible": if y < 844 { "1" } else { "0" }, "children": children,
        })
    };
    let leaf = |kind, value, y| node(kind, value, y, 30, &[]);
    let cell = |y, part| node("Cell", "", y, 44, &[leaf("StaticText", "", y), part]);
    let rows = [
        cell(100, leaf("Switch", "1", 100)),
        cell(160, leaf("Slider", "25%", 160)),
        cell(900, leaf("TextField", "Ada", 900)),
        leaf("Other", "10%", 800),
    ];
    let views = [
        node("NavigationBar", "", 47, 44, &[leaf("Button", "", 47), leaf("StaticText", "", 47)]),
        node("Table", "", 0, 844, &rows),
        node("CollectionView", "", 300, 99, &[cell(300, leaf("PageIndicator", "2 of 5", 300))]),
        node("Picker", "", 400, 99, &[leaf("PickerWheel", "Red", 400)]),
        node("Alert", "", 500, 99, &[leaf("Button", "", 500)]),
        leaf("Keyboard", "", 700),
    ];
    json!({ "value": node("Application", "", 0, 844, &[node("Window", "", 0, 844, &views)]) })
}

fn observers_dump() -> Value {
    let view = |depth: u32, instance: u32, role: &str, y| {
        let mut view =
            json!({ "instance": instance, "class": "UIView", "role": role, "text": role });
        view["frame"] = band(y, if depth < 3 { 844 } else { 44 });
        json!([depth, view])
    };
    let mut views = [
        view(0, 1, "window", 0),
        view(1, 2, "view", 0),
        view(2, 3, "table", 0),
        view(3, 4, "cell", 900),
        view(4, 5, "label", 900),
        view(3, 6, "button", 100),
        view(1, 7, "alert", 300),
    ];
    let point = |y: u32| json!({ "x": 0, "y": y });
    views[2][1]["scroll"] = json!({ "offset": point(0), "least": point(0), "most": point(400) });
    views[3][1]["row"] = json!({ "section": 0, "row": 9 });
    let controller = |instance: u32, container: &str, view: u32, children: &[u32], modal: Value| {
        json!({
            "instance": instance, "class": "_TtC4Shop4Cart", "container": container, "view": view,
            "children": children, "presented": modal, "leaving": false,
        })
    };
    let controllers = [
        controller(10, "navigation", 2, &[11], json!(12)),
        controller(11, "plain", 3, &[], Value::Null),
        controller(12, "alert", 7, &[], Value::Null),
    ];
    let windows = [json!({ "level": 0, "root": 10, "views": views })];
    json!({
        "protocol": 1,
        "dump": { "screen": band(0, 844), "windows": windows, "controllers": controllers, "busy": false },
        "trace": {
            "methods": [["-", "Cart", "pay:"]],
            "accesses": [{ "hook": 1, "image": "Shop", "arguments": ["0"] }],
        },
    })
}
