//! Next-use information: when, and in what way, each value in a block is next wanted.
//!
//! It decides which register to give up (the one whose value is wanted last), whether a value must be saved first, and
//! where a result is best computed.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use sicpas_assembler::isa::Register;
use smallvec::SmallVec;

use super::calls::{is_list_call, registers_for};
use super::coder::Context;
use super::instruction::negative_offset;
use crate::flow::Scope;
use crate::quad::{Binary, Block, Exit, Expression, Operand, Quad, QuadKind, commutes};
use crate::value::Scalar;

/// How a step wants a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Want {
    In(Register),
    /// As an address, in X or in B.
    Pointer,
    /// In a register to compute on, where A can do the most.
    Accumulator,
    AnyRegister,
    /// As the second operand, which can come from memory.
    Operand,
    /// In its memory location: for a call, or as the second operand of AND or OR.
    Memory,
    /// Not at all: the name is given a new value.
    Replaced,
}

impl Want {
    /// The register in which a value is best left for this use.
    pub(super) fn register(self) -> Option<Register> {
        match self {
            Self::In(register) => Some(register),
            Self::Pointer => Some(Register::X),
            _ => None,
        }
    }
}

/// A step that mentions a value, and how it wants it. The exit counts as one more step.
pub(super) type Use = (u32, Want);

pub(super) struct NextUses {
    /// Sorted, so the uses of a value stand together and in the order of the steps.
    mentions: Vec<(UseKey, Want)>,
    /// The constants that are no words, which are numbered as they come.
    rare: IndexSet<Operand, FxBuildHasher>,
    /// The steps that load a byte.
    byte_loads: SmallVec<[u32; 4]>,
    has_second_index: bool,
    /// The first step that calls.
    call: Option<usize>,
}

/// The number of a value and then that of a step, as one number, since one is looked for in every way of coding a step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct UseKey(u64);

impl UseKey {
    fn new(value: u32, step: usize) -> Self {
        Self(u64::from(value) << 32 | step as u64)
    }

    fn value(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn step(self) -> u32 {
        self.0 as u32
    }
}

impl NextUses {
    pub(super) fn of(block: &Block, context: &Context) -> Self {
        let (routine, scope, is_lean) = (context.routine, context.scope, context.settings.lean);
        let mut uses = Self {
            mentions: Vec::with_capacity(3 * block.quads.len() + 2),
            rare: IndexSet::default(),
            byte_loads: SmallVec::new(),
            has_second_index: context.record.has_second_index,
            call: block.quads.iter().position(Quad::is_call),
        };
        block.quads.iter().enumerate().for_each(|(at, step)| uses.step(at, step, scope, is_lean));
        let at = block.quads.len();
        let exit = match block.exit {
            // A block that only returns is copied to each way into it.
            Exit::Fall(next) | Exit::Jump(next) if is_lean && routine.blocks[next].quads.is_empty() => {
                Some(routine.blocks[next].exit).filter(|exit| matches!(exit, Exit::Return(Some(Operand::Name(_)))))
            }
            _ => None,
        };
        match exit.unwrap_or(block.exit) {
            Exit::Branch(branch) => {
                uses.note(at, branch.left, Want::AnyRegister);
                uses.note(at, branch.right, Want::Operand);
            }
            Exit::Return(Some(value)) => {
                uses.note(at, value, Want::In(if scope.names.is_real(value) { Register::F } else { Register::A }))
            }
            _ => {}
        }
        uses.mentions.sort_by_key(|mention| mention.0);
        uses
    }

