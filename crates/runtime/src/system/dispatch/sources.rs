//! Dispatch sources: timers, the app's own data, and sockets that can be read.
//!
//! There are no signals and no shortage of memory, so those sources rightly never fire.

use super::{Context, FOREVER, block_of, queues, time_after, until};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Stop, Strong};
use crate::system::{Ticket, libc};

const CLASS: &str = "OS_dispatch_source";

/// Each `_dispatch_source_type_` symbol holds its kind, as a number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Silent,
    Timer,
    Read,
    Add,
    Or,
    Replace,
    Unmodelled,
}

#[derive(Default)]
struct Source {
    kind: Kind,
    handle: u64,
    mask: u64,
    queue: Strong,
    on_event: Block,
    on_cancel: Block,
    /// It starts with one, which activating it takes away.
    suspensions: u32,
    is_active: bool,
    is_cancelled: bool,
    /// What has been merged since the handler last ran, and what it was then.
    pending: u64,
    data: u64,
    is_queued: bool,
    /// When a timer next fires, and its interval.
    timer: Option<(u64, u64)>,
    ticket: Option<Ticket>,
}

pub(super) fn define(library: &mut Library) {
    library.class(CLASS, "OS_dispatch_object");
    library.constant("_dispatch_source_type_timer", || Kind::Timer as u64);
    library.constant("_dispatch_source_type_read", || Kind::Read as u64);
    library.constant("_dispatch_source_type_data_add", || Kind::Add as u64);
    library.constant("_dispatch_source_type_data_or", || Kind::Or as u64);
    library.constant("_dispatch_source_type_data_replace", || Kind::Replace as u64);
    for name in [
        "_dispatch_source_type_memorypressure",
        "_dispatch_source_type_signal",
        "_dispatch_source_type_proc",
        "_dispatch_source_type_mach_recv",
    ] {
        library.constant(name, || Kind::Silent as u64);
    }
    for name in ["_dispatch_source_type_vnode", "_dispatch_source_type_write"] {
        library.constant(name, || Kind::Unmodelled as u64);
    }
    library.function(
        "dispatch_source_create",
        |rt, (kind, handle, mask, queue): (Address, u64, u64, Id)| {
            let number = rt.memory.word(kind)?;
            let kinds = [Kind::Silent, Kind::Timer, Kind::Read, Kind::Add, Kind::Or, Kind::Replace];
            let kind =
                kinds.into_iter().find(|kind| *kind as u64 == number).unwrap_or(Kind::Unmodelled);
            if kind == Kind::Unmodelled {
                rt.note_gap("dispatch_source_create, for writing or a file's changes");
            }
            let queue = if queue.is_nil() { rt.global_queue()? } else { queue };
            let source = Source {
                kind,
                handle,
                mask,
                queue: rt.strong(queue),
                suspensions: 1,
                ..Source::default()
            };
            Ok(rt.make_with(CLASS, source))
        },
    );
    library.function("dispatch_source_set_event_handler", set_event_handler);
    library.function(
        "dispatch_source_set_event_handler_f",
        |rt, (source, function): (Id, Address)| {
            let block = with_context(rt, source, function);
            set_event_handler(rt, (source, block))
        },
    );
    library.function("dispatch_source_set_cancel_handler", |rt, (source, block): (Id, Block)| {
        rt.state::<Source>(source).on_cancel = block;
        Ok(())
    });
    library.function(
        "dispatch_source_set_cancel_handler_f",
        |rt, (source, function): (Id, Address)| {
            rt.state::<Source>(source).on_cancel = with_context(rt, source, function);
            Ok(())
        },
    );
    library.function(
        "dispatch_source_set_timer",
        |rt, (source, start, interval): (Id, u64, u64)| {
            rt.state::<Source>(source).timer = Some((time_after(rt, start, 0), interval));
            arm(rt, source)
        },
    );
    library.function("dispatch_source_merge_data", |rt, (source, value): (Id, u64)| {
        let state = rt.state::<Source>(source);
        state.pending = match state.kind {
            Kind::Or => state.pending | value,
            Kind::Replace => value,
            _ => state.pending.wrapping_add(value),
        };
        deliver(rt, source)
    });
    library
        .function("dispatch_source_get_data", |rt, source: Id| Ok(rt.state::<Source>(source).data));
    library.function("dispatch_source_get_handle", |rt, source: Id| {
        Ok(rt.state::<Source>(source).handle)
    });
    library
        .function("dispatch_source_get_mask", |rt, source: Id| Ok(rt.state::<Source>(source).mask));
    library.function("dispatch_source_cancel", |rt, source: Id| {
        let state = rt.state::<Source>(source);
        state.is_cancelled = true;
        state.on_event = Block::default();
        let queue = state.queue.id();
        let handler = std::mem::take(&mut state.on_cancel);
        arm(rt, source).and_then(|()| queues::submit_block(rt, queue, handler, false))
    });
    library.function("dispatch_source_testcancel", |rt, source: Id| {
        Ok(i64::from(rt.state::<Source>(source).is_cancelled))
    });
    library.function("dispatch_suspend", |rt, object: Id| suspend(rt, object, 1));
    library.function("dispatch_resume", |rt, object: Id| suspend(rt, object, -1));
    library.function("dispatch_activate", |rt, object: Id| {
        let is_active = rt.peek::<Source>(object).is_some_and(|source| source.is_active);
        if is_active { Ok(()) } else { suspend(rt, object, -1) }
    });
}

