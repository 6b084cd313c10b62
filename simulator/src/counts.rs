//! Statistics of a run, gathered by an observer so that other runs pay nothing for them.

use sicpas_assembler::isa::Opcode;

use crate::step::Executed;

/// How often each operation was executed, and how often memory was read and written for an operand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    /// Operands read: see [`Executed::reads`].
    pub reads: u64,
    /// Stores.
    pub writes: u64,
    by_code: [u64; 256],
}

impl Default for Counts {
    fn default() -> Self {
        Self { reads: 0, writes: 0, by_code: [0; 256] }
    }
}

impl Counts {
    /// Counts one more instruction. Call it from [`Machine::observe`](crate::Machine::observe).
    #[inline]
    pub fn record(&mut self, executed: &Executed) {
        self.reads += u64::from(executed.reads);
        self.writes += u64::from(executed.store.is_some());
        self.by_code[usize::from(executed.opcode.code())] += 1;
    }

    /// The operations that were executed, the most frequent first.
    pub fn opcodes(&self) -> Vec<(Opcode, u64)> {
        let counted = Opcode::ALL.map(|opcode| (opcode, self.by_code[usize::from(opcode.code())]));
        let mut used: Vec<_> = counted.into_iter().filter(|&(_, count)| count > 0).collect();
        used.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        used
    }
}
