//! Looking at the stopped machine: who called whom, the registers, memory, and the next instruction.

use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;

use sicpas_assembler::isa::{Fields, Instruction, MEMORY_SIZE, Mode, Opcode, Register};
use sicpas_assembler::{float, object};
use sicpas_base::{Message, message, word};
use sicpas_compiler::executable::Activation;
use sicpas_simulator::Registers;

use super::{Answer, Debugger};
use crate::graph::Graph;
use crate::program::blocks::Blocks;
use crate::program::records::{Records, hex};
use crate::program::{encoding, state, values};
use crate::settings::Stride;
use crate::table::{Table, row};

/// How many calls in a row an assembly program can make without returning before the oldest are forgotten.
const MOST_CALLS: usize = 1 << 20;

/// A routine that is active.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) routine: String,
    /// The index of the source, and the line that it is at.
    pub(crate) line: Option<(usize, u32)>,
    /// The instruction that it is at, or the call that it is in.
    pub(crate) address: u32,
}

pub(crate) struct RegisterValue {
    pub(crate) register: Register,
    pub(crate) name: &'static str,
    pub(crate) hex: String,
    /// In decimal, or for CC as `<`, `=` or `>`.
    pub(crate) value: String,
    /// Whether the latest motion changed it.
    pub(crate) is_changed: bool,
}

/// The instruction at PC, taken apart.
pub(crate) struct Explanation {
    pub(crate) text: String,
    /// The name and the bits of each field.
    pub(crate) fields: Vec<(&'static str, String)>,
    /// Its format, target address, operand and effect, a line each.
    pub(crate) remarks: Vec<Message>,
}

impl Debugger {
    /// The active routines of a compiled program, innermost first.
    pub(super) fn activations(&self) -> Vec<Activation> {
        let chain = self.program.compiled().map(|compiled| compiled.executable.activations(&state(self.machine())));
        chain.unwrap_or_default()
    }

    /// The innermost frame. In Pascal that is one of the program's own routines, even while the runtime works for it.
    pub(crate) fn frame(&self) -> Frame {
        let innermost = self.activations().first().map(|activation| self.frame_of(activation));
        innermost.unwrap_or_else(|| self.frame_at(self.machine().pc()))
    }

    /// Every frame, innermost first. Assembly keeps no stack, so its calls are found by playing the run again.
    pub(crate) fn frames(&mut self) -> Vec<Frame> {
        if self.program.compiled().is_some() {
            let frames: Vec<_> = self.activations().iter().map(|activation| self.frame_of(activation)).collect();
            return if frames.is_empty() { vec![self.frame()] } else { frames };
        }
        let (now, mut calls) = (self.history.now(), VecDeque::new());
        self.history.seek(0);
        self.scan(now, Some(Stride::Line), &mut |moment| {
            if moment.descent < 0 {
                calls.pop_back();
            } else if moment.descent > 0 {
                calls.push_back(moment.from);
                calls.drain(..calls.len().saturating_sub(MOST_CALLS));
            }
            ControlFlow::Continue(())
        });
        calls.push_back(self.machine().pc());
        calls.into_iter().rev().map(|address| self.frame_at(address)).collect()
    }

    /// Whether the running routine is a compiled program's own block.
    pub(crate) fn is_outermost(&self) -> bool {
        let records = self.activations().iter().filter(|activation| !activation.is_inlined).count();
        records == 1 && !self.places.is_runtime(self.machine().pc())
    }

    fn records(&self) -> Answer<Records<'_>> {
        let records =
            self.program.compiled().and_then(|it| Some(Records::new(Blocks::of(it.typed.as_ref()?), &it.executable)));
        records.ok_or(message!("no-activation-records"))
    }

    /// The activation records as they lie in memory, with the display and B pointing at them.
    pub(crate) fn stack(&self) -> Answer<Graph> {
        let (records, state) = (self.records()?, state(self.machine()));
        Ok(records.picture(Message::verbatim(""), &records.stack(&state), &state))
    }

