//! Quadruples (Fig. 5.22), their basic blocks and flow graph (Fig. 5.23), and next-use information.

use std::collections::HashMap;

use sicpas_base::{Message, Source, Span, message};
use sicpas_compiler::flow::Use;
use sicpas_compiler::ids::{MAIN, RoutineId};
use sicpas_compiler::quad::Quadruples;
use sicpas_compiler::quad::listing::{BasicBlock, Row, RowKind};

use super::{Session, View};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::program::blocks::named;
use crate::settings::{Group, PARSING, STORAGE, Setting};
use crate::source::Language;
use crate::table::{Cell, Table, row};

pub(super) const READS: &[Language] = &[Language::Pascal, Language::Quadruples];
/// What can change the quadruples, or the part of them that is shown.
pub(super) const TAKES: &[Group] = &[
    PARSING,
    STORAGE,
    &[Setting::Optimise, Setting::Pass, Setting::Checks, Setting::NoChecks, Setting::WordSize, Setting::Routine],
];

/// A comment longer than this is cut short.
const LONGEST_COMMENT: usize = 60;

pub(super) const QUADS: View = View { name: "quads", reads: READS, takes: TAKES, show: quads };

pub(super) const BLOCKS: View = View { name: "blocks", reads: READS, takes: TAKES, show: blocks };

pub(super) const FLOW_GRAPH: View = View { name: "flow-graph", reads: READS, takes: TAKES, show: show_flow_graph };

pub(super) const NEXT_USE: View = View { name: "next-use", reads: READS, takes: TAKES, show: next_use };

/// The routines that `--routine` leaves to be shown.
pub(super) struct Chosen(Option<Vec<RoutineId>>);

impl Chosen {
    pub(super) fn of(session: &Session, quadruples: &Quadruples) -> Outcome<Self> {
        let Some(wanted) = &session.settings.routine else { return Ok(Self(None)) };
        let found = named(wanted, quadruples.routines().map(|routine| (routine, routine_name(quadruples, routine))))?;
        Ok(Self(Some(found)))
    }

    pub(super) fn has(&self, routine: RoutineId) -> bool {
        self.0.as_ref().is_none_or(|chosen| chosen.contains(&routine))
    }

    pub(super) fn rows(&self, quadruples: &Quadruples) -> Vec<Row> {
        quadruples.rows().into_iter().filter(|row| self.has(row.routine)).collect()
    }
}

/// A program without a heading has no name of its own.
pub(super) fn routine_name(quadruples: &Quadruples, routine: RoutineId) -> &str {
    Some(quadruples.routine_name(routine)).filter(|name| routine != MAIN || !name.is_empty()).unwrap_or("main")
}

/// Gives each line of the source once, as control comes to it.
pub(super) struct Comments<'a> {
    source: &'a Source,
    line: u32,
}

impl<'a> Comments<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self { source, line: 0 }
    }

    /// The number and text of the span's line, unless that was also the last one asked for.
    pub(super) fn at(&mut self, span: Span) -> Option<(u32, String)> {
        let line = self.source.line(span);
        (std::mem::replace(&mut self.line, line) != line).then(|| {
            let text = self.source.line_text(line);
            let mut characters = text.trim().chars();
            let start: String = characters.by_ref().take(LONGEST_COMMENT).collect();
            (line, if characters.next().is_some() { start + "..." } else { start })
        })
    }
}

/// The book's table. A comment stands in braces, so that the table can be read back as a file of quadruples.
pub(super) fn table(title: Message, session: &Session, quadruples: &Quadruples) -> Outcome<Table> {
    let (rows, source) = (Chosen::of(session, quadruples)?.rows(quadruples), session.source()?);
    let has_comments = session.unit()?.language == Language::Pascal
        && source.bytes().trim_ascii().iter().any(|byte| b"\r\n".contains(byte));
    let columns = ["n", "operation", "op1", "op2", "result"].into_iter().chain(has_comments.then_some("source"));
    let (mut table, mut comments) = (Table::new(title, columns), Comments::new(source));
    for Row { number, operation, op1, op2, result, span, .. } in &rows {
        let mut cells = row![*number, *operation, op1, op2, result];
        if has_comments {
            cells.push(comments.at(*span).map(|(line, text)| format!("{{{line}: {text}}}")).into());
        }
        table.push(cells);
    }
    let extent = |rows: &[Row]| {
        let mut numbers = rows.iter().filter_map(|row| row.number);
        let first = numbers.next()?;
        let last = numbers.next_back().unwrap_or(first);
        Some(message!("routine-extent", routine = routine_name(quadruples, rows[0].routine), first, last))
    };
    let extents: Vec<_> = rows.chunk_by(|a, b| a.routine == b.routine).filter_map(extent).map(String::from).collect();
    Ok(if extents.len() > 1 {
        table.with_note(Message::verbatim(format!("{{{}}}", extents.join("; "))))
    } else {
        table
    })
}

fn quads(session: &Session, page: &mut Page) -> Outcome {
    page.table(table(message!("quadruples-title"), session, session.quadruples()?)?)
}

/// A row with its number, on one line.
pub(super) fn numbered(row: &Row) -> String {
    row.number.map_or_else(|| format!("     {row}"), |number| format!("{:<4} {row}", format!("({number})")))
}

