//! Indirect addressing for an element that stays in one place while a loop has another use for X.
//!
//! Its whole address is computed once, into a working variable, and `LDA @T1` then reaches it with no register at all.
//! The element itself stays in memory, so it does not matter what else the loop reads or changes.
//!
//! The bar marks the rows of the loop.
//!
//! ```text
//! before                        after
//!                                 +    i1   #D-3  i3
//! | :=   D[i1-3]  D[i2]         | :=   @i3        D[i2]
//! ```

use indexmap::IndexMap;

use super::frames::Layout;
use crate::flow::{Effects, Frequencies, Loop, Shape};
use crate::quad::{Address, Base, Binary, DataType, Expression, Names, Operand, Quad, Routine};

/// An address takes about three instructions to make, and each use of it saves one or two.
const FEWEST_USES: f32 = 3.0;

pub(super) fn for_steady_elements(
    routine: &mut Routine,
    (shape, frequencies): (&Shape, &Frequencies),
    effects: &Effects,
    layout: &Layout,
    names: &mut Names,
) {
    for body in shape.loops.all.iter().filter(|body| body.height == 0) {
        let mut elements = uses_of_elements(routine, body, frequencies);
        let first = elements.keys().next().map(|address| address.index);
        if elements.keys().all(|address| Some(address.index) == first) {
            continue;
        }
        let scope = effects.within(routine, names);
        let writes = body.writes(routine, scope);
        let ways_in = || shape.graph.predecessors[body.header].iter().copied().filter(|&from| !body.contains(from));
        let entries: f32 = ways_in().map(|from| frequencies.of_block[from]).sum();
        elements.retain(|address, uses| {
            address.name().is_some_and(|array| !layout.is_outer(array, routine.id, names))
                && address.index.is_some_and(|index| scope.is_invariant(Operand::Name(index), &writes))
                && *uses >= FEWEST_USES * entries
        });
        for element in elements.into_keys() {
            let Some(index) = element.index else { continue };
            let pointer = names.temporary(DataType::Word, routine.id);
            let start = Operand::Address(Address { index: None, ..element });
            for from in ways_in() {
                let block = &mut routine.blocks[from];
                let sum = Expression::Binary(Binary::Add, Operand::Name(index), start);
                let origin = block.quads.last().map_or(block.exit_origin, |last| last.origin);
                block.quads.push(Quad::assign(pointer, sum, origin));
            }
            replace(routine, body, element, Address { base: Base::Unknown, index: Some(pointer), offset: 0 });
        }
    }
}

/// How often the loop uses each address that has an index.
fn uses_of_elements(routine: &Routine, body: &Loop, frequencies: &Frequencies) -> IndexMap<Address, f32> {
    let mut elements = IndexMap::new();
    for block in body.blocks.iter() {
        let addresses = routine.blocks[block].operands().filter(|it| it.is_memory()).filter_map(Operand::address);
        for address in addresses.filter(|address| address.index.is_some()) {
            *elements.entry(address).or_default() += frequencies.of_block[block];
        }
    }
    elements
}

fn replace(routine: &mut Routine, body: &Loop, old: Address, new: Address) {
    for block in body.blocks.iter() {
        let block = &mut routine.blocks[block];
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        operands.filter_map(Operand::address_mut).filter(|address| **address == old).for_each(|address| *address = new);
    }
}
