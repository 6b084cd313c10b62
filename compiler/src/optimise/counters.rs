//! Counters: the names that a loop changes only by adding the same amount each time.

use crate::flow::{Graph, Loop, Loops, Scope, Writes};
use crate::quad::{
    Binary, BlockId, Branch, Exit, Expression, NameId, Operand, Quad, QuadKind, Relation, Routine, mirrored,
};

/// The book's induction variable.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub(super) name: NameId,
    /// A constant, or a name that does not change in the loop.
    pub(super) step: Operand,
    pub(super) block: BlockId,
    /// The position in the block of the quadruple that adds.
    pub(super) adds_at: usize,
    /// The position of the one that sets the counter, which is the same or the next.
    pub(super) set_at: usize,
}

pub(super) fn counters(routine: &Routine, body: &Loop, scope: Scope, writes: &Writes) -> Vec<Counter> {
    let mut found = Vec::new();
    for block in body.blocks.iter() {
        let quads = &routine.blocks[block].quads;
        for (set_at, quad) in quads.iter().enumerate() {
            let QuadKind::Assign { to: name, value, .. } = quad.kind else { continue };
            let earlier = set_at
                .checked_sub(1)
                .filter(|&at| quads[at].result().is_some_and(|sum| value == Expression::Copy(Operand::Name(sum))));
            let adds_at = earlier.unwrap_or(set_at);
            let step = step_of(&quads[adds_at], name).filter(|&step| scope.is_invariant(step, writes));
            if let Some(step) = step.filter(|_| scope.is_set_once(name, writes)) {
                found.push(Counter { name, step, block, adds_at, set_at });
            }
        }
    }
    found
}

fn step_of(quad: &Quad, name: NameId) -> Option<Operand> {
    let QuadKind::Assign { value: Expression::Binary(operator, a, b), .. } = quad.kind else { return None };
    match (operator, a, b) {
        (Binary::Add, Operand::Name(a), step @ (Operand::Word(_) | Operand::Name(_))) if a == name => Some(step),
        (Binary::Add, step @ (Operand::Word(_) | Operand::Name(_)), Operand::Name(b)) if b == name => Some(step),
        (Binary::Subtract, Operand::Name(a), Operand::Word(step)) if a == name => {
            Some(Operand::Word(crate::quad::wrap(-i64::from(step))))
        }
        _ => None,
    }
}

/// The constant that the name has at the end of the block, if the last few quadruples show it.
pub(super) fn first_value(routine: &Routine, graph: &Graph, scope: Scope, block: BlockId, name: NameId) -> Option<i32> {
    let earlier = graph.extended_block(block).take(4).flat_map(|block| routine.blocks[block].quads.iter().rev());
    match earlier.take(64).find(|quad| scope.may_write(quad, name))?.kind {
        QuadKind::Assign { value: Expression::Copy(first), .. } => first.word(),
        _ => None,
    }
}

/// How far the second name is above the first at the end of the block, if the last few quadruples make both from one value.
fn distance(routine: &Routine, graph: &Graph, scope: Scope, block: BlockId, names: [NameId; 2]) -> Option<i32> {
    let earlier = graph.extended_block(block).take(4).flat_map(|block| routine.blocks[block].quads.iter().rev());
    // Each is a name plus a constant, as things stand before the quadruple.
    let mut sums = names.map(|name| (name, 0));
    for quad in earlier.take(8) {
        for (name, constant) in sums.iter_mut().filter(|sum| scope.may_write(quad, sum.0)) {
            let QuadKind::Assign { value, .. } = quad.kind else { return None };
            let from = value.operands().find_map(Operand::name)?;
            let step = if let Expression::Copy(_) = value { 0 } else { step_of(quad, from)?.word()? };
            (*name, *constant) = (from, *constant + step);
        }
        if sums[0].0 == sums[1].0 {
            return Some(sums[1].1 - sums[0].1);
        }
    }
    None
}

