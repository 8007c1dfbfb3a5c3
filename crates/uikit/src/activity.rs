//! Transitions and animations that are under way, in virtual time.

use cydios_runtime::objc::{Result, Runtime};
use cydios_runtime::system::seconds;

/// How long UIKit's own animated transitions take.
const TRANSITION: f64 = 0.35;

#[derive(Default)]
struct UnderWay(usize);

pub fn is_busy(rt: &Runtime) -> bool {
    rt.peek_global::<UnderWay>().is_some_and(|count| count.0 > 0)
}

/// Runs `finish` after `delay`. The screen counts as busy until then.
pub(super) fn finish_after(
    rt: &mut Runtime,
    delay: f64,
    finish: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
) {
    rt.global::<UnderWay>().0 += 1;
    rt.schedule(seconds(delay), move |rt| {
        rt.global::<UnderWay>().0 -= 1;
        finish(rt)
    });
}

pub(super) fn transition_time(animated: bool) -> f64 {
    if animated { TRANSITION } else { 0.0 }
}
