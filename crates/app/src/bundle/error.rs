//! Why an app's files could not be read, and the limits on them.

use std::io;
use std::path::PathBuf;

/// The largest App Store apps hold some tens of thousands of files.
pub const MAX_FILES: usize = 500_000;
/// For one file. The App Store allows 500 MB of code in an executable.
pub const MAX_INFLATED_SIZE: u64 = 2 << 30;
/// For all the files that are read from one archive.
pub const MAX_TOTAL_INFLATED_SIZE: u64 = 4 << 30;
/// Code and layouts shrink some tens of times; deflate's own ceiling is near 1,000.
pub const MAX_INFLATION_RATIO: u64 = 200;
/// Up to this size a file may shrink by any ratio, and so may all the files of an archive together.
pub const FREELY_INFLATED_SIZE: u64 = 32 << 20;

/// The most that `packed` bytes may inflate to.
pub fn plausible_size(packed: u64, most: u64) -> u64 {
    packed.saturating_mul(MAX_INFLATION_RATIO).clamp(FREELY_INFLATED_SIZE, most)
}

const WHAT_TO_PASS: &str = "Pass an .ipa, an .app, an .xcarchive, or a .zip or .tar.gz of one";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is not an app: {cause}. {WHAT_TO_PASS}", path.display())]
    NotAnApp { path: PathBuf, cause: &'static str },
    #[error("{} holds several apps ({}). Pass one of them", path.display(), apps.join(", "))]
    SeveralApps { path: PathBuf, apps: Vec<String> },
    #[error(
        "{} is a truncated archive: its index of files is missing. Download or export it again",
        path.display()
    )]
    Truncated { path: PathBuf },
    #[error(
        "{} is over 4 GB but was zipped without zip64, so its offsets have wrapped. Unpack it with \
         `ditto -x -k`, and pass the .app",
        path.display()
    )]
    WrappedOffsets { path: PathBuf },
    #[error("{} is a damaged archive ({cause}). Download or export it again", path.display())]
    DamagedArchive { path: PathBuf, cause: String },
    #[error(
        "{file} cannot be unpacked here ({cause}). Unpack the archive yourself, and pass the .app"
    )]
    UnsupportedEntry { file: String, cause: String },
    #[error("{} holds more than {MAX_FILES} files, which is the limit. {WHAT_TO_PASS}", path.display())]
    TooManyFiles { path: PathBuf },
    #[error(
        "{file} would inflate to {size} bytes, past the limit ({} GB a file, {} GB in all, and \
         {MAX_INFLATION_RATIO} times the packed size). If that is right, unpack the archive and pass \
         the .app",
        MAX_INFLATED_SIZE >> 30,
        MAX_TOTAL_INFLATED_SIZE >> 30
    )]
    TooLarge { file: String, size: u64 },
    #[error("the app has no file {file}. Build or export it again")]
    Missing { file: String },
    #[error("{file} is damaged ({cause}). Build or export the app again")]
    DamagedFile { file: String, cause: String },
}
