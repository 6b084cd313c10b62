//! What is particular to the interpreters. The command's tests run every case on both.

use std::sync::atomic::AtomicBool;

use pretty_assertions::assert_eq;
use sicpas_compiler::fault::FaultKind;
use sicpas_compiler::interpret::pcode::{LoadError, Pcode, PcodeFile};
use sicpas_compiler::interpret::{Host, Translation, tree};

use crate::observe::{End, Seen, Trial, checked};

const CHECKED: Translation = Translation { checks: true, static_storage: false };

/// What both interpreters make of a program, which must be the same.
fn both(source: &str, input: &str, how: Translation) -> Seen {
    let (program, trial) = (checked(source).unwrap(), Trial { source, input, max_steps: 3_000_000 });
    let seen = trial.tree(&program, how);
    assert_eq!(trial.pcode(&Pcode::new(&program, how).unwrap()), seen);
    seen
}

fn output(source: &str) -> String {
    let seen = both(source, "", CHECKED);
    assert_eq!(seen.end, End::Halted(0));
    seen.output
}

fn fault(source: &str, input: &str) -> FaultKind {
    match both(source, input, CHECKED).end {
        End::Fault(kind, _) => kind,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_goto_enters_structured_statements() {
    let source = "program p; label 1, 2, 3; var n: integer;
        begin
          goto 1;
          while n < 2 do begin write('w'); 1: n := n + 1 end;
          goto 2;
          if n = 0 then write('then') else case n of 0: write('0'); 1: begin 2: write('c') end end;
          if n = 2 then goto 3;
          repeat write('r'); 3: n := n + 1 until n > 3
        end.";
    assert_eq!(output(source), "wcr");
}

#[test]
fn a_goto_out_of_a_function_abandons_the_expression_and_finds_its_own_activation() {
    let source = "program p;
        function outer(n: integer; function leave: integer): integer;
        label 9;
          function mine: integer; begin goto 9 end;
        begin
          outer := 100 * n;
          if n = 3 then outer := outer(2, mine) else if n > 0 then outer := 1 + outer(n - 1, leave) else outer := 2 * leave;
          write('returned');
          9: write(n, ' ')
        end;
        function none: integer; begin none := 0 end;
        begin write(7 + outer(3, none)) end.";
    assert_eq!(output(source), "3 307");
}

#[test]
fn a_fault_in_the_library_names_the_callers_of_the_program_only() {
    let source = "program p;\nprocedure q(x: real);\nbegin writeln(ln(x)) end;\nbegin\nq(0)\nend.";
    assert_eq!(both(source, "", CHECKED).end, End::Fault(FaultKind::Ln, vec![3, 5]));
}

#[test]
fn without_checks_arithmetic_wraps_and_a_wild_subscript_is_still_a_fault() {
    let source = "program p; var n: integer; a: array[1..2] of integer;
        begin n := maxint; write(n + 1); a[n div 8] := 0 end.";
    let seen = both(source, "", Translation { checks: false, ..CHECKED });
    assert_eq!(seen, Seen { output: "-8388608".to_owned(), end: End::Fault(FaultKind::WildAddress, vec![2]) });
}

#[test]
fn static_storage_shares_variables_between_activations() {
    let source = "program p; procedure q(n: integer); begin if n > 0 then q(n - 1); write(n) end; begin q(2) end.";
    assert_eq!(output(source), "012");
    assert_eq!(both(source, "", Translation { static_storage: true, ..CHECKED }).output, "000");
}

#[test]
fn disposed_blocks_are_used_again() {
    let source = "program p; type big = array[1..1000] of integer; var a, b: ^big; n: integer;
        begin for n := 1 to 500 do begin new(a); new(b); dispose(a); dispose(b) end; write('done') end.";
    assert_eq!(output(source), "done");
}

#[test]
fn numbers_in_the_input_are_judged_as_the_runtime_judges_them() {
    let source = "program p; var n: integer; begin read(n); write(n) end.";
    assert_eq!(both(source, " \r\n-8388608", CHECKED).output, "-8388608");
    assert_eq!(fault(source, "8388608"), FaultKind::NumberTooLarge);
    assert_eq!(fault(source, "12x"), FaultKind::NotANumber);
    assert_eq!(fault(source, "- 1"), FaultKind::NotANumber);
    assert_eq!(fault(source, " \n"), FaultKind::EndOfInput);
}

#[test]
fn recursion_deep_inside_an_expression_is_a_fault_and_not_a_crash() {
    let nested = format!("{}f(n){}", "n + (".repeat(900), ")".repeat(900));
    let source = format!("program p; function f(n: integer): integer; begin f := {nested} end; begin write(f(0)) end.");
    let (program, trial) = (checked(&source).unwrap(), Trial { source: &source, input: "", max_steps: u64::MAX });
    for seen in [trial.tree(&program, CHECKED), trial.pcode(&Pcode::new(&program, CHECKED).unwrap())] {
        assert!(matches!(seen.end, End::Fault(FaultKind::Stack, _)), "{seen:?}");
    }
}

#[test]
fn the_step_limit_bounds_loops_and_output() {
    for statement in ["while true do", "repeat until false", "1: goto 1", "write(0:maxint)"] {
        let source = format!("program p; label 1; begin {statement} end.");
        let (program, trial) = (checked(&source).unwrap(), Trial { source: &source, input: "", max_steps: 1000 });
        for seen in [trial.tree(&program, CHECKED), trial.pcode(&Pcode::new(&program, CHECKED).unwrap())] {
            assert!(seen.end == End::StepLimit && seen.output.len() < 1000, "{statement}: {seen:?}");
        }
    }
}

#[test]
fn an_interrupt_ends_the_run() {
    let source = "program p; begin while true do end.";
    let (program, trial) = (checked(source).unwrap(), Trial { source, input: "", max_steps: 1_000_000 });
    let (code, interrupt) = (Pcode::new(&program, CHECKED).unwrap(), &AtomicBool::new(true));
    let by_tree = trial.interpret(|host| {
        tree::run(&program, CHECKED, Host { interrupt, console: &mut *host.console, ..host }).unwrap()
    });
    let by_pcode = trial.interpret(|host| code.run(Host { interrupt, console: &mut *host.console, ..host }));
    for seen in [by_tree, by_pcode] {
        assert!(matches!(&seen.end, End::Other(how) if how.starts_with("Interrupted")), "{seen:?}");
    }
}

fn saved() -> PcodeFile {
    let source = "program p; const t: array[1..3] of integer = (5, 0, 700); var n: integer;
        function f(k: integer): integer; begin f := t[k] end;
        begin for n := 1 to 3 do if n in [1, 3] then writeln('t ', f(n), 0.5 < n) end.";
    let code = Pcode::new(&checked(source).unwrap(), CHECKED).unwrap();
    PcodeFile { code, source: sicpas_base::Source::new("p.pas", source) }
}

fn load(bytes: &[u8]) -> Result<PcodeFile, LoadError> {
    PcodeFile::load(bytes, &Default::default())
}

#[test]
fn a_saved_file_loads_as_it_was() {
    let loaded = load(&saved().save()).unwrap();
    assert_eq!(loaded.source.text(), saved().source.text());
    assert_eq!(loaded.code, saved().code);
}

#[test]
fn a_file_that_is_cut_short_or_changed_anywhere_is_refused() {
    let bytes = saved().save();
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        assert!(load(&changed).is_err() && load(&bytes[..at]).is_err(), "byte {at}");
    }
    assert_eq!(load(b"PCODE\0\x04").err(), Some(LoadError::Version(4)));
}

#[test]
fn a_changed_file_with_a_right_checksum_is_refused_or_runs_safely() {
    let (bytes, mut loaded) = (saved().save(), 0);
    let code_starts = saved().source.text().len();
    for (at, value) in
        (code_starts..bytes.len() - 4).flat_map(|at| [0, 1, 0x3F, 0x41, 0x7F, 0xFF].map(|value| (at, value)))
    {
        let mut contents = bytes[..bytes.len() - 4].to_vec();
        contents[at] = value;
        contents.extend(crc32fast::hash(&contents).to_be_bytes());
        if let Ok(file) = load(&contents) {
            assert!(!file.code.listing().is_empty());
            Trial { source: "", input: "", max_steps: 500 }.pcode(&file.code);
            loaded += 1;
        }
    }
    assert!((200..1500).contains(&loaded), "{loaded} were loaded");
}

#[test]
fn optimised_quadruples_count_through_every_character() {
    let source = "program p; var c: char; n: integer; begin for c := #0 to #255 do n := n + ord(c); write(n) end.";
    let mut options = sicpas_compiler::driver::Options::default();
    options.level = sicpas_compiler::optimise::Level::O2;
    assert_eq!(Trial { source, input: "", max_steps: 10_000 }.quadruples(&options).output, "32640");
}
