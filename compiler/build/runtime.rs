//! Assembles the runtime into a library of object programs, so that a compilation only has to link them.

use std::error::Error;
use std::fs;

use sicpas_assembler::{Machine, assemble, object};

#[expect(dead_code, unreachable_pub, reason = "only the descriptions are needed here")]
#[path = "../src/fault/kind.rs"]
mod kind;

use kind::FaultKind;

/// A `Module` for each assembly file of `runtime/`, as Rust.
pub(crate) fn source() -> Result<String, Box<dyn Error>> {
    let mut modules = vec![module(&descriptions())?];
    for entry in fs::read_dir("runtime")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "asm") {
            modules.push(module(&fs::read_to_string(&path)?).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    modules.sort();
    Ok(format!("static MODULES: &[Module] = &[{}];", modules.concat()))
}

fn module(text: &str) -> Result<String, String> {
    let assembly = assemble(text.as_bytes(), Some(Machine::Xe)).map_err(|errors| format!("{errors:?}"))?;
    let [section] = &assembly.object[..] else { return Err("a file must hold one section".to_owned()) };
    let (name, records) = (&section.name, object::write(&assembly.object));
    let definitions: Vec<_> = section.definitions.iter().map(|(name, _)| name).collect();
    let kept_return = assembly.sections[0].symbols().find(|(name, _)| *name == "RETURN").map(|(_, it)| it.value);
    Ok(format!(
        "Module {{ name: {name:?}, definitions: &{definitions:?}, records: {records:?}, kept_return: {kept_return:?} }},"
    ))
}

/// The section XWHY: the address of each fault's description, and of the end of the last.
fn descriptions() -> String {
    let count = FaultKind::ALL.len();
    let addresses: String = (0..=count).map(|code| format!(" WORD WHY{code}\n")).collect();
    let texts = FaultKind::ALL.map(|kind| format!("WHY{} BYTE C'{}'\n", kind as u32, kind.description())).concat();
    format!("XWHY START 0\n{addresses}{texts}WHY{count} EQU *\n END\n")
}
