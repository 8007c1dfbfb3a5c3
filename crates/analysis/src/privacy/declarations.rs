//! What the code needs, held against Info.plist and each bundle's privacy manifest.

use std::collections::BTreeMap;

use cydios_app::bundle::Bundle;
use cydios_core::model::{Finding, FindingKind, Library, Linkage, Manifest, Reach};
use cydios_core::sdk::privacy::{Api, libraries, manifest};
use plist::Value;

use super::manifests;

const INFO: &str = "Info.plist";

/// An API that a binary refers to.
pub struct Need<'a> {
    pub api: &'a Api,
    /// Of the binary's own bundle: empty for the app's, or a framework's or an extension's.
    pub folder: String,
    pub reach: Reach,
}

pub fn findings(bundle: &Bundle, needs: &[Need], manifests: &[Manifest]) -> Vec<Finding> {
    let mut findings = BTreeMap::new();
    for Need { api, folder, reach } in needs {
        let mut lacks = |kind, key: &String, file: String| {
            let new =
                Finding { unconfirmed: true, ..Finding::new(kind, &api.category, key, &file) };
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
            let files = info_files(folder);
            if !keys.iter().any(|key| files.iter().any(|file| describes(bundle, file, key))) {
                lacks(FindingKind::MissingUsageDescription, &keys[0], files[0].clone());
            }
        }
        // The App Store goes by a binary's symbols, so dead code needs a reason too.
        if let Some(reason) = &api.reason {
            let mut own = manifests::of_folder(manifests, folder);
            if !own.any(|declared| declared.accessed_api_types.contains(reason)) {
                lacks(FindingKind::MissingRequiredReason, reason, inside(folder, manifest::FILE));
            }
        }
    }
    findings.into_values().collect()
}

/// The SDKs on Apple's list that come with no manifest (ITMS-91061).
pub fn missing_manifests(found: &[Library]) -> impl Iterator<Item = Finding> {
    let lacks_one = |library: &&Library| {
        library.linkage != Linkage::Missing
            && library.manifest.is_none()
            && libraries::needs_manifest(&library.name)
    };
    found.iter().filter(lacks_one).map(|library| {
        let is_static = library.linkage == Linkage::Static;
        let folder = library.image.rsplit_once('/').map_or("", |(folder, _)| folder);
        let own_bundle = format!("{}.bundle/{}", library.name, manifest::FILE);
        let file = inside(folder, if is_static { &own_bundle } else { manifest::FILE });
        let finding = Finding::new(FindingKind::MissingManifest, "manifest", &library.name, &file);
        // The rule holds however an SDK is linked. How Apple finds a static one is not published.
        Finding { unconfirmed: is_static, ..finding }
    })
}

/// Where the code in `folder` may describe its uses, the usual place first. An app inside the app
/// has its own descriptions, and an extension shares those of its app.
fn info_files(folder: &str) -> Vec<String> {
    let around = |ending: &str| {
        let end = format!("{folder}/").rfind(ending)? + ending.len() - 1;
        Some(inside(&folder[..end], INFO))
    };
    [around(".app/").or(Some(INFO.to_owned())), around(".appex/")].into_iter().flatten().collect()
}

fn describes(bundle: &Bundle, file: &str, key: &str) -> bool {
    let has = |values: &plist::Dictionary| {
        values.get(key).and_then(Value::as_string).is_some_and(|text| !text.trim().is_empty())
    };
    match file {
        INFO => has(&bundle.info().values),
        _ => bundle.plist(file).is_ok_and(|values| values.as_dictionary().is_some_and(has)),
    }
}

/// `folder` is empty for the app's own.
pub fn inside(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}
