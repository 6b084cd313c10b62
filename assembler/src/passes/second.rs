//! Pass 2: the object code of every line, gathered into Text records, with a Modification record for each address
//! that only the loader can finish.

use sicpas_base::message;

use super::addressing::{Base, Site};
use super::data::{self, Item};
use super::scope::Scope;
use super::{Layout, Output, linkage, slips};
use crate::assembly::{Line, Role};
use crate::dialect::Dialect;
use crate::expression::Value;
use crate::isa::{Address, Fields, Instruction, Mode, Opcode};
use crate::mistake::{Checked, Mistake, shown};
use crate::object::{Modification, Sign, record_name};
use crate::report::Report;
use crate::source::{Directive, Operation};

pub(crate) fn second(text: &[u8], layout: &mut Layout, report: &mut Report) -> Output {
    let mut output = Output::default();
    for section in linkage::headers(text, layout, report) {
        output.add_section(section);
    }
    for index in 0..layout.lines.len() {
        generate(text, layout, index, &mut output, report);
        slips::check(text, layout, index, report);
        if layout.has_relocation_bits {
            output.add_text_with_bits(index, &layout.lines[index]);
        } else if layout.dialect == Dialect::Book {
            output.add_text(index, &layout.lines[index]);
        }
    }
    if layout.dialect == Dialect::SicTools {
        output.add_text_by_blocks(&layout.lines);
    }
    output
}

/// Gives the line with this index its object code, and the value of its operand.
pub(super) fn generate(text: &[u8], layout: &mut Layout, index: usize, output: &mut Output, report: &mut Report) {
    let start = output.code.len();
    let line = &layout.lines[index];
    let scope = Scope { layout, section: line.section, line: index, gives_advice: report.wants_advice() };
    let value = Pass { text, scope, line, output, report }.line().unwrap_or_else(|mistake| {
        report.add(text, &line.statement, mistake);
        None
    });
    let line = &mut layout.lines[index];
    line.code = start as u32..output.code.len() as u32;
    line.value = value.map(|value| value as i32);
}

/// Pass 2 at one line.
struct Pass<'p, 'a> {
    text: &'a [u8],
    scope: Scope<'p>,
    line: &'p Line,
    output: &'p mut Output,
    report: &'p mut Report,
}

