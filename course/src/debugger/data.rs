//! Printing, setting and watching what the user names: a register, an address, a label or a Pascal expression.

use std::cmp::Ordering;

use sicpas_assembler::float;
use sicpas_assembler::isa::{MEMORY_SIZE, Register};
use sicpas_base::{Message, message};
use sicpas_compiler::check::types::{TypeKind, Types};
use sicpas_compiler::check::watch::Watch;
use sicpas_compiler::ids::MAIN;
use sicpas_compiler::value::Scalar;
use sicpas_simulator::{Machine, Registers};

use super::evaluate::{Value, ValueLocation};
use super::points::{Change, Trigger};
use super::{Answer, Debugger};
use crate::program::records::hex;
use crate::program::values::{self, condition_code};
use crate::program::variables::{ValueShape, Variable, Variables};
use crate::table::{Cell, Table, row};

/// An expression whose names keep the meanings that they had where it was typed.
pub(crate) struct Bound {
    pub(crate) text: String,
    /// Absent from a register, an address or a label, which mean the same everywhere.
    checked: Option<Watch>,
}

impl Debugger {
    /// The value of `text` as frame number `frame` sees it.
    pub(crate) fn print(&self, text: &str, frame: usize) -> Answer<String> {
        let value = self.find(text, frame);
        if let (Err(_), None, Some(number)) = (&value, self.program.compiled(), self.places.symbol(text)) {
            return Ok(format!("{} ({})", hex(number), number as i32));
        }
        self.show_unless(&value?, &self.unset(frame))
    }

    /// Checks `text` in frame number `frame`, to print it later.
    pub(crate) fn bind(&self, text: &str, frame: usize) -> Answer<Bound> {
        let checked = match self.scope(frame) {
            Some(scope) if !is_of_machine(text) => Some(scope.check(text)?),
            _ => self.print(text, frame).map(|_| None)?,
        };
        Ok(Bound { text: text.to_owned(), checked })
    }

    /// `None` if the frame does not have the expression's variables.
    pub(crate) fn print_bound(&self, expression: &Bound, frame: usize) -> Option<Answer<String>> {
        let Some(watch) = &expression.checked else { return Some(self.print(&expression.text, frame)) };
        let scope = self.scope(frame).filter(|scope| watch.is_in_scope(scope.routine()))?;
        Some(scope.value_of(watch).and_then(|value| self.show_unless(&value, &self.unset(frame))))
    }

    /// Gives `target` the value `text`: a constant, or in Pascal any expression of a simple type.
    pub(crate) fn set(&mut self, target: &str, text: &str, frame: usize) -> Answer<()> {
        let Value { shape, location } = self.find(target, frame)?;
        let bytes = match location {
            ValueLocation::Register(Register::Sw) => return self.set_condition_code(text),
            _ => self.encode(shape, text).or_else(|reason| self.copy(shape, text, frame).unwrap_or(Err(reason)))?,
        };
        let (address, mut registers) = match location {
            ValueLocation::Memory(address, _) if address as usize + bytes.len() > MEMORY_SIZE as usize => {
                return Err(message!("outside-memory", text = target));
            }
            ValueLocation::Memory(address, _) => (Some(address), Vec::new()),
            ValueLocation::Register(register) => (None, vec![register]),
            ValueLocation::Nowhere(_) | ValueLocation::Written(_) => {
                return Err(message!("not-a-variable", text = target));
            }
            ValueLocation::OptimisedOut => return Err(message!("target-optimised-out", target)),
        };
        registers.extend(self.scope(frame).map_or(Ok(Vec::new()), |scope| scope.copies(target))?);
        self.history.edit(|machine| {
            if let Some(address) = address {
                machine.write(address, &bytes).expect("the bytes are in memory");
            }
            for register in registers {
                machine.set_registers(with(machine.registers(), register, &bytes));
            }
        });
        Ok(())
    }

    fn set_condition_code(&mut self, text: &str) -> Answer<()> {
        let all = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let cc = all.into_iter().find(|&cc| condition_code(cc) == text).ok_or(message!("invalid-condition-code"))?;
        self.history.edit(|machine| machine.set_registers(Registers { cc, ..machine.registers() }));
        Ok(())
    }

    fn encode(&self, shape: ValueShape, text: &str) -> Answer<Vec<u8>> {
        Variables { types: self.types(), all: Vec::new(), dialect: self.program.dialect }.encode(shape, text)
    }

