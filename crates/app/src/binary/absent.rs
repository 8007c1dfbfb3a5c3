//! The embedded libraries that an app links and that cannot be loaded from its bundle.

use std::collections::BTreeMap;

use super::image::Image;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AbsentLibrary {
    /// As [`library_name`] gives it.
    pub name: String,
    /// Whether any image links it strongly, so that dyld would not launch the app.
    pub is_required: bool,
    /// What is wrong with its file, or `None` if there is none.
    pub damage: Option<String>,
}

/// `Sentry` for `@rpath/Sentry.framework/Sentry`, and `libAds` for `Frameworks/libAds.dylib`.
pub fn library_name(path: &str) -> &str {
    let file = path.rsplit('/').next().unwrap_or(path);
    file.strip_suffix(".dylib").unwrap_or(file)
}

/// By install name. `path_of` says where in the bundle a library should be, unless it is the
/// system's, and `damage` why a file there was not loaded.
pub(super) fn absent_libraries(
    images: &[Image],
    path_of: impl Fn(&str) -> Option<String>,
    damage: &BTreeMap<String, String>,
) -> BTreeMap<String, AbsentLibrary> {
    let mut absent = BTreeMap::new();
    for image in images {
        for library in &image.libraries {
            let is_unloaded = |path: &String| images.iter().all(|image| image.path != *path);
            let Some(path) = path_of(library).filter(is_unloaded) else { continue };
            let entry = absent.entry(library.clone()).or_insert_with(|| AbsentLibrary {
                name: library_name(library).to_owned(),
                is_required: false,
                damage: damage.get(&path).cloned(),
            });
            entry.is_required |= !image.weak_libraries.contains(library);
        }
    }
    absent
}
