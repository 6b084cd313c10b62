//! Loop versioning: the checks of a loop's subscripts are made once, before it.
//!
//! In `FOR I := 1 TO N DO A[I] := 0` every subscript is in range if N is. A check cannot simply move there, since the
//! fault would come too early. So a *guard* chooses between two versions of the loop: one without the checks, and the
//! original, which runs only when one of them may fail.
//!
//! In terms of the source, with `A : ARRAY[1..10]`:
//!
//! ```text
//! before                             after
//! FOR I := 1 TO N DO                 IF N <= 10 THEN
//!   check I; A[I] := 0                 FOR I := 1 TO N DO A[I] := 0
//!                                    ELSE
//!                                      FOR I := 1 TO N DO check I; A[I] := 0
//! ```

use indexmap::IndexMap;
use sicpas_base::message;

use super::checks;
use super::counters::Counted;
use super::induction::evaluate;
use super::linear::{Forms, Linear};
use super::work::Work;
use crate::flow::{Loops, Mentions, Shape};
use crate::quad::interval::Range;
use crate::quad::{Block, BlockId, Branch, Callee, Check, Exit, Expression, NameId, Operand, Quad, QuadKind, Relation};

/// The most quadruples that a loop may have, and the fewest iterations.
const LARGEST: usize = 80;
const FEWEST_ITERATIONS: i32 = 4;
/// How many different subscripts a guard may test.
const MOST_FORMS: usize = 6;
/// A subscript has at most three terms. If each is in this range, their sum does not wrap.
const MOST_TERMS: usize = 3;
const SMALL: Range = Range { low: -(1 << 21), high: 1 << 21 };

/// The checks of a loop that a guard can stand for.
#[derive(Default)]
struct Covered {
    /// The block and the position of each.
    checks: Vec<(BlockId, usize)>,
    /// Each sum of names that is checked, and the range in which all of its checks pass.
    sums: IndexMap<Linear, Range>,
}

pub(super) fn run(work: &mut Work) {
    if !work.routine.quads().any(Quad::is_check) {
        return;
    }
    let Some(shape) = work.loops() else { return };
    let Shape { graph, loops, .. } = &*shape;
    let (mut ahead, mut behind) = (Vec::new(), Vec::new());
    let innermost = (0..loops.all.len()).filter(|&position| loops.all[position].height == 0);
    let counted = innermost.filter_map(|at| Some((at, Counted::of(work.routine, graph, loops, at, work.scope())?)));
    let found: Vec<_> =
        counted.filter_map(|(at, counted)| Some((at, covered(work, loops, at, &counted)?, counted))).collect();
    let mentions = Mentions::of(work.routine, work.names);
    for (position, covered, counted) in found {
        let blocks: Vec<_> = loops.all[position].blocks.iter().collect();
        let size: usize = blocks.iter().map(|&block| work.routine.blocks[block].quads.len() + 1).sum();
        let Some(room) = work.room.checked_sub(size).filter(|_| size <= LARGEST) else { continue };
        *work.room = room;
        let copies = work.duplicate(&blocks, &mentions);
        copies.values().for_each(|&copy| work.routine.blocks[copy].is_rare = true);
        behind.extend(blocks.iter().map(|block| (blocks[blocks.len() - 1], copies[block])));
        let guard = guard(work, &counted, &covered, copies[&counted.header]);
        ahead.extend(guard.into_iter().map(|block| (counted.header, block)));
        for &(block, at) in covered.checks.iter().rev() {
            let check = work.routine.blocks[block].quads.remove(at);
            work.notes.add(check.origin, |row| message!("pass-guard", row));
        }
    }
    work.routine.place_around(&ahead, &behind);
    if work.has_changed() {
        work.routine.normalise();
        // Some tests of a guard cannot fail, and those that can show that the subscripts cannot overflow.
        checks::again(work);
    }
}

