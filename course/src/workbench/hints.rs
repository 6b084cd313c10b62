//! What the editor says of a word under the mouse, and which words it offers. Both are read from the views' tables.

use serde_json::{Value, json};
use sicpas_base::message;
use sicpas_compiler::{check, syntax};

use super::draft::Draft;
use crate::engine::Task;
use crate::failure::Outcome;
use crate::page::{Figure, Medium, Page};
use crate::session::Session;
use crate::source::Language;
use crate::table::{Cell, Row, Table};
use crate::views;

/// The heading and the text of some cells of a row.
type Facts = Vec<(String, String)>;

fn session(draft: &Draft) -> Outcome<Session> {
    let request = draft.request(Task::Load)?;
    Ok(Session::new(request.program, request.settings))
}

/// The main table of a view, as far as it gets with a source that may have errors.
fn table(view: &str, session: &Session) -> Option<Table> {
    let (figures, _) = Page::new(Medium::Data).fill(|page| views::show_unchecked(view, session, page));
    figures.into_iter().find_map(|figure| if let Figure::Table(table) = figure { Some(table) } else { None })
}

fn text(table: &Table, row: &Row, key: &str) -> String {
    table.keys().zip(row).find(|(own, _)| *own == key).map(|(_, cell)| cell.to_string()).unwrap_or_default()
}

/// The first row of a view that `is_wanted`, which is given the text of any column.
fn facts(view: &str, session: &Session, is_wanted: impl Fn(&dyn Fn(&str) -> String) -> bool) -> Option<Facts> {
    let table = table(view, session)?;
    let row = table.rows.iter().find(|row| is_wanted(&|key| text(&table, row, key)))?;
    let cells = table.labels().into_iter().zip(row).filter(|(_, cell)| **cell != Cell::Empty);
    Some(cells.map(|(label, cell)| (label, cell.to_string())).collect())
}

/// For a name, its row of the symbol table. For a mnemonic, its row of OPTAB and how that line is encoded.
pub(super) fn describe(draft: &Draft, word: &str, line: u32) -> Outcome<Vec<Facts>> {
    let (session, line) = (&session(draft)?, line.to_string());
    if draft.is_in(Language::Pascal) {
        // The lines tell apart the names that several blocks declare.
        let symbol = facts("symbols", session, |cell| {
            let is_here = cell("line") == line || cell("used on").split(' ').any(|used| used == line);
            cell("name").eq_ignore_ascii_case(word) && !cell("kind").is_empty() && is_here
        });
        return Ok(Vec::from_iter(symbol));
    }
    if !draft.is_in(Language::Assembly) {
        return Ok(Vec::new());
    }
    if let Some(operation) = facts("optab", session, |cell| cell("mnemonic").eq_ignore_ascii_case(word)) {
        return Ok([operation].into_iter().chain(facts("encoding", session, |cell| cell("line") == line)).collect());
    }
    Ok(Vec::from_iter(facts("symbols", session, |cell| cell("name").eq_ignore_ascii_case(word))))
}

/// The program's own names, and then the language's.
pub(super) fn words(draft: &Draft) -> Outcome<Value> {
    let mut words: Vec<(String, String)> = Vec::new();
    if draft.is_in(Language::Pascal) || draft.is_in(Language::Assembly) {
        let symbols = table("symbols", &session(draft)?);
        let own = symbols.iter().flat_map(|table| table.rows.iter().map(move |row| (table, row)));
        words.extend(own.map(|(table, row)| (text(table, row, "name"), text(table, row, "type"))));
    }
    if draft.is_in(Language::Pascal) {
        words.extend(syntax::reserved_words().map(|word| (word.to_lowercase(), String::new())));
        words.extend(check::predefined_names().map(|name| (name.to_owned(), message!("predefined-word").into())));
    } else if draft.is_in(Language::Assembly) {
        words.extend(sicpas_assembler::operations().map(|name| (name.to_owned(), String::new())));
    }
    let mut seen = std::collections::HashSet::new();
    words.retain(|(word, _)| seen.insert(word.to_lowercase()));
    Ok(words.into_iter().map(|(label, detail)| json!({ "label": label, "detail": detail })).collect())
}
