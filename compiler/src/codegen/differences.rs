//! Differences whose second operand is a multiple. `X - Y * 3` needs the product put aside while X is loaded, and
//! `Y * -3 + X` does not.
//!
//! ```text
//! before                   after
//! *   Y   #3  i1           *   Y   #-3  i1
//! -   X   i1  i2           +   i1  X    i2
//! ```

use std::cell::OnceCell;

use crate::flow::Mentions;
use crate::quad::{Binary, Expression, NameId, Names, Operand, Quad, QuadKind, Routine, wrap};

pub(super) fn turn_into_sums(routine: &mut Routine, names: &Names) {
    let mentions = OnceCell::new();
    for block in routine.blocks.indices() {
        for at in 1..routine.blocks[block].quads.len() {
            let steps = &routine.blocks[block].quads;
            if let Some((product, kinds)) = as_sum(&steps[at - 1], &steps[at])
                && mentions.get_or_init(|| Mentions::of(routine, names)).is_link(product)
            {
                let steps = &mut routine.blocks[block].quads;
                [steps[at - 1].kind, steps[at].kind] = kinds;
            }
        }
    }
}

/// The name of the product, and the two steps rewritten. A product that traps must keep its sign for the report.
fn as_sum(first: &Quad, second: &Quad) -> Option<(NameId, [QuadKind; 2])> {
    use Expression::Binary as Operation;
    let QuadKind::Assign { to: product, value: Operation(Binary::Multiply, a, b), traps: false } = first.kind else {
        return None;
    };
    let QuadKind::Assign { to, value: Operation(Binary::Subtract, left, right), traps: false } = second.kind else {
        return None;
    };
    let ((multiplicand, Operand::Word(factor)) | (Operand::Word(factor), multiplicand)) = (a, b) else { return None };
    let negated = Operation(Binary::Multiply, multiplicand, Operand::Word(wrap(-i64::from(factor))));
    let kinds = [
        QuadKind::Assign { to: product, value: negated, traps: false },
        QuadKind::Assign { to, value: Operation(Binary::Add, right, left), traps: false },
    ];
    (right == Operand::Name(product)).then_some((product, kinds))
}
