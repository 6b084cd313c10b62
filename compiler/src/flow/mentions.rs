//! Use counts: how often each temporary is set and used.
//!
//! Most temporaries are set once and used once, and a pass may treat such a one as a mere link between two quadruples.
//! Nearly every pass counts afresh, so this must be quick. A routine's temporaries are numbered in a few runs, and the
//! counts are kept in pages, of which only those exist that the routine touches.

use crate::quad::{Block, NameId, Names, Routine};

const PAGE: usize = 256;

pub(crate) struct Mentions {
    pages: Vec<Option<Box<[Count; PAGE]>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Count {
    sets: u32,
    uses: u32,
}

impl Count {
    pub(crate) const NONE: Self = Self { sets: 0, uses: 0 };
}

impl Mentions {
    pub(crate) fn of(routine: &Routine, names: &Names) -> Self {
        Self::in_blocks(routine.blocks.iter(), names)
    }

    pub(crate) fn in_blocks<'a>(blocks: impl Iterator<Item = &'a Block>, names: &Names) -> Self {
        let mut mentions = Self { pages: Vec::new() };
        let mut note = |name: NameId, sets: u32, uses: u32| {
            if names.is_temporary(name) {
                let count = mentions.count_mut(name);
                (count.sets, count.uses) = (count.sets + sets, count.uses + uses);
            }
        };
        for block in blocks {
            for quad in &block.quads {
                quad.each_use(|name| note(name, 0, 1));
                quad.result().into_iter().for_each(|name| note(name, 1, 0));
            }
            block.exit.each_use(|name| note(name, 0, 1));
        }
        mentions
    }

    /// A variable has no count.
    pub(crate) fn count(&self, name: NameId) -> Count {
        let page = self.pages.get(name.index() / PAGE).and_then(Option::as_ref);
        page.map_or(Count::NONE, |page| page[name.index() % PAGE])
    }

    fn count_mut(&mut self, name: NameId) -> &mut Count {
        let number = name.index() / PAGE;
        if self.pages.len() <= number {
            self.pages.resize(number + 1, None);
        }
        &mut self.pages[number].get_or_insert_with(|| Box::new([Count::NONE; PAGE]))[name.index() % PAGE]
    }

    pub(crate) fn uses(&self, name: NameId) -> usize {
        self.count(name).uses as usize
    }

    pub(crate) fn sets(&self, name: NameId) -> usize {
        self.count(name).sets as usize
    }

    /// Whether it is a temporary that only one quadruple sets.
    pub(crate) fn is_set_once(&self, name: NameId) -> bool {
        self.count(name).sets == 1
    }

    /// Whether it is a temporary that only carries a value from one quadruple to one other.
    pub(crate) fn is_link(&self, name: NameId) -> bool {
        self.count(name) == Count { sets: 1, uses: 1 }
    }

    /// Whether it is a temporary that is set and never used.
    pub(crate) fn is_unused(&self, name: NameId) -> bool {
        matches!(self.count(name), Count { sets: 1.., uses: 0 })
    }

    /// Notes that a temporary is now set in one more place.
    pub(crate) fn set_again(&mut self, name: NameId) {
        self.count_mut(name).sets += 1;
    }

    /// Notes that a name is now used in one more place.
    pub(crate) fn use_again(&mut self, name: NameId) {
        if self.count(name) != Count::NONE {
            self.count_mut(name).uses += 1;
        }
    }

    /// Notes that a use of a name has gone.
    pub(crate) fn drop_use(&mut self, name: NameId) {
        if self.count(name).uses > 0 {
            self.count_mut(name).uses -= 1;
        }
    }
}
