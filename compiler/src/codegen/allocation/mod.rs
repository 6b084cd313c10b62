//! Global register allocation, by priority-based colouring (Chow and Hennessy).
//!
//! The *live range* of a value in a loop is the set of points at which it is live there. Two ranges *interfere* if they
//! share a point, and then they cannot share a register. There are never enough registers, so each range gets a
//! *priority*: the instructions that a register would save it, each counted as often as its block is likely to run, less
//! the loads and stores that the register would cost. The ranges then choose in that order.
//!
//! Inner loops choose first, and the routine as a whole last. A value that has a register in an outer loop keeps it
//! through an inner one that has no other use for the register.
//!
//! The result is only advice on where values should be when paths meet. Within a block the descriptors rule, so a bad
//! choice here makes slow code and never wrong code.
//!
//! | Module | Says |
//! |---|---|
//! | `savings` | what any register saves at each kind of use |
//! | `special` | what X, A and F save or cost beyond that, since some steps can use no other |

mod savings;
mod special;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Register;

use self::savings::Savings;
use self::special::Demands;
use super::coder::Context;
use super::descriptors::Descriptors;
use super::instruction::{Registers, negative_offset};
use super::next_use::{NextUses, Want};
use crate::flow::{Frequencies, Graph, Liveness, Loops, Set};
use crate::ids::MAIN;
use crate::quad::{BlockId, ENTRY, NameId, Operand, Quad, QuadKind};

/// Only those that would save most are given a range, which bounds the work for a block.
const MOST_RANGES: usize = 16;
/// Outside its loops the main program runs only once. With more blocks than this there, to choose registers for them
/// would take longer than it could save.
const MOST_BLOCKS_RUN_ONCE: usize = 200;

index_vec::define_index_type! {
    /// The start or the end of a block.
    pub(super) struct Point = u32;
}

impl Point {
    fn ends_of(block: BlockId) -> [Self; 2] {
        [Self::new(2 * block.index()), Self::new(2 * block.index() + 1)]
    }

    pub(super) fn block(self) -> BlockId {
        BlockId::new(self.index() / 2)
    }
}

/// A value in a loop, or in the routine outside its loops.
#[derive(Clone, Debug)]
pub(super) struct LiveRange {
    pub(super) value: Operand,
    /// The header of the loop, or the routine's first block.
    pub(super) region: BlockId,
    /// Where it is live.
    pub(super) points: Set<Point>,
    /// The instructions that its register saves, or that the best of the registers would have.
    pub(super) saving: f32,
    /// Those that the register costs: at the loop's entry and exit, at calls, and round inner loops.
    pub(super) cost: f32,
    pub(super) register: Option<Register>,
}

/// What is known of a routine before its registers are allocated.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) graph: &'a Graph,
    pub(super) liveness: &'a Liveness,
    pub(super) loops: &'a Loops,
    pub(super) frequencies: &'a Frequencies,
    pub(super) uses: &'a IndexVec<BlockId, NextUses>,
}

/// A loop without its inner loops, or the routine without its loops.
struct Region {
    header: BlockId,
    blocks: Vec<BlockId>,
    /// The positions of the loops directly inside it.
    inner: Vec<usize>,
    /// How often it is entered.
    entries: f32,
    /// The names that it or an inner loop assigns to.
    changed: Set<NameId>,
    /// The registers that it or an inner loop has a use for.
    used: Registers,
    has_calls: bool,
    allocated: Descriptors,
}

impl Region {
    fn new(header: BlockId, entries: f32) -> Self {
        let (blocks, inner, changed, used, allocated) = Default::default();
        Self { header, blocks, inner, entries, changed, used, has_calls: false, allocated }
    }
}

