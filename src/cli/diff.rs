//! `cydios diff`.

use std::path::PathBuf;

use cydios_app::bundle::Bundle;
use cydios_core::model::Difference;
use cydios_report::difference;

use super::analysis::{AnalysisArguments, CatalogueArguments};
use super::exit::{Exit, Failure};
use super::libraries::LibraryArguments;
use super::output;

/// Shows the screens, transitions, widgets and uses of private data that changed between two builds
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An .ipa, .zip, .app or .xcarchive
    old: PathBuf,
    /// A later build of the same app
    new: PathBuf,
    /// How to write it
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    catalogue: CatalogueArguments,
    #[command(flatten)]
    analysis: AnalysisArguments,
    #[command(flatten)]
    libraries: LibraryArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    /// With a Mermaid picture, for a pull request's comment
    Markdown,
    Json,
}

const EXAMPLES: &str = "\
It exits with 1 if anything changed, and with 3 if all that differs lies where analysis gave up.

Example:
  cydios diff main/Shop.ipa Shop.ipa --format markdown";

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let catalogue = arguments.catalogue.read()?;
    for app in [&arguments.old, &arguments.new] {
        arguments.libraries.require(&Bundle::open(app)?)?;
    }
    let old = arguments.analysis.model_with_privacy(&arguments.old, catalogue.clone())?;
    let new = arguments.analysis.model_with_privacy(&arguments.new, catalogue)?;
    if old.app.id != new.app.id {
        output::warn(&format!("these are two apps, {} and {}", old.app.id, new.app.id));
    }
    if old.screens.is_empty() && new.screens.is_empty() {
        return Err(Failure::inconclusive(
            "no screen was found in either build, so they cannot be compared",
        ));
    }
    let changes = Difference::between(&old, &new);
    output::print(&match arguments.format {
        Format::Text => difference::text(&changes),
        Format::Markdown => difference::markdown(&changes),
        Format::Json => difference::json(&changes),
    })?;
    if changes.is_empty() && !changes.not_judged.is_empty() {
        return Err(Failure::inconclusive(
            "the builds differ only where analysis gave up; a replay can tell",
        ));
    }
    Ok(if changes.is_empty() { Exit::Success } else { Exit::Failed })
}
