//! Dispatch groups and semaphores, which are both counters that a thread can wait on.

use super::queues::submit_block;
use super::{block_of, deadline};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Stop, Strong};

/// `KERN_OPERATION_TIMED_OUT`
const TIMED_OUT: i64 = 49;

/// A semaphore's value, or how many members a group is waiting for.
#[derive(Default)]
struct Counter {
    value: i64,
    notifications: Vec<(Strong, Block)>,
}

pub(super) fn define(library: &mut Library) {
    library.class("OS_dispatch_semaphore", "OS_dispatch_object");
    library.function("dispatch_semaphore_create", |rt, value: i64| {
        Ok(rt.make_with("OS_dispatch_semaphore", Counter { value, ..Counter::default() }))
    });
    library.function("dispatch_semaphore_signal", |rt, semaphore: Id| {
        count(rt, semaphore, 1).map(|()| 0_i64)
    });
    library.function(
        "dispatch_semaphore_wait",
        |rt, (semaphore, limit): (Strong, u64)| match wait(rt, semaphore.id(), limit, |value| {
            value > 0
        })? {
            0 => count(rt, semaphore.id(), -1).map(|()| 0),
            code => Ok(code),
        },
    );

    library.class("OS_dispatch_group", "OS_dispatch_object");
    library.function("dispatch_group_create", |rt, ()| Ok(rt.make("OS_dispatch_group")));
    library.function("dispatch_group_enter", enter);
    library.function("dispatch_group_leave", leave);
    library.function("dispatch_group_async", submit_member);
    library.function(
        "dispatch_group_async_f",
        |rt, (group, queue, context, function): (Id, Id, u64, Address)| {
            let block = block_of(rt, context, function);
            submit_member(rt, (group, queue, block))
        },
    );
    library.function("dispatch_group_notify", notify);
    library.function(
        "dispatch_group_notify_f",
        |rt, (group, queue, context, function): (Id, Strong, u64, Address)| {
            let block = block_of(rt, context, function);
            notify(rt, (group, queue, block))
        },
    );
    library.function("dispatch_group_wait", wait_for_group);
}

/// A group with members stays alive.
pub(super) fn enter(rt: &mut Runtime, group: Id) -> Result<()> {
    rt.retain(group);
    count(rt, group, 1)
}

pub(super) fn leave(rt: &mut Runtime, group: Id) -> Result<()> {
    if rt.state::<Counter>(group).value == 0 {
        return Err(Stop::signal("SIGTRAP", "unbalanced call to dispatch_group_leave()"));
    }
    rt.autorelease(group);
    count(rt, group, -1)
}

pub(super) fn notify(rt: &mut Runtime, (group, queue, block): (Id, Strong, Block)) -> Result<()> {
    rt.state::<Counter>(group).notifications.push((queue, block));
    count(rt, group, 0)
}

pub(super) fn wait_for_group(rt: &mut Runtime, (group, limit): (Strong, u64)) -> Result<i64> {
    wait(rt, group.id(), limit, |value| value == 0)
}

fn submit_member(rt: &mut Runtime, (group, queue, block): (Id, Id, Block)) -> Result<()> {
    enter(rt, group)?;
    rt.dispatch_async(queue, move |rt| block.call(rt, ()).and_then(|()| leave(rt, group)))
}

fn count(rt: &mut Runtime, object: Id, change: i64) -> Result<()> {
    let counter = rt.state::<Counter>(object);
    counter.value = counter.value.saturating_add(change);
    let due =
        if counter.value == 0 { std::mem::take(&mut counter.notifications) } else { Vec::new() };
    rt.wake(object.0);
    due.into_iter().try_for_each(|(queue, block)| submit_block(rt, queue.id(), block, false))
}

fn wait(rt: &mut Runtime, object: Id, limit: u64, is_over: fn(i64) -> bool) -> Result<i64> {
    let is_in_time = rt.wait_until(object.0, deadline(rt, limit), &mut |rt| {
        Ok(is_over(rt.state::<Counter>(object).value))
    })?;
    Ok(if is_in_time { 0 } else { TIMED_OUT })
}
