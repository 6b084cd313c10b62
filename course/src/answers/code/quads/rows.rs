//! Finding the rows of intermediate code in an answer, among its titles, headings, comments and rules.

use std::ops::RangeInclusive;

use sicpas_base::{Message, message};
use sicpas_compiler::quad::listing;

use super::notation::{self, Statement, is_number, label};
use crate::answers::Answer;
use crate::answers::code::formula::{self, is_in_name};
use crate::answers::meaning::words;
use crate::answers::read::english::says;
use crate::answers::read::{Filled, tidy};
use crate::failure::Outcome;
use crate::table::{Table, row};

/// A line with this many words and nothing of a quadruple is a remark.
const SENTENCE: usize = 4;

/// The most bytes in one of several tuples on a line.
const LONGEST_TUPLE: usize = 200;

/// The most labels on one line.
const MOST_LABELS: usize = 8;

/// A row before it is understood.
#[derive(Clone)]
pub(super) struct Written {
    /// Its line in the file.
    pub(super) line: u32,
    /// Its number and its labels.
    pub(super) labels: Vec<String>,
    pub(super) text: String,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// Which row of the answer it is, from 1.
    pub(super) position: usize,
    /// Its line in the file.
    pub(super) line: u32,
    /// What a jump may call it.
    pub(super) labels: Vec<String>,
    pub(super) statement: Statement,
}

/// The rows that the compiler made, as an answer's would be read.
pub(super) fn of_listing(rows: &[listing::Row]) -> Option<Vec<Row>> {
    let shown = rows.iter().filter(|row| row.kind != listing::RowKind::FirstValue);
    let read = |(row, position): (&listing::Row, usize)| {
        let fields = [&row.op1, &row.op2, &row.result].map(|field| tidy(field));
        let statement = notation::quadruple(&[row.operation, &fields[0], &fields[1], &fields[2]], &|_| false)?;
        Some(Row { position, line: 0, labels: row.number.iter().map(u32::to_string).collect(), statement })
    };
    shown.zip(1..).map(read).collect()
}

/// The rows below headings, in whatever order their columns are, or else every line that has text.
pub(super) fn written(answer: &Answer, key: &Table) -> Vec<Written> {
    let columns = ["n", "label", "operation", "op1", "op2", "result", "source", "comment"];
    let operands = || key.rows.iter().flat_map(|row| &row[2..]).map(|cell| tidy(&cell.to_string()));
    let longest = operands().max_by_key(String::len);
    let headings = Table::new(Message::verbatim(""), columns).with_rows([row!["", "", "", longest]]);
    let has_operands = |table: &Filled| table.rows.iter().any(|row| !table.cell(row, "op1").is_empty());
    let Some(table) = answer.headed_table(&headings, &["operation"]).filter(has_operands) else {
        return answer.lines().flat_map(|(line, text)| on_line(line, text)).collect();
    };
    // Plain text writes a long string on several lines, and does not show whether there was a blank between them.
    let unwrapped = |cell: &String| match cell.contains('\n') {
        true => operands().find(|whole| words(whole) == words(cell)).unwrap_or_else(|| cell.replace('\n', " ")),
        false => cell.clone(),
    };
    let mut rows = Vec::new();
    let mut entries = table.rows.iter().peekable();
    let mut wrapped_lines = 0;
    for (line, text) in answer.lines().skip_while(|&(line, _)| line < table.rows[0].line) {
        let entry = entries.next_if(|entry| entry.line <= line);
        if entry.is_none() && wrapped_lines > 0 {
            wrapped_lines -= 1;
            continue;
        }
        wrapped_lines = entry.iter().flat_map(|it| &it.cells).map(|it| it.matches('\n').count()).max().unwrap_or(0);
        let in_cells = entry.filter(|entry| !entry.cells[2].is_empty()).and_then(|entry| {
            let marks = entry.cells[..2].iter().filter(|cell| !cell.is_empty());
            let marks = marks.map(|cell| format!("{}:", cell.trim_end_matches([':', '.'])));
            cut(line, &marks.chain(entry.cells[2..6].iter().map(unwrapped)).collect::<Vec<_>>().join(" "), false)
        });
        // A line that does not fit the columns may still be a row, in a notation of the student's own.
        match in_cells {
            Some(row) if is_read(&row) || !on_line(line, text).iter().any(is_read) => rows.push(row),
            _ => rows.extend(on_line(line, text)),
        }
    }
    rows
}

fn is_read(row: &Written) -> bool {
    notation::statement(&row.text, &|_| false).is_some()
}

