//! `NSRunLoop`, which is also `CFRunLoop`. Each thread has one, and it has a single mode.

use std::collections::BTreeMap;
use std::time::Duration;

use super::lock::deadline;
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Selector, Stop, Strong};
use crate::system::{ThreadId, seconds};

/// How far the main thread looks ahead when it runs its loop from inside an event. It can get no
/// input meanwhile, so a longer wait would only be for that.
const LONGEST_NESTED_RUN: Duration = Duration::from_secs(60);
// `CFRunLoopRunResult`
const FINISHED: i32 = 1;
const STOPPED: i32 = 2;
const TIMED_OUT: i32 = 3;
const HANDLED_SOURCE: i32 = 4;

#[derive(Default)]
struct RunLoop {
    thread: ThreadId,
    /// Ports and sources, which keep it running when it has nothing to do.
    sources: Vec<Strong>,
    is_stopped: bool,
}

#[derive(Default)]
struct RunLoops(BTreeMap<ThreadId, Strong>);

/// A `CFRunLoopSource` of version 0.
#[derive(Clone, Copy, Default)]
struct Source {
    info: Address,
    perform: Address,
    thread: Option<ThreadId>,
}

pub(super) fn define(library: &mut Library) {
    library.string_constant("NSDefaultRunLoopMode", "kCFRunLoopDefaultMode");
    library.string_constant("NSRunLoopCommonModes", "kCFRunLoopCommonModes");
    let class = library.class("NSRunLoop", "NSObject");
    class.class_method("mainRunLoop", |rt, _, ()| Ok(run_loop_of(rt, ThreadId::MAIN)));
    class.class_method("currentRunLoop", |rt, _, ()| Ok(current(rt)));
    class.method("getCFRunLoop", |_, this, ()| Ok(this));
    class.method("currentMode", |_, _, ()| Ok("kCFRunLoopDefaultMode"));
    class.method("performBlock:", perform_block);
    class.method("performInModes:block:", |rt, this, (_, block): (Id, Block)| {
        perform_block(rt, this, block)
    });
    class.method(
        "performSelector:target:argument:order:modes:",
        |rt, this, (selector, target, argument): (Selector, Strong, Strong)| {
            rt.schedule_on(thread_of(rt, this), Duration::ZERO, move |rt| {
                rt.perform(target.id(), selector, argument)
            });
            Ok(())
        },
    );
    class.method("run", |rt, _, ()| run_for_good(rt, false));
    class.method("runUntilDate:", |rt, _, date: Id| {
        let deadline = deadline(rt, date);
        while run(rt, deadline, false)? == STOPPED {}
        Ok(())
    });
    class.method("runMode:beforeDate:", |rt, _, (_, date): (Id, Id)| {
        Ok(run(rt, deadline(rt, date), true)? != FINISHED)
    });
    class.method("acceptInputForMode:beforeDate:", |rt, _, (_, date): (Id, Id)| {
        run(rt, deadline(rt, date), true).map(drop)
    });
    class.method("addPort:forMode:", |rt, this, port: Strong| add_source(rt, (this, port)));
    class.method("removePort:forMode:", |rt, this, port: Id| remove_source(rt, (this, port)));
    for name in ["NSPort", "NSMachPort"] {
        let class = library.class(name, if name == "NSPort" { "NSObject" } else { "NSPort" });
        class.class_method("port", |rt, class, ()| Ok(rt.instantiate(class)));
        class.method("scheduleInRunLoop:forMode:", |rt, this, run_loop: Id| {
            rt.tell(run_loop, "addPort:forMode:", (this, Id::NIL))
        });
        class.method("removeFromRunLoop:forMode:", |rt, this, run_loop: Id| {
            remove_source(rt, (run_loop, this))
        });
        class.ignore(&["invalidate"]);
    }
    define_functions(library);
}

