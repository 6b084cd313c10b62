//! Static single assignment form: each name is split into *versions*, so that each version is set in just one place.
//!
//! Where paths with different versions meet, a *phi function* makes a new one. It chooses its argument by the edge that
//! control came along.
//!
//! ```text
//! IF A > 0 THEN X := 1          B:  :=  #1        X.1
//!          ELSE X := 2;         C:  :=  #2        X.2
//! Y := X                        D:  φ   X.1, X.2  X.3
//!                                   :=  X.3       Y.1
//! ```
//!
//! The method is that of Cytron and others. A name needs a phi function in the [dominance frontier](super::frontiers) of
//! each block that sets it, and since that sets the name too, in the frontier of that block, and so on. One walk of the
//! dominator tree then numbers the versions. Version 0 is the value on entry.
//!
//! The form is kept beside the quadruples, which stay as they are, so no pass has to take the phi functions out again.
//! A name that a VAR parameter could lead to has no versions, since any store might change it.

use index_vec::{IndexVec, index_vec};
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::frontiers::{Frontiers, frontiers};
use super::{Graph, Loops, Scope};
use crate::quad::{BlockId, ENTRY, NameId, Operand, Quad, Routine};

/// The form can grow with the square of a routine, so there is a limit to its assignments and phi arguments together.
pub const LARGEST_SSA_FORM: usize = 1_000_000;

index_vec::define_index_type! {
    /// Names one version of a name.
    pub(crate) struct VersionId = u32;
}

/// A routine in SSA form.
pub(crate) struct Ssa {
    pub(crate) graph: Graph,
    pub(crate) versions: IndexVec<VersionId, Version>,
    /// It is `None` for a block that is never reached.
    pub(crate) blocks: IndexVec<BlockId, Option<SsaBlock>>,
    /// For each name with versions, the blocks whose quadruples set it.
    pub(crate) set_in: IndexMap<NameId, Vec<BlockId>>,
}

pub(crate) struct Version {
    pub(crate) name: NameId,
    pub(crate) number: u32,
}

#[derive(Clone, Default)]
pub(crate) struct SsaBlock {
    pub(crate) phis: Vec<Phi>,
    /// One for each quadruple, and a last one for the exit.
    pub(crate) mentions: Vec<Mentions>,
}

#[derive(Clone)]
pub(crate) struct Phi {
    pub(crate) result: VersionId,
    /// One for each predecessor of the block. One that is never reached gives none.
    pub(crate) arguments: Vec<Option<VersionId>>,
}

/// The versions that one quadruple uses and makes.
#[derive(Clone, Default)]
pub(crate) struct Mentions {
    /// For each operand, the version of the name that it needs.
    pub(crate) uses: SmallVec<[Option<VersionId>; 2]>,
    pub(crate) result: Option<VersionId>,
    /// What a call may change besides.
    pub(crate) side_effects: Vec<VersionId>,
}

/// Why a routine has no SSA form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSsa {
    /// A GOTO from an inner routine can arrive in it, along no edge of its flow graph.
    HasLandings,
    /// It would pass [`LARGEST_SSA_FORM`].
    TooLarge,
}

impl Ssa {
    pub(crate) fn of(routine: &Routine, scope: Scope) -> Result<Self, NoSsa> {
        if !routine.landings.is_empty() {
            return Err(NoSsa::HasLandings);
        }
        let graph = Graph::of(routine);
        let loops = Loops::of(routine, &graph);
        let frontiers = frontiers(&graph, &loops).ok_or(NoSsa::TooLarge)?;
        let blocks = routine.blocks.indices().map(|block| loops.dominates(ENTRY, block).then(SsaBlock::default));
        let ssa = Self { graph, versions: IndexVec::new(), blocks: blocks.collect(), set_in: IndexMap::new() };
        let mut builder = Builder { routine, scope, ssa, room: LARGEST_SSA_FORM, stacks: FxHashMap::default() };
        builder.find_assignments()?;
        builder.place_phis(&frontiers)?;
        builder.rename(&loops);
        builder.number();
        Ok(builder.ssa)
    }

    /// The blocks that can be reached.
    pub(crate) fn reached(&self) -> impl Iterator<Item = (BlockId, &SsaBlock)> {
        self.blocks.iter_enumerated().filter_map(|(id, block)| Some((id, block.as_ref()?)))
    }

    /// Which arguments of the phi functions of `to` belong to the edges from `from`. A branch may have two such edges.
    pub(crate) fn edges(&self, from: BlockId, to: BlockId) -> std::ops::Range<usize> {
        let predecessors = &self.graph.predecessors[to];
        predecessors.partition_point(|&block| block < from)..predecessors.partition_point(|&block| block <= from)
    }
}

struct Builder<'a> {
    routine: &'a Routine,
    scope: Scope<'a>,
    ssa: Ssa,
    /// How much more the form may grow.
    room: usize,
    /// For each name with versions, those that were made on the way down the dominator tree. The last is current.
    stacks: FxHashMap<NameId, Vec<VersionId>>,
}

/// A step of the walk of the dominator tree.
enum Visit {
    Enter(BlockId),
    /// Leaves a block, which made these names a new version each.
    Leave(Vec<NameId>),
}

