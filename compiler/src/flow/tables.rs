//! The results of flow analysis in words, for tables.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::available::ExpressionId;
use super::reaching::{Definition, Reaching};
use super::{Available, Effects, Graph, Liveness, Loops, Scope, Set};
use crate::quad::listing::BasicBlock;
use crate::quad::{BlockId, NameId, Operand, Origin, Quad, Quadruples, Routine};

/// Reaching definitions can number the square of the blocks, so they are found only for routines this small.
const MOST_BLOCKS_FOR_REACHING: usize = 2000;
/// So can available expressions, since a temporary is set once and never kills one.
const MOST_ROWS_FOR_AVAILABLE: usize = 3000;

/// What is known at the start and at the end of a block.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BlockFacts {
    /// The block's name.
    pub block: String,
    /// The nearest other block that every path to it goes through.
    pub dominator: Option<String>,
    /// The names whose values may still be used.
    pub live: [Vec<String>; 2],
    /// The assignments that may have given a variable its value, as `SUM(8)`. Empty in a routine of over 2,000 blocks.
    pub reaching: [Vec<String>; 2],
    /// The expressions that every path has computed, and not spoilt since. Empty in a routine of over 3,000 rows.
    pub available: [Vec<String>; 2],
}

/// A header, and the blocks that can come back to it without passing it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NaturalLoop {
    /// The one way in.
    pub header: String,
    /// All its blocks.
    pub blocks: Vec<String>,
    /// Those that jump back.
    pub latches: Vec<String>,
}

/// When a value is next wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// By this row of the same block.
    At(u32),
    /// Perhaps after the block.
    Later,
    /// Never.
    Dead,
}

/// The names of one quadruple, and when the value that each has after it is next wanted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NextUse {
    /// The quadruple.
    pub row: u32,
    /// Its operands, and then its result.
    pub names: Vec<(String, Use)>,
}

impl Quadruples {
    /// The facts of each block, and the loops.
    pub fn dataflow(&self) -> (Vec<BlockFacts>, Vec<NaturalLoop>) {
        let effects = Effects::of(self);
        let blocks = self.blocks();
        let (mut facts, mut loops) = (Vec::new(), Vec::new());
        for blocks in blocks.chunk_by(|a, b| a.routine == b.routine) {
            self.analyse(&self.routines[blocks[0].routine], blocks, &effects, &mut facts, &mut loops);
        }
        (facts, loops)
    }

    fn analyse(
        &self,
        routine: &Routine,
        shown: &[BasicBlock],
        effects: &Effects,
        facts: &mut Vec<BlockFacts>,
        all_loops: &mut Vec<NaturalLoop>,
    ) {
        let graph = Graph::of(routine);
        let scope = effects.within(routine, &self.names);
        let loops = Loops::of(routine, &graph);
        let liveness = Liveness::with_aliases(routine, &graph, scope, &self.aliased(routine, scope));
        let available = (routine.size() <= MOST_ROWS_FOR_AVAILABLE).then(|| Available::of(routine, scope, 1));
        let variables = routine
            .mentioned_names()
            .filter(|&name| !self.names.is_temporary(name) && routine.blocks.len() <= MOST_BLOCKS_FOR_REACHING);
        let reaching = Reaching::of(routine, scope, variables.collect());
        let letters: FxHashMap<_, _> = shown.iter().map(|block| (block.id, &block.name)).collect();
        let letter = |block: BlockId| letters.get(&block).map(|&name| name.clone());

        let names = |live: &Set<NameId>| live.iter().map(|name| self.spell_name(name)).collect();
        let definition = |(name, place): Definition| {
            place
                .map(|(block, at)| format!("{}({})", self.spell_name(name), routine.blocks[block].quads[at].origin.row))
        };
        let definitions = |all: BTreeSet<Definition>| all.into_iter().filter_map(definition).collect();
        let expressions = |available: &Available, block: BlockId| {
            let spell =
                |set: Set<ExpressionId>| set.iter().map(|it| self.spell_expression(available.expression(it))).collect();
            [available.before[block].clone(), available.after(block)].map(spell)
        };
        for &BasicBlock { id, ref name, .. } in shown {
            facts.push(BlockFacts {
                block: name.clone(),
                dominator: loops.dominator[id].and_then(letter),
                live: [&liveness.before[id], &liveness.after[id]].map(names),
                reaching: [reaching.before[id].clone().unwrap_or_default(), reaching.after(id)].map(definitions),
                available: available.as_ref().map(|available| expressions(available, id)).unwrap_or_default(),
            });
        }
        let mut found: Vec<_> = loops.all.iter().collect();
        found.sort_by_key(|body| body.header);
        all_loops.extend(found.into_iter().map(|body| NaturalLoop {
            header: letter(body.header).unwrap_or_default(),
            blocks: body.blocks.iter().filter_map(letter).collect(),
            latches: body.latches.iter().copied().filter_map(letter).collect(),
        }));
    }

