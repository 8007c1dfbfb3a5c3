//! The `self` that a view's body is run with.
//!
//! A parent builds its components in place, inside SwiftUI's own types, and they are read from there
//! (see `blueprint`). One that lies behind a type of unknown layout is found among the parent's
//! stores: wherever a closure, a binding or a title lies as one of its properties does, the stores
//! around that are the rest.

use std::rc::Rc;

use cydios_app::binary::swift::{Kind, Type};

use super::arguments::{Closure, code_in};
use super::recorder::{MAX_VALUE_BYTES, Recorder};
use super::shapes::{Field, FieldKind, Identity, Shape, Sighting};
use super::state::{Binding, State};
use super::views::{Component, Place, is_same_type};
use crate::flow::{Atom, Engine, Reason, Slot, Store, Value};
use crate::swift;

/// The properties of one value lie within so many stores of each other, and one more for each word.
const NEARBY: usize = 48;

/// Candidates are compared in pairs, so a body with more is left with these.
const MAX_CANDIDATES: usize = 1024;

pub struct Instance {
    /// By its place among those that were asked for.
    pub component: usize,
    pub value: Value,
    pub identity: Identity,
    pub place: Place,
    /// Whether it was seen whole, and not pieced together.
    pub is_exact: bool,
}

impl Recorder<'_> {
    pub(super) fn shape(&self, engine: &mut Engine, ty: &Type) -> Rc<Shape> {
        if let Some(known) = self.notes().shapes.get(ty) {
            return known.clone();
        }
        let program = engine.program;
        let declared =
            program.swift().descriptor_of(ty).map_or(&[][..], |descriptor| &descriptor.fields);
        let offsets = self.swift.field_offsets(engine, ty);
        let mut fields = Vec::new();
        for (field, offset) in declared.iter().zip(offsets) {
            let field = field.ty(program).unwrap_or(Type::Unknown).substituted(&ty.all_arguments());
            let size = self.swift.sure_size(engine, &field).min(MAX_VALUE_BYTES) as i32;
            let is_list = field.is("Swift", "Array");
            fields.push(Field { kind: FieldKind::of(field), offset: offset as i32, size, is_list });
        }
        let size = self.swift.layout(engine, ty).size.min(MAX_VALUE_BYTES);
        let takes_taps =
            self.views.body_type(ty).is_some_and(|body| self.views.outline(&body).takes_taps);
        self.notes()
            .shapes
            .entry(ty.clone())
            .or_insert(Rc::new(Shape { size, fields, takes_taps }))
            .clone()
    }

    pub(super) fn is_built(&self, ty: &Type, identity: &Identity) -> bool {
        self.notes()
            .built
            .iter()
            .any(|(built, known)| is_same_type(built, ty) && known.covers(identity))
    }

    /// The instances of `components` that were sighted, or that `stores` built. A closure or a
    /// binding goes to the shapes that explain the most of what lies around it.
    pub(super) fn instances(
        &self,
        engine: &mut Engine,
        components: &[&Component],
        stores: &[Store],
        sightings: &[Sighting],
    ) -> Vec<Instance> {
        let shapes: Vec<_> =
            components.iter().map(|component| self.shape(engine, &component.ty)).collect();
        let mut found = Vec::new();
        for Sighting { ty, value, identity, place } in sightings.iter().cloned() {
            if let Some(component) =
                components.iter().position(|component| is_same_type(&component.ty, &ty))
            {
                found.push(Instance { component, value, identity, place, is_exact: true });
            }
        }
        let is_sighted = |component: &&Component| {
            sightings.iter().any(|sighting| is_same_type(&sighting.ty, &component.ty))
        };
        let sighted: Vec<_> = components.iter().map(is_sighted).collect();
        let is_settled = |(component, sighted): (&&Component, &bool)| {
            *sighted && !self.notes().misread.contains(&component.ty)
        };
        let settled: Vec<_> = components.iter().zip(&sighted).map(is_settled).collect();
        if !settled.contains(&false) {
            return found;
        }

        let mut candidates: Vec<(Atom, usize, Instance)> = Vec::new();
        for (anchor, store) in stores.iter().enumerate().filter(|(_, store)| store.size == 8) {
            let Some(atom) = store.value.sole() else { continue };
            let is_link = self.is_link(engine, &store.value);
            let is_seen = is_link && self.notes().explained.contains(&atom);
            if is_seen
                || candidates.len() >= MAX_CANDIDATES
                || !(is_link || swift::ends_string(atom))
            {
                continue;
            }
            for (component, shape) in shapes.iter().enumerate() {
                if settled[component]
                    || sighted[component] && !is_link
                    || components[..component]
                        .iter()
                        .any(|earlier| earlier.ty == components[component].ty)
                {
                    continue;
                }
                let Some((value, known)) = shape.around(self, engine, stores, anchor, is_link)
                else {
                    continue;
                };
                let identity =
                    Identity { rest: Vec::new(), ..shape.identify(self, engine, &value) };
                let Store { is_conditional, is_on_branch, .. } = *store;
                let place = Place { is_conditional, is_on_branch, ..Place::default() };
                candidates.push((
                    atom,
                    known,
                    Instance { component, value, identity, place, is_exact: false },
                ));
            }
        }
        let score =
            |instance: &Instance| instance.identity.links.len() + instance.identity.titles.len();
        let best: Vec<_> =
            candidates.iter().map(|(link, _, instance)| (*link, score(instance))).collect();
        candidates.retain(|(link, _, instance)| {
            best.iter().all(|(other, rival)| other != link || *rival <= score(instance))
        });
        // Of the copies of one instance, that with the most known properties is built.
        candidates.sort_by_key(|(_, known, _)| std::cmp::Reverse(*known));
        found.extend(candidates.into_iter().map(|(.., instance)| instance));
        found
    }

    /// Whether `word` is a closure or a binding that SwiftUI was not handed.
    fn is_link(&self, engine: &Engine, word: &Value) -> bool {
        let notes = self.notes();
        notes.markers.is_loose_binding(word)
            || code_in(engine.program, word).is_some_and(|code| !notes.claimed.contains(&code))
    }
}

