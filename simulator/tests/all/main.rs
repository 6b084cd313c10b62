//! The simulator through its public interface. Random programs are in `src/comparison.rs`.

mod debugging;
mod faults;
mod programs;
mod speculation;

use sicpas_assembler::link::link;
use sicpas_assembler::{Assembly, assemble};
use sicpas_base::Source;
use sicpas_simulator::{Buffers, Engine, Machine, Stop};

const ENGINES: &[Engine] = &[
    Engine::Step,
    Engine::Fast,
    #[cfg(feature = "jit")]
    Engine::Jit,
];

/// A program in a machine, ready to run.
struct Loaded {
    machine: Machine,
    assembly: Assembly,
}

impl Loaded {
    fn new(source: &str) -> Self {
        let assembly = assemble(&Source::new("t", source), Some(sicpas_assembler::Machine::Xe)).unwrap();
        let image = link(&assembly.object, None).unwrap();
        let mut machine = Machine::new();
        for (address, bytes) in image.segments() {
            machine.write(address, bytes).unwrap();
        }
        machine.set_pc(image.entry);
        Self { machine, assembly }
    }

    /// From statements separated by `|`.
    fn of(statements: &str) -> Self {
        Self::new(&format!("P START 0\n{}\n END\n", statements.replace('|', "\n")))
    }

    fn address(&self, label: &str) -> u32 {
        self.assembly.sections[0].symbol(label).unwrap().value as u32
    }

    fn run(&mut self, engine: Engine) -> Stop {
        self.machine.run(engine, &mut Buffers::new(b""), 100_000_000)
    }
}
