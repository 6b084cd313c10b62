//! `sicpas compile`: assembly to read or hand in, or an object program that runs by itself.

use std::path::PathBuf;

use clap::Args;
use sicpas_assembler::object;

use super::arguments;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::{CompileOptions, Options};
use crate::program::Program;
use crate::program::interpreted::Interpreted;
use crate::request::Request;
use crate::source::Language;
use crate::{diagnostics, files};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas compile stats.pas
  sicpas compile -O3 --no-checks stats.pas -o stats.obj")]
pub(super) struct Compile {
    #[command(flatten)]
    program: arguments::Program,
    /// Write to this file: the linked program if it ends in .obj, P-code if in .pcode, and otherwise assembly
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Compiling")]
    options: CompileOptions,
}

impl Compile {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let request =
            Request::of(self.program.require(files)?, Options { compile: self.options, ..Options::default() });
        let unit = request.unit()?;
        if !matches!(unit.language, Language::Pascal | Language::Quadruples) {
            let problem =
                format!("`compile` takes Pascal or quadruples, and {} is {}", unit.source.name, unit.language.noun());
            return Err(Failure::usage(problem).with_help("`sicpas asm` assembles, and `sicpas link` links"));
        }
        request.options.suit(&[unit.language])?;
        let product = translate(&request, self.output.as_deref().and_then(Language::of));
        diagnostics::print(&request.take_warnings());
        let product = product?;
        files.write(self.output.as_deref(), |out| Ok(out.write_all(&product)?))
    }
}

/// `wanted` is the language that the output's name suggests.
fn translate(request: &Request, wanted: Option<Language>) -> Outcome<Vec<u8>> {
    match wanted {
        Some(Language::Object) => Ok(object::write(&[Program::load(request)?.image().to_section()]).into()),
        Some(Language::Pcode) => {
            let file = Interpreted::load(request, true)?.saved().unwrap_or_default();
            files::within_limit("the P-code, with its copy of the source,", file.len()).and(Ok(file))
        }
        Some(Language::Assembly) | None if request.options.compile.load_address.is_some() => {
            Err(Failure::usage("`--load-address` does not apply to assembly")
                .with_help("add `-o NAME.obj` to link the program"))
        }
        Some(Language::Assembly) | None => Ok(request.compiled(true)?.assembly.text().into()),
        Some(other) => {
            Err(Failure::usage(format!("the output's name says {}, which `compile` does not write", other.noun()))
                .with_help("end the name with .asm, .obj or .pcode"))
        }
    }
}
