//! Holding a program to what its source says: that data is not executed, and that B holds what BASE promised.
//!
//! An address to be checked is marked, and so is left to `step`. A promise is checked only the first time that its
//! instruction is reached, which is when a missing LDB shows. After that the instruction runs at full speed.

use sicpas_assembler::intent::{EndOfCode, Intent};
use sicpas_assembler::isa::Register;

use crate::machine::Machine;
use crate::memory::Mark;
use crate::stop::Fault;

impl Machine {
    /// Makes it a fault to go against `intent`.
    pub fn hold_to(&mut self, intent: Intent) {
        for &address in intent.ends_of_code.keys().chain(intent.bases.keys()) {
            self.set_mark(Mark::CHECKED, address..address.saturating_add(1), true);
        }
        self.intent = intent;
    }

    /// Before the instruction at a marked address.
    #[cold]
    pub(crate) fn check_intent(&mut self) -> Result<(), Fault> {
        let (pc, b) = (self.cpu.pc, self.cpu.words[Register::B as usize].unsigned());
        match self.intent.ends_of_code.get(&pc) {
            Some(EndOfCode::Data) => return Err(Fault::RanIntoData),
            // Every small number starts with a zero byte, which is the opcode of LDA.
            Some(EndOfCode::Slot) if matches!(self.memory()[pc as usize], 0 | 0xFF) => return Err(Fault::RanIntoData),
            Some(EndOfCode::Slot) | None => {}
        }
        let Some(&promised) = self.intent.bases.get(&pc) else { return Ok(()) };
        if b == promised {
            self.set_mark(Mark::CHECKED, pc..pc + 1, false);
        } else if self.intent.is_stray_base(b) {
            return Err(Fault::BaseNotLoaded { promised, b });
        } else {
            // B is set on purpose, so this promise only says how a record is laid out.
            let relying = self.intent.bases.iter().filter(|(_, other)| **other == promised);
            for address in relying.map(|(&address, _)| address).collect::<Vec<_>>() {
                self.set_mark(Mark::CHECKED, address..address + 1, false);
            }
        }
        Ok(())
    }
}
