//! Common subexpressions (Fig. 5.27c): an expression whose value some name still holds is not computed again.
//!
//! Within a block the repeated quadruple is deleted and its temporary renamed, which may show the next one to be a
//! repetition too. Across blocks it becomes a copy, for `propagate` to remove. If every path has computed it, but into
//! different names, each is first made to leave it in one new temporary.
//!
//! ```text
//! before                  after
//! +   A   B   i1          +   A   B   i1
//! +   A   B   i2
//! *   i1  i2  i3          *   i1  i1  i3
//! ```

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use sicpas_base::message;

use super::work::{Notes, Work};
use crate::fault::FaultKind;
use crate::flow::{Available, Fact, Facts, Graph, Held, Mentions, Set, Wanted};
use crate::quad::{BlockId, Check, Expression, NameId, Names, Operand, Origin, Place, Quad, QuadKind, Routine};

/// Finding all available expressions can take the square of a routine's length.
const MOST_ROWS_FOR_SHARING: usize = 200;

pub(super) fn within_blocks(work: &mut Work) {
    let mentions = Mentions::of(work.routine, work.names);
    eliminate(work, Some(&mentions), &Set::default(), |_| Facts::default());
}

pub(super) fn across_blocks(work: &mut Work) {
    let pointers = checked_pointers(work.routine);
    // To fetch an element again costs less than to keep a temporary for it.
    let is_worth_keeping = |fact: &Fact| match fact.value {
        Expression::Copy(Operand::Memory(address, _)) if address.name().is_some() => {
            !work.names.is_temporary(fact.holder) || pointers.contains(fact.holder)
        }
        _ => true,
    };
    let mut available = Held::before_blocks(work.routine, work.scope(), Wanted::All, &is_worth_keeping);
    eliminate(work, None, &pointers, |block| std::mem::take(&mut available[block]));
    if work.routine.size() <= MOST_ROWS_FOR_SHARING {
        share_temporaries(work);
    }
}

/// Gives a temporary to each expression that is computed again where it is available.
fn share_temporaries(work: &mut Work) {
    let available = Available::of(work.routine, work.scope(), 2);
    let mut repeats: BTreeMap<_, Vec<Place>> = BTreeMap::new();
    for (id, block) in work.routine.blocks.iter_enumerated() {
        let mut set = available.before[id].clone();
        for (position, quad) in block.quads.iter().enumerate() {
            if let Some(expression) = available.computed_by(quad).filter(|&it| set.contains(it)) {
                repeats.entry(expression).or_default().push((id, position));
            }
            available.step(&mut set, quad);
        }
    }
    let with_sources = |repeats: Vec<Place>| (sources(work.routine, &available, &repeats), repeats);
    let shared: Vec<_> = repeats.into_values().map(with_sources).collect();

    let mut inserted: Vec<(Place, Quad)> = Vec::new();
    for (sources, repeats) in shared {
        let quad = |(block, position): Place| &work.routine.blocks[block].quads[position];
        let traps = |&place: &Place| matches!(quad(place).kind, QuadKind::Assign { traps: true, .. });
        let Some(&first) = sources.iter().min() else { continue };
        let (Some(result), earlier) = (quad(first).result(), quad(first).origin.row) else { continue };
        if repeats.iter().any(traps) && !sources.iter().all(traps) {
            continue;
        }
        let temporary = work.names.temporary(work.names.data_type_for(Operand::Name(result)), work.routine.id);
        for &(block, position) in sources.iter().chain(&repeats) {
            let quad = &mut work.routine.blocks[block].quads[position];
            let QuadKind::Assign { to, value, traps } = quad.kind else { continue };
            if repeats.contains(&(block, position)) {
                work.notes.add(quad.origin, |row| message!("pass-repeats", row, earlier));
            } else {
                let kind = QuadKind::Assign { to: temporary, value, traps };
                inserted.push(((block, position), Quad { kind, origin: quad.origin }));
            }
            quad.kind = QuadKind::Assign { to, value: Expression::Copy(Operand::Name(temporary)), traps: false };
        }
    }
    inserted.sort_by_key(|&(place, _)| place);
    for ((block, position), quad) in inserted.into_iter().rev() {
        work.routine.blocks[block].quads.insert(position, quad);
    }
}

