//! What `--update` and `accept` write: proven paths, found routes, skips and snapshots.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::snapshots::{SnapshotError, Snapshots};
use crate::device::BackEnd;
use crate::events::{PlanChange, Run, SnapshotFile, SnapshotState};
use crate::plan::{DeviceKind, Document, Notation, Plan, PlanError, Step};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    pub tests: Vec<TestChange>,
    pub snapshots: Vec<SnapshotChange>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestChange {
    pub test: String,
    #[serde(flatten)]
    pub change: PlanChange,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SnapshotChange {
    #[serde(flatten)]
    pub file: SnapshotFile,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub tests_changed: usize,
    pub snapshots: Vec<PathBuf>,
    pub unused_snapshots: Vec<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    #[error("the plan no longer has {0}, so nothing was written; run it again as it is now")]
    Stale(String),
    #[error(transparent)]
    Plan(#[from] PlanError),
    #[error(transparent)]
    Snapshot(#[from] SnapshotError),
}

impl Changes {
    pub fn of(run: &Run) -> Self {
        let mut changes = Self::default();
        for test in &run.tests {
            let change = test.change.clone();
            changes
                .tests
                .extend(change.map(|change| TestChange { test: test.name.clone(), change }));
            for taken in test.snapshots.iter().filter(|taken| taken.state != SnapshotState::Same) {
                let change = SnapshotChange { file: taken.file.clone(), text: taken.text.clone() };
                if !changes.snapshots.contains(&change) {
                    changes.snapshots.push(change);
                }
            }
        }
        changes
    }

    pub fn extend(&mut self, other: Changes) {
        self.tests.extend(other.tests);
        self.snapshots.extend(other.snapshots);
    }

    /// The plan is read again, so that an edit made during the run is kept.
    pub fn write(&self, plan_path: &Path) -> Result<Written, ChangeError> {
        let document = Document::open(plan_path)?;
        let changed = self.applied_to(&document)?;
        let store = Snapshots::of(plan_path);
        let snapshots = self.snapshots.iter().map(|it| store.write(&it.file, &it.text));
        let snapshots = snapshots.collect::<Result<_, _>>()?;
        if changed.text() != document.text() {
            changed.save(plan_path)?;
        }
        let pairs = document.plan().tests.iter().zip(&changed.plan().tests);
        Ok(Written {
            tests_changed: pairs.filter(|(old, new)| old != new).count(),
            snapshots,
            unused_snapshots: store.unused(changed.plan()),
        })
    }

    /// The changes to the plan, as a diff that `patch` and `git apply` take.
    pub fn patch(&self, document: &Document) -> Result<String, ChangeError> {
        let changed = self.applied_to(document)?;
        let (old, new) = (format!("a/{}", document.name()), format!("b/{}", document.name()));
        let lines = similar::TextDiff::from_lines(document.text(), changed.text());
        Ok(lines.unified_diff().header(&old, &new).to_string())
    }

    fn applied_to(&self, document: &Document) -> Result<Document, ChangeError> {
        let mut plan = document.plan().clone();
        self.tests.iter().try_for_each(|it| apply(&mut plan, &it.test, &it.change))?;
        Ok(document.with(&plan)?)
    }
}

pub fn patch(document: &Document, test: &str, change: &PlanChange) -> Option<String> {
    let tests = vec![TestChange { test: test.to_owned(), change: change.clone() }];
    Changes { tests, snapshots: Vec::new() }.patch(document).ok()
}

pub fn device_kind(back_end: BackEnd) -> DeviceKind {
    match back_end {
        BackEnd::Headless => DeviceKind::Headless,
        BackEnd::WebDriver => DeviceKind::WebDriver,
    }
}

fn apply(plan: &mut Plan, name: &str, change: &PlanChange) -> Result<(), ChangeError> {
    let stale = |what: &str| ChangeError::Stale(format!("{what}the test \"{name}\""));
    let test =
        plan.tests.iter_mut().find(|test| test.name.value == name).ok_or_else(|| stale(""))?;
    match change {
        PlanChange::Prove { steps } => {
            let mut paths = test.paths.iter();
            let at =
                paths.position(|it| it.steps.iter().map(Step::to_string).eq(steps.iter().cloned()));
            test.prove(at.ok_or_else(|| stale("the path that arrived in "))?);
        }
        PlanChange::AddRoute { steps } => test.add_found(parsed(steps)?),
        PlanChange::Skip { on, reason } => test.set_skip(device_kind(*on), Some(reason.clone())),
    }
    Ok(())
}

fn parsed(lines: &[String]) -> Result<Vec<Step>, PlanError> {
    let text = format!("version 1\nflow \"route\" {{\n{}\n}}\n", lines.join("\n"));
    let route = Document::parse("the route that was found", text, Notation::Dsl)?;
    Ok(route.plan().flows.iter().flat_map(|flow| flow.steps.clone()).collect())
}