/// A loop in the shape of Fig. 5.22: a test of the counter, the body, the increment, and a jump back.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    pub(super) counter: Counter,
    pub(super) step: i32,
    pub(super) first: Option<i32>,
    pub(super) limit: Operand,
    pub(super) preheader: BlockId,
    pub(super) header: BlockId,
    /// The first block of the body.
    pub(super) top: BlockId,
    pub(super) done: BlockId,
    /// The block that leaves the loop before the increment when the counter has reached the limit.
    pub(super) guard: Option<BlockId>,
}

impl Counted {
    pub(super) fn of(routine: &Routine, graph: &Graph, loops: &Loops, position: usize, scope: Scope) -> Option<Self> {
        let body = &loops.all[position];
        let (header, &[latch]) = (body.header, body.latches.as_slice()) else { return None };
        let leaving = leaving(routine, body, header).filter(|_| routine.blocks[header].quads.is_empty())?;
        let writes = body.writes(routine, scope);
        let closes =
            |counter: &Counter| counter.block == latch && counter.set_at + 1 == routine.blocks[latch].quads.len();
        let counter = counters(routine, body, scope, &writes).into_iter().find(closes)?;
        let step = counter.step.word()?;
        let Branch { relation, right: limit, taken: done, otherwise: top, .. } = about(leaving, counter.name)?;
        let is_bounded = relation == if step > 0 { Relation::Greater } else { Relation::Less };
        let is_plain = routine.blocks[latch].exit == Exit::Jump(header) && step != 0 && !limit.is_memory();
        if !is_bounded
            || !is_plain
            || !scope.is_invariant(limit, &writes)
            || !loops.runs_each_iteration(position, latch)
        {
            return None;
        }
        let guards = |&block: &BlockId| {
            let leaves = self::leaving(routine, body, block).and_then(|branch| about(branch, counter.name));
            step.abs() == 1
                && counter.adds_at == 0
                && graph.predecessors[latch].len() == 1
                && leaves.is_some_and(|branch| {
                    (branch.relation, branch.right, branch.taken) == (Relation::Equal, limit, done)
                })
        };
        let preheader = body.preheader(routine, graph)?;
        let guard = graph.predecessors[latch].iter().copied().find(guards);
        let first = first_value(routine, graph, scope, preheader, counter.name);
        Some(Self { counter, step, first, limit, preheader, header, top, done, guard })
    }

    /// The number of iterations of a loop such as `FOR I := R - 1 TO R + 1`, if it is entered at all.
    pub(super) fn iterations_once_entered(&self, routine: &Routine, graph: &Graph, scope: Scope) -> Option<i32> {
        let ends = [self.counter.name, self.limit.name().filter(|_| self.guard.is_some())?];
        Some(distance(routine, graph, scope, self.preheader, ends)? * self.step + 1).filter(|&count| count > 0)
    }

    /// The first value and the number of iterations, if both are known and the counter ends within a word.
    pub(super) fn iterations(&self) -> Option<(i32, i32)> {
        let (first, distance) = (self.first?, self.limit.word()? - self.first?);
        let iterations = if distance != 0 && (distance > 0) != (self.step > 0) { 0 } else { distance / self.step + 1 };
        let end = i64::from(first) + i64::from(iterations) * i64::from(self.step);
        (i64::from(crate::quad::wrap(end)) == end).then_some((first, iterations))
    }
}

/// The block's branch, turned so that it is taken to leave the loop, if one of its edges does.
pub(super) fn leaving(routine: &Routine, body: &Loop, block: BlockId) -> Option<Branch> {
    let Exit::Branch(branch) = routine.blocks[block].exit else { return None };
    [branch, branch.inverted()]
        .into_iter()
        .find(|branch| !body.contains(branch.taken) && body.contains(branch.otherwise))
}

/// The branch, turned so that the name is on its left.
pub(super) fn about(branch: Branch, name: NameId) -> Option<Branch> {
    let turned = Branch { relation: mirrored(branch.relation), left: branch.right, right: branch.left, ..branch };
    [branch, turned].into_iter().find(|branch| branch.left == Operand::Name(name))
}
