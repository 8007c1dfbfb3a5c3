//! What a plan is run with, by `replay` and by `explore`.

use cydios_app::bundle::Bundle;
use cydios_plan::plan::Document;

use super::exit::Failure;

/// A plan for another app could pass by chance, on a screen of the same name.
pub fn check_app(document: &Document, app: &Bundle) -> Result<(), Failure> {
    match &document.plan().app {
        Some(wanted) if wanted.value != app.info().identifier => Err(Failure::bad_input(format!(
            "{}:{}: the plan is for {}, but the app is {}; give the right build, or change `app`",
            document.name(),
            document.line(wanted.span),
            wanted.value,
            app.info().identifier
        ))),
        _ => Ok(()),
    }
}

/// A plan can use only the variables that are text.
pub fn environment() -> Vec<(String, String)> {
    let pairs = std::env::vars_os();
    pairs
        .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
        .collect()
}
