//! From an operand to the fields of an instruction.
//!
//! Format 3 has only 12 bits for an address. A number goes in as it is. A label is tried relative to PC, then relative
//! to the base register. If neither reaches it the programmer must act: choosing format 4 here would move every label
//! that pass 1 has placed.
//!
//! SicTools does not give up so soon. It goes on to try the address itself, in 12 bits and then in plain SIC's 15.

use std::ops::RangeInclusive;

use sicpas_base::{Message, message};

use super::scope::Scope;
use crate::assembly::{Machine, Role};
use crate::dialect::Dialect;
use crate::expression::{Value, symbols_in};
use crate::isa::{Address, Fields, MEMORY_SIZE, Mode, Opcode, Operands, Register, SIC_MEMORY_SIZE};
use crate::mistake::{Checked, Mistake, shown};
use crate::source::Operation;
use crate::source::lexeme::{folded, items};

/// What BASE has promised about register B.
#[derive(Clone, Copy, Default)]
pub(super) enum Base {
    #[default]
    Nothing,
    Holds(i64),
    /// The BASE statement has an error.
    Faulty,
}

/// An instruction to be assembled.
pub(super) struct Site<'l, 'a> {
    pub(super) scope: Scope<'l>,
    pub(super) opcode: Opcode,
    pub(super) extended: bool,
    pub(super) operand: &'a [u8],
    pub(super) base: Base,
}

/// An operand without its `,X`, and whether it had one.
pub(super) fn split_index(operand: &[u8]) -> Checked<'_, (&[u8], bool)> {
    if !operand.contains(&b',') {
        return Ok((operand, false));
    }
    let mut items = items(operand);
    match (items.next(), items.next(), items.next()) {
        (Some(address), None, _) => Ok((address, false)),
        (Some(address @ [_, ..]), Some(b"X" | b"x"), None) => Ok((address, true)),
        _ => Err(Mistake::new(operand, message!("bad-index")).help(message!("bad-index.help"))),
    }
}

/// What the `#` or `@` of an operand says, and the operand without it.
pub(super) fn split_mode(operand: &[u8]) -> (Mode, &[u8]) {
    match operand {
        [b'#', rest @ ..] => (Mode::Immediate, rest),
        [b'@', rest @ ..] => (Mode::Indirect, rest),
        _ => (Mode::Simple, operand),
    }
}

