//! The clocks, which all follow the run loop's virtual one.

use std::time::Duration;

use crate::objc::{Address, Library, Result, Runtime};
const CLOCK_REALTIME: i32 = 0;

pub(super) fn define(library: &mut Library) {
    library.function("time", |rt, to: Address| {
        rt.poll()?;
        let seconds = wall_clock(rt).as_secs();
        rt.write(to, seconds).map(|()| seconds)
    });
    library.function("gettimeofday", |rt, to: Address| {
        rt.poll()?;
        let now = wall_clock(rt);
        write_pair(rt, to, now.as_secs(), now.subsec_micros())
    });
    library.function("clock_gettime", |rt, (clock, to): (i32, Address)| {
        rt.poll()?;
        let now = if clock == CLOCK_REALTIME { wall_clock(rt) } else { rt.uptime() };
        write_pair(rt, to, now.as_secs(), now.subsec_nanos())
    });
    library.function("clock_gettime_nsec_np", |rt, clock: i32| {
        rt.poll()?;
        Ok(if clock == CLOCK_REALTIME { wall_clock(rt) } else { rt.uptime() }.as_nanos() as u64)
    });
    library.function("clock", |rt, ()| Ok(rt.now().as_micros() as u64));
    library
        .function("difftime", |_, (later, earlier): (i64, i64)| Ok(later as f64 - earlier as f64));
    library.ignore_functions(&["tzset"]);
    library
        .function("mach_absolute_time", |rt, ()| rt.poll().map(|()| rt.uptime().as_nanos() as u64));
    library.alias(
        "mach_absolute_time",
        &["mach_continuous_time", "mach_approximate_time", "mach_continuous_approximate_time"],
    );
    // One tick is one nanosecond.
    library.function("mach_timebase_info", |rt, to: Address| {
        rt.write(to, (1_u64 << 32) | 1).map(|()| 0)
    });
    library.function("CACurrentMediaTime", |rt, ()| rt.poll().map(|()| rt.uptime().as_secs_f64()));
    library.function("sleep", |rt, time: u32| pause(rt, Duration::from_secs(time.into())));
    library.function("usleep", |rt, time: u32| pause(rt, Duration::from_micros(time.into())));
    library.function("nanosleep", |rt, time: Address| {
        let (whole, fraction): (u64, u64) = (rt.read(time)?, rt.read(time + 8)?);
        pause(rt, Duration::from_secs(whole).saturating_add(Duration::from_nanos(fraction)))
    });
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

fn pause(rt: &mut Runtime, time: Duration) -> Result<i32> {
    rt.sleep(time).map(|()| 0)
}
