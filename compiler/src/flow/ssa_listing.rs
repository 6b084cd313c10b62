//! SSA form in words, for tables. Version 2 of X is spelt `X.2`.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::ssa::{NoSsa, Ssa, VersionId};
use super::{Constants, Effects};
use crate::ids::RoutineId;
use crate::quad::listing::Row;
use crate::quad::{Name, NameId, Operand, Quadruples};

/// A routine in SSA form. Blocks are named by their positions in the routine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SsaListing {
    /// The blocks that some path leads to.
    pub blocks: Vec<SsaRows>,
    /// Where each name that may need a phi function is set, and where it got them.
    pub placements: Vec<Placement>,
    /// The versions that are always the same, and their values.
    pub constants: Vec<(String, String)>,
    /// The names that have no versions, because they could be changed without being named.
    pub exposed: Vec<String>,
}

/// One block in SSA form.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SsaRows {
    /// Which.
    pub block: usize,
    /// Whether constant propagation finds that it can run.
    pub can_run: bool,
    /// Its phi functions.
    pub phis: Vec<PhiRow>,
    /// Its rows, each with the versions that it makes besides its result.
    pub rows: Vec<(Row, Vec<String>)>,
}

/// A phi function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PhiRow {
    /// The version that it makes.
    pub result: String,
    /// Each predecessor, and the version that comes from it.
    pub arguments: Vec<(usize, String)>,
}

/// Where a name gets its phi functions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placement {
    /// The name.
    pub name: String,
    /// The blocks whose quadruples set it.
    pub set_in: Vec<usize>,
    /// The blocks that have a phi function for it.
    pub phis_in: Vec<usize>,
}

impl Quadruples {
    /// The SSA form of some routines, as the pass `sccp` would build it, and what that pass would find there.
    pub fn ssa(&self, routines: &[RoutineId]) -> Vec<Result<SsaListing, NoSsa>> {
        let effects = Effects::of(self);
        // The rows are printed from a copy, in which each version is a name of its own.
        let mut copy = self.clone();
        routines.iter().map(|&routine| self.list_ssa(routine, &effects, &mut copy)).collect()
    }

    fn list_ssa(&self, id: RoutineId, effects: &Effects, copy: &mut Quadruples) -> Result<SsaListing, NoSsa> {
        let routine = &self.routines[id];
        let scope = effects.within(routine, &self.names);
        let ssa = Ssa::of(routine, scope)?;
        let found = Constants::of(routine, &ssa);
        let names = copy.name_versions(&ssa);
        copy.use_versions(id, &ssa, &names);
        let spell = |version: VersionId| copy.spell_name(names[version]);

        let mut blocks = Vec::new();
        let mut constants = Vec::new();
        let mut phis_in: FxHashMap<NameId, Vec<usize>> = FxHashMap::default();
        for (block, form) in ssa.reached() {
            let mut phis = Vec::new();
            for phi in &form.phis {
                let edges = ssa.graph.predecessors[block].iter().zip(&phi.arguments);
                let arguments = edges.filter_map(|(from, argument)| Some((from.index(), spell((*argument)?))));
                phis.push(PhiRow { result: spell(phi.result), arguments: arguments.collect() });
                phis_in.entry(ssa.versions[phi.result].name).or_default().push(block.index());
            }
            let mut side_effects: FxHashMap<u32, Vec<String>> = FxHashMap::default();
            for (quad, mentions) in routine.blocks[block].quads.iter().zip(&form.mentions) {
                side_effects
                    .entry(quad.origin.row)
                    .or_default()
                    .extend(mentions.side_effects.iter().copied().map(spell));
            }
            let mut rows = Vec::new();
            for row in copy.block_rows(&copy.routines[id], block) {
                let made = row.number.and_then(|number| side_effects.remove(&number));
                rows.push((row, made.unwrap_or_default()));
            }
            let results = form.phis.iter().map(|phi| phi.result).chain(form.mentions.iter().filter_map(|it| it.result));
            constants.extend(results.filter_map(|version| Some((spell(version), found.value(version)?.to_string()))));
            blocks.push(SsaRows { block: block.index(), can_run: found.can_run[block], phis, rows });
        }

        let mut placements = Vec::new();
        for (&name, set_in) in &ssa.set_in {
            if set_in.len() > usize::from(self.names.is_temporary(name)) {
                placements.push(Placement {
                    name: self.spell_name(name),
                    set_in: set_in.iter().map(|block| block.index()).collect(),
                    phis_in: phis_in.remove(&name).unwrap_or_default(),
                });
            }
        }
        let is_exposed = |&name: &NameId| self.names[name].data_type.scalar().is_some() && scope.is_exposed(name);
        let exposed: indexmap::IndexSet<_> = routine.mentioned_names().filter(is_exposed).collect();
        let exposed = exposed.into_iter().map(|name| self.spell_name(name)).collect();
        Ok(SsaListing { blocks, placements, constants, exposed })
    }

    /// Adds a name for each version. A temporary with only one assignment keeps the name that it has.
    fn name_versions(&mut self, ssa: &Ssa) -> IndexVec<VersionId, NameId> {
        let mut is_split: FxHashMap<NameId, bool> = FxHashMap::default();
        for version in &ssa.versions {
            *is_split.entry(version.name).or_default() |= version.number > 1 || !self.names.is_temporary(version.name);
        }
        let mut names = IndexVec::new();
        for version in &ssa.versions {
            let mut name: Name = self.names[version.name].clone();
            if is_split[&version.name] {
                name.spelling = format!("{}.{}", name.spelling, version.number).into();
            }
            names.push(self.names.all.push(name));
        }
        names
    }

    fn use_versions(&mut self, routine: RoutineId, ssa: &Ssa, names: &IndexVec<VersionId, NameId>) {
        let rename = |name: Option<&mut NameId>, version: Option<VersionId>| {
            if let Some((name, version)) = name.zip(version) {
                *name = names[version];
            }
        };
        for (id, form) in ssa.reached() {
            let block = &mut self.routines[routine].blocks[id];
            for (quad, mentions) in block.quads.iter_mut().zip(&form.mentions) {
                for (name, &version) in quad.operands_mut().map(Operand::used_name_mut).zip(&mentions.uses) {
                    rename(name, version);
                }
                rename(quad.result_mut(), mentions.result);
            }
            let uses = &form.mentions[block.quads.len()].uses;
            for (name, &version) in block.exit.operands_mut().map(Operand::used_name_mut).zip(uses) {
                rename(name, version);
            }
        }
    }
}
