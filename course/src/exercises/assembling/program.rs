//! Making up a program in assembly: the names that such programs have, and its lines in their columns.

use std::fmt;

use crate::exercises::dice::Dice;
use crate::exercises::session;
use crate::failure::Outcome;
use crate::session::Session;
use crate::settings::Setting;
use crate::source::Language;

const PROGRAMS: [&str; 10] = ["COPY", "SUM", "SCAN", "SORT", "MERGE", "TALLY", "PACK", "FILTER", "SEARCH", "UPDATE"];
pub(super) const WORDS: [&str; 14] = [
    "ALPHA", "BETA", "GAMMA", "DELTA", "COUNT", "TOTAL", "LIMIT", "INCR", "INDEX", "VALUE", "TEMP", "RESULT", "SIZE",
    "OFFSET",
];
pub(super) const TABLES: [&str; 6] = ["TABLE", "LIST", "ITEMS", "SCORES", "VECTOR", "STACK"];
pub(super) const BUFFERS: [&str; 5] = ["BUFFER", "RECORD", "LINE", "AREA", "PAGE"];
pub(super) const LOOPS: [&str; 5] = ["LOOP", "NEXT", "AGAIN", "CLOOP", "MORE"];
pub(super) const TEXTS: [&str; 12] =
    ["EOF", "OK", "DONE", "ERROR", "YES", "NO", "HELLO", "END", "STOP", "GO", "READY", "FAIL"];
pub(super) const ARITHMETIC: [&str; 6] = ["ADD", "SUB", "MUL", "DIV", "AND", "OR"];

/// One line.
#[derive(Clone)]
pub(super) struct Statement {
    pub(super) label: String,
    operation: String,
    operand: String,
}

/// A line with no label.
pub(super) fn line(operation: &str, operand: impl ToString) -> Statement {
    labelled("", operation, operand)
}

pub(super) fn labelled(label: &str, operation: &str, operand: impl ToString) -> Statement {
    Statement { label: label.to_owned(), operation: operation.to_owned(), operand: operand.to_string() }
}

/// The same lines, with a label on the first.
pub(super) fn starting_at(label: &str, mut lines: Vec<Statement>) -> Vec<Statement> {
    label.clone_into(&mut lines[0].label);
    lines
}

/// `X'F1'`, with so many bytes.
pub(super) fn bytes(dice: &mut Dice, count: usize) -> String {
    let digits: String = (0..count).map(|_| format!("{:02X}", dice.within(1..=0xFF))).collect();
    format!("X'{digits}'")
}

/// `C'EOF'`.
pub(super) fn characters(dice: &mut Dice) -> String {
    format!("C'{}'", dice.pick(&TEXTS))
}

#[derive(Default)]
pub(super) struct Program(pub(super) Vec<Statement>);

impl Program {
    /// A program that has only its START.
    pub(super) fn starting(dice: &mut Dice, address: i32) -> Self {
        Self(vec![labelled(dice.pick(&PROGRAMS), "START", format!("{address:X}"))])
    }

    pub(super) fn add(&mut self, lines: impl IntoIterator<Item = Statement>) {
        self.0.extend(lines);
    }

    /// Adds lines in any order.
    pub(super) fn add_shuffled(&mut self, dice: &mut Dice, mut lines: Vec<Statement>) {
        dice.shuffle(&mut lines);
        self.add(lines);
    }

    pub(super) fn session(&self, settings: &[(Setting, &str)]) -> Outcome<Session> {
        session(Language::Assembly, &self.to_string(), settings)
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Statement { label, operation, operand } in &self.0 {
            // As in the book, a `+` stands before the column of the mnemonics.
            let operation = if operation.starts_with('+') { operation.clone() } else { format!(" {operation}") };
            writeln!(f, "{}", format!("{label:7} {operation:8} {operand}").trim_end())?;
        }
        Ok(())
    }
}