    fn step(&mut self, at: usize, step: &Quad, scope: Scope, is_lean: bool) {
        match step.kind {
            QuadKind::Assign { value: Expression::Copy(a), .. } => {
                self.note(at, a, Want::AnyRegister);
                self.byte_loads.extend(matches!(a, Operand::Memory(_, Scalar::Byte)).then_some(at as u32));
            }
            QuadKind::Assign { value: Expression::Unary(_, a), .. } => self.note(at, a, Want::In(Register::A)),
            QuadKind::Assign { value: Expression::Binary(operator, a, b), .. } => {
                let only_in_a = matches!(operator, Binary::And | Binary::Or);
                let is_name = |operand: Operand| operand.name().is_some();
                let (a, b) = if commutes(operator) && !is_name(a) { (b, a) } else { (a, b) };
                self.note(at, a, if only_in_a { Want::In(Register::A) } else { Want::Accumulator });
                self.note(at, b, if only_in_a && is_lean { Want::Memory } else { Want::Operand });
            }
            QuadKind::Store { to, from } => {
                let is_byte = matches!(to, Operand::Memory(_, Scalar::Byte));
                self.note(at, from, if is_byte { Want::In(Register::A) } else { Want::AnyRegister });
                self.note(at, to, Want::Operand);
            }
            QuadKind::Check(check) => self.note(at, check.value, Want::In(Register::A)),
            QuadKind::Call { callee, ref arguments, .. } => {
                for (register, argument) in
                    registers_for(arguments, scope.names).into_iter().filter(|_| !is_list_call(callee))
                {
                    self.note(at, argument, Want::In(register));
                }
                scope.reads_in_memory(step).for_each(|name| self.note(at, Operand::Name(name), Want::Memory));
            }
        }
        scope.sets(step).for_each(|name| self.note(at, Operand::Name(name), Want::Replaced));
    }

    fn note(&mut self, at: usize, operand: Operand, want: Want) {
        let (value, want) = match operand {
            Operand::Memory(address, _) if let Some(offset) = negative_offset(operand) => {
                self.note(at, offset, Want::In(Register::X));
                (address.index.map(Operand::Name), Want::In(Register::B))
            }
            Operand::Memory(address, _) if self.has_second_index && address.name().is_none() => {
                (address.index.map(Operand::Name), Want::Pointer)
            }
            Operand::Memory(address, _) => (address.index.map(Operand::Name), Want::In(Register::X)),
            _ => (Some(operand), want),
        };
        if let Some(value) = value {
            let number = self.number(value).unwrap_or_else(|| rare_number(self.rare.insert_full(value).0));
            self.mentions.push((UseKey::new(number, at), want));
        }
    }

    /// The last two bits tell the kinds of value apart. A word has only 24 bits, so it loses none.
    fn number(&self, value: Operand) -> Option<u32> {
        match value {
            Operand::Name(name) => Some(name.raw() << 2),
            Operand::Word(word) => Some((word as u32) << 2 | 1),
            _ => self.rare.get_index_of(&value).map(rare_number),
        }
    }

    /// The uses of the value from step `at` on.
    pub(super) fn from(&self, value: Operand, at: usize) -> impl Iterator<Item = Use> + Clone {
        let number = self.number(value).unwrap_or(u32::MAX);
        let first = self.mentions.partition_point(|mention| mention.0 < UseKey::new(number, at));
        let later = self.mentions[first..].iter().take_while(move |mention| mention.0.value() == number);
        later.map(|&(place, want)| (place.step(), want))
    }

    /// Whether one of the next two steps loads a byte.
    pub(super) fn loads_a_byte_after(&self, at: usize) -> bool {
        (1..=2).any(|later| self.byte_loads.binary_search(&(at as u32 + later)).is_ok())
    }

    /// Whether a call comes between two steps.
    pub(super) fn calls_between(&self, from: usize, to: u32) -> bool {
        self.call.is_some_and(|call| (from..to as usize).contains(&call))
    }

    /// The first use of the value from step `at` on.
    pub(super) fn next(&self, value: Operand, at: usize) -> Option<Use> {
        self.from(value, at).next()
    }
}

fn rare_number(index: usize) -> u32 {
    (index as u32) << 2 | 2
}
