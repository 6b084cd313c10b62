//! Reading sets of items: the view's table, or each state's name with its items after it.
//!
//! ```text
//! I0: S' -> . S          I1 = goto(I0, S)
//!     S -> . a S, $          [S' -> S ., $]
//! ```

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use sicpas_base::message;
use sicpas_grammar::lr::Item;
use sicpas_grammar::{Production, Symbol};

use crate::answers::Answer;
use crate::answers::meaning::{says_nothing, words};
use crate::answers::read::Filled;
use crate::answers::syntax::lr::{is_state_name, state_name};
use crate::answers::syntax::parts::{self, first_line, written_lines};
use crate::answers::syntax::rules::sides;
use crate::answers::syntax::vocabulary::{Sense, Vocabulary, Word};
use crate::failure::Outcome;
use crate::table::Table;

/// No line of items is longer than this.
const LONGEST: usize = 2_000;
/// So many periods are tried for the dot, and so many commas for the start of the lookaheads.
const MOST_TRIED: usize = 12;

const DOTS: [char; 6] = ['•', '·', '∙', '⋅', '●', '。'];

/// The items of a state, each with its lookaheads.
pub(super) type Items = BTreeMap<Item, BTreeSet<Sense>>;

/// A state as a student has it.
#[derive(Default)]
pub(super) struct Written {
    pub(super) items: Items,
    /// The row of each item.
    pub(super) rows: BTreeMap<Item, usize>,
    /// What has the form of an item, but of no production, with its row.
    pub(super) strays: Vec<(usize, String)>,
    /// A row, a symbol, and the name of the state that it is said to lead to.
    pub(super) moves: Vec<(usize, Option<Symbol>, String)>,
}

pub(super) struct Reader<'a> {
    vocabulary: &'a Vocabulary,
    answer: &'a Answer,
    states: IndexMap<String, Written>,
    /// The state that is being listed.
    current: Option<String>,
    row: usize,
}

impl<'a> Reader<'a> {
    /// The states of an answer, by name.
    pub(super) fn read(vocabulary: &'a Vocabulary, answer: &'a Answer) -> Outcome<IndexMap<String, Written>> {
        let mut reader = Self { vocabulary, answer, states: IndexMap::new(), current: None, row: 0 };
        let tables = parts::tables(answer, &Table::untitled(["state", "item", "goto", "lookahead"]), "item");
        for table in &tables {
            reader.table(table)?;
        }
        if tables.is_empty() {
            for (line, text) in written_lines(answer) {
                reader.line(line, &text)?;
            }
            if let Some(line) = first_line(answer).filter(|_| reader.row == 0) {
                let help = message!("no-items-in-answer.help");
                return Err(answer.unreadable(line, message!("no-items-in-answer")).with_help(help));
            }
        }
        Ok(reader.states)
    }

    fn table(&mut self, table: &Filled) -> Outcome {
        for entry in &table.rows {
            self.row += 1;
            let cell = |column| table.cell(entry, column);
            if !cell("state").is_empty() {
                self.current = Some(state_name(cell("state")));
            }
            // A long cell may have been wrapped, and a cell may have several items.
            let is_list = cell("item").lines().all(|line| sides(line).is_some());
            let texts: Vec<&str> = if is_list { cell("item").lines().collect() } else { vec![cell("item")] };
            for text in texts {
                self.add_with_move(entry.line, text, cell("lookahead"), cell("goto"))?;
            }
        }
        Ok(())
    }

    fn line(&mut self, line: u32, text: &str) -> Outcome {
        if text.len() > LONGEST {
            return Err(self.answer.unreadable(line, message!("items-line-too-long")));
        }
        let (text, goto) = self.without_goto(text);
        let text: &str = &with_name_first(&without_closure(text.trim_start_matches(['=', ' ', '#'])));
        // The augmented grammar may stand above the states.
        if self.current.is_none() && sides(text).is_some_and(|(_, right)| !has_dot(right)) {
            return Ok(());
        }
        let label = text.split_once([':', '=']).map_or(text, |(label, _)| label);
        let first_word = text.split_once([' ', '\t', ',']).map_or(text, |(word, _)| word);
        let is_name = |name: &&str| {
            is_state_name(name) && (self.vocabulary.nonterminal(name.trim()).is_none() || sides(text).is_none())
        };
        let name = [label, first_word].into_iter().find(is_name).filter(|name| {
            !text[name.len()..].trim_start().starts_with("::=")
                && sides(&text[name.len()..]).is_none_or(|(left, _)| !left.is_empty())
        });
        let rest = name.map_or(text, |name| &text[name.len()..]).trim_start_matches([':', '=', ' ', '\t', ',']);
        if let Some(name) = name.map(state_name) {
            if let Some((from, symbol)) = goto {
                self.states.entry(from).or_default().moves.push((self.row + 1, Some(symbol), name.clone()));
            }
            self.current = Some(name);
        }
        let is_braced = self.vocabulary.word("{").is_none();
        let rest = if is_braced { rest.trim_start_matches(['{', ' ']) } else { rest };
        let rest = rest.strip_suffix('}').filter(|rest| is_braced && !rest.contains('{')).unwrap_or(rest);
        for item in listed(rest) {
            self.row += 1;
            // A row of the table that has no headings ends with its goto.
            let is_target = |&(_, last): &(&str, &str)| {
                (state_name(last).parse::<u32>().is_ok() || is_accept(last)) && self.vocabulary.word(last).is_none()
            };
            let (item, target) = item.rsplit_once([' ', '\t', ',']).filter(is_target).unwrap_or((item, ""));
            let item = item.trim().strip_suffix("goto").filter(|_| !target.is_empty()).unwrap_or(item);
            self.add_with_move(line, item.trim(), "", target)?;
        }
        Ok(())
    }

