//! The optimiser's work: what flow analysis finds, and what each pass changes.

use sicpas_compiler::driver;

use super::quadruples::{Chosen, READS, TAKES, table};
use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Table, row};

pub(super) const DATAFLOW: View = View {
    name: "dataflow",
    summary: "For each block: live names, reaching definitions, available expressions, dominator; and the loops",
    reads: READS,
    takes: TAKES,
    show: dataflow,
};

pub(super) const PASSES: View = View {
    name: "passes",
    summary: "The quadruples after each pass that changed them, with what changed and why (-O2 unless told otherwise)",
    reads: READS,
    takes: TAKES,
    show: passes,
};

fn dataflow(session: &Session, page: &mut Page) -> Outcome {
    let quadruples = session.quadruples()?;
    let (chosen, (facts, loops)) = (Chosen::of(session, quadruples)?, quadruples.dataflow());
    let shown: Vec<_> =
        quadruples.blocks().into_iter().zip(facts).filter(|(block, _)| chosen.has(block.routine)).collect();
    let mut live = Table::new("Live names", ["block", "rows", "live in", "live out"]);
    let mut reaching = Table::new("Reaching definitions", ["block", "reaching in", "reaching out"]);
    let mut available = Table::new("Available expressions", ["block", "available in", "available out"]);
    let mut dominators = Table::new("Dominators", ["block", "immediate dominator"]);
    for (block, facts) in &shown {
        live.push(row![
            &block.name,
            format!("({})-({})", block.first, block.last),
            facts.live[0].join(" "),
            facts.live[1].join(" ")
        ]);
        reaching.push(row![&block.name, facts.reaching[0].join(" "), facts.reaching[1].join(" ")]);
        available.push(row![&block.name, facts.available[0].join(", "), facts.available[1].join(", ")]);
        dominators.push(row![&block.name, facts.dominator.as_ref()]);
    }
    let names: std::collections::HashSet<_> = shown.iter().map(|(block, _)| &block.name).collect();
    let loops = loops.iter().filter(|body| names.contains(&body.header));
    let loops = loops.map(|body| row![&body.header, body.blocks.join(" "), body.latches.join(" ")]);
    let loops = Table::new("Natural loops", ["header", "blocks", "back edges from"]).with_rows(loops);
    [live, reaching, available, dominators, loops].into_iter().try_for_each(|table| page.table(table))
}

fn passes(session: &Session, page: &mut Page) -> Outcome {
    let (plain, mut options) = (session.plain_quadruples()?, session.fitting_driver());
    if session.settings.optimise.is_none() {
        options.level = sicpas_compiler::optimise::Level::O2;
    }
    let stages = session.unless_failed(driver::optimise_in_stages(&mut plain.clone(), &options))?;
    let chosen = Chosen::of(session, &plain)?;
    let mut changes = Table::new("What the passes changed", ["step", "pass", "change"]);
    let mut tables = vec![table("Before any pass", session, &plain)?];
    let mut before = &plain;
    for stage in &stages {
        // A change to a check at the end of a routine has the number after its last.
        let rows: Vec<_> = chosen.rows(before).iter().filter_map(|row| row.number).collect();
        let reasons: Vec<_> = stage
            .changes
            .iter()
            .filter(|change| session.settings.routine.is_none() || rows.binary_search(&change.row).is_ok())
            .collect();
        if !reasons.is_empty() {
            let (step, pass) = (tables.len(), stage.pass.name());
            reasons.into_iter().for_each(|change| changes.push(row![step, pass, &change.reason]));
            tables.push(table(&format!("After step {step}: {pass}"), session, &stage.quadruples)?);
        }
        before = &stage.quadruples;
    }
    let note = if tables.len() == 1 {
        "No pass changed anything."
    } else {
        "A row's number is the one that it had before the step."
    };
    std::iter::once(changes.with_note(note)).chain(tables).try_for_each(|table| page.table(table))
}
