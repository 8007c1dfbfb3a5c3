//! Locks, atomics and thread-local values. There is one thread, so no lock is ever contended.

use std::collections::BTreeMap;

use crate::objc::{Address, Library, Result, Runtime};

#[derive(Default)]
struct Threads {
    specifics: BTreeMap<u64, Address>,
    /// Each `pthread_once_t` that has been used.
    done: std::collections::BTreeSet<Address>,
}

pub(super) fn define(library: &mut Library) {
    library.ignore_functions(&[
        "pthread_mutex_init",
        "pthread_mutex_destroy",
        "pthread_mutex_lock",
        "pthread_mutex_trylock",
        "pthread_mutex_unlock",
        "pthread_mutexattr_init",
        "pthread_mutexattr_settype",
        "pthread_mutexattr_destroy",
        "pthread_rwlock_init",
        "pthread_rwlock_destroy",
        "pthread_rwlock_rdlock",
        "pthread_rwlock_wrlock",
        "pthread_rwlock_unlock",
        "pthread_cond_init",
        "pthread_cond_destroy",
        "pthread_cond_signal",
        "pthread_cond_broadcast",
        "pthread_setname_np",
        "pthread_key_delete",
        "os_unfair_lock_lock",
        "os_unfair_lock_unlock",
        "OSSpinLockLock",
        "OSSpinLockUnlock",
        "OSMemoryBarrier",
        "sched_yield",
        "__cxa_guard_abort",
        "_ZNSt3__15mutex4lockEv",
        "_ZNSt3__15mutex6unlockEv",
    ]);
    library.function("pthread_self", |_, ()| Ok(1_u64));
    library.alias(
        "pthread_self",
        &["pthread_main_np", "pthread_mach_thread_np", "os_unfair_lock_trylock", "OSSpinLockTry"],
    );
    library.function("pthread_equal", |_, (one, other): (u64, u64)| Ok(one == other));
    library.function("pthread_threadid_np", |rt, (_, id): (u64, Address)| {
        rt.write(id, 1_u64).map(|()| 0)
    });
    library.function("pthread_once", |rt, (once, function): (Address, Address)| {
        let is_first = rt.global::<Threads>().done.insert(once);
        if is_first { rt.call::<()>(function, ()).map(|()| 0) } else { Ok(0) }
    });
    library.function("pthread_key_create", |rt, key: Address| {
        let specifics = &mut rt.global::<Threads>().specifics;
        let new = specifics.len() as u64 + 1;
        specifics.insert(new, Address::NULL);
        rt.write(key, new).map(|()| 0)
    });
    library.function("pthread_getspecific", |rt, key: u64| {
        Ok(rt.global::<Threads>().specifics.get(&key).copied().unwrap_or_default())
    });
    library.function("pthread_setspecific", |rt, (key, value): (u64, Address)| {
        Ok(rt.global::<Threads>().specifics.get_mut(&key).map(|it| *it = value).map_or(22, |()| 0))
    });

    // A C++ static's guard has its first byte set once it is initialised.
    library.function("__cxa_guard_acquire", |rt, guard: Address| {
        Ok(rt.memory.integer(guard, 1)? == 0)
    });
    library.function("__cxa_guard_release", |rt, guard: Address| rt.write(guard, true));
    define_atomics(library);
}

fn define_atomics(library: &mut Library) {
    library.function("OSAtomicAdd32", |rt, (amount, at)| add(rt, at, 4, amount));
    library.alias("OSAtomicAdd32", &["OSAtomicAdd32Barrier"]);
    library.function("OSAtomicAdd64", |rt, (amount, at)| add(rt, at, 8, amount));
    library.alias("OSAtomicAdd64", &["OSAtomicAdd64Barrier"]);
    library.function("OSAtomicIncrement32", |rt, at| add(rt, at, 4, 1));
    library.alias("OSAtomicIncrement32", &["OSAtomicIncrement32Barrier"]);
    library.function("OSAtomicDecrement32", |rt, at| add(rt, at, 4, u64::MAX));
    library.alias("OSAtomicDecrement32", &["OSAtomicDecrement32Barrier"]);
    library.function("OSAtomicCompareAndSwap32", |rt, (old, new, at): (u32, u32, Address)| {
        swap(rt, at, 4, old.into(), new.into())
    });
    library.alias(
        "OSAtomicCompareAndSwap32",
        &["OSAtomicCompareAndSwap32Barrier", "OSAtomicCompareAndSwapInt"],
    );
    library.function("OSAtomicCompareAndSwapPtr", |rt, (old, new, at)| swap(rt, at, 8, old, new));
    library.alias(
        "OSAtomicCompareAndSwapPtr",
        &["OSAtomicCompareAndSwapPtrBarrier", "OSAtomicCompareAndSwap64"],
    );
}

fn add(rt: &mut Runtime, at: Address, size: u64, amount: u64) -> Result<u64> {
    let sum = rt.memory.integer(at, size)?.wrapping_add(amount);
    rt.memory.set_integer(at, size, sum)?;
    Ok(sum)
}

fn swap(rt: &mut Runtime, at: Address, size: u64, old: u64, new: u64) -> Result<bool> {
    let is_old = rt.memory.integer(at, size)? == old;
    if is_old {
        rt.memory.set_integer(at, size, new)?;
    }
    Ok(is_old)
}
