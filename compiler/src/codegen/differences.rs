//! Differences whose second operand is a multiple. `X - Y * 3` needs the product put aside while X is loaded, and
//! `Y * -3 + X` does not.
//!
//! ```text
//! before                   after
//! *   Y   #3  i1           *   Y   #-3  i1
//! -   X   i1  i2           +   i1  X    i2
//! ```
//!
//! A difference that is only tested for zero, as a remainder often is, need not be computed: its operands are compared.

use std::cell::OnceCell;

use crate::flow::Mentions;
use crate::quad::{
    Binary, Block, Exit, Expression, NameId, Names, Operand, Quad, QuadKind, Relation, Routine, mirrored, wrap,
};

pub(super) fn turn_into_sums(routine: &mut Routine, names: &Names) {
    let mentions = OnceCell::new();
    for block in routine.blocks.indices() {
        if let Some(difference) = tested_for_zero(&routine.blocks[block])
            && mentions.get_or_init(|| Mentions::of(routine, names)).is_link(difference)
        {
            compare_operands(&mut routine.blocks[block]);
        }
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

/// The result of the block's last step, if its branch compares that with zero.
fn tested_for_zero(block: &Block) -> Option<NameId> {
    let Exit::Branch(branch) = block.exit else { return None };
    let last = block.quads.last()?.result()?;
    let operands = [Operand::Name(last), Operand::Word(0)];
    let is_tested = operands.iter().all(|operand| [branch.left, branch.right].contains(operand));
    let is_exact = matches!(branch.relation, Relation::Equal | Relation::NotEqual) || ends_with_remainder(block);
    (is_tested && is_exact).then_some(last)
}

/// Whether the last steps are `A - A DIV B * B`, which cannot wrap, so that its sign too says how its operands compare.
fn ends_with_remainder(block: &Block) -> bool {
    let operation = |back: usize, wanted| match block.quads.iter().nth_back(back)?.kind {
        QuadKind::Assign { to, value: Expression::Binary(operator, a, b), .. } if operator == wanted => {
            Some((Operand::Name(to), a, b)).filter(|&(to, ..)| to != a && to != b)
        }
        _ => None,
    };
    match [operation(2, Binary::Divide), operation(1, Binary::Multiply), operation(0, Binary::Subtract)] {
        [Some((quotient, a, b)), Some((product, multiplicand, multiplier)), Some((_, minuend, subtrahend))] => {
            (multiplicand, multiplier, minuend, subtrahend) == (quotient, b, a, product) && product != a
        }
        _ => false,
    }
}

fn compare_operands(block: &mut Block) {
    if let Exit::Branch(branch) = &mut block.exit
        && let Some(Quad { kind: QuadKind::Assign { value, traps: false, .. }, .. }) = block.quads.last()
        && let Expression::Binary(Binary::Subtract, a, b @ Operand::Name(_)) = *value
    {
        // The first jump for JNE is for "less", and a remainder is more often positive.
        let relation = if branch.right == Operand::Word(0) { mirrored(branch.relation) } else { branch.relation };
        (branch.left, branch.right, branch.relation) = (b, a, relation);
        block.quads.pop();
    }
}
