//! A replay in words, for a terminal. The other reports reuse them without the colours.

use std::collections::BTreeSet;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use cydios_core::ui::printable;
use cydios_device::DeviceInfo;
use cydios_run::events::{Attempt, Control, Coverage, Outcome, Outline, Problem, Run, TestRecord};
use indexmap::IndexMap;

use super::network::{self, is_in_the_dsl};
use crate::words::{DIM, WARNING, counted, listed};

/// One line, for when the test ends.
pub fn test_line(test: &TestRecord) -> String {
    let style = style(test.outcome);
    let mut line =
        format!("{style}{:>12}{style:#}  {}", test.outcome.name(), printable(&test.name));
    if test.outcome == Outcome::Skipped {
        let _ = write!(line, ": {}", printable(&test.notes.join("; ")));
    }
    if test.flaky {
        let _ = write!(
            line,
            " {WARNING}(flaky: it passed on try {}){WARNING:#}",
            test.retried.len() + 1
        );
    }
    let gaps = test.gaps.iter().filter(|gap| !gap.inert).count() as u64;
    if gaps > 0 {
        let _ = write!(line, " {DIM}({} not modelled){DIM:#}", counted(gaps, "call"));
    }
    line + "\n"
}

/// What went wrong in each test, and then the totals.
pub fn summary(run: &Run) -> String {
    let mut text = String::new();
    // Tests that no device took share one cause, which is told once.
    let needs_telling = |test: &&TestRecord| match test.outcome {
        Outcome::Passed => test.flaky,
        Outcome::Skipped => false,
        Outcome::Inconclusive => test.device.is_some(),
        Outcome::Detoured | Outcome::Failed => true,
    };
    // On a first run, the tests that stop at a login are skipped, and most need telling.
    let has_advice =
        |test: &&TestRecord| test.problems.iter().any(|problem| problem.advice.is_some());
    let mut groups: IndexMap<_, Vec<&TestRecord>> = IndexMap::new();
    let told = run.tests.iter().filter(|test| needs_telling(test) || has_advice(test));
    for (at, test) in told.enumerate() {
        groups.entry(obstacle(test).ok_or(at)).or_default().push(test);
    }
    text.extend(groups.values().map(|tests| section(tests)));
    text += &skipped_controls(run);
    text += &privacy(run);
    text += &limits_of_passes(run);
    text += "\n";
    for device in &run.devices {
        text += &device_line(device);
        for limit in &device.limits {
            let _ = writeln!(text, "  {DIM}{}{DIM:#}", printable(limit));
        }
    }
    text += &network::summary(run);
    if !run.stand_ins.is_empty() {
        let names = printable(&run.stand_ins.join(", ")).into_owned();
        let _ =
            writeln!(text, "{WARNING}Run without{WARNING:#} {names}: calls to those did nothing");
    }
    for lost in &run.lost_devices {
        let _ = writeln!(text, "{WARNING}Lost{WARNING:#} {}", printable(lost));
    }
    if let Some(coverage) = &run.coverage {
        let _ = writeln!(text, "{}", covered(coverage));
    }
    text.extend(control_totals(run).map(|totals| totals + "\n"));
    let _ = writeln!(text, "{}", totals(run));
    text
}

/// What kept a test from arriving, in a form that is equal for tests with one cause.
fn obstacle(test: &TestRecord) -> Option<(Outcome, [Option<&String>; 3])> {
    let problem =
        test.problems.first().filter(|_| test.attempts.iter().all(|attempt| !attempt.arrived))?;
    let screen = problem.actual_screen.as_ref();
    let cause = match (&problem.advice, &problem.crash) {
        (Some(advice), _) => [screen, Some(advice), None],
        (None, Some(crash)) => [screen, Some(&problem.message), crash.frames.first()],
        (None, None) => [screen, Some(&problem.message), Some(problem.step.as_ref()?)],
    };
    Some((test.outcome, cause))
}

