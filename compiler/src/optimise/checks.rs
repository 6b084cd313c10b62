//! Needless checks: those that the ranges of the values prove will pass.
//!
//! In `FOR I := 1 TO 10 DO A[I] := 0` the loop's own test keeps I within the bounds of A. The same ranges show which
//! operations cannot overflow, and which comparisons always go one way.
//!
//! Callers are looked at first, so a routine starts with what is true at all its calls. One that calls itself is looked at
//! again until that no longer changes.
//!
//! ```text
//! before                  after
//! JGT    I  #10  (9)      JGT    I  #10  (9)
//! CHECK  I  1..10
//! -      I  #1   i1       -      I  #1   i1
//! ```

use index_vec::{IndexVec, index_vec};
use sicpas_base::message;

use super::work::{Notes, Whole, Work};
use crate::flow::{Bounds, Effects, Graph, Loop, Ranges, Scope, Set, preserved_ranges};
use crate::ids::{MAIN, RoutineId};
use crate::quad::interval::Range;
use crate::quad::{Block, Branch, Callee, Exit, NameId, Operand, Quad, QuadKind, Relation, Routine, negated};

/// How often a routine's calls of itself may move a bound before it is widened.
const PATIENCE: usize = 2;

/// What the calls so far have in common.
struct Calls<'a> {
    effects: &'a Effects,
    parameters: IndexVec<RoutineId, Vec<NameId>>,
    entries: IndexVec<RoutineId, Option<Bounds>>,
}

pub(super) fn run(whole: &mut Whole) {
    let effects = &*whole.effects();
    if whole.kept.iter().all(|kept| kept.entry.is_none()) {
        whole.program.names.preserved = preserved_ranges(whole.program, effects);
    }
    let parameters = whole.program.routines.iter().map(|routine| routine.parameters.clone()).collect();
    let mut calls = Calls { effects, parameters, entries: index_vec![None; whole.program.routines.len()] };
    let reachable = effects.reachable();
    for group in effects.call_groups().into_iter().rev() {
        for &id in &group {
            whole.work_on(id, |work| {
                let is_first_time = work.kept.entry.is_none();
                let has_unseen_calls = id == MAIN || group.len() > 1 || effects.passed.contains(id);
                let entry = match work.kept.entry.take() {
                    Some(known) => known,
                    None if has_unseen_calls => Bounds::default(),
                    None => {
                        let outside = calls.entries[id].take().unwrap_or_default();
                        calls.with_recursion(work, outside)
                    }
                };
                improve(work, &entry, (is_first_time && reachable[id]).then_some(&mut calls));
                work.kept.entry = Some(entry);
            });
        }
    }
}

impl Calls<'_> {
    fn note(&mut self, quad: &Quad, bounds: &Bounds, scope: Scope) {
        let QuadKind::Call { callee: Callee::Routine(callee), ref arguments, .. } = quad.kind else { return };
        let is_shared = |name| self.effects.is_read_by(name, callee) && !scope.names.is_local(name, callee);
        let arriving = bounds.passing(is_shared, &self.parameters[callee], arguments);
        match &mut self.entries[callee] {
            Some(known) => _ = known.join(&arriving, |_| None),
            unknown => *unknown = Some(arriving),
        }
    }

    /// What holds at the routine's calls of itself, as well as at those from outside.
    fn with_recursion(&mut self, work: &mut Work, outside: Bounds) -> Bounds {
        let id = work.routine.id;
        if !self.effects.callees[id].contains(id) || outside == Bounds::default() {
            return outside;
        }
        let (shape, scope) = (work.shape(), work.scope());
        let ranges = Ranges::new(work.routine, &shape, scope);
        let mut assumed = outside.clone();
        for round in 1.. {
            self.entries[id] = Some(outside.clone());
            for (block, bounds) in work.routine.blocks.iter().zip(ranges.before_blocks(&assumed)) {
                let Some(mut bounds) = bounds else { continue };
                for quad in &block.quads {
                    if matches!(quad.kind, QuadKind::Call { callee: Callee::Routine(callee), .. } if callee == id) {
                        self.note(quad, &bounds, scope);
                    }
                    bounds.step(quad, scope);
                }
            }
            if !assumed
                .join(self.entries[id].as_ref().unwrap_or(&outside), |_| (round > PATIENCE).then_some(Range::WORD))
            {
                break;
            }
        }
        // What was assumed is true, and so is what follows from it, which may be more.
        self.entries[id].take().unwrap_or_default()
    }
}

/// Looks once more at a routine that another pass has changed.
pub(super) fn again(work: &mut Work) {
    let entry = work.kept.entry.clone().unwrap_or_default();
    improve(work, &entry, None);
}

fn improve(work: &mut Work, entry: &Bounds, mut calls: Option<&mut Calls>) {
    let shape = work.shape();
    let (routine, scope, notes) = work.parts();
    let ranges = Ranges::new(routine, &shape, scope).before_blocks(entry);
    let headers = shape.loops.all.iter().filter(|body| has_guard(routine, &shape.graph, body)).map(|body| body.header);
    let kept_tests: Set<_> = headers.collect();
    let mut is_decided = false;
    for ((id, block), bounds) in routine.blocks.iter_mut_enumerated().zip(ranges) {
        let Some(mut bounds) = bounds else { continue };
        let exit = block.exit;
        block.quads.retain_mut(|quad| {
            calls.iter_mut().for_each(|calls| calls.note(quad, &bounds, scope));
            if quad.is_call() {
                bounds.step(quad, scope);
                return true;
            }
            let original = quad.clone();
            let stays = relax(quad, &bounds, scope, notes);
            bounds.step(&original, scope);
            if original.result().is_some_and(|name| exit.operands().any(|it| it == Operand::Name(name))) {
                bounds.relate_sum(&original);
            }
            stays
        });
        if matches!(block.exit, Exit::Branch(branch) if !scope.names.is_real(branch.left)) && !kept_tests.contains(id) {
            is_decided |= decide(block, &bounds, notes);
        }
    }
    if is_decided {
        routine.straighten();
    }
}

/// Whether the loop is a FOR that also leaves before its increment. The test at its top may then never be true, but it is
/// by that test that `unroll` and `rotate` know the loop, and they save more.
fn has_guard(routine: &Routine, graph: &Graph, body: &Loop) -> bool {
    let &[latch] = body.latches.as_slice() else { return false };
    let &[guard] = graph.predecessors[latch].as_slice() else { return false };
    let (Exit::Branch(top), Exit::Branch(bottom)) = (routine.blocks[body.header].exit, routine.blocks[guard].exit)
    else {
        return false;
    };
    bottom.relation == Relation::Equal
        && guard != body.header
        && (top.left, top.right, top.taken) == (bottom.left, bottom.right, bottom.taken)
}

/// Drops what the quadruple need not test, and tells whether anything is left of it.
fn relax(quad: &mut Quad, bounds: &Bounds, scope: Scope, notes: &mut Notes) -> bool {
    match &mut quad.kind {
        QuadKind::Check(check) if bounds.trusts_pointer(*check, scope) => {
            notes.add(quad.origin, |row| message!("pass-pointer-trusted", row));
            false
        }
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
    let can_hold = |relation: Relation| bounds.allows(relation, branch.left, branch.right);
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
