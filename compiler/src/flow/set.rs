//! The sets of flow analysis.
//!
//! The textbook's set is a vector of bits. But a long routine has thousands of names and few that matter at any one
//! point, so a vector for each block would grow with the square of the routine. Here only the words that are not zero
//! are kept.

use std::cmp::Ordering;
use std::marker::PhantomData;

use index_vec::Idx;
use smallvec::SmallVec;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Set<T> {
    /// The place of each word in the whole vector, in order, and its bits.
    words: SmallVec<[(u32, u32); 4]>,
    members: PhantomData<T>,
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self { words: SmallVec::new(), members: PhantomData }
    }
}

/// The place of an item's word, and its bit there.
fn locate(item: impl Idx) -> (u32, u32) {
    let index = item.index() as u32;
    (index / u32::BITS, 1 << (index % u32::BITS))
}

impl<T: Idx> Set<T> {
    fn find(&self, place: u32) -> Result<usize, usize> {
        let (Some(first), Some(last)) = (self.words.first(), self.words.last()) else { return Err(0) };
        // A large set mostly has every word between its first and its last, and mostly grows at the end.
        let guess = place.wrapping_sub(first.0) as usize;
        match place.cmp(&last.0) {
            Ordering::Greater => Err(self.words.len()),
            Ordering::Equal => Ok(self.words.len() - 1),
            Ordering::Less if self.words.get(guess).is_some_and(|word| word.0 == place) => Ok(guess),
            Ordering::Less => self.words.binary_search_by_key(&place, |word| word.0),
        }
    }

    pub(crate) fn contains(&self, item: T) -> bool {
        let (place, bit) = locate(item);
        self.find(place).is_ok_and(|at| self.words[at].1 & bit != 0)
    }

    pub(crate) fn insert(&mut self, item: T) {
        let (place, bit) = locate(item);
        match self.find(place) {
            Ok(at) => self.words[at].1 |= bit,
            Err(at) => self.words.insert(at, (place, bit)),
        }
    }

    pub(crate) fn remove(&mut self, item: T) {
        let (place, bit) = locate(item);
        if let Ok(at) = self.find(place) {
            self.words[at].1 &= !bit;
            if self.words[at].1 == 0 {
                self.words.remove(at);
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.words.clear();
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(T) -> bool) {
        *self = self.iter().filter(|&item| keep(item)).collect();
    }

    /// Adds the other's members, and tells whether any was new.
    pub(crate) fn absorb(&mut self, other: &Self) -> bool {
        let (mut missing, mut grew) = (Vec::new(), false);
        for &(place, bits) in &other.words {
            match self.find(place) {
                Ok(at) => {
                    grew |= bits & !self.words[at].1 != 0;
                    self.words[at].1 |= bits;
                }
                Err(_) => missing.push((place, bits)),
            }
        }
        if !missing.is_empty() {
            self.words.extend_from_slice(&missing);
            self.words.sort();
        }
        grew || !missing.is_empty()
    }

    /// Whether the two have a member in common.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.words.iter().any(|&(place, bits)| other.find(place).is_ok_and(|at| other.words[at].1 & bits != 0))
    }

    /// The members, in order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = T> {
        self.words.iter().flat_map(|&(place, bits)| {
            let rests = std::iter::successors(Some(bits), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
            rests.map(move |rest| T::from_usize((place * u32::BITS + rest.trailing_zeros()) as usize))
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
        Self { words: SmallVec::from_slice(&self.words), members: PhantomData }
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
