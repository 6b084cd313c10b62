//! What an editor says of a word, and which words it offers. The facts are rows of the views' tables.

use sicpas_base::message;
use sicpas_compiler::{check, syntax};

use crate::failure::Outcome;
use crate::page::{Figure, Medium, Page};
use crate::session::Session;
use crate::source::Language;
use crate::table::{Cell, Row, Table};
use crate::views;

/// The heading and the text of some cells of a row.
pub(crate) type Facts = Vec<(String, String)>;

/// Gives the text of any column of one row.
pub(crate) type Cells<'a> = &'a dyn Fn(&str) -> String;

/// The first table that `show` makes, even if it then fails.
pub(crate) fn first_table<T>(show: impl FnOnce(&mut Page) -> Outcome<T>) -> Option<Table> {
    let (figures, _) = Page::new(Medium::Data).fill(show);
    figures.into_iter().find_map(|figure| if let Figure::Table(table) = figure { Some(table) } else { None })
}

/// The main table of a view, as far as it gets with a source that may have errors.
pub(crate) fn table(view: &str, session: &Session) -> Option<Table> {
    first_table(|page| views::show_unchecked(view, session, page))
}

pub(crate) fn text(table: &Table, row: &Row, key: &str) -> String {
    table.keys().zip(row).find(|(own, _)| *own == key).map(|(_, cell)| cell.to_string()).unwrap_or_default()
}

/// The first row of a table that `is_wanted`, without its empty cells.
pub(crate) fn facts_in(table: &Table, is_wanted: impl Fn(Cells) -> bool) -> Option<Facts> {
    let row = table.rows.iter().find(|row| is_wanted(&|key| text(table, row, key)))?;
    let cells = table.labels().into_iter().zip(row).filter(|(_, cell)| **cell != Cell::Empty);
    Some(cells.map(|(label, cell)| (label, cell.to_string())).collect())
}

/// The same, of a view.
pub(crate) fn facts(view: &str, session: &Session, is_wanted: impl Fn(Cells) -> bool) -> Option<Facts> {
    facts_in(&table(view, session)?, is_wanted)
}

/// For a mnemonic, its row of OPTAB and how the line is encoded.
pub(crate) fn instruction(session: &Session, mnemonic: &str, line: u32) -> Option<Vec<Facts>> {
    let operation = facts("optab", session, |cell| cell("mnemonic").eq_ignore_ascii_case(mnemonic))?;
    let encoding = facts("encoding", session, |cell| cell("line") == line.to_string());
    Some([operation].into_iter().chain(encoding).collect())
}

/// The words that every program of a language may use, each with a remark, which may be empty.
pub(crate) fn own_words(language: Language) -> Vec<(String, String)> {
    let mut words = Vec::new();
    if language == Language::Pascal {
        words.extend(syntax::reserved_words().map(|word| (word.to_lowercase(), String::new())));
        words.extend(check::predefined_names().map(|name| (name.to_owned(), message!("predefined-word").into())));
    } else if language == Language::Assembly {
        words.extend(sicpas_assembler::operations().map(|name| (name.to_owned(), String::new())));
    }
    words
}
