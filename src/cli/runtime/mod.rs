//! `cydios runtime`: making the pack that Swift apps run on, and carrying it to another machine.

mod archive;
mod recipe;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use cydios_core::sdk;
use cydios_runtime::{frameworks, pack};

pub use recipe::stamp;

use super::exit::{Exit, Failure};
use super::output;

/// Builds or installs the runtime pack, which Swift apps need on the headless device
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Builds the pack in your cache, on Debian 12 or 13. Only what has changed is rebuilt
    Build {
        /// How many compilers run at once [default: one for each core]
        #[arg(short, long, value_name = "N")]
        jobs: Option<std::num::NonZeroUsize>,
    },
    /// Writes the pack to one file, for a Mac or a CI job
    Pack {
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Installs a file that `runtime pack` wrote, with the same version of cydios
    Install { file: PathBuf },
    /// Lists each of Apple's methods as modelled, inert or missing, for scripts/modelled_shares.py
    #[command(hide = true)]
    Methods,
}

const EXAMPLES: &str = "\
The pack is kept in $XDG_CACHE_HOME/cydios/runtime, or else in ~/.cache/cydios/runtime.

Examples:
  cydios runtime build
  cydios runtime pack -o cydios-runtime.zip
  cydios runtime install cydios-runtime.zip";

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let _lock = lock()?;
    let folder = pack::folder();
    let result = match &arguments.action {
        Action::Build { .. } if recipe::is_built() => {
            format!("The runtime pack in {} is up to date.", folder.display())
        }
        Action::Build { jobs } => {
            recipe::build(jobs.map_or_else(std::thread::available_parallelism, Ok)?.get())?;
            format!("Built the runtime pack in {}.", folder.display())
        }
        Action::Pack { output } => {
            pack::check()?;
            archive::write(&folder, output)?;
            format!("Wrote {}.", output.display())
        }
        Action::Methods => methods(),
        Action::Install { file } => {
            archive::install(file, &folder)?;
            format!("Installed the runtime pack in {}.", folder.display())
        }
    };
    output::print(&format!("{result}\n")).map(|()| Exit::Success)
}

/// Held while a command runs, since jobs on one machine share the cache.
fn lock() -> Result<File, Failure> {
    let path = pack::cache().join("lock");
    let lock = fs::create_dir_all(pack::cache()).and_then(|()| File::create(&path));
    let lock = lock.map_err(cannot("write", &path))?;
    if lock.try_lock().is_err() {
        output::warn("waiting for another `cydios runtime` to finish");
        lock.lock().map_err(cannot("lock", &path))?;
    }
    Ok(lock)
}

fn cannot<E: std::fmt::Display>(verb: &str, path: &Path) -> impl FnOnce(E) -> Failure {
    move |error| Failure::bad_input(format!("cannot {verb} {}: {error}", path.display()))
}

fn methods() -> String {
    let mut library = frameworks::library();
    cydios_uikit::define(&mut library);
    let mut lines = Vec::new();
    for (class, methods) in sdk::declared_methods() {
        for method in methods {
            let (kind, selector) = method.split_at(1);
            let status = if library.models(class, selector, kind == "+") {
                "modelled"
            } else if sdk::is_inert_method(class, selector) {
                "inert"
            } else {
                "missing"
            };
            lines.push(format!("{class}\t{method}\t{status}"));
        }
    }
    lines.join("\n")
}