impl Identity {
    /// Whether `other` is this instance, or a part of what is known of it.
    pub fn covers(&self, other: &Self) -> bool {
        self.links == other.links
            && self.titles == other.titles
            && self.rest.iter().zip(&other.rest).all(|(own, other)| other.is_none() || own == other)
    }
}

impl Shape {
    /// A copy of the value at `at`, unless that is plainly no such view. Where it `may_be_absent`,
    /// its words have been joined with the zeros of nil, which are left out.
    pub fn read(
        &self,
        recorder: &Recorder,
        engine: &mut Engine,
        at: &Value,
        may_be_absent: bool,
    ) -> Option<Value> {
        let value = recorder.copy(engine, at, self.size);
        let object = value.sole()?.object()?;
        if may_be_absent {
            let is_flag = |word: &Value| {
                word.atoms().iter().all(|atom| atom.integer().is_some_and(|number| number <= 0xff))
            };
            let cells = engine.heap.object(object).contents();
            let joined =
                cells.filter(|(_, word)| word.atoms().contains(&Atom::NIL) && !is_flag(word));
            let joined: Vec<_> = joined.map(|(slot, word)| (slot, word.clone())).collect();
            for (slot, word) in joined {
                let others: Vec<_> = word
                    .atoms()
                    .iter()
                    .filter(|atom| **atom != Atom::NIL)
                    .map(|atom| Value::of(*atom))
                    .collect();
                engine.heap.preset(object, slot, Value::any_of(&others));
            }
        }
        for field in self.fields.iter().filter(|field| field.kind == FieldKind::Stored) {
            let slot = Slot::Bytes { offset: field.offset, size: 8 };
            let word = engine.heap.object(object).get(slot);
            if let Some(marker) = word.and_then(|word| own_storage(recorder, &word)) {
                engine.heap.preset(object, slot, marker);
            }
        }
        let is_wrong = |field: &Field| {
            let is_required = matches!(field.kind, FieldKind::Closure { is_optional: false, .. });
            let code =
                engine.heap.object(object).get(Slot::Bytes { offset: field.offset, size: 8 });
            is_required
                && code.is_some_and(|code| {
                    code.exact().is_some() && code_in(engine.program, &code).is_none()
                })
        };
        (!self.fields.iter().any(is_wrong)).then_some(value)
    }

