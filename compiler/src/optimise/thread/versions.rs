//! The versions of the blocks that lead to a subject's tests: one for each thing that may be known of the subject there.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::subject::{Change, Intervals, Subject};
use crate::flow::{Frequencies, Loop, Scope, Set, Shape};
use crate::quad::{BlockId, ENTRY, Exit, Routine};

/// Both bound the work for a subject.
const MOST_VERSIONS: usize = 400;
const LARGEST_MACHINE: usize = 128;
/// The ways round that keep the subject become an inner loop, which pays only if few of them leave it: this share for each
/// test that is saved, and never more than the second.
const SELDOM: f32 = 0.3;
const MOST_LOST: f32 = 0.75;

pub(super) struct Version {
    pub(super) block: BlockId,
    known: Intervals,
    /// Whether another version has the block itself.
    pub(super) is_copy: bool,
    /// The position of an earlier version that leads here.
    pub(super) reached_from: Option<usize>,
    /// Whether its branch is taken, if that is known.
    pub(super) outcome: Option<bool>,
    /// The position of the version that each edge leads to, if its block has versions.
    pub(super) next: [Option<usize>; 2],
}

pub(super) struct Versions {
    pub(super) all: Vec<Version>,
}

impl Versions {
    pub(super) fn blocks(&self) -> impl Iterator<Item = BlockId> {
        self.all.iter().map(|version| version.block)
    }

    pub(super) fn copies(&self) -> impl Iterator<Item = BlockId> {
        self.all.iter().filter(|version| version.is_copy).map(|version| version.block)
    }

    pub(super) fn decisions(&self) -> usize {
        self.all.iter().filter(|version| version.outcome.is_some()).count()
    }

    /// The rows of the copies.
    pub(super) fn growth(&self, routine: &Routine) -> usize {
        let rows = |version: &Version| {
            let block = &routine.blocks[version.block];
            block.quads.len() + usize::from(matches!(block.exit, Exit::Branch(_)) && version.outcome.is_none())
        };
        self.all.iter().filter(|version| version.is_copy).map(rows).sum()
    }

    /// The version in which nothing is known keeps the block, or else the first does.
    fn choose_copies(&mut self) {
        let unknown = self.all.iter().filter(|version| version.known == Intervals::ALL);
        let mut kept: Set<_> = unknown.map(|version| version.block).collect();
        for version in self.all.iter_mut().filter(|version| version.known != Intervals::ALL) {
            version.is_copy = kept.contains(version.block);
            kept.insert(version.block);
        }
    }
}

/// For each block that leaves the subject alone, a bit for each test that it leads to while the subject stays so.
type Ahead = indexmap::IndexMap<BlockId, u32, rustc_hash::FxBuildHasher>;

/// What is followed round a loop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Follows {
    Nothing,
    /// A subject that the loop changes.
    States,
    /// Also one that an innermost loop leaves alone.
    StatesAndInvariants,
}

pub(super) struct Search<'a> {
    pub(super) routine: &'a Routine,
    pub(super) shape: &'a Shape,
    pub(super) scope: Scope<'a>,
    pub(super) subject: &'a Subject,
    pub(super) follows: Follows,
    /// Worked out when they are first wanted.
    pub(super) frequencies: &'a OnceCell<Frequencies>,
}

