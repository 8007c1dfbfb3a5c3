//! Objective-C type encodings, for calls whose signature is only known at run time.

use super::abi::Encoded;
use super::frame::Frame;
use super::runtime::Runtime;
use super::stop::Result;
use crate::machine::Address;

/// Deeper than any real struct.
const NESTING_LIMIT: usize = 32;

/// Larger than any type that is passed by value.
const SIZE_LIMIT: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Type {
    /// Without qualifiers and offsets.
    pub text: String,
    pub size: u64,
    alignment: u64,
    /// The size of its members, if all of them are floats of one size.
    float_size: Option<u64>,
}

impl Type {
    pub fn of<T: Encoded>() -> Self {
        let mut encoding = String::new();
        T::encode(&mut encoding);
        Self::parse(&encoding)
    }

    /// The first type in `encoding`.
    pub fn parse(mut encoding: &str) -> Self {
        Self::next(&mut encoding, 0)
    }

    /// A method's result, and then its arguments.
    pub fn parse_all(mut encoding: &str) -> Vec<Self> {
        std::iter::from_fn(|| (!encoding.is_empty()).then(|| Self::next(&mut encoding, 0)))
            .collect()
    }

    pub fn code(&self) -> char {
        self.text.chars().next().unwrap_or('v')
    }

    pub fn is_object(&self) -> bool {
        matches!(self.code(), '@' | '#')
    }

    /// Whether it is passed by pointer, and returned through x8.
    pub fn is_indirect(&self) -> bool {
        self.size > 16 && self.float_members().is_none()
    }

    /// Reads the next argument, as it would lie in memory.
    pub fn take(&self, rt: &Runtime, frame: &mut Frame) -> Result<Vec<u8>> {
        if self.is_indirect() {
            let address = Address(frame.take_integer(&rt.memory, 8)?);
            return Ok(rt.memory.bytes(address, self.size)?.to_vec());
        }
        let unit = self.float_members().unwrap_or(self.size.clamp(1, 8));
        let mut words = vec![0; self.size.div_ceil(unit) as usize];
        if self.float_members().is_some() {
            frame.take_floats(&rt.memory, &mut words, unit)?;
        } else {
            for word in &mut words {
                *word = frame.take_integer(&rt.memory, unit)?;
            }
        }
        let bytes =
            words.iter().flat_map(|word| word.to_le_bytes().into_iter().take(unit as usize));
        Ok(bytes.take(self.size as usize).collect())
    }

    pub fn put(&self, rt: &mut Runtime, frame: &mut Frame, bytes: &[u8]) -> Result<()> {
        if self.is_indirect() {
            frame.put_integer(rt.temporary(bytes)?.0, 8);
            return Ok(());
        }
        let unit = self.float_members().unwrap_or(self.size.clamp(1, 8));
        let words: Vec<u64> = bytes.chunks(unit as usize).map(|chunk| self.widen(chunk)).collect();
        match self.float_members() {
            Some(size) => frame.put_floats(&words, size),
            None => words.into_iter().for_each(|word| frame.put_integer(word, unit)),
        }
        Ok(())
    }

    /// Sends the message in `frame`, whose result is of this type.
    pub fn send(&self, rt: &mut Runtime, frame: &mut Frame) -> Result<Vec<u8>> {
        rt.prepare_result(frame, if self.is_indirect() { self.size } else { 0 })?;
        let indirect = frame.registers.x[8];
        rt.send_frame(frame)?;
        if self.is_indirect() {
            frame.registers.x[0] = indirect;
        }
        frame.seek(0);
        self.take(rt, frame)
    }

    pub fn set_result(&self, rt: &mut Runtime, frame: &mut Frame, bytes: &[u8]) -> Result<()> {
        if self.is_indirect() {
            return Ok(rt.memory.write(Address(frame.registers.x[8]), bytes)?);
        }
        frame.seek(0);
        self.put(rt, frame, bytes)
    }

    /// Up to 8 bytes as a register holds them, with the sign extended where the type has one.
    pub fn widen(&self, bytes: &[u8]) -> u64 {
        let is_signed = matches!(self.code(), 'c' | 's' | 'i' | 'l');
        let mut word = [if is_signed && bytes.last() >= Some(&0x80) { 0xff } else { 0 }; 8];
        word.iter_mut().zip(bytes).for_each(|(place, byte)| *place = *byte);
        u64::from_le_bytes(word)
    }

