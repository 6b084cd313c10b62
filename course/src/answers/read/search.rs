//! Finding the rows of one table in a file that may also have a title, remarks and other tables.

use sicpas_base::Message;

use super::english::{self, is_chinese_sentence};
use super::heading::{self, Headings, Names, Ours};
use super::layout::{self, LAYOUTS, Layout, Record};
use super::{Answer, Entry, Filled, tidy};
use crate::render::WIDEST;
use crate::table::Table;

/// A line of aligned text with this many words and no wide gap is a sentence.
const SENTENCE: usize = 5;

/// Finds the row of headings that names most of the key's columns, and reads the rows below it.
pub(super) fn headed(answer: &Answer, key: &Table, wanted: &[&str]) -> Option<Filled> {
    let names = Names::of(key);
    let is_wanted = |&column: &usize| wanted.contains(&key.columns[column].key.as_str());
    let mut best: Option<(Headings, Layout, Vec<Record>)> = None;
    for layout in LAYOUTS.into_iter().filter(|layout| layout.occurs_in(answer)) {
        let mut records = layout.cut(answer);
        let mut best_here = None;
        let mut most = best.as_ref().map_or(0, |(headings, ..)| headings.known());
        for (index, record) in records.iter().enumerate() {
            if most == key.columns.len() {
                break;
            }
            if record.filled() > 2 * heading::LONGEST * key.columns.len() {
                continue;
            }
            let headings = names.read(record);
            let cells = if layout == Layout::Aligned { headings.columns.len() } else { record.filled() };
            // One name alone is more likely a title or a cell, unless the table needs no more.
            let is_enough = headings.known() >= 2 || cells == 1 && wanted.len() == 1;
            if headings.known() > most
                && is_enough
                && 2 * headings.known() >= cells
                && headings.columns.iter().flatten().any(is_wanted)
            {
                most = headings.known();
                best_here = Some((index, headings));
            }
        }
        if let Some((index, headings)) = best_here {
            best = Some((headings, layout, records.split_off(index)));
        }
    }
    let (headings, layout, records) = best?;
    let rows = rows_below(&headings, layout, &records, key);
    let unknown_heading = headings.unknown;
    Some(Filled { headings: Some(records[0].line), unknown_heading, ..filled(key, &headings.columns, rows) })
}

/// The rows of the table whose headings are the first of `records`.
fn rows_below(headings: &Headings, layout: Layout, records: &[Record], key: &Table) -> Vec<Entry> {
    let is_printed = layout == Layout::Aligned && records.get(1).is_some_and(Record::is_rule);
    let wrapped = if is_printed { wrapped_columns(key) } else { 0 };
    let notes: Vec<String> = key.notes.iter().flat_map(Message::wordings).map(|note| tidy(&note)).collect();
    let ours = Ours::default();
    let mut rows: Vec<Entry> = Vec::new();
    let mut follows_gap = false;
    for (index, record) in records.iter().enumerate().skip(1) {
        let before = &records[index - 1];
        follows_gap |= record.line > before.line + lines_in(before);
        if record.is_rule() || record.cells == records[0].cells {
            follows_gap = false;
            continue;
        }
        if follows_gap && starts_table(&records[index..], layout, &ours) {
            break;
        }
        if follows_gap && (notes.contains(&record.cells.join(" ")) || is_remark(record, layout, headings.columns.len()))
        {
            continue;
        }
        follows_gap = false;
        let cells =
            if layout == Layout::Aligned { layout::below(&headings.places, record) } else { record.cells.clone() };
        match rows.last_mut() {
            Some(row) if cells[0].is_empty() && cells.iter().filter(|cell| !cell.is_empty()).count() <= wrapped => {
                for (cell, rest) in row.cells.iter_mut().zip(cells).filter(|(_, rest)| !rest.is_empty()) {
                    *cell += &format!("\n{rest}");
                }
            }
            _ => rows.push(Entry { line: record.line, cells }),
        }
    }
    rows
}

fn lines_in(record: &Record) -> u32 {
    1 + record.cells.iter().map(|cell| cell.matches('\n').count()).max().unwrap_or(0) as u32
}

/// How many columns have a cell that plain text writes on several lines.
fn wrapped_columns(key: &Table) -> usize {
    let is_long = |text: String| text.contains('\n') || text.chars().count() > WIDEST;
    (0..key.columns.len()).filter(|&column| key.rows.iter().any(|row| is_long(row[column].to_string()))).count()
}

