//! Compiled nibs and storyboards: small ones of our own, and all that Xcode built for the corpus.

use cydios_app::bundle::Bundle;
use cydios_app::nib::{Catalog, Element, ElementId, Interface, Kind, NibError, SegueKind, Slot};
use cydios_core::ui::Rect;
use cydios_testkit::nib::{Field, NibArchive, label_nib, scene_nib};
use cydios_testkit::{corpus_app, corpus_apps};

fn catalog(files: &[(&str, &[u8])], locale: Option<&str>) -> Catalog {
    let info = b"{ CFBundleIdentifier = app; CFBundleExecutable = App; }";
    let files = files.iter().copied().chain([("Info.plist", &info[..]), ("App", &[][..])]);
    let files = files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec().into()));
    Catalog::new(&Bundle::from_files(files).unwrap(), "", locale)
}

fn read(nib: &[u8]) -> Result<Interface, NibError> {
    catalog(&[("View.nib", nib)], None).interface("View")
}

/// The widgets and cells that start a segue.
fn triggers(interface: &Interface, segue: ElementId) -> impl Iterator<Item = ElementId> {
    let senders = interface
        .actions
        .iter()
        .filter(move |action| action.target == segue)
        .map(|action| action.sender);
    senders.chain(
        interface
            .outlets
            .iter()
            .filter(move |outlet| outlet.value == segue)
            .map(|outlet| outlet.owner),
    )
}

#[test]
fn both_encodings_give_the_same_interface() {
    let keyed = br#"<plist version="1.0"><dict>
        <key>$top</key><dict><key>UINibTopLevelObjectsKey</key>#1</dict>
        <key>$objects</key><array><string>$null</string>
        <dict><key>NS.objects</key><array>#2</array></dict>
        <dict><key>$class</key>#3<key>UIText</key>#4<key>UIFrame</key>#5</dict>
        <dict><key>$classname</key><string>UILabel</string></dict>
        <string>Hello</string><string>{{10, 20}, {100, 20}}</string></array></dict></plist>"#;
    let keyed = (1..=5).fold(String::from_utf8_lossy(keyed).into_owned(), |text, index| {
        let uid = format!("<dict><key>CF$UID</key><integer>{index}</integer></dict>");
        text.replace(&format!("#{index}"), &uid)
    });
    let interface = read(&label_nib("Hello")).unwrap();
    assert_eq!(interface.elements[0].frame, Some(Rect::new(10.0, 20.0, 100.0, 20.0)));
    assert_eq!(read(keyed.as_bytes()), Ok(interface.clone()));

    let mut older = label_nib("Hello");
    assert_eq!(std::mem::replace(&mut older[14], 9), 10);
    assert_eq!(read(&older), Ok(interface));
    let mixed = read(&scene_nib("Home", "next", keyed.into_bytes())).unwrap();
    let cell = mixed.elements.iter().find(|element| element.slot == Slot::Prototype).unwrap();
    assert_eq!(cell.title.as_deref(), Some("Hello"));
}

