//! The C structs that Apple's APIs pass by value.

use cydios_core::ui::{Point, Rect};

use super::abi::{Encoded, FromGuest, ToGuest};
use super::frame::Frame;
use super::runtime::Runtime;
use super::stop::Result;
use crate::machine::Address;

/// The most floats that a struct can hold and still travel in registers.
const FLOATS_IN_REGISTERS: usize = 4;

/// `CGSize`
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

/// `UIEdgeInsets`
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f64,
    pub left: f64,
    pub bottom: f64,
    pub right: f64,
}

/// `CGAffineTransform`
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub a: f64,
    pub b: f64,
    pub c: f64,
    pub d: f64,
    pub tx: f64,
    pub ty: f64,
}

/// `NSRange`
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub location: u64,
    pub length: u64,
}

impl Default for Transform {
    fn default() -> Self {
        Self { a: 1.0, b: 0.0, c: 0.0, d: 1.0, tx: 0.0, ty: 0.0 }
    }
}

impl Range {
    /// `NSNotFound`
    pub const NOT_FOUND: u64 = i64::MAX as u64;
    pub const NOWHERE: Self = Self { location: Self::NOT_FOUND, length: 0 };

    pub fn of(range: std::ops::Range<usize>) -> Self {
        Self { location: range.start as u64, length: range.len() as u64 }
    }

    pub fn end(self) -> u64 {
        self.location.saturating_add(self.length)
    }

    /// As indices, if it lies within something of this length.
    pub fn within(self, length: usize) -> Option<std::ops::Range<usize>> {
        (self.end() <= length as u64).then(|| self.location as usize..self.end() as usize)
    }
}

impl Encoded for Range {
    fn encode(types: &mut String) {
        types.push_str("{_NSRange=QQ}");
    }
}

impl FromGuest for Range {
    fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self> {
        let (location, length) = FromGuest::take(rt, frame)?;
        Ok(Self { location, length })
    }
}

impl ToGuest for Range {
    fn put(self, rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
        (self.location, self.length).put(rt, frame)
    }
}

impl<const N: usize> Encoded for [f64; N] {
    const INDIRECT_SIZE: u64 = if N > FLOATS_IN_REGISTERS { 8 * N as u64 } else { 0 };

    fn encode(types: &mut String) {
        types.push_str(&format!("{{?={}}}", "d".repeat(N)));
    }
}

impl<const N: usize> FromGuest for [f64; N] {
    fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self> {
        let mut bits = [0; N];
        if N > FLOATS_IN_REGISTERS {
            let address = Address::take(rt, frame)?;
            for (index, float) in bits.iter_mut().enumerate() {
                *float = rt.memory.word(address + 8 * index as u64)?;
            }
        } else {
            frame.take_floats(&rt.memory, &mut bits, 8)?;
        }
        Ok(bits.map(f64::from_bits))
    }
}

impl<const N: usize> ToGuest for [f64; N] {
    fn put(self, rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
        if N > FLOATS_IN_REGISTERS {
            return rt.temporary(self.map(f64::to_le_bytes).as_flattened())?.put(rt, frame);
        }
        frame.put_floats(&self.map(f64::to_bits), 8);
        Ok(())
    }
}

macro_rules! float_structs {
    ($($type:ident, $count:literal, $encoding:literal, $($field:ident)*;)*) => {$(
        impl Encoded for $type {
            const INDIRECT_SIZE: u64 = <[f64; $count]>::INDIRECT_SIZE;

            fn encode(types: &mut String) {
                types.push_str($encoding);
            }
        }

        impl FromGuest for $type {
            fn take(rt: &mut Runtime, frame: &mut Frame) -> Result<Self> {
                let [$($field),*] = <[f64; $count]>::take(rt, frame)?;
                Ok(Self { $($field),* })
            }
        }

        impl ToGuest for $type {
            fn put(self, rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
                [$(self.$field),*].put(rt, frame)
            }
        }
    )*};
}

float_structs! {
    Point, 2, "{CGPoint=dd}", x y;
    Size, 2, "{CGSize=dd}", width height;
    Rect, 4, "{CGRect={CGPoint=dd}{CGSize=dd}}", x y width height;
    Insets, 4, "{UIEdgeInsets=dddd}", top left bottom right;
    Transform, 6, "{CGAffineTransform=dddddd}", a b c d tx ty;
}
