//! Calls: finding the target, and deciding whether it is worth following.

use std::rc::Rc;

use cydios_app::binary::{Address, Image, Pointer, Program, Stub};

use super::engine::{Engine, Shortcut, Target};
use super::symbol::Symbol;
use super::trail::{Frame, Label, Timing};
use super::value::{Atom, Reason, Value};
use crate::code::{Function, Operand, Register};

const MAX_DEPTH: usize = 56;

/// How many times a function may be inside itself, or a short one such as an outlined helper.
const MAX_RECURSION: usize = 3;
const MAX_SHORT_RECURSION: usize = 12;

/// A function with no more operations than this is followed even when the budget is spent.
const SHORT: usize = 32;

/// Longer functions are generated tables, and are cut off here.
const MAX_FUNCTION_BYTES: u64 = 1 << 20;

/// Lifted functions are dropped when they have this many operations together.
const MAX_LIFTED: usize = 1 << 19;

/// A call that costs at least this much, and shows nothing, counts against its function.
const BARREN_COST: u64 = 160;

/// The steps that are well spent on one string, view or closure.
const FINDING_WORTH: u64 = 600;

/// A function that has never led to a query's call is given up after this many steps...
const BARREN_ALLOWANCE: u64 = 12_000;

/// ...or after two calls, once the whole analysis has taken this many.
const LARGE_APP_STEPS: u64 = 6_000_000;

/// A vendor's SDK sets up sessions and screens of its own at each call. Its function is given up
/// once so many calls have each taken this many steps.
const MAX_HEAVY_RUNS: u32 = 2;
const HEAVY_COST: u64 = 12_000;

const NEVER_RETURN: &[&str] = &[
    "abort",
    "exit",
    "__assert_rtn",
    "__stack_chk_fail",
    "_Unwind_Resume",
    "__cxa_throw",
    "objc_exception_throw",
    "objc_exception_rethrow",
    "objc_terminate",
];

