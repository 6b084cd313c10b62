//! The machine's instructions: the table of them, and how their bytes are read (Fig. 1.1).

use std::collections::{BTreeMap, HashSet};

use sicpas_assembler::disassemble::spell;
use sicpas_assembler::isa::{Address, Fields, Instruction, MEMORY_SIZE, Mode, Opcode, Operands};
use sicpas_assembler::object::hex;
use sicpas_base::{Diagnostic, Message, Phase, Source, Span, message, word};

use super::{Session, View};
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::program::encoding;
use crate::settings::Setting;
use crate::source::Language;
use crate::table::{Row, Table, row};

pub(super) const OPTAB: View = View { name: "optab", reads: &[Language::Assembly], takes: &[], show: optab };

pub(super) const DECODE: View =
    View { name: "decode", reads: &[Language::Hex], takes: &[&[Setting::Set]], show: decode };

fn optab(session: &Session, page: &mut Page) -> Outcome {
    let mut opcodes = Opcode::ALL.to_vec();
    opcodes.sort_by_key(|opcode| opcode.mnemonic());
    if !session.units.is_empty() {
        let lines = sicpas_assembler::outline(session.source()?);
        let mnemonic = |written: &[u8]| written.strip_prefix(b"+").unwrap_or(written).to_ascii_uppercase();
        let used: HashSet<Vec<u8>> = lines.iter().map(|line| mnemonic(line.operation)).collect();
        opcodes.retain(|opcode| used.contains(opcode.mnemonic().as_bytes()));
    }
    let columns = ["mnemonic", "operands", "format", "opcode", "machine", "effect"];
    let mut table = Table::new(message!("optab-title"), columns);
    for opcode in opcodes {
        let operands = match opcode.operands() {
            Operands::None | Operands::Unused => "",
            Operands::OneRegister => "r1",
            Operands::TwoRegisters => "r1,r2",
            Operands::RegisterAndCount => "r1,n",
            Operands::Number => "n",
            Operands::Memory => "m",
        };
        let format = if opcode.format() == 3 { "3/4".to_owned() } else { opcode.format().to_string() };
        let machine = if opcode.is_xe_only() { "XE" } else { "SIC" };
        table.push(row![
            opcode.mnemonic(),
            operands,
            format,
            hex(&[opcode.code()]),
            machine,
            opcode.effect("r1", "r2", "n")
        ]);
    }
    page.table(table.with_note(message!("optab-note")))
}

/// What a question says of the machine.
#[derive(Default)]
struct Given {
    b: Option<u32>,
    /// The address of the next instruction.
    pc: Option<u32>,
    x: Option<u32>,
    memory: BTreeMap<u32, u8>,
}

impl Given {
    /// Reads each `--set`. Like the book's questions, it is all hexadecimal.
    fn read(settings: &[(String, String)]) -> Outcome<Self> {
        let mut given = Self::default();
        for (name, value) in settings {
            let wrong = |problem| Failure::usage(problem).with_help(message!("given-help"));
            let number = hexadecimal(value).filter(|&number| number <= word::MASK);
            let number = number.ok_or_else(|| wrong(message!("given-not-a-word", value)))?;
            match (name.to_ascii_uppercase().as_str(), hexadecimal(name)) {
                ("B", _) => given.b = Some(number),
                ("PC", _) => given.pc = Some(number),
                ("X", _) => given.x = Some(number),
                // A and F are registers to a reader, and would be addresses here.
                (register, Some(address)) if address <= MEMORY_SIZE - 3 && !matches!(register, "A" | "F") => {
                    given.memory.extend((address..).zip(number.to_be_bytes().into_iter().skip(1)));
                }
                _ => return Err(wrong(message!("given-unknown-name", name))),
            }
        }
        Ok(given)
    }

    /// The bytes from `address` on. The error says that one of them was not given.
    fn bytes(&self, address: u32, length: u32) -> Result<Vec<u8>, Message> {
        let bytes: Option<Vec<u8>> = (address..address + length).map(|at| self.memory.get(&at).copied()).collect();
        bytes.ok_or_else(|| message!("memory-not-given", address = format!("{address:06X}")))
    }

    /// The target address. The error names a register that it needs and that was not given.
    fn target(&self, address: Address, indexed: bool) -> Result<u32, Message> {
        let register = |name: &str, value: Option<u32>, is_needed: bool| match value {
            _ if !is_needed => Ok(0),
            Some(value) => Ok(value),
            None => Err(message!("register-not-given", name)),
        };
        let pc = register("PC", self.pc, matches!(address, Address::PcRelative(_)))?;
        let b = register("B", self.b, matches!(address, Address::BaseRelative(_)))?;
        let x = register("X", self.x, indexed)?;
        Ok((address.target(pc, b) + x) & word::MASK)
    }

