//! SwiftUI's screens, which are view types and not controllers.
//!
//! Two sources are joined. A view's `Body` type names its destinations, in stripped builds too.
//! Running its `body` on value flow gives the widgets, their titles, and the state that each sets.

mod apis;
mod arguments;
mod graph;
mod hosting;
mod instance;
mod page;
mod recorder;
mod state;
mod triggers;
mod views;
mod visit;

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use hosting::Hosting;

use super::flow::{Engine, Reader, Resolver, Trail};
use super::objc::ObjectiveC;
use super::swift::Swift;
use cydios_app::binary::Program;
use cydios_app::binary::swift::Type;
use cydios_app::bundle::Bundle;
use cydios_core::model::{Model, Trigger};
use cydios_core::ui::ScreenId;
use recorder::Recorder;
use views::Views;
use visit::Visitor;

#[derive(Default)]
pub struct Origins(FxHashMap<Reader, (Option<ScreenId>, Trigger)>);

impl Origins {
    /// The screen and the trigger behind `trail`. There is no screen at launch.
    pub fn of(&self, trail: &Trail) -> (Option<ScreenId>, Trigger) {
        trail.reader.and_then(|reader| self.0.get(&reader)).cloned().unwrap_or_default()
    }
}

/// Adds the screens that follow from the app's windows and from the `hosted` views.
///
/// `query` sees every call that is followed.
pub fn survey<'p>(
    bundle: &Bundle,
    program: &'p Program,
    hosted: Vec<Type>,
    query: Option<Rc<dyn Resolver + 'p>>,
    model: &mut Model,
) -> Origins {
    let views = Views::new(program);
    let app = views.app();
    if app.is_none() && hosted.is_empty() {
        return Origins::default();
    }
    let swift = Rc::new(Swift::default());
    let recorder = Rc::new(Recorder::new(views, swift.clone(), bundle.resources("", None)));
    let resolvers: [Rc<dyn Resolver>; 3] =
        [recorder.clone(), swift, Rc::new(ObjectiveC::new(bundle))];
    let mut engine = Engine::new(program, query.into_iter().chain(resolvers).collect());
    let mut visitor = Visitor { recorder: &recorder, engine: &mut engine, readers: 0 };
    let views = &recorder.views;

    let roots = app.map(|app| visitor.launch(app)).unwrap_or_default();
    model.transitions.extend(graph::launches(&roots));
    let mut pending: VecDeque<_> = roots.iter().cloned().chain(hosted).collect();
    let (mut seen, mut visits) = (FxHashSet::default(), Vec::new());
    while let Some(ty) = pending.pop_front() {
        if seen.insert(graph::screen_id(&ty)) {
            let visit = visitor.visit(&ty, app.filter(|app| roots.contains(&ty) && **app != ty));
            pending.extend(graph::destinations(views, &visit));
            visits.push(visit);
        }
    }
    graph::add_to(model, views, &visits);
    model.screens.sort_by(|a, b| a.id.cmp(&b.id));

    let mut origins = Origins::default();
    for visit in &visits {
        for run in &visit.runs {
            let trigger = triggers::of_run(visit, run).swap_remove(0).trigger;
            origins.0.insert(run.reader, (Some(graph::screen_id(&visit.ty)), trigger));
        }
    }
    origins
}
