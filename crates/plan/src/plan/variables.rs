//! `${VARIABLES}` in a plan's texts, and the secrets among them.
//!
//! `${NAME}` is a variable's value, and `${NAME:-default}` the default where that is unset or empty.
//! A default, and a value under `variables`, may name variables in turn; a value from the
//! environment is taken as it is. `$${` stands for `${`, and any other `$` is itself.

use std::collections::{BTreeMap, BTreeSet};

use cydios_core::network::Wanted;
use cydios_core::ui::Locator;

use super::settings::Settings;
use super::step::{Action, Step, Text};
use super::tree::Plan;

/// For one text. Variables that each name the next twice would otherwise never end.
const MAX_REFERENCES: usize = 10_000;
const MAX_NESTING: usize = 32;
const MAX_BYTES: usize = 32 << 20;
/// A shorter part of a secret, such as the `qa` of a host's name, is too common to mask.
const SHORTEST_SECRET_PART: usize = 6;

/// The values that one test sees.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    written: BTreeMap<String, String>,
    environment: BTreeMap<String, String>,
    secrets: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnsetVariable {
    #[error(
        "the variable {0} is not set; set it in the environment, or under `variables` in the plan"
    )]
    Missing(String),
    /// CI systems give a secret that does not exist as an empty text.
    #[error("the variable {0} is empty, and so cannot name a widget")]
    Empty(String),
    #[error("the variable {0} is made from itself, or from too many others")]
    Endless(String),
    #[error(
        "a variable is written ${{{0}}} or ${{{0}:-default}}; to mean the text itself, write $${{ for ${{"
    )]
    Malformed(String),
}

impl UnsetVariable {
    pub fn name(&self) -> &str {
        let (Self::Missing(name) | Self::Empty(name) | Self::Endless(name) | Self::Malformed(name)) =
            self;
        name
    }
}

/// `text` as a plan must write it to mean just that.
pub fn literal(text: &str) -> String {
    let mut escaped = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("${") {
        let is_read = before.ends_with('$') || !leading_name(after.trim_start()).is_empty();
        escaped.extend([before, if is_read { "$${" } else { "${" }]);
        rest = after;
    }
    escaped + rest
}

impl Variables {
    /// `settings` are the test's, laid over the plan's. The `environment` wins over their values.
    pub fn new(
        plan: &Plan,
        settings: &Settings,
        environment: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        Self::with_typed_secrets(&plan.typed_secrets(), settings, environment)
    }

    /// For many tests of one plan, whose steps are then searched only once.
    pub fn with_typed_secrets(
        typed: &BTreeSet<&String>,
        settings: &Settings,
        environment: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        let mut variables = Self {
            written: settings.variables.iter().cloned().collect(),
            environment: environment.into_iter().collect(),
            secrets: Vec::new(),
        };
        // A table's column may well be called USER or HOME.
        for (name, value) in settings.row.iter().flat_map(|row| &row.cells) {
            variables.environment.remove(name);
            variables.written.insert(name.clone(), value.clone());
        }
        let passed = settings.environment.iter().filter_map(|(_, text)| match text {
            Text::Secret(name) => Some(name),
            Text::Plain(_) => None,
        });
        let mut secrets = Vec::new();
        for name in typed.iter().copied().chain(passed).chain(&settings.secrets) {
            let mut expansion = Expansion::new(&variables);
            secrets.extend(expansion.value(name).ok().flatten().filter(|value| !value.is_empty()));
            let parts = expansion.from_environment.into_iter().map(str::to_owned);
            secrets.extend(parts.filter(|part| part.len() >= SHORTEST_SECRET_PART));
        }
        secrets.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        secrets.dedup();
        variables.secrets = secrets;
        variables
    }

    /// The values that no output may show, longest first.
    pub fn secrets(&self) -> &[String] {
        &self.secrets
    }

    /// Gives a variable this value, as it is and whatever else sets it, or with `None` takes that
    /// back. Returns what gives it the value that it had.
    pub fn bind(&mut self, name: &str, value: Option<String>) -> Option<String> {
        match value {
            Some(value) => self.environment.insert(name.to_owned(), value),
            None => self.environment.remove(name),
        }
    }

    pub fn expand(&self, text: &str) -> Result<String, UnsetVariable> {
        Expansion::new(self).text(text)
    }

    pub fn text(&self, text: &Text) -> Result<String, UnsetVariable> {
        match text {
            Text::Plain(text) => self.expand(text),
            Text::Secret(name) => self.value(name),
        }
    }

    /// `matches` is left as it is.
    pub fn locator(&self, locator: &Locator) -> Result<Locator, UnsetVariable> {
        let mut locator = locator.clone();
        for text in texts_of(&mut locator) {
            *text = Expansion { refuses_empty: true, ..Expansion::new(self) }.text(text)?;
        }
        Ok(locator)
    }

