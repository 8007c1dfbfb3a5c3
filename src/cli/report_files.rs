//! The report files that `replay` and `explore` write.

use std::path::{Path, PathBuf};

use super::exit::Failure;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Reports")]
pub struct ReportFiles {
    /// Write the results as JSON
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Write the results as one HTML file that needs no network
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

impl ReportFiles {
    /// Finds a bad path before the run, not after it.
    pub fn prepare(&self, inputs: &[&Path]) -> Result<(), Failure> {
        let paths: Vec<_> = [&self.json, &self.junit, &self.html].into_iter().flatten().collect();
        for (at, &path) in paths.iter().enumerate() {
            let refusal = |why: &str| Err(unwritable(path, why));
            if inputs.iter().any(|input| is_same_file(input, path)) {
                return refusal("it is an input of this run; name another file");
            } else if paths[..at].iter().any(|other| is_same_file(other, path)) {
                return refusal("it is named for two reports");
            } else if path.is_dir() {
                return refusal("it is a folder; name a file");
            }
            let folder = path.parent().unwrap_or(Path::new(""));
            std::fs::create_dir_all(folder)
                .map_err(|error| unwritable(path, &error.to_string()))?;
        }
        Ok(())
    }

    pub fn write(
        &self,
        json: &dyn Fn() -> String,
        junit: &dyn Fn() -> String,
        html: &dyn Fn() -> String,
    ) -> Result<(), Failure> {
        let mut result = Ok(());
        for (path, text) in [(&self.json, json), (&self.junit, junit), (&self.html, html)] {
            if let Some(path) = path {
                let written = std::fs::write(path, text());
                result = result.and(written.map_err(|error| unwritable(path, &error.to_string())));
            }
        }
        result
    }
}

/// Either may be still to be written.
fn is_same_file(a: &Path, b: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    real(a).is_some_and(|a| Some(a) == real(b))
}

fn unwritable(path: &Path, why: &str) -> Failure {
    Failure::bad_input(format!("cannot write {}: {why}", path.display()))
}