    /// If the text is an expression or a label, its bytes, or why its value does not suit `shape`.
    fn copy(&self, shape: ValueShape, text: &str, frame: usize) -> Option<Answer<Vec<u8>>> {
        let ValueShape::Typed(ty) = shape else {
            let number =
                self.places.symbol(text).or_else(|| self.address(text).ok().filter(|_| text.starts_with('$')))?;
            return Some(self.encode(shape, &number.to_string()));
        };
        let (value, types) = (self.find(text, frame).ok()?, self.types()?);
        let is_same = value.shape == shape && !matches!(types.kind(ty), TypeKind::Routine);
        if is_same {
            value.bytes(types.size(ty), self.machine()).ok().map(Ok)
        } else {
            Some(self.encode(shape, &self.show(&value).ok()?))
        }
    }

    pub(super) fn trigger(&self, text: &str, frame: usize) -> Answer<Trigger> {
        let value = self.find(text, frame)?;
        match value.location {
            ValueLocation::Memory(address, owner) => {
                let size = value.bytes(self.size(value.shape), self.machine())?.len() as u32;
                Ok(Trigger::Memory { bytes: address..address + size, shape: value.shape, owner })
            }
            ValueLocation::Register(register) if !matches!(value.shape, ValueShape::Typed(_)) => {
                Ok(Trigger::Register(register))
            }
            ValueLocation::Nowhere(_) | ValueLocation::Written(_) => Err(message!("not-a-variable", text)),
            _ => Err(message!("not-in-memory", text)),
        }
    }

    /// What a watchpoint is on, and its values before and after.
    pub(crate) fn describe(&self, change: &Change, is_backward: bool) -> Message {
        let point = &self.points.all[&change.number];
        let shown = |bytes: &[u8]| match point.trigger {
            Trigger::Memory { shape, .. } => self.show_bytes(shape, bytes),
            Trigger::Register(register) => show_register(register, bytes),
            Trigger::Arrival(_) => String::new(),
        };
        let (old, new) = (shown(&change.old), shown(&change.new));
        message!("watched-change", is_backward, old, new, number = change.number, subject = point.subject)
    }

    /// The variables in scope in a frame, or the labelled data of an assembly program. `only_own` leaves out those of
    /// the surrounding blocks.
    pub(crate) fn variables(&self, frame: usize, only_own: bool) -> Table {
        let Some(scope) = self.scope(frame) else {
            let row = |it: &Variable| {
                let bytes = &self.machine().memory()[it.address as usize..];
                row![&it.name, hex(it.address), self.show_bytes(it.shape, bytes)]
            };
            let all = self.program.variables().all;
            return Table::untitled(["name", "address", "value"])
                .with_rows(all.iter().filter(|it| (it.address as usize) < self.machine().memory().len()).map(row));
        };
        let (program, here, unset) = (scope.program, scope.routine(), self.unset(frame));
        let variables = program.routines[here].result.into_iter().chain(scope.visible());
        let rows = variables.filter(|&id| !only_own || program.variables[id].owner == here).map(|id| {
            let (variable, value) = (&program.variables[id], scope.variable(id));
            let place = match value.location {
                ValueLocation::Memory(address, _) => hex(address),
                ValueLocation::Register(register) => message!("at-register", register = register.name()).into(),
                _ => String::new(),
            };
            let block = if variable.owner == MAIN {
                Cell::term("global")
            } else {
                Cell::from(&program.routines[variable.owner].name)
            };
            let value = self.show_unless(&value, &unset).unwrap_or_else(String::from);
            row![&variable.name, value, program.types.describe(variable.ty), block, place]
        });
        Table::untitled(["name", "value", "type", "block/scope", "at"]).with_rows(rows)
    }

    /// `(k = 3)`, for a Pascal routine that has parameters.
    pub(crate) fn arguments(&self, frame: usize) -> String {
        let Some(scope) = self.scope(frame) else { return String::new() };
        let program = scope.program;
        let argument = |id| {
            let value = self.show(&scope.variable(id)).unwrap_or_default();
            format!("{} = {}", program.variables[id].name, if value.len() > 24 { "..." } else { &value })
        };
        let arguments: Vec<_> = scope.arguments().map(argument).collect();
        if arguments.is_empty() { String::new() } else { format!("({})", arguments.join(", ")) }
    }

    /// The type of the running routine's result, if it returns one in a register.
    pub(crate) fn result_type(&self) -> Option<ValueShape> {
        let scope = self.scope(0).filter(|_| !self.places.is_runtime(self.machine().pc()))?;
        Some(ValueShape::Typed(scope.program.variables[scope.program.routines[scope.routine()].result?].ty))
    }

