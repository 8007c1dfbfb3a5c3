//! `as?`, `as!` and `is`. Names lack their `swift_`.

use cydios_app::binary::Pointer;
use cydios_app::binary::swift::Type;

use super::bridging::{from_object, is_object, opened, to_object};
use super::layout::{has_witness_table, is_class_bound, wrapped};
use super::place::{HEADER, at, done, forget, registers, store_words, temporary, word};
use super::requirements::witness_table;
use super::types::{Types, is_class};
use crate::flow::{Atom, ClassId, Engine, Value};

pub fn function(types: &Types, engine: &mut Engine, name: &str) -> Option<()> {
    let [first, second] = registers(engine);
    let result = match name.strip_suffix("Unconditional").unwrap_or(name) {
        "dynamicCastClass" | "dynamicCastObjCClass" | "dynamicCastUnknownClass" => {
            let cast = to_class(engine, &first, &second);
            if name.ends_with("Unconditional") { forced(cast) } else { cast }
        }
        "dynamicCastObjCProtocol"
        | "dynamicCastObjCProtocolConditional"
        | "dynamicCastMetatype" => first,
        "dynamicCast" => {
            let source = types.argument(engine, 2);
            let target = types.argument(engine, 3)?;
            let target = wrapped(&target).unwrap_or(&target);
            let held = source.and_then(|source| opened(types, engine, &source, &second));
            held.and_then(|(ty, place)| cast(types, engine, (&ty, &place), target, &first))
                .unwrap_or_else(|| {
                    let size = types.layout(engine, target).size;
                    forget(engine, &first, size);
                    Value::COMPUTED
                })
        }
        "conformsToProtocol" | "conformsToProtocol2" => {
            let Atom::Static(descriptor) = second.exact()? else { return None };
            let protocol = Type::described_by(engine.program, Pointer::Address(descriptor))?;
            first.flat_map(|atom| {
                let ty = types.type_of_atom(engine, atom);
                ty.map_or(Value::COMPUTED, |ty| witness_table(engine, &ty, &protocol))
            })
        }
        _ => return None,
    };
    done(engine, [result])
}

/// Each object that is of the class, and nil for each that is not. Of an object that was lost, the
/// cast still tells the class.
fn to_class(engine: &mut Engine, objects: &Value, class: &Value) -> Value {
    let Some(class) = class.sole().and_then(|class| engine.as_class(class)) else {
        return objects.clone();
    };
    let objects = engine.canonical(objects);
    let is_kind = |engine: &Engine, own: ClassId, of: ClassId| {
        engine.classes.ancestors(own).any(|ancestor| ancestor == of)
    };
    // An app has one application delegate and one scene delegate, however it comes by them.
    let is = |ancestor| engine.classes.inherits(class, ancestor);
    let is_delegate = is("UIResponder") && !is("UIView") && !is("UIViewController");
    let delegate = engine.newest(class).filter(|_| is_delegate).map(Value::from);
    let instance = delegate.unwrap_or_else(|| Value::from(Atom::Instance(class)).or(&Value::NIL));
    let cast = objects.flat_map(|atom| match engine.class_of(atom) {
        Some(own) if is_kind(engine, own, class) => atom.into(),
        Some(own) if matches!(atom, Atom::Instance(_)) && is_kind(engine, class, own) => {
            instance.clone()
        }
        Some(_) => Value::NIL,
        None => atom.into(),
    });
    if objects.expects_anything() && !objects.has_pointer() { instance } else { cast }
}

/// A cast that fails stops the app.
fn forced(cast: Value) -> Value {
    if cast.has_pointer() { cast.filter(|atom| atom != Atom::NIL) } else { Value::COMPUTED }
}

/// Writes the result, and says whether the cast succeeds.
fn cast(
    types: &Types,
    engine: &mut Engine,
    (ty, place): (&Type, &Value),
    target: &Type,
    result: &Value,
) -> Option<Value> {
    let is_present =
        |value: &Value| value.map(|atom| Some(Atom::Integer((atom != Atom::NIL).into())));
    if is_class(target) {
        let object = to_object(types, engine, ty, place);
        let class = types.metadata(engine, target);
        let cast = to_class(engine, &object, &class);
        store_words(engine, result, std::slice::from_ref(&cast));
        return Some(is_present(&cast));
    }
    if let Type::Existential { protocols, .. } = target {
        let mut words = contained(types, engine, ty, place, is_class_bound(engine.program, target));
        let metadata = match is_object(engine, ty) {
            true => word(engine, &words[0].clone(), 0),
            false => types.metadata(engine, ty),
        };
        if !is_class_bound(engine.program, target) {
            words.push(metadata.clone());
        }
        let mut conforms = Value::from(true);
        for protocol in protocols.iter().filter(|protocol| has_witness_table(protocol)) {
            let table = metadata.flat_map(|atom| {
                types
                    .type_of_atom(engine, atom)
                    .map_or(Value::COMPUTED, |ty| witness_table(engine, &ty, protocol))
            });
            conforms = is_present(&table);
            words.push(table);
        }
        store_words(engine, result, &words);
        return Some(conforms);
    }
    if is_object(engine, ty) {
        let object = word(engine, place, 0);
        let words = from_object(types, engine, target, &object);
        let is_bridged = is_object(engine, target)
            || matches!(target.name(), Some("String" | "Int" | "Bool" | "Array"));
        is_bridged.then(|| store_words(engine, result, &words))?;
        // The object may be of another class than the one that bridges.
        let is_text = |atom| matches!(atom, Atom::Text(_)) == target.is("Swift", "String");
        return Some(
            object.map(|atom| Some(Atom::Integer((atom != Atom::NIL && is_text(atom)).into()))),
        );
    }
    let is_same = ty.name() == target.name();
    if is_same {
        types.copy(engine, target, result, place);
    }
    Some(is_same.into())
}

/// The words in which an existential holds the value.
fn contained(
    types: &Types,
    engine: &mut Engine,
    ty: &Type,
    place: &Value,
    is_class_bound: bool,
) -> Vec<Value> {
    if is_class_bound {
        return vec![to_object(types, engine, ty, place)];
    }
    if types.layout(engine, ty).is_inline() {
        return (0..3).map(|index| word(engine, place, index)).collect();
    }
    let boxed = temporary(engine, &[]);
    types.copy(engine, ty, &at(&boxed, HEADER), place);
    vec![boxed, Value::NIL, Value::NIL]
}