/// The registers for each loop, in the order of the loops, and last for the rest of the routine; and the working.
pub(super) fn allocate(problem: Problem) -> (Vec<Descriptors>, Vec<LiveRange>) {
    let mut regions = problem.regions();
    let mut all_ranges = Vec::new();
    let mut latest = FxHashMap::default();
    for position in 0..regions.len() {
        let (inner, [region, ..]) = regions.split_at_mut(position) else { break };
        if region.header == ENTRY && problem.context.routine.id == MAIN && region.blocks.len() > MOST_BLOCKS_RUN_ONCE {
            break;
        }
        problem.summarise(region, inner);
        let colouring = Colouring::new(problem, region, inner);
        let favours_bytes = region.header != ENTRY && colouring.demands.favours_bytes(problem, region);
        let ranges = colouring.choose(&latest);
        region.allocated.a_is_a_byte = favours_bytes && ranges.iter().all(|range| range.register != Some(Register::A));
        for range in &ranges {
            let Some(register) = range.register else { continue };
            latest.insert(range.value, register);
            region.used |= Registers::from_iter([register]);
            region.allocated.add(register, range.value);
            let is_newer = |name: &NameId| region.changed.contains(*name) && problem.saves_late(*name);
            region.allocated.unsaved.extend(range.value.name().filter(is_newer));
        }
        all_ranges.extend(ranges);
    }
    for position in (0..regions.len()).rev() {
        let (inner, [region, ..]) = regions.split_at_mut(position) else { break };
        region.inner.iter().for_each(|&at| problem.hand_down(&region.allocated, &mut inner[at]));
    }
    (regions.into_iter().map(|region| region.allocated).collect(), all_ranges)
}

impl Problem<'_> {
    fn regions(self) -> Vec<Region> {
        let whole = self.loops.all.len();
        let of_loop = |header: BlockId| Region::new(header, self.frequencies.entries[header]);
        let mut regions: Vec<_> = self.loops.all.iter().map(|body| of_loop(body.header)).collect();
        let changed = Set::from_iter(self.context.routine.parameters.iter().copied().chain([self.return_address()]));
        regions.push(Region { changed, ..Region::new(ENTRY, 1.0) });
        for (block, innermost) in self.loops.innermost.iter_enumerated() {
            regions[innermost.unwrap_or(whole)].blocks.push(block);
        }
        for (position, body) in self.loops.all.iter().enumerate() {
            regions[body.parent.unwrap_or(whole)].inner.push(position);
        }
        regions
    }

    fn summarise(self, region: &mut Region, all: &[Region]) {
        region.used = Registers::from_iter([Register::A]);
        for block in region.blocks.iter().map(|&block| &self.context.routine.blocks[block]) {
            for step in &block.quads {
                if let QuadKind::Call { callee, .. } = step.kind {
                    region.has_calls = true;
                    region.used |= self.context.changed_by(callee);
                }
                if let Some(name) = step.result() {
                    region.changed.insert(name);
                }
            }
            let needs = |operand: Operand| {
                let index = (operand.is_memory() && operand.used_name().is_some()).then_some(Register::X);
                index
                    .into_iter()
                    .chain(negative_offset(operand).map(|_| Register::B))
                    .chain(self.context.scope.names.is_real(operand).then_some(Register::F))
            };
            region.used |= block.operands().flat_map(needs).collect();
        }
        for inner in region.inner.iter().map(|&at| &all[at]) {
            region.changed.absorb(&inner.changed);
            region.used |= inner.used;
            region.has_calls |= inner.has_calls;
        }
    }

    /// Lets values keep their registers through an inner loop, and stay unsaved there.
    fn hand_down(self, outer: &Descriptors, inner: &mut Region) {
        for &(register, value) in outer.held.iter().filter(|held| self.is_live_before(inner.header, held.1)) {
            if !inner.used.contains(register) && inner.allocated.holders(value).next().is_none() {
                inner.allocated.add(register, value);
            }
            // X and A may have to give way at every iteration, and the value would be stored each time.
            let is_held = inner.allocated.holders(value).any(|holder| !matches!(holder, Register::A | Register::X));
            if is_held && outer.is_unsaved(value) && !inner.has_calls && !inner.allocated.is_unsaved(value) {
                inner.allocated.unsaved.extend(value.name());
            }
        }
    }

    fn return_address(self) -> NameId {
        self.context.record.return_address
    }

    fn saves_late(self, name: NameId) -> bool {
        self.context.saves_late(name)
    }

    fn is_live_before(self, block: BlockId, value: Operand) -> bool {
        value.name().is_none_or(|name| self.liveness.before[block].contains(name) || name == self.return_address())
    }

    fn is_live_after(self, block: BlockId, value: Operand) -> bool {
        value.name().is_none_or(|name| self.liveness.after[block].contains(name) || name == self.return_address())
    }

    /// Whether the value is still wanted at a step of a block.
    fn is_live_at(self, block: BlockId, step: usize, value: Operand) -> bool {
        match self.uses[block].next(value, step) {
            Some((_, want)) => want != Want::Replaced,
            None => self.is_live_after(block, value),
        }
    }

    fn steps(&self, block: BlockId) -> &[Quad] {
        &self.context.routine.blocks[block].quads
    }
}

