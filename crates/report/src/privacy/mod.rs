//! An app's uses of private data, for a reviewer and for other tools.

mod sarif;
mod text;
mod words;

use serde_json::json;

pub use sarif::sarif;
pub use text::text;

use cydios_core::model::{Model, Privacy};

pub fn json(model: &Model, privacy: &Privacy) -> String {
    let document = json!({
        "app": model.app,
        "uses": privacy.uses,
        "findings": privacy.findings,
        "blind_spots": model.blind_spots,
    });
    super::json::text(&super::json::versioned(document))
}
