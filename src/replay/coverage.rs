//! How much of the model a run covered. It is told, and decides nothing.

use std::collections::BTreeSet;

use crate::events::{Coverage, Visited};
use crate::model::{Model, TransitionKind};
use crate::ui::ScreenId;

/// A transition is a pair of screens, whatever fires it. Going back does not count.
pub fn coverage(model: &Model, visited: &Visited) -> Coverage {
    let is = |id: &ScreenId, seen: &ScreenId| {
        id == seen
            || (id.class() == seen.class() && (id.scene().is_none() || seen.scene().is_none()))
    };
    let was_taken = |(from, to): &&(Option<&ScreenId>, &ScreenId)| {
        visited.transitions.iter().any(|(seen_from, seen_to)| {
            is(to, seen_to)
                && match (from, seen_from) {
                    (Some(from), Some(seen_from)) => is(from, seen_from),
                    (from, seen_from) => from.is_none() && seen_from.is_none(),
                }
        })
    };
    let forward = model.transitions.iter().filter(|it| it.kind != TransitionKind::Back);
    let pairs: BTreeSet<_> = forward.map(|it| (it.from.as_ref(), &it.to)).collect();
    let screens_missed: Vec<_> = (model.screens.iter().map(|screen| screen.id.clone()))
        .filter(|id| !visited.screens.iter().any(|seen| is(id, seen)))
        .collect();
    Coverage {
        screens: model.screens.len(),
        screens_covered: model.screens.len() - screens_missed.len(),
        transitions: pairs.len(),
        transitions_covered: pairs.iter().filter(was_taken).count(),
        screens_missed,
    }
}
