//! `std::mutex`, `std::condition_variable`, `std::call_once`, the clocks, and the guards of statics.
//! A `std::thread` is started by inlined code, through `pthread_create`.

use std::time::Duration;

use super::return_this;
use crate::objc::{Address, Library, Result, Runtime};
use crate::system::{Reentry, seconds};

pub(super) fn define(library: &mut Library) {
    // A guard's first byte is set once its static is initialised.
    library.function("__cxa_guard_acquire", |rt, guard: Address| {
        rt.lock(guard.0, Reentry::Deadlocks, None)?;
        let is_first = rt.memory.integer(guard, 1)? == 0;
        if !is_first {
            rt.unlock(guard.0);
        }
        Ok(i32::from(is_first))
    });
    library.function("__cxa_guard_release", |rt, guard: Address| {
        rt.unlock(guard.0);
        rt.write(guard, true)
    });
    library.alias(
        "pthread_mutex_unlock",
        &["__cxa_guard_abort", "_ZNSt3__15mutex6unlockEv", "_ZNSt3__115recursive_mutex6unlockEv"],
    );
    library.function("_ZNSt3__15mutex4lockEv", |rt, mutex: u64| {
        rt.lock(mutex, Reentry::Deadlocks, None)
    });
    library.function("_ZNSt3__15mutex8try_lockEv", |rt, mutex: u64| {
        Ok(rt.try_lock(mutex, Reentry::Deadlocks))
    });
    library.function("_ZNSt3__115recursive_mutex4lockEv", |rt, mutex: u64| {
        rt.lock(mutex, Reentry::Counts, None)
    });
    library.function("_ZNSt3__115recursive_mutex8try_lockEv", |rt, mutex: u64| {
        Ok(rt.try_lock(mutex, Reentry::Counts))
    });
    library.alias("pthread_rwlock_wrlock", &["_ZNSt3__119__shared_mutex_base4lockEv"]);
    library.alias("pthread_rwlock_rdlock", &["_ZNSt3__119__shared_mutex_base11lock_sharedEv"]);
    library.alias(
        "pthread_rwlock_unlock",
        &[
            "_ZNSt3__119__shared_mutex_base6unlockEv",
            "_ZNSt3__119__shared_mutex_base13unlock_sharedEv",
        ],
    );
    for name in [
        "_ZNSt3__15mutexD1Ev",
        "_ZNSt3__115recursive_mutexC1Ev",
        "_ZNSt3__115recursive_mutexD1Ev",
        "_ZNSt3__119__shared_mutex_baseC1Ev",
        "_ZNSt3__118condition_variableD1Ev",
        "_ZNSt3__115__thread_structC1Ev",
        "_ZNSt3__115__thread_structD1Ev",
        "_ZNSt3__16threadD1Ev",
    ] {
        library.function(name, return_this);
    }

    library.alias("pthread_cond_signal", &["_ZNSt3__118condition_variable10notify_oneEv"]);
    library.alias("pthread_cond_broadcast", &["_ZNSt3__118condition_variable10notify_allEv"]);
    library.function(
        "_ZNSt3__118condition_variable4waitERNS_11unique_lockINS_5mutexEEE",
        |rt, (condition, lock)| wait(rt, condition, lock, None),
    );
    library.function(
        "_ZNSt3__118condition_variable15__do_timed_waitERNS_11unique_lockINS_5mutexEEENS_6chrono10time_pointINS5_12system_clockENS5_8durationIxNS_5ratioILl1ELl1000000000EEEEEEE",
        |rt, (condition, lock, nanoseconds): (u64, Address, i64)| {
            // The caller's clock counts whole microseconds, and must find that the time has come.
            let time = seconds(nanoseconds as f64 / 1e9 - rt.wall_clock()) + Duration::from_micros(2);
            wait(rt, condition, lock, Some(rt.now() + time))
        },
    );
    library.function(
        "_ZNSt3__111__call_onceERVmPvPFvS2_E",
        |rt, (flag, argument, function): (Address, u64, Address)| {
            rt.once(flag, u64::MAX, &mut |rt| rt.call(function, argument))
        },
    );

    library.function("_ZNSt3__16thread4joinEv", |rt, thread: Address| {
        let handle = rt.memory.word(thread)?;
        crate::system::libc::join_thread(rt, (handle, Address::NULL))?;
        rt.write(thread, 0_u64)
    });
    library.function("_ZNSt3__16thread6detachEv", |rt, thread: Address| rt.write(thread, 0_u64));
    library.function("_ZNSt3__16thread20hardware_concurrencyEv", |_, ()| Ok(1_u32));
    // It holds a `pthread_key_t`, for which zero will do.
    library.function("_ZNSt3__119__thread_local_dataEv", |rt, ()| Ok(rt.c_name("\0\0\0\0\0\0\0")));
    library.function(
        "_ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE",
        |rt, time: Address| {
            let nanoseconds = rt.read::<i64>(time)?;
            rt.sleep(seconds(nanoseconds as f64 / 1e9))
        },
    );
    library.alias("mach_absolute_time", &["_ZNSt3__16chrono12steady_clock3nowEv"]);
    library.function("_ZNSt3__16chrono12system_clock3nowEv", |rt, ()| {
        Ok((rt.wall_clock() * 1e6) as i64)
    });
    library.function("_ZNSt3__16chrono12system_clock9to_time_tERKNS0_10time_pointIS1_NS0_8durationIxNS_5ratioILl1ELl1000000EEEEEEE", |rt, time: Address| {
        Ok(rt.read::<i64>(time)? / 1_000_000)
    });
}

/// A `unique_lock` starts with the address of its mutex.
fn wait(rt: &mut Runtime, condition: u64, lock: Address, deadline: Option<Duration>) -> Result<()> {
    rt.wait_for_signal(condition, rt.memory.word(lock)?, deadline).map(drop)
}
