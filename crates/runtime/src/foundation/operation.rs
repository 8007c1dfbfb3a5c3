//! `NSOperation` and its queues.
//!
//! A queue starts an operation when it is ready, and lets go of it when it announces, by key-value
//! observing, that it has finished. That is all that an asynchronous operation ever does.

use crate::objc::{Block, Id, Library, Result, Runtime, Selector, Strong, Weak};
use crate::system::ThreadId;

#[derive(Default)]
struct Operation {
    is_cancelled: bool,
    is_executing: bool,
    is_finished: bool,
    dependencies: Vec<Strong>,
    dependents: Vec<Weak>,
    completion: Block,
    blocks: Vec<Block>,
    /// A queue with operations in it stays alive.
    queue: Strong,
    was_queued: bool,
    is_barrier: bool,
}

#[derive(Default)]
struct Queue {
    /// Oldest first.
    waiting: Vec<Strong>,
    started: Vec<Strong>,
    is_suspended: bool,
    is_main: bool,
}

/// The queue whose operation each thread is running.
#[derive(Default)]
struct Current(std::collections::BTreeMap<ThreadId, Id>);

pub(super) fn define(library: &mut Library) {
    define_operations(library);
    let class = library.class("NSOperationQueue", "NSObject");
    class.class_method("mainQueue", |rt, _, ()| main_queue(rt));
    class.class_method("currentQueue", |rt, _, ()| current_queue(rt));
    class.method("addOperation:", add);
    class.method("addOperationWithBlock:", |rt, this, block: Block| {
        add_block(rt, this, block, false)
    });
    class.method("addBarrierBlock:", |rt, this, block: Block| add_block(rt, this, block, true));
    class.method(
        "addOperations:waitUntilFinished:",
        |rt, this, (operations, waits): (Vec<Strong>, bool)| {
            operations.iter().try_for_each(|operation| add(rt, this, operation.id()))?;
            operations
                .iter()
                .filter(|_| waits)
                .try_for_each(|operation| wait_for(rt, operation.id(), ()))
        },
    );
    class.method("operations", |rt, this, ()| Ok(operations(rt, this)));
    class.method("operationCount", |rt, this, ()| Ok(operations(rt, this).len()));
    class.method("cancelAllOperations", |rt, this, ()| {
        operations(rt, this).iter().try_for_each(|operation| rt.tell(operation.id(), "cancel", ()))
    });
    class.method("waitUntilAllOperationsAreFinished", |rt, this, ()| {
        rt.wait_until(this.0, None, &mut |rt| Ok(operations(rt, this).is_empty())).map(drop)
    });
    class.getter("isSuspended", |queue: &mut Queue| &mut queue.is_suspended);
    class.method("setSuspended:", |rt, this, is_suspended: bool| {
        rt.state::<Queue>(this).is_suspended = is_suspended;
        start_ready(rt, this)
    });
    class.stored("maxConcurrentOperationCount", -1_i64);
    class.stored("qualityOfService", -1_i64);
    class.stored_objects(&["name", "underlyingQueue"]);
}

