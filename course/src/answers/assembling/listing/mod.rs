//! The tables that have a row for each line of a program: its location, its object code, or the fields of that code.

mod printed;

use std::collections::HashMap;

use sicpas_assembler::{Assembly, Line, Role as Kind};

use super::counter::{self, Placed};
use super::instruction::{self, Shifts};
use super::{main_table, value};
use crate::answers::meaning::{self, Meaning};
use crate::answers::verdict::Verdict;
use crate::answers::worksheet::Role::{Asked, Given, Optional};
use crate::answers::worksheet::{Attempt, Finding, Role, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::Table;
use crate::views::{assembler, first_pass};

const FLAGS: [&str; 6] = ["n", "i", "x", "b", "p", "e"];

const SOURCE: [(&str, Role); 4] = [("line", Given), ("label", Given), ("operation", Given), ("operand", Given)];
const LOCATION: (&str, Role) = ("location", Asked(Meaning::Hexadecimal));
const CODE: (&str, Role) = ("object code", Asked(Meaning::Bytes));

struct Listing {
    assembly: Assembly,
    /// For each row of the key, the index of its line.
    lines: Vec<usize>,
    sheet: Worksheet,
}

fn boxed(assembly: Assembly, has_row: fn(&Line) -> bool, sheet: Worksheet) -> Box<dyn Checker> {
    let lines = (0..assembly.lines.len()).filter(|&line| has_row(&assembly.lines[line])).collect();
    Box::new(Listing { assembly, lines, sheet })
}

/// Locations.
pub(crate) fn first_pass(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles = [&SOURCE[..], &[LOCATION, ("block", Optional(Meaning::Number)), ("bytes", Optional(Meaning::Number))]];
    let sheet = Worksheet::new(main_table("pass1", session)?, &roles.concat());
    Ok(boxed(first_pass::assembled(session)?, first_pass::has_row, sheet))
}

/// Locations and object code.
pub(crate) fn listing(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles = [&SOURCE[..], &[LOCATION, CODE, ("block", Optional(Meaning::Number))]];
    let sheet = Worksheet::new(main_table("listing", session)?, &roles.concat());
    Ok(boxed(assembler::assembled(session)?, |_| true, sheet))
}

/// The flags, the last field and the object code of each instruction.
pub(crate) fn encoding(session: &Session) -> Outcome<Box<dyn Checker>> {
    encoding_with(session, Asked)
}

/// The object code alone.
pub(crate) fn object_code(session: &Session) -> Outcome<Box<dyn Checker>> {
    encoding_with(session, Optional)
}

/// `working` is the role of the fields.
fn encoding_with(session: &Session, working: fn(Meaning) -> Role) -> Outcome<Box<dyn Checker>> {
    let mut roles = vec![("line", Given), ("location", Given), ("instruction", Given), CODE];
    roles.extend([("format", Optional(Meaning::Words)), ("opcode", Optional(Meaning::Hexadecimal))]);
    roles.extend(FLAGS.map(|flag| (flag, working(Meaning::Number))));
    roles.push(("field", working(Meaning::Hexadecimal)));
    let sheet = Worksheet::new(main_table("encoding", session)?, &roles);
    Ok(boxed(assembler::assembled(session)?, |line| line.role == Kind::Instruction, sheet))
}

impl Checker for Listing {
    fn key(&self) -> Table {
        self.sheet.key()
    }

    fn blank(&self) -> Table {
        self.sheet.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let as_printed = || self.read_as_printed(answer).map(|filled| self.sheet.attempt(filled));
        let attempt = match self.sheet.read(answer) {
            Ok(attempt) if attempt.filled.has("operation") || attempt.filled.has("instruction") => attempt,
            Ok(attempt) => as_printed().unwrap_or(attempt),
            Err(failure) => as_printed().ok_or(failure)?,
        };
        let placed = self.placed(&attempt);
        let mut shifts: HashMap<usize, Vec<(i64, i64)>> = HashMap::new();
        for &Placed { line, location } in &placed {
            let (section, address) = (self.assembly.lines[line].section, i64::from(self.assembly.lines[line].address));
            shifts.entry(section).or_default().push((address, location - address));
        }
        shifts.values_mut().for_each(|shifts| shifts.sort_by_key(|&(address, _)| address));
        Ok(attempt.judge(|row, column| match column {
            "location" => self.examine_location(&attempt, row, &placed),
            "object code" | "field" => {
                let shifts = shifts.get(&self.line(row).section).map_or(&[][..], Vec::as_slice);
                self.examine_code(&attempt, row, column, shifts)
            }
            _ => Finding::Unexplained,
        }))
    }
}

impl Listing {
    fn line(&self, row: usize) -> &Line {
        &self.assembly.lines[self.lines[row]]
    }

    /// The locations that the student has given to lines that take bytes.
    fn placed(&self, attempt: &Attempt) -> Vec<Placed> {
        let rows =
            (0..self.lines.len()).filter(|&row| self.line(row).length > 0 || self.line(row).role == Kind::Marker);
        rows.filter_map(|row| {
            Some(Placed { line: self.lines[row], location: value(attempt.written(row, "location"))? })
        })
        .collect()
    }

    fn examine_location(&self, attempt: &Attempt, row: usize, placed: &[Placed]) -> Finding {
        let (line, written) = (self.line(row), attempt.written(row, "location"));
        // Listings differ in whether a directive has a location, and in whether one counts from the start of its block.
        let takes_no_bytes = matches!(line.role, Kind::Marker | Kind::Directive | Kind::Call | Kind::Comment);
        let is_unlabelled = self.assembly.parts(line).label.is_empty();
        if meaning::says_nothing(written) && takes_no_bytes && (is_unlabelled || row == 0) {
            return Finding::Right;
        }
        let Some(location) = value(written) else { return Finding::Unexplained };
        let blocks = self.assembly.sections.get(line.section).map_or(&[][..], |section| &section.blocks);
        let block_start = blocks.get(line.block).filter(|_| line.block > 0).map_or(0, |block| block.address);
        let counters = [line.address, line.address.wrapping_sub(block_start)].map(i64::from);
        let is_equate = line.role == Kind::Equate;
        if is_equate && line.value.map(i64::from) == Some(location) || !is_equate && counters.contains(&location) {
            return Finding::Right;
        }
        if is_equate && value(self.sheet.expected(row, "location")) != Some(line.address.into()) {
            return Finding::Unexplained;
        }
        let above = placed.partition_point(|it| it.line < self.lines[row]);
        counter::examine(
            &self.assembly,
            Placed { line: self.lines[row], location },
            placed[..above].iter().rev().copied(),
        )
    }

    /// `shifts` has addresses in order, each with what the student has added to it.
    fn examine_code(&self, attempt: &Attempt, row: usize, column: &str, shifts: &[(i64, i64)]) -> Finding {
        let (line, Some(mut written)) = (self.line(row), value(attempt.written(row, column))) else {
            return Finding::Unexplained;
        };
        let expected = |column| value(self.sheet.expected(row, column));
        if let Some((right, field)) = expected("object code").zip(expected("field")) {
            if column == "field" {
                written += right - field;
            } else if self.code_of_fields(attempt, row, right - field) == Some(written) {
                return Finding::CarriedForward;
            }
        }
        let shift_of = |address: i64| {
            let at_or_below = shifts[..shifts.partition_point(|&(it, _)| it <= address)].last();
            vec![at_or_below.map_or(0, |&(_, shift)| shift)]
        };
        let pc = [shift_of(line.address.into()), shift_of((line.address + line.length).into())].concat();
        instruction::examine(&self.assembly, line, written, &Shifts { pc, of: &shift_of })
    }

    /// The object code that the student's own flags and last field make. `start` is the right code without that field.
    fn code_of_fields(&self, attempt: &Attempt, row: usize, start: i64) -> Option<i64> {
        let mut code = start + value(attempt.written(row, "field"))?;
        for (flag, bit) in FLAGS.iter().zip((0..6).rev()) {
            if let Some(right) = value(self.sheet.expected(row, flag)) {
                code += (value(attempt.written(row, flag))?.min(1) - right) << (8 * self.line(row).length - 12 + bit);
            }
        }
        Some(code)
    }
}
