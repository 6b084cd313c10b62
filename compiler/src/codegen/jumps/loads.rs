//! Repeated loads, found by value numbering.
//!
//! The descriptors know only names, so an element is loaded again even if a register still has it. That is what
//! `(A[I] < 0) OR (A[I] > 9)` comes to, and a test of a field that has just been assigned. Here each value that is
//! loaded or computed gets a number, which goes wherever the value is moved or stored. An element is known by its
//! address and the number of the value in X, so it is recognised even after X has been used for something else.

use index_vec::index_vec;
use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use super::Pieces;
use crate::codegen::coder::Context;
use crate::codegen::instruction::{Argument, Item, ItemKind, REGISTERS, transfers};
use crate::flow::overlap;
use crate::quad::{Address, Base, Operand};

/// Only the latest places are remembered.
const MOST_PLACES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
struct Number(u32);

/// An element or a working variable, with the value in X if that is part of its address.
#[derive(Clone, Copy, PartialEq)]
struct Place(Argument, Option<Number>);

#[derive(Clone, Default)]
struct Known {
    /// By the number of the register, up to F.
    registers: [Option<Number>; 7],
    places: SmallVec<[(Place, Number); MOST_PLACES]>,
}

pub(super) fn drop_repeated(pieces: &mut Pieces, context: &Context) {
    // For each piece, what holds on every way into it so far.
    let mut arriving = index_vec![None; pieces.all.len()];
    for (id, piece) in pieces.all.iter_enumerated() {
        piece.successors().filter(|&next| next <= id).for_each(|next| arriving[next] = Some(Box::default()));
    }
    let mut numbering = Numbering { context, known: Known::default(), count: 0 };
    for (id, piece) in pieces.all.iter_mut_enumerated() {
        numbering.known = arriving[id].take().map_or_else(Known::default, |known: Box<Known>| *known);
        let length = piece.items.len();
        piece.items.retain(|item| numbering.is_needed(item.kind));
        if piece.items.len() < length {
            drop_idle_indices(&mut piece.items);
        }
        for next in piece.successors().filter(|&next| next > id) {
            match &mut arriving[next] {
                Some(known) => known.meet(&numbering.known),
                none => *none = Some(Box::new(numbering.known.clone())),
            }
        }
    }
}

/// Drops a load of X whose only use has gone, so that the next instruction loads X again.
fn drop_idle_indices(items: &mut Vec<Item>) {
    items.dedup_by(|second, first| {
        let is_idle = matches!(
            first.kind,
            ItemKind::Instruction(Opcode::Ldx, Argument::Value(Operand::Name(_)), _)
                | ItemKind::Instruction(Opcode::Rmo, Argument::Registers(_, Register::X), _)
        ) && second.kind.changes() == Some(Register::X)
            && !second.kind.reads(Register::X);
        if is_idle {
            *first = *second;
        }
        is_idle
    });
}

impl Known {
    fn meet(&mut self, other: &Self) {
        for (mine, theirs) in self.registers.iter_mut().zip(other.registers) {
            *mine = mine.filter(|_| *mine == theirs);
        }
        self.places.retain(|known| other.places.contains(known));
    }

    fn at(&self, place: Place) -> Option<Number> {
        self.places.iter().find(|known| known.0 == place).map(|known| known.1)
    }

    fn note(&mut self, place: Place, value: Number) {
        if self.places.len() == MOST_PLACES {
            self.places.remove(0);
        }
        self.places.push((place, value));
    }
}

struct Numbering<'a> {
    context: &'a Context<'a>,
    known: Known,
    count: u32,
}

