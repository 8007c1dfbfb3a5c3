//! What a search found, as tests.

use cydios_plan::plan::{Action, Path, Plan, Spanned, Step, Test};
use cydios_plan::planner::{Names, test_name};

use super::survey::FoundRoute;

/// Adds a test for each route and each crash that `plan` does not have yet, and returns how many.
/// `setup` are the flows that the search ran after each launch, beyond the plan's own.
pub fn add_tests(
    plan: &mut Plan,
    routes: Vec<FoundRoute>,
    crashes: Vec<(String, Vec<Step>)>,
    setup: &[Spanned<String>],
) -> usize {
    let mut names = Names::of(plan);
    let mut tests = Vec::new();
    for FoundRoute { screen, steps, is_proven } in routes {
        if plan.tests.iter().any(|test| test.target.as_deref() == Some(&screen)) {
            continue;
        }
        let name = names.test(&test_name(&screen)).into();
        let paths = vec![Path { proven: is_proven, ..Path::new(steps) }];
        tests.push(Test { name, target: Some(screen.into()), paths, ..Test::default() });
    }
    for (name, mut steps) in crashes {
        let name = cydios_core::ui::printable(&format!("Crash: {name}")).into_owned();
        if plan.tests.iter().any(|test| test.name.value == name) {
            continue;
        }
        if steps.is_empty() {
            steps.push(Step::new(Action::Wait(std::time::Duration::from_secs(1))));
        }
        let name = names.test(&name).into();
        let mut test = Test { name, paths: vec![Path::new(steps)], ..Test::default() };
        test.settings.tags.push(Test::CRASH_TAG.to_owned());
        tests.push(test);
    }
    tests.iter_mut().for_each(|test| test.settings.setup = setup.to_vec());
    let count = tests.len();
    plan.tests.extend(tests);
    count
}
