//! A replay as one offline HTML file.

use base64::Engine;
use cydios_run::events::{Outcome, Picture, Run};
use serde_json::{Value, json};

use super::text::{ADDED, REMOVED, control_totals, covered, details, totals, uncoloured};
use crate::page;

pub fn html(run: &Run) -> String {
    let mut data = json!(super::json::document(run));
    data["totals"] = totals(run).into();
    data["control_totals"] = control_totals(run).into();
    data["covered"] = run.coverage.as_ref().map(covered).into();
    for (at, test) in run.tests.iter().enumerate() {
        let entry = &mut data["tests"][at];
        let is_plain = matches!(test.outcome, Outcome::Passed | Outcome::Skipped);
        entry["needs_telling"] = (!is_plain || test.flaky).into();
        entry["details"] = details(run, test).lines().map(line).collect();
        for (at, control) in test.controls.iter().enumerate() {
            let last = control.steps.first().and_then(|step| step.picture.as_ref());
            entry["controls"][at]["picture"] = last.map(picture).into();
        }
        for (at, attempt) in test.attempts.iter().enumerate() {
            let entry = &mut entry["attempts"][at];
            entry["title"] = attempt.route.to_string().into();
            for (at, step) in attempt.steps.iter().enumerate() {
                entry["steps"][at]["picture"] = step.picture.as_ref().map(picture).into();
            }
        }
    }
    page::render(include_str!("replay.html"), &data)
}

/// Only the terminal's colours tell a diff's lines from others that start with a sign.
fn line(coloured: &str) -> Value {
    let is = |style: anstyle::Style| coloured.trim_start().starts_with(&style.to_string());
    let class = [(ADDED, "added"), (REMOVED, "removed")].into_iter().find(|(style, _)| is(*style));
    json!({ "text": uncoloured(coloured), "class": class.map_or("", |(_, class)| class) })
}

fn picture(picture: &Picture) -> Value {
    match picture {
        Picture::Png(png) => {
            json!({ "png": base64::engine::general_purpose::STANDARD.encode(png) })
        }
        Picture::Wireframe { screen, shapes } => json!({ "screen": screen, "shapes": shapes }),
    }
}
