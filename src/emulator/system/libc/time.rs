//! The clocks, which all follow the run loop's virtual one.

use std::time::Duration;

use crate::emulator::objc::{Address, Library, Result, Runtime};
/// So that an uptime of zero is never mistaken for no time at all.
const UPTIME: Duration = Duration::from_secs(1000);
const CLOCK_REALTIME: i32 = 0;

pub(super) fn define(library: &mut Library) {
    library.function("time", |rt, to: Address| {
        let seconds = wall_clock(rt).as_secs();
        rt.write(to, seconds).map(|()| seconds)
    });
    library.function("gettimeofday", |rt, to: Address| {
        let now = wall_clock(rt);
        write_pair(rt, to, now.as_secs(), now.subsec_micros())
    });
    library.function("clock_gettime", |rt, (clock, to): (i32, Address)| {
        let now = if clock == CLOCK_REALTIME { wall_clock(rt) } else { UPTIME + rt.now() };
        write_pair(rt, to, now.as_secs(), now.subsec_nanos())
    });
    library.function("mach_absolute_time", |rt, ()| Ok((UPTIME + rt.now()).as_nanos() as u64));
    library.alias("mach_absolute_time", &["mach_continuous_time"]);
    // One tick is one nanosecond.
    library.function("mach_timebase_info", |rt, to: Address| {
        rt.write(to, (1_u64 << 32) | 1).map(|()| 0)
    });
    library.function("CACurrentMediaTime", |rt, ()| Ok((UPTIME + rt.now()).as_secs_f64()));
    // Nothing else can run meanwhile, so there is nothing to wait for.
    library.ignore_functions(&["sleep", "usleep", "nanosleep"]);
}

fn wall_clock(rt: &Runtime) -> Duration {
    Duration::from_secs_f64(rt.wall_clock())
}

fn write_pair(rt: &mut Runtime, to: Address, seconds: u64, fraction: u32) -> Result<i32> {
    if !to.is_null() {
        rt.write(to, seconds)?;
        rt.write(to + 8, u64::from(fraction))?;
    }
    Ok(0)
}
