//! Frequencies: a guess at how often each block runs for one call of its routine.
//!
//! A loop is taken to make eight iterations, so a block that is three loops deep counts 512 times. One that goes on only
//! while two elements are equal, as in comparing strings, makes two. A branch goes either way equally, unless one way
//! leaves a loop, or needs two words to be equal or one to be negative, or is a THEN with no ELSE.

use index_vec::{IndexVec, index_vec};

use super::{Graph, Loop, Loops, Shape};
use crate::quad::{BlockId, Branch, DataType, ENTRY, Exit, Names, Operand, Relation, Routine};
use crate::value::Scalar;

/// How many iterations a loop is taken to make.
const ITERATIONS: f32 = 8.0;
const FEW_ITERATIONS: f32 = 2.0;
/// Loops nested more deeply than a dozen count no more, so that the numbers stay finite.
const MOST: f32 = 1e11;
const EQUAL: f32 = 0.35;
const NEGATIVE: f32 = 0.2;
const ENTERED: f32 = 0.7;
const THEN: f32 = 0.4;
const RARE: f32 = 0.001;

pub(crate) struct Frequencies {
    pub(crate) of_block: IndexVec<BlockId, f32>,
    /// The chance that a block's branch is taken.
    pub(crate) taken: IndexVec<BlockId, f32>,
    /// How often the loop with each header is entered.
    pub(crate) entries: IndexVec<BlockId, f32>,
}

impl Frequencies {
    pub(crate) fn of(routine: &Routine, Shape { graph, loops, .. }: &Shape, names: &Names) -> Self {
        let mut of_block = index_vec![0.0_f32; routine.blocks.len()];
        let mut taken = index_vec![0.0; routine.blocks.len()];
        let mut entries = index_vec![0.0; routine.blocks.len()];
        of_block[ENTRY] = 1.0;
        for &block in loops.postorder.iter().rev() {
            let body = loops.innermost[block].map(|position| &loops.all[position]);
            // A loop with several exits would seem to be left more often than it is entered.
            let most = match body {
                Some(body) if body.header == block => {
                    body.parent.map_or(1.0, |outer| of_block[loops.all[outer].header])
                }
                Some(body) => of_block[body.header],
                None => 1.0,
            };
            let iterations = match body.filter(|body| body.header == block) {
                Some(body) if body.is_brief(routine) => FEW_ITERATIONS,
                Some(_) => ITERATIONS,
                None => 1.0,
            };
            let frequency = (of_block[block].min(most) * iterations).min(MOST);
            entries[block] = frequency / iterations;
            of_block[block] = frequency;

            let exit = routine.blocks[block].exit;
            if let Exit::Branch(branch) = exit {
                taken[block] = chance(routine, block, branch, graph, loops, names);
            }
            for (next, chance) in exit.successors().zip([1.0 - taken[block], taken[block]]) {
                if !loops.dominates(next, block) {
                    of_block[next] += frequency * chance;
                }
            }
        }
        Self { of_block, taken, entries }
    }
}

impl Loop {
    /// Whether it ends as soon as two elements differ.
    pub(crate) fn is_brief(&self, routine: &Routine) -> bool {
        let ends_it = |block: BlockId| match routine.blocks[block].exit {
            Exit::Branch(branch) => on_difference(branch).is_some_and(|next| !self.contains(next)),
            _ => false,
        };
        self.height == 0 && self.blocks.iter().any(ends_it)
    }
}

/// Where a branch leads if it finds that two elements differ.
fn on_difference(branch: Branch) -> Option<BlockId> {
    let is_fetched = |operand: Operand| operand.is_memory() && operand.used_name().is_some();
    match branch.relation {
        _ if !is_fetched(branch.left) && !is_fetched(branch.right) || branch.right.word().is_some() => None,
        Relation::Equal => Some(branch.otherwise),
        Relation::NotEqual => Some(branch.taken),
        _ => None,
    }
}

fn chance(routine: &Routine, block: BlockId, branch: Branch, graph: &Graph, loops: &Loops, names: &Names) -> f32 {
    let is_truth_value = match branch.left {
        Operand::Memory(_, scalar) => scalar == Scalar::Byte,
        left => left.name().is_some_and(|name| names[name].data_type == DataType::Byte),
    } && matches!(branch.right, Operand::Word(0 | 1));
    let enters = |next: BlockId| {
        let is_header = |header: BlockId| {
            loops.innermost[header].is_some_and(|at| loops.all[at].header == header && !loops.all[at].contains(block))
        };
        is_header(next)
            || matches!(routine.blocks[next].exit, Exit::Fall(header) if is_header(header) && graph.predecessors[next].len() == 1)
    };
    let is_rare = |block: BlockId| routine.blocks[block].is_rare;
    let is_meeting = |next: BlockId| graph.predecessors[next].len() > 1;
    match (loops.is_exit(block, branch.taken), loops.is_exit(block, branch.otherwise), branch.relation) {
        _ if is_rare(branch.taken) && !is_rare(block) => RARE,
        _ if is_rare(branch.otherwise) && !is_rare(block) => 1.0 - RARE,
        _ if on_difference(branch) == Some(branch.taken) => 1.0 - EQUAL,
        _ if on_difference(branch) == Some(branch.otherwise) => EQUAL,
        (true, false, _) => 1.0 / ITERATIONS,
        (false, true, _) => 1.0 - 1.0 / ITERATIONS,
        // A loop is more often entered than not.
        _ if enters(branch.taken) != enters(branch.otherwise) => {
            if enters(branch.taken) {
                ENTERED
            } else {
                1.0 - ENTERED
            }
        }
        (.., Relation::Equal) if !is_truth_value => EQUAL,
        (.., Relation::NotEqual) if !is_truth_value => 1.0 - EQUAL,
        (.., Relation::Less) if branch.right == Operand::Word(0) => NEGATIVE,
        (.., Relation::GreaterOrEqual) if branch.right == Operand::Word(0) => 1.0 - NEGATIVE,
        _ if is_meeting(branch.taken) == is_meeting(branch.otherwise) => 0.5,
        _ if is_meeting(branch.taken) => 1.0 - THEN,
        _ => THEN,
    }
}
