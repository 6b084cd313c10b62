//! The names that sections share: the Header, Define and Refer records.
//!
//! A record has room for six characters of a name, so two longer names may turn out to be one.

use std::collections::HashMap;

use sicpas_base::{message, word};

use super::Layout;
use super::scope::Scope;
use crate::assembly::{Machine, Role, SymbolKind};
use crate::dialect::Dialect;
use crate::mistake::{Checked, Mistake, shown};
use crate::object::{Section, record_name};
use crate::report::Report;
use crate::source::lexeme::items;
use crate::source::{Directive, Operation};

/// The object program of each section, so far without code.
pub(super) fn headers(text: &[u8], layout: &mut Layout, report: &mut Report) -> Vec<Section> {
    let mut object: Vec<Section> = (0..layout.sections.len()).map(|index| header(layout, index)).collect();
    for (object, section) in object.iter_mut().zip(&layout.sections) {
        let externals = section.symbols().filter(|(_, symbol)| symbol.kind == SymbolKind::External);
        object.references = externals.map(|(name, _)| record_name(name)).collect();
    }
    if !layout.has_linkage {
        object[0].entry = Some(object[0].start);
    }
    let mut names = Names { dialect: layout.dialect, known: HashMap::new() };
    for index in 0..layout.lines.len() {
        let line = &layout.lines[index];
        let (statement, section) = (line.statement, line.section);
        let Some(Operation::Directive(directive)) = statement.operation else { continue };
        if line.role == Role::Definition || layout.faulty.contains(&index) {
            continue;
        }
        let parts = statement.parts(text);
        let listed = match directive {
            Directive::Start | Directive::Csect if !parts.label.is_empty() => parts.label,
            Directive::Extdef | Directive::Extref => parts.operand,
            _ => continue,
        };
        for word in items(listed) {
            let mut entered = names.enter(word, (directive != Directive::Extref).then_some(section));
            if directive == Directive::Extdef {
                entered = entered.and_then(|()| export(word, layout, index, &mut object[section], report));
            }
            entered.unwrap_or_else(|mistake| report.add(text, &statement, mistake));
        }
    }
    if layout.dialect == Dialect::SicTools {
        for section in &mut object {
            section.definitions.sort();
            section.references.sort();
            section.entry = Some(section.start);
        }
    }
    object
}

/// What the Header record of the section with this index says.
pub(super) fn header(layout: &Layout, index: usize) -> Section {
    let section = &layout.sections[index];
    let start = section.blocks[0].address;
    Section {
        name: record_name(&section.name),
        start,
        length: section.blocks.iter().fold(0, |length, block| block.length.saturating_add(length)),
        is_absolute: start != 0 || layout.machine == Machine::Sic && !layout.has_relocation_bits,
        ..Section::default()
    }
}

fn export<'a>(
    word: &'a [u8],
    layout: &mut Layout,
    line: usize,
    object: &mut Section,
    report: &Report,
) -> Checked<'a, ()> {
    let name = layout.dialect.key(word);
    let section = layout.lines[line].section;
    let scope = Scope { layout, section, line, gives_advice: report.wants_advice() };
    let symbol = scope.find(word).ok_or_else(|| scope.undefined(word))?;
    if symbol.kind == SymbolKind::External {
        return Err(Mistake::new(word, message!("extdef-and-extref", name)).help(message!("extdef-and-extref.help")));
    }
    // The section's own name is in no table, and needs no Define record.
    let Some(entry) = layout.sections[section].symbols.get_mut(&*name) else { return Ok(()) };
    if !std::mem::replace(&mut entry.is_exported, true) {
        object.definitions.push((record_name(&name), symbol.value as u32 & word::MASK));
    }
    match symbol.kind {
        SymbolKind::Absolute => {
            Err(Mistake::warning(word, message!("number-exported", name)).help(message!("number-exported.help")))
        }
        _ => Ok(()),
    }
}

/// The external names of the file.
struct Names {
    dialect: Dialect,
    /// For each record name its full form, and the section that defines it.
    known: HashMap<String, (String, Option<usize>)>,
}

impl Names {
    fn enter<'a>(&mut self, word: &'a [u8], definer: Option<usize>) -> Checked<'a, ()> {
        let name = self.dialect.name(word)?;
        let (full, owner) = self.known.entry(record_name(&name)).or_insert_with(|| (name.to_string(), definer));
        if *full != name {
            let message = message!("same-to-loader", name = shown(word), other = shown(full.as_bytes()));
            return Err(Mistake::new(word, message).help(message!("same-to-loader.help")));
        }
        match definer {
            Some(section) if *owner.get_or_insert(section) != section => {
                Err(Mistake::new(word, message!("external-name-taken", name = shown(word))))
            }
            _ => Ok(()),
        }
    }
}
