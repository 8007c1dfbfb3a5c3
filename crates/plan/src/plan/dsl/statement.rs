//! The DSL's concrete syntax: words, and a block of further statements.

use std::fmt::Write;

use cydios_core::ui::printable;

use crate::plan::layout::Line;
use crate::plan::span::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    /// Never empty.
    pub words: Vec<Word>,
    pub block: Option<Vec<Statement>>,
    /// With its block. In one that is to be written, where it was read from, if anywhere.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub is_quoted: bool,
    pub span: Span,
}

impl Statement {
    pub fn new(keyword: &str, rest: impl IntoIterator<Item = Word>) -> Self {
        let words = keyword.split(' ').map(Word::keyword).chain(rest).collect();
        Self { words, block: None, span: Span::default() }
    }

    pub fn keyword(&self) -> &str {
        &self.words[0].text
    }

    pub fn children(&self) -> &[Statement] {
        self.block.as_deref().unwrap_or_default()
    }

    /// Its words, as they are written.
    pub fn head(&self) -> String {
        self.words.iter().map(Word::written).collect::<Vec<_>>().join(" ")
    }

    pub fn head_span(&self) -> Span {
        Span::new(self.span.start, self.words.last().map_or(self.span.end, |word| word.span.end))
    }

    /// `unit` is one level of indentation.
    pub fn lines(&self, unit: &str) -> Vec<Line> {
        let mut lines = Vec::new();
        self.write(0, unit, &mut lines);
        lines
    }

    fn write(&self, depth: usize, unit: &str, lines: &mut Vec<Line>) {
        let line = |text| Line { indent: unit.repeat(depth), text, ..Line::default() };
        let origins = (self.span.end > 0).then_some(self.span.start).into_iter().collect();
        let head = self.head();
        let opening = match self.block.as_deref() {
            None => return lines.push(Line { origins, ..line(head) }),
            Some([]) => return lines.push(Line { origins, ..line(format!("{head} {{}}")) }),
            Some(_) => format!("{head} {{"),
        };
        lines.push(Line { origins, ..line(opening) });
        for child in self.children() {
            child.write(depth + 1, unit, lines);
        }
        lines.push(line("}".to_owned()));
    }
}

impl Word {
    pub fn keyword(text: &str) -> Self {
        Self { text: text.to_owned(), is_quoted: false, span: Span::default() }
    }

    pub fn quoted(text: &str) -> Self {
        Self { is_quoted: true, ..Self::keyword(text) }
    }

    /// Without quotes, if it can do without.
    pub fn name(text: &str) -> Self {
        let is_safe = |c: char| c.is_alphanumeric() || "_-.@/:".contains(c);
        let is_bare = !text.is_empty() && text.chars().all(is_safe) && text != "secret";
        Self { is_quoted: !is_bare, ..Self::keyword(text) }
    }

    pub fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && self.text == keyword
    }

    fn written(&self) -> String {
        let text = self.text.as_str();
        if !self.is_quoted {
            return text.to_owned();
        }
        if text.contains(['"', '\\']) && !text.contains('\'') && printable(text) == text {
            return format!("'{text}'");
        }
        let mut quoted = String::from('"');
        for c in text.chars() {
            match c {
                '"' | '\\' => quoted.extend(['\\', c]),
                '\n' => quoted.push_str("\\n"),
                '\t' => quoted.push_str("\\t"),
                c if printable(c.encode_utf8(&mut [0; 4])).len() == c.len_utf8() => quoted.push(c),
                c => _ = write!(quoted, "\\u{:04x}", u32::from(c)),
            }
        }
        quoted + "\""
    }
}
