//! Reading YAML into texts, lists and maps that know their places.
//!
//! This works from the parser's events, since a deserialiser would turn `1.10` into a number and
//! tell neither where a dash is nor where the comments are.

use rustc_hash::FxHashMap;
use serde_saphyr::granit_parser::{
    self, ErrorKind, Event, Options, Parser, ScalarStyle, ScanError, StructureStyle,
};

use crate::plan::diagnostic::{CURLY_QUOTES, Diagnostic, NO_BREAK_SPACE, body_start};
use crate::plan::limits;
use crate::plan::node::{Entry, Node, Syntax, Value};
use crate::plan::size::{check_steps, too_many};
use crate::plan::span::Span;

pub fn parse(text: &str) -> Result<Syntax, Diagnostic> {
    check_steps(text, "- ")?;
    let start = body_start(text);
    let mut options = Options::default();
    // The parser holds a run of comments back, and people comment out whole tests.
    options.max_buffered_comment_events = limits::LINES;
    let mut builder = Builder { text, start, read: start, ..Builder::default() };
    for event in Parser::new_from_str_with_options(&text[start..], options) {
        let (event, span) = event.map_err(|error| builder.explain(&error))?;
        builder.take(event, builder.span(&span))?;
    }
    let root = builder.root.unwrap_or_else(|| Node::new(Value::Empty, Span::new(start, start)));
    builder.comments.sort_by_key(|comment| comment.start);
    Ok(Syntax { root, comments: builder.comments })
}

#[derive(Default)]
struct Builder<'a> {
    text: &'a str,
    /// Where the parser's input starts.
    start: usize,
    /// The end of the last text, bracket or dash.
    read: usize,
    open: Vec<Open>,
    root: Option<Node>,
    comments: Vec<Span>,
    anchors: FxHashMap<usize, Node>,
    values: usize,
    aliased: usize,
}

/// A list or map whose end has not come yet.
struct Open {
    node: Node,
    anchor: usize,
    /// The key or dash that awaits its value.
    key: Option<(String, Span)>,
}

