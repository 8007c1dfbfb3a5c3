//! The `self` that a view's body is run with.
//!
//! A parent builds its components in place, inside SwiftUI's own types, whose layout is not known.
//! So a component's closures, bindings and titles are found among the words that the parent stored,
//! wherever they lie as the component's fields do.

use std::rc::Rc;

use cydios_app::binary::swift::Type;

use super::arguments::{Closure, code_in};
use super::recorder::Recorder;
use crate::flow::{Atom, Engine, Store, Value};
use crate::swift;

/// The fields of one value are looked for within this many stores of each other.
const NEARBY: usize = 48;

/// Each is compared with every other.
const MAX_CANDIDATES: usize = 4096;

/// Only so much of a field is filled in.
const MAX_FIELD_BYTES: i32 = 512;

pub struct Shape {
    fields: Vec<Field>,
}

/// The words that a parent gave to one component, by offset.
#[derive(Clone, Default, PartialEq)]
pub struct ViewArguments {
    words: Vec<(i32, Value)>,
    titles: Vec<Rc<str>>,
}

struct Field {
    kind: FieldKind,
    offset: i32,
    size: i32,
}

#[derive(Clone, PartialEq)]
enum FieldKind {
    State,
    Binding,
    Closure {
        is_optional: bool,
    },
    Title,
    /// An object of this type, so far into the field.
    Model(Type, i32),
}

impl Shape {
    pub fn of(recorder: &Recorder, engine: &mut Engine, ty: &Type) -> Self {
        let program = engine.program;
        let declared = program.swift().descriptor_of(ty).map_or(&[][..], |it| &it.fields);
        let offsets = recorder.swift.field_offsets(engine, ty);
        let end = recorder.swift.layout(engine, ty).size;
        let ends = offsets.iter().skip(1).chain([&end]);
        let mut fields = Vec::new();
        for ((field, start), end) in declared.iter().zip(&offsets).zip(ends) {
            let kind =
                field.ty(program).and_then(|it| FieldKind::of(it.substituted(&ty.all_arguments())));
            let size = end.saturating_sub(*start).min(MAX_FIELD_BYTES as u64) as i32;
            fields.extend(kind.map(|kind| Field { kind, offset: *start as i32, size }));
        }
        Self { fields }
    }

    pub fn instantiate(
        &self,
        recorder: &Recorder,
        engine: &mut Engine,
        given: &ViewArguments,
    ) -> Value {
        let this = Value::from(engine.allocate(None));
        for Field { kind, offset, size } in &self.fields {
            match kind {
                FieldKind::State | FieldKind::Binding => {
                    let marker = recorder.notes().markers.new_field(engine);
                    for word in 0..size / 8 {
                        engine.store(&this, offset.saturating_add(word * 8), 8, marker.clone());
                    }
                }
                FieldKind::Model(ty, inside) => {
                    if let Some(model) = recorder.model(engine, ty) {
                        engine.store(&this, offset.saturating_add(*inside), 8, model);
                    }
                }
                FieldKind::Closure { .. } | FieldKind::Title => {}
            }
        }
        given.words.iter().for_each(|(offset, word)| engine.store(&this, *offset, 8, word.clone()));
        this
    }

    /// What it was given, if the store at `anchor` is the first of its closures or bindings.
    fn around(
        &self,
        recorder: &Recorder,
        engine: &mut Engine,
        stores: &[Store],
        anchor: usize,
    ) -> Option<ViewArguments> {
        let links =
            |field: &&Field| matches!(field.kind, FieldKind::Binding | FieldKind::Closure { .. });
        let required = |field: &&Field| field.kind != FieldKind::Closure { is_optional: true };
        let first =
            self.fields.iter().filter(links).find(required).or(self.fields.iter().find(links))?;
        let start = stores[anchor]
            .offset
            .checked_sub(first.offset.checked_add(first.kind.marked_word())?)?;
        let word = |offset: i32| {
            let is_it = |store: &&Store| {
                store.region == stores[anchor].region
                    && Some(store.offset) == start.checked_add(offset)
            };
            let outwards = (0..NEARBY).flat_map(|step| [anchor.wrapping_sub(step), anchor + step]);
            outwards
                .filter_map(|index| stores.get(index))
                .find(is_it)
                .map(|store| store.value.clone())
        };
        let mut given = ViewArguments::default();
        for field @ Field { kind, offset, .. } in &self.fields {
            let pair =
                [0, 8].map(|inside| word(offset.saturating_add(inside)).unwrap_or(Value::COMPUTED));
            let is_link =
                is_link(recorder, engine, &pair[0]) || is_link(recorder, engine, &pair[1]);
            match kind {
                FieldKind::Binding if recorder.notes().markers.is_loose_binding(&pair[1]) => {}
                FieldKind::Closure { .. } if is_closure(engine, &pair) => {}
                FieldKind::Closure { is_optional: true } if !std::ptr::eq(field, first) => continue,
                FieldKind::Title if !is_link => {
                    given.titles.extend(swift::string(engine, &pair[0], &pair[1]))
                }
                FieldKind::State | FieldKind::Model(..) => continue,
                _ => return None,
            }
            given.words.extend([*offset, offset.saturating_add(8)].into_iter().zip(pair));
        }
        Some(given)
    }
}