    /// The operand that an instruction takes, if it takes one, and where that comes from.
    fn operand(&self, opcode: Opcode, mode: Mode, target: u32) -> Result<(Option<String>, Message), Message> {
        let address = match mode {
            Mode::Indirect => self.bytes(target, 3)?.iter().fold(0, |word, &byte| word << 8 | u32::from(byte)),
            Mode::Simple | Mode::Immediate => target,
        };
        let at = format!("{address:06X}");
        let Some(length) = bytes_read(opcode) else {
            return Ok((None, message!("operand-is-a-place", at)));
        };
        if mode == Mode::Immediate {
            let value = if length == 1 { hex(&[target as u8]) } else { at };
            return Ok((Some(value), message!("operand-is-immediate")));
        }
        let origin = match mode {
            Mode::Indirect => message!("operand-is-indirect", at, pointer = format!("{target:06X}")),
            _ => message!("operand-is-simple", at),
        };
        Ok((Some(hex(&self.bytes(address, length)?)), origin))
    }
}

fn hexadecimal(text: &str) -> Option<u32> {
    let text = text.trim();
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

/// How many bytes an operation of format 3 takes from its operand. A jump or a store takes none.
fn bytes_read(opcode: Opcode) -> Option<u32> {
    use Opcode::*;
    match opcode {
        J | Jeq | Jgt | Jlt | Jsub | Lps | Ssk => None,
        Sta | Stx | Stl | Stb | Sts | Stt | Stf | Stch | Stsw => None,
        Ldch | Rd | Wd | Td => Some(1),
        Ldf | Addf | Subf | Mulf | Divf | Compf => Some(6),
        _ => Some(3),
    }
}

fn decode(session: &Session, page: &mut Page) -> Outcome {
    let given = Given::read(&session.settings.set)?;
    let source = session.source()?;
    let columns =
        ["code/machine", "instruction", "format", "flags", "addressing", "working", "target", "value", "from"];
    let mut table = Table::new(message!("decode-title"), columns);
    let mut errors = Vec::new();
    for line in 1..=source.last_line() {
        if let Err(error) = decode_line(source, line, &given, &mut table) {
            errors.push(error);
        }
    }
    if table.rows.is_empty() && errors.is_empty() {
        let error = Diagnostic::error(Phase::Disassembler, Span::default(), message!("nothing-to-decode"));
        errors.push(error.with_help(message!("hex-help")));
    }
    if !table.rows.is_empty() {
        page.table(table.with_note(message!("decode-note")).with_note(message!("decode-pc-note")))?;
    }
    session.accept(Some(()), &errors)
}

/// Adds a row for each instruction in a line. Its first bytes say how long it is, so blanks may stand between any bytes.
fn decode_line(source: &Source, line: u32, given: &Given, table: &mut Table) -> Result<(), Diagnostic> {
    let (bytes, spans) = read_bytes(source, line)?;
    let mut done = 0;
    while done < bytes.len() {
        let instruction = Instruction::decode(&bytes[done..]).map_err(|error| {
            let last = (done + 2).min(bytes.len() - 1);
            Diagnostic::error(Phase::Disassembler, spans[done].to(spans[last]), error.message())
        })?;
        let code = &bytes[done..][..instruction.length() as usize];
        table.push(decoded(instruction, code, given));
        done += code.len();
    }
    Ok(())
}

/// The bytes in a line, and where each is written. A comment starts with `.` or `;`.
fn read_bytes(source: &Source, line: u32) -> Result<(Vec<u8>, Vec<Span>), Diagnostic> {
    let text = source.line_text(line).split(['.', ';']).next().unwrap_or_default();
    let (mut bytes, mut spans) = (Vec::new(), Vec::new());
    let is_separator = |character: char| character.is_whitespace() || matches!(character, ',' | '^');
    let mut end = source.line_range(line).start;
    for written in text.split_inclusive(is_separator) {
        let start = end;
        end += written.len();
        let word = written.trim_end_matches(is_separator);
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
        let error = |problem| {
            Diagnostic::error(Phase::Disassembler, Span::new(start..start + word.len()), problem)
                .with_help(message!("hex-help"))
        };
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(error(message!("not-hex-bytes")));
        }
        if digits.len() % 2 != 0 {
            return Err(error(message!("odd-hex-bytes")));
        }
        let first = start + word.len() - digits.len();
        for at in (0..digits.len()).step_by(2) {
            bytes.extend(u8::from_str_radix(&digits[at..at + 2], 16));
            spans.push(Span::new(first + at..first + at + 2));
        }
    }
    Ok((bytes, spans))
}

fn decoded(instruction: Instruction, code: &[u8], given: &Given) -> Row {
    let (operation, operand) = spell(instruction, |_, _| "m".to_owned());
    let mut row = row![hex(code), format!("{operation} {operand}").trim_end(), encoding::format(instruction)];
    let Fields::Memory { mode, indexed, address } = instruction.fields else { return row };
    // From the bytes, since a question asks for these six bits even where plain SIC has its address in three of them.
    row.extend(row![format!("{:02b}{:04b}", code[0] & 3, code[1] >> 4)]);
    if instruction.opcode.operands() == Operands::Unused {
        return row;
    }
    row.extend(row![encoding::addressing(instruction)]);
    let target = match given.target(address, indexed) {
        Ok(target) => target,
        Err(lack) => return [row, row!["", "", "", lack]].concat(),
    };
    let at = given.pc.unwrap_or(0).wrapping_sub(instruction.length());
    row.extend(row![encoding::target_sum(instruction, at, given.b.unwrap_or(0), given.x), format!("{target:06X}")]);
    let (value, origin) = given.operand(instruction.opcode, mode, target).unwrap_or_else(|lack| (None, lack));
    [row, row![value, origin]].concat()
}
