//! An object program, judged by what it loads.
//!
//! Where one Text record ends and the next starts is the assembler's own affair, and so is the order of the
//! Modification records. What must agree is the bytes that reach memory, what the loader then adds to them, and the
//! names that other sections may use.

use std::collections::{BTreeMap, BTreeSet};

use sicpas_assembler::object::{Section, Sign};
use sicpas_assembler::{Assembly, Line, Role};
use sicpas_base::{Message, message};

use super::instruction::{self, Shifts};
use super::main_table;
use super::records::{self, Written};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::worksheet::{self, Finding};
use crate::answers::{Answer, Checker};
use crate::failure::{Failure, Outcome};
use crate::session::Session;
use crate::source::Language;
use crate::table::Table;
use crate::views::assembler::{self, statement};

struct Object {
    assembly: Assembly,
    key: Table,
}

pub(crate) fn object(session: &Session) -> Outcome<Box<dyn Checker>> {
    if session.unit()?.language == Language::Object {
        return Err(Failure::usage(message!("object-of-object")));
    }
    let key = Table { notes: Vec::new(), ..main_table("object", session)?.without("number") };
    Ok(Box::new(Object { assembly: assembler::assembled(session)?, key }))
}

impl Checker for Object {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let written = records::read(answer)?;
        if written.sections.is_empty() {
            let filled = answer.table(&self.key, &["record"], &[vec!["record"]])?;
            let Some(row) = filled.rows.first() else { return Ok(Verdict::untouched()) };
            return Err(answer.unreadable(row.line, message!("no-records-in-answer")));
        }
        let mut verdict = Verdict::right();
        let missing = Section::default();
        for (index, right) in self.assembly.object.iter().enumerate() {
            if index == written.sections.len() {
                verdict.fault(Mistake::new(message!("section-missing", name = right.name)));
            }
            let own = written.sections.get(index).unwrap_or(&missing);
            Comparison::new(&self.assembly, index, own, &written).judge(&mut verdict);
        }
        if let Some(row) = written.row(self.assembly.object.len(), 'H', 0) {
            verdict.fault(Mistake::in_row(row, message!("section-not-wanted")));
        }
        written.mistakes.iter().cloned().for_each(|mistake| verdict.fault(mistake));
        Ok(verdict)
    }
}

/// What a section's Text records load: for each address the byte, and the record that put it there last.
fn loaded(section: &Section) -> BTreeMap<i64, (u8, usize)> {
    let records = section.text.iter().enumerate();
    records
        .flat_map(|(index, text)| {
            (i64::from(text.address)..).zip(&text.bytes).map(move |(at, &byte)| (at, (byte, index)))
        })
        .collect()
}

/// A field, and the symbol that is added to it. `None` is the section's own name.
type Term = (i64, u8, Option<String>);

/// How many times each symbol is added to each field, and the first record that says so.
fn modified(section: &Section) -> BTreeMap<Term, (i32, usize)> {
    let mut terms = BTreeMap::new();
    for (index, it) in section.all_modifications().enumerate() {
        let term = (it.address.into(), it.half_bytes, it.symbol.filter(|symbol| *symbol != section.name));
        terms.entry(term).or_insert((0, index)).0 += if it.sign == Sign::Plus { 1 } else { -1 };
    }
    terms.retain(|_, &mut (times, _)| times != 0);
    terms
}

/// One control section, and the student's.
struct Comparison<'a> {
    assembly: &'a Assembly,
    index: usize,
    right: &'a Section,
    own: &'a Section,
    written: &'a Written,
    /// For each address that is loaded, where the student has that byte.
    moved: BTreeMap<i64, i64>,
    /// The amounts by which the student's addresses are off.
    shifts: BTreeSet<i64>,
}

impl<'a> Comparison<'a> {
    fn new(assembly: &'a Assembly, index: usize, own: &'a Section, written: &'a Written) -> Self {
        let right = &assembly.object[index];
        let (addresses, own_addresses) = (loaded(right), loaded(own));
        // If the student has as many bytes, they are the same bytes, even if a wrong length has moved some.
        let own_addresses = if own_addresses.len() == addresses.len() { &own_addresses } else { &addresses };
        let moved: BTreeMap<i64, i64> = addresses.keys().copied().zip(own_addresses.keys().copied()).collect();
        let mut shifts: BTreeSet<i64> = moved.iter().map(|(right, own)| own - right).collect();
        shifts.extend([0, i64::from(own.length) - i64::from(right.length)]);
        Self { assembly, index, right, own, written, moved, shifts }
    }

    fn mistake(&self, letter: char, nth: usize, reason: Message) -> Mistake {
        Mistake { row: self.written.row(self.index, letter, nth), column: None, reason }
    }

    fn count(&self, verdict: &mut Verdict, is_right: bool, letter: char, reason: Message) {
        if is_right { verdict.credit() } else { verdict.fault(self.mistake(letter, 0, reason)) }
    }

    fn judge(&self, verdict: &mut Verdict) {
        let (right, own) = (self.right, self.own);
        let is_named = (&own.name, own.start) == (&right.name, right.start);
        self.count(verdict, is_named, 'H', message!("header-wrong"));
        self.judge_text(verdict);
        let last_shift = self.moved.last_key_value().map(|(right, own)| own - right);
        let follows = last_shift == Some(i64::from(own.length) - i64::from(right.length));
        self.count(verdict, own.length == right.length || follows, 'H', message!("header-length"));
        self.judge_linkage(verdict);
        self.judge_modifications(verdict);
        // A loader starts at the first address if no End record names another.
        let entry = |section: &Section| section.entry.or((self.index == 0).then_some(section.start));
        self.count(verdict, entry(own) == entry(right), 'E', message!("entry-wrong"));
    }

