//! What a run would change in a plan and its snapshots.

use std::collections::BTreeSet;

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
    /// Takes away a skip that the tool wrote.
    Unskip {
        on: BackEnd,
    },
    /// Optional controls that worked, as each is to be written from now on.
    ProveControls {
        controls: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakenSnapshot {
    pub file: SnapshotFile,
    pub text: String,
    pub state: SnapshotState,
    /// The stored text that it was compared with.
    pub stored: Option<String>,
    pub line: Option<usize>,
}

/// The calls that were not modelled in a run of a test that passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProvenGaps {
    /// A digest of the steps that ran. A step that was added since has been proved by nothing.
    pub steps: String,
    pub gaps: BTreeSet<String>,
}

/// What is to be recorded of a test's gaps, on one kind of device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GapsChange {
    pub test: String,
    /// As a snapshot's.
    pub variant: String,
    #[serde(flatten)]
    pub proven: ProvenGaps,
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
