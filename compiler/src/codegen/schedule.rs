//! Scheduling for X: there is only one index register, so a subscript is best computed just before it is used.
//!
//! The quadruples find the element on the left of an assignment first. If the right has a subscript of its own, the first
//! would have to wait in memory.
//!
//! ```text
//! before                   after
//! *   I   #3  i1           *   J   #3  i2
//! *   J   #3  i2           :=  B[i2]   i3
//! :=  B[i2]   i3           *   I   #3  i1
//! :=  i3      A[i1]        :=  i3      A[i1]
//! ```
//!
//! Likewise an exchange of two elements first stores the one whose subscript is still in X. And an element that was
//! fetched for one use, as an inlined function's argument is, becomes an operand there if X still leads to it. And a
//! subscript that has just been checked is multiplied while it is still in A.

use crate::flow::{Mentions, Scope};
use crate::quad::{Address, Binary, Block, Expression, NameId, Operand, Quad, QuadKind, Routine};
use crate::value::Scalar;

/// How many steps a subscript may be moved.
const FURTHEST: usize = 16;

pub(super) fn schedule(routine: &mut Routine, scope: Scope) {
    let mentions = Mentions::of(routine, scope.names);
    for block in &mut routine.blocks {
        for at in (0..block.quads.len()).rev() {
            fetch_when_used(block, at, &mentions, scope);
        }
        (0..block.quads.len()).for_each(|at| follow_check(block, at, scope));
        let mut moved = Vec::new();
        for at in (0..block.quads.len()).rev() {
            let Some((name, first_use)) = movable(block, at, scope).filter(|it| it.1 > at + 1) else { continue };
            let other_index = |step: &Quad| step.operands().any(|operand| index(operand).is_some_and(|it| it != name));
            let is_subscript = operands(block, first_use).any(|operand| index(operand) == Some(name));
            // What only feeds a step that has moved goes with it.
            let feeds_one = block.quads.get(first_use).and_then(Quad::result).is_some_and(|it| moved.contains(&it));
            if feeds_one || is_subscript && block.quads[at + 1..first_use].iter().any(other_index) {
                block.quads[at..first_use].rotate_left(1);
                moved.insert(0, name);
                moved.truncate(FURTHEST);
            }
        }
        for at in 1..block.quads.len() {
            if ends_with_exchange(&block.quads[..=at], scope) {
                block.quads.swap(at - 1, at);
            }
        }
    }
}

/// Moves the product of a first subscript up to its check, past the steps that find the second.
fn follow_check(block: &mut Block, at: usize, scope: Scope) {
    let QuadKind::Assign { to, value: Expression::Binary(Binary::Multiply, row, Operand::Word(_)), traps: false } =
        block.quads[at].kind
    else {
        return;
    };
    let Some(row) = row.name().filter(|&row| scope.names.is_temporary(row) && scope.names.is_temporary(to)) else {
        return;
    };
    let is_in_the_way = |step: &Quad| {
        let names = step.operands().filter_map(Operand::used_name).chain(step.result());
        step.is_call() || names.into_iter().any(|name| name == row || name == to)
    };
    if let Some(last) = (at.saturating_sub(FURTHEST)..at).rev().find(|&step| is_in_the_way(&block.quads[step]))
        && ends_with_check(&block.quads[..=last], row)
    {
        block.quads[last + 1..=at].rotate_right(1);
    }
}

/// Whether the last step checks the name, or gives it an element that has just been checked.
fn ends_with_check(steps: &[Quad], name: NameId) -> bool {
    let [earlier @ .., last] = steps else { return false };
    match last.kind {
        QuadKind::Check(check) => check.value == Operand::Name(name),
        QuadKind::Assign { to, value: Expression::Copy(Operand::Name(from)), .. } => {
            to == name && earlier.last().is_some_and(Quad::is_check) && ends_with_check(earlier, from)
        }
        _ => false,
    }
}

fn fetch_when_used(block: &mut Block, at: usize, mentions: &Mentions, scope: Scope) {
    let QuadKind::Assign { value: Expression::Copy(element), .. } = block.quads[at].kind else { return };
    let Operand::Memory(_, Scalar::Word | Scalar::Real) = element else { return };
    let Some((name, used_at)) = movable(block, at, scope).filter(|&(name, _)| mentions.is_link(name)) else { return };
    let other_index = |operand| index(operand).is_some_and(|other| Some(other) != index(element));
    if (at..=used_at).any(|step| operands(block, step).any(other_index)) {
        return;
    }
    let is_the_name = |operand: &&mut Operand| **operand == Operand::Name(name);
    let operand = match block.quads.get_mut(used_at) {
        Some(step @ Quad { kind: QuadKind::Assign { .. }, .. }) => step.operands_mut().find(is_the_name),
        Some(_) => None,
        None => block.exit.operands_mut().find(is_the_name),
    };
    if let Some(operand) = operand {
        *operand = element;
        block.quads.remove(at);
    }
}

/// Whether the last two steps store each of two elements of an array in the place of the other. They may then come in
/// either order: if the two are one element, they store the same value.
fn ends_with_exchange(steps: &[Quad], scope: Scope) -> bool {
    let [earlier @ .., first, second] = steps else { return false };
    let QuadKind::Store { to: one, from: Operand::Name(old_other) } = first.kind else { return false };
    let QuadKind::Store { to: other, from: Operand::Name(old_one) } = second.kind else { return false };
    // How long ago the name was given the element, if it still has it.
    let age = |name, element| {
        let disturbs = |step: &Quad| scope.may_write(step, name) || scope.may_change(step, element);
        let (age, latest) = earlier.iter().rev().take(FURTHEST).enumerate().find(|(_, step)| disturbs(step))?;
        let fetch = QuadKind::Assign { to: name, value: Expression::Copy(element), traps: false };
        (latest.kind == fetch && !scope.may_change(latest, element)).then_some(age)
    };
    let unindexed = |element| match element {
        Operand::Memory(address, scalar) => Operand::Memory(Address { index: None, ..address }, scalar),
        other => other,
    };
    unindexed(one) == unindexed(other)
        && !scope.may_reach_a_name(one)
        && age(old_one, one).zip(age(old_other, other)).is_some_and(|(one, other)| other < one)
}

/// The temporary that a step sets, and the first step to use it, if the one could be put off until the other.
fn movable(block: &Block, at: usize, scope: Scope) -> Option<(NameId, usize)> {
    let step = &block.quads[at];
    let QuadKind::Assign { to, .. } = step.kind else { return None };
    if !scope.names.is_temporary(to) || step.may_fault(scope.names) {
        return None;
    }
    for later in at + 1..=block.quads.len().min(at + FURTHEST) {
        if operands(block, later).any(|operand| operand.used_name() == Some(to)) {
            return Some((to, later));
        }
        let other = block.quads.get(later)?;
        if other.is_call()
            || other.result() == Some(to)
            || step.operands().any(|operand| scope.may_change(other, operand))
        {
            return None;
        }
    }
    None
}

/// The operands of a step, or of the exit that follows the last.
fn operands(block: &Block, at: usize) -> impl Iterator<Item = Operand> {
    let of_exit = (at == block.quads.len()).then(|| block.exit.operands());
    block.quads.get(at).into_iter().flat_map(Quad::operands).chain(of_exit.into_iter().flatten())
}

fn index(operand: Operand) -> Option<NameId> {
    operand.used_name().filter(|_| operand.is_memory())
}
