//! `UIView`'s animations. Values change at once, as the model's do, and [`presented`] keeps what is
//! on the screen meanwhile. Completions run in virtual time.

use cydios_runtime::objc::{Address, Block, Id, Library, Result, Runtime, Selector, Strong};
use cydios_runtime::system::seconds;

use super::interruption::{self, Completion, ONE_FRAME, Part};
use super::presented;
use super::state::superview;
use crate::activity::finish_after;

/// `UIViewAnimationOptionAllowUserInteraction`.
const ALLOW_INTERACTION: u64 = 1 << 1;
/// `UIViewAnimationOptionRepeat`.
const REPEAT: u64 = 1 << 3;
/// `UIViewAnimationOptionShowHideTransitionViews`.
const SHOW_HIDE: u64 = 1 << 8;
/// A longer animation is decoration, which a person does not wait for.
const LONGEST_AWAITED: f64 = 1.5;
/// So is one that follows this many others, each started by the completion of the last.
const LONGEST_AWAITED_CHAIN: usize = 4;

#[derive(Default)]
struct Animations {
    disabled: bool,
    /// How many animations led to the completion that is running.
    chain: usize,
    /// Those between `beginAnimations:context:` and `commitAnimations`.
    open: Vec<Open>,
    /// The delay and the duration of the animation whose block is running.
    timeline: [f64; 2],
    /// Whether one of its keyframes is there to be looked at.
    has_lingering_keyframe: bool,
}

pub(super) struct Played {
    /// Whether it is there to be looked at, as a toast is.
    pub lingers: bool,
    parts: Vec<Part>,
}

#[derive(Default)]
struct Open {
    name: Strong,
    context: Address,
    duration: f64,
    delay: f64,
    delegate: Strong,
    did_stop: Selector,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIView", "UIResponder");
    class.class_method(
        "animateWithDuration:animations:",
        |rt, _, (time, changes): (f64, Block)| {
            animate(rt, [0.0, time], 0, changes, Block::default())
        },
    );
    class.class_method(
        "animateWithDuration:animations:completion:",
        |rt, _, (time, changes, done): (f64, Block, Block)| {
            animate(rt, [0.0, time], 0, changes, done)
        },
    );
    // Floating-point arguments travel apart from the others, so the spring's need not be read.
    for name in [
        "animateWithDuration:delay:options:animations:completion:",
        "animateWithDuration:delay:usingSpringWithDamping:initialSpringVelocity:options:\
         animations:completion:",
        "animateKeyframesWithDuration:delay:options:animations:completion:",
    ] {
        class.class_method(
            name,
            |rt, _, (time, delay, options, changes, done): (f64, f64, _, _, _)| {
                animate(rt, [delay, time], options, changes, done)
            },
        );
    }
    class.class_method(
        "animateWithSpringDuration:bounce:initialSpringVelocity:delay:options:\
         animations:completion:",
        |rt, _, ([time, _, _, delay], options, changes, done): ([f64; 4], _, _, _)| {
            animate(rt, [delay, time], options, changes, done)
        },
    );
    class.class_method(
        "modifyAnimationsWithRepeatCount:autoreverses:animations:",
        |rt, _, (_, changes): (bool, Block)| changes.call::<()>(rt, ()),
    );
    class.class_method(
        "transitionWithView:duration:options:animations:completion:",
        |rt, _, (_, time, options, changes, done): (Id, _, _, _, _)| {
            animate(rt, [0.0, time], options, changes, done)
        },
    );
    class.class_method("transitionFromView:toView:duration:options:completion:", transition);
    class.class_method("performWithoutAnimation:", |rt, _, changes: Block| {
        let was_disabled = std::mem::replace(&mut rt.global::<Animations>().disabled, true);
        let outcome = changes.call::<()>(rt, ());
        rt.global::<Animations>().disabled = was_disabled;
        outcome
    });
    class.class_method(
        "addKeyframeWithRelativeStartTime:relativeDuration:animations:",
        add_keyframe,
    );
    class.class_method("areAnimationsEnabled", |rt, _, ()| Ok(!rt.global::<Animations>().disabled));
    class.class_method("setAnimationsEnabled:", |rt, _, enabled: bool| {
        rt.global::<Animations>().disabled = !enabled;
        Ok(())
    });

    class.class_method("beginAnimations:context:", |rt, _, (name, context): (Strong, Address)| {
        presented::start_recording(rt);
        rt.global::<Animations>().open.push(Open {
            name,
            context,
            duration: 0.2,
            ..Open::default()
        });
        Ok(())
    });
    class.class_method("setAnimationDuration:", |rt, _, duration| {
        configure(rt, |open| open.duration = duration)
    });
    class.class_method("setAnimationDelay:", |rt, _, delay| {
        configure(rt, |open| open.delay = delay)
    });
    class.class_method("setAnimationDelegate:", |rt, _, delegate| {
        configure(rt, |open| open.delegate = delegate)
    });
    class.class_method("setAnimationDidStopSelector:", |rt, _, selector| {
        configure(rt, |open| open.did_stop = selector)
    });
    class.class_method("commitAnimations", commit);
    class.ignore_class_methods(&[
        "setAnimationCurve:",
        "setAnimationBeginsFromCurrentState:",
        "setAnimationTransition:forView:cache:",
        "setAnimationRepeatCount:",
        "setAnimationRepeatAutoreverses:",
        "setAnimationStartDate:",
        "inheritedAnimationDuration",
    ]);
}

