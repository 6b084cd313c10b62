//! The assembler's listing and tables. Compiled Pascal has them as any assembly does.

use std::collections::BTreeMap;

use sicpas_assembler::isa::{Address, Fields, Instruction, Opcode};
use sicpas_assembler::{Assembly, Expansion, Line, Machine, Parts, Role, SymbolKind, object};
use sicpas_base::{Diagnostic, Message, message, word};

use super::{Session, View};
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::program::linked;
use crate::program::{LoadedProgram, encoding};
use crate::settings::{COMPILING, Group, PARSING, STORAGE, Setting};
use crate::source::Language::{self, Pascal, Quadruples};
use crate::source::Unit;
use crate::table::{Cell, Row, Table, row};

pub(super) const ASSEMBLED: &[Language] = &[Language::Assembly, Pascal, Quadruples];
pub(super) const TAKES: &[Group] = &[PARSING, STORAGE, COMPILING, &[Setting::Machine, Setting::Passes]];

pub(super) const EXPANSION: View = View {
    name: "expansion",
    reads: ASSEMBLED,
    takes: &[PARSING, STORAGE, COMPILING, &[Setting::Machine]],
    show: expansion,
};

pub(super) const LISTING: View = View {
    name: "listing",
    reads: ASSEMBLED,
    takes: TAKES,
    show: |session, page| with_assembly(session, page, listing),
};

pub(super) const ENCODING: View = View {
    name: "encoding",
    reads: ASSEMBLED,
    takes: TAKES,
    show: |session, page| with_assembly(session, page, encodings),
};

pub(super) const LITERALS: View = View {
    name: "literals",
    reads: ASSEMBLED,
    takes: TAKES,
    show: |session, page| with_assembly(session, page, literals),
};

pub(super) const SECTIONS: View = View {
    name: "sections",
    reads: ASSEMBLED,
    takes: TAKES,
    show: |session, page| with_assembly(session, page, sections),
};

/// The most bytes of object code on one line of a cell.
const BYTES_ACROSS: usize = 12;

/// The most bytes of a field that a table quotes, where it may do so in many rows.
const LONGEST_QUOTED: usize = 80;

/// Assembles the source, or what it compiles to, and shows a table of that.
pub(super) fn with_assembly(session: &Session, page: &mut Page, table: fn(&Assembly, &Errors) -> Table) -> Outcome {
    if session.unit()?.language == Language::Assembly {
        let (assembly, diagnostics) = linked::assemble_anyway(session, session.source()?);
        if let Some(assembly) = &assembly {
            page.table(table(assembly, &by_line(&diagnostics)))?;
        }
        return session.accept_in(session.source()?, assembly, &diagnostics).map(drop);
    }
    with_compiled(session, |assembly| page.table(table(assembly, &Errors::new())))
}

/// The assembly behind those tables, if it has no errors.
pub(crate) fn assembled(session: &Session) -> Outcome<Assembly> {
    if session.unit()?.language == Language::Assembly {
        return linked::assemble(session, session.source()?);
    }
    with_compiled(session, |assembly| Ok(assembly.clone()))
}

/// Compiles the source, and gives `show` what the assembler made of the result.
pub(super) fn with_compiled<T>(session: &Session, show: impl FnOnce(&Assembly) -> Outcome<T>) -> Outcome<T> {
    let program = LoadedProgram::of_compilation(session, session.compiled_with(&session.driver(true))?)?;
    show(program.compiled().expect("the program was compiled").executable.assembled())
}

/// A line's operation and operand.
pub(crate) fn statement(assembly: &Assembly, line: &Line) -> String {
    let parts = assembly.parts(line);
    [parts.operation, parts.operand].map(abridged).join(" ").trim_end().to_owned()
}

/// Some source text, or its start if it is long.
pub(super) fn abridged(text: &[u8]) -> String {
    match text.split_at_checked(LONGEST_QUOTED) {
        Some((start, [_, ..])) => format!("{}...", String::from_utf8_lossy(start).trim_end_matches('\u{FFFD}')),
        _ => String::from_utf8_lossy(text).into_owned(),
    }
}

/// How many lines of the listing have been read after the line of `--after`, or at the end, and that line's number.
pub(super) fn lines_read(session: &Session, assembly: &Assembly) -> Outcome<(usize, u32)> {
    let last = session.source()?.last_line();
    let after = session.settings.after.unwrap_or(last);
    if after > last {
        return Err(Failure::usage(message!("no-such-line-to-stop", after, last))
            .with_help(message!("no-such-line-to-stop.help")));
    }
    // A literal has the number of its first use, and is read with the LTORG or END before it.
    let unread = assembly.lines.iter().position(|line| line.number() > after);
    Ok((unread.unwrap_or(assembly.lines.len()), after))
}

