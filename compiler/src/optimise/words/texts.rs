//! Comparing two arrays of characters. The first character of a word is its highest byte, so words are in the order of
//! their texts, and the first two that differ settle the matter.
//!
//! Only the sign is in the way: a word that starts with a character above 127 is negative. So where the order matters,
//! the highest bit of each is first turned over, by adding the least integer.

use std::cmp::Ordering;

use sicpas_base::word::MININT;

use super::word_at;
use crate::optimise::work::Work;
use crate::quad::{Address, Binary, Block, BlockId, Branch, Exit, NameId, Operand, Relation, outcomes};

/// The branch that compares the result of the block's only quadruple with zero.
pub(super) fn test_of(block: &Block, result: NameId) -> Option<Branch> {
    let Exit::Branch(test) = block.exit else { return None };
    (block.quads.len() == 1 && (test.left, test.right) == (Operand::Name(result), Operand::Word(0))).then_some(test)
}

/// Replaces the call and its test, and returns the blocks that must follow this one.
pub(super) fn compare(
    work: &mut Work,
    first: BlockId,
    test: Branch,
    texts: [Address; 2],
    offsets: &[i32],
) -> Vec<BlockId> {
    let origin = work.routine.blocks[first].exit_origin;
    let target = |outcome| if outcomes(test.relation).contains(&outcome) { test.taken } else { test.otherwise };
    let (if_less, if_greater) = (target(Ordering::Less), target(Ordering::Greater));
    let (bias, ways_out): (_, &[_]) = match if_less == if_greater {
        true => (0, &[(Relation::NotEqual, if_less)]),
        false => (MININT, &[(Relation::Less, if_less), (Relation::Greater, if_greater)]),
    };

    let added = work.routine.blocks.next_idx();
    for &offset in offsets {
        let mut quads = Vec::new();
        let [left, right] = texts.map(|text| {
            let word = word_at(text.plus(offset), work.names);
            work.compute(&mut quads, Binary::Add, word, Operand::Word(bias), origin)
        });
        let blocks = &mut work.routine.blocks;
        if offsets.last() == Some(&offset) {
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