fn define_functions(library: &mut Library) {
    library.function("CFRunLoopGetMain", |rt, ()| Ok(run_loop_of(rt, ThreadId::MAIN)));
    library.function("CFRunLoopGetCurrent", |rt, ()| Ok(current(rt)));
    library.function("CFRunLoopRun", |rt, ()| run_for_good(rt, true));
    library.function(
        "CFRunLoopRunInMode",
        |rt, (_, time, returns_after_source): (Id, f64, bool)| {
            run(rt, rt.now() + seconds(time), returns_after_source)
        },
    );
    library.function("CFRunLoopStop", |rt, run_loop: Id| {
        rt.state::<RunLoop>(run_loop).is_stopped = true;
        // The loop looks at the flag after each task.
        perform_block(rt, run_loop, Block::default())
    });
    library.function("CFRunLoopPerformBlock", |rt, (run_loop, _, block): (Id, Id, Block)| {
        perform_block(rt, run_loop, block)
    });
    library.function("CFRunLoopCopyCurrentMode", |_, ()| Ok("kCFRunLoopDefaultMode"));
    library
        .function("CFRunLoopCopyAllModes", |rt, ()| Ok(rt.new_strings(&["kCFRunLoopDefaultMode"])));
    library.ignore_functions(&["CFRunLoopWakeUp", "CFRunLoopAddCommonMode"]);
    // A context is a version, the app's pointer, seven functions that are seldom given, and `perform`.
    library.function("CFRunLoopSourceCreate", |rt, (_, _, context): (u64, i64, Address)| {
        let source = Source {
            info: rt.memory.pointer(context + 8)?,
            perform: rt.memory.pointer(context + 72)?,
            thread: None,
        };
        Ok(rt.make_with("NSObject", source))
    });
    library.function("CFRunLoopAddSource", add_source);
    library.function("CFRunLoopRemoveSource", remove_source);
    library.function("CFRunLoopContainsSource", |rt, (run_loop, source): (Id, Strong)| {
        Ok(rt.state::<RunLoop>(run_loop).sources.contains(&source))
    });
    library.function("CFRunLoopSourceInvalidate", |rt, source: Id| {
        let Some(thread) = rt.state::<Source>(source).thread else { return Ok(()) };
        let run_loop = run_loop_of(rt, thread);
        remove_source(rt, (run_loop, source))
    });
    library.function("CFRunLoopSourceSignal", |rt, source: Id| {
        let Source { info, perform, thread } = *rt.state(source);
        if let Some(thread) = thread.filter(|_| !perform.is_null()) {
            rt.schedule_on(thread, Duration::ZERO, move |rt| rt.call(perform, info));
        }
        Ok(())
    });
}

/// The main thread, for nil.
pub(super) fn thread_of(rt: &Runtime, run_loop: Id) -> ThreadId {
    rt.peek::<RunLoop>(run_loop).map_or(ThreadId::MAIN, |run_loop| run_loop.thread)
}

fn add_source(rt: &mut Runtime, (run_loop, source): (Id, Strong)) -> Result<()> {
    rt.state::<Source>(source.id()).thread = Some(thread_of(rt, run_loop));
    rt.state::<RunLoop>(run_loop).sources.push(source);
    Ok(())
}

fn remove_source(rt: &mut Runtime, (run_loop, source): (Id, Id)) -> Result<()> {
    rt.state::<Source>(source).thread = None;
    rt.state::<RunLoop>(run_loop).sources.retain(|other| other.id() != source);
    Ok(())
}

fn current(rt: &mut Runtime) -> Id {
    run_loop_of(rt, rt.current_thread())
}

fn run_loop_of(rt: &mut Runtime, thread: ThreadId) -> Id {
    if let Some(known) = rt.global::<RunLoops>().0.get(&thread) {
        return known.id();
    }
    let run_loop = rt.make_with("NSRunLoop", RunLoop { thread, ..RunLoop::default() });
    let owner = rt.strong(run_loop);
    rt.global::<RunLoops>().0.insert(thread, owner);
    run_loop
}

fn perform_block(rt: &mut Runtime, run_loop: Id, block: Block) -> Result<()> {
    rt.schedule_on(thread_of(rt, run_loop), Duration::ZERO, move |rt| block.call(rt, ()));
    Ok(())
}

fn run_for_good(rt: &mut Runtime, can_be_stopped: bool) -> Result<()> {
    loop {
        match run(rt, rt.now() + seconds(f64::INFINITY), false)? {
            TIMED_OUT => {
                return Err(Stop::Unsupported(
                    "the app runs the main run loop from inside an event, and nothing stops it"
                        .into(),
                ));
            }
            STOPPED if !can_be_stopped => {}
            _ => return Ok(()),
        }
    }
}

fn run(rt: &mut Runtime, deadline: Duration, returns_after_source: bool) -> Result<i32> {
    let is_main = rt.is_main_thread();
    let deadline = if is_main { deadline.min(rt.now() + LONGEST_NESTED_RUN) } else { deadline };
    let run_loop = current(rt);
    loop {
        if !is_main && !rt.has_tasks() && rt.state::<RunLoop>(run_loop).sources.is_empty() {
            // An app that asks again at once spins on iOS too, where the others run meanwhile.
            return rt.sleep(Duration::from_millis(10)).map(|()| FINISHED);
        }
        if !rt.run_once(deadline)? {
            return Ok(TIMED_OUT);
        }
        if std::mem::take(&mut rt.state::<RunLoop>(run_loop).is_stopped) {
            return Ok(STOPPED);
        }
        if returns_after_source {
            return Ok(HANDLED_SOURCE);
        }
    }
}
