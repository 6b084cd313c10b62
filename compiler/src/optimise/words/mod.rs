//! Short values, a word at a time: copying or comparing them, or combining two sets, needs no call of the runtime.
//!
//! SIC/XE has one index register, so the runtime's loops spend more on finding their operands than on using them.
//! Written out, each word has an address of its own, and a word of a constant is known. Here the sets have two words:
//!
//! ```text
//! before                  after
//! CALL   XUNION           OR   A      B      i1
//! PARAM  S                :=   i1            S
//! PARAM  A                OR   A[#3]  B[#3]  i2
//! PARAM  B                :=   i2            S[#3]
//! PARAM  #2
//! ```

mod sets;
mod texts;

use sicpas_base::message;

use super::work::Work;
use crate::quad::{Address, BlockId, Callee, MOVE, Names, Operand, Origin, Quad, QuadKind, Role};
use crate::value::Scalar;

/// The most bytes that are written out. Any set has fewer.
const LONGEST: i32 = 36;
/// About how many quadruples there are for each word.
const GROWTH: usize = 3;

pub(super) fn run(work: &mut Work) {
    let mut placed = Vec::new();
    for block in work.routine.blocks.indices() {
        placed.extend(replace_call(work, block).into_iter().flatten().map(|added| (block, added)));
    }
    work.routine.place_around(&[], &placed);
}

/// Returns the blocks that must follow this one, if it starts with such a call and there is room for more code.
fn replace_call(work: &mut Work, block: BlockId) -> Option<Vec<BlockId>> {
    use Operand::{Address as At, Word};
    let call = work.routine.blocks[block].quads.first()?;
    let QuadKind::Call { callee: callee @ Callee::Runtime(name), ref arguments, result } = call.kind else {
        return None;
    };
    let origin = call.origin;
    match *arguments.as_slice() {
        [At(to), At(from), Word(bytes)] if callee == MOVE => {
            let offsets = claim(work, bytes, origin)?;
            let store = |offset| QuadKind::Store {
                to: Operand::Memory(to.plus(offset), Scalar::Word),
                from: word_at(from.plus(offset), work.names),
            };
            work.routine.blocks[block]
                .quads
                .splice(..1, offsets.into_iter().map(store).map(|kind| Quad { kind, origin }));
            None
        }
        [At(a), At(b), Word(bytes)] if name == "XCCOMP" => {
            let test = texts::test_of(&work.routine.blocks[block], result?)?;
            let offsets = claim(work, bytes, origin)?;
            Some(texts::compare(work, block, test, [a, b], &offsets))
        }
        [.., Word(words)] => {
            let operation = sets::operation_of(name, arguments, result)?;
            let offsets = claim(work, 3 * words, origin)?;
            Some(sets::operate(work, block, operation, &offsets))
        }
        _ => None,
    }
}

/// Takes room for the code, and gives the offset of each word. The last may overlap the one before.
fn claim(work: &mut Work, bytes: i32, origin: Origin) -> Option<Vec<i32>> {
    if !(3..=LONGEST).contains(&bytes) {
        return None;
    }
    let offsets: Vec<_> = (0..bytes).step_by(3).map(|offset| offset.min(bytes - 3)).collect();
    *work.room = work.room.checked_sub(GROWTH * offsets.len())?;
    work.notes.add(origin, |row| message!("pass-words", row));
    Some(offsets)
}

/// The word itself if it is part of a constant, and otherwise where it is.
fn word_at(address: Address, names: &Names) -> Operand {
    let constant = address.name().map(|name| &names[name]).filter(|name| name.role == Role::Constant);
    let bytes = constant.and_then(|constant| constant.initial.get(usize::try_from(address.offset).ok()?..));
    match bytes {
        Some(&[high, middle, low, ..]) if address.index.is_none() => {
            Operand::Word(i32::from_be_bytes([high, middle, low, 0]) >> 8)
        }
        _ => Operand::Memory(address, Scalar::Word),
    }
}
