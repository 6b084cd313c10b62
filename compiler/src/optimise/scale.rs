//! Scaled subscripts: a variable that mostly serves as a subscript is kept multiplied by the size of an element.
//!
//! `induction` needs a counter that takes one step in each iteration. This pass takes any variable: a stack pointer, the
//! two ends of a partition, a node of a heap. Through a whole nest of loops a temporary stands for `3*I`, and so do others
//! for the names that I is copied from and compared with. A use that needs I itself divides again.
//!
//! Multiplication wraps, so a product is always right as an offset. It is right in a comparison only if the ranges show
//! that it has not wrapped, for which it is enough that the variable has just been a subscript.
//!
//! The bar marks the rows of the loop.
//!
//! ```text
//! before                     after
//!                              *    I   #3  i2
//! | +    I   #1  I           | +    i2  #3  i2
//! | *    I   #3  i1          | :=   i2      i1
//! | JLT  A[i1]   X  (1)      | JLT  A[i1]   X  (2)
//! ```

use index_vec::IndexVec;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::message;
use sicpas_base::word::MAXINT;

use super::work::Work;
use crate::flow::{Bounds, Frequencies, ITERATIONS, Liveness, Loop, Range, Ranges, Scope, Set};
use crate::quad::{
    Binary, Block, BlockId, Check, DataType, Exit, Expression, NameId, Operand, Origin, Quad, QuadKind, Relation, wrap,
};

/// Both bound the work for a loop.
const MOST_GROUPS: usize = 6;
const LARGEST_GROUP: usize = 12;

/// The instructions that are saved where a subscript needs no multiplication, and spent on each conversion.
const SAVED: f32 = 2.0;
const SPENT: f32 = 1.5;

pub(super) fn run(work: &mut Work) {
    let subscripts = if work.routine.may_loop() { subscripts(work) } else { return };
    if !work.routine.quads().any(|quad| product(quad, &subscripts).is_some()) {
        return;
    }
    let Some(shape) = work.loops() else { return };
    let scope = work.scope();
    let outermost = shape.loops.all.iter().filter(|body| body.parent.is_none());
    let nests: Vec<_> = outermost
        .filter_map(|body| Some((body, body.preheader(work.routine, &shape.graph)?, groups(work, body, &subscripts))))
        .filter(|nest| !nest.2.is_empty())
        .collect();
    if nests.is_empty() {
        return;
    }
    let ranges = Ranges::new(work.routine, &shape, scope);
    let entry = work.kept.entry.clone().unwrap_or_default();
    let bounds = ranges.stepping(&entry, &|bounds, quad| step(bounds, quad, scope, &subscripts));
    let frequencies = Frequencies::of(work.routine, &shape, work.names).of_block;
    let known = Known { liveness: ranges.liveness, bounds, frequencies, subscripts };

    let mut exits = Vec::new();
    for (body, preheader, groups) in nests {
        let mut gains =
            |group: &Group| Rewriter::new(&known, body, group, None).nest(work, preheader, &mut Vec::new()) > 0.0;
        let paying: Vec<_> = groups.into_iter().filter(&mut gains).collect();
        let group = Group {
            factors: paying.iter().flat_map(|group| group.factors.clone()).collect(),
            changed: paying.iter().flat_map(|group| group.changed.iter()).collect(),
        };
        if !paying.is_empty() {
            let mut scaled = FxHashMap::default();
            for (&name, &factor) in &group.factors {
                let temporary = work.names.temporary(DataType::Word, work.routine.id);
                let [name, temporary] =
                    [name, *scaled.entry(name).or_insert(temporary)].map(|it| &work.names[it].spelling);
                let origin = work.routine.blocks[body.header].origin();
                work.notes.add(origin, |row| message!("pass-scale", row, temporary, factor, name));
            }
            Rewriter::new(&known, body, &group, Some(scaled)).nest(work, preheader, &mut exits);
        }
    }
    work.routine.place_around(&[], &exits);
}

/// The temporaries that index an array in the block that computes them.
fn subscripts(work: &Work) -> Set<NameId> {
    let (mut subscripts, mut computed) = (Set::default(), Set::default());
    for block in &work.routine.blocks {
        computed.clear();
        computed.extend(block.quads.iter().filter_map(Quad::result).filter(|&name| work.names.is_temporary(name)));
        let elements = block.operands().filter(|operand| operand.is_memory());
        let indexes = elements.filter_map(|element| element.address().filter(|it| it.name().is_some())?.index);
        subscripts.extend(indexes.filter(|&index| computed.contains(index)));
    }
    subscripts
}

/// The name and the factor, if the quadruple makes a subscript of them.
fn product(quad: &Quad, subscripts: &Set<NameId>) -> Option<(NameId, i32)> {
    match quad.kind {
        QuadKind::Assign {
            to,
            value: Expression::Binary(Binary::Multiply, Operand::Name(name), Operand::Word(factor @ 2..)),
            traps: false,
        } if subscripts.contains(to) && to != name => Some((name, factor)),
        _ => None,
    }
}

