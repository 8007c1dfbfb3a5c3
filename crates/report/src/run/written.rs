//! What `--update` or `accept` wrote.

use std::fmt::Write;
use std::path::Path;

use cydios_core::ui::printable;
use cydios_run::replay::Written;

use crate::words::counted;

pub fn written(written: &Written, plan: &Path) -> String {
    let mut text = String::new();
    let mut tell = |words: &str, path: &Path| {
        let _ = writeln!(text, "{words} {}", printable(&path.to_string_lossy()));
    };
    written.snapshots.iter().for_each(|path| tell("Recorded", path));
    if written.gaps > 0 {
        let tests = counted(written.gaps as u64, "test");
        tell(&format!("Recorded the calls that were not modelled in {tests} of"), plan);
    }
    match written.tests_changed {
        0 if written.snapshots.is_empty() && written.gaps == 0 => {
            tell("Nothing to update in", plan)
        }
        0 => {}
        1 => tell("Updated 1 test in", plan),
        count => tell(&format!("Updated {count} tests in"), plan),
    }
    written.unused_snapshots.iter().for_each(|path| tell("Unused, and safe to delete:", path));
    for test in &written.rerouted {
        let _ = writeln!(
            text,
            "Replaced the proven path of \"{}\", which no longer arrives. If that way should still \
             work, the app is broken: undo this change",
            printable(test)
        );
    }
    text
}
