//! Fitting a table to a page of fixed-width characters: a terminal, or a sheet of paper.
//!
//! The widest columns are narrowed first, and their cells wrap. A matrix with too many columns for that is cut into
//! bands, each of which repeats the first column.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::table::{Cell, Table};

/// No column is narrowed below this.
const NARROWEST: usize = 12;
/// Nor is any left wider than this, however wide the page.
pub(crate) const WIDEST: usize = 200;
/// A table with more columns than this is a matrix.
pub(super) const MATRIX: usize = 16;
/// The width of a column on paper that a student is to fill in.
pub(super) const TO_FILL_IN: usize = 12;
/// On paper, a cell that is longer than this had better wrap than make its table's letters smaller.
pub(super) const WRAPPED: usize = 36;
/// A table with no more rows than this is not split between two sheets of paper.
pub(super) const KEPT_TOGETHER: usize = 25;
/// The space between two columns.
pub(super) const GAP: usize = 2;
const TAB: usize = 8;

/// Whether the text is one line of printable ASCII. This crate is built with little inlining, and there a loop over a slice
/// is several times as quick as `all`.
pub(super) fn is_plain(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [b' '..=b'~', later @ ..] = rest {
        rest = later;
    }
    rest.is_empty()
}

/// `text` with its tabs expanded, and a visible mark for each other control character but the line feed.
pub(super) fn printable(text: &str) -> String {
    if is_plain(text) {
        return text.to_owned();
    }
    let mut printable = String::with_capacity(text.len());
    let mut column = 0;
    for c in text.chars() {
        let (shown, count) = match c {
            '\t' => (' ', TAB - column % TAB),
            '\u{FFFE}' | '\u{FFFF}' => (char::REPLACEMENT_CHARACTER, 1),
            c if c.is_control() && c != '\n' => (char::REPLACEMENT_CHARACTER, 1),
            c => (c, 1),
        };
        printable.extend(std::iter::repeat_n(shown, count));
        column = shown.width().map_or(0, |width| column + width * count);
    }
    printable
}

/// The printable text of one line, whatever line feeds it had.
pub(super) fn one_line(text: &str) -> String {
    printable(&text.replace('\n', " "))
}

pub(super) fn width(text: &str) -> usize {
    if is_plain(text) { text.len() } else { text.lines().map(UnicodeWidthStr::width).max().unwrap_or(0) }
}

/// The headings and the rows of a table, as text.
pub(super) fn grid(table: &Table, spell: impl Fn(&str) -> String) -> Vec<Vec<String>> {
    let headings = table.labels().iter().map(|heading| spell(heading)).collect();
    let text = |cell: &Cell| if *cell == Cell::Empty { String::new() } else { spell(&cell.to_string()) };
    let rows = table.rows.iter().map(|row| row.iter().map(text).collect());
    std::iter::once(headings).chain(rows).collect()
}

pub(super) fn widths(grid: &[Vec<String>]) -> Vec<usize> {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| width(&row[column])).max().unwrap_or(0)).collect()
}

/// Pads the headings of the columns that a student is to fill in, to leave room for that.
pub(super) fn widen_blanks(grid: &mut [Vec<String>], table: &Table) {
    let least = if table.columns.len() > MATRIX { TO_FILL_IN / 4 } else { TO_FILL_IN };
    for (_, heading) in grid[0].iter_mut().enumerate().filter(|&(column, _)| table.is_blank(column)) {
        *heading += &" ".repeat(least.saturating_sub(width(heading)));
    }
}

/// The room that columns of these widths take side by side.
pub(super) fn span(widths: impl IntoIterator<Item = usize>) -> usize {
    widths.into_iter().map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
}

/// Wraps the cells of `grid` to fit `room`, and returns the columns of each band.
pub(super) fn fit(grid: &mut [Vec<String>], room: usize) -> Vec<Vec<usize>> {
    let limit = limit(&widths(grid), room);
    for cell in grid.iter_mut().flatten().filter(|cell| width(cell) > limit) {
        *cell = wrap_lines(cell, limit);
    }
    bands(&widths(grid), room)
}

/// The width to which cells must wrap, for columns of these `natural` widths to fit `room`.
pub(super) fn limit(natural: &[usize], room: usize) -> usize {
    let fits = |limit: &usize| span(natural.iter().map(|&width| width.min(*limit))) <= room;
    let tightest = if natural.len() > MATRIX { 2 * NARROWEST } else { NARROWEST };
    (tightest..=WIDEST).rev().find(fits).unwrap_or(tightest)
}

/// The columns of each band. Only a matrix has more than one.
pub(super) fn bands(widths: &[usize], room: usize) -> Vec<Vec<usize>> {
    let is_matrix = widths.len() > MATRIX;
    let mut bands = vec![Vec::new()];
    let mut used = 0;
    for (column, width) in widths.iter().enumerate() {
        if is_matrix && column > 1 && used + width > room {
            bands.push(vec![0]);
            used = widths[0] + GAP;
        }
        used += width + GAP;
        bands.last_mut().expect("there is always a band").push(column);
    }
    bands
}

pub(super) fn wrap_lines(text: &str, limit: usize) -> String {
    text.lines().map(|line| wrap(line, limit)).collect::<Vec<_>>().join("\n")
}

/// Cuts a line wherever it may be broken: after a space, and beside a wide character, since Chinese has no spaces.
fn unbreakable_pieces(line: &str) -> Vec<&str> {
    const NOT_FIRST: &str = " ，。、；：？！）」』”,.;:?!)";
    const NOT_LAST: &str = "（「『“(";
    let is_wide = |c: char| c.width() == Some(2);
    let mut pieces = Vec::new();
    let mut start = 0;
    for (before, (place, after)) in line.chars().zip(line.char_indices().skip(1)) {
        let is_glued = NOT_LAST.contains(before) || NOT_FIRST.contains(after);
        if before == ' ' || (is_wide(before) || is_wide(after)) && !is_glued {
            pieces.push(&line[start..place]);
            start = place;
        }
    }
    pieces.push(&line[start..]);
    pieces
}

/// Breaks a line between words, or within a word that is longer than `limit`.
pub(super) fn wrap(line: &str, limit: usize) -> String {
    let mut wrapped = String::new();
    let mut column = 0;
    for word in unbreakable_pieces(line) {
        let mut too_long = column > 0 && column + word.trim_end().width() > limit;
        for c in word.chars() {
            let width = c.width().unwrap_or(0);
            if c != ' ' && (too_long || column + width > limit) {
                wrapped.truncate(wrapped.trim_end_matches(' ').len());
                wrapped.push('\n');
                (column, too_long) = (0, false);
            }
            wrapped.push(c);
            column += width;
        }
    }
    wrapped.truncate(wrapped.trim_end_matches(' ').len());
    wrapped
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_fills_each_line_and_starts_none_with_punctuation() {
        assert_eq!(super::wrap("把 LDA 的運算元，放進（暫存器）。", 15), "把 LDA 的運算\n元，放進（暫存\n器）。");
    }
}
