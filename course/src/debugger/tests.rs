//! Going back restores everything: compared with what was seen on the way forwards.

use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sicpas_base::Source;
use sicpas_simulator::Engine;

use super::{Debugger, Event, Motion, Move};
use crate::program::LoadedProgram;
use crate::session::Session;
use crate::settings::{Settings, Stride};
use crate::source::{Language, Unit};

const PROGRAMS: [(Language, &str, &str); 4] = [
    (Language::Pascal, include_str!("../../../samples/blocks.pas"), ""),
    (Language::Pascal, include_str!("../../../samples/stats.pas"), include_str!("../../../samples/stats.in")),
    (Language::Pascal, include_str!("../../../samples/factorial.pas"), "9"),
    (Language::Assembly, include_str!("../../../samples/copy.asm"), "one line\nand another\n"),
];

fn debugger(language: Language, text: &str, input: &str) -> Debugger {
    let session = Session::new(vec![Unit::new(language, Source::new("p", text))], Settings::default());
    let mut debugger = Debugger::new(LoadedProgram::load(&session).unwrap(), Engine::default(), Vec::new());
    debugger.tape().supply(input.as_bytes());
    debugger.tape().end_input();
    debugger
}

fn go(debugger: &mut Debugger, kind: Move, stride: Stride, is_backward: bool, count: u64) -> Event {
    debugger.start(Motion { kind, stride, is_backward, count });
    std::iter::repeat_with(|| debugger.resume(100_000)).flatten().next().unwrap()
}

/// The step count, the registers, and a digest of memory and output.
fn whole_state(debugger: &mut Debugger) -> String {
    let mut digest = DefaultHasher::new();
    debugger.tape().output_after(0).hash(&mut digest);
    let machine = debugger.machine();
    // No program here reaches further, and hashing all of memory would be slow.
    machine.memory()[..1 << 14].hash(&mut digest);
    format!("{} {:?} {}", machine.steps(), machine.registers(), digest.finish())
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn forwards_and_back_again_restores_the_whole_state(
        (language, text, input) in prop::sample::select(&PROGRAMS[..]),
        stride in prop::sample::select(&[Stride::Line, Stride::Quadruple, Stride::Instruction][..]),
        first in 1..12u64,
        count in 1..300u64,
    ) {
        let stride = if language == Language::Assembly { Stride::Line } else { stride };
        let debugger = &mut debugger(language, text, input);
        go(debugger, Move::Step, stride, false, first);
        let before = whole_state(debugger);
        let taken = (0..count).take_while(|_| matches!(go(debugger, Move::Step, stride, false, 1), Event::Arrived)).count() as u64;
        let (after, taken) = (whole_state(debugger), taken + u64::from(taken < count));
        go(debugger, Move::Step, stride, true, taken);
        prop_assert_eq!(whole_state(debugger), before);
        go(debugger, Move::Step, stride, false, taken);
        prop_assert_eq!(whole_state(debugger), after);
    }
}

#[test]
fn a_long_run_with_a_change_in_it_is_played_again_exactly() {
    let text = "P START 0\nL LDA N\n ADD #1\n STA N\n AND #63\n COMP #0\n JGT L\n WD =X'01'\n J L\nN WORD 0";
    let debugger = &mut debugger(Language::Assembly, text, "");
    let mut seen = Vec::new();
    for limit in [1_000_003, 2_500_000, 3_000_001, 12_000_000] {
        debugger.max_steps = limit;
        go(debugger, Move::Continue, Stride::Line, false, 1);
        if limit == 2_500_000 {
            debugger.set("N", "-77", 0).unwrap();
        }
        seen.push((limit, whole_state(debugger)));
    }
    for index in [2, 0, 3, 1, 2] {
        debugger.history.seek(seen[index].0);
        assert_eq!(whole_state(debugger), seen[index].1);
    }
    debugger.add_watchpoint("N", None, 0).unwrap();
    assert!(matches!(go(debugger, Move::Continue, Stride::Line, true, 3), Event::Watchpoint(_)));
    assert_eq!(debugger.instruction(debugger.machine().pc()).0, "000006  0F200F             STA N");
}
