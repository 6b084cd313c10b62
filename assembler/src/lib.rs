//! An assembler and linking loader for SIC and SIC/XE.
//!
//! ```text
//! source -> lines and fields -> macro processor -> pass 1 -> pass 2 -> object program -> linking loader -> image
//!           `source`            `macros`           `passes`            `object`          `link`
//! ```
//!
//! ```
//! use sicpas_assembler::{assemble, link::link, object};
//!
//! let source = sicpas_base::Source::new("one.asm", "ONE START 0\n LDA #1\n RSUB\n END\n");
//! let assembly = assemble(&source, None).unwrap();
//! assert_eq!(object::write(&assembly.object), "HONE   000000000006\nT000000060100014F0000\nE000000\n");
//! assert_eq!(link(&assembly.object, Some(0x4000)).unwrap().entry, 0x4000);
//! ```

mod assembly;
mod dialect;
pub mod disassemble;
mod expression;
pub mod float;
mod forward;
pub mod intent;
pub mod isa;
pub mod library;
pub mod link;
mod macros;
mod mistake;
pub mod object;
mod passes;
mod report;
mod source;

pub use assembly::{
    Assembly, Block, ControlSection, Line, Literal, Machine, Options, Passes, Role, Symbol, SymbolKind,
};
pub use dialect::Dialect;
pub use forward::{Countdown, Deferred, Dependencies, ForwardReference};
pub use macros::{ExpandedLine, Expansion, journal, outline};
use sicpas_base::{Diagnostic, Phase, Source, message};
pub use source::Parts;

sicpas_base::catalogue!("assembler", "linker", "machine", "macros", "passes");

/// The files of the catalogue that word mistakes, for whoever wants a list of their codes.
pub const MISTAKES: &[&str] = &[
    include_str!("../messages/en/assembler.ftl"),
    include_str!("../messages/en/linker.ftl"),
    include_str!("../messages/en/macros.ftl"),
    include_str!("../messages/en/passes.ftl"),
];

/// An entry of the catalogue, with the names of its arguments in their places.
pub fn wording(entry: &str) -> Option<sicpas_base::Message> {
    CATALOGUE.look_up(entry.to_owned())
}

/// How deep brackets, and macro calls, may nest.
const MAX_NESTING: usize = 1000;

/// What a phase made, as far as it got, with every error and warning in the order of their lines.
pub type Diagnosed<T> = (Option<T>, Vec<Diagnostic>);

/// Assembles a source file for `machine`, or else for plain SIC unless the file uses something of SIC/XE.
///
/// # Errors
/// Every error and warning, in the order of their lines.
pub fn assemble(source: &Source, machine: Option<Machine>) -> Result<Assembly, Vec<Diagnostic>> {
    match assemble_anyway(source, Options { machine, ..Options::default() }) {
        (Some(assembly), diagnostics) if diagnostics.iter().all(|it| !it.is_error()) => Ok(assembly),
        (_, diagnostics) => Err(diagnostics),
    }
}

/// Assembles all that can be. After an error the tables are still worth showing, but the object program must not be run.
///
/// Character constants get the bytes that they had in the file.
pub fn assemble_anyway(source: &Source, options: Options) -> Diagnosed<Assembly> {
    let (assembly, mut diagnostics) = assemble_once(source, options);
    let is_usual = options.dialect == Dialect::Book && options.passes == Passes::Two && !options.relocation_bits;
    let has_errors = diagnostics.iter().any(Diagnostic::is_error);
    if has_errors && is_usual && assembly.is_some() && options.machine != Some(Machine::Sic) {
        suggest_dialect(source, &mut diagnostics);
    }
    (assembly, diagnostics)
}

fn assemble_once(source: &Source, options: Options) -> Diagnosed<Assembly> {
    let mut report = report::Report::new(source, Phase::Assembler);
    let expansion = macros::expand(source.bytes(), options.dialect, None, &mut report);
    let assembly = expansion.map(|Expansion { text, statements }| {
        if options.passes == Passes::One {
            return passes::one(text, statements, &source.encoding, options.machine, &mut report);
        }
        let mut layout = passes::first(&text, statements, &source.encoding, options, &mut report);
        let output = passes::second(&text, &mut layout, &mut report);
        layout.into_assembly(text, output)
    });
    (assembly, report.into_diagnostics())
}

/// Says of each error that it is none by the rules of SicTools, if that is so and those rules find no new ones.
fn suggest_dialect(source: &Source, diagnostics: &mut [Diagnostic]) {
    let line_of = |diagnostic: &Diagnostic| source.line_at(diagnostic.start());
    let faulty_lines = |diagnostics: &[Diagnostic]| -> std::collections::BTreeSet<u32> {
        diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).map(line_of).collect()
    };
    let (_, there) = assemble_once(source, Options { dialect: Dialect::SicTools, ..Options::default() });
    let remaining = faulty_lines(&there);
    if !remaining.is_subset(&faulty_lines(diagnostics)) {
        return;
    }
    for error in diagnostics.iter_mut().filter(|it| it.is_error() && !remaining.contains(&line_of(it))) {
        error.notes.push(message!("allowed-in-sictools"));
    }
}

/// Stops after pass 1. The lines have their addresses and the symbols their values, but there is no object code.
pub fn first_pass(source: &Source, options: Options) -> Diagnosed<Assembly> {
    let mut report = report::Report::new(source, Phase::Assembler);
    let expansion = macros::expand(source.bytes(), options.dialect, None, &mut report);
    let assembly = expansion.map(|Expansion { text, statements }| {
        let layout = passes::first(&text, statements, &source.encoding, options, &mut report);
        layout.into_assembly(text, passes::Output::default())
    });
    (assembly, report.into_diagnostics())
}

/// Runs the macro processor alone.
pub fn expand(source: &Source, dialect: Dialect) -> Diagnosed<Expansion> {
    let mut report = report::Report::new(source, Phase::Assembler);
    (macros::expand(source.bytes(), dialect, None, &mut report), report.into_diagnostics())
}

/// Runs the macro processor alone, and gives its tables and its steps, as far as it got.
pub fn watch_macros(source: &Source) -> (journal::Journal, Vec<Diagnostic>) {
    let mut report = report::Report::new(source, Phase::Assembler);
    let mut journal = journal::Journal::default();
    macros::expand(source.bytes(), Dialect::Book, Some(&mut journal), &mut report);
    (journal, report.into_diagnostics())
}

/// Whether a word, in any letter case, is a mnemonic or a directive.
pub fn is_operation(word: &str) -> bool {
    source::Operation::built_in(&word.to_ascii_uppercase()).is_some()
}

/// Every mnemonic and directive.
pub fn operations() -> impl Iterator<Item = &'static str> {
    source::Operation::built_in_names()
}