/// The choice of registers in one region.
struct Colouring<'a> {
    problem: Problem<'a>,
    region: &'a Region,
    all: &'a [Region],
    savings: Savings,
    demands: Demands,
    ranges: Vec<LiveRange>,
    /// For each range, what each of the registers that could hold it saves beyond `savings`, and what it costs.
    offers: Vec<Vec<Offer>>,
}

#[derive(Clone, Copy)]
struct Offer {
    register: Register,
    extra: f32,
    cost: f32,
    /// Whether no range that interferes has taken the register.
    is_open: bool,
}

impl<'a> Colouring<'a> {
    fn new(problem: Problem<'a>, region: &'a Region, all: &'a [Region]) -> Self {
        let savings = Savings::of(problem, region, all);
        let demands = Demands::of(problem, region);
        let mut colouring = Self { problem, region, all, savings, demands, ranges: Vec::new(), offers: Vec::new() };
        for value in colouring.savings.most_used(MOST_RANGES) {
            let mut points = Set::default();
            for &block in &region.blocks {
                let [start, end] = Point::ends_of(block);
                points.extend(problem.is_live_before(block, value).then_some(start));
                points.extend(problem.is_live_after(block, value).then_some(end));
            }
            colouring.offers.push(colouring.offers_to(value));
            let region = region.header;
            colouring.ranges.push(LiveRange { value, region, points, saving: 0.0, cost: 0.0, register: None });
        }
        colouring
    }

    fn offers_to(&self, value: Operand) -> Vec<Offer> {
        let context = self.problem.context;
        let registers = match value {
            _ if context.scope.names.is_real(value) => &[Register::F],
            Operand::Name(name) if name == self.problem.return_address() => &[Register::L],
            _ => context.pool,
        };
        let offer = |register| Offer {
            register,
            extra: self.demands.saving(self.problem, self.region, register, value),
            cost: 0.0,
            is_open: true,
        };
        let mut offers: Vec<_> = registers.iter().copied().map(offer).collect();
        self.charge(value, &mut offers);
        offers
    }

    /// Counts the loads and stores that each register would need.
    fn charge(&self, value: Operand, offers: &mut [Offer]) {
        let (problem, region) = (self.problem, self.region);
        let (context, scope) = (problem.context, problem.context.scope);
        let is_changed_in = |region: &Region| value.name().is_some_and(|name| region.changed.contains(name));
        let round_trip = 1.0 + f32::from(is_changed_in(region));
        let mut charge = |cost: &dyn Fn(Register) -> f32| offers.iter_mut().for_each(|it| it.cost += cost(it.register));

        if region.header != ENTRY && problem.is_live_before(region.header, value) {
            charge(&|_| region.entries * round_trip);
        }
        for (register, _) in context.arrivals().filter(|arrival| arrival.1 == value && region.header == ENTRY) {
            charge(&|offered| if offered == register { -1.0 } else { 0.0 });
        }
        for &(block, at) in &self.demands.disturbances {
            let step = &problem.steps(block)[at];
            let frequency = problem.frequencies.of_block[block];
            let is_overwritten = value.name().is_some_and(|name| scope.may_write(step, name));
            let changed = if let QuadKind::Call { callee, .. } = step.kind {
                context.changed_by(callee)
            } else {
                Registers::default()
            };
            if problem.is_live_at(block, at + 1, value) && step.result().map(Operand::Name) != Some(value) {
                charge(&|register| {
                    if is_overwritten || changed.contains(register) { frequency * round_trip } else { 0.0 }
                });
            }
        }
        for inner in region.inner.iter().map(|&at| &self.all[at]) {
            if problem.is_live_before(inner.header, value) {
                let is_held = inner.allocated.holders(value).next().is_some();
                charge(&|register| match inner.used.contains(register) {
                    _ if inner.allocated.holds(register, value) => {
                        -inner.entries * (1.0 + f32::from(is_changed_in(inner)))
                    }
                    _ if is_held && is_changed_in(inner) => 0.0,
                    true => inner.entries * round_trip,
                    false => 0.0,
                });
            }
        }
    }