/// Whether some records start with the headings of a table, or with its title and then those.
fn starts_table(records: &[Record], layout: Layout, ours: &Ours) -> bool {
    let is_headings = |at: usize| {
        let Some(record) = records.get(at) else { return false };
        let phrases = if layout == Layout::Aligned { &record.in_phrases() } else { record };
        let is_underlined = records.get(at + 1).is_some_and(|next| next.is_rule() && next.line == record.line + 1);
        is_underlined
            || phrases.filled() > 1
                && ours.has(&phrases.cells[0])
                && phrases.cells.iter().filter(|cell| ours.has(cell)).count() > 1
    };
    let is_title = match layout {
        Layout::Aligned => records[0].in_phrases().cells.len() == 1,
        _ => records[0].cells.len() == 1,
    };
    is_headings(0) || is_title && records.get(1).is_some_and(|next| next.line > records[0].line + 1) && is_headings(1)
}

/// Whether a line that stands apart from the rows is prose.
fn is_remark(record: &Record, layout: Layout, columns: usize) -> bool {
    match layout {
        Layout::Aligned => {
            let letters = record.cells.iter().filter(|word| word.chars().filter(|it| it.is_lowercase()).count() > 1);
            let is_sentence = letters.count() >= SENTENCE || is_chinese_sentence(&record.cells.concat());
            record.in_phrases().cells.len() == 1 && is_sentence
        }
        _ => columns > 1 && record.cells.len() == 1,
    }
}

/// Reads a table without headings, in whichever layout and order make rows of most lines.
pub(super) fn bare(answer: &Answer, key: &Table, orders: &[Vec<&str>]) -> Option<Filled> {
    let mut best: Option<(&[&str], Vec<Record>)> = None;
    for layout in LAYOUTS.into_iter().filter(|layout| layout.occurs_in(answer)) {
        let mut records = layout.cut(answer);
        records.retain(|record| !record.is_rule());
        let mut readings = vec![records];
        if layout == Layout::Aligned {
            readings.insert(0, readings[0].iter().map(Record::in_phrases).collect());
        }
        for (records, order) in readings.iter().flat_map(|records| orders.iter().map(move |order| (records, order))) {
            let Some(rows) = rows_of(records, order.len(), layout) else { continue };
            // Every line is a row of one cell, so that is the last resort.
            let merit = |order: &[&str], rows: &[Record]| (order.len() > 1, rows.len());
            if best.as_ref().is_none_or(|(best_order, best)| merit(order, rows) > merit(best_order, best)) {
                best = Some((order, rows.to_vec()));
            }
        }
    }
    let Some((order, records)) = best else {
        return answer.lines().all(|(_, text)| text.trim().is_empty()).then(|| filled(key, &[], Vec::new()));
    };
    let columns: Vec<_> = order.iter().map(|&name| key.keys().position(|key| key == name)).collect();
    let rows = records.into_iter().map(|record| Entry { line: record.line, cells: record.cells });
    Some(filled(key, &columns, rows.collect()))
}

/// The records below any title, if they are rows of so many columns.
fn rows_of(records: &[Record], columns: usize, layout: Layout) -> Option<&[Record]> {
    let fits = |record: &Record| match layout {
        Layout::Aligned => record.cells.len() == columns,
        // Empty cells at the end of a row may have been left out, or added.
        _ => record.cells.iter().skip(columns).all(String::is_empty) && (record.cells.len() > 1 || columns == 1),
    };
    let is_title = |record: &Record| layout == Layout::Aligned || record.filled() == 1;
    let title = records.iter().take_while(|record| !fits(record) && is_title(record)).count();
    let rows = &records[title..];
    // Aligned text does not show where a title ends, so there it may not be longer than the table.
    let is_table = rows.iter().all(fits) && rows.iter().any(|row| row.cells.len() >= columns);
    (is_table && (layout != Layout::Aligned || title <= rows.len().min(2))).then_some(rows)
}

/// Puts cells in the order of the key's columns. `columns` says which of those each cell of a row is in.
fn filled(key: &Table, columns: &[Option<usize>], mut rows: Vec<Entry>) -> Filled {
    let places: Vec<Option<usize>> =
        (0..key.columns.len()).map(|column| columns.iter().position(|&it| it == Some(column))).collect();
    for row in &mut rows {
        let cell = |place: &Option<usize>| place.and_then(|place| row.cells.get(place)).cloned().unwrap_or_default();
        row.cells = places.iter().map(cell).collect();
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    english::restore_rows(&mut rows, key);
    Filled {
        keys: key.keys().map(str::to_owned).collect(),
        present: places.iter().map(Option::is_some).collect(),
        headings: None,
        unknown_heading: None,
        rows,
    }
}