    /// The result of a function that has just returned.
    pub(crate) fn returned(&self, shape: ValueShape) -> Answer<String> {
        let is_real = matches!((shape, self.types()), (ValueShape::Typed(ty), Some(types)) if types.scalar(ty) == Some(Scalar::Real));
        let register = if is_real { Register::F } else { Register::A };
        self.show(&Value { shape, location: ValueLocation::Register(register) })
    }

    pub(super) fn address_of_variable(&self, text: &str) -> Option<u32> {
        let ValueLocation::Memory(address, _) = self.scope(0)?.evaluate(text).ok()?.location else { return None };
        Some(address)
    }

    /// A name of the program hides a register of the same name; `$A` is always the register.
    pub(super) fn find(&self, text: &str, frame: usize) -> Answer<Value> {
        let register = |name: &str| {
            let register = named_register(name)?;
            let shape = if register == Register::F { ValueShape::Floats(1) } else { ValueShape::Words(1) };
            Some(Value { shape, location: ValueLocation::Register(register) })
        };
        if let Some(register) = text.strip_prefix('$').and_then(register) {
            return Ok(register);
        }
        if text.starts_with('*') {
            return Ok(Value {
                shape: ValueShape::Words(1),
                location: ValueLocation::Memory(self.address(text)?, None),
            });
        }
        match self.scope(frame) {
            Some(scope) => scope.evaluate(text),
            None => {
                let found = self.program.variables().find(text);
                let found = found.map(|Variable { address, shape, .. }| Value {
                    shape,
                    location: ValueLocation::Memory(address, None),
                });
                found.or_else(|reason| register(text).filter(|_| self.places.symbol(text).is_none()).ok_or(reason))
            }
        }
    }

    /// `unset` has the addresses of the variables that have no value yet.
    fn show_unless(&self, value: &Value, unset: &[u32]) -> Answer<String> {
        match value.location {
            ValueLocation::Memory(address, _) if unset.contains(&address) => Ok(message!("value-not-set").into()),
            _ => self.show(value),
        }
    }

    fn show(&self, value: &Value) -> Answer<String> {
        let bytes = || value.bytes(self.size(value.shape), self.machine());
        Ok(match (&value.location, value.shape) {
            (ValueLocation::OptimisedOut, _) => message!("value-optimised-out").into(),
            (ValueLocation::Written(text), _) => text.clone(),
            (ValueLocation::Nowhere(text), ValueShape::Bytes(_)) => values::quoted(text, self.program.encoding()),
            (&ValueLocation::Register(register), ValueShape::Words(_) | ValueShape::Floats(_)) => {
                show_register(register, &bytes()?)
            }
            (_, shape) => self.show_bytes(shape, &bytes()?),
        })
    }

    fn show_bytes(&self, shape: ValueShape, bytes: &[u8]) -> String {
        Variables { types: self.types(), all: Vec::new(), dialect: self.program.dialect }
            .show(&Variable { name: String::new(), address: 0, shape }, bytes)
    }

    pub(super) fn size(&self, shape: ValueShape) -> u32 {
        match shape {
            ValueShape::Typed(ty) => self.types().map_or(0, |types| types.size(ty)),
            ValueShape::Words(count) => 3 * count,
            ValueShape::Bytes(count) => count,
            ValueShape::Floats(count) => float::SIZE as u32 * count,
        }
    }

    fn types(&self) -> Option<&Types> {
        Some(&self.program.compiled()?.typed.as_ref()?.types)
    }
}

fn named_register(name: &str) -> Option<Register> {
    Register::from_name(name).or(name.eq_ignore_ascii_case("CC").then_some(Register::Sw))
}

/// Whether `text` is `$REGISTER` or `*ADDRESS`, which are no part of Pascal.
pub(super) fn is_of_machine(text: &str) -> bool {
    text.starts_with('*') || text.strip_prefix('$').and_then(named_register).is_some()
}

/// `registers`, with the value that `bytes` hold in one of them.
fn with(mut registers: Registers, register: Register, bytes: &[u8]) -> Registers {
    match bytes.try_into() {
        Ok(real) => registers.f = float::from_bytes(real),
        Err(_) => registers.set(register, values::number(bytes)),
    }
    registers
}

fn show_register(register: Register, bytes: &[u8]) -> String {
    let word = values::number(bytes);
    match register {
        Register::F => values::float(bytes),
        Register::Sw => condition_code(with(Machine::new().registers(), register, bytes).cc).to_owned(),
        _ => format!("{word} ({})", hex(word as u32)),
    }
}