impl Builder<'_> {
    fn take(&mut self, event: Event, span: Span) -> Result<(), Diagnostic> {
        if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema_tag("str")) {
            let tag = self.text[self.read..].find('!').map_or(span.start, |at| self.read + at);
            let mistake = Diagnostic::error(Span::new(tag, tag + 1), "plans have no YAML tags");
            return Err(mistake.help("a text that starts with `!` needs quotes"));
        }
        if event.is_node() {
            self.start_value(span)?;
        }
        match event {
            Event::Comment { .. } => self.comments.push(span),
            Event::Scalar {
                style: ScalarStyle::Plain { implicit: true, .. }, anchor_id, ..
            } => {
                return self.finish(Node::new(Value::Empty, self.place_of_nothing()), anchor_id);
            }
            Event::Scalar { value, anchor_id, style, .. } => {
                // A block of text runs on to where the next thing starts.
                let end = self.text[..span.end].trim_end_matches([' ', '\t', '\r', '\n']).len();
                self.read = end;
                let span = Span::new(span.start.min(end), end);
                if matches!(style, ScalarStyle::Plain { .. }) {
                    check_plain(&self.text[span.range()], span)?;
                }
                return self.finish(Node::new(Value::Text(value.into_owned()), span), anchor_id);
            }
            Event::Alias { anchor_id, .. } => return self.alias(anchor_id, span),
            Event::SequenceStart { style, anchor_id, .. } => {
                self.begin(Value::List(Vec::new()), style, anchor_id, span);
            }
            Event::MappingStart { style, anchor_id, .. } => {
                self.begin(Value::Map(Vec::new()), style, anchor_id, span);
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => return self.end(span),
            _ => {}
        }
        Ok(())
    }

    fn start_value(&mut self, span: Span) -> Result<(), Diagnostic> {
        self.values += 1;
        if self.values > limits::VALUES {
            return Err(too_many(span, limits::VALUES, "values"));
        }
        if self.open.len() > limits::NESTING {
            return Err(too_deep(span));
        }
        if self.root.as_ref().is_some_and(|root| root.value != Value::Empty)
            && span.end > span.start
        {
            let mistake = Diagnostic::error(span, "a plan is one YAML document");
            return Err(mistake.help("remove the `---` above this"));
        }
        let Some(Open { node: list @ Node { value: Value::List(_), .. }, .. }) = self.open.last()
        else {
            return Ok(());
        };
        let mut dash = Span::new(span.start, span.start);
        if !list.compact {
            dash = self.next_mark('-').unwrap_or(dash);
            self.read = dash.end;
        }
        if let Some(open) = self.open.last_mut() {
            open.key = Some((String::new(), dash));
        }
        Ok(())
    }

    fn begin(&mut self, value: Value, style: StructureStyle, anchor: usize, span: Span) {
        let compact = style == StructureStyle::Flow;
        if compact {
            self.read = span.end;
        }
        self.open.push(Open { node: Node { value, span, compact }, anchor, key: None });
    }

    fn end(&mut self, span: Span) -> Result<(), Diagnostic> {
        let Some(Open { mut node, anchor, .. }) = self.open.pop() else { return Ok(()) };
        if let Value::List(entries) | Value::Map(entries) = &mut node.value {
            entries.shrink_to_fit();
        }
        if node.compact {
            let is_bracket = self.text[span.start..].starts_with([']', '}']);
            node.span.end = if is_bracket { span.start + 1 } else { self.read };
            self.read = node.span.end;
        } else if let Some((first, last)) = node.entries().first().zip(node.entries().last()) {
            node.span = Span::new(first.span().start, last.span().end);
        }
        self.finish(node, anchor)
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Diagnostic> {
        let Some(node) = self.anchors.get(&anchor) else {
            return Err(Diagnostic::error(span, "this alias stands inside what it names"));
        };
        let (weight, depth) = measure(node);
        if self.open.len() + depth > limits::NESTING {
            return Err(too_deep(span));
        }
        let mut node = node.clone();
        self.spend(weight, span)?;
        move_to(&mut node, span);
        self.read = span.end;
        self.finish(node, 0)
    }

    /// Counts a copy that an anchor or an alias makes.
    fn spend(&mut self, weight: usize, span: Span) -> Result<(), Diagnostic> {
        self.aliased += weight;
        if self.aliased > limits::ALIASED {
            let message = format!("aliases stand for more than {} MiB", limits::ALIASED >> 20);
            return Err(Diagnostic::error(span, message).help("share steps in flows instead"));
        }
        Ok(())
    }

    fn finish(&mut self, node: Node, anchor: usize) -> Result<(), Diagnostic> {
        if anchor != 0 {
            self.spend(measure(&node).0, node.span)?;
            self.anchors.insert(anchor, node.clone());
        }
        let Some(open) = self.open.last_mut() else {
            if self.root.is_none() || node.value != Value::Empty {
                self.root = Some(node);
            }
            return Ok(());
        };
        match (open.key.take(), &mut open.node.value) {
            (Some((key, key_span)), Value::List(entries) | Value::Map(entries)) => {
                entries.push(Entry { key, key_span, node });
            }
            _ => {
                let Value::Text(key) = node.value else {
                    let mistake = Diagnostic::error(node.span, "a key must be a text");
                    return Err(mistake.help("a text that starts with `[` or `{` needs quotes"));
                };
                open.key = Some((key, node.span));
            }
        }
        Ok(())
    }

    /// Just after the colon or dash that has no value.
    fn place_of_nothing(&self) -> Span {
        let rest = self.text[self.read..].trim_start_matches([' ', '\t']);
        let end = rest.strip_prefix(':').map_or(self.read, |rest| self.text.len() - rest.len());
        Span::new(end, end)
    }

    /// The next `mark` that is in no comment, anchor or tag.
    fn next_mark(&self, mark: char) -> Option<Span> {
        let mut rest = &self.text[self.read..];
        loop {
            rest = &rest[rest.find([mark, '#', '&', '!'])?..];
            let end = match rest.chars().next()? {
                '#' => rest.find(['\n', '\r']),
                '&' | '!' => rest.find(char::is_whitespace),
                _ => break,
            };
            rest = &rest[end?..];
        }
        let at = self.text.len() - rest.len();
        Some(Span::new(at, at + 1))
    }

    fn span(&self, span: &granit_parser::Span) -> Span {
        let range = span.byte_range().unwrap_or_default();
        Span::new(self.start + range.start, self.start + range.end)
    }

    fn explain(&self, error: &ScanError) -> Diagnostic {
        let at = self.start + error.marker().byte_offset().unwrap_or(0);
        let at = self.text.floor_char_boundary(at);
        let line_start = self.text[..at].rfind('\n').map_or(self.start, |at| at + 1);
        let line = self.text[line_start..].lines().next().unwrap_or_default();
        // The parser blames the value before the line with the tab.
        let searched = if error.info().contains("tab") { usize::MAX } else { 1 };
        let mut start = line_start;
        let lines = self.text[line_start..].split_inclusive('\n');
        for line in lines.take(searched) {
            let indentation = &line[..line.len() - line.trim_start().len()];
            let span = Span::new(start, start + indentation.len());
            if indentation.contains('\t') {
                let mistake = Diagnostic::error(span, "a tab in the indentation");
                return mistake.help("YAML is indented with spaces");
            }
            start += line.len();
        }
        if self.text.lines().any(|line| line.starts_with("<<<<<<< ")) {
            let start = self.text.find("<<<<<<< ").unwrap_or(at);
            return Diagnostic::conflict(Span::new(start, start + 7));
        }
        let span = Span::new(at, at + 1);
        let above = self.text[..line_start].lines().next_back().unwrap_or_default();
        let help = match error.kind() {
            _ if line.starts_with("```") => "remove Markdown's fence",
            _ if line.contains('\u{a0}') || above.contains('\u{a0}') => NO_BREAK_SPACE,
            ErrorKind::RecursionLimitExceeded => return too_deep(span),
            ErrorKind::UnknownAnchor => "a text that starts with `*` needs quotes",
            ErrorKind::MappingValueNotAllowed => {
                "line this key up with those beside it; a text with `: ` in it needs quotes"
            }
            ErrorKind::UnknownQuotedScalarEscape => {
                "use single quotes, in which a backslash is itself"
            }
            _ if line.contains("${") && line.matches('{').count() > 1 => {
                "between braces, a text with a `${VARIABLE}` needs quotes"
            }
            _ => "check the indentation and the brackets, and put unusual texts in quotes",
        };
        Diagnostic::error(span, format!("this is not valid YAML: {}", error.info())).help(help)
    }
}

