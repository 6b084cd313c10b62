//! Turning our own Chinese words in an answer back into English.
//!
//! A key that is printed in Chinese says 相對 where the English one says `relative`. Checkers know only the English, so
//! a cell that is one of our translations is replaced as it is read. A mark then cannot depend on a language.

use std::collections::HashMap;

use sicpas_base::{Locale, Message};

use super::{Entry, tidy};
use crate::answers::meaning::words;
use crate::table::{Cell, Table};

/// So many Chinese characters in one phrase make a sentence, and not a cell.
const SENTENCE: usize = 6;

fn is_chinese(character: char) -> bool {
    ('\u{4E00}'..='\u{9FFF}').contains(&character)
}

pub(crate) fn has_chinese(text: &str) -> bool {
    text.contains(is_chinese)
}

/// Chinese has neither small letters nor blanks between its words, by which an English sentence is known.
pub(crate) fn is_chinese_sentence(text: &str) -> bool {
    text.chars().filter(|&character| is_chinese(character)).count() >= SENTENCE
}

/// Whether a text is a message, in any language.
pub(crate) fn says(text: &str, message: &Message) -> bool {
    message.wordings().iter().any(|wording| tidy(wording) == tidy(text))
}

/// For each language but English, the English of some messages by their translations.
pub(crate) struct Glossary(Vec<HashMap<String, String>>);

impl Glossary {
    pub(crate) fn of(messages: &[Message]) -> Self {
        let of_locale = |&locale: &Locale| {
            let mut english = HashMap::new();
            for message in messages {
                let translation = words(&tidy(&message.in_locale(locale)));
                if has_chinese(&translation) {
                    english.entry(translation).or_insert_with(|| tidy(&message.in_locale(Locale::English)));
                }
            }
            english
        };
        Self(Locale::ALL[1..].iter().map(of_locale).collect())
    }

    /// The entries of the catalogue whose names start alike.
    fn entries(prefix: &str) -> impl Iterator<Item = Message> {
        let names = crate::CATALOGUE.entries().filter(move |name| name.starts_with(prefix));
        names.filter_map(|name| crate::CATALOGUE.look_up(name.to_owned()))
    }

    /// The headings of all our tables.
    pub(super) fn of_headings() -> Self {
        Self::of(&Self::entries("column-").collect::<Vec<_>>())
    }

    /// Lets the language that knows most of some texts decide a word that both have. 程序 is a procedure in Taiwan, and
    /// a program on the mainland.
    fn prefer_language_of(&mut self, texts: &[&String]) {
        self.0.sort_by_cached_key(|english| texts.iter().filter(|text| english.contains_key(&words(text))).count());
    }

    pub(super) fn english(&self, text: &str) -> Option<&str> {
        let text = words(text);
        self.0.iter().rev().find_map(|english| english.get(&text)).map(String::as_str)
    }

    /// Puts a text into English, if it is one of the translations.
    pub(crate) fn restore(&self, text: &mut String) {
        if let Some(english) = self.english(text) {
            english.clone_into(text);
        }
    }
}

/// What may stand in one column of a key. Where that has a [term](Cell::Term), a student may write any other.
fn phrases_of(key: &Table, column: usize) -> Vec<Message> {
    let mut messages = Vec::new();
    let mut has_terms = false;
    for row in &key.rows {
        match &row[column] {
            Cell::Message(message) => messages.push(message.clone()),
            Cell::Term(_) => has_terms = true,
            Cell::Empty | Cell::Number(_) | Cell::Real(_) | Cell::Text(_) => {}
        }
    }
    if has_terms {
        messages.extend(Glossary::entries("term-"));
    }
    messages
}

/// A cell of an answer, to quote in a reason. If it is in our words, which were read as English, it is translated again.
pub(crate) fn quoted(text: &str, key: &Table, column: &str) -> Message {
    let phrases = key.keys().position(|it| it == column).map(|column| phrases_of(key, column)).unwrap_or_default();
    let ours = phrases.into_iter().find(|phrase| phrase.in_locale(Locale::English) == text);
    ours.unwrap_or_else(|| Message::verbatim(text))
}

/// Puts the cells of rows that have the columns of a key into English.
pub(crate) fn restore_rows(rows: &mut [Entry], key: &Table) {
    for column in 0..key.columns.len() {
        let chinese: Vec<&String> =
            rows.iter().map(|row| &row.cells[column]).filter(|cell| has_chinese(cell)).collect();
        if !chinese.is_empty() {
            let mut glossary = Glossary::of(&phrases_of(key, column));
            glossary.prefer_language_of(&chinese);
            for row in rows.iter_mut() {
                glossary.restore(&mut row.cells[column]);
            }
        }
    }
}

/// What stands for each argument of a message that is used as a pattern.
pub(crate) const GAPS: [char; 3] = ['\u{E000}', '\u{E001}', '\u{E002}'];

/// The English of a text that is a translation of `pattern`, with anything in its [`GAPS`].
pub(crate) fn by_pattern(text: &str, pattern: &Message) -> Option<String> {
    let [_, translations @ ..] = pattern.wordings().map(|wording| tidy(&wording));
    let gaps = translations.iter().filter(|it| has_chinese(it)).find_map(|translation| fill(translation, text))?;
    let mut english = pattern.in_locale(Locale::English);
    for (gap, filling) in gaps {
        english = english.replace(gap, filling);
    }
    Some(english)
}

/// What a text has in each gap of a pattern, if it has the rest of the pattern.
fn fill<'a>(pattern: &str, text: &'a str) -> Option<Vec<(char, &'a str)>> {
    let mut fixed = pattern.split(GAPS).map(str::trim);
    let mut rest = text.trim().strip_prefix(fixed.next()?)?;
    let mut fillings = Vec::new();
    let gaps = pattern.chars().filter(|character| GAPS.contains(character));
    for (gap, after) in gaps.zip(fixed) {
        let (filling, later) = if after.is_empty() { (rest, "") } else { rest.split_once(after)? };
        fillings.push((gap, filling.trim()));
        rest = later;
    }
    rest.is_empty().then_some(fillings)
}
