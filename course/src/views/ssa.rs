//! Dominators and their frontiers, and the static single assignment form that is built from them.

use std::collections::HashMap;

use sicpas_base::{Message, message};
use sicpas_compiler::flow::{Dominance, LARGEST_SSA_FORM, MOST_FRONTIER_BLOCKS, NoSsa, SsaListing};
use sicpas_compiler::ids::RoutineId;
use sicpas_compiler::quad::Quadruples;

use super::quadruples::{Chosen, READS, TAKES, routine_name};
use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::{Medium, Page};
use crate::table::{Table, row};

pub(super) const DOMINATORS: View = View { name: "dominators", reads: READS, takes: TAKES, show: dominators };

pub(super) const SSA: View = View { name: "ssa", reads: READS, takes: TAKES, show: ssa };

/// A block with more dominators than this has only the nearest listed.
const MOST_DOMINATORS: usize = 30;

/// The names of all the blocks of one routine, by position.
struct BlockNames {
    routine: RoutineId,
    names: Vec<String>,
}

impl BlockNames {
    /// Those of each routine that is to be shown, in the order of the rows.
    fn of_chosen(session: &Session, quadruples: &Quadruples) -> Outcome<Vec<Self>> {
        let chosen = Chosen::of(session, quadruples)?;
        let letters: HashMap<_, _> =
            quadruples.blocks().into_iter().map(|block| ((block.routine, block.position()), block.name)).collect();
        let mut all = Vec::new();
        for (routine, count) in quadruples.block_counts().filter(|&(routine, _)| chosen.has(routine)) {
            // A block with no numbered row has no letter: the way in, the way out, or some checks ahead of a block.
            let name = |position: usize| match letters.get(&(routine, position)) {
                Some(letter) => letter.clone(),
                None if position == 0 => "entry".to_owned(),
                None if position + 1 == count => "exit".to_owned(),
                None => format!("{}'", letters.get(&(routine, position + 1)).map_or("exit", String::as_str)),
            };
            all.push(Self { routine, names: (0..count).map(name).collect() });
        }
        Ok(all)
    }

