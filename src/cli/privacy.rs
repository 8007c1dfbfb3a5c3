//! `cydios privacy`.

use std::path::PathBuf;

use cydios_report::privacy;

use super::analysis::{AnalysisArguments, CatalogueArguments};
use super::exit::{Exit, Failure};
use super::output;

/// Shows which screens and taps may touch private data, and what the app fails to declare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An .ipa, .zip, .app or .xcarchive
    app: PathBuf,
    /// How to write it
    #[arg(long, default_value = "text")]
    format: Format,
    /// In text, show the chain of calls behind each use
    #[arg(long)]
    evidence: bool,
    /// Exit with 1 if a usage description or a required reason is missing
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    catalogue: CatalogueArguments,
    #[command(flatten)]
    analysis: AnalysisArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

const EXAMPLES: &str = "\
Examples:
  cydios privacy Shop.ipa
  cydios privacy Shop.ipa --check --format sarif > privacy.sarif";

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let catalogue = arguments.catalogue.read()?;
    let mut model = arguments.analysis.model_with_privacy(&arguments.app, catalogue)?;
    let found = model.privacy.take().unwrap_or_default();
    output::print(&match arguments.format {
        Format::Text => privacy::text(&found, arguments.evidence),
        Format::Json => privacy::json(&model, &found),
        Format::Sarif => privacy::sarif(&model, &found),
    })?;
    Ok(match arguments.check {
        true if !found.findings.is_empty() => Exit::Failed,
        true if !found.is_whole => Exit::Inconclusive,
        _ => Exit::Success,
    })
}