/// One test, or several that stop for one cause, which is told once.
fn section(tests: &[&TestRecord]) -> String {
    let first = tests[0];
    let style = style(tests[0].outcome);
    let name = |test: &&TestRecord| printable(&test.name).into_owned();
    let heading = match first.problems.first().filter(|_| tests.len() > 1) {
        None => name(&first),
        Some(problem) => {
            let verb = if problem.crash.is_some() { "crash" } else { "stop" };
            let place = match &problem.actual_screen {
                _ if problem.step.as_deref() == Some("launch") => "as the app starts".to_owned(),
                Some(screen) => format!("at {}", printable(screen)),
                None => "at one step".to_owned(),
            };
            format!("{} tests {verb} {place}", tests.len())
        }
    };
    let mut body = details(first);
    if tests.len() > 1 {
        let others: Vec<_> = tests[1..].iter().map(name).collect();
        body = format!("{}: {body}{DIM}likewise:{DIM:#} {}\n", name(&first), others.join(", "));
    }
    format!("\n{style}{}{style:#}: {heading}\n{}", first.outcome.name(), indented(&body, 2))
}

pub fn totals(run: &Run) -> String {
    let part = |outcome: Outcome| {
        let tests = || run.tests.iter().filter(|test| test.outcome == outcome);
        match (tests().count(), tests().filter(|test| test.flaky).count()) {
            (0, _) => None,
            (count, 0) => Some(format!("{count} {}", outcome.name())),
            (count, flaky) => Some(format!("{count} {} ({flaky} flaky)", outcome.name())),
        }
    };
    let parts: Vec<_> = Outcome::ALL.into_iter().filter_map(part).collect();
    let mut text = counted(run.tests.len() as u64, "test");
    if !parts.is_empty() {
        text = format!("{text}: {}", parts.join(", "));
    }
    if run.interrupted {
        text + ". The run was interrupted"
    } else if run.count(Outcome::Skipped) == run.tests.len() {
        text + ". Nothing ran, which is no pass"
    } else if let Some(shortfall) = shortfall(run) {
        format!("{text}. {shortfall}")
    } else {
        text
    }
}

/// Why the run does not meet `--min-screens`.
pub fn shortfall(run: &Run) -> Option<String> {
    let least = run.min_screens?;
    match &run.coverage {
        None => Some(format!("The screens could not be counted, for --min-screens {least}")),
        Some(coverage) if run.covers_too_little() => Some(format!(
            "Only {}% of the screens were covered, which is under --min-screens {least}",
            coverage.percent_of_screens().floor()
        )),
        Some(_) => None,
    }
}

pub fn control_totals(run: &Run) -> Option<String> {
    let controls: Vec<_> = run.tests.iter().flat_map(|test| &test.controls).collect();
    let part = |outcome: Outcome| {
        let count = controls.iter().filter(|control| control.outcome == outcome).count();
        (count > 0).then(|| format!("{count} {}", outcome.name()))
    };
    let parts: Vec<_> = Outcome::ALL.into_iter().filter_map(part).collect();
    let all = counted(controls.len() as u64, "control");
    let listed = (!controls.is_empty()).then(|| format!("{all}: {}", parts.join(", ")));
    let toured = run.tests.iter().map(|test| test.toured as u64).sum();
    let toured = (toured > 0).then(|| format!("{} in tours", counted(toured, "step")));
    listed.into_iter().chain(toured).reduce(|listed, toured| format!("{listed}; {toured}"))
}

pub fn device_line(device: &DeviceInfo) -> String {
    let name = printable(&device.name);
    let model = printable(&device.model);
    format!("Device: {name} ({model}, iOS {})\n", device.ios_major)
}

pub fn covered(coverage: &Coverage) -> String {
    let Coverage { screens, screens_covered, transitions, transitions_covered, .. } = coverage;
    format!(
        "Covered {screens_covered} of {screens} screens and {transitions_covered} of {transitions} transitions"
    )
}

