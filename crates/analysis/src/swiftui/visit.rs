//! Runs all that belongs to one screen: its body, its components' bodies, and then its handlers.

use std::collections::VecDeque;

use cydios_app::binary::swift::Type;

use super::arguments::Closure;
use super::instance::{Shape, ViewArguments, instances, stored_closures};
use super::page::{Effect, Page, StateChange};
use super::recorder::Recorder;
use super::views::{Component, Exit, Outline, Place};
use crate::flow::{Engine, Reader, Value};

/// A view may hold itself, so a screen's bodies are run no more often than this.
const MAX_BODIES: usize = 400;

pub struct Visit {
    pub ty: Type,
    pub page: Page,
    /// What the `Body` types say.
    pub exits: Vec<Exit>,
    /// The classes of the controllers that its representables make.
    pub controllers: Vec<(String, Place)>,
    pub runs: Vec<Run>,
}

/// One piece of work.
pub struct Run {
    pub reader: Reader,
    /// The item whose action it was, by its place on the page.
    pub item: Option<usize>,
    pub state_changes: Vec<StateChange>,
}

pub struct Visitor<'a, 'p> {
    pub recorder: &'a Recorder<'p>,
    pub engine: &'a mut Engine<'p>,
    pub readers: usize,
}

impl Visitor<'_, '_> {
    /// Makes the app, and gives the screens that its windows may start with.
    pub fn launch(&mut self, app: &Type) -> Vec<Type> {
        let (recorder, views) = (self.recorder, &self.recorder.views);
        if let Some(code) = views.initializer(app) {
            let initializer = Closure { code, context: Value::INPUT };
            self.work(None, |engine| _ = recorder.run(engine, &initializer, Value::INPUT));
        }
        recorder.notes().page = Page::default();
        let roots = views.body_type(app).map(|body| views.roots_in(&body)).unwrap_or_default();
        if roots.is_empty() { vec![app.clone()] } else { roots }
    }

    /// `around` is the app, whose modifiers belong to the root that they are applied to.
    pub fn visit(&mut self, ty: &Type, around: Option<&Type>) -> Visit {
        let mut visit = Visit {
            ty: ty.clone(),
            page: Page::default(),
            exits: Vec::new(),
            controllers: Vec::new(),
            runs: Vec::new(),
        };
        self.recorder.notes().claimed.clear();
        let loose = self.build(&mut visit, around);
        self.recorder.notes().place = Place::default();

        let items = self.recorder.notes().page.items.clone();
        for (index, item) in items.iter().enumerate() {
            if let Effect::Run(action) = &item.effect {
                self.handle(&mut visit, Some(index), action);
            }
        }
        let handlers = std::mem::take(&mut self.recorder.notes().page.handlers);
        handlers.iter().for_each(|handler| self.handle(&mut visit, None, handler));
        // Optimised code stores the closures of `onAppear` and `task` without a call.
        for closure in loose {
            if self.recorder.notes().claimed.insert(closure.code) {
                self.handle(&mut visit, None, &closure);
            }
        }
        visit.page = std::mem::take(&mut self.recorder.notes().page);
        visit
    }

    /// Gives the closures that the bodies stored.
    fn build(&mut self, visit: &mut Visit, around: Option<&Type>) -> Vec<Closure> {
        let (recorder, views) = (self.recorder, &self.recorder.views);
        let whole = |ty: &Type| {
            (Component { ty: ty.clone(), place: Place::default() }, ViewArguments::default())
        };
        let mut pending: VecDeque<_> = [&visit.ty].into_iter().chain(around).map(whole).collect();
        let mut seen = Vec::from(pending.clone());
        let roots = around.and_then(|app| views.body_type(app)).map(|body| views.roots_in(&body));
        let mut loose = Vec::new();
        while let Some((Component { ty, place }, given)) = pending.pop_front() {
            let this =
                Shape::of(recorder, self.engine, &ty).instantiate(recorder, self.engine, &given);
            recorder.notes().place = place;
            self.engine.stores = Some(Vec::new());
            let mut made = Vec::new();
            visit.runs.push(self.work(None, |engine| match views.maker(&ty) {
                Some(code) => {
                    made = recorder.controllers_of(engine, &Closure { code, context: this })
                }
                None => recorder.run_body(engine, &ty, &this),
            }));
            let stores = self.engine.stores.take().unwrap_or_default();
            loose.extend(stored_closures(self.engine, &stores));
            made.extend(views.controller_type(&ty).and_then(|it| it.name().map(String::from)));
            visit.controllers.extend(made.into_iter().map(|class| (class, place)));

            let erased = std::mem::take(&mut recorder.notes().page.erased);
            let erased = erased
                .into_iter()
                .map(|it| views.outline(&it, Place { is_conditional: true, ..place }));
            let mut components = Vec::new();
            for Outline { components: own, exits, .. } in views
                .body_type(&ty)
                .map(|body| views.outline(&body, place))
                .into_iter()
                .chain(erased)
            {
                components.extend(own);
                visit.exits.extend(exits);
            }
            components.retain(|it| {
                around != Some(&ty) || !roots.iter().flatten().any(|root| *root == it.ty)
            });
            let shapes: Vec<_> =
                components.iter().map(|it| Shape::of(recorder, self.engine, &it.ty)).collect();
            for (component, mut found) in
                components.into_iter().zip(instances(recorder, self.engine, &shapes, &stores))
            {
                if found.is_empty() {
                    found.push(ViewArguments::default());
                }
                for instance in found.into_iter().map(|given| (component.clone(), given)) {
                    if seen.len() < MAX_BODIES && !seen.contains(&instance) {
                        seen.push(instance.clone());
                        pending.push_back(instance);
                    }
                }
            }
        }
        loose
    }

    fn handle(&mut self, visit: &mut Visit, item: Option<usize>, closure: &Closure) {
        let recorder = self.recorder;
        visit.runs.push(self.work(item, |engine| {
            engine.tentatively(|engine| recorder.run(engine, closure, Value::INPUT));
        }));
    }

    fn work(&mut self, item: Option<usize>, work: impl FnOnce(&mut Engine)) -> Run {
        let reader = Reader(self.readers);
        self.readers += 1;
        self.engine.work(reader, |engine| work(engine));
        let state_changes = std::mem::take(&mut self.recorder.notes().state_changes);
        Run { reader, item, state_changes }
    }
}
