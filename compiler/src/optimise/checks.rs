//! Needless checks: those that the ranges of the values prove will pass.
//!
//! In `FOR I := 1 TO 10 DO A[I] := 0` the loop's own test keeps I within the bounds of A. The same ranges show which
//! operations cannot overflow, and which comparisons always go one way.
//!
//! ```text
//! before                  after
//! JGT    I  #10  (9)      JGT    I  #10  (9)
//! CHECK  I  1..10
//! -      I  #1   i1       -      I  #1   i1
//! ```

use sicpas_base::message;

use super::work::{Notes, Work};
use crate::flow::{Bounds, Ranges};
use crate::quad::{Block, Branch, Exit, Quad, QuadKind, Relation, negated, outcomes};

pub(super) fn run(work: &mut Work) {
    let (routine, scope, notes) = work.parts();
    let ranges = Ranges::before_blocks(routine, scope);
    let mut is_decided = false;
    for (block, bounds) in routine.blocks.iter_mut().zip(ranges) {
        let Some(mut bounds) = bounds else { continue };
        block.quads.retain_mut(|quad| {
            let stays = relax(quad, &bounds, notes);
            bounds.step(quad, scope);
            stays
        });
        if matches!(block.exit, Exit::Branch(branch) if !scope.names.is_real(branch.left)) {
            is_decided |= decide(block, &bounds, notes);
        }
    }
    if is_decided { routine.straighten() } else { routine.normalise() }
}

/// Drops what the quadruple need not test, and tells whether anything is left of it.
fn relax(quad: &mut Quad, bounds: &Bounds, notes: &mut Notes) -> bool {
    match &mut quad.kind {
        QuadKind::Check(check) => {
            let range = bounds.of(check.value);
            let needs =
                (check.tests_low && range.low < check.low.into(), check.tests_high && range.high > check.high.into());
            if needs != (check.tests_low, check.tests_high) {
                notes.add(quad.origin, |row| {
                    message!(
                        "pass-check-dropped",
                        row,
                        is_whole = needs == (false, false),
                        low = check.low,
                        high = check.high,
                        least = range.low,
                        most = range.high
                    )
                });
                (check.tests_low, check.tests_high) = needs;
            }
            needs != (false, false)
        }
        QuadKind::Assign { value, traps: traps @ true, .. } => {
            if let Some(range) = bounds.of_result(*value).filter(|range| range.fits_a_word()) {
                notes.add(quad.origin, |row| message!("pass-cannot-overflow", row, low = range.low, high = range.high));
                *traps = false;
            }
            true
        }
        _ => true,
    }
}

fn decide(block: &mut Block, bounds: &Bounds, notes: &mut Notes) -> bool {
    let Exit::Branch(branch) = block.exit else { return false };
    let (left, right) = (bounds.of(branch.left), bounds.of(branch.right));
    let can_hold = |relation: Relation| outcomes(relation).iter().any(|&outcome| left.can_be(outcome, right));
    let (exit, is_taken) = match (can_hold(branch.relation), can_hold(negated(branch.relation))) {
        (true, true) => {
            sharpen(block, can_hold, notes);
            return false;
        }
        (true, false) => (Exit::Jump(branch.taken), true),
        (false, _) => (Exit::Fall(branch.otherwise), false),
    };
    notes.add(block.exit_origin, |row| {
        let [left, right] = [left, right].map(|range| format!("{}..{}", range.low, range.high));
        message!("pass-known-branch", row, is_taken, left, right)
    });
    block.exit = exit;
    true
}

/// SIC/XE needs two jumps for `<>`, but only one if the operands can differ in just one way.
fn sharpen(block: &mut Block, can_hold: impl Fn(Relation) -> bool, notes: &mut Notes) {
    if let Exit::Branch(branch @ Branch { relation: Relation::NotEqual, .. }) = &mut block.exit
        && can_hold(Relation::Less) != can_hold(Relation::Greater)
    {
        notes.add(block.exit_origin, |row| message!("pass-one-jump", row));
        branch.relation = if can_hold(Relation::Less) { Relation::Less } else { Relation::Greater };
    }
}