impl Numbering<'_> {
    /// Goes past an item, and tells whether it changes anything.
    fn is_needed(&mut self, kind: ItemKind) -> bool {
        use Opcode::*;
        let ItemKind::Instruction(opcode, argument, _) = kind else { return true };
        match (opcode, argument, kind.changes()) {
            (Jsub, ..) => self.known = Known::default(),
            (Rmo, Argument::Registers(from, to), _) => {
                let value = self.value_in(from);
                self.set(to, Some(value));
            }
            (Sta | Stx | Stl | Stb | Sts | Stt | Stf | Stch, ..) => self.store(opcode, argument),
            (_, _, Some(register)) if opcode == Ldch || opcode == transfers(register).0 => {
                return self.load(register, argument);
            }
            (_, _, Some(register)) => self.set(register, None),
            (_, _, None) => {}
        }
        true
    }

    fn load(&mut self, register: Register, argument: Argument) -> bool {
        let place = self.place(argument);
        let value = place.and_then(|place| self.known.at(place));
        if value.is_some() && value == self.known.registers[register as usize] {
            return false;
        }
        let is_frame = self.is_frame(register);
        self.set(register, value);
        if let (Some(place), None, false) = (place, value, is_frame) {
            let value = self.value_in(register);
            self.known.note(place, value);
        }
        true
    }

    fn store(&mut self, opcode: Opcode, argument: Argument) {
        let target = self.place(argument);
        let context = self.context;
        self.known.places.retain(|(place, _)| are_apart(context, *place, target.unwrap_or(Place(argument, None))));
        // STCH keeps only a part of A, and what a VAR parameter leads to may be the parameter's own word.
        let register = REGISTERS.into_iter().find(|&register| transfers(register).1 == opcode);
        let may_move = matches!(argument, Argument::Through(element) if context.scope.may_reach_a_name(element));
        if let Some((place, register)) = target.zip(register).filter(|_| !may_move) {
            let value = self.value_in(register);
            self.known.note(place, value);
        }
    }

    /// The program's own variables are left to the descriptors, on which the debugger relies.
    fn place(&mut self, argument: Argument) -> Option<Place> {
        match argument {
            Argument::Value(Operand::Memory(address, scalar)) => {
                let index = address.index.map(|_| self.value_in(Register::X));
                Some(Place(Argument::Value(Operand::Memory(Address { index: None, ..address }, scalar)), index))
            }
            Argument::Value(Operand::Name(name)) if !self.context.scope.names.is_temporary(name) => None,
            Argument::Value(_) | Argument::Through(_) => Some(Place(argument, None)),
            _ => None,
        }
    }

    fn value_in(&mut self, register: Register) -> Number {
        self.count += 1;
        *self.known.registers[register as usize].get_or_insert(Number(self.count))
    }

    fn set(&mut self, register: Register, value: Option<Number>) {
        self.known.registers[register as usize] = value;
        if self.is_frame(register) {
            self.known.places.clear();
        }
    }

    /// Whether the register is part of the address of every local name.
    fn is_frame(&self, register: Register) -> bool {
        register == Register::B && !self.context.record.frees_base
    }
}

/// Whether a store into `target` is sure to leave a place as it is.
fn are_apart(context: &Context, Place(known, index): Place, Place(target, target_index): Place) -> bool {
    let is_vague =
        |address: Address| address.base == Base::Unknown || address.name() == Some(context.layout.fixed.frame);
    let is_beside = |name, address: Address| {
        let is_hidden = context.scope.names.is_temporary(name) && address.base == Base::Unknown;
        is_hidden || !is_vague(address) && address.name() != Some(name)
    };
    let (Argument::Value(known), Argument::Value(target)) = (known, target) else { return false };
    match (known, target) {
        (Operand::Name(known), Operand::Name(target)) => known != target,
        (Operand::Name(name), Operand::Memory(address, _)) | (Operand::Memory(address, _), Operand::Name(name)) => {
            is_beside(name, address)
        }
        (Operand::Memory(a, _), Operand::Memory(b, _)) if a.base == b.base => {
            index == target_index && !overlap(known, target)
        }
        (Operand::Memory(a, _), Operand::Memory(b, _)) => !is_vague(a) && !is_vague(b),
        // A constant.
        _ => true,
    }
}
