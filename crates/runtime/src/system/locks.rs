//! Locks and conditions, which `pthread`, `os_unfair_lock`, `@synchronized`, libc++ and Foundation
//! all share. Each is known by its address, and takes room only while it is held or waited on.

use std::collections::VecDeque;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::run_loop::ThreadId;
use crate::objc::{Result, Runtime, Stop};

/// What happens when a thread asks for a lock that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reentry {
    Counts,
    Deadlocks,
}

#[derive(Default)]
struct Locks {
    /// The owner, and how many times it holds the lock.
    held: FxHashMap<u64, (ThreadId, u32)>,
    /// The threads that wait for each condition and have not been signalled.
    unsignalled: FxHashMap<u64, VecDeque<ThreadId>>,
}

impl Runtime {
    /// Returns false if `deadline` came first.
    pub fn lock(&mut self, key: u64, reentry: Reentry, deadline: Option<Duration>) -> Result<bool> {
        self.poll()?;
        if self.try_lock(key, reentry) {
            return Ok(true);
        }
        if deadline.is_none() && self.is_main_thread() && self.holds_lock(key) {
            return Err(Stop::Runaway("its main thread waited for a lock that it holds".into()));
        }
        self.wait_until(key, deadline, &mut |rt| Ok(rt.try_lock(key, reentry)))
    }

    pub fn try_lock(&mut self, key: u64, reentry: Reentry) -> bool {
        let thread = self.current_thread();
        let (owner, depth) = self.global::<Locks>().held.entry(key).or_insert((thread, 0));
        let is_free = *depth == 0 || (*owner == thread && reentry == Reentry::Counts);
        *depth += u32::from(is_free);
        is_free
    }

    pub fn holds_lock(&mut self, key: u64) -> bool {
        let thread = self.current_thread();
        self.global::<Locks>().held.get(&key).is_some_and(|(owner, _)| *owner == thread)
    }

    pub fn unlock(&mut self, key: u64) {
        match self.global::<Locks>().held.get_mut(&key) {
            Some((_, depth)) if *depth > 1 => *depth -= 1,
            _ => self.reset_lock(key),
        }
    }

    /// For a new lock at the address of one that was freed while it was held.
    pub fn reset_lock(&mut self, key: u64) {
        self.global::<Locks>().held.remove(&key);
        self.wake(key);
    }

    /// Gives up `lock` while it waits. Returns false if `deadline` came first.
    pub fn wait_for_signal(
        &mut self,
        condition: u64,
        lock: u64,
        deadline: Option<Duration>,
    ) -> Result<bool> {
        let thread = self.current_thread();
        self.global::<Locks>().unsignalled.entry(condition).or_default().push_back(thread);
        self.unlock(lock);
        let is_signalled = self.wait_until(condition, deadline, &mut |rt| {
            let waiting = rt.global::<Locks>().unsignalled.get(&condition);
            Ok(waiting.is_none_or(|waiting| !waiting.contains(&thread)))
        })?;
        if let Some(waiting) = self.global::<Locks>().unsignalled.get_mut(&condition) {
            waiting.retain(|other| *other != thread);
        }
        self.lock(lock, Reentry::Counts, None).map(|_| is_signalled)
    }

    /// Wakes the thread that has waited longest.
    pub fn signal(&mut self, condition: u64) {
        match self.global::<Locks>().unsignalled.get_mut(&condition) {
            Some(waiting) if waiting.len() > 1 => {
                waiting.pop_front();
                self.wake(condition);
            }
            _ => self.broadcast(condition),
        }
    }

    pub fn broadcast(&mut self, condition: u64) {
        self.global::<Locks>().unsignalled.remove(&condition);
        self.wake(condition);
    }

    /// Runs `work` unless the word at `token` is `done`, while other threads wait for it.
    pub fn once(
        &mut self,
        token: crate::objc::Address,
        done: u64,
        work: &mut dyn FnMut(&mut Runtime) -> Result<()>,
    ) -> Result<()> {
        if self.memory.word(token)? == done {
            return Ok(());
        }
        if self.holds_lock(token.0) {
            return Err(Stop::signal("SIGTRAP", "dispatch_once was called from its own block"));
        }
        self.lock(token.0, Reentry::Deadlocks, None)?;
        let outcome = if self.memory.word(token)? == done { Ok(()) } else { work(self) };
        self.unlock(token.0);
        outcome.and_then(|()| self.write(token, done))
    }
}
