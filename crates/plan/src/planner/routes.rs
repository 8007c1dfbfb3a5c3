//! The best few loop-free routes from launch to every screen.
//!
//! One search serves all targets. It is Dijkstra's, except that a screen is settled up to `k`
//! times, so the work is `k` times the number of transitions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cydios_core::model::{Caveat, Gesture, TransitionKind, TriggerKind};

use super::graph::{Edge, Graph, Place};
use super::obstacles::{clear_obstacles, gives_way_to};

pub const USUAL_PATHS: usize = 3;

pub type Route = Vec<Edge>;

/// Less is better, by the first field that differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    actions: usize,
    caveats: usize,
    /// The transitions that happen by themselves, but not on a fresh install.
    waits: usize,
    transitions: usize,
}

pub struct Routes {
    by_place: Vec<Vec<Route>>,
}

impl Routes {
    /// Up to `most` for each screen: those that a fresh install can surely take, and then the others,
    /// shortest first.
    pub fn find(graph: &Graph, most: usize) -> Self {
        let mut by_place = search(graph, most, &[], |cost| cost);
        // However many short routes are doubtful, the surest one is worth a place.
        let surest = search(graph, 1, &[], Cost::by_doubt);
        for (routes, surest) in by_place.iter_mut().zip(surest) {
            let doubts = |route: &Route| {
                let cost = Cost::of(graph, route);
                (cost.waits, cost.caveats)
            };
            let is_surer = |sure: &Route| routes.iter().all(|route| doubts(sure) < doubts(route));
            if let Some(sure) = surest.into_iter().find(is_surer) {
                routes.truncate(most.saturating_sub(1));
                routes.push(sure);
            }
        }
        for fork in undecided_starts(graph) {
            cover_fork(graph, &fork, most, &mut by_place);
        }
        for routes in &mut by_place {
            routes.sort_by_key(|route| (Cost::of(graph, route).waits, graph.needs(route).len()));
        }
        clear_obstacles(graph, most, &mut by_place);
        for place in graph.places().filter(|&place| gives_way_to(graph, place).is_some()) {
            by_place[place.0].clear();
        }
        Self { by_place }
    }

    pub fn to(&self, place: Place) -> &[Route] {
        &self.by_place[place.0]
    }

    /// Why there is no route to `place`, to follow its name.
    pub fn why_none(&self, graph: &Graph, place: Place) -> String {
        if let Some(next) = gives_way_to(graph, place) {
            return format!("it gives way to {} as soon as it shows", graph.screen(next).id);
        }
        let entrances =
            graph.incoming(place).iter().copied().filter(|&edge| graph.is_forward(edge));
        let sources: Vec<Place> =
            entrances.filter_map(|edge| graph.from(edge)).filter(|from| *from != place).collect();
        let name = |place: &Place| &graph.screen(*place).id;
        match (sources.iter().find(|from| !self.to(**from).is_empty()), sources.first()) {
            (Some(from), _) => {
                format!("the widget on {} that leads to it cannot be singled out", name(from))
            }
            (None, Some(from)) => format!("it is reached from {}, which has no path", name(from)),
            (None, None) => "no transition to it was found".to_owned(),
        }
    }
}

impl Cost {
    pub fn of(graph: &Graph, route: &[Edge]) -> Self {
        route.iter().fold(Self::default(), |cost, &edge| cost.and(graph, edge))
    }

    fn by_doubt(self) -> (usize, usize, Self) {
        (self.waits, self.caveats, self)
    }

    fn and(self, graph: &Graph, edge: Edge) -> Self {
        let transition = graph.transition(edge);
        let trigger = &transition.trigger;
        let gestures = match trigger.gesture {
            _ if graph.is_automatic(edge) => 0,
            Gesture::Tap if trigger.kind == TriggerKind::Auto => 0,
            Gesture::Swipe { times, .. } => times.max(1),
            Gesture::Tap | Gesture::LongPress => 1,
        };
        Self {
            actions: self.actions + trigger.before.len() + gestures + trigger.after.len(),
            caveats: self.caveats + transition.caveats.len(),
            waits: self.waits
                + usize::from(
                    graph.is_automatic(edge) && transition.caveats.contains(&Caveat::Condition),
                ),
            transitions: self.transitions + 1,
        }
    }
}

/// The forks at launch where the model cannot say which screen a fresh install shows.
fn undecided_starts(graph: &Graph) -> Vec<Vec<Edge>> {
    let first = graph.at_launch();
    let is_start = |edge: &Edge| {
        graph.is_automatic(*edge)
            && matches!(graph.transition(*edge).kind, TransitionKind::Launch | TransitionKind::Root)
    };
    let is_doubtful = |edge: &Edge| graph.transition(*edge).caveats.contains(&Caveat::Condition);
    std::iter::once(None)
        .chain(first.into_iter().map(Some))
        .map(|from| graph.outgoing(from).iter().copied().filter(is_start).collect::<Vec<_>>())
        .filter(|fork| fork.len() > 1 && fork.iter().all(is_doubtful))
        .collect()
}

