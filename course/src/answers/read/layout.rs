//! The ways in which the lines of a table are cut into cells.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::{Answer, tidy};

/// What parts one cell from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Bars, as in Markdown.
    Bars,
    /// This character, with quotes round a cell that has it, as in CSV.
    Delimited(u8),
    /// Blanks.
    Aligned,
}

/// In the order of preference, where two make equally good sense.
pub(super) const LAYOUTS: [Layout; 5] =
    [Layout::Bars, Layout::Delimited(b'\t'), Layout::Delimited(b','), Layout::Delimited(b';'), Layout::Aligned];

/// One row as it was cut.
#[derive(Clone, Debug)]
pub(super) struct Record {
    /// The line on which it starts.
    pub(super) line: u32,
    pub(super) cells: Vec<String>,
    /// In aligned text, where each cell stands in the line. There a cell is one word, until headings group them.
    pub(super) places: Vec<Range<usize>>,
}

impl Record {
    /// How many cells have text.
    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it is a line that is drawn below headings.
    pub(super) fn is_rule(&self) -> bool {
        let is_drawn = |cell: &String| cell.chars().all(|character| "-─━=:+|┼├┤┌┐└┘┬┴".contains(character));
        self.cells.iter().all(is_drawn)
            && self.cells.iter().any(|cell| cell.contains("---") || cell.contains(['─', '━']) || cell.contains("==="))
    }

    /// In aligned text, the same with words that have one blank between them joined into a cell.
    pub(super) fn in_phrases(&self) -> Self {
        let mut phrases = Self { line: self.line, cells: Vec::new(), places: Vec::new() };
        for (word, place) in self.cells.iter().zip(&self.places) {
            match phrases.cells.last_mut().zip(phrases.places.last_mut()) {
                Some((phrase, so_far)) if so_far.end + 1 == place.start => {
                    *phrase += &format!(" {word}");
                    so_far.end = place.end;
                }
                _ => {
                    phrases.cells.push(word.clone());
                    phrases.places.push(place.clone());
                }
            }
        }
        phrases
    }
}

impl Layout {
    /// Cuts an answer into rows. Lines with no text are left out, as is the fence of a code block.
    pub(super) fn cut(self, answer: &Answer) -> Vec<Record> {
        let lines = answer.lines().filter(|(_, text)| !text.starts_with("```"));
        let mut records: Vec<Record> = match self {
            Self::Bars => lines.map(|(line, text)| between_bars(line, text)).collect(),
            Self::Delimited(delimiter) => delimited(&lines.collect::<Vec<_>>(), delimiter),
            Self::Aligned => lines.map(|(line, text)| words(line, text)).collect(),
        };
        records.retain(|record| record.filled() > 0);
        records
    }

    /// Whether it could make more than one cell of some line of an answer.
    pub(super) fn occurs_in(self, answer: &Answer) -> bool {
        match self {
            Self::Bars => answer.lines().any(|(_, text)| text.contains(['|', '│'])),
            Self::Delimited(b',') | Self::Aligned => true,
            Self::Delimited(delimiter) => answer.lines().any(|(_, text)| text.contains(char::from(delimiter))),
        }
    }
}

fn between_bars(line: u32, text: &str) -> Record {
    let mut cells = vec![String::new()];
    let mut characters = text.trim().chars().peekable();
    while let Some(character) = characters.next() {
        let cell = cells.last_mut().expect("there is always a cell");
        match character {
            '|' | '│' => cells.push(String::new()),
            '\\' => cell.extend([character].into_iter().chain(characters.next())),
            _ => cell.push(character),
        }
    }
    // The bars at the two ends close the row.
    if cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    let is_opened = cells.first().is_some_and(String::is_empty);
    let cells: Vec<String> =
        cells.iter().skip(usize::from(is_opened)).map(|cell| tidy(&without_markup(cell))).collect();
    // Markdown lets a rule have a single dash to a column. In a row, a dash has blanks round it.
    let is_rule = text.contains('-') && text.trim().chars().all(|character| "|-:".contains(character));
    Record { line, cells: if is_rule { vec!["---".to_owned()] } else { cells }, places: Vec::new() }
}

