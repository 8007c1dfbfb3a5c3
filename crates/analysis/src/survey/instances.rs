//! Which instances of a screen are worth a visit.
//!
//! Two instances that were given the same things would show the same. So each is summed up in two
//! hashes: its shape (classes and code) and its detail (strings and numbers). A few of each are
//! visited at once, and the others wait. They are visited too while there is a sign that what a
//! screen is given decides where it leads, and any that are still left then are a loss.

use std::hash::{Hash, Hasher};

use cydios_core::model::Limit;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::record::{Cause, ScreenIndex, Survey};
use crate::flow::{Atom, Engine, ObjectId, Slot, Trail, Value};
use crate::limits;
use crate::uikit::{children_of, parent_of};

/// How far, and for how many values, a controller's configuration is read.
const DEPTH: usize = 3;
const WIDTH: usize = 24;

#[derive(Default)]
pub struct Instances {
    seen: Vec<Configuration>,
    /// How many of `seen` were visited at once, by shape.
    visited: FxHashMap<u64, usize>,
    postponed: Vec<ObjectId>,
    further: usize,
    is_lost: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Configuration {
    shape: u64,
    detail: u64,
    /// The small numbers that the controller itself holds, which are likely to be modes.
    modes: u64,
}

struct Digest<'a, 'p> {
    engine: &'a Engine<'p>,
    shape: FxHasher,
    detail: FxHasher,
    modes: FxHasher,
    /// Objects share their parts, and each is read once.
    read: FxHashSet<ObjectId>,
}

impl Survey<'_> {
    pub(super) fn is_worth_visiting(&mut self, screen: ScreenIndex, controller: ObjectId) -> bool {
        if self.is_overspent(screen) {
            let visit = self.visits.iter().position(|visit| visit.screen == Some(screen));
            visit.into_iter().for_each(|visit| self.give_up(visit, Limit::Instances));
            return false;
        }
        let new = self.configuration(controller);
        let known = self.instances.entry(screen).or_default();
        if known.seen.contains(&new) {
            return false;
        }
        let is_new_mode =
            known.seen.iter().all(|it| (it.shape, it.modes) != (new.shape, new.modes));
        known.seen.push(new);
        let alike = known.visited.get(&new.shape).copied().unwrap_or(0);
        if alike < limits::DETAILS && (alike > 0 || known.visited.len() < limits::SHAPES) {
            *known.visited.entry(new.shape).or_default() += 1;
            return true;
        }
        // An instance that differs only in its strings or its model shows other data.
        known.postponed.extend(is_new_mode.then_some(controller));
        false
    }

    /// Starts on one more instance of each screen that may still lead somewhere new. Returns whether
    /// there was any.
    pub(super) fn visit_postponed(&mut self) -> bool {
        let waiting =
            self.instances.iter().filter(|(_, it)| !it.postponed.is_empty() && !it.is_lost);
        let mut screens: Vec<_> = waiting.map(|(screen, _)| *screen).collect();
        screens.sort_unstable();
        screens.retain(|screen| self.has_untaken_ways(*screen) || self.instances_differ(*screen));
        for &screen in &screens {
            let is_overspent = self.is_overspent(screen);
            let known = self.instances.entry(screen).or_default();
            known.further += 1;
            known.is_lost = is_overspent || known.further > limits::FURTHER_INSTANCES;
            if known.is_lost {
                let visit = self.visits.iter().position(|visit| visit.screen == Some(screen));
                let activity = self.add_activity(visit, Cause::default());
                self.losses.push((activity, Limit::Instances, Trail::default()));
            } else {
                let controller = known.postponed.remove(0);
                let visit = self.add_visit(controller, Some(screen));
                self.waiting.push_back(visit);
            }
        }
        !screens.is_empty()
    }

    /// Whether code that ran for `screen` has a way to navigate that no path took.
    pub(super) fn has_untaken_ways(&self, screen: ScreenIndex) -> bool {
        self.ways.get(&Some(screen)).is_some_and(|ways| ways.values().any(|was_taken| !was_taken))
    }

    fn instances_differ(&self, screen: ScreenIndex) -> bool {
        let mut destinations = FxHashMap::<_, std::collections::BTreeSet<_>>::default();
        for edge in self.edges.iter().filter(|edge| edge.from == Some(screen)) {
            destinations.entry(self.activities[edge.activity].visit).or_default().insert(edge.to);
        }
        destinations.values().collect::<FxHashSet<_>>().len() > 1
    }

    fn configuration(&mut self, controller: ObjectId) -> Configuration {
        let holder = parent_of(&mut self.engine, controller).unwrap_or(controller);
        let is_presented = self.engine.property(holder, "presentingViewController").is_some();
        let children = children_of(&mut self.engine, controller);
        let title = self.engine.property(controller, "title").unwrap_or(Value::NIL);

        let (shape, detail, modes, read) = Default::default();
        let mut digest = Digest { engine: &self.engine, shape, detail, modes, read };
        digest.contents(controller, 0);
        let element = self.uikit_model.origin(controller).map(|(_, element)| element);
        (element, is_presented).hash(&mut digest.shape);
        children.iter().for_each(|child| digest.value(child, DEPTH));
        digest.value(&title, 1);
        let [shape, detail, modes] =
            [digest.shape, digest.detail, digest.modes].map(|it| it.finish());
        Configuration { shape, detail, modes }
    }
}

impl Digest<'_, '_> {
    fn contents(&mut self, object: ObjectId, depth: usize) {
        let contents = self.engine.heap.object(object).contents();
        let own = contents.filter(|(slot, _)| !matches!(slot, Slot::Property(_)));
        own.take(WIDTH).for_each(|(_, value)| self.value(value, depth));
    }

    fn value(&mut self, value: &Value, depth: usize) {
        let engine = self.engine;
        value.expects_anything().hash(&mut self.detail);
        if let Some(mode @ 0..256) = value.expected_integer().filter(|_| depth == 0) {
            mode.hash(&mut self.modes);
        }
        for atom in value.atoms() {
            match *atom {
                Atom::Object(object, _) => {
                    let class = engine.heap.object(object).class;
                    let is_own = class.is_some_and(|it| engine.classes.definition(it).is_some());
                    class.hash(if is_own { &mut self.shape } else { &mut self.detail });
                    let is_shown = class.is_some_and(|it| {
                        engine.classes.is_controller(it) || engine.classes.is_view(it)
                    });
                    if depth < DEPTH && !is_shown && self.read.insert(object) {
                        self.contents(object, depth + 1);
                    }
                }
                Atom::Static(at)
                    if engine.program.is_code(at) || engine.classes.at(at).is_some() =>
                {
                    at.hash(&mut self.shape);
                }
                Atom::Stack(_) | Atom::Within(_) | Atom::Tagged(..) => {}
                other => other.hash(&mut self.detail),
            }
        }
    }
}
