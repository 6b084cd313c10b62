//! Indirect addressing for an element that seldom or never moves, while a loop has another use for X.
//!
//! Its whole address is computed before the loop and whenever its index changes, and `LDA @T1` then reaches it with no
//! register at all. The element stays in memory, so it does not matter what else the loop reads or changes.
//!
//! The bar marks the rows of the loop.
//!
//! ```text
//! before                        after
//!                                 +    i1   #D-3  i3
//! | :=   D[i1-3]  D[i2]         | :=   @i3        D[i2]
//! ```

use indexmap::{IndexMap, IndexSet};

use super::frames::Layout;
use crate::flow::{Effects, Frequencies, Loop, Scope, Set, Shape};
use crate::quad::{Address, Base, Binary, BlockId, DataType, Expression, NameId, Names, Operand, Quad, Routine};

/// An address takes about three instructions to make, and each use of it saves one or two.
const USES_PER_ENTRY: f32 = 3.0;
/// The greatest share of the iterations on which the index may change: that of a THEN with no ELSE, as in a search for
/// the least element.
const SELDOM: f32 = 0.45;
/// This bounds the work for a loop.
const MOST_ELEMENTS: usize = 16;

pub(super) fn for_steady_elements(
    routine: &mut Routine,
    (shape, frequencies): (&Shape, &Frequencies),
    effects: &Effects,
    layout: &Layout,
    names: &mut Names,
) {
    for body in shape.loops.all.iter().filter(|body| body.height == 0) {
        let mut elements = uses_of_elements(routine, body, frequencies);
        elements.truncate(MOST_ELEMENTS);
        let indexes: IndexSet<_> = elements.keys().filter_map(|address| address.index).collect();
        if indexes.len() < 2 {
            continue;
        }
        let scope = effects.within(routine, names);
        let mut changes: IndexMap<NameId, f32> =
            indexes.into_iter().map(|index| (index, changes_of(index, routine, body, frequencies, scope))).collect();
        // X is left to the index that changes most.
        changes.values_mut().max_by(|a, b| a.total_cmp(b)).into_iter().for_each(|most| *most = f32::INFINITY);
        let ways_in: Vec<_> =
            shape.graph.predecessors[body.header].iter().copied().filter(|&from| !body.contains(from)).collect();
        let entries: f32 = ways_in.iter().map(|&from| frequencies.of_block[from]).sum();
        elements.retain(|address, uses| {
            let changes = address.index.and_then(|index| changes.get(&index));
            address.name().is_some_and(|array| !layout.is_outer(array, routine.id, names))
                && changes.is_some_and(|&changes| {
                    changes <= SELDOM * frequencies.of_block[body.header] && *uses >= USES_PER_ENTRY * entries + changes
                })
        });
        for element in elements.into_keys() {
            let pointer = names.temporary(DataType::Word, routine.id);
            keep_address(routine, body, &ways_in, element, pointer);
            replace(routine, body, element, Address { base: Base::Unknown, index: Some(pointer), offset: 0 });
        }
    }
}

/// Has the pointer set on each way into the loop, and after each change of the element's index.
fn keep_address(routine: &mut Routine, body: &Loop, ways_in: &[BlockId], element: Address, pointer: NameId) {
    let Some(index) = element.index else { return };
    let sum =
        Expression::Binary(Binary::Add, Operand::Name(index), Operand::Address(Address { index: None, ..element }));
    for &from in ways_in {
        let block = &mut routine.blocks[from];
        let origin = block.quads.last().map_or(block.exit_origin, |last| last.origin);
        block.quads.push(Quad::assign(pointer, sum, origin));
    }
    for block in body.blocks.iter() {
        let steps = &mut routine.blocks[block].quads;
        for at in (0..steps.len()).rev() {
            if steps[at].result() == Some(index) {
                steps.insert(at + 1, Quad::assign(pointer, sum, steps[at].origin));
            }
        }
    }
}

/// How often the loop uses each address that has an index. An index that the same block computes can go straight into X,
/// so such a use counts for nothing.
fn uses_of_elements(routine: &Routine, body: &Loop, frequencies: &Frequencies) -> IndexMap<Address, f32> {
    let mut elements = IndexMap::new();
    for block in body.blocks.iter() {
        let addresses = routine.blocks[block].operands().filter(|it| it.is_memory()).filter_map(Operand::address);
        let results: Set<_> = routine.blocks[block].quads.iter().filter_map(Quad::result).collect();
        for address in addresses {
            let Some(index) = address.index else { continue };
            *elements.entry(address).or_default() +=
                if results.contains(index) { 0.0 } else { frequencies.of_block[block] };
        }
    }
    elements
}

/// How often the loop replaces an index; without end if it may step it, or change it without naming it.
fn changes_of(index: NameId, routine: &Routine, body: &Loop, frequencies: &Frequencies, scope: Scope) -> f32 {
    let mut changes = 0.0;
    for block in body.blocks.iter() {
        for step in routine.blocks[block].quads.iter().filter(|step| scope.may_write(step, index)) {
            let is_replaced = step.result() == Some(index) && scope.reads(step).all(|name| name != index);
            changes += if is_replaced { frequencies.of_block[block] } else { f32::INFINITY };
        }
    }
    changes
}

fn replace(routine: &mut Routine, body: &Loop, old: Address, new: Address) {
    for block in body.blocks.iter() {
        let block = &mut routine.blocks[block];
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        operands.filter_map(Operand::address_mut).filter(|address| **address == old).for_each(|address| *address = new);
    }
}
