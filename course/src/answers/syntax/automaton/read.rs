//! Finding the state table in an answer. What its cells mean is left to the reader that `automaton` has for its input.

use crate::answers::Answer;
use crate::answers::meaning::{says_nothing, words};
use crate::answers::read::Entry;
use crate::answers::read::english::{Glossary, is_chinese_sentence};
use crate::answers::syntax::parts::{before_picture, written_lines};
use crate::table::{Column, Table, term};

/// A line that stands apart and has this many words in small letters is a remark.
const SENTENCE: usize = 3;

/// Lines of text, each with its number in the answer.
type Lines = Vec<(u32, String)>;

/// The lines of the table, and those that list its final states. There are none in an untouched form.
pub(super) fn lines(answer: &Answer, key: &Table) -> Lines {
    let answer = &before_picture(answer);
    let titles = key.title.wordings();
    let is_one_line = answer
        .lines()
        .filter(|&(_, text)| text.contains(char::is_alphanumeric) && !titles.iter().any(|title| title == text))
        .count()
        <= 1;
    if is_one_line && answer.headed_table(key, &["state"]).is_some() {
        return Vec::new();
    }
    let Some(mut table) = answer.ruled_table().or_else(|| delimited(answer, key)) else { return as_typed(answer) };
    restore_english(&mut table);
    let names = table[0].cells.iter().position(|heading| is_corner(heading)).unwrap_or(0);
    for row in table.iter_mut().filter(|row| names < row.cells.len()) {
        row.cells[..=names].rotate_right(1);
    }
    let is_row = |row: &&Entry| !row.cells[0].is_empty() && !is_listing(&row.cells[0]);
    let rows: Vec<&Entry> = table[1..].iter().filter(is_row).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    let lines = [&table[0]].into_iter().chain(rows).map(|row| (row.line, between_bars(&row.cells)));
    lines.chain(written_lines(answer).filter(|(_, text)| is_listing(text))).collect()
}

/// Puts our own headings into English, and what is written below `final`.
fn restore_english(table: &mut [Entry]) {
    let [headings, rows @ ..] = table else { return };
    let labels = Glossary::of(&["state", "final", "token", "subset", "merges"].map(|key| Column::from(key).label));
    for heading in &mut headings.cells {
        labels.restore(heading);
    }
    let Some(column) = headings.cells.iter().position(|heading| heading == "final") else { return };
    let marks = Glossary::of(&[term("yes"), term("no")]);
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
        marks.restore(cell);
    }
}

fn is_corner(heading: &str) -> bool {
    ["STATE", "STATES", "狀態", "状态"].contains(&words(heading).as_str())
}

/// Whether a line is such as `final: 2, 4`.
fn is_listing(text: &str) -> bool {
    let Some((label, _)) = text.split_once([':', '=']) else { return false };
    ["START", "INITIAL", "FINAL", "ACCEPT"].iter().any(|word| words(label).starts_with(word))
}

/// The headings and rows of a table with commas or tabs between its cells. One with no headings has the key's.
fn delimited(answer: &Answer, key: &Table) -> Option<Vec<Entry>> {
    let rows = answer.rows();
    if let Some(first) = rows.iter().position(|row| row.cells.len() > 1 && row.cells.iter().any(|it| is_corner(it))) {
        let (width, is_first) = (rows[first].cells.len(), is_corner(&rows[first].cells[0]));
        let is_remark = |[above, row]: &[Entry; 2]| row.cells.len() == 1 && row.line > above.line + 1;
        let end = rows[first..].array_windows().position(is_remark).map_or(rows.len(), |last| first + last + 1);
        // Tabs may only line things up, and a set may have commas that no quotes protect.
        let is_whole = |cell: &String| cell.contains('{') == cell.contains('}') && !cell.contains("  ");
        let is_regular = |row: &Entry| {
            row.cells.len() <= width
                && row.cells.iter().all(is_whole)
                && (row.cells.len() > 1 || !row.cells[0].contains(' '))
        };
        let is_cut = !is_first || !rows[first].cells.contains(&String::new());
        return (is_cut && rows[first..end].iter().all(is_regular)).then(|| rows[first..end].to_vec());
    }
    let rows = answer.bare_table(key, &[key.keys().collect()])?.rows;
    let (headings, moves) = (key.labels(), 1..key.keys().position(|key| key == "final")?);
    let is_state = |cell: &String| says_nothing(cell) || rows.iter().any(|row| row.cells[0] == *cell);
    let first =
        rows.first().filter(|first| written_lines(answer).next().is_some_and(|(line, _)| line == first.line))?;
    let is_row = first.cells[moves.clone()].iter().all(is_state) && !first.cells.contains(&headings[moves.end]);
    let line = first.line;
    is_row.then(|| [Entry { line, cells: headings }].into_iter().chain(rows).collect())
}

fn between_bars(cells: &[String]) -> String {
    let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
    format!("| {} |", cells.join(" | "))
}

/// The lines as they are, up to a remark below the table.
fn as_typed(answer: &Answer) -> Lines {
    let mut lines: Lines = Vec::new();
    let mut has_rows = false;
    for (line, text) in answer.lines().filter(|(_, text)| !text.trim().is_empty()) {
        let follows_gap = lines.last().is_some_and(|&(last, _)| line > last + 1);
        let small_words = text.split(' ').filter(|word| word.chars().filter(|it| it.is_lowercase()).count() > 1);
        let is_title = lines.last().is_some_and(|(_, row)| row.contains('\t')) && !text.contains('\t');
        let is_sentence = small_words.count() >= SENTENCE || is_chinese_sentence(text);
        if has_rows && follows_gap && !is_listing(text) && (is_title || is_sentence && !text.contains("  ")) {
            break;
        }
        has_rows |= !follows_gap && !lines.is_empty();
        lines.push((line, text.to_owned()));
    }
    lines
}
