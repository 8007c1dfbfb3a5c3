//! A Mach-O image is mostly padding, and full of offsets that an inserted byte would break. So it is
//! changed in place, a few bytes at a time, near what it holds.

use libfuzzer_sys::{fuzz_mutator, fuzzer_mutate};

const WINDOW: usize = 16;

fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if size < WINDOW || !readers::is_image(bytes) {
        return fuzzer_mutate(bytes, size, max_size);
    }
    let start = readers::place_in(&bytes[..size], &mut fastrand::Rng::with_seed(seed.into()));
    let start = start.min(size - WINDOW) & !3;
    fuzzer_mutate(&mut bytes[start..start + WINDOW], WINDOW, WINDOW);
    size
});
