//! An exploration in words, and as JSON, JUnit and HTML.

use std::fmt::Write;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value, json};

use super::junit::{clean, serialised};
use super::text::{counted, listed};
use crate::events::{Exploration, FoundCrash, Sample};
use crate::ui::printable;

pub fn exploration_text(it: &Exploration) -> String {
    let mut text = String::new();
    for crash in it.crashes.iter().chain(&it.unconfirmed_crashes) {
        let kind = if crash.after_gaps.is_empty() { "crash" } else { "unconfirmed crash" };
        let _ = writeln!(text, "{kind}: {}", printable(&crash.name));
        details(crash).lines().for_each(|line| text += &format!("  {line}\n"));
        text.push('\n');
    }
    for device in &it.devices {
        let (name, model) = (printable(&device.name), printable(&device.model));
        let _ = writeln!(text, "Device: {name} ({model}, iOS {})", device.ios_major);
    }
    if let Some(reason) = &it.stopped {
        let _ = writeln!(text, "Stopped early: {}", printable(reason));
    }
    if !it.screens_missed.is_empty() {
        let missed = Vec::from_iter(it.screens_missed.iter().cloned());
        let _ = writeln!(text, "Not reached: {}", printable(&listed(&missed)));
    }
    text + &totals(it) + "\n"
}

pub fn exploration_json(it: &Exploration) -> String {
    format!("{:#}\n", document(it))
}

/// One case for the search itself, and one for each crash.
pub fn exploration_junit(it: &Exploration, is_cut_short: bool) -> String {
    let case = |name: &str, kind: Option<NonSuccessKind>, message: &str, details: &str| {
        let mut status = kind.map_or_else(TestCaseStatus::success, TestCaseStatus::non_success);
        status.set_message(clean(message)).set_description(clean(details));
        let mut case = TestCase::new(clean(name), status);
        case.set_classname(clean(&it.app));
        case
    };
    let mut suite = TestSuite::new("explore");
    let reason = it.stopped.as_deref().unwrap_or_default();
    suite.set_time(it.duration);
    suite.add_test_case(case(
        "explore",
        is_cut_short.then_some(NonSuccessKind::Error),
        reason,
        &totals(it),
    ));
    for (crashes, kind) in
        [(&it.crashes, NonSuccessKind::Failure), (&it.unconfirmed_crashes, NonSuccessKind::Error)]
    {
        suite.add_test_cases(
            crashes.iter().map(|it| case(&it.name, Some(kind), &it.message, &details(it))),
        );
    }
    serialised(suite)
}

pub fn exploration_html(it: &Exploration) -> String {
    let mut data = document(it);
    data["totals"] = totals(it).into();
    data["walk"].take();
    let told = |crash: &FoundCrash| json!({ "name": crash.name, "is_confirmed": crash.after_gaps.is_empty(), "details": details(crash) });
    data["found"] = it.crashes.iter().chain(&it.unconfirmed_crashes).map(told).collect();
    let screens = plot(it, "Screens", screens_in_all(it), |sample| sample.screens);
    let methods = it.methods.map(|all| plot(it, "Methods", all, |sample| sample.methods));
    data["plots"] = std::iter::once(screens).chain(methods).collect();
    super::page::render(include_str!("exploration.html"), &data)
}

fn document(it: &Exploration) -> Value {
    #[derive(serde::Serialize)]
    struct Document<'a> {
        version: u32,
        #[serde(flatten)]
        exploration: &'a Exploration,
    }
    json!(Document { version: 1, exploration: it })
}

fn screens_in_all(it: &Exploration) -> usize {
    it.coverage_at(u64::MAX).screens + it.screens_missed.len()
}

fn totals(it: &Exploration) -> String {
    let last = it.coverage_at(u64::MAX);
    let methods = it.methods.map(|all| format!(" and {} of {all} methods", last.methods));
    let crashes = match it.crashes.len() {
        0 => "no crash".to_owned(),
        1 => "1 crash".to_owned(),
        count => format!("{count} crashes"),
    };
    format!(
        "Reached {} of {} screens{} in {}, and found {crashes}",
        last.screens,
        screens_in_all(it),
        methods.unwrap_or_default(),
        counted(it.actions, "action"),
    )
}

fn details(crash: &FoundCrash) -> String {
    let mut lines = vec![crash.message.clone()];
    lines.extend(crash.screen.iter().map(|screen| format!("on: {screen}")));
    lines.extend((!crash.frames.is_empty()).then(|| format!("in: {}", listed(&crash.frames))));
    if !crash.after_gaps.is_empty() {
        let gaps = listed(&crash.after_gaps);
        lines.push(format!("after calls that the headless device does not model: {gaps}"));
    }
    lines.push(
        if crash.reproduced { "to reproduce it:" } else { "it was not reproduced; it came after:" }
            .into(),
    );
    let steps = std::iter::once("launch").chain(crash.steps.iter().map(String::as_str));
    lines.extend(steps.map(|step| format!("  {step}")));
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// A staircase, in a box 100 wide and 100 high.
fn plot(it: &Exploration, title: &str, all: usize, count: fn(&Sample) -> usize) -> Value {
    let reached = count(&it.coverage_at(u64::MAX));
    let top = all.max(reached).max(1);
    let stair = |sample: &Sample| {
        let across = 100.0 * sample.actions as f64 / it.actions.max(1) as f64;
        format!("H{across:.2}V{:.2}", 100.0 - 100.0 * count(sample) as f64 / top as f64)
    };
    let path = format!("M0 100{}H100", it.coverage.iter().map(stair).collect::<String>());
    json!({ "title": title, "reached": reached, "top": top, "path": path })
}
