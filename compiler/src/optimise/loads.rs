//! Loads out of loops: an element that a loop reads and never changes need not take X at each iteration.
//!
//! If the range of its index shows that it is within its array, as that of a WITH's record mostly does, it is fetched
//! before the loop. Any other could fault, so only one that the header reads is touched. It gets a quadruple of its
//! own, which `invariants` can move if nothing before it could fault.
//!
//! ```text
//! before                  after
//!                         :=   A[i1]     i2
//! JGT  A[i1]  X  (9)      JGT  i2     X  (9)
//! ```

use indexmap::IndexSet;
use sicpas_base::message;

use super::work::Work;
use crate::flow::{Bounds, Loop, Ranges, Writes};
use crate::quad::{Address, Base, Block, BlockId, Expression, NameId, Names, Operand, Quad, QuadKind};

/// How many elements of one loop are considered.
const MOST_ELEMENTS: usize = 16;

pub(super) fn run(work: &mut Work) {
    let Some(shape) = work.loops() else { return };
    let mut bounds = None;
    for body in shape.loops.all.iter().filter(|body| body.height <= 1) {
        let writes = body.writes(work.routine, work.scope());
        let elements = steady_elements(work, body, &writes);
        if let Some(preheader) = body.preheader(work.routine, &shape.graph).filter(|_| !elements.is_empty()) {
            let entry = work.kept.entry.clone().unwrap_or_default();
            let bounds =
                bounds.get_or_insert_with(|| Ranges::new(work.routine, &shape, work.scope()).before_blocks(&entry));
            for element in elements {
                if bounds[body.header].as_ref().is_some_and(|bounds| is_within_its_array(element, bounds, work.names)) {
                    fetch_before(work, body, preheader, element);
                }
            }
        }
        if body.height == 0 {
            fetch_apart(work, body, writes);
        }
    }
}

/// The elements that the loop reads and never changes, if it has another use for the index register.
fn steady_elements(work: &Work, body: &Loop, writes: &Writes) -> IndexSet<Operand> {
    let operands = body.blocks.iter().flat_map(|block| work.routine.blocks[block].operands());
    let elements = operands.filter(|operand| operand.is_memory() && operand.used_name().is_some());
    let (steady, moving): (IndexSet<_>, IndexSet<_>) =
        elements.partition(|&element| work.scope().is_invariant(element, writes));
    let needs_x = |element: &Operand| moving.iter().any(|other| other.used_name() != element.used_name());
    steady.into_iter().take(MOST_ELEMENTS).filter(needs_x).collect()
}

/// Whether the element can be read even if the loop never gets to it.
fn is_within_its_array(element: Operand, bounds: &Bounds, names: &Names) -> bool {
    let Some(Address { base: Base::Name(array), index: Some(index), offset }) = element.address() else { return false };
    let range = bounds.of(Operand::Name(index));
    range.low + i64::from(offset) >= 0 && range.high + i64::from(offset) < i64::from(names[array].data_type.size())
}

fn fetch_before(work: &mut Work, body: &Loop, preheader: BlockId, element: Operand) {
    let fetched = work.names.temporary(work.names.data_type_for(element), work.routine.id);
    let origin = work.routine.blocks[body.header].origin();
    work.notes.add(origin, |row| message!("pass-load-before", row));
    replace(work, body.blocks.iter(), element, fetched);
    // It goes ahead of the counter's first value, which other passes look for at the end.
    let scope = work.effects.within(work.routine, work.names);
    let quads = &mut work.routine.blocks[preheader].quads;
    let is_apart = |last: &Quad| matches!(last.kind, QuadKind::Assign { .. }) && !scope.may_change(last, element);
    let at = quads.len() - usize::from(quads.last().is_some_and(is_apart));
    quads.insert(at, Quad::assign(fetched, Expression::Copy(element), origin));
}

fn replace(work: &mut Work, blocks: impl Iterator<Item = BlockId>, element: Operand, fetched: NameId) {
    for id in blocks {
        let block = &mut work.routine.blocks[id];
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        operands.filter(|operand| **operand == element).for_each(|operand| *operand = Operand::Name(fetched));
    }
}

fn fetch_apart(work: &mut Work, body: &Loop, mut writes: Writes) {
    let mut header = work.routine.blocks[body.header].clone();
    let mut quads = Vec::new();
    let fetch = |work: &mut Work, writes: &Writes, quads: &mut Vec<Quad>, operand: &mut Operand, origin| {
        if operand.is_memory() && operand.used_name().is_some() && work.scope().is_invariant(*operand, writes) {
            let fetched = work.names.temporary(work.names.data_type_for(*operand), work.routine.id);
            work.notes.add(origin, |row| message!("pass-load-apart", row));
            quads.push(Quad::assign(fetched, Expression::Copy(*operand), origin));
            // The header comes before the rest of the loop, which need not find the element again.
            replace(work, body.blocks.iter().filter(|&block| block != body.header), *operand, fetched);
            *operand = Operand::Name(fetched);
        }
    };
    for mut quad in std::mem::take(&mut header.quads) {
        let origin = quad.origin;
        if let QuadKind::Assign { to, value: Expression::Binary(..), .. } = quad.kind {
            quad.operands_mut().for_each(|operand| fetch(work, &writes, &mut quads, operand, origin));
            let is_steady = quad.operands().all(|operand| work.scope().is_invariant(operand, &writes));
            if is_steady && work.names.is_temporary(to) && work.scope().is_set_once(to, &writes) {
                writes.counts.remove(&to);
            }
        }
        quads.push(quad);
    }
    header.exit.operands_mut().for_each(|operand| fetch(work, &writes, &mut quads, operand, header.exit_origin));
    work.routine.blocks[body.header] = Block { quads, ..header };
}
