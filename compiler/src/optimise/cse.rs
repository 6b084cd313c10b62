//! Common subexpressions (Fig. 5.27c): an expression whose value some name still holds is not computed again.
//!
//! Within a block the repeated quadruple is deleted and its temporary renamed, which may show the next one to be a
//! repetition too. Across blocks it becomes a copy, for `propagate` to remove.
//!
//! ```text
//! before                  after
//! +   A   B   i1          +   A   B   i1
//! +   A   B   i2
//! *   i1  i2  i3          *   i1  i1  i3
//! ```

use rustc_hash::FxHashMap;
use sicpas_base::message;

use super::work::{Notes, Work};
use crate::fault::FaultKind;
use crate::flow::{Available, Fact, Facts, Mentions, Set, Wanted};
use crate::quad::{BlockId, Check, Expression, NameId, Names, Operand, Origin, Quad, QuadKind, Routine};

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
    let mut available = Available::before_blocks(work.routine, work.scope(), Wanted::All, &is_worth_keeping);
    eliminate(work, None, &pointers, |block| std::mem::take(&mut available[block]));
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
