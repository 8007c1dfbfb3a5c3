//! The parts of a class's metadata that the runtime fills in: the offsets of fields whose sizes
//! depend on a library, and everything that is inherited from a generic class.

use cydios_app::binary::objc::Class;
use cydios_app::binary::swift::abi::class::{DESCRIPTOR, INSTANCE_SIZE, SUPERCLASS};
use cydios_app::binary::swift::{Conformance, Type, TypeDescriptor};
use cydios_app::binary::{Address, Program};
use cydios_core::ui::plain_class_name;
use rustc_hash::FxHashMap;

use super::closures::closure;
use super::inheritance::lineage;
use super::layout::{field_types, is_class_bound};
use super::place::{temporary, this, word};
use super::requirements::witness_tables;
use super::types::{Fields, Types, is_class};
use crate::flow::{Atom, Callee, Engine, ObjectId, Timing, Value};

impl Types {
    /// The stored properties that one of the app's classes declares, with their offsets.
    pub fn class_fields(&self, engine: &mut Engine, class: &Type) -> Fields {
        if let Some(known) = self.class_fields.borrow().get(class) {
            return known.clone();
        }
        let descriptor = engine.program.swift().descriptor_of(class).filter(|_| is_class(class));
        let Some(descriptor) = descriptor else { return Fields::default() };
        let offsets = members(self, engine, class).1;
        let fields: Fields =
            offsets.into_iter().zip(field_types(engine.program, class, descriptor)).collect();
        self.class_fields.borrow_mut().insert(class.clone(), fields.clone());
        fields
    }
}

/// Gives the app's classes the offsets that they would have after launch.
pub fn complete(types: &Types, engine: &mut Engine) {
    let program = engine.program;
    for descriptor in program
        .swift()
        .types
        .iter()
        .filter(|descriptor| is_class(&descriptor.ty) && !descriptor.is_generic)
    {
        // One with a resilient ancestor has no metadata in the file, only the variables.
        let metadata = descriptor.incomplete_metadata;
        let class = program.objc().class_at(metadata.unwrap_or(descriptor.address));
        if metadata.is_none() && class.is_none() {
            continue;
        }
        let (slots, offsets) = members(types, engine, &descriptor.ty);
        let variables =
            class.into_iter().flat_map(|class| &class.ivars).map(|ivar| ivar.offset_variable);
        let variables = variables.zip(offsets.into_iter().map(Value::integer));
        let slots =
            slots.into_iter().filter_map(|(offset, value)| Some((metadata? + offset, value)));
        engine.permanently(|engine| {
            for (address, value) in slots.chain(variables) {
                if engine.load_from_file(address, 8).exact() != value.exact() {
                    engine.store(&Atom::Static(address).into(), 0, 8, value);
                }
            }
        });
    }
}

/// A call to each method that `object` has for a protocol of the app, where it has not run yet.
pub fn uncalled_witnesses(engine: &mut Engine, object: ObjectId) -> Vec<Callee> {
    let program = engine.program;
    let mut calls = Vec::new();
    for conformance in conformances_of(engine, object) {
        let protocols = vec![conformance.protocol.clone()];
        let context = match is_class_bound(
            program,
            &Type::Existential { protocols, is_class_bound: false },
        ) {
            true => object.into(),
            false => temporary(engine, &[object.into()]),
        };
        let methods = conformance
            .instance_methods(program)
            .into_iter()
            .filter(|method| !engine.has_run(*method));
        calls.extend(methods.map(|method| closure(&Atom::Static(method).into(), &context)));
    }
    calls.extend(
        delegate_calls(engine, object)
            .into_iter()
            .filter_map(|(code, call)| (!engine.has_run(code)).then_some(call)),
    );
    calls
}

/// Has the system call each method that `delegate` has for a protocol of its own, some time later.
/// Swift's own delegate protocols, as the photo picker's is, have no selectors to be found by.
pub fn defer_delegate(engine: &mut Engine, delegate: &Value) {
    for object in delegate.objects() {
        for (_, call) in delegate_calls(engine, object) {
            engine.defer(call, Vec::new(), Timing::Callback);
        }
    }
}

fn delegate_calls(engine: &Engine, object: ObjectId) -> Vec<(Address, Callee)> {
    let conformances = conformances_of(engine, object).into_iter();
    let methods = conformances.flat_map(|conformance| conformance.delegate_methods(engine.program));
    methods.map(|code| (code, closure(&Atom::Static(code).into(), &object.into()))).collect()
}

fn conformances_of<'p>(engine: &Engine<'p>, object: ObjectId) -> Vec<&'p Conformance> {
    let class = engine.heap.object(object).class;
    let ancestors = class.into_iter().flat_map(|class| engine.classes.ancestors(class));
    let names: Vec<_> = ancestors
        .filter_map(|ancestor| engine.classes.definition(ancestor))
        .map(|definition| &*definition.short_name)
        .collect();
    let conformances = engine.program.swift().conformances.iter();
    conformances
        .filter(|conformance| conformance.subject.name().is_some_and(|name| names.contains(&name)))
        .collect()
}

