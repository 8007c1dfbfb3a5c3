//! Values as they lie in memory, for constants and out-parameters.

use super::abi::FromGuest;
use super::encoding::Type;
use super::frame::Frame;
use super::ids::Id;
use super::runtime::Runtime;
use super::stop::Result;
use crate::machine::Address;

/// A value that can be laid out in memory before anything runs.
pub trait Constant {
    fn bytes(self) -> Vec<u8>;
}

macro_rules! constants {
    ($($type:ty: |$value:ident| $words:expr;)*) => {$(
        impl Constant for $type {
            fn bytes(self) -> Vec<u8> {
                let $value = self;
                $words.iter().flat_map(|word| word.to_le_bytes()).collect()
            }
        }
    )*};
}

constants! {
    Id: |id| [id.0];
    Address: |address| [address.0];
    super::Range: |range| [range.location, range.length];
    i32: |value| [value];
    u32: |value| [value];
    i64: |value| [value];
    u64: |value| [value];
    f32: |value| [value];
    f64: |value| [value];
    cydios_core::ui::Point: |point| [point.x, point.y];
    cydios_core::ui::Rect: |rect| [rect.x, rect.y, rect.width, rect.height];
    super::Size: |size| [size.width, size.height];
    super::Insets: |insets| [insets.top, insets.left, insets.bottom, insets.right];
    super::Transform: |matrix| [matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty];
}

impl Constant for bool {
    fn bytes(self) -> Vec<u8> {
        vec![self.into()]
    }
}

impl Runtime {
    /// Writes through an out-parameter, which may be null.
    pub fn write(&mut self, address: Address, value: impl Constant) -> Result<()> {
        if address.is_null() { Ok(()) } else { Ok(self.memory.write(address, &value.bytes())?) }
    }

    /// The struct that a pointer leads to.
    pub fn read<T: FromGuest>(&mut self, address: Address) -> Result<T> {
        let bytes = self.memory.bytes(address, Type::of::<T>().size)?.to_vec();
        self.decode(&bytes)
    }

    /// The value that lies in memory as `bytes`.
    pub fn decode<T: FromGuest>(&mut self, bytes: &[u8]) -> Result<T> {
        let mut frame = Frame::default();
        Type::of::<T>().put(self, &mut frame, bytes)?;
        frame.seek(0);
        T::take(self, &mut frame)
    }
}

impl<const N: usize> Constant for [f64; N] {
    fn bytes(self) -> Vec<u8> {
        self.map(f64::to_le_bytes).concat()
    }
}
