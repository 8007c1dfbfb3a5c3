//! `cydios fmt`.

use std::path::PathBuf;

use cydios_core::ui::printable;
use cydios_plan::plan::Document;
use cydios_report::patch;

use super::exit::{Exit, Failure};
use super::output;

/// Lays plans out in the usual way, keeping their comments
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cydios fmt plans/*.yaml")]
pub struct Arguments {
    /// .yaml or .cyd plans
    #[arg(required = true, value_name = "PLAN")]
    plans: Vec<PathBuf>,
    /// Write nothing: print the diff, and exit with 1 if a plan would change
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let documents: Vec<_> =
        arguments.plans.iter().map(|path| Document::open(path)).collect::<Result<_, _>>()?;
    let mut exit = Exit::Success;
    for (old, path) in documents.iter().zip(&arguments.plans) {
        let new = old.formatted(old.name(), old.notation())?;
        if new.text() == old.text() {
            continue;
        }
        if arguments.check {
            output::print(&patch(old, &new))?;
            exit = Exit::Failed;
        } else {
            new.save(path)?;
            output::print(&format!("Formatted {}\n", printable(old.name())))?;
        }
    }
    Ok(exit)
}
