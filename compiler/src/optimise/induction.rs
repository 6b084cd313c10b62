//! Running offsets: a subscript that follows a counter gets a counter of its own.
//!
//! In place of `3*I` on every iteration, the offset starts at `3*I` and grows by 3 whenever I grows by 1. If I then
//! does nothing but count, the loop tests the offset instead, and `dead` removes I. A block that wants I but seldom runs,
//! such as `BEST := I`, gets it back from the offset by a division.
//!
//! The bar marks the rows of the loop.
//!
//! ```text
//! before                   after
//!                            :=  #3      i5
//! | *   I   #3  i4         | :=  i5      i4
//! | :=  #0      A[i4-3]    | :=  #0      A[i4-3]
//!                          | +   i5  #3  i5
//! ```

use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use sicpas_base::message;

use super::counters::{Counter, about, counters, first_value, leaving};
use super::linear::{Forms, Linear};
use super::work::Work;
use crate::flow::{Frequencies, Graph, Liveness, Loop, Loops, Mentions, Set, Shape};
use crate::quad::{
    Binary, BlockId, Branch, DataType, Exit, Expression, NameId, Operand, Origin, Quad, QuadKind, Relation, wrap,
};

/// There are registers for no more offsets than this, and for one fewer if the counter stays.
const MOST_OFFSETS: usize = 3;
/// The counter is worked out again only if that is likely on no greater share of the iterations than this.
const SELDOM: f32 = 0.5;

/// A quadruple whose result is a linear form of the counter and of names that the loop does not change.
pub(super) struct Follower {
    pub(super) block: BlockId,
    pub(super) at: usize,
    pub(super) name: NameId,
    pub(super) form: Linear,
}

pub(super) fn run(work: &mut Work) {
    let Some(shape) = work.loops() else { return };
    let Shape { graph, loops, .. } = &*shape;
    let mentions = Mentions::of(work.routine, work.names);
    let liveness = Liveness::of(work.routine, graph, work.scope());
    let frequencies = Frequencies::of(work.routine, &shape, work.names);
    for (position, body) in loops.all.iter().enumerate().filter(|(_, body)| body.height == 0) {
        let Some(preheader) = body.preheader(work.routine, graph) else { continue };
        let writes = body.writes(work.routine, work.scope());
        let names: Vec<_> =
            counters(work.routine, body, work.scope(), &writes).iter().map(|counter| counter.name).collect();
        // An offset would have to be saved and loaded again at each call.
        let has_call = |block: &BlockId| work.routine.blocks[*block].quads.iter().any(Quad::is_call);
        let calls: f32 = body.blocks.iter().filter(has_call).map(|block| frequencies.of_block[block]).sum();
        let is_quiet = calls <= frequencies.of_block[body.header] / 4.0 && !body.is_brief(work.routine);
        for name in names.into_iter().filter(|_| is_quiet).take(MOST_OFFSETS) {
            let context =
                LoopContext { graph, loops, position, preheader, liveness: &liveness, frequencies: &frequencies };
            if let Some(reduction) = plan(work, &context, name, &mentions) {
                reduction.carry_out(work, preheader);
            }
        }
    }
    work.sweep();
}

/// A loop, and what is known of the routine around it.
struct LoopContext<'a> {
    graph: &'a Graph,
    loops: &'a Loops,
    position: usize,
    preheader: BlockId,
    liveness: &'a Liveness,
    frequencies: &'a Frequencies,
}

impl LoopContext<'_> {
    fn body(&self) -> &Loop {
        &self.loops.all[self.position]
    }
}

/// The followers of a counter whose results are wanted for more than another follower; and the blocks that want the
/// counter itself for more than that, its increment, and the test that follows the increment.
pub(super) fn followers(
    work: &Work,
    body: &Loop,
    counter: &Counter,
    mentions: &Mentions,
) -> (Vec<Follower>, Set<BlockId>) {
    let scope = work.scope();
    let writes = body.writes(work.routine, work.scope());
    let mut found = Vec::new();
    let (mut wanted, mut wanting) = (FxHashSet::default(), Set::default());
    let follows = |form: &Linear| {
        let is_steady =
            |term: &(NameId, i32)| term.0 == counter.name || scope.is_invariant(Operand::Name(term.0), &writes);
        form.array.is_none() && form.factor(counter.name) != 0 && form.terms.iter().all(is_steady)
    };
    for block in body.blocks.iter() {
        let mut forms = Forms::default();
        for (at, quad) in work.routine.blocks[block].quads.iter().enumerate() {
            let form = match quad.kind {
                QuadKind::Assign { to, value, traps: false } if mentions.is_set_once(to) => {
                    forms.of_value(value, scope).map(|form| (to, form))
                }
                _ => None,
            };
            match form.filter(|form| follows(&form.1)) {
                _ if block == counter.block && (counter.adds_at..=counter.set_at).contains(&at) => {}
                Some((name, form)) => found.push(Follower { block, at, name, form }),
                None => wanted.extend(quad.operands().filter_map(Operand::used_name)),
            }
            forms.step(quad, scope);
        }
        let exit = work.routine.blocks[block].exit;
        let is_its_test = |operand: &Operand| block == counter.block && *operand == Operand::Name(counter.name);
        wanted.extend(exit.operands().filter(|operand| !is_its_test(operand)).filter_map(Operand::used_name));
        wanting.extend(wanted.remove(&counter.name).then_some(block));
    }
    found.retain(|follower| wanted.contains(&follower.name));
    (found, wanting)
}

