//! What the linking loader did: where it put each section, how it changed each field, and what memory then held.

use sicpas_assembler::link::{Adjustment, Image};
use sicpas_base::message;

use super::assembler::location;
use super::memory::Picture;
use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::program::LoadedProgram;
use crate::program::linked::{FromLibrary, Linked};
use crate::settings::{ASSEMBLING, COMPILING, Group, LINKING, PARSING, STORAGE, Setting};
use crate::source::Language::{self, Assembly, Object, Pascal, Quadruples};
use crate::table::{Table, row};

const LOADED: &[Language] = &[Assembly, Object, Pascal, Quadruples];
const TAKES: &[Group] = &[PARSING, STORAGE, COMPILING, ASSEMBLING, LINKING];

pub(super) const LOAD_MAP: View = View { name: "load-map", reads: LOADED, takes: TAKES, show: load_map };

pub(super) const RELOCATION: View = View { name: "relocation", reads: LOADED, takes: TAKES, show: relocation };

pub(super) const MEMORY: View = View { name: "memory", reads: LOADED, takes: TAKES, show: memory };

/// The program as it is loaded, and what was taken from libraries for it.
fn load(session: &Session) -> Outcome<(Image, Vec<FromLibrary>)> {
    if let [Pascal | Quadruples] = session.languages().as_slice() {
        let program = LoadedProgram::of_compilation(session, session.compiled_with(&session.driver(true))?)?;
        return Ok((program.image().clone(), Vec::new()));
    }
    let Linked { image, from_libraries, .. } = Linked::load(session)?;
    Ok((image, from_libraries))
}

fn load_map(session: &Session, page: &mut Page) -> Outcome {
    let (image, from_libraries) = load(session)?;
    let mut table = Table::new(message!("load-map-title"), ["section", "symbol", "address", "length"]);
    for section in &image.map {
        table.push(row![&section.name, "", location(section.address), location(section.length)]);
        for (name, address) in &section.symbols {
            table.push(row!["", name, location(*address)]);
        }
    }
    page.table(table.with_note(message!("entry-point-note", address = location(image.entry))))?;
    if !session.settings.has(Setting::Library) {
        return Ok(());
    }
    let mut table = Table::new(message!("library-search-title"), ["symbol", "wanted by", "section", "file"]);
    for FromLibrary { inclusion, section, file } in &from_libraries {
        table.push(row![&inclusion.symbol, &image.map[inclusion.wanted_by].name, &image.map[*section].name, file]);
    }
    if from_libraries.is_empty() {
        table.notes.push(message!("library-unused-note"));
    }
    page.table(table)
}

fn relocation(session: &Session, page: &mut Page) -> Outcome {
    let (image, _) = load(session)?;
    let columns = ["section", "record", "address", "old", "symbol", "value", "new"];
    let mut table = Table::new(message!("relocation-title"), columns);
    for Adjustment { section, modification, is_by_bit, address, old, amount, new } in &image.adjustments {
        let section = &image.map[*section].name;
        let record = if *is_by_bit {
            message!("by-relocation-bit", address = format!("{:06X}", modification.address)).to_string()
        } else {
            modification.record(section).with_carets()
        };
        let field = |value: &u32| format!("{value:0width$X}", width = modification.half_bytes.into());
        let symbol = modification.symbol.as_ref().unwrap_or(section);
        let value = format!("{} {}", modification.sign, location(*amount));
        table.push(row![section, record, location(*address), field(old), symbol, value, field(new)]);
    }
    page.table(table.with_note(if image.adjustments.is_empty() {
        message!("no-relocation-note")
    } else {
        message!("relocation-note")
    }))
}

fn memory(session: &Session, page: &mut Page) -> Outcome {
    let (image, _) = load(session)?;
    let mut picture = Picture::default();
    for (address, bytes) in image.segments() {
        picture.put_all(address, bytes);
    }
    page.table(picture.into_table(message!("memory-title")))
}
