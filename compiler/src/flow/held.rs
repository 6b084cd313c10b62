//! The [available](super::Available) expressions that some name is sure to hold, on every path to a point.
//!
//! A quadruple makes a fact of its own expression, and kills those whose operands or holder it may change. A copy is
//! an expression too, so the same facts serve both to find common subexpressions and to propagate copies and constants.

use std::rc::Rc;

use index_vec::IndexVec;

use super::{Analysis, Scope, solve};
use crate::quad::{BlockId, Expression, NameId, Operand, Quad, QuadKind, Routine};

/// Forgetting a fact is always safe, so only the latest are kept, and the work for a quadruple is bounded.
const MOST_FACTS: usize = 40;

/// `holder` has the value of `value`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fact {
    pub(crate) holder: NameId,
    pub(crate) value: Expression,
    /// Whether computing it would have trapped on overflow.
    pub(crate) traps: bool,
    /// A quadruple that computed it.
    pub(crate) row: u32,
}

/// Most facts last through many blocks, which share them.
#[derive(Clone, Debug)]
struct Shared {
    fact: Rc<Fact>,
    /// A bit for each name in it, and one for memory, by which most quadruples are seen at a glance to leave it alone.
    signature: u64,
}

const MEMORY: u64 = 1 << 63;

fn bit(name: NameId) -> u64 {
    1 << (name.index() % 64)
}

fn signature(value: Expression) -> u64 {
    let of = |operand: Operand| operand.used_name().map_or(0, bit) | if operand.is_memory() { MEMORY } else { 0 };
    match value {
        Expression::Copy(a) | Expression::Unary(_, a) => of(a),
        Expression::Binary(_, a, b) => of(a) | of(b),
    }
}

/// Which expressions to keep track of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Wanted {
    #[default]
    All,
    /// Only copies of names and constants.
    Copies,
}

#[derive(Debug, Default)]
pub(crate) struct Facts(Vec<Shared>);

impl Clone for Facts {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Facts {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Fact> {
        self.0.iter().map(|shared| &*shared.fact)
    }

    /// Those that may mention all that a signature stands for.
    fn mentioning(&self, wanted: u64) -> impl Iterator<Item = &Fact> {
        self.0.iter().filter(move |shared| shared.signature & wanted == wanted).map(|shared| &*shared.fact)
    }

    /// A fact whose holder can stand for the expression.
    pub(crate) fn holding(&self, value: Expression, traps: bool) -> Option<&Fact> {
        let swapped = value.commuted();
        self.mentioning(signature(value))
            .find(|fact| (fact.value == value || fact.value == swapped) && (fact.traps || !traps))
    }

    /// The operand that a name is a copy of, unless that is in memory, and the row that copied it.
    pub(crate) fn original(&self, name: NameId) -> Option<(Operand, u32)> {
        self.mentioning(bit(name)).find_map(|fact| match fact.value {
            Expression::Copy(original) if fact.holder == name && !original.is_memory() => Some((original, fact.row)),
            _ => None,
        })
    }

    /// Turns the facts before a quadruple into those after it.
    pub(crate) fn step(&mut self, quad: &Quad, scope: Scope, wanted: Wanted) {
        let at_risk = match quad.kind {
            QuadKind::Check(_) => return,
            QuadKind::Assign { to, .. } => bit(to) | if scope.is_exposed(to) { MEMORY } else { 0 },
            QuadKind::Store { to, .. } if !scope.may_reach_a_name(to) => MEMORY,
            QuadKind::Store { .. } | QuadKind::Call { .. } => u64::MAX,
        };
        let survives = |value: Expression| !value.operands().any(|operand| scope.may_change(quad, operand));
        if let Some(first) = self.0.iter().position(|shared| shared.signature & at_risk != 0) {
            let is_killed = |Shared { fact, signature }: &mut Shared| {
                *signature & at_risk != 0 && (scope.may_write(quad, fact.holder) || !survives(fact.value))
            };
            self.0.extract_if(first.., is_killed).for_each(drop);
        }
        let is_copy = matches!(quad.kind, QuadKind::Assign { value: Expression::Copy(from), .. } if !from.is_memory());
        if wanted == Wanted::Copies && !is_copy {
            return;
        }
        let (holder, value, traps) = match quad.kind {
            QuadKind::Assign { to, value, traps } if survives(value) => (to, value, traps),
            QuadKind::Store { to, from: Operand::Name(from) }
                if !to.used_name().is_some_and(|index| scope.may_write(quad, index))
                    && !scope.may_write(quad, from) =>
            {
                (from, Expression::Copy(to), false)
            }
            _ => return,
        };
        if self.0.len() == MOST_FACTS {
            self.0.remove(0);
        }
        let fact = Rc::new(Fact { holder, value, traps, row: quad.origin.row });
        self.0.push(Shared { fact, signature: signature(value) | bit(holder) });
    }
}

pub(crate) struct Held<'a> {
    routine: &'a Routine,
    scope: Scope<'a>,
    wanted: Wanted,
    is_worth_keeping: &'a dyn Fn(&Fact) -> bool,
}

impl Held<'_> {
    /// The facts before each block. Only those that are worth keeping go from one block to the next.
    pub(crate) fn before_blocks(
        routine: &Routine,
        scope: Scope,
        wanted: Wanted,
        is_worth_keeping: &dyn Fn(&Fact) -> bool,
    ) -> IndexVec<BlockId, Facts> {
        let start = routine.entries().map(|entry| (entry, Facts::default()));
        solve(&Held { routine, scope, wanted, is_worth_keeping }, routine.blocks.len(), start)
            .into_iter()
            .map(Option::unwrap_or_default)
            .collect()
    }
}

impl Analysis for Held<'_> {
    type Fact = Facts;

    fn transfer(&self, block: BlockId, facts: &mut Facts, mut neighbour: impl FnMut(BlockId, &Facts)) {
        let block = &self.routine.blocks[block];
        if !block.quads.is_empty() {
            block.quads.iter().for_each(|quad| facts.step(quad, self.scope, self.wanted));
            // The earlier ones have been asked about in the blocks that they came from.
            let earlier = facts.0.len().saturating_sub(block.quads.len());
            facts.0.extract_if(earlier.., |shared| !(self.is_worth_keeping)(&shared.fact)).for_each(drop);
        }
        block.exit.successors().for_each(|next| neighbour(next, facts));
    }

    fn join(&self, _: BlockId, known: &mut Facts, arriving: &Facts) -> bool {
        let count = known.0.len();
        let same = |a: &Fact, b: &Fact| (a.holder, a.value, a.traps) == (b.holder, b.value, b.traps);
        // The facts that two paths share are in the same order on both.
        let mut later = arriving.0.as_slice();
        known.0.retain(|Shared { fact, signature }| {
            match later.iter().position(|other| Rc::ptr_eq(fact, &other.fact)) {
                Some(at) => {
                    later = &later[at + 1..];
                    true
                }
                None => arriving.mentioning(*signature).any(|other| same(fact, other)),
            }
        });
        known.0.len() < count
    }
}