/// YAML takes these as part of the text, which a `not see` would then never find.
fn check_plain(written: &str, span: Span) -> Result<(), Diagnostic> {
    let mistake = |message, help| Err(Diagnostic::error(span, message).help(help));
    if written.starts_with(CURLY_QUOTES) && written.ends_with(CURLY_QUOTES) {
        return mistake("curly quotes", "write a text between straight quotes: \"…\"");
    }
    if written.split(['\n', '\r']).skip(1).any(|line| line.trim_start().starts_with("- ")) {
        return mistake(
            "a step has become part of this text",
            "line its dash up with the one above",
        );
    }
    Ok(())
}

fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("values are nested more than {} deep", limits::NESTING))
}

/// The weight of a copy of `node`, and its depth.
fn measure(node: &Node) -> (usize, usize) {
    let own = (32 + node.as_text().map_or(0, str::len), 0);
    node.entries().iter().fold(own, |(weight, depth), entry| {
        let inner = measure(&entry.node);
        (weight + entry.key.len() + inner.0, depth.max(inner.1 + 1))
    })
}

/// All that an alias stands for is where the alias is.
fn move_to(node: &mut Node, span: Span) {
    node.span = span;
    if let Value::List(entries) | Value::Map(entries) = &mut node.value {
        for entry in entries {
            entry.key_span = span;
            move_to(&mut entry.node, span);
        }
    }
}
