//! The flag and the steps that every command which reads an app's model shares.

use std::path::Path;

use super::exit::Failure;
use super::output;
use crate::analysis::{Options, analyse};
use crate::bundle::Bundle;
use crate::model::Model;

#[derive(clap::Args)]
pub struct AnalysisArguments {
    /// Use value flow alone, and run none of the app's code in the emulator
    #[arg(long)]
    no_simulation: bool,
}

impl AnalysisArguments {
    pub fn model(&self, app: &Path) -> Result<Model, Failure> {
        self.model_of(&Bundle::open(app)?)
    }

    /// Warns of whatever could not be seen.
    pub fn model_of(&self, bundle: &Bundle) -> Result<Model, Failure> {
        let model = analyse(bundle, &Options { simulate: !self.no_simulation })?;
        model.blind_spots.iter().for_each(|blind_spot| output::warn(blind_spot));
        Ok(model)
    }
}
