//! From a plan's tidy form to statements.

use super::forms::{self, Count, Form, Record, Shape};
use super::statement::{Statement, Word};
use super::steps::{self, keyed_words, name_word, text_word};
use crate::plan::layout::Line;
use crate::plan::node::{Entry, Node};

pub const INDENT: &str = "  ";

pub fn write(root: &Node) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut follows_block = false;
    for statement in statements(root) {
        let first = lines.len();
        lines.extend(statement.lines(INDENT));
        lines[first].blank_before = follows_block || statement.block.is_some();
        follows_block = statement.block.is_some();
    }
    lines
}

pub fn statements(root: &Node) -> Vec<Statement> {
    block(&forms::PLAN, root)
}

fn block(record: &Record, node: &Node) -> Vec<Statement> {
    let mut statements = Vec::new();
    for entry in node.entries() {
        match record.forms().find(|form| form.key == entry.key) {
            Some(Form { shape: Shape::Skip, .. }) => statements.extend(skips(entry)),
            Some(form @ Form { count: Count::Once, .. }) => statements.push(statement(form, entry)),
            Some(form) => {
                statements.extend(entry.node.entries().iter().map(|item| statement(form, item)));
            }
            None if entry.key == "steps" => statements.extend(step_list(&entry.node)),
            // It stands among the record's words.
            None => {}
        }
    }
    statements
}

fn statement(form: &Form, entry: &Entry) -> Statement {
    let node = &entry.node;
    let name = (form.count == Count::Named).then(|| Word::name(&entry.key));
    let (words, block) = match form.shape {
        Shape::Word => (vec![name_word(node)], None),
        Shape::Text | Shape::Locator | Shape::Skip => (keyed_words(node), None),
        Shape::Flag => (Vec::new(), None),
        Shape::Words if node.as_text().is_some() => (vec![name_word(node)], None),
        Shape::Words => (node.entries().iter().map(|item| name_word(&item.node)).collect(), None),
        Shape::Pairs => (Vec::new(), Some(node.entries().iter().map(pair).collect())),
        Shape::Steps => (Vec::new(), Some(step_list(node))),
        Shape::Signature => (signature(node), None),
        Shape::Record(record) => {
            let children = block(record, node);
            let needs_block = record.has_steps || !children.is_empty();
            (head(record, node), needs_block.then_some(children))
        }
    };
    let statement = Statement::new(form.keyword, name.into_iter().chain(words));
    Statement { block, span: entry.span(), ..statement }
}

fn head(record: &Record, node: &Node) -> Vec<Word> {
    let mut words = Vec::from_iter(record.subject.and_then(|key| node.get(key)).map(text_word));
    for Entry { key, node, .. } in node.entries() {
        if record.flags.contains(&key.as_str()) {
            words.push(Word::keyword(key));
        } else if record.options.contains(&key.as_str()) {
            let value = if key == "when" { text_word(node) } else { name_word(node) };
            words.extend([Word::keyword(key), value]);
        }
    }
    words
}

fn step_list(list: &Node) -> Vec<Statement> {
    let step = |item: &Entry| Statement { span: item.span(), ..steps::write(&item.node) };
    list.entries().iter().map(step).collect()
}

fn skips(entry: &Entry) -> Vec<Statement> {
    let skip = |entry: &Entry| {
        let mut skip = Statement::new("skip", [text_word(&entry.node)]);
        if !matches!(entry.key.as_str(), "skip" | "all") {
            skip.words.extend([Word::keyword("on"), Word::keyword(&entry.key)]);
        }
        Statement { span: entry.span(), ..skip }
    };
    match entry.node.entries() {
        [] => vec![skip(entry)],
        each => each.iter().map(skip).collect(),
    }
}

fn pair(entry: &Entry) -> Statement {
    let words = std::iter::once(Word::name(&entry.key)).chain(keyed_words(&entry.node)).collect();
    Statement { words, block: None, span: entry.span() }
}

fn signature(node: &Node) -> Vec<Word> {
    let mut words = Vec::new();
    for (keyword, key, count) in forms::SIGNATURE {
        let Some(value) = node.get(key) else { continue };
        let values = match count {
            Count::Once if *key == "generated" => vec![name_word(value)],
            Count::Once => vec![text_word(value)],
            _ => value.entries().iter().map(|item| text_word(&item.node)).collect(),
        };
        words.extend(values.into_iter().flat_map(|value| [Word::keyword(keyword), value]));
    }
    words
}
