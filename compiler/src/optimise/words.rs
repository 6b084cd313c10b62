//! Whole sets, a word at a time: a union, an intersection, a difference, a comparison or a short copy needs no call.
//!
//! SIC/XE has one index register, so the runtime's loop spends more on finding three operands than on combining them.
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

use sicpas_base::message;

use super::work::Work;
use crate::quad::{
    Address, Binary, Block, BlockId, Branch, Callee, Exit, Expression, MOVE, NameId, Names, Operand, Origin, Quad,
    QuadKind, Relation, Role,
};
use crate::value::Scalar;

/// The words of the longest copy that is written out. Any set has fewer.
const LONGEST_COPY: i32 = 12;
/// About how many quadruples there are for each word.
const GROWTH: usize = 2;

#[derive(Clone, Copy)]
enum Combination {
    Union,
    Intersection,
    Difference,
    /// A word that is zero only if the two are the same.
    Inequality,
    /// The first, as it is.
    Copy,
}

#[derive(Clone, Copy)]
enum Target {
    Words(Address),
    /// The name is told whether every word is zero.
    IsEmpty(NameId),
}

struct Operation {
    combination: Combination,
    operands: [Address; 2],
    target: Target,
    words: i32,
}

pub(super) fn run(work: &mut Work) {
    let mut placed = Vec::new();
    for block in work.routine.blocks.indices() {
        placed.extend(replace_call(work, block).into_iter().flatten().map(|added| (block, added)));
    }
    work.routine.place_around(&[], &placed);
}

fn operation_of(quad: &Quad) -> Option<Operation> {
    use Combination::*;
    use Operand::{Address as At, Word};
    let QuadKind::Call { callee: callee @ Callee::Runtime(name), ref arguments, result } = quad.kind else {
        return None;
    };
    let (combination, operands, target, words) = match (name, arguments.as_slice()) {
        ("XUNION", &[At(to), At(a), At(b), Word(words)]) => (Union, [a, b], Target::Words(to), words),
        ("XINTER", &[At(to), At(a), At(b), Word(words)]) => (Intersection, [a, b], Target::Words(to), words),
        ("XMINUS", &[At(to), At(a), At(b), Word(words)]) => (Difference, [a, b], Target::Words(to), words),
        ("XSETEQ", &[At(a), At(b), Word(words)]) => (Inequality, [a, b], Target::IsEmpty(result?), words),
        ("XSETLE", &[At(a), At(b), Word(words)]) => (Difference, [a, b], Target::IsEmpty(result?), words),
        ("XSETGE", &[At(a), At(b), Word(words)]) => (Difference, [b, a], Target::IsEmpty(result?), words),
        (_, &[At(to), At(from), Word(bytes)]) if callee == MOVE && bytes % 3 == 0 && bytes / 3 <= LONGEST_COPY => {
            (Copy, [from, from], Target::Words(to), bytes / 3)
        }
        _ => return None,
    };
    Some(Operation { combination, operands, target, words })
}

/// Returns the blocks that must follow this one, if it starts with such a call and there is room for more code.
fn replace_call(work: &mut Work, id: BlockId) -> Option<Vec<BlockId>> {
    let call = work.routine.blocks[id].quads.first()?;
    let (Operation { combination, operands, target, words }, origin) = (operation_of(call)?, call.origin);
    *work.room = work.room.checked_sub(GROWTH * words as usize)?;
    work.notes.add(origin, |row| message!("pass-words", row));

    let mut quads = Vec::new();
    let mut any = Operand::Word(0);
    for offset in (0..words).map(|word| 3 * word) {
        let [a, b] = operands.map(|set| word_at(set.plus(offset), work.names));
        let value = combine(work, &mut quads, combination, [a, b], origin);
        match target {
            Target::Words(set) => {
                let to = Operand::Memory(set.plus(offset), Scalar::Word);
                quads.extend((to != value).then_some(Quad { kind: QuadKind::Store { to, from: value }, origin }));
            }
            Target::IsEmpty(_) => any = work.compute(&mut quads, Binary::Or, any, value, origin),
        }
    }

    let blocks = &mut work.routine.blocks;
    let Target::IsEmpty(result) = target else {
        blocks[id].quads.splice(..1, quads);
        return None;
    };
    let [empty, occupied, after] = std::array::from_fn(|n| blocks.next_idx() + n);
    let test =
        Branch { relation: Relation::NotEqual, left: any, right: Operand::Word(0), taken: occupied, otherwise: empty };
    let mut rest = std::mem::replace(&mut blocks[id], Block::new(quads, Exit::Branch(test), origin));
    rest.quads.remove(0);
    let answer = |truth| {
        Block::new(
            vec![Quad::assign(result, Expression::Copy(Operand::Word(truth)), origin)],
            Exit::Fall(after),
            origin,
        )
    };
    blocks.extend([answer(1), answer(0), rest]);
    Some(vec![empty, occupied, after])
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

fn combine(
    work: &mut Work,
    quads: &mut Vec<Quad>,
    combination: Combination,
    [a, b]: [Operand; 2],
    origin: Origin,
) -> Operand {
    let mut compute = |operator, a, b| match (operator, a, b) {
        (Binary::And, Operand::Word(0), _) | (Binary::And, _, Operand::Word(0)) => Operand::Word(0),
        (Binary::And, _, Operand::Word(-1)) => a,
        _ => work.compute(quads, operator, a, b, origin),
    };
    match (combination, b) {
        (Combination::Copy, _) => a,
        (Combination::Union, _) => compute(Binary::Or, a, b),
        (Combination::Intersection, _) => compute(Binary::And, a, b),
        (Combination::Inequality, _) => compute(Binary::Subtract, a, b),
        (Combination::Difference, Operand::Word(bits)) => compute(Binary::And, a, Operand::Word(!bits)),
        // The machine has no NOT. Once B's bits are all there, subtracting takes them away without a borrow.
        (Combination::Difference, _) => {
            let both = compute(Binary::Or, a, b);
            compute(Binary::Subtract, both, b)
        }
    }
}
