//! Saying the quadruples of a loop in terms of the scaled names.

use rustc_hash::FxHashMap;
use sicpas_base::word::MAXINT;

use super::{Group, Known, step};
use crate::flow::{Bounds, Loop};
use crate::optimise::work::Work;
use crate::quad::{
    Binary, Block, BlockId, Check, DataType, Exit, Expression, NameId, Operand, Origin, Quad, QuadKind, Relation, wrap,
};

/// The instructions that are saved where a subscript needs no multiplication, and spent on each conversion.
const SAVED: f32 = 2.0;
const SPENT: f32 = 1.5;

/// Goes through a nest of loops, first only to count what scaling would gain, and then to do it.
pub(super) struct Rewriter<'a> {
    known: &'a Known,
    body: &'a Loop,
    group: &'a Group,
    /// The temporary that stands for each name. While the rewriter only counts, there are none.
    scaled: Option<FxHashMap<NameId, NameId>>,
    bounds: Bounds,
    quads: Vec<Quad>,
    frequency: f32,
    gain: f32,
}

impl<'a> Rewriter<'a> {
    pub(super) fn new(
        known: &'a Known,
        body: &'a Loop,
        group: &'a Group,
        scaled: Option<FxHashMap<NameId, NameId>>,
    ) -> Self {
        Self { known, body, group, scaled, bounds: Bounds::default(), quads: Vec::new(), frequency: 0.0, gain: 0.0 }
    }

    /// Gives the instructions that are gained. Adds to `exits` each new block, and the block that it goes after.
    pub(super) fn nest(mut self, work: &mut Work, preheader: BlockId, exits: &mut Vec<(BlockId, BlockId)>) -> f32 {
        let (known, body) = (self.known, self.body);
        let entries = known.frequencies.entries[body.header];
        self.frequency = entries;
        let origin = work.routine.blocks[body.header].origin();
        for &name in self.group.factors.keys().filter(|&&name| known.liveness.before[body.header].contains(name)) {
            self.multiply(name, Operand::Name(name), origin);
        }
        let mut first = std::mem::take(&mut self.quads);
        if self.scaled.is_some() {
            work.routine.blocks[preheader].quads.append(&mut first);
        }
        let last = body.blocks.iter().last().unwrap_or(body.header);
        for id in body.blocks.iter() {
            let mut block = work.routine.blocks[id].clone();
            (self.bounds, self.frequency) =
                (known.bounds[id].clone().unwrap_or_default(), known.frequencies.of_block[id]);
            for quad in &block.quads {
                self.quad(work, quad.clone());
                step(&mut self.bounds, quad, work.scope(), &known.subscripts);
            }
            self.exit(work, &mut block);
            block.quads = std::mem::take(&mut self.quads);

            self.frequency = entries.min(self.frequency);
            for next in block.exit.successors().filter(|&next| !body.contains(next)) {
                for name in self
                    .group
                    .changed
                    .iter()
                    .filter(|&name| known.liveness.before.get(next).is_none_or(|live| live.contains(name)))
                {
                    self.divide(name, name, block.exit_origin);
                }
                let quads = std::mem::take(&mut self.quads);
                if self.scaled.is_some() && !quads.is_empty() {
                    let added = work.routine.blocks.push(Block::new(quads, Exit::Fall(next), block.exit_origin));
                    block.exit.redirect(|target| if target == next { added } else { target });
                    exits.push((last, added));
                }
            }
            if self.scaled.is_some() {
                work.routine.blocks[id] = block;
            }
        }
        self.gain
    }

    fn factor(&self, operand: Operand) -> Option<i32> {
        self.group.factors.get(&operand.name()?).copied()
    }

    fn stand_in(&self, name: NameId) -> NameId {
        self.scaled.as_ref().map_or(name, |scaled| scaled[&name])
    }

    /// The operand times the factor, if that is at hand.
    fn times(&self, operand: Operand, factor: i32) -> Option<Operand> {
        match operand {
            Operand::Word(value) => Some(Operand::Word(wrap(i64::from(value) * i64::from(factor)))),
            Operand::Name(name) if self.factor(operand) == Some(factor) => Some(Operand::Name(self.stand_in(name))),
            _ => None,
        }
    }

    fn cannot_wrap(&self, operand: Operand, factor: i32) -> bool {
        self.bounds.of(operand).magnitude() <= i64::from(MAXINT / factor)
    }

    fn multiply(&mut self, name: NameId, value: Operand, origin: Origin) {
        let product = Expression::Binary(Binary::Multiply, value, Operand::Word(self.group.factors[&name]));
        self.quads.push(Quad::assign(self.stand_in(name), product, origin));
        self.gain -= SPENT * self.frequency;
    }

    /// Gets the name's own value back. An odd factor has an inverse, which undoes even a product that has wrapped.
    fn divide(&mut self, name: NameId, to: NameId, origin: Origin) {
        let factor = self.group.factors[&name];
        let (operator, by) = match inverse(factor) {
            _ if self.cannot_wrap(Operand::Name(name), factor) => (Binary::Divide, factor),
            Some(inverse) => (Binary::Multiply, inverse),
            None => return self.gain = f32::NEG_INFINITY,
        };
        let value = Expression::Binary(operator, Operand::Name(self.stand_in(name)), Operand::Word(by));
        self.quads.push(Quad::assign(to, value, origin));
        self.gain -= SPENT * self.frequency;
    }

