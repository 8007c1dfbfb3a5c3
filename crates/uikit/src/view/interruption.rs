//! The animations that are under way, and what ends one early.
//!
//! An animation has a part for each property that it changes. When a part is removed or replaced, its
//! completion is told that it did not finish, and is told at once if no part is left. Toasts rely on
//! this: `if finished { removeFromSuperview() }`.

use std::collections::BTreeMap;
use std::time::Duration;

use cydios_runtime::objc::{Id, Result, Runtime, Weak};
use cydios_runtime::system::seconds;

/// A completion never runs sooner, so that a chain of instant animations lets time pass.
pub const ONE_FRAME: f64 = 1.0 / 60.0;

/// It is given whether the animation finished.
pub type Completion = Box<dyn FnOnce(&mut Runtime, bool) -> Result<()>>;

#[derive(Clone, PartialEq)]
pub struct Part {
    /// A view, or the layer to which an animation was added.
    pub target: Weak,
    /// As `animationKeys` gives it.
    pub key: String,
    /// Whether a later animation adds to it, as UIKit's do for geometry, and so leaves it running.
    pub is_additive: bool,
    /// Whether it keeps touches from its view for as long as it repeats. A step would wait out one that ends.
    pub blocks_touches: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(u64);

#[derive(Default)]
struct UnderWay {
    issued: u64,
    all: BTreeMap<Serial, Running>,
}

struct Running {
    parts: Vec<Part>,
    /// `None` for one that repeats.
    end: Option<Duration>,
    is_interrupted: bool,
    done: Option<Completion>,
}

/// Unless it repeats or has no completion, the caller must call [`end`] after `time`.
pub fn begin(
    rt: &mut Runtime,
    parts: Vec<Part>,
    time: Option<f64>,
    done: Option<Completion>,
) -> Serial {
    let mut all = std::mem::take(&mut rt.global::<UnderWay>().all);
    all.retain(|_, running| match running.end {
        Some(end) => running.done.is_some() || end > rt.now(),
        None => running.parts.iter().any(|part| !rt.upgrade(part.target).is_nil()),
    });
    rt.global::<UnderWay>().all = all;
    replace(rt, &parts);
    let end = time.map(|time| rt.now() + seconds(time));
    let under_way = rt.global::<UnderWay>();
    under_way.issued += 1;
    let serial = Serial(under_way.issued);
    under_way.all.insert(serial, Running { parts, end, is_interrupted: false, done });
    serial
}

/// Runs the completion, unless it has run.
pub fn end(rt: &mut Runtime, serial: Serial) -> Result<()> {
    match rt.global::<UnderWay>().all.remove(&serial) {
        Some(Running { done: Some(done), is_interrupted, .. }) => done(rt, !is_interrupted),
        _ => Ok(()),
    }
}

/// Ends what these parts of a new animation take the place of.
pub fn replace(rt: &mut Runtime, parts: &[Part]) {
    interrupt(rt, |old| {
        !old.is_additive && parts.iter().any(|new| new.target == old.target && new.key == old.key)
    });
}

/// Removes a layer's animation for `key`, or all of them. `view` is the one that the layer is of.
pub fn remove(rt: &mut Runtime, layer: Id, view: Id, key: Option<&str>) {
    interrupt(rt, |part| {
        (part.target.refers_to(layer) || part.target.refers_to(view))
            && key.is_none_or(|key| key == part.key)
    });
}

/// A view that leaves its window loses its animations. One that would have ended is left to, since our
/// containers move views about where UIKit's may not.
pub fn remove_repeating(rt: &mut Runtime, view: Id) {
    if blocks_touches(rt, view) {
        interrupt(rt, |part| part.blocks_touches && part.target.refers_to(view));
    }
}

pub fn blocks_touches(rt: &Runtime, view: Id) -> bool {
    let all = rt.peek_global::<UnderWay>().into_iter().flat_map(|under_way| under_way.all.values());
    all.flat_map(|running| &running.parts)
        .any(|part| part.blocks_touches && part.target.refers_to(view))
}

/// The properties of a view that are being animated.
pub fn keys(rt: &mut Runtime, view: Id) -> Vec<String> {
    let now = rt.now();
    let all = rt.global::<UnderWay>().all.values();
    let parts = all
        .filter(|running| running.end.is_none_or(|end| end > now))
        .flat_map(|running| &running.parts);
    parts.filter(|part| part.target.refers_to(view)).map(|part| part.key.clone()).collect()
}

fn interrupt(rt: &mut Runtime, is_removed: impl Fn(&Part) -> bool) {
    let emptied = rt.global::<UnderWay>().all.extract_if(.., |_, running| {
        let count = running.parts.len();
        running.parts.retain(|part| !is_removed(part));
        running.is_interrupted |= running.parts.len() < count;
        running.is_interrupted && running.parts.is_empty()
    });
    for done in Vec::from_iter(emptied.filter_map(|(_, running)| running.done)) {
        rt.schedule(seconds(ONE_FRAME), move |rt| done(rt, false));
    }
}