/// The rows on a line: one as a rule, or several tuples, or several statements with `;` between them.
fn on_line(line: u32, text: &str) -> Vec<Written> {
    let Some(whole) = cut(line, text, true) else { return Vec::new() };
    if is_read(&whole) {
        return vec![whole];
    }
    let text = tidy(text);
    let statements: Vec<Written> = text.split(';').filter_map(|piece| cut(line, piece, true)).collect();
    let mut tuples = vec![String::new()];
    for piece in text.split_inclusive(')') {
        let latest = tuples.len() - 1;
        tuples[latest] += piece;
        let has_fields = tuples[latest].trim_start_matches([',', ' ']).contains(',');
        if has_fields && tuples[latest].matches('(').count() == tuples[latest].matches(')').count() {
            tuples.push(String::new());
        }
        if tuples[latest].len() > LONGEST_TUPLE {
            return vec![whole];
        }
    }
    let tuples: Vec<Written> = tuples.iter().filter_map(|piece| cut(line, piece, true)).collect();
    let are_rows = |rows: &Vec<Written>| !rows.is_empty() && rows.iter().all(is_read);
    [statements, tuples].into_iter().find(are_rows).unwrap_or(vec![whole])
}

/// The lines in which the whole of the source has been copied out, if it has several. It is as [`words`] spells it.
pub(super) fn copy_of(source: &str, answer: &Answer) -> Option<RangeInclusive<u32>> {
    let mut copy: Option<(u32, &str)> = None;
    for (line, text) in answer.lines() {
        let text = words(&tidy(text));
        let goes_on = copy.and_then(|(first, rest)| Some((first, rest.strip_prefix(&text)?)));
        copy = goes_on.or_else(|| Some((line, source.strip_prefix(&text).filter(|_| !text.is_empty())?)));
        if let Some((first, "")) = copy {
            let is_quadruples = |(line, text): (u32, &str)| {
                on_line(line, text)
                    .iter()
                    .all(|row| notation::statement(&row.text, &|_| false).is_some_and(|it| is_simple(&it)))
            };
            return Some(first..=line)
                .filter(|_| first < line && !answer.part(first..line + 1).lines().all(is_quadruples));
        }
    }
    None
}

/// Takes the number and the labels off a line. One that is only drawn, or only a comment, gives nothing.
fn cut(line: u32, text: &str, has_markup: bool) -> Option<Written> {
    let text = tidy(text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").replace("&nbsp;", " ");
    let text = formula::plain(&without_comment(&text, has_markup));
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let mut rest = text.trim_matches(is_gap);
    if rest.ends_with(").") && rest.contains(',') {
        rest = rest.trim_end_matches('.');
    }
    if !rest.contains(char::is_alphanumeric) {
        return None;
    }
    // A dash before an assignment or a tuple marks an item in a list, and is no operator.
    let is_item = |item: &&str| item.contains('=') || item.starts_with('(') && item.matches(',').count() >= 2;
    rest = rest.strip_prefix("- ").map(str::trim_start).filter(is_item).unwrap_or(rest);
    let mut labels = Vec::new();
    while let Some((found, after)) = leading_label(rest).filter(|_| labels.len() < MOST_LABELS) {
        labels.push(found);
        rest = after.trim_start_matches(is_gap);
    }
    // A row that a pass has removed may keep its number.
    if ["(deleted)", "(removed)", "(eliminated)"].iter().any(|word| rest.eq_ignore_ascii_case(word)) {
        rest = "";
    }
    Some(Written { line, labels, text: rest.to_owned() })
}

/// `(7)`, `7.`, `7`, `L1:` or `LABEL L1`, and what follows it.
fn leading_label(text: &str) -> Option<(String, &str)> {
    if let [operation, ref fields @ ..] = notation::tuple(text)[..]
        && operation.eq_ignore_ascii_case("label")
        && let [name] = fields.iter().filter(|field| !notation::is_left_empty(field)).collect::<Vec<_>>()[..]
    {
        return Some((label(name)?, ""));
    }
    let inner = text.strip_prefix(['(', '[']).unwrap_or(text);
    let (word, after) = inner.split_at(inner.find(|it| !is_in_name(it)).unwrap_or(inner.len()));
    let word = label(word)?;
    let after = if inner.len() < text.len() { after.strip_prefix([')', ']'])? } else { after };
    match after.trim_start().strip_prefix(':').filter(|rest| !rest.starts_with('=')) {
        Some(rest) => Some((word, rest)),
        None => is_number(&word).then(|| (word, after.strip_prefix(['.', ')', '、']).unwrap_or(after))),
    }
}

/// A line up to its comment, with blanks for whatever parts or wraps the cells of a table.
fn without_comment(text: &str, has_markup: bool) -> String {
    let mut kept = String::new();
    let mut is_quoted = false;
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        let rest = &text[at + character.len_utf8()..];
        match character {
            '\\' if has_markup && rest.starts_with(|it: char| it.is_ascii_punctuation()) => {
                kept.extend(characters.next().map(|(_, escaped)| escaped));
            }
            // A spreadsheet needs an apostrophe before an operator, and that opens no string.
            '\'' if !is_quoted
                && rest.starts_with(['+', '-', '=', '@', '*', '/', ':'])
                && rest.matches('\'').count().is_multiple_of(2) => {}
            '\'' => {
                is_quoted = !is_quoted;
                kept.push(character);
            }
            _ if is_quoted => kept.push(character),
            '{' => break,
            '/' if rest.starts_with(['/', '*']) => break,
            '#' if at == 0 || rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic) => break,
            '`' if rest.starts_with("``") => break,
            '|' | '│' | '"' | '`' | ';' | '\n' => kept.push(' '),
            _ => kept.push(character),
        }
    }
    kept
}

