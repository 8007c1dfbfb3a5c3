//! Predicates and expressions as trees, and the objects that hold them.

use std::rc::Rc;

use crate::objc::{Block, Id, Runtime, Strong};

/// Each with its `NSPredicateOperatorType`.
pub(super) const OPERATORS: [(&str, u64); 13] = [
    ("<", 0),
    ("<=", 1),
    (">", 2),
    (">=", 3),
    ("==", 4),
    ("!=", 5),
    ("MATCHES", 6),
    ("LIKE", 7),
    ("BEGINSWITH", 8),
    ("ENDSWITH", 9),
    ("IN", 10),
    ("CONTAINS", 99),
    ("BETWEEN", 100),
];

/// Each sign and its function, the loosest first.
pub(super) const ARITHMETIC: [&[(&str, &str)]; 6] = [
    &[("|", "bitwiseOr:with"), ("^", "bitwiseXor:with")],
    &[("&", "bitwiseAnd:with")],
    &[("<<", "leftshift:by"), (">>", "rightshift:by")],
    &[("+", "add:to"), ("-", "from:subtract")],
    &[("*", "multiply:by"), ("/", "divide:by")],
    &[("**", "raise:toPower")],
];

pub(super) enum Predicate {
    Constant(bool),
    Compound(Connective, Vec<Rc<Predicate>>),
    Block(Block),
    /// Another `NSPredicate`, and a dictionary of values for its variables.
    Object(Strong, Strong),
    Comparison(Comparison),
}

/// `NSCompoundPredicateType`
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Connective {
    Not,
    And,
    Or,
}

/// `NSComparisonPredicateModifier`: how a collection on the left is compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Modifier {
    Direct,
    All,
    Any,
}

pub(super) struct Comparison {
    pub modifier: Modifier,
    pub left: Rc<Expression>,
    /// One of [`OPERATORS`].
    pub operator: &'static str,
    pub ignores_case: bool,
    pub ignores_accents: bool,
    pub right: Rc<Expression>,
}

pub(super) enum Expression {
    Value(Strong),
    /// `SELF`
    Subject,
    KeyPath(Rc<Expression>, String),
    Variable(String),
    List(Vec<Rc<Expression>>),
    /// By its selector, without the last colon.
    Function(String, Vec<Rc<Expression>>),
    /// A collection, the variable that stands for each member, and the test.
    Subquery(Rc<Expression>, String, Rc<Predicate>),
    /// A test, and the values for when it holds and when it does not.
    Conditional(Rc<Predicate>, [Rc<Expression>; 2]),
}

#[derive(Default)]
pub(super) struct HeldPredicate(pub Option<Rc<Predicate>>);

#[derive(Default)]
struct HeldExpression(Option<Rc<Expression>>);

impl Predicate {
    /// `None` for an object of an app's own subclass.
    pub fn of(rt: &Runtime, object: Id) -> Option<Rc<Self>> {
        rt.peek::<HeldPredicate>(object)?.0.clone()
    }

    /// Libraries such as Realm translate a predicate by the classes of its parts.
    pub fn object(self: Rc<Self>, rt: &mut Runtime) -> Id {
        let class = match &*self {
            Self::Object(object, variables) if variables.is_nil() => return object.id(),
            Self::Compound(..) => "NSCompoundPredicate",
            Self::Comparison(_) => "NSComparisonPredicate",
            _ => "NSPredicate",
        };
        rt.make_with(class, HeldPredicate(Some(self)))
    }
}

impl Expression {
    pub fn of(rt: &Runtime, object: Id) -> Rc<Self> {
        let held = rt.peek::<HeldExpression>(object).and_then(|held| held.0.clone());
        held.unwrap_or_else(|| Rc::new(Self::Value(Strong::default())))
    }

    pub fn object(self: Rc<Self>, rt: &mut Runtime) -> Id {
        rt.make_with("NSExpression", HeldExpression(Some(self)))
    }
}
