//! `<libkern/OSAtomic.h>`, and the compiler's atomics of any size. No thread is ever interrupted, so
//! each is the plain operation.

use crate::objc::{Address, Library, Result, Runtime};

pub(super) fn define(library: &mut Library) {
    library.ignore_functions(&["OSMemoryBarrier"]);
    library.function("__atomic_load", |rt, (size, from, to): (u64, Address, Address)| {
        super::memory::copy(rt, (to, from, size))
    });
    library.function("__atomic_store", |rt, (size, to, from): (u64, Address, Address)| {
        super::memory::copy(rt, (to, from, size))
    });
    library.function("OSAtomicIncrement64", |rt, at| add(rt, at, 8, 1));
    library.alias("OSAtomicIncrement64", &["OSAtomicIncrement64Barrier"]);
    library.function("OSAtomicDecrement64", |rt, at| add(rt, at, 8, u64::MAX));
    library.alias("OSAtomicDecrement64", &["OSAtomicDecrement64Barrier"]);
    library.function("OSAtomicOr32", |rt, (mask, at): (u32, Address)| {
        let value = rt.read::<u32>(at)? | mask;
        rt.write(at, value).map(|()| value)
    });
    library.alias("OSAtomicOr32", &["OSAtomicOr32Barrier"]);
    library.function("OSAtomicAnd32", |rt, (mask, at): (u32, Address)| {
        let value = rt.read::<u32>(at)? & mask;
        rt.write(at, value).map(|()| value)
    });
    library.alias("OSAtomicAnd32", &["OSAtomicAnd32Barrier"]);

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
        &[
            "OSAtomicCompareAndSwap32Barrier",
            "OSAtomicCompareAndSwapInt",
            "OSAtomicCompareAndSwapIntBarrier",
        ],
    );
    library.function("OSAtomicCompareAndSwapPtr", |rt, (old, new, at)| swap(rt, at, 8, old, new));
    library.alias(
        "OSAtomicCompareAndSwapPtr",
        &[
            "OSAtomicCompareAndSwapPtrBarrier",
            "OSAtomicCompareAndSwap64",
            "OSAtomicCompareAndSwap64Barrier",
            "OSAtomicCompareAndSwapLong",
            "OSAtomicCompareAndSwapLongBarrier",
        ],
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