impl Builder<'_> {
    fn spend(&mut self, size: usize) -> Result<(), NoSsa> {
        self.room = self.room.checked_sub(size).ok_or(NoSsa::TooLarge)?;
        Ok(())
    }

    fn new_version(&mut self, name: NameId) -> VersionId {
        self.ssa.versions.push(Version { name, number: 0 })
    }

    /// The names with versions, other than its result, that a quadruple may change.
    fn side_effects(&self, quad: &Quad) -> Vec<NameId> {
        if !quad.is_call() {
            return Vec::new();
        }
        let written = self.scope.writes(std::iter::once(quad)).counts.into_keys();
        let mut names: Vec<_> =
            written.filter(|&name| Some(name) != quad.result() && self.stacks.contains_key(&name)).collect();
        names.sort_unstable();
        names
    }

    /// Gives each name its version 0, and notes the blocks that set it.
    fn find_assignments(&mut self) -> Result<(), NoSsa> {
        let mut names: Vec<_> = self.routine.mentioned_names().collect();
        names.sort_unstable();
        names.dedup();
        for name in names {
            if self.scope.names[name].data_type.scalar().is_some() && !self.scope.is_exposed(name) {
                let on_entry = self.new_version(name);
                self.stacks.insert(name, vec![on_entry]);
                self.ssa.set_in.insert(name, Vec::new());
            }
        }
        for (id, block) in self.routine.blocks.iter_enumerated() {
            if self.ssa.blocks[id].is_none() {
                continue;
            }
            for quad in &block.quads {
                for name in self.side_effects(quad).into_iter().chain(quad.result()) {
                    self.spend(1)?;
                    if let Some(blocks) = self.ssa.set_in.get_mut(&name).filter(|blocks| blocks.last() != Some(&id)) {
                        blocks.push(id);
                    }
                }
            }
        }
        Ok(())
    }

    fn place_phis(&mut self, frontiers: &Frontiers) -> Result<(), NoSsa> {
        for (name, mut worklist) in self.ssa.set_in.clone() {
            // A temporary is set before it is used. If only one block sets it, no other value can meet that one.
            if self.scope.names.is_temporary(name) && worklist.len() == 1 {
                continue;
            }
            let mut has_phi = FxHashSet::default();
            while let Some(block) = worklist.pop() {
                for &join in &frontiers[block] {
                    if has_phi.insert(join) {
                        let arguments = vec![None; self.ssa.graph.predecessors[join].len()];
                        self.spend(arguments.len())?;
                        let result = self.new_version(name);
                        self.ssa.blocks[join].get_or_insert_default().phis.push(Phi { result, arguments });
                        worklist.push(join);
                    }
                }
            }
        }
        Ok(())
    }

    /// Walks the dominator tree. A use gets the version that was made last on the way down to it.
    fn rename(&mut self, loops: &Loops) {
        let mut children = index_vec![Vec::new(); self.routine.blocks.len()];
        for (block, dominator) in loops.dominator.iter_enumerated() {
            if let Some(dominator) = *dominator {
                children[dominator].push(block);
            }
        }
        let mut visits = vec![Visit::Enter(ENTRY)];
        while let Some(visit) = visits.pop() {
            match visit {
                Visit::Enter(block) => {
                    visits.push(Visit::Leave(self.rename_block(block)));
                    self.fill_successors(block);
                    visits.extend(children[block].iter().map(|&child| Visit::Enter(child)));
                }
                Visit::Leave(names) => {
                    for name in names {
                        self.stacks.entry(name).or_default().pop();
                    }
                }
            }
        }
    }

    /// Finds the versions of one block, and returns the name of each one that it made.
    fn rename_block(&mut self, id: BlockId) -> Vec<NameId> {
        let block = &self.routine.blocks[id];
        let mut renamed = self.ssa.blocks[id].take().unwrap_or_default();
        let mut made = Vec::new();
        for phi in &renamed.phis {
            self.make_current(phi.result, &mut made);
        }
        for quad in &block.quads {
            let uses = self.uses(quad.operands());
            let side_effects: Vec<_> = self.side_effects(quad).into_iter().map(|name| self.new_version(name)).collect();
            let result = quad.result().filter(|name| self.stacks.contains_key(name)).map(|name| self.new_version(name));
            for &version in side_effects.iter().chain(&result) {
                self.make_current(version, &mut made);
            }
            renamed.mentions.push(Mentions { uses, result, side_effects });
        }
        renamed.mentions.push(Mentions { uses: self.uses(block.exit.operands()), ..Mentions::default() });
        self.ssa.blocks[id] = Some(renamed);
        made
    }

    fn make_current(&mut self, version: VersionId, made: &mut Vec<NameId>) {
        let name = self.ssa.versions[version].name;
        self.stacks.entry(name).or_default().push(version);
        made.push(name);
    }

    fn uses(&self, operands: impl Iterator<Item = Operand>) -> SmallVec<[Option<VersionId>; 2]> {
        operands.map(|operand| self.stacks.get(&operand.used_name()?)?.last().copied()).collect()
    }

    /// Gives the phi functions that follow a block their arguments for its edges.
    fn fill_successors(&mut self, block: BlockId) {
        for next in self.routine.blocks[block].exit.successors() {
            let edges = self.ssa.edges(block, next);
            for phi in &mut self.ssa.blocks[next].get_or_insert_default().phis {
                let current = self.stacks[&self.ssa.versions[phi.result].name].last().copied();
                phi.arguments[edges.clone()].fill(current);
            }
        }
    }

    /// Numbers the versions of each name from 1 in the order of the code, as a reader would.
    fn number(&mut self) {
        let mut counts: FxHashMap<NameId, u32> = FxHashMap::default();
        for block in self.ssa.blocks.iter().flatten() {
            let by_quads = block.mentions.iter().flat_map(|it| it.side_effects.iter().copied().chain(it.result));
            for version in block.phis.iter().map(|phi| phi.result).chain(by_quads) {
                let version = &mut self.ssa.versions[version];
                let count = counts.entry(version.name).or_default();
                *count += 1;
                version.number = *count;
            }
        }
    }
}