    fn list(&self, blocks: &[usize]) -> String {
        blocks.iter().map(|&block| self.names[block].as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// A table names routines only if it has several.
fn for_routines(table: Table, routines: &[BlockNames]) -> Table {
    if routines.len() > 1 { table } else { table.without("routine") }
}

fn dominators(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let quadruples = session.quadruples()?;
    let routines = BlockNames::of_chosen(session, quadruples)?;
    let columns = ["block", "dominators", "immediate dominator", "frontier", "routine"];
    let mut table = Table::new(message!("dominators-title"), columns);
    let mut tree = Graph::new(message!("dominator-tree-title"), Kind::Tree);
    tree.smaller = Some(message!("dominator-tree-smaller"));
    for blocks in &routines {
        let routine = routine_name(quadruples, blocks.routine);
        let too_large = || Failure::input(message!("frontiers-too-large", routine, most = MOST_FRONTIER_BLOCKS));
        let dominance = quadruples.dominance(blocks.routine).ok_or_else(too_large)?;
        let mut nodes = HashMap::new();
        let mut unreached = Vec::new();
        for (block, facts) in dominance.iter().enumerate() {
            let name = &blocks.names[block];
            if !facts.is_reached {
                unreached.push(name);
                continue;
            }
            let nearest = facts.immediate_dominator.map(|dominator| &blocks.names[dominator]);
            let all = all_dominators(block, &dominance, blocks);
            table.push(row![name, all, nearest, blocks.list(&facts.frontier), routine]);
            let heading = (block == 0 && routines.len() > 1).then(|| format!("({routine})"));
            nodes.insert(block, tree.add(Node::plain(name).with_lines(heading)));
        }
        for (block, facts) in dominance.iter().enumerate() {
            if let Some(dominator) = facts.immediate_dominator {
                tree.connect(nodes[&dominator], nodes[&block]);
            }
        }
        if !unreached.is_empty() {
            table.notes.push(message!("dominators-unreached", routine, blocks = Message::list(unreached)));
        }
        if quadruples.has_landings(blocks.routine) {
            table.notes.push(message!("dominators-landings", routine));
        }
    }
    page.table(for_routines(table, &routines))?;
    if page.medium() == Medium::Data { Ok(()) } else { page.picture(&tree) }
}

/// The dominators of a block are its ancestors in the tree, and itself.
fn all_dominators(block: usize, dominance: &[Dominance], blocks: &BlockNames) -> String {
    let upward = std::iter::successors(Some(block), |&block| dominance[block].immediate_dominator);
    let mut names: Vec<&str> = upward.take(MOST_DOMINATORS + 1).map(|block| blocks.names[block].as_str()).collect();
    if let Some(farthest) = names.get_mut(MOST_DOMINATORS) {
        *farthest = "...";
    }
    names.reverse();
    names.join(" ")
}

fn ssa(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let quadruples = session.quadruples()?;
    let routines = BlockNames::of_chosen(session, quadruples)?;
    let listings = quadruples.ssa(&routines.iter().map(|blocks| blocks.routine).collect::<Vec<_>>());
    let columns = ["block", "n", "operation", "op1", "op2", "result", "also sets", "routine"];
    let mut form = Table::new(message!("ssa-title"), columns);
    let mut placements = Table::new(message!("ssa-placement-title"), ["name", "set in", "phi in", "routine"]);
    let mut constants = Table::new(message!("ssa-constants-title"), ["name", "value", "routine"]);
    let mut has_side_effects = false;
    for (blocks, listing) in routines.iter().zip(listings) {
        let routine = routine_name(quadruples, blocks.routine);
        let listing = match listing {
            Ok(listing) => listing,
            Err(NoSsa::TooLarge) => {
                return Err(Failure::input(message!("ssa-too-large", routine, most = LARGEST_SSA_FORM)));
            }
            Err(NoSsa::HasLandings) => {
                form.notes.push(message!("ssa-landings", routine));
                continue;
            }
        };
        add_rows(&mut form, &listing, blocks, routine);
        has_side_effects |= listing.blocks.iter().flat_map(|block| &block.rows).any(|(_, made)| !made.is_empty());
        for it in &listing.placements {
            placements.push(row![&it.name, blocks.list(&it.set_in), blocks.list(&it.phis_in), routine]);
        }
        for (name, value) in &listing.constants {
            constants.push(row![name, value, routine]);
        }
        let dead: Vec<_> = listing.blocks.iter().filter(|it| !it.can_run).map(|it| &blocks.names[it.block]).collect();
        if !dead.is_empty() {
            constants.notes.push(message!("ssa-never-run", count = dead.len(), blocks = Message::all_of(dead)));
        }
    }
    if !has_side_effects {
        form = form.without("also sets");
    }
    for table in [form, placements, constants] {
        page.table(for_routines(table, &routines))?;
    }
    Ok(())
}

fn add_rows(table: &mut Table, listing: &SsaListing, blocks: &BlockNames, routine: &str) {
    for block in &listing.blocks {
        let name = &blocks.names[block.block];
        for phi in &block.phis {
            let arguments: Vec<_> =
                phi.arguments.iter().map(|(from, version)| format!("{}: {version}", blocks.names[*from])).collect();
            // There are as many arguments as predecessors, so the second field takes all after the first.
            let (first, rest) = arguments.split_at(arguments.len().min(1));
            table.push(row![name, "", "φ", first.concat(), rest.join(", "), &phi.result, "", routine]);
        }
        for (it, made) in &block.rows {
            table.push(row![name, it.number, it.operation, &it.op1, &it.op2, &it.result, made.join(" "), routine]);
        }
    }
    if !listing.exposed.is_empty() {
        table.notes.push(message!("ssa-exposed", routine, names = Message::all_of(&listing.exposed)));
    }
}
