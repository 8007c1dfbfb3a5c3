//! Writes predicates and expressions as `predicateFormat` does. That text also says when two are equal.

use std::rc::Rc;

use super::predicate_tree::{ARITHMETIC, Comparison, Connective, Expression, Modifier, Predicate};
use crate::objc::{Id, Result, Runtime, Stop};

/// An app may wrap predicates in each other without end, and writing one recurses on the host.
const DEEPEST: usize = 200;

#[derive(Default)]
pub(super) struct Written {
    pub text: String,
    /// The constants and blocks in it, which their texts do not tell apart.
    objects: Vec<Id>,
    /// Those that start at the object that is evaluated.
    pub key_paths: Vec<String>,
    /// The dictionary of the variables that have been substituted.
    variables: Id,
    depth: usize,
}

impl Written {
    pub fn of_predicate(rt: &mut Runtime, predicate: Id) -> Result<Self> {
        let mut written = Self::default();
        written.held(rt, predicate).map(|()| written)
    }

    pub fn of_expression(rt: &mut Runtime, expression: Id) -> Result<Self> {
        let mut written = Self::default();
        written.expression(rt, &Expression::of(rt, expression)).map(|()| written)
    }

    pub fn is_equal(&self, rt: &mut Runtime, other: &Self) -> Result<bool> {
        let is_alike = self.text == other.text && self.objects.len() == other.objects.len();
        let mut pairs = self.objects.iter().zip(&other.objects);
        pairs
            .try_fold(is_alike, |so_far, (ours, theirs)| Ok(so_far && rt.is_equal(*ours, *theirs)?))
    }

