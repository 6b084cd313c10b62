//! Judging the cells of an answer whose rows have been paired with the key's.
//!
//! Each cell that differs from the key is shown to whoever knows the subject, who may see a usual slip in it, or an
//! earlier mistake that was carried forward.

use sicpas_base::{Message, message};

use super::{Role, Worksheet};
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::Filled;
use crate::answers::read::english::quoted;
use crate::answers::verdict::{Mistake, Verdict};
use crate::table::Cell;

/// What a cell that differs from the key turns out to be.
pub(crate) enum Finding {
    /// Another right answer.
    Right,
    /// Right, but for an earlier mistake in the same answer.
    CarriedForward,
    /// Wrong, for this reason.
    Slip(Message),
    /// Wrong, for no reason that is known.
    Unexplained,
}

/// An answer whose rows have been paired with the key's.
pub(crate) struct Attempt<'a> {
    pub(super) worksheet: &'a Worksheet,
    pub(crate) filled: Filled,
    /// For each row of the key, which of the student's it is.
    pub(super) pairs: Vec<Option<usize>>,
}

impl Attempt<'_> {
    /// What the student has in a cell, by the key's row. It is empty if the row or the column is left out.
    pub(crate) fn written(&self, row: usize, column: &str) -> &str {
        self.pairs[row].map_or("", |paired| self.filled.cell(&self.filled.rows[paired], column))
    }

    /// What the key has in a cell.
    pub(crate) fn expected(&self, row: usize, column: &str) -> &str {
        self.worksheet.expected(row, column)
    }

    /// Judges every cell. `examine` is asked about each that differs from the key, by the key's row and the column.
    pub(crate) fn judge(&self, examine: impl Fn(usize, &str) -> Finding) -> Verdict {
        // What a mistake leads to may stand above it, as a forward reference does. But there must be a mistake.
        let verdict = self.tally(&examine, true);
        if verdict.is_right() { self.tally(&examine, false) } else { verdict }
    }

    /// `excuses` says whether a cell that is carried forward earns its credit.
    fn tally(&self, examine: impl Fn(usize, &str) -> Finding, excuses: bool) -> Verdict {
        let sheet = self.worksheet;
        if sheet.is_untouched(&self.filled) {
            return Verdict::untouched();
        }
        let mut is_paired = vec![false; self.filled.rows.len()];
        self.pairs.iter().flatten().for_each(|&paired| is_paired[paired] = true);
        let is_extra = |&index: &usize| !is_paired[index] && sheet.has_work(&self.filled.rows[index].cells);
        let mut extra = (0..is_paired.len()).filter(is_extra).peekable();
        let not_wanted = |index: usize| Mistake::in_row(index + 1, message!("row-not-wanted"));

        let mut verdict = Verdict::right();
        for row in 0..sheet.len() {
            while let Some(index) = extra.next_if(|&index| self.pairs[row].is_some_and(|paired| index < paired)) {
                verdict.fault(not_wanted(index));
            }
            for column in 0..sheet.roles.len() {
                self.judge_cell(row, column, &examine, excuses, &mut verdict);
            }
        }
        extra.for_each(|index| verdict.fault(not_wanted(index)));
        // The column may be an optional one, which the key leaves out.
        verdict.find_heading(&sheet.table);
        verdict
    }

    fn judge_cell(
        &self,
        row: usize,
        column: usize,
        examine: impl Fn(usize, &str) -> Finding,
        excuses: bool,
        verdict: &mut Verdict,
    ) {
        let sheet = self.worksheet;
        let name = sheet.table.columns[column].key.as_str();
        let (written, expected) = (self.written(row, name), sheet.cells[row][column].as_str());
        let (meaning, earns) = match sheet.roles[column] {
            Some(Role::Asked(meaning)) => (meaning, !expected.is_empty()),
            Some(Role::Optional(meaning)) if !written.is_empty() => (meaning, false),
            _ => return,
        };
        let finding = if meaning.agree(written, expected) { Finding::Right } else { examine(row, name) };
        let reason = match finding {
            Finding::Slip(reason) => reason,
            Finding::CarriedForward if !excuses => self.plain_reason(row, column),
            Finding::Unexplained => self.plain_reason(row, column),
            Finding::Right | Finding::CarriedForward if earns => return verdict.credit(),
            Finding::Right | Finding::CarriedForward => return,
        };
        verdict.fault(match self.pairs[row] {
            Some(paired) => Mistake::in_cell(paired + 1, name, reason),
            None => Mistake::new(reason),
        });
    }

    /// What can be said of a wrong cell without knowing the subject.
    fn plain_reason(&self, row: usize, column: usize) -> Message {
        let sheet = self.worksheet;
        let (name, label) = (&sheet.table.columns[column].key, &sheet.table.columns[column].label);
        let (written, expected) = (self.written(row, name), &sheet.cells[row][column]);
        if self.pairs[row].is_none() {
            let above = self.pairs[..row].iter().flatten().last().filter(|_| sheet.names.is_empty());
            return match (sheet.given_of(row), above) {
                (Some(given), _) => message!("given-row-missing", given),
                (_, Some(above)) => message!("row-missing-after", row = above + 1),
                (_, None) => message!("row-missing"),
            };
        }
        let is_hexadecimal = matches!(sheet.meaning(column), Meaning::Hexadecimal | Meaning::Bytes);
        let in_decimal = meaning::hexadecimal(expected).map(|value| value.to_string());
        if !self.filled.has(name) {
            message!("missing-column", label)
        } else if written.is_empty() {
            message!("cell-empty", label)
        } else if expected.is_empty() {
            message!("cell-not-wanted", label)
        } else if is_hexadecimal && in_decimal.is_some_and(|decimal| decimal == written.trim_start_matches('0')) {
            message!("decimal-for-hexadecimal", written, label)
        } else if is_hexadecimal
            && written.contains(|it: char| it.is_alphabetic() && !it.is_ascii_hexdigit())
            && meaning::hexadecimal(written).is_none()
        {
            message!("not-hexadecimal", written)
        } else {
            message!("cell-wrong", label, written = quoted(written, &sheet.table, name))
        }
    }
}

impl Worksheet {
    /// What to call a row of the key, from what is given of it.
    fn given_of(&self, row: usize) -> Option<Message> {
        let mut given: Option<Message> = None;
        for (column, text) in self.cells[row].iter().enumerate() {
            if !matches!(self.roles[column], Some(Role::Given)) || text.is_empty() {
                continue;
            }
            let cell = match &self.table.rows[row][column] {
                Cell::Message(phrase) | Cell::Term(phrase) => phrase.clone(),
                _ => Message::verbatim(text),
            };
            given = Some(match given {
                Some(cells) => message!("given-cells", cells, cell),
                None => cell,
            });
        }
        given
    }
}
