//! How the steps are spent, and the one way to give up.
//!
//! An event has a budget. Within it, a function that can reach navigation, or that is a method of
//! something on the screen, is followed in full. Any other call has a small allowance, which its
//! callees share and its findings add to. The allowance is set aside again for a callee that does
//! matter, as a closure or a delegate behind a pointer may. What proves
//! costly or idle is remembered for one screen only, so no other screen can change what it finds.

use std::rc::Rc;

use cydios_app::binary::{Address, Image};
use cydios_core::model::Limit;
use rustc_hash::{FxHashMap, FxHashSet};

use super::engine::Engine;
use super::trail::{Label, Trail};
use crate::code::{Function, Register, Relevance};
use crate::limits;

/// A function with no more instructions than this is followed even when the budget is spent.
const SHORT: u64 = 32;

/// By their start, the frameworks that carry a tap to the app's closure through calls by pointer.
const EVENT_FRAMEWORKS: &[&str] = &["Rx", "Reactive", "Bond", "CombineCocoa", "XCoordinator"];

#[derive(Default)]
pub(super) struct Effort {
    pub steps: u64,
    /// Calls are skipped once `steps` passes this.
    pub limit: u64,
    /// Nothing at all is followed past this.
    pub hard_limit: u64,
    pub allowance: Option<Allowance>,
    /// Stands for the screen whose event this is.
    pub scope: usize,
    /// The functions that have used up an allowance, by scope. They would do so again.
    overran: FxHashSet<(usize, Address)>,
    /// How often each chain of later calls has run and led nowhere, by scope.
    pub idle_runs: FxHashMap<(usize, u64), u64>,
    /// Goes up with each call that a query looks for.
    pub results: u64,
    /// The steps that the next event's handler has already spent in vain.
    wasted: u64,
    /// How many operations the functions that are kept lifted have.
    pub lifted: usize,
    /// The deferred calls that this event has made.
    pub tasks: usize,
    /// How many calls to the app's own functions were not followed, for whatever reason.
    pub omissions: u64,
    /// Each block that can navigate in the functions that ran, by its end, and whether it ran.
    pub ways: FxHashMap<Address, bool>,
    losses: Vec<(Limit, Trail)>,
}

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    until: u64,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Background,
    Signal,
    Library,
}

/// What is known of a function, whoever calls it.
#[derive(Clone)]
pub(super) struct Known {
    pub lifted: Option<Rc<Function>>,
    pub has_run: bool,
    is_short: bool,
    is_vendors: bool,
    relevance: Relevance,
}

/// The allowance that a call runs under.
#[derive(Clone, Copy)]
pub(super) enum Funding {
    Inherited,
    Own(Option<Allowance>),
}

impl Effort {
    pub fn start(&mut self) {
        (self.tasks, self.allowance) = (0, None);
        let halvings = (std::mem::take(&mut self.wasted) / limits::WASTED_STEPS).min(32);
        self.renew((limits::STEPS >> halvings).max(limits::LEAST_STEPS));
    }

    pub fn is_spent(&self) -> bool {
        self.steps > self.limit || self.has_overrun()
    }

    fn has_overrun(&self) -> bool {
        self.allowance.is_some_and(|allowance| self.steps > allowance.until)
    }

    fn renew(&mut self, steps: u64) {
        self.limit = self.steps + steps;
        self.hard_limit = self.limit + steps;
    }
}

