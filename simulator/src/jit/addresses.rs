//! From an address of the machine's to a place of the host's. The checks here keep native code within its memory.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, InstructionData, Opcode, Type, Value};
use sicpas_assembler::isa::{MEMORY_SIZE, Mode, Register};
use sicpas_base::word::Word;

use super::access::{Access, Part};
use super::datapath::{Emitted, LITTLE_ENDIAN};
use super::emit::{CHECKED, Emitter};
use super::native::Frame;
use super::variables::element;
use super::windows::Window;
use crate::decode::Decoded;
use crate::memory::{MARKS, Mark};
use crate::semantics::Datapath;
use crate::stop::Fault;

/// Where native code finds an operand.
pub(super) enum Place {
    /// In the shadow with this index.
    Shadow(usize),
    /// At an address of the host's, plus an offset.
    Memory(Value, i32),
}

/// The part of an address that is not constant, once it has been checked.
#[derive(Clone, Copy)]
pub(super) struct Base {
    /// The host's address for it.
    place: Value,
    least: i32,
    greatest: i32,
    /// The [`bounds`] in the check.
    constants: [Value; 3],
    /// The least and the greatest that it has been seen to be.
    seen: (i32, i32),
    /// Whether no conditional jump has come since the check.
    pub(super) check_is_open: bool,
}

/// What a check adds to a base, what it then compares it with, and what makes it the base again.
fn bounds(least: i32, greatest: i32) -> [(Type, i64); 3] {
    [(I32, Word::new(-least).bits().into()), (I32, (greatest - least).into()), (I64, least.into())]
}