    /// The simple variables of a routine that may also be read through a VAR parameter or a pointer.
    fn aliased(&self, routine: &Routine, scope: Scope) -> Set<NameId> {
        let is_aliased = |&name: &NameId| scope.is_exposed(name) && self.names[name].data_type.scalar().is_some();
        routine.mentioned_names().filter(is_aliased).collect()
    }

    /// Next-use information for every quadruple, found by going backwards through each block.
    pub fn next_uses(&self) -> Vec<NextUse> {
        let effects = Effects::of(self);
        let mut all = Vec::new();
        for routine in &self.routines {
            let scope = effects.within(routine, &self.names);
            let aliased = self.aliased(routine, scope);
            let liveness = Liveness::with_aliases(routine, &Graph::of(routine), scope, &aliased);
            for (block, live) in routine.blocks.iter().zip(&liveness.after) {
                let mut next: FxHashMap<NameId, Use> = FxHashMap::default();
                // Whether any aliased name may be read further down, and those that are set before that.
                let (mut is_read_unseen, mut set_since) = (false, Vec::new());
                let mut note = |Origin { row, .. }, operands: Vec<Operand>, quad: Option<&Quad>| {
                    let result = quad.and_then(Quad::result);
                    let used = operands.iter().filter_map(|operand| {
                        operand.used_name().or_else(|| {
                            operand.address()?.name().filter(|&name| self.names[name].data_type.scalar().is_some())
                        })
                    });
                    let mentioned: indexmap::IndexSet<_> =
                        used.filter(|&name| Some(name) != result).chain(result).collect();
                    let beyond = |name| {
                        if live.contains(name) || is_read_unseen && aliased.contains(name) {
                            Use::Later
                        } else {
                            Use::Dead
                        }
                    };
                    let names = mentioned
                        .iter()
                        .map(|&name| (self.spell_name(name), next.get(&name).copied().unwrap_or_else(|| beyond(name))));
                    if !mentioned.is_empty() && !quad.is_some_and(Quad::is_check) {
                        all.push(NextUse { row, names: names.collect() });
                    }
                    for name in quad.into_iter().flat_map(|quad| scope.sets(quad)) {
                        next.insert(name, Use::Dead);
                        set_since.extend(aliased.contains(name).then_some(name));
                    }
                    let read = operands
                        .into_iter()
                        .filter_map(Operand::used_name)
                        .chain(quad.into_iter().flat_map(|quad| scope.reads_in_memory(quad)));
                    next.extend(read.map(|name| (name, Use::At(row))));
                    if quad.map_or_else(|| Scope::exit_may_read_exposed(block), Scope::may_read_exposed) {
                        is_read_unseen = true;
                        for name in set_since.drain(..) {
                            next.entry(name)
                                .and_modify(|next| *next = if *next == Use::Dead { Use::Later } else { *next });
                        }
                    }
                };
                note(block.exit_origin, block.exit.operands().collect(), None);
                block.quads.iter().rev().for_each(|quad| note(quad.origin, quad.operands().collect(), Some(quad)));
            }
        }
        all.sort_by_key(|uses| uses.row);
        all
    }
}