fn define_operations(library: &mut Library) {
    let class = library.class("NSOperation", "NSObject");
    class.getter("isCancelled", |operation: &mut Operation| &mut operation.is_cancelled);
    class.getter("isExecuting", |operation: &mut Operation| &mut operation.is_executing);
    class.getter("isFinished", |operation: &mut Operation| &mut operation.is_finished);
    class.getter("dependencies", |operation: &mut Operation| &mut operation.dependencies);
    class.property("completionBlock", |operation: &mut Operation| &mut operation.completion);
    class.stored("queuePriority", 0_i64);
    class.stored("qualityOfService", -1_i64);
    class.stored_object("name");
    class.ignore(&["main", "isConcurrent", "isAsynchronous", "setThreadPriority:"]);
    class.method("isReady", |rt, this, ()| {
        let operation = rt.state::<Operation>(this);
        let dependencies =
            if operation.is_cancelled { Vec::new() } else { operation.dependencies.clone() };
        dependencies
            .iter()
            .try_fold(true, |all, other| Ok(all && rt.send(other.id(), "isFinished", ())?))
    });
    class.method("addDependency:", |rt, this, other: Strong| {
        rt.state::<Operation>(other.id()).dependents.push(Weak::new(this));
        rt.state::<Operation>(this).dependencies.push(other);
        Ok(())
    });
    class.method("removeDependency:", |rt, this, other: Id| {
        rt.state::<Operation>(this).dependencies.retain(|dependency| dependency.id() != other);
        nudge(rt, this)
    });
    class.method("cancel", |rt, this, ()| {
        change(rt, this, "isCancelled", |operation| operation.is_cancelled = true)
    });
    class.method("start", |rt, this, ()| {
        if !rt.send::<bool>(this, "isCancelled", ())? {
            change(rt, this, "isExecuting", |operation| operation.is_executing = true)?;
            rt.tell(this, "main", ())?;
        }
        change(rt, this, "isFinished", |operation| {
            (operation.is_executing, operation.is_finished) = (false, true)
        })
    });
    class.method("waitUntilFinished", wait_for);
    class.method("didChangeValueForKey:", |rt, this, key: String| {
        rt.send_super::<()>(this, "NSOperation", "didChangeValueForKey:", key.as_str())?;
        // The key may be one of the subclass's own, on which `isFinished` depends.
        if rt.send(this, "isFinished", ())? { finish(rt, this) } else { nudge(rt, this) }
    });

    let class = library.class("NSBlockOperation", "NSOperation");
    class.class_method("blockOperationWithBlock:", |rt, class, block: Block| {
        let operation = rt.get(class, "new")?;
        rt.state::<Operation>(operation).blocks.push(block);
        Ok(operation)
    });
    class.method("addExecutionBlock:", |rt, this, block: Block| {
        rt.state::<Operation>(this).blocks.push(block);
        Ok(())
    });
    class.method("executionBlocks", |rt, this, ()| {
        Ok(rt.state::<Operation>(this).blocks.iter().map(Block::id).collect::<Vec<_>>())
    });
    class.method("main", run_blocks);

    let class = library.class("NSInvocationOperation", "NSOperation");
    class.method("initWithTarget:selector:object:", with_message);
    class.method("initWithInvocation:", |rt, this, invocation: Strong| {
        rt.tell(invocation.id(), "retainArguments", ())?;
        let selector = rt.selector("invoke");
        with_message(rt, this, (invocation, selector, Strong::default()))
    });
    class.method("main", run_blocks);
}

impl Runtime {
    /// Runs `work` as an operation of `queue`. A nil queue is the main one.
    pub fn add_operation(
        &mut self,
        queue: Id,
        work: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
    ) -> Result<()> {
        let queue = if queue.is_nil() { main_queue(self)? } else { queue };
        let work = std::cell::Cell::new(Some(work));
        let block = self.new_block(move |rt, ()| work.take().map_or(Ok(()), |work| work(rt)));
        add_block(self, queue, block, false)
    }
}

/// Runs `work` on `queue`, and returns once it has run.
pub(super) fn run_and_wait(
    rt: &mut Runtime,
    queue: Id,
    work: impl Fn(&mut Runtime) -> Result<()> + 'static,
) -> Result<()> {
    let is_main = rt.state::<Queue>(queue).is_main;
    if queue == current_queue(rt)? || (is_main && rt.is_main_thread()) {
        return work(rt);
    }
    let blocks = vec![rt.new_block(move |rt, ()| work(rt))];
    let operation = rt.make_with("NSBlockOperation", Operation { blocks, ..Operation::default() });
    add(rt, queue, operation)?;
    wait_for(rt, operation, ())
}

fn current_queue(rt: &mut Runtime) -> Result<Id> {
    let thread = rt.current_thread();
    match rt.global::<Current>().0.get(&thread) {
        Some(queue) => Ok(*queue),
        None if thread == ThreadId::MAIN => main_queue(rt),
        None => Ok(Id::NIL),
    }
}

pub(super) fn new_serial_queue(rt: &mut Runtime) -> Id {
    let queue = rt.make("NSOperationQueue");
    rt.store(queue, "maxConcurrentOperationCount", 1_i64);
    queue
}

fn main_queue(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("main operation queue", |rt| {
        let queue = new_serial_queue(rt);
        let underlying = rt.main_queue()?;
        rt.state::<Queue>(queue).is_main = true;
        rt.store_object(queue, "underlyingQueue", underlying);
        Ok(queue)
    })
}

fn with_message(
    rt: &mut Runtime,
    this: Id,
    (target, selector, object): (Strong, Selector, Strong),
) -> Result<Id> {
    let block = rt.new_block(move |rt, ()| rt.perform::<()>(target.id(), selector, object.id()));
    rt.state::<Operation>(this).blocks.push(block);
    Ok(this)
}

fn run_blocks(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    std::mem::take(&mut rt.state::<Operation>(this).blocks)
        .iter()
        .try_for_each(|block| block.call(rt, ()))
}

fn change(rt: &mut Runtime, this: Id, key: &str, change: fn(&mut Operation)) -> Result<()> {
    rt.tell(this, "willChangeValueForKey:", key)?;
    change(rt.state(this));
    rt.tell(this, "didChangeValueForKey:", key)
}

fn add_block(rt: &mut Runtime, queue: Id, block: Block, is_barrier: bool) -> Result<()> {
    let operation = rt.make_with(
        "NSBlockOperation",
        Operation { blocks: vec![block], is_barrier, ..Operation::default() },
    );
    add(rt, queue, operation)
}

