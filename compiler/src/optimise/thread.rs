//! Jump threading: a way that has just given a flag a constant value need not go through the test of the flag.
//!
//! That is what becomes of a Boolean function once it is inlined, and of `WHILE NOT FOUND`. The few quadruples between
//! are copied.
//!
//! ```text
//! before                     after
//! (1) :=   #1     FOUND      (1) :=   #1     FOUND
//! (2) J           (5)        (2) J           (9)
//! ...                        ...
//! (5) JEQ  FOUND  #1  (9)    (5) JEQ  FOUND  #1  (9)
//! ```

use sicpas_base::message;

use super::counters::first_value;
use super::work::Work;
use crate::flow::{Mentions, Shape};
use crate::quad::{BlockId, Branch, Exit, NameId, Operand, QuadKind};
use crate::value::{self, Value};

/// The most quadruples that are copied from one block.
const LONGEST: usize = 3;

/// A way into some blocks, whose last ends with a test that is known to go one way.
struct Thread {
    from: BlockId,
    through: Vec<BlockId>,
    is_taken: bool,
}

pub(super) fn run(work: &mut Work) {
    // The flag that ends a search is often tested again after it.
    if thread(work) {
        thread(work);
    }
}

/// Tells whether there was any way to thread.
fn thread(work: &mut Work) -> bool {
    let shape = work.shape();
    let threads: Vec<_> = work.routine.blocks.indices().flat_map(|test| threads_through(work, &shape, test)).collect();
    if threads.is_empty() {
        return false;
    }
    let mentions = Mentions::of(work.routine, work.names);
    let mut placed = Vec::new();
    for Thread { from, through, is_taken } in threads {
        let (first, test) = (through[0], through[through.len() - 1]);
        let leads_on = |pair: &[BlockId]| work.routine.blocks[pair[0]].exit.successors().any(|next| next == pair[1]);
        if !leads_on(&[from, first]) || !through.windows(2).all(leads_on) {
            continue;
        }
        let copies = work.duplicate(&through, &mentions);
        let blocks = &mut work.routine.blocks;
        // Only the way through is to lead from one copy to the next.
        let Exit::Branch(branch) = blocks[test].exit else { continue };
        blocks[copies[&test]].exit = Exit::Jump(if is_taken { branch.taken } else { branch.otherwise });
        blocks[from].exit.redirect(|next| if next == first { copies[&first] } else { next });
        placed.extend(through.iter().map(|block| (from, copies[block])));
        let test = blocks[test].exit_origin.row;
        work.notes.add(blocks[from].exit_origin, |row| message!("pass-thread", row, test));
    }
    work.routine.place_around(&[], &placed);
    work.routine.straighten();
    true
}

fn threads_through(work: &Work, Shape { graph, loops, .. }: &Shape, test: BlockId) -> Vec<Thread> {
    let (routine, scope) = (&*work.routine, work.scope());
    let Exit::Branch(Branch { relation, left, right: Operand::Word(constant), taken, otherwise }) =
        routine.blocks[test].exit
    else {
        return Vec::new();
    };
    // A field that has just been given the flag's value is as good as the flag.
    let tested = match routine.blocks[test].quads.last().map(|quad| &quad.kind) {
        Some(&QuadKind::Store { to, from }) if to == left && !scope.may_reach_a_name(to) => from,
        _ => left,
    };
    let Operand::Name(flag) = tested else { return Vec::new() };
    let can_be_copied = |block: BlockId, flag: NameId| {
        let quads = &routine.blocks[block].quads;
        quads.len() <= LONGEST && quads.iter().all(|quad| !quad.is_call() && !scope.may_write(quad, flag))
    };
    let through = match graph.predecessors[test][..] {
        [before] if before != test => vec![before, test],
        _ => vec![test],
    };
    let first = through[0];
    if graph.predecessors[first].len() < 2
        || !routine.landings.is_empty()
        || !through.iter().all(|&block| can_be_copied(block, flag))
    {
        return Vec::new();
    }
    // A loop must keep its header as its only way in.
    let body = loops.innermost[first].map(|position| &loops.all[position]).filter(|body| body.header == first);
    let thread = |&from: &BlockId| {
        let known = first_value(routine, graph, scope, from, flag)?;
        let is_taken = value::compare(relation, Value::Word(known), Value::Word(constant));
        let aside = routine.blocks[first].exit.successors().filter(|&next| first != test && next != test);
        let mut onward = aside.chain([if is_taken { taken } else { otherwise }]);
        let is_safe = !through.contains(&from)
            && onward.all(|next| next != first && body.is_none_or(|body| !body.contains(next)));
        is_safe.then(|| Thread { from, through: through.clone(), is_taken })
    };
    graph.predecessors[first].iter().filter_map(thread).collect()
}
