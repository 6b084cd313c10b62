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
use crate::flow::{Available, Fact, Facts, Mentions, Wanted};
use crate::quad::{BlockId, Expression, NameId, Names, Operand, Origin, QuadKind};

pub(super) fn within_blocks(work: &mut Work) {
    let mentions = Mentions::of(work.routine, work.names);
    eliminate(work, Some(&mentions), |_| Facts::default());
}

pub(super) fn across_blocks(work: &mut Work) {
    // To fetch an element again costs less than to keep a temporary for it.
    let is_worth_keeping = |fact: &Fact| !matches!(fact.value, Expression::Copy(from) if from.is_memory() && work.names.is_temporary(fact.holder) && from.address().is_some_and(|address| address.name().is_some()));
    let mut available = Available::before_blocks(work.routine, work.scope(), Wanted::All, &is_worth_keeping);
    eliminate(work, None, |block| std::mem::take(&mut available[block]));
}

fn eliminate(work: &mut Work, mentions: Option<&Mentions>, mut facts_before: impl FnMut(BlockId) -> Facts) {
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
            quad.operands_mut().take(read).for_each(|operand| reuse_element(operand, &facts, origin, notes));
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
        && operand.used_name().is_some()
        && let Some(fact) = facts.holding(Expression::Copy(*operand), false)
    {
        notes.add(origin, |row| message!("pass-fetches", row, earlier = fact.row));
        *operand = Operand::Name(fact.holder);
    }
}
