//! Random choices that are the same on every machine and in every release.
//!
//! ChaCha is a published cipher, so its stream for a key will never change. How a library turns that stream into a
//! number in a range, or a shuffle, may change, and so those few draws are made here.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A stream of choices.
pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream of a text. Each piece of the text is mixed into the key that the pieces before it have led to.
    pub(super) fn new(seed: &str) -> Self {
        let mut key = [0; 32];
        for piece in format!("{} {seed}", seed.len()).as_bytes().chunks(key.len()) {
            key.iter_mut().zip(piece).for_each(|(byte, new)| *byte ^= new);
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to `count`, which is left out.
    pub(super) fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub(super) fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    /// True once in so many throws.
    pub(super) fn one_in(&mut self, throws: usize) -> bool {
        self.below(throws) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// So many different items, in any order.
    pub(super) fn sample<T: Clone>(&mut self, items: &[T], count: usize) -> Vec<T> {
        let mut items = items.to_vec();
        self.shuffle(&mut items);
        items.truncate(count);
        items
    }
}
