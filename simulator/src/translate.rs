//! What the translating engines share: which instructions may be translated, and when a translation is out of date.

use std::ops::Range;

use crate::memory::{Mark, Memory};

/// All that has been worked out from the code in memory.
#[derive(Default)]
pub(crate) struct Translations {
    /// Addresses that include every byte marked as translated.
    extent: Option<Range<u32>>,
}

impl Translations {
    /// Whether a change to one of these bytes would put a translation out of date.
    pub(crate) fn depend_on(&self, memory: &Memory, mut addresses: impl Iterator<Item = u32>) -> bool {
        self.extent.is_some() && addresses.any(|address| memory.has(Mark::TRANSLATED, address, 1))
    }

    /// Throws every translation away.
    pub(crate) fn forget(&mut self, memory: &mut Memory) {
        if let Some(extent) = self.extent.take() {
            memory.mark(Mark::TRANSLATED, extent, false);
        }
    }
}
