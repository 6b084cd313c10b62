//! Value numbering on instructions.
//!
//! Each value that is loaded or computed gets a number, which goes wherever the value is moved or stored. The same
//! operation on the same numbers gives the same number. An element is known by its address and the number of the value
//! in X, so it is recognised even after X has been used for something else.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use crate::codegen::coder::Context;
use crate::codegen::instruction::{Argument, ItemKind, REGISTERS, transfers};
use crate::codegen::select::operator_of;
use crate::flow::overlap;
use crate::quad::{Address, Base, Binary, Operand, commutes};

/// Only the latest places are remembered.
const MOST_PLACES: usize = 8;

index_vec::define_index_type! {
    struct Number = u32;
}

/// How a value was made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Recipe {
    Constant(i32),
    /// The flag says whether overflow would have been a fault.
    Operation(Binary, Number, Number, bool),
}

/// An element or a name, with the value in X if that is part of its address.
#[derive(Clone, Copy, PartialEq)]
struct Place(Argument, Option<Number>);

/// What the machine is known to hold at some point.
#[derive(Default)]
pub(super) struct Known {
    /// By the number of the register, up to F.
    registers: [Option<Number>; 7],
    /// What the condition code compares.
    compared: Option<(Number, Number)>,
    places: SmallVec<[(Place, Number); MOST_PLACES]>,
}

impl Clone for Known {
    fn clone(&self) -> Self {
        Self { places: SmallVec::from_slice(&self.places), ..*self }
    }
}

impl Known {
    pub(super) fn meet(&mut self, other: &Self) {
        for (mine, theirs) in self.registers.iter_mut().zip(other.registers) {
            *mine = mine.filter(|_| *mine == theirs);
        }
        self.compared = self.compared.filter(|_| self.compared == other.compared);
        self.places.retain(|known| other.places.contains(known));
    }

    /// Whether the registers and the condition code are the same.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.registers, self.compared) == (other.registers, other.compared)
    }

    /// What is known once the comparison has found its two values equal.
    pub(super) fn when_equal(&self) -> Self {
        let mut known = self.clone();
        if let Some((first, second)) = self.compared {
            let values = known.registers.iter_mut().flatten().chain(known.places.iter_mut().map(|place| &mut place.1));
            values.filter(|value| **value == second).for_each(|value| *value = first);
        }
        known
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

pub(super) struct Numbering<'a> {
    context: &'a Context<'a>,
    pub(super) known: Known,
    numbers: FxHashMap<Recipe, Number>,
    /// Whether each value is known to fit the lowest byte.
    is_a_byte: IndexVec<Number, bool>,
}

impl<'a> Numbering<'a> {
    pub(super) fn new(context: &'a Context<'a>) -> Self {
        Self { context, known: Known::default(), numbers: FxHashMap::default(), is_a_byte: IndexVec::new() }
    }

    /// Gives a number to whatever each register has, so that any change will show.
    pub(super) fn number_all(&mut self) {
        REGISTERS.into_iter().for_each(|register| _ = self.value_in(register));
    }

    /// Whether the upper bytes of A are zero, as LDCH needs them.
    pub(super) fn a_is_a_byte(&self) -> bool {
        self.known.registers[Register::A as usize].is_some_and(|value| self.is_a_byte[value])
    }

