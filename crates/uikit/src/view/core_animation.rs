//! `CAAnimation`, `CATransaction` and `CADisplayLink`. Nothing moves, but a view shows while
//! its layer's opacity is animated, and what waits for an animation is told when it would have ended.

use std::collections::BTreeMap;
use std::time::Duration;

use cydios_runtime::objc::{Block, Id, Library, Result, Runtime, Selector, Strong, Weak};
use cydios_runtime::system::seconds;

use super::animation::complete_after;
use super::interruption::{self, Completion, Part};
use super::layer::owner;
use super::presented;
use crate::declare::{Cosmetic, kept};

const DEFAULT_DURATION: f64 = 0.25;
/// In seconds. An animation that repeats for longer is meant never to end.
const LONGEST: f64 = 3600.0;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A display link that runs for more frames than this without a pause is a render loop, whose
/// drawing nobody sees. It then drops frames, as it may on a busy phone.
const SMOOTH_FRAMES: u32 = 120;
const SLOW_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 6);

#[derive(Default)]
struct Animation {
    duration: f64,
    repeats: f32,
    delegate: Strong,
}

#[derive(Default)]
struct Extras(BTreeMap<String, Strong>);

/// A layer's animations, by key.
#[derive(Default)]
struct Running(Vec<(Option<String>, Strong)>);

/// The completion block of each open transaction, and how long its animations take.
#[derive(Default)]
struct Transactions(Vec<(Block, f64)>);

#[derive(Default)]
struct DisplayLink {
    target: Strong,
    action: Selector,
    paused: bool,
    is_scheduled: bool,
    /// Since it was last paused.
    frames: u32,
}

impl DisplayLink {
    fn interval(&self) -> Duration {
        if self.frames < SMOOTH_FRAMES { FRAME } else { SLOW_FRAME }
    }
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("CAAnimation", "NSObject");
    class.class_method("animation", |rt, class, ()| Ok(rt.instantiate(class)));
    class.property("duration", |animation: &mut Animation| &mut animation.duration);
    class.property("repeatCount", |animation: &mut Animation| &mut animation.repeats);
    class.property("delegate", |animation: &mut Animation| &mut animation.delegate);
    class.objects("timingFunction fillMode");
    class.reals("beginTime timeOffset repeatDuration");
    class.stored("speed", 1.0_f32);
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.flags(false, "autoreverses");
    class.ignore(&["setPreferredFrameRateRange:"]);
    class.flags(true, "isRemovedOnCompletion");
    let class = library.class("CAPropertyAnimation", "CAAnimation");
    class.class_method("animationWithKeyPath:", |rt, class, path: Id| {
        let animation = rt.instantiate(class);
        rt.tell(animation, "setKeyPath:", path)?;
        Ok(animation)
    });
    class.objects("keyPath");
    class.flags(false, "isAdditive isCumulative");
    library.class("CABasicAnimation", "CAPropertyAnimation").objects("fromValue toValue byValue");
    library
        .class("CAKeyframeAnimation", "CAPropertyAnimation")
        .objects("values keyTimes path timingFunctions calculationMode rotationMode");
    let class = library.class("CASpringAnimation", "CABasicAnimation");
    class.reals("mass stiffness damping initialVelocity");
    class.method("settlingDuration", |_, _, ()| Ok(2.0 * DEFAULT_DURATION));
    library.class("CAAnimationGroup", "CAAnimation").objects("animations");
    let class = library.class("CATransition", "CAAnimation");
    class.objects("type subtype filter");
    class.stored("startProgress", 0.0_f32);
    class.stored("endProgress", 1.0_f32);

    // Both keep a value under any key at all.
    for name in ["CAAnimation", "CALayer"] {
        let class = library.extend(name);
        class.method("valueForUndefinedKey:", |rt, this, key: String| {
            Ok(rt.state::<Extras>(this).0.get(&key).map_or(Id::NIL, Strong::id))
        });
        class.method("setValue:forUndefinedKey:", |rt, this, (value, key): (Strong, String)| {
            rt.state::<Extras>(this).0.insert(key, value);
            Ok(())
        });
    }

