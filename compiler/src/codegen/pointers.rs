//! Running pointers: a running offset that also has its array's address in it.
//!
//! There is one index register, so a loop over two rows must load X for each in turn. But a whole address can be
//! followed from B, by base-relative addressing. The offset that ends the loop stays as it is, for X, unless some
//! other index needs that. Then its limit becomes an address too.
//!
//! ```text
//! before                        after
//!   :=   #3       i1              :=   #B       i1
//! | :=   B[i1-3]  A[i2]         | :=   @i1      A[i2]
//! | +    i1  #3   i1            | +    i1  #3   i1
//! ```

use index_vec::index_vec;
use rustc_hash::FxHashMap;

use super::frames::{Layout, REACH};
use crate::flow::{Mentions, Set};
use crate::quad::{
    Address, Base, Binary, Block, BlockId, Branch, Exit, Expression, NameId, Names, Operand, Quad, QuadKind, Routine,
};

/// How many blocks after its last element the test of an offset is looked for.
const NEAR: usize = 32;

/// How far outside its array a limit may lie, and still be sure to be an address of the machine.
const SLACK: i32 = 256;

/// The elements that an offset leads to.
struct Elements {
    /// That with the least constant, without the index.
    first: Address,
    greatest_offset: i32,
    /// How many operands there are in the same array as the first.
    count: usize,
    /// The first and the last block that has one.
    blocks: (BlockId, BlockId),
}

pub(super) fn from_offsets(routine: &mut Routine, layout: &Layout, names: &Names) {
    let pointers = running_offsets(routine, layout, names);
    for block in routine.blocks.iter_mut().filter(|_| !pointers.is_empty()) {
        if let Exit::Branch(Branch { left: Operand::Name(offset), right: limit, .. }) = &mut block.exit
            && let Some((first, bytes)) = pointers.get(offset).zip(limit.word())
        {
            *limit = Operand::Address(first.plus(bytes));
        }
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        for address in operands.filter_map(Operand::address_mut) {
            if let Some(first) = address.index.and_then(|index| pointers.get(&index)) {
                (address.base, address.offset) = (Base::Unknown, address.offset - first.offset);
            }
        }
        for at in (0..block.quads.len()).rev() {
            let step = &mut block.quads[at];
            let Some((to, &first)) = step.result().and_then(|to| Some((to, pointers.get(&to)?))) else { continue };
            let size = first.name().map_or(0, |array| names[array].data_type.size() as i32);
            match step.kind {
                _ if moved(step).is_some() => {}
                QuadKind::Assign { value: Expression::Copy(Operand::Word(start)), .. }
                    if (0..size).contains(&(first.offset + start)) =>
                {
                    *step = Quad::assign(to, Expression::Copy(Operand::Address(first.plus(start))), step.origin);
                }
                _ => {
                    let sum = Expression::Binary(Binary::Add, Operand::Name(to), Operand::Address(first));
                    let added = Quad::assign(to, sum, step.origin);
                    block.quads.insert(at + 1, added);
                }
            }
        }
    }
}

/// The name that the step moves up or down by something else.
fn moved(step: &Quad) -> Option<NameId> {
    match step.kind {
        QuadKind::Assign {
            to,
            value: Expression::Binary(Binary::Add | Binary::Subtract, Operand::Name(a), b),
            traps: false,
        } if a == to => Some(to).filter(|_| b.used_name() != Some(to)),
        _ => None,
    }
}

/// The temporaries that only move and index one static array, beside some other index; each with its first element.
fn running_offsets(routine: &Routine, layout: &Layout, names: &Names) -> FxHashMap<NameId, Address> {
    let mut moves: FxHashMap<NameId, usize> = FxHashMap::default();
    for name in routine.quads().filter_map(moved).filter(|&name| names.is_temporary(name)) {
        *moves.entry(name).or_default() += 1;
    }
    let mut found: FxHashMap<NameId, Elements> = FxHashMap::default();
    // How many operands with an index come before each block.
    let mut indexed_before = index_vec![0];
    for (id, block) in routine.blocks.iter_enumerated().filter(|_| !moves.is_empty()) {
        let mut indexed = indexed_before[id];
        for address in block.operands().filter(|operand| operand.is_memory()).filter_map(Operand::address) {
            indexed += usize::from(address.index.is_some());
            let Some(index) = address.index.filter(|index| moves.contains_key(index)) else { continue };
            let first = Address { index: None, ..address };
            let known = found.entry(index).or_insert(Elements {
                first,
                greatest_offset: first.offset,
                count: 0,
                blocks: (id, id),
            });
            known.first.offset = known.first.offset.min(address.offset);
            known.greatest_offset = known.greatest_offset.max(address.offset);
            known.count += usize::from(address.base == known.first.base);
            known.blocks.1 = id;
        }
        indexed_before.push(indexed);
    }
    found.retain(|_, &mut Elements { first, greatest_offset, .. }| {
        first.name().is_some_and(|array| !layout.displacements.contains_key(&array))
            && greatest_offset - first.offset <= REACH
    });
    if !found.is_empty() {
        let mentions = Mentions::of(routine, names);
        found.retain(|&name, elements| {
            let Elements { count, blocks: (top, last), .. } = *elements;
            match mentions.uses(name) - count - moves[&name] {
                0 => indexed_before[last + 1] - indexed_before[top] > count,
                1 => mentions.sets(name) == 2 && gives_way(routine, name, elements, &moves, names),
                _ => false,
            }
        });
    }
    found.into_iter().map(|(name, elements)| (name, elements.first)).collect()
}

/// Whether the offset ends a loop in which X is wanted for an index that is computed there, and is no running offset.
///
/// The loop must start with its element and end with its step. The offset is then so near the array at the test that
/// adding the array's address cannot make it wrap.
fn gives_way(
    routine: &Routine,
    offset: NameId,
    &Elements { first, blocks: (top, last), .. }: &Elements,
    moves: &FxHashMap<NameId, usize>,
    names: &Names,
) -> bool {
    let size = first.name().map_or(0, |array| names[array].data_type.size() as i32);
    let is_short_step = |step: &Quad| {
        moved(step) == Some(offset) && step.operands().any(|by| by.word().is_some_and(|bytes| bytes.abs() <= size))
    };
    let ends_loop = |block: &Block| {
        matches!(block.exit, Exit::Branch(Branch { left, right: Operand::Word(limit), taken, .. })
            if left == Operand::Name(offset) && taken == top && (-SLACK..size + SLACK).contains(&(first.offset + limit)))
            && block.quads.iter().any(is_short_step)
    };
    let Some(further) = routine.blocks[last..].iter().take(NEAR).position(ends_loop) else { return false };
    let body = &routine.blocks[top..=last + further];
    let computed: Set<_> = body.iter().flat_map(|block| &block.quads).filter_map(Quad::result).collect();
    let mut indices = body.iter().flat_map(Block::operands).filter(|it| it.is_memory()).filter_map(Operand::used_name);
    indices.any(|index| computed.contains(index) && !moves.contains_key(&index))
}
