//! Written lines, and putting a file's comments and blank lines back among them.

use super::diagnostic::Source;
use super::span::Span;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub indent: String,
    pub text: String,
    /// Where the things on this line start in the file that they were read from.
    pub origins: Vec<usize>,
    pub blank_before: bool,
}

/// `lines` as a file.
pub fn join(lines: &[Line], newline: &str) -> String {
    let mut text = String::new();
    for line in lines {
        if line.blank_before && !text.is_empty() {
            text.push_str(newline);
        }
        text.extend([line.indent.as_str(), &line.text, newline]);
    }
    text
}

/// `lines` for a place in a file that is at `indent` already. No line break ends them.
pub fn continuing(lines: &[Line], indent: &str, newline: &str) -> String {
    let lines: Vec<_> = lines.iter().map(|line| format!("{}{}", line.indent, line.text)).collect();
    lines.join(&format!("{newline}{indent}"))
}

/// `lines`, with each of the `comments` of `source` beside or above what it was written for.
pub fn with_comments(lines: Vec<Line>, source: &Source, comments: &[Span]) -> Vec<Line> {
    let mut origins: Vec<(usize, usize)> = (lines.iter().enumerate())
        .flat_map(|(at, line)| line.origins.iter().map(move |origin| (*origin, at)))
        .collect();
    origins.sort_unstable();
    let mut notes = vec![Notes::default(); lines.len() + 1];
    for on_one_line in origins.chunk_by(|a, b| source.line(a.0) == source.line(b.0)) {
        let (origin, at) = on_one_line[0];
        notes[at].had_blank_before |= follows_blank_line(source, origin);
    }
    // Where several lines come from one place, comments go to the innermost.
    origins.reverse();
    origins.dedup_by_key(|(origin, _)| *origin);
    origins.reverse();

    let mut header_end = source.line_start(0);
    let mut is_header = true;
    for comment in comments {
        let code_before = source.before(comment.start).trim();
        let note = Line {
            text: portable(source.text[comment.range()].trim_end()),
            blank_before: code_before.is_empty() && follows_blank_line(source, comment.start),
            ..Line::default()
        };
        is_header = is_header && source.text[header_end..comment.start].trim().is_empty();
        if is_header {
            header_end = comment.end;
            let next_line = source.line_at(source.next_line(comment.end));
            notes[0].had_blank_before = next_line.trim().is_empty();
            notes[0].above.push(note);
            continue;
        }
        let following = origins.partition_point(|(origin, _)| *origin < comment.start);
        let (next_origin, next) = origins.get(following).copied().unzip();
        let next = next.unwrap_or(lines.len());
        let depth = |at: usize| lines.get(at).map_or(0, |line| line.indent.len());
        let next_depth = next_origin.map_or(0, |origin| source.indentation(origin).len());
        let ends_value = !code_before.ends_with(':') && !matches!(code_before, "" | "}");
        match following.checked_sub(1).map(|at| origins[at]) {
            Some((origin, at))
                if ends_value || source.line(origin) == source.line(comment.start) =>
            {
                notes[at].add_beside(note);
            }
            // Such as a last step that is commented out.
            Some((_, at))
                if source.indentation(comment.start).len() > next_depth
                    && notes[next].above.is_empty()
                    && depth(at) > depth(at + 1).max(depth(next)) =>
            {
                notes[at].below.push(note);
            }
            _ => notes[next].above.push(note),
        }
    }

    let last = notes.pop().unwrap_or_default().above;
    let mut all: Vec<Line> = Vec::new();
    lines.into_iter().zip(notes).for_each(|(line, notes)| notes.write_around(line, &mut all));
    all.extend(last);
    for at in 1..all.len() {
        all[at].blank_before &= all[at].indent.len() <= all[at - 1].indent.len();
    }
    all
}

#[derive(Clone, Default)]
struct Notes {
    above: Vec<Line>,
    had_blank_before: bool,
    beside: Option<Line>,
    below: Vec<Line>,
}

impl Notes {
    /// Several lines may have become one, which has room for one comment.
    fn add_beside(&mut self, note: Line) {
        self.above.extend(self.beside.replace(note));
    }

    fn write_around(mut self, mut line: Line, all: &mut Vec<Line>) {
        // A blank line that only the writer asks for goes above the comments.
        if let Some(first) = self.above.first_mut().filter(|_| !self.had_blank_before) {
            first.blank_before |= std::mem::take(&mut line.blank_before);
        }
        line.blank_before |= self.had_blank_before;
        if let Some(beside) = self.beside {
            line.text = format!("{} {}", line.text, beside.text);
        }
        let indent = line.indent.clone();
        let indented = |note| Line { indent: indent.clone(), ..note };
        all.extend(self.above.into_iter().map(indented));
        all.push(line);
        all.extend(self.below.into_iter().map(indented));
    }
}

/// `comment`, with the characters that YAML forbids in one written as escapes.
fn portable(comment: &str) -> String {
    let mut text = String::new();
    for c in comment.chars() {
        if (c.is_control() && c != '\t') || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}') {
            text.extend(c.escape_default());
        } else {
            text.push(c);
        }
    }
    text
}

fn follows_blank_line(source: &Source, offset: usize) -> bool {
    source.line(offset) > 1 && source.line_at(source.line_start(offset) - 1).trim().is_empty()
}
