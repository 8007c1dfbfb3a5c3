//! What the crates' tests share: apps to read, small models, and a scripted device.

mod app;
pub mod archives;
mod corpus;
pub mod idioms;
pub mod models;
pub mod nib;
pub mod samples;
pub mod toy;

use std::path::{Path, PathBuf};

pub use app::{App, shop_ipa};
pub use corpus::{corpus_app, corpus_apps};

/// `path`, from the root of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

/// An app's files, as a folder at `to` that a test may change.
pub fn copied(app: &Path, to: PathBuf) -> PathBuf {
    let bundle = cydios_app::bundle::Bundle::open(app).unwrap();
    for file in bundle.files() {
        std::fs::create_dir_all(to.join(file).parent().unwrap()).unwrap();
        std::fs::write(to.join(file), &*bundle.read(file).unwrap()).unwrap();
    }
    to
}
