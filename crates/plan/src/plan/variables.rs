//! `${VARIABLES}` in a plan's texts, and the secrets among them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use cydios_core::ui::Locator;
use regex::{Captures, Regex};

use super::settings::Settings;
use super::step::{Action, Step, Text};
use super::tree::Plan;

/// `${NAME}`, or `$${`, which stands for `${`. Any other `$` is itself.
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\$\$\{|\$\{([A-Za-z_][A-Za-z0-9_]*)\}").expect("the pattern is valid")
});

/// The values that one test sees.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    values: BTreeMap<String, String>,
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
}

impl UnsetVariable {
    pub fn name(&self) -> &str {
        let (Self::Missing(name) | Self::Empty(name)) = self;
        name
    }
}

/// `text` as a plan must write it to mean just that.
pub fn literal(text: &str) -> String {
    REFERENCE.replace_all(text, |found: &Captures| format!("${}", &found[0])).into_owned()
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
        let values: BTreeMap<_, _> =
            settings.variables.iter().cloned().chain(environment).collect();
        let passed = settings.environment.iter().filter_map(|(_, text)| match text {
            Text::Secret(name) => Some(name),
            Text::Plain(_) => None,
        });
        let inline = typed.iter().copied().chain(passed);
        let named = inline.chain(&settings.secrets).filter_map(|name| values.get(name));
        let mut secrets: Vec<_> = named.filter(|value| !value.is_empty()).cloned().collect();
        secrets.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        secrets.dedup();
        Self { values, secrets }
    }

    /// The values that no output may show, longest first.
    pub fn secrets(&self) -> &[String] {
        &self.secrets
    }

    pub fn expand(&self, text: &str) -> Result<String, UnsetVariable> {
        let mut unset = None;
        let expanded = REFERENCE.replace_all(text, |found: &Captures| match found.get(1) {
            None => "${".to_owned(),
            Some(name) => self.value(name.as_str()).unwrap_or_else(|error| {
                unset.get_or_insert(error);
                String::new()
            }),
        });
        unset.map_or(Ok(expanded.into_owned()), Err)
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
            for name in REFERENCE.captures_iter(text).filter_map(|found| found.get(1)) {
                if self.value(name.as_str())?.trim().is_empty() {
                    return Err(UnsetVariable::Empty(name.as_str().to_owned()));
                }
            }
            *text = self.expand(text)?;
        }
        Ok(locator)
    }

    /// `step` with every value filled in, secrets too. Messages must show the step as written.
    pub fn step(&self, step: &Step) -> Result<Step, UnsetVariable> {
        let mut step = step.clone();
        let (widgets, text) = parts_of(&mut step.action);
        for widget in widgets {
            *widget = self.locator(widget)?;
        }
        if let Some(text) = text {
            *text = self.expand(text)?;
        }
        if let Action::Type { text, .. } = &mut step.action
            && let Text::Secret(name) = text
        {
            *text = Text::Plain(self.value(name)?);
        }
        Ok(step)
    }

    fn value(&self, name: &str) -> Result<String, UnsetVariable> {
        self.values.get(name).cloned().ok_or_else(|| UnsetVariable::Missing(name.to_owned()))
    }
}

impl Plan {
    /// The variables that any step types as a secret.
    pub fn typed_secrets(&self) -> BTreeSet<&String> {
        let typed = self.steps().filter_map(|step| match &step.action {
            Action::Type { text: Text::Secret(name), .. } => Some(name),
            _ => None,
        });
        typed.collect()
    }
}

impl Step {
    /// For a step that is made from an app's own texts, in which `${` starts no variable.
    pub fn taken_literally(mut self) -> Self {
        let (widgets, text) = parts_of(&mut self.action);
        for text in widgets.into_iter().flat_map(texts_of).chain(text) {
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

fn parts_of(action: &mut Action) -> (Vec<&mut Locator>, Option<&mut String>) {
    let (widget, text) = match action {
        Action::Tap(widget)
        | Action::LongPress { on: widget, .. }
        | Action::Clear(widget)
        | Action::ScrollTo(widget)
        | Action::NotSee(widget) => (Some(widget), None),
        Action::Type { text: Text::Plain(text), into, .. } => (into.as_mut(), Some(text)),
        Action::Type { into: widget, .. } | Action::Swipe { on: widget, .. } => {
            (widget.as_mut(), None)
        }
        Action::Set { widget, to } => (Some(widget), Some(to)),
        Action::See { widget, value, .. } => (Some(widget), value.as_mut()),
        Action::Answer(text) | Action::Open(text) => (None, Some(text)),
        Action::Snapshot { masks, .. } => return (masks.iter_mut().collect(), None),
        Action::Back
        | Action::HideKeyboard
        | Action::Relaunch
        | Action::Wait(_)
        | Action::Reach(_)
        | Action::Run(_) => (None, None),
    };
    (widget.into_iter().collect(), text)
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
    fn a_literal_expands_to_itself() {
        for text in ["price[0] $", "${USER}", "$${USER}", "$$${", "${", "${1}", "$$", "$${x"] {
            assert_eq!(variables().expand(&literal(text)).unwrap(), text);
        }
    }
}