    let class = library.class("CALayer", "NSObject");
    class.method("addAnimation:forKey:", add_animation);
    class.method("animationForKey:", |rt, this, key: Option<String>| {
        Ok(rt
            .state::<Running>(this)
            .0
            .iter()
            .find(|entry| entry.0 == key)
            .map_or(Id::NIL, |entry| entry.1.id()))
    });
    class.method("removeAnimationForKey:", |rt, this, key: Option<String>| {
        interruption::remove(rt, this, owner(rt, this), Some(key.as_deref().unwrap_or_default()));
        if key.as_deref() == Some("opacity") {
            presented::stop(rt, owner(rt, this));
        }
        let removed: Vec<_> =
            rt.state::<Running>(this).0.extract_if(.., |entry| entry.0 == key).collect();
        for (_, animation) in removed {
            if !opacities(rt, animation.id())?.is_empty() {
                presented::stop(rt, owner(rt, this));
            }
        }
        Ok(())
    });
    class.method("removeAllAnimations", |rt, this, ()| {
        rt.state::<Running>(this).0.clear();
        interruption::remove(rt, this, owner(rt, this), None);
        presented::stop(rt, owner(rt, this));
        Ok(())
    });
    class.method("animationKeys", |rt, this, ()| {
        let mut keys = interruption::keys(rt, owner(rt, this));
        keys.extend(rt.state::<Running>(this).0.iter().filter_map(|entry| entry.0.clone()));
        Ok(if keys.is_empty() { Id::NIL } else { rt.new_strings(&keys) })
    });

    define_transaction(library);
    define_display_link(library);
}

fn add_animation(
    rt: &mut Runtime,
    layer: Id,
    (animation, key): (Strong, Option<String>),
) -> Result<()> {
    if animation.is_nil() {
        return Ok(());
    }
    let state = rt.state::<Animation>(animation.id());
    let once = if state.duration > 0.0 { state.duration } else { DEFAULT_DURATION };
    let time = once * f64::from(state.repeats.max(1.0));
    let delegate = state.delegate.clone();
    // One that has no key replaces no other.
    let part = Part {
        target: Weak::new(layer),
        key: key.clone().unwrap_or_default(),
        is_additive: key.is_none(),
        blocks_touches: false,
    };
    let running = &mut rt.state::<Running>(layer).0;
    running.retain(|entry| entry.0 != key);
    running.push((key, animation.clone()));
    for (_, longest) in &mut rt.global::<Transactions>().0 {
        *longest = longest.max(time);
    }
    show_opacity(rt, layer, animation.id(), time)?;
    let weak_layer = Weak::new(layer);
    let ended = animation.clone();
    if time <= LONGEST && rt.send(animation.id(), "isRemovedOnCompletion", ())? {
        rt.schedule(seconds(time), move |rt| {
            if let Some(layer) = rt.upgrade(weak_layer).non_nil() {
                rt.state::<Running>(layer).0.retain(|(_, running)| *running != ended);
            }
            Ok(())
        });
    }
    rt.send_if_responds::<()>(delegate.id(), "animationDidStart:", animation.id())?;
    if delegate.is_nil() {
        interruption::replace(rt, &[part]);
        return Ok(());
    }
    let done: Completion = Box::new(move |rt, finished| {
        let arguments = (animation.id(), finished);
        rt.send_if_responds::<()>(delegate.id(), "animationDidStop:finished:", arguments).map(drop)
    });
    let serial = interruption::begin(rt, vec![part], Some(time), Some(done));
    complete_after(rt, time, false, move |rt| interruption::end(rt, serial));
    Ok(())
}

/// Those that an animation goes through, in order. Empty if it animates something else.
fn opacities(rt: &mut Runtime, animation: Id) -> Result<Vec<f64>> {
    let members = if rt.is_kind_of(animation, "CAAnimationGroup") {
        rt.send(animation, "animations", ())?
    } else {
        vec![animation]
    };
    let mut values = Vec::new();
    for member in members {
        if rt.string(kept(rt, member, "keyPath")).as_deref() == Some("opacity") {
            values.extend(
                ["fromValue", "toValue"]
                    .into_iter()
                    .filter_map(|key| kept(rt, member, key).non_nil()),
            );
            values.extend(rt.array(kept(rt, member, "values"))?);
        }
    }
    values.into_iter().map(|value| rt.send(value, "doubleValue", ())).collect()
}