/// Reads each row with `read`, and numbers those that the student has not, from `first`.
///
/// `source` is the question's text as [`words`] spells it, since people copy that above their working.
pub(super) fn understand(
    answer: &Answer,
    written: &[Written],
    first: u64,
    source: &str,
    mut read: impl FnMut(&str, u64) -> Option<Statement>,
) -> Outcome<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut labels = Vec::new();
    let mut next = first;
    let mut title = None;
    for Written { line, labels: own, text } in written {
        let given = own.iter().find_map(|label| label.parse().ok());
        let statement = read(text, given.unwrap_or(next));
        let is_copied = given.is_none() && source.contains(&words(text)) && !statement.as_ref().is_some_and(is_simple);
        let Some(statement) = statement.filter(|_| !is_copied) else {
            if text.is_empty() {
                labels.extend(own.iter().cloned());
            } else if is_copied || is_prose(text, given.is_some(), rows.is_empty()) {
                title = title.or(Some(*line).filter(|_| !is_copied && !is_ours(text)));
            } else if !text.starts_with("INIT ") && !text.starts_with("INIT,") {
                return Err(unreadable(answer, *line));
            }
            continue;
        };
        labels.extend(own.iter().cloned());
        if !matches!(statement, Statement::Check { .. }) {
            labels.extend(Some(next.to_string()).filter(|_| given.is_none()));
            next = given.unwrap_or(next).saturating_add(1);
        }
        rows.push(Row { position: rows.len() + 1, line: *line, labels: std::mem::take(&mut labels), statement });
    }
    if rows.is_empty() {
        let has_headings = written.iter().any(|row| row.text.to_lowercase().contains("op1"));
        return title.filter(|_| !has_headings).map_or(Ok(rows), |line| Err(unreadable(answer, line)));
    }
    if !labels.is_empty() {
        rows.push(Row {
            position: rows.len() + 1,
            line: rows[rows.len() - 1].line,
            labels,
            statement: Statement::Nothing,
        });
    }
    Ok(rows)
}

fn unreadable(answer: &Answer, line: u32) -> crate::failure::Failure {
    answer.unreadable(line, message!("quads-unreadable")).with_help(message!("quads-unreadable.help"))
}

/// Whether a statement has one operation at most, so that it may be a quadruple as well as a line of the source.
fn is_simple(statement: &Statement) -> bool {
    use formula::Formula::{Binary, Element, Name, Real, Target, Unary, Whole};
    let is_leaf = |it: &formula::Formula| matches!(it, Name(_) | Whole(_) | Real(_) | Target(_));
    match statement {
        Statement::Assign { to: Element(..), .. } | Statement::Assign { value: Element(..), .. } => false,
        Statement::Assign { value: Binary(_, left, right), .. } => is_leaf(left) && is_leaf(right),
        Statement::Assign { value: Unary(_, operand), .. } => is_leaf(operand),
        _ => true,
    }
}

/// Whether a line is the title of one of our own tables.
fn is_ours(text: &str) -> bool {
    [message!("quadruples-title"), message!("triples-title")].iter().any(|title| says(text, title))
}

/// Whether a line that is no quadruple is a title or a remark, and not a row with a slip of the pen.
fn is_prose(text: &str, is_numbered: bool, is_above_rows: bool) -> bool {
    let fields = notation::tuple(text);
    let first = fields.first().map_or_else(String::new, |field| field.to_uppercase());
    let is_operation = formula::infix(&first).is_some()
        || listing::JUMPS.iter().any(|&(_, jump)| jump == first)
        || ["J", "IF", "GOTO", "CALL", "PARAM"].contains(&first.as_str());
    if is_operation || text.contains('=') || text.starts_with('(') && text.contains(',') {
        return false;
    }
    let is_word =
        |field: &&&str| field.len() > 1 && field.trim_end_matches(['.', ':', '?']).chars().all(char::is_alphabetic);
    let is_sentence = fields.iter().filter(is_word).count() >= SENTENCE || text.contains(|it: char| it > '\u{2E80}');
    is_sentence || is_above_rows && (!is_numbered || fields.iter().all(|field| is_word(&field)))
}