    fn float_members(&self) -> Option<u64> {
        self.float_size.filter(|size| (1..=4).contains(&(self.size / size)))
    }

    fn next(rest: &mut &str, depth: usize) -> Self {
        *rest = rest.trim_start_matches(['r', 'n', 'N', 'o', 'O', 'R', 'V', 'A']);
        let start = *rest;
        let mut characters = rest.chars();
        let code = characters.next().filter(|_| depth < NESTING_LIMIT);
        *rest = characters.as_str();
        let scalar =
            |size, float_size| Self { size, alignment: size, float_size, ..Self::default() };
        let mut parsed = match code {
            Some('c' | 'C' | 'B') => scalar(1, None),
            Some('s' | 'S') => scalar(2, None),
            Some('i' | 'I' | 'l' | 'L' | 'b') => scalar(4, None),
            Some('f') => scalar(4, Some(4)),
            Some('d' | 'D') => scalar(8, Some(8)),
            Some('v') | None => scalar(0, None),
            Some('^') => {
                Self::next(rest, depth + 1);
                scalar(8, None)
            }
            Some('@') => {
                *rest = rest.strip_prefix('?').unwrap_or_else(|| after_quoted(rest));
                scalar(8, None)
            }
            Some('[') => Self::array(rest, depth),
            Some(open @ ('{' | '(')) => Self::aggregate(rest, open == '(', depth),
            Some(_) => scalar(8, None),
        };
        parsed.text = start[..start.len() - rest.len()].to_owned();
        parsed.size = parsed.size.min(SIZE_LIMIT);
        *rest = rest.trim_start_matches(|character: char| character.is_ascii_digit());
        parsed
    }

    fn array(rest: &mut &str, depth: usize) -> Self {
        let (count, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
        *rest = after;
        let element = Self::next(rest, depth + 1);
        *rest = rest.strip_prefix(']').unwrap_or(rest);
        Self { size: element.size.saturating_mul(count.parse().unwrap_or(0)), ..element }
    }

    fn aggregate(rest: &mut &str, is_union: bool, depth: usize) -> Self {
        *rest = &rest[rest.find(['=', '}', ')']).unwrap_or(rest.len())..];
        *rest = rest.strip_prefix('=').unwrap_or(rest);
        let mut whole = Self { alignment: 1, ..Self::default() };
        while !rest.is_empty() && !rest.starts_with(['}', ')']) {
            *rest = after_quoted(rest);
            let member = Self::next(rest, depth + 1);
            let is_alike = whole.size == 0 || whole.float_size == member.float_size;
            whole.float_size = member.float_size.filter(|_| is_alike);
            whole.alignment = whole.alignment.max(member.alignment);
            let offset =
                if is_union { 0 } else { whole.size.next_multiple_of(member.alignment.max(1)) };
            whole.size = whole.size.max(offset + member.size);
        }
        *rest = rest.get(1..).unwrap_or("");
        Self { size: whole.size.next_multiple_of(whole.alignment), ..whole }
    }
}

/// Skips a class's or a member's name.
fn after_quoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.split_once('"')).map_or(text, |(_, after)| after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signatures_give_sizes_and_how_each_type_travels() {
        let types = Type::parse_all(
            r#"{CGRect={CGPoint="x"d"y"d}{CGSize=dd}}48@"NSString"0:8r^{A=i}16{B=ci[3q]}24@?32f40"#,
        );
        let found: Vec<_> = types.iter().map(|kind| (kind.size, kind.is_indirect())).collect();
        let direct = |size| (size, false);
        assert_eq!(
            found,
            [direct(32), direct(8), direct(8), direct(8), (32, true), direct(8), direct(4)]
        );
    }

    #[test]
    fn malformed_encodings_end() {
        for encoding in
            ["{a=".repeat(500), "[99999999999999999999".into(), "^".repeat(9999), "}é".into()]
        {
            assert!(!Type::parse_all(&encoding).is_empty());
        }
    }
}