impl<'a> Pass<'_, 'a> {
    /// Generates the line's code, and gives the value of its operand.
    fn line(&mut self) -> Checked<'a, Option<i64>> {
        let parts = self.line.statement.parts(self.text);
        match (self.line.role, self.line.statement.operation) {
            (Role::Definition, _) => Ok(None),
            _ if self.scope.layout.faulty.contains(&self.scope.line) => Err(Mistake::consequence()),
            (Role::Literal, _) => self.literal(parts.operation).map(|()| None),
            (_, Some(Operation::Instruction { opcode, extended })) => self.instruction(opcode, extended, parts.operand),
            (_, Some(Operation::Directive(directive))) => self.directive(directive, parts.operand),
            _ => Ok(None),
        }
    }

    fn instruction(&mut self, opcode: Opcode, extended: bool, operand: &'a [u8]) -> Checked<'a, Option<i64>> {
        use Opcode::*;
        let (fields, value) = Site { scope: self.scope, opcode, extended, operand, base: self.output.base }.fields()?;
        Instruction { opcode, fields }.encode(&mut self.output.code);
        match &value {
            Some(value) if extended => self.modify(self.line.address + 1, 5, value),
            Some(value) if self.scope.layout.has_relocation_bits => self.modify(self.line.address, 6, value),
            Some(value) if self.scope.layout.dialect == Dialect::SicTools => {
                self.relocate_short(fields, value, operand)
            }
            _ => {}
        }
        if let Fields::Memory { mode: Mode::Immediate, .. } = fields
            && matches!(opcode, Sta | Stx | Stl | Stb | Sts | Stt | Stf | Stch | Stsw)
        {
            let problem = match self.scope.layout.dialect {
                Dialect::Book => message!("store-into-immediate", opcode),
                Dialect::SicTools => message!("store-into-immediate.ignored", opcode),
            };
            let warning = Mistake::warning(operand, problem);
            self.report.add(self.text, &self.line.statement, warning.help(message!("store-into-immediate.help")));
        }
        Ok(value.map(|value| value.number))
    }

    /// Deals with the addresses in format 3 that only SicTools makes.
    fn relocate_short(&mut self, fields: Fields, value: &Value, operand: &'a [u8]) {
        let Fields::Memory { address, .. } = fields else { return };
        match (address, value.is_absolute()) {
            (Address::Direct(_), false) => self.modify(self.line.address + 1, 3, value),
            (Address::Direct(field), true) if value.number < 0 => {
                let number = value.number;
                let problem = message!("negative-immediate-cut", field, number);
                let warning = Mistake::warning(operand, problem).help(message!("negative-immediate-cut.help", number));
                self.report.add(self.text, &self.line.statement, warning);
            }
            (Address::Sic(_), false) | (Address::PcRelative(_) | Address::BaseRelative(_), true) => self.pin(operand),
            _ => {}
        }
    }

    /// Makes the section absolute, because `operand` would be wrong anywhere else and no record could mend it.
    fn pin(&mut self, operand: &'a [u8]) {
        let was_absolute = std::mem::replace(&mut self.output.object[self.line.section].is_absolute, true);
        if self.scope.layout.has_linkage && !was_absolute {
            let problem = message!("pins-section");
            let warning = Mistake::warning(operand, problem).help(message!("pins-section.help"));
            self.report.add(self.text, &self.line.statement, warning);
        }
    }

    fn directive(&mut self, directive: Directive, operand: &'a [u8]) -> Checked<'a, Option<i64>> {
        use Directive::*;
        match directive {
            Byte | Word | Flot => {
                let mut address = self.line.address;
                for item in Item::list(directive, operand, self.scope.layout) {
                    address += self.item(item?, address)?;
                }
            }
            Resb | Resw | Resf | Use | Org => self.output.record_is_open = false,
            Nobase | Csect => self.output.base = self::Base::Nothing,
            Base => {
                self.output.base = self::Base::Faulty;
                let base = data::word(self.scope.evaluate(operand)?.local()?.number, operand)?.into();
                self.output.base = self::Base::Holds(base);
                return Ok(Some(base));
            }
            Equ => {
                let (value, is_pinned) = self.scope.evaluate_equate(operand)?;
                if is_pinned {
                    self.pin(operand);
                }
                return Ok(Some(value.number));
            }
            End if !operand.is_empty() && !self.only_ends_section(operand) => return self.entry(operand).map(Some),
            Start | End | Ltorg | Extdef | Extref => {}
        }
        Ok(None)
    }

    fn literal(&mut self, spelling: &'a [u8]) -> Checked<'a, ()> {
        let literals = &self.scope.layout.sections[self.line.section].literals;
        if let Some(literal) = self.line.literal {
            self.scope.line = literals[literal as usize].first_use;
        }
        self.item(Item::literal(spelling, self.scope.layout)?, self.line.address).map(drop)
    }

    /// Generates one item at `address`, and gives its length.
    fn item(&mut self, item: Item<'a>, address: u32) -> Checked<'a, u32> {
        let length = item.length() as u32;
        match item {
            Item::Constant(bytes) => self.output.code.extend(bytes),
            Item::Byte(text) => {
                let number = self.scope.evaluate(text)?.constant(text, message!("byte-value"))?;
                self.output.code.push(data::byte(number, text)?);
            }
            Item::Word(text) => {
                let value = self.scope.evaluate(text)?;
                self.output.code.extend(&data::word(value.number, text)?.to_be_bytes()[1..]);
                self.modify(address, 6, &value);
            }
        }
        Ok(length)
    }

    /// Asks the loader to finish the field at `address`, which holds `value`.
    fn modify(&mut self, address: u32, half_bytes: u8, value: &Value) {
        let section = &mut self.output.object[self.line.section];
        let record = |sign, symbol| Modification { address, half_bytes, sign, symbol };
        let dialect = self.scope.layout.dialect;
        let external = |&(sign, name): &(Sign, &[u8])| record(sign, Some(record_name(&dialect.key(name))));
        let (before, after) = value.externals.split_at(value.externals_before_relative);
        section.modifications.extend(before.iter().map(external));
        if value.relative != 0 && (!section.is_absolute || dialect == Dialect::SicTools) {
            let is_named = dialect == Dialect::Book && self.scope.layout.has_linkage && !section.name.is_empty();
            let sign = if value.relative > 0 { Sign::Plus } else { Sign::Minus };
            section.modifications.push(record(sign, is_named.then(|| section.name.clone())));
        }
        section.modifications.extend(after.iter().map(external));
    }

    /// Whether this is a further END, which names a place in a section of its own. Some write one after each.
    fn only_ends_section(&self, operand: &[u8]) -> bool {
        let is_in_first = |operand| Scope { section: 0, ..self.scope }.find(operand).is_some();
        let has_entry = self.output.object[0].entry.is_some();
        has_entry && self.scope.find(operand).is_some() && !is_in_first(operand)
    }

    /// The operand of END, which belongs to the first section wherever it stands.
    fn entry(&mut self, operand: &'a [u8]) -> Checked<'a, i64> {
        let first = Scope { section: 0, ..self.scope };
        let value = first.evaluate(operand).map_err(|mistake| match self.scope.find(operand) {
            Some(_) if self.scope.section != 0 => mistake.help(message!("bad-entry.section")),
            _ => mistake,
        });
        let number = value?.local()?.number;
        let section = &mut self.output.object[0];
        let entry = u32::try_from(number).ok().filter(|&entry| section.holds(entry, 0));
        section.entry = Some(entry.ok_or_else(|| {
            Mistake::new(operand, message!("bad-entry", operand = shown(operand))).help(message!("bad-entry.help"))
        })?);
        Ok(number)
    }
}
