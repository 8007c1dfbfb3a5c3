//! Screens that come up by themselves and stand in the way: an onboarding, a notice, a paywall.
//!
//! A route has no loops, so it never goes to such a screen and comes back. That round trip is put in
//! afterwards, wherever a route would act on the screen underneath or end on it.

use cydios_core::model::{Caveat, ScreenKind, TransitionKind};

use super::graph::{Edge, Graph, Place};

struct Obstacle {
    /// The way to it, then through it, and last back to the screen that it lies over.
    round_trip: Vec<Edge>,
    /// Whether a fresh install surely shows it.
    is_sure: bool,
}

/// Takes each route through the obstacles on its way. Where one at launch may or may not show, the
/// best route gets a twin that goes through it, if that leaves no more than `most`.
pub fn clear_obstacles(graph: &Graph, most: usize, by_place: &mut [Vec<Vec<Edge>>]) {
    let obstacles: Vec<_> =
        graph.places().flat_map(|place| obstacles_over(graph, place, by_place)).collect();
    let first = graph.at_launch();
    let is_at_launch = |obstacle: &&Obstacle| {
        graph.from(obstacle.round_trip[0]).is_some_and(|from| first.contains(&from))
    };
    let sure: Vec<_> = obstacles.iter().filter(|obstacle| obstacle.is_sure).collect();
    let possible: Vec<_> =
        obstacles.iter().filter(|obstacle| obstacle.is_sure || is_at_launch(obstacle)).collect();
    for routes in by_place.iter_mut().filter(|_| !possible.is_empty()) {
        let twin = routes.first().map(|route| cleared(graph, route, &possible));
        routes.iter_mut().for_each(|route| *route = cleared(graph, route, &sure));
        if let Some(twin) = twin.filter(|twin| most > 1 && !routes.contains(twin)) {
            routes.truncate(most - 1);
            routes.push(twin);
        }
    }
}

/// The screen that surely takes the place of a controller at once, and never leads back to it. No
/// test can stay on such a controller.
pub fn gives_way_to(graph: &Graph, place: Place) -> Option<Place> {
    let is_passed = graph.screen(place).kind == ScreenKind::Controller
        && graph.incoming(place).iter().all(|&edge| graph.is_forward(edge));
    let replaces = |edge: &&Edge| {
        let transition = graph.transition(**edge);
        matches!(transition.kind, TransitionKind::Present | TransitionKind::Root)
            && graph.is_automatic(**edge)
            && transition.caveats.iter().all(|caveat| *caveat == Caveat::Condition)
            && graph.to(**edge) != place
    };
    let exits = graph.outgoing(Some(place));
    let replacing: Vec<Edge> =
        exits.iter().filter(|_| is_passed).filter(replaces).copied().collect();
    let sure = replacing.iter().find(|&&edge| graph.transition(edge).caveats.is_empty());
    // One that does nothing but choose between screens takes one of them.
    let only_chooses = replacing.len() > 1 && replacing.len() == exits.len();
    sure.or(replacing.first().filter(|_| only_chooses)).map(|&edge| graph.to(edge))
}

fn obstacles_over(graph: &Graph, place: Place, by_place: &[Vec<Vec<Edge>>]) -> Vec<Obstacle> {
    let exits = graph.incoming(place).iter().copied();
    let exits: Vec<_> =
        exits.filter(|&edge| !graph.is_forward(edge) && !graph.is_automatic(edge)).collect();
    let obstacle = |entrance: Edge| {
        let transition = graph.transition(entrance);
        let covers = matches!(transition.kind, TransitionKind::Present | TransitionKind::Root);
        let is_prompt = !transition.caveats.contains(&Caveat::Callback);
        (covers && is_prompt && graph.is_automatic(entrance)).then_some(())?;
        let round_trip = |&exit: &Edge| {
            graph.actions(exit)?;
            let from = graph.from(exit)?;
            if from == graph.to(entrance) {
                return Some(vec![entrance, exit]);
            }
            let mut routes = by_place[from.0].iter();
            routes.find_map(|route| {
                let start = route.iter().position(|edge| *edge == entrance)?;
                Some([&route[start..], &[exit]].concat())
            })
        };
        let cost = |trip: &Vec<Edge>| {
            let transitions = || trip.iter().map(|&edge| graph.transition(edge));
            let caveats: usize = transitions().map(|transition| transition.caveats.len()).sum();
            (
                caveats,
                transitions().map(|transition| 1 + transition.trigger.before.len()).sum::<usize>(),
            )
        };
        let round_trip = exits.iter().filter_map(round_trip).min_by_key(cost)?;
        Some(Obstacle { round_trip, is_sure: !transition.caveats.contains(&Caveat::Condition) })
    };
    graph.outgoing(Some(place)).iter().copied().filter_map(obstacle).collect()
}

fn cleared(graph: &Graph, route: &[Edge], obstacles: &[&Obstacle]) -> Vec<Edge> {
    let mut cleared: Vec<Edge> = Vec::new();
    // Each stage is an action, and what then happens by itself.
    for stage in route.chunk_by(|_, next| graph.is_automatic(*next)) {
        cleared.extend(stage);
        let showing =
            stage.last().map(|&last| graph.on_show_with(graph.to(last))).unwrap_or_default();
        let is_in_the_way = |obstacle: &&&Obstacle| {
            let entrance = obstacle.round_trip[0];
            let is_passed = |edge: &Edge| graph.to(*edge) == graph.to(entrance);
            graph.from(entrance).is_some_and(|under| showing.contains(&under))
                && !route.iter().chain(&cleared).any(is_passed)
        };
        if let Some(obstacle) = obstacles.iter().find(is_in_the_way) {
            cleared.extend(&obstacle.round_trip);
            // The trip ends on the screen under the obstacle, and the stage may end on one inside it.
            let under = graph.from(obstacle.round_trip[0]);
            let inside = stage
                .iter()
                .position(|&edge| graph.from(edge) == under && graph.is_automatic(edge));
            cleared.extend(inside.map_or(&[][..], |start| &stage[start..]));
        }
    }
    cleared
}
