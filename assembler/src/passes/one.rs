//! The one-pass assembler: each line gets its code as soon as it is read (Figs. 2.18 to 2.20).
//!
//! ```text
//! 1003        J     DONE      T^001003^06^3C0000^300000      DONE  *  -> 1004 -> 1007
//! 1006        JEQ   DONE
//! 1009  DONE  RSUB            T^001004^02^1009               DONE  1009
//!                             T^001007^02^1009
//!                             T^001009^03^4C0000
//! ```
//!
//! A field that needs an undefined symbol is written as zeros, and joins that symbol's *forward reference list*. When
//! the symbol is defined, each field on the list gets a Text record of its own, which the loader copies over the zeros.
//!
//! A literal is a forward reference to its pool. In SIC/XE an instruction that PC cannot reach from may also have to
//! wait for the symbol in BASE.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexSet;
use sicpas_base::text::Encoding;

use super::addressing::{Base, Site, split_index, split_mode};
use super::first::{self, xe_feature};
use super::scope::Scope;
use super::{Layout, Output, data, linkage, second, slips, survey};
use crate::assembly::{Assembly, Line, Machine, Options, Passes, Role};
use crate::expression::symbols_in;
use crate::forward::ForwardReference;
use crate::isa::{Address, Fields, Instruction, Operands};
use crate::mistake::shown;
use crate::object::Section;
use crate::report::Report;
use crate::source::lexeme::{folded, items};
use crate::source::{Directive, Operation, Statement};

/// What a line can wait for, within its control section.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Awaited {
    Symbol(String),
    /// The literal with this index in LITTAB.
    Literal(u32),
    /// The value of the BASE in the line with this index.
    Base(usize),
}

/// A line that has been written with a blank field.
struct Unfinished {
    /// How many lists it is on.
    lists: usize,
    /// The index of the BASE line that was in force at it.
    base: Option<usize>,
}

pub(crate) fn one(
    text: Vec<u8>,
    statements: Vec<Statement>,
    encoding: &Encoding,
    machine: Option<Machine>,
    report: &mut Report,
) -> Assembly {
    let statements = survey::gather_sequels(statements);
    // The first instruction's format depends on the machine. If nobody has named one, it takes a look ahead to guess.
    let uses_xe = || statements.iter().any(|statement| xe_feature(statement, &text).is_some());
    let machine = machine.or_else(|| uses_xe().then_some(Machine::Xe));
    let options = Options { machine, passes: Passes::One, ..Options::default() };
    let mut assembler = Assembler {
        first: first::Pass::new(&text, &statements, encoding, options, report),
        output: Output::default(),
        next: 0,
        announced: 0,
        base: None,
        lists: HashMap::new(),
        unfinished: BTreeMap::new(),
        references: Vec::new(),
    };
    for statement in statements {
        assembler.first.statement(statement);
        assembler.assemble_new_lines();
    }
    assembler.first.finish();
    assembler.assemble_new_lines();
    assembler.finish();
    let Assembler { first: first::Pass { layout, .. }, output, references, .. } = assembler;
    Assembly { forward_references: references, ..layout.into_assembly(text, output) }
}

struct Assembler<'a, 'r> {
    /// It keeps LOCCTR and SYMTAB, and is never more than one statement ahead.
    first: first::Pass<'a, 'r>,
    output: Output,
    /// The index of the line to assemble next.
    next: usize,
    /// How many entries of this section's SYMTAB have had their lists dealt with.
    announced: usize,
    /// The index of the BASE line that is in force.
    base: Option<usize>,
    /// The forward reference lists of this section, as indices into `references`.
    lists: HashMap<Awaited, Vec<usize>>,
    /// By the index of the line.
    unfinished: BTreeMap<usize, Unfinished>,
    references: Vec<ForwardReference>,
}

