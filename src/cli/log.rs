//! The log: what analysis decided and what the app called, on standard error.
//!
//! The crates emit `tracing` events under their module paths. `-v` chooses a level for all of
//! them, and `CYDIOS_LOG` a level for each.

use clap::{ArgAction, Args};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Args)]
#[command(next_help_heading = "Logging")]
pub struct Flags {
    /// Log decisions and gaps to standard error; twice, every call too
    #[arg(long, short, action = ArgAction::Count, global = true)]
    verbose: u8,

    /// Log only some parts, as in `cydios_analysis::survey=debug,cydios_runtime=trace`
    #[arg(long, env = "CYDIOS_LOG", value_name = "FILTER", global = true, hide_short_help = true)]
    log: Option<Targets>,
}

impl Flags {
    /// A server has no report, so it logs its warnings unasked.
    pub fn start_logging(&self, is_server: bool) {
        let level = match self.verbose {
            0 if is_server => LevelFilter::WARN,
            0 => LevelFilter::OFF,
            1 => LevelFilter::DEBUG,
            _ => LevelFilter::TRACE,
        };
        // A target matches by prefix, so this names our crates and leaves the libraries quiet.
        let ours = || Targets::new().with_target("cydios", level);
        let filter = self.log.clone().unwrap_or_else(ours);
        // Without times, the logs of two runs can be compared with `diff`.
        let lines = tracing_subscriber::fmt::layer().without_time().with_writer(std::io::stderr);
        // This fails only in a program that embeds us and has its own subscriber, which then wins.
        let _ = tracing_subscriber::registry().with(lines).with(filter).try_init();
    }
}
