//! Next-use information: when, and in what way, each value in a block is next wanted.
//!
//! It decides which register to give up (the one whose value is wanted last), whether a value must be saved first, and
//! where a result is best computed.

use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Register;
use smallvec::SmallVec;

use super::calls::{is_list_call, registers_for};
use crate::check::types::Scalar;
use crate::flow::{Scope, Set};
use crate::quad::{Binary, Block, Exit, Expression, NameId, Operand, Quad, QuadKind, commutes};

/// How a step wants a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Want {
    In(Register),
    /// In a register to compute on, where A can do the most.
    Accumulator,
    AnyRegister,
    /// As the second operand, which can come from memory.
    Operand,
    /// In its home in memory, for a call.
    Home,
    /// Not at all: the name is given a new value.
    Replaced,
}

pub(super) struct NextUses {
    /// The steps that mention each value, in order. The exit counts as one more step.
    events: FxHashMap<Key, SmallVec<[(u32, Want); 2]>>,
    pub(super) live_after: Set<NameId>,
}

/// A value that is hashed as one number, since it is looked up for every way of coding every step.
#[derive(PartialEq, Eq)]
struct Key(Operand);

impl std::hash::Hash for Key {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        match self.0 {
            Operand::Name(name) => state.write_u32(name.raw()),
            Operand::Word(value) => state.write_i32(!value),
            other => other.hash(state),
        }
    }
}

impl NextUses {
    pub(super) fn of(block: &Block, live_after: Set<NameId>, scope: Scope) -> Self {
        let mut uses = Self { events: FxHashMap::default(), live_after };
        block.quads.iter().enumerate().for_each(|(at, step)| uses.step(at, step, scope));
        let at = block.quads.len();
        match block.exit {
            Exit::Branch(branch) => {
                uses.note(at, branch.left, Want::AnyRegister);
                uses.note(at, branch.right, Want::Operand);
            }
            Exit::Return(Some(value)) => {
                uses.note(at, value, Want::In(if scope.names.is_real(value) { Register::F } else { Register::A }))
            }
            _ => {}
        }
        uses
    }

    fn step(&mut self, at: usize, step: &Quad, scope: Scope) {
        match step.kind {
            QuadKind::Assign { value: Expression::Copy(a), .. } => self.note(at, a, Want::AnyRegister),
            QuadKind::Assign { value: Expression::Unary(_, a), .. } => self.note(at, a, Want::In(Register::A)),
            QuadKind::Assign { value: Expression::Binary(operator, a, b), .. } => {
                let only_in_a = matches!(operator, Binary::And | Binary::Or);
                let is_name = |operand: Operand| operand.name().is_some();
                let (a, b) = if commutes(operator) && !is_name(a) { (b, a) } else { (a, b) };
                self.note(at, a, if only_in_a { Want::In(Register::A) } else { Want::Accumulator });
                self.note(at, b, Want::Operand);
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
                scope.reads_in_memory(step).for_each(|name| self.note(at, Operand::Name(name), Want::Home));
            }
        }
        scope.sets(step).for_each(|name| self.note(at, Operand::Name(name), Want::Replaced));
    }

    fn note(&mut self, at: usize, operand: Operand, want: Want) {
        let (value, want) = match operand {
            Operand::Memory(address, _) => (address.index.map(Operand::Name), Want::In(Register::X)),
            _ => (Some(operand), want),
        };
        value.into_iter().for_each(|value| self.events.entry(Key(value)).or_default().push((at as u32, want)));
    }

    fn from(&self, value: Operand, at: usize) -> &[(u32, Want)] {
        let events = self.events.get(&Key(value)).map_or(&[][..], SmallVec::as_slice);
        &events[events.partition_point(|event| (event.0 as usize) < at)..]
    }

    /// The first step from `at` on that mentions the value.
    pub(super) fn next(&self, value: Operand, at: usize) -> Option<(u32, Want)> {
        self.from(value, at).first().copied()
    }

    /// Whether the value is still there at the end of the block, as far as the next few steps show.
    pub(super) fn lasts(&self, value: Operand, at: usize) -> bool {
        self.from(value, at).iter().take(16).all(|event| event.1 != Want::Replaced)
    }

    /// How often each value is mentioned.
    pub(super) fn counts(&self) -> impl Iterator<Item = (Operand, usize)> {
        self.events.iter().map(|(key, events)| (key.0, events.len()))
    }
}