/// For each line of the listing, the number of the source line that was being read. For a literal it is not its own.
pub(crate) fn source_lines(assembly: &Assembly) -> Vec<u32> {
    let mut latest = 0;
    let at = |line: &Line| {
        latest = line.number().max(latest);
        latest
    };
    assembly.lines.iter().map(at).collect()
}

/// The errors on each faulty line.
pub(crate) type Errors = BTreeMap<u32, Vec<String>>;

pub(crate) fn by_line(diagnostics: &[Diagnostic]) -> Errors {
    let mut errors = Errors::new();
    for error in diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
        if let Some(excerpt) = &error.excerpt {
            errors.entry(excerpt.line).or_default().push(error.message.to_string());
        }
    }
    errors
}

/// Adds rows, each with the line that it is about. Any errors get a column, beside the first row of their line.
pub(super) fn flagged(mut table: Table, rows: impl IntoIterator<Item = (Option<u32>, Row)>, errors: &Errors) -> Table {
    if !errors.is_empty() {
        table.columns.push("error".into());
        table.notes.push(message!("has-errors-note"));
    }
    let mut unshown = errors.clone();
    for (line, mut row) in rows {
        if let Some(messages) = line.and_then(|line| unshown.remove(&line)) {
            row.resize(table.columns.len() - 1, Cell::Empty);
            row.push(messages.join("\n").into());
        }
        table.push(row);
    }
    table
}

/// An address as the book's listings have it.
pub(crate) fn location(address: u32) -> String {
    format!("{:04X}", address & word::MASK)
}

/// The label, operation, operand and comment. A call is shown as a comment, since what it generates stands for it.
pub(super) fn fields(parts: Parts, is_call: bool) -> Row {
    let [label, operation, operand, comment] =
        [parts.label, parts.operation, parts.operand, parts.comment].map(String::from_utf8_lossy);
    row![if is_call { format!(".{label}") } else { label.into_owned() }, operation, operand, comment]
}

fn listing(assembly: &Assembly, errors: &Errors) -> Table {
    let columns = ["line", "location", "block", "label", "operation", "operand", "object code", "comment"];
    let rows = assembly.lines.iter().map(|line| {
        let address = match line.role {
            Role::Comment | Role::Definition | Role::Call | Role::Directive => None,
            Role::Equate => line.value.map(|value| value as u32),
            _ => Some(line.address),
        };
        let block = address.filter(|_| line.role != Role::Equate).map(|_| line.block);
        let code: Vec<_> = assembly.code(line).chunks(BYTES_ACROSS).map(object::hex).collect();
        let number = (line.role != Role::Literal).then(|| line.number());
        let mut row = row![number, address.map(location), block];
        let label = if line.role == Role::Literal { b"*" } else { assembly.parts(line).label };
        row.extend(fields(Parts { label, ..assembly.parts(line) }, line.role == Role::Call));
        row.insert(6, code.join("\n").into());
        (number, row)
    });
    let table = Table::new(message!("listing-title"), columns).with_note(match assembly.machine {
        Machine::Sic => message!("assembled-for-sic-note"),
        Machine::Xe => message!("assembled-for-xe-note"),
    });
    let table = flagged(table, rows, errors);
    if has_blocks(assembly) { table } else { table.without("block") }
}

pub(crate) fn has_blocks(assembly: &Assembly) -> bool {
    assembly.sections.iter().any(|section| section.blocks.len() > 1)
}

fn expansion(session: &Session, page: &mut Page) -> Outcome {
    let Unit { language: Language::Assembly, source, .. } = session.unit()? else {
        return with_assembly(session, page, |assembly, errors| expanded(&assembly.expansion(), errors));
    };
    let (expansion, diagnostics) = sicpas_assembler::expand(source, session.settings.assembly_dialect());
    if let Some(expansion) = &expansion {
        page.table(expanded(expansion, &by_line(&diagnostics)))?;
    }
    session.accept_in(source, expansion, &diagnostics).map(drop)
}

fn expanded(expansion: &Expansion, errors: &Errors) -> Table {
    let rows = expansion.lines().map(|line| {
        (Some(line.number), [row![line.number, line.model_line], fields(line.parts, line.is_call)].concat())
    });
    let columns = ["line", "from/line", "label", "operation", "operand", "comment"];
    flagged(Table::new(message!("expansion-title"), columns), rows, errors)
}

fn encodings(assembly: &Assembly, errors: &Errors) -> Table {
    let columns = ["line", "location", "instruction", "format", "opcode", "n", "i", "x", "b", "p", "e"];
    let columns = columns.into_iter().chain(["field", "object code", "addressing", "target address"]);
    let lines = assembly.lines.iter().filter(|line| line.role == Role::Instruction);
    let decoded = lines.filter_map(|line| Some((line, Instruction::decode(assembly.code(line)).ok()?)));
    let rows = decoded.map(|(line, instruction)| (Some(line.number()), encoded(assembly, line, instruction)));
    flagged(Table::new(message!("encoding-title"), columns).with_note(message!("hexadecimal-note")), rows, errors)
}

