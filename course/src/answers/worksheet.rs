//! A table that is judged cell by cell.
//!
//! Some of its columns are given, and the others are asked for. The student's rows are first paired with the key's, so
//! that a row left out costs once and not in every row below it. Each cell that differs from the key is then shown to
//! whoever knows the subject, who may see a usual slip in it, or an earlier mistake that was carried forward.

use std::collections::{HashMap, HashSet};

use sicpas_base::{Message, message};

use super::meaning::Meaning;
use super::read::{Entry, Filled, tidy};
use super::verdict::{Mistake, Verdict};
use super::{Answer, Checker, meaning};
use crate::failure::Outcome;
use crate::table::{Cell, Table};

/// A blank table in which nothing is given has a multiple of this many rows, so as not to say how many are needed.
const BLANK_ROWS: usize = 5;

/// Rows are aligned only if there are at most this many ways to pair one with another. Otherwise they go by position.
const MOST_PAIRS: usize = 4_000_000;

/// What a column is for. One that has no role is left out of the key and the blank, and is passed over in an answer.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// It is filled in already, and tells which row is which.
    Given,
    /// It is to be filled in.
    Asked(Meaning),
    /// It is not asked for and earns nothing, but what is written in it must be right.
    Optional(Meaning),
}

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

/// A key, and the roles of its columns.
pub(crate) struct Worksheet {
    /// All that the view has, since an answer may have all of it too.
    table: Table,
    /// The cells of that table, as an answer's would be read.
    cells: Vec<Vec<String>>,
    roles: Vec<Option<Role>>,
    /// The columns that tell the rows apart, if these may come in any order.
    names: Vec<usize>,
}

/// An answer whose rows have been paired with the key's.
pub(crate) struct Attempt<'a> {
    worksheet: &'a Worksheet,
    pub(crate) filled: Filled,
    /// For each row of the key, which of the student's it is.
    pairs: Vec<Option<usize>>,
    is_spreadsheet: bool,
}

impl Worksheet {
    /// A role for a column that the table lacks is passed over, since some views have a column only when they need it.
    pub(crate) fn new(table: Table, roles: &[(&str, Role)]) -> Self {
        let role = |key| roles.iter().find(|&&(name, _)| name == key).map(|&(_, role)| role);
        let cells = table.rows.iter().map(|row| row.iter().map(|cell| tidy(&cell.to_string())).collect()).collect();
        Self { roles: table.keys().map(role).collect(), cells, names: Vec::new(), table }
    }

    /// The same, where the rows may come in any order and are known by these columns.
    pub(crate) fn in_any_order(self, names: &[&str]) -> Self {
        Self { names: names.iter().filter_map(|name| self.column(name)).collect(), ..self }
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.table.keys().position(|key| key == name)
    }

    /// The checker in which `examine` is asked about each cell that differs from the key, by its row and column.
    pub(crate) fn examined_by(self, examine: impl Fn(&Attempt, usize, &str) -> Finding + 'static) -> Box<dyn Checker> {
        Box::new(Examined { sheet: self, examine })
    }

    /// The key, with the columns that have no role.
    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// A student's table with every column and no rows yet, for a reader of some other notation.
    pub(crate) fn nothing_filled(&self) -> Filled {
        Filled::with_columns_of(&self.table)
    }

    /// How many rows the key has.
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// What the key has in a cell.
    pub(crate) fn expected(&self, row: usize, column: &str) -> &str {
        self.column(column).map_or("", |column| &self.cells[row][column])
    }

    fn keys_where(&self, has_role: impl Fn(Option<Role>) -> bool) -> Vec<&str> {
        self.table.keys().zip(&self.roles).filter(|&(_, &role)| has_role(role)).map(|(key, _)| key).collect()
    }

    fn asked(&self) -> Vec<&str> {
        self.keys_where(|role| matches!(role, Some(Role::Asked(_))))
    }

    fn shown(&self) -> Vec<&str> {
        self.keys_where(|role| matches!(role, Some(Role::Given | Role::Asked(_))))
    }

