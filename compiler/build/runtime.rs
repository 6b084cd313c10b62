//! Assembles the runtime into a library of object programs, so that a compilation only has to link them.

use sicpas_base::Source;
use std::error::Error;
use std::fs;

use sicpas_assembler::object::{Modification, Section, Text};
use sicpas_assembler::{Machine, assemble};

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
    Ok(format!("pub(crate) static MODULES: &[Module] = &[{}];", modules.concat()))
}

fn module(text: &str) -> Result<String, String> {
    let assembly =
        assemble(&Source::new("runtime", text), Some(Machine::Xe)).map_err(|errors| format!("{errors:?}"))?;
    let [section] = &assembly.object[..] else { return Err("a file must hold one section".to_owned()) };
    let name = &section.name;
    let object = expression(section);
    let definitions: Vec<_> = section.definitions.iter().map(|(name, _)| name).collect();
    let kept_return = assembly.sections[0].symbols().find(|(name, _)| *name == "RETURN").map(|(_, it)| it.value);
    Ok(format!(
        "Module {{ name: {name:?}, definitions: &{definitions:?}, object: || {object}, kept_return: {kept_return:?} }},"
    ))
}

/// Rust that makes the section, without its entry point.
fn expression(section: &Section) -> String {
    fn list<T>(items: &[T], item: impl Fn(&T) -> String) -> String {
        format!("vec![{}]", items.iter().map(item).collect::<Vec<_>>().join(", "))
    }
    let Section { name, length, .. } = section;
    let definitions = list(&section.definitions, |(name, address)| format!("({name:?}.into(), {address})"));
    let references = list(&section.references, |name| format!("{name:?}.into()"));
    let text = list(&section.text, |Text { address, bytes, .. }| format!("Text::new({address}, vec!{bytes:?})"));
    let modifications = list(&section.modifications, |Modification { address, half_bytes, sign, symbol }| {
        let symbol = symbol.as_ref().map_or("None".to_owned(), |symbol| format!("Some({symbol:?}.into())"));
        format!(
            "Modification {{ address: {address}, half_bytes: {half_bytes}, sign: Sign::{sign:?}, symbol: {symbol} }}"
        )
    });
    format!(
        "Section {{ name: {name:?}.into(), length: {length}, definitions: {definitions}, references: {references}, \
         text: {text}, modifications: {modifications}, ..Section::default() }}"
    )
}

/// The section XWHY: the address of each fault's description, and of the end of the last.
fn descriptions() -> String {
    let count = FaultKind::ALL.len();
    let addresses: String = (0..=count).map(|code| format!(" WORD WHY{code}\n")).collect();
    let texts = FaultKind::ALL.map(|kind| format!("WHY{} BYTE C'{}'\n", kind as u32, kind.description())).concat();
    format!("XWHY START 0\n{addresses}{texts}WHY{count} EQU *\n END\n")
}
