//! Choosing among many cases.
//!
//! A CASE, an IN and a chain of ELSE IFs all come here as pieces that do nothing but compare A with a constant. Together
//! they cut the integers into intervals, each with its target. One COMP can tell three ways apart, so a balanced search
//! takes about three instructions to halve the intervals. A *jump table* takes four or five for any number of them, and
//! two more for each end that the value could lie beyond.

use std::cell::OnceCell;

use index_vec::index_vec;
use sicpas_assembler::isa::{Opcode, Register};
use sicpas_base::word::{MAXINT, MININT};

use super::{End, Outcomes, Piece, PieceId, Pieces};
use crate::codegen::calls::is_list_call;
use crate::codegen::coder::Context;
use crate::codegen::instruction::{Argument, Item, ItemKind};
use crate::flow::{Bounds, Ranges, Set, Shape};
use crate::quad::{Address, Exit, Operand, QuadKind};
use crate::value::Scalar;

/// With fewer of both, the order that the programmer chose is as good as any.
const FEWEST_INTERVALS: usize = 6;
const FEWEST_COMPARISONS: usize = 4;
const MOST_INTERVALS: usize = 1024;
/// How many entries a table may have for each interval.
const SPARSEST: usize = 6;
/// The bytes of an entry.
const ENTRY: i32 = 4;

/// The values from `low` to `high` lead to `target`.
#[derive(Clone, Copy)]
struct Interval {
    low: i32,
    high: i32,
    target: PieceId,
}

impl Interval {
    /// What lies beyond all the labels is seldom met.
    fn weight(&self) -> f32 {
        if self.low == MININT || self.high == MAXINT { 0.25 } else { 1.0 }
    }
}

pub(super) fn improve(pieces: &mut Pieces, context: &Context) {
    let ranges = OnceCell::new();
    let has_result = context.routine.blocks.iter().any(|block| matches!(block.exit, Exit::Return(Some(_))));
    let mut is_inside = index_vec![false; pieces.all.len()];
    for root in pieces.all.indices() {
        if is_inside[root] || constant(&pieces.all[root]).is_none() {
            continue;
        }
        let mut inside = Vec::new();
        let Some(mut intervals) = intervals(pieces, root, &mut inside) else { continue };
        if intervals.len() < FEWEST_INTERVALS && inside.len() < FEWEST_COMPARISONS {
            continue;
        }
        inside.into_iter().for_each(|id| is_inside[id] = true);

        let place = pieces.all[root].place;
        let block = &context.routine.blocks[place.position.progress.block];
        let analyse = || {
            Ranges::new(context.routine, &Shape::of(context.routine), context.scope).before_blocks(&Bounds::default())
        };
        let before = &ranges.get_or_init(analyse)[place.position.progress.block];
        if let (Some(mut bounds), Exit::Branch(branch)) = (before.clone(), block.exit)
            && place.position.progress.step as usize == block.quads.len()
            && let Some(value) = [branch.left, branch.right].into_iter().find(|operand| operand.word().is_none())
        {
            block.quads.iter().for_each(|step| bounds.step(step, context.scope));
            let range = bounds.of(value);
            intervals = clipped(&intervals, range.low as i32, range.high as i32);
        }
        pieces.all[root].items.pop();
        let mut builder = Builder { pieces, context, place, has_result };
        let frequency = builder.pieces.all[root].frequency;
        let first = builder.table(&intervals, frequency).unwrap_or_else(|| builder.search(&intervals, frequency));
        pieces.all[root].end = End::Go(Outcomes::always(first));
        is_inside.resize(pieces.all.len(), true);
    }
}

/// The constant with which the piece ends by comparing A.
fn constant(piece: &Piece) -> Option<i32> {
    match (piece.comparison()?, piece.outcomes()?.only()) {
        (ItemKind::Instruction(Opcode::Comp, Argument::Value(Operand::Word(constant)), _), None) => Some(constant),
        _ => None,
    }
}

/// Follows every outcome from the root, and gives the intervals in order.
fn intervals(pieces: &Pieces, root: PieceId, inside: &mut Vec<PieceId>) -> Option<Vec<Interval>> {
    let mut found: Vec<Interval> = Vec::new();
    let mut worklist = vec![Interval { low: MININT, high: MAXINT, target: root }];
    while let Some(Interval { low, high, target }) = worklist.pop() {
        let piece = &pieces.all[target];
        let is_test = inside.is_empty() || piece.items.len() == 1 && target > root;
        match (constant(piece).zip(piece.outcomes()).filter(|_| is_test), found.last_mut()) {
            (Some((constant, Outcomes([less, equal, greater]))), _) => {
                inside.push(target);
                let parts =
                    [(constant + 1, MAXINT, greater), (constant, constant, equal), (MININT, constant - 1, less)];
                let parts = parts.map(|(from, to, outcome)| Interval {
                    low: low.max(from),
                    high: high.min(to),
                    target: outcome.0,
                });
                worklist.extend(parts.into_iter().filter(|part| part.low <= part.high));
            }
            (None, Some(last)) if last.target == target => last.high = high,
            (None, _) => found.push(Interval { low, high, target }),
        }
        if inside.len() > 2 * MOST_INTERVALS {
            return None;
        }
    }
    Some(found)
}

fn clipped(intervals: &[Interval], low: i32, high: i32) -> Vec<Interval> {
    let clip = |it: &Interval| Interval { low: it.low.max(low), high: it.high.min(high), ..*it };
    intervals.iter().map(clip).filter(|it| it.low <= it.high).collect()
}

struct Builder<'a> {
    pieces: &'a mut Pieces,
    context: &'a Context<'a>,
    place: Item,
    /// Whether the routine is a function.
    has_result: bool,
}

