//! Walks the app's frames by `__unwind_info`, `__eh_frame` and `__gcc_except_tab`.
//!
//! The formats are those of `mach-o/compact_unwind_encoding.h`, DWARF's call frame information,
//! and the Itanium C++ ABI's exception tables. A table that cannot be read gives `None`.

use super::call::RETURN;
use super::ids::Id;
use super::runtime::Runtime;
use crate::machine::{Address, Memory, Register};

const MODE_MASK: u64 = 0x0f00_0000;
const MODE_FRAMELESS: u64 = 0x0200_0000;
const MODE_DWARF: u64 = 0x0300_0000;
const REGULAR_PAGE: u64 = 2;
const OMITTED: u8 = 0xff;

/// More frames than the stack holds, and more entries than a function's tables do.
const STEP_LIMIT: usize = 100_000;

// Registers go by their DWARF numbers.
const FRAME: usize = 29;
const LINK: usize = 30;
const STACK: usize = 31;
const FLOATS: usize = 64;

pub(super) enum Landing {
    Pad {
        address: Address,
        selector: u64,
    },
    /// No frame wants it before the one that the host called.
    Host,
    /// A function that must not throw.
    Terminate,
}

pub(super) struct Unwinder {
    registers: [u64; FLOATS + 16],
}

struct Function {
    encoding: u64,
    /// Its start, and its exception table.
    table: Option<(Address, Address)>,
}

struct Reader<'a> {
    memory: &'a Memory,
    at: Address,
}

fn preserved() -> impl Iterator<Item = (usize, Register)> {
    let integers = (19..=30).map(|number| (usize::from(number), Register::X(number)));
    let floats = (8..16).map(|number| (FLOATS + usize::from(number), Register::D(number)));
    integers.chain(floats).chain([(STACK, Register::Stack)])
}

impl Unwinder {
    /// From where the guest called the host.
    pub fn new(rt: &Runtime) -> Self {
        let mut registers = [0; FLOATS + 16];
        preserved().for_each(|(number, register)| registers[number] = rt.cpu.get(register));
        Self { registers }
    }

    pub fn install(&self, rt: &mut Runtime) {
        preserved().for_each(|(number, register)| rt.cpu.set(register, self.registers[number]));
    }

    pub fn find_landing(&mut self, rt: &Runtime, class: Id) -> Option<Landing> {
        for _ in 0..STEP_LIMIT {
            if self.registers[LINK] == RETURN.0 {
                return Some(Landing::Host);
            }
            let call = Address(self.registers[LINK]) - 1;
            let function = find_function(rt, call).unwrap_or(Function { encoding: 0, table: None });
            if let Some((start, table)) = function.table
                && let Some(landing) = read_exception_table(rt, table, start, call, class)?
            {
                return Some(landing);
            }
            match function.encoding & MODE_MASK {
                MODE_DWARF => {
                    let frames = rt.image_at(call)?.section("__eh_frame")?.address.0;
                    self.step_by_dwarf(
                        &rt.memory,
                        Address(frames) + (function.encoding & 0xff_ffff),
                        call,
                    )?;
                }
                _ => self.step(&rt.memory, function.encoding)?,
            }
        }
        None
    }

    fn step(&mut self, memory: &Memory, encoding: u64) -> Option<()> {
        let mut saved = if encoding & MODE_MASK == MODE_FRAMELESS {
            self.registers[STACK] =
                self.registers[STACK].wrapping_add(16 * ((encoding >> 12) & 0xfff));
            Address(self.registers[STACK])
        } else {
            let record = Address(self.registers[FRAME]);
            self.registers[FRAME] = memory.word(record).ok()?;
            self.registers[LINK] = memory.word(record + 8).ok()?;
            self.registers[STACK] = (record + 16).0;
            record
        };
        let pairs = (0..5)
            .map(|bit| (bit, 19 + 2 * bit))
            .chain((0..4).map(|bit| (8 + bit, FLOATS + 8 + 2 * bit)));
        for (_, first) in pairs.filter(|(bit, _)| encoding >> bit & 1 == 1) {
            for number in [first, first + 1] {
                saved = saved - 8;
                self.registers[number] = memory.word(saved).ok()?;
            }
        }
        Some(())
    }

