//! What a machine does besides following the book: SicTools' ways, and the signal by which a screen keeps time.
//!
//! A screen sets a byte of memory to 1 each time that it has been redrawn, and a program that waits for this runs at a
//! steady pace. Here that happens after so many instructions, and not after so many milliseconds. A run therefore stays
//! the same on any computer and at any speed, and can be played backwards.

use sicpas_assembler::Dialect;

/// How many instructions are executed between two redraws of a screen.
pub const FRAME: u64 = 10_000;

/// It is part of a checkpoint, since a replay needs it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    pub(crate) dialect: Dialect,
    /// The address of the byte that a redraw sets.
    pub(crate) redrawn: Option<u32>,
}

impl Surroundings {
    /// Whether there is nothing to heed, as for nearly every program.
    #[inline(always)]
    pub(crate) fn are_plain(&self) -> bool {
        self.dialect == Dialect::Book && self.redrawn.is_none()
    }
}
