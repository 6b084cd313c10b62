//! Writing a surveyed section as statements.
//!
//! Each operand is chosen so that the assembler picks the very addressing mode that the bytes have: a label for a
//! PC-relative or relocated address, a number for a direct one, and a BASE directive before a base-relative one.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexSet;
use sicpas_base::message;

use super::survey::{Item, Survey};
use super::{Disassembly, spell};
use crate::assembly::Machine;
use crate::isa::{Address, Fields, Instruction, MEMORY_SIZE, Mode, Opcode};
use crate::object::{Section, Sign, TEXT_RECORD_SIZE, hex};
use crate::source::lexeme::{self, is_symbol_byte};

/// Stands for register B where its contents are not known. No PC-relative address reaches this far, so the assembler
/// can only make `UNKNOWN_B+6` base-relative.
const UNKNOWN_BASE: (&str, u32) = ("UNKNOWN_B", 2 * MEMORY_SIZE);

/// Appends the statements of section number `index`, and gives the operand that names its entry point.
pub(super) fn write(survey: &Survey, index: usize, machine: Machine, out: &mut Disassembly) -> Option<String> {
    let section = survey.section;
    let defined = section.definitions.iter().map(|(name, address)| (name.as_str(), *address)).collect();
    let mut writer =
        Writer { survey, section, defined, labels: BTreeMap::new(), bases: HashMap::new(), base: None, out };
    writer.choose_bases();
    writer.choose_labels(index);
    writer.heading(index, machine);
    writer.statements();
    section.entry.map(|entry| writer.relative(entry.into(), section.start + section.length))
}

pub(super) fn line(label: &str, operation: &str, operand: &str, comment: &str) -> String {
    let sign = if operation.starts_with('+') { "" } else { " " };
    format!("{label:7} {:8} {operand:17} {comment}", format!("{sign}{operation}")).trim_end().to_owned() + "\n"
}

/// A name from a record, changed if need be into one that the assembler accepts.
fn symbol(name: &str) -> String {
    let name: String = name.bytes().map(|byte| if is_symbol_byte(byte) { char::from(byte) } else { '_' }).collect();
    if lexeme::symbol(name.as_bytes()).is_ok() { name } else { format!("_{name}") }
}

struct Writer<'w> {
    survey: &'w Survey<'w>,
    section: &'w Section,
    defined: HashMap<&'w str, u32>,
    labels: BTreeMap<u32, String>,
    /// What each base-relative instruction takes register B to hold.
    bases: HashMap<u32, u32>,
    /// What the latest BASE directive said.
    base: Option<u32>,
    out: &'w mut Disassembly,
}