/// For each of `shapes`, the instances that `stores` built. A closure or a binding goes to the
/// shapes that explain the most of what lies around it.
pub fn instances(
    recorder: &Recorder,
    engine: &mut Engine,
    shapes: &[Shape],
    stores: &[Store],
) -> Vec<Vec<ViewArguments>> {
    let mut candidates: Vec<(Option<Atom>, usize, ViewArguments)> = Vec::new();
    for (anchor, store) in stores.iter().enumerate() {
        if candidates.len() < MAX_CANDIDATES && is_link(recorder, engine, &store.value) {
            for (index, shape) in shapes.iter().enumerate() {
                let given = shape.around(recorder, engine, stores, anchor);
                candidates.extend(given.map(|given| (store.value.sole(), index, given)));
            }
        }
    }
    let score = |given: &ViewArguments| {
        given.words.iter().filter(|(_, word)| is_link(recorder, engine, word)).count()
            + given.titles.len()
    };
    let scores: Vec<_> = candidates.iter().map(|(.., given)| score(given)).collect();
    let mut found = vec![Vec::<(Option<Atom>, ViewArguments)>::new(); shapes.len()];
    for ((link, index, given), score) in candidates.iter().zip(&scores) {
        let mut rivals = candidates.iter().zip(&scores).filter(|((other, ..), _)| other == link);
        let is_copy = found[*index]
            .iter()
            .any(|(other, known)| other == link && known.titles == given.titles);
        if !is_copy && rivals.all(|(_, rival)| rival <= score) {
            found[*index].push((*link, given.clone()));
        }
    }
    found.into_iter().map(|found| found.into_iter().map(|(_, given)| given).collect()).collect()
}

/// Every closure among `stores`: code, with its context in the next word.
pub fn stored_closures(engine: &Engine, stores: &[Store]) -> Vec<Closure> {
    let closure = |(index, store): (usize, &Store)| {
        let code = code_in(engine.program, &store.value)?;
        let is_context = |next: &&Store| {
            next.region == store.region && next.offset.wrapping_sub(store.offset) == 8
        };
        let mut nearby =
            stores[index..].iter().take(NEARBY).chain(stores[..index].iter().rev().take(NEARBY));
        Some(Closure { code, context: nearby.find(is_context)?.value.clone() })
    };
    stores.iter().enumerate().filter_map(closure).collect()
}

/// One that can be kept has its context on the heap, or has none.
fn is_closure(engine: &Engine, [code, context]: &[Value; 2]) -> bool {
    code_in(engine.program, code).is_some()
        && (*context == Value::NIL || context.objects().next().is_some())
}

/// Whether `word` is a closure or a binding that SwiftUI was not handed.
fn is_link(recorder: &Recorder, engine: &Engine, word: &Value) -> bool {
    let notes = recorder.notes();
    notes.markers.is_loose_binding(word)
        || code_in(engine.program, word).is_some_and(|code| !notes.claimed.contains(&code))
}

impl FieldKind {
    fn of(ty: Type) -> Option<Self> {
        let wrapped = ty.arguments().first().cloned();
        Some(match (ty.name(), wrapped) {
            (None, _) if matches!(ty, Type::Function { .. }) => {
                Self::Closure { is_optional: false }
            }
            (Some("Optional"), Some(Type::Function { .. })) => Self::Closure { is_optional: true },
            (Some("State"), _) => Self::State,
            (Some("Binding"), _) => Self::Binding,
            (Some("String" | "LocalizedStringKey"), _) => Self::Title,
            // A seed comes before the object.
            (Some("ObservedObject"), Some(model)) => Self::Model(model, 8),
            (Some("EnvironmentObject" | "Bindable"), Some(model)) => Self::Model(model, 0),
            (Some(_), None) => Self::Model(ty, 0),
            _ => return None,
        })
    }

    /// Where its code or its marker lies.
    fn marked_word(&self) -> i32 {
        if *self == Self::Binding { 8 } else { 0 }
    }
}
