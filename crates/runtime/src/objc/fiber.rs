//! The machinery under a guest thread: a stack of its own in the guest, and another on the host.
//!
//! A thread blocks inside a host function, with host and guest frames interleaved below it, so both
//! stacks must be set aside. The host's is a coroutine. Only the main thread resumes a fiber, and a
//! fiber only ever returns to it. Which fiber runs when is for `system::threads` to say.

use std::mem::ManuallyDrop;
use std::ptr::NonNull;

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};

use super::call_stack::Calls;
use super::exceptions::{InFlight, fatal};
use super::ids::Id;
use super::runtime::Runtime;
use super::stop::{Result, Stop};
use super::unwind_tables::Unwinder;
use crate::machine::{Address, Area, Register, THREAD_DATA_SIZE};

/// As for a secondary thread on iOS.
pub const THREAD_STACK_SIZE: u64 = 512 << 10;
/// Above what calls may take before they count as too deep. Pages are only used when touched.
const HOST_STACK_SIZE: usize = 8 << 20;

/// The two stacks of a thread, which the next thread can use again.
pub struct Stacks {
    host: DefaultStack,
    /// The guest's lowest address.
    guest: Address,
}

pub struct Fiber {
    coroutine: Coroutine<(), (), Result<()>>,
    guest: Address,
    context: Context,
    /// Its frames refer to the runtime at this place.
    runtime: NonNull<Runtime>,
}

/// All that a thread does.
type Body = Box<dyn FnOnce(&mut Runtime) -> Result<()>>;

pub enum Progress {
    Suspended(Box<Fiber>),
    Ended(Stacks),
}

/// What each thread has to itself. A switch happens inside a call, so the registers that a call
/// need not preserve are not among it.
struct Context {
    registers: Unwinder,
    thread_pointer: u64,
    calls: Calls,
    autoreleased: Vec<Id>,
    exceptions: InFlight,
}

/// How the running fiber gets back to the main thread. It lives on that fiber's stack.
#[derive(Default)]
struct Running(Option<NonNull<Yielder<(), ()>>>);

impl Stacks {
    /// The guest's highest address.
    pub fn top(&self) -> Address {
        self.guest + THREAD_STACK_SIZE
    }
}

impl Runtime {
    /// `None` when there is no room for another thread.
    pub fn new_stacks(&mut self) -> Option<Stacks> {
        let guest = self.memory.claim(Area::Stack, THREAD_STACK_SIZE)?;
        Some(Stacks { host: DefaultStack::new(HOST_STACK_SIZE).ok()?, guest })
    }

    pub fn new_fiber(&mut self, stacks: Stacks, body: Body) -> Fiber {
        let thread_data = stacks.top() - THREAD_DATA_SIZE;
        if let Ok(words) = self.memory.bytes_mut(thread_data, THREAD_DATA_SIZE) {
            words.fill(0);
        }
        let context = Context {
            registers: Unwinder::default(),
            thread_pointer: thread_data.0,
            calls: Calls::below(stacks.top()),
            autoreleased: Vec::new(),
            exceptions: InFlight::default(),
        };
        let mut runtime = NonNull::from(self);
        let coroutine = Coroutine::with_stack(stacks.host, move |yielder: &Yielder<(), ()>, ()| {
            // SAFETY: this runs only inside `resume`, which has checked that the runtime is still
            // at this place, and does not touch it meanwhile.
            let rt = unsafe { runtime.as_mut() };
            rt.global::<Running>().0 = Some(NonNull::from(yielder));
            rt.mark_host_stack();
            // An exception does not pass from one thread to another.
            rt.with_pool(body).map_err(|stop| match stop {
                Stop::Exception(thrown) => fatal(*thrown),
                stop => stop,
            })
        });
        Fiber { coroutine, guest: stacks.guest, context, runtime }
    }

    /// From the main thread: runs a fiber until it suspends itself or ends.
    pub fn resume(&mut self, mut fiber: Fiber) -> Result<Progress> {
        if fiber.runtime != NonNull::from(&mut *self) {
            // Unwinding its frames might follow their references.
            let _ = ManuallyDrop::new(fiber);
            return Err(Stop::Unsupported("the runtime was moved while a thread waited".into()));
        }
        self.swap_context(&mut fiber.context);
        // The pointer escapes, so that the compiler expects the fiber to change the runtime.
        std::hint::black_box(&raw mut *self);
        let step = fiber.coroutine.resume(());
        self.global::<Running>().0 = None;
        self.swap_context(&mut fiber.context);
        match step {
            CoroutineResult::Yield(()) => Ok(Progress::Suspended(Box::new(fiber))),
            CoroutineResult::Return(outcome) => outcome.map(|()| {
                Progress::Ended(Stacks { host: fiber.coroutine.into_stack(), guest: fiber.guest })
            }),
        }
    }

    /// From a fiber: goes back to the main thread, and returns when that resumes this one.
    pub fn suspend(&mut self) {
        if let Some(yielder) = self.global::<Running>().0 {
            std::hint::black_box(&raw mut *self);
            // SAFETY: it is set only while the fiber on whose stack it lies is running.
            unsafe { yielder.as_ref() }.suspend(());
            self.global::<Running>().0 = Some(yielder);
        }
    }

    fn swap_context(&mut self, context: &mut Context) {
        std::mem::replace(&mut context.registers, Unwinder::new(self)).install(self);
        let thread_pointer = self.cpu.get(Register::ThreadPointer);
        self.cpu.set(
            Register::ThreadPointer,
            std::mem::replace(&mut context.thread_pointer, thread_pointer),
        );
        std::mem::swap(&mut context.calls, &mut self.calls);
        std::mem::swap(&mut context.autoreleased, &mut self.objects.autoreleased.borrow_mut());
        std::mem::swap(&mut context.exceptions, self.global());
    }
}
