//! Use counts: the instructions that a register saves, for each kind of use.
//!
//! SIC/XE takes its second operand from memory at no cost, so a use as such saves nothing. And an instruction on
//! registers needs both its operands there, so some savings belong to a pair of values.
//!
//! | Use | In memory | In registers | Saved by |
//! |---|---|---|---|
//! | `V := V + W` | `LDA V`, `ADD W`, `STA V` | `ADDR w,v` | V: 1; both: 1 more |
//! | `V := U + W` | `LDA U`, `ADD W`, `STA V` | `LDv U`, `ADDR w,v` | V and W: 1 |
//! | `V := W` | `LDA W`, `STA V` | `LDv W`, or `STw V` | either: 1 |
//! | `V < W` | `LDA V`, `COMP W` | `COMPR v,w` | both: 1 |
//! | the subscript `U * W` | `LDA U`, `MUL W`, `RMO A,X` | `LDX U`, `MULR w,X` | W: 1 |

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use sicpas_assembler::isa::Register;

use super::{Problem, Region};
use crate::codegen::FrameKind;
use crate::codegen::instruction::negative_offset;
use crate::codegen::next_use::Want;
use crate::codegen::select::opcodes;
use crate::quad::{BlockId, ENTRY, Exit, Expression, NameId, Operand, QuadKind, commutes};
use crate::value::Scalar;

#[derive(Default)]
pub(super) struct Savings(IndexMap<Operand, Saving, FxBuildHasher>);

#[derive(Default)]
struct Saving {
    /// How often the value is mentioned.
    mentions: f32,
    alone: f32,
    /// What more is saved if this other value has a register too.
    with: Vec<(Operand, f32)>,
}

impl Savings {
    pub(super) fn of(problem: Problem, region: &Region, all: &[Region]) -> Self {
        let mut savings = Self::default();
        for &block in &region.blocks {
            let frequency = problem.frequencies.of_block[block];
            Counter { savings: &mut savings, problem, block, frequency, is_loop: region.header != ENTRY }.count();
        }
        for inner in region.inner.iter().map(|&at| &all[at]) {
            for &(_, value) in inner.allocated.held.iter().filter(|held| problem.is_live_before(inner.header, held.1)) {
                if region.header != ENTRY || value.name().is_some() {
                    savings.0.entry(value).or_default().mentions += inner.entries;
                }
            }
        }
        if region.header == ENTRY
            && !region.has_calls
            && problem.context.record.kind == FrameKind::Static
            && problem.context.settings.section.is_none()
        {
            savings.0.entry(Operand::Name(problem.return_address())).or_default().mentions += 1.0;
        }
        savings
    }

    pub(super) fn most_used(&self, most: usize) -> Vec<Operand> {
        let mut values: Vec<_> = self.0.iter().collect();
        values.sort_by(|a, b| b.1.mentions.total_cmp(&a.1.mentions));
        values.into_iter().take(most).map(|(&value, _)| value).collect()
    }

    /// What a register saves the value, given the chance that each other value has one.
    pub(super) fn given(&self, value: Operand, chance: impl Fn(Operand) -> f32) -> f32 {
        let saving = &self.0[&value];
        saving.alone + saving.with.iter().map(|&(partner, more)| more * chance(partner)).sum::<f32>()
    }
}

/// Goes through one block.
struct Counter<'a> {
    savings: &'a mut Savings,
    problem: Problem<'a>,
    block: BlockId,
    frequency: f32,
    /// Outside loops a constant is as cheap to load as to keep.
    is_loop: bool,
}

