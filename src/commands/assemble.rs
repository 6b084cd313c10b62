//! `sicpas asm`, `link` and `disasm`: between assembly and object programs.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_assembler::disassemble::disassemble;
use sicpas_assembler::{Machine, object};
use sicpas_base::{Diagnostic, Phase};

use super::arguments::Program;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::{self, Options};
use crate::program::linked::{self, Linked};
use crate::request::Request;
use crate::source::Language;
use crate::{diagnostics, failure};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas asm copy.asm
  sicpas asm copy.asm --machine xe -o copy.obj
  sicpas show listing copy.asm")]
pub(super) struct Asm {
    #[command(flatten)]
    program: Program,
    /// Write the object program to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Assemble for this machine, whatever the source suggests
    #[arg(long, value_parser = options::machine())]
    machine: Option<Machine>,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas link main.obj library.obj -o whole.obj
  sicpas link main.asm library.asm --load-address 4000
  sicpas show load-map main.obj library.obj")]
pub(super) struct Link {
    #[command(flatten)]
    program: Program,
    /// Write the object program to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make an absolute program that starts at this hexadecimal address
    #[arg(long, value_name = "ADDRESS", value_parser = options::address)]
    load_address: Option<u32>,
    /// Assemble source files for this machine, whatever they suggest
    #[arg(long, value_parser = options::machine())]
    machine: Option<Machine>,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas disasm copy.obj
  sicpas disasm copy.obj -o again.asm")]
pub(super) struct Disasm {
    #[command(flatten)]
    program: Program,
    /// Write the assembly to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Asm {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let mut request = request(files, &self.program, "asm", &[Language::Assembly])?;
        request.options.compile.machine = self.machine;
        let records = linked::assemble(&request, request.source()?).map(|assembly| object::write(&assembly.object));
        deliver(&request, records, Language::Object, self.output.as_deref(), files)
    }
}

impl Link {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let mut request = request(files, &self.program, "link", &[Language::Object, Language::Assembly])?;
        if self.machine.is_some() && !request.languages().contains(&Language::Assembly) {
            return Err(Failure::usage("`--machine` does not apply to an object program"));
        }
        (request.options.compile.machine, request.options.compile.load_address) = (self.machine, self.load_address);
        let records = Linked::load(&request).map(|linked| linked.image.to_section().to_string());
        deliver(&request, records, Language::Object, self.output.as_deref(), files)
    }
}

impl Disasm {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let request = request(files, &self.program, "disasm", &[Language::Object])?;
        let disassembly = disassemble(&linked::read_object(request.source()?)?);
        request.warn(failure::first_of(
            disassembly
                .losses
                .into_iter()
                .map(|loss| Diagnostic::new(loss).into_warning().found_by(Phase::Disassembler)),
        ));
        deliver(&request, Ok(disassembly.text), Language::Assembly, self.output.as_deref(), files)
    }
}

/// Reads the input of `command`. Text whose language nothing names is in the first of those that it `reads`.
fn request(files: &Files, program: &Program, command: &str, reads: &[Language]) -> Outcome<Request> {
    let units = program.require_in(files, Some(reads[0]))?;
    if let Some(other) = units.iter().find(|unit| !reads.contains(&unit.language)) {
        let (wanted, name, found) = (reads[0].noun(), &other.source.name, other.language.noun());
        return Err(Failure::usage(format!("`{command}` takes {wanted}, and {name} is {found}"))
            .with_help("`compile` translates Pascal, `asm` assembly, and `disasm` an object program"));
    }
    Ok(Request::of(units, Options::default()))
}

/// Prints the warnings and writes the product, which is in `language`.
fn deliver(
    request: &Request,
    product: Outcome<String>,
    language: Language,
    output: Option<&Path>,
    files: &Files,
) -> Outcome {
    if let Some(named) = output.and_then(Language::of).filter(|&named| named != language) {
        return Err(Failure::usage(format!("the output is {}, but its name says {}", language.noun(), named.noun()))
            .with_help(format!("end the name with .{}", language.extension())));
    }
    diagnostics::print(&request.take_warnings());
    let product = product?;
    files.write(output, |out| Ok(out.write_all(product.as_bytes())?))
}
