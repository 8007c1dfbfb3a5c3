//! What `--update` and `accept` write: proven paths, found routes, skips and snapshots.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cydios_device::BackEnd;
use cydios_plan::plan::{DeviceKind, Document, Notation, PlanError, Step, Test};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::diff;
use super::snapshots::{SnapshotError, Snapshots};
use crate::events::{PlanChange, Run, SnapshotFile, SnapshotState, TestRecord};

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
    #[error(
        "two different screens were kept as the snapshot \"{0}\", so nothing was written; give each its own name"
    )]
    Rivals(String),
    #[error(transparent)]
    Plan(#[from] PlanError),
    #[error(transparent)]
    Snapshot(#[from] SnapshotError),
}

impl Changes {
    pub fn of(run: &Run) -> Self {
        let mut snapshots = IndexSet::new();
        for taken in run.tests.iter().flat_map(|test| &test.snapshots) {
            if taken.state != SnapshotState::Same {
                snapshots.insert((&taken.file, &taken.text));
            }
        }
        let snapshots = snapshots
            .into_iter()
            .map(|(file, text)| SnapshotChange { file: file.clone(), text: text.clone() });
        Self {
            tests: run.tests.iter().filter_map(TestChange::of).collect(),
            snapshots: snapshots.collect(),
        }
    }

    pub fn extend(&mut self, other: Changes) {
        self.tests.extend(other.tests);
        self.snapshots.extend(other.snapshots);
    }

    /// The plan is read again, so that an edit made during the run is kept.
    pub fn write(&self, plan_path: &Path) -> Result<Written, ChangeError> {
        let document = Document::open(plan_path)?;
        let changed = applied(&self.tests, &document)?;
        self.refuse_rival_snapshots()?;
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
        Ok(diff::patch(document, &applied(&self.tests, document)?))
    }

    /// Shards, and a run without `--update`, cannot have compared their snapshots with each other.
    fn refuse_rival_snapshots(&self) -> Result<(), ChangeError> {
        let mut texts = BTreeMap::new();
        for SnapshotChange { file, text } in &self.snapshots {
            if *texts.entry(file.ignoring_case()).or_insert(text) != text {
                return Err(ChangeError::Rivals(file.name.clone()));
            }
        }
        Ok(())
    }
}

impl TestChange {
    pub(super) fn of(test: &TestRecord) -> Option<Self> {
        Some(Self { test: test.name.clone(), change: test.change.clone()? })
    }
}

pub fn applied(changes: &[TestChange], document: &Document) -> Result<Document, ChangeError> {
    let (mut plan, places) = (document.plan().clone(), test_places(document));
    for TestChange { test, change } in changes {
        let missing = || ChangeError::Stale(format!("the test \"{test}\""));
        apply(&mut plan.tests[*places.get(test.as_str()).ok_or_else(missing)?], change)?;
    }
    Ok(document.with(&plan)?)
}

/// By their names.
pub fn test_places(document: &Document) -> BTreeMap<&str, usize> {
    document.plan().tests.iter().map(|test| test.name.as_str()).zip(0..).collect()
}

pub fn device_kind(back_end: BackEnd) -> DeviceKind {
    match back_end {
        BackEnd::Headless => DeviceKind::Headless,
        BackEnd::WebDriver => DeviceKind::WebDriver,
    }
}

fn apply(test: &mut Test, change: &PlanChange) -> Result<(), ChangeError> {
    match change {
        PlanChange::Prove { steps } => {
            let mut paths = test.paths.iter();
            let at =
                paths.position(|it| it.steps.iter().map(Step::to_string).eq(steps.iter().cloned()));
            let path = || format!("the path that arrived in the test \"{}\"", test.name.value);
            test.prove(at.ok_or_else(|| ChangeError::Stale(path()))?);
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
