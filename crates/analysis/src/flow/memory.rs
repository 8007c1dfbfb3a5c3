//! The bytes of one allocation, or of one stretch of the stack, as values at offsets.

use super::value::{Atom, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// In order, and never overlapping.
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub offset: i32,
    /// At most 8.
    pub size: u8,
    pub value: Value,
}

impl Memory {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// `None` if none of these bytes was written.
    pub fn load(&self, offset: i32, size: u8) -> Option<Value> {
        match &self.cells[self.overlapping(offset, size)] {
            [] => None,
            [cell] if cell.offset == offset && cell.size == size => Some(cell.value.clone()),
            cells => {
                // Bytes that were never written are padding, and read as zero.
                let parts = cells.iter().map(|cell| cell.part(offset, size));
                parts.reduce(|sum, part| {
                    sum.flat_map(|a| part.map(|b| Some(Atom::Integer(a.integer()? | b.integer()?))))
                })
            }
        }
    }

    pub fn store(&mut self, offset: i32, size: u8, mut value: Value) {
        if size < 8 {
            value = value.map(|atom| Some(Atom::Integer(atom.integer()? & low_bytes(size))));
        }
        let (range, cell) = (self.overlapping(offset, size), Cell { offset, size, value });
        match &mut self.cells[range.clone()] {
            [] => self.cells.insert(range.start, cell),
            [old] if old.offset == offset && old.size == size => *old = cell,
            old => {
                let before = old[0].piece(old[0].start(), cell.start());
                let last = &old[old.len() - 1];
                let after = last.piece(cell.end(), last.end());
                self.cells.splice(range, [before, Some(cell), after].into_iter().flatten());
            }
        }
    }

    pub fn has_cells_below(&self, offset: i32) -> bool {
        self.cells.first().is_some_and(|cell| cell.offset < offset)
    }

    pub fn clear_below(&mut self, offset: i32) {
        self.cells.drain(..self.cells.partition_point(|cell| cell.offset < offset));
    }

    /// Bytes that only one side wrote are undefined on the other, so they keep their value.
    pub fn merge(&mut self, other: &Memory, merge: &dyn Fn(&Value, &Value) -> Value) {
        for (index, cell) in other.cells.iter().enumerate() {
            if self.cells.get(index) == Some(cell) {
                continue;
            }
            let value = match self.load(cell.offset, cell.size) {
                Some(own) => merge(&own, &cell.value),
                None => cell.value.clone(),
            };
            self.store(cell.offset, cell.size, value);
        }
    }

    fn overlapping(&self, offset: i32, size: u8) -> std::ops::Range<usize> {
        let end = i64::from(offset) + i64::from(size);
        let first = self.cells.partition_point(|cell| cell.end() <= offset.into());
        first..first + self.cells[first..].iter().take_while(|cell| cell.start() < end).count()
    }
}

impl Cell {
    fn start(&self) -> i64 {
        self.offset.into()
    }

    fn end(&self) -> i64 {
        self.start() + i64::from(self.size)
    }

    /// What this cell adds to a read of `size` bytes at `offset`.
    fn part(&self, offset: i32, size: u8) -> Value {
        let shift = (self.start() - i64::from(offset)) * 8;
        self.value.map(|atom| {
            let bits = atom.integer()?;
            let placed = if shift < 0 { bits >> -shift } else { bits << shift };
            Some(Atom::Integer(placed & low_bytes(size)))
        })
    }

    fn piece(&self, start: i64, end: i64) -> Option<Cell> {
        let size = u8::try_from(end - start).ok().filter(|size| *size > 0)?;
        let offset = i32::try_from(start).ok()?;
        Some(Cell { offset, size, value: self.part(offset, size) })
    }
}

fn low_bytes(count: u8) -> u64 {
    u64::MAX >> (64 - 8 * u32::from(count.clamp(1, 8)))
}