/// Adds the quadruples for the value of a form, perhaps with some value in place of a counter.
pub(super) fn evaluate(
    work: &mut Work,
    quads: &mut Vec<Quad>,
    form: &Linear,
    count: Option<(NameId, Operand)>,
    origin: Origin,
) -> Operand {
    let mut constant = form.constant;
    let mut total = Operand::Word(0);
    for &(name, factor) in &form.terms {
        let value = count.filter(|count| count.0 == name).map_or(Operand::Name(name), |count| count.1);
        match work.compute(quads, Binary::Multiply, value, Operand::Word(factor), origin) {
            Operand::Word(term) => constant = wrap((constant + term).into()),
            term => total = work.compute(quads, Binary::Add, total, term, origin),
        }
    }
    work.compute(quads, Binary::Add, total, Operand::Word(constant), origin)
}

/// What is to be done about one counter.
struct Reduction {
    counter: Counter,
    first: Option<i32>,
    followers: Vec<Follower>,
    /// Their different forms, each of which gets an offset.
    forms: Vec<Linear>,
    /// The form whose offset is to end the loop, and the value of the counter at which it does.
    test: Option<(usize, Operand)>,
    /// The blocks that must then work the counter out from that offset.
    wanting: Set<BlockId>,
}

/// Decides whether running offsets would pay. They always do if the counter can go; otherwise each must save its
/// multiplication on most iterations, since it has to be kept up on all.
fn plan(work: &Work, context: &LoopContext, name: NameId, mentions: &Mentions) -> Option<Reduction> {
    let body = context.body();
    let scope = work.scope();
    let writes = body.writes(work.routine, scope);
    let counter = counters(work.routine, body, scope, &writes).into_iter().find(|counter| counter.name == name)?;
    let first = first_value(work.routine, context.graph, scope, context.preheader, name);
    let (followers, mut wanting) = followers(work, body, &counter, mentions);
    // The counter plus a constant needs no offset of its own, but it does need the counter.
    let (shifted, followers): (Vec<_>, Vec<_>) =
        followers.into_iter().partition(|follower| follower.form.terms[..] == [(name, 1)]);
    let forms: IndexSet<_> = followers.iter().map(|follower| follower.form.clone()).collect();
    if forms.len() > MOST_OFFSETS {
        return None;
    }
    wanting.extend(shifted.iter().map(|follower| follower.block));
    let frequencies = &context.frequencies.of_block;
    let is_seldom_wanted = !wanting.contains(counter.block)
        && wanting.iter().map(|block| frequencies[block]).sum::<f32>() <= SELDOM * frequencies[counter.block];
    let forms = forms.into_iter().collect();
    let mut reduction = Reduction { counter, first, followers, forms, test: None, wanting };

    let end = end_of_count(work, context, &counter, first)
        .filter(|&end| is_seldom_wanted && scope.is_invariant(end, &writes));
    reduction.test = end.and_then(|end| {
        Some((reduction.forms.iter().position(|form| reduction.can_end(work, context, form, end))?, end))
    });
    let is_frequent = |form: &Linear| {
        let blocks: Set<_> = reduction.following(form).map(|follower| follower.block).collect();
        blocks.iter().map(|block| frequencies[block]).sum::<f32>() >= 0.75 * frequencies[counter.block]
    };
    if reduction.test.is_none() {
        reduction.forms = reduction.forms.iter().filter(|form| is_frequent(form)).cloned().collect();
    }
    (reduction.test.is_some() || reduction.forms.len() < MOST_OFFSETS).then_some(reduction)
}

impl Reduction {
    fn following<'a>(&'a self, form: &'a Linear) -> impl Iterator<Item = &'a Follower> {
        self.followers.iter().filter(move |follower| follower.form == *form)
    }

    /// An offset with an even stride could wrap round to its last value early, and one that has wrapped cannot be
    /// divided. It has not if the whole count is known to be short, or if it leads into an array on every iteration.
    fn can_end(&self, work: &Work, context: &LoopContext, form: &Linear, end: Operand) -> bool {
        let factor = i64::from(form.factor(self.counter.name));
        let is_a_subscript = |follower: &Follower| {
            let indexes = |operand: Operand| operand.is_memory() && operand.used_name() == Some(follower.name);
            context.loops.runs_each_iteration(context.position, follower.block)
                && work.routine.blocks[follower.block].operands().any(indexes)
        };
        let is_divided = self.wanting.iter().next().is_some();
        let fits = |count: i32| (i64::from(count) * factor).abs() < 1 << 23;
        match self.first.zip(end.word()) {
            _ if is_divided && (form.terms.len() > 1 || form.constant != 0) => false,
            _ if factor % 2 != 0 && !is_divided => true,
            Some((first, end)) if is_divided => fits(first) && fits(end),
            Some((first, end)) => (i64::from(end - first) * factor).abs() < 1 << 24,
            None => self.following(form).any(is_a_subscript),
        }
    }