    /// Whether the code of each closure that it must have is known in `value`.
    pub fn has_its_closures(&self, engine: &mut Engine, value: &Value) -> bool {
        let required =
            |field: &&Field| matches!(field.kind, FieldKind::Closure { is_optional: false, .. });
        self.fields
            .iter()
            .filter(required)
            .all(|field| engine.load(value, field.offset, 8).has_pointer())
    }

    /// A `self` with what is known of `value`, whose property wrappers are ready to be used.
    pub fn instantiate(
        &self,
        recorder: &Recorder,
        engine: &mut Engine,
        view: &Type,
        value: Option<&Value>,
    ) -> Value {
        let earlier = recorder.notes().page.bodies.iter().filter(|(ty, _)| ty == view).count();
        let this = match value {
            Some(value) => recorder.copy(engine, value, self.size),
            None => engine.allocate(None).into(),
        };
        for Field { kind, offset, size, .. } in &self.fields {
            let place = swift::at(&this, *offset as u64);
            let [first, second] = [0, 8].map(|inside| engine.load(&place, inside, 8));
            match kind {
                FieldKind::Binding if recorder.notes().markers.in_word(&second).is_some() => {}
                FieldKind::Stored if recorder.notes().markers.in_word(&first).is_some() => {}
                FieldKind::State(_) | FieldKind::Binding | FieldKind::Stored => {
                    let key = (view.clone(), earlier, *offset);
                    let known = recorder.notes().page.fields.get(&key).cloned();
                    let marker = known.unwrap_or_else(|| {
                        let (state, marker) = recorder.notes().markers.new_field(engine);
                        if let FieldKind::State(ty) = kind {
                            let initial = recorder.copy_of(engine, &place, ty);
                            initial
                                .objects()
                                .for_each(|object| engine.heap.set_volatile(object, true));
                            recorder.notes().initial.insert(state, initial);
                            if swift::is_class(ty) {
                                recorder.adopt_model(engine, ty, &first);
                            }
                        }
                        recorder.notes().page.fields.insert(key, marker.clone());
                        marker
                    });

                    (0..(size / 8).max(1))
                        .for_each(|word| engine.store(&place, word * 8, 8, marker.clone()));
                }
                FieldKind::Model(ty, inside) => {
                    let given = if *inside == 0 { &first } else { &second };
                    if !recorder.adopt_model(engine, ty, given)
                        && let Some(model) = recorder.model(engine, ty)
                    {
                        engine.store(&place, *inside, 8, model);
                    }
                }
                FieldKind::Owned(ty) => {
                    let is_new = !recorder.notes().models.contains_key(ty);
                    if let Some(maker) =
                        Closure::of(engine.program, &first, &second).filter(|_| is_new)
                    {
                        recorder.run(engine, &maker, Value::INPUT);
                        recorder.adopt_model(engine, ty, &engine.register(0));
                    }
                }
                FieldKind::Environment(ty) => {
                    if let Some(model) = recorder.model(engine, ty) {
                        engine.store(&place, 0, 8, model);
                        engine.store(&place, 8, 1, Value::integer(1));
                    }
                }
                FieldKind::Closure { .. } => {
                    // A screen's `onSave` is no `onAppear` of its parent's.
                    recorder.notes().claimed.extend(code_in(engine.program, &first));
                }
                FieldKind::Title | FieldKind::Other => {}
            }
        }
        this
    }