/// Why a test did not simply pass, and what to do.
pub fn details(test: &TestRecord) -> String {
    details_with(test, test.attempts.first().and_then(|attempt| attempt.failed_on.as_ref()))
}

/// With the widgets of `screen`, which a page has a place of its own for.
pub fn details_with(test: &TestRecord, screen: Option<&Outline>) -> String {
    let mut text = String::new();
    for (number, problem) in (1..).zip(&test.retried) {
        let _ = write!(text, "try {number}: {}", explanation(test, problem));
    }
    for problem in &test.problems {
        let attempt = test.attempts.iter().find(|attempt| attempt.problems.contains(problem));
        if let Some(attempt) = attempt.filter(|_| test.attempts.len() > 1) {
            let _ = write!(text, "{}: ", attempt.route);
        }
        text += &explanation(test, problem);
    }
    let has_failed = matches!(test.outcome, Outcome::Failed | Outcome::Inconclusive);
    if let Some(screen) = screen.filter(|_| has_failed) {
        let _ = write!(
            text,
            "{DIM}the screen:{DIM:#}\n{}",
            crate::outline::lines(screen, MOST_WIDGETS)
        );
    }
    if let (Outcome::Detoured, Some(Attempt { route, .. })) = (test.outcome, test.attempts.last()) {
        let _ = writeln!(text, "{route} arrived instead");
    }
    let advice = test.problems.iter().find_map(|problem| problem.advice.as_ref());
    if let Some(advice) = advice.filter(|_| test.attempts.iter().all(|attempt| !attempt.arrived)) {
        text +=
            "to get past that screen in every test, add this to the plan, and set any variables:\n";
        text.extend(advice.lines().map(|line| format!("  {}\n", printable(line))));
    }
    text.extend(harmless_advice(test));
    if has_failed {
        text += &network::stubs_to_add(test);
    }
    for note in &test.notes {
        let _ = writeln!(text, "{}", printable(note));
    }
    if let Some(patch) = &test.patch {
        let _ = write!(text, "the patch that --update applies:\n{}", indented(&diff(patch), 2));
    }
    if let Some(command) = &test.rerun {
        let _ = writeln!(text, "{DIM}rerun:{DIM:#} {}", printable(command));
    }
    text
}

pub fn uncoloured(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Of the screen that a test failed on.
const MOST_WIDGETS: usize = 25;

pub const ADDED: Style = AnsiColor::Green.on_default();
pub const REMOVED: Style = AnsiColor::Red.on_default();

fn style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Passed => AnsiColor::Green.on_default(),
        Outcome::Skipped => WARNING,
        Outcome::Detoured | Outcome::Inconclusive => WARNING.bold(),
        Outcome::Failed => AnsiColor::Red.on_default().bold(),
    }
}

fn explanation(test: &TestRecord, problem: &Problem) -> String {
    let file = problem.file.as_ref().unwrap_or(&test.plan);
    let place = problem.line.map(|line| format!("{file}:{line}"));
    let heading: Vec<_> = place.into_iter().chain(problem.step.clone()).collect();
    let mut body = format!("{}\n", printable(&problem.message));
    let mut fact = |name: &str, value: Option<String>| {
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            let _ = writeln!(body, "{DIM}{name}:{DIM:#} {}", printable(&value));
        }
    };
    fact("expected screen", problem.expected_screen.as_ref().map(ToString::to_string));
    fact("actual screen", problem.actual_screen.clone());
    fact("nearest widgets", Some(listed(&problem.nearest)));
    if let Some(crash) = &problem.crash {
        fact("in", Some(listed(&crash.frames)));
        fact("crash report", crash.report.as_ref().map(|path| path.display().to_string()));
    }
    if !problem.is_conclusive() {
        fact(
            "after calls that the headless device does not model",
            Some(listed(&problem.after_gaps)),
        );
    }
    body += &diff(problem.diff.as_deref().unwrap_or_default());
    if heading.is_empty() {
        return body;
    }
    format!("{}\n{}", printable(&heading.join(": ")), indented(&body, 2))
}

