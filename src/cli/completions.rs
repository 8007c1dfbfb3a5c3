//! `cydios completions`.

use super::exit::{Exit, Failure};
use super::output;

/// Prints a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cydios completions zsh > ~/.zfunc/_cydios")]
pub struct Arguments {
    shell: clap_complete::Shell,
}

pub fn run(arguments: &Arguments, mut cli: clap::Command) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut cli, "cydios", &mut script);
    output::print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Success)
}
