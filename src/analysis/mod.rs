//! Finds an app's screens and transitions without running it.
//!
//! `code` lifts machine code, and `flow` follows values through it. `objc` and `uikit` say what
//! the system does, and `survey` plays the part of the person who uses the app.

pub mod code;
mod flow;
mod objc;
pub mod privacy;
#[cfg(feature = "emulator")]
mod simulator;
mod survey;
pub mod swift;
pub mod swiftui;
mod uikit;

use std::rc::Rc;
use std::sync::Arc;

use crate::binary::{self, Program};
use crate::bundle::Bundle;
use crate::model::{App, Model, Unresolved};
use crate::sdk::privacy::Catalogue;
use flow::{Engine, Resolver, Simulator};
use objc::ObjectiveC;
use privacy::Watcher;
use survey::Survey;
use swiftui::Hosting;
use uikit::Stage;

#[derive(Clone, Debug)]
pub struct Options {
    /// Whether to run code in the emulator where value flow finds no destination.
    pub simulate: bool,
    /// The APIs whose uses the model is to have.
    pub privacy: Option<Catalogue>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Binary(#[from] binary::Error),
    #[error("found no screens in {app}: {reason}")]
    NoScreens { app: String, reason: String },
}

pub fn analyse(bundle: &Bundle, options: &Options) -> Result<Model, Error> {
    let program = Arc::new(Program::load(bundle)?);
    let (mut model, has_questions) = follow(bundle, &program, options, None)?;
    if let Some(simulator) = simulator(bundle, &program).filter(|_| options.simulate) {
        // An answer may open up whole screens, so the survey starts again.
        let is_message = |call: &Unresolved| call.from.is_some() && call.api.contains(':');
        if has_questions && model.unresolved.iter().any(is_message) {
            model = follow(bundle, &program, options, Some(simulator))?.0;
        }
        model.simulated = true;
    }
    Ok(model)
}

#[cfg(feature = "emulator")]
fn simulator(bundle: &Bundle, program: &Arc<Program>) -> Option<Box<dyn Simulator>> {
    Some(Box::new(simulator::Emulator::new(bundle, program.clone())))
}

#[cfg(not(feature = "emulator"))]
fn simulator(_: &Bundle, _: &Arc<Program>) -> Option<Box<dyn Simulator>> {
    None
}

/// Gives the model, and whether a simulator might add to it.
fn follow(
    bundle: &Bundle,
    program: &Program,
    options: &Options,
    simulator: Option<Box<dyn Simulator>>,
) -> Result<(Model, bool), Error> {
    let stage = Rc::new(Stage::new(bundle, program));
    let swift = Rc::new(swift::Swift::default());
    let hosting = Rc::new(Hosting::new(program, swift.clone(), stage.clone()));
    let watcher = options.privacy.as_ref().map(|catalogue| Rc::new(Watcher::new(catalogue)));
    let query = watcher.clone().map(|watcher| watcher as Rc<dyn Resolver>);
    let system: [Rc<dyn Resolver>; 4] =
        [hosting.clone(), stage.clone(), swift, Rc::new(ObjectiveC::new(bundle))];
    let resolvers = query.clone().into_iter().chain(system).collect();
    let mut survey = Survey::new(Engine::new(program, resolvers), stage);
    survey.engine.simulator = simulator;
    survey.explore(bundle);

    let info = bundle.info();
    let (id, name, version) = (info.identifier.clone(), info.name.clone(), info.version.clone());
    let mut model = Model { app: App { id, name, version }, ..Model::default() };
    model.blind_spots.extend(program.limits().iter().map(ToString::to_string));
    model.blind_spots.extend(bundle.warnings().iter().chain(program.warnings()).cloned());
    let graph = survey.graph();
    let sightings = || watcher.iter().flat_map(|watcher| watcher.take());
    let mut traced: Vec<_> = sightings().map(|it| (graph.origin(&it.trail), it)).collect();
    graph.fill(&mut model);
    let origins = swiftui::survey(bundle, program, hosting.screens(), query, &mut model);
    traced.extend(sightings().map(|it| (origins.of(&it.trail), it)));
    if let skipped @ 1.. = survey.engine.skipped_functions() {
        model
            .blind_spots
            .push(format!("{skipped} of the screens' methods lie too deep to be followed"));
    }
    if model.screens.is_empty() {
        return Err(no_screens(model));
    }
    if let Some(catalogue) = &options.privacy {
        privacy::add_to(&mut model, bundle, program, catalogue, traced);
    }
    Ok((model, survey.has_unknown_results && survey.engine.open_questions() > 0))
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
