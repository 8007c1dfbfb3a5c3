//! What a view looks like while an animation plays.
//!
//! An animation block sets its properties' final values at once, as it does on iOS. So the values
//! from before it are kept, and a dump shows them for as long as a person would see them: a view
//! that fades out is there until it has gone, and one that moves after a delay stays where it was
//! until then. A view that fades in counts at once, since XCUITest finds it then.

use std::time::Duration;

use cydios_core::ui::{Point, Rect};
use cydios_runtime::objc::{Id, Result, Runtime, Transform, Weak};
use cydios_runtime::system::seconds;

use super::state::View;

/// An animation that takes something away is part of what a person looks at, and no transition to
/// wait out, if it starts later or fades for longer than this.
const GLIMPSE: f64 = 0.6;

#[derive(Clone, Copy, PartialEq)]
struct Look {
    alpha: f64,
    center: Point,
    bounds: Rect,
    transform: Transform,
}

struct Playing {
    view: Weak,
    from: Look,
    /// Whether it changes more than alpha.
    moves: bool,
    start: Duration,
    /// `None` for one that repeats.
    end: Option<Duration>,
    /// The alpha at which a layer's animation leaves the view, whatever the view's own is.
    rest: Option<f64>,
}

#[derive(Default)]
struct Presented {
    /// For each animation block that is running, the views that it has changed.
    recording: Vec<Vec<(Weak, Look)>>,
    playing: Vec<Playing>,
}

/// Call before a view's alpha or geometry changes.
pub fn will_change(rt: &mut Runtime, id: Id) {
    if rt.peek_global::<Presented>().is_none_or(|presented| presented.recording.is_empty()) {
        return;
    }
    let Some(look) = rt.peek::<View>(id).map(Look::of) else { return };
    if let Some(changed) = rt.global::<Presented>().recording.last_mut()
        && !changed.iter().any(|(view, _)| view.refers_to(id))
    {
        changed.push((Weak::new(id), look));
    }
}

pub fn start_recording(rt: &mut Runtime) {
    rt.global::<Presented>().recording.push(Vec::new());
}

/// What has changed since [`start_recording`], as a view and a key of its layer's.
pub fn recorded(rt: &Runtime) -> Vec<(Weak, &'static str)> {
    let changed = rt.peek_global::<Presented>().and_then(|presented| presented.recording.last());
    let keys = changed.into_iter().flatten().filter_map(|(view, from)| {
        let to = Look::of(rt.peek::<View>(rt.upgrade(*view))?);
        let keys = [
            ("opacity", from.alpha != to.alpha),
            ("position", from.center != to.center),
            ("bounds.size", from.bounds != to.bounds),
            ("transform", from.transform != to.transform),
        ];
        Some(keys.into_iter().filter(|(_, differs)| *differs).map(|(key, _)| (*view, key)))
    });
    keys.flatten().collect()
}

/// Plays what has changed since [`start_recording`]. `duration` is `None` for an animation that
/// repeats. Says whether it is there to be looked at, as a toast is.
pub fn play(rt: &mut Runtime, delay: f64, duration: Option<f64>) -> bool {
    let now = rt.now();
    let start = rt.now() + seconds(delay);
    let end = duration.map(|duration| start + seconds(duration));
    let mut playing = std::mem::take(&mut rt.global::<Presented>().playing);
    playing.retain(|animation| {
        (animation.rest.is_some() || animation.end.is_none_or(|end| end > now))
            && !rt.upgrade(animation.view).is_nil()
    });
    let mut lingers = false;
    for (view, from) in rt.global::<Presented>().recording.pop().unwrap_or_default() {
        let Some(to) = rt.peek::<View>(rt.upgrade(view)).map(Look::of) else { continue };
        let fades = to.alpha < from.alpha;
        let moves = Look { alpha: from.alpha, ..to } != from;
        playing.retain(|animation| {
            animation.view != view || (animation.end.is_some() && animation.rest.is_none())
        });
        if fades || (moves && delay > 0.0) {
            lingers |=
                delay > GLIMPSE || (fades && duration.is_some_and(|duration| duration > GLIMPSE));
            playing.push(Playing { view, from, moves, start, end, rest: None });
        }
    }
    // So that a wait ends, and looks again, when the screen changes.
    for moment in [start].into_iter().chain(end).filter(|_| lingers) {
        rt.schedule(moment - now, |_| Ok(()));
    }
    rt.global::<Presented>().playing = playing;
    lingers
}

/// Plays a layer's animation of opacity, which changes none of the view's values. `peak` is the
/// most that it reaches.
pub fn play_opacity(
    rt: &mut Runtime,
    id: Id,
    peak: f64,
    rest: Option<f64>,
    delay: f64,
    duration: Option<f64>,
) {
    let Some(look) = rt.peek::<View>(id).map(Look::of) else { return };
    let view = Weak::new(id);
    let start = rt.now() + seconds(delay);
    let end = duration.map(|duration| start + seconds(duration));
    if let Some(end) = end {
        rt.schedule(end - rt.now(), |_| Ok(()));
    }
    let playing = &mut rt.global::<Presented>().playing;
    playing.retain(|animation| animation.view != view);
    playing.push(Playing {
        view,
        from: Look { alpha: peak, ..look },
        moves: false,
        start,
        end,
        rest,
    });
}

/// Has a view show its final values from now on.
pub fn stop(rt: &mut Runtime, id: Id) {
    rt.global::<Presented>().playing.retain(|animation| !animation.view.refers_to(id));
}

/// Runs `read` while each view has the values that a person sees.
pub fn as_presented<T>(
    rt: &mut Runtime,
    read: impl FnOnce(&mut Runtime) -> Result<T>,
) -> Result<T> {
    let now = rt.now();
    let playing = std::mem::take(&mut rt.global::<Presented>().playing);
    let mut models = Vec::new();
    // The earliest comes last, since it says where a view is now.
    for animation in playing.iter().rev() {
        let Some(id) = rt.upgrade(animation.view).non_nil() else { continue };
        let state = rt.state::<View>(id);
        let model = Look::of(state);
        models.push((id, model));
        let progress = animation.end.map_or(0.0, |end| match now {
            _ if now >= end => 1.0,
            _ => {
                now.saturating_sub(animation.start).div_duration_f64(end - animation.start).max(0.0)
            }
        });
        let alpha =
            animation.rest.unwrap_or(model.alpha).max(animation.from.alpha * (1.0 - progress));
        let is_waiting = animation.moves && now < animation.start;
        Look { alpha, ..if is_waiting { animation.from } else { model } }.put(state);
    }
    let outcome = read(rt);
    models.into_iter().rev().for_each(|(id, model)| model.put(rt.state(id)));
    rt.global::<Presented>().playing.splice(..0, playing);
    outcome
}

impl Look {
    fn of(view: &View) -> Self {
        Self {
            alpha: view.alpha,
            center: view.center,
            bounds: view.bounds,
            transform: view.transform,
        }
    }

    fn put(self, view: &mut View) {
        view.alpha = self.alpha;
        view.center = self.center;
        view.bounds = self.bounds;
        view.transform = self.transform;
    }
}

/// Whether any animation that will end still shows other values than its view has.
pub fn is_playing(rt: &Runtime) -> bool {
    let mut playing =
        rt.peek_global::<Presented>().into_iter().flat_map(|presented| &presented.playing);
    playing.any(|animation| animation.end.is_some_and(|end| end > rt.now()))
}
