//! `cydios model`.

use std::path::PathBuf;

use cydios_report as report;
use cydios_report::graph::{self, Picture};

use super::analysis::AnalysisArguments;
use super::exit::{Exit, Failure};
use super::output;

/// Shows an app's screens, and the widgets that lead between them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cydios model Shop.ipa --format json")]
pub struct Arguments {
    /// An .ipa, .zip, .app or .xcarchive
    app: PathBuf,
    /// How to write it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    analysis: AnalysisArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// For Graphviz
    Dot,
    Mermaid,
    /// One offline page, with a search
    Html,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let model = arguments.analysis.model(&arguments.app)?;
    output::print(&match arguments.format {
        Format::Text => report::model::text(&model),
        Format::Json => report::model::json(&model),
        Format::Dot => graph::dot(&Picture::of(&model)),
        Format::Mermaid => graph::mermaid(&Picture::of(&model)),
        Format::Html => graph::html(&model),
    })?;
    Ok(Exit::Success)
}