/// Runs an animation's blocks, and plays what they change.
pub(super) fn run_changes(
    rt: &mut Runtime,
    changes: &[Block],
    delay: f64,
    duration: Option<f64>,
) -> Result<Played> {
    presented::start_recording(rt);
    let outcome = changes.iter().try_for_each(|changes| changes.call::<()>(rt, ()));
    let played = if rt.global::<Animations>().disabled {
        Played { lingers: presented::play(rt, 0.0, Some(0.0)), parts: Vec::new() }
    } else {
        play(rt, delay, duration)
    };
    outcome.map(|()| played)
}

fn play(rt: &mut Runtime, delay: f64, duration: Option<f64>) -> Played {
    let parts = presented::recorded(rt).into_iter().map(|(target, key)| Part {
        target,
        key: key.to_owned(),
        is_additive: key != "opacity" && duration.is_some(),
        blocks_touches: false,
    });
    Played { parts: parts.collect(), lingers: presented::play(rt, delay, duration) }
}

fn animate(
    rt: &mut Runtime,
    [delay, time]: [f64; 2],
    options: u64,
    changes: Block,
    done: Block,
) -> Result<()> {
    let duration = (options & REPEAT == 0).then_some(time);
    let outer = std::mem::replace(&mut rt.global::<Animations>().timeline, [delay, time]);
    let Played { lingers, mut parts } = run_changes(rt, &[changes], delay, duration)?;
    for part in &mut parts {
        part.blocks_touches = options & (REPEAT | ALLOW_INTERACTION) == REPEAT;
    }
    let state = rt.global::<Animations>();
    state.timeline = outer;
    let lingers = std::mem::take(&mut state.has_lingering_keyframe) || lingers;

    // A step waits for something to fade away, even if the app does not.
    let is_awaited = duration.is_some() && (!done.is_nil() || presented::is_playing(rt));
    let done = (!done.is_nil())
        .then(|| -> Completion { Box::new(move |rt, finished| done.call(rt, finished)) });
    let serial = interruption::begin(rt, parts, duration.map(|time| delay + time), done);
    if is_awaited {
        complete_after(rt, delay + time, lingers, move |rt| interruption::end(rt, serial));
    }
    Ok(())
}

fn add_keyframe(rt: &mut Runtime, _: Id, (start, share, changes): (f64, f64, Block)) -> Result<()> {
    let [delay, time] = rt.global::<Animations>().timeline;
    let lingers = run_changes(rt, &[changes], delay + start * time, Some(share * time))?.lingers;
    rt.global::<Animations>().has_lingering_keyframe |= lingers;
    Ok(())
}

fn transition(
    rt: &mut Runtime,
    _: Id,
    (from, to, time, options, done): (Id, Id, f64, u64, Block),
) -> Result<()> {
    if options & SHOW_HIDE != 0 {
        rt.tell(from, "setHidden:", true)?;
        rt.tell(to, "setHidden:", false)?;
    } else {
        rt.tell(superview(rt, from), "addSubview:", to)?;
        rt.tell(from, "removeFromSuperview", ())?;
    }
    animate(rt, [0.0, time], 0, Block::default(), done)
}

/// The screen counts as busy until then, unless the animation `lingers` to be looked at.
pub(super) fn complete_after(
    rt: &mut Runtime,
    time: f64,
    lingers: bool,
    done: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
) {
    let state = rt.global::<Animations>();
    let time = if state.disabled { 0.0 } else { time }.max(ONE_FRAME);
    let chain = state.chain + 1;
    let done = move |rt: &mut Runtime| {
        rt.global::<Animations>().chain = chain;
        let result = done(rt);
        rt.global::<Animations>().chain = 0;
        result
    };
    if !lingers && time <= LONGEST_AWAITED && chain <= LONGEST_AWAITED_CHAIN {
        finish_after(rt, time, done);
    } else {
        rt.schedule(seconds(time), done);
    }
}

fn configure(rt: &mut Runtime, change: impl FnOnce(&mut Open)) -> Result<()> {
    if let Some(open) = rt.global::<Animations>().open.last_mut() {
        change(open);
    }
    Ok(())
}

fn commit(rt: &mut Runtime, _: Id, (): ()) -> Result<()> {
    let Some(open) = rt.global::<Animations>().open.pop() else { return Ok(()) };
    let Played { lingers, parts } = play(rt, open.delay, Some(open.duration));
    let time = open.duration + open.delay;
    let done: Completion = Box::new(move |rt, finished| {
        let arguments = (open.name.id(), rt.new_number(finished), open.context);
        let delegate = open.delegate.id();
        if open.did_stop.is_null() {
            rt.send_if_responds::<()>(delegate, "animationDidStop:finished:context:", arguments)
                .map(drop)
        } else {
            rt.perform(delegate, open.did_stop, arguments)
        }
    });
    let serial = interruption::begin(rt, parts, Some(time), Some(done));
    complete_after(rt, time, lingers, move |rt| interruption::end(rt, serial));
    Ok(())
}
