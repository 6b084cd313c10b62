//! The ways to type a tree. Each is read into the same list: the nodes from the root down, each with its depth.
//!
//! ```text
//! E                [E [E [T id]] + [T id]]      depth  symbol
//!   E                                               0  E
//!     T            E(E(T(id)) + T(id))              1  E
//! ```

use std::collections::HashMap;

use sicpas_base::message;

use crate::answers::Answer;
use crate::answers::meaning::number;
use crate::answers::read::{Filled, tidy};
use crate::answers::syntax::parts::{first_line, written_lines};
use crate::answers::syntax::vocabulary::{Sense, Vocabulary, Word, no_such_symbol};
use crate::failure::Outcome;
use crate::table::Table;

/// What an outline may have before a label: lines, and the bullets of a list.
const STROKES: &str = "│├└─┄|`+-*\\.•·";
const BRACKETS: [(&str, &str); 2] = [("[", "]"), ("(", ")")];
const TAB: usize = 8;

/// A node as it was written.
pub(super) struct Label {
    /// A child has more than its parent.
    pub(super) depth: usize,
    pub(super) word: Word,
    pub(super) line: u32,
}

pub(super) struct Reader<'a> {
    pub(super) vocabulary: &'a Vocabulary,
    pub(super) answer: &'a Answer,
}

