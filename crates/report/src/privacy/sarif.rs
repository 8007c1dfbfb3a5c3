//! SARIF 2.1.0, for code-scanning services. Locations are paths in the app's bundle.

use cydios_core::model::{
    Cause, Evidence, Finding, FindingKind, Model, Privacy, PrivacyUse, Reach, UseKind,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::words;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

const RULES: [(&str, &str); 5] = [
    ("private-data", "The app may access private data"),
    ("tracking-sdk", "The app may call a tracking SDK"),
    ("required-reason-api", "The app uses an API that needs a declared reason"),
    ("missing-usage-description", "Info.plist lacks a usage description"),
    ("missing-required-reason", "A privacy manifest lacks a reason for an API"),
];

pub fn sarif(model: &Model, privacy: &Privacy) -> String {
    let rules = RULES.map(|(id, text)| json!({ "id": id, "shortDescription": message(text) }));
    let uses = privacy.uses.iter().map(use_result);
    let results: Vec<_> = privacy.findings.iter().map(finding_result).chain(uses).collect();
    let notification = |spot: &String| json!({ "level": "warning", "message": message(spot) });
    let notifications: Vec<_> = model.blind_spots.iter().map(notification).collect();
    let driver = json!({ "name": "cydios", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    let log = json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": driver },
            "invocations": [{
                "executionSuccessful": true,
                "toolExecutionNotifications": notifications,
            }],
            "results": results,
        }],
    });
    crate::json::text(&log)
}

fn use_result(used: &PrivacyUse) -> Value {
    let rule = match used.kind {
        UseKind::Data => RULES[0].0,
        UseKind::TrackingSdk => RULES[1].0,
        UseKind::RequiredReason => RULES[2].0,
    };
    let text =
        format!("{}: {}; {}", used.category, words::api(used), words::causes(used).join("; "));
    let is_dead = used.reach == Reach::Dead;
    json!({
        "ruleId": rule,
        "kind": if is_dead { "informational" } else { "fail" },
        "level": if is_dead { "none" } else { "note" },
        "message": message(&text),
        "locations": used.evidence.iter().take(1).map(location).collect::<Vec<_>>(),
        "codeFlows": used.causes.iter().filter_map(code_flow).collect::<Vec<_>>(),
        "partialFingerprints": { "use/v1": format!("{} {} {}", used.category, used.api, used.image) },
        "properties": {
            "category": used.category,
            "api": used.api,
            "screens": used.screens,
            "reach": used.reach,
            "unconfirmed": used.unconfirmed,
        },
    })
}

fn finding_result(finding: &Finding) -> Value {
    let rule = match finding.kind {
        FindingKind::MissingUsageDescription => RULES[3].0,
        FindingKind::MissingRequiredReason => RULES[4].0,
    };
    json!({
        "ruleId": rule,
        "level": if finding.unconfirmed { "warning" } else { "error" },
        "message": message(&words::finding(finding)),
        "locations": [{ "physicalLocation": artifact(&finding.file) }],
        "partialFingerprints": { "finding/v1": format!("{} {}", finding.key, finding.file) },
        "properties": { "category": finding.category, "unconfirmed": finding.unconfirmed },
    })
}

fn code_flow(cause: &Cause) -> Option<Value> {
    let steps: Vec<_> =
        cause.evidence.iter().map(|it| json!({ "location": location(it) })).collect();
    (!steps.is_empty()).then(|| {
        json!({ "message": message(&words::cause(cause)), "threadFlows": [{ "locations": steps }] })
    })
}

fn location(evidence: &Evidence) -> Value {
    let mut location = json!({ "message": message(&evidence.what) });
    if let Some(code) = &evidence.code {
        location["physicalLocation"] = artifact(&code.image);
        location["physicalLocation"]["address"] = json!({ "absoluteAddress": code.address });
    } else if let Some(file) = &evidence.file {
        location["physicalLocation"] = artifact(file);
    }
    location
}

fn artifact(path: &str) -> Value {
    json!({ "artifactLocation": { "uri": utf8_percent_encode(path, ESCAPED).to_string() } })
}

/// In a message, braces make a placeholder (§3.11.5) and `[text](target)` makes a link (§3.11.6).
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}
