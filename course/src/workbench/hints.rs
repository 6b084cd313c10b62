//! What the editor says of a word under the mouse, and which words it offers. Both are read from the views' tables.

use serde_json::{Value, json};

use super::draft::Draft;
use crate::engine::Task;
use crate::failure::Outcome;
use crate::hints::{Facts, facts, instruction, own_words, table, text};
use crate::session::Session;
use crate::source::Language;

fn session(draft: &Draft) -> Outcome<Session> {
    let request = draft.request(Task::Load)?;
    Ok(Session::new(request.program, request.settings))
}

/// For a name, its row of the symbol table. For a mnemonic, its row of OPTAB and how that line is encoded.
pub(super) fn describe(draft: &Draft, word: &str, line: u32) -> Outcome<Vec<Facts>> {
    let session = &session(draft)?;
    if draft.is_in(Language::Pascal) {
        let line = line.to_string();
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
    if let Some(facts) = instruction(session, word, line) {
        return Ok(facts);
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
        words.extend(own_words(draft.document.language()?));
    }
    let mut seen = std::collections::HashSet::new();
    words.retain(|(word, _)| seen.insert(word.to_lowercase()));
    Ok(words.into_iter().map(|(label, detail)| json!({ "label": label, "detail": detail })).collect())
}