    fn carry_out(&self, work: &mut Work, preheader: BlockId) {
        let Counter { name, step, block, adds_at, set_at } = self.counter;
        let origin = work.routine.blocks[block].quads[set_at].origin;
        let (mut before, mut increments, mut count) = (Vec::new(), Vec::new(), None);
        for (n, form) in self.forms.iter().enumerate() {
            let first = self.first.map_or(Operand::Name(name), Operand::Word);
            let start = evaluate(work, &mut before, form, Some((name, first)), origin);
            let stride = work.compute(&mut before, Binary::Multiply, step, Operand::Word(form.factor(name)), origin);
            let offset = work.names.temporary(DataType::Word, work.routine.id);
            if let Some((_, end)) = self.test.filter(|test| test.0 == n) {
                let end = evaluate(work, &mut before, form, Some((name, end)), origin);
                test_offset(work, &self.counter, offset, [start, stride, end]);
                count =
                    Some(Expression::Binary(Binary::Divide, Operand::Name(offset), Operand::Word(form.factor(name))));
            }
            before.push(Quad::assign(offset, Expression::Copy(start), origin));
            increments.push(Quad::assign(
                offset,
                Expression::Binary(Binary::Add, Operand::Name(offset), stride),
                origin,
            ));
            for follower in self.following(form) {
                let quad = &mut work.routine.blocks[follower.block].quads[follower.at];
                let (counter, running) = (work.names[name].spelling.as_str(), work.names[offset].spelling.as_str());
                work.notes.add(quad.origin, |row| message!("pass-running-offset", row, counter, running));
                *quad = Quad::assign(follower.name, Expression::Copy(Operand::Name(offset)), quad.origin);
            }
        }
        work.routine.blocks[preheader].quads.append(&mut before);
        // The one that is tested grows last, next to its test.
        let (tested, at) = self.test.map_or((0, adds_at), |(n, _)| (n + 1, set_at + 1));
        increments.rotate_left(tested);
        work.routine.blocks[block].quads.splice(at..at, increments);
        for (wanting, count) in self.wanting.iter().filter_map(|block| Some((block, count?))) {
            let wanting = &mut work.routine.blocks[wanting];
            wanting.quads.insert(0, Quad::assign(name, count, wanting.origin()));
        }
    }
}

/// The value at which the counter ends the loop, if it is dead afterwards.
fn end_of_count(work: &Work, context: &LoopContext, counter: &Counter, first: Option<i32>) -> Option<Operand> {
    let body = context.body();
    let routine = &*work.routine;
    let test = about(leaving(routine, body, counter.block)?, counter.name)?;
    let mut onward = body.blocks.iter().flat_map(|block| routine.blocks[block].exit.successors());
    let is_dead_beyond =
        onward.all(|next| body.contains(next) || !context.liveness.before[next].contains(counter.name));
    let step = counter.step.word().filter(|&step| step != 0)?;
    let arrives = |distance: i32| {
        distance % step == 0
            && distance / step > 0
            && context.loops.runs_each_iteration(context.position, counter.block)
    };
    let is_exact = match test.relation {
        Relation::Equal => true,
        Relation::GreaterOrEqual | Relation::LessOrEqual => {
            (test.relation == Relation::GreaterOrEqual) == (step > 0) && arrives(test.right.word()? - first?)
        }
        _ => false,
    };
    let can_go = !routine.blocks[counter.block].quads[counter.adds_at].may_fault(work.names)
        && !work.scope().is_exposed(counter.name);
    (is_dead_beyond && is_exact && can_go && !test.right.is_memory()).then_some(test.right)
}

fn test_offset(work: &mut Work, counter: &Counter, offset: NameId, [start, stride, end]: [Operand; 3]) {
    let block = &mut work.routine.blocks[counter.block];
    let Exit::Branch(old) = block.exit else { return };
    let rises = stride.word().is_some_and(|stride| stride > 0);
    let (left, right) = if rises { (Operand::Name(offset), end) } else { (end, Operand::Name(offset)) };
    let goes_on = matches!(old.relation, Relation::NotEqual | Relation::Less | Relation::Greater);
    let is_ordered = start.word().zip(end.word()).is_some_and(|(start, end)| (start < end) == rises)
        && !matches!(old.relation, Relation::Equal | Relation::NotEqual);
    let relation = if is_ordered { Relation::Less } else { Relation::NotEqual };
    block.exit = Exit::Branch(Branch {
        relation: if goes_on { relation } else { crate::quad::negated(relation) },
        left,
        right,
        ..old
    });
    work.notes.add(block.exit_origin, |row| {
        message!(
            "pass-tests-offset",
            row,
            offset = work.names[offset].spelling.as_str(),
            counter = work.names[counter.name].spelling.as_str()
        )
    });
}
