//! What a run would change in a plan and its snapshots.

use cydios_device::BackEnd;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PlanChange {
    /// The path is known by its steps, so that it is found in a plan that has changed since.
    Prove {
        steps: Vec<String>,
    },
    /// A route found by exploring, a line of the DSL to each step.
    AddRoute {
        steps: Vec<String>,
    },
    Skip {
        on: BackEnd,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakenSnapshot {
    pub file: SnapshotFile,
    pub text: String,
    pub state: SnapshotState,
    pub line: Option<usize>,
}

/// A snapshot's place under its plan's folder of snapshots.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SnapshotFile {
    /// Back end, device model, iOS major version and locale.
    pub variant: String,
    /// As the step gives it.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnapshotState {
    Same,
    Changed,
    New,
}

impl SnapshotFile {
    /// As some file systems tell files apart.
    pub fn ignoring_case(&self) -> Self {
        Self { name: self.name.to_lowercase(), variant: self.variant.clone() }
    }
}