    /// Each entry of the display that is in use, and the record that it points to.
    pub(crate) fn display(&self) -> Answer<Table> {
        let (records, state) = (self.records()?, state(self.machine()));
        let stack = records.stack(&state);
        let rows = (1..)
            .zip(records.display(&stack, &state))
            .map(|(level, (entry, record))| row![level, hex(entry), record.map(|record| &stack[record].name)]);
        Ok(Table::untitled(["level", "entry", "record"]).with_rows(rows))
    }

    /// Every name of the program's that a command could take.
    pub(crate) fn names(&self) -> BTreeSet<String> {
        match self.program.compiled().and_then(|compiled| compiled.typed.as_ref()) {
            Some(program) => {
                program.routines.iter().flat_map(|it| it.scope.values()).map(|it| it.name.clone()).collect()
            }
            None => self.places.symbol_names().map(str::to_owned).collect(),
        }
    }

    fn frame_of(&self, activation: &Activation) -> Frame {
        let Some(compiled) = self.program.compiled() else { return self.frame_at(activation.address) };
        let (written_in, line) = compiled.quadruples.line_of(&compiled.unit.source, activation.span);
        let file = self.places.sources.iter().position(|source| source.name == written_in.name);
        let routine = compiled.executable.routine_name(activation.routine).to_owned();
        Frame { routine, line: file.map(|file| (file, line)), address: activation.address }
    }

    fn frame_at(&self, address: u32) -> Frame {
        let line = self.places.at(address).map(|place| place.source_line());
        Frame { routine: self.places.routine_at(address).to_owned(), line, address }
    }

    /// A, X, L, B, S, T, F, PC and CC.
    pub(crate) fn registers(&self) -> Vec<RegisterValue> {
        let shown = |registers: &Registers, register| match (register, registers.get(register)) {
            (Register::Sw, _) => (String::new(), values::condition_code(registers.cc).to_owned()),
            (_, Some(word)) => (hex(word as u32), word.to_string()),
            (_, None) => (object::hex(&float::to_bytes(registers.f)), values::real(registers.f)),
        };
        let described = |register: Register| {
            let (hex, value) = shown(&self.machine().registers(), register);
            let is_changed = register != Register::Pc && (hex.clone(), value.clone()) != shown(&self.before, register);
            let name = if register == Register::Sw { "CC" } else { register.name() };
            RegisterValue { register, name, hex, value, is_changed }
        };
        Register::ALL.map(described).into()
    }

    /// The address that `text` names: a label, a variable, `$REGISTER` or hexadecimal, perhaps with `+OFFSET`.
    pub(crate) fn address(&self, text: &str) -> Answer<u32> {
        let text = text.trim().trim_start_matches(['*', '&']);
        let is_offset = |(_, offset): &(&str, &str)| values::parse_integer(offset).is_some();
        let (base, offset) =
            text.rfind(['+', '-']).map(|at| text.split_at(at)).filter(is_offset).unwrap_or((text, "0"));
        let register = base.strip_prefix('$').and_then(Register::from_name);
        let digits = base.strip_prefix("0x").unwrap_or(base);
        let base = (register
            .and_then(|register| self.machine().registers().get(register))
            .map(|word| word as u32 & word::MASK))
        .or_else(|| self.program.compiled().and_then(|_| self.address_of_variable(base)))
        .or_else(|| self.places.symbol(base))
        .or_else(|| u32::from_str_radix(digits, 16).ok())
        .ok_or(message!("unknown-address", base))?;
        let address = i64::from(base).saturating_add(values::parse_integer(offset).unwrap_or(0));
        u32::try_from(address).ok().filter(|&address| address < MEMORY_SIZE).ok_or(message!("outside-memory", text))
    }

    /// `count` bytes from `address` on, sixteen to a row.
    pub(crate) fn dump(&self, address: u32, count: usize) -> Table {
        let memory = &self.machine().memory()[address as usize..];
        let rows = (address..).step_by(16).zip(memory[..count.min(memory.len())].chunks(16)).map(|(address, bytes)| {
            let groups: Vec<_> = bytes.chunks(4).map(object::hex).collect();
            let text: String =
                bytes.iter().map(|&byte| if (b' '..=b'~').contains(&byte) { byte.into() } else { '.' }).collect();
            row![hex(address), groups.join(" "), text]
        });
        Table::untitled(["address", "bytes/contents", "text"]).with_rows(rows)
    }

