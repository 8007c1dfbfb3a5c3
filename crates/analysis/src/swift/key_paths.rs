//! Key paths. One stands for itself by its pattern's address, and is followed a property at a time.
//! Names lack their `swift_`.

use std::rc::Rc;

use cydios_app::binary::Address;
use cydios_app::binary::swift::{KeyPathComponent, KeyPathPattern, KeyPathStep, Type};

use super::closures::closure;
use super::place::{at, done, registers, result_place, stand_in, temporary, word};
use super::runtime::{MAX_PARAMETERS, types_in};
use super::types::{KeyPath, Types};
use super::witnesses::NOTHING;
use crate::flow::{Atom, Engine, Value};

/// Where a pattern points to its generic parameters, if it has any.
const ENVIRONMENT: u64 = 4;

impl Types {
    /// The types that a key path leads from and to. A function that takes one is not passed those
    /// types, since it can get them from the key path itself.
    pub fn key_path_ends(&self, key_path: &Value) -> Option<(Type, Type)> {
        self.key_path(key_path).map(|path| (path.root, path.value))
    }

    /// Takes in a call to `swift_getKeyPath`. Generic code makes a key path just before it uses it,
    /// so the last arguments are the right ones.
    pub fn make_key_path(&self, engine: &mut Engine, pattern: Address) -> Option<()> {
        let program = engine.program;
        let parse = || {
            let pattern = Rc::new(KeyPathPattern::parse(program, pattern)?);
            Some(KeyPath { root: pattern.root.clone(), value: pattern.value.clone(), pattern })
        };
        self.key_paths.borrow_mut().entry(pattern).or_insert_with(parse).as_ref()?;
        if program.i32(pattern + ENVIRONMENT)? != 0 {
            let arguments = types_in(self, engine, &engine.register(1), MAX_PARAMETERS);
            let mut known = self.key_paths.borrow_mut();
            let known = known.get_mut(&pattern)?.as_mut()?;
            known.root = known.pattern.root.substituted(&arguments);
            known.value = program.swift().specialised(program, &known.pattern.value, &arguments);
        }
        Some(())
    }

    fn key_path(&self, key_path: &Value) -> Option<KeyPath> {
        let Atom::Static(pattern) = key_path.sole()? else { return None };
        self.key_paths.borrow().get(&pattern)?.clone()
    }
}

pub fn function(types: &Types, engine: &mut Engine, name: &str) -> Option<()> {
    name.ends_with("KeyPath").then_some(())?;
    let ([first, second, third], result) = (registers(engine), result_place(engine));
    match name {
        "getKeyPath" => {
            if let Some(Atom::Static(pattern)) = first.exact() {
                types.make_key_path(engine, pattern);
            }
            done(engine, [first])
        }
        "getAtKeyPath" => {
            let path = types.key_path(&second)?;
            let place = follow(engine, some(&path.pattern.steps)?, first)?;
            types.copy(engine, &path.value, &result, &place);
            done(engine, [])
        }
        // A coroutine, whose first argument is its own buffer.
        "readAtKeyPath" => {
            let place = follow(engine, some(&types.key_path(&third)?.pattern.steps)?, second)?;
            let end = stand_in(engine, NOTHING);
            done(engine, [end, place])
        }
        "setAtWritableKeyPath" | "setAtReferenceWritableKeyPath" => {
            let path = types.key_path(&second)?;
            assign(types, engine, &path.pattern.steps, first, (&path.value, &third))?;
            done(engine, [])
        }
        _ => None,
    }
}

/// Where a stored property lies in the struct or the object at `base`.
pub fn field(engine: &mut Engine, base: &Value, component: KeyPathComponent) -> Option<Value> {
    let offset = match component {
        KeyPathComponent::StructField(offset) | KeyPathComponent::ClassField(offset) => {
            Value::integer(offset.into())
        }
        KeyPathComponent::FieldByVariable(variable) => {
            word(engine, &Atom::Static(variable).into(), 0)
        }
        KeyPathComponent::FieldByMetadata(place) => {
            let metadata = word(engine, base, 0);
            engine.load(&metadata, place, 8)
        }
        KeyPathComponent::Identified(_) => return None,
    };
    Some(at(base, offset.expected_integer()?))
}

fn some(steps: &[KeyPathStep]) -> Option<&[KeyPathStep]> {
    (!steps.is_empty()).then_some(steps)
}

/// Where the value is that `steps` lead to, from the one at `root`.
fn follow(engine: &mut Engine, steps: &[KeyPathStep], root: Value) -> Option<Value> {
    steps.iter().try_fold(root, |base, step| match *step {
        KeyPathStep::Stored { component, is_in_class: true } => {
            let object = word(engine, &base, 0);
            field(engine, &object, component)
        }
        // The struct's type, whose metadata has the offset, is not at hand.
        KeyPathStep::Stored { component: KeyPathComponent::FieldByMetadata(_), .. } => None,
        KeyPathStep::Stored { component, .. } => field(engine, &base, component),
        KeyPathStep::Computed { getter, .. } => {
            let place = temporary(engine, &[]);
            let getter = closure(&Atom::Static(getter).into(), &Value::NIL);
            engine.invoke_with_result(&getter, &[base], &place);
            Some(place)
        }
    })
}

/// What follows a computed property is changed in a copy, which its setter is then given.
fn assign(
    types: &Types,
    engine: &mut Engine,
    steps: &[KeyPathStep],
    root: Value,
    (ty, new): (&Type, &Value),
) -> Option<()> {
    let (step, rest) = steps.split_first()?;
    let mut changed = new.clone();
    if !rest.is_empty() {
        changed = follow(engine, &steps[..1], root.clone())?;
        assign(types, engine, rest, changed.clone(), (ty, new))?;
    }
    match *step {
        KeyPathStep::Computed { setter: Some(setter), .. } => {
            engine.invoke(&closure(&Atom::Static(setter).into(), &Value::NIL), &[changed, root]);
        }
        KeyPathStep::Stored { .. } if rest.is_empty() => {
            let place = follow(engine, steps, root)?;
            types.copy(engine, ty, &place, new);
        }
        _ => {}
    }
    Some(())
}
