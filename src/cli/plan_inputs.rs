//! What a plan is run with, by `replay` and by `explore`.

use std::collections::BTreeSet;

use cydios_app::binary::Program;
use cydios_app::bundle::Bundle;
use cydios_plan::plan::Document;
use cydios_run::driver::is_found_secret;
use cydios_run::explore::find_secrets;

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

/// The variables that are text, and the secrets that a search found among the app's own strings.
pub fn environment(document: &Document, app: &Bundle) -> Vec<(String, String)> {
    let typed = document.whole().typed_secrets().into_iter().map(String::as_str);
    let found: BTreeSet<&str> = typed.filter(|name| is_found_secret(name)).collect();
    let mut pairs = Vec::new();
    if !found.is_empty() {
        pairs = find_secrets(&found, Program::load(app).ok().as_ref());
    }
    let given = std::env::vars_os();
    pairs.extend(
        given.filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok())),
    );
    pairs
}
