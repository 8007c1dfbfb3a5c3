//! The virtual clock, and the work that is waiting for it. Every queue and thread of the app's
//! takes its turn here, in the order in which its work falls due.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::objc::{Result, Runtime, Stop};

/// The wall clock at every launch: 15 January 2025, 09:41 UTC, in seconds since 1970.
const LAUNCH_TIME: f64 = 1_736_934_060.0;

/// Later than any test waits, and safe to add to.
const DISTANT: Duration = Duration::from_secs(1 << 32);

/// What running a task counts as, in instructions.
const TASK_COST: u64 = 2_000;

/// Names a task that has been scheduled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(Duration, u64);

type Task = Box<dyn FnOnce(&mut Runtime) -> Result<()>>;

#[derive(Default)]
struct RunLoop {
    now: Duration,
    issued: u64,
    /// How many pieces of work are running that may each be on a thread of its own.
    nesting: usize,
    tasks: BTreeMap<Ticket, Task>,
}

/// A time interval of the app's, which may be negative, huge or not a number.
pub fn seconds(interval: f64) -> Duration {
    Duration::try_from_secs_f64(interval.max(0.0)).unwrap_or(DISTANT).min(DISTANT)
}

impl Runtime {
    /// Since this launch.
    pub fn now(&self) -> Duration {
        self.peek_global::<RunLoop>().map_or(Duration::ZERO, |run_loop| run_loop.now)
    }

    /// Seconds since 1970.
    pub fn wall_clock(&self) -> f64 {
        LAUNCH_TIME + self.now().as_secs_f64()
    }

    pub fn schedule(
        &mut self,
        delay: Duration,
        task: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
    ) -> Ticket {
        self.schedule_boxed(delay, Box::new(task))
    }

    /// Does nothing if the task has run.
    pub fn cancel(&mut self, ticket: Ticket) {
        self.global::<RunLoop>().tasks.remove(&ticket);
    }

    pub fn next_due(&self) -> Option<Duration> {
        Some(self.peek_global::<RunLoop>()?.tasks.first_key_value()?.0.0)
    }

    /// Runs what falls due until `deadline`, and leaves the clock there.
    pub fn run_until(&mut self, deadline: Duration) -> Result<()> {
        while self.run_next(deadline)? {}
        self.sleep(deadline.saturating_sub(self.now()));
        Ok(())
    }

    /// Runs one task, if one falls due by `deadline`.
    pub fn run_next(&mut self, deadline: Duration) -> Result<bool> {
        let run_loop = self.global::<RunLoop>();
        let Some(first) = run_loop.tasks.first_entry().filter(|first| first.key().0 <= deadline)
        else {
            return Ok(false);
        };
        run_loop.now = run_loop.now.max(first.key().0);
        let task = first.remove();
        self.spend(TASK_COST)?;
        self.on_any_thread(|rt| rt.with_pool(task))?;
        Ok(true)
    }

    /// Runs work that on iOS need not be on the thread of the code that it interrupts.
    pub(super) fn on_any_thread<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.global::<RunLoop>().nesting += 1;
        let outcome = work(self);
        self.global::<RunLoop>().nesting -= 1;
        outcome
    }

    /// Runs work that on iOS is off the main thread. It is no fault there if that is long or never
    /// ends, but here nothing else runs until it does.
    pub fn off_main_thread(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        work(self).map_err(|stop| match stop {
            Stop::Runaway(reason) => {
                self.note_gap("long work off the main thread");
                Stop::Unsupported(format!(
                    "the headless device runs one thread at a time, and one did not end: {reason}"
                ))
            }
            stop => stop,
        })
    }

    /// Code that sees the same number is on the same thread. Zero is the main thread.
    pub(super) fn thread_number(&mut self) -> usize {
        self.global::<RunLoop>().nesting
    }

    /// Moves the clock with nothing running.
    pub fn sleep(&mut self, time: Duration) {
        let run_loop = self.global::<RunLoop>();
        run_loop.now = run_loop.now.saturating_add(time).min(DISTANT);
    }

    fn schedule_boxed(&mut self, delay: Duration, task: Task) -> Ticket {
        self.charge(128);
        let run_loop = self.global::<RunLoop>();
        run_loop.issued += 1;
        let ticket = Ticket(run_loop.now.saturating_add(delay), run_loop.issued);
        run_loop.tasks.insert(ticket, task);
        ticket
    }
}
