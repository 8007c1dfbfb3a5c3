//! What the code needs, held against Info.plist and each bundle's privacy manifest.

use std::collections::BTreeMap;

use cydios_app::binary::Image;
use cydios_app::bundle::Bundle;
use cydios_core::model::{Finding, FindingKind, Reach};
use cydios_core::sdk::privacy::Api;
use plist::Value;

const INFO: &str = "Info.plist";
const MANIFEST: &str = "PrivacyInfo.xcprivacy";

/// An API that an image refers to.
pub struct Need<'a> {
    pub api: &'a Api,
    pub image: &'a Image,
    pub reach: Reach,
}

/// A manifest that cannot be read declares nothing, and is named in `blind_spots`.
pub fn findings(bundle: &Bundle, needs: &[Need], blind_spots: &mut Vec<String>) -> Vec<Finding> {
    let mut declared = BTreeMap::new();
    let mut findings = BTreeMap::new();
    for Need { api, image, reach } in needs {
        let mut lacks = |kind, key: &String, file: String| {
            let new = Finding {
                kind,
                category: api.category.clone(),
                key: key.clone(),
                file: file.clone(),
                apis: Vec::new(),
                unconfirmed: true,
            };
            let finding = findings.entry((kind, file, key.clone())).or_insert(new);
            finding.unconfirmed &= api.unconfirmed.is_some();
            let name = api.subject.to_string();
            if let Err(at) = finding.apis.binary_search(&name) {
                finding.apis.insert(at, name);
            }
        };
        // The system asks for a description only when the call is made.
        let choices = api.further_usage.chunks(1).chain([&api.usage[..]]);
        for keys in choices.filter(|keys| *reach != Reach::Dead && !keys.is_empty()) {
            if !keys.iter().any(|key| describes(bundle, key)) {
                lacks(FindingKind::MissingUsageDescription, &keys[0], INFO.to_owned());
            }
        }
        // The App Store goes by a binary's symbols, so dead code needs a reason too.
        if let Some(reason) = &api.reason {
            let folder = image.folder.as_str();
            let reasons =
                declared.entry(folder).or_insert_with(|| reasons(bundle, folder, blind_spots));
            if !reasons.contains(reason) {
                let file = format!("{folder}/{MANIFEST}").trim_start_matches('/').to_owned();
                lacks(FindingKind::MissingRequiredReason, reason, file);
            }
        }
    }
    findings.into_values().collect()
}

fn describes(bundle: &Bundle, key: &str) -> bool {
    let text = bundle.info().values.get(key).and_then(Value::as_string);
    text.is_some_and(|text| !text.trim().is_empty())
}

/// The API categories that have a reason in the manifests of the bundle at `folder`.
fn reasons(bundle: &Bundle, folder: &str, blind_spots: &mut Vec<String>) -> Vec<String> {
    let mut categories = Vec::new();
    for path in bundle.files_in(folder).filter(|path| is_own_manifest(&path[folder.len()..])) {
        match bundle.plist(path) {
            Ok(manifest) => categories.extend(categories_with_reasons(&manifest)),
            Err(error) => blind_spots.push(format!("a privacy manifest is damaged: {error}")),
        }
    }
    categories
}

/// A library that is linked statically has its manifest in a resource bundle.
fn is_own_manifest(path: &str) -> bool {
    path.strip_suffix(MANIFEST).is_some_and(|folders| {
        folders.split('/').all(|it| it.is_empty() || it.ends_with(".bundle"))
    })
}

fn categories_with_reasons(manifest: &Value) -> Vec<String> {
    fn field<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
        value.as_dictionary()?.get(key)
    }
    let entries = field(manifest, "NSPrivacyAccessedAPITypes").and_then(Value::as_array);
    let category = |entry| {
        field(entry, "NSPrivacyAccessedAPITypeReasons")?.as_array()?.first()?;
        Some(field(entry, "NSPrivacyAccessedAPIType")?.as_string()?.to_owned())
    };
    entries.into_iter().flatten().filter_map(category).collect()
}