    /// Opens the properties of `this` to the values that other instances may have. A list that has
    /// elements stays as it is, since it is nearly always the view's own, and a loop over one of
    /// open length would lose them.
    pub fn loosen(&self, engine: &mut Engine, this: &Value) -> Option<()> {
        let object = this.sole()?.object()?;
        let cells = engine.heap.object(object).contents();
        let cells: Vec<_> = cells.map(|(slot, value)| (slot, value.clone())).collect();
        for (slot, value) in cells {
            let is_list = |field: &Field| {
                field.is_list && slot == Slot::Bytes { offset: field.offset, size: 8 }
            };
            if !(self.fields.iter().any(is_list) && swift::has_elements(engine, &value)) {
                engine.heap.preset(object, slot, value.opened(Reason::Changing));
            }
        }
        Some(())
    }

    pub fn identify(&self, recorder: &Recorder, engine: &mut Engine, value: &Value) -> Identity {
        let mut identity = Identity::default();
        for Field { kind, offset, size, .. } in &self.fields {
            let [first, second] = [0, 8].map(|inside| engine.load(value, offset + inside, 8));
            match kind {
                FieldKind::Binding if recorder.notes().markers.in_word(&second).is_some() => {
                    identity.links.extend(second.sole());
                }
                FieldKind::Closure { .. } => {
                    identity.links.extend(first.sole().into_iter().chain(second.sole()))
                }
                FieldKind::Title => identity.titles.extend(swift::string(engine, &first, &second)),
                FieldKind::Other => {
                    let words =
                        (0..*size).step_by(8).map(|at| (offset + at, (size - at).min(8) as u8));
                    identity
                        .rest
                        .extend(words.map(|(at, size)| engine.load(value, at, size).expected()));
                }
                _ => {}
            }
        }
        identity
    }

    /// Its value and how many parts of that are known, if the store at `anchor` is the first of its
    /// closures or bindings, or else of its titles.
    fn around(
        &self,
        recorder: &Recorder,
        engine: &mut Engine,
        stores: &[Store],
        anchor: usize,
        is_link: bool,
    ) -> Option<(Value, usize)> {
        let links =
            |field: &&Field| matches!(field.kind, FieldKind::Binding | FieldKind::Closure { .. });
        let required =
            |field: &&Field| !matches!(field.kind, FieldKind::Closure { is_optional: true, .. });
        let first = match self
            .fields
            .iter()
            .filter(links)
            .find(required)
            .or(self.fields.iter().find(links))
        {
            Some(link) if is_link => link,
            None if !is_link && self.takes_taps => {
                self.fields.iter().find(|field| field.kind == FieldKind::Title)?
            }
            _ => return None,
        };
        let marked = if matches!(first.kind, FieldKind::Closure { .. }) { 0 } else { 8 };
        let start = stores[anchor].offset.checked_sub(first.offset + marked)?;
        let outwards = (0..NEARBY + self.size as usize / 8)
            .flat_map(|step| [anchor.wrapping_sub(step), anchor + step]);
        let mut cells: Vec<(i32, &Store)> = Vec::new();
        for store in outwards.filter_map(|index| stores.get(index)) {
            let offset = store.offset.wrapping_sub(start);
            let is_clear = |(at, other): &(i32, &Store)| {
                at + i32::from(other.size) <= offset || offset + i32::from(store.size) <= *at
            };
            if store.region == stores[anchor].region
                && (0..self.size as i32).contains(&offset)
                && cells.iter().all(is_clear)
            {
                cells.push((offset, store));
            }
        }
        let word = |offset: i32| {
            cells
                .iter()
                .find(|(at, _)| *at == offset)
                .map_or(const { &Value::COMPUTED }, |entry| &entry.1.value)
        };
        for field in &self.fields {
            let (low, high) = (word(field.offset), word(field.offset + 8));
            let fits = match field.kind {
                FieldKind::Binding => recorder.notes().markers.is_loose_binding(high),
                FieldKind::Closure { is_optional, is_action } => {
                    match Closure::of(engine.program, low, high) {
                        // One that can be kept has its context on the heap, or has none.
                        Some(closure) => {
                            (*high == Value::NIL || high.objects().next().is_some())
                                && !(is_action && engine.has_indirect_result(closure.code))
                        }
                        // A closure that the parent was given may itself be unknown.
                        None => {
                            !std::ptr::eq(field, first) && (is_optional || low.atoms().is_empty())
                        }
                    }
                }
                FieldKind::Title if is_link => {
                    !recorder.is_link(engine, low) && !recorder.is_link(engine, high)
                }
                FieldKind::Title => swift::string(engine, low, high)
                    .is_some_and(|title| !recorder.notes().shown.contains(&title)),
                _ => true,
            };
            fits.then_some(())?;
        }
        let value = engine.allocate(None);
        for (offset, store) in &cells {
            engine.heap.preset(
                value,
                Slot::Bytes { offset: *offset, size: store.size },
                store.value.clone(),
            );
        }
        Some((
            value.into(),
            cells.iter().filter(|(_, store)| !store.value.atoms().is_empty()).count(),
        ))
    }
}

