//! Calls between the host and the guest, in both directions.

use std::rc::Rc;

use super::abi::{FromGuest, ToGuest};
use super::frame::Frame;
use super::ids::Id;
use super::ownership::Ownership;
use super::runtime::Runtime;
use super::stop::{Crash, Result, Stop};
use crate::machine::{Address, Area, Exit, Register};

/// The stub that guest code returns to when the host has called it.
pub(super) const RETURN: Address = Area::Stubs.start();

/// How deeply calls that pass through the host may nest.
const DEPTH_LIMIT: usize = 400;

/// How much of the host's stack they may take. A thread has 2 MiB unless it asks for more.
const HOST_STACK_LIMIT: usize = 1_400_000;

/// What a host function counts as, in instructions.
const HOST_CALL_COST: u64 = 200;

/// Leaf functions may use this much below the stack pointer.
const RED_ZONE: u64 = 128;

impl Runtime {
    /// Calls a C function, the app's or the host's.
    pub fn call<R: FromGuest>(&mut self, function: Address, arguments: impl ToGuest) -> Result<R> {
        let mut frame = Frame::default();
        arguments.put(self, &mut frame)?;
        self.prepare_result(&mut frame, R::INDIRECT_SIZE)?;
        let result = frame.registers.x[8];
        self.invoke(function, &mut frame)?;
        self.take_result(&mut frame, result)
    }

    /// Runs a function on the arguments in `frame`, and leaves its result there.
    pub fn invoke(&mut self, function: Address, frame: &mut Frame) -> Result<()> {
        self.check_depth()?;
        self.calls.depth += 1;
        let stack = self.calls.stack;
        let entered = self.calls.entered;
        let outcome = self.place_arguments(frame).and_then(|()| {
            match self.run_host_functions(function, frame)? {
                Some(function) => {
                    self.calls.entered = Some(function);
                    self.run_guest(function, frame)
                }
                None => Ok(()),
            }
        });
        self.calls.depth -= 1;
        self.calls.entered = entered;
        if !matches!(outcome, Err(Stop::Parked)) {
            self.calls.stack = stack;
        }
        outcome
    }

    /// A function pointer that the guest can call until the next launch.
    pub fn new_function(
        &mut self,
        body: impl Fn(&mut Runtime, &mut Frame) -> Result<()> + 'static,
    ) -> Address {
        self.closures.push(Rc::new(body));
        let index = self.library.functions.len() + self.closures.len();
        let stub = Area::Stubs.start() + 4 * index as u64;
        self.is_out_of_memory |= !Area::Stubs.contains(stub);
        stub
    }

    /// Where the innermost call from the app to the host will return to.
    pub fn caller(&self) -> Option<Address> {
        self.calls.callers.last().copied()
    }

    /// As [`Runtime::caller`], but for a tail call, which returns to the host, the function that
    /// the host had called.
    pub fn calling_code(&self) -> Option<Address> {
        self.caller().filter(|address| self.is_app_code(*address)).or(self.calls.entered)
    }

