//! Reads the format strings of predicates and expressions, by recursive descent.

use std::rc::Rc;
use std::sync::LazyLock;

use regex::Regex;

use super::number::Number;
use super::predicate_tree::{
    ARITHMETIC, Comparison, Connective, Expression, Modifier, OPERATORS, Predicate,
};
use crate::objc::{Address, Id, Result, Runtime, Stop, Variadic};

pub(super) enum Arguments {
    Variadic(Variadic),
    Listed(std::vec::IntoIter<Id>),
}

const MAX_TOKENS: usize = 500;
/// Other spellings of operators.
const SYNONYMS: [(&str, &str); 4] = [("=", "=="), ("<>", "!="), ("=<", "<="), ("=>", ">=")];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let tokens = r#"'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|%[lhq]*.|\[[cdn]+\]|0x[0-9a-fA-F]+|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[$#]?[\w@]+(:\w*)*|==|!=|<<|>>|<>|<=|>=|=<|=>|&&|\|\||\*\*|\S"#;
    Regex::new(tokens).expect("the pattern is valid")
});

pub(super) fn parse(rt: &mut Runtime, format: &str, arguments: Arguments) -> Result<Predicate> {
    Parser::read_all(rt, format, arguments, Parser::alternatives)
}

pub(super) fn parse_expression(
    rt: &mut Runtime,
    format: &str,
    arguments: Arguments,
) -> Result<Expression> {
    Parser::read_all(rt, format, arguments, |parser| parser.arithmetic(0))
}

fn negated(predicate: Predicate) -> Predicate {
    Predicate::Compound(Connective::Not, vec![predicate.into()])
}

struct Parser<'a> {
    rt: &'a mut Runtime,
    format: &'a str,
    /// Those still to come, last first.
    tokens: Vec<&'a str>,
    arguments: Arguments,
}

impl<'a> Parser<'a> {
    fn read_all<T>(
        rt: &'a mut Runtime,
        format: &'a str,
        arguments: Arguments,
        read: fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut tokens: Vec<&str> = TOKEN.find_iter(format).map(|token| token.as_str()).collect();
        tokens.reverse();
        if tokens.len() > MAX_TOKENS {
            return Err(Stop::Unsupported(format!("a predicate has over {MAX_TOKENS} words")));
        }
        let mut parser = Self { rt, format, tokens, arguments };
        let whole = read(&mut parser)?;
        if parser.tokens.is_empty() { Ok(whole) } else { Err(parser.unread()) }
    }

    /// iOS raises this too, unless the format is of a rare form that it reads and we do not.
    fn unread(&mut self) -> Stop {
        let mut stop = self.rt.raise(
            "NSInvalidArgumentException",
            format!("Unable to parse the format string \"{}\"", self.format),
        );
        if let Stop::Exception(thrown) = &mut stop {
            thrown.is_doubtful = true;
        }
        stop
    }

    fn take(&mut self, words: &[&str]) -> Option<String> {
        self.tokens
            .pop_if(|token| words.iter().any(|word| word.eq_ignore_ascii_case(token)))
            .map(str::to_uppercase)
    }

    fn expect(&mut self, words: &[&str]) -> Result<String> {
        self.take(words).ok_or_else(|| self.unread())
    }

