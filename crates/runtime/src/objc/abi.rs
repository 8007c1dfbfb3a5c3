//! Apple's arm64 calling convention, derived from Rust types.
//!
//! Integers travel in x0 to x7, and floats and structs of up to four floats in d0 to d7. What does
//! not fit goes on the stack at its natural alignment. A result sits where a first argument would.

use super::frame::Frame;
use super::ids::{Id, Selector, Strong, Weak};
use super::runtime::Runtime;
use super::stop::{Result, Stop};
use crate::machine::Address;

/// More than any list that is written out in source.
const VARIADIC_LIMIT: usize = 10_000;

/// A type with an Objective-C type encoding.
pub trait Encoded {
    /// Whether it is an object, whose ownership may have to be balanced.
    const IS_OBJECT: bool = false;
    /// The size of a struct that is too big for registers: it is passed by pointer, and returned
    /// through x8.
    const INDIRECT_SIZE: u64 = 0;

    fn encode(types: &mut String);
}

/// An argument of a host function, or the result of a call that the host makes.
pub trait FromGuest: Encoded + Sized {
    fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self>;
}

/// The result of a host function, or an argument of a call that the host makes.
pub trait ToGuest: Encoded + Sized {
    fn put(self, rt: &mut Runtime, frame: &mut Frame) -> Result<()>;
}

/// The arguments after a function's named ones, in 8-byte slots. It is also a `va_list`.
#[derive(Clone, Copy, Debug)]
pub struct Variadic(pub Address);

impl Frame {
    pub fn set_result<R: ToGuest>(&mut self, rt: &mut Runtime, result: R) -> Result<()> {
        self.seek(0);
        result.put(rt, self)?;
        if R::INDIRECT_SIZE == 0 { Ok(()) } else { self.copy_result_out(rt, R::INDIRECT_SIZE) }
    }

    fn copy_result_out(&mut self, rt: &mut Runtime, size: u64) -> Result<()> {
        let bytes = rt.memory.bytes(Address(self.registers.x[0]), size)?.to_vec();
        Ok(rt.memory.write(Address(self.registers.x[8]), &bytes)?)
    }
}

impl Variadic {
    pub fn word(&mut self, rt: &Runtime) -> Result<u64> {
        let word = rt.memory.word(self.0)?;
        self.0 = self.0 + 8;
        Ok(word)
    }

    /// The objects before the first nil.
    pub fn objects(mut self, rt: &Runtime) -> Result<Vec<Id>> {
        let mut objects = Vec::new();
        while let Some(object) = Id(self.word(rt)?).non_nil() {
            if objects.len() == VARIADIC_LIMIT {
                return Err(Stop::signal("SIGSEGV", "a list of arguments does not end with nil"));
            }
            objects.push(object);
        }
        Ok(objects)
    }

    /// As [`Variadic::objects`], for a list whose first object is a named argument.
    pub fn objects_after(self, rt: &Runtime, first: Id) -> Result<Vec<Id>> {
        if first.is_nil() { Ok(Vec::new()) } else { Ok([vec![first], self.objects(rt)?].concat()) }
    }
}

impl Encoded for Variadic {
    fn encode(_: &mut String) {}
}

impl FromGuest for Variadic {
    fn take(_: &mut Runtime, frame: &mut Frame) -> Result<Self> {
        Ok(Self(Address(frame.registers.stack) + frame.stack_offset.next_multiple_of(8)))
    }
}

/// Implements the traits for types that travel in one integer register.
macro_rules! integers {
    ($($type:ty, $encoding:literal, $size:literal, $from:expr, $to:expr;)*) => {$(
        impl Encoded for $type {
            const IS_OBJECT: bool = $encoding == '@';

            fn encode(types: &mut String) {
                types.push($encoding);
            }
        }

        impl FromGuest for $type {
            fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self> {
                let from: fn(&mut Runtime, u64) -> Result<Self> = $from;
                let word = frame.take_integer(&rt.memory, $size)?;
                from(rt, word)
            }
        }

        impl ToGuest for $type {
            fn put(self, rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
                let to: fn(&Runtime, Self) -> u64 = $to;
                frame.put_integer(to(rt, self), $size);
                Ok(())
            }
        }
    )*};
}

integers! {
    bool, 'B', 1, |_, word| Ok(word as u8 != 0), |_, value| value as u64;
    i8, 'c', 1, |_, word| Ok(word as i8), |_, value| value as u64;
    u8, 'C', 1, |_, word| Ok(word as u8), |_, value| value as u64;
    i16, 's', 2, |_, word| Ok(word as i16), |_, value| value as u64;
    u16, 'S', 2, |_, word| Ok(word as u16), |_, value| value as u64;
    i32, 'i', 4, |_, word| Ok(word as i32), |_, value| value as u64;
    u32, 'I', 4, |_, word| Ok(word as u32), |_, value| value as u64;
    i64, 'q', 8, |_, word| Ok(word as i64), |_, value| value as u64;
    u64, 'Q', 8, |_, word| Ok(word), |_, value| value;
    usize, 'Q', 8, |_, word| Ok(word as usize), |_, value| value as u64;
    Address, '*', 8, |_, word| Ok(Address(word)), |_, address| address.0;
    Selector, ':', 8, |_, word| Ok(Selector(word)), |_, selector| selector.0;
    Id, '@', 8, |_, word| Ok(Id(word)), |_, id| id.0;
    Weak, '@', 8, |_, word| Ok(Weak::new(Id(word))), |rt, weak| rt.upgrade(weak).0;
    Strong, '@', 8, |rt, word| rt.keep(Id(word)), |_, strong| strong.id().0;
}

macro_rules! floats {
    ($($type:ty, $encoding:literal, $size:literal;)*) => {$(
        impl Encoded for $type {
            fn encode(types: &mut String) {
                types.push($encoding);
            }
        }

        impl FromGuest for $type {
            fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self> {
                let mut bits = [0];
                frame.take_floats(&rt.memory, &mut bits, $size)?;
                Ok(Self::from_bits(bits[0] as _))
            }
        }

        impl ToGuest for $type {
            fn put(self, _: &mut Runtime, frame: &mut Frame) -> Result<()> {
                frame.put_floats(&[self.to_bits().into()], $size);
                Ok(())
            }
        }
    )*};
}

floats! {
    f32, 'f', 4;
    f64, 'd', 8;
}

impl Encoded for () {
    fn encode(_: &mut String) {}
}

impl FromGuest for () {
    fn take(_: &mut Runtime, _: &mut Frame) -> Result<Self> {
        Ok(())
    }
}

impl ToGuest for () {
    fn put(self, _: &mut Runtime, _: &mut Frame) -> Result<()> {
        Ok(())
    }
}

/// A tuple is a list of arguments.
macro_rules! tuples {
    ($(($($name:ident $index:tt),*))*) => {$(
        impl<$($name: Encoded),*> Encoded for ($($name,)*) {
            fn encode(types: &mut String) {
                $($name::encode(types);)*
            }
        }

        impl<$($name: FromGuest),*> FromGuest for ($($name,)*) {
            fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self> {
                Ok(($($name::take(rt, frame)?,)*))
            }
        }

        impl<$($name: ToGuest),*> ToGuest for ($($name,)*) {
            fn put(self, rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
                $(self.$index.put(rt, frame)?;)*
                Ok(())
            }
        }
    )*};
}

tuples! {
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8)
}
