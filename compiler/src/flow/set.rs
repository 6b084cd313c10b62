//! The sets of flow analysis.
//!
//! A long routine has thousands of names and few that matter at any one point, so a set is a sorted list: a vector of
//! bits for each block would grow with the square of the routine.

use smallvec::SmallVec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Set<T>(SmallVec<[T; 12]>);

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<T: Copy + Ord> Set<T> {
    pub(crate) fn contains(&self, item: T) -> bool {
        self.0.binary_search(&item).is_ok()
    }

    pub(crate) fn insert(&mut self, item: T) {
        if let Err(at) = self.0.binary_search(&item) {
            self.0.insert(at, item);
        }
    }

    pub(crate) fn remove(&mut self, item: T) {
        if let Ok(at) = self.0.binary_search(&item) {
            self.0.remove(at);
        }
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(T) -> bool) {
        self.0.retain(|item| keep(*item));
    }

    /// Adds the other's members, and tells whether any was new.
    pub(crate) fn absorb(&mut self, other: &Self) -> bool {
        let new: SmallVec<[T; 12]> = other.iter().filter(|&item| !self.contains(item)).collect();
        if !new.is_empty() {
            self.0.extend_from_slice(&new);
            self.0.sort();
        }
        !new.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = T> {
        self.0.iter().copied()
    }
}

impl<T: Copy + Ord> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items: SmallVec<_> = items.into_iter().collect();
        items.sort_unstable();
        items.dedup();
        Self(items)
    }
}
