//! An app's uses of private data, for a reviewer and for other tools.

mod baseline;
mod html;
mod sarif;
mod sources;
mod text;
mod words;

use cydios_core::model::{Model, Privacy};
use cydios_run::privacy::Inventory;
use serde::Serialize;
use serde_json::{Value, json};

pub use baseline::{Baseline, BaselineError};
pub use html::html;
pub use sarif::sarif;
pub use sources::Sources;
pub use text::text;

use baseline::Item;

/// All that `cydios privacy` found.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub model: &'a Model,
    pub privacy: &'a Privacy,
    /// If the app was run.
    pub inventory: Option<&'a Inventory>,
    pub baseline: Option<&'a Baseline>,
}

pub fn json(report: &Report) -> String {
    super::json::text(&super::json::versioned(document(report)))
}

fn document(report: &Report) -> Value {
    let Report { model, privacy, inventory, baseline } = *report;
    let mut document = json!({
        "app": model.app,
        "uses": with_identities(report, &privacy.uses, Item::Use),
        "findings": with_identities(report, &privacy.findings, Item::Finding),
        "libraries": with_identities(report, &privacy.libraries, Item::Library),
        "manifests": privacy.manifests,
        "blind_spots": model.blind_spots,
    });
    if let Some(inventory) = inventory {
        document["inventory"] = json!(inventory);
    }
    if baseline.is_some() {
        document["new"] = report.new_items().into();
    }
    document
}

fn with_identities<'a, T: Serialize>(
    report: &Report,
    all: &'a [T],
    item: fn(&'a T) -> Item<'a>,
) -> Vec<Value> {
    let entry = |one: &'a T| {
        let mut entry = json!(one);
        entry["id"] = item(one).identity().into();
        if report.baseline.is_some() {
            entry["new"] = report.is_new(item(one)).into();
        }
        entry
    };
    all.iter().map(entry).collect()
}
