//! A tape of choices, from which a plan of any shape is made, and which proptest can shrink.
//!
//! A lower choice makes less, and an exhausted tape gives the lowest. So a failure shrinks towards the
//! smallest plan that shows it, with no strategy to write for each part of the language.

use std::ops::{Bound, RangeBounds};

use proptest::prelude::any;
use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};

use super::random::Author;

/// Longer than most plans need.
const LENGTH: usize = 4_000;

pub struct Tape(std::vec::IntoIter<u16>);

impl Tape {
    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let least = match range.start_bound() {
            Bound::Included(least) => *least,
            _ => 0,
        };
        let count = match range.end_bound() {
            Bound::Included(most) => most + 1 - least,
            Bound::Excluded(end) => end - least,
            Bound::Unbounded => panic!("a choice needs an end"),
        };
        least + ((usize::from(self.0.next().unwrap_or(0)) * count) >> u16::BITS)
    }

    pub fn bool(&mut self) -> bool {
        self.one_in(2)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.usize(..count) == count - 1
    }
}

/// Checks `property`, which panics if it does not hold, on the same tapes in every run.
/// `CYDIOS_SEEDS` asks for more.
pub fn for_any(property: impl Fn(&mut Author)) {
    let cases = std::env::var("CYDIOS_SEEDS").map_or(100, |count| count.parse().unwrap());
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 20_000, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let run = |choices: Vec<u16>| property(&mut Author(Tape(choices.into_iter())));
    let tapes = proptest::collection::vec(any::<u16>(), 0..LENGTH);
    let outcome = runner.run(&tapes, |choices| {
        run(choices);
        Ok(())
    });
    if let Err(TestError::Fail(why, _) | TestError::Abort(why)) = outcome {
        panic!("at its smallest: {why}");
    }
}
