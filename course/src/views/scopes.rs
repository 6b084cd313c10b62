//! Block structure (Fig. 5.31) and the symbol table.

use indexmap::IndexMap;
use sicpas_base::{Source, Span, message};
use sicpas_compiler::check::scope::{Constant, Meaning, Symbol};
use sicpas_compiler::check::typed::{Program, Storage};
use sicpas_compiler::check::types::{TypeKind, Types};
use sicpas_compiler::ids::{MAIN, RoutineId, VariableId};
use sicpas_compiler::syntax::{self, Class};

use super::{Session, View, assembler};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::program::blocks::Blocks;
use crate::program::values;
use crate::settings::{PARSING, Setting};
use crate::source::Language::{Assembly, Pascal};
use crate::source::Unit;
use crate::table::{Cell, Row, Table, row};

pub(super) const SCOPES: View = View { name: "scopes", reads: &[Pascal], takes: &[PARSING], show: scopes };

pub(super) const SYMBOLS: View = View {
    name: "symbols",
    reads: &[Pascal, Assembly],
    takes: &[PARSING, &[Setting::WordSize, Setting::Machine, Setting::Passes, Setting::Labels]],
    show: symbols,
};

/// The most names listed for a block, as those of the outer blocks are repeated for every inner one.
const MOST_NAMES: usize = 60;

fn scopes(session: &Session, page: &mut Page) -> Outcome {
    let program = session.checked()?;
    let blocks = Blocks::of(program);
    if page.is_picture() {
        return page.picture(&nesting(blocks));
    }
    let rows = blocks.all().map(|block| {
        let surrounding = blocks.surrounding(block).map(|outer| blocks.number(outer));
        let declared = listed(program.routines[block].scope.values().map(|symbol| symbol.name.as_str()));
        row![blocks.name(block), blocks.number(block), blocks.level(block), surrounding, declared]
    });
    page.table(
        Table::new(message!("blocks-title"), ["name", "number", "level", "surrounding", "declares"]).with_rows(rows),
    )?;
    let rows = blocks.all().flat_map(|block| visible_variables(blocks, block));
    let columns = ["block/scope", "variables", "declared in", "hidden"];
    page.table(Table::new(message!("visible-variables-title"), columns).with_rows(rows))
}

fn nesting(blocks: Blocks) -> Graph {
    let mut graph = Graph::new(message!("blocks-title"), Kind::Tree);
    for block in blocks.all() {
        let declared = variables(blocks.program, block).map(|(_, symbol)| symbol.name.as_str());
        let title = format!("{} {}", blocks.number(block), blocks.name(block));
        let node = graph.add(Node::boxed(title).with_lines(Some(listed(declared)).filter(|names| !names.is_empty())));
        if let Some(outer) = blocks.surrounding(block) {
            graph.connect(blocks.number(outer) - 1, node);
        }
    }
    graph
}

fn variables(program: &Program, block: RoutineId) -> impl Iterator<Item = (&String, &Symbol)> {
    program.routines[block].scope.iter().filter(|(_, symbol)| matches!(symbol.meaning, Meaning::Variable(_)))
}

/// A row for the block and each around it: the variables that a search from `block` finds there, and those it does not.
fn visible_variables(blocks: Blocks, block: RoutineId) -> impl Iterator<Item = Row> {
    let program = blocks.program;
    program.surroundings(block).take(MOST_NAMES).filter_map(move |outer| {
        let is_found = |key: &str| program.look_up(block, key).is_some_and(|(owner, _)| owner == outer);
        let names = |found| {
            let some = variables(program, outer).take(MOST_NAMES + 1).filter(move |(key, _)| is_found(key) == found);
            listed(some.map(|(_, symbol)| symbol.name.as_str()))
        };
        variables(program, outer)
            .next()
            .map(|_| row![blocks.name(block), names(true), blocks.name(outer), names(false)])
    })
}

fn listed<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let mut shown: Vec<_> = names.by_ref().take(MOST_NAMES).collect();
    shown.extend(names.next().map(|_| "..."));
    shown.join(", ")
}