fn encoded(assembly: &Assembly, line: &Line, instruction: Instruction) -> Row {
    let code = object::hex(assembly.code(line));
    let (format, opcode) = (encoding::format(instruction), object::hex(&[instruction.opcode.code()]));
    let mut row = row![line.number(), location(line.address), statement(assembly, line), format, opcode];
    let Fields::Memory { address, .. } = instruction.fields else {
        row.resize(row.len() + 6, Cell::Empty);
        return [row, row![&code[2..], &code]].concat();
    };
    let is_sic = matches!(address, Address::Sic(_));
    let flag = |bit: u8| instruction.flags().filter(|_| !is_sic || bit >= 3).map(|flags| flags >> bit & 1);
    row.extend((0..6).rev().map(|bit| Cell::from(flag(bit))));
    row.extend(row![if is_sic { location(address.field()) } else { code[3..].to_owned() }, &code]);
    if instruction.opcode != Opcode::Rsub {
        let base = (line.value.unwrap_or(0) as u32).wrapping_sub(address.field());
        let sum = encoding::target_sum(instruction, line.address, base, None).unwrap_or_default();
        row.extend(row![encoding::addressing(instruction), sum + &external_terms(assembly, line)]);
    }
    row
}

/// What the loader will add to the address field of a format 4 instruction, from other sections.
fn external_terms(assembly: &Assembly, line: &Line) -> String {
    let section = &assembly.object[line.section];
    let terms = section.modifications.iter().filter(|it| line.length == 4 && it.address == line.address + 1);
    let term = |it: &object::Modification| {
        it.symbol.as_ref().filter(|&name| *name != section.name).map(|name| format!(" {} {name}", it.sign))
    };
    if section.references.is_empty() || line.length != 4 { String::new() } else { terms.filter_map(term).collect() }
}

/// SYMTAB.
pub(super) fn symbols(assembly: &Assembly, errors: &Errors) -> Table {
    let columns = ["name", "value", "type/value", "block", "section", "line", "linkage"];
    let mut rows = Vec::new();
    for section in &assembly.sections {
        for (name, symbol) in section.symbols() {
            let value = location(symbol.value as u32);
            let described = match symbol.kind {
                SymbolKind::Absolute => row![name, value, Cell::term("absolute"), ""],
                SymbolKind::Relative(block) => row![name, value, Cell::term("relative"), block],
                SymbolKind::External => row![name, "", Cell::term("external"), ""],
            };
            let linkage = match symbol.kind {
                SymbolKind::External => Some("EXTREF"),
                _ => symbol.is_exported.then_some("EXTDEF"),
            };
            let line = assembly.lines[symbol.line].number();
            rows.push((Some(line), [described, row![&section.name, line, linkage]].concat()));
        }
    }
    let table = flagged(Table::new(message!("symbol-table-title"), columns), rows, errors);
    if has_blocks(assembly) { table } else { table.without("block") }
}

fn literals(assembly: &Assembly, errors: &Errors) -> Table {
    let entries = assembly.sections.iter().flat_map(|section| section.literals.iter().map(move |it| (section, it)));
    let rows = entries.map(|(section, literal)| {
        let entry = &assembly.lines[literal.entry];
        let spelling = String::from_utf8_lossy(assembly.parts(entry).operation);
        let (line, value) = (entry.number(), object::hex(assembly.code(entry)));
        (Some(line), row![spelling, value, entry.length, location(entry.address), &section.name, line])
    });
    let columns = ["literal", "value", "length", "address", "section", "line"];
    flagged(Table::new(message!("literals-title"), columns), rows, errors)
}

fn sections(assembly: &Assembly, errors: &Errors) -> Table {
    let columns = ["section", "block", "number", "address", "length", "defines", "refers to"];
    let mut table = Table::new(message!("sections-title"), columns);
    for (section, object) in assembly.sections.iter().zip(&assembly.object) {
        let defined: Vec<_> = object.definitions.iter().map(|(name, _)| name.as_str()).collect();
        let mut linkage = row![defined.join(", "), object.references.join(", ")];
        for (number, block) in section.blocks.iter().enumerate() {
            let name = if number == 0 { message!("default-block") } else { Message::verbatim(&block.name) };
            let row = row![&section.name, name, number, location(block.address), location(block.length)];
            table.push([row, std::mem::take(&mut linkage)].concat());
        }
    }
    if errors.is_empty() { table } else { table.with_note(message!("has-errors-note")) }
}
