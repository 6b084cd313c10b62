//! From one language to another: compiling, assembling, linking and disassembling.

use std::path::Path;

use sicpas_assembler::object;
use sicpas_base::{Diagnostic, Phase, message};
use sicpas_compiler::llvm;

use super::Task;
use crate::choice::{Choice, choice};
use crate::failure::{Failure, Outcome};
use crate::program::interpreted::Interpreted;
use crate::program::linked::{self, Linked};
use crate::program::standalone;
use crate::session::Session;
use crate::settings::{Group, Setting};
use crate::source::{Language, Unit};
use crate::{failure, source};

/// The settings that are about SIC/XE alone.
const FOR_SIC: Group = &[Setting::Registers, Setting::Codegen, Setting::Storage, Setting::LoadAddress];

/// The text that `compile` is asked to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emit {
    /// SIC/XE assembly.
    Assembly,
    /// LLVM IR.
    Llvm,
}

choice!(Emit { Assembly => "asm" | "assembly", Llvm => "llvm" | "llvm-ir" });

impl Task<'_> {
    /// The compilation that `--emit` and the name of the output ask for. They must not contradict each other.
    pub fn compiling(emit: Option<Emit>, output: Option<&Path>) -> Outcome<Self> {
        let language = output.and_then(Language::of);
        let says_llvm = output.and_then(Path::extension).is_some_and(|extension| extension.eq_ignore_ascii_case("ll"));
        match (emit, language, says_llvm) {
            (None, _, true) | (Some(Emit::Llvm), None, _) => Ok(Self::CompileToLlvm),
            (None, _, false) | (Some(Emit::Assembly), None | Some(Language::Assembly), false) => {
                Ok(Self::Compile(language.unwrap_or(Language::Assembly)))
            }
            (Some(emit), ..) => {
                let named = language.map_or_else(|| message!("llvm-ir"), Language::noun);
                Err(Failure::usage(message!("emit-contradicts-output", emit = emit.name(), named)))
            }
        }
    }
}

fn check_compilable(session: &Session) -> Outcome {
    let unit = session.unit()?;
    if !matches!(unit.language, Language::Pascal | Language::Quadruples) {
        let problem = message!("not-for-compile", name = unit.source.name, found = unit.language.noun());
        return Err(Failure::usage(problem).with_help(message!("not-for-compile.help")));
    }
    session.settings.suit(&[unit.language])
}

/// The program is compiled for SIC/XE too, so that both machines accept the same programs and get the same quadruples.
pub(super) fn compile_to_llvm(session: &Session) -> Outcome<Vec<u8>> {
    check_compilable(session)?;
    session.settings.allow(&message!("llvm-ir"), |setting| !FOR_SIC.contains(&setting))?;
    let quadruples = &session.compiled(true)?.quadruples;
    if llvm::needs_disk(quadruples) {
        let help = message!("llvm-without-files.help");
        return Err(Failure::input(message!("llvm-without-files")).with_help(help));
    }
    if llvm::needs_screens(quadruples) {
        return Err(Failure::input(message!("llvm-without-screens")));
    }
    Ok(llvm::generate(quadruples, session.source()?).into())
}

pub(super) fn compile(session: &Session, into: Language) -> Outcome<Vec<u8>> {
    check_compilable(session)?;
    match into {
        Language::Object => Ok(object::write(&[standalone::object_program(session)?]).into()),
        Language::Pcode => {
            let file = Interpreted::load(session, true)?.saved().unwrap_or_default();
            source::within_limit(message!("pcode-with-source"), file.len()).and(Ok(file))
        }
        Language::Assembly if session.settings.load_address.is_some() => {
            Err(Failure::usage(message!("load-address-with-assembly"))
                .with_help(message!("load-address-with-assembly.help")))
        }
        Language::Assembly => Ok(session.compiled(true)?.assembly.text().into()),
        Language::Pascal | Language::Quadruples | Language::Hex => {
            Err(Failure::usage(message!("unwritable-language", named = into.noun()))
                .with_help(message!("unwritable-language.help")))
        }
    }
}

/// The result is in the encoding of the source, so that its character constants keep their bytes.
pub(super) fn expand(session: &Session) -> Outcome<Vec<u8>> {
    let Unit { language, source, .. } = session.unit()?;
    if *language != Language::Assembly {
        let problem = message!("no-macros-to-expand", found = language.noun());
        return Err(Failure::usage(problem).with_help(message!("no-macros-to-expand.help")));
    }
    session.settings.allow(&message!("a-saved-expansion"), |_| false)?;
    let (expansion, diagnostics) = sicpas_assembler::expand(source, session.settings.assembly_dialect());
    let text = session.accept(expansion, &diagnostics)?.to_source();
    source.encoding.save(&text).map_err(|character| {
        Failure::input(message!(
            "expansion-not-encodable",
            character = character.to_string(),
            encoding = source.encoding.name()
        ))
    })
}

pub(super) fn assemble(session: &Session) -> Outcome<Vec<u8>> {
    check(session, "asm", &[Language::Assembly])?;
    let assembly = linked::assemble(session, session.source()?)?;
    if !session.settings.has(Setting::Carets) {
        return Ok(object::write(&assembly.object).into());
    }
    let records = (0..assembly.object.len()).flat_map(|section| assembly.records(section));
    Ok(records.map(|record| record.with_carets() + "\n").collect::<String>().into())
}

pub(super) fn link(session: &Session) -> Outcome<Vec<u8>> {
    check(session, "link", &[Language::Object, Language::Assembly])?;
    Ok(Linked::load(session)?.image.to_section().to_string().into())
}

pub(super) fn disassemble(session: &Session) -> Outcome<Vec<u8>> {
    check(session, "disasm", &[Language::Object])?;
    let disassembly = sicpas_assembler::disassemble::disassemble(&linked::read_object(session.source()?)?);
    let warning = |loss| Diagnostic::new(loss).into_warning().found_by(Phase::Disassembler);
    session.warn(failure::first_of(disassembly.losses.into_iter().map(warning)));
    Ok(disassembly.text.into())
}

/// Refuses a unit in a language that `command` does not read, and a setting that does not suit.
fn check(session: &Session, command: &str, reads: &[Language]) -> Outcome {
    if let Some(other) = session.units.iter().find(|unit| !reads.contains(&unit.language)) {
        let (name, found) = (&other.source.name, other.language.noun());
        let problem = message!("not-for-command", command, wanted = reads[0].noun(), name, found);
        return Err(Failure::usage(problem).with_help(message!("not-for-command.help")));
    }
    session.settings.suit(&session.languages())
}
