//! `cydios learn`.

use std::path::PathBuf;

use cydios_run::explore::Shares;

use super::analysis::AnalysisArguments;
use super::exit::{Exit, Failure};
use super::output;

/// Counts how often each kind of widget leads to another screen, for `explore --learnt`
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cydios learn Shop.ipa Bank.ipa > mu.json")]
pub struct Arguments {
    /// Each an .ipa, .zip, .app or .xcarchive
    #[arg(required = true, value_name = "APP")]
    apps: Vec<PathBuf>,
    #[command(flatten)]
    analysis: AnalysisArguments,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let mut shares = Shares::default();
    for app in &arguments.apps {
        shares.learn(&arguments.analysis.model(app)?);
    }
    output::print(&format!("{:#}\n", serde_json::json!(shares)))?;
    Ok(Exit::Success)
}
