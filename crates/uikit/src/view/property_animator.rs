//! `UIViewPropertyAnimator`. Scrubbing shows nothing between its two ends.

use cydios_runtime::objc::{Block, Id, Library, Result, Runtime};

use super::animation::{complete_after, run_changes};
use crate::declare::Cosmetic;

/// `UIViewAnimatingState`.
const INACTIVE: i64 = 0;
const ACTIVE: i64 = 1;
const STOPPED: i64 = 2;
/// `UIViewAnimatingPosition`.
const END: i64 = 0;

#[derive(Default)]
struct Animator {
    duration: f64,
    changes: Vec<Block>,
    completions: Vec<Block>,
    state: i64,
    is_running: bool,
    /// Counts its pauses, so that a run which was interrupted does not complete.
    pauses: u64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIViewPropertyAnimator", "NSObject");
    class.method("initWithDuration:timingParameters:", |rt, this, duration| {
        init(rt, this, (duration, Block::default()))
    });
    class.method(
        "initWithDuration:curve:animations:",
        |rt, this, (duration, _, changes): (_, i64, _)| init(rt, this, (duration, changes)),
    );
    // Floating-point arguments travel apart from the others, so those of a curve need not be read.
    class.methods(
        &[
            "initWithDuration:dampingRatio:animations:",
            "initWithDuration:controlPoint1:controlPoint2:animations:",
        ],
        init,
    );
    class.class_method(
        "runningPropertyAnimatorWithDuration:delay:options:animations:completion:",
        |rt, class, (duration, delay, _, changes, done): (f64, f64, u64, Block, Block)| {
            let this = rt.instantiate(class);
            init(rt, this, (duration, changes))?;
            rt.state::<Animator>(this).completions.push(done);
            start(rt, this, delay).map(|()| this)
        },
    );
    class.methods(&["addAnimations:", "addAnimations:delayFactor:"], |rt, this, changes: Block| {
        let animator = rt.state::<Animator>(this);
        if animator.is_running {
            return changes.call(rt, ());
        }
        animator.changes.push(changes);
        Ok(())
    });
    class.method("addCompletion:", |rt, this, done: Block| {
        rt.state::<Animator>(this).completions.push(done);
        Ok(())
    });
    class.methods(
        &["startAnimation", "continueAnimationWithTimingParameters:durationFactor:"],
        |rt, this, ()| start(rt, this, 0.0),
    );
    class.method("startAnimationAfterDelay:", start);
    class.method("pauseAnimation", |rt, this, ()| {
        halt(rt, this, ACTIVE);
        Ok(())
    });
    class.method("stopAnimation:", |rt, this, without_finishing: bool| {
        halt(rt, this, if without_finishing { INACTIVE } else { STOPPED });
        if without_finishing {
            rt.state::<Animator>(this).completions.clear();
        }
        Ok(())
    });
    class.method("finishAnimationAtPosition:", finish);
    class.getter("state", |animator: &mut Animator| &mut animator.state);
    class.getter("isRunning", |animator: &mut Animator| &mut animator.is_running);
    class.getter("duration", |animator: &mut Animator| &mut animator.duration);
    class.reals("fractionComplete delay");
    class.flags(true, "isUserInteractionEnabled isInterruptible scrubsLinearly");
    class.flags(false, "pausesOnCompletion isManualHitTestingEnabled");

    for name in ["UISpringTimingParameters", "UICubicTimingParameters"] {
        library.class(name, "NSObject").methods(
            &[
                "initWithDampingRatio:",
                "initWithDampingRatio:initialVelocity:",
                "initWithMass:stiffness:damping:initialVelocity:",
                "initWithDuration:bounce:",
                "initWithAnimationCurve:",
                "initWithControlPoint1:controlPoint2:",
            ],
            |_, this, ()| Ok(this),
        );
    }
}

fn init(rt: &mut Runtime, this: Id, (duration, changes): (f64, Block)) -> Result<Id> {
    *rt.state(this) = Animator { duration, changes: vec![changes], ..Animator::default() };
    Ok(this)
}

fn halt(rt: &mut Runtime, this: Id, state: i64) {
    let animator = rt.state::<Animator>(this);
    (animator.state, animator.is_running, animator.pauses) = (state, false, animator.pauses + 1);
}

fn start(rt: &mut Runtime, this: Id, delay: f64) -> Result<()> {
    let animator = rt.state::<Animator>(this);
    animator.state = ACTIVE;
    animator.is_running = true;
    let duration = animator.duration;
    let pauses = animator.pauses;
    let changes = std::mem::take(&mut animator.changes);
    let lingers = run_changes(rt, &changes, delay, Some(duration))?.lingers;
    let kept = rt.strong(this);
    complete_after(rt, delay + duration, lingers, move |rt| {
        if rt.state::<Animator>(kept.id()).pauses == pauses {
            finish(rt, this, END)
        } else {
            Ok(())
        }
    });
    Ok(())
}

fn finish(rt: &mut Runtime, this: Id, position: i64) -> Result<()> {
    halt(rt, this, INACTIVE);
    let completions = std::mem::take(&mut rt.state::<Animator>(this).completions);
    completions.iter().try_for_each(|done| done.call(rt, position))
}
