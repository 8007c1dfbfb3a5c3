//! Pipes, named pipes and pairs of sockets, which libraries use to wake threads of their own.
//!
//! A pipe never fills, so only reading blocks.

use std::collections::{BTreeMap, VecDeque};

use super::errno::{BAD_DESCRIPTOR, BROKEN_PIPE, EXISTS, NO_SUCH_FILE, WOULD_BLOCK, fail};
use super::open_files::{ACCESS_MODE, NONBLOCKING, READ_ONLY, READ_WRITE, WRITE_ONLY};
use crate::objc::{Address, Library, Result, Runtime};
use crate::system::normalize;

/// The key under which every thread waits that waits for a descriptor. It is no address or thread.
pub(super) const DESCRIPTOR_EVENTS: u64 = u64::MAX;

#[derive(Default)]
struct Pipes {
    buffers: Vec<Buffer>,
    /// By descriptor.
    ends: BTreeMap<i32, End>,
    /// The buffer of each named pipe, by its path.
    named: BTreeMap<String, usize>,
}

#[derive(Default)]
struct Buffer {
    unread: VecDeque<u8>,
    writes: u64,
}

/// The buffers that a descriptor reads from and writes to.
#[derive(Clone, Copy)]
struct End {
    source: Option<usize>,
    sink: Option<usize>,
}

/// What `poll` and its kin can say of a pipe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Readiness {
    pub waiting_bytes: usize,
    /// How many times bytes have arrived, which tells new ones from those already reported.
    pub arrivals: u64,
    /// Whether it is for reading, and nothing has it open for writing.
    pub has_ended: bool,
    pub is_writable: bool,
}

pub(super) fn define(library: &mut Library) {
    library.function("pipe", |rt, descriptors: Address| {
        let pair = rt.open_pipe();
        give_pair(rt, pair, descriptors)
    });
    library.function("socketpair", |rt, (_, _, _, descriptors): (i32, i32, i32, Address)| {
        let pipes = rt.global::<Pipes>();
        let there = Some(pipes.new_buffer());
        let back = Some(pipes.new_buffer());
        let ends = [End { source: back, sink: there }, End { source: there, sink: back }];
        let pair = open_ends(rt, ends);
        give_pair(rt, pair, descriptors)
    });
    library.function("mkfifo", |rt, path: Address| {
        let path = normalize(&rt.memory.c_string(path)?);
        // One that an earlier launch left is an empty file, and is made a pipe again.
        let failure = match rt.path_exists(&path) {
            true => Some(EXISTS),
            false if rt.write_file(&path, &[]) => None,
            false => return fail(rt, NO_SUCH_FILE),
        };
        if rt.file_size(&path) == Some(0) && !is_named_pipe(rt, &path) {
            let pipes = rt.global::<Pipes>();
            let buffer = pipes.new_buffer();
            pipes.named.insert(path, buffer);
        }
        failure.map_or(Ok(0), |code| fail(rt, code))
    });
}

pub(super) fn is_named_pipe(rt: &mut Runtime, path: &str) -> bool {
    rt.global::<Pipes>().named.contains_key(&normalize(path))
}

/// Makes a descriptor that has just been opened an end of a named pipe, if its path is one's.
pub(super) fn join_named(rt: &mut Runtime, descriptor: i32, flags: i32) {
    let Some(path) = rt.descriptor_path(descriptor) else { return };
    let pipes = rt.global::<Pipes>();
    if let Some(&buffer) = pipes.named.get(&path) {
        let source = (flags & ACCESS_MODE != WRITE_ONLY).then_some(buffer);
        let sink = (flags & ACCESS_MODE != READ_ONLY).then_some(buffer);
        pipes.ends.insert(descriptor, End { source, sink });
    }
}

pub(super) fn duplicate(rt: &mut Runtime, descriptor: i32, copy: i32) {
    let ends = &mut rt.global::<Pipes>().ends;
    if let Some(end) = ends.get(&descriptor).copied() {
        ends.insert(copy, end);
    }
}

pub(super) fn close(rt: &mut Runtime, descriptor: i32) {
    if rt.global::<Pipes>().ends.remove(&descriptor).is_some() {
        rt.wake(DESCRIPTOR_EVENTS);
    }
}

