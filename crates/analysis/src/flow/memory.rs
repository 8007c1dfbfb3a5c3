//! The bytes of one allocation, or of one stretch of the stack, as values at offsets.

use super::atom::Atom;
use super::value::Value;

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
    #[inline]
    pub fn load(&self, offset: i32, size: u8) -> Option<Value> {
        match &self.cells[self.overlapping(offset, size)] {
            [] => None,
            [cell] if cell.offset == offset && cell.size == size => Some(cell.value.clone()),
            [cell] => Some(cell.part(offset, size)),
            cells => {
                // Bytes that were never written are padding, and read as zero.
                let parts = cells.iter().map(|cell| cell.part(offset, size));
                let whole = parts.reduce(|sum, part| {
                    sum.flat_map(|a| part.map(|b| Some(Atom::Integer(a.integer()? | b.integer()?))))
                })?;
                // An enum's tag is its last byte. A copy takes that with the seven before it, out of
                // step with the words, and must not lose it because those are unknown.
                let last = &cells[cells.len() - 1];
                let ends_with_a_byte = last.size == 1 && last.offset == offset.saturating_add(7);
                if ends_with_a_byte && offset % 8 != 0 && whole.expects_anything() {
                    return Some(
                        last.value.map(|tag| Some(Atom::Tagged(None, tag.integer()? as u8))),
                    );
                }
                Some(whole)
            }
        }
    }

    /// How many of these bytes come before the next cell starts, if they hold several.
    pub fn first_part(&self, offset: i32, size: u8) -> Option<u8> {
        let second = self.cells[self.overlapping(offset, size)].get(1)?;
        u8::try_from(second.offset - offset).ok()
    }

    pub fn store(&mut self, offset: i32, size: u8, mut value: Value) {
        if size < 8 {
            value = value.map(|atom| Some(Atom::Integer(atom.integer()? & low_bytes(size))));
        }
        let range = self.overlapping(offset, size);
        let cell = Cell { offset, size, value };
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

    /// Leaves these bytes as if they had never been written.
    pub fn erase(&mut self, offset: i32, size: u8) {
        if !self.overlapping(offset, size).is_empty() {
            self.store(offset, size, Value::COMPUTED);
            self.cells.remove(self.overlapping(offset, size).start);
        }
    }

    /// Gives back its spare room. With `drops_unknown` it also erases each whole word of which nothing
    /// is known, save the last. Returns whether it erased any.
    pub fn compact(&mut self, drops_unknown: bool) -> bool {
        let count = self.cells.len();
        let end = self.end();
        if drops_unknown {
            let is_blank = |cell: &Cell| {
                cell.size == 8 && cell.offset % 8 == 0 && cell.value.atoms().is_empty()
            };
            self.cells.retain(|cell| cell.end() == end || !is_blank(cell));
        }
        // The allocator would keep a block that is at least half full.
        if self.cells.len() < self.cells.capacity() {
            let mut exact = Vec::with_capacity(self.cells.len());
            exact.append(&mut self.cells);
            self.cells = exact;
        }
        self.cells.len() < count
    }

    /// Where the last byte that was written ends.
    pub fn end(&self) -> i64 {
        self.cells.last().map_or(0, Cell::end)
    }

    pub fn has_cells_below(&self, offset: i32) -> bool {
        self.cells.first().is_some_and(|cell| cell.offset < offset)
    }

    pub fn clear_below(&mut self, offset: i32) {
        self.cells.drain(..self.cells.partition_point(|cell| cell.offset < offset));
    }

    #[inline]
    fn overlapping(&self, offset: i32, size: u8) -> std::ops::Range<usize> {
        if self.cells.last().is_none_or(|last| last.end() <= offset.into()) {
            return self.cells.len()..self.cells.len();
        }
        // Most memory is a run of whole words, in which the offset says where to look.
        let guess = (offset.wrapping_sub(self.cells[0].offset) / 8) as usize;
        if self.cells.get(guess).is_some_and(|cell| cell.offset == offset && cell.size >= size) {
            return guess..guess + 1;
        }
        let end = i64::from(offset) + i64::from(size);
        let first = self.cells.partition_point(|cell| cell.end() <= offset.into());
        first..first + self.cells[first..].iter().take_while(|cell| cell.start() < end).count()
    }
}

impl Cell {
    #[inline]
    fn start(&self) -> i64 {
        self.offset.into()
    }

    #[inline]
    fn end(&self) -> i64 {
        self.start() + i64::from(self.size)
    }

    /// What this cell adds to a read of `size` bytes at `offset`.
    pub fn part(&self, offset: i32, size: u8) -> Value {
        let shift = (self.start() - i64::from(offset)) * 8;
        self.value.map(|atom| {
            let bits = match atom {
                Atom::Tagged(_, tag) if shift == -56 => u64::from(tag) << 56,
                _ => atom.integer()?,
            };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_store_changes_only_its_own_bytes() {
        let mut memory = Memory::default();
        memory.store(8, 8, Value::integer(0x1122_3344_5566_7788));
        memory.store(10, 2, Value::integer(0xabcd));
        assert_eq!(memory.load(8, 8), Some(Value::integer(0x1122_3344_abcd_7788)));
        assert_eq!(memory.load(15, 1), Some(Value::integer(0x11)));
        memory.erase(8, 4);
        assert_eq!(memory.load(8, 4), None);
        assert_eq!(memory.load(12, 4), Some(Value::integer(0x1122_3344)));
    }

    #[test]
    fn a_tag_outlasts_a_copy_that_takes_it_with_unknown_bytes() {
        let mut memory = Memory::default();
        memory.store(0, 8, Value::COMPUTED);
        memory.store(8, 1, Value::integer(1));
        let last_eight = memory.load(1, 8).unwrap();
        memory.store(33, 8, last_eight);
        assert_eq!(memory.load(40, 1), Some(Value::integer(1)));
        assert_eq!(memory.load(39, 1), Some(Value::COMPUTED));
    }

    #[test]
    fn part_of_a_pointer_is_not_known() {
        let mut memory = Memory::default();
        memory.store(0, 8, Atom::Stack(-16).into());
        assert_eq!(memory.load(0, 4), Some(Value::COMPUTED));
    }
}
