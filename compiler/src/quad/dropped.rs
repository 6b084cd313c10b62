//! What a debugger must know of the assignments that `dead` has dropped.
//!
//! After `J := T; T := 0` has lost its second half, a later pass may use `T` in place of `J`. Then `T` is live again,
//! but it has a value that the program has since replaced. It is out of date wherever the dropped assignment reached.

use index_vec::IndexVec;
use rustc_hash::FxHashSet;
use sicpas_base::Span;

use super::{BlockId, Exit, NameId, Place, Routine};
use crate::ids::RoutineId;

/// A routine as it was, and those of its assignments to variables that were then dropped.
#[derive(Debug)]
pub(crate) struct Dropped {
    pub(crate) routine: RoutineId,
    pub(crate) outline: Outline,
    pub(crate) assignments: Vec<Place>,
}

/// The flow graph of a routine, with only the source and the result of each quadruple.
#[derive(Debug)]
pub(crate) struct Outline {
    /// Those of all the blocks. Each block's exit comes after its quadruples.
    steps: Vec<(Span, Option<NameId>)>,
    blocks: IndexVec<BlockId, OutlinedBlock>,
}

#[derive(Debug)]
struct OutlinedBlock {
    steps: std::ops::Range<usize>,
    successors: [Option<BlockId>; 2],
    returns: bool,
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
        let sets_name = |&place: &Place| self.outline.steps_from(place)[0].1 == Some(name);
        self.outline.reach(name, self.assignments.iter().copied().filter(sets_name))
    }
}

impl Outline {
    pub(crate) fn of(routine: &Routine) -> Self {
        let mut steps = Vec::new();
        let mut blocks = IndexVec::with_capacity(routine.blocks.len());
        for block in &routine.blocks {
            let first = steps.len();
            steps.extend(block.quads.iter().map(|quad| (quad.origin.span, quad.result())));
            steps.push((block.exit_origin.span, None));
            let (successors, returns) = (block.exit.edges(), matches!(block.exit, Exit::Return(_)));
            blocks.push(OutlinedBlock { steps: first..steps.len(), successors, returns });
        }
        Self { steps, blocks }
    }

    /// The steps from a place to the end of its block.
    fn steps_from(&self, (block, position): Place) -> &[(Span, Option<NameId>)] {
        &self.steps[self.blocks[block].steps.clone()][position..]
    }

    /// Follows every path from just after some quadruples, as far as the next that sets a name.
    pub(crate) fn reach(&self, name: NameId, from: impl Iterator<Item = Place>) -> Reach {
        let mut pending: Vec<Place> = from.map(|(block, position)| (block, position + 1)).collect();
        let (mut reach, mut entered) = (Reach::default(), FxHashSet::default());
        while let Some(place) = pending.pop() {
            let (rest, block) = (self.steps_from(place), &self.blocks[place.0]);
            let next_setting = rest.iter().position(|&(_, result)| result == Some(name));
            let passed = &rest[..next_setting.map_or(rest.len(), |position| position + 1)];
            reach.spans.extend(passed.iter().map(|&(span, _)| span));
            if next_setting.is_none() {
                reach.returns |= block.returns;
                let successors = block.successors.into_iter().flatten();
                pending.extend(successors.filter(|&next| entered.insert(next)).map(|next| (next, 0)));
            }
        }
        reach
    }
}