/// `None` if it is no pipe.
pub(super) fn readiness(rt: &mut Runtime, descriptor: i32) -> Option<Readiness> {
    let pipes = rt.global::<Pipes>();
    let End { source, sink } = *pipes.ends.get(&descriptor)?;
    Some(Readiness {
        waiting_bytes: source.map_or(0, |buffer| pipes.buffers[buffer].unread.len()),
        arrivals: source.map_or(0, |buffer| pipes.buffers[buffer].writes),
        has_ended: source.is_some() && pipes.ends.values().all(|end| end.sink != source),
        is_writable: sink.is_some(),
    })
}

impl Runtime {
    /// The descriptors to read from and to write to.
    pub fn open_pipe(&mut self) -> [i32; 2] {
        let buffer = Some(self.global::<Pipes>().new_buffer());
        open_ends(self, [End { source: buffer, sink: None }, End { source: None, sink: buffer }])
    }

    pub fn is_pipe(&mut self, descriptor: i32) -> bool {
        self.global::<Pipes>().ends.contains_key(&descriptor)
    }

    /// Waits for bytes, and gives none at the end. `None` is a failure, with `errno` set.
    pub fn read_pipe(&mut self, descriptor: i32, most: usize) -> Result<Option<Vec<u8>>> {
        let Some(buffer) = self.global::<Pipes>().ends.get(&descriptor).and_then(|end| end.source)
        else {
            return fail(self, BAD_DESCRIPTOR).map(|_| None);
        };
        let blocks =
            self.descriptor_flags(descriptor).is_some_and(|flags| *flags & NONBLOCKING == 0);
        let deadline = (!blocks).then(|| self.now());
        let is_ready = self.wait_until(DESCRIPTOR_EVENTS, deadline, &mut |rt| {
            Ok(readiness(rt, descriptor)
                .is_none_or(|pipe| pipe.waiting_bytes > 0 || pipe.has_ended))
        })?;
        if !is_ready {
            return fail(self, WOULD_BLOCK).map(|_| None);
        }
        let buffer = &mut self.global::<Pipes>().buffers[buffer].unread;
        Ok(Some(buffer.drain(..most.min(buffer.len())).collect()))
    }

    /// As `write`.
    pub fn write_pipe(&mut self, descriptor: i32, bytes: &[u8]) -> Result<i64> {
        self.reserve(bytes.len() as u64)?;
        let pipes = self.global::<Pipes>();
        let Some(buffer) = pipes.ends.get(&descriptor).and_then(|end| end.sink) else {
            return fail(self, BAD_DESCRIPTOR).map(i64::from);
        };
        if pipes.ends.values().all(|end| end.source != Some(buffer)) {
            return fail(self, BROKEN_PIPE).map(i64::from);
        }
        pipes.buffers[buffer].unread.extend(bytes);
        pipes.buffers[buffer].writes += 1;
        self.wake(DESCRIPTOR_EVENTS);
        Ok(bytes.len() as i64)
    }

    /// On a thread of its own, calls `on_readable` whenever there is something new to read, and once
    /// at the end. It stops when that returns false, or the descriptor is closed.
    pub fn watch_pipe(
        &mut self,
        descriptor: i32,
        on_readable: impl Fn(&mut Runtime) -> Result<bool> + 'static,
    ) {
        self.spawn(move |rt| {
            let mut told = None;
            loop {
                // A reader that has taken nothing is not told again, which would never end.
                rt.wait_until(DESCRIPTOR_EVENTS, None, &mut |rt| {
                    Ok(readiness(rt, descriptor).is_none_or(|pipe| {
                        (pipe.waiting_bytes > 0 || pipe.has_ended) && told != Some(pipe)
                    }))
                })?;
                told = readiness(rt, descriptor);
                if told.is_none() || !rt.with_pool(&on_readable)? {
                    return Ok(());
                }
            }
        });
    }
}

fn open_ends(rt: &mut Runtime, ends: [End; 2]) -> [i32; 2] {
    ends.map(|end| {
        let descriptor = rt.open_without_file(READ_WRITE);
        rt.global::<Pipes>().ends.insert(descriptor, end);
        descriptor
    })
}

fn give_pair(rt: &mut Runtime, pair: [i32; 2], to: Address) -> Result<i32> {
    Ok(rt.memory.write(to, pair.map(i32::to_le_bytes).as_flattened()).map(|()| 0)?)
}

impl Pipes {
    fn new_buffer(&mut self) -> usize {
        self.buffers.push(Buffer::default());
        self.buffers.len() - 1
    }
}
