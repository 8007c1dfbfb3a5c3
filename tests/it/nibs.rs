//! Every nib and storyboard that Xcode built for the corpus.

use cydios::bundle::Bundle;
use cydios::nib::{Catalog, Element, ElementId, Interface, Kind, SegueKind, Slot};

use crate::support::{corpus_app, corpus_apps};

/// The app's interfaces, and what could not be read.
fn read(app: &std::path::Path) -> (Vec<Interface>, Vec<String>) {
    let catalog = Catalog::new(&Bundle::open(app).unwrap(), "", None);
    let mut results: Vec<_> = catalog.nib_names().iter().map(|it| catalog.interface(it)).collect();
    for name in catalog.storyboard_names() {
        let storyboard = catalog.storyboard(&name).unwrap();
        let scenes = storyboard.scenes.keys().map(|scene| catalog.scene(&storyboard, scene));
        results.extend(scenes.map(|scene| scene.map(|scene| scene.interface)));
    }
    let errors = results.iter().filter_map(|it| it.as_ref().err()).map(ToString::to_string);
    let problems = results.iter().flatten().flat_map(|it| it.problems.clone());
    let problems = errors.chain(problems).collect();
    (results.into_iter().flatten().collect(), problems)
}

#[test]
fn only_the_nibs_that_an_app_lacks_cannot_be_read() {
    for (name, app) in corpus_apps() {
        let (_, problems) = read(&app);
        assert!(problems.iter().all(|it| it.starts_with("the app has no")), "{name}: {problems:?}");
    }
}

#[test]
fn a_scene_holds_its_cells_and_the_widgets_that_start_its_segues() {
    let Some(app) = corpus_app("isoc") else { return };
    let (interfaces, _) = read(&app);
    let count = |is_counted: &dyn Fn(&Interface, ElementId, &Element) -> bool| {
        let all = interfaces.iter().flat_map(|it| it.iter().map(move |(id, of)| (it, id, of)));
        all.filter(|&(interface, id, element)| is_counted(interface, id, element)).count()
    };
    let is_segue =
        |it: &Element, kind| matches!(&it.kind, Kind::Segue(segue) if segue.kind == kind);
    assert_eq!(count(&|_, _, it| is_segue(it, SegueKind::Embed)), 7);
    assert_eq!(
        count(&|all, id, it| is_segue(it, SegueKind::Push) && all.triggers_of(id).count() > 0),
        12
    );
    assert_eq!(count(&|_, _, it| matches!(it.slot, Slot::StaticCell(_))), 18);
    assert_eq!(count(&|_, _, it| it.slot == Slot::Prototype), 5);
    assert_eq!(count(&|all, id, it| it.kind == Kind::View && all.controller_of(id).is_none()), 0);
}