    /// `latest` is the register that each value was last given, which it takes again if that is as good as any.
    fn choose(mut self, latest: &FxHashMap<Operand, Register>) -> Vec<LiveRange> {
        // X, A and F go to the values that gain by them in particular, before they are offered as registers like any other.
        self.colour(latest, |offer| offer.extra > 0.0, |offer, _| offer.extra);
        self.colour(latest, |_| true, |offer, saving| saving + offer.extra - offer.cost);
        // A saving that needed a partner in a register is lost if the partner got none.
        for at in 0..self.ranges.len() {
            let is_in_a = self.ranges[at].register == Some(Register::A);
            let chance = |partner| if is_in_a { 1.0 } else { self.chance_of_register(partner).floor() };
            let saving = self.savings.given(self.ranges[at].value, chance);
            let range = &mut self.ranges[at];
            let offers = self.offers[at].iter().filter(|offer| range.register.is_none_or(|it| it == offer.register));
            let Some(best) = offers.max_by(|a, b| (a.extra - a.cost).total_cmp(&(b.extra - b.cost))) else { continue };
            (range.saving, range.cost) = (saving + best.extra, best.cost);
            range.register = range.register.filter(|_| range.saving > range.cost);
        }
        self.ranges
    }

    /// Gives out registers, always to the range with the highest priority, for as long as that saves anything.
    fn colour(
        &mut self,
        latest: &FxHashMap<Operand, Register>,
        is_offered: impl Fn(&Offer) -> bool,
        priority: impl Fn(&Offer, f32) -> f32,
    ) {
        loop {
            let mut best: Option<((f32, bool), usize, Register)> = None;
            for (at, range) in self.ranges.iter().enumerate().filter(|(_, range)| range.register.is_none()) {
                let saving = self.savings.given(range.value, |partner| self.chance_of_register(partner));
                for offer in self.offers[at]
                    .iter()
                    .filter(|offer| offer.is_open && is_offered(offer) && saving + offer.extra > offer.cost)
                {
                    let rank = (priority(offer, saving), latest.get(&range.value) == Some(&offer.register));
                    if best.is_none_or(|(highest, ..)| rank > highest) {
                        best = Some((rank, at, offer.register));
                    }
                }
            }
            let Some((_, at, register)) = best else { return };
            self.ranges[at].register = Some(register);
            for (other, offers) in self.offers.iter_mut().enumerate() {
                if other != at && self.ranges[other].points.meets(&self.ranges[at].points) {
                    offers.iter_mut().for_each(|offer| offer.is_open &= offer.register != register);
                }
            }
        }
    }

    /// A partner that has yet to choose counts for half. One in A takes its operand from memory just as well.
    fn chance_of_register(&self, value: Operand) -> f32 {
        match self.ranges.iter().position(|range| range.value == value) {
            Some(at) if self.ranges[at].register.is_some() => f32::from(self.ranges[at].register != Some(Register::A)),
            Some(at) if self.offers[at].iter().any(|offer| offer.is_open && offer.extra >= 0.0) => 0.5,
            _ => 0.0,
        }
    }
}
