//! What a write shows.
//!
//! The closure that chooses among screens is run again, with reads of the state giving the written
//! value. Each `if` and `switch` in a builder ends in a call that makes a `_ConditionalContent`, and
//! the tag that was just stored says which arm it took.

use cydios_app::binary::swift::Type;

use super::arguments::Closure;
use super::page::{Opener, Page, Presenter};
use super::recorder::{Call, Mode, Recorder};
use super::state::{Binding, Write};
use super::swaps::Swap;
use super::views::{Place, is_enum, is_same_type};
use crate::flow::{Atom, Engine, Slot, Value};
use crate::swift;

/// The tag is among the last so many stores before the call.
const TAG_DISTANCE: usize = 24;

/// What a write does to a sheet or a link.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Opens,
    MayOpen,
    Closes,
}

impl Recorder<'_> {
    /// `None` if the write has nothing to do with it.
    pub fn showing(&self, engine: &mut Engine, opener: &Opener, write: &Write) -> Option<Showing> {
        let value = self.value_after(engine, opener, write)?;
        let is_on = self.is_on(engine, opener, &value)?;
        tracing::debug!("{:?} is set, and a presenter reads {is_on}", write.state);
        let is_derived =
            matches!(opener.binding(), Some(Binding::Computed { .. } | Binding::To(_, 1..)));
        Some(match (is_on.can_be(true), is_on.can_be(false)) {
            (None, _) => Showing::Closes,
            // Another part of the same state was written, and this one was left as it was.
            (Some(false), _) if is_derived => return None,
            (Some(true), None | Some(false)) => Showing::Opens,
            (Some(true), _) if matches!(opener, Opener::Item(..)) && !write.follows_read => {
                Showing::Opens
            }
            _ => Showing::MayOpen,
        })
    }

    /// Whether the state that a fresh install starts with already shows it.
    pub fn is_open_at_first(&self, engine: &mut Engine, opener: &Opener) -> bool {
        let (binding, ty) = match opener {
            Opener::Flag(binding) => (binding, None),
            Opener::Item(binding, ty) | Opener::Tag(binding, ty, _) => (binding, Some(ty)),
            Opener::Value(_) => return false,
        };
        let value = Value::from(engine.allocate(None));
        self.aside(engine, |engine| self.read(engine, binding, ty, &value));
        self.is_on(engine, opener, &value).and_then(|value| value.expected_integer()) == Some(1)
    }

    /// Whether `opener` shows its screen when it reads what is at `value`.
    fn is_on(&self, engine: &mut Engine, opener: &Opener, value: &Value) -> Option<Value> {
        Some(match opener {
            Opener::Flag(_) => {
                engine.load(value, 0, 1).map(|bits| Some(Atom::Integer(bits.integer()? & 1)))
            }
            Opener::Item(_, ty) => {
                let is_nil = swift::is_nil(&self.swift, engine, ty, value);
                is_nil.map(|tag| Some(Atom::Integer((tag.integer()? as u32 == 0).into())))
            }
            Opener::Tag(_, ty, tag) => {
                match swift::is_nil(&self.swift, engine, ty, value).expected_integer() {
                    Some(1..) => Value::NIL,
                    _ => swift::are_equal(&self.swift, engine, ty, tag, value),
                }
            }
            Opener::Value(_) => return None,
        })
    }

    /// The screens that `presenter` shows for `write`, when the same handler has made `all`.
    pub fn chosen_by_write(
        &self,
        engine: &mut Engine,
        presenter: &Presenter,
        write: &Write,
        all: &[Write],
    ) -> Vec<Type> {
        let item = self.value_after(engine, &presenter.opener, write).unwrap_or(Value::INPUT);
        self.chosen(engine, presenter, item, all)
    }

    /// The screens that `presenter` shows when its builder is given `item`.
    pub fn chosen(
        &self,
        engine: &mut Engine,
        presenter: &Presenter,
        item: Value,
        writes: &[Write],
    ) -> Vec<Type> {
        let erased = presenter.content.as_ref().filter(|content| self.views.holds_erased(content));
        let chooses = presenter.screens.len() > 1 || erased.is_some();
        let Some(builder) = presenter.builder.as_ref().filter(|_| chooses) else {
            return presenter.screens.clone();
        };
        let mut carried = Vec::new();
        let page = self.supposing(engine, writes, |engine| {
            let made = self.run(engine, builder, item);
            presenter.content.iter().for_each(|ty| self.unfold(engine, ty, &made));
            // The item may carry its own view.
            if let Some(ty) = erased.filter(|_| presenter.screens.is_empty()) {
                carried = self.views.screens_in(&self.unboxed(engine, ty, Some(&made)));
            }
        });
        if !carried.is_empty() {
            return carried;
        }
        let chosen = page.likely_among(&presenter.screens);
        if chosen.is_empty() && page.arms.is_empty() { presenter.screens.clone() } else { chosen }
    }

    /// The arms of `swap` that show after `writes`. `this` is its owner's `self`.
    pub fn swapped_in(
        &self,
        engine: &mut Engine,
        swap: &Swap,
        this: &Value,
        writes: &[Write],
    ) -> Vec<Type> {
        let page = self.supposing(engine, writes, |engine| {
            let made = self.run_body(engine, &swap.owner, this);
            if let Some((made, body)) = made.zip(self.views.body_type(&swap.owner)) {
                self.sight(engine, &body, &made);
            }
        });
        page.likely_among(&swap.arms)
    }

    /// Runs `action` as if `writes` had been made. Each of its arguments points to the last value.
    pub fn act_after(&self, engine: &mut Engine, action: &Closure, writes: &[Write]) {
        let (callee, mut arguments) = action.call(engine);
        if let Some(last) = writes.last().filter(|_| !action.is_async) {
            arguments = vec![last.value.clone(); 2];
        }
        self.with_writes(engine, writes, |engine| {
            engine.tentatively(|engine| drop(engine.invoke(&callee, &arguments)));
        });
    }

    /// Takes in a screen's value. If it is a case of an enum, its body is run to see which it shows.
    pub(super) fn unfold(&self, engine: &mut Engine, ty: &Type, at: &Value) {
        self.sight(engine, ty, at);
        let core = self.views.core(ty);
        if is_enum(&core) {
            self.run_body(engine, &core, at);
        }
    }

    /// Runs `work` to see which screens it makes, and keeps that off the page.
    pub(super) fn aside(&self, engine: &mut Engine, work: impl FnOnce(&mut Engine)) -> Page {
        let (page, mode, sighted, changes) = {
            let mut notes = self.notes();
            let mode = std::mem::replace(&mut notes.mode, Mode::Probing);
            (std::mem::take(&mut notes.page), mode, notes.sighted.len(), notes.changes.len())
        };
        let first_sighting = std::mem::replace(&mut self.notes().first_sighting, sighted);
        let log = engine.stores.replace(Vec::new());
        work(engine);
        engine.stores = log;
        let mut notes = self.notes();
        notes.mode = mode;
        notes.first_sighting = first_sighting;
        notes.sighted.truncate(sighted);
        notes.changes.truncate(changes);
        std::mem::replace(&mut notes.page, page)
    }

    /// `_ConditionalContent.init(storage:)`, or an older SDK's `buildEither`.
    pub(super) fn arm(&self, engine: &mut Engine, call: &Call) -> Option<()> {
        let Call { symbol, arguments } = call;
        let place = arguments.word(0);
        let arms = [arguments.ty(0)?, arguments.ty(1)?];
        let tag = match symbol.labels.first()?.as_str() {
            "first" => Value::NIL,
            "second" => Value::integer(1),
            _ => self.tag_at(engine, place, arms),
        };
        let is_likely = !engine.is_unlikely();
        for (arm, is_second) in arms.into_iter().zip([false, true]) {
            let Some(is_expected) = tag.can_be(is_second) else { continue };
            // Where two paths have joined before the call, it is on neither's branch.
            let other = tag.can_be(!is_second);
            let branch = Place {
                is_conditional: other == Some(true),
                is_on_branch: other.is_some(),
                ..Place::default()
            };
            let outer = self.notes().is_arm_expected.replace(is_expected);
            self.sight_in(engine, arm, place, self.place(engine).and(branch));
            self.notes().is_arm_expected = outer;
            let shown = self.views.shown_by_arm(arm).into_iter();
            self.notes().page.arms.extend(shown.map(|screen| (screen, is_likely && is_expected)));
        }
        // An arm that shows no screen has still been taken.
        self.notes().page.arms.push((Type::Unknown, false));
        Some(())
    }

    /// The tag lies after the larger arm. Where SwiftUI's frozen types make that size unknown, it is
    /// the last byte that was stored: by itself, or at the end of a wide copy that is out of step with
    /// the words before it.
    fn tag_at(&self, engine: &mut Engine, place: &Value, arms: [&Type; 2]) -> Value {
        let stored = self.notes().last_case.take().filter(|(at, _)| at == place);
        let tag = stored.map(|(_, tag)| tag).or_else(|| {
            let (region, start) = match place.sole()? {
                Atom::Stack(offset) => (Atom::Stack(0), offset),
                Atom::Object(object, offset) => (Atom::Object(object, 0), offset),
                _ => return None,
            };
            let offset = match self
                .swift
                .exact_size(engine, arms[0])
                .zip(self.swift.exact_size(engine, arms[1]))
            {
                Some((first, second)) => first.max(second) as i32,
                None => {
                    let recent = engine.stores.iter().flatten().rev().take(TAG_DISTANCE);
                    let mut bytes = recent.filter(|store| {
                        store.region == Some(region)
                            && store.offset >= start
                            && (store.size <= 2
                                || (store.offset - start) % i32::from(store.size) != 0)
                    });
                    bytes.next().map(|store| store.offset + i32::from(store.size) - 1 - start)?
                }
            };
            Some(engine.load(place, offset, 1))
        });
        tag.unwrap_or(Value::COMPUTED).map(|tag| Some(Atom::Integer(tag.integer()? & 1)))
    }

    /// Where the value is that `opener` reads after `write`.
    fn value_after(&self, engine: &mut Engine, opener: &Opener, write: &Write) -> Option<Value> {
        match opener.binding().filter(|binding| binding.depends_on(write.state))? {
            Binding::To(_, offset) => {
                // Another part of an `@Observable` property was changed in place.
                let part = Slot::Bytes { offset: *offset, size: 1 };
                let is_untouched = |value| engine.heap.object(value).get(part).is_none();
                if !write.cells.is_empty() && write.value.objects().all(is_untouched) {
                    return None;
                }
                Some(swift::at(&write.value, u64::try_from(offset - write.offset).ok()?))
            }
            Binding::Computed { getter, .. } => Some(self.evaluate(engine, getter, write)),
            Binding::Unknown => None,
        }
    }

    fn evaluate(&self, engine: &mut Engine, getter: &Closure, write: &Write) -> Value {
        let mut value = Value::COMPUTED;
        self.supposing(engine, std::slice::from_ref(write), |engine| {
            value = self.run(engine, getter, Value::INPUT)
        });
        value
    }

    pub(super) fn supposing(
        &self,
        engine: &mut Engine,
        writes: &[Write],
        work: impl FnOnce(&mut Engine),
    ) -> Page {
        self.with_writes(engine, writes, |engine| self.aside(engine, work))
    }

    pub(super) fn with_writes<T>(
        &self,
        engine: &mut Engine,
        writes: &[Write],
        work: impl FnOnce(&mut Engine) -> T,
    ) -> T {
        let mut before = Vec::new();
        for (object, slot, value) in writes.iter().flat_map(|write| &write.cells) {
            before.push((
                *object,
                *slot,
                engine.heap.object(*object).get(*slot).unwrap_or(Value::UNSET),
            ));
            engine.heap.preset(*object, *slot, value.clone());
        }
        let outer = std::mem::replace(&mut self.notes().supposed, writes.to_vec());
        engine.renew_budget();
        let result = work(engine);
        self.notes().supposed = outer;
        before
            .into_iter()
            .rev()
            .for_each(|(object, slot, value)| engine.heap.preset(object, slot, value));
        result
    }
}

