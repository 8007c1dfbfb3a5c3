//! The witness tables that follow a generic type's arguments in its metadata. Through them a view
//! such as `Screen<Model: ScreenModel>` calls its argument's methods, and finds its associated types.

use cydios_app::binary::swift::{ConformanceRequirement, Type, TypeDescriptor};

use super::casts::witness_table;
use crate::flow::{Engine, Value};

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