    /// Inside a host method, the selector that it was declared under, however it has been swizzled.
    pub fn current_selector(&self) -> &'static str {
        self.calls.selector
    }

    pub(super) fn is_app_code(&self, function: Address) -> bool {
        !Area::Stubs.contains(function)
    }

    /// The type encoding of a host method.
    pub(super) fn host_types(&self, function: Address) -> Option<String> {
        let function = self.library.functions.get(stub_index(function)?)?;
        let mut types = String::new();
        (function.types)(&mut types);
        Some(types)
    }

    pub(super) fn prepare_result(&mut self, frame: &mut Frame, size: u64) -> Result<()> {
        if size > 0 {
            frame.registers.x[8] = self.temporary(&vec![0; size as usize])?.0;
        }
        Ok(())
    }

    /// `indirect` is what x8 held before the call.
    pub(super) fn take_result<R: FromGuest>(
        &mut self,
        frame: &mut Frame,
        indirect: u64,
    ) -> Result<R> {
        if R::INDIRECT_SIZE > 0 {
            frame.registers.x[0] = indirect;
        }
        frame.seek(0);
        R::take(self, frame)
    }

    /// Measures the host's stack from here, unless a call is under way.
    pub(super) fn mark_host_stack(&mut self) {
        if self.calls.depth == 0 {
            self.calls.host_stack = host_stack();
        }
    }

    pub(super) fn check_depth(&self) -> Result<()> {
        let here = host_stack();
        if self.calls.depth >= DEPTH_LIMIT
            || self.calls.host_stack.abs_diff(here) > HOST_STACK_LIMIT
        {
            return Err(self.too_deep());
        }
        Ok(())
    }

    fn too_deep(&self) -> Stop {
        Stop::Runaway(format!("its calls nested too deeply{}", self.innermost_frame()))
    }

    /// Puts the arguments that are not in registers at the top of the stack.
    fn place_arguments(&mut self, frame: &mut Frame) -> Result<()> {
        if !frame.spilled.is_empty() {
            self.calls.stack = self.calls.stack - (frame.spilled.len() as u64).next_multiple_of(16);
            self.memory.write(self.calls.stack, &frame.spilled)?;
            frame.registers.stack = self.calls.stack.0;
            frame.spilled.clear();
        } else if frame.registers.stack == 0 {
            frame.registers.stack = self.calls.stack.0;
        } else if frame.registers.stack != self.calls.stack.0 {
            // A call is being passed on, and how many arguments it has is not known.
            let arguments = self.memory.bytes(Address(frame.registers.stack), RED_ZONE)?.to_vec();
            self.calls.stack = self.calls.stack - RED_ZONE;
            self.memory.write(self.calls.stack, &arguments)?;
            frame.registers.stack = self.calls.stack.0;
        }
        Ok(())
    }

    /// Runs `function` if it is the host's, and whatever it passes the call on to. Returns the
    /// guest function that is to take over, if there is one.
    fn run_host_functions(
        &mut self,
        mut function: Address,
        frame: &mut Frame,
    ) -> Result<Option<Address>> {
        while let Some(index) = stub_index(function) {
            self.spend(HOST_CALL_COST)?;
            frame.seek(0);
            self.run_host_function(index, frame)?;
            match frame.jump.take() {
                Some(next) => function = next,
                None => return Ok(None),
            }
        }
        Ok(Some(function))
    }

    fn run_host_function(&mut self, index: usize, frame: &mut Frame) -> Result<()> {
        let functions = self.library.functions.as_slice();
        if index >= functions.len() {
            return match self.closures.get(index - functions.len()).cloned() {
                Some(closure) => closure(self, frame),
                None => Err(Stop::signal("SIGSEGV", "a call through a bad function pointer")),
            };
        }
        let function = &functions[index];
        let receiver = frame.receiver();
        tracing::trace!("{} {}", function.owner, function.selector);
        let outer = std::mem::replace(&mut self.calls.selector, &function.selector);
        let outcome = (function.body)(self, frame);
        self.calls.selector = outer;
        outcome?;
        match function.result {
            Ownership::Nothing => {}
            Ownership::Result => _ = self.retain(Id(frame.registers.x[0])),
            Ownership::ResultForReceiver if frame.receiver() == receiver => {}
            Ownership::ResultForReceiver => {
                self.retain(Id(frame.registers.x[0]));
                self.autorelease(receiver);
            }
        }
        Ok(())
    }

    /// Unicorn translates each jump to an unknown import afresh, and never frees the translation.
    /// So one that is called often, as OpenGL is on every frame, is bound straight to its stub.
    fn rebind_if_hot(&mut self, import: Address, stub: Address) {
        const HOT: u64 = 16;
        #[derive(Default)]
        struct Calls(rustc_hash::FxHashMap<Address, u64>);

        let calls = self.global::<Calls>().0.entry(import).or_default();
        *calls += 1;
        if *calls == HOT {
            self.memory.replace_in_images(import, stub);
        }
    }

    fn run_guest(&mut self, mut counter: Address, frame: &mut Frame) -> Result<()> {
        frame.registers.link = RETURN.0;
        self.cpu.set_registers(frame.registers);
        loop {
            match self.cpu.run(counter) {
                Exit::Stub(RETURN) => {
                    let stack = frame.registers.stack;
                    frame.registers = self.cpu.registers();
                    frame.registers.stack = stack;
                    return Ok(());
                }
                Exit::Stub(stub) => counter = self.serve(stub)?,
                exit => {
                    let unmapped = self.cpu.take_unmapped();
                    let place = Address(self.cpu.get(Register::Counter));
                    let Some(stub) =
                        self.loaded.unknown_imports.get(&place).map(|import| import.stub)
                    else {
                        return Err(self.explain_exit(exit, unmapped));
                    };
                    self.rebind_if_hot(place, stub);
                    counter = self.serve(stub)?;
                }
            }
        }
    }

    /// Answers the guest's call to a stub, and returns where the guest goes on.
    fn serve(&mut self, stub: Address) -> Result<Address> {
        let mut frame = Frame::new(self.cpu.registers());
        let link = frame.registers.link;
        let stack = frame.registers.stack;
        self.calls.stack = Address(stack);
        self.calls.callers.push(Address(link));
        let mut outcome = self.run_host_functions(stub, &mut frame);
        if let Err(Stop::Crash(crash)) = &outcome
            && crash.frames.is_empty()
        {
            outcome = Err(self.blame(Crash::clone(crash), crash.kind == "SIGSEGV"));
        }
        if let Err(stop @ (Stop::Runaway(_) | Stop::Unsupported(_))) = &outcome {
            tracing::debug!("{stop}, in {:#?}", self.backtrace());
        }
        self.calls.callers.pop();
        frame.registers.link = link;
        frame.registers.stack = frame.new_stack.unwrap_or(stack);
        self.cpu.set_registers(frame.registers);
        match outcome {
            Ok(next) => Ok(next.unwrap_or(Address(link))),
            Err(Stop::Exception(thrown)) => self.unwind(thrown),
            Err(stop) => Err(stop),
        }
    }

    fn explain_exit(&mut self, exit: Exit, unmapped: Address) -> Stop {
        let counter = Address(self.cpu.get(Register::Counter));
        tracing::debug!(
            ?exit,
            "stopped at {:#x}, with x0 to x30 {:x?}",
            counter.0,
            (0..31).map(|number| self.cpu.get(Register::X(number))).collect::<Vec<_>>()
        );
        // After a jump to nowhere, the caller is the innermost frame that can be named.
        let is_lost = self.memory.bytes(counter, 4).is_err();
        let place = if is_lost { Address(self.cpu.get(Register::LINK)) } else { counter + 4 };
        self.calls.callers.push(place);
        let is_overflow = self.cpu.get(Register::Stack) < Area::Stack.start().0 + RED_ZONE;
        let stop = self.unbound_import_at(unmapped).unwrap_or_else(|| match exit {
            Exit::OutOfFuel => self.out_of_fuel(),
            Exit::BadAccess if is_overflow => self.too_deep(),
            Exit::BadAccess if is_lost => Stop::signal("SIGSEGV", "a call through a bad pointer"),
            Exit::BadAccess => Stop::signal("SIGSEGV", "bad access to memory"),
            Exit::Breakpoint => Stop::signal("SIGTRAP", "the app ran a trap instruction"),
            Exit::SystemCall | Exit::Stub(_) => {
                Stop::Unsupported(format!("the app made a system call{}", self.innermost_frame()))
            }
            Exit::BadInstruction => Stop::Unsupported(format!(
                "the app ran an instruction that the emulator lacks{}",
                self.innermost_frame()
            )),
        });
        let stop = match stop {
            Stop::Crash(crash) => self.blame(*crash, true),
            stop => stop,
        };
        self.calls.callers.pop();
        stop
    }
}

fn host_stack() -> usize {
    let marker = 0_u8;
    (&raw const marker).addr()
}

fn stub_index(function: Address) -> Option<usize> {
    let offset = function.0.wrapping_sub(RETURN.0 + 4);
    if offset < Area::Stubs.size() - 4 { Some(offset as usize / 4) } else { None }
}
