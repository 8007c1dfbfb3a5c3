//! A replay as JUnit XML.

use cydios_core::ui::printable;
use cydios_run::events::{Outcome, Run, TestRecord};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestRerun, TestSuite};

use super::text::{details, shortfall, uncoloured};

/// What cannot be judged is an error, never a skip: CI servers show skips as green.
pub fn junit(run: &Run, allow_detours: bool) -> String {
    let mut suite = TestSuite::new(clean(&run.plan));
    suite.set_time(run.duration);
    for device in &run.devices {
        suite.add_property(("device", clean(&device.name).as_str()));
    }
    suite.add_test_cases(run.tests.iter().map(|test| case(run, test, allow_detours)));
    for library in &run.stand_ins {
        suite.add_property(("without", clean(library).as_str()));
    }
    suite.add_test_cases(run.min_screens.map(|_| coverage_case(run)));
    serialised(suite)
}

pub fn serialised(suite: TestSuite) -> String {
    let mut report = Report::new("cydios");
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail")
}

/// XML has no way to write most control characters, or these two.
pub fn clean(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// So that a server which reads only this file sees `--min-screens` fail.
fn coverage_case(run: &Run) -> TestCase {
    let mut status = TestCaseStatus::success();
    if let Some(shortfall) = shortfall(run) {
        status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_message(shortfall);
    }
    let mut case = TestCase::new("--min-screens", status);
    case.set_classname(clean(&run.app));
    case
}

fn case(run: &Run, test: &TestRecord, allow_detours: bool) -> TestCase {
    let mut status = match test.outcome {
        _ if test.fails_the_run(allow_detours) => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        Outcome::Inconclusive => TestCaseStatus::non_success(NonSuccessKind::Error),
        Outcome::Skipped => TestCaseStatus::skipped(),
        _ => TestCaseStatus::success(),
    };
    let details = clean(&uncoloured(&details(test)));
    let first_problem = test.problems.first().map(|problem| &problem.message);
    if let Some(message) = first_problem.or(test.notes.first()) {
        status.set_message(clean(message)).set_type(test.outcome.name()).set_description(&details);
    }
    for problem in &test.retried {
        let mut rerun = TestRerun::new(NonSuccessKind::Failure);
        rerun.set_message(clean(&problem.message));
        status.add_rerun(rerun);
    }
    let mut case = TestCase::new(clean(&test.name), status);
    case.set_classname(clean(&run.app)).set_time(test.duration);
    case.add_property(("plan", clean(&test.plan).as_str()));
    case.add_property(("outcome", test.outcome.name()));
    if let Some(device) = &test.device {
        case.add_property(("device", clean(device).as_str()));
    }
    if test.outcome == Outcome::Inconclusive && !test.doubts.is_empty() {
        case.add_property(("unconfirmed", "true"));
    }
    if test.outcome == Outcome::Detoured {
        case.set_system_out(details);
    }
    case
}
