//! The sentences that the text and SARIF reports share.

use cydios_core::model::{Cause, Finding, FindingKind, PrivacyUse, Reach, TriggerKind};

const UNCONFIRMED: &str = " (unconfirmed catalogue entry)";

/// The API, with its SDK.
pub fn api(used: &PrivacyUse) -> String {
    let sdk = used.sdk.as_ref().map(|sdk| format!(" of {sdk}")).unwrap_or_default();
    format!("{}{sdk}{}", used.api, if used.unconfirmed { UNCONFIRMED } else { "" })
}

/// What leads to it, a phrase each.
pub fn causes(used: &PrivacyUse) -> Vec<String> {
    let mut phrases: Vec<_> = match used.reach {
        Reach::Traced => used.causes.iter().map(cause).collect(),
        Reach::Untraced => vec!["not traced to a screen or to launch".to_owned()],
        Reach::Dead => vec!["dead code: nothing that runs refers to it".to_owned()],
    };
    phrases.dedup();
    phrases
}

pub fn cause(cause: &Cause) -> String {
    let Some(screen) = &cause.screen else { return "at launch".to_owned() };
    let Some(trigger) = &cause.trigger else { return format!("{screen}, widget not known") };
    let noun = match trigger.kind {
        TriggerKind::Auto => return format!("{screen}, with no tap"),
        TriggerKind::Tap => "widget",
        TriggerKind::Row => "row",
        TriggerKind::Tab => "tab",
    };
    let answers = trigger.after.iter().map(|button| format!(", then {button}"));
    let first = match (&trigger.widget, &trigger.text, &trigger.handler) {
        (Some(widget), ..) => format!("{screen}, by {widget}"),
        (_, Some(text), _) => format!("{screen}, by {noun} \"{text}\""),
        (.., Some(handler)) => format!("{screen}, by the {noun} that sends {handler}"),
        _ => format!("{screen}, by a {noun}"),
    };
    first + &answers.collect::<String>()
}

pub fn finding(finding: &Finding) -> String {
    let Finding { key, file, .. } = finding;
    let lack = match finding.kind {
        FindingKind::MissingUsageDescription => format!("{file} has no {key}"),
        FindingKind::MissingRequiredReason => format!("{file} gives no reason for {key}"),
    };
    let doubt = if finding.unconfirmed { UNCONFIRMED } else { "" };
    format!("{lack}, and the code uses {}{doubt}", finding.apis.join(", "))
}
