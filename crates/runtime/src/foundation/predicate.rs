//! `NSPredicate`, and its compound and comparing kinds.

use std::rc::Rc;

use super::evaluation::{Scope, holds};
use super::predicate_format::{Arguments, parse};
use super::predicate_text::Written;
use super::predicate_tree::{
    Comparison, Connective, Expression, HeldPredicate, Modifier, OPERATORS, Predicate,
};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Stop, Strong, Variadic};

// `NSComparisonPredicateOptions`
const IGNORES_CASE: u64 = 1;
const IGNORES_ACCENTS: u64 = 2;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSPredicate", "NSObject");
    class.class_method("predicateWithFormat:", |rt, _, (format, arguments): (String, Variadic)| {
        parse(rt, &format, Arguments::Variadic(arguments)).map(|predicate| make(rt, predicate))
    });
    class.class_method(
        "predicateWithFormat:argumentArray:",
        |rt, _, (format, objects): (String, Vec<Id>)| {
            parse(rt, &format, Arguments::Listed(objects.into_iter()))
                .map(|predicate| make(rt, predicate))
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
            parse(rt, &format, Arguments::Variadic(Variadic(list)))
                .map(|predicate| make(rt, predicate))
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
    class.methods(&["predicateFormat", "description"], |rt, this, ()| {
        Ok(Written::of_predicate(rt, this)?.text)
    });
    class.method("hash", |rt, this, ()| Ok(Written::of_predicate(rt, this)?.text.len()));
    class.method("isEqual:", |rt, this, other: Id| {
        if this == other || !rt.is_kind_of(other, "NSPredicate") {
            return Ok(this == other);
        }
        let theirs = Written::of_predicate(rt, other)?;
        Written::of_predicate(rt, this)?.is_equal(rt, &theirs)
    });
    define_compound(library);
    define_comparison(library);
}

fn define_compound(library: &mut Library) {
    let class = library.class("NSCompoundPredicate", "NSPredicate");
    class.method("initWithType:subpredicates:", |rt, this, (kind, parts): (usize, Vec<Strong>)| {
        let connective = [Connective::Not, Connective::And].get(kind).copied();
        compound(rt, this, connective.unwrap_or(Connective::Or), parts)
    });
    class.class_method("notPredicateWithSubpredicate:", |rt, class, part: Strong| {
        compound(rt, class, Connective::Not, vec![part])
    });
    class.class_method("andPredicateWithSubpredicates:", |rt, class, parts: Vec<Strong>| {
        compound(rt, class, Connective::And, parts)
    });
    class.class_method("orPredicateWithSubpredicates:", |rt, class, parts: Vec<Strong>| {
        compound(rt, class, Connective::Or, parts)
    });
    class.method("compoundPredicateType", |rt, this, ()| {
        match Predicate::of(rt, this).as_deref() {
            Some(Predicate::Compound(connective, _)) => Ok(*connective as u64),
            _ => Ok(Connective::And as u64),
        }
    });
    class.method("subpredicates", |rt, this, ()| match Predicate::of(rt, this).as_deref() {
        Some(Predicate::Compound(_, parts)) => {
            Ok(parts.iter().map(|part| part.clone().object(rt)).collect())
        }
        _ => Ok(Vec::new()),
    });
}

fn define_comparison(library: &mut Library) {
    let class = library.class("NSComparisonPredicate", "NSPredicate");
    class.initializer(
        "initWithLeftExpression:rightExpression:modifier:type:options:",
        "predicateWithLeftExpression:rightExpression:modifier:type:options:",
        |rt, this, (left, right, modifier, kind, options): (Id, Id, usize, u64, u64)| {
            let Some((operator, _)) = OPERATORS.into_iter().find(|(_, known)| *known == kind)
            else {
                return Err(Stop::Unsupported(format!(
                    "the predicate operator {kind} is not modelled"
                )));
            };
            let modifier = [Modifier::Direct, Modifier::All].get(modifier).copied();
            let comparison = Comparison {
                modifier: modifier.unwrap_or(Modifier::Any),
                left: Expression::of(rt, left),
                operator,
                ignores_case: options & IGNORES_CASE != 0,
                ignores_accents: options & IGNORES_ACCENTS != 0,
                right: Expression::of(rt, right),
            };
            *rt.state(this) = HeldPredicate(Some(Predicate::Comparison(comparison).into()));
            Ok(this)
        },
    );
    class.method("leftExpression", |rt, this, ()| {
        part(rt, this, |rt, comparison| comparison.left.clone().object(rt))
    });
    class.method("rightExpression", |rt, this, ()| {
        part(rt, this, |rt, comparison| comparison.right.clone().object(rt))
    });
    class.method("comparisonPredicateModifier", |rt, this, ()| {
        part(rt, this, |_, comparison| comparison.modifier as u64)
    });
    class.method("predicateOperatorType", |rt, this, ()| {
        part(rt, this, |_, comparison| {
            let operator = OPERATORS.iter().find(|(name, _)| *name == comparison.operator);
            operator.map_or(0, |(_, kind)| *kind)
        })
    });
    class.method("options", |rt, this, ()| {
        part(rt, this, |_, comparison| {
            u64::from(comparison.ignores_case) * IGNORES_CASE
                + u64::from(comparison.ignores_accents) * IGNORES_ACCENTS
        })
    });
}

impl Runtime {
    /// Those that a predicate follows from the object that it tests.
    pub fn key_paths_of_predicate(&mut self, predicate: Id) -> Result<Vec<String>> {
        Ok(Written::of_predicate(self, predicate)?.key_paths)
    }
}

fn make(rt: &mut Runtime, predicate: Predicate) -> Id {
    Rc::new(predicate).object(rt)
}

/// `this` may be the class.
fn compound(rt: &mut Runtime, this: Id, connective: Connective, parts: Vec<Strong>) -> Result<Id> {
    rt.charge((size_of::<Predicate>() * parts.len()) as u64);
    let this = if rt.is_class(this) { rt.instantiate(this) } else { this };
    let parts = parts.into_iter().map(|part| Predicate::Object(part, Strong::default()).into());
    *rt.state(this) = HeldPredicate(Some(Predicate::Compound(connective, parts.collect()).into()));
    Ok(this)
}

fn part<T: Default>(
    rt: &mut Runtime,
    this: Id,
    read: fn(&mut Runtime, &Comparison) -> T,
) -> Result<T> {
    match Predicate::of(rt, this).as_deref() {
        Some(Predicate::Comparison(comparison)) => Ok(read(rt, comparison)),
        _ => Ok(T::default()),
    }
}

fn test(rt: &mut Runtime, this: Id, (object, variables): (Id, Id)) -> Result<bool> {
    Predicate::of(rt, this)
        .map_or(Ok(false), |predicate| holds(rt, &predicate, Scope { object, variables }))
}
