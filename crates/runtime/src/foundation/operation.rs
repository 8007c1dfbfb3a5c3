//! `NSOperation` and its queues. Every operation runs on the one thread, in a later turn.

use std::time::Duration;

use crate::objc::{Block, Id, Library, Result, Runtime, Selector, Stop, Strong};

#[derive(Default)]
struct Operation {
    is_cancelled: bool,
    is_executing: bool,
    is_finished: bool,
    dependencies: Vec<Strong>,
    completion: Block,
    blocks: Vec<Block>,
}

/// The operations of all queues that have not finished, oldest first.
#[derive(Default)]
struct Queued(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    operation: Strong,
    queue: Strong,
    is_started: bool,
}

#[derive(Default)]
struct Suspended(bool);

pub(super) fn define(library: &mut Library) {
    define_operations(library);
    let class = library.class("NSOperationQueue", "NSObject");
    class.class_methods(&["mainQueue", "currentQueue"], |rt, _, ()| main_queue(rt));
    class.method("addOperation:", add);
    class.methods(&["addOperationWithBlock:", "addBarrierBlock:"], |rt, this, block: Block| {
        let operation = rt.make_with(
            "NSBlockOperation",
            Operation { blocks: vec![block], ..Operation::default() },
        );
        add(rt, this, operation)
    });
    class.method(
        "addOperations:waitUntilFinished:",
        |rt, this, (operations, waits): (Vec<Id>, bool)| {
            operations.iter().try_for_each(|&operation| add(rt, this, operation))?;
            if waits { wait_for(rt, &operations) } else { Ok(()) }
        },
    );
    class.method("operations", |rt, this, ()| Ok(operations(rt, this)));
    class.method("operationCount", |rt, this, ()| Ok(operations(rt, this).len()));
    class.method("cancelAllOperations", |rt, this, ()| {
        operations(rt, this).into_iter().try_for_each(|it| rt.tell(it, "cancel", ()))
    });
    class.method("waitUntilAllOperationsAreFinished", |rt, this, ()| {
        let operations = operations(rt, this);
        wait_for(rt, &operations)
    });
    class.getter("isSuspended", |it: &mut Suspended| &mut it.0);
    class.method("setSuspended:", |rt, this, is_suspended: bool| {
        rt.state::<Suspended>(this).0 = is_suspended;
        wake(rt)
    });
    class.stored("maxConcurrentOperationCount", -1_i64);
    class.stored("qualityOfService", -1_i64);
    class.stored_object("name");
    class.stored_object("underlyingQueue");
}