fn with_context(rt: &mut Runtime, source: Id, function: Address) -> Block {
    let context = rt.state::<Context>(source).0;
    if function.is_null() { Block::default() } else { block_of(rt, context.0, function) }
}

fn set_event_handler(rt: &mut Runtime, (source, block): (Id, Block)) -> Result<()> {
    rt.state::<Source>(source).on_event = block;
    arm(rt, source)
}

fn suspend(rt: &mut Runtime, object: Id, change: i32) -> Result<()> {
    if !rt.is_kind_of(object, CLASS) {
        queues::suspend(rt, object, change);
        return Ok(());
    }
    let source = rt.state::<Source>(object);
    let Some(suspensions) = source.suspensions.checked_add_signed(change) else {
        return Err(Stop::signal(
            "SIGTRAP",
            "a dispatch source was resumed more than it was suspended",
        ));
    };
    source.suspensions = suspensions;
    source.is_active |= suspensions == 0;
    arm(rt, object).and_then(|()| deliver(rt, object))
}

/// Starts or stops a source's events, to suit its state.
fn arm(rt: &mut Runtime, source: Id) -> Result<()> {
    let state = rt.state::<Source>(source);
    let is_live = state.suspensions == 0 && !state.is_cancelled;
    let handler = if is_live { state.on_event.clone() } else { Block::default() };
    let kind = state.kind;
    let handle = state.handle;
    let timer = state.timer;
    if let Some(ticket) = state.ticket.take() {
        rt.cancel(ticket);
    }
    if kind == Kind::Read {
        libc::watch_socket(rt, handle as i32, handler);
    } else if let Some((when, interval)) = timer.filter(|(when, _)| is_live && *when != FOREVER) {
        // A timer that the app has let go of stops.
        let ticket = rt.schedule_in_system(until(rt, when), move |rt| {
            let next =
                time_after(rt, 0, 0).saturating_add(if interval == 0 { FOREVER } else { interval });
            let state = rt.state::<Source>(source);
            state.timer = Some((next, interval));
            state.pending += 1;
            if rt.is_freed(source) {
                Ok(())
            } else {
                arm(rt, source).and_then(|()| deliver(rt, source))
            }
        });
        rt.state::<Source>(source).ticket = Some(ticket);
    }
    Ok(())
}

/// Events that come before the handler has run are coalesced.
fn deliver(rt: &mut Runtime, source: Id) -> Result<()> {
    let state = rt.state::<Source>(source);
    if state.pending == 0 || state.suspensions > 0 || std::mem::replace(&mut state.is_queued, true)
    {
        return Ok(());
    }
    let queue = state.queue.id();
    rt.dispatch_async(queue, move |rt| {
        let state = rt.state::<Source>(source);
        state.data = std::mem::take(&mut state.pending);
        state.is_queued = false;
        state.on_event.clone().call(rt, ())
    })
}