/// The names of the types that each function is a protocol witness for.
pub fn witness_owners(program: &Program) -> FxHashMap<Address, Vec<String>> {
    let mut owners = FxHashMap::<_, Vec<_>>::default();
    for conformance in
        program.swift().conformances.iter().filter(|conformance| is_class(&conformance.subject))
    {
        for method in conformance.instance_methods(program) {
            owners.entry(method).or_default().extend(conformance.subject.name().map(String::from));
        }
    }
    owners
}

/// An existential's object and its witness table are each a set, so a witness may be about to run
/// on another class's object. This leaves in `self` only the objects that are of `owners`.
pub fn narrow_self(engine: &mut Engine, owners: &[String]) {
    let given = this(engine);
    let is_instance = |object: ObjectId| engine.heap.object(object).class.is_some();
    let is_direct = given.objects().any(is_instance);
    let objects = if is_direct { given } else { word(engine, &given, 0) };
    let is_foreign = |atom: Atom| {
        let class = atom.object().and_then(|object| engine.heap.object(object).class);
        class.is_some_and(|class| {
            let mut names =
                engine.classes.ancestors(class).map(|ancestor| engine.classes.name(ancestor));
            !names.any(|name| owners.iter().any(|owner| owner == plain_class_name(name)))
        })
    };
    let kept = objects.filter(|atom| !is_foreign(atom));
    if kept.has_pointer() && kept.atoms().len() < objects.atoms().len() {
        let narrowed = if is_direct { kept } else { temporary(engine, &[kept]) };
        engine.set_register(20, narrowed);
    }
}

/// The words of a class's metadata by their offsets, and the offsets of its own fields.
pub fn members(types: &Types, engine: &mut Engine, ty: &Type) -> (Vec<(u64, Value)>, Vec<u64>) {
    let program = engine.program;
    let lineage = lineage(program, ty);
    let mut slots = std::collections::BTreeMap::new();
    let mut offsets = Vec::new();
    let mut end = 16;
    for (ty, descriptor) in lineage.iter().rev() {
        let methods = descriptor.virtual_methods(program).into_iter();
        slots.extend(methods.map(|(offset, code)| (offset, Atom::Static(code).into())));
        let first_argument = descriptor.generic_arguments(program).unwrap_or_default();
        for (index, argument) in (0..).zip(&ty.all_arguments()) {
            slots.insert(first_argument + index * 8, types.metadata(engine, argument));
        }
        let tables =
            (ty.all_arguments().len() as u64..).zip(witness_tables(engine, ty, descriptor));
        let known = tables.filter(|(_, table)| table.has_pointer());
        slots.extend(known.map(|(index, table)| (first_argument + index * 8, table)));
        offsets = lay_out(types, engine, ty, descriptor, &mut end);
        if let Some(vector) = descriptor.field_offset_vector(program) {
            slots.extend(
                (0..).zip(&offsets).map(|(index, at)| (vector + index * 8, Value::integer(*at))),
            );
        }
    }
    if let Some((ty, descriptor)) = lineage.first().filter(|(_, descriptor)| descriptor.is_generic)
    {
        let superclass = descriptor
            .superclass(program)
            .map(|superclass| superclass.substituted(&ty.all_arguments()));
        slots.insert(
            SUPERCLASS,
            superclass.map_or(Value::NIL, |superclass| types.metadata(engine, &superclass)),
        );
        slots.insert(INSTANCE_SIZE, Value::integer(end));
        slots.insert(DESCRIPTOR, Atom::Static(descriptor.address).into());
    }
    (slots.into_iter().collect(), offsets)
}

/// Keeps the offsets that the compiler fixed, and puts the other fields after `end`.
fn lay_out(
    types: &Types,
    engine: &mut Engine,
    ty: &Type,
    descriptor: &TypeDescriptor,
    end: &mut u64,
) -> Vec<u64> {
    let program = engine.program;
    let class: Option<&Class> = match types.metadata(engine, ty).exact() {
        Some(Atom::Static(address)) => program.objc().class_at(address),
        _ => None,
    };
    let has_generic_ancestor =
        lineage(program, ty).iter().any(|(_, descriptor)| descriptor.is_generic);
    let fixed = class.filter(|_| !has_generic_ancestor).map_or(&[][..], |class| &class.ivars);
    let mut offsets = Vec::new();
    for (index, field) in field_types(program, ty, descriptor).iter().enumerate() {
        let layout = types.layout(engine, field);
        let ivar = fixed.get(index).filter(|ivar| ivar.offset != 0);
        let offset = ivar.map_or(end.next_multiple_of(layout.alignment), |ivar| ivar.offset.into());
        *end = (*end).max(offset + ivar.map_or(0, |ivar| ivar.size.into()).max(layout.size));
        offsets.push(offset);
    }
    offsets
}