    fn step_by_dwarf(&mut self, memory: &Memory, entry: Address, call: Address) -> Option<()> {
        let mut reader = Reader { memory, at: entry };
        let end = entry + 4 + reader.integer(4)?;
        let mut common = Reader { memory, at: entry + 4 - reader.integer(4)? + 9 };
        common.at = common.at + memory.c_bytes(common.at).ok()?.len() as u64 + 1;
        let (code_unit, data_unit) = (common.unsigned()?, common.signed()?);
        // Apple's linkers write the range as two 8-byte words, the first relative to itself.
        let mut location = reader.pointer(0x10)?;
        reader.integer(8)?;
        let augmentation = reader.unsigned()?;
        reader.at = reader.at + augmentation;
        let mut rules = (STACK as u64, 0, Vec::new());
        let mut remembered = Vec::new();
        while reader.at < end && location <= call {
            match reader.integer(1)? {
                0x00 | 0x2d => {}
                code @ 0x02..=0x04 => {
                    location = location + reader.integer(1 << (code - 2))?.wrapping_mul(code_unit)
                }
                code @ 0x40..0x80 => location = location + (code & 0x3f).wrapping_mul(code_unit),
                0x05 => rules.2.push((reader.unsigned()?, reader.unsigned()?)),
                code @ 0x80..0xc0 => rules.2.push((code & 0x3f, reader.unsigned()?)),
                code @ (0x06 | 0xc0..) => {
                    let number = if code == 0x06 { reader.unsigned()? } else { code & 0x3f };
                    rules.2.retain(|(saved, _)| *saved != number);
                }
                0x0a => remembered.push(rules.clone()),
                0x0b => rules = remembered.pop()?,
                0x0c => (rules.0, rules.1) = (reader.unsigned()?, reader.unsigned()?),
                0x0d => rules.0 = reader.unsigned()?,
                0x0e => rules.1 = reader.unsigned()?,
                _ => return None,
            }
        }
        let base = Address(*self.registers.get(rules.0 as usize)?) + rules.1;
        for (number, offset) in rules.2 {
            *self.registers.get_mut(number as usize)? =
                memory.word(base + offset.wrapping_mul(data_unit as u64)).ok()?;
        }
        self.registers[STACK] = base.0;
        Some(())
    }
}

fn find_function(rt: &Runtime, call: Address) -> Option<Function> {
    let image = rt.image_at(call)?;
    let (base, info) =
        (Address(image.header.0), Address(image.section("__unwind_info")?.address.0));
    let word = |at: Address| rt.memory.integer(at, 4).ok();
    let half = |at: Address| rt.memory.integer(at, 2).ok();
    // The last entry of a table whose function starts at or before `offset`.
    let last = |table: Address, count: u64, size: u64, mask: u64, offset: u64| {
        let entries = (0..count.min(STEP_LIMIT as u64)).map(|index| table + size * index);
        entries.take_while(|entry| word(*entry).is_some_and(|start| start & mask <= offset)).last()
    };
    let offset = call.0 - base.0;
    let index = last(info + word(info + 20)?, word(info + 24)?, 12, u64::MAX, offset)?;
    let page = info + word(index + 4).filter(|page| *page != 0)?;
    let (entries, count) = (page + half(page + 4)?, half(page + 6)?);
    let (start, encoding) = if word(page)? == REGULAR_PAGE {
        let entry = last(entries, count, 8, u64::MAX, offset)?;
        (word(entry)?, word(entry + 4)?)
    } else {
        let entry = word(last(entries, count, 4, 0xff_ffff, offset - word(index)?)?)?;
        let place = match (entry >> 24).checked_sub(word(info + 8)?) {
            Some(local) => page + half(page + 8)? + 4 * local,
            None => info + word(info + 4)? + 4 * (entry >> 24),
        };
        (word(index)? + (entry & 0xff_ffff), word(place)?)
    };
    let (first, end) = (word(index + 8)?, word(index + 20)?);
    let table = last(info + first, end.saturating_sub(first) / 8, 8, u64::MAX, start);
    let table = table.filter(|entry| word(*entry) == Some(start)).and_then(|entry| word(entry + 4));
    Some(Function { encoding, table: table.map(|table| (base + start, base + table)) })
}

