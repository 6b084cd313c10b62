//! A listing as assemblers and the book print it, in which only the source statement shows where the columns are.

use sicpas_assembler::Role as Kind;

use super::{CODE, Listing};
use crate::answers::read::{Entry, Filled, tidy};
use crate::answers::{Answer, Checker, meaning};
use crate::views::assembler;

/// How many lines of the program an answer may leave out in a row, and still be followed.
const LOOKAHEAD: usize = 50;

/// The most words before a statement: a line number, a location, a block and object code.
const MOST_BEFORE: usize = 4;

/// A line of an answer in which a statement of the program was found.
struct Found {
    line: u32,
    /// The statement's row in the key.
    row: usize,
    /// The words before it.
    before: Vec<String>,
    /// The object code after it.
    code: Option<String>,
    /// The word after it.
    next_word: Option<String>,
}

impl Listing {
    /// Reads such a listing. The location stands before a statement, and the object code after it or between the two.
    pub(super) fn read_as_printed(&self, answer: &Answer) -> Option<Filled> {
        let spellings: Vec<[String; 2]> = (0..self.lines.len()).map(|row| self.spellings(row)).collect();
        let mut found = Vec::new();
        let mut next = 0;
        for (number, text) in answer.lines().filter(|(_, text)| !text.contains('|')) {
            let words: Vec<String> = tidy(text).split_whitespace().map(str::to_uppercase).collect();
            let mut rows = (next..self.lines.len()).take(LOOKAHEAD);
            if let Some((row, (start, end))) =
                rows.find_map(|row| Some((row, spellings[row].iter().find_map(|spelling| find(spelling, &words))?)))
            {
                let after = words[end..].iter().take_while(|word| word.bytes().all(|digit| digit.is_ascii_hexdigit()));
                // A comment may start with a word such as ADD or A.
                let digits = 2 * self.assembly.code(self.line(row)).len();
                let code = after.fold(String::new(), |code, word| if code.len() < digits { code + word } else { code });
                found.push(Found {
                    line: number,
                    row,
                    before: words[..start].to_vec(),
                    code: (!code.is_empty()).then_some(code),
                    next_word: words.get(end).cloned(),
                });
                next = row + 1;
            }
        }
        let with_bytes = || found.iter().filter(|it| self.line(it.row).length > 0);
        if 2 * with_bytes().count() <= self.assembly.lines.iter().filter(|line| line.length > 0).count() {
            return None;
        }
        // What stands before a statement is its line number, its location, its block and its object code, or some of these.
        let has_blocks = assembler::has_blocks(&self.assembly);
        let asks_for_code = self.sheet.key().keys().any(|key| key == CODE.0);
        let is_code_before = asks_for_code && with_bytes().all(|it| it.code.is_none());
        let is_location_after = !asks_for_code && with_bytes().all(|it| it.before.is_empty());
        let has_code = |row: usize| is_code_before && !self.assembly.code(self.line(row)).is_empty();
        let beside_location = |row: usize| usize::from(has_blocks) + usize::from(has_code(row));
        let is_numbered = with_bytes().any(|it| it.before.len() > 1 + beside_location(it.row));

        let mut filled = self.sheet.nothing_filled();
        for Found { line, row, before, code, next_word } in &found {
            let skipped = usize::from(is_numbered && self.line(*row).role != Kind::Literal).min(before.len());
            let before = &before[skipped..];
            let code = if has_code(*row) { before.last().filter(|_| before.len() > 1) } else { code.as_ref() };
            let cell = |column: &str| match column {
                "location" if is_location_after => next_word.clone().unwrap_or_default(),
                "location" => before.first().map_or("", |word| word.trim_end_matches(':')).to_owned(),
                "object code" => code.cloned().unwrap_or_default(),
                "line" | "operation" | "instruction" => self.sheet.expected(*row, column).to_owned(),
                _ => String::new(),
            };
            filled.rows.push(Entry { line: *line, cells: filled.keys().map(cell).collect() });
        }
        Some(filled)
    }

    /// The statement of a row, with its label and without, in capitals and with no blanks.
    fn spellings(&self, row: usize) -> [String; 2] {
        let parts = self.assembly.parts(self.line(row));
        let label = if self.line(row).role == Kind::Literal { b"*" } else { parts.label };
        let text = |fields: &[&[u8]]| meaning::words(&tidy(&String::from_utf8_lossy(&fields.concat())));
        [text(&[label, parts.operation, parts.operand]), text(&[parts.operation, parts.operand])]
    }
}

/// Where the words that spell a statement start and end.
fn find(spelling: &str, words: &[String]) -> Option<(usize, usize)> {
    (0..words.len().min(MOST_BEFORE + 1)).find_map(|start| {
        let mut rest = spelling;
        for (end, word) in (start + 1..).zip(&words[start..]) {
            rest = rest.strip_prefix(word.as_str())?;
            if rest.is_empty() {
                return Some((start, end));
            }
        }
        None
    })
}
