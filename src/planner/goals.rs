//! The tests that an app calls for, before they are merged into a plan.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Edge, Graph, Place};
use super::names::test_name;
use super::routes::{Cost, Routes};
use crate::plan::{Path, Step};
use crate::ui::ScreenId;

/// Its `target` and `covers` tell which of a plan's tests it is.
pub struct Goal {
    pub target: ScreenId,
    pub covers: Option<String>,
    pub paths: Vec<Path>,
    /// Of its first path.
    pub cost: Cost,
}

impl Goal {
    /// Arriving at a screen. `None` if no route does.
    pub fn screen(graph: &Graph, routes: &Routes, place: Place) -> Option<Self> {
        let mut paths: Vec<Path> = Vec::new();
        for steps in routes.to(place).iter().filter_map(|route| graph.steps(route)) {
            // Routes that differ only in what happens by itself are one path.
            if paths.iter().all(|path| path.steps != steps) {
                paths.push(Path::new(steps));
            }
        }
        let cost = Cost::of(graph, routes.to(place).first()?);
        Some(Self { target: graph.screen(place).id.clone(), covers: None, paths, cost })
    }

    /// One for each transition into `wanted` that none of the `taken` paths takes.
    pub fn transitions<'a>(
        graph: &Graph,
        routes: &Routes,
        wanted: &[Place],
        taken: impl Iterator<Item = &'a [Step]>,
    ) -> Vec<Self> {
        let taken: FxHashSet<Edge> =
            taken.filter_map(|steps| graph.follow(steps)).flatten().collect();
        let mut goals = Vec::new();
        for &place in wanted {
            let mut known: FxHashMap<Option<Place>, Vec<&[Step]>> = FxHashMap::default();
            let (done, open): (Vec<Edge>, Vec<Edge>) =
                graph.incoming(place).iter().partition(|edge| taken.contains(edge));
            for edge in done.iter().chain(&open).copied().filter(|&it| !graph.is_automatic(it)) {
                let Some(actions) = graph.actions(edge) else { continue };
                // Two transitions that the same steps fire need one test.
                let alike = known.entry(graph.from(edge)).or_default();
                if !alike.contains(&actions) {
                    alike.push(actions);
                    if !taken.contains(&edge) {
                        goals.extend(Self::transition(graph, routes, edge));
                    }
                }
            }
        }
        goals
    }

    fn transition(graph: &Graph, routes: &Routes, edge: Edge) -> Option<Self> {
        let (from, to) = (graph.from(edge)?, graph.to(edge));
        // Going back leads to the screen that one came from.
        let leads_there = |route: &&Vec<Edge>| {
            graph.is_forward(edge) || route.last().is_some_and(|&last| graph.from(last) == Some(to))
        };
        let route = [routes.to(from).iter().find(leads_there)?, &[edge][..]].concat();
        let by = graph.actions(edge)?.iter().map(Step::to_string).collect::<Vec<_>>().join(", ");
        let target = graph.screen(to).id.clone();
        Some(Self {
            covers: Some(format!("{} -> {target}: {by}", graph.screen(from).id)),
            target,
            paths: vec![Path::new(graph.steps(&route)?)],
            cost: Cost::of(graph, &route),
        })
    }
}

/// What a new test for `target` is called, if the name is free.
pub fn usual_name(target: &ScreenId, covers: Option<&str>) -> String {
    let name = test_name(target);
    match covers.map(|covers| covers.split_once(" -> ").ok_or(covers)) {
        None => name,
        Some(Ok((from, _))) => format!("{} to {name}", test_name(&ScreenId::new(from))),
        Some(Err(covers)) => format!("{name} ({covers})"),
    }
}
