//! `NSExpression`: the operands of a predicate, and arithmetic.

use std::rc::Rc;

use super::evaluation::{AGGREGATES, Scope, evaluate};
use super::predicate_format::{Arguments, parse_expression};
use super::predicate_text::{Written, selector_of};
use super::predicate_tree::{Expression, Predicate};
use crate::objc::{Address, Id, Library, Runtime, Strong, Variadic};

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSExpression", "NSObject");
    class.class_method("expressionWithFormat:", |rt, _, (format, list): (String, Variadic)| {
        parse_expression(rt, &format, Arguments::Variadic(list))
            .map(|expression| make(rt, expression))
    });
    class.class_method(
        "expressionWithFormat:arguments:",
        |rt, _, (format, list): (String, Address)| {
            parse_expression(rt, &format, Arguments::Variadic(Variadic(list)))
                .map(|expression| make(rt, expression))
        },
    );
    class.class_method(
        "expressionWithFormat:argumentArray:",
        |rt, _, (format, list): (String, Vec<Id>)| {
            parse_expression(rt, &format, Arguments::Listed(list.into_iter()))
                .map(|expression| make(rt, expression))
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
        Ok(make(
            rt,
            Expression::List(parts.into_iter().map(|part| Expression::of(rt, part)).collect()),
        ))
    });
    class.class_method(
        "expressionForFunction:arguments:",
        |rt, _, (name, parts): (String, Vec<Id>)| {
            Ok(make(
                rt,
                Expression::Function(
                    name.trim_end_matches(':').to_owned(),
                    parts.into_iter().map(|part| Expression::of(rt, part)).collect(),
                ),
            ))
        },
    );
    class.method(
        "expressionValueWithObject:context:",
        |rt, this, (object, variables): (Id, Id)| {
            evaluate(rt, &Expression::of(rt, this), Scope { object, variables })
        },
    );
    class.class_method(
        "expressionForSubquery:usingIteratorVariable:predicate:",
        |rt, _, (collection, variable, test): (Id, String, Strong)| {
            let test = Predicate::Object(test, Strong::default()).into();
            Ok(make(rt, Expression::Subquery(Expression::of(rt, collection), variable, test)))
        },
    );
    class.class_method(
        "expressionForConditional:trueExpression:falseExpression:",
        |rt, _, (test, when_true, when_false): (Strong, Id, Id)| {
            let test = Predicate::Object(test, Strong::default()).into();
            Ok(make(
                rt,
                Expression::Conditional(
                    test,
                    [Expression::of(rt, when_true), Expression::of(rt, when_false)],
                ),
            ))
        },
    );
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("description", |rt, this, ()| Ok(Written::of_expression(rt, this)?.text));
    class.method("hash", |rt, this, ()| Ok(Written::of_expression(rt, this)?.text.len()));
    class.method("isEqual:", |rt, this, other: Id| {
        let theirs = Written::of_expression(rt, other)?;
        let ours = Written::of_expression(rt, this)?;
        Ok(rt.is_kind_of(other, "NSExpression") && ours.is_equal(rt, &theirs)?)
    });
    define_parts(library);
}

/// What libraries read to translate an expression. A part that it does not have is nil.
fn define_parts(library: &mut Library) {
    let class = library.extend("NSExpression");
    // `NSExpressionType`
    class.method("expressionType", |rt, this, ()| {
        Ok(match &*Expression::of(rt, this) {
            Expression::Value(_) => 0_u64,
            Expression::Subject => 1,
            Expression::Variable(_) => 2,
            Expression::KeyPath(base, _) if matches!(**base, Expression::Subject) => 3,
            // A path from anything else is a call of `valueForKeyPath:`.
            Expression::KeyPath(..) | Expression::Function(..) => 4,
            Expression::Subquery(..) => 13,
            Expression::List(_) => 14,
            Expression::Conditional(..) => 20,
        })
    });
    class.method("constantValue", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::Value(value) => Ok(value.id()),
        _ => Ok(Id::NIL),
    });
    class.method("keyPath", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::KeyPath(_, path) => Ok(path.clone()),
        _ => Ok(String::new()),
    });
    class.method("variable", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::Variable(name) | Expression::Subquery(_, name, _) => Ok(Some(name.clone())),
        _ => Ok(None),
    });
    class.method("function", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::Function(name, arguments) => Ok(Some(selector_of(name, arguments))),
        Expression::KeyPath(..) => Ok(Some("valueForKeyPath:".to_owned())),
        _ => Ok(None),
    });
    class.method("operand", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::KeyPath(base, _) => Ok(base.clone().object(rt)),
        _ => Ok(Id::NIL),
    });
    class.method("arguments", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::Function(_, arguments) => Ok(objects(rt, arguments)),
        Expression::KeyPath(_, path) => {
            let path = Expression::KeyPath(Expression::Subject.into(), path.clone());
            Ok(objects(rt, &[path.into()]))
        }
        _ => Ok(Id::NIL),
    });
    class.method("collection", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::List(members) => Ok(objects(rt, members)),
        Expression::Subquery(collection, ..) => Ok(collection.clone().object(rt)),
        _ => Ok(Id::NIL),
    });
    class.method("predicate", |rt, this, ()| match &*Expression::of(rt, this) {
        Expression::Subquery(.., test) | Expression::Conditional(test, _) => {
            Ok(test.clone().object(rt))
        }
        _ => Ok(Id::NIL),
    });
}

impl Runtime {
    /// Whether it is a function over a collection, such as `sum:`.
    pub fn is_aggregate_expression(&self, expression: Id) -> bool {
        matches!(&*Expression::of(self, expression), Expression::Function(name, _) if AGGREGATES.iter().any(|(known, _)| known == name))
    }
}

fn make(rt: &mut Runtime, expression: Expression) -> Id {
    Rc::new(expression).object(rt)
}

fn objects(rt: &mut Runtime, parts: &[Rc<Expression>]) -> Id {
    let objects: Vec<Id> = parts.iter().map(|part| part.clone().object(rt)).collect();
    rt.new_array(&objects)
}