impl Search<'_> {
    /// The versions within so many quadruples of the tests, if any of them decides a test.
    pub(super) fn versions(&self, reach: usize) -> Option<Versions> {
        let ahead = self.ahead(reach);
        let mut versions = Versions { all: Vec::new() };
        let mut positions = FxHashMap::default();
        let mut version_of = |versions: &mut Versions, block, known, reached_from| {
            *positions.entry((block, known)).or_insert_with(|| {
                versions.all.push(Version {
                    block,
                    known,
                    is_copy: false,
                    reached_from,
                    outcome: None,
                    next: [None; 2],
                });
                versions.all.len() - 1
            })
        };
        let ways_in = ahead.keys().flat_map(|&block| &self.shape.graph.predecessors[block]);
        for &block in ways_in.filter(|&block| !ahead.contains_key(block)) {
            version_of(&mut versions, block, Intervals::ALL, None);
        }
        let mut at = 0;
        while let Some(&Version { block, known, .. }) = versions.all.get(at) {
            let known = match self.changes(block).last() {
                Some(Change::Constant(interval)) => interval,
                Some(Change::Unknown) => Intervals::ALL,
                None => known,
            };
            let test = self.subject.tests.iter().find(|test| test.block == block);
            let outcome = test.and_then(|test| test.outcome(known));
            versions.all[at].outcome = outcome;
            for (next, is_taken) in self.routine.blocks[block].exit.successors().zip([false, true]) {
                let Some(&tests) = ahead.get(&next).filter(|_| outcome != Some(!is_taken)) else { continue };
                let known = test.map_or(known, |test| known.and(test.side(is_taken)));
                let known = self.worth_knowing(known, tests, (block, next));
                versions.all[at].next[usize::from(is_taken)] = Some(version_of(&mut versions, next, known, Some(at)));
            }
            at += 1;
            if at > MOST_VERSIONS {
                return None;
            }
        }
        versions.choose_copies();
        (versions.decisions() > 0).then_some(versions)
    }

    fn changes(&self, block: BlockId) -> impl Iterator<Item = Change> {
        self.routine.blocks[block].quads.iter().filter_map(|quad| self.subject.change(quad, self.scope))
    }

    fn ahead(&self, reach: usize) -> Ahead {
        let mut ahead = Ahead::default();
        let mut worklist = std::collections::VecDeque::new();
        for (number, test) in self.subject.tests.iter().enumerate() {
            worklist.push_back((test.block, reach));
            while let Some((block, left)) = worklist.pop_front() {
                let Some(left) = left.checked_sub(self.routine.blocks[block].quads.len() + 1) else { continue };
                let is_new = match ahead.get(&block) {
                    Some(tests) => tests >> number & 1 == 0,
                    None => block != ENTRY && ahead.len() < MOST_VERSIONS && self.changes(block).next().is_none(),
                };
                if is_new {
                    *ahead.entry(block).or_default() |= 1 << number;
                    worklist.extend(self.shape.graph.predecessors[block].iter().map(|&from| (from, left)));
                }
            }
        }
        ahead
    }

    /// As much of what is known on an edge as decides the tests ahead. To know more would only make more versions.
    fn worth_knowing(&self, known: Intervals, tests: u32, (from, to): (BlockId, BlockId)) -> Intervals {
        let ahead = self.subject.tests.iter().enumerate().filter(|(number, _)| tests >> number & 1 == 1);
        let decided = ahead.filter_map(|(_, test)| Some((test, test.outcome(known)?)));
        let loops = &self.shape.loops;
        if let Some(position) = loops.innermost[to].filter(|&position| loops.all[position].header == to) {
            let body = &loops.all[position];
            let ends_loop = decided.clone().any(|(test, is_taken)| {
                let next = self.routine.blocks[test.block].exit.edges()[usize::from(is_taken)];
                loops.runs_each_iteration(position, test.block) && next.is_some_and(|next| !body.contains(next))
            });
            if !(ends_loop && body.contains(from) || self.follows != Follows::Nothing && self.is_state_of(body)) {
                return Intervals::ALL;
            }
        }
        decided.fold(Intervals::ALL, |wanted, (test, is_taken)| wanted.and(test.side(is_taken)))
    }

    /// Whether the subject is the state of the loop round its first test.
    pub(super) fn is_a_state(&self) -> bool {
        let loops = &self.shape.loops;
        loops.innermost[self.subject.tests[0].block].is_some_and(|position| self.is_state_of(&loops.all[position]))
    }

    /// Whether the loop tests the subject, and seldom changes it to anything except a constant.
    fn is_state_of(&self, body: &Loop) -> bool {
        let frequency = |block: BlockId| {
            self.frequencies.get_or_init(|| Frequencies::of(self.routine, self.shape, self.scope.names)).of_block[block]
        };
        let tests = self.subject.tests.iter().filter(|test| body.contains(test.block)).count();
        let is_seldom_lost = || {
            let loses = |&block: &BlockId| self.changes(block).any(|change| change == Change::Unknown);
            let lost: f32 = body.blocks.iter().filter(loses).map(frequency).sum();
            lost == 0.0 || lost <= (SELDOM * tests as f32).min(MOST_LOST) * frequency(body.header)
        };
        let unswitches = self.follows == Follows::StatesAndInvariants && body.height == 0;
        body.blocks.iter().nth(LARGEST_MACHINE).is_none()
            && tests > 0
            && (unswitches || body.blocks.iter().any(|block| self.changes(block).next().is_some()))
            && is_seldom_lost()
    }
}