impl Engine<'_> {
    /// Says that the calls now being followed have shown something, which earns them more steps.
    pub fn note_finding(&mut self) {
        if let Some(allowance) =
            self.effort.allowance.as_mut().filter(|it| it.purpose != Purpose::Library)
        {
            allowance.until += limits::STEPS_PER_FINDING;
        }
    }

    /// Says that the current call is one that a query looks for.
    pub fn note_result(&mut self) {
        self.effort.results += 1;
        self.note_finding();
    }

    /// Says which screen the work from now on is for, and how many steps its like has `wasted` there.
    pub fn set_scope(&mut self, scope: usize, wasted: u64) {
        (self.effort.scope, self.effort.wasted) = (scope, wasted);
    }

    /// Gives what follows an event's whole budget, as each body of a SwiftUI screen has.
    pub fn renew_budget(&mut self) {
        self.effort.renew(limits::STEPS);
    }

    pub fn steps(&self) -> u64 {
        self.effort.steps
    }

    /// Records that whatever lies past the current call is lost.
    pub fn give_up(&mut self, limit: Limit) {
        if self.effort.losses.iter().all(|(known, _)| *known != limit) {
            let trail = self.quiet_trail();
            self.effort.losses.push((limit, trail));
        }
    }

    /// The limits that were met since this was last asked, each once.
    pub fn take_losses(&mut self) -> Vec<(Limit, Trail)> {
        std::mem::take(&mut self.effort.losses)
    }

    /// The blocks that can navigate in the functions that ran since this was last asked, and
    /// whether each of them ran.
    pub fn take_ways(&mut self) -> FxHashMap<Address, bool> {
        std::mem::take(&mut self.effort.ways)
    }

    /// Whether the function at `address` has been followed.
    pub fn has_run(&self, address: Address) -> bool {
        self.functions.get(&address).is_some_and(|known| known.has_run)
    }

    /// As [`Engine::give_up`], if `function` can navigate. Nothing is lost with any other.
    pub(super) fn give_up_on(&mut self, function: Address, limit: Limit) {
        if self.known(function).relevance == Relevance::Navigates {
            tracing::debug!("gave up on @{:#x}: {limit}", function.0);
            self.give_up(limit);
        }
    }

    pub(super) fn known(&mut self, address: Address) -> &mut Known {
        let (program, reach) = (self.program, &self.reach);
        self.functions.entry(address).or_insert_with(|| Known {
            lifted: None,
            has_run: false,
            is_short: program
                .function_at(address)
                .is_some_and(|it| it.end.0 - address.0 <= SHORT * 4),
            is_vendors: reach.is_vendors(address)
                || program.image_at(address).is_some_and(Image::is_objc_framework),
            relevance: match program.image_at(address).is_some_and(passes_events_on) {
                true => reach.relevance(address).max(Relevance::Draws),
                false => reach.relevance(address),
            },
        })
    }

    /// `None` if a call to the function at `address` is not to be followed.
    pub(super) fn admit(&mut self, address: Address, label: Label) -> Option<Funding> {
        let Known { is_short, is_vendors, relevance, .. } = *self.known(address);
        let most = if is_short { limits::SHORT_RECURSION } else { limits::RECURSION };
        if self.frames.iter().filter(|frame| frame.function == address).count() >= most {
            // It has been followed three times over, so what it does is known.
            return None;
        }
        let Effort { steps, limit, hard_limit, allowance, .. } = self.effort;
        let met = if self.frames.len() >= limits::CALL_DEPTH {
            Some(Limit::Depth)
        } else {
            (steps > hard_limit || (steps > limit && !is_short)).then_some(Limit::Steps)
        };
        if let Some(limit) = met {
            self.give_up_on(address, limit);
            return None;
        }
        let purpose = allowance.map(|allowance| allowance.purpose);
        let is_entry = self.frames.is_empty();
        if is_short && relevance == Relevance::None && !is_entry {
            return Some(Funding::Inherited);
        }
        let own =
            |more, purpose| Some(Funding::Own(Some(Allowance { until: steps + more, purpose })));
        // A library's blocks and C functions are not known for its own, but are called by it.
        let is_in_library =
            purpose == Some(Purpose::Library) && (is_vendors || relevance < Relevance::Draws);
        if !is_in_library && (relevance >= Relevance::Draws || self.is_on_screen(label)) {
            let caller = self.frames.last().or(self.origin.frames.last()).map(|it| it.function);
            // With no caller, it may be the life cycle that one of the app's screens inherits.
            let is_screenless = self.effort.scope == 0 && self.reach.is_vendors(address);
            let enters_library = is_vendors
                && caller.map_or(is_screenless, |it| is_entry || !self.known(it).is_vendors);
            return match enters_library {
                true => own(limits::LIBRARY_STEPS, Purpose::Library),
                false => Some(Funding::Own(None)),
            };
        }
        let is_signal = is_entry || relevance == Relevance::Signals;
        if is_signal && !is_vendors && matches!(purpose, None | Some(Purpose::Background)) {
            return own(limits::SIGNAL_STEPS, Purpose::Signal);
        }
        if self.effort.has_overrun() {
            // A handler often does its costly work first, and sets the state that navigates last.
            if is_signal && !is_vendors && purpose == Some(Purpose::Signal) {
                return own(limits::LATE_SIGNAL_STEPS, Purpose::Signal);
            }
            self.give_up_on(address, Limit::Library);
            return None;
        }
        match allowance {
            Some(_) => Some(Funding::Inherited),
            None if self.effort.overran.contains(&(self.effort.scope, address)) && !is_entry => {
                None
            }
            None => own(limits::BACKGROUND_STEPS, Purpose::Background),
        }
    }

    /// Runs `call`, which follows the function at `address`, under `funding`.
    pub(super) fn funded<T>(
        &mut self,
        address: Address,
        funding: Funding,
        call: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let Funding::Own(allowance) = funding else { return call(self) };
        let (outer, start) =
            (std::mem::replace(&mut self.effort.allowance, allowance), self.effort.steps);
        let result = call(self);
        if self.effort.has_overrun() {
            tracing::trace!("@{:#x} used up its allowance", address.0);
            self.effort.overran.insert((self.effort.scope, address));
        }
        let spent = self.effort.steps - start;
        self.effort.allowance = outer.map(|it| Allowance { until: it.until + spent, ..it });
        result
    }

    /// What runs once for the whole app is not charged to whichever call happens to ask first.
    pub(super) fn with_allowance_for_once<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let until = self.effort.steps + limits::ONCE_STEPS;
        let purpose = self.effort.allowance.map_or(Purpose::Background, |it| it.purpose);
        self.funded(Address(0), Funding::Own(Some(Allowance { until, purpose })), work)
    }

    /// Whether `self`, in either language's register, is a controller or a view that is no singleton.
    fn is_on_screen(&self, label: Label) -> bool {
        let this =
            if matches!(label, Label::Method { .. }) { Register(0) } else { Register::CONTEXT };
        self.state.get(this).objects().any(|object| {
            let object = self.heap.object(object);
            object.class.is_some_and(|class| {
                self.classes.is_controller(class)
                    || (self.classes.is_view(class) && !object.is_shared())
            })
        })
    }
}

fn passes_events_on(image: &Image) -> bool {
    let name = image.folder.rsplit('/').next().unwrap_or_default();
    EVENT_FRAMEWORKS.iter().any(|stem| name.starts_with(stem))
}