/// An element lies in the machine's memory, so its subscript is small.
fn step(bounds: &mut Bounds, quad: &Quad, scope: Scope, subscripts: &Set<NameId>) {
    if let Some((name, factor)) = product(quad, subscripts) {
        let most = i64::from(MEMORY_SIZE) / i64::from(factor);
        bounds.narrow(Operand::Name(name), Range { low: -most, high: most });
    }
    bounds.step(quad, scope);
}

/// Names that are scaled together or not at all.
struct Group {
    factors: IndexMap<NameId, i32, FxBuildHasher>,
    /// Those that the loop assigns to. The others are still there unscaled as well.
    changed: Set<NameId>,
}

/// Each subscript that the loop changes, with the names that it is tied to.
fn groups(work: &Work, body: &Loop, subscripts: &Set<NameId>) -> Vec<Group> {
    let (routine, scope) = (&*work.routine, work.scope());
    let quads = || body.blocks.iter().flat_map(|block| &routine.blocks[block].quads);
    let changed: Set<_> = quads().filter_map(Quad::result).collect();
    let seeds: Vec<_> =
        quads().filter_map(|quad| product(quad, subscripts)).filter(|it| changed.contains(it.0)).collect();
    if seeds.is_empty() {
        return Vec::new();
    }
    let mut ties: FxHashMap<NameId, Vec<NameId>> = FxHashMap::default();
    let mut tie = |a: Operand, b: Operand| {
        if let (Operand::Name(a), Operand::Name(b)) = (a, b) {
            ties.entry(a).or_default().push(b);
        }
    };
    for block in body.blocks.iter().map(|block| &routine.blocks[block]) {
        for quad in &block.quads {
            let QuadKind::Assign { to, value, traps: false } = quad.kind else { continue };
            let to = Operand::Name(to);
            match value {
                Expression::Copy(a) | Expression::Binary(Binary::Add | Binary::Subtract, a, Operand::Word(_)) => {
                    tie(to, a);
                    tie(a, to);
                }
                Expression::Binary(Binary::Multiply, a, Operand::Word(_))
                | Expression::Binary(Binary::Multiply, Operand::Word(_), a)
                    if product(quad, subscripts).is_none() =>
                {
                    tie(to, a);
                    tie(a, to);
                }
                Expression::Binary(Binary::Add | Binary::Subtract, a, b) if a == to || b == to => {
                    tie(to, if a == to { b } else { a })
                }
                _ => {}
            }
        }
        if let Exit::Branch(branch) = block.exit {
            tie(branch.left, branch.right);
            tie(branch.right, branch.left);
        }
    }
    let calls: Vec<_> = quads().filter(|quad| quad.is_call()).collect();
    let is_private = |name: NameId| {
        let touches = |call: &&Quad| {
            scope.may_write(call, name) && call.result() != Some(name)
                || scope.reads_in_memory(call).any(|read| read == name)
        };
        !scope.is_exposed(name) && !subscripts.contains(name) && !calls.iter().any(touches)
    };
    let mut taken = Set::default();
    let mut groups = Vec::new();
    for (seed, factor) in seeds {
        let mut factors = IndexMap::default();
        let mut worklist = vec![seed];
        while let Some(name) = worklist.pop().filter(|_| factors.len() < LARGEST_GROUP && groups.len() < MOST_GROUPS) {
            if !taken.contains(name) && is_private(name) {
                taken.insert(name);
                factors.insert(name, factor);
                // What does not change is no reason to scale anything else.
                worklist.extend(ties.get(&name).into_iter().flatten().filter(|_| changed.contains(name)));
            }
        }
        if !factors.is_empty() {
            let changed = factors.keys().copied().filter(|&name| changed.contains(name)).collect();
            groups.push(Group { factors, changed });
        }
    }
    groups
}

/// What is known of the routine as it was.
struct Known {
    liveness: Liveness,
    bounds: IndexVec<BlockId, Option<Bounds>>,
    frequencies: IndexVec<BlockId, f32>,
    subscripts: Set<NameId>,
}

/// Goes through a nest of loops, first only to count what scaling would gain, and then to do it.
struct Rewriter<'a> {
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
    fn new(known: &'a Known, body: &'a Loop, group: &'a Group, scaled: Option<FxHashMap<NameId, NameId>>) -> Self {
        Self { known, body, group, scaled, bounds: Bounds::default(), quads: Vec::new(), frequency: 0.0, gain: 0.0 }
    }

    /// Gives the instructions that are gained. Adds to `exits` each new block, and the block that it goes after.
    fn nest(mut self, work: &mut Work, preheader: BlockId, exits: &mut Vec<(BlockId, BlockId)>) -> f32 {
        let (known, body) = (self.known, self.body);
        let entries = known.frequencies[body.header] / ITERATIONS;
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
            (self.bounds, self.frequency) = (known.bounds[id].clone().unwrap_or_default(), known.frequencies[id]);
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
        quad.operands_mut().for_each(|operand| self.unscale(work, operand, origin));
        let member = quad.result_mut().filter(|name| self.group.changed.contains(**name));
        let renamed = member.map(|name| (std::mem::replace(name, self.temporary(work, *name)), *name));
        self.quads.push(quad);
        if let Some((name, plain)) = renamed {
            self.multiply(name, Operand::Name(plain), origin);
        }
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
