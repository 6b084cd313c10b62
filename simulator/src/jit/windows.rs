//! Windows: one comparison that answers every question about a computed address.
//!
//! Is it in memory? Is it that of a word with a shadow? Would a store change code, or something that is watched? Most
//! instructions stay within one array or stack, where every answer is the harmless one. The longest stretch of such bytes
//! around those that an instruction has reached is its *window*, and native code tests only that an address is in it.
//! An instruction that has no window tests the range, and then the marks of the very bytes.

use std::collections::BTreeMap;
use std::ops::Range;

use sicpas_assembler::isa::{MEMORY_SIZE, Mode};

use super::profile::{Profile, Site};
use super::shadows::Shadow;
use crate::decode::Decoded;
use crate::memory::{Mark, Memory};

/// The bytes that a site may reach with no more ado.
#[derive(Clone)]
pub(super) struct Window {
    pub(super) bytes: Range<u32>,
    pub(super) is_for_store: bool,
}

/// The windows of some code. No byte from `guarded_end` on is guarded.
pub(super) fn choose(
    code: &BTreeMap<u32, Decoded>,
    shadows: &[Shadow],
    profile: &Profile,
    memory: &Memory,
    guarded_end: u32,
) -> BTreeMap<Site, Window> {
    let stale = shadows.iter().filter(|shadow| shadow.is_stored).map(Shadow::bytes);
    let for_loads = gaps_between(stale.collect());
    let guarded = memory.marked(Mark::GUARDED, guarded_end).map(|address| address..address + 1);
    let for_stores = gaps_between(guarded.chain(shadows.iter().map(Shadow::bytes)).collect());

    let mut windows = BTreeMap::new();
    for instruction in code.values() {
        for access in instruction.accesses().filter(|access| !access.is_fixed) {
            let site = (instruction.address, access.part);
            let gaps = if access.is_store { &for_stores } else { &for_loads };
            let Some(reached) = profile.reached.get(&site) else { continue };
            // The profile may be of another instruction that was once in this place, with a shorter operand.
            let end = reached.end.max(reached.start + access.length);
            let gap = gaps.iter().find(|gap| gap.start <= reached.start && end <= gap.end);
            // Below the array of `M,X` may lie code that has yet to run.
            let names_array = instruction.mode == Mode::Simple && !instruction.based;
            let floor = if names_array { instruction.value.unsigned().min(reached.start) } else { 0 };
            let window =
                |gap: &Range<u32>| Window { bytes: gap.start.max(floor)..gap.end, is_for_store: access.is_store };
            windows.extend(gap.map(|gap| (site, window(gap))));
        }
    }
    windows
}

/// The stretches of memory that some ranges leave free, in order.
fn gaps_between(mut taken: Vec<Range<u32>>) -> Vec<Range<u32>> {
    taken.sort_by_key(|range| range.start);
    let (mut gaps, mut start) = (Vec::new(), 0);
    for range in taken.into_iter().chain(Some(MEMORY_SIZE..MEMORY_SIZE)) {
        if start < range.start {
            gaps.push(start..range.start);
        }
        start = start.max(range.end);
    }
    gaps
}