impl Page {
    /// Those of `screens` that were built on a path which a fresh install may take, or else on any.
    pub fn likely_among(&self, screens: &[Type]) -> Vec<Type> {
        let built = |must_be_likely: bool| -> Vec<Type> {
            let is_built = |screen: &&Type| {
                self.arms.iter().any(|(arm, is_likely)| {
                    (*is_likely || !must_be_likely) && is_same_type(arm, screen)
                })
            };
            screens.iter().filter(is_built).cloned().collect()
        };
        Some(built(true)).filter(|likely| !likely.is_empty()).unwrap_or_else(|| built(false))
    }

    /// Whether any branch builds `screen`.
    pub fn builds_in_arm(&self, screen: &Type) -> bool {
        self.arms.iter().any(|(arm, _)| is_same_type(arm, screen))
    }

    /// Whether a fresh install builds `screen` in an arm.
    pub fn shows_at_first(&self, screen: &Type) -> bool {
        self.arms.iter().any(|(arm, is_likely)| *is_likely && is_same_type(arm, screen))
    }
}

impl Opener {
    pub fn binding(&self) -> Option<&Binding> {
        match self {
            Self::Flag(binding) | Self::Item(binding, _) | Self::Tag(binding, ..) => Some(binding),
            Self::Value(_) => None,
        }
    }

    pub fn takes(&self, value: &Type) -> bool {
        matches!(self, Self::Value(ty) if is_same_type(ty, value))
    }
}
