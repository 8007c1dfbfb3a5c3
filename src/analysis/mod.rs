//! Finds an app's screens and transitions without running it.
//!
//! `code` lifts machine code, and `flow` follows values through it. `objc` and `uikit` say what
//! the system does, and `survey` plays the part of the person who uses the app.

pub mod code;
pub mod flow;
pub mod objc;
pub mod survey;
pub mod swift;
pub mod uikit;

use std::rc::Rc;

use crate::binary::{self, Program};
use crate::bundle::Bundle;
use crate::model::{App, Model};
use flow::{Engine, Resolver};
use objc::ObjectiveC;
use survey::Survey;
use uikit::Stage;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether to run code in the emulator where value flow finds no destination.
    pub simulate: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Binary(#[from] binary::Error),
    #[error("found no screens in {app}: {reason}")]
    NoScreens { app: String, reason: String },
}

pub fn analyse(bundle: &Bundle, _options: &Options) -> Result<Model, Error> {
    let program = Program::load(bundle)?;
    let stage = Rc::new(Stage::new(bundle, &program));
    let resolvers: Vec<Rc<dyn Resolver>> =
        vec![stage.clone(), Rc::new(swift::Swift::default()), Rc::new(ObjectiveC::new(bundle))];
    let mut survey = Survey::new(Engine::new(&program, resolvers), stage);
    survey.explore(bundle);

    let info = bundle.info();
    let (id, name, version) = (info.identifier.clone(), info.name.clone(), info.version.clone());
    let mut model = Model { app: App { id, name, version }, ..Model::default() };
    model.blind_spots.extend(program.limits().iter().map(ToString::to_string));
    model.blind_spots.extend(bundle.warnings().iter().chain(program.warnings()).cloned());
    survey.graph().fill(&mut model);
    if let skipped @ 1.. = survey.engine.skipped_functions() {
        model
            .blind_spots
            .push(format!("{skipped} of the app's functions lie too deep to be followed"));
    }
    if model.screens.is_empty() {
        return Err(no_screens(model));
    }
    Ok(model)
}

fn no_screens(model: Model) -> Error {
    let reason = if model.blind_spots.is_empty() {
        "it has no storyboard, and its code shows no view controller. Check that this is the app \
         itself, and not an extension or a test runner"
            .into()
    } else {
        model.blind_spots.join("; ")
    };
    Error::NoScreens { app: model.app.name, reason }
}
