//! Every engine against `step`, on random programs that loop, fault, modify themselves and are interfered with.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use sicpas_assembler::isa::Opcode::*;
use sicpas_assembler::isa::{Address, Fields, Instruction, MEMORY_SIZE, Mode, Opcode, Operands, Register};

use crate::{Buffers, Engine, Machine, Registers, Stop};

/// The code is at 0. After it come words that are addresses, for indirect operands, and then other data.
const POINTERS: u32 = 0x200;
const DATA: u32 = 0x230;
const END: u32 = 0x400;

/// An instruction whose address field is still to be chosen, since that depends on where the others lie.
#[derive(Clone, Debug)]
struct Sketch {
    opcode: Opcode,
    registers: [Register; 2],
    /// Decides the addressing mode.
    mode: u8,
    /// Decides the operand.
    operand: u32,
}

/// What happens to both machines between two runs.
#[derive(Clone, Debug)]
enum Meddling {
    Nothing,
    Stop(usize, bool),
    Watch(u32, bool),
    Trap(usize),
    Write(u32, u8),
    Checkpoint,
    Restore,
}

#[derive(Clone, Debug)]
struct Case {
    code: Vec<Sketch>,
    data: Vec<i32>,
    /// For each run, what comes before it and how many steps it may take.
    runs: Vec<(Meddling, u64)>,
}

fn sketch(opcodes: &'static [Opcode]) -> impl Strategy<Value = Sketch> {
    use Register::*;
    let register = || select(&[A, A, X, X, L, B, S, S, T][..]);
    (select(opcodes), [register(), register()], 0..32_u8, any::<u32>())
        .prop_map(|(opcode, registers, mode, operand)| Sketch { opcode, registers, mode, operand })
}

/// A few instructions, often of the kind that has a handler of its own.
fn phrase() -> impl Strategy<Value = Vec<Sketch>> {
    let load = || sketch(&[Lda, Lda, Lda, Rmo, Ldch, Ldx, Clear]);
    let operate = || sketch(&[Add, Add, Sub, Mul, Div, And, Addr, Subr]);
    let store = || sketch(&[Sta, Sta, Rmo, Stch]);
    let compare = || sketch(&[Comp, Comp, Compr, Tix, Tixr]);
    let branch = || sketch(&[Jeq, Jgt, Jlt]);
    prop_oneof![
        6 => sketch(&Opcode::ALL).prop_map(|one| vec![one]),
        1 => sketch(&[J, Jsub, Jsub, Rsub]).prop_map(|one| vec![one]),
        2 => (load(), operate(), store()).prop_map(|three| <[_; 3]>::from(three).into()),
        2 => (prop_oneof![load(), operate(), store()], compare(), branch()).prop_map(|three| <[_; 3]>::from(three).into()),
    ]
}

fn case() -> impl Strategy<Value = Case> {
    let word = prop_oneof![-3..40, -0x80_0000..0x80_0000, select(&[-0x80_0000, 0x7F_FFFF, 0xF_FFFE][..])];
    let meddling = prop_oneof![
        10 => Just(Meddling::Nothing),
        1 => any::<(usize, bool)>().prop_map(|(index, on)| Meddling::Stop(index, on)),
        1 => (DATA..DATA + 64, any::<bool>()).prop_map(|(address, on)| Meddling::Watch(address, on)),
        2 => any::<usize>().prop_map(Meddling::Trap),
        1 => (0..END, any::<u8>()).prop_map(|(address, byte)| Meddling::Write(address % 0x80, byte)),
        1 => Just(Meddling::Checkpoint),
        1 => Just(Meddling::Restore),
    ];
    let code = prop::collection::vec(phrase(), 1..24).prop_map(|phrases| phrases.concat());
    let runs = prop::collection::vec((meddling, prop_oneof![0..100_u64, 100..2000_u64]), 1..12);
    (code, prop::collection::vec(word, 40), runs).prop_map(|(code, data, runs)| Case { code, data, runs })
}

impl Sketch {
    /// `starts` are the addresses of the instructions, and `next` that of the one after this.
    fn instruction(&self, starts: &[u32], next: u32) -> Instruction {
        let [r1, r2] = self.registers;
        let fields = match self.opcode.operands() {
            Operands::None => Fields::None,
            Operands::OneRegister => Fields::OneRegister(r1),
            Operands::TwoRegisters => Fields::TwoRegisters(r1, r2),
            Operands::RegisterAndCount => Fields::RegisterAndCount(r1, self.mode % 16 + 1),
            Operands::Number => Fields::Number(0),
            Operands::Memory | Operands::Unused => self.memory_fields(starts, next),
        };
        Instruction { opcode: self.opcode, fields }
    }

