//! The embedded libraries that an app links and that cannot be loaded from its bundle.

use std::collections::BTreeMap;

use object::macho;

use super::image::Image;
use super::load_commands::Platform;
use crate::bundle::{Bundle, normalized};

/// Where a device has libraries of its own. The last is for XCTest.
const SYSTEM_FOLDERS: [&str; 3] = ["/System/", "/usr/lib/", "/Developer/"];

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

/// Those that are there, and that dyld would refuse all the same: one that is no dynamic library, one
/// that was built for another platform, an older build that lacks what the app takes from it, or one that
/// is linked by a name that does not lead to it.
pub(super) fn unfit_libraries(
    bundle: &Bundle,
    images: &[Image],
    path_of: impl Fn(&str) -> Option<String>,
) -> Vec<AbsentLibrary> {
    let mut faults = BTreeMap::new();
    for image in images {
        for name in image.libraries.iter().filter(|name| !image.weak_libraries.contains(name)) {
            let path = path_of(name);
            if let Some(fault) = misnaming(bundle, images, name, path.as_deref()) {
                faults.entry(library_name(name).to_owned()).or_insert(fault);
            }
            let Some(library) = images.iter().find(|image| Some(&image.path) == path.as_ref())
            else {
                continue;
            };
            let mut unbound = image.imports().iter().filter(|import| {
                import.is_required && import.definition.is_none() && *import.library == **name
            });
            // A thread-local variable is exported too, though not as an address.
            let lacking =
                unbound.find(|import| library.symbols().all(|(_, symbol)| symbol != &*import.name));
            if let Some(fault) = unloadable(library, macho::MH_DYLIB.0) {
                faults.entry(library_name(name).to_owned()).or_insert(fault);
            }
            let fault = match (images[0].platform, library.platform, lacking) {
                (Platform::Device, Platform::Simulator, _) => {
                    "it is built for the Simulator".into()
                }
                (Platform::Simulator, Platform::Device, _) => "it is built for a device".into(),
                (.., Some(import)) => {
                    format!("it lacks {}, which {} needs", import.name, image.path)
                }
                _ => continue,
            };
            faults.entry(library_name(name).to_owned()).or_insert(fault);
        }
    }
    let unfit = |(name, fault)| AbsentLibrary { name, is_required: true, damage: Some(fault) };
    faults.into_iter().map(unfit).collect()
}

/// Why iOS would not load `image` as a Mach-O file of the type `wanted`.
pub(super) fn unloadable(image: &Image, wanted: u32) -> Option<String> {
    let name = |file_type| match macho::FileType(file_type) {
        macho::MH_OBJECT => "an object file, as a static framework holds".to_owned(),
        macho::MH_EXECUTE => "an executable".to_owned(),
        macho::MH_DYLIB => "a dynamic library".to_owned(),
        macho::MH_BUNDLE => "a loadable bundle".to_owned(),
        macho::MH_DYLIB_STUB => "a stub to link against".to_owned(),
        macho::MH_DSYM => "debug symbols".to_owned(),
        _ => format!("of type {file_type}"),
    };
    if image.file_type != wanted {
        return Some(format!(
            "its Mach-O file is {}, and not {}",
            name(image.file_type),
            name(wanted)
        ));
    }
    image.foreign_platform.map(|platform| format!("it is built for {platform}"))
}

/// Why dyld would not find the library with the install name `name`, whose file is at `path`.
fn misnaming(bundle: &Bundle, images: &[Image], name: &str, path: Option<&str>) -> Option<String> {
    // The Simulator can load from anywhere on its Mac, which cannot be seen from here.
    let is_on_a_mac = images[0].platform != Platform::Device;
    let is_foreign = |path: &str| {
        path.starts_with('/') && !SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
    };
    if is_foreign(name) && !is_on_a_mac {
        return Some(format!("it is linked as {name}, which no device has, and not by @rpath"));
    }
    let relative = name.strip_prefix("@rpath/")?;
    // Only what the app itself embeds is judged. Xcode sees to the run paths of a debug build's code.
    let is_embedded = |path: &&str| {
        let others = [".framework/Frameworks/", "ReexportedBinaries/", ".debug.dylib"];
        bundle.contains(path) && !others.iter().any(|part| path.contains(part))
    };
    let path = path.filter(is_embedded)?;
    // dyld tries the run paths of the images that led to this one. Those of all images are a superset.
    let leads_there = |image: &Image, run_path: &String| {
        let (start, rest) = run_path.split_once('/').unwrap_or((run_path, ""));
        let file = match start {
            "@executable_path" => format!("{rest}/{relative}"),
            "@loader_path" => format!("{}/../{rest}/{relative}", image.path),
            _ => return is_on_a_mac && is_foreign(run_path),
        };
        normalized(&file).is_some_and(|file| bundle.contains(&file))
    };
    let is_found =
        images.iter().any(|image| image.run_paths.iter().any(|folder| leads_there(image, folder)));
    (!is_found).then(|| format!("no run path (LD_RUNPATH_SEARCH_PATHS) leads to {path}"))
}
