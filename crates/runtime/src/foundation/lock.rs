//! `NSLock`, `NSRecursiveLock`, `NSCondition` and `NSConditionLock`.

use std::time::Duration;

use crate::objc::{Id, Library, Result, Runtime};
use crate::system::{Reentry, seconds};

#[derive(Default)]
struct Condition(i64);

pub(super) fn define(library: &mut Library) {
    for name in ["NSLock", "NSRecursiveLock", "NSCondition", "NSConditionLock"] {
        let class = library.class(name, "NSObject");
        class.method("lock", |rt, this, ()| rt.lock(this.0, reentry(rt, this), None).map(drop));
        class.method("tryLock", |rt, this, ()| Ok(rt.try_lock(this.0, reentry(rt, this))));
        class.method("lockBeforeDate:", |rt, this, date: Id| {
            rt.lock(this.0, reentry(rt, this), Some(deadline(rt, date)))
        });
        class.method("unlock", |rt, this, ()| {
            rt.unlock(this.0);
            Ok(())
        });
        class.stored_object("name");
    }

    let class = library.extend("NSCondition");
    class.method("wait", |rt, this, ()| {
        rt.wait_for_signal(signal_key(this), this.0, None).map(drop)
    });
    class.method("waitUntilDate:", |rt, this, date: Id| {
        rt.wait_for_signal(signal_key(this), this.0, Some(deadline(rt, date)))
    });
    class.method("signal", |rt, this, ()| {
        rt.signal(signal_key(this));
        Ok(())
    });
    class.method("broadcast", |rt, this, ()| {
        rt.broadcast(signal_key(this));
        Ok(())
    });

    let class = library.extend("NSConditionLock");
    class.getter("condition", |condition: &mut Condition| &mut condition.0);
    class.methods(&["initWithCondition:", "unlockWithCondition:"], |rt, this, condition: i64| {
        rt.state::<Condition>(this).0 = condition;
        rt.unlock(this.0);
        Ok(this)
    });
    class.method("lockWhenCondition:", |rt, this, condition: i64| {
        lock_when(rt, this, condition, None).map(drop)
    });
    class.method("tryLockWhenCondition:", |rt, this, condition: i64| {
        lock_when(rt, this, condition, Some(Duration::ZERO))
    });
    class.method("lockWhenCondition:beforeDate:", |rt, this, (condition, date): (i64, Id)| {
        lock_when(rt, this, condition, Some(deadline(rt, date)))
    });
}

/// A date, on the run loop's clock.
pub(super) fn deadline(rt: &Runtime, date: Id) -> Duration {
    rt.now() + seconds(rt.date(date).unwrap_or_default() - rt.current_date())
}

fn reentry(rt: &Runtime, lock: Id) -> Reentry {
    if rt.is_kind_of(lock, "NSRecursiveLock") { Reentry::Counts } else { Reentry::Deadlocks }
}

/// Inside the object, and apart from the keys of its lock and of `@synchronized`.
fn signal_key(condition: Id) -> u64 {
    condition.0 + 2
}

fn lock_when(
    rt: &mut Runtime,
    this: Id,
    condition: i64,
    deadline: Option<Duration>,
) -> Result<bool> {
    rt.wait_until(this.0, deadline, &mut |rt| {
        Ok(rt.state::<Condition>(this).0 == condition && rt.try_lock(this.0, Reentry::Deadlocks))
    })
}