    fn temporary(&self, work: &mut Work, like: NameId) -> NameId {
        if self.scaled.is_some() { work.names.temporary(DataType::Word, work.routine.id) } else { like }
    }

    /// Lets the operand go on meaning what it did.
    fn unscale(&mut self, work: &mut Work, operand: &mut Operand, origin: Origin) {
        if let Some(name) = operand.used_name_mut().filter(|name| self.group.changed.contains(**name)) {
            let plain = self.temporary(work, *name);
            self.divide(std::mem::replace(name, plain), plain, origin);
        }
    }

    fn quad(&mut self, work: &mut Work, mut quad: Quad) {
        if let Some(kind) = self.in_scaled_terms(&quad) {
            return self.quads.push(Quad { kind, ..quad });
        }
        let origin = quad.origin;
        if !self.divides_scaled(&mut quad) {
            quad.operands_mut().for_each(|operand| self.unscale(work, operand, origin));
        }
        let member = quad.result_mut().filter(|name| self.group.changed.contains(**name));
        let renamed = member.map(|name| (std::mem::replace(name, self.temporary(work, *name)), *name));
        self.quads.push(quad);
        if let Some((name, plain)) = renamed {
            self.multiply(name, Operand::Name(plain), origin);
        }
    }

    /// `I DIV 2` is `3*I DIV 6`. Tells whether the quadruple was such a division.
    fn divides_scaled(&self, quad: &mut Quad) -> bool {
        if let QuadKind::Assign { value: Expression::Binary(Binary::Divide, a, b @ Operand::Word(1..)), .. } =
            &mut quad.kind
            && let Some(factor) = self.factor(*a)
            && self.cannot_wrap(*a, factor)
            && self.cannot_wrap(*b, factor)
            && let Some(scaled) = self.times(*a, factor).zip(self.times(*b, factor))
        {
            (*a, *b) = scaled;
            return true;
        }
        false
    }

    /// The quadruple as it can be done on the scaled names, if it can.
    fn in_scaled_terms(&mut self, quad: &Quad) -> Option<QuadKind> {
        match quad.kind {
            QuadKind::Assign { to, value, traps: false } if self.group.changed.contains(to) => {
                let factor = self.group.factors[&to];
                let value = match value {
                    Expression::Copy(a) => Expression::Copy(self.times(a, factor)?),
                    Expression::Binary(operator @ (Binary::Add | Binary::Subtract), a, b) => {
                        Expression::Binary(operator, self.times(a, factor)?, self.times(b, factor)?)
                    }
                    Expression::Binary(Binary::Multiply, a, b @ Operand::Word(_))
                    | Expression::Binary(Binary::Multiply, b @ Operand::Word(_), a) => {
                        Expression::Binary(Binary::Multiply, self.times(a, factor)?, b)
                    }
                    _ => return None,
                };
                Some(QuadKind::Assign { to: self.stand_in(to), value, traps: false })
            }
            QuadKind::Assign {
                to,
                value: Expression::Binary(Binary::Multiply, a, Operand::Word(by)),
                traps: false,
            } => {
                let factor = self.factor(a).filter(|factor| by % factor == 0)?;
                let scaled = self.times(a, factor)?;
                self.gain += if by == factor { SAVED * self.frequency } else { 0.0 };
                let value = Expression::Binary(Binary::Multiply, scaled, Operand::Word(by / factor));
                Some(QuadKind::Assign {
                    to,
                    value: if by == factor { Expression::Copy(scaled) } else { value },
                    traps: false,
                })
            }
            QuadKind::Check(check) => {
                let factor = self.factor(check.value).filter(|_| check.scale == 1)?;
                let operands = [check.value, Operand::Word(check.low), Operand::Word(check.high)];
                let value = self
                    .times(check.value, factor)
                    .filter(|_| operands.iter().all(|&it| self.cannot_wrap(it, factor)))?;
                Some(QuadKind::Check(Check {
                    value,
                    low: check.low * factor,
                    high: check.high * factor,
                    scale: factor,
                    ..check
                }))
            }
            _ => None,
        }
    }

    fn exit(&mut self, work: &mut Work, block: &mut Block) {
        if let Exit::Branch(branch) = &mut block.exit
            && let Some(factor) = self.factor(branch.left).or(self.factor(branch.right))
            && let (Some(left), Some(right)) = (self.times(branch.left, factor), self.times(branch.right, factor))
            && (factor % 2 == 1 && matches!(branch.relation, Relation::Equal | Relation::NotEqual)
                || self.cannot_wrap(branch.left, factor) && self.cannot_wrap(branch.right, factor))
        {
            return (branch.left, branch.right) = (left, right);
        }
        let origin = block.exit_origin;
        block.exit.operands_mut().for_each(|operand| self.unscale(work, operand, origin));
    }
}

/// The word that gives 1 when it is multiplied by an odd one. Each of Newton's steps doubles the bits that are right.
fn inverse(factor: i32) -> Option<i32> {
    let improve = |guess: i32, _| guess.wrapping_mul(2i32.wrapping_sub(factor.wrapping_mul(guess)));
    (factor % 2 == 1).then(|| wrap((0..3).fold(factor, improve).into()))
}
