//! Reads a state table as in Fig. 5.10b: a column for each class of characters, a row for each state.
//!
//! ```text
//! State  A-Z  0-9  _
//! 1      2              {starting state}
//! 2      2    2    3    {final state}
//! 3      2    2
//! ```
//!
//! A cell may name several states, and a column may be for ε, so the result is an NFA. A state may also be named by
//! a set, as the subset construction leaves it.

mod cells;
mod heading;

use std::collections::{BTreeSet, HashMap};

use cells::Word;
use heading::Column;
use indexmap::{IndexMap, IndexSet};
use sicpas_base::{Diagnostic, message};

use super::alphabet::CharSet;
use super::nfa::{Nfa, NfaState};
use super::span_of;
use crate::{STATE_LIMIT, errors};

const START_MARKS: [&str; 5] = ["-->", "->", "=>", "→", ">"];
/// What may stand in the column `final`.
const YES: &str = "yes|y|true|t|1|*|✓|✔|√|是";
const NO: &str = "no|n|false|0|-|–|—|×|✗|✘|reject|non-final|nonfinal|not final|否|不是|非|無|无";
const NO_MOVE: [&str; 9] = ["-", "--", "–", "—", "∅", "Ø", "Φ", "φ", "ϕ"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Start,
    Final,
}

/// Columns, and what stands in them.
type Cells<'a> = Vec<(usize, &'a str)>;

struct Row<'a> {
    name: &'a str,
    tags: Vec<Tag>,
    /// What it has below `final`, if that is neither yes nor no.
    other_mark: Option<&'a str>,
    cells: Cells<'a>,
}

struct Heading<'a> {
    separator: Option<char>,
    /// Where the titles stand, if blanks separate them.
    words: Vec<Word<'a>>,
    titles: Vec<&'a str>,
    columns: Vec<Column>,
}

/// Whether some line starts like the heading of a table.
pub(super) fn has_heading(lines: &[&str]) -> bool {
    let starts = |line: &str, word: &str| line.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    lines.iter().any(|line| heading::STATE.iter().any(|word| starts(line.trim_start_matches(['|', ' ']), word)))
}

pub(super) fn read(text: &str, lines: &[&str]) -> Result<Nfa, Diagnostic> {
    let is_ruling = |line: &str| !line.contains(|it: char| it.is_alphanumeric() || it == '_');
    let (listings, lines): (Vec<&str>, Vec<&str>) =
        lines.iter().filter(|line| !is_ruling(line)).partition(|line| listing(line).is_some());
    let (heading, lines) = find_heading(text, &lines)?;
    if lines.len() > STATE_LIMIT {
        return Err(Diagnostic::new(message!("table-too-large")));
    }
    let mut rows = IndexMap::new();
    for line in lines {
        let row = heading.row(text, line)?;
        if let Some(first) = rows.insert(row.name, row) {
            return Err(errors::at(span_of(text, line), message!("state-listed-twice", name = first.name)));
        }
    }
    settle_other_marks(text, &mut rows)?;
    let subsets = subsets(&rows);
    for (tag, names) in listings.into_iter().filter_map(listing) {
        for row in targets(text, &rows, &subsets, names)? {
            rows[row].tags.push(tag);
        }
    }
    put_start_first(text, &mut rows)?;
    if rows.is_empty() {
        return Err(Diagnostic::new(message!("no-automaton")));
    }
    heading.automaton(text, &rows)
}

/// The heading is the first line that can be one, so a title may stand above it.
fn find_heading<'a, 'l>(text: &str, lines: &'l [&'a str]) -> Result<(Heading<'a>, &'l [&'a str]), Diagnostic> {
    let mut error = None;
    for (at, line) in lines.iter().enumerate().take(5) {
        // Below a title, a row such as `1 2 3` must not pass for the heading.
        let is_plain = at == 0 || has_heading(&[line]) || line.trim_start().starts_with(char::is_alphabetic);
        match Heading::read(text, line) {
            Ok(heading) if is_plain => {
                // A framed table, as in Markdown, ends with its frame.
                let rows = lines[at + 1..].iter().take_while(|row| !line.starts_with('|') || row.starts_with('|'));
                return Ok((heading, &lines[at + 1..][..rows.count()]));
            }
            Err(found) if has_heading(&[line]) && lines[at + 1..].iter().all(|it| !has_heading(&[it])) => {
                return Err(found);
            }
            other => error = error.or(other.err()),
        }
    }
    Err(error.unwrap_or_else(|| Diagnostic::new(message!("no-automaton"))))
}

/// A line such as `final: 2, 4`.
fn listing(line: &str) -> Option<(Tag, &str)> {
    let (label, names) = line.split_once([':', '='])?;
    Some((*tags(label)?.first()?, names))
}

/// What a remark such as `{final state}` says, if it is one.
fn tags(remark: &str) -> Option<Vec<Tag>> {
    let meaning = |word: &str| match word.to_lowercase().as_str() {
        "start" | "starting" | "initial" => Some(Some(Tag::Start)),
        "final" | "accept" | "accepting" => Some(Some(Tag::Final)),
        "state" | "states" | "and" => Some(None),
        _ => None,
    };
    let words = remark.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let meanings: Vec<_> = words.map(meaning).collect::<Option<_>>()?;
    (!meanings.is_empty()).then(|| meanings.into_iter().flatten().collect())
}

fn state_names(cell: &str) -> impl Iterator<Item = &str> {
    let names = cell.split(|it: char| it.is_whitespace() || "{}[](),*".contains(it));
    names.filter(|name| !name.is_empty() && !NO_MOVE.contains(name))
}

fn find(text: &str, rows: &IndexMap<&str, Row>, name: &str) -> Result<usize, Diagnostic> {
    let missing = || errors::at(span_of(text, name), message!("state-without-row", name));
    rows.get_index_of(name).ok_or_else(|| missing().with_help(message!("state-without-row.help")))
}

/// The rows that are named by sets, as after the subset construction, by their members.
fn subsets<'a>(rows: &IndexMap<&'a str, Row>) -> HashMap<BTreeSet<&'a str>, usize> {
    let sets = rows.keys().zip(0..).filter(|(name, _)| name.starts_with(['{', '[']));
    sets.map(|(name, row)| (state_names(name).collect(), row)).collect()
}

