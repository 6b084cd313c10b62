//! Copies within a block.
//!
//! A result that is only copied goes straight to its variable. After any copy that is left, the original is used in its
//! place.
//!
//! ```text
//! before                  after
//! +   A   B   i1          +   A   B   C
//! :=  i1      C
//! :=  C       D           :=  C       D
//! ```

use index_vec::IndexVec;
use sicpas_base::message;

use super::propagate::{Sources, substitute};
use super::work::Work;
use crate::flow::{Facts, Mentions};
use crate::quad::{BlockId, Expression, Operand, Quad, QuadKind};

/// How many blocks the condition of `B := X < Y` may have.
const LONGEST_CONDITION: usize = 6;

pub(super) fn run(work: &mut Work) {
    let mentions = Mentions::of(work.routine, work.names);
    for block in &mut work.routine.blocks {
        block.quads.dedup_by(|copy, earlier| match (&copy.kind, earlier.result()) {
            (&QuadKind::Assign { to, value: Expression::Copy(Operand::Name(from)), .. }, Some(result))
                if result == from && mentions.is_link(from) =>
            {
                work.notes.add(copy.origin, |row| message!("pass-copy", row, earlier = earlier.origin.row));
                if let Some(result) = earlier.result_mut() {
                    *result = to;
                }
                true
            }
            _ => false,
        });
    }
    let arrivals = work.routine.arrivals();
    work.routine.blocks.indices().for_each(|block| _ = set_directly(work, block, &mentions, &arrivals));
    substitute(work, Sources::Names, |_| Facts::default());
}

/// A truth value is set on two ways, and then copied where they meet. Both can as well set its variable, if the
/// condition has no use for that. `thread` can then see which way has given it which value.
fn set_directly(
    work: &mut Work,
    meeting: BlockId,
    mentions: &Mentions,
    arrivals: &IndexVec<BlockId, u32>,
) -> Option<()> {
    let blocks = &work.routine.blocks;
    let &Quad { kind: QuadKind::Assign { to, value: Expression::Copy(Operand::Name(truth)), .. }, origin } =
        blocks[meeting].quads.first()?
    else {
        return None;
    };
    if (mentions.sets(truth), mentions.uses(truth)) != (2, 1) || work.scope().is_exposed(to) {
        return None;
    }
    let sets_it = |&block: &BlockId| blocks[block].quads.iter().any(|quad| quad.result() == Some(truth));
    let first = (0..meeting.index()).rev().take(LONGEST_CONDITION).map(BlockId::new).filter(sets_it).nth(1)?;
    let is_apart = blocks[first..meeting].iter().all(|block| {
        block.exit.edges()[0].is_some()
            && block.exit.successors().all(|next| first < next && next <= meeting)
            && block.operands().all(|operand| operand.used_name() != Some(to))
            && block.quads.iter().all(|quad| !quad.is_call() && quad.result() != Some(to))
    });
    // A way in from elsewhere, such as round a loop, would want the copy made again.
    let edges = blocks[first..meeting].iter().flat_map(|block| block.exit.successors()).count();
    let has_one_way_in = arrivals[first + 1..=meeting].iter().sum::<u32>() as usize == edges;
    if !is_apart || !has_one_way_in || !work.names.is_local(to, work.routine.id) {
        return None;
    }
    let earlier = blocks[first].exit_origin.row;
    work.notes.add(origin, |row| message!("pass-copy", row, earlier));
    work.routine.blocks[meeting].quads.remove(0);
    let rename = |name| if name == truth { to } else { name };
    work.routine.blocks[first..meeting].iter_mut().for_each(|block| block.rename(rename));
    Some(())
}
