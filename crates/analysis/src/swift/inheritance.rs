//! The superclasses of the app's Swift classes.

use cydios_app::binary::Program;
use cydios_app::binary::swift::{Type, TypeDescriptor};

const MAX_ANCESTORS: usize = 16;

/// `ty`, then its superclasses as far as they are the app's Swift classes.
pub fn lineage<'p>(program: &'p Program, ty: &Type) -> Vec<(Type, &'p TypeDescriptor)> {
    let described =
        |ty: Type| program.swift().descriptor_of(&ty).map(|descriptor| (ty, descriptor));
    let superclass = |(ty, descriptor): &(Type, &TypeDescriptor)| {
        described(descriptor.superclass(program)?.substituted(&ty.all_arguments()))
    };
    std::iter::successors(described(ty.clone()), superclass).take(MAX_ANCESTORS).collect()
}
