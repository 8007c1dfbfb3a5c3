//! libdispatch, on one thread. Waiting runs other work until the wait is over.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::run_loop::Ticket;
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Stop, Strong};

const FOREVER: u64 = u64::MAX;
const TIMED_OUT: i64 = 49;
const OBJECT_CLASS: &str = "OS_dispatch_object";

#[derive(Default)]
struct Queue {
    label: String,
    is_concurrent: bool,
    waiting: VecDeque<Block>,
    specifics: FxHashMap<u64, u64>,
}

/// The queues whose blocks are running, innermost last, each with its thread.
#[derive(Default)]
struct Running(Vec<(Id, usize)>);

/// A semaphore's value, or how many members a group is waiting for.
#[derive(Default)]
struct Counter {
    value: i64,
    notifications: Vec<(Strong, Block)>,
}

#[derive(Default)]
struct Suspensions(u32);

#[derive(Default)]
struct Source {
    queue: Strong,
    socket: Option<i32>,
    on_event: Block,
    on_cancel: Block,
    is_cancelled: bool,
    /// When a timer next fires, and its interval.
    timer: Option<(u64, u64)>,
    ticket: Option<Ticket>,
}

#[derive(Default)]
struct Cancelled(Rc<Cell<bool>>);

pub(super) fn define(library: &mut Library) {
    library.class(OBJECT_CLASS, "NSObject");
    define_queues(library);
    define_waiting(library);
    define_sources(library);
    library.function("dispatch_once", |rt, (token, block): (Address, Block)| {
        once(rt, token, &|rt| block.call(rt, ()))
    });
    library.function(
        "dispatch_once_f",
        |rt, (token, context, function): (Address, u64, Address)| {
            once(rt, token, &|rt| rt.call(function, context))
        },
    );
    library.function("dispatch_apply", |rt, (count, _, block): (u64, Id, Block)| {
        (0..count).try_for_each(|index| block.call::<()>(rt, index))
    });
    library.function("dispatch_block_create", |rt, (_, block): (u64, Block)| {
        let cancelled = Cancelled::default();
        let flag = cancelled.0.clone();
        let wrapper =
            rt.new_block(move |rt, ()| if flag.get() { Ok(()) } else { block.call::<()>(rt, ()) });
        *rt.state(wrapper.id()) = cancelled;
        Ok(wrapper)
    });
    library.function("dispatch_block_cancel", |rt, block: Id| {
        rt.state::<Cancelled>(block).0.set(true);
        Ok(())
    });
}

