//! A program with its macros expanded.
//!
//! What counts is the statements that reach the assembler, so comments and the calls themselves are passed over. The
//! two characters that make a `$` label unique may be any, so long as each expansion has its own.

use std::collections::HashSet;

use indexmap::IndexSet;
use sicpas_base::{Source, message};

use super::main_table;
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::{Entry, Filled, tidy};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::worksheet::Role::Asked;
use crate::answers::worksheet::{Finding, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::source::Language;
use crate::table::Table;

const FIELDS: [&str; 3] = ["label", "operation", "operand"];

/// What the macro processor acts on, and so never writes out.
const DIRECTIVES: [&str; 8] = ["MACRO", "MEND", "IF", "ELSE", "ENDIF", "WHILE", "ENDW", "SET"];

struct Expansion {
    sheet: Worksheet,
    /// The names of the macros.
    macros: HashSet<String>,
    /// The `$AA` and so on of the key, in the order in which they first occur.
    prefixes: IndexSet<String>,
}

pub(crate) fn expansion(session: &Session) -> Outcome<Box<dyn Checker>> {
    let mut table = main_table("expansion", session)?;
    let place = |name| table.keys().position(|key| key == name).expect("an expansion has every field");
    let [label, operation, operand] = FIELDS.map(place);
    table.rows.retain(|row| is_statement(&row[label].to_string(), &row[operation].to_string()));
    let mut prefixes = IndexSet::new();
    for cell in table.rows.iter().flat_map(|row| [&row[label], &row[operand]]) {
        rename(&cell.to_string(), &mut prefixes, &IndexSet::new());
    }
    let mut macros = HashSet::new();
    if session.unit()?.language == Language::Assembly {
        let (journal, _) = sicpas_assembler::watch_macros(session.source()?);
        macros.extend(journal.namtab.iter().map(|(name, _)| name.to_uppercase()));
    }
    let sheet = Worksheet::new(table, &FIELDS.map(|field| (field, Asked(Meaning::Words))));
    Ok(Box::new(Expansion { sheet, macros, prefixes }))
}

fn is_operation(word: &str) -> bool {
    sicpas_assembler::is_operation(word.trim_start_matches('+')) || DIRECTIVES.contains(&word.to_uppercase().as_str())
}

fn is_statement(label: &str, operation: &str) -> bool {
    let is_comment = label.starts_with('.') || label.is_empty() && operation.is_empty();
    !is_comment
}

/// A text in which the nth different prefix is the nth of `names`. `seen` has the prefixes so far.
fn rename(text: &str, seen: &mut IndexSet<String>, names: &IndexSet<String>) -> String {
    let text = text.to_uppercase();
    let mut pieces = text.split('$');
    let mut renamed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (prefix, rest) = piece.split_at_checked(2).unwrap_or((piece, ""));
        let (index, _) = seen.insert_full(prefix.to_owned());
        renamed += &format!("${}{rest}", names.get_index(index).map_or("?", String::as_str));
    }
    renamed
}

/// A line without a number such as the book's `190a`, and without a colon after its label.
fn as_statement(line: &str) -> String {
    let text = tidy(line);
    let is_number = |(first, _): &(&str, &str)| first.starts_with(|it: char| it.is_ascii_digit());
    let numbered = text.split_once(char::is_whitespace).filter(is_number).map(|(_, rest)| rest.trim_start());
    let statement = numbered.unwrap_or(&text);
    let first = statement.split_whitespace().next().unwrap_or_default();
    if first.ends_with(':') {
        return statement.replacen(':', "", 1);
    }
    let is_indented = if numbered.is_some() { is_operation(first) } else { line.starts_with([' ', '\t']) };
    format!("{}{statement}", if is_indented { " " } else { "" })
}

impl Expansion {
    /// Reads an answer that is assembly, and no table.
    fn read_as_assembly(&self, answer: &Answer) -> Filled {
        let mut filled = self.sheet.nothing_filled();
        for (line, text) in answer.lines().filter(|(_, text)| !text.starts_with(['|', '#', '`'])) {
            let source = Source::new("", as_statement(text));
            let Some(parts) = sicpas_assembler::outline(&source).pop() else { continue };
            let fields =
                [parts.label, parts.operation, parts.operand].map(|field| String::from_utf8_lossy(field).into_owned());
            // Anything else is a call or a title.
            if is_operation(&fields[1]) {
                let cell = |column| FIELDS.iter().position(|&field| field == column).map(|field| fields[field].clone());
                filled.rows.push(Entry {
                    line,
                    cells: filled.keys().map(|column| cell(column).unwrap_or_default()).collect(),
                });
            }
        }
        filled
    }

    fn read(&self, answer: &Answer) -> Outcome<Filled> {
        let headed = answer.headed_table(self.sheet.table(), &["operation"]);
        if let Some(filled) = headed.as_ref().filter(|filled| !filled.rows.is_empty()) {
            return Ok(filled.clone());
        }
        // Without headings the same lines may be a table or assembly. The reading that finds more operations is taken.
        let operations =
            |filled: &Filled| filled.rows.iter().filter(|row| is_operation(filled.cell(row, "operation"))).count();
        let assembly = self.read_as_assembly(answer);
        match self.sheet.read(answer) {
            Ok(attempt) if operations(&attempt.filled) >= operations(&assembly) => Ok(attempt.filled),
            Err(failure) if assembly.rows.is_empty() => Err(failure),
            _ => Ok(assembly),
        }
    }
}

impl Checker for Expansion {
    fn key(&self) -> Table {
        self.sheet.key()
    }

    fn blank(&self) -> Table {
        self.sheet.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let mut filled = self.read(answer)?;
        let [label, operation, operand] =
            FIELDS.map(|field| filled.keys().position(|key| key == field).expect("an expansion has every field"));
        filled.rows.retain(|row| {
            is_statement(&row.cells[label], &row.cells[operation])
                && !self.macros.contains(&meaning::words(&row.cells[operation]))
        });
        let as_written = self.sheet.attempt(filled.clone());
        let mut seen = IndexSet::new();
        for row in &mut filled.rows {
            for field in [label, operand] {
                row.cells[field] = rename(&row.cells[field], &mut seen, &self.prefixes);
            }
        }
        let copied =
            filled.rows.iter().position(|row| DIRECTIVES.contains(&meaning::words(&row.cells[operation]).as_str()));
        let attempt = self.sheet.attempt(filled);
        let verdict = attempt.judge(|row, column| {
            let (written, expected) = (as_written.written(row, column), attempt.expected(row, column));
            Finding::Slip(if written.contains('&') {
                message!("parameter-not-replaced")
            } else if written.contains("->") {
                message!("arrow-not-removed")
            } else if written.contains('$') && expected.contains('$') {
                message!("label-not-unique")
            } else if column == "label"
                && written.is_empty()
                && !expected.contains('$')
                && !as_written.written(row, "operation").is_empty()
            {
                message!("label-of-call")
            } else if written.is_empty() {
                return Finding::Unexplained;
            } else {
                message!("field-not-generated", written)
            })
        });
        let is_first = |row: &usize| verdict.mistake().is_some_and(|mistake| mistake.row == Some(row + 1));
        Ok(match copied.filter(is_first) {
            Some(row) => verdict.explained(Mistake::in_row(row + 1, message!("directive-copied"))),
            None => verdict,
        })
    }
}