    /// `step` with every value filled in, secrets too. Messages must show the step as written.
    pub fn step(&self, step: &Step) -> Result<Step, UnsetVariable> {
        let mut step = step.clone();
        let (widgets, texts) = parts_of(&mut step.action);
        for widget in widgets.into_iter().chain(step.when.as_deref_mut()) {
            *widget = self.locator(widget)?;
        }
        for text in texts {
            *text = self.expand(text)?;
        }
        for (_, argument) in &mut step.with {
            *argument = Text::Plain(self.text(argument)?);
        }
        if let Action::Type { text, .. } = &mut step.action
            && let Text::Secret(name) = text
        {
            *text = Text::Plain(self.value(name)?);
        }
        Ok(step)
    }

    fn value(&self, name: &str) -> Result<String, UnsetVariable> {
        Expansion::new(self).value(name)?.ok_or_else(|| UnsetVariable::Missing(name.to_owned()))
    }
}

/// The filling in of one text.
struct Expansion<'a> {
    variables: &'a Variables,
    refuses_empty: bool,
    /// The plan's variables that are being filled in, outermost first.
    open: Vec<&'a str>,
    nesting: usize,
    references: usize,
    from_environment: Vec<&'a str>,
}

impl<'a> Expansion<'a> {
    fn new(variables: &'a Variables) -> Self {
        Self {
            variables,
            refuses_empty: false,
            open: Vec::new(),
            nesting: 0,
            references: 0,
            from_environment: Vec::new(),
        }
    }

    fn text(&mut self, mut rest: &str) -> Result<String, UnsetVariable> {
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once("${") {
            text += before;
            rest = after;
            let name = leading_name(after.trim_start());
            if before.ends_with('$') {
                text.push('{');
            } else if name.is_empty() {
                text += "${";
            } else {
                let malformed = || UnsetVariable::Malformed(name.to_owned());
                let tail = after.strip_prefix(name).ok_or_else(malformed)?;
                let (default, following) = split_default(tail).ok_or_else(malformed)?;
                text += &self.reference(name, default)?;
                rest = following;
                if text.len() > MAX_BYTES {
                    return Err(UnsetVariable::Endless(name.to_owned()));
                }
            }
        }
        Ok(text + rest)
    }

    fn reference(&mut self, name: &str, default: Option<&str>) -> Result<String, UnsetVariable> {
        self.references += 1;
        if self.references > MAX_REFERENCES || self.nesting >= MAX_NESTING {
            return Err(UnsetVariable::Endless(name.to_owned()));
        }
        self.nesting += 1;
        let value = match (self.value(name)?, default) {
            (Some(value), None) => value,
            (Some(value), Some(_)) if !value.is_empty() => value,
            (_, Some(default)) => self.text(default)?,
            (None, None) if self.open.contains(&name) => {
                return Err(UnsetVariable::Endless(name.to_owned()));
            }
            (None, None) => return Err(UnsetVariable::Missing(name.to_owned())),
        };
        self.nesting -= 1;
        if self.refuses_empty && self.nesting == 0 && value.trim().is_empty() {
            return Err(UnsetVariable::Empty(name.to_owned()));
        }
        Ok(value)
    }

    /// Inside its own value, as in `USER: ${USER:-guest}`, a variable is unset.
    fn value(&mut self, name: &str) -> Result<Option<String>, UnsetVariable> {
        let Variables { written, environment, .. } = self.variables;
        if let Some(value) = environment.get(name) {
            self.from_environment.push(value);
            return Ok(Some(value.clone()));
        }
        let unopened = written.get_key_value(name).filter(|_| !self.open.contains(&name));
        let Some((name, text)) = unopened else { return Ok(None) };
        self.open.push(name);
        let value = self.text(text)?;
        self.open.pop();
        Ok(Some(value))
    }
}

fn leading_name(text: &str) -> &str {
    let length = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
    if text.starts_with(|c: char| c.is_ascii_digit()) { "" } else { &text[..length] }
}

/// Of what follows a variable's name: its default, and what follows its closing brace.
fn split_default(tail: &str) -> Option<(Option<&str>, &str)> {
    if let Some(following) = tail.strip_prefix('}') {
        return Some((None, following));
    }
    let inside = tail.strip_prefix(":-")?;
    let mut depth = 0_usize;
    for (at, c) in inside.char_indices() {
        match c {
            '{' => depth += 1,
            '}' if depth == 0 => return Some((Some(&inside[..at]), &inside[at + 1..])),
            '}' => depth -= 1,
            _ => {}
        }
    }
    None
}

