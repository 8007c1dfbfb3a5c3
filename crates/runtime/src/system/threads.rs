//! Threads that take turns. One runs until it blocks or ends, and none is ever interrupted.
//!
//! Every way of blocking is [`Runtime::wait_until`]: a condition, and a key under which whoever may
//! have made it true calls [`Runtime::wake`]. A secondary thread waits by suspending its fiber. The
//! main thread has none, and waits by running the system's tasks, which resume the others.

use std::collections::BTreeMap;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::run_loop::{Task, ThreadId, Ticket};
use crate::objc::{Address, Fiber, Progress, Result, Runtime, Stacks, Stop, Strong};

/// How long the main thread may be blocked. iOS's watchdog allows a launch about this long, and a
/// user less.
const LONGEST_FREEZE: Duration = Duration::from_secs(20);
/// As many workers as libdispatch gives to its global queues.
const MOST_WORKERS: usize = 64;
/// `PTHREAD_DESTRUCTOR_ITERATIONS`
const DESTRUCTOR_ROUNDS: usize = 4;

/// Looking at the clock or taking a lock this many times, while the clock stands still, is a busy
/// wait. It takes a microsecond a time.
const POLLS_IN_A_BUSY_WAIT: u32 = 20_000;

/// How many polls there have been at one time on the clock.
#[derive(Default)]
struct Polls(Duration, u32);

#[derive(Default)]
struct Threads {
    current: ThreadId,
    made: u32,
    /// Those that have not ended.
    locals: FxHashMap<ThreadId, Locals>,
    suspended: FxHashMap<ThreadId, Fiber>,
    /// By the key that each waits under.
    waiting: FxHashMap<u64, Vec<ThreadId>>,
    spare_stacks: Vec<Stacks>,
    idle_workers: Vec<ThreadId>,
    busy_workers: usize,
    /// Work for which there was no worker.
    backlog: std::collections::VecDeque<Task>,
    /// By `pthread_key_t`.
    destructors: BTreeMap<u64, Address>,
    /// How many calls into a C library, whose frames cannot be set aside, are under way.
    pins: usize,
}

/// What belongs to one thread.
#[derive(Default)]
pub struct Locals {
    /// By `pthread_key_t`.
    pub specifics: BTreeMap<u64, Address>,
    /// Each image's copy of its `thread_local` variables, by the address of their template.
    pub variables: BTreeMap<Address, Address>,
    pub errno: Address,
    pub name: String,
    /// Its `NSThread`.
    pub object: Strong,
    /// The queues whose blocks it is running, innermost last.
    pub queues: Vec<Strong>,
    /// The highest address of its stack. Null for the main thread's.
    pub stack_top: Address,
}

impl Runtime {
    pub fn current_thread(&self) -> ThreadId {
        self.peek_global::<Threads>().map_or(ThreadId::MAIN, |threads| threads.current)
    }

    pub fn is_main_thread(&self) -> bool {
        self.current_thread() == ThreadId::MAIN
    }

    pub fn has_thread_ended(&mut self, thread: ThreadId) -> bool {
        thread != ThreadId::MAIN && !self.global::<Threads>().locals.contains_key(&thread)
    }

    pub fn locals(&mut self) -> &mut Locals {
        let threads = self.global::<Threads>();
        threads.locals.entry(threads.current).or_default()
    }

    /// Starts a thread, in a later turn.
    pub fn spawn(&mut self, body: impl FnOnce(&mut Runtime) -> Result<()> + 'static) -> ThreadId {
        let thread = self.global::<Threads>().add();
        start(
            self,
            thread,
            Box::new(move |rt| {
                body(rt)?;
                end_thread(rt, thread)
            }),
        );
        thread
    }

    /// Runs `work` on one of the system's worker threads, in a later turn.
    pub fn in_background(&mut self, work: impl FnOnce(&mut Runtime) -> Result<()> + 'static) {
        self.charge(128);
        self.global::<Threads>().backlog.push_back(Box::new(work));
        self.schedule_in_system(Duration::ZERO, run_backlog);
    }

    /// Runs `task` from a thread's run loop.
    pub fn schedule_on(
        &mut self,
        thread: ThreadId,
        delay: Duration,
        task: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
    ) -> Ticket {
        self.wake(thread.key());
        self.add_task(Some(thread), delay, Box::new(task))
    }

    /// Whether the current thread's run loop has anything to wait for.
    pub fn has_tasks(&self) -> bool {
        self.first_task_of(Some(self.current_thread())).is_some()
    }

