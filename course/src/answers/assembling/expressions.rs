//! The value of the expression in each EQU, and whether it is relative, absolute or illegal.

use sicpas_assembler::{Role as Kind, SymbolKind};
use sicpas_base::message;

use super::tables::TYPE;
use super::value;
use crate::answers::Checker;
use crate::answers::meaning::{self, Meaning};
use crate::answers::worksheet::Role::{Asked, Given};
use crate::answers::worksheet::{Finding, Worksheet};
use crate::failure::Outcome;
use crate::program::linked;
use crate::session::Session;
use crate::table::{Cell, Table, row};
use crate::views::assembler::{by_line, location};

/// An expression is illegal if the assembler reports an error in its line.
pub(crate) fn expressions(session: &Session) -> Outcome<Box<dyn Checker>> {
    let (assembly, diagnostics) = linked::assemble_anyway(session, session.source()?);
    let errors = by_line(&diagnostics);
    let assembly = assembly.ok_or(diagnostics)?;
    let mut table = Table::new(message!("expressions-title"), ["name", "operand", "type/value", "value"]);
    for (name, symbol) in assembly.sections.iter().flat_map(|section| section.symbols()) {
        let line = &assembly.lines[symbol.line];
        let operand = String::from_utf8_lossy(assembly.parts(line).operand);
        match symbol.kind {
            _ if line.role != Kind::Equate || operand == "*" => {}
            _ if errors.contains_key(&line.number()) => table.push(row![name, operand, Cell::term("illegal")]),
            SymbolKind::Absolute => {
                table.push(row![name, operand, Cell::term("absolute"), location(symbol.value as u32)])
            }
            _ => table.push(row![name, operand, Cell::term("relative"), location(symbol.value as u32)]),
        }
    }
    let roles = [("name", Given), ("operand", Given), ("type", Asked(TYPE)), ("value", Asked(Meaning::Hexadecimal))];
    Ok(Worksheet::new(table, &roles).in_any_order(&["name"]).examined_by(|attempt, row, column| {
        let (operand, written) = (attempt.expected(row, "operand"), attempt.written(row, column));
        let is_type_wrong = !TYPE.agree(attempt.written(row, "type"), attempt.expected(row, "type"));
        match (column, value(attempt.expected(row, column))) {
            ("value", None) if is_type_wrong => Finding::CarriedForward,
            ("value", Some(_)) if is_type_wrong && meaning::says_nothing(written) => Finding::CarriedForward,
            _ if written.is_empty() => Finding::Unexplained,
            ("type", _) if operand.contains(['*', '/']) => Finding::Slip(message!("type-with-product", operand)),
            ("type", _) => Finding::Slip(message!("type-of-sum", operand)),
            _ => Finding::Unexplained,
        }
    }))
}
