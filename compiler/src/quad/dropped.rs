//! What a debugger must know of the assignments that `dead` has dropped.
//!
//! After `J := T; T := 0` has lost its second half, a later pass may use `T` in place of `J`. Then `T` is live again,
//! but it has a value that the program has since replaced. It is out of date wherever the dropped assignment reached.

use rustc_hash::FxHashSet;
use sicpas_base::Span;

use super::{Exit, NameId, Place, Routine};

/// A routine as it was, and those of its assignments to variables that were then dropped.
#[derive(Debug)]
pub(crate) struct Dropped {
    pub(crate) routine: Routine,
    pub(crate) assignments: Vec<Place>,
}

/// Where control can go before a name is set again.
#[derive(Default)]
pub(crate) struct Reach {
    pub(crate) spans: FxHashSet<Span>,
    pub(crate) returns: bool,
}

impl Dropped {
    /// Where a dropped assignment would have given the name its value.
    pub(crate) fn reach(&self, name: NameId) -> Reach {
        let sets_name = |&(block, position): &Place| self.routine.blocks[block].quads[position].result() == Some(name);
        self.routine.reach(name, self.assignments.iter().copied().filter(sets_name))
    }
}

impl Routine {
    /// Follows every path from just after some quadruples, as far as the next that sets a name.
    pub(crate) fn reach(&self, name: NameId, from: impl Iterator<Item = Place>) -> Reach {
        let mut pending: Vec<Place> = from.map(|(block, position)| (block, position + 1)).collect();
        let (mut reach, mut entered) = (Reach::default(), FxHashSet::default());
        while let Some((id, start)) = pending.pop() {
            let block = &self.blocks[id];
            let rest = &block.quads[start..];
            let next_setting = rest.iter().position(|quad| quad.result() == Some(name));
            let passed = &rest[..next_setting.map_or(rest.len(), |position| position + 1)];
            reach.spans.extend(passed.iter().map(|quad| quad.origin.span));
            if next_setting.is_none() {
                reach.spans.insert(block.exit_origin.span);
                reach.returns |= matches!(block.exit, Exit::Return(_));
                pending.extend(block.exit.successors().filter(|&next| entered.insert(next)).map(|next| (next, 0)));
            }
        }
        reach
    }
}