    /// One pass of the current thread's run loop. Returns whether a task ran by `deadline`.
    pub fn run_once(&mut self, deadline: Duration) -> Result<bool> {
        let thread = self.current_thread();
        if thread == ThreadId::MAIN {
            let has_run = self.run_next(deadline)?;
            if !has_run {
                self.move_clock_to(deadline);
            }
            return Ok(has_run);
        }
        loop {
            let first = self.first_task_of(Some(thread));
            if let Some(ticket) = first.filter(|ticket| ticket.due() <= self.now()) {
                return self.with_pool(|rt| rt.run_task(ticket)).map(|()| true);
            }
            if self.now() >= deadline {
                return Ok(false);
            }
            let until = first.map_or(deadline, |ticket| ticket.due().min(deadline));
            park(self, thread.key(), Some(until))?;
        }
    }

    /// Blocks until `is_over`, which is asked again after each [`Runtime::wake`] of `key`. Returns
    /// false if `deadline` came first.
    pub fn wait_until(
        &mut self,
        key: u64,
        deadline: Option<Duration>,
        is_over: &mut dyn FnMut(&mut Runtime) -> Result<bool>,
    ) -> Result<bool> {
        let began = self.now();
        while !is_over(self)? {
            if deadline.is_some_and(|deadline| self.now() >= deadline) {
                return Ok(false);
            }
            if self.is_main_thread() {
                block_main_thread(self, began + LONGEST_FREEZE, deadline)?;
            } else {
                park(self, key, deadline)?;
            }
        }
        Ok(true)
    }

    /// Has the threads that wait under `key` look again, in the order in which they came.
    pub fn wake(&mut self, key: u64) {
        for thread in self.global::<Threads>().waiting.remove(&key).unwrap_or_default() {
            self.schedule_in_system(Duration::ZERO, move |rt| resume(rt, thread));
        }
    }

    /// Blocks the current thread, while the others run.
    pub fn sleep(&mut self, time: Duration) -> Result<()> {
        if self.is_main_thread() && time > LONGEST_FREEZE {
            return Err(Stop::Runaway(format!("its main thread slept for {} s", time.as_secs())));
        }
        // Even the shortest sleep lets the others run.
        let deadline = self.now().saturating_add(time.max(Duration::from_micros(1)));
        self.wait_until(0, Some(deadline), &mut |_| Ok(false)).map(drop)
    }

    /// For what a loop calls that waits without blocking. Now and then it lets time pass and other
    /// threads run, or that loop would never end.
    pub fn poll(&mut self) -> Result<()> {
        let now = self.now();
        let polls = self.global::<Polls>();
        *polls = Polls(now, if polls.0 == now { polls.1.saturating_add(1) } else { 0 });
        if polls.1 < POLLS_IN_A_BUSY_WAIT || self.global::<Threads>().pins > 0 {
            return Ok(());
        }
        self.sleep(Duration::from_micros(POLLS_IN_A_BUSY_WAIT.into()))
    }

    pub fn join(&mut self, thread: ThreadId) -> Result<()> {
        self.wait_until(thread.key(), None, &mut |rt| Ok(rt.has_thread_ended(thread))).map(drop)
    }

    /// Runs `work`, which calls the app from inside a C library and so must not block.
    pub fn pinned<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.global::<Threads>().pins += 1;
        let outcome = work(self);
        self.global::<Threads>().pins -= 1;
        outcome
    }

    pub(super) fn set_key_destructor(&mut self, key: u64, destructor: Address) {
        self.global::<Threads>().destructors.insert(key, destructor);
    }
}

impl ThreadId {
    /// No address is this low, so it is no lock's key.
    fn key(self) -> u64 {
        u64::from(self.0) + 1
    }
}

impl Threads {
    fn add(&mut self) -> ThreadId {
        self.made += 1;
        self.locals.insert(ThreadId(self.made), Locals::default());
        ThreadId(self.made)
    }
}

fn start(rt: &mut Runtime, thread: ThreadId, body: Task) {
    rt.schedule_in_system(Duration::ZERO, move |rt| run_new(rt, thread, body));
}

fn run_new(rt: &mut Runtime, thread: ThreadId, body: Task) -> Result<()> {
    let stacks = rt.global::<Threads>().spare_stacks.pop().or_else(|| rt.new_stacks());
    let stacks = stacks.ok_or_else(|| {
        Stop::Unsupported("the app has more threads than the headless device allows".into())
    })?;
    rt.global::<Threads>().locals.entry(thread).or_default().stack_top = stacks.top();
    let fiber = rt.new_fiber(stacks, body);
    rt.global::<Threads>().suspended.insert(thread, fiber);
    resume(rt, thread)
}

