//! A screen as a list of what is on it, each with the way that a plan names it.

use cydios_core::ui::{Rect, Role};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outline {
    /// Its name, and whatever is in front of it.
    pub screen: Option<String>,
    /// Parents first, and siblings in reading order.
    pub widgets: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub depth: usize,
    pub role: Role,
    pub text: Option<String>,
    pub id: Option<String>,
    pub placeholder: Option<String>,
    /// A secure field's is bullets.
    pub value: Option<String>,
    pub enabled: bool,
    pub selected: bool,
    /// If not, it takes scrolling to see it.
    pub visible: bool,
    pub frame: Option<Rect>,
    /// As the DSL writes it. `None` if nothing singles the widget out.
    pub locator: Option<String>,
    /// The same, as YAML does.
    pub yaml: Option<String>,
    /// What a test would most likely do with it.
    pub step: Option<String>,
}

impl Outline {
    /// Every text that may hold what the app or the environment said.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let texts = self.widgets.iter_mut().flat_map(|entry| {
            let Entry { text, id, placeholder, value, locator, yaml, step, .. } = entry;
            [text, id, placeholder, value, locator, yaml, step].into_iter().flatten()
        });
        texts.chain(&mut self.screen)
    }
}
