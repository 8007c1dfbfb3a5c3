//! The most that a plan may hold. A compiled plan for 2,000 screens takes about a tenth of each.

use std::time::Duration;

/// Bytes in a file.
pub const SIZE: usize = 32 << 20;
/// Lines in a file.
pub const LINES: usize = 2_000_000;
/// Bytes in one line of the DSL.
pub const LINE: usize = 1 << 20;
/// Texts, lists and maps in a file.
pub const VALUES: usize = 2_000_000;
/// Steps in a file.
pub const STEPS: usize = 300_000;
/// Lists, maps or blocks inside one another. The language itself needs nine.
pub const NESTING: usize = 32;
/// Bytes that all of a file's YAML aliases may stand for, each value counting as 32 more.
pub const ALIASED: usize = 8 << 20;
/// Bytes that all of a file's distinct patterns may compile to. `\w` takes about 50 kB.
pub const PATTERNS: usize = 128 << 20;
/// Flows that run one another.
pub const FLOW_DEPTH: usize = 64;
/// Steps in a flow, with those of the flows that it runs.
pub const FLOW_STEPS: usize = 100_000;
/// A wait or a time-out.
pub const DURATION: Duration = Duration::from_secs(3600);
/// Files that a plan includes, at any depth.
pub const INCLUDES: usize = 100;
/// Rows in the tables of a plan, all together.
pub const ROWS: usize = 10_000;
/// Swipes in one step, and repeats of one.
pub const TIMES: usize = 1000;
/// Paths that are compiled for one test.
pub const PATHS: usize = 100;
/// Bytes in a snapshot's name, which leaves room for escapes in a file's name.
pub const SNAPSHOT_NAME: usize = 200;
/// Mistakes that are reported for one file.
pub const MISTAKES: usize = 200;
