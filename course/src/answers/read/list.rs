//! A table whose columns are not known beforehand, such as the roster of a class.

use sicpas_base::text::Hint;

use super::layout::Layout;
use super::{Answer, Entry, tidy};
use crate::failure::Outcome;

impl Answer {
    /// The same as [`Self::read`], but of a workbook it has only the first sheet.
    pub(crate) fn read_first_sheet(name: &str, bytes: &[u8], hint: &Hint) -> Outcome<Self> {
        #[cfg(feature = "office")]
        if super::spreadsheet::is_one(bytes) {
            return Self::of_source(sicpas_base::Source::new(name, super::spreadsheet::to_text(name, bytes, 1)?));
        }
        Self::read(name, bytes, hint)
    }

    /// The name of the first sheet, if a file is a workbook. The others have theirs in the text.
    #[cfg_attr(not(feature = "office"), expect(unused_variables, reason = "no workbook is read"))]
    pub(crate) fn first_sheet_name(bytes: &[u8]) -> Option<String> {
        #[cfg(feature = "office")]
        return super::spreadsheet::first_name(bytes);
        #[cfg(not(feature = "office"))]
        None
    }

    /// The rows that have text, in the layout that cuts most lines into cells. Headings are rows like any other.
    pub(crate) fn rows(&self) -> Vec<Entry> {
        let entries = |layout: Layout| -> Vec<Entry> {
            let records = layout.cut(self).into_iter().filter(|record| !record.is_rule());
            records.map(|record| Entry { line: record.line, cells: record.cells }).collect()
        };
        let cut_lines = |rows: &Vec<Entry>| rows.iter().filter(|row| row.cells.len() > 1).count();
        // Of two that cut as many, the later is taken: a comma is the likeliest to be only part of a cell.
        let layouts = [Layout::Delimited(b','), Layout::Delimited(b';'), Layout::Delimited(b'\t'), Layout::Bars];
        let mut rows = layouts.into_iter().map(entries).max_by_key(cut_lines).unwrap_or_default();
        if cut_lines(&rows) == 0 {
            rows = typed(entries(Layout::Delimited(b',')));
        }
        // Excel names its separator on a line of its own.
        rows.retain(|row| !row.cells[0].starts_with("sep="));
        rows
    }
}

/// Cuts rows of one cell after their first words, if most of those are numbers of some kind.
fn typed(mut rows: Vec<Entry>) -> Vec<Entry> {
    let halves = |row: &Entry| row.cells[0].split_once([' ', ',']).map(|(first, rest)| vec![tidy(first), tidy(rest)]);
    let starts_with_number =
        |row: &&Entry| halves(row).is_some_and(|it| it[0].contains(|it: char| it.is_ascii_digit()));
    if 2 * rows.iter().filter(starts_with_number).count() >= rows.len() {
        for row in &mut rows {
            if let Some(cells) = halves(row) {
                row.cells = cells;
            }
        }
    }
    rows
}