/// The text of a cell of Markdown. Students write `a*b*c` and `<id>` as they are, so only markup round it all is such.
fn without_markup(cell: &str) -> String {
    let struck = cell.split_once("~~").and_then(|(before, rest)| Some((before, rest.split_once("~~")?.1)));
    let kept = struck.map_or_else(|| cell.to_owned(), |(before, after)| [before, after].concat());
    let cell = kept.trim();
    let within = |mark: &str| cell.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.trim().is_empty());
    if let Some(code) = within("`") {
        return code.replace("\\|", "|");
    }
    let mut text = String::new();
    let cell = within("**").unwrap_or(cell).replace("<br>", "\n");
    let mut characters = cell.chars().peekable();
    while let Some(character) = characters.next() {
        text.push(characters.next_if(|next| character == '\\' && next.is_ascii_punctuation()).unwrap_or(character));
    }
    let entities = [("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    entities.iter().fold(text, |text, (entity, character)| text.replace(entity, character))
}

fn delimited(lines: &[(u32, &str)], delimiter: u8) -> Vec<Record> {
    let mut text = String::new();
    let mut starts = Vec::new();
    for (_, line) in lines {
        starts.push(text.len());
        text.extend([line, "\n"]);
    }
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let record = |cells: csv::StringRecord| {
        // The reader's position is before the empty lines that it has skipped.
        let before = cells.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[before..].trim_start_matches('\n').len();
        let (line, _) = lines[starts.partition_point(|&it| it <= start) - 1];
        Record { line, cells: cells.iter().map(|cell| tidy(without_apostrophe(cell))).collect(), places: Vec::new() }
    };
    reader.into_records().filter_map(Result::ok).map(record).collect()
}

/// An apostrophe keeps a spreadsheet from taking `+JSUB` for a formula. In `'+'` it is a quote.
fn without_apostrophe(cell: &str) -> &str {
    let Some(rest) = cell.strip_prefix('\'').filter(|rest| rest.trim_start().starts_with(['=', '+', '-', '@'])) else {
        return cell;
    };
    let is_quoted = rest.trim_start_matches(|it: char| it.is_ascii_punctuation() && it != '\'').starts_with('\'');
    if is_quoted { cell } else { rest }
}

fn words(line: u32, text: &str) -> Record {
    const TAB: usize = 8;
    let mut record = Record { line, cells: Vec::new(), places: Vec::new() };
    let mut column = 0;
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let end = column + word.chars().map(|character| character.width().unwrap_or(1)).sum::<usize>();
        if !word.is_empty() {
            record.cells.push(tidy(word));
            record.places.push(column..end);
        }
        column = match piece.chars().next_back() {
            Some('\t') => (end + 1) / TAB * TAB + TAB,
            Some('\u{3000}') => end + 2,
            _ => end + 1,
        };
    }
    record
}

/// Puts the words of an aligned row into the columns of headings that stand at `headings`.
pub(super) fn below(headings: &[Range<usize>], row: &Record) -> Vec<String> {
    if headings.len() == 1 {
        return vec![row.in_phrases().cells.join("  ")];
    }
    let mut cells = vec![String::new(); headings.len()];
    let mut extents: Vec<Option<Range<usize>>> = vec![None; headings.len()];
    // The rows may be numbered in the margin, below no heading.
    let is_numbered = row.places.get(1).is_some_and(|second| second.start == headings[0].start)
        && row.cells[0].bytes().all(|byte| byte.is_ascii_digit());
    for (word, place) in row.cells.iter().zip(&row.places).skip(usize::from(is_numbered)) {
        let overlapping = headings.iter().position(|heading| heading.start < place.end && place.start < heading.end);
        let column = overlapping.or(headings.iter().rposition(|heading| heading.start <= place.start)).unwrap_or(0);
        let gap = extents[column].as_ref().map_or(0, |extent| place.start - extent.end);
        cells[column] += &(" ".repeat(gap) + word);
        extents[column].get_or_insert(place.clone()).end = place.end;
    }
    let lines_up = |(extent, heading): (&Option<Range<usize>>, &Range<usize>)| {
        extent.as_ref().is_none_or(|extent| extent.start == heading.start || extent.end == heading.end)
    };
    let stays_clear = |(extent, next): (&Option<Range<usize>>, &Range<usize>)| {
        extent.as_ref().is_none_or(|extent| extent.end < next.start)
    };
    let has_wide_gaps = headings.windows(2).any(|pair| pair[0].end + 1 < pair[1].start);
    if has_wide_gaps
        && extents.iter().zip(headings).all(lines_up)
        && extents.iter().zip(&headings[1..]).all(stays_clear)
    {
        return cells;
    }
    // Text that was typed without care for the columns can still have a cell for each.
    let phrases = row.in_phrases().cells;
    let starts_at_margin = row.places.first().is_some_and(|first| first.start == headings[0].start);
    if !has_wide_gaps && starts_at_margin && phrases.len() == 1 && row.cells.len() < headings.len() {
        // With single blanks, only the last cells can be left out.
        return (0..headings.len()).map(|column| row.cells.get(column).cloned().unwrap_or_default()).collect();
    }
    [phrases, row.cells.clone()].into_iter().find(|counted| counted.len() == headings.len()).unwrap_or(cells)
}
