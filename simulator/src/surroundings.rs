//! What a machine does besides following the book: SicTools' ways, and the signal by which a screen keeps time.
//!
//! A screen sets a byte of memory to 1 each time that it has been redrawn, and a program that waits for this runs at a
//! steady pace. Here that happens after so many instructions, and not after so many milliseconds. A run therefore stays
//! the same on any computer and at any speed, and can be played backwards.

use sicpas_assembler::Dialect;

use crate::machine::Machine;
use crate::memory::SIZE;

/// How many instructions are executed between two redraws of a screen.
pub const FRAME: u64 = 10_000;

/// It is part of a checkpoint, since a replay needs it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    pub(crate) dialect: Dialect,
    /// The address of the byte that a redraw sets.
    redrawn: Option<u32>,
}

impl Surroundings {
    /// Whether there is nothing to heed, as for nearly every program.
    #[inline(always)]
    pub(crate) fn are_plain(&self) -> bool {
        self.dialect == Dialect::Book && self.redrawn.is_none()
    }
}

impl Machine {
    /// Says whose rules the instructions follow. It is for a machine that has not run yet.
    pub fn follow(&mut self, dialect: Dialect) {
        self.surround(Surroundings { dialect, ..self.surroundings });
    }

    /// Sets the byte at `address` to 1 after every [`FRAME`] instructions.
    pub fn signal_redraws(&mut self, address: u32) {
        self.surroundings.redrawn = Some(address).filter(|&address| (address as usize) < SIZE);
    }

    pub(crate) fn surround(&mut self, surroundings: Surroundings) {
        self.surroundings = surroundings;
        self.translations.translator.reader.dialect = surroundings.dialect;
    }

    /// Gives any signal that is due before the next instruction, and says at which count the one after it is.
    #[inline]
    pub(crate) fn signal(&mut self) -> u64 {
        let Some(address) = self.surroundings.redrawn else { return u64::MAX };
        if self.steps > 0 && self.steps.is_multiple_of(FRAME) {
            self.overwrite(address as usize, &[1]);
        }
        (self.steps + 1).next_multiple_of(FRAME)
    }
}
