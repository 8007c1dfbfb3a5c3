//! Reading, writing and passing on state.
//!
//! A read gives the state's first value, opened: both sides of a branch on it are followed, and one
//! is known to be a fresh install's. A write changes nothing that other handlers see. It is noted with
//! a copy of its value, and `probing` works out what it shows.

use cydios_app::binary::swift::{Kind, Type};

use super::apis::Access;
use super::page::Change;
use super::recorder::{Call, Mode, Recorder};
use super::state::{Binding, KeyPath, Mutation, State, Write};
use super::views::is_same_type;
use crate::flow::{Atom, Engine, Message, ObjectId, Resolver, Slot, Value};
use crate::swift;

/// A result of unknown contents is forgotten up to this many bytes.
const MAX_FORGOTTEN: u64 = 256;

impl Recorder<'_> {
    pub(super) fn access(
        &self,
        engine: &mut Engine,
        access: Access,
        call: &Call,
    ) -> Option<Vec<Value>> {
        let Call { symbol, arguments } = call;
        let wrapper = arguments.ty(0);
        // A wrapper that is one word is passed directly, and so is the type that it wraps.
        let is_direct = symbol.owner.as_ref().and_then(Type::name) == Some("AppStorage");
        let wrapped = if is_direct {
            wrapper
        } else {
            wrapper.and_then(|wrapper| wrapper.arguments().first())
        };
        let key_path = self.notes().markers.key_path_among(&arguments.words);
        let own = |engine: &mut Engine, this: &Value| {
            let size = wrapper.map_or(0, |wrapper| self.swift.sure_size(engine, wrapper));
            let markers = &self.notes().markers;
            match is_direct {
                true => arguments.words.iter().find_map(|word| markers.in_word(word)),
                false => markers.behind(engine, this, size),
            }
            .unwrap_or_default()
        };
        match access {
            Access::Wrap => self.swift.copy(engine, wrapper?, &arguments.result, arguments.word(0)),
            Access::WrapClosure => {
                return Some(vec![
                    arguments.word(0).clone(),
                    arguments.word(1).clone(),
                    Value::NIL,
                ]);
            }
            Access::WrapObject => return Some(vec![Value::NIL, arguments.word(0).clone()]),
            Access::Store => return self.store(engine, call).map(|marker| vec![marker]),
            Access::Key => {
                let key = arguments.word(0).clone();
                key_path
                    .into_iter()
                    .for_each(|_| engine.store(&arguments.result, 0, 8, key.clone()));
            }
            Access::Read => {
                let key = engine.load(&arguments.this, 0, 8);
                if let Some((_, value)) = self.in_environment(&key) {
                    self.give_value(engine, Some(&value), wrapped, &arguments.result);
                    return None;
                }
                let binding = own(engine, &arguments.this);
                self.read(engine, &binding, wrapped, &arguments.result);
            }
            // Optimised code merges the writes in two arms of a branch into one.
            Access::Write => {
                let mut places: Vec<_> = arguments.this.alternatives().collect();
                if places.is_empty() || is_direct {
                    places = vec![(Atom::NIL, true)];
                }
                engine.either(places, |engine, this| {
                    let binding = own(engine, &this.into());
                    self.write(engine, &binding, wrapped, arguments.word(0));
                });
            }
            Access::Project => {
                let binding = own(engine, &arguments.this);
                self.notes().markers.write_binding(engine, &arguments.result, binding);
            }
            Access::ProjectMember => {
                let binding = match (key_path, own(engine, &arguments.this)) {
                    (Some(KeyPath::Member(state)), _) => Binding::To(state, 0),
                    (Some(KeyPath::Part(part)), Binding::To(state, offset)) => {
                        Binding::To(state, offset + part)
                    }
                    _ => Binding::Unknown,
                };
                self.notes().markers.write_binding(engine, &arguments.result, binding);
            }
            Access::ComputedBinding => {
                let getter = arguments.closures.first()?.clone();
                let before = self.notes().reads.len();
                self.run(engine, &getter, Value::INPUT);
                let reads = self.notes().reads[before..].to_vec();
                let setter = arguments.closures.get(1).cloned();
                let binding = Binding::Computed { getter, setter, reads };
                self.notes().markers.write_binding(engine, &arguments.result, binding);
            }
            Access::Fetch => {
                let found = swift::empty_array(engine).or_later(&Value::INPUT);
                engine.store(&arguments.result, 0, 8, found);
            }
            Access::Model => return Some(vec![self.model(engine, wrapper?)?]),
            Access::Observe | Access::Mutate | Access::WillSet | Access::DidSet => {
                let KeyPath::Member(state) = key_path? else { return None };
                self.observed(engine, access, state, call);
            }
            Access::ReadPublished | Access::WritePublished => {}
        }
        None
    }

    /// The type and the place of the value that the environment was given for the key path `key`.
    pub(super) fn in_environment(&self, key: &Value) -> Option<(Type, Value)> {
        let notes = self.notes();
        let KeyPath::Member(key) = notes.markers.key_path_among(std::slice::from_ref(key))? else {
            return None;
        };

        notes.environment.get(&key).cloned()
    }

    /// Combine's own model still delivers a value to its subscribers, and keeps it.
    pub(super) fn published(&self, engine: &mut Engine, access: Access, call: &Call, name: &str) {
        let arguments = &call.arguments;
        let key_path = arguments.word(if access == Access::WritePublished { 2 } else { 1 });
        let ends = self.swift.key_path_ends(key_path);
        let ty = ends.as_ref().map(|(_, value)| value);
        let state = match self.notes().markers.key_path_among(&arguments.words) {
            Some(KeyPath::Member(state)) => Some(state),
            _ => None,
        };
        let binding = state.map_or(Binding::Unknown, |state| Binding::To(state, 0));
        let is_supposed = self.notes().supposed.iter().any(|write| Some(write.state) == state);
        let is_path = self.route_in(state, ty).is_some();
        if access == Access::WritePublished {
            let registers: Vec<_> = (0..8).map(|number| engine.register(number)).collect();
            self.write(engine, &binding, ty, arguments.word(0));
            (0..).zip(registers).for_each(|(number, value)| engine.set_register(number, value));
            self.swift.function(engine, name);
        } else if is_supposed || is_path {
            self.read(engine, &binding, ty, &arguments.result);
            engine.give([]);
        } else {
            self.notes().reads.extend(state);
            self.swift.function(engine, name);
        }
    }

    /// A value that is set in the user's defaults reaches each `@AppStorage` with its key.
    pub(super) fn write_default(&self, engine: &mut Engine, message: &Message) -> Option<()> {
        let Atom::Text(key) = engine.canonical(message.argument(1)).exact()? else { return None };
        self.notes().initial.get(&State::Stored(key))?;
        let given = engine.canonical(message.argument(0));
        let words = match given.exact()? {
            Atom::Text(_) => swift::words_of(engine, &given).to_vec(),
            Atom::Number(number) => vec![Value::integer(number as u64)],
            _ => vec![given],
        };
        let value = swift::temporary(engine, &words);
        let write = Write {
            state: State::Stored(key),
            value,
            offset: 0,
            cells: Vec::new(),
            follows_read: false,
        };
        self.note(engine, Change::Set(write));
        Some(())
    }

    /// The one object that stands for all of a class, or for an optional one: the one that the app
    /// made, if it was seen to.
    pub(super) fn model(&self, engine: &mut Engine, ty: &Type) -> Option<Value> {
        if ty.is("Swift", "Optional") {
            return Some(self.model(engine, ty.arguments().first()?)?.or(&Value::NIL));
        }
        let nominal = ty.nominal().filter(|nominal| nominal.kind == Kind::Class)?;
        if &*nominal.module == "__C" {
            return Some(Atom::Instance(engine.classes.external(&nominal.name)).into());
        }
        if let Some(model) = self.notes().models.get(ty) {
            return Some(model.clone());
        }
        self.views.program.swift().descriptor_of(ty)?;
        let metadata = self.swift.metadata(engine, ty);
        let class = engine.as_class(metadata.sole()?)?;
        let model = engine.newest(class).unwrap_or_else(|| engine.allocate(Some(class))).into();
        self.adopt_model(engine, ty, &model);
        Some(model)
    }

    /// Returns whether `object` is one.
    pub(super) fn adopt_model(&self, engine: &mut Engine, ty: &Type, object: &Value) -> bool {
        let object = object.sole().and_then(Atom::object);
        let Some(object) = object.filter(|object| engine.heap.object(*object).class.is_some())
        else {
            return false;
        };
        engine.heap.set_volatile(object, true);
        self.notes().models.entry(ty.clone()).or_insert(object.into());
        true
    }

    /// Writes at `place` the value of type `ty` that `binding` leads to.
    pub(super) fn read(
        &self,
        engine: &mut Engine,
        binding: &Binding,
        ty: Option<&Type>,
        place: &Value,
    ) {
        let source = match binding {
            Binding::Computed { getter, .. } => Some(self.run(engine, getter, Value::INPUT)),
            Binding::To(state, offset) => {
                let mut notes = self.notes();
                notes.reads.push(*state);
                let supposed = notes
                    .supposed
                    .iter()
                    .chain(&notes.written)
                    .rfind(|write| write.state == *state && write.offset <= *offset);
                let supposed = supposed.map(|write| (&write.value, offset - write.offset));
                let known = supposed.or_else(|| Some((notes.initial.get(state)?, *offset)));
                known.map(|(value, offset)| swift::at(value, offset as u64))
            }
            Binding::Unknown => {
                let mut notes = self.notes();
                notes.stale_reads = notes.reads.len();
                None
            }
        };
        let state = binding.state();
        // A handler finds a path empty, so that whatever it leaves there is what it added.
        if self.route_in(state, ty).is_some() {
            let empty = swift::empty_array(engine);
            return engine.store(place, 0, 8, empty);
        }
        self.give_value(engine, source.as_ref(), ty, place);
    }

    fn give_value(
        &self,
        engine: &mut Engine,
        source: Option<&Value>,
        ty: Option<&Type>,
        place: &Value,
    ) {
        // What was on the stack before must not decide a branch.
        let size = ty.map_or(1, |ty| self.swift.sure_size(engine, ty)).clamp(1, MAX_FORGOTTEN);
        engine.copy_bytes(place, source.unwrap_or(const { &Value::INPUT }), size);
        let held = engine.load(place, 0, 8);
        let Some(ty) = ty.filter(|_| held.open().is_some() && !held.has_pointer()) else { return };
        if held.expects_anything() {
            self.model(engine, ty).into_iter().for_each(|model| engine.store(place, 0, 8, model));
        } else if let Some(class) = optional_system_class(ty) {
            // It starts as nil, and whatever a handler puts there is of that class.
            let later = Atom::Instance(engine.classes.external(class)).into();
            engine.store(place, 0, 8, held.or_later(&later));
        }
    }

    fn write(&self, engine: &mut Engine, binding: &Binding, ty: Option<&Type>, place: &Value) {
        let state = binding.state();
        if let Some(route) = self.route_in(state, ty) {
            let array = engine.load(place, 0, 8);
            return self.note_path(engine, route, &array);
        }
        match *binding {
            Binding::To(state, offset) => {
                let size = ty.map_or(1, |ty| self.swift.sure_size(engine, ty)).max(1);
                let value = self.copy(engine, place, size);
                let follows_read = self.notes().reads.contains(&state);
                let write = Write { state, value, offset, cells: Vec::new(), follows_read };
                if self.notes().mode == Mode::Acting && !engine.is_conditional() {
                    let value = self.copy(engine, place, size);
                    value.objects().for_each(|object| engine.heap.set_volatile(object, true));
                    self.notes().written.push(Write { value, ..write.clone() });
                }
                self.note(engine, Change::Set(write));
            }
            Binding::Computed { setter: Some(ref setter), .. } => {
                _ = self.run(engine, setter, place.clone())
            }
            Binding::Computed { .. } | Binding::Unknown => {}
        }
    }

    /// The type of its elements, if a handler is using `state`, of type `ty`, as a navigation path.
    fn route_in(&self, state: Option<State>, ty: Option<&Type>) -> Option<Type> {
        let notes = self.notes();
        let element = ty.filter(|ty| ty.is("Swift", "Array"))?.arguments().first()?;
        let is_enum = element.nominal().is_some_and(|nominal| nominal.kind == Kind::Enum);
        let is_path = state.is_some_and(|state| notes.paths.contains(&state))
            || (is_enum && notes.routes.iter().any(|route| is_same_type(route, element)));
        (is_path && notes.mode == Mode::Acting).then(|| element.clone())
    }

    fn note_path(&self, engine: &mut Engine, route: Type, array: &Value) {
        if let Some(last) = self.swift.last_element(engine, &route, array) {
            let value = self.copy_of(engine, &last, &route);
            value.objects().for_each(|copy| expect_known(engine, copy));
            self.note(engine, Change::Push(route, value));
        }
    }

    /// `AppStorage(wrappedValue:_:store:)`, or `AppStorage(_:store:)` for an optional.
    fn store(&self, engine: &mut Engine, call: &Call) -> Option<Value> {
        let Call { symbol, arguments } = call;
        let has_default = symbol.labels.first().is_some_and(|label| label == "wrappedValue");
        let default = symbol.parameters().first().filter(|_| has_default);
        let first = [0, 1].map(|index| arguments.word(index).clone());
        let (initial, key_at) = match default.map(|ty| (ty, ty.name())) {
            None => (swift::temporary(engine, &[Value::NIL, Value::NIL]), 0),
            Some((_, Some("Double"))) => (Value::INPUT, 0),
            Some((_, Some("String" | "Data"))) => (swift::temporary(engine, &first), 2),
            Some((Type::Parameter { .. }, _)) => {
                (self.copy_of(engine, &first[0], arguments.ty(0)?), 1)
            }
            Some(_) => (swift::temporary(engine, &first[..1]), 1),
        };
        // Optimised code makes one call for two arms' storages, and chooses the key before it.
        let [head, tail] = [key_at, key_at + 1].map(|index| arguments.word(index));
        let keys = match tail.exact() {
            Some(Atom::Integer(_)) => {
                head.flat_map(|head| swift::strings(engine, &head.into(), tail))
            }
            _ => swift::strings(engine, head, tail),
        };
        initial.objects().for_each(|object| engine.heap.set_volatile(object, true));
        let mut notes = self.notes();
        let markers = keys.flat_map(|key| {
            let Atom::Text(key) = key else { return Value::COMPUTED };
            let state = State::Stored(key);
            notes.initial.entry(state).or_insert_with(|| initial.clone());
            notes.markers.new_marker(engine, Binding::To(state, 0)).into()
        });
        markers.has_pointer().then_some(markers)
    }

    fn observed(&self, engine: &mut Engine, access: Access, state: State, call: &Call) {
        let arguments = &call.arguments;
        // The property of an object that was lost is still known by its key path.
        let subject = engine.load(arguments.word(0), 0, 8).sole().and_then(Atom::object);
        let subject = subject.unwrap_or_else(|| engine.allocate(None));
        if access == Access::Observe {
            engine.heap.set_volatile(subject, true);
            return self.notes().reads.push(state);
        }
        if access != Access::DidSet {
            let ty = self.swift.key_path_ends(arguments.word(1)).map(|(root, _)| root);

            self.begin_mutation(engine, subject, state, ty.as_ref());
        }
        if let Some(change) = arguments.closures.first().filter(|_| access == Access::Mutate) {
            self.run(engine, change, Value::INPUT);
        }
        let is_ending =
            self.notes().mutations.last().is_some_and(|mutation| mutation.state == state);
        if access != Access::WillSet && is_ending {
            let mutation = self.notes().mutations.pop();
            mutation
                .into_iter()
                .for_each(|mutation| self.end_mutation(engine, mutation, access == Access::DidSet));
        }
    }

    fn begin_mutation(
        &self,
        engine: &mut Engine,
        subject: ObjectId,
        state: State,
        ty: Option<&Type>,
    ) {
        let fields = ty.map(|ty| self.swift.class_fields(engine, ty)).unwrap_or_default();
        let starts = fields.iter().map(|(offset, _)| *offset as i32).collect();
        let paths = fields.iter().filter_map(|(offset, ty)| {
            Some((*offset as i32, self.route_in(Some(state), Some(ty))?))
        });
        let is_route =
            |route: &Type| self.notes().routes.iter().any(|known| is_same_type(known, route));
        let paths: Vec<_> = paths.filter(|(_, route)| is_route(route)).collect();
        for (offset, _) in &paths {
            let empty = swift::empty_array(engine);
            engine.heap.preset(subject, Slot::Bytes { offset: *offset, size: 8 }, empty);
        }
        engine.heap.set_volatile(subject, false);
        let log = engine.stores.as_ref().map(Vec::len);
        engine.stores.get_or_insert_default();
        self.notes().mutations.push(Mutation { subject, state, log, paths, starts });
    }

    fn end_mutation(&self, engine: &mut Engine, mutation: Mutation, is_in_place: bool) {
        let Mutation { subject, state, log, paths, starts } = mutation;
        let stores = engine.stores.iter().flatten().skip(log.unwrap_or(0));
        let own = stores.filter(|store| store.region == Some(Atom::Object(subject, 0)));
        let stores: Vec<_> =
            own.map(|store| (store.offset, store.size, store.value.clone())).collect();
        if log.is_none() {
            engine.stores = None;
        }
        let mut is_path = false;
        for (offset, route) in paths {
            if let Some((.., array)) = stores.iter().rfind(|(at, ..)| *at == offset) {
                self.note_path(engine, route, array);
                is_path = true;
            }
        }
        engine.heap.set_volatile(subject, true);
        // A `NavigationPath` is changed in place by a call, which is noted by itself.
        if is_path || (stores.is_empty() && is_in_place) {
            return;
        }
        let first = stores.iter().map(|(offset, ..)| *offset).min().unwrap_or(0);
        let start = starts.iter().copied().filter(|start| *start <= first).max().unwrap_or(first);
        let value = engine.allocate(None);

        let mut cells = Vec::new();
        for (offset, size, stored) in stores {
            engine.heap.preset(value, Slot::Bytes { offset: offset - start, size }, stored.clone());
            cells.push((subject, Slot::Bytes { offset, size }, stored));
        }
        let follows_read = self.notes().reads.contains(&state);
        let write = Write { state, value: value.into(), offset: 0, cells, follows_read };
        self.note(engine, Change::Set(write));
    }
}

fn optional_system_class(ty: &Type) -> Option<&str> {
    let wrapped = ty.arguments().first().filter(|_| ty.is("Swift", "Optional"))?.nominal()?;
    (wrapped.kind == Kind::Class && &*wrapped.module == "__C").then_some(&*wrapped.name)
}

/// Where paths that added different routes have joined, the array may be either's, and one buffer's
/// element may be unwritten in the other. The routes that are listed are then the likely ones.
fn expect_known(engine: &mut Engine, route: ObjectId) {
    let cells = engine.heap.object(route).contents();
    let cells = cells.filter(|(_, value)| value.expects_anything() && !value.atoms().is_empty());
    let cells: Vec<_> = cells.map(|(slot, value)| (slot, value.atoms().to_vec())).collect();
    for (slot, atoms) in cells {
        let listed: Vec<_> = atoms.into_iter().map(Value::of).collect();
        engine.heap.preset(route, slot, Value::any_of(&listed).or_later(&Value::COMPUTED));
    }
}