fn define_queues(library: &mut Library) {
    library.static_object("_dispatch_main_q", OBJECT_CLASS);
    library.function("dispatch_get_main_queue", |rt, ()| main_queue(rt));
    library.function("dispatch_get_global_queue", |rt, ()| {
        rt.singleton("global queue", |rt| {
            Ok(rt.make_with(OBJECT_CLASS, Queue { is_concurrent: true, ..Queue::default() }))
        })
    });
    library.function("dispatch_get_current_queue", |rt, ()| current_queue(rt));
    library.static_object("_dispatch_queue_attr_concurrent", OBJECT_CLASS);
    library.function("dispatch_queue_create", |rt, (label, attributes): (Address, Address)| {
        let is_concurrent = rt.imported("_dispatch_queue_attr_concurrent") == Some(attributes);
        let label = rt.memory.c_string(label).unwrap_or_default();
        Ok(rt.make_with(OBJECT_CLASS, Queue { label, is_concurrent, ..Queue::default() }))
    });
    library.alias("dispatch_queue_create", &["dispatch_queue_create_with_target$V2"]);
    library.function("dispatch_queue_attr_make_with_qos_class", |_, attributes: Id| Ok(attributes));
    library.alias(
        "dispatch_queue_attr_make_with_qos_class",
        &["dispatch_queue_attr_make_with_autorelease_frequency"],
    );
    library.ignore_functions(&["dispatch_set_target_queue", "dispatch_assert_queue$V2"]);
    library.function("dispatch_queue_get_label", |rt, queue: Id| {
        let queue = if queue.is_nil() { current_queue(rt)? } else { queue };
        let label = if queue == main_queue(rt)? {
            "com.apple.main-thread".into()
        } else {
            rt.state::<Queue>(queue).label.clone()
        };
        Ok(rt.c_name(&label))
    });
    library.function("dispatch_queue_set_specific", |rt, (queue, key, value): (Id, u64, u64)| {
        Ok(rt.state::<Queue>(queue).specifics.insert(key, value).is_some())
    });
    library.function("dispatch_queue_get_specific", |rt, (queue, key): (Id, u64)| {
        specific(rt, queue, key)
    });
    library.function("dispatch_get_specific", |rt, key: u64| {
        current_queue(rt).and_then(|queue| specific(rt, queue, key))
    });
    library.function("dispatch_async", |rt, (queue, block): (Strong, Block)| {
        enqueue(rt, queue, block)
    });
    library.alias("dispatch_async", &["dispatch_barrier_async"]);
    library.function(
        "dispatch_async_f",
        |rt, (queue, context, function): (Strong, u64, Address)| {
            let block = rt.new_block(move |rt, ()| rt.call::<()>(function, context));
            enqueue(rt, queue, block)
        },
    );
    library.function("dispatch_sync", |rt, (queue, block): (Id, Block)| {
        if is_held(rt, queue)? {
            return Err(Stop::signal(
                "SIGTRAP",
                "dispatch_sync was called on the queue that it runs on",
            ));
        }
        for _ in 0..rt.state::<Queue>(queue).waiting.len() {
            rt.on_any_thread(|rt| run_first(rt, queue))?;
        }
        run_on(rt, queue, &block)
    });
    library.alias("dispatch_sync", &["dispatch_barrier_sync", "dispatch_async_and_wait"]);
    library.function("dispatch_time", |rt, (when, offset): (u64, i64)| {
        Ok(time_after(rt, when, offset))
    });
    library
        .function("dispatch_walltime", |rt, (_, offset): (u64, i64)| Ok(time_after(rt, 0, offset)));
    library.function("dispatch_after", |rt, (when, queue, block): (u64, Strong, Block)| {
        rt.schedule(until(rt, when), move |rt| enqueue(rt, queue, block));
        Ok(())
    });
}

fn define_waiting(library: &mut Library) {
    library.function("dispatch_semaphore_create", |rt, value: i64| {
        Ok(rt.make_with(OBJECT_CLASS, Counter { value, ..Counter::default() }))
    });
    library.function("dispatch_semaphore_signal", |rt, semaphore: Id| {
        count(rt, semaphore, 1).map(|()| 0)
    });
    library.function("dispatch_semaphore_wait", |rt, (semaphore, limit): (Id, u64)| {
        match wait(rt, semaphore, limit, |value| value > 0)? {
            0 => count(rt, semaphore, -1).map(|()| 0),
            code => Ok(code),
        }
    });
    library.function("dispatch_group_create", |rt, ()| Ok(rt.make(OBJECT_CLASS)));
    library.function("dispatch_group_enter", |rt, group: Id| count(rt, group, 1));
    library.function("dispatch_group_leave", |rt, group: Id| {
        match rt.state::<Counter>(group).value {
            0 => Err(Stop::signal("SIGTRAP", "unbalanced call to dispatch_group_leave()")),
            _ => count(rt, group, -1),
        }
    });
    library.function(
        "dispatch_group_async",
        |rt, (group, queue, block): (Strong, Strong, Block)| {
            count(rt, group.id(), 1)?;
            let member = rt.new_block(move |rt, ()| {
                block.call(rt, ()).and_then(|()| count(rt, group.id(), -1))
            });
            enqueue(rt, queue, member)
        },
    );
    library.function("dispatch_group_notify", |rt, (group, queue, block): (Id, Strong, Block)| {
        rt.state::<Counter>(group).notifications.push((queue, block));
        count(rt, group, 0)
    });
    library.function("dispatch_group_wait", |rt, (group, limit): (Id, u64)| {
        wait(rt, group, limit, |value| value == 0)
    });
}

