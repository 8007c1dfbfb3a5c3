//! `NSPredicate`.

use std::cmp::Ordering;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::predicate_format::{Arguments, Comparison, Operand, Predicate, parse};
use super::regular_expression::{IGNORE_CASE, compile};
use crate::objc::{Block, Id, Library, Result, Runtime, Stop, Strong, Variadic};

#[derive(Default)]
struct Held(Option<Rc<Predicate>>);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSPredicate", "NSObject");
    class.class_method("predicateWithFormat:", |rt, _, (format, arguments): (String, Variadic)| {
        parse(rt, &format, Arguments::Variadic(arguments)).map(|it| make(rt, it))
    });
    class.class_method(
        "predicateWithFormat:argumentArray:",
        |rt, _, (format, objects): (String, Vec<Id>)| {
            parse(rt, &format, Arguments::Listed(objects.into_iter())).map(|it| make(rt, it))
        },
    );
    class.class_method("predicateWithBlock:", |rt, _, block: Block| {
        Ok(make(rt, Predicate::Block(block)))
    });
    class.class_method("predicateWithValue:", |rt, _, truth: bool| {
        Ok(make(rt, Predicate::Constant(truth)))
    });
    class.method("evaluateWithObject:", |rt, this, object: Id| {
        rt.state::<Held>(this)
            .0
            .clone()
            .map_or(Ok(false), |predicate| holds(rt, &predicate, object))
    });

    let class = library.class("NSCompoundPredicate", "NSPredicate");
    class.class_method("andPredicateWithSubpredicates:", |rt, _, parts: Vec<Strong>| {
        Ok(joined(rt, parts, Predicate::And))
    });
    class.class_method("orPredicateWithSubpredicates:", |rt, _, parts: Vec<Strong>| {
        Ok(joined(rt, parts, Predicate::Or))
    });
    class.class_method("notPredicateWithSubpredicate:", |rt, _, part: Strong| {
        Ok(make(rt, Predicate::Not(Box::new(Predicate::Object(part)))))
    });
}

fn make(rt: &mut Runtime, predicate: Predicate) -> Id {
    rt.make_with("NSPredicate", Held(Some(Rc::new(predicate))))
}

fn joined(rt: &mut Runtime, parts: Vec<Strong>, join: fn(Vec<Predicate>) -> Predicate) -> Id {
    rt.charge((size_of::<Predicate>() * parts.len()) as u64);
    make(rt, join(parts.into_iter().map(Predicate::Object).collect()))
}

fn holds(rt: &mut Runtime, predicate: &Predicate, object: Id) -> Result<bool> {
    match predicate {
        Predicate::Constant(truth) => Ok(*truth),
        Predicate::Not(inner) => Ok(!holds(rt, inner, object)?),
        Predicate::Object(other) => rt.send(other.id(), "evaluateWithObject:", object),
        Predicate::Block(block) => block.call(rt, (object, Id::NIL)),
        Predicate::And(parts) => Ok(!any(parts, |part| Ok(!holds(rt, part, object)?))?),
        Predicate::Or(parts) => any(parts, |part| holds(rt, part, object)),
        Predicate::Comparison(comparison) => {
            let (left, right) =
                (value(rt, &comparison.left, object)?, value(rt, &comparison.right, object)?);
            let Some(quantifier) = &comparison.quantifier else {
                return compare(rt, comparison, left, right);
            };
            let is_all = quantifier == "ALL";
            let found =
                any(&rt.array(left)?, |item| Ok(compare(rt, comparison, *item, right)? != is_all))?;
            Ok(found != (is_all || quantifier == "NONE"))
        }
    }
}

fn any<T>(items: &[T], test: impl FnMut(&T) -> Result<bool>) -> Result<bool> {
    items.iter().map(test).find(|answer| !matches!(answer, Ok(false))).unwrap_or(Ok(false))
}

fn value(rt: &mut Runtime, operand: &Operand, object: Id) -> Result<Id> {
    match operand {
        Operand::Value(value) => Ok(value.id()),
        Operand::KeyPath(path) if path.is_empty() => Ok(object),
        Operand::KeyPath(path) => rt.send(object, "valueForKeyPath:", path),
    }
}

fn compare(rt: &mut Runtime, how: &Comparison, left: Id, right: Id) -> Result<bool> {
    let texts = rt.string(left).zip(rt.string(right));
    let folded = texts.as_ref().map(|(left, right)| (fold(how, left), fold(how, right)));
    let are = |test: fn(&str, &str) -> bool| folded.as_ref().is_some_and(|(a, b)| test(a, b));
    let mut is_ordered = |test: fn(Ordering) -> bool| {
        let is_known = !left.is_nil() && !right.is_nil();
        Ok(is_known && test(rt.send::<i64>(left, "compare:", right)?.cmp(&0)))
    };
    match how.operator.as_str() {
        "<" => is_ordered(Ordering::is_lt),
        ">" => is_ordered(Ordering::is_gt),
        "<=" | "=<" => is_ordered(Ordering::is_le),
        ">=" | "=>" => is_ordered(Ordering::is_ge),
        "==" | "=" => are_equal(rt, how, left, right),
        "!=" | "<>" => Ok(!are_equal(rt, how, left, right)?),
        "BEGINSWITH" => Ok(are(|a, b| a.starts_with(b))),
        "ENDSWITH" => Ok(are(|a, b| a.ends_with(b))),
        "CONTAINS" if texts.is_some() => Ok(are(|a, b| !b.is_empty() && a.contains(b))),
        "IN" if texts.is_some() => Ok(are(|a, b| !a.is_empty() && b.contains(a))),
        "CONTAINS" => any(&rt.array(left)?, |item| are_equal(rt, how, *item, right)),
        "IN" => any(&rt.array(right)?, |item| are_equal(rt, how, left, *item)),
        "MATCHES" | "LIKE" => Ok(texts.is_some_and(|(text, pattern)| {
            let wildcards = || regex::escape(&pattern).replace(r"\*", ".*").replace(r"\?", ".");
            let pattern = if how.operator == "LIKE" { wildcards() } else { pattern.clone() };
            let options = if how.ignores_case { IGNORE_CASE } else { 0 };
            compile(rt, &format!("^(?:{pattern})$"), options).is_some_and(|it| it.is_match(&text))
        })),
        other => Err(Stop::Unsupported(format!("the predicate operator {other} is not modelled"))),
    }
}

fn are_equal(rt: &mut Runtime, how: &Comparison, left: Id, right: Id) -> Result<bool> {
    match rt.string(left).zip(rt.string(right)) {
        Some((left, right)) => Ok(fold(how, &left) == fold(how, &right)),
        None => Ok(left == right || rt.send(left, "isEqual:", right)?),
    }
}

fn fold(how: &Comparison, text: &str) -> String {
    let text: String =
        text.nfd().filter(|it| !(how.ignores_accents && is_combining_mark(*it))).collect();
    if how.ignores_case { text.to_lowercase() } else { text }
}
