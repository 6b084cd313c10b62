//! Tests of the assembler crate, a module for each topic.

mod disassembler;
mod errors;
mod float;
mod isa;
mod linker;
mod macros;
mod programs;
mod records;
mod source;

use proptest::test_runner::{Config, RngSeed};
use sicpas_assembler::object::{self, Section};
use sicpas_assembler::{Diagnostic, assemble};

/// The object program of a source that must assemble.
fn sections(source: &str) -> Vec<Section> {
    assemble(source.as_bytes(), None).unwrap_or_else(|errors| panic!("{source}\n{}", described(&errors))).object
}

/// The object code of each line of a source that has any, with blanks between.
fn code(source: &str) -> String {
    let assembly = assemble(source.as_bytes(), None).unwrap_or_else(|errors| panic!("{}", described(&errors)));
    let pieces = assembly.lines.iter().map(|line| object::hex(assembly.code(line)));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

fn described(diagnostics: &[Diagnostic]) -> String {
    let describe = |Diagnostic { is_warning, line, message, help, generated, .. }: &Diagnostic| {
        let severity = if *is_warning { "warning" } else { "error" };
        let generated = generated.iter().map(|it| format!("    in `{}`, from line {}\n", it.text, it.model_line));
        let help = help.iter().map(|help| format!("    help: {help}\n"));
        format!("  {severity} {line}: {message}\n{}", generated.chain(help).collect::<String>())
    };
    diagnostics.iter().map(describe).collect()
}

/// Settings under which a property is tried on the same `cases` inputs in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
