//! A replay as one offline HTML file.

use base64::Engine;
use serde_json::{Value, json};

use super::text::{covered, details, totals, uncoloured};
use crate::events::{Outcome, Picture, Run};

pub fn html(run: &Run) -> String {
    let mut data = super::json::document(run);
    data["totals"] = totals(run).into();
    data["covered"] = run.coverage.as_ref().map(covered).into();
    for (at, test) in run.tests.iter().enumerate() {
        let entry = &mut data["tests"][at];
        let is_plain_pass = test.outcome == Outcome::Passed && !test.flaky;
        entry["details"] = (!is_plain_pass).then(|| uncoloured(&details(run, test))).into();
        for (at, attempt) in test.attempts.iter().enumerate() {
            let entry = &mut entry["attempts"][at];
            entry["title"] = attempt.route.to_string().into();
            for (at, step) in attempt.steps.iter().enumerate() {
                entry["steps"][at]["picture"] = step.picture.as_ref().map(picture).into();
            }
        }
    }
    super::page::render(include_str!("replay.html"), &data)
}

fn picture(picture: &Picture) -> Value {
    match picture {
        Picture::Png(png) => {
            json!({ "png": base64::engine::general_purpose::STANDARD.encode(png) })
        }
        Picture::Wireframe { screen, shapes } => json!({ "screen": screen, "shapes": shapes }),
    }
}
