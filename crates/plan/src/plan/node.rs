//! Texts, lists and maps: what both notations are read into and written from.

use super::span::Span;

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub span: Span,
    /// A text that needs no quotes (a number, a flag), or a list or map that stands on one line.
    pub compact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Nothing was written.
    Empty,
    /// As typed: `YES`, `null` and `1.10` are texts like any other.
    Text(String),
    List(Vec<Entry>),
    Map(Vec<Entry>),
}

/// A map's entry, or a list's item, whose key is empty and stands where its dash does.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

/// What reading a file gives, before its meaning is looked at.
#[derive(Clone, Debug)]
pub struct Syntax {
    pub root: Node,
    /// From each `#` to the end of its line, in order.
    pub comments: Vec<Span>,
}

impl Node {
    pub fn new(value: Value, span: Span) -> Self {
        Self { value, span, compact: false }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::new(Value::Text(text.into()), Span::default())
    }

    pub fn word(word: impl ToString) -> Self {
        Self::text(word.to_string()).compacted()
    }

    pub fn list(items: impl IntoIterator<Item = Node>) -> Self {
        let items = items.into_iter().map(|node| Entry::new("", node));
        Self::new(Value::List(items.collect()), Span::default())
    }

    pub fn map(entries: impl IntoIterator<Item = Entry>) -> Self {
        Self::new(Value::Map(entries.into_iter().collect()), Span::default())
    }

    pub fn compacted(self) -> Self {
        Self { compact: true, ..self }
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        match &self.value {
            Value::List(entries) | Value::Map(entries) => entries,
            Value::Empty | Value::Text(_) => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.node)
    }

    pub fn move_by(&mut self, offset: usize) {
        self.span = self.span.moved_by(offset);
        if let Value::List(entries) | Value::Map(entries) = &mut self.value {
            for entry in entries {
                entry.key_span = entry.key_span.moved_by(offset);
                entry.node.move_by(offset);
            }
        }
    }

    /// Takes the places of the same entries in `source`, so that comments can follow them.
    pub fn take_places_from(&mut self, source: &Node) {
        match (&mut self.value, &source.value) {
            (Value::List(items), Value::List(written)) => {
                items.iter_mut().zip(written).for_each(|(item, written)| item.take_place(written));
            }
            (Value::Map(entries), Value::Map(written)) => {
                let written = by_key(written);
                for entry in entries {
                    if let Some(written) = written.get(entry.key.as_str()) {
                        entry.take_place(written);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Nodes are equal when they hold the same, wherever and however they are written.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Entry {
    pub fn new(key: impl Into<String>, node: Node) -> Self {
        Self { key: key.into(), key_span: Span::default(), node }
    }

    pub fn span(&self) -> Span {
        Span::new(self.key_span.start, self.node.span.end.max(self.key_span.end))
    }

    /// Where it starts in the text that it was read from, if any.
    pub fn origin(&self) -> Option<usize> {
        (self.span().end > 0).then_some(self.key_span.start)
    }

    fn take_place(&mut self, written: &Entry) {
        self.key_span = written.key_span;
        self.node.span = written.node.span;
        self.node.take_places_from(&written.node);
    }
}

pub fn by_key(entries: &[Entry]) -> rustc_hash::FxHashMap<&str, &Entry> {
    entries.iter().map(|entry| (entry.key.as_str(), entry)).collect()
}
