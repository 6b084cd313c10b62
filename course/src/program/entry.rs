//! Where a linked program starts.
//!
//! The book's loader takes the last End record that has an address, and expects only the main program to have one. But
//! SicTools writes an address in every End record, and starts in the first file.

use std::path::Path;

use sicpas_assembler::object::Section;
use sicpas_assembler::{Dialect, SymbolKind};
use sicpas_base::{Diagnostic, Message, Phase, message};

use super::linked::Module;
use crate::failure::{Failure, Outcome};
use crate::session::Session;

/// Leaves an address in the End record of just the section in which the program is to start.
pub(super) fn choose(session: &Session, sections: &mut [Section], modules: &[Module]) -> Outcome {
    let (chosen, entry) = match (&session.settings.entry, session.settings.assembly_dialect()) {
        (Some(name), _) => named(name, sections, modules).ok_or_else(|| {
            let names = Message::list(modules.iter().map(|module| &module.source.name));
            Failure::usage(message!("unknown-entry", name)).with_help(message!("unknown-entry.help", names))
        })?,
        (None, Dialect::SicTools) => (0, entry_of(&sections[0])),
        (None, Dialect::Book) => {
            session.warn(rivalry(sections, modules));
            return Ok(());
        }
    };
    for (index, section) in sections.iter_mut().enumerate() {
        section.entry = (index == chosen).then_some(entry);
    }
    Ok(())
}

fn entry_of(section: &Section) -> u32 {
    section.entry.unwrap_or(section.start)
}

/// The index of the section that has what `--entry` names, and the address of that as assembled.
fn named(name: &str, sections: &[Section], modules: &[Module]) -> Option<(usize, u32)> {
    let file = modules.iter().find(|module| Path::new(&module.source.name).ends_with(name));
    let label = |module: &Module| {
        let mut tables = module.assembly.as_ref()?.sections.iter().zip(module.sections.clone());
        tables.find_map(|(table, index)| {
            let symbol = table.symbol(name).filter(|it| matches!(it.kind, SymbolKind::Relative(_)))?;
            Some((index, symbol.value as u32))
        })
    };
    let external = |(index, section): (usize, &Section)| {
        let defined = section.definitions.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        let own = section.name.eq_ignore_ascii_case(name).then(|| entry_of(section));
        Some((index, defined.map(|&(_, address)| address).or(own)?))
    };
    let first_of_file = file.map(|module| (module.sections.start, entry_of(&sections[module.sections.start])));
    first_of_file.or_else(|| modules.iter().find_map(label)).or_else(|| sections.iter().enumerate().find_map(external))
}

/// A warning, if several sections say where to start.
fn rivalry(sections: &[Section], modules: &[Module]) -> Option<Diagnostic> {
    let rivals: Vec<usize> = (0..sections.len()).filter(|&index| sections[index].entry.is_some()).collect();
    let [first, .., last] = rivals[..] else { return None };
    let name = |index: usize| match modules.iter().find(|module| module.sections.contains(&index)) {
        Some(module) if modules.len() > 1 && module.sections.start == index => &module.source.name,
        _ => &sections[index].name,
    };
    let (count, first, last) = (rivals.len(), name(first), name(last));
    let warning = Diagnostic::new(message!("several-entries", count, last));
    let help = message!("several-entries.help", first);
    Some(warning.into_warning().found_by(Phase::Linker).with_help(help))
}
