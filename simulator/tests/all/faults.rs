//! Faults: each names its instruction and leaves the machine as it was.

use pretty_assertions::assert_eq;
use sicpas_assembler::isa::{DecodeError, MEMORY_SIZE, Opcode, Register};
use sicpas_simulator::{Buffers, Engine, Fault, Machine, Stop};

use crate::{ENGINES, Loaded};

const DATA: &str = "| RSUB|MAX WORD 8388607|MIN WORD -8388608|NEG WORD -1|HUGE BYTE X'7FFFFFFFFFFF'|ZERO RESB 6";

/// The instruction labelled `BAD` must fault.
fn assert_faults(program: &str, traps: bool, fault: Fault) {
    for &engine in ENGINES {
        let [mut before, mut loaded] = [(); 2].map(|()| Loaded::of(&format!(" CLEAR T|{program}{DATA}")));
        let bad = loaded.address("BAD");
        before.machine.set_stop(bad, true);
        assert_eq!(before.run(Engine::Step), Stop::Address);
        if traps {
            loaded.machine.trap_overflow(bad..bad + 1);
        }
        assert_eq!(loaded.run(engine), Stop::Fault(fault), "{program}");
        let (before, after) = (before.machine, loaded.machine);
        assert_eq!((after.registers(), after.steps()), (before.registers(), before.steps()), "{program}");
        assert!(after.memory() == before.memory(), "{program}");
    }
}

#[test]
fn illegal_instructions() {
    assert_faults("BAD BYTE X'FF0000'", false, Fault::Illegal(DecodeError::Opcode(0xFF)));
    assert_faults("BAD BYTE X'036000'", false, Fault::Illegal(DecodeError::Flags(0b11_0110)));
    assert_faults("BAD BYTE X'AC08'", false, Fault::IllegalRegister(Register::Pc));
    assert_faults("BAD BYTE X'0D0100'", false, Fault::ImmediateDestination);
    assert_faults("BAD SVC 3", false, Fault::Unsupported(Opcode::Svc));
}

#[test]
fn addresses_out_of_range() {
    assert_faults("BAD +LDA 1048574", false, Fault::AddressOutOfRange(0xF_FFFE));
    assert_faults("BAD +STF 1048571", false, Fault::AddressOutOfRange(0xF_FFFB));
    assert_faults(" LDX NEG|BAD STCH 0,X", false, Fault::AddressOutOfRange(0xFF_FFFF));
    assert_faults("BAD JSUB @MAX", false, Fault::AddressOutOfRange(0x7F_FFFF));
    assert_faults(" LDX MAX|BAD TIX 0,X", false, Fault::AddressOutOfRange(0x7F_FFFF));
}

#[test]
fn running_off_the_end_of_memory() {
    for &engine in ENGINES {
        let mut machine = Machine::new();
        let stop = machine.run(engine, &mut Buffers::new(b""), u64::MAX);
        assert_eq!((stop, machine.steps()), (Stop::Fault(Fault::AddressOutOfRange(MEMORY_SIZE)), 349_525));
    }
}

#[test]
fn arithmetic_that_has_no_result() {
    assert_faults(" LDA #1|BAD DIV #0", false, Fault::DivisionByZero);
    assert_faults("BAD DIVR T,A", false, Fault::DivisionByZero);
    assert_faults(" LDF HUGE|BAD DIVF ZERO", false, Fault::DivisionByZero);
    assert_faults(" LDF HUGE|BAD ADDF HUGE", false, Fault::FloatOverflow);
}

#[test]
fn overflow_wraps_unless_it_is_trapped() {
    for (program, true_result, wrapped) in [
        (" LDA MAX|BAD ADD #1", 8_388_608, -8_388_608),
        (" LDA MIN|BAD SUB #1", -8_388_609, 8_388_607),
        (" LDA MAX|BAD MULR A,A", 70_368_727_400_449, 1),
        (" LDA MIN|BAD DIV NEG", 8_388_608, -8_388_608),
        (" LDX MAX|BAD TIX #0| RMO X,A", 8_388_608, -8_388_608),
        (" LDA MAX| FLOAT| STF ZERO| ADDF ZERO|BAD FIX", 16_777_214, -2),
        (" LDF HUGE|BAD FIX", i64::MAX, 0),
    ] {
        assert_faults(program, true, Fault::Overflow(true_result));
        for &engine in ENGINES {
            let mut loaded = Loaded::of(&format!("{program}{DATA}"));
            assert_eq!((loaded.run(engine), loaded.machine.registers().a), (Stop::Halted { status: 0 }, wrapped));
        }
    }
}
