//! Evaluating predicates and expressions, each of which can hold the other.

use std::cmp::Ordering;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::number::Number;
use super::predicate_tree::{Comparison, Connective, Expression, Modifier, Predicate};
use super::regular_expression::{DOT_MATCHES_LINES, IGNORE_CASE, compile};
use crate::objc::{Id, Result, Runtime, Stop};

type OnIntegers = fn(i64, i64) -> Option<i64>;

type OnTwoNumbers = fn(f64, f64) -> f64;

type OnOneNumber = fn(f64) -> f64;

/// The functions over a collection, and the key-value operator that each is.
pub(super) const AGGREGATES: [(&str, &str); 5] = [
    ("sum", "@sum.self"),
    ("average", "@avg.self"),
    ("min", "@min.self"),
    ("max", "@max.self"),
    ("count", "@count"),
];

/// What `SELF` is, and the dictionary that variables are looked up in.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub object: Id,
    pub variables: Id,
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
        Expression::Conditional(test, [when_true, when_false]) => {
            let chosen = if holds(rt, test, scope)? { when_true } else { when_false };
            evaluate(rt, chosen, scope)
        }
        Expression::Subquery(collection, variable, predicate) => {
            let members = evaluate(rt, collection, scope).and_then(|members| rt.array(members))?;
            let mut kept = Vec::new();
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

fn apply(rt: &mut Runtime, name: &str, values: &[Id]) -> Result<Id> {
    let first = values.first().copied().unwrap_or_default();
    if let Some((_, operator)) = AGGREGATES.iter().find(|(known, _)| *known == name) {
        return rt.send(first, "valueForKeyPath:", *operator);
    }
    let second = values.get(1).copied().unwrap_or_default();
    let numbers: Vec<Number> = values.iter().filter_map(|value| rt.number(*value)).collect();
    let result = match (name, &numbers[..]) {
        ("now", _) => return Ok(rt.new_date(rt.current_date())),
        ("lowercase", _) => return rt.get(first, "lowercaseString"),
        ("uppercase", _) => return rt.get(first, "uppercaseString"),
        ("length", _) => return rt.send(first, "valueForKey:", "length"),
        ("first", _) => return rt.get(first, "firstObject"),
        ("last", _) => return rt.get(first, "lastObject"),
        ("objectFrom:withIndex", [index]) if rt.is_kind_of(first, "NSArray") => {
            return rt.send(first, "objectAtIndex:", index.as_i64());
        }
        ("objectFrom:withIndex", _) => return rt.send(first, "objectForKey:", second),
        ("CAST", _) => match rt.string(second).as_deref() {
            Some("NSDate") => {
                let time = rt.send(first, "doubleValue", ())?;
                return Ok(rt.new_date(time));
            }
            Some("NSString") => return rt.get(first, "description"),
            Some("NSNumber") => Some(match rt.date(first) {
                Some(time) => time.into(),
                None => rt.send::<f64>(first, "doubleValue", ())?.into(),
            }),
            _ => None,
        },
        // Its arguments are a receiver, a selector, and that method's arguments.
        ("FUNCTION", _) if values.len() <= 4 => {
            let selector = rt.string(second).unwrap_or_default();
            let [one, other] = [2, 3].map(|place| values.get(place).copied().unwrap_or_default());
            return rt.send(first, &selector, (one, other));
        }
        ("median" | "stddev", _) => statistic(rt, name, first)?.map(Number::from),
        (_, [Number::Integer(one), Number::Integer(other)]) if name != "raise:toPower" => {
            // Whole numbers divide as they do in C, which calculators stumble on.
            let one = *one as i64;
            let other = *other as i64;
            let operations: [(_, OnIntegers); 10] = [
                ("add:to", i64::checked_add),
                ("from:subtract", i64::checked_sub),
                ("multiply:by", i64::checked_mul),
                ("divide:by", i64::checked_div),
                ("modulus:by", i64::checked_rem),
                ("bitwiseAnd:with", |a, b| Some(a & b)),
                ("bitwiseOr:with", |a, b| Some(a | b)),
                ("bitwiseXor:with", |a, b| Some(a ^ b)),
                ("leftshift:by", |a, b| a.checked_shl(b.try_into().ok()?)),
                ("rightshift:by", |a, b| a.checked_shr(b.try_into().ok()?)),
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

/// The median or the standard deviation. `None` for no numbers.
fn statistic(rt: &mut Runtime, name: &str, collection: Id) -> Result<Option<f64>> {
    let members = rt.array(collection)?.into_iter();
    let mut numbers: Vec<f64> =
        members.filter_map(|member| Some(rt.number(member)?.as_f64())).collect();
    let count = numbers.len();
    if count == 0 {
        return Ok(None);
    }
    if name == "median" {
        numbers.sort_by(f64::total_cmp);
        return Ok(Some(numbers[(count - 1) / 2].midpoint(numbers[count / 2])));
    }
    let mean = numbers.iter().sum::<f64>() / count as f64;
    let squares: f64 = numbers.iter().map(|number| (number - mean).powi(2)).sum();
    Ok(Some((squares / count as f64).sqrt()))
}

pub(super) fn holds(rt: &mut Runtime, predicate: &Predicate, scope: Scope) -> Result<bool> {
    match predicate {
        Predicate::Constant(truth) => Ok(*truth),
        Predicate::Object(other, variables) => rt.send(
            other.id(),
            "evaluateWithObject:substitutionVariables:",
            (scope.object, variables.id().non_nil().unwrap_or(scope.variables)),
        ),
        Predicate::Block(block) => block.call(rt, (scope.object, scope.variables)),
        Predicate::Compound(Connective::Or, parts) => any(parts, |part| holds(rt, part, scope)),
        Predicate::Compound(connective, parts) => {
            let one_fails = any(parts, |part| Ok(!holds(rt, part, scope)?))?;
            Ok(one_fails == (*connective == Connective::Not))
        }
        Predicate::Comparison(comparison) => {
            let left = evaluate(rt, &comparison.left, scope)?;
            let right = evaluate(rt, &comparison.right, scope)?;
            let is_fetched = rt.is_kind_of(scope.object, "NSManagedObject");
            let test = |rt: &mut Runtime, left: Id| {
                let right = if is_fetched { as_column(rt, left, right)? } else { right };
                compare(rt, comparison, left, right)
            };
            match comparison.modifier {
                Modifier::Direct => test(rt, left),
                Modifier::Any => any(&rt.array(left)?, |item| test(rt, *item)),
                Modifier::All => Ok(!any(&rt.array(left)?, |item| Ok(!test(rt, *item)?))?),
            }
        }
    }
}

/// Core Data fetches with SQL, which converts a value to the type of the column that it is compared
/// with. So apps look for a number or a UUID by its text.
fn as_column(rt: &mut Runtime, column: Id, value: Id) -> Result<Id> {
    if rt.is_kind_of(value, "NSArray") || rt.is_kind_of(value, "NSSet") {
        let members = rt.array(value)?.into_iter().map(|member| as_scalar(rt, column, member));
        let members = members.collect::<Result<Vec<_>>>()?;
        return Ok(rt.new_array(&members));
    }
    as_scalar(rt, column, value)
}

fn as_scalar(rt: &mut Runtime, column: Id, value: Id) -> Result<Id> {
    let converted = match rt.string(value) {
        Some(_) if rt.is_kind_of(column, "NSUUID") => {
            let uuid = rt.make("NSUUID");
            rt.send(uuid, "initWithUUIDString:", value)?
        }
        Some(text) if rt.number(column).is_some() => {
            let whole = text.parse::<i64>().map(Number::from);
            let number = whole.or_else(|_| text.parse::<f64>().map(Number::from));
            number.map_or(Id::NIL, |number| rt.new_number(number))
        }
        None if rt.is_kind_of(column, "NSString") && rt.number(value).is_some() => {
            rt.get(value, "stringValue")?
        }
        _ => value,
    };
    Ok(converted.non_nil().unwrap_or(value))
}

fn any<T>(items: &[T], test: impl FnMut(&T) -> Result<bool>) -> Result<bool> {
    items.iter().map(test).find(|answer| !matches!(answer, Ok(false))).unwrap_or(Ok(false))
}

fn compare(rt: &mut Runtime, how: &Comparison, left: Id, right: Id) -> Result<bool> {
    let [left, right] =
        [left, right].map(|side| if rt.is_kind_of(side, "NSNull") { Id::NIL } else { side });
    let texts = rt.string(left).zip(rt.string(right));
    let folded = texts.as_ref().map(|(left, right)| (fold(how, left), fold(how, right)));
    let are = |test: fn(&str, &str) -> bool| folded.as_ref().is_some_and(|(a, b)| test(a, b));
    let mut is_ordered = |test: fn(Ordering) -> bool| {
        let is_known = !left.is_nil() && !right.is_nil();
        Ok(is_known && test(rt.send::<i64>(left, "compare:", right)?.cmp(&0)))
    };
    match how.operator {
        "<" => is_ordered(Ordering::is_lt),
        ">" => is_ordered(Ordering::is_gt),
        "<=" => is_ordered(Ordering::is_le),
        ">=" => is_ordered(Ordering::is_ge),
        "BETWEEN" => match rt.array(right)?[..] {
            [low, high] if !left.is_nil() => Ok(rt.send::<i64>(left, "compare:", low)? >= 0
                && rt.send::<i64>(left, "compare:", high)? <= 0),
            _ => Ok(false),
        },
        "==" => are_equal(rt, how, left, right),
        "!=" => Ok(!are_equal(rt, how, left, right)?),
        "BEGINSWITH" => Ok(are(|a, b| a.starts_with(b))),
        "ENDSWITH" => Ok(are(|a, b| a.ends_with(b))),
        "CONTAINS" if texts.is_some() => Ok(are(|a, b| !b.is_empty() && a.contains(b))),
        "IN" if texts.is_some() => Ok(are(|a, b| !a.is_empty() && b.contains(a))),
        "CONTAINS" => any(&rt.array(left)?, |item| are_equal(rt, how, *item, right)),
        "IN" => any(&rt.array(right)?, |item| are_equal(rt, how, left, *item)),
        "MATCHES" | "LIKE" => Ok(texts.is_some_and(|(text, pattern)| {
            let [text, pattern] = [text, pattern]
                .map(|side| if how.ignores_accents { without_accents(&side) } else { side });
            let wildcards = || regex::escape(&pattern).replace(r"\*", ".*").replace(r"\?", ".");
            let pattern = if how.operator == "LIKE" { wildcards() } else { pattern.clone() };
            let options = DOT_MATCHES_LINES | if how.ignores_case { IGNORE_CASE } else { 0 };
            compile(rt, &format!("^(?:{pattern})$"), options)
                .is_some_and(|regex| regex.is_match(&text).unwrap_or(false))
        })),
        other => Err(Stop::Unsupported(format!("the predicate operator {other} is not modelled"))),
    }
}

fn are_equal(rt: &mut Runtime, how: &Comparison, left: Id, right: Id) -> Result<bool> {
    match rt.string(left).zip(rt.string(right)) {
        Some((left, right)) => Ok(fold(how, &left) == fold(how, &right)),
        // A fetch takes an object's ID for the object.
        None if rt.is_kind_of(left, "NSManagedObject")
            && rt.is_kind_of(right, "NSManagedObjectID") =>
        {
            Ok(rt.get(left, "objectID")? == right)
        }
        None if rt.is_kind_of(left, "NSManagedObjectID")
            && rt.is_kind_of(right, "NSManagedObject") =>
        {
            Ok(rt.get(right, "objectID")? == left)
        }
        None => Ok(left == right || rt.send(left, "isEqual:", right)?),
    }
}

fn fold(how: &Comparison, text: &str) -> String {
    let text = if how.ignores_accents { without_accents(text) } else { text.nfc().collect() };
    if how.ignores_case { text.to_lowercase() } else { text }
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|letter| !is_combining_mark(*letter)).collect()
}
