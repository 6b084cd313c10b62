//! The optimiser's work: what flow analysis finds, and what each pass changes.

use sicpas_base::{Message, message};
use sicpas_compiler::driver;
use sicpas_compiler::optimise::{Level, Pass, Stage};

use super::quadruples::{Chosen, READS, TAKES, table};
use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::table::{Table, row};

pub(super) const DATAFLOW: View = View { name: "dataflow", reads: READS, takes: TAKES, show: dataflow };

pub(super) const PASSES: View = View { name: "passes", reads: READS, takes: TAKES, show: passes };

fn dataflow(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let quadruples = session.quadruples()?;
    let (chosen, (facts, loops)) = (Chosen::of(session, quadruples)?, quadruples.dataflow());
    let shown: Vec<_> =
        quadruples.blocks().into_iter().zip(facts).filter(|(block, _)| chosen.has(block.routine)).collect();
    let mut live = Table::new(message!("live-names-title"), ["block", "rows", "live in", "live out"]);
    let mut reaching = Table::new(message!("reaching-definitions-title"), ["block", "reaching in", "reaching out"]);
    let mut available = Table::new(message!("available-expressions-title"), ["block", "available in", "available out"]);
    let mut dominators = Table::new(message!("dominators-title"), ["block", "immediate dominator"]);
    for (block, facts) in &shown {
        let rows = format!("({})-({})", block.first, block.last);
        live.push(row![&block.name, rows, facts.live[0].join(" "), facts.live[1].join(" ")]);
        reaching.push(row![&block.name, facts.reaching[0].join(" "), facts.reaching[1].join(" ")]);
        available.push(row![&block.name, facts.available[0].join(", "), facts.available[1].join(", ")]);
        dominators.push(row![&block.name, facts.dominator.as_ref()]);
    }
    let names: std::collections::HashSet<_> = shown.iter().map(|(block, _)| &block.name).collect();
    let loops = loops.iter().filter(|body| names.contains(&body.header));
    let loops = loops.map(|body| row![&body.header, body.blocks.join(" "), body.latches.join(" ")]);
    let loops = Table::new(message!("natural-loops-title"), ["header", "blocks", "back edges from"]).with_rows(loops);
    [live, reaching, available, dominators, loops].into_iter().try_for_each(|table| page.table(table))
}

fn passes(session: &Session, page: &mut Page) -> Outcome {
    let (plain, mut options) = (session.plain_quadruples()?, session.fitting_driver());
    if session.settings.optimise.is_none() {
        options.level = Level::O2;
    }
    let stages = session.unless_failed(driver::optimise_in_stages(&mut plain.clone(), &options))?;
    let chosen = Chosen::of(session, &plain)?;
    let mut changes = Table::new(message!("pass-changes-title"), ["step", "pass", "change"]);
    let mut tables = vec![table(message!("before-passes-title"), session, &plain)?];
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
            for change in reasons {
                changes.push(row![step, pass, &change.reason]);
            }
            tables.push(table(message!("after-pass-title", step, pass), session, &stage.quadruples)?);
        }
        before = &stage.quadruples;
    }
    changes.notes.push(match tables.len() {
        1 if options.level == Level::O0 && options.passes.is_none() => message!("no-passes-note"),
        1 => message!("no-changes-note"),
        _ => message!("old-numbers-note"),
    });
    changes.notes.extend(idle_passes(&session.settings.pass, &stages));
    std::iter::once(changes).chain(tables).try_for_each(|table| page.table(table))
}

/// For each pass that was asked for and has changed nothing, what it would have needed.
pub(crate) fn idle_passes(asked: &[Pass], stages: &[Stage]) -> Vec<Message> {
    let is_idle = |pass: &Pass| {
        asked.contains(pass) && stages.iter().all(|stage| stage.pass != *pass || stage.changes.is_empty())
    };
    Pass::all().filter(is_idle).map(|pass| message!("idle-pass", pass = pass.name())).collect()
}
