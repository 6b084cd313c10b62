//! Mistakes in object code. The bytes are compared field by field, from the left, and the first wrong field is explained.

use sicpas_assembler::isa::{Address, Fields, Instruction, Opcode};
use sicpas_assembler::{Assembly, Line, Role};
use sicpas_base::{Message, message, word};

use super::misread;
use crate::answers::worksheet::Finding;
use crate::views::assembler::statement;

/// The most bytes of a line that are examined as one number.
const LONGEST: usize = 6;

/// By how much a student's addresses differ from the right ones.
pub(super) struct Shifts<'a> {
    /// What may have become of the address of the next instruction.
    pub(super) pc: Vec<i64>,
    /// What may have become of any address in the same section.
    pub(super) of: &'a dyn Fn(i64) -> Vec<i64>,
}

/// The bytes as one number.
pub(super) fn number(code: &[u8]) -> i64 {
    code.iter().fold(0, |number, &byte| number << 8 | i64::from(byte))
}

/// Explains the wrong object code of a line.
pub(super) fn examine(assembly: &Assembly, line: &Line, written: i64, shifts: &Shifts) -> Finding {
    let code = assembly.code(line);
    if code.is_empty() {
        return Finding::Slip(message!("no-object-code", statement = statement(assembly, line)));
    }
    if code.len() > LONGEST {
        return Finding::Unexplained;
    }
    let error = written - number(code);
    let reason = match Instruction::decode(code).ok().filter(|_| line.role == Role::Instruction) {
        // Only zeros in front make it differ.
        Some(_) if error == 0 => Some(message!("code-length", length = code.len(), digits = 2 * code.len())),
        None if error == 0 => None,
        Some(instruction) if follows(instruction, line, number(code), written, shifts) => {
            return Finding::CarriedForward;
        }
        Some(instruction) => Some(of_instruction(instruction, line, number(code), written)),
        None if line.role == Role::Words && (shifts.of)(number(code)).contains(&error) => {
            return Finding::CarriedForward;
        }
        None => of_data(assembly, line, written),
    };
    reason.map_or(Finding::Unexplained, Finding::Slip)
}

/// How many bits the address field has.
fn field_bits(address: Address) -> u32 {
    match address {
        Address::Sic(_) => 15,
        Address::Extended(_) => 20,
        Address::Direct(_) | Address::PcRelative(_) | Address::BaseRelative(_) => 12,
    }
}

/// Whether the code is right for the addresses that the student has.
fn follows(instruction: Instruction, line: &Line, right: i64, written: i64, shifts: &Shifts) -> bool {
    let (Fields::Memory { address, .. }, Some(target)) = (instruction.fields, line.value) else { return false };
    let bits = field_bits(address);
    let (target, field) = (i64::from(target), i64::from(address.field()));
    let origins = match address {
        Address::PcRelative(_) => shifts.pc.clone(),
        Address::BaseRelative(_) => (shifts.of)(target - field),
        Address::Direct(_) => return false,
        Address::Sic(_) | Address::Extended(_) => vec![0],
    };
    let fits = |moved: i64| origins.iter().any(|origin| (field + moved - origin - written) % (1 << bits) == 0);
    written >> bits == right >> bits && (shifts.of)(target).into_iter().any(fits)
}

fn of_instruction(instruction: Instruction, line: &Line, right: i64, written: i64) -> Message {
    let (opcode, length) = (instruction.opcode, instruction.length());
    let first_byte = |length: u32| written >> (8 * (length - 1));
    let has_opcode = |length: u32| first_byte(length) & !3 == i64::from(opcode.code());
    // An opcode of 00 cannot tell how long the student's instruction is, since its zeros may have been dropped.
    let is_other_length = |other: u32| other != length && has_opcode(other) && first_byte(other) != 0;
    if first_byte(length) > 0xFF || (1..=4).any(is_other_length) && (!has_opcode(length) || first_byte(length) == 0) {
        return message!("code-length", length, digits = 2 * length);
    }
    let wrong_opcode = message!("opcode-wrong", opcode);
    match instruction.fields {
        Fields::Memory { address, .. } if has_opcode(length) => {
            let flags = |code: i64| code >> (8 * length - 12) & 0b11_1111;
            of_flags(address, opcode, flags(right), flags(written))
                .unwrap_or_else(|| of_field(address, line, written & ((1 << field_bits(address)) - 1)))
        }
        _ if first_byte(length) != i64::from(opcode.code()) => wrong_opcode,
        Fields::RegisterAndCount(..) if written == right + 1 => message!("shift-count"),
        _ if written & 0xFF == i64::from((right as u8).rotate_left(4)) => message!("registers-exchanged"),
        _ => message!("register-numbers"),
    }
}

/// Compares the bits `n i x b p e`.
fn of_flags(address: Address, opcode: Opcode, right: i64, written: i64) -> Option<Message> {
    let differs = |mask: i64| (right ^ written) & mask != 0;
    let is_sic = matches!(address, Address::Sic(_));
    Some(if differs(0b11_0000) {
        match written >> 4 {
            _ if is_sic => message!("sic-has-no-flags"),
            0 => message!("ni-not-added"),
            _ => message!("ni-wrong"),
        }
    } else if differs(0b1000) {
        message!("x-bit")
    } else if is_sic || !differs(0b111) {
        return None;
    } else if differs(0b1) {
        message!("e-bit")
    } else {
        match (address, written & 0b110) {
            _ if opcode == Opcode::Rsub => message!("rsub-has-no-address"),
            (Address::PcRelative(_), 0b100) => message!("base-before-pc"),
            (Address::BaseRelative(_), 0b010) => message!("too-far-for-pc"),
            (Address::Extended(_), _) => message!("extended-is-direct"),
            (Address::Direct(_), _) => message!("constant-is-direct"),
            _ => message!("address-is-relative"),
        }
    })
}

/// Compares the displacement or the address.
fn of_field(address: Address, line: &Line, written: i64) -> Message {
    let (right, target) = (i64::from(address.field()), i64::from(line.value.unwrap_or(0)));
    let is = |value: i64| (value - written) % (1 << field_bits(address)) == 0;
    match address {
        Address::PcRelative(_) if is(right + i64::from(line.length)) => message!("pc-not-advanced"),
        Address::PcRelative(back @ ..0) if is(-i64::from(back)) || is(0x800 - i64::from(back)) || is(right - 1) => {
            message!("not-twos-complement")
        }
        Address::PcRelative(_) | Address::BaseRelative(_) if is(target) => message!("address-for-displacement"),
        _ if misread(right) == Some(written) => message!("field-in-decimal"),
        Address::PcRelative(_) => message!("pc-displacement-wrong"),
        Address::BaseRelative(_) => message!("base-displacement-wrong"),
        _ => message!("address-field-wrong"),
    }
}

fn of_data(assembly: &Assembly, line: &Line, written: i64) -> Option<Message> {
    let (parts, statement) = (assembly.parts(line), statement(assembly, line));
    let constant = if line.role == Role::Literal { &parts.operation[1..] } else { parts.operand };
    let right = number(assembly.code(line));
    if constant.to_ascii_uppercase().starts_with(b"C'") {
        Some(message!("characters-wrong", statement))
    } else if misread(right) == Some(written) {
        Some(message!("constant-in-decimal", statement))
    } else if line.role == Role::Words && line.value.is_some_and(|value| value < 0) && written <= i64::from(word::MASK)
    {
        Some(message!("negative-word"))
    } else {
        None
    }
}
