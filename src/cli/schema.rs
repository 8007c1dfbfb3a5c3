//! `cydios schema`.

use super::exit::{Exit, Failure};
use super::output;

/// Prints the JSON Schema of YAML plans, with which editors complete and check them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cydios schema > plan.schema.json")]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Result<Exit, Failure> {
    output::print(&cydios_plan::plan::schema())?;
    Ok(Exit::Success)
}
