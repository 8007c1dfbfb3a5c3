//! What a route needs that a fresh install with no network may not have.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use cydios_core::model::Caveat;
use cydios_core::ui::Role;

use super::graph::{Edge, Graph};
use crate::plan::{Document, Plan, PlanError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Login,
    Typing,
    Network,
    Data,
}

/// `document`, with a comment that says what each path needs, in the tests that `old` did not have.
/// From then on the comment is its readers', like any other.
pub fn note_needs(graph: &Graph, old: &Plan, document: Document) -> Result<Document, PlanError> {
    let known: BTreeSet<_> = old.tests.iter().map(|test| test.name.as_str()).collect();
    let new = document
        .plan()
        .tests
        .iter()
        .filter(|test| test.follows_app() && !known.contains(test.name.as_str()));
    let mut comments = BTreeMap::new();
    for path in new.flat_map(|test| &test.paths) {
        let Some((route, first)) = graph.follow(&path.steps).zip(path.steps.first()) else {
            continue;
        };
        let needs: Vec<_> = graph.needs(&route).iter().map(Need::to_string).collect();
        if !needs.is_empty() {
            comments.insert(
                document.line(first.span),
                format!(" # this path may need {}", needs.join(" and ")),
            );
        }
    }
    if comments.is_empty() {
        return Ok(document);
    }
    let annotated = |(line, number): (&str, usize)| {
        let (text, ending) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        format!("{text}{}{ending}", comments.get(&number).map_or("", String::as_str))
    };
    let text = document.text().split_inclusive('\n').zip(1..).map(annotated).collect();
    document.reworded(text)
}

impl Graph<'_> {
    /// A transition that has a caveat is taken to wait for what its screen asks for.
    pub fn needs(&self, route: &[Edge]) -> BTreeSet<Need> {
        let mut needs = BTreeSet::new();
        for &edge in route {
            let has = |caveat| self.transition(edge).caveats.contains(&caveat);
            let widgets = self.from(edge).map_or(&[][..], |from| &self.screen(from).widgets);
            let asks_for = |role| widgets.iter().any(|widget| widget.role == role);
            let is_guarded = has(Caveat::Condition) || has(Caveat::Callback);
            if is_guarded && asks_for(Role::SecureField) {
                needs.insert(Need::Login);
            } else if has(Caveat::Condition) && asks_for(Role::Field) {
                needs.insert(Need::Typing);
            } else if has(Caveat::Condition) || has(Caveat::Unavailable) {
                needs.insert(Need::Data);
            }
            needs.extend(has(Caveat::Callback).then_some(Need::Network));
        }
        needs
    }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Login => "a login",
            Self::Typing => "typing",
            Self::Network => "the network",
            Self::Data => "data that a fresh install lacks",
        })
    }
}
