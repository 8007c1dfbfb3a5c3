//! `cydios observer`.

use std::path::PathBuf;

use cydios_core::ui::printable;
use cydios_device::observer::{Platform, build_library};
use cydios_plan::plan::replace_file;

use super::exit::{Exit, Failure};
use super::output;

/// Builds the observer, a dylib that shows `replay` the app's controllers and its use of private data
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The dylib to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Where the app runs. For a device, embed the dylib in the app and sign it with the app
    #[arg(long = "for", value_enum, default_value_t = Target::Simulator)]
    target: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Simulator,
    Device,
}

const EXAMPLES: &str = "\
It needs Xcode on a Mac, and clang and lld elsewhere.

Example:
  cydios observer -o Observer.dylib
  cydios replay plan.yaml --app Shop.app --device http://127.0.0.1:8100 --observer Observer.dylib";

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let library = build_library(match arguments.target {
        Target::Simulator => Platform::Simulator,
        Target::Device => Platform::Device,
    })?;
    let name = arguments.output.to_string_lossy();
    replace_file(&arguments.output, &library)
        .map_err(|error| Failure::bad_input(format!("cannot write {name}: {error}")))?;
    output::print(&format!("Wrote {}\n", printable(&name)))?;
    Ok(Exit::Success)
}