    fn memory_fields(&self, starts: &[u32], next: u32) -> Fields {
        let jumps = matches!(self.opcode, J | Jeq | Jgt | Jlt | Jsub);
        let stores = self.opcode.mnemonic().starts_with("ST");
        let start = starts[self.operand as usize % starts.len()];
        let place = if jumps { start } else { DATA + self.operand % 60 };
        let pointer = POINTERS + 3 * (2 * (self.operand % 8) + u32::from(jumps));
        let direct = |address: u32| Address::Direct(address as u16);
        let (mode, indexed, address) = match self.mode {
            0 => (Mode::Simple, false, Address::Sic(place as u16)),
            1 => (Mode::Simple, false, Address::Extended(place)),
            2 | 3 => (Mode::Indirect, false, direct(pointer)),
            4 => (Mode::Indirect, false, Address::BaseRelative(pointer as u16)),
            5 => (Mode::Simple, true, Address::BaseRelative(place as u16)),
            6 => (Mode::Simple, false, direct(start + self.operand % 3)),
            7 => (Mode::Simple, true, direct(start)),
            8 if !jumps && self.operand.is_multiple_of(4) => (Mode::Simple, false, Address::Extended(MEMORY_SIZE - 2)),
            9 if !jumps => (Mode::Immediate, false, Address::BaseRelative(1)),
            10..14 if !jumps => (Mode::Simple, true, direct(place)),
            14..18 if !jumps => (Mode::Simple, false, Address::BaseRelative(place as u16)),
            18..25 if !jumps && !stores => (Mode::Immediate, false, direct(self.operand % 7)),
            _ => (Mode::Simple, false, Address::PcRelative(place.wrapping_sub(next) as i16)),
        };
        Fields::Memory { mode, indexed, address }
    }
}

impl Case {
    /// The loaded machine, and the addresses of its instructions. The code ends with a jump back to its start.
    fn load(&self) -> (Machine, Vec<u32>) {
        let mut starts = vec![0];
        for sketch in &self.code {
            starts.push(starts[starts.len() - 1] + sketch.instruction(&[0], 0).length());
        }
        let mut bytes = Vec::new();
        for (sketch, &next) in self.code.iter().zip(&starts[1..]) {
            sketch.instruction(&starts, next).encode(&mut bytes);
        }
        bytes.extend([0x3F, 0, 0]);
        let mut machine = Machine::new();
        machine.write(0, &bytes).unwrap();
        let pointers = (0..8).flat_map(|index| [DATA + 5 * index as u32, starts[3 * index % starts.len()]]);
        let words = pointers.map(|pointer| pointer as i32).chain(self.data.iter().copied());
        for (address, word) in (POINTERS..).step_by(3).zip(words) {
            machine.write(address, &word.to_be_bytes()[1..]).unwrap();
        }
        (machine, starts)
    }

    /// Everything that can be seen of the machine after each run, and all of its memory at the end.
    fn history(&self, engine: Engine, tries_switch: bool) -> (Vec<String>, Vec<u8>) {
        let (mut machine, starts) = self.load();
        machine.translations.traces.tries_switch = tries_switch;
        #[cfg(feature = "jit")]
        {
            machine.translations.jit.compile_cost = 3;
        }
        let start = |index: usize| starts[index % starts.len()];
        let mut devices = Buffers { room: 100, ..Buffers::new(b"some input") };
        let mut checkpoint = None;
        let mut history = Vec::new();
        for (meddling, steps) in &self.runs {
            match *meddling {
                Meddling::Nothing => {}
                Meddling::Stop(index, on) => machine.set_stop(start(index), on),
                Meddling::Watch(address, on) => machine.set_watch(address..address + 3, on),
                Meddling::Trap(index) => machine.trap_overflow(start(index)..END),
                Meddling::Write(address, byte) => machine.write(address, &[byte]).unwrap(),
                Meddling::Checkpoint => checkpoint = Some(machine.checkpoint(checkpoint.as_ref())),
                Meddling::Restore => {
                    if let Some(checkpoint) = &checkpoint {
                        machine.restore(checkpoint);
                    }
                }
            }
            let limit = machine.steps() + steps;
            for attempt in 0..20 {
                let stop = machine.run(engine, &mut devices, limit);
                let registers = machine.registers();
                history.push(format!("{stop:?} after {} {registers:?} {:?}", machine.steps(), devices.room));
                match stop {
                    Stop::StepLimit => break,
                    Stop::Address | Stop::Watch { .. } => {}
                    // Put the program back on its feet, somewhere else.
                    _ => {
                        let pc = start(machine.steps() as usize + attempt);
                        machine.set_registers(Registers { x: 3, b: 0, l: start(attempt) as i32, pc, ..registers });
                    }
                }
            }
        }
        history.push(format!("{devices:?}"));
        (history, machine.memory().to_vec())
    }

    fn compare(&self, engine: Engine, tries_switch: bool) {
        let ((expected, expected_memory), (actual, memory)) =
            (self.history(Engine::Step, false), self.history(engine, tries_switch));
        pretty_assertions::assert_eq!(expected, actual);
        assert!(expected_memory == memory, "the memories differ");
    }
}

/// Seeded. The variables `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for a longer search.
fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn fast_agrees_with_step(case in case()) {
        case.compare(Engine::Fast, false);
    }

    #[test]
    fn the_switch_for_webassembly_agrees_with_step(case in case()) {
        case.compare(Engine::Fast, true);
    }
}

#[cfg(feature = "jit")]
proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn jit_agrees_with_step(case in case()) {
        case.compare(Engine::Jit, false);
    }
}
