//! A two-pass assembler and linking loader for SIC and SIC/XE.
//!
//! ```text
//! source -> lines and fields -> macro processor -> pass 1 -> pass 2 -> object program -> linking loader -> image
//!           `source`            `macros`           `passes`            `object`          `link`
//! ```
//!
//! ```
//! use sicpas_assembler::{assemble, link::link, object};
//!
//! let assembly = assemble(b"ONE START 0\n LDA #1\n RSUB\n END\n", None).unwrap();
//! assert_eq!(object::write(&assembly.object), "HONE   000000000006\nT000000060100014F0000\nE000000\n");
//! assert_eq!(link(&assembly.object, Some(0x4000)).unwrap().entry, 0x4000);
//! ```

mod assembly;
mod diagnostic;
pub mod disassemble;
mod expression;
pub mod float;
pub mod isa;
pub mod link;
mod macros;
pub mod object;
mod passes;
mod source;

pub use assembly::{Assembly, Block, ControlSection, Line, Literal, Machine, Role, Symbol, SymbolKind};
pub use diagnostic::{Diagnostic, Generated};
pub use macros::outline;
pub use source::Parts;

/// How deep brackets, and macro calls, may nest.
const MAX_NESTING: usize = 1000;

/// Assembles a source file for `machine`, or else for plain SIC unless the file uses something of SIC/XE.
///
/// # Errors
/// Every error and warning, in the order of their lines.
pub fn assemble(source: &[u8], machine: Option<Machine>) -> Result<Assembly, Vec<Diagnostic>> {
    let mut report = diagnostic::Report::default();
    let Some((text, statements)) = macros::expand(source, &mut report) else { return Err(report.into_diagnostics()) };
    let mut layout = passes::first(&text, statements, machine, &mut report);
    let (code, object) = passes::second(&text, &mut layout, &mut report);
    if report.has_errors() {
        return Err(report.into_diagnostics());
    }
    let passes::Layout { machine, lines, sections, .. } = layout;
    Ok(Assembly { machine, lines, sections, object, warnings: report.into_diagnostics(), text, code })
}
