//! The working of the register allocator, as the views show it.

use sicpas_assembler::isa::Register;

use super::allocation::{LiveRange, Point};
use super::assembly::Assembly;
use super::debug_info::DebugInfo;
use crate::ids::RoutineId;
use crate::quad::listing::{exit_has_row, first_row};
use crate::quad::{BlockId, ENTRY, Routine};

/// The choice of registers in one loop, or in a routine outside its loops.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// Whose it is.
    pub routine: RoutineId,
    /// The row at which the loop or the routine starts.
    pub row: u32,
    /// Whether it is a loop.
    pub is_loop: bool,
    /// From the highest priority down.
    pub candidates: Vec<Candidate>,
}

/// A value that was considered for a register.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    /// A name or a constant.
    pub value: String,
    /// The first and last row of each run of blocks at whose start or end it is live.
    pub rows: Vec<(u32, u32)>,
    /// The instructions that a register is likely to save it, for one call of the routine.
    pub saving: f32,
    /// Those that the register is likely to cost.
    pub cost: f32,
    /// What it got.
    pub register: Option<Register>,
    /// The positions of the other candidates that are live at some point where it is.
    pub interferes_with: Vec<usize>,
}

impl Assembly {
    /// How registers were allocated across blocks: for each routine, its inner loops first.
    pub fn choices(&self) -> Vec<Choice> {
        let Some(info) = &self.debug_info else { return Vec::new() };
        let of_routine = |id| {
            let regions = info.routines[id].ranges.chunk_by(|a, b| a.region == b.region);
            regions.map(|ranges| info.choice(&info.steps.routines[*id], ranges))
        };
        info.layout.routines.iter().flat_map(of_routine).collect()
    }
}

impl DebugInfo {
    fn choice(&self, routine: &Routine, ranges: &[LiveRange]) -> Choice {
        let mut ranges: Vec<_> = ranges.iter().collect();
        ranges.sort_by(|a, b| (b.saving - b.cost).total_cmp(&(a.saving - a.cost)));
        let candidate = |(position, range): (usize, &&LiveRange)| Candidate {
            value: self.steps.spell(range.value),
            rows: rows(routine, range),
            saving: range.saving,
            cost: range.cost,
            register: range.register,
            interferes_with: (0..ranges.len())
                .filter(|&other| other != position && ranges[other].points.meets(&range.points))
                .collect(),
        };
        Choice {
            routine: routine.id,
            row: first_row(&routine.blocks[ranges[0].region]),
            is_loop: ranges[0].region != ENTRY,
            candidates: ranges.iter().enumerate().map(candidate).collect(),
        }
    }
}

fn rows(routine: &Routine, range: &LiveRange) -> Vec<(u32, u32)> {
    let mut blocks: Vec<_> = range.points.iter().map(Point::block).collect();
    blocks.dedup();
    let run = |blocks: &[BlockId]| {
        let (first, last) = (first_row(&routine.blocks[blocks[0]]), blocks[blocks.len() - 1]);
        let after = routine.blocks[last].exit_origin.row + u32::from(exit_has_row(routine, last));
        (first.min(after - 1), after - 1)
    };
    blocks.chunk_by(|a, b| *a + 1 == *b).map(run).collect()
}
