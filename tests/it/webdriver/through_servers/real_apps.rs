//! Compiled plans for real apps through each server, held against their outcomes on headless.

use std::sync::{Arc, Mutex};

use crate::webdriver::comparison::{Comparison, agent};
use crate::webdriver::servers::{Appium, Grid, installed};

/// Neither server can reset the app here, since no Mac stands behind it.
fn comparisons() -> impl Iterator<Item = Comparison> {
    installed().into_iter().flat_map(|_| Comparison::apps()).map(Comparison::without_controls)
}

#[test]
fn appium_gives_the_outcomes_of_headless() {
    for comparison in comparisons() {
        let (app, agent) = (&comparison.app, agent(&comparison.app, None));
        let appium = Appium::start(&agent).unwrap();
        let replay = || comparison.replay(app, &format!("--no-install --device {}", appium.device));
        comparison.record(replay());
        comparison.assert_agrees(app, "through Appium", &comparison.outcomes(replay()));
    }
}

#[test]
fn grid_gives_the_outcomes_of_headless_though_a_node_is_killed() {
    for comparison in comparisons() {
        let app = &comparison.app;
        let agents = [agent(app, None), agent(app, None)];
        let mut grid = Grid::start(&agents.each_ref().map(|agent| agent.url())).unwrap();
        let replay = || comparison.replay(app, &format!("--jobs 2 --device {}", grid.url));
        comparison.record(replay());

        // The node dies holding a tap, so that tap's reply is lost.
        let fatal_tap = agents[1].count("POST /actions") + 4;
        let node = Arc::new(Mutex::new(grid.nodes.pop()));
        let doomed = node.clone();
        agents[1].fail(move |request, count| {
            let is_fatal = request.command() == "POST /actions" && count == fatal_tap;
            drop(doomed.lock().unwrap().take_if(|_| is_fatal));
            None
        });
        let outcomes = comparison.outcomes(replay());
        assert!(node.lock().unwrap().take().is_none(), "the node was not killed");
        assert_eq!(agents[1].count("POST /actions"), fatal_tap);
        assert_eq!(agents[0].count("POST /session"), agents[0].count("DELETE /session"));
        comparison.assert_agrees(app, "through Grid", &outcomes);
    }
}