/// Optimised code builds both arms of an `if` in one buffer, and joins them before it calls SwiftUI.
/// So the word of an `@AppStorage` also holds whatever the other arm has there, which may be a
/// storage of its own.
fn own_storage(recorder: &Recorder, word: &Value) -> Option<Value> {
    let notes = recorder.notes();
    let is_storage = |(atom, _): &(Atom, bool)| {
        matches!(notes.markers.in_word(&Value::of(*atom)), Some(Binding::To(State::Stored(_), _)))
    };
    let mut storages: Vec<_> = word.alternatives().filter(is_storage).collect();
    if storages.len() > 1 {
        storages.retain(|(_, is_expected)| Some(*is_expected) == notes.is_arm_expected);
    }
    let [(only, _)] = storages[..] else { return None };
    Some(Value::of(only))
}

/// Every closure among `stores`: code, with its context in the next word.
pub fn stored_closures(engine: &Engine, stores: &[Store]) -> Vec<Closure> {
    let closure = |(index, store): (usize, &Store)| {
        code_in(engine.program, &store.value)?;
        let is_context = |next: &&Store| {
            next.region == store.region && next.offset.wrapping_sub(store.offset) == 8
        };
        let mut nearby =
            stores[index..].iter().take(NEARBY).chain(stores[..index].iter().rev().take(NEARBY));
        Closure::of(engine.program, &store.value, &nearby.find(is_context)?.value)
    };
    stores.iter().enumerate().filter_map(closure).collect()
}

impl FieldKind {
    fn of(ty: Type) -> Self {
        let closure = |result: &Type, is_optional| Self::Closure {
            is_optional,
            is_action: *result == Type::Tuple(Vec::new()),
        };
        let is_object = |ty: &Type| {
            let ty =
                if ty.is("Swift", "Optional") { ty.arguments() } else { std::slice::from_ref(ty) };
            ty.first().and_then(Type::nominal).is_some_and(|nominal| nominal.kind == Kind::Class)
        };
        match (&ty, ty.name(), ty.arguments().first().cloned()) {
            (Type::Function { result, .. }, ..) => closure(result, false),
            (_, Some("Optional"), Some(Type::Function { result, .. })) => closure(&result, true),
            (_, Some("State"), Some(wrapped)) => Self::State(wrapped),
            (_, Some("AppStorage" | "SceneStorage"), _) => Self::Stored,
            (_, Some("Binding"), _) => Self::Binding,
            (_, Some("String" | "LocalizedStringKey"), _) => Self::Title,
            // A seed comes before the object.
            (_, Some("ObservedObject"), Some(model)) => Self::Model(model, 8),
            (_, Some("EnvironmentObject" | "Bindable"), Some(model)) => Self::Model(model, 0),
            (_, Some("StateObject"), Some(model)) => Self::Owned(model),
            (_, Some("Environment"), Some(model)) if is_object(&model) => Self::Environment(model),
            _ if swift::is_class(&ty) => Self::Model(ty.clone(), 0),
            _ => Self::Other,
        }
    }
}