/// The line to add to the plan, in its notation, if the gaps that left a test inconclusive are
/// nothing to it.
fn harmless_advice(test: &TestRecord) -> Option<String> {
    let gaps: BTreeSet<_> = test.problems.iter().flat_map(|problem| &problem.after_gaps).collect();
    if gaps.is_empty() || test.outcome != Outcome::Inconclusive {
        return None;
    }
    // Both notations read a text as JSON writes it.
    let quoted: Vec<_> = gaps.iter().map(|gap| serde_json::json!(gap).to_string()).collect();
    let line = match is_in_the_dsl(test) {
        true => format!("harmless {}", quoted.join(" ")),
        false => format!("harmless: [{}]", quoted.join(", ")),
    };
    Some(format!(
        "if those calls cannot matter, add to the plan or the test:\n  {}\n",
        printable(&line)
    ))
}

/// The controls that a pass says nothing of: a line for each test.
fn skipped_controls(run: &Run) -> String {
    let mut lines = String::new();
    for test in &run.tests {
        let is_skipped = |control: &&Control| control.outcome == Outcome::Skipped;
        let skipped: Vec<_> = test.controls.iter().filter(is_skipped).collect();
        let numbers: Vec<_> =
            skipped.iter().flat_map(|control| control.line).map(|line| line.to_string()).collect();
        let line = match skipped[..] {
            [] => continue,
            [Control { step, reason, .. }] => {
                format!("{step}: {}", reason.as_deref().unwrap_or_default())
            }
            _ => format!("{} of \"{}\"; --html says why", skipped.len(), test.name),
        };
        let line = format!("{}:{}: {line}", test.plan, numbers.join(","));
        let _ = writeln!(lines, "  {}", printable(&line));
    }
    if lines.is_empty() {
        lines
    } else {
        format!("\n{WARNING}skipped controls{WARNING:#}:\n{lines}")
    }
}

/// A test that passed has no section of its own for its notes.
fn limits_of_passes(run: &Run) -> String {
    let passed = run.tests.iter().filter(|test| test.outcome == Outcome::Passed && !test.flaky);
    let notes: BTreeSet<_> = passed.flat_map(|test| &test.notes).collect();
    notes.iter().map(|note| format!("\n{WARNING}note{WARNING:#}: {}\n", printable(note))).collect()
}

/// Each use of private data, under the first step that it was seen at.
fn privacy(run: &Run) -> String {
    let mut uses = IndexMap::new();
    let attempts = run.tests.iter().flat_map(|test| &test.attempts);
    let pressings =
        run.tests.iter().flat_map(|test| &test.controls).flat_map(|control| &control.steps);
    for step in attempts.flat_map(|attempt| &attempt.steps).chain(pressings) {
        let accessed = (step.accesses.iter()).map(|access| {
            format!("accessed {}: {} in {}", access.category, access.api, access.image)
        });
        let sent = step
            .sendings
            .iter()
            .map(|sending| format!("sent {} to {}", sending.category, sending.to));
        for what in accessed.chain(sent) {
            let screen = step.on.as_ref().map_or(String::new(), |screen| format!(" on {screen}"));
            uses.entry(what).or_insert_with(|| format!("{}{screen}", step.step));
        }
    }
    let lines =
        uses.iter().map(|(what, at)| format!("  {}, at {}\n", printable(what), printable(at)));
    match lines.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => {
            format!(
                "\nPrivate data (only a privacy policy sees a hashed or encrypted value leave):\n{lines}"
            )
        }
    }
}

fn diff(text: &str) -> String {
    let line = |line: &str| {
        let style = match line.as_bytes().first() {
            Some(b'+') => ADDED,
            Some(b'-') => REMOVED,
            _ => Style::new(),
        };
        format!("{style}{}{style:#}\n", printable(line))
    };
    text.lines().map(line).collect()
}

fn indented(text: &str, width: usize) -> String {
    text.lines().map(|line| format!("{:width$}{line}\n", "")).collect()
}
