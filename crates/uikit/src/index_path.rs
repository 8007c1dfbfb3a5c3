//! Between rows and `NSIndexPath`s.

use cydios_core::ui::Row;
use cydios_runtime::objc::{Id, Runtime};

pub(super) fn new_path(rt: &mut Runtime, row: Row) -> Id {
    rt.new_index_path(&[row.section as u64, row.row as u64])
}

pub(super) fn new_paths(rt: &mut Runtime, rows: impl IntoIterator<Item = Row>) -> Vec<Id> {
    rows.into_iter().map(|row| new_path(rt, row)).collect()
}

pub(super) fn row_of(rt: &mut Runtime, path: Id) -> Option<Row> {
    match rt.index_path(path)[..] {
        [section, row] => Some(Row { section: section as usize, row: row as usize }),
        [section] => Some(Row { section: section as usize, row: 0 }),
        _ => None,
    }
}
