//! The registers after each step of a run.
//!
//! A student writes a register when it changes, and may or may not copy it down in between. To see whether a wrong
//! value only follows from an earlier one, the program is run again, with the student's own values put into the
//! registers after each step.

use sicpas_assembler::isa::Register;
use sicpas_base::{message, word};
use sicpas_simulator::{Engine, Stop};

use super::{main_table, misread, value};
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::{Entry, Filled, tidy};
use crate::answers::verdict::Verdict;
use crate::answers::worksheet::Role::{Asked, Given, Optional};
use crate::answers::worksheet::{Attempt, Finding, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::program::interpreted::Interpreted;
use crate::program::{LoadedProgram, Silent, values};
use crate::session::Session;
use crate::settings::Setting;
use crate::table::{Cell, Table};

const WORDS: [Register; 6] = [Register::A, Register::X, Register::L, Register::B, Register::S, Register::T];

/// `TOTAL = 00002A`, with any zeros.
const STORES: Meaning = Meaning::Spelt(|text| {
    let store = |store: &str| match store.split_once('=') {
        Some((name, word)) => format!("{}={};", meaning::words(name), Meaning::Hexadecimal.spell(word)),
        None => meaning::words(store),
    };
    text.split(',').map(store).collect()
});

const REAL: Meaning =
    Meaning::Spelt(|text| text.parse::<f64>().map_or_else(|_| text.to_owned(), |real| real.to_string()));

struct Trace {
    /// The view's table, in which every register stands in every row.
    whole: Worksheet,
    /// The same with only the changes, which are what earns credit.
    changes: Worksheet,
    meanings: Vec<(&'static str, Meaning)>,
    /// The program and its input, if the rows are its first instructions in hexadecimal, one by one.
    replay: Option<(LoadedProgram, Input)>,
}

pub(crate) fn trace(session: &Session) -> Outcome<Box<dyn Checker>> {
    if Interpreted::is_wanted(session) {
        return Err(Failure::usage(message!("trace-of-interpreter")));
    }
    let is_decimal = session.settings.has(Setting::Decimal);
    let number = if is_decimal { Meaning::Number } else { Meaning::Hexadecimal };
    let meanings =
        [&WORDS.map(|register| (register.name(), number))[..], &[("F", REAL), ("CC", Meaning::Words)]].concat();
    let (table, program) = (main_table("trace", session)?, LoadedProgram::load(session)?);
    let first = program.machine().registers();
    let mut initial: Vec<Cell> = WORDS
        .iter()
        .filter_map(|&register| first.get(register))
        .map(|word| if is_decimal { word.into() } else { format!("{:06X}", word as u32 & word::MASK).into() })
        .collect();
    initial.extend([values::real(first.f).into(), values::condition_code(first.cc).into()]);

    let mut roles = vec![
        ("step", Given),
        ("instruction", Given),
        ("quadruple", Given),
        ("source", Given),
        ("store", Optional(STORES)),
    ];
    let mut changes = table.clone();
    for (&(name, meaning), mut last) in meanings.iter().zip(initial) {
        let column = table.keys().position(|key| key == name).expect("a trace has every register");
        for row in &mut changes.rows {
            if std::mem::replace(&mut last, row[column].clone()) == row[column] {
                row[column] = Cell::Empty;
            }
        }
        let ever_changes = changes.rows.iter().any(|row| row[column] != Cell::Empty);
        roles.push((name, if ever_changes { Asked(meaning) } else { Optional(meaning) }));
    }
    let is_stepwise = (1..).zip(&table.rows).all(|(step, row)| row[0] == Cell::Number(step));
    let replay = (is_stepwise && !is_decimal).then(|| (program, session.input()));
    Ok(Box::new(Trace {
        whole: Worksheet::new(table, &[]),
        changes: Worksheet::new(changes, &roles).also_read_by(as_assignments),
        meanings,
        replay,
    }))
}

/// Reads a line for each step, such as `LDA N  A = 00002D` or `(2) T <- 00000A`, or a table of registers and values.
fn as_assignments(sheet: &Worksheet, answer: &Answer) -> Option<Filled> {
    let registers = [&WORDS.map(Register::name)[..], &["F", "CC"]].concat();
    if answer.headed_table(sheet.table(), &registers).is_some() {
        return None;
    }
    let pairs = Table::untitled(["step", "instruction", "register", "value"]);
    let lines: Vec<(u32, String)> = match answer.headed_table(&pairs, &["register"]) {
        Some(table) => {
            let assignment = |row| format!("{} = {}", table.cell(row, "register"), table.cell(row, "value"));
            table.rows.iter().map(|row| (row.line, assignment(row))).collect()
        }
        None => answer.lines().map(|(line, text)| (line, tidy(text))).collect(),
    };
    let mut filled = sheet.nothing_filled();
    for (line, text) in lines {
        let mut cells = vec![String::new(); sheet.table().columns.len()];
        for (register, value) in assignments(&text, &registers) {
            cells[sheet.table().keys().position(|key| key == register)?] = value;
        }
        filled.rows.extend(cells.iter().any(|cell| !cell.is_empty()).then_some(Entry { line, cells }));
    }
    (!filled.rows.is_empty()).then_some(filled)
}

/// The registers that a line gives values to. In `A = A * T = 280` all between the two ends is working.
fn assignments(line: &str, registers: &[&str]) -> Vec<(String, String)> {
    let text = line.to_uppercase().replace("<-", "=").replace(":=", "=").replace('←', "=");
    let text = text.replace(['(', ')'], " ").replace('=', " = ");
    let mut found: Vec<(String, String)> = Vec::new();
    for part in text.split([',', ';']) {
        let words: Vec<&str> = [""].into_iter().chain(part.split_whitespace()).collect();
        let earlier = found.len();
        for &[before, name, sign, value] in words.array_windows() {
            if sign == "=" && registers.contains(&name) && !before.ends_with(['+', '-', '*', '/', '×', '=']) {
                found.push((name.to_owned(), value.to_owned()));
            } else if let ("=", false, Some(last)) = (sign, name == "=", found[earlier..].last_mut()) {
                last.1 = value.to_owned();
            }
        }
    }
    found
}

impl Checker for Trace {
    fn key(&self) -> Table {
        self.changes.key()
    }

    fn blank(&self) -> Table {
        self.changes.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let mut attempt = self.changes.read(answer)?;
        // A row for step 0 shows the registers before the first.
        let rows = &attempt.filled.rows;
        if rows.len() > self.whole.len() && attempt.filled.cell(&rows[0], "step") == "0" {
            attempt.filled.rows.remove(0);
            attempt = self.changes.attempt(attempt.filled);
        }
        let own = self.replayed(&attempt);
        Ok(attempt.judge(|row, column| {
            let Some(index) = self.meanings.iter().position(|&(name, _)| name == column) else {
                return Finding::Unexplained;
            };
            let (meaning, written) = (self.meanings[index].1, attempt.written(row, column));
            if meaning.agree(written, self.whole.expected(row, column)) {
                return Finding::Right;
            }
            if own.get(row).is_some_and(|registers| registers.get(index).is_some_and(|it| meaning.agree(written, it))) {
                return Finding::CarriedForward;
            }
            let right = value(self.whole.expected(row, column));
            Finding::Slip(match (value(written), right) {
                _ if written.is_empty() => message!("register-changes", column),
                _ if attempt.expected(row, column).is_empty() => message!("register-stays", column),
                (Some(written), Some(right)) if misread(right) == Some(written) => return Finding::Unexplained,
                (_, Some(0x80_0000..)) if written.starts_with('-') => message!("negative-word"),
                (Some(written), Some(right))
                    if attempt.expected(row, "instruction").contains("LDCH") && written == right & 0xFF =>
                {
                    message!("ldch-keeps-rest")
                }
                _ => return Finding::Unexplained,
            })
        }))
    }
}

impl Trace {
    /// For each step, what the registers would hold if they had held the student's values before it.
    fn replayed(&self, attempt: &Attempt) -> Vec<Vec<String>> {
        let Some((program, input)) = &self.replay else { return Vec::new() };
        let (mut machine, mut devices) = (program.machine(), Silent::reading(input.clone()));
        let mut rows = Vec::new();
        for row in 0..self.whole.len() {
            if value(self.whole.expected(row, "location")) != Some(machine.pc().into()) {
                break;
            }
            let stop = machine.run(Engine::Step, &mut devices, machine.steps() + 1);
            let mut registers = machine.registers();
            let words = WORDS.iter().filter_map(|&register| registers.get(register));
            let mut cells: Vec<String> = words.map(|word| format!("{:06X}", word as u32 & word::MASK)).collect();
            cells.extend([values::real(registers.f).to_string(), values::condition_code(registers.cc).to_string()]);
            rows.push(cells);
            if stop != Stop::StepLimit {
                break;
            }
            for register in WORDS {
                if let Some(written) = value(attempt.written(row, register.name())) {
                    registers.set(register, (written as i32) << 8 >> 8);
                }
            }
            machine.set_registers(registers);
        }
        rows
    }
}