fn define_sources(library: &mut Library) {
    library.function(
        "dispatch_source_create",
        |rt, (kind, handle, _, queue): (Address, i32, u64, Strong)| {
            let socket =
                (rt.imported("_dispatch_source_type_read") == Some(kind)).then_some(handle);
            if socket.is_none() && rt.imported("_dispatch_source_type_timer") != Some(kind) {
                rt.note_gap("dispatch_source_create, for neither a timer nor reading");
            }
            let source = rt.make_with(OBJECT_CLASS, Source { queue, socket, ..Source::default() });
            *rt.state(source) = Suspensions(1);
            Ok(source)
        },
    );
    library.function("dispatch_source_set_event_handler", |rt, (source, block): (Id, Block)| {
        rt.state::<Source>(source).on_event = block;
        arm(rt, source)
    });
    library.function("dispatch_source_set_cancel_handler", |rt, (source, block): (Id, Block)| {
        rt.state::<Source>(source).on_cancel = block;
        Ok(())
    });
    library.function(
        "dispatch_source_set_timer",
        |rt, (source, start, interval): (Id, u64, u64)| {
            rt.state::<Source>(source).timer = Some((time_after(rt, start, 0), interval));
            arm(rt, source)
        },
    );
    library.function("dispatch_source_cancel", |rt, source: Id| {
        let state = rt.state::<Source>(source);
        (state.is_cancelled, state.on_event) = (true, Block::default());
        let (queue, handler) = (state.queue.clone(), std::mem::take(&mut state.on_cancel));
        arm(rt, source).and_then(|()| enqueue(rt, queue, handler))
    });
    library.function("dispatch_source_testcancel", |rt, source: Id| {
        Ok(rt.state::<Source>(source).is_cancelled)
    });
    library.function("dispatch_suspend", |rt, object: Id| {
        rt.state::<Suspensions>(object).0 += 1;
        arm(rt, object)
    });
    library.function("dispatch_resume", |rt, object: Strong| {
        let suspensions = rt.state::<Suspensions>(object.id());
        suspensions.0 = suspensions.0.saturating_sub(1);
        for _ in 0..rt.state::<Queue>(object.id()).waiting.len() {
            wake(rt, object.clone());
        }
        arm(rt, object.id())
    });
    library.alias("dispatch_resume", &["dispatch_activate"]);
}

fn once(rt: &mut Runtime, token: Address, work: &dyn Fn(&mut Runtime) -> Result<()>) -> Result<()> {
    // The caller's inline check looks for all ones.
    match rt.memory.word(token)? {
        0 => {
            rt.write(token, 1_u64).and_then(|()| work(rt)).and_then(|()| rt.write(token, u64::MAX))
        }
        1 => Err(Stop::signal("SIGTRAP", "dispatch_once was called from its own block")),
        _ => Ok(()),
    }
}

fn main_queue(rt: &mut Runtime) -> Result<Id> {
    match rt.imported("_dispatch_main_q") {
        Some(address) => Ok(Id(address.0)),
        None => rt.singleton("main queue", |rt| Ok(rt.make(OBJECT_CLASS))),
    }
}

fn current_queue(rt: &mut Runtime) -> Result<Id> {
    rt.global::<Running>().0.last().copied().map_or_else(|| main_queue(rt), |(queue, _)| Ok(queue))
}

/// Whether it is a serial queue that this very thread is surely running.
fn is_held(rt: &mut Runtime, queue: Id) -> Result<bool> {
    let thread = rt.thread_number();
    let is_running = rt.global::<Running>().0.contains(&(queue, thread))
        || (thread == 0 && queue == main_queue(rt)?);
    Ok(is_running && !rt.state::<Queue>(queue).is_concurrent)
}

fn specific(rt: &mut Runtime, queue: Id, key: u64) -> Result<u64> {
    Ok(rt.state::<Queue>(queue).specifics.get(&key).copied().unwrap_or(0))
}