impl Builder<'_> {
    fn piece(&mut self, instructions: &[(Opcode, Argument)], end: End, frequency: f32) -> PieceId {
        let item = |&(opcode, argument)| Item { kind: ItemKind::Instruction(opcode, argument, false), ..self.place };
        let items = instructions.iter().map(item).collect();
        let (label, place) = (self.context.label(), self.place);
        self.pieces.all.push(Piece { label, items, end, frequency, start: place, place })
    }

    fn compare(&mut self, constant: i32, outcomes: [(PieceId, f32); 3], frequency: f32) -> PieceId {
        self.piece(&[(Opcode::Comp, Argument::Value(Operand::Word(constant)))], End::Go(Outcomes(outcomes)), frequency)
    }

    /// Compares with the first value of the middle interval.
    fn search(&mut self, intervals: &[Interval], frequency: f32) -> PieceId {
        let weight = |part: &[Interval]| part.iter().map(Interval::weight).sum::<f32>();
        let total = weight(intervals);
        let mut so_far = 0.0;
        let passes_half = |interval: &Interval| {
            so_far += interval.weight();
            so_far > total / 2.0
        };
        let middle = match intervals {
            [only] => return only.target,
            _ => intervals[intervals.iter().position(passes_half).unwrap_or(1).max(1)],
        };
        let (below, above) = (clipped(intervals, MININT, middle.low - 1), clipped(intervals, middle.low + 1, MAXINT));
        let [less, greater] = [below, above].map(|part| match weight(&part) / total {
            _ if part.is_empty() => (middle.target, 0.0),
            chance => (self.search(&part, frequency * chance), chance),
        });
        self.compare(middle.low, [less, (middle.target, (1.0 - less.1 - greater.1).max(0.0)), greater], frequency)
    }

    /// `None` if a search is quicker, or if the arms need the registers that a table would take.
    fn table(&mut self, intervals: &[Interval], frequency: f32) -> Option<PieceId> {
        let [first, .., last] = *intervals else { return None };
        let most = SPARSEST * intervals.len();
        // An end is left out of the table, to be tested for, only if there is no room for it.
        let (after_first, before_last) = (first.high + 1, last.low - 1);
        let spans =
            [(first.low, last.high), (first.low, before_last), (after_first, last.high), (after_first, before_last)];
        let (low, high) = spans.into_iter().find(|&(low, high)| low <= high && ((high - low) as usize) < most)?;
        let (tests_low, tests_high) = (low > first.low, high < last.high);
        let start = if (0..most as i32).contains(&low) { 0 } else { low };
        let cases = clipped(intervals, low, high);
        let is_free = |register| self.is_dead(register, &cases);
        if !is_free(Register::A) {
            return None;
        }
        let label = self.context.label();
        let word = |value| Argument::Value(Operand::Word(value));
        let mut instructions = Vec::from_iter((start != 0).then_some((Opcode::Sub, word(start))));
        instructions.push((Opcode::Mul, word(ENTRY)));
        if is_free(Register::X) {
            instructions.push((Opcode::Rmo, Argument::Registers(Register::A, Register::X)));
            instructions.push((Opcode::J, Argument::Indexed(label)));
        } else {
            let spare = Address::of(self.context.layout.fixed.borrowed, 0);
            instructions.push((Opcode::Add, Argument::Table(label)));
            instructions.push((Opcode::Sta, Argument::Value(Operand::Memory(spare, Scalar::Word))));
            instructions.push((Opcode::J, Argument::Indirect(spare)));
        }
        let by_table = instructions.len() + 1 + 2 * (usize::from(tests_low) + usize::from(tests_high));
        let by_search = 2.6 * ((cases.len() as f32).log2() - 0.5);
        if by_table as f32 >= by_search {
            return None;
        }
        let entries = (start..=high).map(|value| cases[cases.partition_point(|case| case.high < value)].target);
        let mut next = self.piece(&instructions, End::Table(label, entries.collect()), frequency);
        if tests_high {
            next = self.compare(high, [(next, 0.9), (next, 0.05), (last.target, 0.05)], frequency);
        }
        if tests_low {
            next = self.compare(low, [(first.target, 0.05), (next, 0.05), (next, 0.9)], frequency);
        }
        Some(next)
    }

    /// Whether the item is a call with arguments in registers, or a return with a result.
    fn passes_a(&self, item: &Item) -> bool {
        let progress = item.position.progress;
        let step = self.context.routine.blocks[progress.block].quads.get(progress.step as usize);
        match (item.kind, step.map(|step| &step.kind)) {
            (ItemKind::Instruction(Opcode::Jsub, ..), Some(QuadKind::Call { callee, arguments, .. })) => {
                !arguments.is_empty() && !is_list_call(*callee)
            }
            (ItemKind::Instruction(Opcode::Rsub | Opcode::J, ..), _) => self.has_result,
            _ => false,
        }
    }

    /// Whether every way on from the cases gives the register a new value before it uses it. A search that grows long
    /// is given up.
    fn is_dead(&self, register: Register, cases: &[Interval]) -> bool {
        let mut seen = Set::default();
        let mut worklist: Vec<_> = cases.iter().map(|case| case.target).collect();
        for _ in 0..32 * cases.len() {
            let Some(id) = worklist.pop() else { return true };
            let fate = |item: &Item| {
                let is_read = item.kind.reads(register) || register == Register::A && self.passes_a(item);
                (is_read || item.kind.changes() == Some(register)).then_some(is_read)
            };
            match self.pieces.all[id].items.iter().find_map(fate) {
                Some(true) => return false,
                None if !seen.contains(id) => worklist.extend(self.pieces.all[id].successors()),
                _ => {}
            }
            seen.insert(id);
        }
        false
    }
}