    /// The address, object code and text of the instruction at `address`, and its length.
    pub(crate) fn instruction(&self, address: u32) -> (String, u32) {
        let memory = self.machine().memory();
        let (length, text) = self.places.instruction(address, memory);
        let code = memory.get(address as usize..(address + length) as usize).map(object::hex).unwrap_or_default();
        let label = self.places.label(address).unwrap_or_default();
        (format!("{}  {code:8}  {label:8} {text}", hex(address)), length)
    }

    pub(crate) fn explain(&self) -> Answer<Explanation> {
        let (machine, Registers { pc, b, x, .. }) = (self.machine(), self.machine().registers());
        let bytes = machine.memory().get(pc as usize..).ok_or(message!("pc-outside-memory"))?;
        let instruction =
            Instruction::decode(bytes).map_err(|error| message!("no-instruction-at-pc", reason = error.message()))?;
        let mut remarks = vec![message!("explained-format", format = encoding::format(instruction))];
        if let Fields::Memory { mode, indexed, address } = instruction.fields
            && instruction.opcode != Opcode::Rsub
        {
            let target =
                address.target(pc + instruction.length(), b as u32).wrapping_add_signed(if indexed { x } else { 0 });
            remarks.extend(encoding::addressing(instruction).map(|words| message!("explained-addressing", words)));
            let sum = encoding::target_sum(instruction, pc, b as u32, Some(x as u32));
            remarks.extend(sum.map(|sum| message!("explained-target", sum)));
            remarks.push(self.operand(instruction.opcode, mode, target & word::MASK));
        }
        remarks.push(message!("explained-effect", effect = effect(instruction)));
        let text = self.places.instruction(pc, machine.memory()).1;
        Ok(Explanation { text, fields: encoding::fields(instruction), remarks })
    }

    fn operand(&self, opcode: Opcode, mode: Mode, target: u32) -> Message {
        use Opcode::*;
        let machine = self.machine();
        let pointer = machine.word(target).filter(|_| mode == Mode::Indirect);
        let address = pointer.map_or(target, |word| word as u32 & word::MASK);
        let mut place = Message::verbatim(match self.places.labelled(address) {
            Some(name) => format!("{} ({name})", hex(address)),
            None => hex(address),
        });
        if pointer.is_some() {
            place = message!("indirect-address", place, pointer = hex(target));
        }
        let contents = match opcode {
            _ if mode == Mode::Immediate => return message!("operand-immediate", target),
            J | Jeq | Jgt | Jlt | Jsub | Lps | Ssk => return message!("operand-address", place),
            Ldch | Stch | Rd | Wd | Td => {
                machine.memory().get(address as usize).map(|byte| ("byte", format!("{byte:02X}")))
            }
            Ldf | Stf | Addf | Subf | Mulf | Divf | Compf => {
                machine.float(address).map(|real| ("float", values::real(real)))
            }
            _ => machine.word(address).map(|word| ("word", format!("{} = {word}", hex(word as u32)))),
        };
        match contents {
            Some((unit, value)) => message!("operand-in-memory", unit, place, value),
            None => message!("operand-outside-memory", place),
        }
    }
}

/// The effect in the instruction table, with this instruction's registers in it.
fn effect(Instruction { opcode, fields }: Instruction) -> Message {
    match fields {
        Fields::OneRegister(r1) => opcode.effect(r1.name(), "r2", "n"),
        Fields::TwoRegisters(r1, r2) => opcode.effect(r1.name(), r2.name(), "n"),
        Fields::RegisterAndCount(r1, count) => opcode.effect(r1.name(), "r2", &count.to_string()),
        Fields::Number(number) => opcode.effect("r1", "r2", &number.to_string()),
        Fields::None | Fields::Memory { .. } => opcode.effect("r1", "r2", "n"),
    }
}
