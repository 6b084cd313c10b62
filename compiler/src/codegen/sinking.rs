//! Sinking: a temporary that only one way out of a branch uses is computed on that way.
//!
//! That is what the arguments of an inlined procedure come to, if its body is an IF.
//!
//! ```text
//! before                      after
//! (1) +    D   #1  i1         (1) JNE  A   #0  (4)
//! (2) JNE  A   #0  (4)        (2) +    D   #1  i1
//! (3) :=   i1      B[i2]      (3) :=   i1      B[i2]
//! ```

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use crate::flow::Scope;
use crate::quad::{BlockId, Exit, NameId, Operand, Quad, QuadKind, Routine};

/// How many steps before a branch are looked at.
const FURTHEST: usize = 12;

/// The blocks in which a temporary is used, and how often it is set.
#[derive(Clone, Copy, Default)]
struct Mentions {
    users: Users,
    sets: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Users {
    #[default]
    None,
    Only(BlockId),
    Several,
}

pub(super) fn sink(routine: &mut Routine, scope: Scope) {
    let crossing = routine.names_across_blocks();
    let is_shared = |name: &NameId| crossing.contains(*name) && scope.names.is_temporary(*name);
    let mut mentions: FxHashMap<NameId, Mentions> = FxHashMap::default();
    let mut ways_in: IndexVec<BlockId, u32> = index_vec![0; routine.blocks.len()];
    routine.entries().for_each(|entry| ways_in[entry] += 1);
    for (id, block) in routine.blocks.iter_enumerated() {
        block.exit.successors().for_each(|next| ways_in[next] += 1);
        for name in block.operands().filter_map(Operand::used_name).filter(is_shared) {
            let users = &mut mentions.entry(name).or_default().users;
            *users = if [Users::None, Users::Only(id)].contains(users) { Users::Only(id) } else { Users::Several };
        }
        for name in block.quads.iter().filter_map(Quad::result).filter(is_shared) {
            mentions.entry(name).or_default().sets += 1;
        }
    }
    for id in routine.blocks.indices() {
        let exit @ Exit::Branch(_) = routine.blocks[id].exit else { continue };
        let length = routine.blocks[id].quads.len();
        for at in (length.saturating_sub(FURTHEST)..length).rev() {
            let [step, later @ ..] = &routine.blocks[id].quads[at..] else { continue };
            if let QuadKind::Assign { to, .. } = step.kind
                && let Some(&Mentions { users: Users::Only(user), sets: 1 }) = mentions.get(&to)
                && exit.successors().any(|next| next == user)
                && user != id
                && ways_in[user] == 1
                && !step.may_fault(scope.names)
                && !later.iter().any(|other| step.operands().any(|operand| scope.may_change(other, operand)))
            {
                let step = routine.blocks[id].quads.remove(at);
                step.each_use(|name| _ = mentions.entry(name).and_modify(|it| it.users = Users::Several));
                routine.blocks[user].quads.insert(0, step);
            }
        }
    }
}