/// The rows that a cell names. A set is one state if it has a row, and else it is its members.
fn targets<'a>(
    text: &str,
    rows: &IndexMap<&str, Row>,
    subsets: &HashMap<BTreeSet<&'a str>, usize>,
    cell: &'a str,
) -> Result<Vec<usize>, Diagnostic> {
    // The dead state of a subset construction may have a row, and be named by the sign for no move.
    if let Some(row) = rows.get_index_of(cell) {
        return Ok(vec![row]);
    }
    let mut targets = Vec::new();
    for set in cell.split_inclusive(['}', ']']) {
        match subsets.get(&state_names(set).collect()) {
            Some(&row) => targets.push(row),
            None => targets.extend(state_names(set).map(|name| find(text, rows, name)).collect::<Result<Vec<_>, _>>()?),
        }
    }
    Ok(targets)
}

fn is_among(cell: &str, words: &str) -> bool {
    words.split('|').any(|word| word == cell.to_lowercase())
}

/// `X` or `F` may mean either. A mark is a tick if nothing else makes a state final, and there is no other.
fn settle_other_marks(text: &str, rows: &mut IndexMap<&str, Row>) -> Result<(), Diagnostic> {
    let Some(mark) = rows.values().find_map(|row| row.other_mark) else { return Ok(()) };
    let contradicts = |row: &Row| row.other_mark.map_or(row.tags.contains(&Tag::Final), |other| other != mark);
    if rows.values().any(contradicts) {
        return Err(errors::at(span_of(text, mark), message!("neither-yes-nor-no", mark)));
    }
    rows.values_mut().filter(|row| row.other_mark.is_some()).for_each(|row| row.tags.push(Tag::Final));
    Ok(())
}

fn put_start_first(text: &str, rows: &mut IndexMap<&str, Row>) -> Result<(), Diagnostic> {
    match (0..rows.len()).filter(|&at| rows[at].tags.contains(&Tag::Start)).collect::<Vec<_>>()[..] {
        [] => {}
        [start] => rows.move_index(start, 0),
        [_, second, ..] => return Err(errors::at(span_of(text, rows[second].name), message!("two-start-states"))),
    }
    Ok(())
}

impl<'a> Heading<'a> {
    fn read(text: &str, line: &'a str) -> Result<Self, Diagnostic> {
        errors::check_text(text, span_of(text, line))?;
        let separator = cells::separator(line);
        let mut words = cells::words(line);
        words.retain(|word| word.text != "|");
        let mut titles =
            separator.map_or_else(|| words.iter().map(|it| it.text).collect(), |it| cells::cells(line, it));
        if separator.is_some() || titles.first().is_some_and(|first| heading::is_corner(first)) {
            words.drain(..words.len().min(1));
        } else {
            titles.insert(0, "");
        }
        let column = |title: &&str| {
            let message = message!("bad-column-heading", title);
            let help = message!("bad-column-heading.help");
            heading::column(title).ok_or_else(|| errors::at(span_of(text, title), message).with_help(help))
        };
        let columns: Vec<_> =
            [Ok(Column::State)].into_iter().chain(titles[1..].iter().map(column)).collect::<Result<_, _>>()?;
        if columns.iter().all(|column| matches!(column, Column::State | Column::Remark)) {
            return Err(errors::at(span_of(text, line), message!("no-table-heading")));
        }
        Ok(Self { separator, words, titles, columns })
    }