    fn next(&mut self) -> Result<&'a str> {
        self.tokens.pop().ok_or_else(|| self.unread())
    }

    fn alternatives(&mut self) -> Result<Predicate> {
        self.joined(Connective::Or, &["OR", "||"], |parser| {
            parser.joined(Connective::And, &["AND", "&&"], Self::term)
        })
    }

    fn joined(
        &mut self,
        connective: Connective,
        words: &[&str],
        read: fn(&mut Self) -> Result<Predicate>,
    ) -> Result<Predicate> {
        let first = read(self)?;
        let mut rest = Vec::new();
        while self.take(words).is_some() {
            rest.push(read(self)?.into());
        }
        if rest.is_empty() {
            return Ok(first);
        }
        rest.insert(0, first.into());
        Ok(Predicate::Compound(connective, rest))
    }

    fn operator(&mut self) -> Result<&'static str> {
        let word = self.next()?.to_uppercase();
        let synonym = SYNONYMS.iter().find(|(other, _)| *other == word);
        let word = synonym.map_or(word.as_str(), |(_, usual)| usual);
        let known = OPERATORS.iter().find(|(name, _)| *name == word);
        known.map(|(name, _)| *name).ok_or_else(|| self.unread())
    }

    fn term(&mut self) -> Result<Predicate> {
        if self.opens_a_predicate() && self.take(&["("]).is_some() {
            let inner = self.alternatives()?;
            return self.expect(&[")"]).map(|_| inner);
        }
        match self.take(&["NOT", "!", "TRUEPREDICATE", "FALSEPREDICATE"]).as_deref() {
            Some("NOT" | "!") => return self.term().map(negated),
            Some(constant) => return Ok(Predicate::Constant(constant == "TRUEPREDICATE")),
            None => {}
        }
        let quantifier = self.take(&["ANY", "SOME", "ALL", "NONE"]);
        let left = self.arithmetic(0)?.into();
        let operator = self.operator()?;
        let options = self
            .tokens
            .pop_if(|token| token.len() > 1 && token.starts_with('['))
            .unwrap_or_default();
        let right = self.arithmetic(0)?.into();
        let comparison = Predicate::Comparison(Comparison {
            modifier: match quantifier.as_deref() {
                None => Modifier::Direct,
                Some("ALL") => Modifier::All,
                Some(_) => Modifier::Any,
            },
            left,
            operator,
            ignores_case: options.contains('c'),
            ignores_accents: options.contains('d'),
            right,
        });
        Ok(if quantifier.as_deref() == Some("NONE") { negated(comparison) } else { comparison })
    }

    /// A bracket holds a predicate, and not arithmetic, unless an operator follows it.
    fn opens_a_predicate(&self) -> bool {
        let mut depth = 0;
        let mut rest = self.tokens.iter().rev().skip_while(|token| {
            depth += i32::from(**token == "(") - i32::from(**token == ")");
            depth > 0
        });
        rest.nth(1).is_none_or(|after| {
            ["AND", "OR", "&&", "||", ")", ","].iter().any(|word| word.eq_ignore_ascii_case(after))
        })
    }

    fn arithmetic(&mut self, level: usize) -> Result<Expression> {
        let Some(operators) = ARITHMETIC.get(level) else { return self.path() };
        let mut left = self.arithmetic(level + 1)?;
        while let Some((_, function)) =
            operators.iter().find(|(sign, _)| self.take(&[sign]).is_some())
        {
            left = Expression::Function(
                (*function).to_owned(),
                vec![left.into(), self.arithmetic(level + 1)?.into()],
            );
        }
        Ok(left)
    }

    fn path(&mut self) -> Result<Expression> {
        let mut expression = self.primary()?;
        while let Some(sign) = self.take(&[".", "["]) {
            if sign == "[" {
                expression = self.subscript(expression.into())?;
                continue;
            }
            let key = self.next().and_then(|token| self.key(token))?;
            expression = match expression {
                Expression::KeyPath(base, path) => {
                    Expression::KeyPath(base, format!("{path}.{key}"))
                }
                base => Expression::KeyPath(base.into(), key),
            };
        }
        Ok(expression)
    }

    fn subscript(&mut self, collection: Rc<Expression>) -> Result<Expression> {
        let member = match self.take(&["SIZE", "FIRST", "LAST"]).as_deref() {
            Some("SIZE") => Expression::Function("count".into(), vec![collection]),
            Some(end) => Expression::Function(end.to_lowercase(), vec![collection]),
            None => {
                let index = self.arithmetic(0)?.into();
                Expression::Function("objectFrom:withIndex".into(), vec![collection, index])
            }
        };
        self.expect(&["]"]).map(|_| member)
    }

    fn key(&mut self, token: &str) -> Result<String> {
        match token {
            "%K" => self.argument('@').map(|path| self.rt.string(path).unwrap_or_default()),
            _ if token
                .starts_with(|first: char| first.is_alphabetic() || "_@#".contains(first)) =>
            {
                Ok(token.trim_start_matches('#').to_owned())
            }
            _ => Err(self.unread()),
        }
    }

    fn primary(&mut self) -> Result<Expression> {
        let token = self.next()?;
        let value = match token.to_uppercase().as_str() {
            "SELF" => return Ok(Expression::Subject),
            "NIL" | "NULL" => Id::NIL,
            "YES" | "TRUE" => self.rt.new_number(true),
            "NO" | "FALSE" => self.rt.new_number(false),
            "{" => return self.list("}").map(Expression::List),
            "(" => return self.arithmetic(0).and_then(|inner| self.expect(&[")"]).map(|_| inner)),
            "+" => return self.path(),
            "-" => {
                let operand = self.path()?;
                // Those who translate a predicate expect a negative number to be a constant.
                if let Expression::Value(value) = &operand
                    && let Some(number) = self.rt.number(value.id())
                {
                    let negative = match number {
                        Number::Integer(whole) => self.rt.new_number(Number::Integer(-whole)),
                        _ => self.rt.new_number(-number.as_f64()),
                    };
                    return Ok(Expression::Value(self.rt.strong(negative)));
                }
                let zero = self.rt.new_number(0);
                return Ok(Expression::Function(
                    "from:subtract".into(),
                    vec![Expression::Value(self.rt.strong(zero)).into(), operand.into()],
                ));
            }
            "TERNARY" => {
                self.expect(&["("])?;
                let test = self.alternatives()?.into();
                self.expect(&[","])?;
                let values = self.list(")")?.try_into().map_err(|_| self.unread())?;
                return Ok(Expression::Conditional(test, values));
            }
            "SUBQUERY" => {
                let (_, collection, _, variable, _) = (
                    self.expect(&["("])?,
                    self.arithmetic(0)?,
                    self.expect(&[","])?,
                    self.next()?,
                    self.expect(&[","])?,
                );
                let subquery = Expression::Subquery(
                    collection.into(),
                    variable.trim_start_matches('$').into(),
                    self.alternatives()?.into(),
                );
                return self.expect(&[")"]).map(|_| subquery);
            }
            _ if token.starts_with('$') => return Ok(Expression::Variable(token[1..].to_owned())),
            _ if token.starts_with('%') && token != "%K" => {
                // `%ld` and `%lu` take all 64 bits, while `%lf` is a double as ever.
                let last = token.chars().next_back().unwrap_or_default();
                self.argument(if token.contains(['l', 'q']) && last != 'f' { 'q' } else { last })?
            }
            _ if token.len() > 1 && token.starts_with(['\'', '"']) => {
                let parts = token[1..token.len() - 1]
                    .split("\\\\")
                    .map(|part| part.replace("\\'", "'").replace("\\\"", "\""));
                self.rt.new_string(&parts.collect::<Vec<_>>().join("\\"))
            }
            _ if token.starts_with("0x") => {
                let number = u64::from_str_radix(&token[2..], 16).map_err(|_| self.unread())?;
                self.rt.new_number(number)
            }
            _ if token.starts_with(|first: char| first.is_ascii_digit() || first == '.') => {
                match (token.parse::<i64>(), token.parse::<f64>()) {
                    (Ok(whole), _) => self.rt.new_number(whole),
                    (_, Ok(number)) => self.rt.new_number(number),
                    _ => return Err(self.unread()),
                }
            }
            _ if self.take(&["("]).is_some() => {
                return Ok(Expression::Function(
                    token.trim_end_matches(':').into(),
                    self.list(")")?,
                ));
            }
            _ => return Ok(Expression::KeyPath(Expression::Subject.into(), self.key(token)?)),
        };
        Ok(Expression::Value(self.rt.strong(value)))
    }

    fn list(&mut self, end: &str) -> Result<Vec<Rc<Expression>>> {
        let mut items = Vec::new();
        while self.take(&[end]).is_none() {
            items.push(self.arithmetic(0)?.into());
            self.take(&[","]);
        }
        Ok(items)
    }

    fn argument(&mut self, conversion: char) -> Result<Id> {
        let word = match &mut self.arguments {
            Arguments::Listed(objects) => return Ok(objects.next().unwrap_or_default()),
            Arguments::Variadic(words) => words.word(self.rt)?,
        };
        Ok(match conversion {
            '@' => Id(word),
            's' => {
                let text = self.rt.memory.c_string(Address(word))?;
                self.rt.new_string(&text)
            }
            'f' | 'g' | 'e' => self.rt.new_number(f64::from_bits(word)),
            'q' => self.rt.new_number(word as i64),
            'd' | 'i' | 'u' | 'x' | 'c' => self.rt.new_number(i64::from(word as i32)),
            _ => return Err(self.unread()),
        })
    }
}