/// The inner `None` means that this frame has nothing to do.
fn read_exception_table(
    rt: &Runtime,
    table: Address,
    start: Address,
    call: Address,
    class: Id,
) -> Option<Option<Landing>> {
    let mut reader = Reader { memory: &rt.memory, at: table };
    (reader.byte()? == OMITTED).then_some(())?;
    let type_format = reader.byte()?;
    let types_offset = if type_format == OMITTED { 0 } else { reader.unsigned()? };
    let types = reader.at + types_offset;
    let (site_format, length) = (reader.byte()?, reader.unsigned()?);
    let actions = reader.at + length;
    while reader.at < actions {
        let (from, length) = (start + reader.number(site_format)?, reader.number(site_format)?);
        let (pad, action) = (reader.number(site_format)?, reader.unsigned()?);
        if !(from..from + length).contains(&call) {
            continue;
        }
        let land = |selector| Some(Landing::Pad { address: start + pad, selector });
        if pad == 0 || action == 0 {
            return Some(land(0).filter(|_| pad != 0));
        }
        reader.at = actions + (action - 1);
        let mut has_cleanup = false;
        for _ in 0..STEP_LIMIT {
            let filter = reader.signed()?;
            has_cleanup |= filter <= 0;
            if filter > 0 {
                let size = if type_format & 0x07 == 0x03 { 4 } else { 8 };
                let at = types - (filter as u64).wrapping_mul(size);
                let info = Reader { memory: &rt.memory, at }.pointer(type_format)?;
                let caught =
                    if info.is_null() { Id::NIL } else { Id(rt.memory.word(info + 16).ok()?) };
                if caught.is_nil() || rt.is_subclass(class, caught) {
                    return Some(land(filter as u64));
                }
            }
            match (reader.at, reader.signed()?) {
                (_, 0) => return Some(land(0).filter(|_| has_cleanup)),
                (here, next) => reader.at = here + next as u64,
            }
        }
        return None;
    }
    Some(Some(Landing::Terminate))
}

impl Reader<'_> {
    fn integer(&mut self, size: u64) -> Option<u64> {
        let value = self.memory.integer(self.at, size).ok()?;
        self.at = self.at + size;
        Some(value)
    }

    fn byte(&mut self) -> Option<u8> {
        Some(self.integer(1)? as u8)
    }

    /// A LEB128 number, and how many bits it had.
    fn variable(&mut self) -> Option<(u64, u32)> {
        let mut value = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.integer(1)?;
            value |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some((value, shift + 7));
            }
        }
        None
    }

    fn unsigned(&mut self) -> Option<u64> {
        Some(self.variable()?.0)
    }

    fn signed(&mut self) -> Option<i64> {
        let (value, bits) = self.variable()?;
        Some((value as i64) << (64 - bits) >> (64 - bits))
    }

    /// In one of the `DW_EH_PE` formats.
    fn number(&mut self, format: u8) -> Option<u64> {
        match format & 0x0f {
            0x00 | 0x04 | 0x0c => self.integer(8),
            0x01 => self.unsigned(),
            0x03 => self.integer(4),
            0x0b => Some(self.integer(4)? as i32 as u64),
            _ => None,
        }
    }

    fn pointer(&mut self, format: u8) -> Option<Address> {
        let (here, value) = (self.at, self.number(format)?);
        let address =
            if value != 0 && format & 0x70 == 0x10 { here + value } else { Address(value) };
        if value != 0 && format & 0x80 != 0 {
            self.memory.pointer(address).ok()
        } else {
            Some(address)
        }
    }
}
