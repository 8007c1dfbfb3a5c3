//! Reading a predicate's format string: comparisons of key paths and values, joined by `AND`, `OR`
//! and `NOT`. Functions, variables and subqueries are left out.

use std::iter::Peekable;
use std::sync::LazyLock;

use regex::Regex;

use crate::objc::{Block, Id, Result, Runtime, Stop, Strong, Variadic};

pub(super) enum Predicate {
    Constant(bool),
    Not(Box<Predicate>),
    And(Vec<Predicate>),
    Or(Vec<Predicate>),
    Block(Block),
    /// Another `NSPredicate`.
    Object(Strong),
    Comparison(Comparison),
}

pub(super) struct Comparison {
    /// `ANY`, `ALL` or `NONE`, over the collection on the left.
    pub quantifier: Option<String>,
    pub left: Operand,
    /// In capitals.
    pub operator: String,
    pub ignores_case: bool,
    pub ignores_accents: bool,
    pub right: Operand,
}

pub(super) enum Operand {
    Value(Strong),
    /// Empty for `SELF`.
    KeyPath(String),
}

pub(super) enum Arguments {
    Variadic(Variadic),
    Listed(std::vec::IntoIter<Id>),
}

const MAX_TOKENS: usize = 500;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let tokens = r#"'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|%[lhq]*.|\[[cdn]+\]|-?[\w.@]+|[<>=!&|]+|\S"#;
    Regex::new(tokens).expect("the pattern is valid")
});

pub(super) fn parse(rt: &mut Runtime, format: &str, arguments: Arguments) -> Result<Predicate> {
    let tokens: Vec<&str> = TOKEN.find_iter(format).map(|token| token.as_str()).collect();
    let is_short = tokens.len() <= MAX_TOKENS;
    let mut parser = Parser { rt, format, tokens: tokens.into_iter().peekable(), arguments };
    let predicate = if is_short { parser.alternatives()? } else { return Err(parser.unread()) };
    if parser.tokens.peek().is_some() { Err(parser.unread()) } else { Ok(predicate) }
}

struct Parser<'a> {
    rt: &'a mut Runtime,
    format: &'a str,
    tokens: Peekable<std::vec::IntoIter<&'a str>>,
    arguments: Arguments,
}

impl Parser<'_> {
    fn unread(&self) -> Stop {
        Stop::Unsupported(format!("the predicate `{}` is not modelled", self.format))
    }

    fn take(&mut self, words: &[&str]) -> Option<String> {
        let token =
            self.tokens.next_if(|token| words.iter().any(|it| it.eq_ignore_ascii_case(token)));
        token.map(str::to_uppercase)
    }

    fn alternatives(&mut self) -> Result<Predicate> {
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || self.take(&["OR", "||"]).is_some() {
            let mut terms = vec![self.term()?];
            while self.take(&["AND", "&&"]).is_some() {
                terms.push(self.term()?);
            }
            alternatives.push(Predicate::And(terms));
        }
        Ok(Predicate::Or(alternatives))
    }

    fn term(&mut self) -> Result<Predicate> {
        match self.take(&["NOT", "!", "(", "TRUEPREDICATE", "FALSEPREDICATE"]).as_deref() {
            Some("NOT" | "!") => Ok(Predicate::Not(Box::new(self.term()?))),
            Some("(") => {
                let inner = self.alternatives()?;
                self.take(&[")"]).map(|_| inner).ok_or_else(|| self.unread())
            }
            Some(constant) => Ok(Predicate::Constant(constant == "TRUEPREDICATE")),
            None => {
                let quantifier = self.take(&["ANY", "SOME", "ALL", "NONE"]);
                let left = self.operand()?;
                let operator = self.tokens.next().ok_or_else(|| self.unread())?.to_uppercase();
                let options =
                    self.tokens.next_if(|token| token.starts_with('[')).unwrap_or_default();
                let (ignores_case, ignores_accents) =
                    (options.contains('c'), options.contains('d'));
                let right = self.operand()?;
                Ok(Predicate::Comparison(Comparison {
                    quantifier,
                    left,
                    operator,
                    ignores_case,
                    ignores_accents,
                    right,
                }))
            }
        }
    }

    fn operand(&mut self) -> Result<Operand> {
        let token = self.tokens.next().ok_or_else(|| self.unread())?;
        let value = match token.to_uppercase().as_str() {
            "SELF" => return Ok(Operand::KeyPath(String::new())),
            "NIL" | "NULL" => Id::NIL,
            "YES" | "TRUE" => self.rt.new_number(true),
            "NO" | "FALSE" => self.rt.new_number(false),
            "{" => self.list()?,
            "%K" => {
                let path = self.argument('@')?;
                return Ok(Operand::KeyPath(self.rt.string(path).unwrap_or_default()));
            }
            _ if token.starts_with('%') => {
                self.argument(if token.len() > 2 { wide(token) } else { last(token) })?
            }
            _ if token.len() > 1 && token.starts_with(['\'', '"']) => {
                self.rt.new_string(&token[1..token.len() - 1].replace("\\\\", "\\"))
            }
            _ if token.starts_with(|first: char| first.is_ascii_digit() || first == '-') => {
                let number: f64 = token.parse().map_err(|_| self.unread())?;
                self.rt.new_number(number)
            }
            name if name.starts_with("SELF.") => {
                return Ok(Operand::KeyPath(token.chars().skip(5).collect()));
            }
            _ => return Ok(Operand::KeyPath(token.to_owned())),
        };
        Ok(Operand::Value(self.rt.strong(value)))
    }

    fn list(&mut self) -> Result<Id> {
        let mut items = Vec::new();
        while self.take(&["}"]).is_none() {
            let Operand::Value(item) = self.operand()? else { return Err(self.unread()) };
            items.push(item.id());
            self.take(&[","]);
        }
        Ok(self.rt.new_array(&items))
    }

    fn argument(&mut self, conversion: char) -> Result<Id> {
        let word = match &mut self.arguments {
            Arguments::Listed(objects) => return Ok(objects.next().unwrap_or_default()),
            Arguments::Variadic(words) => words.word(self.rt)?,
        };
        Ok(match conversion {
            '@' => Id(word),
            'f' | 'g' | 'e' => self.rt.new_number(f64::from_bits(word)),
            'q' => self.rt.new_number(word as i64),
            'd' | 'i' | 'u' | 'x' | 'c' => self.rt.new_number(i64::from(word as i32)),
            _ => return Err(self.unread()),
        })
    }
}

fn last(token: &str) -> char {
    token.chars().next_back().unwrap_or_default()
}

/// `%ld` and `%lu` take all 64 bits, while `%lf` is a double as ever.
fn wide(token: &str) -> char {
    if token.ends_with('f') { 'f' } else { 'q' }
}
