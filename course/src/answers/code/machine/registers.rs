//! A table of code with what the registers hold after each quadruple (Fig. 5.24).
//!
//! There are many right allocations, so the table is held against its own code: that is run, and each name in a
//! register's column must have the register's value when the quadruple has been done.

use std::collections::HashMap;

use sicpas_assembler::isa::Register;
use sicpas_base::message;
use sicpas_compiler::value::Value;
use sicpas_simulator::{Buffers, Registers};

use super::bench::{Bench, Code};
use super::text::{self, Statement};
use super::{are_the_same, own_session, try_code};
use crate::answers::code::formula::Formula;
use crate::answers::code::main_table;
use crate::answers::code::quads::{Sample, are_equal};
use crate::answers::meaning::{number, says_nothing, words};
use crate::answers::read::{Filled, tidy};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker};
use crate::failure::{Failure, Outcome};
use crate::session::Session;
use crate::table::{Cell, Table};

/// The registers are looked at in so many runs, of so many instructions at most.
const MOST_RUNS: usize = 16;
const MOST_STEPS: usize = 200_000;

/// The columns before those of the registers.
const FIRST_REGISTER: usize = 3;

struct Question {
    table: Table,
    session: Session,
}

/// One quadruple's part of a table.
#[derive(Default)]
struct Part {
    /// Its row in the answer.
    row: usize,
    number: Option<usize>,
    statements: Vec<Statement>,
    /// A register's column, and a value that it is said to hold.
    held: Vec<(String, String)>,
}

pub(in crate::answers::code) fn registers(session: &Session) -> Outcome<Box<dyn Checker>> {
    Ok(Box::new(Question { table: main_table("registers", session)?, session: own_session(session) }))
}

/// The values in a cell, without the marks of those that have not been stored.
fn values(cell: &str) -> impl Iterator<Item = String> {
    let pieces = cell.split(|it: char| it.is_whitespace() || it == ',').filter(|piece| !says_nothing(piece));
    pieces.map(|piece| words(piece).trim_matches(['*', '{', '}']).trim_start_matches('#').to_owned())
}

impl Question {
    /// The parts of a table, whose rows have the key's columns. A row without a quadruple goes on from the one above.
    fn parts<'t>(&self, rows: impl Iterator<Item = (u32, &'t [String])>) -> Result<Vec<Part>, u32> {
        let mut parts: Vec<Part> = Vec::new();
        for ((line, cells), row) in rows.zip(1..) {
            if parts.is_empty() || !cells[0].is_empty() || !cells[1].is_empty() {
                let by_text = || self.table.rows.iter().find(|it| words(&it[1].to_string()) == words(&cells[1]));
                let number = number(&cells[0]).or_else(|| number(&by_text()?[0].to_string()));
                parts.push(Part { row, number: number.and_then(|it| it.try_into().ok()), ..Part::default() });
            }
            let part = parts.last_mut().expect("there is one by now");
            for text in cells[2].split(['\n', ';']).filter(|text| !says_nothing(text.trim())) {
                part.statements.push(Statement::read(text, part.row).ok_or(line)?);
            }
            for (column, cell) in self.table.keys().zip(cells).skip(FIRST_REGISTER).filter(|(_, cell)| !cell.is_empty())
            {
                part.held.retain(|(register, _)| register != column);
                part.held.extend(values(cell).map(|value| (column.to_owned(), value)));
            }
        }
        Ok(parts)
    }

    fn read(&self, answer: &Answer) -> Outcome<Filled> {
        let columns: Vec<&str> = self.table.keys().collect();
        let without_quadruple = [&columns[..1], &columns[2..]].concat();
        answer.table(&self.table, &["instructions"], &[columns, without_quadruple])
    }
}

fn statements(parts: &[Part]) -> Vec<Statement> {
    parts.iter().flat_map(|part| &part.statements).cloned().collect()
}

impl Checker for Question {
    fn key(&self) -> Table {
        Table { notes: Vec::new(), ..self.table.clone() }
    }