fn add(rt: &mut Runtime, queue: Id, operation: Id) -> Result<()> {
    if operation.is_nil() {
        return Ok(());
    }
    if std::mem::replace(&mut rt.state::<Operation>(operation).was_queued, true) {
        return Err(rt.raise(
            "NSInvalidArgumentException",
            "*** -[NSOperationQueue addOperation:]: operation is already enqueued on a queue",
        ));
    }
    rt.state::<Operation>(operation).queue = rt.strong(queue);
    let operation = rt.strong(operation);
    rt.state::<Queue>(queue).waiting.push(operation);
    start_ready(rt, queue)
}

fn operations(rt: &mut Runtime, queue: Id) -> Vec<Strong> {
    let queue = rt.state::<Queue>(queue);
    [&queue.started[..], &queue.waiting].concat()
}

fn wait_for(rt: &mut Runtime, operation: Id, (): ()) -> Result<()> {
    rt.wait_until(operation.0, None, &mut |rt| rt.send(operation, "isFinished", ())).map(drop)
}

/// An operation may have become ready.
fn nudge(rt: &mut Runtime, operation: Id) -> Result<()> {
    let queue = rt.state::<Operation>(operation).queue.id();
    start_ready(rt, queue)
}

fn finish(rt: &mut Runtime, this: Id) -> Result<()> {
    let operation = rt.state::<Operation>(this);
    let queue = std::mem::take(&mut operation.queue);
    let dependents = std::mem::take(&mut operation.dependents);
    let completion = std::mem::take(&mut operation.completion);
    if !completion.is_nil() {
        let owner = rt.strong(this);
        rt.in_background(move |rt| completion.call::<()>(rt, ()).map(|()| drop(owner)));
    }
    let state = rt.state::<Queue>(queue.id());
    state.started.retain(|other| other.id() != this);
    state.waiting.retain(|other| other.id() != this);
    rt.wake(this.0);
    rt.wake(queue.id().0);
    dependents.into_iter().try_for_each(|dependent| nudge(rt, rt.upgrade(dependent)))?;
    start_ready(rt, queue.id())
}

fn start_ready(rt: &mut Runtime, queue: Id) -> Result<()> {
    while let Some(operation) = next_ready(rt, queue)? {
        let state = rt.state::<Queue>(queue);
        state.waiting.retain(|other| *other != operation);
        state.started.push(operation.clone());
        let target = match rt.stored_object(queue, "underlyingQueue").non_nil() {
            Some(target) => target,
            None => rt.global_queue()?,
        };
        let owner = rt.strong(queue);
        rt.dispatch_async(target, move |rt| {
            let thread = rt.current_thread();
            rt.global::<Current>().0.insert(thread, owner.id());
            let outcome = rt.tell(operation.id(), "start", ());
            rt.global::<Current>().0.remove(&thread);
            outcome?;
            // Some operations finish inside `start` and do not announce it.
            if rt.send(operation.id(), "isFinished", ())? {
                finish(rt, operation.id())
            } else {
                Ok(())
            }
        })?;
    }
    Ok(())
}

/// The oldest of the highest priority, if the queue has room.
fn next_ready(rt: &mut Runtime, queue: Id) -> Result<Option<Strong>> {
    let limit = rt
        .stored::<i64>(queue, "maxConcurrentOperationCount")
        .and_then(|limit| usize::try_from(limit).ok());
    let state = rt.state::<Queue>(queue);
    let running = state.started.len();
    let first = state.started.first().map(Strong::id);
    if state.is_suspended || (!state.is_main && limit.is_some_and(|limit| running >= limit)) {
        return Ok(None);
    }
    let waiting = state.waiting.clone();
    let is_barrier = |rt: &Runtime, operation: Id| {
        rt.peek::<Operation>(operation).is_some_and(|operation| operation.is_barrier)
    };
    if first.is_some_and(|first| is_barrier(rt, first)) {
        return Ok(None);
    }
    let mut best: Option<(i64, Strong)> = None;
    for (position, operation) in waiting.into_iter().enumerate() {
        if is_barrier(rt, operation.id()) {
            best = best.or((position == 0 && running == 0).then_some((0, operation)));
            break;
        }
        let priority = rt.stored::<i64>(operation.id(), "queuePriority").unwrap_or(0);
        if best.as_ref().is_none_or(|(highest, _)| priority > *highest)
            && rt.send(operation.id(), "isReady", ())?
        {
            best = Some((priority, operation));
        }
    }
    // Asking ran the app's code, which may have started it.
    Ok(best
        .map(|(_, operation)| operation)
        .filter(|operation| rt.state::<Queue>(queue).waiting.contains(operation)))
}
