//! One character: adding it to a string, or changing its case, takes fewer instructions than to call the runtime.

use std::ops::RangeInclusive;

use crate::optimise::work::Work;
use crate::quad::{
    Address, Binary, Block, BlockId, Branch, DataType, Exit, Expression, NameId, Operand, Quad, QuadKind, Relation,
};
use crate::value::Scalar;

/// `IF LENGTH(S) < ROOM THEN BEGIN INC(S[0]); S[LENGTH(S)] := C END`
pub(super) fn append(work: &mut Work, block: BlockId, string: Address, room: i32, character: Operand) -> Vec<BlockId> {
    let origin = work.routine.blocks[block].origin();
    let length_byte = Operand::Memory(string, Scalar::Byte);
    let [held, length] = std::array::from_fn(|_| work.names.temporary(DataType::Word, work.routine.id));
    let before =
        [(held, character), (length, length_byte)].map(|(to, from)| Quad::assign(to, Expression::Copy(from), origin));

    let store = |to, from| Quad { kind: QuadKind::Store { to, from }, origin };
    let mut body = Vec::new();
    let longer = work.compute(&mut body, Binary::Add, Operand::Name(length), Operand::Word(1), origin);
    body.push(store(length_byte, longer));
    let index =
        work.compute(&mut body, Binary::Add, longer, string.index.map_or(Operand::Word(0), Operand::Name), origin);
    body.push(store(Operand::Memory(Address { index: index.name(), ..string }, Scalar::Byte), Operand::Name(held)));
    // No byte is above 255, and the code generator expects "equal" to be rare.
    let is_full = if room == 255 { Relation::Equal } else { Relation::GreaterOrEqual };
    replace_call(work, block, before.into(), (length, &[(is_full, room)]), body)
}

/// `RESULT := C; IF RESULT IN LETTERS THEN RESULT := RESULT + SHIFT`
pub(super) fn change_case(
    work: &mut Work,
    block: BlockId,
    (result, character): (NameId, Operand),
    letters: RangeInclusive<u8>,
    shift: i32,
) -> Vec<BlockId> {
    let origin = work.routine.blocks[block].origin();
    let before = Quad::assign(result, Expression::Copy(character), origin);
    let body =
        Quad::assign(result, Expression::Binary(Binary::Add, Operand::Name(result), Operand::Word(shift)), origin);
    let outside = [(Relation::Less, i32::from(*letters.start())), (Relation::Greater, i32::from(*letters.end()))];
    replace_call(work, block, vec![before], (result, &outside), vec![body])
}

/// In place of the call that starts the block: `before`, and then `body` unless the name passes one of the tests.
/// Returns the blocks that must follow this one.
fn replace_call(
    work: &mut Work,
    block: BlockId,
    before: Vec<Quad>,
    (tested, tests): (NameId, &[(Relation, i32)]),
    body: Vec<Quad>,
) -> Vec<BlockId> {
    let blocks = &mut work.routine.blocks;
    let origin = blocks[block].quads.remove(0).origin;
    let first = blocks.next_idx();
    let after = first + tests.len() + 1;
    let rest = std::mem::replace(&mut blocks[block], Block::new(before, Exit::Fall(first), origin));
    for &(relation, constant) in tests {
        let (left, right, otherwise) = (Operand::Name(tested), Operand::Word(constant), blocks.next_idx() + 1);
        blocks.push(Block::new(
            Vec::new(),
            Exit::Branch(Branch { relation, left, right, taken: after, otherwise }),
            origin,
        ));
    }
    blocks.extend([Block::new(body, Exit::Fall(after), origin), rest]);
    blocks.indices().skip(first.index()).collect()
}