    /// Goes past an item, and tells whether it is anything but the load of what the register has already.
    pub(super) fn step(&mut self, kind: ItemKind) -> bool {
        use Opcode::*;
        let ItemKind::Instruction(opcode, argument, traps) = kind else { return true };
        match (opcode, argument, kind.changes()) {
            (Jsub, ..) => self.known = Known::default(),
            (Sta | Stx | Stl | Stb | Sts | Stt | Stf | Stch, ..) => self.store(opcode, argument),
            (Comp, ..) => self.known.compared = Some((self.value_in(Register::A), self.value_of(argument))),
            (Compr, Argument::Registers(first, second), _) => {
                self.known.compared = Some((self.value_in(first), self.value_in(second)));
            }
            (Compf | Tix | Tixr, _, changed) => {
                changed.into_iter().for_each(|register| self.set(register, None));
                self.known.compared = Some((self.fresh(), self.fresh()));
            }
            (Clear, _, Some(register)) => {
                let zero = self.value_of(Argument::Value(Operand::Word(0)));
                self.set(register, Some(zero));
            }
            (_, _, Some(register)) if matches!(opcode, Ldch | Rmo) || opcode == transfers(register).0 => {
                let value = self.value_of(argument);
                self.is_a_byte[value] |= opcode == Ldch;
                if self.known.registers[register as usize] == Some(value) {
                    return false;
                }
                self.set(register, Some(value));
            }
            (_, _, Some(register)) => {
                let result = operator_of(opcode).map(|operator| {
                    let (a, b) = (self.value_in(register), self.value_of(argument));
                    let (a, b) = if commutes(operator) { (a.min(b), a.max(b)) } else { (a, b) };
                    self.made_by(Recipe::Operation(operator, a, b, traps))
                });
                self.set(register, result.filter(|_| register != Register::F));
            }
            (_, _, None) => {}
        }
        true
    }

    fn store(&mut self, opcode: Opcode, argument: Argument) {
        let target = self.place(argument);
        let context = self.context;
        self.known.places.retain(|(place, _)| are_apart(context, *place, target.unwrap_or(Place(argument, None))));
        // STCH keeps only a part of A, and what a pointer leads to may be the pointer's own word.
        let register = REGISTERS.into_iter().find(|&register| transfers(register).1 == opcode);
        let may_move = matches!(argument, Argument::Through(element) if element.used_name().is_some_and(|pointer| context.scope.is_exposed(pointer)));
        if let Some((place, register)) = target.zip(register).filter(|_| !may_move) {
            let value = self.value_in(register);
            self.known.note(place, value);
        }
    }

    fn place(&mut self, argument: Argument) -> Option<Place> {
        match argument {
            Argument::Value(Operand::Memory(address, scalar)) | Argument::Based(Operand::Memory(address, scalar)) => {
                let register = if let Argument::Based(_) = argument { Register::B } else { Register::X };
                let index = address.index.map(|_| self.value_in(register));
                Some(Place(Argument::Value(Operand::Memory(Address { index: None, ..address }, scalar)), index))
            }
            Argument::Value(_) | Argument::Through(_) => Some(Place(argument, None)),
            _ => None,
        }
    }

    /// The value of an instruction's operand, or of the first of its two registers.
    fn value_of(&mut self, argument: Argument) -> Number {
        match argument {
            Argument::Registers(register, _) => self.value_in(register),
            Argument::Value(Operand::Word(constant)) => self.made_by(Recipe::Constant(constant)),
            _ => {
                let Some(place) = self.place(argument) else { return self.fresh() };
                self.known.at(place).unwrap_or_else(|| {
                    let value = self.fresh();
                    self.known.note(place, value);
                    value
                })
            }
        }
    }

    fn value_in(&mut self, register: Register) -> Number {
        let value = self.known.registers[register as usize].unwrap_or_else(|| self.fresh());
        *self.known.registers[register as usize].insert(value)
    }

    fn made_by(&mut self, recipe: Recipe) -> Number {
        *self.numbers.entry(recipe).or_insert_with(|| self.is_a_byte.push(matches!(recipe, Recipe::Constant(0..=255))))
    }

    fn fresh(&mut self) -> Number {
        self.is_a_byte.push(false)
    }

    fn set(&mut self, register: Register, value: Option<Number>) {
        self.known.registers[register as usize] = value;
        // B is then part of the address of every local name.
        if register == Register::B && !self.context.record.frees_base {
            self.known.places.clear();
        }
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
