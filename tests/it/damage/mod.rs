//! No damage to a sample makes a reader panic. `fuzz/` goes on from the same samples.

mod readers;
mod samples;

use std::fs;
use std::path::Path;

/// Also leaves the samples where `fuzz/run` looks for them.
#[track_caller]
fn check(name: &str, read: fn(&[u8]) -> Option<usize>, samples: Vec<Vec<u8>>, rounds: usize) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("seeds").join(name);
    fs::create_dir_all(&folder).unwrap();
    for (number, sample) in samples.iter().enumerate() {
        fs::write(folder.join(number.to_string()), sample).unwrap();
    }
    let (mut refused, mut misread) = (0, 0);
    for (number, sample) in samples.iter().enumerate() {
        let whole = read(sample).unwrap_or_else(|| panic!("sample {number} is refused"));
        let mut random = fastrand::Rng::with_seed(number as u64);
        for _ in 0..rounds {
            match read(&damaged(sample, &mut random)) {
                None => refused += 1,
                Some(count) => misread += usize::from(count != whole),
            }
        }
    }
    assert!(refused > 0 && misread > 0, "{refused} were refused, and {misread} read otherwise");
}

fn damaged(sample: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..random.usize(1..if readers::is_image(sample) { 8 } else { 3 }) {
        let other = sample[readers::place_in(sample, random)];
        let choices = [0, 0x7f, 0xff, random.u8(..), other, other, other, other];
        bytes[readers::place_in(sample, random)] = choices[random.usize(..choices.len())];
    }
    bytes
}

#[test]
fn objective_c_metadata() {
    check("objc", readers::objc, samples::objc(), 200);
}

#[test]
fn swift_metadata_and_names() {
    check("swift", readers::swift, samples::swift(), 50);
}

#[test]
fn nibs() {
    check("nib", readers::nib, samples::nibs(), 300);
}

#[test]
fn plans() {
    check("plan", readers::plan, samples::plans(), 40);
}

#[test]
fn replies() {
    check("reply", readers::reply, samples::replies(), 300);
}

#[test]
fn a_name_too_long_for_a_plain_yaml_key_is_converted() {
    for name in ["a".repeat(1100), "\u{1b}".repeat(200)] {
        let plan = format!(
            "variables {{ V{0} \"1\" }}\n# a\nflow {name} {{ # b\n back\n}}\nscreen {name} swiftui\ntest T {{ environment {{ V{0} \"1\" }} }}",
            "v".repeat(1100)
        );
        assert!(readers::plan(plan.as_bytes()).is_some(), "{plan}");
    }
}
