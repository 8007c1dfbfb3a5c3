//! `NSData`. Its bytes are in guest memory, since the app may hold a pointer to them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::collection::hash_of;
use crate::objc::{Address, Block, Id, Library, Range, Result, Runtime};

// `NSDataSearchOptions`
const BACKWARDS: u64 = 1;
const ANCHORED: u64 = 2;

#[derive(Clone, Copy, Default)]
struct Data {
    start: Address,
    length: u64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSData", "NSObject");
    class.initializer("init", "data", |_, this, ()| Ok(this));
    class.initializer("initWithBytes:length:", "dataWithBytes:length:", append_memory);
    class.initializer("initWithBytesNoCopy:length:", "dataWithBytesNoCopy:length:", append_memory);
    class.initializer(
        "initWithBytesNoCopy:length:freeWhenDone:",
        "dataWithBytesNoCopy:length:freeWhenDone:",
        append_memory,
    );
    class.initializer("initWithData:", "dataWithData:", append_data);
    class.methods(
        &["initWithBase64EncodedString:options:", "initWithBase64Encoding:"],
        |rt, this, text: String| {
            STANDARD
                .decode(text.replace(char::is_whitespace, ""))
                .map_or(Ok(Id::NIL), |bytes| append(rt, this, &bytes))
        },
    );
    class.method("initWithBase64EncodedData:options:", |rt, this, encoded: Id| {
        let text = String::from_utf8_lossy(of(rt, encoded)).into_owned();
        rt.send::<Id>(this, "initWithBase64Encoding:", text)
    });
    class.method("dealloc", |rt, this, ()| {
        let start = rt.state::<Data>(this).start;
        rt.heap.free(start);
        rt.dispose(this)
    });
    class.method("bytes", |rt, this, ()| Ok(read(rt, this).start));
    class.method("length", |rt, this, ()| Ok(read(rt, this).length));
    class.method("getBytes:length:", |rt, this, (buffer, length): (Address, u64)| {
        let length = length.min(rt.state::<Data>(this).length);
        copy_out(rt, this, (buffer, Range { location: 0, length }))
    });
    class.method("getBytes:range:", copy_out);
    class.method("enumerateByteRangesUsingBlock:", |rt, this, block: Block| {
        let Data { start, length } = read(rt, this);
        let stop = rt.temporary(&[0])?;
        if length == 0 {
            Ok(())
        } else {
            block.call(rt, (start, Range { location: 0, length }, stop))
        }
    });
    class.method("subdataWithRange:", |rt, this, range: Range| {
        let range = checked(rt, this, range)?;
        Ok(rt.new_data(of(rt, this)[range].to_vec()))
    });
    class.method("rangeOfData:options:range:", find);
    class.methods(&["base64EncodedStringWithOptions:", "base64Encoding"], |rt, this, ()| {
        Ok(STANDARD.encode(of(rt, this)))
    });
    class.method("base64EncodedDataWithOptions:", |rt, this, ()| {
        Ok(rt.new_data(STANDARD.encode(of(rt, this)).into_bytes()))
    });
    class.methods(&["isEqual:", "isEqualToData:"], |rt, this, other: Id| {
        Ok(rt.data(this) == rt.data(other))
    });
    class.method("hash", |rt, this, ()| Ok(hash_of(&of(rt, this))));
    class.method("description", |rt, this, ()| Ok(described(of(rt, this))));
    class.method("debugDescription", |rt, this, ()| {
        Ok(format!("<{}>", abridged(of(rt, this), 512, 512)))
    });
    class.method("copyWithZone:", |rt, this, ()| Ok(rt.new_data(of(rt, this).to_vec())));
    class.method("mutableCopyWithZone:", |rt, this, ()| {
        rt.send_class::<Id>("NSMutableData", "dataWithData:", this)
    });

    let class = library.class("NSMutableData", "NSData");
    class.initializer("initWithCapacity:", "dataWithCapacity:", |_, this, ()| Ok(this));
    class.initializer("initWithLength:", "dataWithLength:", resize);
    class.getter("mutableBytes", |data: &mut Data| &mut data.start);
    class.method("setLength:", resize);
    class.method("increaseLengthBy:", |rt, this, more: u64| {
        let length = of(rt, this).len() as u64;
        resize(rt, this, length.saturating_add(more))
    });
    class.method("resetBytesInRange:", |rt, this, range: Range| {
        let length = checked(rt, this, range)?.len();
        let zeros = rt.temporary(&vec![0; length])?;
        rt.tell(this, "replaceBytesInRange:withBytes:", (range, zeros))
    });
    class.method("appendBytes:length:", append_memory);
    class.method("appendData:", append_data);
    class.method("setData:", |rt, this, other: Id| {
        let bytes = of(rt, other).to_vec();
        resize(rt, this, 0).and_then(|_| append(rt, this, &bytes))
    });
    class.method("replaceBytesInRange:withBytes:length:", replace);
    class.method("replaceBytesInRange:withBytes:", |rt, this, (range, bytes): (Range, Address)| {
        replace(rt, this, (range, bytes, range.length))
    });
}

impl Runtime {
    pub fn new_data(&mut self, bytes: Vec<u8>) -> Id {
        let data = self.make("NSData");
        if append(self, data, &bytes).is_err() {
            self.charge(u64::MAX);
        }
        data
    }

