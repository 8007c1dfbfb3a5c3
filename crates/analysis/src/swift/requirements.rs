//! The witness tables that follow a generic type's arguments in its metadata. Through them a view
//! such as `Screen<Model: ScreenModel>` calls its argument's methods, and finds its associated types.

use cydios_app::binary::swift::{ConformanceRequirement, Type, TypeDescriptor};

use super::inheritance::lineage;
use crate::flow::{Atom, Engine, Value};

/// In order. Those of the system's conformances are not known.
pub fn witness_tables(engine: &Engine, ty: &Type, descriptor: &TypeDescriptor) -> Vec<Value> {
    let program = engine.program;
    let table = |requirement: ConformanceRequirement| {
        let subject =
            program.swift().specialised(program, &requirement.subject?, &ty.all_arguments());
        let table = witness_table(engine, &subject, &requirement.protocol?);
        table.has_pointer().then_some(table)
    };
    let requirements = descriptor.conformance_requirements(program).into_iter();
    requirements.map(|requirement| table(requirement).unwrap_or(Value::COMPUTED)).collect()
}

/// Nil if `ty` does not conform, as far as the app says.
pub fn witness_table(engine: &Engine, ty: &Type, protocol: &Type) -> Value {
    let program = engine.program;
    let mut names: Vec<_> = lineage(program, ty)
        .into_iter()
        .map(|(_, descriptor)| descriptor.name.to_string())
        .collect();
    names.extend(ty.name().map(String::from));
    let metadata = program.objc();
    let class = ty.name().and_then(|name| metadata.class(name));
    let system = class.and_then(|class| metadata.external_ancestor(class)).or(ty.name());
    names.extend(
        std::iter::successors(system, |name| cydios_core::sdk::superclass(name)).map(String::from),
    );
    let conformances = || {
        program
            .swift()
            .conformances
            .iter()
            .filter(|conformance| conformance.protocol.name() == protocol.name())
    };
    let found = names.iter().find_map(|name| {
        conformances().find(|conformance| conformance.subject.name() == Some(name))
    });
    match found {
        Some(conformance) => Atom::Static(conformance.table.unwrap_or(conformance.address)).into(),
        None if protocol.nominal().is_some_and(|nominal| nominal.descriptor.is_some()) => {
            Value::NIL
        }
        None => Value::COMPUTED,
    }
}
