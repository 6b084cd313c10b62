//! Paths: the runs of instructions that native code is made of.
//!
//! Where two paths meet, the fuel, the condition code and the host's registers must be put in order, and all that was
//! known about addresses is forgotten. In a small loop that is a third of the work, so its likely way round is *unrolled*.
//! Any other path just runs from one leader to the next.

use std::collections::{BTreeMap, BTreeSet};

use super::profile::Profile;
use super::region::Region;
use crate::decode::Decoded;
use crate::translate::falls_through;

/// The most instructions in an unrolled loop.
pub(super) const MAX_UNROLLED: usize = 56;

/// The most turns of one.
const MAX_TURNS: usize = 8;

/// A loop is unrolled if it has at least one in so many of the region's samples.
const HOT_SHARE: u64 = 16;

/// Instructions, each of which leads to the next unless it jumps elsewhere.
pub(super) struct Path {
    pub(super) instructions: Vec<Decoded>,
    pub(super) is_loop: bool,
}

/// The path that starts at each leader.
pub(super) fn choose(region: &Region, profile: &Profile) -> BTreeMap<u32, Path> {
    let samples: u64 = region.code.keys().map(|&address| profile.count(address)).sum();
    let mut paths = BTreeMap::new();
    let mut leaders = region.leaders();
    for &entry in &region.entries {
        let Some(turn) = likely_loop(region, profile, entry) else { continue };
        if profile.count(entry) * turn.len() as u64 * HOT_SHARE >= samples {
            leaders.extend(turn.iter().filter(|it| it.condition().is_some()).map(Decoded::next));
            let instructions = turn.repeat(MAX_TURNS.min(MAX_UNROLLED / turn.len()));
            paths.insert(entry, Path { instructions, is_loop: true });
        }
    }
    for &leader in leaders.iter().filter(|leader| region.code.contains_key(leader)) {
        paths.entry(leader).or_insert_with(|| straight(region, &leaders, leader));
    }
    paths
}

/// Whether a conditional jump is expected to be taken: if it mostly has been, or else if it leads backwards.
pub(super) fn is_likely(jump: &Decoded, profile: &Profile) -> bool {
    match profile.count(jump.address) {
        0 => jump.fixed_jump().is_some_and(|target| target < jump.address),
        count => profile.taken(jump.address) * 2 > count,
    }
}

/// The likely way from `start` back to it, if that is short.
fn likely_loop(region: &Region, profile: &Profile, start: u32) -> Option<Vec<Decoded>> {
    let (mut turn, mut address) = (Vec::new(), start);
    while turn.len() < MAX_UNROLLED {
        let instruction = *region.code.get(&address)?;
        let jumps =
            !falls_through(instruction.opcode) || instruction.condition().is_some() && is_likely(&instruction, profile);
        address = if jumps { instruction.fixed_jump()? } else { instruction.next() };
        turn.push(instruction);
        if address == start {
            return Some(turn);
        }
    }
    None
}

fn straight(region: &Region, leaders: &BTreeSet<u32>, start: u32) -> Path {
    let following = |last: &Decoded| {
        let goes_on = falls_through(last.opcode) && !leaders.contains(&last.next());
        region.code.get(&last.next()).copied().filter(|_| goes_on)
    };
    Path { instructions: std::iter::successors(Some(region.code[&start]), following).collect(), is_loop: false }
}
