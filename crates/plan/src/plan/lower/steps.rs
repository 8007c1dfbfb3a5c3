//! Reading steps and locators.

use cydios_core::ui::{Direction, Locator, Pattern, Role};
use regex::RegexBuilder;

use super::values::Reader;
use crate::plan::diagnostic::Diagnostic;
use crate::plan::keys::{self, Subject, Verb};
use crate::plan::limits;
use crate::plan::node::{Entry, Node, Value};
use crate::plan::size::too_many;
use crate::plan::span::Span;
use crate::plan::step::{Action, Step};

const DIRECTIONS: &[(&str, Direction)] = &[
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

impl Reader {
    pub fn step(&mut self, node: &Node) -> Option<Step> {
        if self.steps == limits::STEPS {
            self.note(too_many(node.span, limits::STEPS, "steps"));
        }
        self.steps += 1;
        let (verb, subject) = self.verb(node)?;
        let action = self.action(verb, subject, node);
        let reach = (verb.key.name != "reach").then(|| self.field(node, "reach", Self::screen));
        Some(Step {
            reach: reach.flatten(),
            when: self.field(node, "when", Self::locator).map(Box::new),
            repeat: self.field(node, "repeat", |this, node| this.number_in(node, 1, limits::TIMES)),
            with: self.named(node, "with", |this, entry| {
                let name = this.variable_name(entry.key.clone(), entry.key_span)?;
                Some((name, this.secret_or_text(&entry.node)?))
            }),
            timeout: self.field(node, "timeout", Self::duration),
            optional: self.field(node, "optional", Self::flag).unwrap_or(false),
            span: node.span,
            action: action?,
        })
    }

    pub fn locator(&mut self, node: &Node) -> Option<Locator> {
        if !matches!(node.value, Value::Map(_)) {
            return self.filled(node).map(Locator::named);
        }
        if node.entries().is_empty() {
            let mistake = Diagnostic::error(node.span, "this names no widget");
            return self.fail(mistake.help("give its text, or keys such as `id` and `row`"));
        }
        let mistakes = self.mistakes.len();
        self.record(node, "a locator", &[keys::LOCATOR])?;
        let locator = Locator {
            name: self.field(node, "name", Self::filled),
            text: self.field(node, "text", Self::filled),
            id: self.field(node, "id", Self::filled),
            role: self.field(node, "role", Self::role),
            near: self.field(node, "near", Self::filled),
            below: self.field(node, "below", Self::filled),
            within: self.field(node, "within", Self::filled),
            image: self.field(node, "image", Self::filled),
            class: self.field(node, "class", Self::filled),
            action: self.field(node, "action", Self::filled),
            outlet: self.field(node, "outlet", Self::filled),
            section: self.field(node, "section", Self::number),
            row: self.field(node, "row", Self::number),
            index: self.field(node, "index", Self::number),
            path: self.field(node, "path", Self::filled),
            matches: self.field(node, "matches", Self::pattern),
        };
        (self.mistakes.len() == mistakes).then_some(locator)
    }

    /// The step's one verb and what follows it, once its other keys are found to fit.
    fn verb<'a>(&mut self, node: &'a Node) -> Option<(&'static Verb, &'a Node)> {
        match &node.value {
            Value::Text(word) => return Some((self.lone_verb(word, node.span)?, node)),
            Value::Map(entries) if !entries.is_empty() => {}
            _ => return self.mismatch(node, "a step, such as `tap: Cart`"),
        }
        let entries = self.entries(node, "a step")?;
        let mut verbs: Vec<_> =
            entries.iter().filter_map(|entry| Some((Verb::named(&entry.key)?, *entry))).collect();
        let is_stray = |entry: &&&Entry| !keys::has(keys::STEP, &entry.key);
        // Beside any key but those that all steps have, `reach` is where the step leads.
        if entries.iter().any(|entry| is_stray(&entry)) {
            verbs.retain(|(verb, _)| verb.key.name != "reach");
        }
        let (verb, subject) = match verbs[..] {
            [only] => only,
            [] => {
                let entry = entries.iter().find(is_stray).unwrap_or(&entries[0]);
                return self.fail(unknown_step(&entry.key, entry.key_span));
            }
            [(first, _), (second, entry), ..] => {
                let message =
                    format!("one step has both `{}` and `{}`", first.key.name, second.key.name);
                let mistake = Diagnostic::error(entry.key_span, message);
                return self.fail(mistake.help("start each step with a dash"));
            }
        };
        let known = keys::names(&[verb.options, keys::STEP]);
        let is_known = |key: &str| key == verb.key.name || known.contains(&key);
        for entry in entries.iter().filter(|entry| !is_known(&entry.key)) {
            self.stray_key(verb, entry, &known);
        }
        let is_bare = subject.node.value == Value::Empty || subject.node.as_text() == Some("true");
        if verb.subject == Subject::Nothing && !is_bare {
            return self.mismatch(&subject.node, &format!("nothing after `{}`", verb.key.name));
        }
        Some((verb, &subject.node))
    }

    fn lone_verb(&mut self, word: &str, span: Span) -> Option<&'static Verb> {
        let leads = |verb: &&Verb| {
            word.strip_prefix(verb.key.name).is_some_and(|rest| rest.starts_with([' ', ':']))
        };
        match Verb::named(word).or_else(|| keys::VERBS.iter().find(leads)) {
            Some(verb) if verb.key.name == word && verb.subject == Subject::Nothing => Some(verb),
            Some(verb) => {
                let name = verb.key.name;
                let message = format!("`{name}` needs a colon, a space and then its value");
                self.fail(Diagnostic::error(span, message).help(format!("write `{name}: …`")))
            }
            None => self.fail(unknown_step(word, span)),
        }
    }

    fn stray_key(&mut self, verb: &Verb, entry: &Entry, known: &[&str]) {
        let name = verb.key.name;
        let key = entry.key.as_str();
        if verb.subject == Subject::Widget && keys::has(keys::LOCATOR, key) {
            let mistake = Diagnostic::error(entry.key_span, format!("`{key}` is a locator's key"));
            self.note(mistake.help(format!("put it inside: `{name}: {{ name: …, {key}: … }}`")));
        } else {
            self.unknown_key(entry, &format!("`{name}`"), known);
        }
    }

    fn action(&mut self, verb: &Verb, subject: &Node, step: &Node) -> Option<Action> {
        Some(match verb.key.name {
            "tap" => Action::Tap(self.locator(subject)?),
            "long press" => Action::LongPress {
                duration: self.field(step, "for", Self::duration),
                on: self.locator(subject)?,
            },
            "type" => Action::Type {
                into: self.field(step, "into", Self::locator),
                submit: self.field(step, "submit", Self::flag).unwrap_or(false),
                text: self.secret_or_text(subject)?,
            },
            "clear" => Action::Clear(self.locator(subject)?),
            "set" => Action::Set {
                widget: self.locator(subject)?,
                to: self.required(step, "`set`", "to", Self::text)?,
            },
            "swipe" => Action::Swipe {
                on: self.field(step, "on", Self::locator),
                times: (self
                    .field(step, "times", |this, node| this.number_in(node, 1, limits::TIMES)))
                .unwrap_or(1),
                direction: self.choice(subject, "direction", DIRECTIONS)?,
            },
            "scroll to" => Action::ScrollTo(self.locator(subject)?),
            "back" => Action::Back,
            "hide keyboard" => Action::HideKeyboard,
            "go through" => Action::GoThrough(self.screen(subject)?),
            "answer" => Action::Answer(self.filled(subject)?),
            "open" => Action::Open(self.filled(subject)?),
            "relaunch" => Action::Relaunch,
            "wait" => Action::Wait(self.duration(subject)?),
            "see" => Action::See {
                value: self.field(step, "value", Self::text),
                enabled: self.field(step, "enabled", Self::flag),
                selected: self.field(step, "selected", Self::flag),
                count: self
                    .field(step, "count", |this, node| this.number_in(node, 1, limits::TIMES)),
                widget: self.locator(subject)?,
            },
            "see request" => {
                let count = self.field(step, "count", Self::number);
                let url = self.filled(subject);
                Action::SeeRequest { wanted: self.wanted(step, url)?, count }
            }
            "remember" => Action::Remember {
                widget: self.locator(subject)?,
                name: self.required(step, "`remember`", "as", Self::variable)?,
            },
            "not see" => Action::NotSee(self.locator(subject)?),
            "reach" => Action::Reach(self.screen(subject)?),
            "snapshot" => Action::Snapshot {
                masks: self.each(step, "mask", Self::locator),
                name: self.snapshot_name(subject)?,
            },
            "run" => Action::Run(self.name(subject)?),
            other => Action::Gesture(self.gesture(other, subject, step)?),
        })
    }

    pub(super) fn role(&mut self, node: &Node) -> Option<Role> {
        let roles: Vec<_> = Role::ALL.iter().map(|role| (role.name(), *role)).collect();
        self.choice(node, "role", &roles)
    }

    fn pattern(&mut self, node: &Node) -> Option<Pattern> {
        let text = self.filled(node)?;
        if let Some(known) = self.patterns.get(&text) {
            return Some(known.clone());
        }
        if text.contains('\u{8}') {
            let mistake =
                Diagnostic::error(node.span, "between double quotes, `\\b` is a backspace");
            return self.fail(mistake.help("use single quotes, in which a backslash is itself"));
        }
        let error = match Pattern::new(&text) {
            Ok(pattern) => {
                let bytes = self.pattern_bytes + compiled_size(&text);
                if bytes > limits::PATTERNS {
                    self.note(too_many(
                        node.span,
                        limits::PATTERNS >> 20,
                        "MiB of compiled patterns",
                    ));
                }
                self.pattern_bytes = bytes;
                self.patterns.insert(text, pattern.clone());
                return Some(pattern);
            }
            Err(error) => error.to_string(),
        };
        // The lines before the last draw the pattern, which the caret shows already.
        let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
        let mistake = Diagnostic::error(node.span, format!("bad pattern: {cause}"));
        self.fail(mistake.help("`matches` takes a regular expression; `text` takes a literal text"))
    }

    fn snapshot_name(&mut self, node: &Node) -> Option<String> {
        let name = self.filled(node)?;
        let most = limits::SNAPSHOT_NAME;
        if name.starts_with('.') || name.contains(['/', '\\']) || name.len() > most {
            let mistake = Diagnostic::error(node.span, "a snapshot's name must be a file's name");
            let rule = format!("use at most {most} bytes, with no slash and no leading dot");
            return self.fail(mistake.help(rule));
        }
        Some(name)
    }
}

/// Rounded up to a power of two. The crate tells a pattern's size only by refusing it.
fn compiled_size(pattern: &str) -> usize {
    let mut sizes = (12..24).map(|power| 1 << power);
    sizes
        .find(|&size| RegexBuilder::new(pattern).size_limit(size).build().is_ok())
        .unwrap_or(1 << 24)
}

fn unknown_step(word: &str, span: Span) -> Diagnostic {
    match keys::VERBS.iter().find(|verb| keys::has(verb.options, word)) {
        Some(verb) => Diagnostic::error(span, format!("`{word}` is not a step of its own"))
            .help(format!("it belongs to `{}`, with no dash before it", verb.key.name)),
        None => Diagnostic::unknown(span, "step", word, &Verb::names()),
    }
}
