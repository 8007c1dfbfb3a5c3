//! Pieces of work: what the system calls, and what it calls later because of that.

use cydios_app::binary::Address;
use rustc_hash::FxHashMap;

use super::engine::{Callee, Engine, Task};
use super::heap::{Doubt, Reader};
use super::literal::BLOCK_INVOKE;
use super::state::State;
use super::trail::{Label, Timing, Trail};
use super::value::{Atom, Reason, Value};
use crate::code::Register;

/// The steps that one piece of work may take, after which calls are no longer followed.
const BUDGET: u64 = 300_000;

/// Deferred calls in one piece of work: in all, and of those that one call handed over.
const MAX_TASKS: usize = 96;
const MAX_TASKS_PER_SITE: usize = 4;

impl Engine<'_> {
    /// Does a piece of work from an empty stack, and then what it deferred.
    ///
    /// `reader` is marked stale if something that the work read later gains a value.
    pub fn work<T>(&mut self, reader: Reader, work: impl FnOnce(&mut Self) -> T) -> T {
        self.heap.start_reading(Some(reader));
        *self.state = State::new();
        self.origin = Trail { reader: Some(reader), ..Trail::default() };
        self.effort.tasks = 0;
        self.effort.limit = self.effort.steps + BUDGET;
        self.effort.hard_limit = self.effort.limit + BUDGET;
        let result = work(self);
        self.run_deferred();
        self.heap.start_reading(None);
        result
    }

    /// Does something that may never happen, such as handling a tap, and what it defers. What it
    /// writes to older objects is afterwards possible, but not expected.
    pub fn tentatively<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.heap.begin_tentative(self.heap.now());
        let earlier = std::mem::take(&mut self.tasks);
        let result = work(self);
        self.run_deferred();
        self.tasks = earlier;
        self.heap.end_tentative(scope);
        result
    }

    /// Does something that happens once for the whole app, whichever path asks for it first.
    pub fn permanently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.heap.begin_tentative(0);
        let doubt = self.heap.doubt;
        self.heap.doubt = Doubt { branch: doubt.branch, ..Doubt::default() };
        let result = work(self);
        self.heap.doubt = doubt;
        self.heap.end_tentative(scope);
        result
    }

    /// Calls `callee` now. A block's and a method's own leading arguments are supplied.
    pub fn invoke(&mut self, callee: &Callee, arguments: &[Value]) -> Value {
        self.invoke_with_result(callee, arguments, &Value::INPUT)
    }

    /// As [`Engine::invoke`], for a callee that writes its result at `place`.
    pub fn invoke_with_result(
        &mut self,
        callee: &Callee,
        arguments: &[Value],
        place: &Value,
    ) -> Value {
        self.state.clobber(Reason::Input);
        self.set_register(Register::INDIRECT_RESULT.0, place.clone());
        let pass = |engine: &mut Self, first: u8| {
            (first..8)
                .zip(arguments)
                .for_each(|(number, it)| engine.set_register(number, it.clone()));
        };
        match callee {
            Callee::Method(receiver, selector) => {
                pass(self, 2);
                self.dispatch(receiver, *selector, None);
            }
            Callee::Block(blocks) => {
                let blocks = blocks.alternatives().filter(|(atom, _)| atom.integer().is_none());
                self.either(blocks.collect(), |engine, block| {
                    let code = engine.block_code(&block.into());
                    engine.set_register(0, block.into());
                    pass(engine, 1);
                    engine.call(&code, Label::Closure);
                });
            }
            Callee::Code { function, context } => {
                let outer = self.register(Register::CONTEXT.0);
                self.set_register(Register::CONTEXT.0, context.clone());
                pass(self, 0);
                self.call(function, Label::Closure);
                self.set_register(Register::CONTEXT.0, outer);
            }
        }
        self.register(0)
    }

    pub fn block_code(&mut self, block: &Value) -> Value {
        self.load(block, BLOCK_INVOKE, 8)
    }

    /// Defers whichever of `value`'s atoms are blocks on the heap.
    pub fn defer_blocks(&mut self, value: &Value, timing: Timing) {
        if value.atoms().iter().any(|atom| self.is_block(*atom)) {
            let blocks = value.filter(|atom| self.is_block(atom));
            self.defer(Callee::Block(blocks), Vec::new(), timing);
        }
    }

    /// Runs `task` as if it followed from its origin.
    pub fn resume(&mut self, task: &Task) {
        let origin = Trail { reader: self.origin.reader, ..task.origin.clone() };
        let outer = std::mem::replace(&mut self.origin, origin);
        self.invoke(&task.callee, &task.arguments);
        self.origin = outer;
    }

    /// Says that a Swift closure was handed on, so that it counts among the blocks.
    pub fn note_closure(&mut self, code: Address, context: Value) {
        let callee = Callee::Code { function: Atom::Static(code).into(), context };
        let origin = self.quiet_trail();
        self.blocks.push((code, Task { callee, arguments: Vec::new(), origin }));
    }

    /// The blocks that were handed to code which never called them, as far as it was followed.
    pub fn take_uncalled_blocks(&mut self) -> Vec<Task> {
        let blocks = std::mem::take(&mut self.blocks).into_iter();
        blocks.filter(|(code, _)| !self.has_run(*code)).map(|(_, task)| task).collect()
    }

    fn run_deferred(&mut self) {
        let mut counts = FxHashMap::<_, usize>::default();
        while let Some(task) = self.tasks.pop_front().filter(|_| self.effort.tasks < MAX_TASKS) {
            self.effort.tasks += 1;
            let sites: Vec<_> = task.origin.frames.iter().rev().take(2).map(|it| it.site).collect();
            let repeats =
                task.origin.frames.iter().filter(|it| Some(&it.site) == sites.first()).count();
            let count = counts.entry(sites).or_default();
            *count += 1;
            if *count > MAX_TASKS_PER_SITE || repeats > 1 {
                continue;
            }
            self.effort.limit = self.effort.limit.max(self.effort.steps + BUDGET / 64);
            self.effort.hard_limit = self.effort.hard_limit.max(self.effort.limit);
            if task.origin.timing == Timing::Callback || task.origin.branch.is_some() {
                self.tentatively(|engine| engine.resume(&task));
            } else {
                self.resume(&task);
            }
        }
        self.tasks.clear();
    }
}
