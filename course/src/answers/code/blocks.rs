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

/// How a list of the leaders starts. It is only working.
const LEADERS: [&str; 5] = ["LEADER", "入口", "首指令", "領頭", "前導"];
/// What stands for the end of the program, and other words that may stand among successors and predecessors.
const EXITS: [&str; 8] = ["EXIT", "END", "STOP", "HALT", "RETURN", "結束", "结束", "出口"];
const FILLERS: [&str; 14] =
    ["ENTRY", "START", "AND", "OR", "TRUE", "FALSE", "YES", "NO", "JUMP", "或", "和", "與", "真", "假"];

/// Edges on lines of their own, and predecessors, are followed among this many blocks.
const MOST_NAMED: usize = 1000;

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
    let asked =
        all.iter().zip(0..).filter(|(it, _)| shown.contains(&it.name)).map(|(it, at)| (it.first.into(), at)).collect();
    Ok(Box::new(Question { table, all, asked }))
}

fn names(text: &str) -> Vec<String> {
    text.split(|it| !is_in_name(it)).filter(|name| !says_nothing(name)).map(words).collect()
}

/// What a line says, which may be of several edges: `B1 -> B2, B2 -> B3`.
fn statements(line: &str) -> Vec<String> {
    let text = tidy(line).replace('→', "->");
    let parts: Vec<String> = text.split([',', ';']).map(str::to_owned).collect();
    if parts.iter().all(|part| part.contains("->")) { parts } else { vec![text] }
}

/// Reads lines such as `B2: 4-7 -> B3, B5`, and `B2 -> B3` for an edge.
fn read_lines(answer: &Answer) -> Outcome<Vec<Block>> {
    let mut blocks: Vec<Block> = Vec::new();
    for (line, text) in answer.lines().flat_map(|(line, text)| statements(text).into_iter().map(move |it| (line, it))) {
        let (before, after) = text.split_once("->").unwrap_or((&text, ""));
        let mut own = names(before);
        own.retain(|word| !["BLOCK", "ROWS", "ROW", "TO"].contains(&word.as_str()));
        let Some((name, rest)) = own.split_first() else { continue };
        if LEADERS.iter().any(|word| name.starts_with(word)) {
            continue;
        }
        let count = rest.iter().take_while(|word| number(word).is_some()).count();
        let count = if text.contains("->") || before.contains([':', '=']) && count == rest.len() {
            count
        } else {
            count.min(2)
        };
        if count > 2 && !rest[..count].is_sorted_by(|a, b| number(a).and_then(|it| it.checked_add(1)) == number(b)) {
            return Err(answer.unreadable(line, message!("blocks-unreadable")));
        }
        let successors = [&rest[count..], &names(after)].concat();
        let known = blocks.iter().take(MOST_NAMED).position(|block| block.name == *name);
        match (&rest[..count], known) {
            ([], Some(known)) if text.contains("->") => blocks[known].successors.extend(successors),
            // A title such as "Homework 2" has one number and no punctuation.
            ([_], None)
                if blocks.is_empty()
                    && (name.chars().count() > 3 || !text.is_ascii())
                    && !text.contains([':', ',', '|', '>']) => {}
            ([first, ..], _) => {
                let (first, last) = (number(first).unwrap_or_default(), number(&rest[count - 1]));
                blocks.push(Block {
                    row: blocks.len() + 1,
                    name: name.clone(),
                    first,
                    last,
                    successors,
                    predecessors: None,
                });
            }
            ([], None) if blocks.is_empty() || !text.contains(|it: char| it.is_ascii_digit() || it == '>') => {}
            _ => return Err(answer.unreadable(line, message!("blocks-unreadable"))),
        }
    }
    Ok(blocks)
}

impl Question {
    fn read(&self, answer: &Answer) -> Outcome<Vec<Block>> {
        let Some(table) = answer.headed_table(&self.table, &COLUMNS[1..]).filter(|table| table.has("first")) else {
            let blocks = read_lines(answer)?;
            let is_empty = answer.lines().all(|(_, text)| text.trim().is_empty());
            return if blocks.is_empty() && !is_empty {
                Err(answer.has_no_table(&self.table, &COLUMNS))
            } else {
                Ok(blocks)
            };
        };
        if table.rows.iter().all(|entry| table.cell(entry, "first").is_empty()) {
            return read_lines(
                &answer.part(table.headings.map_or(0, |line| line + 1)..answer.lines().last().map_or(0, |it| it.0 + 1)),
            );
        }
        let block = |(entry, row): (&crate::answers::read::Entry, usize)| {
            let cell = |column| table.cell(entry, column);
            let not_a_row = || answer.unreadable(entry.line, message!("blocks-no-first-row"));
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
            Some(block) if row == i64::from(block.last) => {
                block.successors.iter().map(|&it| self.all[it].first.into()).collect()
            }
            _ => vec![row + 1],
        }
    }

