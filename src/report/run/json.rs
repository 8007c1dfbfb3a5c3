//! A replay as JSON.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::events::Run;

pub fn json(run: &Run) -> String {
    format!("{:#}\n", document(run))
}

pub fn document(run: &Run) -> serde_json::Value {
    #[derive(Serialize)]
    struct Document<'a> {
        version: u32,
        #[serde(flatten)]
        run: &'a Run,
        screens_reached: BTreeSet<String>,
        actions: u64,
    }
    let (screens_reached, actions) = (run.screens_reached(), run.actions());
    serde_json::json!(Document { version: 1, run, screens_reached, actions })
}
