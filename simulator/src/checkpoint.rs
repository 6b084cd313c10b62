//! Checkpoints: whole states of the machine, cheap enough to keep by the thousand.
//!
//! A checkpoint holds memory as pages, and shares with the one before it every page that has not changed since. The
//! machine is deterministic, so a checkpoint and the same input reproduce any later state: a debugger steps backwards
//! by restoring one and running forwards to an earlier count.

use std::sync::Arc;

use crate::machine::Machine;
use crate::memory::SIZE;
use crate::registers::Cpu;
use crate::surroundings::Surroundings;

const PAGE: usize = 4096;

/// The registers, the memory and the instruction count at one moment.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    cpu: Cpu,
    steps: u64,
    status: Option<i32>,
    surroundings: Surroundings,
    pages: Vec<Arc<[u8]>>,
}

impl Checkpoint {
    /// The number of instructions that had been executed.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// Compares two pages by words. In WebAssembly `==` goes byte by byte, and would take a fifth of a debugged run.
fn is_same(one: &[u8], other: &[u8]) -> bool {
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    pairs.fold(0, |differences, (&one, &other)| differences | (u64::from_ne_bytes(one) ^ u64::from_ne_bytes(other)))
        == 0
}

impl Machine {
    /// The present state. It takes 4 KiB, plus the pages that differ from those of `previous`.
    pub fn checkpoint(&self, previous: Option<&Checkpoint>) -> Checkpoint {
        let zeros: Arc<[u8]> = Arc::new([0; PAGE]);
        let pages = self.memory().chunks(PAGE).enumerate().map(|(number, page)| {
            let old = previous.map_or(&zeros, |previous| &previous.pages[number]);
            if is_same(old, page) { Arc::clone(old) } else { Arc::from(page) }
        });
        Checkpoint {
            cpu: self.cpu,
            steps: self.steps,
            status: self.status,
            surroundings: self.surroundings,
            pages: pages.collect(),
        }
    }

    /// Goes back, or forwards, to a checkpoint. Stop addresses, watches and traps stay as they are now.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        for (start, page) in (0..SIZE).step_by(PAGE).zip(&checkpoint.pages) {
            if !is_same(&self.memory()[start..][..PAGE], page) {
                self.overwrite(start, page);
            }
        }
        (self.cpu, self.steps, self.status) = (checkpoint.cpu, checkpoint.steps, checkpoint.status);
        self.surround(checkpoint.surroundings);
    }
}
