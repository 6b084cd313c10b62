//! Basic blocks and the edges between them (Fig. 5.23). A block is known by its first row, whatever its name.
//!
//! Each leader is judged once. Where a block ends and what follows it are then judged by the student's own leaders.

use std::collections::{BTreeMap, BTreeSet};

use sicpas_base::{Message, message};
use sicpas_compiler::quad::listing::BasicBlock;

use super::formula::is_in_name;
use super::main_table;
use crate::answers::meaning::{number, says_nothing, words};
use crate::answers::read::tidy;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::Table;

const COLUMNS: [&str; 4] = ["block", "first", "last", "successors"];

struct Question {
    /// The view's table.
    table: Table,
    /// Every block of the program, and the positions of those that are asked for by their first rows.
    all: Vec<BasicBlock>,
    asked: BTreeMap<i64, usize>,
}

/// A block as a student has it. Names are in capitals.
struct Block {
    row: usize,
    name: String,
    first: i64,
    last: Option<i64>,
    successors: Vec<String>,
    predecessors: Option<Vec<String>>,
}

pub(super) fn blocks(session: &Session) -> Outcome<Box<dyn Checker>> {
    let (table, all) = (main_table("blocks", session)?, session.quadruples()?.blocks());
    let shown: BTreeSet<String> = table.rows.iter().map(|row| row[0].to_string()).collect();
    let asked = all.iter().zip(0..).filter(|(it, _)| shown.contains(&it.name)).map(|(it, at)| (it.first.into(), at)).collect();
    Ok(Box::new(Question { table, all, asked }))
}

fn names(text: &str) -> Vec<String> {
    text.split(|it| !is_in_name(it)).filter(|name| !says_nothing(name)).map(words).collect()
}

/// Reads lines such as `B2: 4-7 -> B3, B5`, and `B2 -> B3` for an edge.
fn read_lines(answer: &Answer) -> Outcome<Vec<Block>> {
    let mut blocks: Vec<Block> = Vec::new();
    for (line, text) in answer.lines() {
        let text = tidy(text).replace('→', "->");
        let (before, after) = text.split_once("->").unwrap_or((&text, ""));
        let mut own = names(before);
        own.retain(|word| !["BLOCK", "ROWS", "ROW", "TO"].contains(&word.as_str()));
        let Some((name, rest)) = own.split_first() else { continue };
        let count = rest.iter().take_while(|word| number(word).is_some()).count();
        let count = if text.contains("->") || before.contains([':', '=']) && count == rest.len() { count } else { count.min(2) };
        let successors = [&rest[count..], &names(after)].concat();
        let known = blocks.iter_mut().find(|block| block.name == *name);
        match (&rest[..count], known) {
            ([], Some(block)) if text.contains("->") => block.successors.extend(successors),
            // A title such as "Homework 2" has one number and no punctuation.
            ([_], None) if blocks.is_empty() && (name.chars().count() > 3 || !text.is_ascii()) && !text.contains([':', ',', '|', '>']) => {}
            ([first, ..], _) => {
                let (first, last) = (number(first).unwrap_or_default(), number(&rest[count - 1]));
                blocks.push(Block { row: blocks.len() + 1, name: name.clone(), first, last, successors, predecessors: None });
            }
            ([], None) if blocks.is_empty() || !text.contains(|it: char| it.is_ascii_digit() || it == '>') => {}
            _ => return Err(answer.unreadable(line, m!("blocks-unreadable", "this is not a block: write its name, its first and last row, and its successors, as in `B2: 4-7 -> B3, B5`"))),
        }
    }
    Ok(blocks)
}

impl Question {
    fn read(&self, answer: &Answer) -> Outcome<Vec<Block>> {
        let Some(table) = answer.headed_table(&self.table, &COLUMNS[1..]).filter(|table| table.has("first")) else {
            let blocks = read_lines(answer)?;
            let is_empty = answer.lines().all(|(_, text)| text.trim().is_empty());
            return if blocks.is_empty() && !is_empty { Err(answer.has_no_table(&COLUMNS)) } else { Ok(blocks) };
        };
        if table.rows.iter().all(|entry| table.cell(entry, "first").is_empty()) {
            return read_lines(&answer.part(table.headings.map_or(0, |line| line + 1)..answer.lines().last().map_or(0, |it| it.0 + 1)));
        }
        let block = |(entry, row): (&crate::answers::read::Entry, usize)| {
            let cell = |column| table.cell(entry, column);
            let not_a_row = || answer.unreadable(entry.line, m!("blocks-no-first-row", "a block needs the number of its first row"));
            Ok(Block {
                row,
                name: names(cell("block")).concat(),
                first: number(cell("first")).ok_or_else(not_a_row)?,
                last: number(cell("last")),
                successors: names(cell("successors")),
                predecessors: Some(names(cell("predecessors"))).filter(|names| !names.is_empty()),
            })
        };
        table.rows.iter().zip(1..).map(block).collect()
    }

    /// The key's block that has a row.
    fn around(&self, row: i64) -> Option<&BasicBlock> {
        self.asked.range(..=row).next_back().map(|(_, &at)| &self.all[at]).filter(|block| row <= block.last.into())
    }

