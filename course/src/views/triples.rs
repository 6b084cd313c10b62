//! The quadruples as triples, and as indirect triples.

use sicpas_base::message;
use sicpas_compiler::quad::triples::{Field, IndirectTriples, Triple};

use super::quadruples::{Chosen, READS, TAKES};
use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Row, Table, row};

pub(super) const TRIPLES: View = View { name: "triples", reads: READS, takes: TAKES, show: triples };

pub(super) const INDIRECT_TRIPLES: View =
    View { name: "indirect-triples", reads: READS, takes: TAKES, show: indirect_triples };

const COLUMNS: [&str; 4] = ["n", "operation", "op1", "op2"];

fn triples(session: &Session, page: &mut Page) -> Outcome {
    let quadruples = session.quadruples()?;
    let chosen = Chosen::of(session, quadruples)?;
    let mut table = Table::new(message!("triples-title"), COLUMNS);
    for (position, triple) in quadruples.triples().iter().enumerate() {
        if chosen.has(triple.routine) {
            table.push(cells(position, triple, |target| format!("({target})")));
        }
    }
    page.table(table)
}

fn indirect_triples(session: &Session, page: &mut Page) -> Outcome {
    let quadruples = session.quadruples()?;
    let chosen = Chosen::of(session, quadruples)?;
    let IndirectTriples { order, triples } = IndirectTriples::of(&quadruples.triples());
    let mut stored = Table::new(message!("triples-title"), COLUMNS);
    for (position, triple) in triples.iter().enumerate() {
        if chosen.has(triple.routine) {
            stored.push(cells(position, triple, |target| format!("[{target}]")));
        }
    }
    let mut steps = Table::new(message!("triples-order-title"), ["step", "triple"]);
    for (position, &triple) in order.iter().enumerate() {
        if chosen.has(triples[triple].routine) {
            steps.push(row![position + 1, format!("({})", triple + 1)]);
        }
    }
    if triples.iter().any(|triple| chosen.has(triple.routine) && matches!(triple.fields[1], Field::Target(_))) {
        steps = steps.with_note(message!("triples-jumps-to-steps"));
    }
    page.table(stored)?;
    page.table(steps)
}

/// `target` spells the number that a jump leads to.
fn cells(position: usize, triple: &Triple, target: impl Fn(usize) -> String) -> Row {
    let [first, second] = triple.fields.each_ref().map(|field| match field {
        Field::Empty => String::new(),
        Field::Text(text) => text.clone(),
        Field::Value(operand) => format!("({})", operand + 1),
        Field::Target(step) => target(step + 1),
    });
    row![position + 1, triple.operation, first, second]
}
