//! Why each value has the register that it has across blocks: its live range, its priority, and what it interferes with.

use sicpas_base::{Message, message};
use sicpas_compiler::codegen::{Candidate, Choice};
use sicpas_compiler::optimise::Level;

use super::quadruples::{Chosen, READS, routine_name, table};
use super::registers::REGISTERS;
use super::{Session, View};
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::table::{Cell, Column, Table, row};

pub(super) const LIVE_RANGES: View =
    View { name: "live-ranges", reads: READS, takes: REGISTERS.takes, show: live_ranges };

pub(super) const INTERFERENCE: View =
    View { name: "interference", reads: READS, takes: REGISTERS.takes, show: interference };

/// Each loop or routine that had candidates, with what to call it; and the quadruples that their rows are in.
fn choices(session: &Session) -> Outcome<(Vec<(Message, Choice)>, Table)> {
    let mut options = session.driver(false);
    options.level = session.settings.optimise.unwrap_or(Level::O2);
    if options.level == Level::O0 {
        return Err(Failure::usage(message!("no-global-allocation")));
    }
    let compilation = session.compiled_with(&options)?;
    let quadruples = &compilation.quadruples;
    let chosen = Chosen::of(session, quadruples)?;
    let named = |choice: Choice| {
        let place = match choice.is_loop {
            true => message!("loop-at", row = choice.row),
            false => message!("outside-loops", routine = routine_name(quadruples, choice.routine)),
        };
        (place, choice)
    };
    let choices = compilation.assembly.choices().into_iter().filter(|choice| chosen.has(choice.routine));
    Ok((choices.map(named).collect(), table(message!("optimised-quadruples-title"), session, quadruples)?))
}

fn register(candidate: &Candidate) -> Cell {
    candidate.register.map(|register| register.name()).into()
}

fn live_ranges(session: &Session, page: &mut Page) -> Outcome {
    let (choices, quadruples) = choices(session)?;
    let columns = ["where", "value", "live in/rows", "saves", "costs", "priority", "register"];
    let mut ranges = Table::new(message!("live-ranges-title"), columns);
    for (place, choice) in &choices {
        for (position, candidate) in choice.candidates.iter().enumerate() {
            let run = |&(first, last): &(u32, u32)| {
                if first == last { format!("({first})") } else { format!("({first})-({last})") }
            };
            let rows = candidate.rows.iter().map(run).collect::<Vec<_>>().join(" ");
            let [saves, costs] = [candidate.saving, candidate.cost].map(|count| (f64::from(count) * 10.0).round());
            let [saves, costs, priority] = [saves, costs, saves - costs].map(|tenths| Cell::Real(tenths / 10.0 + 0.0));
            let place = if position == 0 { place.into() } else { Cell::Empty };
            ranges.push(row![place, &candidate.value, rows, saves, costs, priority, register(candidate)]);
        }
    }
    ranges.notes.push(match choices.is_empty() {
        true => message!("no-live-ranges-note"),
        false => message!("live-ranges-note"),
    });
    page.table(ranges)?;
    page.table(quadruples)
}

fn interference(session: &Session, page: &mut Page) -> Outcome {
    let (choices, _) = choices(session)?;
    if choices.is_empty() {
        let note = message!("no-live-ranges-note");
        return page.table(Table::new(message!("interference-title"), ["value", "register"]).with_note(note));
    }
    for (at, (place, choice)) in choices.iter().enumerate() {
        let numbers = (1..=choice.candidates.len()).map(|number| Column::verbatim(number.to_string()));
        let columns = ["n", "value", "register"].map(Column::from).into_iter().chain(numbers);
        let mut matrix = Table::new(message!("interference-in-title", place = place.clone()), columns);
        for (position, candidate) in choice.candidates.iter().enumerate() {
            let mark = |other| candidate.interferes_with.contains(&other).then_some("x").into();
            let start = row![position + 1, &candidate.value, register(candidate)];
            matrix.push(start.into_iter().chain((0..choice.candidates.len()).map(mark)).collect());
        }
        if at + 1 == choices.len() {
            matrix.notes.push(message!("interference-note"));
        }
        page.table(matrix)?;
    }
    Ok(())
}