impl Writer<'_> {
    /// Takes B to hold what the nearest `LDB #label` above gave it, if that explains why PC was not used instead.
    fn choose_bases(&mut self) {
        let mut loaded = None;
        for (&address, item) in &self.survey.items {
            let &Item::Instruction(instruction @ Instruction { opcode, fields }) = item else { continue };
            let Fields::Memory { mode, address: field, .. } = fields else { continue };
            if let Address::BaseRelative(disp) = field {
                let is_far =
                    |base: &u32| !(-2048..2048).contains(&(i64::from(base + u32::from(disp)) - i64::from(address + 3)));
                let is_inside = |base: &u32| self.section.holds(base + u32::from(disp), 0);
                self.bases.insert(address, loaded.filter(is_far).filter(is_inside).unwrap_or(UNKNOWN_BASE.1));
            }
            if opcode == Opcode::Ldb {
                loaded = self.survey.target(address, instruction).filter(|_| mode == Mode::Immediate);
            }
        }
    }

    fn choose_labels(&mut self, index: usize) {
        let (survey, section) = (self.survey, self.section);
        for (name, address) in &section.definitions {
            if section.holds(*address, 0) && survey.start_of(*address) == *address {
                self.labels.entry(*address).or_insert_with(|| symbol(name));
            }
        }
        let target = |(&address, item): (&u32, &Item)| match *item {
            Item::Instruction(Instruction {
                fields: Fields::Memory { address: field @ Address::BaseRelative(_), .. },
                ..
            }) => Some(field.target(0, self.bases[&address])),
            Item::Instruction(instruction) => survey.target(address, instruction),
            Item::Word => {
                survey.fields[&(address, 6)].iter().any(|it| it.is_relocation_of(section)).then(|| self.word(address))
            }
        };
        let targets: Vec<u32> = survey.items.iter().filter_map(target).chain(section.entry).collect();
        let taken: HashSet<_> =
            self.externals().into_iter().chain(self.defined.keys().map(|name| symbol(name))).collect();
        for address in targets.into_iter().filter(|&target| section.holds(target, 0)).map(|at| survey.start_of(at)) {
            let label = format!("L{address:04X}");
            let is_taken = taken.contains(&label) || label == self.name(index);
            self.labels.entry(address).or_insert(if is_taken { label + "__" } else { label });
        }
    }

    fn name(&self, index: usize) -> String {
        match self.section.name.as_str() {
            "" if index == 0 => String::new(),
            "" => format!("_{index}"),
            name => symbol(name),
        }
    }

    /// The names of other sections that this one mentions.
    fn externals(&self) -> IndexSet<String> {
        let modifying = self.section.modifications.iter().filter_map(|modification| modification.symbol.as_ref());
        let names = self.section.references.iter().chain(modifying);
        names
            .filter(|&name| *name != self.section.name && !self.defined.contains_key(name.as_str()))
            .map(|name| symbol(name))
            .collect()
    }

    fn heading(&mut self, index: usize, machine: Machine) {
        let Section { start, definitions, .. } = self.section;
        if index == 0 {
            self.emit(&self.name(index), "START", &format!("{start:X}"));
        } else {
            self.emit(&self.name(index), "CSECT", "");
            if *start != 0 {
                self.out.losses.push(message!(
                    "section-not-at-zero",
                    name = self.name(index),
                    start = format!("{start:X}")
                ));
            }
        }
        let exported: Vec<_> = definitions.iter().map(|(name, _)| symbol(name)).collect();
        exported.chunks(6).for_each(|names| self.emit("", "EXTDEF", &names.join(",")));
        Vec::from_iter(self.externals()).chunks(6).for_each(|names| self.emit("", "EXTREF", &names.join(",")));
        if index == 0 && machine == Machine::Xe {
            self.out.text += &line("", "NOBASE", "", ". marks the program as SIC/XE");
        }
        if self.bases.values().any(|&base| base == UNKNOWN_BASE.1) {
            let far = format!("*+0x{:X}", UNKNOWN_BASE.1 - start);
            self.out.text += &line(UNKNOWN_BASE.0, "EQU", &far, ". whatever register B holds");
        }
    }

    fn statements(&mut self) {
        let (mut address, end) = (self.section.start, self.section.start + self.section.length);
        let mut unwritten: BTreeMap<_, _> = self.survey.fields.iter().collect();
        while address < end {
            let item = self.survey.items.get(&address).copied();
            let (operation, operand, length) = match item {
                Some(Item::Instruction(instruction)) => self.instruction(address, instruction),
                Some(Item::Word) => (
                    "WORD".to_owned(),
                    self.modified(address, 6, self.word(address)).unwrap_or_else(|| self.word(address).to_string()),
                    3,
                ),
                None => self.data(address, end),
            };
            let field = match item {
                Some(Item::Instruction(instruction)) if length == 4 && instruction.opcode != Opcode::Rsub => {
                    Some((address + 1, 5))
                }
                Some(Item::Word) => Some((address, 6)),
                _ => None,
            };
            if let Some(field) = field.filter(|&(at, half_bytes)| self.modified(at, half_bytes, 0).is_some()) {
                unwritten.remove(&field);
            }
            let code = if item.is_some() { hex(&self.survey.read(address, length as usize)) } else { String::new() };
            let label = self.labels.get(&address).map_or("", String::as_str);
            self.out.text += &line(label, &operation, &operand, &format!(". {address:06X}  {code}"));
            address += length;
        }
        let lost = |(address, _): &(u32, u8)| message!("modification-lost", address = format!("{address:06X}"));
        self.out.losses.extend(unwritten.into_keys().map(lost));
        self.closing_labels(end);
    }

    /// Defines the label of the section's end, and the exported names that label no statement.
    fn closing_labels(&mut self, end: u32) {
        if let Some(label) = self.labels.get(&end).cloned() {
            self.emit(&label, "EQU", "*");
        }
        for (name, address) in IndexSet::<_>::from_iter(&self.section.definitions) {
            if self.labels.get(address) != Some(&symbol(name)) {
                self.emit(&symbol(name), "EQU", &format!("*{:+}", i64::from(*address) - i64::from(end)));
            }
        }
    }

    fn instruction(&mut self, address: u32, instruction: Instruction) -> (String, String, u32) {
        let base = self.bases.get(&address).copied();
        if let Some(base) = base.filter(|_| base != self.base) {
            self.base = Some(base);
            let operand =
                if base == UNKNOWN_BASE.1 { UNKNOWN_BASE.0.to_owned() } else { self.relative(base.into(), address) };
            self.emit("", "BASE", &operand);
        }
        let (operation, operand) =
            spell(instruction, |_, field| match (field, self.survey.target(address, instruction)) {
                (_, Some(target)) => self.relative(target.into(), address),
                (Address::PcRelative(disp), _) => format!("*{:+}", disp + 3),
                (Address::BaseRelative(disp), _) if base == Some(UNKNOWN_BASE.1) => {
                    format!("{}+{disp}", UNKNOWN_BASE.0)
                }
                (Address::BaseRelative(_), _) => self.relative(field.target(0, base.unwrap_or(0)).into(), address),
                (Address::Extended(number), _) => self.modified(address + 1, 5, number).unwrap_or(number.to_string()),
                _ => field.field().to_string(),
            });
        (operation, operand, instruction.length())
    }

    /// The expression for a field that holds `contents` and has Modification records, if there is one.
    fn modified(&self, address: u32, half_bytes: u8, contents: u32) -> Option<String> {
        let mut number = i64::from(contents);
        let mut relative = 0;
        let mut externals = String::new();
        for modification in self.survey.fields.get(&(address, half_bytes))? {
            let sign = if modification.sign == Sign::Plus { 1 } else { -1 };
            match modification.symbol.as_deref().filter(|&name| name != self.section.name) {
                Some(name) if !self.defined.contains_key(name) => {
                    externals += &format!("{}{}", modification.sign, symbol(name))
                }
                own => {
                    number += sign * own.map_or(0, |name| i64::from(self.defined[name]));
                    relative += sign;
                }
            }
        }
        let modulus = 1 << (4 * half_bytes);
        number = number.rem_euclid(modulus);
        if !externals.is_empty() && number > modulus / 2 {
            number -= modulus;
        }
        let here = self.survey.start_of(address);
        let local = match relative {
            1 => self.relative(number, here),
            0 if number == 0 && externals.starts_with('+') => return Some(externals.split_off(1)),
            0 => number.to_string(),
            -1 if !externals.is_empty() => format!("{}-*", number + i64::from(here)),
            _ => return None,
        };
        Some(local + &externals)
    }

    /// A relative expression for `target`, in the statement at `here`.
    fn relative(&self, target: i64, here: u32) -> String {
        let start = u32::try_from(target).ok().map(|target| self.survey.start_of(target));
        match start.and_then(|start| Some((self.labels.get(&start)?, target - i64::from(start)))) {
            Some((label, 0)) => label.clone(),
            Some((label, offset)) => format!("{label}+{offset}"),
            None => format!("*{:+}", target - i64::from(here)),
        }
    }

    /// A statement for the constants or the reserved bytes at `address`, up to the next label or item.
    fn data(&self, address: u32, end: u32) -> (String, String, u32) {
        let Survey { items, bytes, .. } = self.survey;
        let next_label = self.labels.range(address + 1..).next().map(|(&at, _)| at);
        let limit = items.range(address..).next().map(|(&at, _)| at).into_iter().chain(next_label).fold(end, u32::min);
        let run = self.survey.read(address, TEXT_RECORD_SIZE.min((limit - address) as usize));
        let letters = run.iter().take_while(|&&byte| (b' '..=b'~').contains(&byte) && byte != b'\'').count();
        let (operation, operand, length) = match run.len() {
            0 => match bytes.range(address..limit).next().map_or(limit, |(&at, _)| at) - address {
                gap if gap % 3 == 0 => ("RESW", (gap / 3).to_string(), gap as usize),
                gap => ("RESB", gap.to_string(), gap as usize),
            },
            _ if letters >= 3 => ("BYTE", format!("C'{}'", String::from_utf8_lossy(&run[..letters])), letters),
            length if length % 3 == 0 => ("WORD", ((self.word(address) << 8) as i32 >> 8).to_string(), 3),
            length => ("BYTE", format!("X'{}'", hex(&run)), length),
        };
        (operation.to_owned(), operand, length as u32)
    }

    fn word(&self, address: u32) -> u32 {
        self.survey.read(address, 3).iter().fold(0, |word, &byte| word << 8 | u32::from(byte))
    }

    fn emit(&mut self, label: &str, operation: &str, operand: &str) {
        self.out.text += &line(label, operation, operand, "");
    }
}
