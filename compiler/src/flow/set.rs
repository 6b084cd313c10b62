//! The sets of flow analysis.
//!
//! The textbook's set is a vector of bits. But a long routine has thousands of names and few that matter at any one
//! point, so a vector for each block would grow with the square of the routine. Here only the first word is always
//! there, for the program's variables, and of the others only those that are not zero.

use std::cmp::Ordering;
use std::marker::PhantomData;

use index_vec::Idx;
use smallvec::SmallVec;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Set<T> {
    first: u64,
    /// The place of each later word in the whole vector, in order, and its bits.
    words: SmallVec<[(u32, u32); 3]>,
    members: PhantomData<T>,
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self { first: 0, words: SmallVec::new(), members: PhantomData }
    }
}

/// Where an item's bit is.
enum Bit {
    First(u64),
    /// With the place of its word.
    Later(u32, u32),
}

fn locate(item: impl Idx) -> Bit {
    match item.index() as u32 {
        index @ ..u64::BITS => Bit::First(1 << index),
        index => Bit::Later(index / u32::BITS, 1 << (index % u32::BITS)),
    }
}

/// The position of the word with this place, or else where it would go.
#[inline]
fn find(words: &[(u32, u32)], place: u32) -> Result<usize, usize> {
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Err(0) };
    // A large set mostly has every word between its first and its last, and mostly grows at the end.
    let guess = place.wrapping_sub(first.0) as usize;
    match place.cmp(&last.0) {
        Ordering::Greater => Err(words.len()),
        Ordering::Equal => Ok(words.len() - 1),
        Ordering::Less if words.get(guess).is_some_and(|word| word.0 == place) => Ok(guess),
        Ordering::Less => words.binary_search_by_key(&place, |word| word.0),
    }
}

impl<T: Idx> Set<T> {
    #[inline]
    pub(crate) fn contains(&self, item: T) -> bool {
        match locate(item) {
            Bit::First(bit) => self.first & bit != 0,
            Bit::Later(place, bit) => self.word(place) & bit != 0,
        }
    }

    fn word(&self, place: u32) -> u32 {
        let words = self.words.as_slice();
        find(words, place).map_or(0, |at| words[at].1)
    }

    #[inline]
    pub(crate) fn insert(&mut self, item: T) {
        match locate(item) {
            Bit::First(bit) => self.first |= bit,
            Bit::Later(place, bit) => self.add_to_word(place, bit),
        }
    }

    #[inline(never)]
    fn add_to_word(&mut self, place: u32, bits: u32) {
        let words = self.words.as_mut_slice();
        match find(words, place) {
            Ok(at) => words[at].1 |= bits,
            Err(at) => self.words.insert(at, (place, bits)),
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, item: T) {
        match locate(item) {
            Bit::First(bit) => self.first &= !bit,
            Bit::Later(place, bit) => self.take_from_word(place, bit),
        }
    }

    fn take_from_word(&mut self, place: u32, bits: u32) {
        let words = self.words.as_mut_slice();
        if let Ok(at) = find(words, place) {
            words[at].1 &= !bits;
            if words[at].1 == 0 {
                self.words.remove(at);
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.first = 0;
        self.words.clear();
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(T) -> bool) {
        *self = self.iter().filter(|&item| keep(item)).collect();
    }

    /// Adds the other's members, and tells whether any was new.
    pub(crate) fn absorb(&mut self, other: &Self) -> bool {
        let mut grew = other.first & !self.first != 0;
        self.first |= other.first;
        let known = self.words.len();
        for &(place, bits) in &other.words {
            match find(&self.words[..known], place) {
                Ok(at) => {
                    grew |= bits & !self.words[at].1 != 0;
                    self.words[at].1 |= bits;
                }
                Err(_) => self.words.push((place, bits)),
            }
        }
        if (1..self.words.len()).contains(&known) {
            self.words.sort();
        }
        grew || self.words.len() > known
    }

    /// Whether the two have a member in common.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.first & other.first != 0 || self.words.iter().any(|&(place, bits)| other.word(place) & bits != 0)
    }

    /// The members, in order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = T> {
        let mut later = self.words.iter();
        let (mut start, mut rest) = (0, self.first);
        std::iter::from_fn(move || {
            if rest == 0 {
                let &(place, bits) = later.next()?;
                (start, rest) = (place * u32::BITS, bits.into());
            }
            let lowest = rest.trailing_zeros();
            rest &= rest - 1;
            Some(T::from_usize((start + lowest) as usize))
        })
    }
}

impl<T: Idx> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = Self::default();
        set.extend(items);
        set
    }
}

impl<T: Idx> Extend<T> for Set<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.insert(item));
    }
}

impl<T> Clone for Set<T> {
    fn clone(&self) -> Self {
        Self { words: SmallVec::from_slice(&self.words), ..*self }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::quad::NameId;

    #[test]
    fn it_behaves_as_a_plain_set_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut set, mut plain) = (Set::<NameId>::default(), BTreeSet::new());
        for _ in 0..3000 {
            let (item, other) = (NameId::new(rng.usize(..300)), NameId::new(rng.usize(..300)));
            match rng.u8(..10) {
                0..2 => _ = (set.insert(item), plain.insert(item)),
                2..4 => {
                    let grew = plain.insert(item) | plain.insert(other);
                    assert_eq!(set.absorb(&Set::from_iter([item, other])), grew);
                }
                4 => {
                    let is_far = |it: NameId| it.index().abs_diff(item.index()) > 20;
                    set.retain(is_far);
                    plain.retain(|&it| is_far(it));
                }
                _ => _ = (set.remove(item), plain.remove(&item)),
            }
            assert_eq!(set.contains(other), plain.contains(&other));
            assert_eq!(set.meets(&Set::from_iter([item, other])), plain.contains(&item) || plain.contains(&other));
            assert!(set.iter().eq(plain.iter().copied()));
            assert_eq!(set, plain.iter().copied().collect());
        }
    }
}