/// Gives each screen a route through each arm of `fork`, since any may be the one that shows. Where
/// there is no room, it replaces the last route whose arm an earlier one takes too.
fn cover_fork(graph: &Graph, fork: &[Edge], most: usize, by_place: &mut [Vec<Route>]) {
    let arm_of =
        |route: &Route| route.iter().find(|edge| fork.contains(edge)).map(|&edge| graph.to(edge));
    for arm in fork.iter().map(|&edge| graph.to(edge)) {
        let others: Vec<_> = fork.iter().copied().filter(|&edge| graph.to(edge) != arm).collect();
        for (routes, found) in by_place.iter_mut().zip(search(graph, 1, &others, Cost::by_doubt)) {
            let arms: Vec<_> = routes.iter().map(arm_of).collect();
            let is_new = |route: &Route| arm_of(route) == Some(arm) && !arms.contains(&Some(arm));
            let Some(route) = found.into_iter().find(is_new) else { continue };
            if routes.len() < most {
                routes.push(route);
            } else if let Some(spare) = (0..arms.len()).rfind(|&at| arms[..at].contains(&arms[at]))
            {
                routes[spare] = route;
            }
        }
    }
}

/// Ties go to the earlier transition of the model, so a new screen leaves other routes alone.
fn search<K: Ord>(
    graph: &Graph,
    most: usize,
    barred: &[Edge],
    rank: fn(Cost) -> K,
) -> Vec<Vec<Route>> {
    let mut settled: Vec<Vec<Route>> = graph.places().map(|_| Vec::new()).collect();
    // An entry is a transition, and which of the routes to its source it extends.
    let mut queue = BinaryHeap::new();
    for &edge in graph.outgoing(None) {
        queue.push(Reverse((rank(Cost::of(graph, &[edge])), edge, 0)));
    }
    while let Some(Reverse((_, edge, extended))) = queue.pop() {
        let to = graph.to(edge);
        if settled[to.0].len() >= most || barred.contains(&edge) {
            continue;
        }
        let start = graph.from(edge).map_or(&[][..], |from| &settled[from.0][extended]);
        let is_past = |&earlier: &Edge| {
            graph.to(earlier) == to || graph.onboarding_before(earlier) == Some(to)
        };
        if start.iter().any(is_past) {
            continue;
        }
        let route = [start, &[edge]].concat();
        // Each of an onboarding's last buttons gives the same step.
        let is_repeated = |earlier: &Route| {
            graph.going_through(edge).is_some() && graph.steps(earlier) == graph.steps(&route)
        };
        if settled[to.0]
            .iter()
            .any(|shorter| is_padding(graph, &route, shorter) || is_repeated(shorter))
            || graph.actions(edge).is_none()
        {
            continue;
        }
        let cost = Cost::of(graph, &route);
        for &next in graph.outgoing(Some(to)).iter().filter(|&&next| graph.is_forward(next)) {
            if settled[graph.to(next).0].len() < most {
                queue.push(Reverse((rank(cost.and(graph, next)), next, settled[to.0].len())));
            }
        }
        settled[to.0].push(route);
    }
    settled
}

/// Whether `route` is `shorter` with detours: it passes all the same screens, takes all the same
/// doubtful transitions, and ends with the same action. It would then fail where `shorter` does.
fn is_padding(graph: &Graph, route: &[Edge], shorter: &[Edge]) -> bool {
    let mut passed = route.iter().map(|&edge| graph.to(edge));
    let last_action =
        |route: &[Edge]| route.iter().copied().rfind(|&edge| !graph.is_automatic(edge));
    let is_taken = |wanted: Edge| route.iter().any(|&edge| is_same_way(graph, edge, wanted));
    let mut doubtful = shorter.iter().filter(|&&edge| !graph.transition(edge).caveats.is_empty());
    shorter.iter().all(|&edge| passed.any(|place| place == graph.to(edge)))
        && doubtful.all(|&edge| is_taken(edge))
        && last_action(shorter).is_none_or(is_taken)
}

/// The rows of one list are one way to a screen, and so is a button that many screens share. One that
/// a container has only while a certain page shows is not shared with that page.
fn is_same_way(graph: &Graph, first: Edge, second: Edge) -> bool {
    let a = &graph.transition(first).trigger;
    let b = &graph.transition(second).trigger;
    let is_same_source = graph.from(first) == graph.from(second);
    let is_on_a_page = graph
        .outgoing(graph.from(second))
        .iter()
        .any(|&page| graph.is_containment(page) && Some(graph.to(page)) == graph.from(first));
    graph.to(first) == graph.to(second)
        && !is_on_a_page
        && (a.kind, &a.handler, a.before.len()) == (b.kind, &b.handler, b.before.len())
        && match a.kind {
            TriggerKind::Row => is_same_source,
            _ => a.text == b.text && (is_same_source || a.handler.is_some() || a.text.is_some()),
        }
}
