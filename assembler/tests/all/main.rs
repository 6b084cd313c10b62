//! Tests of the assembler crate, a module for each topic.

mod disassembler;
mod errors;
mod float;
mod isa;
mod library;
mod linker;
mod macros;
mod passes;
mod programs;
mod records;
mod sictools;
mod source;

use proptest::test_runner::{Config, RngSeed};
use sicpas_assembler::assemble;
use sicpas_assembler::object::{self, Section};
use sicpas_base::{Diagnostic, Source};

/// The object program of a source that must assemble.
fn sections(source: &str) -> Vec<Section> {
    assemble(&Source::new("t", source), None).unwrap_or_else(|errors| panic!("{source}\n{}", described(&errors))).object
}

/// The object code of each line of a source that has any, with blanks between.
fn code(source: &str) -> String {
    let assembly = assemble(&Source::new("t", source), None).unwrap_or_else(|errors| panic!("{}", described(&errors)));
    let pieces = assembly.lines.iter().map(|line| object::hex(assembly.code(line)));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

fn described(diagnostics: &[Diagnostic]) -> String {
    let describe = |diagnostic: &Diagnostic| {
        let severity = if diagnostic.is_error() { "error" } else { "warning" };
        let line = diagnostic.excerpt.as_ref().unwrap().line;
        let notes = diagnostic.notes.iter().map(|note| format!("    {note}\n"));
        let help = diagnostic.help.iter().map(|help| format!("    help: {help}\n"));
        format!("  {severity} {line}: {}\n{}", diagnostic.message, notes.chain(help).collect::<String>())
    };
    diagnostics.iter().map(describe).collect()
}

/// Settings under which a property is tried on the same `cases` inputs in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
