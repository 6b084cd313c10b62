//! Shrink wrapping: where a routine's unlinked record is on the stack.
//!
//! Most calls of a recursive routine make no call themselves. Those can leave their record in the red zone, and need
//! neither move B nor test the stack's limit. So the record is pushed just before a call, or before a loop that has one,
//! and popped at the return, or where the way meets another that has pushed nothing.

use index_vec::{IndexVec, index_vec};

use super::frames::{FrameKind, RED_ZONE, Record};
use crate::flow::{Set, Shape};
use crate::quad::{BlockId, Names, Quad, Routine};

/// Whether the record is sure to fit the red zone, and nothing else is to find it.
pub(super) fn can_wait(routine: &Routine, record: &Record, names: &Names) -> bool {
    let is_sought = record.sets_display || record.display_copy.is_some() || !routine.landings.is_empty();
    record.kind == FrameKind::Unlinked && !is_sought && greatest_size(routine, record, names) <= RED_ZONE
}

/// Any temporary may come to need a working variable.
fn greatest_size(routine: &Routine, record: &Record, names: &Names) -> u32 {
    let temporaries: Set<_> = routine.mentioned_names().filter(|&name| names.is_temporary(name)).collect();
    record.size + temporaries.iter().map(|name| names[name].data_type.size()).sum::<u32>()
}

/// Whether such a record is pushed at the start of each block.
pub(super) fn before_blocks(routine: &Routine, Shape { graph, loops, .. }: &Shape) -> IndexVec<BlockId, bool> {
    let has_call = |block: BlockId| routine.blocks[block].quads.iter().any(Quad::is_call);
    let mut is_pushed = index_vec![false; routine.blocks.len()];
    for body in loops.all.iter().filter(|body| body.parent.is_none() && body.blocks.iter().any(has_call)) {
        body.blocks.iter().for_each(|block| is_pushed[block] = true);
    }
    for block in routine.blocks.indices() {
        let earlier = graph.predecessors[block].iter().filter(|&&from| from < block);
        is_pushed[block] |= earlier.map(|&from| is_pushed[from] || has_call(from)).min().unwrap_or(false);
    }
    is_pushed
}
