//! The multi-pass assembler's chain of definitions, with SYMTAB and its dependency lists after some line (Fig. 2.21).

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use sicpas_assembler::{Assembly, Countdown, Deferred, Machine, Options, Passes, SymbolKind};
use sicpas_base::{Message, message};

use super::assembler::{Errors, abridged, by_line, flagged, lines_read, location};
use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::settings::Setting;
use crate::source::Language;
use crate::table::{Table, row};

pub(super) const DEPENDENCIES: View =
    View { name: "dependencies", reads: &[Language::Assembly], takes: &[&[Setting::After]], show: dependencies };

fn dependencies(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    // All of this happens before any code is made. The larger machine has room for every program.
    let options = Options { machine: Some(Machine::Xe), passes: Passes::Multi, ..Options::default() };
    let (assembly, diagnostics) = sicpas_assembler::first_pass(session.source()?, options);
    if let Some(assembly) = &assembly {
        let (read, line) = lines_read(session, assembly)?;
        let countdowns = &assembly.dependencies.countdowns;
        let so_far = &countdowns[..countdowns.partition_point(|countdown| countdown.line < read)];
        page.table(chain(assembly, so_far, line, &by_line(&diagnostics)))?;
        page.table(symbols(assembly, so_far, read, line))?;
    }
    session.accept(assembly, &diagnostics).map(drop)
}

/// What SYMTAB holds for a definition that lacks this many symbols: `&n` and its expression, or at last its value.
fn entry(assembly: &Assembly, definition: &Deferred, undefined: usize) -> Option<String> {
    let line = &assembly.lines[definition.line];
    if undefined > 0 {
        return Some(format!("&{undefined} {}", abridged(assembly.parts(line).operand)));
    }
    assembly.sections[line.section].symbol(&definition.name).map(|symbol| location(symbol.value as u32))
}

fn chain(assembly: &Assembly, countdowns: &[Countdown], line: u32, errors: &Errors) -> Table {
    let title = message!("dependencies-title", line);
    let table = Table::new(title, ["line", "symbol", "entry", "why"]).with_note(message!("dependencies-note"));
    let mut rows = Vec::new();
    for Countdown { line, definition, cause, undefined } in countdowns {
        let definition = &assembly.dependencies.definitions[*definition];
        let why = match cause {
            None => message!("waits-for", names = Message::all_of(&definition.awaited)),
            Some(name) => message!("now-defined", name),
        };
        let line = assembly.lines[*line].number();
        rows.push((Some(line), row![line, &definition.name, entry(assembly, definition, *undefined), why]));
    }
    flagged(table, rows, errors)
}

/// The SYMTAB of the section that is being assembled when `read` lines of the listing have been read.
fn symbols(assembly: &Assembly, countdowns: &[Countdown], read: usize, line: u32) -> Table {
    let section = assembly.lines[..read].last().map_or(0, |last| last.section);
    let definitions = &assembly.dependencies.definitions;
    // The latest count of each definition, and the symbols whose lists are done with.
    let mut counts: IndexMap<usize, usize> = IndexMap::new();
    let mut announced = HashSet::new();
    for countdown in countdowns.iter().filter(|countdown| assembly.lines[countdown.line].section == section) {
        counts.insert(countdown.definition, countdown.undefined);
        announced.extend(&countdown.cause);
    }
    counts.retain(|_, undefined| *undefined > 0);

    let mut entries: IndexMap<&str, Option<String>> = IndexMap::new();
    let waiting_lines: HashSet<usize> = counts.keys().map(|&definition| definitions[definition].line).collect();
    for (name, symbol) in assembly.sections[section].symbols() {
        if symbol.line < read && !waiting_lines.contains(&symbol.line) && symbol.kind != SymbolKind::External {
            entries.insert(name, Some(location(symbol.value as u32)));
        }
    }
    for (&definition, &undefined) in &counts {
        let definition = &definitions[definition];
        entries.insert(&definition.name, entry(assembly, definition, undefined));
    }
    let mut lists: HashMap<&str, Vec<&str>> = HashMap::new();
    for definition in counts.keys().map(|&definition| &definitions[definition]) {
        for name in definition.awaited.iter().filter(|name| !announced.contains(name)) {
            entries.entry(name).or_insert_with(|| Some("*".to_owned()));
            lists.entry(name).or_default().push(&definition.name);
        }
    }
    let rows = entries.into_iter().map(|(name, entry)| row![name, entry, lists.get(name).map(|list| list.join(", "))]);
    let table = Table::new(message!("symtab-after-title", line), ["symbol", "value", "dependents"]).with_rows(rows);
    if counts.is_empty() { table } else { table.with_note(message!("dependency-lists-note")) }
}
