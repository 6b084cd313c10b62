//! What a debugger needs: stops, watches, single steps, checkpoints and interruption.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pretty_assertions::assert_eq;
use sicpas_assembler::isa::{Opcode, Register};
use sicpas_simulator::{Buffers, Counts, Devices, Fault, Machine, Refused, Stop};

use crate::{ENGINES, Loaded};

/// Fills a table of 1000 bytes.
const FILL: &str = " LDA #7|PUT STCH TABLE,X|NEXT TIX #1000| JLT PUT| RSUB|TABLE RESB 1000";

#[test]
fn a_run_stops_on_each_arrival_at_a_stop_address() {
    for &engine in ENGINES {
        let mut loaded = Loaded::of(FILL);
        let next = loaded.address("NEXT");
        loaded.machine.run(engine, &mut Buffers::new(b""), 301);
        loaded.machine.set_stop(next, true);
        for x in 100..103 {
            assert_eq!(
                (loaded.run(engine), loaded.machine.pc(), loaded.machine.registers().x),
                (Stop::Address, next, x)
            );
        }
        loaded.machine.set_stop(next, false);
        assert_eq!(loaded.run(engine), Stop::Halted { status: 0 });
    }
}

#[test]
fn a_run_stops_after_a_store_into_watched_memory() {
    for &engine in ENGINES {
        let mut loaded = Loaded::of(FILL);
        let (instruction, address) = (loaded.address("PUT"), loaded.address("TABLE") + 900);
        loaded.machine.set_watch(address..address + 1, true);
        assert_eq!(loaded.run(engine), Stop::Watch { instruction, address });
        assert_eq!(loaded.machine.memory()[address as usize..][..2], [7, 0]);
        assert_eq!(loaded.run(engine), Stop::Halted { status: 0 });
    }
}

#[test]
fn a_step_says_what_it_did() {
    let mut machine = Loaded::of(" STL @PTR|PTR WORD OLD|OLD WORD 258").machine;
    let executed = machine.step(&mut Buffers::new(b"")).unwrap();
    assert_eq!((executed.address, executed.opcode, executed.target, executed.reads), (0, Opcode::Stl, Some(3), 1));
    let store = executed.store.unwrap();
    assert_eq!((store.address, store.length(), machine.word(6)), (6, 3, Some(-1)));
}

#[test]
fn an_observer_can_count_and_stop() {
    let mut counts = Counts::default();
    let stop = Loaded::of(FILL).machine.observe(&mut Buffers::new(b""), u64::MAX, |machine, executed| {
        counts.record(executed);
        if machine.registers().x == 3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!((stop, counts.reads, counts.writes), (Stop::Interrupted, 0, 3));
    assert_eq!(counts.opcodes(), [(Opcode::Tix, 3), (Opcode::Stch, 3), (Opcode::Jlt, 2), (Opcode::Lda, 1)]);
}

#[test]
fn a_checkpoint_brings_back_the_whole_state() {
    for &engine in ENGINES {
        let mut loaded = Loaded::of(FILL);
        let first = loaded.machine.checkpoint(None);
        loaded.machine.run(engine, &mut Buffers::new(b""), 500);
        let state =
            |machine: &Machine| (machine.registers(), machine.steps(), machine.status(), machine.memory().to_vec());
        let (second, then) = (loaded.machine.checkpoint(Some(&first)), state(&loaded.machine));
        loaded.run(engine);
        loaded.machine.restore(&second);
        assert!(state(&loaded.machine) == then);
        loaded.machine.restore(&first);
        loaded.machine.run(engine, &mut Buffers::new(b""), second.steps());
        assert!(state(&loaded.machine) == then);
    }
}

#[test]
fn code_and_registers_can_be_changed_between_runs() {
    for &engine in ENGINES {
        let mut machine = Loaded::of("MORE ADD #1| J MORE").machine;
        machine.run(engine, &mut Buffers::new(b""), 2000);
        machine.write(2, &[5]).unwrap();
        let mut registers = machine.registers();
        registers.set(Register::A, registers.a + 0x100_0001);
        registers.set(Register::Sw, 0x02_0000);
        machine.set_registers(registers);
        machine.run(engine, &mut Buffers::new(b""), 4000);
        assert_eq!((machine.registers().a, machine.registers().cc), (6001, Ordering::Greater));
        assert_eq!(machine.write(0xF_FFFE, &[1; 3]), Err(Fault::AddressOutOfRange(0xF_FFFE)));
    }
}

#[test]
fn a_raised_flag_interrupts_an_endless_loop() {
    struct Alarm(Arc<AtomicBool>);
    impl Devices for Alarm {
        fn read(&mut self, _: u8) -> Result<u8, Refused> {
            Err(Refused)
        }
        fn write(&mut self, _: u8, _: u8) -> Result<(), Refused> {
            self.0.store(true, Relaxed);
            Ok(())
        }
    }
    for &engine in ENGINES {
        let mut machine = Loaded::of("WARM +TIX #1000000| JLT WARM| WD #1|SPIN CLEAR A| J SPIN").machine;
        let flag = Arc::new(AtomicBool::new(false));
        machine.set_interrupt(Arc::clone(&flag));
        assert_eq!(machine.run(engine, &mut Alarm(Arc::clone(&flag)), 10_000_000), Stop::Interrupted);
        assert!(!flag.load(Relaxed));
    }
}