impl Reader<'_> {
    /// The nodes of the tree. There are none in a table that was left empty.
    pub(super) fn labels(&self) -> Outcome<Vec<Label>> {
        let headed = |columns: &[&'static str]| {
            let filled = self.answer.headed_table(&Table::untitled(columns.iter().copied()), &columns[..1])?;
            filled.has(columns[1]).then_some(filled)
        };
        if let Some(filled) = headed(&["depth", "symbol"]) {
            return self.without_gaps(self.by_depth(&filled)?);
        } else if let Some(filled) = headed(&["to", "name", "node", "contents"]) {
            return self.by_children(&filled);
        }
        if let Some(labels) = self.numbered() {
            return self.without_gaps(labels?);
        }
        for (line, text) in written_lines(self.answer) {
            if self.outlined(line, &text).is_some_and(|root| root.word.symbol().is_some()) {
                return self.outline(line);
            } else if let Some(style) = Style::of(&self.vocabulary.words(&text), self.vocabulary) {
                return self.bracketed(line, style);
            }
        }
        let Some(line) = first_line(self.answer) else { return Ok(Vec::new()) };
        let help = message!("no-tree-in-answer.help");
        Err(self.answer.unreadable(line, message!("no-tree-in-answer")).with_help(help))
    }

    /// The one symbol that a text is. A token may have its spelling after it.
    fn word(&self, text: &str) -> Option<Word> {
        let bare = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).filter(|it| !it.is_empty());
        let mut words = self.vocabulary.words(bare.unwrap_or(text));
        if words.len() > 2 {
            words.retain(|word| !["(", ")", ":", "="].contains(&word.text.as_str()));
        }
        match &words[..] {
            [only] if only.sense != Sense::Unknown => Some(only.clone()),
            [kind, token] if is_spelling_of(token, kind) => Some(token.clone()),
            _ => None,
        }
    }

    fn label(&self, line: u32, depth: usize, text: &str) -> Outcome<Label> {
        let word = self.word(text).ok_or_else(|| self.answer.unreadable(line, no_such_symbol(text)))?;
        Ok(Label { depth, word, line })
    }

    fn by_depth(&self, filled: &Filled) -> Outcome<Vec<Label>> {
        let mut labels = Vec::new();
        for row in &filled.rows {
            let Some(depth) = number(filled.cell(row, "depth")).and_then(|depth| usize::try_from(depth).ok()) else {
                return Err(self.answer.unreadable(row.line, message!("depth-not-number")));
            };
            labels.push(self.label(row.line, depth, filled.cell(row, "symbol"))?);
        }
        Ok(labels)
    }

    /// Depths that are written as numbers describe a tree only if none is passed over on the way down.
    fn without_gaps(&self, labels: Vec<Label>) -> Outcome<Vec<Label>> {
        match labels.array_windows().find(|[above, label]| label.depth > above.depth + 1) {
            Some([_, label]) => Err(self.answer.unreadable(label.line, message!("depth-not-number"))),
            None => Ok(labels),
        }
    }

    /// Reads the rows of that table without its headings, if every line starts with a depth.
    fn numbered(&self) -> Option<Outcome<Vec<Label>>> {
        let label = |(line, text): (u32, String)| {
            let (depth, symbol) = text.split_once([' ', '\t', ',', ':'])?;
            Some(self.label(line, depth.parse().ok()?, symbol.trim().trim_matches('"')))
        };
        written_lines(self.answer).map(label).collect()
    }

    /// Reads the table that stands for a picture in CSV, where each node lists the numbers of its children.
    fn by_children(&self, filled: &Filled) -> Outcome<Vec<Label>> {
        let children = |row| filled.cell(row, "to").split([' ', ',']).filter(|child| !child.is_empty());
        let mut unplaced: HashMap<&str, _> = filled.rows.iter().map(|row| (filled.cell(row, "node"), row)).collect();
        let mut roots = unplaced.clone();
        for child in filled.rows.iter().flat_map(children) {
            roots.remove(child);
        }
        let mut pending: Vec<_> = roots.into_iter().map(|(node, row)| (row.line, node, 0)).collect();
        pending.sort_unstable_by(|one, other| other.cmp(one));
        let mut labels = Vec::new();
        let misplaced = |line, node: &str| self.answer.unreadable(line, message!("node-misplaced", node));
        while let Some((line, node, depth)) = pending.pop() {
            let row = unplaced.remove(node).ok_or_else(|| misplaced(line, node))?;
            let text = format!("{} {}", filled.cell(row, "name"), filled.cell(row, "contents"));
            labels.push(self.label(row.line, depth, text.trim())?);
            pending.extend(children(row).rev().map(|child| (row.line, child, depth + 1)));
        }
        match unplaced.into_iter().min_by_key(|(_, row)| row.line) {
            Some((node, row)) => Err(misplaced(row.line, node)),
            None => Ok(labels),
        }
    }

    /// One line of an outline. Its depth is the column in which its label starts.
    fn outlined(&self, line: u32, text: &str) -> Option<Label> {
        let mut depth = 0;
        for (at, character) in text.char_indices() {
            let is_stroke = STROKES.contains(character);
            if !character.is_whitespace() && (!is_stroke || character.is_ascii() && text.len() - at < TAB) {
                let rest = tidy(&text[at..]);
                // A very deep outline stops moving right, and gives the depth as `[49]`.
                let numbered = || {
                    let (deeper, label) = rest.strip_prefix('[')?.split_once("] ")?;
                    Some((usize::from(deeper.parse::<u16>().ok()?), self.word(label)?))
                };
                match self.word(&rest).map(|word| (0, word)).or_else(numbered) {
                    Some((deeper, word)) => return Some(Label { depth: depth + deeper, word, line }),
                    None if !is_stroke => return None,
                    None => {}
                }
            }
            depth = match character {
                '\t' => (depth / TAB + 1) * TAB,
                '\u{3000}' => depth + 2,
                _ => depth + 1,
            };
        }
        None
    }

    fn outline(&self, first: u32) -> Outcome<Vec<Label>> {
        let mut labels = Vec::new();
        let mut follows_gap = false;
        for (line, text) in self.answer.lines().filter(|&(line, _)| line >= first) {
            match self.outlined(line, text.trim_end()) {
                Some(label) => labels.push(label),
                None if text.chars().all(|it| it.is_whitespace() || "│|".contains(it)) => {}
                None if follows_gap || text.starts_with("```") => break,
                None => {
                    let label = text
                        .trim_start_matches(|it: char| it.is_whitespace() || !it.is_ascii() && STROKES.contains(it));
                    let problem = message!("not-one-node", label = label.trim_end());
                    return Err(self.answer.unreadable(line, problem));
                }
            }
            follows_gap = text.trim().is_empty();
        }
        Ok(labels)
    }

    /// The words from a line on, up to a remark, without the commas that only part them.
    fn words_from(&self, first: u32) -> Vec<(u32, Word)> {
        let mut words: Vec<(u32, Word)> = Vec::new();
        for (line, text) in written_lines(self.answer).filter(|&(line, _)| line >= first) {
            let found = self.vocabulary.words(&text);
            let follows_gap = words.last().is_some_and(|&(last, _)| line > last + 1);
            if follows_gap && found.iter().any(|word| word.sense == Sense::Unknown && word.text.len() > 1) {
                break;
            }
            words.extend(found.into_iter().map(|word| (line, word)));
        }
        let commas = self.vocabulary.spellings.iter().filter(|spelling| *spelling == ",").count();
        if words.iter().filter(|(_, word)| word.text == ",").count() > commas {
            // Of three in a row, the second is a token.
            let is_comma = |at: usize| words.get(at).is_some_and(|(_, word)| word.text == ",");
            let is_kept = |at: usize| !is_comma(at) || is_comma(at + 1) && is_comma(at.wrapping_sub(1));
            words = (0..words.len()).filter(|&at| is_kept(at)).map(|at| words[at].clone()).collect();
        }
        words
    }

    /// A bracket may also be a token. It is one if it opens no subtree, or closes such a token.
    fn bracketed(&self, first: u32, Style { open, close, is_root_inside }: Style) -> Outcome<Vec<Label>> {
        let mut words = self.words_from(first);
        if open != "(" {
            words = with_spellings_joined(&words);
        }
        let text = |at: usize| words.get(at).map_or("", |(_, word)| word.text.as_str());
        let is_token = self.vocabulary.spellings.iter().any(|spelling| spelling == open);
        let mut labels = Vec::new();
        // For each subtree that is open, how many of its own tokens are brackets that have not been closed.
        let mut subtrees: Vec<usize> = Vec::new();
        let mut at = 0;
        while let Some((line, word)) = words.get(at) {
            let (root, inside) = if is_root_inside { (at + 1, at + 2) } else { (at, at + 2) };
            let has_bracket = text(if is_root_inside { at } else { at + 1 }) == open;
            let opens = words.get(root).filter(|(_, root)| {
                let holds_spelling = words.get(inside).is_some_and(|(_, token)| is_spelling_of(token, root));
                has_bracket && root.symbol().is_some() && (root.nonterminal().is_some() || holds_spelling || !is_token)
            });
            let depth = subtrees.len();
            at += 1;
            if let Some((_, root)) = opens {
                labels.push(Label { depth, word: root.clone(), line: *line });
                subtrees.push(0);
                at = inside;
            } else if word.text == close && subtrees.last().is_none_or(|&unclosed| unclosed == 0) {
                subtrees.pop().ok_or_else(|| self.answer.unreadable(*line, message!("bracket-not-opened", close)))?;
            } else if word.sense == Sense::Unknown {
                let name = if word.text == open { text(at) } else { &word.text };
                return Err(self.answer.unreadable(*line, no_such_symbol(name)));
            } else {
                if let Some(unclosed) = subtrees.last_mut() {
                    *unclosed = *unclosed + usize::from(word.text == open) - usize::from(word.text == close);
                }
                labels.push(Label { depth, word: word.clone(), line: *line });
            }
        }
        match words.last() {
            Some(&(line, _)) if !subtrees.is_empty() => {
                Err(self.answer.unreadable(line, message!("bracket-not-closed", open)))
            }
            _ => Ok(labels),
        }
    }
}

