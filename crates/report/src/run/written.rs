//! What `--update` or `accept` wrote.

use std::fmt::Write;
use std::path::Path;

use cydios_core::ui::printable;
use cydios_run::replay::Written;

pub fn written(written: &Written, plan: &Path) -> String {
    let mut text = String::new();
    let mut tell = |words: &str, path: &Path| {
        let _ = writeln!(text, "{words} {}", printable(&path.to_string_lossy()));
    };
    written.snapshots.iter().for_each(|path| tell("Recorded", path));
    match written.tests_changed {
        0 if written.snapshots.is_empty() => tell("Nothing to update in", plan),
        0 => {}
        1 => tell("Updated 1 test in", plan),
        count => tell(&format!("Updated {count} tests in"), plan),
    }
    written.unused_snapshots.iter().for_each(|path| tell("Unused, and safe to delete:", path));
    text
}