#[test]
fn titles_are_translated() {
    let nib = label_nib("Hello");
    let files =
        [("Base.lproj/View.nib", &nib[..]), ("de.lproj/View.strings", br#""abc.text" = "Hallo";"#)];
    let title =
        |locale| catalog(&files, locale).interface("View").unwrap().elements.remove(0).title;
    assert_eq!(title(None).as_deref(), Some("Hello"));
    assert_eq!(title(Some("de_DE")).as_deref(), Some("Hallo"));
}

#[test]
fn a_folder_of_variants_is_one_layout() {
    let (old, new) = (label_nib("Old"), label_nib("New"));
    let files = [
        ("View.nib/runtime.nib", &old[..]),
        ("View.nib/objects-8.0+.nib", &old),
        ("View.nib/objects-14.0+.nib", &new),
        ("View~ipad.nib", &old),
    ];
    let catalog = catalog(&files, None);
    assert_eq!(catalog.interface("View").unwrap().elements[0].title.as_deref(), Some("New"));
}

#[test]
fn a_storyboard_lists_references_and_names_a_missing_nib() {
    let info = b"{ UIStoryboardDesignatedEntryPointIdentifier = a;
        UIViewControllerIdentifiersToNibNames = { a = Gone; };
        UIViewControllerIdentifiersToExternalStoryboardReferences =
            { b = { UIReferencedStoryboardName = Other; }; }; }";
    let catalog = catalog(&[("Main.storyboardc/Info-8.0+.plist", info)], None);
    let storyboard = catalog.storyboard("Main").unwrap();
    assert_eq!(storyboard.references["b"].storyboard, "Other");
    let error = catalog.scene(&storyboard, "a").unwrap_err();
    assert_eq!(error.to_string(), "the app has no Main.storyboardc/Gone.nib");
}

#[test]
fn each_template_is_its_kind_of_segue_and_a_relationship_has_none() {
    use SegueKind::*;
    let names = ["Show", "Presentation", "Push", "Modal", "Embed", "Unwind"];
    let mut nib = NibArchive::default();
    let templates = names.map(|name| nib.add(&format!("UIStoryboard{name}SegueTemplate"), &[]));
    let templates = nib.list(&templates.each_ref());
    let root = nib.add("UIViewController", &[("UIStoryboardSegueTemplates", &templates)]);
    let stack = nib.list(&[&root]);
    let navigation = nib.add("UINavigationController", &[("UIViewControllers", &stack)]);
    let elements = read(&nib.finish(&[&navigation], &[])).unwrap().elements;
    assert_eq!((elements[1].slot, elements[1].parent), (Slot::ChildController, Some(ElementId(0))));
    let kinds = elements.iter().filter_map(|element| match &element.kind {
        Kind::Segue(segue) => Some(segue.kind),
        _ => None,
    });
    assert_eq!(kinds.collect::<Vec<_>>(), [Show, Present, Push, Present, Embed, Unwind]);
}

#[test]
fn a_prototype_cell_holds_its_segue() {
    let mut inner = NibArchive::default();
    let cell = inner.add("UITableViewCell", &[("UIBounds", &Field::Integer(0))]);
    let segue = inner.add("UIStoryboardShowSegueTemplate", &[]);
    let outlet = inner.connection("Outlet", &cell, "selectionSegueTemplate", &segue);
    let interface = read(&scene_nib("Home", "next", inner.finish(&[&cell], &[&outlet]))).unwrap();
    let segues = interface.iter().filter(|(_, element)| matches!(element.kind, Kind::Segue(_)));
    let starters = segues.flat_map(|(segue, _)| triggers(&interface, segue));
    let slots: Vec<_> = starters.map(|starter| interface.get(starter).slot).collect();
    assert_eq!(slots, [Slot::Subview, Slot::Prototype]);
}

#[test]
fn a_view_that_contains_itself_is_read_once() {
    let mut nib = NibArchive::default();
    let subviews = nib.list(&[&Field::Object(2)]);
    let view = nib.add("UIView", &[("UISubviews", &subviews)]);
    let elements = read(&nib.finish(&[&view], &[])).unwrap().elements;
    assert_eq!((elements.len(), elements[0].parent), (1, None));
}

#[test]
fn every_truncation_is_an_error() {
    let nib = label_nib("Hello");
    for length in 0..nib.len() {
        assert!(matches!(read(&nib[..length]), Err(NibError::Damaged { .. })), "{length}");
    }
}

/// The app's interfaces, and what could not be read.
fn read_all(app: &std::path::Path) -> (Vec<Interface>, Vec<String>) {
    let bundle = Bundle::open(app).unwrap();
    let catalog = Catalog::new(&bundle, "", None);
    let files =
        ["", "Base.lproj", "en.lproj"].into_iter().flat_map(|folder| bundle.children(folder));
    let nibs = files.filter_map(|file| file.strip_suffix(".nib"));
    let mut results: Vec<_> = nibs.map(|name| catalog.interface(name)).collect();
    for name in catalog.storyboard_names() {
        let storyboard = catalog.storyboard(&name).unwrap();
        let scenes = storyboard.scenes.keys().map(|scene| catalog.scene(&storyboard, scene));
        results.extend(scenes.map(|scene| scene.map(|scene| scene.interface)));
    }
    let errors = results.iter().filter_map(|result| result.as_ref().err()).map(ToString::to_string);
    let problems = results.iter().flatten().flat_map(|interface| interface.problems.clone());
    let problems = errors.chain(problems).collect();
    (results.into_iter().flatten().collect(), problems)
}

#[test]
fn only_the_nibs_that_an_app_lacks_cannot_be_read() {
    for (name, app) in corpus_apps() {
        let (_, problems) = read_all(&app);
        assert!(
            problems.iter().all(|problem| problem.starts_with("the app has no")),
            "{name}: {problems:?}"
        );
    }
}

#[test]
fn a_scene_holds_its_cells_and_the_widgets_that_start_its_segues() {
    let Some(app) = corpus_app("isoc") else { return };
    let (interfaces, _) = read_all(&app);
    let count = |is_counted: &dyn Fn(&Interface, ElementId, &Element) -> bool| {
        let all = interfaces
            .iter()
            .flat_map(|interface| interface.iter().map(move |(id, of)| (interface, id, of)));
        all.filter(|&(interface, id, element)| is_counted(interface, id, element)).count()
    };
    let is_segue =
        |element: &Element, kind| matches!(&element.kind, Kind::Segue(segue) if segue.kind == kind);
    assert_eq!(count(&|_, _, element| is_segue(element, SegueKind::Embed)), 7);
    assert_eq!(
        count(
            &|all, id, element| is_segue(element, SegueKind::Push) && triggers(all, id).count() > 0
        ),
        12
    );
    assert_eq!(count(&|_, _, element| matches!(element.slot, Slot::StaticCell(_))), 18);
    assert_eq!(count(&|_, _, element| element.slot == Slot::Prototype), 5);
    assert_eq!(
        count(&|all, id, element| element.kind == Kind::View && all.controller_of(id).is_none()),
        0
    );
}