impl<'a> Assembler<'a, '_> {
    /// Assembles the lines of the latest statement: its own, and those of any literal pool that it has placed.
    fn assemble_new_lines(&mut self) {
        while self.next < self.first.layout.lines.len() {
            self.update_header();
            self.announce_definitions();
            self.assemble(self.next);
            self.next += 1;
        }
    }

    /// Keeps the Header record up with what has been read. Its length is final only at the section's end.
    fn update_header(&mut self) {
        let index = self.line(self.next).section;
        if index == self.output.object.len() {
            self.output.add_section(Section::default());
            self.lists.clear();
            self.announced = 0;
        }
        let Section { name, start, length, is_absolute, .. } = linkage::header(&self.first.layout, index);
        let section = &mut self.output.object[index];
        *section = Section { name, start, length, is_absolute, ..std::mem::take(section) };
    }

    /// Goes through the list of whatever the next line defines.
    fn announce_definitions(&mut self) {
        let Line { section, role, literal, .. } = *self.line(self.next);
        while let Some((name, _)) = self.first.layout.sections[section].symbols.get_index(self.announced) {
            self.announced += 1;
            self.announce(&Awaited::Symbol(name.clone()));
        }
        if let (Role::Literal, Some(literal)) = (role, literal) {
            self.announce(&Awaited::Literal(literal));
        }
    }

    fn announce(&mut self, defined: &Awaited) {
        for reference in self.lists.remove(defined).unwrap_or_default() {
            self.references[reference].until = Some(self.next);
            let index = self.references[reference].line;
            let Some(unfinished) = self.unfinished.get_mut(&index) else { continue };
            unfinished.lists -= 1;
            if unfinished.lists > 0 {
                continue;
            }
            let base = unfinished.base;
            match self.awaited_base(index, base) {
                Some(awaited) => self.enlist(index, base, vec![awaited]),
                None => {
                    self.patch(index, self.next);
                    self.announce(&Awaited::Base(index));
                }
            }
        }
    }

    fn assemble(&mut self, index: usize) {
        let mut awaited = self.undefined_in(index);
        if awaited.is_empty() {
            awaited.extend(self.awaited_base(index, self.base));
        }
        if awaited.is_empty() {
            self.generate(index, self.base);
        } else {
            self.generate_blank(index);
            self.enlist(index, self.base, awaited);
        }
        let line = &self.first.layout.lines[index];
        self.output.add_text(index, line);
        match line.statement.operation.filter(|_| line.role != Role::Definition) {
            Some(Operation::Directive(Directive::Base)) => self.base = Some(index),
            Some(Operation::Directive(Directive::Nobase | Directive::Csect)) => self.base = None,
            _ => {}
        }
    }

    /// What the code of a line needs, and is not defined yet.
    fn undefined_in(&self, index: usize) -> Vec<Awaited> {
        let (layout, line) = (&self.first.layout, self.line(index));
        if layout.faulty.contains(&index) {
            return Vec::new();
        }
        if let (Role::Instruction, Some(literal)) = (line.role, line.literal) {
            return vec![Awaited::Literal(literal)];
        }
        let symbols = &layout.sections[line.section].symbols;
        let text = match (line.role, self.expressions(line)) {
            (Role::Literal, spelling) => data::split_literal(spelling, layout).1,
            (_, text) => text,
        };
        let used = symbols_in(text, &layout.encoding);
        let names: IndexSet<_> = used.into_iter().map(folded).collect();
        let undefined = names.into_iter().filter(|name| !symbols.contains_key(&**name));
        undefined.map(|name| Awaited::Symbol(name.into_owned())).collect()
    }

    /// The part of a line whose symbols may be defined further down. Registers are not symbols.
    fn expressions(&self, line: &Line) -> &'a [u8] {
        let parts = line.statement.parts(self.first.text);
        match (line.role, line.statement.operation) {
            (Role::Definition, _) => &[],
            (Role::Literal, _) => parts.operation,
            (_, Some(Operation::Directive(Directive::Byte | Directive::Word | Directive::Base))) => parts.operand,
            (_, Some(Operation::Instruction { opcode, .. })) => match opcode.operands() {
                Operands::Memory => split_index(parts.operand).map_or(&[], |(address, _)| address),
                Operands::Number => parts.operand,
                Operands::RegisterAndCount => items(parts.operand).nth(1).unwrap_or_default(),
                _ => &[],
            },
            _ => &[],
        }
    }

    /// The BASE that an instruction must wait for, if that has no value yet and the instruction cannot do without it.
    fn awaited_base(&self, index: usize, base: Option<usize>) -> Option<Awaited> {
        let base = base.filter(|base| self.unfinished.contains_key(base))?;
        let line = self.line(index);
        let (Role::Instruction, Some(Operation::Instruction { opcode, extended })) =
            (line.role, line.statement.operation)
        else {
            return None;
        };
        let scope = Scope { layout: &self.first.layout, section: line.section, line: index, gives_advice: false };
        let operand = line.statement.parts(self.first.text).operand;
        let without_base = Site { scope, opcode, extended, operand, base: Base::Nothing }.fields();
        without_base.is_err().then_some(Awaited::Base(base))
    }

    /// Puts a line on the list of each thing that it waits for.
    fn enlist(&mut self, index: usize, base: Option<usize>, awaited: Vec<Awaited>) {
        self.unfinished.insert(index, Unfinished { lists: awaited.len(), base });
        let line = self.line(index);
        let field = (line.length > 0).then(|| line.address + field_offset(line));
        for awaited in awaited {
            let name = self.name_of(&awaited, index);
            self.lists.entry(awaited).or_default().push(self.references.len());
            self.references.push(ForwardReference { name, line: index, field, since: self.next, until: None });
        }
    }

    /// How the program spells something that the line with this index waits for.
    fn name_of(&self, awaited: &Awaited, index: usize) -> String {
        match *awaited {
            Awaited::Symbol(ref name) => name.clone(),
            Awaited::Base(base) => shown(self.expressions(self.line(base))).to_ascii_uppercase(),
            Awaited::Literal(literal) => {
                let literals = &self.first.layout.sections[self.line(index).section].literals;
                shown(self.expressions(self.line(literals[literal as usize].first_use)))
            }
        }
    }

    /// Makes the code of a line as pass 2 would, under the BASE in the line with the index `base`.
    fn generate(&mut self, index: usize, base: Option<usize>) {
        self.output.base = match base.map(|base| self.line(base).value) {
            None => Base::Nothing,
            Some(Some(value)) => Base::Holds(value.into()),
            Some(None) => Base::Faulty,
        };
        second::generate(self.first.text, &mut self.first.layout, index, &mut self.output, self.first.report);
    }

    /// Makes as much of a line's code as needs no symbol: an instruction's opcode and flags. The rest is zeros.
    fn generate_blank(&mut self, index: usize) {
        let machine = self.first.layout.machine;
        let line = &mut self.first.layout.lines[index];
        let code = &mut self.output.code;
        let start = code.len();
        if let Some(Operation::Instruction { opcode, extended }) = line.statement.operation {
            match split_index(line.statement.parts(self.first.text).operand) {
                Ok((operand, indexed)) if opcode.operands() == Operands::Memory => {
                    let address = match machine {
                        Machine::Sic => Address::Sic(0),
                        Machine::Xe if extended => Address::Extended(0),
                        Machine::Xe => Address::Direct(0),
                    };
                    let fields = Fields::Memory { mode: split_mode(operand).0, indexed, address };
                    Instruction { opcode, fields }.encode(code);
                }
                _ => code.push(opcode.code()),
            }
        }
        code.resize(start + line.length as usize, 0);
        line.code = start as u32..code.len() as u32;
    }

    /// Makes the code of an unfinished line, and writes a record for the field that was blank.
    fn patch(&mut self, index: usize, now: usize) {
        let Some(Unfinished { base, .. }) = self.unfinished.remove(&index) else { return };
        self.generate(index, base);
        let line = &self.first.layout.lines[index];
        if !line.code.is_empty() {
            self.output.add_patch(index, line, field_offset(line), now);
        }
    }

    /// Ends the program. What still waits names an undefined symbol, which is now an error, or the section itself.
    fn finish(&mut self) {
        while let Some((&index, _)) = self.unfinished.first_key_value() {
            self.patch(index, self.next - 1);
        }
        let first::Pass { text, layout, report, .. } = &mut self.first;
        check_for_slips(text, layout, report);
        for (section, header) in self.output.object.iter_mut().zip(linkage::headers(text, layout, report)) {
            section.definitions = header.definitions;
            section.references = header.references;
            section.entry = section.entry.or(header.entry);
        }
    }

    fn line(&self, index: usize) -> &Line {
        &self.first.layout.lines[index]
    }
}

/// Where in a line's code the blank field starts. An instruction's first byte is known at once.
fn field_offset(line: &Line) -> u32 {
    u32::from(line.role == Role::Instruction)
}

/// Whether a line is likely to be a slip depends on what its operand names, so this advice comes last. It changes no code.
fn check_for_slips(text: &[u8], layout: &Layout, report: &mut Report) {
    for index in 0..layout.lines.len() {
        slips::check(text, layout, index, report);
    }
}
