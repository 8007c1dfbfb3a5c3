//! Replaying through a real Appium server and a real Selenium Grid.

mod clients;
mod real_apps;

use super::servers::{Appium, Grid};
use super::stand_in::Kind;
use super::toy_run::ToyRun;

#[test]
fn appium_carries_passes_and_crashes() {
    let run = ToyRun::new("iPhoneOS");
    let agent = run.agent(Kind::Device(None));
    let Some(appium) = Appium::start(&agent) else { return };
    run.replay(&appium.device, "--no-install").run().exits(1).prints("no longer running");
    assert_eq!(run.outcomes(), ["passed", "passed", "failed"]);
    assert_eq!((agent.count("POST /session"), agent.count("DELETE /session")), (1, 1));
}

#[test]
fn more_jobs_than_grid_has_nodes_do_not_stall_the_run() {
    let run = ToyRun::new("iPhoneOS");
    let agents = [run.agent(Kind::Device(None)), run.agent(Kind::Device(None))];
    let Some(grid) = Grid::start(&agents.each_ref().map(|agent| agent.url())) else { return };
    let output = run.replay(&grid.url, "--jobs 3").run();
    assert!(!output.exits(1).stderr.contains("timed out"));
    assert_eq!(run.outcomes(), ["passed", "passed", "failed"]);
    assert!(
        agents.iter().all(|agent| agent.count("POST /session") == agent.count("DELETE /session"))
    );
}

#[test]
fn appium_is_recognised_behind_grid() {
    let run = ToyRun::new("iPhoneOS");
    let agent = run.agent(Kind::Device(None));
    let Some(appium) = Appium::start(&agent) else { return };
    let (url, capabilities) = appium.device.split_once('?').unwrap();
    let Some(grid) = Grid::start(&[url.to_owned()]) else { return };
    run.replay(&format!("{}?{capabilities}", grid.url), "").run().exits(1);
    assert_eq!(run.outcomes(), ["passed", "passed", "failed"]);
}
