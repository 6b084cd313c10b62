//! Comparing two arrays of characters. The first character of a word is its highest byte, so words are in the order of
//! their texts, and the first two that differ settle the matter.
//!
//! Only the sign is in the way: a word that starts with a character above 127 is negative. So where the order matters,
//! the highest bit of each is first turned over, by adding the least integer.
//!
//! A string equals a constant if its length and so many characters do, so that is the same comparison.

use std::cmp::Ordering;

use sicpas_base::word::MININT;

use super::Piece;
use crate::optimise::work::Work;
use crate::quad::{Address, Binary, Block, BlockId, Branch, Exit, NameId, Operand, Relation, outcomes};
use crate::value::Scalar;

/// The branch that compares the result of the block's only quadruple with a constant, and that constant.
fn test_of(block: &Block, result: NameId) -> Option<(Branch, i32)> {
    let Exit::Branch(test) = block.exit else { return None };
    Some((test, test.right.word()?)).filter(|_| block.quads.len() == 1 && test.left == Operand::Name(result))
}

/// The same as a test of the two texts, if the result is negative, zero or positive by their order.
pub(super) fn test_of_order(block: &Block, result: NameId) -> Option<Branch> {
    test_of(block, result).filter(|&(_, constant)| constant == 0).map(|(test, _)| test)
}

/// The same, if the result is whether they are equal.
pub(super) fn test_of_sameness(block: &Block, result: NameId) -> Option<Branch> {
    let (test, constant) = test_of(block, result)?;
    match [0, 1].map(|truth| outcomes(test.relation).contains(&truth.cmp(&constant))) {
        [false, true] => Some(Branch { relation: Relation::Equal, ..test }),
        [true, false] => Some(Branch { relation: Relation::NotEqual, ..test }),
        _ => None,
    }
}

/// Replaces the call and its test, and returns the blocks that must follow this one.
pub(super) fn compare(
    work: &mut Work,
    first: BlockId,
    test: Branch,
    texts: [Address; 2],
    pieces: &[Piece],
) -> Vec<BlockId> {
    let origin = work.routine.blocks[first].exit_origin;
    let target = |outcome| if outcomes(test.relation).contains(&outcome) { test.taken } else { test.otherwise };
    let (if_less, if_greater) = (target(Ordering::Less), target(Ordering::Greater));
    let (bias, ways_out): (_, &[_]) = match if_less == if_greater {
        true => (0, &[(Relation::NotEqual, if_less)]),
        false => (MININT, &[(Relation::Less, if_less), (Relation::Greater, if_greater)]),
    };

    let added = work.routine.blocks.next_idx();
    for piece in pieces {
        let mut quads = Vec::new();
        let [left, right] = texts.map(|text| {
            let word = piece.value(text, work.names);
            work.compute(&mut quads, Binary::Add, word, Operand::Word(bias), origin)
        });
        let blocks = &mut work.routine.blocks;
        if pieces.last() == Some(piece) {
            blocks.push(Block::new(quads, Exit::Branch(Branch { left, right, ..test }), origin));
            break;
        }
        for &(relation, taken) in ways_out {
            let branch = Branch { relation, left, right, taken, otherwise: blocks.next_idx() + 1 };
            blocks.push(Block::new(std::mem::take(&mut quads), Exit::Branch(branch), origin));
        }
    }
    work.routine.blocks[first] = Block::new(Vec::new(), Exit::Fall(added), origin);
    work.routine.blocks.indices().skip(added.index()).collect()
}

/// Calls the runtime only for two strings that have one length, and start alike. Returns the blocks that must follow
/// this one, of which the last has the call.
pub(super) fn compare_starts_first(
    work: &mut Work,
    first: BlockId,
    test: Branch,
    strings: [Address; 2],
) -> Vec<BlockId> {
    let blocks = &mut work.routine.blocks;
    let [lengths, starts] = [Scalar::Byte, Scalar::Word].map(|scalar| strings.map(|it| Operand::Memory(it, scalar)));
    let differ = if test.relation == Relation::Equal { test.otherwise } else { test.taken };
    let [short, start, call] = std::array::from_fn(|n| blocks.next_idx() + n);
    let origin = blocks[first].origin();
    let testing = |relation, [left, right]: [Operand; 2], taken, otherwise| {
        Block::new(Vec::new(), Exit::Branch(Branch { relation, left, right, taken, otherwise }), origin)
    };
    let calling = std::mem::replace(&mut blocks[first], testing(Relation::NotEqual, lengths, differ, short));
    blocks.extend([
        testing(Relation::Less, [lengths[1], Operand::Word(2)], call, start),
        testing(Relation::NotEqual, starts, differ, call),
        calling,
    ]);
    vec![short, start, call]
}
