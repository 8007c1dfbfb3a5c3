//! `CMTime`.

use crate::objc::{Address, Frame, FromGuest, Library, Result, Runtime};

/// `kCMTimeFlags_Valid`, which follows the value and the 32-bit scale.
const VALID: u64 = 1 << 32;

pub(super) fn define(library: &mut Library) {
    library.raw_function("CMTimeMake", |rt, frame| {
        let (value, scale) = FromGuest::take(rt, frame)?;
        give(rt, frame, value, scale)
    });
    library.raw_function("CMTimeMakeWithSeconds", |rt, frame| {
        let (seconds, scale): (f64, i32) = FromGuest::take(rt, frame)?;
        give(rt, frame, (seconds * f64::from(scale)) as i64, scale)
    });
    library.function("CMTimeGetSeconds", |rt, time: Address| {
        let (value, scale) = (rt.memory.word(time)? as i64, rt.memory.word(time + 8)?);
        Ok(if scale & VALID == 0 { f64::NAN } else { value as f64 / f64::from(scale as i32) })
    });
    library.constant("kCMTimeZero", || [0, VALID | 1, 0].map(f64::from_bits));
    library.constant("kCMTimeInvalid", || [0.0; 3]);
}

fn give(rt: &mut Runtime, frame: &Frame, value: i64, scale: i32) -> Result<()> {
    let words = [value as u64, VALID | u64::from(scale as u32), 0];
    rt.write(Address(frame.registers.x[8]), words.map(f64::from_bits))
}