    /// The rows that control can go to from a row.
    fn after(&self, row: i64) -> Vec<i64> {
        match self.around(row) {
            Some(block) if row == block.last.into() => block.successors.iter().map(|&it| self.all[it].first.into()).collect(),
            _ => vec![row + 1],
        }
    }

    fn why_a_leader(&self, at: usize) -> Message {
        let block = &self.all[at];
        let before = at.checked_sub(1).map(|before| &self.all[before]).filter(|before| before.routine == block.routine);
        let mut last_rows = self.all.iter().filter_map(|block| block.rows.last());
        match before.and_then(|before| before.rows.last()) {
            None => m!("blocks-first-leader", "a leader is missing: the first row of a routine starts a block"),
            Some(_) if last_rows.any(|row| row.target == Some(block.first)) => m!("blocks-target-leader", "a leader is missing: every row that a jump goes to starts a block"),
            Some(row) if row.kind == sicpas_compiler::quad::listing::RowKind::Transfer => m!("blocks-after-jump-leader", "a leader is missing: the row after a jump starts a block"),
            Some(_) => m!("blocks-call-leader", "a leader is missing: a CALL starts a block, as in the book"),
        }
    }
}

impl Checker for Question {
    fn key(&self) -> Table {
        self.table.keys().filter(|key| !COLUMNS.contains(key)).fold(self.table.clone(), Table::without)
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let blocks = self.read(answer)?;
        if blocks.is_empty() && !self.asked.is_empty() {
            return Ok(Verdict::untouched());
        }
        let mut verdict = Verdict::right();
        let mut own: BTreeMap<i64, &Block> = BTreeMap::new();
        let mut named: BTreeMap<&str, i64> = BTreeMap::new();
        for block in &blocks {
            if own.insert(block.first, block).is_some() || named.insert(&block.name, block.first).is_some() && !block.name.is_empty() {
                verdict.fault(Mistake::in_row(block.row, m!("blocks-twice", "another block has the same name or the same first row")));
            } else if !self.asked.contains_key(&block.first) {
                let reason = m!("blocks-no-leader", "row {row} starts no block: it is not first, no jump goes to it, it follows no jump, and it is no CALL", row = block.first);
                verdict.fault(Mistake::in_cell(block.row, "first", reason));
            }
        }
        let holder = |row: i64| own.range(..=row).next_back().map(|(_, &block)| block);
        for (&first, &at) in &self.asked {
            match holder(first) {
                Some(block) if block.first == first => verdict.credit(),
                block => verdict.fault(Mistake { row: block.map(|it| it.row), column: None, reason: self.why_a_leader(at) }),
            }
        }

        let end = self.asked.values().last().map_or(0, |&at| i64::from(self.all[at].last));
        let last_of = |first: i64| own.range(first.saturating_add(1)..).next().map_or(end, |(next, _)| next - 1);
        let successors = |first: i64| -> BTreeSet<i64> { self.after(last_of(first)).into_iter().filter_map(holder).map(|it| it.first).collect() };
        // A name that no block has, such as EXIT or the row after the last, may stand for the end.
        let is_exit = |name: &str| ["EXIT", "END", "STOP", "HALT", "RETURN", "ENTRY", "START"].contains(&name) || number(name) == Some(end + 1);
        let firsts = |names: &[String]| -> BTreeSet<i64> {
            names.iter().filter_map(|name| named.get(name.as_str()).copied().or((!is_exit(name)).then_some(-1))).collect()
        };
        for (&first, block) in &own {
            if block.last.is_some_and(|last| last != last_of(first)) {
                verdict.fault(Mistake::in_cell(block.row, "last", m!("blocks-wrong-last", "a block ends just before the next one starts, or at the last row")));
            }
            let (wanted, written) = (successors(first), firsts(&block.successors));
            let reason = match wanted.difference(&written).next() {
                Some(&next) if next == last_of(first) + 1 => m!("blocks-falls-through", "a successor is missing: unless a block ends with J, control can fall into the next one"),
                Some(_) => m!("blocks-jump-edge", "a successor is missing: the block that the last row jumps to"),
                None if written == wanted => {
                    verdict.credit();
                    let before = || own.keys().copied().filter(|&from| successors(from).contains(&first)).collect::<BTreeSet<_>>();
                    if block.predecessors.as_ref().is_some_and(|names| own.len() <= 1000 && firsts(names) != before()) {
                        verdict.fault(Mistake::in_cell(block.row, "predecessors", m!("blocks-predecessors", "the predecessors of a block are the blocks that have it as a successor")));
                    }
                    continue;
                }
                None if written.contains(&(last_of(first) + 1)) && !wanted.contains(&(last_of(first) + 1)) => m!("blocks-never-falls", "this block always jumps or returns, so control cannot fall into the next one"),
                None => m!("blocks-extra-edge", "control cannot go straight from this block to one of the successors that you give"),
            };
            verdict.fault(Mistake::in_cell(block.row, "successors", reason));
        }
        Ok(verdict)
    }
}
