//! The machine as SicTools simulates it, for programs that were written there.
//!
//! | | The book | SicTools |
//! |---|---|---|
//! | a float in memory | excess 1024, with no hidden bit | the first six bytes of an IEEE double |
//! | F | 48 bits; overflow is a fault | 64 bits, with infinities; `CLEAR F` works |
//! | a store or a jump with `#` | a fault | as if the `#` were not there |
//! | STSW | the condition code in bits 6 and 7 | 40 for `<` and 80 for `>` |
//! | TD of device 0 | always ready | busy at the end of the input |
//!
//! These instructions are never translated, so the quick engines know nothing of all this and are no slower for it.

use std::cmp::Ordering;

use sicpas_assembler::isa::{Fields, Instruction, Mode, Opcode, Register};
use sicpas_assembler::{Dialect, float};
use sicpas_base::word::{Operation, Word};

use crate::decode::Decoded;
use crate::devices::Refused;
use crate::interpreter::Interpreter;
use crate::memory::Memory;
use crate::semantics::{self, Datapath, target_address};
use crate::stop::{Fault, Stop};

/// Whether an instruction means something else here than in the book.
pub(crate) fn differs(instruction: &Decoded) -> bool {
    use Opcode::*;
    matches!(instruction.opcode, Ldf | Stf | Addf | Subf | Mulf | Divf | Compf | Fix | Stsw | Td)
        || has_immediate_destination(instruction)
}

fn has_immediate_destination(instruction: &Decoded) -> bool {
    use Opcode::*;
    instruction.mode == Mode::Immediate
        && matches!(
            instruction.opcode,
            Sta | Stx | Stl | Stb | Sts | Stt | Stf | Stch | Stsw | J | Jeq | Jgt | Jlt | Jsub
        )
}

/// The instruction at an address.
pub(crate) fn fetch(memory: &Memory, address: u32) -> Result<Decoded, Fault> {
    match Decoded::fetch(memory, address) {
        Ok(instruction) if has_immediate_destination(&instruction) => Ok(Decoded { mode: Mode::Simple, ..instruction }),
        Err(Fault::IllegalRegister(Register::F)) if memory.bytes()[address as usize] == Opcode::Clear.code() => {
            Ok(Decoded {
                opcode: Opcode::Clear,
                mode: Mode::Simple,
                based: false,
                indexed: false,
                r1: Register::F,
                r2: Register::A,
                traps: false,
                length: 2,
                value: Word::new(0),
                address,
            })
        }
        other => other,
    }
}

/// Executes an instruction.
pub(crate) fn execute(machine: &mut Interpreter<false>, instruction: &Decoded) -> Result<(), Stop> {
    let f = machine.get_f();
    match instruction.opcode {
        Opcode::Clear if instruction.r1 == Register::F => machine.set_f(0.0),
        Opcode::Ldf => {
            let operand = float_operand(machine, instruction)?;
            machine.set_f(operand);
        }
        Opcode::Stf => {
            let address = operand_address(machine, instruction)?;
            *machine.overwrite(address)? = Dialect::SicTools.float_to_bytes(f);
        }
        Opcode::Addf => accumulate(machine, instruction, Operation::Add)?,
        Opcode::Subf => accumulate(machine, instruction, Operation::Subtract)?,
        Opcode::Mulf => accumulate(machine, instruction, Operation::Multiply)?,
        Opcode::Divf => accumulate(machine, instruction, Operation::Divide)?,
        Opcode::Compf => {
            let operand = float_operand(machine, instruction)?;
            machine.compare_f(f, operand);
        }
        // Java's conversion stops at the largest 32-bit integer.
        Opcode::Fix if !instruction.traps => machine.set(Register::A, Word::new(f as i32)),
        Opcode::Stsw => {
            let address = operand_address(machine, instruction)?;
            let status_word = match machine.cpu.cc() {
                Ordering::Less => 0x40,
                Ordering::Equal => 0,
                Ordering::Greater => 0x80,
            };
            machine.store_word(address, Word::new(status_word))?;
        }
        Opcode::Td => test_device(machine, instruction)?,
        opcode => semantics::execute(opcode, machine, instruction)?,
    }
    Ok(())
}

fn operand_address(machine: &mut Interpreter<false>, instruction: &Decoded) -> Result<Word, Stop> {
    let target = target_address(machine, instruction);
    if instruction.mode == Mode::Indirect { machine.load_word(target) } else { Ok(target) }
}

fn float_operand(machine: &mut Interpreter<false>, instruction: &Decoded) -> Result<f64, Stop> {
    let address = operand_address(machine, instruction)?;
    if instruction.mode == Mode::Immediate {
        return Ok(machine.float(address));
    }
    Ok(Dialect::SicTools.float_from_bytes(*machine.read::<{ float::SIZE }>(address)?))
}

fn accumulate(machine: &mut Interpreter<false>, instruction: &Decoded, operation: Operation) -> Result<(), Stop> {
    let (f, operand) = (machine.get_f(), float_operand(machine, instruction)?);
    machine.set_f(match operation {
        Operation::Add => f + operand,
        Operation::Subtract => f - operand,
        Operation::Multiply => f * operand,
        Operation::Divide => f / operand,
    });
    Ok(())
}

/// SicTools would go round the book's loop, `WAIT TD INPUT` and `JEQ WAIT`, for ever once the input has ended.
fn test_device(machine: &mut Interpreter<false>, instruction: &Decoded) -> Result<(), Stop> {
    let address = operand_address(machine, instruction)?;
    let operand = if instruction.mode == Mode::Immediate { address } else { machine.load_byte(address)? };
    let device = operand.unsigned() as u8;
    let is_busy = device == 0 && machine.devices.is_at_end(device).map_err(|Refused| Stop::Refused { device })?;
    if is_busy && jumps_back(machine, instruction) {
        return Err(Fault::WaitsForEver.into());
    }
    machine.compare(Word::new(0), Word::new((!is_busy).into()));
    Ok(())
}

/// Whether the machine, having found the device busy, comes back to this test with nothing done that could change it.
fn jumps_back(machine: &Interpreter<false>, test: &Decoded) -> bool {
    const LONGEST_LOOP: usize = 8;
    let base = machine.cpu.words[Register::B as usize].unsigned();
    let after = |&at: &u32| {
        let instruction = Instruction::decode(machine.memory.bytes().get(at as usize..)?).ok()?;
        let next = at + instruction.length();
        match (instruction.opcode, instruction.fields) {
            (Opcode::J | Opcode::Jeq, Fields::Memory { mode: Mode::Simple, indexed: false, address }) => {
                Some(address.target(next, base))
            }
            (Opcode::Jlt | Opcode::Jgt | Opcode::Lda | Opcode::Ldch, _) => Some(next),
            (Opcode::Clear, Fields::OneRegister(Register::A)) => Some(next),
            _ => None,
        }
    };
    std::iter::successors(Some(test.next()), after).take(LONGEST_LOOP).any(|at| at == test.address)
}
