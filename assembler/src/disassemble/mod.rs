//! The disassembler: from an object program back to source that assembles to the same bytes.

mod survey;
mod writer;

use std::collections::BTreeMap;

use sicpas_base::{Message, message};

use crate::assembly::Machine;
use crate::isa::{Address, Fields, Instruction, Mode, Operands, SIC_MEMORY_SIZE};
use crate::object::Section;

/// Source text recovered from an object program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Disassembly {
    /// The source.
    pub text: String,
    /// What the records say that no statement can, and that the source therefore lacks.
    pub losses: Vec<Message>,
}

/// One source file for all of `sections`.
pub fn disassemble(sections: &[Section]) -> Disassembly {
    let is_sic = |only: &Section| only.starts_as_plain_sic() && only.start + only.length <= SIC_MEMORY_SIZE;
    let machine = if matches!(sections, [only] if is_sic(only)) { Machine::Sic } else { Machine::Xe };
    let mut disassembly = Disassembly::default();
    if machine == Machine::Sic && sections[0].has_relocation_bits() {
        disassembly.losses.push(message!("relocation-bits-not-in-source"));
    }
    let sections: Vec<Section> = sections.iter().map(|section| for_machine(section, machine)).collect();
    let mut entry = String::new();
    for (index, section) in sections.iter().enumerate() {
        let own_entry = writer::write(&survey::Survey::new(section, machine), index, machine, &mut disassembly);
        match own_entry {
            Some(label) if index == 0 => entry = label,
            Some(label) => disassembly.losses.push(message!("entry-outside-first-section", label)),
            None => {}
        }
    }
    disassembly.text += &writer::line("", "END", &entry, "");
    disassembly
}

/// A section with Modification records for its relocation bits. An instruction of plain SIC needs none, as it names a label anyway.
fn for_machine(section: &Section, machine: Machine) -> Section {
    let mut modified = section.without_relocation_bits();
    if machine == Machine::Sic && section.has_relocation_bits() {
        let instructions = survey::Survey::new(section, machine).items;
        modified.modifications.retain(|word| !instructions.contains_key(&word.address));
    }
    modified
}

/// The instructions of a section, by address. Its other bytes are taken for data.
pub fn instructions(section: &Section) -> BTreeMap<u32, Instruction> {
    let machine = if section.starts_as_plain_sic() { Machine::Sic } else { Machine::Xe };
    let section = &for_machine(section, machine);
    let instruction = |(address, item)| match item {
        survey::Item::Instruction(instruction) => Some((address, instruction)),
        survey::Item::Word => None,
    };
    survey::Survey::new(section, machine).items.into_iter().filter_map(instruction).collect()
}

/// The operation and operand fields of an instruction. `name` says how to write its address.
pub fn spell(instruction: Instruction, name: impl FnOnce(Mode, Address) -> String) -> (String, String) {
    let operand = match instruction.fields {
        Fields::None => String::new(),
        Fields::OneRegister(r1) => r1.to_string(),
        Fields::TwoRegisters(r1, r2) => format!("{r1},{r2}"),
        Fields::RegisterAndCount(r1, count) => format!("{r1},{count}"),
        Fields::Number(number) => number.to_string(),
        Fields::Memory { .. } if instruction.opcode.operands() == Operands::Unused => String::new(),
        Fields::Memory { mode, indexed, address } => {
            let prefix = match mode {
                Mode::Simple => "",
                Mode::Immediate => "#",
                Mode::Indirect => "@",
            };
            format!("{prefix}{}{}", name(mode, address), if indexed { ",X" } else { "" })
        }
    };
    (format!("{}{}", if instruction.length() == 4 { "+" } else { "" }, instruction.opcode), operand)
}
