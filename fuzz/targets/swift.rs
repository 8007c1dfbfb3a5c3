#![no_main]

mod image_mutator;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    readers::swift(bytes);
});
