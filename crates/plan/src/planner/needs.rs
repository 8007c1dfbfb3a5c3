//! What a route needs that a fresh install with no network may not have.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use cydios_core::model::{Caveat, TransitionKind, TriggerKind};
use cydios_core::ui::Role;

use super::graph::{Edge, Graph};
use super::routes::{Routes, USUAL_PATHS};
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
    let routes = Routes::find(graph, document.plan().compile.paths.unwrap_or(USUAL_PATHS));
    for (test, path) in new.flat_map(|test| test.paths.iter().map(move |path| (test, path))) {
        // Only the route itself has the transitions that happen with nothing done.
        let target = test.target.as_ref().and_then(|target| graph.place(target));
        let mut own = target.into_iter().flat_map(|target| routes.to(target));
        let route = own.find(|route| graph.steps(route).is_some_and(|steps| steps == path.steps));
        let route = route.cloned().or_else(|| graph.follow(&path.steps));
        let Some((route, first)) = route.zip(path.steps.first()) else {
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
    /// A transition that has a caveat is taken to wait for what its screen asks for, or else for
    /// what the screen asks for that a fresh install shows in its place.
    pub fn needs(&self, route: &[Edge]) -> BTreeSet<Need> {
        let mut needs = BTreeSet::new();
        for (at, &edge) in route.iter().enumerate() {
            if self.going_through(edge).is_some() {
                continue;
            }
            let transition = self.transition(edge);
            let from = self.from(edge);
            let has = |caveat| transition.caveats.contains(&caveat);
            // What an obstacle hid shows once that has been closed.
            let is_uncovered = route[..at]
                .iter()
                .any(|&earlier| !self.is_forward(earlier) && Some(self.to(earlier)) == from);
            let is_hidden = has(Caveat::Unavailable) && !is_uncovered;
            let is_row = transition.trigger.kind == TriggerKind::Row;
            let instead = self.outgoing(from).iter().copied().filter(|&other| {
                let rival = self.transition(other);
                matches!(rival.kind, TransitionKind::Launch | TransitionKind::Root)
                    && self.is_automatic(other)
                    && !rival.caveats.contains(&Caveat::Condition)
            });
            let asking: Vec<_> = from
                .into_iter()
                .chain(self.settling_from(instead.map(|edge| self.to(edge))))
                .collect();
            let asks_for = |role| {
                !is_row
                    && asking.iter().any(|&place| {
                        self.screen(place).widgets.iter().any(|widget| widget.role == role)
                    })
            };
            let is_guarded = has(Caveat::Condition) || is_hidden;
            if (is_guarded || has(Caveat::Callback)) && asks_for(Role::SecureField) {
                needs.insert(Need::Login);
            } else if is_guarded && asks_for(Role::Field) {
                needs.insert(Need::Typing);
            } else if is_guarded {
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
