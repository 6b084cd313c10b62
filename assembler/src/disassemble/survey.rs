//! Telling code from data.
//!
//! An object program does not say which bytes are instructions. The survey follows every path from the entry point,
//! and believes the Modification records. What is left is code only if it reads as instructions up to a J or an RSUB,
//! and no instruction uses it as data. A wrong guess makes the text odd, but never changes its bytes.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::assembly::Machine;
use crate::isa::{Address, Fields, Instruction, Mode, Opcode};
use crate::object::{Modification, Section};

/// Bytes that make one statement.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Instruction(Instruction),
    /// A word that the loader modifies.
    Word,
}

impl Item {
    pub(super) fn length(self) -> u32 {
        match self {
            Self::Instruction(instruction) => instruction.length(),
            Self::Word => 3,
        }
    }
}

pub(super) struct Survey<'s> {
    pub(super) section: &'s Section,
    machine: Machine,
    /// Every byte that a Text record gives, by address.
    pub(super) bytes: BTreeMap<u32, u8>,
    /// The Modification records of each field, by its address and its length in half-bytes.
    pub(super) fields: BTreeMap<(u32, u8), Vec<&'s Modification>>,
    /// The instructions and modified words, by address. None overlaps another.
    pub(super) items: BTreeMap<u32, Item>,
    /// The addresses that instructions load from or store to.
    data: BTreeSet<u32>,
    followed: HashSet<u32>,
}

impl<'s> Survey<'s> {
    pub(super) fn new(section: &'s Section, machine: Machine) -> Self {
        let bytes = section.text.iter().flat_map(|text| (text.address..).zip(text.bytes.iter().copied())).collect();
        let mut survey = Self {
            section,
            machine,
            bytes,
            fields: BTreeMap::new(),
            items: BTreeMap::new(),
            data: BTreeSet::new(),
            followed: HashSet::new(),
        };
        section.modifications.iter().for_each(|modification| survey.believe(modification));
        survey.follow(section.entry.unwrap_or(section.start));
        survey.search();
        survey
    }

    fn believe(&mut self, modification: &'s Modification) {
        let &Modification { address, half_bytes, .. } = modification;
        self.fields.entry((address, half_bytes)).or_default().push(modification);
        let before = address.wrapping_sub(1);
        match (half_bytes, self.decode(before)) {
            (6, _) if self.read(address, 3).len() == 3 => self.claim(address, Item::Word),
            (5, Some(instruction)) if instruction.length() == 4 => self.claim(before, Item::Instruction(instruction)),
            _ => {}
        }
    }

    /// Takes for code all that execution can reach from `entry`.
    fn follow(&mut self, entry: u32) {
        let mut pending = vec![entry];
        while let Some(address) = pending.pop() {
            let Some(instruction) = self.instruction_at(address).filter(|_| self.followed.insert(address)) else {
                continue;
            };
            self.claim(address, Item::Instruction(instruction));
            let is_jump =
                matches!(instruction.opcode, Opcode::J | Opcode::Jeq | Opcode::Jgt | Opcode::Jlt | Opcode::Jsub);
            match (instruction.fields, self.target(address, instruction)) {
                (Fields::Memory { mode: Mode::Simple, .. }, Some(target)) if is_jump => pending.push(target),
                (Fields::Memory { mode: Mode::Simple | Mode::Indirect, .. }, target) => self.data.extend(target),
                _ => {}
            }
            if goes_on(instruction) {
                pending.push(address + instruction.length());
            }
        }
    }

    /// Looks for code that no known path leads to.
    fn search(&mut self) {
        let mut tried = HashSet::new();
        for start in self.bytes.keys().copied().collect::<Vec<_>>() {
            let mut address = start;
            while !self.data.contains(&address) && !self.followed.contains(&address) && tried.insert(address) {
                let Some(instruction) = self.instruction_at(address) else { break };
                if !goes_on(instruction) {
                    self.follow(start);
                }
                address += instruction.length();
            }
        }
    }

    /// The instruction at `address`, unless its bytes belong to another item.
    fn instruction_at(&self, address: u32) -> Option<Instruction> {
        match self.items.get(&address) {
            Some(&Item::Instruction(instruction)) => Some(instruction),
            _ => self.decode(address).filter(|instruction| self.is_free(address, instruction.length())),
        }
    }

    /// The instruction at `address`, provided that some statement for this machine assembles to exactly its bytes.
    fn decode(&self, address: u32) -> Option<Instruction> {
        let bytes = self.read(address, 4);
        let instruction = Instruction::decode(&bytes).ok()?;
        let mut encoded = Vec::new();
        instruction.encode(&mut encoded);
        let (is_sic, is_plain) = match instruction.fields {
            Fields::Memory { mode, indexed, address } => (
                matches!(address, Address::Sic(_)),
                mode == Mode::Simple
                    && !indexed
                    && matches!(address, Address::Sic(0) | Address::Direct(0) | Address::Extended(0)),
            ),
            _ => (false, true),
        };
        let suits = if self.machine == Machine::Sic { is_sic && !instruction.opcode.is_xe_only() } else { !is_sic };
        (suits && bytes.starts_with(&encoded) && (is_plain || instruction.opcode != Opcode::Rsub))
            .then_some(instruction)
    }

    /// The address in this section that the instruction at `address` names, as far as its own bytes tell.
    pub(super) fn target(&self, address: u32, instruction: Instruction) -> Option<u32> {
        let Fields::Memory { mode, address: field, .. } = instruction.fields else { return None };
        let is_own = |modification: &Modification| modification.is_relocation_of(self.section);
        let is_address = match field {
            _ if instruction.opcode == Opcode::Rsub => false,
            Address::PcRelative(_) | Address::Sic(_) => true,
            Address::Extended(_) => match self.fields.get(&(address + 1, 5)) {
                Some(modifications) => matches!(modifications[..], [only] if is_own(only)),
                None => self.section.start != 0 && mode != Mode::Immediate,
            },
            Address::Direct(_) | Address::BaseRelative(_) => false,
        };
        Some(field.target(address + 3, 0)).filter(|&target| is_address && self.section.holds(target, 0))
    }

    /// The bytes from `address` on, up to `length` of them or the first gap.
    pub(super) fn read(&self, address: u32, length: usize) -> Vec<u8> {
        (address..=u32::MAX).take(length).map_while(|address| self.bytes.get(&address).copied()).collect()
    }

    /// Where the statement starts that has the byte at `address`.
    pub(super) fn start_of(&self, address: u32) -> u32 {
        let before = self.items.range(..=address).next_back();
        before.filter(|&(start, item)| address < start + item.length()).map_or(address, |(&start, _)| start)
    }

    fn is_free(&self, address: u32, length: u32) -> bool {
        self.start_of(address) == address && self.items.range(address..address + length).next().is_none()
    }

    fn claim(&mut self, address: u32, item: Item) {
        if self.is_free(address, item.length()) {
            self.items.insert(address, item);
        }
    }
}

fn goes_on(instruction: Instruction) -> bool {
    !matches!(instruction.opcode, Opcode::J | Opcode::Rsub)
}