impl Emitter<'_> {
    /// The place for the present instruction's next reference to memory.
    pub(super) fn locate(&mut self, address: Value) -> Emitted<Place> {
        let access = self.accesses.pop_front().expect("`accesses` agrees with `execute`");
        if access.is_fixed {
            return self.locate_fixed(&access);
        }
        Ok(match self.region.windows.get(&(self.instruction.address, access.part)) {
            Some(window) => self.locate_in_window(address, &access, window),
            None => self.locate_anywhere(address, &access),
        })
    }

    /// The same for a byte or a float.
    pub(super) fn locate_in_memory(&mut self, address: Value) -> Emitted<(Value, i32)> {
        match self.locate(address)? {
            Place::Memory(place, offset) => Ok((place, offset)),
            Place::Shadow(_) => unreachable!("only what is always named as a word has a shadow"),
        }
    }

    pub(super) fn pointer_to(&mut self, address: Value) -> Emitted<Value> {
        let (place, offset) = self.locate_in_memory(address)?;
        let offset = self.builder.ins().iconst(I64, i64::from(offset));
        Ok(self.builder.ins().iadd(place, offset))
    }

    /// A store to a fixed address has had its marks looked at by the `CodeReader`.
    fn locate_fixed(&mut self, access: &Access) -> Emitted<Place> {
        let address = self.instruction.value.unsigned();
        if address + access.length > MEMORY_SIZE {
            return Err(Fault::AddressOutOfRange(address));
        }
        let shadow = self.region.shadows.iter().position(|shadow| shadow.address == address);
        Ok(shadow.map_or(Place::Memory(self.cells, address as i32), Place::Shadow))
    }

    /// An address is a displacement plus a base, and several instructions in a row often have the same base.
    fn locate_in_window(&mut self, address: Value, access: &Access, window: &Window) -> Place {
        let Decoded { mode, based, indexed, value, .. } = self.instruction;
        let (terms, displacement) = if mode == Mode::Indirect && access.part == Part::Operand {
            (vec![address], Word::new(0))
        } else {
            let added = [(based, Register::B), (indexed, Register::X)].into_iter().filter(|&(is_added, _)| is_added);
            (added.map(|(_, register)| self.get(register)).collect(), value)
        };
        let (terms, constants): (Vec<_>, Vec<_>) = terms.into_iter().map(|term| self.split_constant(term)).unzip();
        let displacement = constants.into_iter().fold(displacement, Word::wrapping_add).signed();
        let least = window.bytes.start as i32 - displacement;
        let greatest = (window.bytes.end - access.length) as i32 - displacement;

        if let Some(base) = self.bases.get_mut(&terms) {
            let both = (least.max(base.least), greatest.min(base.greatest));
            if both == (base.least, base.greatest) {
                return Place::Memory(base.place, displacement);
            }
            // What is sure to be executed after the check may as well be checked by it. So may a later turn of a loop,
            // unless the program has been seen so near to the window's end that the stricter check would fail.
            let has_room = both.0 <= base.seen.0 && base.seen.1 <= both.1;
            if (base.check_is_open || has_room) && both.0 <= both.1 {
                (base.least, base.greatest) = both;
                for (constant, (ty, bits)) in base.constants.into_iter().zip(bounds(both.0, both.1)) {
                    let instruction = self.builder.func.dfg.value_def(constant).unwrap_inst();
                    self.builder.func.replace(instruction).iconst(ty, bits);
                }
                return Place::Memory(base.place, displacement);
            }
        }
        let reached = &self.profile.reached[&(self.instruction.address, access.part)];
        let seen = (reached.start as i32 - displacement, reached.end as i32 - access.length as i32 - displacement);
        let base = self.check_base(&terms, (least, greatest), seen);
        self.bases.insert(terms, base);
        Place::Memory(base.place, displacement)
    }

    /// A word as the sum of an earlier one and a constant. After a push, a stack pointer still has the same base.
    fn split_constant(&self, mut word: Value) -> (Value, Word) {
        let flow = &self.builder.func.dfg;
        let mut sum = Word::new(0);
        while let Some(InstructionData::Binary { opcode, args: [left, right] }) =
            flow.value_def(word).inst().map(|it| flow.insts[it])
        {
            let constant = match (opcode, self.fixed(right)) {
                (Opcode::Iadd, Some(constant)) => constant as i32,
                (Opcode::Isub, Some(constant)) => -(constant as i32),
                _ => break,
            };
            (word, sum) = (left, sum.wrapping_add(Word::new(constant)));
        }
        (word, sum)
    }

    /// Takes the least value from the base. If it was lower it wraps round, and is then far above the greatest.
    fn check_base(&mut self, terms: &[Value], (least, greatest): (i32, i32), seen: (i32, i32)) -> Base {
        let base = terms[1..].iter().fold(terms[0], |sum, &term| self.offset(sum, term));
        let constants = bounds(least, greatest).map(|(ty, bits)| self.builder.ins().iconst(ty, bits));
        let distance = self.offset(base, constants[0]);
        let index = self.unsigned(distance);
        let is_outside = self.builder.ins().icmp(IntCC::UnsignedGreaterThan, index, constants[1]);
        self.escape_if(is_outside);
        let place = self.place_of(index);
        let place = self.builder.ins().iadd(place, constants[2]);
        Base { place, least, greatest, constants, seen, check_is_open: true }
    }

    fn locate_anywhere(&mut self, address: Value, access: &Access) -> Place {
        let index = self.unsigned(address);
        let is_outside = self.compare_with(IntCC::UnsignedGreaterThan, index, (MEMORY_SIZE - access.length).into());
        self.escape_if(is_outside);

        // Above all that is guarded every mark is alike. Reading the same one leaves the host's cache to the data.
        let end = self.builder.ins().load(I32, CHECKED, self.frame, offset_of!(Frame, guarded_end) as i32);
        let marked = self.builder.ins().umin(index, end);
        let marked = self.place_of(marked);
        let marks = self.builder.ins().load(I64, LITTLE_ENDIAN, marked, MARKS as i32);
        let length = access.length as usize;
        let guarded = if access.is_store { Mark::GUARDED.repeated(length) } else { 0 };
        let forbidden = self.builder.ins().iconst(I64, (guarded | Mark::SHADOWED.repeated(length)) as i64);
        let is_forbidden = self.builder.ins().band(marks, forbidden);
        self.escape_if(is_forbidden);
        Place::Memory(self.place_of(index), 0)
    }

    /// Cranelift has only 64-bit hosts.
    fn place_of(&mut self, index: Value) -> Value {
        let index = self.builder.ins().uextend(I64, index);
        self.builder.ins().iadd(self.cells, index)
    }

    pub(super) fn load_shadow(&mut self, index: usize) -> Value {
        if let Some(&variable) = self.registers.shadows.get(index) {
            return self.builder.use_var(variable);
        }
        let load = || self.builder.ins().load(I32, CHECKED, self.frame, shadow_offset(index));
        *self.known_shadows.entry(index).or_insert_with(load)
    }

    pub(super) fn store_shadow(&mut self, index: usize, word: Value) {
        if let Some(&variable) = self.registers.shadows.get(index) {
            return self.builder.def_var(variable, word);
        }
        self.builder.ins().store(CHECKED, word, self.frame, shadow_offset(index));
        self.known_shadows.insert(index, word);
    }
}

fn shadow_offset(index: usize) -> i32 {
    element(offset_of!(Frame, shadows), index)
}
