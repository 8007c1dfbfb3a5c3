//! The report as one offline HTML file, for a reviewer who has no terminal.

use cydios_core::model::{PrivacyUse, UseKind};
use cydios_run::privacy::Destination;
use serde_json::{Value, json};

use super::baseline::Item;
use super::{Report, words};
use crate::page;

pub fn html(report: &Report) -> String {
    let Report { model, privacy, inventory, .. } = *report;
    let findings = privacy.findings.iter().map(|finding| {
        json!({
            "text": words::finding(finding),
            "help": words::rule_of(finding.kind).help,
            "new": report.is_new(Item::Finding(finding)),
        })
    });
    let libraries = privacy.libraries.iter().map(|library| {
        json!({
            "name": words::library_name(library),
            "facts": words::library_facts(library),
            "new": report.is_new(Item::Library(library)),
        })
    });
    let run = inventory.map(|inventory| {
        let destinations = inventory.destinations.iter().map(|to| destination(report, to));
        json!({
            "tests": inventory.tests,
            "destinations": destinations.collect::<Vec<_>>(),
            "unseen": words::unseen(inventory),
        })
    });
    let not_whole = (!privacy.is_whole).then(|| words::NOT_WHOLE.to_owned());
    let data = json!({
        "app": model.app,
        "findings": findings.collect::<Vec<_>>(),
        "run": run,
        "kinds": words::KINDS.map(|(kind, title)| json!({ "title": title, "uses": uses(report, kind) })),
        "libraries": libraries.collect::<Vec<_>>(),
        "trackers": words::trackers(privacy),
        "manifests": privacy.manifests,
        "blind_spots": not_whole.iter().chain(&model.blind_spots).collect::<Vec<_>>(),
        "no_findings": words::NO_FINDINGS,
        "no_uses": words::NO_USES,
        "unseen_libraries": words::UNSEEN_LIBRARIES,
    });
    page::render(include_str!("privacy.html"), &data)
}

fn uses(report: &Report, kind: UseKind) -> Vec<Value> {
    let entry = |used: &PrivacyUse| {
        json!({
            "category": used.category,
            "api": words::api(used),
            "image": used.image,
            "causes": words::causes(used),
            "new": report.is_new(Item::Use(used)),
        })
    };
    report.privacy.uses.iter().filter(|used| used.kind == kind).map(entry).collect()
}

fn destination(report: &Report, destination: &Destination) -> Value {
    let data = destination.data.iter().map(|data| {
        let mut entry = json!(data);
        entry["new"] = report.is_new(Item::Transfer(destination, data)).into();
        entry
    });
    json!({
        "to": destination.to,
        "plain_http": destination.plain_http,
        "traits": words::traits(destination),
        "data": data.collect::<Vec<_>>(),
        "origins": destination.origins.iter().map(words::origin).collect::<Vec<_>>(),
        "new": report.is_new(Item::Destination(destination)),
    })
}