    fn held(&mut self, rt: &mut Runtime, object: Id) -> Result<()> {
        let Some(predicate) = Predicate::of(rt, object) else {
            self.text += &format!("<{} {:#x}>", rt.class_name_of(object), object.0);
            return Ok(());
        };
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(Stop::Unsupported(format!("predicates are nested over {DEEPEST} deep")));
        }
        self.predicate(rt, &predicate).map(|()| self.depth -= 1)
    }

    fn predicate(&mut self, rt: &mut Runtime, predicate: &Predicate) -> Result<()> {
        rt.spend(100)?;
        match predicate {
            Predicate::Constant(true) => self.text += "TRUEPREDICATE",
            Predicate::Constant(false) => self.text += "FALSEPREDICATE",
            Predicate::Block(block) => {
                self.text += &format!("BLOCKPREDICATE({:#x})", block.id().0);
            }
            Predicate::Object(object, variables) => {
                let outer = self.variables;
                self.variables = variables.id().non_nil().unwrap_or(outer);
                self.held(rt, object.id())?;
                self.variables = outer;
            }
            Predicate::Compound(connective, parts) if parts.is_empty() => {
                self.predicate(rt, &Predicate::Constant(*connective == Connective::And))?;
            }
            Predicate::Compound(connective, parts) => self.compound(rt, *connective, parts)?,
            Predicate::Comparison(comparison) => self.comparison(rt, comparison)?,
        }
        Ok(())
    }

    fn compound(
        &mut self,
        rt: &mut Runtime,
        connective: Connective,
        parts: &[Rc<Predicate>],
    ) -> Result<()> {
        for (index, part) in parts.iter().enumerate() {
            self.text += match connective {
                Connective::Not => "NOT ",
                _ if index == 0 => "",
                Connective::And => " AND ",
                Connective::Or => " OR ",
            };
            let needs_brackets = match &**part {
                Predicate::Object(object, _) => rt.is_kind_of(object.id(), "NSCompoundPredicate"),
                other => matches!(other, Predicate::Compound(..)),
            };
            self.text.extend(needs_brackets.then_some('('));
            self.predicate(rt, part)?;
            self.text.extend(needs_brackets.then_some(')'));
        }
        Ok(())
    }

    fn comparison(&mut self, rt: &mut Runtime, comparison: &Comparison) -> Result<()> {
        self.text += match comparison.modifier {
            Modifier::Direct => "",
            Modifier::All => "ALL ",
            Modifier::Any => "ANY ",
        };
        self.expression(rt, &comparison.left)?;
        let options = match (comparison.ignores_case, comparison.ignores_accents) {
            (true, true) => "[cd]",
            (true, false) => "[c]",
            (false, true) => "[d]",
            (false, false) => "",
        };
        self.text += &format!(" {}{options} ", comparison.operator);
        self.expression(rt, &comparison.right)
    }

    fn expression(&mut self, rt: &mut Runtime, expression: &Expression) -> Result<()> {
        rt.spend(100)?;
        match expression {
            Expression::Value(value) => self.constant(rt, value.id())?,
            Expression::Subject => self.text += "SELF",
            Expression::KeyPath(base, path) if matches!(**base, Expression::Subject) => {
                self.text += path;
                self.key_paths.push(path.clone());
            }
            Expression::KeyPath(base, path) => {
                self.expression(rt, base)?;
                self.text += &format!(".{path}");
            }
            Expression::Variable(name) => match rt.lookup(self.variables, name)? {
                Id::NIL => self.text += &format!("${name}"),
                value => self.constant(rt, value)?,
            },
            Expression::List(parts) => self.list(rt, "{", parts, "}")?,
            Expression::Function(name, parts) => match (sign_of(name), &parts[..]) {
                (Some(sign), [left, right]) => {
                    self.operand(rt, left)?;
                    self.text += &format!(" {sign} ");
                    self.operand(rt, right)?;
                }
                _ => self.list(rt, &format!("{}(", selector_of(name, parts)), parts, ")")?,
            },
            Expression::Subquery(collection, variable, test) => {
                self.text += "SUBQUERY(";
                self.expression(rt, collection)?;
                self.text += &format!(", ${variable}, ");
                self.predicate(rt, test)?;
                self.text += ")";
            }
            Expression::Conditional(test, values) => {
                self.text += "TERNARY(";
                self.predicate(rt, test)?;
                self.list(rt, ", ", values, ")")?;
            }
        }
        Ok(())
    }

    fn operand(&mut self, rt: &mut Runtime, operand: &Rc<Expression>) -> Result<()> {
        match &**operand {
            Expression::Function(name, _) if sign_of(name).is_some() => {
                self.list(rt, "(", std::slice::from_ref(operand), ")")
            }
            other => self.expression(rt, other),
        }
    }

    fn list(
        &mut self,
        rt: &mut Runtime,
        opening: &str,
        parts: &[Rc<Expression>],
        closing: &str,
    ) -> Result<()> {
        self.text += opening;
        for (index, part) in parts.iter().enumerate() {
            self.text += if index == 0 { "" } else { ", " };
            self.expression(rt, part)?;
        }
        self.text += closing;
        Ok(())
    }

    fn constant(&mut self, rt: &mut Runtime, value: Id) -> Result<()> {
        self.objects.push(value);
        if rt.is_kind_of(value, "NSArray") || rt.is_kind_of(value, "NSSet") {
            let members = rt.array(value)?.into_iter().map(|member| literal(rt, member));
            self.text += &format!("{{{}}}", members.collect::<Result<Vec<_>>>()?.join(", "));
        } else {
            self.text += &literal(rt, value)?;
        }
        Ok(())
    }
}

/// A function's name, with its last colon if it has one.
pub(super) fn selector_of(name: &str, arguments: &[Rc<Expression>]) -> String {
    let is_keyword = ["CAST", "FUNCTION"].contains(&name);
    if is_keyword || arguments.is_empty() { name.to_owned() } else { format!("{name}:") }
}

fn sign_of(function: &str) -> Option<&'static str> {
    let mut operators = ARITHMETIC.into_iter().flatten();
    operators.find(|(_, name)| *name == function).map(|(sign, _)| *sign)
}

fn literal(rt: &mut Runtime, value: Id) -> Result<String> {
    if let Some(text) = rt.string(value) {
        Ok(format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")))
    } else if let Some(time) = rt.date(value) {
        Ok(format!("CAST({time:.6}, \"NSDate\")"))
    } else if value.is_nil() {
        Ok("nil".to_owned())
    } else {
        rt.describe(value)
    }
}