/// Whether two words are a token's spelling and its kind, as `ALPHA` and `id` are.
pub(super) fn is_spelling_of(token: &Word, kind: &Word) -> bool {
    token.spelling.is_some() && kind.spelling.is_none() && token.sense == kind.sense
}

/// The words with each `id ( ALPHA )` as one token.
fn with_spellings_joined(mut words: &[(u32, Word)]) -> Vec<(u32, Word)> {
    let mut joined = Vec::new();
    loop {
        words = match words {
            [(_, kind), (_, open), token, (_, close), rest @ ..]
                if open.text == "(" && close.text == ")" && is_spelling_of(&token.1, kind) =>
            {
                joined.push(token.clone());
                rest
            }
            [word, rest @ ..] => {
                joined.push(word.clone());
                rest
            }
            [] => return joined,
        };
    }
}

/// Which brackets a tree is written with, and whether a subtree's root stands inside them or before them.
#[derive(Clone, Copy)]
struct Style {
    open: &'static str,
    close: &'static str,
    is_root_inside: bool,
}

impl Style {
    /// The style of a tree that starts with these words, if one does.
    fn of(words: &[Word], vocabulary: &Vocabulary) -> Option<Self> {
        let [first, second, ..] = words else { return None };
        let is_root = |word: &Word| {
            word.symbol().is_some() && (word.terminal().is_none() || vocabulary.spellings.contains(&word.text))
        };
        BRACKETS.into_iter().find_map(|(open, close)| {
            let is_root_inside = first.text == open && is_root(second);
            (is_root_inside || second.text == open && is_root(first)).then_some(Self { open, close, is_root_inside })
        })
    }
}