    /// Finds the table in an answer. Without headings it has the blank's columns, the view's, or those to fill in.
    pub(crate) fn read(&self, answer: &Answer) -> Outcome<Attempt<'_>> {
        let (shown, asked) = (self.shown(), self.asked());
        let mut orders = vec![shown.clone(), self.table.keys().collect()];
        // The first column is often a number, which a student may not copy.
        if shown.first().is_some_and(|first| !asked.contains(first)) {
            orders.push(shown[1..].to_vec());
        }
        orders.push(asked.clone());
        let mut filled = answer.table(&self.table, &asked, &orders)?;
        // A student may leave the blank as it is, and write below it.
        if self.is_untouched(&filled)
            && let Some(rest) = answer.below(&filled)
        {
            filled = rest.table(&self.table, &asked, &orders)?;
            self.refuse_prose(&filled, &rest)?;
        } else {
            self.refuse_prose(&filled, answer)?;
        }
        Ok(Attempt { is_spreadsheet: answer.is_spreadsheet(), ..self.attempt(filled) })
    }

    /// Any line of so many words is a row of so many cells. Without headings, some cell must look like one of the key's.
    fn refuse_prose(&self, filled: &Filled, answer: &Answer) -> Outcome {
        let is_likely = |column: usize| {
            let meaning = self.meaning(column);
            let known: HashSet<String> = self.cells.iter().map(|cells| meaning.spell(&cells[column])).collect();
            let mut written = filled.rows.iter().map(|row| &row.cells[column]).filter(|cell| !cell.is_empty());
            written.any(|cell| {
                cell.contains(|it: char| it.is_ascii_digit()) && meaning::hexadecimal(cell).is_some()
                    || known.contains(&meaning.spell(cell))
            })
        };
        if filled.headings.is_some() || filled.rows.is_empty() || (0..self.roles.len()).any(is_likely) {
            return Ok(());
        }
        Err(answer.has_no_table(&self.shown()))
    }

    /// Whether there is work to do, and none has been done.
    fn is_untouched(&self, filled: &Filled) -> bool {
        !filled.rows.iter().any(|row| self.has_work(&row.cells)) && self.cells.iter().any(|cells| self.has_work(cells))
    }

    /// Pairs the rows of a table that has been read.
    pub(crate) fn attempt(&self, filled: Filled) -> Attempt<'_> {
        let is_named = self.names.iter().any(|&column| filled.has(&self.table.columns[column].key));
        let pairs = if is_named { self.pair_by_name(&filled.rows) } else { self.pair_in_order(&filled.rows) };
        Attempt { worksheet: self, filled, pairs, is_spreadsheet: false }
    }

    fn meaning(&self, column: usize) -> Meaning {
        match self.roles[column] {
            Some(Role::Asked(meaning) | Role::Optional(meaning)) => meaning,
            Some(Role::Given) | None => Meaning::Spelt(|text| meaning::words(text).trim_start_matches('0').to_owned()),
        }
    }

    /// The spelling of each cell that has a role. An empty cell has none.
    fn spelt(&self, cells: &[String]) -> Vec<Option<String>> {
        let spell = |(column, cell): (usize, &String)| {
            (self.roles[column].is_some() && !cell.is_empty()).then(|| self.meaning(column).spell(cell))
        };
        cells.iter().enumerate().map(spell).collect()
    }

    /// How sure it is that two rows are one. What was given counts for more than what the student has worked out.
    fn likeness(&self, key: &[Option<String>], written: &[Option<String>]) -> u32 {
        let alike = (0..key.len()).filter(|&column| key[column].is_some() && key[column] == written[column]);
        alike.map(|column| if matches!(self.roles[column], Some(Role::Given)) { 3 } else { 2 }).sum()
    }

    fn pair_by_name(&self, rows: &[Entry]) -> Vec<Option<usize>> {
        let name =
            |cells: &[Option<String>]| self.names.iter().map(|&column| cells[column].clone()).collect::<Vec<_>>();
        let written: Vec<_> = rows.iter().map(|row| self.spelt(&row.cells)).collect();
        let mut unpaired = HashMap::<_, Vec<usize>>::new();
        for (index, row) in written.iter().enumerate().rev() {
            unpaired.entry(name(row)).or_default().push(index);
        }
        let pair = |cells: &Vec<String>| {
            let key = self.spelt(cells);
            let namesakes = unpaired.get_mut(&name(&key))?;
            let likest = (0..namesakes.len()).max_by_key(|&place| self.likeness(&key, &written[namesakes[place]]))?;
            Some(namesakes.remove(likest))
        };
        self.cells.iter().map(pair).collect()
    }

    /// The pairing that keeps the order and has the most likeness, found as the longest common subsequence is.
    fn pair_in_order(&self, rows: &[Entry]) -> Vec<Option<usize>> {
        let (keys, writtens) = (self.len(), rows.len());
        if keys * writtens > MOST_PAIRS {
            return (0..keys).map(|row| (row < writtens).then_some(row)).collect();
        }
        let key: Vec<_> = self.cells.iter().map(|cells| self.spelt(cells)).collect();
        let written: Vec<_> = rows.iter().map(|row| self.spelt(&row.cells)).collect();
        // Two rows that have nothing in common are still better paired than both left over, if there is work in them.
        let gain = |k: usize, w: usize| self.likeness(&key[k], &written[w]) + u32::from(self.has_work(&self.cells[k]));
        let mut best = vec![vec![0; writtens + 1]; keys + 1];
        for k in (0..keys).rev() {
            for w in (0..writtens).rev() {
                best[k][w] = (gain(k, w) + best[k + 1][w + 1]).max(best[k + 1][w]).max(best[k][w + 1]);
            }
        }
        let mut pairs = vec![None; keys];
        let (mut k, mut w) = (0, 0);
        while k < keys && w < writtens {
            if best[k][w] == gain(k, w) + best[k + 1][w + 1] {
                pairs[k] = Some(w);
                (k, w) = (k + 1, w + 1);
            } else if best[k][w] == best[k + 1][w] {
                k += 1;
            } else {
                w += 1;
            }
        }
        pairs
    }

    /// Whether a row has something in a column that is asked for.
    fn has_work(&self, cells: &[String]) -> bool {
        cells.iter().zip(&self.roles).any(|(cell, role)| matches!(role, Some(Role::Asked(_))) && !cell.is_empty())
    }

    /// What to call a row of the key, from what is given of it.
    fn given_of(&self, row: usize) -> String {
        let given = self.cells[row]
            .iter()
            .zip(&self.roles)
            .filter(|(cell, role)| matches!(role, Some(Role::Given)) && !cell.is_empty());
        given.map(|(cell, _)| cell.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn with_columns(&self, columns: &[&str]) -> Table {
        let others = self.table.keys().filter(|key| !columns.contains(key));
        others.fold(Table { notes: Vec::new(), ..self.table.clone() }, Table::without)
    }
}

impl Checker for Worksheet {
    fn key(&self) -> Table {
        self.with_columns(&self.shown())
    }

    fn blank(&self) -> Table {
        let (mut table, asked) = (self.key(), self.asked());
        let is_asked: Vec<bool> = table.keys().map(|key| asked.contains(&key)).collect();
        if !is_asked.contains(&false) {
            return empty(table);
        }
        for row in &mut table.rows {
            row.iter_mut().zip(&is_asked).filter(|(_, is_asked)| **is_asked).for_each(|(cell, _)| *cell = Cell::Empty);
        }
        table
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        Ok(self.read(answer)?.judge(|_, _| Finding::Unexplained))
    }
}

/// A worksheet, and someone who knows its subject.
struct Examined<F> {
    sheet: Worksheet,
    examine: F,
}

impl<F: Fn(&Attempt, usize, &str) -> Finding> Checker for Examined<F> {
    fn key(&self) -> Table {
        self.sheet.key()
    }

    fn blank(&self) -> Table {
        self.sheet.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let attempt = self.sheet.read(answer)?;
        Ok(attempt.judge(|row, column| (self.examine)(&attempt, row, column)))
    }
}

/// The blank of a key of which nothing is given: its headings, and room to write.
pub(crate) fn empty(key: Table) -> Table {
    let rows = (key.rows.len() + 1).next_multiple_of(BLANK_ROWS);
    Table { rows: vec![vec![Cell::Empty; key.columns.len()]; rows], notes: Vec::new(), ..key }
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
        let is_mangled =
            self.is_spreadsheet && matches!(meaning, Meaning::Hexadecimal) && meaning::is_power_of(written, expected);
        let finding = if meaning.agree(written, expected) || is_mangled { Finding::Right } else { examine(row, name) };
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
                (given, _) if !given.is_empty() => message!("given-row-missing", given),
                (_, Some(above)) => message!("row-missing-after", row = above + 1),
                (_, None) => message!("row-missing"),
            };
        }
        let is_hexadecimal = matches!(sheet.meaning(column), Meaning::Hexadecimal);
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
            message!("cell-wrong", label, written)
        }
    }
}
