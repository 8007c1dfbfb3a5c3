//! The layouts of an app and of its frameworks.

use std::sync::Arc;

use cydios_app::binary::Program;
use cydios_app::bundle::{Bundle, Resources};
use cydios_app::nib::Catalog;

/// The app's own come first.
pub type Catalogs = Arc<[(Catalog, Resources)]>;

pub fn catalogs(bundle: &Bundle, program: &Program) -> Catalogs {
    let mut folders = vec![""];
    for image in program.images() {
        if !folders.contains(&&*image.folder) {
            folders.push(&image.folder);
        }
    }
    let catalog = |folder| (Catalog::new(bundle, folder, None), bundle.resources(folder, None));
    folders.into_iter().map(catalog).collect()
}

/// Inflates and parses the app's own scenes, each of which a survey comes to sooner or later. It
/// meets any damage again then.
pub fn parse_scenes(catalogs: &Catalogs) {
    let (own, _) = &catalogs[0];
    for storyboard in own.storyboard_names().iter().filter_map(|name| own.storyboard(name).ok()) {
        storyboard.scenes.keys().for_each(|scene| drop(own.scene(&storyboard, scene)));
    }
}