    /// Counts a copy of a string or of data, of which a collection may hold any number for nothing.
    pub fn reserve_copy_of(&mut self, object: Id) -> Result<()> {
        let length = self
            .units(object)
            .map(|units| units.len())
            .or_else(|| self.data(object).map(<[u8]>::len));
        self.reserve(length.unwrap_or(0) as u64)
    }

    pub fn data_length(&self, object: Id) -> u64 {
        self.peek::<Data>(object).map_or(0, |data| data.length)
    }

    pub fn data(&self, object: Id) -> Option<&[u8]> {
        self.note_read(object);
        match self.peek::<Data>(object) {
            Some(data) => self.memory.bytes(data.start, data.length).ok(),
            None => self.is_kind_of(object, "NSData").then_some(&[]),
        }
    }
}

fn read(rt: &mut Runtime, this: Id) -> Data {
    rt.note_read(this);
    *rt.state(this)
}

pub(super) fn append(rt: &mut Runtime, this: Id, bytes: &[u8]) -> Result<Id> {
    let old = rt.state::<Data>(this).length;
    resize(rt, this, old + bytes.len() as u64)?;
    let start = rt.state::<Data>(this).start;
    rt.memory.write(start + old, bytes)?;
    Ok(this)
}

fn of(rt: &Runtime, data: Id) -> &[u8] {
    rt.data(data).unwrap_or_default()
}

fn resize(rt: &mut Runtime, this: Id, length: u64) -> Result<Id> {
    let old = *rt.state::<Data>(this);
    let mut start = old.start;
    if length > rt.heap.size_of(start).unwrap_or(0) {
        start = rt.allocate(length.max(2 * old.length).saturating_add(1))?;
        let bytes = rt.memory.bytes(old.start, old.length)?.to_vec();
        rt.memory.write(start, &bytes)?;
        rt.heap.free(old.start);
    } else if length < old.length {
        rt.memory.bytes_mut(start + length, old.length - length)?.fill(0);
    }
    *rt.state(this) = Data { start, length };
    Ok(this)
}

fn append_memory(rt: &mut Runtime, this: Id, (start, length): (Address, u64)) -> Result<Id> {
    let bytes = rt.memory.bytes(start, length)?.to_vec();
    append(rt, this, &bytes)
}

fn append_data(rt: &mut Runtime, this: Id, other: Id) -> Result<Id> {
    let bytes = of(rt, other).to_vec();
    append(rt, this, &bytes)
}

fn checked(rt: &mut Runtime, this: Id, range: Range) -> Result<std::ops::Range<usize>> {
    range
        .within(of(rt, this).len())
        .ok_or_else(|| rt.raise("NSRangeException", "range exceeds data length"))
}

fn copy_out(rt: &mut Runtime, this: Id, (buffer, range): (Address, Range)) -> Result<()> {
    let range = checked(rt, this, range)?;
    let bytes = of(rt, this)[range].to_vec();
    Ok(rt.memory.write(buffer, &bytes)?)
}

fn replace(
    rt: &mut Runtime,
    this: Id,
    (range, start, length): (Range, Address, u64),
) -> Result<Id> {
    let mut bytes = of(rt, this).to_vec();
    let length_inside = range.length.min((bytes.len() as u64).saturating_sub(range.location));
    let range = checked(rt, this, Range { length: length_inside, ..range })?;
    bytes.splice(range, rt.memory.bytes(start, length)?.to_vec());
    resize(rt, this, 0).and_then(|_| append(rt, this, &bytes))
}

fn find(rt: &mut Runtime, this: Id, (part, options, range): (Id, u64, Range)) -> Result<Range> {
    let within = checked(rt, this, range)?;
    let length = of(rt, part).len();
    if length == 0 || length > within.len() {
        return Ok(Range::NOWHERE);
    }
    rt.spend(super::string_search::search_cost(within.len(), length))?;
    let first = within.start;
    let last = within.end - length;
    let mut starts = match (options & ANCHORED != 0, options & BACKWARDS != 0) {
        (false, _) => first..=last,
        (true, false) => first..=first,
        (true, true) => last..=last,
    };
    let is_here = |start: &usize| of(rt, this)[*start..].starts_with(of(rt, part));
    let found = if options & BACKWARDS == 0 { starts.find(is_here) } else { starts.rfind(is_here) };
    Ok(found.map_or(Range::NOWHERE, |start| Range::of(start..start + length)))
}

/// As since iOS 13.
fn described(bytes: &[u8]) -> String {
    const FIRST: usize = 16;
    const LAST: usize = 8;
    let shown = abridged(bytes, FIRST, LAST);
    let shown = if bytes.len() > FIRST + LAST { shown + " " } else { shown.replace(' ', "") };
    format!("{{length = {}, bytes = 0x{shown}}}", bytes.len())
}

/// So many of the first and last bytes, in words of four.
fn abridged(bytes: &[u8], first: usize, last: usize) -> String {
    let word = |word: &[u8]| word.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let words = |bytes: &[u8]| bytes.chunks(4).map(word).collect::<Vec<_>>().join(" ");
    if bytes.len() <= first + last {
        return words(bytes);
    }
    format!("{} ... {}", words(&bytes[..first]), words(&bytes[bytes.len() - last..]))
}
