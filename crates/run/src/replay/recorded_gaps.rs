//! The calls that were not modelled when each test passed: `gaps.json`, beside its snapshots.
//!
//! A test that has passed in spite of some gaps does not fail because of them. So if it fails later
//! with no new one, the app is to blame.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::snapshots::{SnapshotError, Snapshots};
use crate::events::{GapsChange, ProvenGaps};

/// By the tests' names.
type Table = BTreeMap<String, ProvenGaps>;

/// For one run, which reads each variant's file once.
pub struct RecordedGaps<'a> {
    snapshots: &'a Snapshots,
    tables: Mutex<BTreeMap<String, Arc<Table>>>,
}

impl<'a> RecordedGaps<'a> {
    pub fn new(snapshots: &'a Snapshots) -> Self {
        Self { snapshots, tables: Mutex::default() }
    }

    pub fn of(&self, test: &str, variant: &str) -> Option<ProvenGaps> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        let table = tables.entry(variant.to_owned());
        table.or_insert_with(|| read(self.snapshots, variant).into()).get(test).cloned()
    }
}

/// Also drops the records of the tests that are gone. Returns how many tests' records it wrote.
pub fn write(
    snapshots: &Snapshots,
    changes: &[GapsChange],
    is_test: impl Fn(&str) -> bool,
) -> Result<usize, SnapshotError> {
    let mut tables = BTreeMap::new();
    let mut count = 0;
    for GapsChange { test, variant, proven } in changes {
        let table = tables.entry(variant).or_insert_with(|| read(snapshots, variant));
        count += usize::from(table.insert(test.clone(), proven.clone()).as_ref() != Some(proven));
    }
    for (variant, mut table) in tables {
        table.retain(|test, proven| is_test(test) && !proven.gaps.is_empty());
        let json = serde_json::to_string_pretty(&table).expect("every key is a string");
        snapshots.write_gaps(variant, &(json + "\n"))?;
    }
    Ok(count)
}

/// A file that cannot be read vouches for nothing, which can only leave a failure inconclusive.
fn read(snapshots: &Snapshots, variant: &str) -> Table {
    let text = snapshots.read_gaps(variant).ok().flatten().unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}