impl<'a> Site<'_, 'a> {
    /// The fields, and the value of the operand if it is in memory.
    pub(super) fn fields(&self) -> Checked<'a, (Fields, Option<Value<'a>>)> {
        if self.opcode.operands() == Operands::Memory {
            return self.memory().map(|(fields, value)| (fields, Some(value)));
        }
        let mut items = items(self.operand);
        let fields = match (self.opcode.operands(), [items.next(), items.next(), items.next()]) {
            (Operands::None, _) => Fields::None,
            (Operands::Unused, _) => {
                Fields::Memory { mode: Mode::Simple, indexed: false, address: self.address(&Value::absolute(0))? }
            }
            (Operands::OneRegister, [Some(r1), None, _]) => Fields::OneRegister(self.register(r1)?),
            (Operands::Number, [Some(n), None, _]) => Fields::Number(self.small(n, 0..=15, message!("svc-number"))?),
            (Operands::TwoRegisters, [Some(r1), Some(r2 @ [_, ..]), None]) => {
                Fields::TwoRegisters(self.register(r1)?, self.register(r2)?)
            }
            (Operands::RegisterAndCount, [Some(r1), Some(n @ [_, ..]), None]) => {
                Fields::RegisterAndCount(self.register(r1)?, self.small(n, 1..=16, message!("shift-count"))?)
            }
            _ => {
                let example = Operation::Instruction { opcode: self.opcode, extended: false }.example();
                return Err(Mistake::new(self.operand, message!("wrong-operand-count", opcode = self.opcode))
                    .maybe_help(example.map(|example| message!("example-of-use", example))));
            }
        };
        Ok((fields, None))
    }

    fn register(&self, name: &'a [u8]) -> Checked<'a, Register> {
        Register::from_name(&folded(name)).ok_or_else(|| {
            Mistake::new(name, message!("not-a-register", name = shown(name)))
                .help(message!("not-a-register.help", opcode = self.opcode))
        })
    }

    fn small(&self, text: &'a [u8], range: RangeInclusive<i64>, what: Message) -> Checked<'a, u8> {
        let text = text.strip_prefix(b"#").unwrap_or(text);
        match self.scope.evaluate(text)?.constant(text, what.clone())? {
            number if range.contains(&number) => Ok(number as u8),
            number => Err(Mistake::new(
                text,
                message!("number-out-of-range", what, number, least = range.start(), most = range.end()),
            )),
        }
    }

    fn memory(&self) -> Checked<'a, (Fields, Value<'a>)> {
        let (text, indexed) = split_index(self.operand)?;
        let (mode, text) = split_mode(text);
        if indexed && mode != Mode::Simple {
            return Err(
                Mistake::new(self.operand, message!("indexed-immediate")).help(message!("indexed-immediate.help"))
            );
        }
        let layout = self.scope.layout;
        let value = match layout.lines[self.scope.line].literal {
            Some(literal) => {
                let entry = layout.sections[self.scope.section].literals[literal as usize].entry;
                Value::relative(layout.lines[entry].address.into())
            }
            None => self.scope.evaluate(text)?,
        };
        if layout.dialect == Dialect::SicTools && !self.extended && value.externals.is_empty() {
            return Ok((Fields::Memory { mode, indexed, address: self.first_that_fits(mode, text, &value)? }, value));
        }
        if mode == Mode::Immediate && value.is_absolute() && value.number < 0 {
            return Err(Mistake::new(self.operand, message!("negative-immediate")).help(message!(
                "negative-immediate.help",
                opcode = self.opcode,
                number = value.number
            )));
        }
        Ok((Fields::Memory { mode, indexed, address: self.address(&value)? }, value))
    }

    fn address(&self, value: &Value<'a>) -> Checked<'a, Address> {
        let number = value.number;
        let below = |limit: u32| (0..i64::from(limit)).contains(&number);
        if self.extended {
            // Beside an external symbol the number is an offset, which may be negative.
            let is_offset = !value.externals.is_empty() && number.unsigned_abs() < MEMORY_SIZE.into();
            let fits = below(MEMORY_SIZE) || is_offset;
            return if fits {
                Ok(Address::Extended(number as u32 % MEMORY_SIZE))
            } else {
                Err(self.misfit(number, 20))
            };
        }
        if let Some(&(_, name)) = value.externals.first() {
            return Err(Mistake::new(name, message!("external-needs-format-4", name = shown(name)))
                .help(message!("external-needs-format-4.help", opcode = self.opcode)));
        }
        match self.scope.layout.machine {
            Machine::Sic if below(SIC_MEMORY_SIZE) => Ok(Address::Sic(number as u16)),
            Machine::Sic => Err(self.misfit(number, 15)),
            Machine::Xe if value.relative == 1 => self.displacement(number),
            Machine::Xe if below(4096) => Ok(Address::Direct(number as u16)),
            Machine::Xe => Err(self.misfit(number, 12)),
        }
    }

    /// The address in format 3, as SicTools chooses it. `text` is the operand without its signs.
    fn first_that_fits(&self, mode: Mode, text: &[u8], value: &Value<'a>) -> Checked<'a, Address> {
        let (layout, number) = (self.scope.layout, value.number);
        let is_equate = |line: &usize| layout.lines.get(*line).is_some_and(|line| line.role == Role::Equate);
        let is_number = match self.scope.find(text).map(|symbol| symbol.line).filter(is_equate) {
            // A section that is linked will move, and a number must not move with it.
            Some(line) => layout.plain_numbers.contains(&line) || layout.has_linkage && value.is_absolute(),
            None => value.is_absolute(),
        };
        let (numbers, addresses) = match mode {
            Mode::Immediate => (-2048..4096, -2048..2048),
            _ => (0..4096, 0..4096),
        };
        let direct = Address::Direct(number as u16 % 4096);
        if is_number && numbers.contains(&number) {
            return Ok(direct);
        }
        if is_number && symbols_in(text, &layout.encoding).is_empty() {
            return Err(self.misfit(number, 12));
        }
        match self.displacement(number) {
            Ok(relative) => Ok(relative),
            Err(_) if addresses.contains(&number) => Ok(direct),
            Err(_) if mode == Mode::Simple && (0..SIC_MEMORY_SIZE.into()).contains(&number) => {
                Ok(Address::Sic(number as u16))
            }
            Err(_) if value.is_absolute() => Err(self.misfit(number, 12)),
            Err(out_of_reach) => Err(out_of_reach),
        }
    }

    fn displacement(&self, target: i64) -> Checked<'a, Address> {
        let from_pc = target.saturating_sub(i64::from(self.scope.layout.lines[self.scope.line].address) + 3);
        match self.base {
            _ if (-2048..2048).contains(&from_pc) => Ok(Address::PcRelative(from_pc as i16)),
            Base::Holds(base) if (base..base + 4096).contains(&target) => {
                Ok(Address::BaseRelative((target - base) as u16))
            }
            Base::Faulty => Err(Mistake::consequence()),
            _ if self.scope.layout.is_too_large => Err(Mistake::consequence()),
            _ => Err(self.out_of_reach(target, from_pc)),
        }
    }

    fn out_of_reach(&self, target: i64, from_pc: i64) -> Mistake<'a> {
        let (operand, opcode) = (shown(self.operand), self.opcode);
        let message = match self.base {
            Base::Holds(base) => {
                message!("out-of-reach-of-base", operand, from_pc, from_base = target.saturating_sub(base))
            }
            _ => message!("out-of-reach", operand, from_pc),
        };
        let help = match (self.operand, self.base) {
            ([b'=', ..], _) => message!("out-of-reach.literal", opcode),
            (_, Base::Nothing) => message!("out-of-reach.help", opcode),
            _ => message!("out-of-reach-of-base.help", opcode),
        };
        Mistake::new(self.operand, message).help(help)
    }

    fn misfit(&self, number: i64, bits: u32) -> Mistake<'a> {
        if self.scope.layout.is_too_large {
            return Mistake::consequence();
        }
        let help = match number {
            ..0 => Some(message!("does-not-fit-field.negative")),
            _ if number < MEMORY_SIZE.into() => Some(message!("does-not-fit-field.format-4", opcode = self.opcode)),
            _ if self.operand.starts_with(b"#") => {
                Some(message!("does-not-fit-field.literal", number, opcode = self.opcode))
            }
            _ => None,
        };
        let message = message!("does-not-fit-field", number, bits, most = (1 << bits) - 1);
        Mistake::new(self.operand, message).maybe_help(help)
    }
}
