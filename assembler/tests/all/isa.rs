use proptest::prelude::*;
use sicpas_assembler::isa::{Address, DecodeError, Fields, Instruction, Mode, Opcode, Operands, Register};

use crate::seeded;

fn fields(operands: Operands) -> BoxedStrategy<Fields> {
    let register = || proptest::sample::select(&Register::ALL[..]);
    let xe_address = || {
        prop_oneof![
            (0..4096u16).prop_map(Address::Direct),
            (0..4096u16).prop_map(Address::BaseRelative),
            (-2048..2048i16).prop_map(Address::PcRelative),
            (0..1u32 << 20).prop_map(Address::Extended),
        ]
    };
    match operands {
        Operands::None => Just(Fields::None).boxed(),
        Operands::OneRegister => register().prop_map(Fields::OneRegister).boxed(),
        Operands::TwoRegisters => (register(), register()).prop_map(|(r1, r2)| Fields::TwoRegisters(r1, r2)).boxed(),
        Operands::RegisterAndCount => (register(), 1..=16u8).prop_map(|(r, n)| Fields::RegisterAndCount(r, n)).boxed(),
        Operands::Number => (0..16u8).prop_map(Fields::Number).boxed(),
        Operands::Memory | Operands::Unused => prop_oneof![
            (Just(Mode::Simple), any::<bool>(), (0..1u16 << 15).prop_map(Address::Sic)),
            (Just(Mode::Simple), any::<bool>(), xe_address()),
            (Just(Mode::Immediate), Just(false), xe_address()),
            (Just(Mode::Indirect), Just(false), xe_address()),
        ]
        .prop_map(|(mode, indexed, address)| Fields::Memory { mode, indexed, address })
        .boxed(),
    }
}

/// Any legal instruction.
pub(crate) fn instruction() -> impl Strategy<Value = Instruction> {
    proptest::sample::select(&Opcode::ALL[..])
        .prop_flat_map(|opcode| fields(opcode.operands()).prop_map(move |fields| Instruction { opcode, fields }))
}

#[test]
fn eighteen_addressing_modes_are_legal() {
    // In plain SIC the bits b, p and e belong to the address, so those count as two modes, not sixteen.
    let legal =
        |&flags: &u8| Instruction::decode(&[flags >> 4, flags << 4, 0, 0]).is_ok_and(|lda| lda.flags() == Some(flags));
    assert_eq!((0..64).filter(legal).count(), 18);
}

#[test]
fn bytes_that_are_no_instruction_say_why() {
    assert_eq!(Instruction::decode(&[0xFF, 0, 0]), Err(DecodeError::Opcode(0xFF)));
    assert_eq!(Instruction::decode(&[0xB5, 0]), Err(DecodeError::Opcode(0xB5)));
    assert_eq!(Instruction::decode(&[0xB4, 0x70]), Err(DecodeError::Register(7)));
    assert_eq!(Instruction::decode(&[0x03, 0x60, 0]), Err(DecodeError::Flags(0b110110)));
    assert_eq!(Instruction::decode(&[0x4B, 0x10, 0x10]), Err(DecodeError::Truncated));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn decoding_undoes_encoding(instruction in instruction()) {
        let mut code = Vec::new();
        instruction.encode(&mut code);
        prop_assert_eq!(code.len() as u32, instruction.length());
        prop_assert_eq!(Instruction::decode(&code), Ok(instruction));
    }
}
