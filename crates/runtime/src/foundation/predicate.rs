//! `NSPredicate`, and its compound and comparing kinds.

use std::cmp::Ordering;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::expression::{self, Scope, evaluate};
use super::predicate_format::{Arguments, Comparison, Predicate, parse};
use super::regular_expression::{IGNORE_CASE, compile};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Stop, Strong, Variadic};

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
    class.class_method(
        "predicateWithFormat:arguments:",
        |rt, _, (format, list): (String, Address)| {
            parse(rt, &format, Arguments::Variadic(Variadic(list))).map(|it| make(rt, it))
        },
    );
    class.method("evaluateWithObject:", |rt, this, object: Id| test(rt, this, (object, Id::NIL)));
    class.method("evaluateWithObject:substitutionVariables:", test);
    class.method("predicateWithSubstitutionVariables:", |rt, this, variables: Strong| {
        let this = rt.strong(this);
        Ok(make(rt, Predicate::Object(this, variables)))
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.ignore(&["allowEvaluation"]);

    let class = library.class("NSCompoundPredicate", "NSPredicate");
    class.method("initWithType:subpredicates:", compound);
    class.class_method("notPredicateWithSubpredicate:", |rt, class, part: Strong| {
        compound(rt, class, (0, vec![part]))
    });
    class.class_method("andPredicateWithSubpredicates:", |rt, class, parts: Vec<Strong>| {
        compound(rt, class, (1, parts))
    });
    class.class_method("orPredicateWithSubpredicates:", |rt, class, parts: Vec<Strong>| {
        compound(rt, class, (2, parts))
    });
    class.stored("compoundPredicateType", 0_u64);
    class.stored_object("subpredicates");

    let class = library.class("NSComparisonPredicate", "NSPredicate");
    class.initializer(
        "initWithLeftExpression:rightExpression:modifier:type:options:",
        "predicateWithLeftExpression:rightExpression:modifier:type:options:",
        |rt, this, (left, right, modifier, kind, options): (Id, Id, usize, usize, u64)| {
            // By `NSPredicateOperatorType`, but for the two that are numbered 99 and 100.
            let operators = [
                "<",
                "<=",
                ">",
                ">=",
                "==",
                "!=",
                "MATCHES",
                "LIKE",
                "BEGINSWITH",
                "ENDSWITH",
                "IN",
            ];
            let operator = operators
                .get(kind)
                .copied()
                .unwrap_or(if kind == 99 { "CONTAINS" } else { "BETWEEN" })
                .to_owned();
            let quantifier =
                ["ALL", "ANY"].get(modifier.wrapping_sub(1)).map(|word| (*word).to_owned());
            let comparison = Comparison {
                quantifier,
                left: expression::of(rt, left),
                operator,
                ignores_case: options & 1 != 0,
                ignores_accents: options & 2 != 0,
                right: expression::of(rt, right),
            };
            *rt.state(this) = Held(Some(Rc::new(Predicate::Comparison(comparison))));
            Ok(rt.store_objects(this, &[("leftExpression", left), ("rightExpression", right)]))
        },
    );
    class.stored_objects(&["leftExpression", "rightExpression"]);
}

fn make(rt: &mut Runtime, predicate: Predicate) -> Id {
    rt.make_with("NSPredicate", Held(Some(Rc::new(predicate))))
}

/// `kind` is not, and, or or.
fn compound(rt: &mut Runtime, this: Id, (kind, parts): (u64, Vec<Strong>)) -> Result<Id> {
    rt.charge((size_of::<Predicate>() * parts.len()) as u64);
    let (this, listed) = (
        if rt.is_class(this) { rt.instantiate(this) } else { this },
        rt.new_array(&parts.iter().map(Strong::id).collect::<Vec<_>>()),
    );
    let parts = parts.into_iter().map(|part| Predicate::Object(part, Strong::default())).collect();
    *rt.state(this) = Held(Some(Rc::new(match kind {
        0 => Predicate::Not(Box::new(Predicate::And(parts))),
        1 => Predicate::And(parts),
        _ => Predicate::Or(parts),
    })));
    rt.store(this, "compoundPredicateType", kind);
    Ok(rt.store_objects(this, &[("subpredicates", listed)]))
}

fn test(rt: &mut Runtime, this: Id, (object, variables): (Id, Id)) -> Result<bool> {
    rt.state::<Held>(this)
        .0
        .clone()
        .map_or(Ok(false), |predicate| holds(rt, &predicate, Scope { object, variables }))
}

pub(super) fn holds(rt: &mut Runtime, predicate: &Predicate, scope: Scope) -> Result<bool> {
    match predicate {
        Predicate::Constant(truth) => Ok(*truth),
        Predicate::Not(inner) => Ok(!holds(rt, inner, scope)?),
        Predicate::Object(other, variables) => rt.send(
            other.id(),
            "evaluateWithObject:substitutionVariables:",
            (scope.object, variables.id().non_nil().unwrap_or(scope.variables)),
        ),
        Predicate::Block(block) => block.call(rt, (scope.object, scope.variables)),
        Predicate::And(parts) => Ok(!any(parts, |part| Ok(!holds(rt, part, scope)?))?),
        Predicate::Or(parts) => any(parts, |part| holds(rt, part, scope)),
        Predicate::Comparison(comparison) => {
            let (left, right) =
                (evaluate(rt, &comparison.left, scope)?, evaluate(rt, &comparison.right, scope)?);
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
    match how.operator.as_str() {
        "<" => is_ordered(Ordering::is_lt),
        ">" => is_ordered(Ordering::is_gt),
        "<=" | "=<" => is_ordered(Ordering::is_le),
        ">=" | "=>" => is_ordered(Ordering::is_ge),
        "BETWEEN" => match rt.array(right)?[..] {
            [low, high] if !left.is_nil() => Ok(rt.send::<i64>(left, "compare:", low)? >= 0
                && rt.send::<i64>(left, "compare:", high)? <= 0),
            _ => Ok(false),
        },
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
            compile(rt, &format!("^(?:{pattern})$"), options)
                .is_some_and(|it| it.is_match(&text).unwrap_or(false))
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
        None => Ok(left == right || rt.send(left, "isEqual:", right)?),
    }
}

fn fold(how: &Comparison, text: &str) -> String {
    let text: String =
        text.nfd().filter(|it| !(how.ignores_accents && is_combining_mark(*it))).collect();
    if how.ignores_case { text.to_lowercase() } else { text }
}
