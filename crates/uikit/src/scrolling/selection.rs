//! Which rows of a table or items of a collection are selected.

use cydios_core::ui::Row;
use cydios_runtime::objc::{ClassBuilder, Id, Result, Runtime};

use super::reuse::Reusable;
use crate::events::touch::read_touch;
use crate::index_path::{new_path, new_paths};
use crate::view::state::{lineage, superview};

pub struct Selection {
    pub rows: Vec<Row>,
    pub is_allowed: bool,
    pub allows_many: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Self { rows: Vec::new(), is_allowed: true, allows_many: false }
    }
}

pub fn declare(class: &mut ClassBuilder, all_selected: &'static str) {
    class.property("allowsSelection", |it: &mut Selection| &mut it.is_allowed);
    class.property("allowsMultipleSelection", |it: &mut Selection| &mut it.allows_many);
    class.method(all_selected, |rt, this, ()| {
        let rows = rt.state::<Selection>(this).rows.clone();
        Ok(new_paths(rt, rows))
    });
    class.method("indexPathForCell:", |rt, this, cell: Id| {
        let row =
            rt.peek::<Reusable>(cell).and_then(|it| it.row).filter(|_| superview(rt, cell) == this);
        Ok(row.map_or(Id::NIL, |row| new_path(rt, row)))
    });
}

/// The cell that a touch tapped, and its place.
pub fn tapped_cell(rt: &mut Runtime, this: Id, touches: Id) -> Result<Option<(Id, Row)>> {
    let touch = read_touch(rt, touches)?;
    let cell = lineage(rt, touch.view.id()).find(|it| superview(rt, *it) == this);
    let tapped = cell.and_then(|cell| Some((cell, rt.peek::<Reusable>(cell)?.row?)));
    Ok(tapped.filter(|_| !touch.has_strayed() && rt.state::<Selection>(this).is_allowed))
}

/// Selects or deselects a row. Gives the others that this deselected.
pub fn set_selected(
    rt: &mut Runtime,
    this: Id,
    row: Option<Row>,
    selected: bool,
) -> Result<Vec<Row>> {
    let state = rt.state::<Selection>(this);
    state.rows.retain(|it| Some(*it) != row);
    let clears = selected && (!state.allows_many || row.is_none());
    let others = if clears { std::mem::take(&mut state.rows) } else { Vec::new() };
    state.rows.extend(row.filter(|_| selected));
    for cell in rt.send::<Vec<Id>>(this, "_hostShownCells", ())? {
        show_selection(rt, this, cell)?;
    }
    Ok(others)
}

/// Brings a cell's `selected` into line with its row's.
pub fn show_selection(rt: &mut Runtime, this: Id, cell: Id) -> Result<()> {
    let Reusable { row, selected, .. } = *rt.state(cell);
    let wanted = row.is_some_and(|row| rt.state::<Selection>(this).rows.contains(&row));
    if wanted == selected { Ok(()) } else { rt.tell(cell, "setSelected:", wanted) }
}
