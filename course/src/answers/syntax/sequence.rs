//! Holding the steps of an answer against the key's.
//!
//! After one wrong step everything stands in another row, so the score is not taken row by row. It is the share of the
//! steps that are in the longest common subsequence.

/// Longer stretches that differ are not aligned, and earn nothing.
const MOST_PAIRS: usize = 1_000_000;

/// How two sequences compare.
pub(super) struct Comparison {
    /// How many steps are the same from the start.
    pub(super) prefix: usize,
    /// How many are the same in all.
    pub(super) common: usize,
    /// How many the longer sequence has.
    pub(super) longer: usize,
}

impl Comparison {
    /// `same` is given a place in the answer and one in the key.
    pub(super) fn new(written: usize, expected: usize, same: impl Fn(usize, usize) -> bool) -> Self {
        let shorter = written.min(expected);
        let prefix = (0..shorter).take_while(|&step| same(step, step)).count();
        let suffix = (1..=shorter - prefix).take_while(|&back| same(written - back, expected - back)).count();
        let (written_rest, expected_rest) = (prefix..written - suffix, prefix..expected - suffix);
        let mut best = vec![0; expected_rest.len() + 1];
        if written_rest.len() * expected_rest.len() <= MOST_PAIRS {
            for step in written_rest {
                let above = best.clone();
                for (place, other) in expected_rest.clone().enumerate() {
                    best[place + 1] =
                        if same(step, other) { above[place] + 1 } else { above[place + 1].max(best[place]) };
                }
            }
        }
        Self { prefix, common: prefix + best[expected_rest.len()] + suffix, longer: written.max(expected) }
    }

    pub(super) fn is_same(&self) -> bool {
        self.prefix == self.longer
    }
}