impl Plan {
    /// The variables that any step types, or gives to a flow, as a secret.
    pub fn typed_secrets(&self) -> BTreeSet<&String> {
        let typed = self.steps().filter_map(|step| match &step.action {
            Action::Type { text, .. } => Some(text),
            _ => None,
        });
        let passed = self.steps().flat_map(|step| &step.with).map(|(_, argument)| argument);
        let secrets = typed.chain(passed).filter_map(|text| match text {
            Text::Secret(name) => Some(name),
            Text::Plain(_) => None,
        });
        secrets.collect()
    }
}

impl Step {
    /// For a step that is made from an app's own texts, in which `${` starts no variable.
    pub fn taken_literally(mut self) -> Self {
        let (widgets, texts) = parts_of(&mut self.action);
        for text in widgets.into_iter().flat_map(texts_of).chain(texts) {
            *text = literal(text);
        }
        self
    }
}

fn texts_of(locator: &mut Locator) -> Vec<&mut String> {
    let Locator { name, text, id, near, below, within, image, class, action, outlet, path, .. } =
        locator;
    let texts = [name, text, id, near, below, within, image, class, action, outlet, path];
    texts.into_iter().flatten().collect()
}

fn parts_of(action: &mut Action) -> (Vec<&mut Locator>, Vec<&mut String>) {
    let (widget, text) = match action {
        Action::Tap(widget)
        | Action::LongPress { on: widget, .. }
        | Action::Clear(widget)
        | Action::ScrollTo(widget)
        | Action::Remember { widget, .. }
        | Action::NotSee(widget) => (Some(widget), None),
        Action::Type { text: Text::Plain(text), into, .. } => (into.as_mut(), Some(text)),
        Action::Type { into: widget, .. } | Action::Swipe { on: widget, .. } => {
            (widget.as_mut(), None)
        }
        Action::Set { widget, to } => (Some(widget), Some(to)),
        Action::See { widget, value, .. } => (Some(widget), value.as_mut()),
        Action::Answer(text) | Action::Open(text) => (None, Some(text)),
        Action::Gesture(gesture) => return (gesture.widgets_mut(), Vec::new()),
        Action::Snapshot { masks, .. } => return (masks.iter_mut().collect(), Vec::new()),
        Action::SeeRequest { wanted, .. } => {
            let Wanted { url, method, sent } = wanted;
            return (Vec::new(), std::iter::once(url).chain(method).chain(sent).collect());
        }
        Action::Back
        | Action::HideKeyboard
        | Action::GoThrough(_)
        | Action::Relaunch
        | Action::Wait(_)
        | Action::Reach(_)
        | Action::Run(_) => (None, None),
    };
    (widget.into_iter().collect(), text.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variables() -> Variables {
        let pair = |name: &str, value: &str| (name.to_owned(), value.to_owned());
        let settings = Settings {
            variables: vec![pair("USER", "guest"), pair("CITY", "Oslo")],
            secrets: vec!["USER".to_owned()],
            ..Settings::default()
        };
        Variables::new(&Plan::default(), &settings, [pair("USER", "bob")])
    }

    #[test]
    fn the_environment_wins_over_the_plan() {
        assert_eq!(variables().expand("${USER} in ${CITY}").unwrap(), "bob in Oslo");
        assert_eq!(variables().secrets(), ["bob"]);
        assert_eq!(variables().expand("${PIN}"), Err(UnsetVariable::Missing("PIN".to_owned())));
    }

    #[test]
    fn defaults_and_variables_in_variables_are_filled_in() {
        let pair = |name: &str, value: &str| (name.to_owned(), value.to_owned());
        let written = [("A", "${B}!"), ("B", "${B:-b}"), ("C", "${D}"), ("D", "${C}"), ("E", "")];
        let variables = written.map(|(name, value)| pair(name, value)).into();
        let settings = Settings { variables, ..Settings::default() };
        let variables = Variables::new(&Plan::default(), &settings, [pair("RAW", "${A}")]);
        let expand = |text: &str| variables.expand(text);
        assert_eq!(expand("${A} ${E:-e} ${X:-${Y:-{y}}} ${RAW}").unwrap(), "b! e {y} ${A}");
        assert_eq!(expand("${C}"), Err(UnsetVariable::Endless("C".into())));
        for text in ["${A-a}", "${ A }", "${A:=a}", "${A", "${A:-a"] {
            assert_eq!(expand(text), Err(UnsetVariable::Malformed("A".into())), "{text}");
        }
    }

    #[test]
    fn a_literal_expands_to_itself() {
        for text in [
            "price[0] $",
            "${USER}",
            "$${USER}",
            "$$${",
            "${",
            "${1}",
            "$$",
            "$${x",
            "${A:-b}",
            "${ a",
        ] {
            assert_eq!(variables().expand(&literal(text)).unwrap(), text);
        }
    }
}
