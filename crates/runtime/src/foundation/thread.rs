//! `NSThread` and locks. There is one thread: another's work runs in a later turn, and no lock is
//! ever contended.

use std::time::Duration;

use crate::objc::{Block, Id, Library, Result, Runtime, Selector, Stop, Strong};
use crate::system::seconds;

#[derive(Default)]
struct Thread {
    body: Block,
    is_cancelled: bool,
    is_executing: bool,
    is_finished: bool,
}

#[derive(Default)]
struct Condition(i64);

pub(super) fn define(library: &mut Library) {
    define_thread(library);
    let class = library.extend("NSObject");
    class.method(
        "performSelectorInBackground:withObject:",
        |rt, this, (selector, object): (Selector, Id)| {
            let (target, object) = (rt.strong(this), rt.keep(object)?);
            spawn(rt, move |rt| rt.perform(target.id(), selector, object.id()));
            Ok(())
        },
    );
    class.methods(
        &[
            "performSelectorOnMainThread:withObject:waitUntilDone:",
            "performSelectorOnMainThread:withObject:waitUntilDone:modes:",
        ],
        |rt, this, (selector, object, waits): (Selector, Id, bool)| {
            perform(rt, this, selector, object, waits)
        },
    );
    class.methods(
        &[
            "performSelector:onThread:withObject:waitUntilDone:",
            "performSelector:onThread:withObject:waitUntilDone:modes:",
        ],
        |rt, this, (selector, _, object, waits): (Selector, Id, Id, bool)| {
            perform(rt, this, selector, object, waits)
        },
    );

    for name in ["NSLock", "NSRecursiveLock", "NSCondition", "NSConditionLock"] {
        let class = library.class(name, "NSObject");
        class.ignore(&["lock", "unlock"]);
        class.methods(&["tryLock", "lockBeforeDate:"], |_, _, ()| Ok(true));
        class.stored_object("name");
    }
    let class = library.extend("NSCondition");
    class.ignore(&["signal", "broadcast"]);
    class.method("wait", |rt, _, ()| let_others_run(rt));
    let class = library.extend("NSConditionLock");
    class.getter("condition", |it: &mut Condition| &mut it.0);
    class.methods(&["initWithCondition:", "unlockWithCondition:"], |rt, this, condition: i64| {
        rt.state::<Condition>(this).0 = condition;
        Ok(this)
    });
    class.method("tryLockWhenCondition:", |rt, this, condition: i64| {
        Ok(rt.state::<Condition>(this).0 == condition)
    });
    class.method("lockWhenCondition:", |rt, this, condition: i64| {
        while rt.state::<Condition>(this).0 != condition {
            let_others_run(rt)?;
        }
        Ok(())
    });
}

fn define_thread(library: &mut Library) {
    let class = library.class("NSThread", "NSObject");
    class.class_methods(&["currentThread", "mainThread"], |rt, _, ()| {
        rt.singleton("main thread", |rt| Ok(rt.make("NSThread")))
    });
    class.class_method("isMainThread", |_, _, ()| Ok(true));
    class.method("isMainThread", |rt, this, ()| {
        Ok(rt.send_class::<Id>("NSThread", "mainThread", ())? == this)
    });
    class.class_method("sleepForTimeInterval:", |rt, _, time: f64| {
        rt.sleep(seconds(time));
        Ok(())
    });
    class.class_method("sleepUntilDate:", |rt, _, date: Id| {
        let time = rt.date(date).unwrap_or_default() - rt.current_date();
        rt.sleep(seconds(time));
        Ok(())
    });
    class.ignore_class_methods(&["setThreadPriority:", "isMultiThreaded"]);
    class.class_methods(&["callStackSymbols", "callStackReturnAddresses"], |rt, _, ()| {
        Ok(rt.new_array(&[]))
    });
    class.class_method(
        "detachNewThreadSelector:toTarget:withObject:",
        |rt, _, (selector, target, object): (Selector, Strong, Strong)| {
            spawn(rt, move |rt| rt.perform(target.id(), selector, object.id()));
            Ok(())
        },
    );
    class.class_method("detachNewThreadWithBlock:", |rt, _, block: Block| {
        spawn(rt, move |rt| block.call(rt, ()));
        Ok(())
    });
    class.method("initWithBlock:", |rt, this, body: Block| {
        rt.state::<Thread>(this).body = body;
        Ok(this)
    });
    class.method(
        "initWithTarget:selector:object:",
        |rt, this, (target, selector, object): (Strong, Selector, Strong)| {
            rt.state::<Thread>(this).body =
                rt.new_block(move |rt, ()| rt.perform::<()>(target.id(), selector, object.id()));
            Ok(this)
        },
    );
    class.method("main", |rt, this, ()| {
        std::mem::take(&mut rt.state::<Thread>(this).body).call::<()>(rt, ())
    });
    class.method("start", |rt, this, ()| {
        rt.state::<Thread>(this).is_executing = true;
        let thread = rt.strong(this);
        spawn(rt, move |rt| {
            rt.tell(thread.id(), "main", ())?;
            let state = rt.state::<Thread>(thread.id());
            (state.is_executing, state.is_finished) = (false, true);
            Ok(())
        });
        Ok(())
    });
    class.method("cancel", |rt, this, ()| {
        rt.state::<Thread>(this).is_cancelled = true;
        Ok(())
    });
    class.getter("isCancelled", |it: &mut Thread| &mut it.is_cancelled);
    class.getter("isExecuting", |it: &mut Thread| &mut it.is_executing);
    class.getter("isFinished", |it: &mut Thread| &mut it.is_finished);
    class.method("threadDictionary", |rt, _, ()| {
        rt.singleton("thread dictionary", |rt| rt.new_object("NSMutableDictionary"))
    });
    class.stored_object("name");
    class.ignore(&["setThreadPriority:", "setQualityOfService:", "setStackSize:"]);
}

fn spawn(rt: &mut Runtime, body: impl FnOnce(&mut Runtime) -> Result<()> + 'static) {
    rt.schedule(Duration::ZERO, move |rt| rt.off_main_thread(body));
}

fn perform(
    rt: &mut Runtime,
    target: Id,
    selector: Selector,
    object: Id,
    waits: bool,
) -> Result<()> {
    if waits {
        return rt.perform(target, selector, object);
    }
    let (target, object) = (rt.strong(target), rt.keep(object)?);
    rt.schedule(Duration::ZERO, move |rt| rt.perform::<()>(target.id(), selector, object.id()));
    Ok(())
}

fn let_others_run(rt: &mut Runtime) -> Result<()> {
    let message = "the app waits for a condition that needs another thread";
    let due = rt.next_due().ok_or_else(|| Stop::Unsupported(message.to_owned()))?;
    rt.run_until(due)
}