/// A worker keeps its identity between pieces of work, and so its thread-local values.
fn run_backlog(rt: &mut Runtime) -> Result<()> {
    let threads = rt.global::<Threads>();
    if threads.busy_workers >= MOST_WORKERS {
        return Ok(());
    }
    let Some(work) = threads.backlog.pop_front() else { return Ok(()) };
    threads.busy_workers += 1;
    let worker = threads.idle_workers.pop().unwrap_or_else(|| threads.add());
    run_new(
        rt,
        worker,
        Box::new(move |rt| {
            rt.with_pool(work)?;
            // A worker's run loop stops with its work, so a timer that was left there never fires.
            rt.drop_tasks_of(worker);
            let threads = rt.global::<Threads>();
            threads.idle_workers.push(worker);
            threads.busy_workers -= 1;
            if threads.busy_workers + 1 == MOST_WORKERS {
                rt.schedule_in_system(Duration::ZERO, run_backlog);
            }
            Ok(())
        }),
    )
}

fn resume(rt: &mut Runtime, thread: ThreadId) -> Result<()> {
    let threads = rt.global::<Threads>();
    let Some(fiber) = threads.suspended.remove(&thread) else { return Ok(()) };
    threads.current = thread;
    let progress = rt.resume(fiber);
    let threads = rt.global::<Threads>();
    threads.current = ThreadId::MAIN;
    match progress {
        Ok(Progress::Suspended(fiber)) => _ = threads.suspended.insert(thread, *fiber),
        Ok(Progress::Ended(stacks)) => threads.spare_stacks.push(stacks),
        // On iOS it is no fault if such work is long or never ends.
        Err(Stop::Runaway(reason)) => {
            rt.note_gap("long work off the main thread");
            return Err(Stop::Unsupported(format!(
                "the headless device runs one thread at a time, and one did not end: {reason}"
            )));
        }
        Err(stop) => return Err(stop),
    }
    Ok(())
}

fn end_thread(rt: &mut Runtime, thread: ThreadId) -> Result<()> {
    for _ in 0..DESTRUCTOR_ROUNDS {
        for (key, value) in std::mem::take(&mut rt.locals().specifics) {
            let destructor = rt.global::<Threads>().destructors.get(&key).copied();
            if let Some(destructor) =
                destructor.filter(|destructor| !destructor.is_null() && !value.is_null())
            {
                rt.call::<()>(destructor, value)?;
            }
        }
    }
    let locals = rt.global::<Threads>().locals.remove(&thread).unwrap_or_default();
    for memory in locals.variables.values().chain([&locals.errno]) {
        rt.heap.free(*memory);
    }
    rt.drop_tasks_of(thread);
    rt.wake(thread.key());
    Ok(())
}

/// Suspends a secondary thread until `key` is woken or `deadline` comes, and perhaps for less.
fn park(rt: &mut Runtime, key: u64, deadline: Option<Duration>) -> Result<()> {
    refuse_if_pinned(rt)?;
    let thread = rt.current_thread();
    let alarm = deadline.map(|deadline| {
        rt.schedule_in_system(deadline.saturating_sub(rt.now()), move |rt| resume(rt, thread))
    });
    rt.global::<Threads>().waiting.entry(key).or_default().push(thread);
    rt.suspend();
    if let Some(waiting) = rt.global::<Threads>().waiting.get_mut(&key) {
        waiting.retain(|other| *other != thread);
    }
    if let Some(alarm) = alarm {
        rt.cancel(alarm);
    }
    Ok(())
}

/// Runs one of the system's tasks, or else moves the clock to `deadline`.
fn block_main_thread(
    rt: &mut Runtime,
    frozen_at: Duration,
    deadline: Option<Duration>,
) -> Result<()> {
    refuse_if_pinned(rt)?;
    let deadline = deadline.filter(|deadline| *deadline <= frozen_at);
    match (
        rt.first_task_of(None).filter(|next| next.due() <= deadline.unwrap_or(frozen_at)),
        deadline,
    ) {
        (Some(next), _) => rt.run_task(next),
        (None, Some(deadline)) => {
            rt.move_clock_to(deadline);
            Ok(())
        }
        // It may be a deadlock, or a wait for a callback that is not modelled.
        (None, None) => {
            let place =
                rt.backtrace().first().map(|frame| format!(", in {frame}")).unwrap_or_default();
            Err(Stop::Unsupported(format!(
                "the main thread waited for something that no other thread did in {} s{place}",
                LONGEST_FREEZE.as_secs()
            )))
        }
    }
}

fn refuse_if_pinned(rt: &mut Runtime) -> Result<()> {
    match rt.global::<Threads>().pins {
        0 => Ok(()),
        _ => Err(Stop::Unsupported("the app blocked inside a function that SQLite called".into())),
    }
}