fn symbols(session: &Session, page: &mut Page) -> Outcome {
    if session.unit()?.language == Assembly || session.settings.has(Setting::Labels) {
        return assembler::with_assembly(session, page, assembler::symbols);
    }
    let source = session.source()?;
    let program = match session.checked() {
        Ok(program) => program,
        Err(failure) => return page.table(scanned_names(session.unit()?)).and(Err(failure)),
    };
    let blocks = Blocks::of(program);
    let columns = ["name", "kind", "type", "value", "bytes", "block/scope", "line", "used on"];
    let mut table = Table::new(message!("symbol-table-title"), columns);
    let main = &program.routines[MAIN];
    if !main.name.is_empty() {
        table.push(row![&main.name, Cell::term("program"), "", "", "", "", source.line(main.span)]);
    }
    for (block, routine) in program.routines.iter_enumerated() {
        for symbol in routine.scope.values() {
            let place = row![blocks.name(block), source.line(symbol.span), lines(source, &symbol.uses)];
            table.push([row![&symbol.name], meaning(program, &symbol.meaning), place].concat());
        }
    }
    page.table(table)
}

/// What the scanner alone knows, for a text that is not a correct program.
fn scanned_names(unit: &Unit) -> Table {
    let source = &unit.source;
    let mut names: IndexMap<String, (String, Vec<Span>)> = IndexMap::new();
    for lexeme in syntax::lexemes(unit.scanned()).0.iter().filter(|lexeme| lexeme.class == Class::Name) {
        let name = String::from_utf8_lossy(&source.bytes()[lexeme.span.range()]).into_owned();
        names.entry(name.to_ascii_lowercase()).or_insert((name, Vec::new())).1.push(lexeme.span);
    }
    let rows = names.values().map(|(name, uses)| row![name, lines(source, uses)]);
    Table::new(message!("symbol-table-title"), ["name", "used on"])
        .with_rows(rows)
        .with_note(message!("scanned-names-note"))
}

fn lines(source: &Source, spans: &[Span]) -> String {
    let mut lines: Vec<_> = spans.iter().map(|&span| source.line(span)).collect();
    lines.sort_unstable();
    lines.dedup();
    lines.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

/// The kind, type, value and size.
pub(crate) fn meaning(program: &Program, meaning: &Meaning) -> Row {
    let types = &program.types;
    match *meaning {
        Meaning::Constant(ref constant) => {
            row![Cell::term("constant"), types.describe(constant.ty()), constant_text(types, constant), ""]
        }
        Meaning::Type(ty) => row![Cell::term("type"), types.definition(ty), "", types.size(ty)],
        Meaning::Variable(id) => {
            let variable = &program.variables[id];
            let first = match &variable.storage {
                Storage::Static(Some(bytes)) if types.word_size() == 3 && types.scalar(variable.ty).is_some() => {
                    Some(values::show(types, variable.ty, bytes))
                }
                _ => None,
            };
            row![Cell::term(variable_kind(program, id)), types.describe(variable.ty), first, types.size(variable.ty)]
        }
        Meaning::Routine(id) => match program.routines[id].returns {
            Some(ty) => row![Cell::term("function"), types.describe(ty), "", ""],
            None => row![Cell::term("procedure"), "", "", ""],
        },
        Meaning::Label(_) => row![Cell::term("label"), "", "", ""],
    }
}

fn variable_kind(program: &Program, id: VariableId) -> &'static str {
    let variable = &program.variables[id];
    // The copy of a large value parameter is declared where the parameter is.
    let parameters = &program.routines[variable.owner].parameters;
    match (parameters.iter().any(|&parameter| program.variables[parameter].span == variable.span), &variable.storage) {
        (true, Storage::Reference) => "parameter by reference",
        (true, _) => "parameter",
        (false, _) => "variable",
    }
}

fn constant_text(types: &Types, constant: &Constant) -> String {
    match constant {
        Constant::Word(value, ty) if matches!(types.kind(*ty), TypeKind::Enumeration(_)) => value.to_string(),
        Constant::Word(value, ty) => types.ordinal_text(*ty, *value),
        Constant::Wide(value, _) => value.to_string(),
        Constant::Real(value) => values::real(*value),
        Constant::Text(text) => values::quoted(text, &types.encoding),
        Constant::Set(bytes, ty) => values::show(types, *ty, bytes),
    }
}
