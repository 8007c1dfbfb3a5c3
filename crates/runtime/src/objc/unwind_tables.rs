//! Walks the app's frames by `__unwind_info`, `__eh_frame` and `__gcc_except_tab`.
//!
//! The first two are read by `macho-unwind-info` and `gimli`. The last is the Itanium C++ ABI's
//! table of call sites and their handlers. A table that cannot be read gives `None`.

use gimli::{
    BaseAddresses, CfaRule, EhFrame, EhFrameOffset, LittleEndian, RegisterRule, UnwindContext,
    UnwindSection,
};
use macho_unwind_info::UnwindInfo;

use super::call::RETURN;

use super::runtime::Runtime;
use crate::machine::{Address, Memory, Register};

const MODE_MASK: u64 = 0x0f00_0000;
const MODE_FRAMELESS: u64 = 0x0200_0000;
const MODE_DWARF: u64 = 0x0300_0000;

/// A Swift `async` function sets this bit in the frame pointer that it saves.
pub(super) const IS_ASYNC_FRAME: u64 = 1 << 60;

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

impl Default for Unwinder {
    fn default() -> Self {
        Self { registers: [0; FLOATS + 16] }
    }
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

    /// `catches` is asked of the type of each handler, which is null for one that takes anything.
    pub fn find_landing(
        &mut self,
        rt: &Runtime,
        catches: &mut dyn FnMut(Address) -> bool,
    ) -> Option<Landing> {
        for _ in 0..STEP_LIMIT {
            if self.registers[LINK] == RETURN.0 {
                return Some(Landing::Host);
            }
            let call = Address(self.registers[LINK]) - 1;
            let function = find_function(rt, call).unwrap_or(Function { encoding: 0, table: None });
            if let Some((start, table)) = function.table
                && let Some(landing) = read_exception_table(rt, table, start, call, catches)?
            {
                return Some(landing);
            }
            match function.encoding & MODE_MASK {
                MODE_DWARF => self.step_by_dwarf(rt, function.encoding & 0xff_ffff, call)?,
                _ => self.step(&rt.memory, function.encoding)?,
            }
            self.registers[FRAME] &= !IS_ASYNC_FRAME;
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

    fn step_by_dwarf(&mut self, rt: &Runtime, offset: u64, call: Address) -> Option<()> {
        let (start, bytes) = section(rt, call, "__eh_frame")?;
        let frames = EhFrame::new(bytes, LittleEndian);
        let bases = BaseAddresses::default().set_eh_frame(start.0);
        let entry = frames
            .fde_from_offset(&bases, EhFrameOffset(offset as usize), EhFrame::cie_from_offset)
            .ok()?;
        let mut context = UnwindContext::new();
        let row = entry.unwind_info_for_address(&frames, &bases, &mut context, call.0).ok()?;
        let &CfaRule::RegisterAndOffset { register, offset } = row.cfa() else { return None };
        let base =
            Address(self.registers.get(usize::from(register.0))?.wrapping_add_signed(offset));
        for (register, rule) in row.registers() {
            if let RegisterRule::Offset(offset) = rule {
                *self.registers.get_mut(usize::from(register.0))? =
                    rt.memory.word(base + *offset as u64).ok()?;
            }
        }
        self.registers[STACK] = base.0;
        Some(())
    }
}

/// Of the image that holds `code`.
fn section<'a>(rt: &'a Runtime, code: Address, name: &str) -> Option<(Address, &'a [u8])> {
    let section = rt.image_at(code)?.section(name)?;
    let start = Address(section.address.0);
    Some((start, rt.memory.bytes(start, section.size).ok()?))
}

fn find_function(rt: &Runtime, call: Address) -> Option<Function> {
    let base = Address(rt.image_at(call)?.header.0);
    let (_, info) = section(rt, call, "__unwind_info")?;
    let function =
        UnwindInfo::parse(info).ok()?.lookup((call.0 - base.0).try_into().ok()?).ok()??;
    let table = exception_table(info, function.start_address);
    Some(Function {
        encoding: function.opcode.into(),
        table: table.map(|table| (base + function.start_address.into(), base + table.into())),
    })
}

/// `macho-unwind-info` leaves these out. They are pairs of a function and its table, in order, and
/// the first and last entries of the section's index say where they start and end.
fn exception_table(info: &[u8], function: u32) -> Option<u32> {
    const INDEX_ENTRY_SIZE: usize = 12;
    let word = |at: usize| Some(u32::from_le_bytes(*info.get(at..)?.first_chunk()?) as usize);
    let index = word(20)?;
    let last = word(24)?.checked_sub(1)?;
    let words =
        info.get(word(index + 8)?..word(index + INDEX_ENTRY_SIZE * last + 8)?)?.as_chunks::<4>().0;
    let pairs = words.as_chunks::<2>().0;
    let found =
        pairs.binary_search_by_key(&function, |[start, _]| u32::from_le_bytes(*start)).ok()?;
    Some(u32::from_le_bytes(pairs[found][1]))
}

/// The inner `None` means that this frame has nothing to do.
fn read_exception_table(
    rt: &Runtime,
    table: Address,
    start: Address,
    call: Address,
    catches: &mut dyn FnMut(Address) -> bool,
) -> Option<Option<Landing>> {
    let mut reader = Reader { memory: &rt.memory, at: table };
    (reader.byte()? == OMITTED).then_some(())?;
    let type_format = reader.byte()?;
    let types_offset = if type_format == OMITTED { 0 } else { reader.unsigned()? };
    let types = reader.at + types_offset;
    let site_format = reader.byte()?;
    let length = reader.unsigned()?;
    let actions = reader.at + length;
    while reader.at < actions {
        let from = start + reader.number(site_format)?;
        let length = reader.number(site_format)?;
        let pad = reader.number(site_format)?;
        let action = reader.unsigned()?;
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
                if catches(info) {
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
        let here = self.at;
        let value = self.number(format)?;
        let address =
            if value != 0 && format & 0x70 == 0x10 { here + value } else { Address(value) };
        if value != 0 && format & 0x80 != 0 {
            self.memory.pointer(address).ok()
        } else {
            Some(address)
        }
    }
}