    /// Whether control can go from a row to the end of its routine.
    fn may_leave(&self, row: i64) -> bool {
        let Some(block) = self.around(row) else { return true };
        let last = self.all.iter().rfind(|it| it.routine == block.routine).map_or(0, |it| it.last);
        let jumps_out = block.rows.last().and_then(|row| row.target).is_some_and(|target| target > last);
        row == i64::from(block.last) && (block.last == last || block.successors.is_empty() || jumps_out)
    }

    fn why_a_leader(&self, at: usize) -> Message {
        let block = &self.all[at];
        let before = at.checked_sub(1).map(|before| &self.all[before]).filter(|before| before.routine == block.routine);
        let mut last_rows = self.all.iter().filter_map(|block| block.rows.last());
        match before.and_then(|before| before.rows.last()) {
            None => message!("blocks-first-leader"),
            Some(_) if last_rows.any(|row| row.target == Some(block.first)) => message!("blocks-target-leader"),
            Some(row) if row.kind == sicpas_compiler::quad::listing::RowKind::Transfer => {
                message!("blocks-after-jump-leader")
            }
            Some(_) => message!("blocks-call-leader"),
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
            if own.insert(block.first, block).is_some()
                || named.insert(&block.name, block.first).is_some() && !block.name.is_empty()
            {
                verdict.fault(Mistake::in_row(block.row, message!("blocks-twice")));
            } else if !self.asked.contains_key(&block.first) {
                let reason = message!("blocks-no-leader", row = block.first);
                verdict.fault(Mistake::in_cell(block.row, "first", reason));
            }
        }
        let holder = |row: i64| own.range(..=row).next_back().map(|(_, &block)| block);
        for (&first, &at) in &self.asked {
            match holder(first) {
                Some(block) if block.first == first => verdict.credit(),
                block => {
                    verdict.fault(Mistake { row: block.map(|it| it.row), column: None, reason: self.why_a_leader(at) })
                }
            }
        }

        let end = self.asked.values().last().map_or(0, |&at| i64::from(self.all[at].last));
        let last_of = |first: i64| own.range(first.saturating_add(1)..).next().map_or(end, |(next, _)| next - 1);
        let successors = |first: i64| -> BTreeSet<i64> {
            self.after(last_of(first)).into_iter().filter_map(holder).map(|it| it.first).collect()
        };
        // A name that no block has, such as EXIT or the row after the last, may stand for the end.
        let is_exit =
            |name: &str| !named.contains_key(name) && (EXITS.contains(&name) || number(name) == Some(end + 1));
        let firsts = |names: &[String]| -> BTreeSet<i64> {
            let unknown = |name: &str| (!is_exit(name) && !FILLERS.contains(&name)).then_some(-1);
            names.iter().filter_map(|name| named.get(name.as_str()).copied().or(unknown(name))).collect()
        };
        for (&first, block) in &own {
            if block.last.is_some_and(|last| last != last_of(first)) {
                verdict.fault(Mistake::in_cell(block.row, "last", message!("blocks-wrong-last")));
            }
            let (wanted, mut written) = (successors(first), firsts(&block.successors));
            if block.successors.iter().any(|name| is_exit(name)) && !self.may_leave(last_of(first)) {
                written.insert(-1);
            }
            let reason = match wanted.difference(&written).next() {
                Some(&next) if next == last_of(first) + 1 => message!("blocks-falls-through"),
                Some(_) => message!("blocks-jump-edge"),
                None if written == wanted => {
                    verdict.credit();
                    let before = || {
                        own.keys().copied().filter(|&from| successors(from).contains(&first)).collect::<BTreeSet<_>>()
                    };
                    if block
                        .predecessors
                        .as_ref()
                        .is_some_and(|names| own.len() <= MOST_NAMED && firsts(names) != before())
                    {
                        verdict.fault(Mistake::in_cell(block.row, "predecessors", message!("blocks-predecessors")));
                    }
                    continue;
                }
                None if written.contains(&(last_of(first) + 1)) && !wanted.contains(&(last_of(first) + 1)) => {
                    message!("blocks-never-falls")
                }
                None => message!("blocks-extra-edge"),
            };
            verdict.fault(Mistake::in_cell(block.row, "successors", reason));
        }
        Ok(verdict)
    }
}