fn blocks(session: &Session, page: &mut Page) -> Outcome {
    let quadruples = session.quadruples()?;
    let (chosen, all) = (Chosen::of(session, quadruples)?, quadruples.blocks());
    let mut predecessors = vec![Vec::new(); all.len()];
    for (position, block) in all.iter().enumerate() {
        block.successors.iter().for_each(|&next| predecessors[next].push(position));
    }
    let names = |blocks: &[usize]| blocks.iter().map(|&block| all[block].name.as_str()).collect::<Vec<_>>().join(" ");
    let columns = ["block", "first/row", "last", "successors", "can exit", "predecessors", "starts because", "routine"];
    let mut table = Table::new(message!("basic-blocks-title"), columns);
    for (position, block) in all.iter().enumerate().filter(|(_, block)| chosen.has(block.routine)) {
        let reason =
            why_it_starts(block, position.checked_sub(1).map(|before| &all[before]), &all, &predecessors[position]);
        let routine = routine_name(quadruples, block.routine);
        let (after, before) = (names(&block.successors), names(&predecessors[position]));
        let can_exit = Cell::yes_if(block.ends_routine);
        table.push(row![&block.name, block.first, block.last, after, can_exit, before, reason, routine]);
    }
    page.table(table)
}

fn why_it_starts(
    block: &BasicBlock,
    before: Option<&BasicBlock>,
    all: &[BasicBlock],
    predecessors: &[usize],
) -> Message {
    let last_rows = predecessors.iter().filter_map(|&from| all[from].rows.last());
    let jump = last_rows.filter(|row| row.target == Some(block.first)).find_map(|row| row.number);
    let opens_with_call =
        block.rows.iter().find(|row| row.number.is_some()).is_some_and(|row| row.kind == RowKind::Call);
    let follows = before.filter(|before| before.routine == block.routine).and_then(|before| before.rows.last());
    match (follows, jump) {
        (None, _) => message!("leader-first"),
        (_, Some(jump)) => message!("leader-jump-target", jump),
        (Some(last), _) if opens_with_call && last.target.is_none() => message!("leader-call"),
        _ => message!("leader-after-jump"),
    }
}

fn show_flow_graph(session: &Session, page: &mut Page) -> Outcome {
    let quadruples = session.quadruples()?;
    let chosen = Chosen::of(session, quadruples)?;
    let smaller = Some(message!("flow-graph-title.help"));
    page.picture(&Graph { smaller, ..flow_graph(quadruples, |routine| chosen.has(routine), None) })
}

/// The blocks of some routines. The one that holds row `lit` is picked out.
pub(crate) fn flow_graph(quadruples: &Quadruples, is_shown: impl Fn(RoutineId) -> bool, lit: Option<u32>) -> Graph {
    let all = quadruples.blocks();
    let has_routines = all.first().zip(all.last()).is_some_and(|(first, last)| first.routine != last.routine);
    let mut graph = Graph::new(message!("flow-graph-title"), Kind::Flow);
    let mut nodes = HashMap::new();
    for (position, block) in all.iter().enumerate().filter(|(_, block)| is_shown(block.routine)) {
        let is_first = position.checked_sub(1).is_none_or(|before| all[before].routine != block.routine);
        let name = match has_routines && is_first {
            true => format!("{} ({})", block.name, routine_name(quadruples, block.routine)),
            false => block.name.clone(),
        };
        let is_lit = lit.is_some_and(|row| (block.first..=block.last).contains(&row));
        nodes.insert(position, graph.add(Node::boxed(name).with_lines(block.rows.iter().map(numbered)).lit(is_lit)));
    }
    for (position, block) in all.iter().enumerate().filter(|(_, block)| is_shown(block.routine)) {
        for next in &block.successors {
            graph.connect(nodes[&position], nodes[next]);
        }
    }
    // The last block needs no arrow to show that it ends, as in the book.
    for blocks in all.chunk_by(|a, b| a.routine == b.routine).filter(|blocks| is_shown(blocks[0].routine)) {
        let (last, earlier) = (&blocks[blocks.len() - 1], &blocks[..blocks.len() - 1]);
        if earlier.iter().any(|block| block.ends_routine) || last.ends_routine && !last.successors.is_empty() {
            let exit = graph.add(Node::boxed(message!("flow-exit")));
            let start = all.partition_point(|block| block.first < blocks[0].first);
            for (_, position) in blocks.iter().zip(start..).filter(|(block, _)| block.ends_routine) {
                graph.connect(nodes[&position], exit);
            }
        }
    }
    graph
}

fn next_use(session: &Session, page: &mut Page) -> Outcome {
    let quadruples = session.quadruples()?;
    let uses: HashMap<_, _> = quadruples.next_uses().into_iter().map(|uses| (uses.row, uses.names)).collect();
    let spell = |(name, next): &(String, Use)| match next {
        Use::At(row) => Message::verbatim(format!("{name}: ({row})")),
        Use::Later => message!("use-live", name),
        Use::Dead => message!("use-dead", name),
    };
    let chosen = Chosen::of(session, quadruples)?;
    let mut table = Table::new(message!("next-use-title"), ["block", "n", "quadruple", "next use"]);
    for block in quadruples.blocks().iter().filter(|block| chosen.has(block.routine)) {
        for (at, row) in block.rows.iter().enumerate() {
            let names =
                row.number.and_then(|number| uses.get(&number)).map(|names| Message::list(names.iter().map(spell)));
            table.push(row![(at == 0).then_some(&block.name), row.number, row.to_string(), names]);
        }
    }
    page.table(table.with_note(message!("next-use-note")))
}