fn show_opacity(rt: &mut Runtime, layer: Id, animation: Id, time: f64) -> Result<()> {
    let values = opacities(rt, animation)?;
    let Some(&last) = values.last() else { return Ok(()) };
    let own = f64::from(rt.send::<f32>(layer, "opacity", ())?);
    let fill = rt.string(kept(rt, animation, "fillMode")).unwrap_or_default().to_lowercase();
    let stays = (fill.ends_with("forwards") || fill.ends_with("both"))
        && !rt.send::<bool>(animation, "isRemovedOnCompletion", ())?
        && !rt.send::<bool>(animation, "autoreverses", ())?;
    let delay = rt.send::<f64>(animation, "beginTime", ())? - rt.uptime().as_secs_f64();
    let peak = values.into_iter().fold(own, f64::max);
    let duration = (time <= LONGEST).then_some(time);
    presented::play_opacity(
        rt,
        owner(rt, layer),
        peak,
        stays.then_some(last),
        delay.max(0.0),
        duration,
    );
    Ok(())
}

fn define_transaction(library: &mut Library) {
    let class = library.class("CATransaction", "NSObject");
    class.class_method("begin", |rt, _, ()| {
        rt.global::<Transactions>().0.push(Default::default());
        Ok(())
    });
    class.class_method("setCompletionBlock:", |rt, _, done: Block| {
        match rt.global::<Transactions>().0.last_mut() {
            Some(open) => open.0 = done,
            None => complete_after(rt, 0.0, false, move |rt| done.call::<()>(rt, ())),
        }
        Ok(())
    });
    class.class_method("animationDuration", |_, _, ()| Ok(DEFAULT_DURATION));
    class.class_method("commit", |rt, _, ()| {
        if let Some((done, time)) =
            rt.global::<Transactions>().0.pop().filter(|transaction| !transaction.0.is_nil())
        {
            complete_after(rt, time, false, move |rt| done.call::<()>(rt, ()));
        }
        Ok(())
    });
    class.ignore_class_methods(&[
        "flush",
        "setDisableActions:",
        "setAnimationDuration:",
        "setAnimationTimingFunction:",
        "setValue:forKey:",
        "disableActions",
        "completionBlock",
        "animationTimingFunction",
        "valueForKey:",
        "lock",
        "unlock",
    ]);
}

fn define_display_link(library: &mut Library) {
    let class = library.class("CADisplayLink", "NSObject");
    class.class_method("displayLinkWithTarget:selector:", new_display_link);
    class.property("isPaused", |link: &mut DisplayLink| &mut link.paused);
    class.method("addToRunLoop:forMode:", |rt, this, ()| {
        if !std::mem::replace(&mut rt.state::<DisplayLink>(this).is_scheduled, true) {
            let link = rt.strong(this);
            schedule_frame(rt, link);
        }
        Ok(())
    });
    for name in ["invalidate", "removeFromRunLoop:forMode:"] {
        class.method(name, |rt, this, ()| {
            rt.state::<DisplayLink>(this).target = Strong::default();
            Ok(())
        });
    }
    class.method("duration", |rt, this, ()| {
        Ok(rt.state::<DisplayLink>(this).interval().as_secs_f64())
    });
    class.method("timestamp", |rt, _, ()| Ok(rt.uptime().as_secs_f64()));
    class.method("targetTimestamp", |rt, this, ()| {
        Ok((rt.uptime() + rt.state::<DisplayLink>(this).interval()).as_secs_f64())
    });
    class.ignore(&["setPreferredFrameRateRange:"]);
    class.integers("frameInterval preferredFramesPerSecond");
    library
        .class("UIScreen", "NSObject")
        .method("displayLinkWithTarget:selector:", new_display_link);
}

fn new_display_link(rt: &mut Runtime, _: Id, (target, action): (Strong, Selector)) -> Result<Id> {
    let link = rt.make("CADisplayLink");
    *rt.state(link) = DisplayLink { target, action, ..DisplayLink::default() };
    Ok(link)
}

fn schedule_frame(rt: &mut Runtime, link: Strong) {
    let interval = rt.state::<DisplayLink>(link.id()).interval();
    rt.schedule(interval, move |rt| {
        let state = rt.state::<DisplayLink>(link.id());
        state.frames = if state.paused { 0 } else { state.frames.saturating_add(1) };
        let target = state.target.id();
        let action = state.action;
        let paused = state.paused;
        if !target.is_nil() {
            if !paused {
                rt.perform::<()>(target, action, link.id())?;
            }
            schedule_frame(rt, link);
        }
        Ok(())
    });
}