fn covered(work: &Work, loops: &Loops, position: usize, counted: &Counted) -> Option<Covered> {
    let (routine, scope, body) = (&*work.routine, work.scope(), &loops.all[position]);
    let is_short = body.is_brief(routine) || counted.iterations().is_some_and(|(_, count)| count < FEWEST_ITERATIONS);
    let writes = body.writes(routine, scope);
    let counter = counted.counter.name;
    let is_simple = |&(name, factor): &(NameId, i32)| {
        factor.abs() == 1 && (name == counter || scope.is_invariant(Operand::Name(name), &writes))
    };
    let mut covered = Covered::default();
    for block in body.blocks.iter().filter(|_| !is_short) {
        let mut forms = Forms::default();
        for (at, quad) in routine.blocks[block].quads.iter().enumerate() {
            match quad.kind {
                // Beside a call, a check hardly counts.
                QuadKind::Call { callee: Callee::Routine(_), .. } => return None,
                QuadKind::Check(check) => {
                    let Some(form) = check.value.name().map(|name| forms.of_name(name)) else { continue };
                    // An IF may be there to keep any other subscript in range.
                    let is_expected =
                        loops.runs_each_iteration(position, block) || form == Forms::default().of_name(counter);
                    let is_simple =
                        form.array.is_none() && form.terms.len() <= MOST_TERMS && form.terms.iter().all(is_simple);
                    if is_simple && covered.add(check, form, is_expected) {
                        covered.checks.push((block, at));
                    }
                }
                _ => {}
            }
            forms.step(quad, scope);
        }
    }
    let can_pass = covered.sums.values().all(|range| range.low <= range.high);
    (can_pass && !covered.checks.is_empty()).then_some(covered)
}

impl Covered {
    /// Tells whether the guard now stands for the check. Only for one that is expected to pass is it made stricter.
    fn add(&mut self, check: Check, form: Linear, is_expected: bool) -> bool {
        let (constant, sum) = (i64::from(form.constant), Linear { constant: 0, ..form });
        let low = if check.tests_low { check.low.into() } else { Range::WORD.low };
        let high = if check.tests_high { check.high.into() } else { Range::WORD.high };
        let known = self.sums.get(&sum).copied().unwrap_or(Range::WORD);
        let wanted = known.within(Range { low: low - constant, high: high - constant });
        let is_covered = wanted == known || is_expected && self.sums.len() < MOST_FORMS;
        if is_covered {
            self.sums.insert(sum, wanted);
        }
        is_covered
    }
}

/// Puts the tests between the preheader and the header, and returns their blocks. Any that fails goes to `original`.
fn guard(work: &mut Work, counted: &Counted, covered: &Covered, original: BlockId) -> Vec<BlockId> {
    let (counter, origin) = (counted.counter.name, work.routine.blocks[counted.header].exit_origin);
    let first = counted.first.map_or(Operand::Name(counter), Operand::Word);
    let (least, greatest) = if counted.step > 0 { (first, counted.limit) } else { (counted.limit, first) };
    let start = work.routine.blocks.next_idx();
    let test = |work: &mut Work, quads: Vec<Quad>, left: Operand, relation: Relation, bound: i64| {
        let otherwise = work.routine.blocks.next_idx() + 1;
        let branch = Branch { relation, left, right: Operand::Word(bound as i32), taken: original, otherwise };
        work.routine.blocks.push(Block::new(quads, Exit::Branch(branch), origin));
    };
    for (sum, range) in &covered.sums {
        for &(name, _) in sum.terms.iter().filter(|_| !matches!(sum.terms[..], [(_, 1)])) {
            let (least, greatest) =
                if name == counter { (least, greatest) } else { (Operand::Name(name), Operand::Name(name)) };
            test(work, Vec::new(), least, Relation::Less, SMALL.low);
            test(work, Vec::new(), greatest, Relation::Greater, SMALL.high);
        }
        let (at_least, at_greatest) = if sum.factor(counter) < 0 { (greatest, least) } else { (least, greatest) };
        for (count, relation, bound) in
            [(at_least, Relation::Less, range.low), (at_greatest, Relation::Greater, range.high)]
        {
            let mut quads = Vec::new();
            let value = evaluate(work, &mut quads, sum, Some((counter, count)), origin);
            test(work, quads, value, relation, bound);
        }
    }
    // Other passes look for the counter's first value just before the loop.
    let restart = counted.first.map(|first| Quad::assign(counter, Expression::Copy(Operand::Word(first)), origin));
    let end = work.routine.blocks.push(Block::new(Vec::from_iter(restart), Exit::Fall(counted.header), origin));
    work.routine.blocks[counted.preheader].exit = Exit::Fall(start);
    (start.index()..=end.index()).map(BlockId::new).collect()
}
