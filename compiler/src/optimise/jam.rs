//! Jamming: two loops that follow each other and count alike become one, with one test and one increment.
//!
//! An iteration of the second then comes before the later iterations of the first. That is safe if they share no
//! variable that either changes, other than elements that each iteration has to itself.
//!
//! In terms of the source:
//!
//! ```text
//! before                        after
//! FOR I := 1 TO 9 DO X := I;    FOR I := 1 TO 9 DO BEGIN
//! FOR I := 1 TO 9 DO Y := I       X := I; Y := I
//!                               END
//! ```

use rustc_hash::FxHashMap;
use sicpas_base::message;

use super::counters::Counted;
use super::linear::{Forms, Linear};
use super::work::Work;
use crate::flow::{Scope, Shape};
use crate::quad::{Base, Exit, Expression, NameId, Operand, Quad, QuadKind, Routine};

const LARGEST: usize = 60;

pub(super) fn run(work: &mut Work) {
    let Some(shape) = work.loops() else { return };
    let Shape { graph, loops, .. } = &*shape;
    let (routine, scope, notes) = work.parts();
    let has_one_block = |position: &usize| loops.all[*position].blocks.iter().count() <= 3;
    let found = (0..loops.all.len())
        .filter(has_one_block)
        .filter_map(|position| Counted::of(routine, graph, loops, position, scope));
    let mut found: Vec<_> =
        found.filter(|counted| counted.top == counted.guard.unwrap_or(counted.counter.block)).collect();
    found.sort_by_key(|counted| counted.header);
    for pair in (1..found.len()).rev().map(|second| &found[second - 1..=second]) {
        let (first, second) = (&pair[0], &pair[1]);
        let is_next = first.done == second.preheader
            && graph.predecessors[first.done].len() == 1 + usize::from(first.guard.is_some());
        if !is_next || !counts_alike(routine, first, second) || !is_independent(routine, scope, first, second) {
            continue;
        }
        let origin = routine.blocks[second.header].exit_origin;
        notes.add(origin, |row| message!("pass-jam", row, first = routine.blocks[first.header].exit_origin.row));
        let (ours, theirs) = (first.counter.name, second.counter.name);
        let mut moved = body(routine, second).to_vec();
        moved.iter_mut().for_each(|quad| quad.rename(|name| if name == theirs { ours } else { name }));
        let at = body(routine, first).len();
        routine.blocks[first.top].quads.splice(at..at, moved);
        let between = &mut routine.blocks[second.preheader];
        between.quads = Vec::from_iter(
            (ours != theirs).then(|| Quad::assign(theirs, Expression::Copy(Operand::Name(ours)), origin)),
        );
        between.exit = Exit::Jump(second.done);
    }
    if work.has_changed() {
        work.routine.straighten();
    }
}

/// The quadruples of an iteration, up to the increment.
fn body<'a>(routine: &'a Routine, counted: &Counted) -> &'a [Quad] {
    let quads = &routine.blocks[counted.top].quads;
    let increment = if counted.guard.is_some() { 0 } else { 1 + counted.counter.set_at - counted.counter.adds_at };
    &quads[..quads.len() - increment]
}

fn counts_alike(routine: &Routine, first: &Counted, second: &Counted) -> bool {
    let count = |counted: &Counted| (counted.first, counted.limit, counted.step, counted.guard.is_some());
    let between = &routine.blocks[second.preheader].quads;
    let limit_is_a_counter = [first, second].iter().any(|counted| first.limit == Operand::Name(counted.counter.name));
    first.first.is_some()
        && count(first) == count(second)
        && !limit_is_a_counter
        && matches!(&between[..], [start] if start.result() == Some(second.counter.name))
}

fn is_independent(routine: &Routine, scope: Scope, first: &Counted, second: &Counted) -> bool {
    let bodies = [body(routine, first), body(routine, second)];
    let faults = |quads: &[Quad]| quads.iter().any(|quad| quad.may_fault(scope.names));
    let overflows = |counted: &Counted| faults(&routine.blocks[counted.counter.block].quads[counted.counter.adds_at..]);
    let is_plain = |quad: &Quad| {
        !quad.is_call() && quad.operands().filter_map(Operand::address).all(|address| address.base != Base::Unknown)
    };
    if bodies.concat().len() > LARGEST
        || !bodies.concat().iter().all(is_plain)
        || bodies.into_iter().all(faults)
        || overflows(first)
        || overflows(second)
    {
        return false;
    }
    let mentions = |quads: &[Quad], name: NameId| {
        quads.iter().any(|quad| quad.result() == Some(name) || scope.reads(quad).any(|read| read == name))
    };
    let sets_what_other_mentions =
        |this: usize| bodies[this].iter().filter_map(Quad::result).any(|name| mentions(bodies[1 - this], name));
    let (ours, theirs) = (first.counter.name, second.counter.name);
    if sets_what_other_mentions(0)
        || sets_what_other_mentions(1)
        || ours != theirs && (mentions(bodies[0], theirs) || mentions(bodies[1], ours))
    {
        return false;
    }
    let [earlier, later] =
        [(bodies[0], ours), (bodies[1], theirs)].map(|(quads, counter)| elements(quads, counter, scope));
    earlier.iter().all(|(base, (is_stored, place))| {
        later.get(base).is_none_or(|other| !is_stored && !other.0 || place.is_some() && *place == other.1)
    })
}

/// For each array, whether it is stored into; and its stride and offset, if those are the same at every mention and
/// give each iteration an element to itself.
fn elements(quads: &[Quad], counter: NameId, scope: Scope) -> FxHashMap<Base, (bool, Option<(i32, i32)>)> {
    let mut forms = Forms::default();
    let mut found = FxHashMap::default();
    for quad in quads {
        for operand in quad.operands() {
            let Operand::Memory(address, scalar) = operand else { continue };
            let form = address.index.map_or_else(Linear::default, |index| forms.of_name(index));
            let stride = form.factor(counter);
            let is_its_own =
                form.terms.len() == 1 && address.base != Base::Heap && stride.abs() >= crate::flow::bytes(scalar);
            let place = is_its_own.then_some((stride, form.constant + address.offset));
            let known = found.entry(address.base).or_insert((false, place));
            *known = (
                known.0 || matches!(quad.kind, QuadKind::Store { to, .. } if to == operand),
                place.filter(|_| known.1 == place),
            );
        }
        forms.step(quad, scope);
    }
    found
}
