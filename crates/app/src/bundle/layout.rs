//! Where the app lies in an archive or a folder, and how its paths are spelled.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::error::Error;

/// macOS stores names decomposed, while `Info.plist` and the code spell them composed.
pub fn composed(path: &str) -> Cow<'_, str> {
    if path.is_ascii() { path.into() } else { path.nfc().collect::<String>().into() }
}

/// `path` without `.`, `..` and empty parts, or `None` if it climbs out of the tree.
pub fn normalized(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(composed(&parts.join("/")).into_owned())
}

/// Finder and `ditto` keep extended attributes in files of their own.
pub fn is_finder_litter(path: &str) -> bool {
    path.split('/').any(|part| part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._"))
}

pub fn has_app_extension(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("app"))
}

/// The outermost of the `.app` folders found in `source`: a watch app or an App Clip lies deeper.
pub fn outermost_app(source: &Path, mut apps: Vec<String>) -> Result<Option<String>, Error> {
    let depth = |app: &String| app.matches('/').count();
    let least = apps.iter().map(depth).min();
    apps.retain(|app| Some(depth(app)) == least);
    apps.sort();
    apps.dedup();
    if apps.len() > 1 {
        return Err(Error::SeveralApps { path: source.into(), apps });
    }
    Ok(apps.pop())
}