fn define_operations(library: &mut Library) {
    let class = library.class("NSOperation", "NSObject");
    class.getter("isCancelled", |it: &mut Operation| &mut it.is_cancelled);
    class.getter("isExecuting", |it: &mut Operation| &mut it.is_executing);
    class.getter("isFinished", |it: &mut Operation| &mut it.is_finished);
    class.getter("dependencies", |it: &mut Operation| &mut it.dependencies);
    class.property("completionBlock", |it: &mut Operation| &mut it.completion);
    class.stored("queuePriority", 0_i64);
    class.stored("qualityOfService", -1_i64);
    class.stored_object("name");
    class.ignore(&["main", "isConcurrent", "isAsynchronous", "setThreadPriority:"]);
    class.method("isReady", |rt, this, ()| {
        let operation = rt.state::<Operation>(this);
        let (is_cancelled, dependencies) = (
            operation.is_cancelled,
            operation.dependencies.iter().map(Strong::id).collect::<Vec<_>>(),
        );
        Ok(is_cancelled || are_finished(rt, &dependencies)?)
    });
    class.method("addDependency:", |rt, this, other: Strong| {
        rt.state::<Operation>(this).dependencies.push(other);
        Ok(())
    });
    class.method("removeDependency:", |rt, this, other: Id| {
        rt.state::<Operation>(this).dependencies.retain(|it| it.id() != other);
        wake(rt)
    });
    class.method("cancel", |rt, this, ()| {
        change(rt, this, "isCancelled", |it| it.is_cancelled = true)
    });
    class.method("start", |rt, this, ()| {
        if !rt.send::<bool>(this, "isCancelled", ())? {
            change(rt, this, "isExecuting", |it| it.is_executing = true)?;
            rt.tell(this, "main", ())?;
        }
        change(rt, this, "isFinished", |it| (it.is_executing, it.is_finished) = (false, true))
    });
    class.method("waitUntilFinished", |rt, this, ()| wait_for(rt, &[this]));
    // This is how an asynchronous operation says that it is ready, or done.
    class.method("didChangeValueForKey:", |rt, this, key: String| {
        rt.send_super::<()>(this, "NSOperation", "didChangeValueForKey:", key.as_str())?;
        if key.to_lowercase().ends_with("finished") && rt.send(this, "isFinished", ())? {
            let completion = std::mem::take(&mut rt.state::<Operation>(this).completion);
            rt.schedule(Duration::ZERO, move |rt| completion.call::<()>(rt, ()));
        }
        wake(rt)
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
    class.method("main", |rt, this, ()| run_blocks(rt, this));

    let class = library.class("NSInvocationOperation", "NSOperation");
    class.method(
        "initWithTarget:selector:object:",
        |rt, this, (target, selector, object): (Strong, Selector, Strong)| {
            let block =
                rt.new_block(move |rt, ()| rt.perform::<()>(target.id(), selector, object.id()));
            rt.state::<Operation>(this).blocks.push(block);
            Ok(this)
        },
    );
    class.method("main", |rt, this, ()| run_blocks(rt, this));
}

/// A wait that outlasts this would never end on one thread.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

fn main_queue(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("main operation queue", |rt| Ok(rt.make("NSOperationQueue")))
}

fn run_blocks(rt: &mut Runtime, this: Id) -> Result<()> {
    std::mem::take(&mut rt.state::<Operation>(this).blocks)
        .iter()
        .try_for_each(|block| block.call(rt, ()))
}

fn change(rt: &mut Runtime, this: Id, key: &str, change: fn(&mut Operation)) -> Result<()> {
    rt.tell(this, "willChangeValueForKey:", key)?;
    change(rt.state(this));
    rt.tell(this, "didChangeValueForKey:", key)
}

fn add(rt: &mut Runtime, queue: Id, operation: Id) -> Result<()> {
    let entry =
        Entry { operation: rt.strong(operation), queue: rt.strong(queue), is_started: false };
    rt.global::<Queued>().0.extend((!operation.is_nil()).then_some(entry));
    wake(rt)
}

fn operations(rt: &mut Runtime, queue: Id) -> Vec<Id> {
    let entries = rt.global::<Queued>().0.iter();
    entries.filter(|it| it.queue.id() == queue).map(|it| it.operation.id()).collect()
}

fn are_finished(rt: &mut Runtime, operations: &[Id]) -> Result<bool> {
    operations.iter().try_fold(true, |all, &it| Ok(all && rt.send(it, "isFinished", ())?))
}

fn wake(rt: &mut Runtime) -> Result<()> {
    rt.schedule(Duration::ZERO, |rt| start_next(rt).map(drop));
    Ok(())
}

/// Returns whether an operation could start.
fn start_next(rt: &mut Runtime) -> Result<bool> {
    for entry in rt.global::<Queued>().0.clone() {
        let (operation, queue) = (entry.operation.id(), entry.queue.id());
        let is_it = |other: &Entry| other.operation.id() == operation;
        if entry.is_started {
            if rt.send(operation, "isFinished", ())? {
                rt.global::<Queued>().0.retain(|other| !is_it(other));
            }
            continue;
        }
        let limit = usize::try_from(rt.send::<i64>(queue, "maxConcurrentOperationCount", ())?);
        let running = rt
            .global::<Queued>()
            .0
            .iter()
            .filter(|it| it.is_started && it.queue.id() == queue)
            .count();
        if limit.is_ok_and(|limit| running >= limit)
            || rt.state::<Suspended>(queue).0
            || !rt.send(operation, "isReady", ())?
        {
            continue;
        }
        rt.global::<Queued>()
            .0
            .iter_mut()
            .filter(|other| is_it(other))
            .for_each(|it| it.is_started = true);
        let start = |rt: &mut Runtime| rt.tell(operation, "start", ());
        if queue == main_queue(rt)? { start(rt) } else { rt.off_main_thread(start) }?;
        return wake(rt).map(|()| true);
    }
    Ok(false)
}

fn wait_for(rt: &mut Runtime, operations: &[Id]) -> Result<()> {
    let deadline = rt.now() + LONGEST_WAIT;
    while !are_finished(rt, operations)? {
        if !start_next(rt)? {
            let due = rt.next_due().filter(|due| *due <= deadline);
            let message = "the app waits for an operation that needs another thread";
            rt.run_until(due.ok_or_else(|| Stop::Unsupported(message.to_owned()))?)?;
        }
    }
    Ok(())
}
