//! Rotation: testing at the bottom of a loop, so that an iteration has one jump and not two.
//!
//! The test at the top stays, to be run once. The code between it and the body is then run only if the loop is entered,
//! which makes it a safe place for `invariants` to put things.
//!
//! ```text
//! before                  after
//! (1) JGE  I  N   (4)     (1) JGE  I  N   (4)
//! (2) +    I  #1  I       (2) +    I  #1  I
//! (3) J           (1)     (3) JLT  I  N   (2)
//! ```

use sicpas_base::message;

use super::counters::{Counted, leaving};
use super::work::Work;
use crate::flow::{Fact, Facts, Graph, Loop, Mentions, Shape, Wanted};
use crate::quad::{Binary, Block, BlockId, Branch, Exit, Expression, Operand, Quad, QuadKind, Relation};

/// A longer test is not worth having twice.
const LONGEST_TEST: usize = 18;

pub(super) fn run(work: &mut Work) {
    let Some(shape) = work.loops() else { return };
    let Shape { graph, loops, .. } = &*shape;
    let mut mentions = Mentions::of(work.routine, work.names);
    loops.all.iter().for_each(|body| reuse_the_test(work, graph, body, &mut mentions));
    let counted: Vec<_> =
        (0..loops.all.len()).map(|position| Counted::of(work.routine, graph, loops, position, work.scope())).collect();
    let mut added = Vec::new();
    for (body, counted) in loops.all.iter().zip(counted) {
        match counted
            .filter(|it| it.guard.is_some() || !body.is_brief(work.routine))
            .and_then(|counted| count_to_the_end(work, &counted))
        {
            Some(bottom) => added.push(bottom),
            None => added.extend(repeat_the_test(work, graph, body, &mentions).into_iter().flatten()),
        }
    }
    work.routine.place_around(&[], &added);
    if work.has_changed() {
        work.routine.straighten();
    }
}

/// In `WHILE 2 * I <= N DO I := 2 * I` the body is given the test's product. Once there are two copies of the test, that
/// would no longer be seen to be one value. A mere link, as in a subscript, is left for `address` to regroup, and a
/// counter's step for `induction`.
fn reuse_the_test(work: &mut Work, graph: &Graph, body: &Loop, mentions: &mut Mentions) {
    let (routine, scope, notes) = work.parts();
    let is_computed = |value: Expression| !matches!(value, Expression::Copy(from) if !from.is_memory());
    let mut ahead = vec![(body.header, Facts::default())];
    while let Some((block, mut facts)) = ahead.pop() {
        let is_a_test = leaving(routine, body, block).is_some();
        if !is_a_test && !facts.iter().any(|fact| is_computed(fact.value)) {
            continue;
        }
        for quad in &mut routine.blocks[block].quads {
            if let QuadKind::Assign { to, value, traps } = quad.kind
                && is_computed(value)
                && !matches!(value, Expression::Binary(Binary::Add | Binary::Subtract, _, Operand::Word(_)))
                && !mentions.is_link(to)
                && let Some(&Fact { holder, row: earlier, .. }) = facts.holding(value, traps)
            {
                notes.add(quad.origin, |row| message!("pass-repeats", row, earlier));
                *quad = Quad::assign(to, Expression::Copy(Operand::Name(holder)), quad.origin);
                mentions.use_again(holder);
            }
            facts.step(quad, scope, if is_a_test { Wanted::All } else { Wanted::Copies });
        }
        let follows = |&next: &BlockId| body.contains(next) && graph.predecessors[next].len() == 1;
        ahead.extend(routine.blocks[block].exit.successors().filter(follows).map(|next| (next, facts.clone())));
    }
}

/// Goes round until the counter reaches the value after its last. That needs no guard, even if the value wraps. The
/// counter is then set once more, so that `induction` can drop it from the loop though it is used afterwards.
fn count_to_the_end(work: &mut Work, counted: &Counted) -> Option<(BlockId, BlockId)> {
    let &Counted { counter, step, limit, header, top, done, guard, .. } = counted;
    let latch = counter.block;
    let origin = work.routine.blocks[header].exit_origin;
    let count = Operand::Name(counter.name);
    let mut before = Vec::new();
    let traps = work.routine.blocks[latch].quads[counter.adds_at].may_fault(work.names);
    let (relation, end) = match counted.iterations() {
        Some((first, iterations)) => (Relation::Less, Operand::Word(first + iterations * step)),
        None if step.abs() == 1 && !(guard.is_some() && traps) => {
            (Relation::NotEqual, work.compute(&mut before, Binary::Add, limit, Operand::Word(step), origin))
        }
        None => return None,
    };
    let blocks = &mut work.routine.blocks;
    blocks[counted.preheader].quads.append(&mut before);
    if let Some(guard) = guard {
        blocks[guard].exit = Exit::Fall(latch);
    }
    let last = Quad::assign(counter.name, Expression::Copy(if guard.is_some() { limit } else { end }), origin);
    let after = blocks.push(Block::new(vec![last], Exit::Jump(done), origin));
    // With the lesser operand on the left, the first of the two jumps for JNE is the one that is taken.
    let (left, right) = if step > 0 { (count, end) } else { (end, count) };
    blocks[latch].exit = Exit::Branch(Branch { relation, left, right, taken: top, otherwise: after });
    work.notes.add(origin, |row| message!("pass-rotate-count", row));
    Some((latch, after))
}

/// A brief loop has the whole of a condition with AND copied, since it is often not entered at all.
fn repeat_the_test(
    work: &mut Work,
    graph: &Graph,
    body: &Loop,
    mentions: &Mentions,
) -> Option<Vec<(BlockId, BlockId)>> {
    let (header, latch) = (body.header, *body.latches.iter().max()?);
    let routine = &*work.routine;
    let only_computes =
        |quad: &Quad| quad.is_check() || quad.result().is_some_and(|name| work.names.is_temporary(name));
    let is_brief = body.is_brief(routine);
    let next_part = |&part: &BlockId| {
        let next = leaving(routine, body, part)?.otherwise;
        (is_brief && graph.predecessors[next].len() == 1 && routine.blocks[next].quads.iter().all(only_computes))
            .then_some(next)
    };
    let mut length = 0;
    let is_a_short_test = |&part: &BlockId| {
        let quads = &routine.blocks[part].quads;
        length += quads.len() + 1;
        length <= LONGEST_TEST && !quads.iter().any(Quad::is_call) && leaving(routine, body, part).is_some()
    };
    let parts: Vec<_> = std::iter::successors(Some(header), next_part).take_while(is_a_short_test).collect();
    let leaves = leaving(routine, body, *parts.last()?)?;
    if routine.blocks[latch].exit != Exit::Jump(header) {
        return None;
    }
    work.notes.add(routine.blocks[header].exit_origin, |row| message!("pass-rotate", row));
    let copies = work.duplicate(&parts, mentions);
    let blocks = &mut work.routine.blocks;
    if let Exit::Branch(branch) = &mut blocks[copies[parts.last()?]].exit
        && branch.taken == leaves.taken
    {
        *branch = branch.inverted();
    }
    for &latch in &body.latches {
        blocks[latch].exit.redirect(|next| if next == header { copies[&header] } else { next });
    }
    Some(parts.iter().map(|part| (latch, copies[part])).collect())
}