/// Where each path to the repetitions of an expression last computes it, found by going backwards from them.
fn sources(routine: &Routine, available: &Available, repeats: &[Place]) -> Vec<Place> {
    let computed = |(block, position): Place| available.computed_by(&routine.blocks[block].quads[position]);
    let (graph, expression) = (Graph::of(routine), computed(repeats[0]));
    let (mut sources, mut pending, mut seen) = (Vec::new(), repeats.to_vec(), Set::default());
    while let Some((block, end)) = pending.pop() {
        match (0..end).rev().map(|position| (block, position)).find(|&place| computed(place) == expression) {
            Some(place) if repeats.contains(&place) || sources.contains(&place) => {}
            Some(place) => sources.push(place),
            None if seen.contains(block) => {}
            None => {
                seen.insert(block);
                pending.extend(graph.predecessors[block].iter().map(|&it| (it, routine.blocks[it].quads.len())));
            }
        }
    }
    sources
}

/// The names that are checked as pointers. To fetch one of those again is to check it again.
fn checked_pointers(routine: &Routine) -> Set<NameId> {
    let pointer = |quad: &Quad| match quad.kind {
        QuadKind::Check(Check { kind: FaultKind::Nil | FaultKind::Disposed, value, .. }) => value.used_name(),
        _ => None,
    };
    routine.quads().filter_map(pointer).collect()
}

fn eliminate(
    work: &mut Work,
    mentions: Option<&Mentions>,
    pointers: &Set<NameId>,
    mut facts_before: impl FnMut(BlockId) -> Facts,
) {
    let (routine, scope, notes) = work.parts();
    let mut renamed = FxHashMap::default();
    for (id, block) in routine.blocks.iter_mut_enumerated() {
        let mut facts = facts_before(id);
        block.quads.retain_mut(|quad| {
            let origin = quad.origin;
            quad.rename(|name| renamed.get(&name).copied().unwrap_or(name));
            if mentions.is_none() {
                for name in quad.operands_mut().filter_map(Operand::used_name_mut) {
                    *name = earlier_temporary(*name, &facts, scope.names);
                }
            }
            // The last operand of a store is its target.
            let read = if matches!(quad.kind, QuadKind::Store { .. }) { 1 } else { usize::MAX };
            let is_pointer = quad.result().is_some_and(|name| pointers.contains(name));
            for operand in quad.operands_mut().take(read).filter(|it| is_pointer || it.used_name().is_some()) {
                reuse_element(operand, &facts, origin, notes);
            }
            if let QuadKind::Assign { to, value: value @ (Expression::Unary(..) | Expression::Binary(..)), traps } =
                quad.kind
                && let Some(fact) = facts.holding(value, traps)
            {
                notes.add(origin, |row| message!("pass-repeats", row, earlier = fact.row));
                if mentions.is_some_and(|mentions| mentions.is_set_once(to) && mentions.is_set_once(fact.holder)) {
                    renamed.insert(to, fact.holder);
                    return false;
                }
                quad.kind = QuadKind::Assign { to, value: Expression::Copy(Operand::Name(fact.holder)), traps: false };
            }
            facts.step(quad, scope, Wanted::All);
            true
        });
    }
    for block in routine.blocks.iter_mut().filter(|_| !renamed.is_empty()) {
        block.rename(|name| renamed.get(&name).copied().unwrap_or(name));
    }
}

/// The temporary that another has just become a copy of, so that what is computed from the copy is seen to repeat too.
fn earlier_temporary(name: NameId, facts: &Facts, names: &Names) -> NameId {
    let original = facts.original(name).and_then(|(original, _)| original.name());
    original.filter(|&original| names.is_temporary(name) && names.is_temporary(original)).unwrap_or(name)
}

/// An element that was just stored or fetched need not be found again.
fn reuse_element(operand: &mut Operand, facts: &Facts, origin: Origin, notes: &mut Notes) {
    if operand.is_memory()
        && let Some(fact) = facts.holding(Expression::Copy(*operand), false)
    {
        notes.add(origin, |row| message!("pass-fetches", row, earlier = fact.row));
        *operand = Operand::Name(fact.holder);
    }
}