    /// A line without its `goto(I0, E)` or `GO(I0, E)`, and the state and the symbol of that.
    fn without_goto(&self, text: &str) -> (String, Option<(String, Symbol)>) {
        let found = || {
            let lower = text.to_ascii_lowercase();
            let (start, word) = ["goto", "go"].into_iter().find_map(|word| Some((lower.find(word)?, word)))?;
            let (state, rest) = text[start + word.len()..].trim_start().strip_prefix('(')?.split_once(',')?;
            let rest = rest.trim_start();
            let end = rest.char_indices().skip(1).find(|&(_, it)| it == ')')?.0;
            let symbol = self.vocabulary.word(rest[..end].trim())?.symbol()?;
            Some((format!("{}{}", &text[..start], &rest[end + 1..]), Some((state_name(state), symbol))))
        };
        found().unwrap_or((text.to_owned(), None))
    }

    fn state(&mut self, line: u32) -> Outcome<&mut Written> {
        let nameless = || self.answer.unreadable(line, message!("item-without-state"));
        Ok(self.states.entry(self.current.clone().ok_or_else(nameless)?).or_default())
    }

    fn add_with_move(&mut self, line: u32, text: &str, lookaheads: &str, target: &str) -> Outcome {
        let is_move = !says_nothing(target) && !is_accept(target);
        for item in self.add(line, text, lookaheads)?.into_iter().filter(|_| is_move) {
            let (row, symbol) = (self.row, item.next(&self.vocabulary.grammar));
            self.state(line)?.moves.push((row, symbol, state_name(target)));
        }
        Ok(())
    }

    /// Adds an item, or several that have one left side, to the current state.
    fn add(&mut self, line: u32, text: &str, lookaheads: &str) -> Outcome<Vec<Item>> {
        let bare = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        let not_an_item = || self.answer.unreadable(line, message!("not-an-item", text));
        let (left, right) = sides(bare).ok_or_else(not_an_item)?;
        let rights: Vec<&str> = if right.split('|').all(has_dot) { right.split('|').collect() } else { vec![right] };
        if !has_dot(right) {
            return Err(not_an_item());
        }
        let mut items = Vec::new();
        for right in rights {
            let (row, found) = (self.row, self.item(left, right));
            let in_column = self.vocabulary.members(lookaheads, |_| false);
            let state = self.state(line)?;
            let Some((item, after)) = found else {
                state.strays.push((row, text.to_owned()));
                continue;
            };
            state.items.entry(item).or_default().extend(after.iter().chain(&in_column).map(|word| word.sense));
            state.rows.entry(item).or_insert(row);
            items.push(item);
        }
        Ok(items)
    }

    /// The item with these two sides, and the lookaheads that follow it. A period may be the dot, or a terminal.
    fn item(&self, left: &str, right: &str) -> Option<(Item, Vec<Word>)> {
        let grammar = &self.vocabulary.grammar;
        // The new start symbol may have any name that is not taken.
        let productions =
            self.vocabulary.nonterminal(left).map_or(&[Production::ACCEPT][..], |it| grammar.alternatives(it));
        let dots: &[char] = if right.contains(DOTS) { &DOTS } else { &['.'] };
        for (at, dot) in right.match_indices(dots).take(MOST_TRIED) {
            let Some(before) = self.vocabulary.symbols(&right[..at]) else { continue };
            let rest = &right[at + dot.len()..];
            let ends: Vec<usize> = rest.match_indices([',', '[', '{']).map(|(end, _)| end).take(MOST_TRIED).collect();
            for end in ends.into_iter().chain([rest.len()]).rev() {
                let Some(after) = self.vocabulary.symbols(&rest[..end]) else { continue };
                let mut symbols = [&before[..], &after].concat();
                symbols.pop_if(|last| Sense::Symbol(*last) == Sense::END && !after.is_empty());
                if let Some(&production) = productions.iter().find(|&&it| grammar[it].right == symbols) {
                    let lookaheads = rest[end..].strip_prefix(',').unwrap_or(&rest[end..]).trim();
                    return Some((
                        Item { production, dot: before.len() as u32 },
                        self.vocabulary.members(lookaheads, |_| false),
                    ));
                }
            }
        }
        None
    }
}

fn is_accept(target: &str) -> bool {
    matches!(words(target).as_str(), "ACC" | "ACCEPT")
}

fn has_dot(right: &str) -> bool {
    right.contains(DOTS) || right.contains('.')
}

/// A line without the `closure({…}) =` that stands before its items.
fn without_closure(text: &str) -> String {
    let start = text.to_ascii_lowercase().find("closure");
    let halves = start.and_then(|start| Some((&text[..start], text[start..].rsplit_once(')')?.1)));
    let before_items = |(_, after): &(&str, &str)| after.trim_start().starts_with('=');
    halves.filter(before_items).map_or_else(|| text.to_owned(), |(before, after)| [before, after].concat())
}

/// `{…} = I1` as `I1 = {…}`.
fn with_name_first(text: &str) -> String {
    match text.rsplit_once('=') {
        Some((items, name)) if text.starts_with('{') && is_state_name(name) => {
            format!("{} = {}", name.trim(), items.trim())
        }
        _ => text.to_owned(),
    }
}

/// The items in a line. A comma or a semicolon parts two if the next has an arrow of its own.
fn listed(text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut rest = text.trim();
    while let Some((_, right)) = sides(rest) {
        let next = sides(right).and_then(|(before, _)| before.rfind([',', ';']));
        let Some(end) = next.map(|end| rest.len() - right.len() + end) else {
            items.push(rest);
            break;
        };
        items.push(rest[..end].trim());
        rest = rest[end + 1..].trim();
    }
    items
}