impl Counter<'_> {
    fn count(&mut self) {
        let block = &self.problem.context.routine.blocks[self.block];
        // What the last step computed, and whether it did so in the value's own register.
        let mut latest = None;
        for (at, step) in block.quads.iter().enumerate() {
            let mut is_in_place = false;
            match step.kind {
                QuadKind::Assign { to, value: Expression::Copy(from), .. } => {
                    self.copy(from, to, latest);
                    is_in_place = from.is_memory() && from.used_name() == Some(to);
                }
                QuadKind::Assign { to, value: Expression::Binary(operator, a, b), .. }
                    if opcodes(operator).1.is_some() =>
                {
                    let swaps = commutes(operator)
                        && (b == Operand::Name(to) || is_latest(b, latest) && a != Operand::Name(to));
                    let (a, b) = if swaps { (b, a) } else { (a, b) };
                    is_in_place = a == Operand::Name(to);
                    self.operation(at, to, (a, b), latest);
                }
                QuadKind::Store { to: Operand::Memory(_, Scalar::Word), from } if !is_latest(from, latest) => {
                    self.alone(from, 1.0)
                }
                QuadKind::Check(check) if check.tests_low != check.tests_high => self.compare(
                    check.value,
                    Operand::Word(if check.tests_low { check.low } else { check.high }),
                    latest,
                ),
                _ => {}
            }
            step.operands().for_each(|operand| self.mention(operand));
            if let Some(to) = step.result() {
                self.mention(Operand::Name(to));
                // Such a name is stored at once, register or no register.
                if !self.problem.saves_late(to) {
                    self.alone(Operand::Name(to), -1.0);
                }
                latest = Some((to, is_in_place));
            }
        }
        if let Exit::Branch(branch) = block.exit {
            self.compare(branch.left, branch.right, latest);
        }
        block.exit.operands().for_each(|operand| self.mention(operand));
    }

    fn copy(&mut self, from: Operand, to: NameId, latest: Latest) {
        if !is_latest(from, latest) && !matches!(from, Operand::Memory(_, Scalar::Byte)) {
            self.alone(Operand::Name(to), 1.0);
            if self.is_global(Operand::Name(to)) {
                self.alone(from, 1.0);
                self.pair(from, Operand::Name(to), -1.0);
            }
        }
    }

    fn operation(&mut self, at: usize, to: NameId, (a, b): (Operand, Operand), latest: Latest) {
        let result = Operand::Name(to);
        let is_subscript = matches!(
            self.problem.uses[self.block].next(result, at + 1),
            Some((_, Want::In(Register::X) | Want::Pointer))
        );
        if a == result && !is_latest(a, latest) {
            self.alone(a, 1.0);
            self.pair(a, b, 1.0);
        } else if is_subscript {
            self.alone(b, if is_latest(a, latest) { 0.5 } else { 1.0 });
        } else if is_latest(b, latest) && !self.problem.is_live_at(self.block, at + 1, a) {
            self.alone(a, 1.0);
        } else if !is_latest(a, latest) {
            self.pair(result, b, 1.0);
        }
    }

    /// A value that was just computed in A is compared with memory at no cost. One that was computed elsewhere is not.
    fn compare(&mut self, a: Operand, b: Operand, latest: Latest) {
        match latest.filter(|_| is_latest(a, latest) || is_latest(b, latest)) {
            Some((name, true)) => {
                self.alone(Operand::Name(name), -1.0);
                self.pair(a, b, 1.0);
            }
            Some(_) => {}
            None => self.pair(a, b, 1.0),
        }
    }

    /// Whether the value outlives the block, or comes into it.
    fn is_global(&self, value: Operand) -> bool {
        match value {
            Operand::Name(_) => {
                self.problem.is_live_before(self.block, value) || self.problem.is_live_after(self.block, value)
            }
            Operand::Word(_) | Operand::Real(_) | Operand::Address(_) => self.is_loop,
            _ => false,
        }
    }

    fn mention(&mut self, operand: Operand) {
        negative_offset(operand).into_iter().for_each(|offset| self.mention(offset));
        let value = operand.used_name().map_or(operand, Operand::Name);
        if self.is_global(value) {
            self.savings.0.entry(value).or_default().mentions += self.frequency;
        }
    }

    /// F has no instruction for a second real in a register, so only `special` has anything to say about reals.
    fn saving(&mut self, value: Operand) -> Option<&mut Saving> {
        let counts = self.is_global(value) && !self.problem.context.scope.names.is_real(value);
        counts.then(|| self.savings.0.entry(value).or_default())
    }

    fn alone(&mut self, value: Operand, instructions: f32) {
        let saved = instructions * self.frequency;
        if let Some(saving) = self.saving(value) {
            saving.alone += saved;
        }
    }

    fn pair(&mut self, a: Operand, b: Operand, instructions: f32) {
        let saved = instructions * self.frequency;
        for (value, partner) in [(a, b), (b, a)] {
            let is_possible = self.is_global(partner);
            let Some(saving) = self.saving(value).filter(|_| is_possible) else { continue };
            // The latest partners are the likeliest to come again, and a long routine has very many.
            match saving.with.iter_mut().rev().take(8).find(|known| known.0 == partner) {
                Some(known) => known.1 += saved,
                None => saving.with.push((partner, saved)),
            }
        }
    }
}

type Latest = Option<(NameId, bool)>;

fn is_latest(value: Operand, latest: Latest) -> bool {
    latest.is_some_and(|(name, _)| value == Operand::Name(name))
}
