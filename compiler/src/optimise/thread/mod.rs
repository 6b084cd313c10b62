//! Jump threading: a way on which the outcome of a test is already known need not go through the test.
//!
//! That is what becomes of a Boolean function once it is inlined, of `WHILE NOT FOUND`, and of an IF that asks again why
//! a loop ended. The blocks between get a *version* for each thing that may be known in them, and in each version of the
//! test the branch is a jump.
//!
//! ```text
//! before                     after
//! (1) :=   #1     FOUND      (1) :=   #1     FOUND
//! (2) J           (5)        (2) J           (9)
//! ...                        ...
//! (5) JEQ  FOUND  #1  (9)    (5) JEQ  FOUND  #1  (9)
//! ```
//!
//! `thread` leaves each loop one loop. `states` also follows a variable round a loop. If it is given only
//! constants, each state of such a machine gets its own code, and the program counter takes the variable's place. If it
//! seldom changes, only the ways that change it test it again. If it never does, the loop gets a copy for each outcome,
//! which is called *unswitching*.

mod subject;
mod versions;

use std::cell::OnceCell;

use sicpas_base::message;

use self::subject::subjects;
use self::versions::{Follows, Search, Versions};
use super::work::Work;
use crate::flow::{Mentions, Set};
use crate::quad::{Binary, BlockId, Exit, Expression, NameId, QuadKind};

/// How many quadruples before a test to look, in the order of the attempts.
const NEAR: [usize; 2] = [20, 5];
const FAR: [usize; 2] = [200, 5];
/// How many quadruples may be copied for each test that is passed by.
const PRICE: usize = 5;

pub(super) fn within_loops(work: &mut Work) {
    if thread(work, Follows::Nothing) {
        thread(work, Follows::Nothing);
    }
}

pub(super) fn round_loops(work: &mut Work) {
    // The second time, the innermost loops are mostly the states that the first has made.
    if thread(work, Follows::StatesAndInvariants) {
        thread(work, Follows::States);
    }
}

/// Tells whether to look again: once a flag has gone, the test that set it may decide another.
fn thread(work: &mut Work, follows: Follows) -> bool {
    let follows_states = follows != Follows::Nothing;
    let shape = work.shape();
    let mut taken = Set::default();
    let (crossing, frequencies) = (OnceCell::new(), &OnceCell::new());
    let mut chosen = Vec::new();
    let mut has_a_flag = false;
    for subject in
        subjects(work.routine, &shape.loops, work.scope()).iter().filter(|_| work.routine.landings.is_empty())
    {
        let search =
            Search { routine: work.routine, shape: &shape, scope: work.scope(), subject, follows, frequencies };
        let reaches = if follows_states && search.is_a_state() { FAR } else { NEAR };
        let attempts = reaches.into_iter().map_while(|reach| search.versions(reach));
        let pays = |versions: &Versions| {
            versions.growth(work.routine) <= PRICE * versions.decisions()
                && (follows_states
                    || !versions.copies().any(|block| {
                        computes_for_others(work, block, crossing.get_or_init(|| work.routine.names_across_blocks()))
                    }))
        };
        if let Some(versions) = attempts.into_iter().find(pays)
            && !versions.blocks().any(|block| taken.contains(block))
        {
            taken.extend(versions.blocks());
            has_a_flag |= subject.is_about_constants();
            chosen.push(versions);
        }
    }
    if chosen.is_empty() {
        return false;
    }
    let mentions = Mentions::of(work.routine, work.names);
    let mut placed = Vec::new();
    for versions in &chosen {
        carry_out(work, versions, &mentions, &mut placed);
    }
    work.routine.place_around(&[], &placed);
    work.routine.straighten();
    has_a_flag
}

/// Whether the block computes a product for other blocks. In two places, that would hide a subscript from the passes
/// that work on loops.
fn computes_for_others(work: &Work, block: BlockId, crossing: &Set<NameId>) -> bool {
    work.routine.blocks[block].quads.iter().any(|quad| match quad.kind {
        QuadKind::Assign { to, value: Expression::Binary(Binary::Multiply, ..), .. } => {
            work.names.is_temporary(to) && crossing.contains(to)
        }
        _ => false,
    })
}

/// One version of each block keeps its place. A copy goes after the block from which it was first reached.
fn carry_out(work: &mut Work, versions: &Versions, mentions: &Mentions, placed: &mut Vec<(BlockId, BlockId)>) {
    let (mut blocks, mut anchors) = (Vec::new(), Vec::new());
    for version in &versions.all {
        let anchor = version.reached_from.filter(|_| version.is_copy).map_or(version.block, |from| anchors[from]);
        let block = if version.is_copy { work.duplicate(&[version.block], mentions)[&version.block] } else { anchor };
        placed.extend(version.is_copy.then_some((anchor, block)));
        blocks.push(block);
        anchors.push(anchor);
    }
    let exits: Vec<_> = versions.all.iter().map(|version| work.routine.blocks[version.block].exit).collect();
    for ((version, &block), original) in versions.all.iter().zip(&blocks).zip(exits) {
        let [onward, taken] = [0, 1].map(|edge| version.next[edge].map(|to| blocks[to]).or(original.edges()[edge]));
        let block = &mut work.routine.blocks[block];
        match (&mut block.exit, onward, taken) {
            (Exit::Branch(branch), Some(onward), Some(taken)) => (branch.otherwise, branch.taken) = (onward, taken),
            (exit, Some(onward), _) => exit.redirect(|_| onward),
            _ => {}
        }
        if let (Some(is_taken), Exit::Branch(branch)) = (version.outcome, block.exit) {
            block.exit = Exit::Jump(if is_taken { branch.taken } else { branch.otherwise });
            work.notes.add(block.exit_origin, |row| message!("pass-thread", row, is_taken));
        }
    }
}
