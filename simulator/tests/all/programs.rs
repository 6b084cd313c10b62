//! Whole programs, and the ways in which they end.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use sicpas_simulator::{Buffers, Engine, Machine, Stop};

use crate::{ENGINES, Loaded};

#[test]
fn every_instruction_and_addressing_mode() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let sources: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "asm")).collect();
    assert!(!sources.is_empty());
    for path in sources {
        let input = fs::read(path.with_extension("in")).unwrap_or_default();
        let source =
            fs::read_to_string(&path).unwrap().replace(". include hex.inc", include_str!("../programs/hex.inc"));
        for &engine in ENGINES {
            let mut devices = Buffers::new(&input);
            let stop = Loaded::new(&source).machine.run(engine, &mut devices, 1_000_000);
            assert_eq!(stop, Stop::Halted { status: 0 }, "{path:?} on {engine:?}");
            assert_eq!(devices.output, fs::read(path.with_extension("out")).unwrap(), "{path:?} on {engine:?}");
        }
    }
}

#[test]
fn the_last_jump_counts_once_and_may_give_a_status() {
    for (program, status) in [
        (" LDA #7|H J H", 0),
        (" LDA #7| RSUB", 0),
        (" LDA #7|H J H| BYTE C'EXIT'", 7),
        (" LDA #7| RSUB| BYTE C'EXIT'", 0),
        (" LDA #7|H J @Q|Q WORD H", 0),
        (" COMP #0|H JEQ H", 0),
    ] {
        for &engine in ENGINES {
            let mut loaded = Loaded::of(program);
            assert_eq!([loaded.run(engine), loaded.run(engine)], [Stop::Halted { status }; 2], "{program}");
            assert_eq!(loaded.machine.steps(), 2, "{program}");
        }
    }
}

#[test]
fn a_limit_is_exact_and_the_run_can_go_on() {
    for &engine in ENGINES {
        let mut machine = Loaded::of("MORE ADD #1| J MORE").machine;
        for limit in [0, 1, 47, 1000, 1001, 5_000_001] {
            assert_eq!(machine.run(engine, &mut Buffers::new(b""), limit), Stop::StepLimit);
            assert_eq!((machine.steps(), machine.registers().a as u64), (limit, limit.div_ceil(2)));
        }
    }
}

#[test]
fn a_refused_transfer_is_tried_again() {
    for &engine in ENGINES {
        let mut machine = Loaded::of(" LDA #65|MORE WD #5| TIX #3| JLT MORE| RD #9").machine;
        let mut devices = Buffers { room: 2, ..Buffers::new(b"") };
        assert_eq!(machine.run(engine, &mut devices, u64::MAX), Stop::Refused { device: 5 });
        assert_eq!((machine.steps(), machine.pc()), (7, 3));
        devices.room = 10;
        assert_eq!(machine.run(engine, &mut devices, u64::MAX), Stop::Refused { device: 9 });
        assert_eq!(devices.output, b"AAA");
    }
}

#[test]
fn code_that_is_patched_after_a_long_run_takes_effect() {
    let program = "AGAIN CLEAR X|STEP ADD #1| +TIX #1000000| JLT STEP| LDS NEW| STS STEP| COMP #0| JGT AGAIN| RSUB\
                   |NEW BYTE X'1D0002'";
    for &engine in ENGINES {
        let mut loaded = Loaded::of(program);
        assert_eq!(loaded.run(engine), Stop::Halted { status: 0 });
        assert_eq!(loaded.machine.registers().a, -1_000_000);
    }
}

#[test]
fn a_variable_can_be_reached_by_name_and_by_pointer() {
    let program =
        "MORE LDA SUM| ADD #1| STA @PTR| ADD SUM| RMO A,S| +TIX #1000000| JLT MORE| RSUB|PTR WORD SUM|SUM WORD 0";
    for &engine in ENGINES {
        let mut loaded = Loaded::of(program);
        assert_eq!((loaded.run(engine), loaded.machine.registers().s), (Stop::Halted { status: 0 }, 2_000_000));
    }
}

#[test]
fn only_a_long_run_is_worth_compiling() {
    let translated = |engine, limit| {
        let mut machine = Loaded::of("MORE ADD #1| J MORE").machine;
        machine.run(engine, &mut Buffers::new(b""), limit);
        machine.translated().bytes
    };
    assert_eq!(translated(Engine::Step, 100_000), 0);
    assert_eq!(translated(Engine::default(), 100_000), translated(Engine::Fast, 100_000));
    let is_compiled = translated(Engine::default(), 5_000_000) > translated(Engine::Fast, 5_000_000);
    assert_eq!(is_compiled, cfg!(feature = "jit"));
}

#[test]
fn a_machine_can_move_to_another_thread() {
    let mut machine = Machine::new();
    machine.write(0, &[0x4F, 0, 0]).unwrap();
    let stop = std::thread::spawn(move || machine.run(Engine::default(), &mut Buffers::new(b""), 100)).join();
    assert_eq!(stop.unwrap(), Stop::Halted { status: 0 });
}
