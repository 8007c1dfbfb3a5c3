//! What makes iOS refuse to install an app, on a device and in the Simulator alike.
//!
//! `installd` checks each bundle directly inside these folders, whether or not the app links it. The
//! rules are those behind its errors `PackageInspectionFailed`, `MissingBundleIdentifier`,
//! `MissingBundleExecutable` and `DuplicateIdentifier`. Signatures and profiles are not checked.

use std::collections::BTreeMap;

use plist::Value;

use super::tree::Bundle;

const FRAMEWORK: &str = ".framework";
/// Each folder, with how the names of its bundles end.
const NESTED: [(&str, &str); 3] =
    [("Frameworks", FRAMEWORK), ("PlugIns", ".appex"), ("Extensions", ".appex")];

/// A line for each bundle that is at fault.
pub fn installation_faults(app: &Bundle) -> Vec<String> {
    let mut faults = Vec::new();
    if app.info().identifier.is_empty() {
        faults.push("Info.plist has no CFBundleIdentifier".to_owned());
    }
    let mut owners = BTreeMap::from([(app.info().identifier.clone(), "the app".to_owned())]);
    for (folder, ending) in NESTED {
        for name in app.children(folder).into_iter().filter(|name| name.ends_with(ending)) {
            let path = format!("{folder}/{name}");
            match identifier_of(app, &path) {
                Ok(identifier) => match owners.get(&identifier) {
                    Some(owner) => faults.push(format!(
                        "{path}: it has the same identifier as {owner}, {identifier}"
                    )),
                    None => _ = owners.insert(identifier, path),
                },
                Err(fault) => faults.push(format!("{path}: {fault}")),
            }
        }
    }
    faults
}

/// Or what is wrong with the bundle at `path`.
fn identifier_of(app: &Bundle, path: &str) -> Result<String, String> {
    let file = format!("{path}/Info.plist");
    if !app.contains(&file) {
        return Err("it has no Info.plist".into());
    }
    let info = app.plist(&file).ok().and_then(Value::into_dictionary);
    let info = info.ok_or("its Info.plist is damaged")?;
    let required = |key: &str| {
        let text = info.get(key).and_then(Value::as_string).filter(|text| !text.is_empty());
        text.ok_or(format!("its Info.plist has no {key}"))
    };
    let identifier = required("CFBundleIdentifier")?;
    let executable = required("CFBundleExecutable")?;
    // A framework's missing code is reported as a missing library, if the app needs it.
    let own_name = path.rsplit('/').next().and_then(|name| name.strip_suffix(FRAMEWORK));
    if own_name != Some(executable) && !app.contains(&format!("{path}/{executable}")) {
        return Err(format!("it lacks {executable}, which its Info.plist names as its executable"));
    }
    Ok(identifier.to_owned())
}
