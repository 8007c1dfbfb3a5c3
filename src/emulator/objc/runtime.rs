//! The state of one running app, and the budgets that bound it.
//!
//! The other files of this module, and the layers above it, each add their methods to [`Runtime`].

use std::any::{Any, TypeId};
use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::call::Calls;
use super::classes::Classes;
use super::fallback::Gaps;
use super::library::Library;
use super::loader::Loaded;
use super::message::Selectors;
use super::objects::Objects;
use super::stop::{Result, Stop};
use crate::emulator::machine::{Address, Area, Cpu, Heap, Memory};

/// How many instructions one turn may run. A launch of a large app takes a few million.
const INSTRUCTION_LIMIT: i64 = 400_000_000;

/// How many bytes of strings, data and collections one turn may make on the host.
const HOST_MEMORY_LIMIT: u64 = 512 << 20;

pub struct Runtime {
    /// Declared before `memory`, whose pages it maps, so that it is dropped first.
    pub(super) cpu: Cpu,
    pub memory: Memory,
    pub heap: Heap,
    pub(super) library: &'static Library,
    pub(super) selectors: Selectors,
    pub(super) classes: Classes,
    pub(super) objects: Objects,
    pub(super) calls: Calls,
    pub(super) loaded: Rc<Loaded>,
    pub(super) gaps: Gaps,
    pub(super) methods_run: BTreeSet<String>,
    globals: FxHashMap<TypeId, Box<dyn Any>>,
    instruction_limit: i64,
    host_memory: u64,
    /// Set where there is no error to return, and reported by the next call.
    pub(super) is_out_of_memory: bool,
}

impl Runtime {
    pub(super) fn new(
        mut memory: Memory,
        library: &'static Library,
        loaded: Loaded,
    ) -> Option<Self> {
        // SAFETY: the runtime owns both, and drops the processor first.
        let cpu = unsafe { Cpu::new(&mut memory) }.ok()?;
        Some(Self {
            cpu,
            memory,
            heap: Heap::default(),
            library,
            selectors: Selectors::default(),
            classes: Classes::default(),
            objects: Objects::default(),
            calls: Calls::default(),
            loaded: Rc::new(loaded),
            gaps: Gaps::default(),
            methods_run: BTreeSet::new(),
            globals: FxHashMap::default(),
            instruction_limit: INSTRUCTION_LIMIT,
            host_memory: 0,
            is_out_of_memory: false,
        })
    }

    /// Goes back to the moment after loading, before any code ran. Translated code is kept.
    pub fn restart(&mut self) -> Result<()> {
        self.memory.restore();
        self.cpu.clear();
        self.settle_selectors(false);
        self.heap = Heap::default();
        self.classes = self.loaded.classes.clone();
        self.calls = self.loaded.calls.clone();
        self.objects = Objects::default();
        self.globals.clear();
        self.methods_run.clear();
        self.gaps = Gaps::default();
        self.is_out_of_memory = false;
        self.turn(Self::set_variables)
    }

    /// Runs one event's worth of work, with a fresh budget and its own pool.
    pub fn turn<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.refuel();
        self.mark_host_stack();
        match self.with_pool(work) {
            Err(Stop::Exception(thrown)) if thrown.is_doubtful => {
                Err(Stop::Unsupported(thrown.crash.message))
            }
            Ok(_) if self.is_out_of_memory => Err(out_of_memory()),
            outcome => outcome,
        }
    }

    /// Bounds each turn from now on.
    pub fn set_instruction_limit(&mut self, limit: u64) {
        self.instruction_limit = i64::try_from(limit).unwrap_or(i64::MAX);
    }

    /// Counts work done on the host as so many instructions.
    pub fn spend(&mut self, instructions: u64) -> Result<()> {
        let fuel = self.cpu.fuel().saturating_sub_unsigned(instructions);
        self.cpu.set_fuel(fuel);
        if self.is_out_of_memory {
            Err(out_of_memory())
        } else if fuel < 0 {
            Err(self.out_of_fuel())
        } else {
            Ok(())
        }
    }

    /// Counts memory that the host is about to allocate for the app.
    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        self.charge(bytes);
        self.spend(bytes / 16)
    }

    /// Counts memory that the host has allocated for the app.
    pub fn charge(&mut self, bytes: u64) {
        self.host_memory = self.host_memory.saturating_add(bytes);
        self.is_out_of_memory |= self.host_memory > HOST_MEMORY_LIMIT;
    }

    /// Zeroed memory that `free` takes back.
    pub fn allocate(&mut self, size: u64) -> Result<Address> {
        self.spend(size.min(Area::Heap.size()) / 64)?;
        self.heap.allocate(&mut self.memory, size).ok_or_else(out_of_memory)
    }

    /// A copy of `bytes`, followed by a zero, that lasts until the next launch.
    pub fn static_bytes(&mut self, bytes: &[u8]) -> Address {
        let address = self.memory.claim(Area::Statics, bytes.len() as u64 + 1).unwrap_or_default();
        self.is_out_of_memory |= address.is_null() || self.memory.write(address, bytes).is_err();
        address
    }

    /// Words that last until the next launch.
    pub fn static_words(&mut self, words: &[u64]) -> Address {
        self.static_bytes(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
    }

    /// This launch's one value of a type.
    pub fn global<T: Default + 'static>(&mut self) -> &mut T {
        let global = self.global_of(TypeId::of::<T>(), || Box::new(T::default()));
        global.downcast_mut().expect("globals are keyed by their type")
    }

    pub fn peek_global<T: 'static>(&self) -> Option<&T> {
        self.globals.get(&TypeId::of::<T>())?.downcast_ref()
    }

    /// The app's methods that have run for the first time since this was last called.
    pub fn take_methods(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.methods_run)
    }

    pub(super) fn refuel(&mut self) {
        self.cpu.set_fuel(self.instruction_limit);
        self.host_memory = 0;
    }

    pub(super) fn out_of_fuel(&self) -> Stop {
        let place = self.innermost_frame();
        let limit = self.instruction_limit;
        Stop::Runaway(format!("it ran {limit} instructions without going idle{place}"))
    }

    fn global_of(&mut self, kind: TypeId, make: fn() -> Box<dyn Any>) -> &mut dyn Any {
        self.globals.entry(kind).or_insert_with(make).as_mut()
    }
}

fn out_of_memory() -> Stop {
    Stop::Runaway("it allocated more memory than the headless device allows".to_owned())
}