    fn blank(&self) -> Table {
        let mut table = self.key();
        for row in &mut table.rows {
            row[2..].fill(Cell::Empty);
        }
        table
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let filled = self.read(answer)?;
        let rows = filled.rows.iter().map(|row| (row.line, row.cells.as_slice()));
        let parts = self.parts(rows).map_err(|line| text::unreadable(answer, line))?;
        if parts.iter().all(|part| part.statements.is_empty()) {
            return Ok(Verdict::untouched());
        }
        let cells: Vec<Vec<String>> =
            self.table.rows.iter().map(|row| row.iter().map(|it| tidy(&it.to_string())).collect()).collect();
        let key = self.parts(cells.iter().map(|cells| (0, cells.as_slice()))).unwrap_or_default();
        let is_keys_code = are_the_same(&statements(&key), &statements(&parts));
        let numbered: HashMap<usize, &Part> = key.iter().filter_map(|part| Some((part.number?, part))).collect();
        let is_as_key =
            |part: &Part| part.number.is_none_or(|number| numbered.get(&number).is_some_and(|it| it.held == part.held));
        if is_keys_code && parts.iter().all(is_as_key) {
            return Ok(Verdict::right());
        }

        let mut bench = Bench::new(&self.session)?;
        if !bench.samples.iter().any(|sample| sample.reaches(1)) {
            return if is_keys_code { Ok(against_key(&parts, &numbered)) } else { Err(cannot_be_followed()) };
        }
        let code = match try_code(&bench, &statements(&parts), &statements(&key))? {
            Ok(code) => code,
            Err(verdict) => return Ok(verdict),
        };
        bench.shows_variables = true;
        let runs: Vec<_> =
            bench.samples.iter().take(MOST_RUNS).map(|sample| (sample, watch(&bench, &code, sample))).collect();
        let results: HashMap<usize, String> = self
            .session
            .quadruples()?
            .rows()
            .iter()
            .filter_map(|row| Some((row.number? as usize, words(&row.result))))
            .collect();
        let mut verdict = Verdict::right();
        let mut latest = 0;
        for part in &parts {
            if part.statements.iter().any(Statement::is_instruction) {
                verdict.credit();
                latest = part.row;
            }
            let Some(number) = part.number else { continue };
            let states = runs.iter().filter(|(sample, _)| sample.reaches(number));
            let states: Vec<State> = states
                .filter_map(|(sample, after)| Some(State { sample, number, registers: after.get(&latest)? }))
                .collect();
            judge_part(part, results.get(&number).map_or("", String::as_str), &states, &mut verdict);
        }
        Ok(verdict)
    }
}

fn cannot_be_followed() -> Failure {
    Failure::input(message!("registers-cannot-be-followed"))
}

fn not_held(part: &Part, register: &str, value: &str) -> Mistake {
    Mistake::in_cell(part.row, register, message!("registers-not-held", register, value))
}

fn not_shown(part: &Part) -> Mistake {
    Mistake::in_row(part.row, message!("registers-not-shown"))
}

/// Judges the registers of the compiler's own code by what the compiler knew of them.
fn against_key(parts: &[Part], key: &HashMap<usize, &Part>) -> Verdict {
    let mut verdict = Verdict::right();
    for (part, known) in parts.iter().filter_map(|part| Some((part, key.get(&part.number?)?))) {
        match part.held.iter().find(|held| !known.held.contains(held)) {
            Some((register, value)) => verdict.fault(not_held(part, register, value)),
            None if part.held.is_empty() && !known.held.is_empty() => verdict.fault(not_shown(part)),
            None => verdict.credit(),
        }
    }
    verdict
}

/// The registers when the instructions of each row have first been done.
fn watch(bench: &Bench, code: &Code, sample: &Sample) -> HashMap<usize, Registers> {
    let trial = bench.trial(sample, &[11, 13, 17, 19, 23], 0);
    let (mut machine, mut devices) = (bench.machine(Some(code), &trial), Buffers::new(trial.input.as_bytes()));
    let (mut after, mut current) = (HashMap::new(), 0);
    for _ in 0..MOST_STEPS {
        if let Some(&row) = code.rows.get(&machine.pc()).filter(|&&row| row != current) {
            after.entry(std::mem::replace(&mut current, row)).or_insert(machine.registers());
        }
        if machine.step(&mut devices).is_err() {
            break;
        }
    }
    after
}

/// One run, just after a quadruple.
struct State<'a> {
    sample: &'a Sample,
    number: usize,
    registers: &'a Registers,
}

impl State<'_> {
    /// Whether a register has a value. The elements of arrays are not followed.
    fn holds(&self, register: Register, value: &str) -> Option<bool> {
        let wanted = match Formula::read(value) {
            Some(Formula::Whole(number)) => Value::Real(number as f64),
            Some(Formula::Real(number)) => Value::Real(number),
            Some(Formula::Name(name)) => match self.sample.value_after(self.number, &name) {
                Some(value) => value,
                None => return Some(false),
            },
            Some(Formula::Element(..) | Formula::Target(_)) => return None,
            _ => return Some(false),
        };
        Some(are_equal(wanted, self.registers.get(register).map_or(Value::Real(self.registers.f), Value::Word)))
    }
}

fn judge_part(part: &Part, result: &str, states: &[State], verdict: &mut Verdict) {
    const ALL: [Register; 7] =
        [Register::A, Register::X, Register::S, Register::T, Register::F, Register::L, Register::B];
    for (column, value) in &part.held {
        let register = ALL.into_iter().find(|register| register.name() == column).unwrap_or(Register::A);
        if states.iter().any(|state| state.holds(register, value) == Some(false)) {
            return verdict.fault(not_held(part, column, value));
        }
    }
    let has_result =
        |register| !states.is_empty() && states.iter().all(|state| state.holds(register, result) == Some(true));
    if !part.held.iter().any(|(_, value)| value == result)
        && !result.starts_with('(')
        && ALL[..5].iter().copied().any(has_result)
    {
        verdict.fault(not_shown(part));
    } else if !part.held.is_empty() {
        verdict.credit();
    }
}
