//! `NSExpression`: the operands of a predicate, and arithmetic.

use std::rc::Rc;

use super::number::Number;
use super::predicate::holds;
use super::predicate_format::{Arguments, Expression, parse_expression};
use crate::objc::{Address, Id, Library, Result, Runtime, Stop, Strong, Variadic};

type OnIntegers = fn(i64, i64) -> Option<i64>;
type OnTwoNumbers = fn(f64, f64) -> f64;
type OnOneNumber = fn(f64) -> f64;

/// The functions over a collection, and the key-value operator that each is.
const AGGREGATES: [(&str, &str); 5] = [
    ("sum", "@sum.self"),
    ("average", "@avg.self"),
    ("min", "@min.self"),
    ("max", "@max.self"),
    ("count", "@count"),
];

#[derive(Default)]
struct Held(Option<Rc<Expression>>);

/// What `SELF` is, and the dictionary that variables are looked up in.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub object: Id,
    pub variables: Id,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSExpression", "NSObject");
    class.class_method("expressionWithFormat:", |rt, _, (format, list): (String, Variadic)| {
        parse_expression(rt, &format, Arguments::Variadic(list)).map(|it| make(rt, it))
    });
    class.class_method(
        "expressionWithFormat:arguments:",
        |rt, _, (format, list): (String, Address)| {
            parse_expression(rt, &format, Arguments::Variadic(Variadic(list)))
                .map(|it| make(rt, it))
        },
    );
    class.class_method(
        "expressionWithFormat:argumentArray:",
        |rt, _, (format, list): (String, Vec<Id>)| {
            parse_expression(rt, &format, Arguments::Listed(list.into_iter()))
                .map(|it| make(rt, it))
        },
    );
    class.class_method("expressionForConstantValue:", |rt, _, value: Strong| {
        Ok(make(rt, Expression::Value(value)))
    });
    class.class_method("expressionForEvaluatedObject", |rt, _, ()| {
        Ok(make(rt, Expression::Subject))
    });
    class.class_method("expressionForKeyPath:", |rt, _, path: String| {
        Ok(make(rt, Expression::KeyPath(Rc::new(Expression::Subject), path)))
    });
    class.class_method("expressionForVariable:", |rt, _, name: String| {
        Ok(make(rt, Expression::Variable(name)))
    });
    class.class_method("expressionForAggregate:", |rt, _, parts: Vec<Id>| {
        Ok(make(rt, Expression::List(parts.into_iter().map(|it| of(rt, it)).collect())))
    });
    class.class_method(
        "expressionForFunction:arguments:",
        |rt, _, (name, parts): (String, Vec<Id>)| {
            Ok(make(
                rt,
                Expression::Function(
                    name.trim_end_matches(':').to_owned(),
                    parts.into_iter().map(|it| of(rt, it)).collect(),
                ),
            ))
        },
    );
    class.method(
        "expressionValueWithObject:context:",
        |rt, this, (object, variables): (Id, Id)| {
            evaluate(rt, &of(rt, this), Scope { object, variables })
        },
    );
    class.method("keyPath", |rt, this, ()| {
        Ok(if let Expression::KeyPath(_, path) = &*of(rt, this) {
            path.clone()
        } else {
            String::new()
        })
    });
    class.method("constantValue", |rt, this, ()| {
        Ok(if let Expression::Value(value) = &*of(rt, this) { value.id() } else { Id::NIL })
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
}

impl Runtime {
    /// Whether it is a function over a collection, such as `sum:`.
    pub fn is_aggregate_expression(&self, expression: Id) -> bool {
        matches!(&*of(self, expression), Expression::Function(name, _) if AGGREGATES.iter().any(|(known, _)| known == name))
    }
}

pub(super) fn of(rt: &Runtime, expression: Id) -> Rc<Expression> {
    rt.peek::<Held>(expression)
        .and_then(|held| held.0.clone())
        .unwrap_or(Rc::new(Expression::Value(Strong::default())))
}

pub(super) fn evaluate(rt: &mut Runtime, expression: &Expression, scope: Scope) -> Result<Id> {
    let all = |rt: &mut Runtime, parts: &[Rc<Expression>]| {
        parts.iter().map(|part| evaluate(rt, part, scope)).collect::<Result<Vec<_>>>()
    };
    match expression {
        Expression::Value(value) => Ok(value.id()),
        Expression::Subject => Ok(scope.object),
        Expression::KeyPath(base, path) => {
            evaluate(rt, base, scope).and_then(|base| rt.send(base, "valueForKeyPath:", path))
        }
        Expression::Variable(name) => match rt.lookup(scope.variables, name)? {
            Id::NIL => Err(rt.raise(
                "NSInvalidArgumentException",
                format!("Can't get value for '{name}' in bindings."),
            )),
            value => Ok(value),
        },
        Expression::List(parts) => all(rt, parts).map(|values| rt.new_array(&values)),
        Expression::Function(name, parts) => {
            all(rt, parts).and_then(|values| apply(rt, name, &values))
        }
        Expression::Subquery(collection, variable, predicate) => {
            let (members, mut kept) = (
                evaluate(rt, collection, scope).and_then(|members| rt.array(members))?,
                Vec::new(),
            );
            let variables =
                rt.send_class("NSMutableDictionary", "dictionaryWithDictionary:", scope.variables)?;
            for member in members {
                rt.tell(variables, "setObject:forKey:", (member, variable))?;
                kept.extend(holds(rt, predicate, Scope { variables, ..scope })?.then_some(member));
            }
            Ok(rt.new_array(&kept))
        }
    }
}

fn make(rt: &mut Runtime, expression: Expression) -> Id {
    rt.make_with("NSExpression", Held(Some(Rc::new(expression))))
}

fn apply(rt: &mut Runtime, name: &str, values: &[Id]) -> Result<Id> {
    let first = values.first().copied().unwrap_or_default();
    if let Some((_, operator)) = AGGREGATES.iter().find(|(known, _)| *known == name) {
        return rt.send(first, "valueForKeyPath:", *operator);
    }
    let numbers: Vec<Number> = values.iter().filter_map(|value| rt.number(*value)).collect();
    let result = match (name, &numbers[..]) {
        ("now", _) => return Ok(rt.new_date(rt.current_date())),
        ("lowercase", _) => return rt.get(first, "lowercaseString"),
        ("uppercase", _) => return rt.get(first, "uppercaseString"),
        (_, [Number::Integer(one), Number::Integer(other)]) if name != "raise:toPower" => {
            // Whole numbers divide as they do in C, which calculators stumble on.
            let (one, other) = (*one as i64, *other as i64);
            let operations: [(_, OnIntegers); 5] = [
                ("add:to", i64::checked_add),
                ("from:subtract", i64::checked_sub),
                ("multiply:by", i64::checked_mul),
                ("divide:by", i64::checked_div),
                ("modulus:by", i64::checked_rem),
            ];
            operations
                .into_iter()
                .find(|(known, _)| *known == name)
                .map(|(_, operation)| operation(one, other).unwrap_or(0).into())
        }
        (_, [one, other]) => {
            let operations: [(_, OnTwoNumbers); 6] = [
                ("add:to", |a, b| a + b),
                ("from:subtract", |a, b| a - b),
                ("multiply:by", |a, b| a * b),
                ("divide:by", |a, b| a / b),
                ("modulus:by", |a, b| a % b),
                ("raise:toPower", libm::pow),
            ];
            operations
                .into_iter()
                .find(|(known, _)| *known == name)
                .map(|(_, operation)| operation(one.as_f64(), other.as_f64()).into())
        }
        (_, [one]) => {
            let operations: [(_, OnOneNumber); 8] = [
                ("sqrt", f64::sqrt),
                ("abs", f64::abs),
                ("floor", f64::floor),
                ("ceiling", f64::ceil),
                ("trunc", f64::trunc),
                ("ln", libm::log),
                ("log", libm::log10),
                ("exp", libm::exp),
            ];
            operations
                .into_iter()
                .find(|(known, _)| *known == name)
                .map(|(_, operation)| operation(one.as_f64()).into())
        }
        _ => None::<Number>,
    };
    result.map(|result| rt.new_number(result)).ok_or_else(|| {
        Stop::Unsupported(format!(
            "the expression function {name}: is not modelled for these values"
        ))
    })
}
