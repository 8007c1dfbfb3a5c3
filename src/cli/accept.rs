//! `cydios accept`.

use std::path::{Path, PathBuf};

use cydios_plan::plan::Document;
use cydios_report::run::written;
use cydios_run::replay::Artifacts;

use super::exit::{Exit, Failure};
use super::output;

/// Applies the snapshots and patches that `replay --artifacts` kept, with no app or device
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cydios accept ~/Downloads/ui-artifacts --plan plan.yaml")]
pub struct Arguments {
    /// The folders that the run, or its shards, wrote
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The plan, if it is not at the path that the run was given
    #[arg(long)]
    plan: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let mut plans: indexmap::IndexMap<PathBuf, Artifacts> = indexmap::IndexMap::new();
    for folder in &arguments.folders {
        for artifacts in Artifacts::read_all(folder)? {
            let path = plan_of(&artifacts, arguments.plan.as_deref())?;
            match plans.get_mut(&path) {
                Some(earlier) => earlier.changes.extend(artifacts.changes),
                None => drop(plans.insert(path, artifacts)),
            }
        }
    }
    for (path, artifacts) in &plans {
        output::print(&written(&artifacts.changes.write(path)?, path))?;
    }
    Ok(Exit::Success)
}

fn plan_of(artifacts: &Artifacts, given: Option<&Path>) -> Result<PathBuf, Failure> {
    let path = given.unwrap_or(Path::new(&artifacts.plan));
    if given.is_none() {
        // Artifacts come from elsewhere, so by themselves they choose no file outside this folder.
        let here = std::env::current_dir()?.canonicalize()?;
        if !path.canonicalize().is_ok_and(|real| real.starts_with(here)) {
            return Err(Failure::bad_input(format!(
                "the run's plan, {}, is not in this folder; name it with --plan",
                path.display()
            )));
        }
    }
    match &Document::open(path)?.plan().app {
        Some(app) if app.value != artifacts.app => Err(Failure::bad_input(format!(
            "{} is for {}, but these artifacts are from {}",
            path.display(),
            app.value,
            artifacts.app
        ))),
        _ => Ok(path.to_owned()),
    }
}
