//! The assembler's own tables: SYMTAB, LITTAB and the table of program blocks.

use sicpas_assembler::{Assembly, Role as Kind, SymbolKind};
use sicpas_base::message;

use super::counter::{self, Placed};
use super::{main_table, misread, value};
use crate::answers::Checker;
use crate::answers::meaning::{self, Meaning};
use crate::answers::worksheet::Role::{Asked, Given, Optional};
use crate::answers::worksheet::{Attempt, Finding, Worksheet};
use crate::failure::Outcome;
use crate::session::Session;
use crate::views::assembler;

/// Whether a value is relative, absolute or neither, in a word or a letter.
pub(super) const TYPE: Meaning = Meaning::Spelt(|text| {
    let kind = match meaning::words(text).trim_end_matches('.') {
        "R" | "REL" | "相對" | "相对" => "RELATIVE",
        "A" | "ABS" | "絕對" | "绝对" => "ABSOLUTE",
        "ERROR" | "INVALID" | "NEITHER" | "錯誤" | "错误" | "不合法" => "ILLEGAL",
        other => return other.to_owned(),
    };
    kind.to_owned()
});

/// The value of each symbol.
pub(crate) fn symbols(session: &Session) -> Outcome<Box<dyn Checker>> {
    if session.unit()?.language == crate::source::Language::Pascal
        && !session.settings.has(crate::settings::Setting::Labels)
    {
        return crate::answers::code::storage::symbols(session);
    }
    let roles = [
        ("name", Given),
        ("value", Asked(Meaning::Hexadecimal)),
        ("type", Optional(TYPE)),
        ("block", Optional(Meaning::Number)),
        ("section", Optional(Meaning::Words)),
    ];
    let sheet = Worksheet::new(main_table("symbols", session)?, &roles).in_any_order(&["name"]);
    let assembly = assembler::assembled(session)?;
    let symbols = assembly.sections.iter().flat_map(|section| section.symbols());
    // For each row, the line whose location the symbol is.
    let labelled: Vec<Option<usize>> = symbols
        .map(|(_, symbol)| {
            let is_location = i64::from(symbol.value) == i64::from(assembly.lines[symbol.line].address);
            (matches!(symbol.kind, SymbolKind::Relative(_)) && is_location).then_some(symbol.line)
        })
        .collect();
    Ok(sheet.examined_by(move |attempt, row, column| match column {
        "value" => examine_address(&assembly, &labelled, attempt, row, column),
        _ => Finding::Unexplained,
    }))
}

/// Explains an address in a table whose rows are about these lines.
fn examine_address(
    assembly: &Assembly,
    lines: &[Option<usize>],
    attempt: &Attempt,
    row: usize,
    column: &str,
) -> Finding {
    let placed = |row: usize| Some(Placed { line: lines[row]?, location: value(attempt.written(row, column))? });
    let Some(here) = placed(row) else { return Finding::Unexplained };
    let line = &assembly.lines[here.line];
    // Until pass 1 ends, an address counts from the start of its block.
    let block = &assembly.sections[line.section].blocks[line.block];
    if line.block > 0 && here.location == i64::from(line.address) - i64::from(block.address) && column == "value" {
        return Finding::Right;
    }
    counter::examine(assembly, here, (0..row).rev().filter_map(placed))
}

/// Which literals there are, and the value, length and address of each.
pub(crate) fn literals(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles = [
        ("literal", Asked(Meaning::Spelt(|text| meaning::words(text).trim_start_matches(['\'', '=']).to_owned()))),
        ("value", Asked(Meaning::Hexadecimal)),
        ("length", Asked(Meaning::Number)),
        ("address", Asked(Meaning::Hexadecimal)),
    ];
    let sheet = Worksheet::new(main_table("literals", session)?, &roles).in_any_order(&["literal"]);
    let assembly = assembler::assembled(session)?;
    let entries: Vec<Option<usize>> =
        assembly.sections.iter().flat_map(|section| &section.literals).map(|literal| Some(literal.entry)).collect();
    Ok(sheet.examined_by(move |attempt, row, column| {
        let literal = attempt.expected(row, "literal");
        let is_characters = literal.to_ascii_uppercase().starts_with("=C");
        let follows_literal = entries[row].is_some_and(|entry| assembly.lines[entry - 1].role == Kind::Literal);
        match column {
            _ if attempt.written(row, column).is_empty() => Finding::Unexplained,
            "address" if follows_literal && follows_own_length(attempt, row) => Finding::CarriedForward,
            "address" => match examine_address(&assembly, &entries, attempt, row, column) {
                Finding::Unexplained => Finding::Slip(message!("literal-address")),
                finding => finding,
            },
            "length" if is_characters => Finding::Slip(message!("character-constant-length", statement = literal)),
            "length" if literal.contains('\'') => {
                Finding::Slip(message!("hexadecimal-constant-length", statement = literal))
            }
            "value" if is_characters => Finding::Slip(message!("characters-wrong", statement = literal)),
            _ => Finding::Unexplained,
        }
    }))
}

/// Whether a literal's address is the student's own address and length of the one before it.
fn follows_own_length(attempt: &Attempt, row: usize) -> bool {
    let end =
        |row| value(attempt.written(row, "address"))?.checked_add(meaning::number(attempt.written(row, "length"))?);
    row > 0 && end(row - 1).is_some_and(|end| value(attempt.written(row, "address")) == Some(end))
}

/// The address and length of each program block.
pub(crate) fn sections(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles = [
        ("section", Given),
        ("block", Given),
        ("number", Given),
        ("address", Asked(Meaning::Hexadecimal)),
        ("length", Asked(Meaning::Hexadecimal)),
        ("defines", Optional(Meaning::Set)),
        ("refers to", Optional(Meaning::Set)),
    ];
    let sheet = Worksheet::new(main_table("sections", session)?, &roles);
    Ok(sheet.examined_by(|attempt, row, column| {
        let Some(written) = value(attempt.written(row, column)) else { return Finding::Unexplained };
        match column {
            "address" if attempt.expected(row, "number") == "0" => Finding::Unexplained,
            "address" if follows_row_above(attempt, row, row - 1) => Finding::CarriedForward,
            "address" => Finding::Slip(message!("block-address")),
            "length" if value(attempt.expected(row, column)).and_then(misread) == Some(written) => Finding::Unexplained,
            "length" => Finding::Slip(message!("block-length")),
            _ => Finding::Unexplained,
        }
    }))
}

/// Whether the student's address in a row is the sum of their own address and length in an earlier one.
pub(super) fn follows_row_above(attempt: &Attempt, row: usize, above: usize) -> bool {
    let cell = |row: usize, column: &str| value(attempt.written(row, column));
    cell(above, "address")
        .zip(cell(above, "length"))
        .is_some_and(|(start, length)| cell(row, "address") == Some(start + length))
}
