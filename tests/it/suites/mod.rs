//! Plans of several files, steps that vary, the network, and what a first run says.

mod first_run;
mod gestures;
mod includes;
mod network;
mod onboarding;
mod steps;
mod tables;

use std::fs;

use crate::replaying::Project;

fn write(project: &Project, file: &str, content: impl AsRef<[u8]>) {
    let path = project.path(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}