    fn row(&self, text: &str, line: &'a str) -> Result<Row<'a>, Diagnostic> {
        let delimited = self.separator.map(|separator| cells::cells(line, separator));
        // Tabs may be there to line things up, several at a time, or not at all.
        let is_aligned = |cells: &Vec<&str>| {
            let filled = cells.iter().rposition(|cell| !cell.is_empty() && tags(cell).is_none()).unwrap_or(0);
            self.separator == Some('\t') && (filled >= self.columns.len() || cells.len() == 1)
        };
        let (name, cells) = match delimited.filter(|cells| !is_aligned(cells)) {
            Some(cells) => (cells[0], cells.into_iter().enumerate().skip(1).collect()),
            None => self.aligned_cells(text, line)?,
        };
        let unmarked = name.trim_start_matches(['*', ' ']);
        let started = START_MARKS.iter().find_map(|mark| unmarked.strip_prefix(mark));
        let mut row = Row {
            name: started.unwrap_or(unmarked).trim_matches(['*', '(', ')', ' ', ':', '\\']),
            tags: Vec::new(),
            other_mark: None,
            cells,
        };
        if started.is_some() {
            row.tags.push(Tag::Start);
        }
        if name.contains(['*', '(']) {
            row.tags.push(Tag::Final);
        }
        for (column, cell) in std::mem::take(&mut row.cells).into_iter().filter(|(_, cell)| !cell.is_empty()) {
            match (self.columns.get(column), tags(cell)) {
                (Some(Column::Final), _) if is_among(cell, NO) => {}
                (Some(Column::Final), _) if is_among(cell, YES) => row.tags.push(Tag::Final),
                (Some(Column::Final), Some(tags)) => row.tags.extend(tags),
                (Some(Column::Final), None) => row.other_mark = Some(cell),
                (None | Some(Column::Remark), Some(tags)) => row.tags.extend(tags),
                (Some(Column::Remark), None) => {}
                (Some(_), _) => row.cells.push((column, cell)),
                (None, None) => return Err(errors::at(span_of(text, cell), message!("beyond-last-column"))),
            }
        }
        Ok(row)
    }

    /// The name with its marks, and the other words with their columns. Remarks count as beyond the last column.
    fn aligned_cells(&self, text: &str, line: &'a str) -> Result<(&'a str, Cells<'a>), Diagnostic> {
        let mut words = cells::words(line);
        words.retain(|word| word.text != "|");
        let is_mark = |word: &&Word| word.text == "*" || START_MARKS.contains(&word.text.trim_matches('*'));
        let name_length = words.len().min(words.iter().take_while(is_mark).count() + 1);
        let (name, rest) = words.split_at(name_length);
        let name = name.last().map_or(line, |last| &line[..span_of(line, last.text).end]);
        let (moves, remarks) =
            rest.split_at(rest.iter().rposition(|word| tags(word.text).is_none()).map_or(0, |at| at + 1));
        let mut cells: Vec<(usize, &str)> = Vec::new();
        for (place, word) in moves.iter().enumerate() {
            let column = if moves.len() == self.words.len() { Some(place) } else { word.under(&self.words) };
            let Some(column) = column.map(|it| it + 1).filter(|&it| cells.last().is_none_or(|last| last.0 < it)) else {
                let error = errors::at(span_of(text, word.text), message!("unclear-column"));
                return Err(error.with_help(message!("unclear-column.help")));
            };
            cells.push((column, word.text));
        }
        cells.extend(remarks.iter().map(|remark| (self.columns.len(), remark.text)));
        Ok((name, cells))
    }

    fn automaton(&self, text: &str, rows: &IndexMap<&str, Row>) -> Result<Nfa, Diagnostic> {
        let named =
            self.columns.iter().filter_map(|it| if let Column::Characters(set) = it { Some(set) } else { None });
        let other = CharSet::union(named).complement();
        let mut sets = IndexSet::new();
        let mut headings = Vec::new();
        let mut set_of = Vec::new();
        for (column, title) in self.columns.iter().zip(&self.titles) {
            let set = match column {
                Column::Characters(set) => Some(sets.insert_full(set.clone())),
                Column::Other => Some(sets.insert_full(other.clone())),
                _ => None,
            };
            headings.extend(set.filter(|&(_, is_new)| is_new).map(|_| *title));
            set_of.push(set.map(|(number, _)| number));
        }
        let subsets = subsets(rows);
        let state = |row: &Row| {
            let accepts = row.tags.contains(&Tag::Final).then_some(0);
            let mut state = NfaState { name: row.name.into(), accepts, ..NfaState::default() };
            for &(column, cell) in &row.cells {
                let targets = targets(text, rows, &subsets, cell)?;
                match set_of[column] {
                    Some(set) => state.moves.extend(targets.into_iter().map(|target| (set, target))),
                    None => state.empty_moves.extend(targets),
                }
            }
            Ok(state)
        };
        Nfa::new(rows.values().map(state).collect::<Result<_, Diagnostic>>()?, &sets, &headings)
    }
}