impl Engine<'_> {
    /// Calls whatever `target` may be, with the registers as they are.
    pub fn call(&mut self, target: &Value, label: Label) {
        if let Some(target) = target.sole() {
            return self.call_atom(target, label);
        }
        let targets: Vec<_> = target.alternatives().filter(|(it, _)| *it != Atom::NIL).collect();
        if targets.is_empty() {
            self.effort.omissions += u64::from(target.expects_anything());
            return self.pass_over(target.open().unwrap_or(Reason::Computed));
        }
        self.either(targets, |engine, target| engine.call_atom(target, label));
    }

    /// Stands in for a callee that is not followed. It may fill in the caller's variables, and may
    /// call the blocks that it is given.
    pub fn pass_over(&mut self, reason: Reason) {
        for number in 0..=Register::INDIRECT_RESULT.0 {
            let argument = self.register(number);
            if matches!(argument.exact(), Some(Atom::Stack(_))) {
                let argument = self.canonical(&argument);
                self.defer_blocks(&argument, Timing::Callback);
                self.forget_pointee(&argument, reason);
            }
        }
        self.state.clobber(reason);
    }

    /// The IR of the function at `address`.
    pub fn function(&mut self, address: Address) -> Option<Rc<Function>> {
        if let Some(function) = self.functions.get(&address) {
            return Some(function.clone());
        }
        let program = self.program;
        let length = (program.function_at(address)?.end.0 - address.0).min(MAX_FUNCTION_BYTES);
        let code = program.bytes(address, length)?;
        let function = Rc::new(Function::lift(address, code, &|target| returns(program, target)));
        self.effort.lifted += function.ops.len();
        if self.effort.lifted > MAX_LIFTED {
            self.effort.lifted = 0;
            self.functions.clear();
        }
        self.functions.insert(address, function.clone());
        Some(function)
    }

    /// Whether the function at `address` has been followed.
    pub fn has_run(&self, address: Address) -> bool {
        self.effort.records.contains_key(&address)
    }

    pub(super) fn call_from(&mut self, site: Address, target: Operand) {
        if let Some(frame) = self.frames.last_mut() {
            frame.site = site;
        }
        let is_block = matches!(target, Operand::Register(_))
            && self.state.get(Register(0)).sole().is_some_and(|it| self.is_block(it));
        self.call(&self.operand(target), if is_block { Label::Closure } else { Label::Function });
    }

    pub(super) fn call_function(&mut self, address: Address, label: Label) {
        let resolvers = self.resolvers.clone();
        if resolvers.iter().any(|resolver| resolver.own_function(self, address)) {
            return;
        }
        let Some(function) = self.admit(address, label) else {
            self.effort.omissions += 1;
            self.impurities += 1;
            (1..8).for_each(|number| self.defer_blocks(&self.register(number), Timing::Callback));
            return self.pass_over(Reason::Skipped);
        };
        let (start, findings, limit) = (self.effort.steps, self.effort.findings, self.effort.limit);
        // The caller keeps a share of the budget, so that one deep callee cannot starve the rest.
        self.effort.limit = limit - limit.saturating_sub(start) / 8;
        let preserved: [Value; 13] = std::array::from_fn(|index| self.register(19 + index as u8));
        let unlikely_branches = self.state.unlikely_branches;
        self.frames.push(Frame { function: address, site: address, label });
        let initialisations = self.heap.initialisations;
        let has_returned = self.run(&function);
        // A getter that has just filled its cache gives that value, and no other.
        let result = self.state.get(Register(0));
        if self.heap.initialisations > initialisations
            && result.open() == Some(Reason::Unset)
            && let Some(only) = result.sole().filter(|it| it.integer().is_none())
        {
            self.set_register(0, only.into());
        }
        self.frames.pop();
        self.effort.limit = limit;
        self.state.unlikely_branches = unlikely_branches;
        if !has_returned || self.state.stack_pointer().is_none() {
            self.state.clobber(Reason::Computed);
            (19..).zip(preserved).for_each(|(number, value)| self.set_register(number, value));
        }
        self.state.drop_dead_frames();
        self.keep_record(address, self.effort.steps - start, self.effort.findings - findings);
    }

    fn call_atom(&mut self, target: Atom, label: Label) {
        let target = match target {
            Atom::Static(address) => self.target_at(address),
            // A library may export a variable that points to its function, as Swift 4 did.
            Atom::Import(name, 0) | Atom::Constant(name) => Target::Import(name),
            _ => Target::Nothing,
        };
        match target {
            Target::Function(address) => self.call_function(address, label),
            Target::Import(name) => self.call_import(name),
            Target::Message(selector) => self.dispatch(&self.register(0), selector, None),
            Target::Nothing => self.pass_over(Reason::Computed),
        }
    }

    fn call_import(&mut self, symbol: Symbol) {
        self.effort.steps += 4;
        let find = || self.resolvers.iter().find_map(|it| it.shortcut(&self.symbols.name(symbol)));
        match *self.shortcuts.entry(symbol).or_insert_with(find) {
            Some(Shortcut::Nothing) => return,
            Some(Shortcut::GivesBack(number)) => return self.give([self.register(number)]),
            None => {}
        }
        let (name, resolvers) = (self.name(symbol), self.resolvers.clone());
        if !resolvers.iter().any(|resolver| resolver.function(self, &name)) {
            self.note_unmodelled_function(&name);
            self.pass_over(Reason::Result(symbol));
        }
    }

    fn target_at(&mut self, address: Address) -> Target {
        if let Some(target) = self.targets.get(&address) {
            return *target;
        }
        let target = match self.program.stub(address) {
            Some(Stub::Jump(Pointer::Address(address))) => Target::Function(address),
            Some(Stub::Jump(Pointer::Import { import, .. })) => {
                Target::Import(self.intern(&import.name))
            }
            Some(Stub::Message { selector, .. }) => Target::Message(self.intern(selector)),
            None if self.program.is_code(address) => Target::Function(address),
            None => Target::Nothing,
        };
        self.targets.insert(address, target);
        target
    }

    /// The function at `address`, if a call to it is to be followed.
    fn admit(&mut self, address: Address, label: Label) -> Option<Rc<Function>> {
        let effort = &self.effort;
        let record = effort.records.get(&address).copied().unwrap_or_default();
        let allowance = if effort.steps > LARGE_APP_STEPS { 0 } else { BARREN_ALLOWANCE };
        let is_barren =
            !record.is_fruitful && record.barren_runs >= 2 && record.barren_steps > allowance;
        // What the system calls is always followed, and so is what builds a screen.
        let is_first = self.frames.is_empty() && self.origin.frames.is_empty();
        if is_barren && !is_first && (allowance == 0 || !self.is_on_screen(label)) {
            return None;
        }
        if record.heavy_runs >= MAX_HEAVY_RUNS
            && self.program.image_at(address).is_some_and(Image::is_objc_framework)
        {
            return None;
        }
        let is_spent = effort.steps > effort.limit;
        let is_short = |program: &Program| {
            program.function_at(address).is_some_and(|it| it.end.0 - address.0 <= SHORT as u64 * 4)
        };
        if self.frames.len() >= MAX_DEPTH
            || effort.steps > effort.hard_limit
            || (is_spent && !is_short(self.program))
        {
            if self.is_on_screen(label) {
                self.effort.skipped.insert(address);
            }
            return None;
        }
        let function = self.function(address)?;
        let most = if function.ops.len() <= SHORT { MAX_SHORT_RECURSION } else { MAX_RECURSION };
        (self.frames.iter().filter(|it| it.function == address).count() < most).then_some(function)
    }

    /// Whether `self`, in either language's register, is a controller or a view that is no singleton.
    fn is_on_screen(&self, label: Label) -> bool {
        let this =
            if matches!(label, Label::Method { .. }) { Register(0) } else { Register::CONTEXT };
        self.state.get(this).objects().any(|it| {
            self.is_kind_of(it, "UIViewController")
                || (self.is_kind_of(it, "UIView") && !self.heap.object(it).is_shared())
        })
    }

    fn keep_record(&mut self, address: Address, cost: u64, findings: u64) {
        let gives_name =
            matches!(self.state.get(Register(0)).sole(), Some(Atom::Text(_) | Atom::Static(_)));
        let record = self.effort.records.entry(address).or_default();
        record.heavy_runs += u32::from(cost > HEAVY_COST);
        if cost >= BARREN_COST + (findings + u64::from(gives_name)) * FINDING_WORTH {
            record.barren_runs += 1;
            record.barren_steps += cost;
        }
    }
}

fn returns(program: &Program, target: Address) -> bool {
    !matches!(
        program.stub(target),
        Some(Stub::Jump(pointer)) if pointer.import_name().is_some_and(|it| NEVER_RETURN.contains(&it))
    )
}
