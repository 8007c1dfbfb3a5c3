//! How much of the model a run covered. It is told, and decides nothing.

use std::collections::BTreeSet;

use cydios_core::model::Model;
use cydios_core::ui::ScreenId;

use crate::events::{Coverage, Visited};

pub fn coverage(model: &Model, visited: &Visited) -> Coverage {
    let mut taken = BTreeSet::new();
    for (from, to) in &visited.transitions {
        let sources = from.as_ref().map_or([None; 2], |from| names_seen(from).map(Some));
        taken.extend(sources.into_iter().flat_map(|from| names_seen(to).map(|to| (from, to))));
    }
    let was_taken = |(from, to): &&(Option<&ScreenId>, &ScreenId)| {
        let sources = from.map_or([None; 2], |from| names_wanted(from).map(Some));
        sources
            .into_iter()
            .any(|from| names_wanted(to).into_iter().any(|to| taken.contains(&(from, to))))
    };
    let pairs = model.transition_pairs();
    let screens_missed = visited.missed(model.screens.iter().map(|screen| &screen.id));
    Coverage {
        screens: model.screens.len(),
        screens_covered: model.screens.len() - screens_missed.len(),
        transitions: pairs.len(),
        transitions_covered: pairs.iter().filter(was_taken).count(),
        screens_missed,
    }
}

/// Two ids are one screen if they share a name. Scenes are compared only where both have one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name<'a> {
    Exactly(&'a str),
    AnyOfClass(&'a str),
}

fn names_seen(id: &ScreenId) -> [Name<'_>; 2] {
    [Name::Exactly(id.as_str()), Name::AnyOfClass(id.class())]
}

fn names_wanted(id: &ScreenId) -> [Name<'_>; 2] {
    match id.scene() {
        Some(_) => [id.as_str(), id.class()].map(Name::Exactly),
        None => [Name::AnyOfClass(id.class()); 2],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cydios_core::model::{Transition, TransitionKind, Trigger};

    #[test]
    fn scenes_are_compared_only_where_both_ids_have_one() {
        let is_covered = |wanted: &str, seen: &str| {
            let transition = Transition {
                from: None,
                to: ScreenId::new(wanted),
                kind: TransitionKind::Launch,
                trigger: Trigger::default(),
                caveats: Vec::new(),
                evidence: Vec::new(),
            };
            let model = Model { transitions: vec![transition], ..Model::default() };
            let visited =
                Visited { transitions: [(None, ScreenId::new(seen))].into(), ..Visited::default() };
            coverage(&model, &visited).transitions_covered == 1
        };
        assert!(is_covered("A", "A") && is_covered("A@s/1", "A@s/1"));
        assert!(is_covered("A", "A@s/1") && is_covered("A@s/1", "A"));
        assert!(!is_covered("A@s/1", "A@s/2") && !is_covered("A", "B"));
    }
}