fn enqueue(rt: &mut Runtime, queue: Strong, block: Block) -> Result<()> {
    let queue = if queue.is_nil() { main_queue(rt).map(|main| rt.strong(main))? } else { queue };
    rt.state::<Queue>(queue.id()).waiting.push_back(block);
    wake(rt, queue);
    Ok(())
}

fn wake(rt: &mut Runtime, queue: Strong) {
    rt.schedule(Duration::ZERO, move |rt| {
        let run = |rt: &mut Runtime| run_first(rt, queue.id());
        if queue.id() == main_queue(rt)? { run(rt) } else { rt.off_main_thread(run) }
    });
}

fn run_first(rt: &mut Runtime, queue: Id) -> Result<()> {
    if rt.state::<Suspensions>(queue).0 > 0 {
        return Ok(());
    }
    rt.state::<Queue>(queue).waiting.pop_front().map_or(Ok(()), |block| run_on(rt, queue, &block))
}

fn run_on(rt: &mut Runtime, queue: Id, block: &Block) -> Result<()> {
    let thread = rt.thread_number();
    rt.global::<Running>().0.push((queue, thread));
    let outcome = block.call(rt, ());
    rt.global::<Running>().0.pop();
    outcome
}

/// A time is nanoseconds since launch, plus one because zero means now.
fn time_after(rt: &Runtime, when: u64, offset: i64) -> u64 {
    match when {
        FOREVER => FOREVER,
        0 => (rt.now().as_nanos() as u64).saturating_add(1).saturating_add_signed(offset).max(1),
        _ => when.saturating_add_signed(offset).max(1),
    }
}

fn until(rt: &Runtime, when: u64) -> Duration {
    Duration::from_nanos(when.saturating_sub(1)).saturating_sub(rt.now())
}

fn count(rt: &mut Runtime, object: Id, change: i64) -> Result<()> {
    let counter = rt.state::<Counter>(object);
    counter.value = counter.value.saturating_add(change);
    let due =
        if counter.value == 0 { std::mem::take(&mut counter.notifications) } else { Vec::new() };
    due.into_iter().try_for_each(|(queue, block)| enqueue(rt, queue, block))
}

fn wait(rt: &mut Runtime, object: Id, limit: u64, is_over: fn(i64) -> bool) -> Result<i64> {
    let deadline = rt.now() + until(rt, limit);
    while !is_over(rt.state::<Counter>(object).value) {
        if limit != 0 && rt.run_next(deadline)? {
            continue;
        }
        if limit == FOREVER {
            let reason = "the app waited for another thread, and the headless device has only one";
            return Err(Stop::Unsupported(reason.into()));
        }
        rt.sleep(deadline.saturating_sub(rt.now()));
        return Ok(TIMED_OUT);
    }
    Ok(0)
}

/// Starts or stops a source's events, to suit its state.
fn arm(rt: &mut Runtime, source: Id) -> Result<()> {
    let is_suspended = rt.state::<Suspensions>(source).0 > 0;
    let state = rt.state::<Source>(source);
    let is_live = !is_suspended && !state.is_cancelled;
    let handler = if is_live { state.on_event.clone() } else { Block::default() };
    let (socket, timer, ticket) = (state.socket, state.timer, state.ticket.take());
    ticket.into_iter().for_each(|ticket| rt.cancel(ticket));
    if let Some(descriptor) = socket {
        super::libc::watch_socket(rt, descriptor, handler);
    } else if let Some((when, interval)) = timer.filter(|(when, _)| is_live && *when != FOREVER) {
        let ticket = rt.schedule(until(rt, when), move |rt| {
            let next =
                time_after(rt, 0, 0).saturating_add(if interval == 0 { FOREVER } else { interval });
            let state = rt.state::<Source>(source);
            state.timer = Some((next, interval));
            let (queue, handler) = (state.queue.clone(), state.on_event.clone());
            if rt.is_freed(source) {
                Ok(())
            } else {
                arm(rt, source).and_then(|()| run_on(rt, queue.id(), &handler))
            }
        });
        rt.state::<Source>(source).ticket = Some(ticket);
    }
    Ok(())
}
