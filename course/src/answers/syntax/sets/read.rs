//! Reading the sets from equations or from a table.

use sicpas_base::message;

use super::notation::{Kind, equations};
use super::{FirstAndFollow, Name, Written, senses};
use crate::answers::meaning::{says_nothing, words};
use crate::answers::read::grid::{Axes, GridRow};
use crate::answers::syntax::parts::written_lines;
use crate::answers::syntax::vocabulary::{Sense, Word, no_such_symbol};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;

impl FirstAndFollow {
    /// The name and the text of each set that an answer has, and its row.
    fn texts(&self, answer: &Answer) -> Outcome<Vec<(Name, usize, String)>> {
        let nonterminal = |line, name: &str| {
            self.vocabulary.nonterminal(name).ok_or_else(|| answer.unreadable(line, no_such_symbol(name)))
        };
        let mut texts = Vec::new();
        let mut row = 0;
        for (line, text) in written_lines(answer) {
            let unfinished = || answer.unreadable(line, message!("set-not-written-out"));
            for (names, members) in equations(&text).ok_or_else(unfinished)? {
                row += 1;
                // The set of a terminal, or of a right side, is only working.
                let is_working =
                    |name: &str| self.vocabulary.nonterminal(name).is_none() && self.vocabulary.symbols(name).is_some();
                for (kind, name) in names.into_iter().filter(|(_, name)| !is_working(name)) {
                    texts.push(((kind, nonterminal(line, name)?), row, members.to_owned()));
                }
            }
        }
        if row > 0 {
            return Ok(texts);
        } else if let Some(texts) = self.in_sections(answer) {
            return Ok(texts);
        }
        let is_row = |name: &str| self.vocabulary.nonterminal(name).is_some();
        let grid = answer.grid(&Axes { key: &self.blank(), column: &Kind::read, is_row: &is_row })?;
        for (row, GridRow { line, name, cells }) in (1..).zip(grid.rows) {
            for (kind, text) in cells {
                if text.starts_with('{') != text.ends_with('}') && self.vocabulary.word("{").is_none() {
                    let help = message!("set-cut-apart.help");
                    return Err(answer.unreadable(line, message!("set-cut-apart", text)).with_help(help));
                }
                texts.push(((kind, nonterminal(line, &name)?), row, text));
            }
        }
        Ok(texts)
    }

    /// Reads a line such as `FIRST:` with a line such as `S = {a, b}` below it for each set, if there is nothing else.
    fn in_sections(&self, answer: &Answer) -> Option<Vec<(Name, usize, String)>> {
        let (mut texts, mut section) = (Vec::new(), None);
        for (_, text) in written_lines(answer) {
            if let Some(kind) = Kind::read(text.trim_end_matches(':')) {
                section = Some(kind);
            } else {
                let (name, members) = text.split_once([':', '='])?;
                let name = (section?, self.vocabulary.nonterminal(name.trim())?);
                texts.push((name, texts.len() + 1, members.trim().to_owned()));
            }
        }
        Some(texts)
    }

    pub(super) fn read(&self, answer: &Answer) -> Outcome<Written> {
        let mut written = Written::new();
        let epsilon = || Word { sense: Sense::Empty, text: "ε".to_owned(), spelling: None };
        for (name, row, text) in self.texts(answer)? {
            let members = if name.0 == Kind::Nullable {
                let is_denied = says_nothing(&text)
                    || ["NO", "N", "FALSE", "F", "0", "×", "✗", "否"].contains(&words(&text).as_str());
                Vec::from_iter((!is_denied).then(epsilon))
            } else {
                let members =
                    |set: &str| self.vocabulary.members(set.trim(), |words| senses(words) == self.expected(name));
                if self.vocabulary.word("∪").is_some() {
                    members(&text)
                } else {
                    text.split('∪').flat_map(members).collect()
                }
            };
            written.entry(name).or_insert((row, Vec::new())).1.extend(members);
        }
        // A column that says which nonterminals are nullable stands for the ε in FIRST.
        for nonterminal in self.vocabulary.grammar.nonterminals() {
            if let Some((row, members)) = written.get(&(Kind::Nullable, nonterminal)).cloned() {
                written.entry((Kind::First, nonterminal)).or_insert((row, Vec::new())).1.extend(members);
            }
        }
        Ok(written)
    }
}