    fn judge_text(&self, verdict: &mut Verdict) {
        let (right, own) = (loaded(self.right), loaded(self.own));
        let mut lines: Vec<&Line> = self
            .assembly
            .lines
            .iter()
            .filter(|line| line.section == self.index && !self.assembly.code(line).is_empty())
            .collect();
        lines.sort_by_key(|line| line.address);
        let mut last_shift = 0;
        for line in lines {
            let addresses =
                (i64::from(line.address)..).take(self.assembly.code(line).len()).filter(|at| right.contains_key(at));
            let pairs: Vec<(i64, Option<&(u8, usize)>)> = addresses.map(|at| (at, own.get(&self.moved[&at]))).collect();
            let statement = statement(self.assembly, line);
            let Some(bytes) = pairs.iter().map(|(_, own)| own.map(|it| it.0)).collect::<Option<Vec<u8>>>() else {
                verdict.fault(Mistake::new(message!("code-missing", statement)));
                continue;
            };
            let record = pairs.first().and_then(|(_, own)| *own).map_or(0, |it| it.1);
            for shift in pairs.iter().map(|(at, _)| self.moved[at] - at) {
                if std::mem::replace(&mut last_shift, shift) != shift && (shift != 0 || verdict.is_right()) {
                    let reason = message!("code-misplaced", statement);
                    verdict.fault(self.mistake('T', record, reason));
                }
            }
            if pairs.iter().zip(&bytes).all(|((at, _), byte)| right[at].0 == *byte) {
                verdict.credit();
                continue;
            }
            let shifts = Shifts { pc: vec![last_shift], of: &|_| self.shifts.iter().copied().collect() };
            let finding =
                instruction::examine(self.assembly, line, instruction::number(&bytes[..bytes.len().min(6)]), &shifts);
            let reason = match finding {
                Finding::CarriedForward if !verdict.is_right() || self.own.length != self.right.length => {
                    verdict.credit();
                    continue;
                }
                Finding::Slip(reason) => reason,
                _ => message!("code-wrong", statement),
            };
            verdict.fault(Mistake { column: Some(statement), ..self.mistake('T', record, reason) });
        }
        let is_expected: BTreeSet<&i64> = self.moved.values().collect();
        if let Some((at, &(_, record))) = own.iter().find(|(at, _)| !is_expected.contains(at)) {
            let reason = message!("code-not-wanted", address = format!("{at:06X}"));
            verdict.fault(self.mistake('T', record, reason));
        }
    }

    fn judge_linkage(&self, verdict: &mut Verdict) {
        let (right, own) = (self.right, self.own);
        for (name, address) in &right.definitions {
            let shift = own.definitions.iter().find(|it| it.0 == *name).map(|it| i64::from(it.1) - i64::from(*address));
            let is_right = shift.is_some_and(|shift| shift == 0 || !verdict.is_right() && self.shifts.contains(&shift));
            self.count(verdict, is_right, 'D', message!("definition-wrong", name));
        }
        if own.definitions.len() > right.definitions.len() {
            verdict.fault(self.mistake('D', 0, message!("definition-not-wanted")));
        }
        let references = |section: &'a Section| section.references.iter().collect::<BTreeSet<_>>();
        if !(right.references.is_empty() && own.references.is_empty()) {
            self.count(verdict, references(own) == references(right), 'R', message!("references-wrong"));
        }
    }

    fn judge_modifications(&self, verdict: &mut Verdict) {
        let mut own = modified(self.own);
        let mut missing = Vec::new();
        for ((address, half_bytes, symbol), (times, _)) in modified(self.right) {
            let term = (self.moved.get(&address).copied().unwrap_or(address), half_bytes, symbol);
            if own.get(&term).is_some_and(|it| it.0 == times) {
                own.remove(&term);
                verdict.credit();
            } else {
                missing.push((address, term));
            }
        }
        for (address, (moved, half_bytes, symbol)) in missing {
            let near = own.keys().find(|(at, _, own_symbol)| (at - moved).abs() <= 1 && *own_symbol == symbol).cloned();
            let Some(((at, own_half_bytes, _), (_, record))) = near.and_then(|term| own.remove_entry(&term)) else {
                let statement = self.line_at(address).map(|line| statement(self.assembly, line)).unwrap_or_default();
                verdict.fault(Mistake::new(message!("modification-missing", statement)));
                continue;
            };
            let reason = if at != moved {
                message!("modification-address")
            } else if own_half_bytes != half_bytes {
                message!("modification-length")
            } else {
                message!("modification-sign")
            };
            verdict.fault(self.mistake('M', record, reason));
        }
        for ((address, ..), (_, record)) in own {
            let reason = match self.line_at(address) {
                Some(line) if line.role == Role::Instruction && line.length == 3 => {
                    message!("modification-of-relative")
                }
                _ => message!("modification-not-wanted"),
            };
            verdict.fault(self.mistake('M', record, reason));
        }
    }

    fn line_at(&self, address: i64) -> Option<&Line> {
        let holds = |line: &&Line| (0..i64::from(line.length)).contains(&(address - i64::from(line.address)));
        self.assembly.lines.iter().filter(|line| line.section == self.index).find(holds)
    }
}
