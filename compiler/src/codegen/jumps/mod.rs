//! Saving jumps: the order of the code, and the way that each comparison leads on.
//!
//! A comparison has three outcomes, and SIC/XE has a jump for each but none for two together. So `IF A = B` costs one
//! jump if the code for "not equal" comes next, and up to two if it does not. Here the code is cut into *pieces* that
//! hold no jump, each with a successor for every outcome. The pieces are improved and put in order, and only then are
//! the jumps written again.
//!
//! | Module | Does |
//! |---|---|
//! | `numbering`, `repeats` | drops the load of an element that a register still has, and jumps past what a way has just done |
//! | `cases` | turns many comparisons of one value into a balanced search, or a jump table |
//! | `order` | chains each piece to the successor that saves most jumps (Pettis and Hansen) |

mod cases;
mod numbering;
mod order;
mod repeats;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Opcode;
use smallvec::SmallVec;

use super::coder::Context;
use super::instruction::{Argument, Item, ItemKind, Label, Position, Registers, is_move};
use crate::flow::Frequencies;

index_vec::define_index_type! {
    struct PieceId = u32;
}

/// The jump for each outcome.
const JUMPS: [Opcode; 3] = [Opcode::Jlt, Opcode::Jeq, Opcode::Jgt];
const LESS: usize = 0;
const EQUAL: usize = 1;
const GREATER: usize = 2;

#[derive(Clone)]
struct Piece {
    label: Label,
    /// A jump to the report of a failed check stays among these, since nothing comes back from there.
    items: Vec<Item>,
    end: End,
    frequency: f32,
    /// Its first item, for what is known of the machine on the way in.
    start: Item,
    /// The item whose place in the program its jumps share.
    place: Item,
}

#[derive(Clone)]
enum End {
    /// Its last item returns, or reports a fault.
    Stop,
    Go(Outcomes),
    /// Its last item jumps into a table, which has this label and leads to these pieces.
    Table(Label, Vec<PieceId>),
}

/// Where "less", "equal" and "greater" lead, and the chance of each.
#[derive(Clone, Copy)]
struct Outcomes([(PieceId, f32); 3]);

impl Outcomes {
    fn always(next: PieceId) -> Self {
        Self([(next, 1.0), (next, 0.0), (next, 0.0)])
    }

    fn only(self) -> Option<PieceId> {
        Some(self.0[0].0).filter(|&next| self.0.iter().all(|outcome| outcome.0 == next))
    }

    /// The jumps that are needed if `next` follows, each with the chance that it is taken, the likeliest first.
    fn jumps(self, next: Option<PieceId>) -> SmallVec<[(Opcode, PieceId, f32); 3]> {
        let all_but = |last: PieceId| {
            let others = JUMPS.into_iter().zip(self.0).filter(|(_, outcome)| outcome.0 != last);
            let mut jumps: SmallVec<[_; 3]> = others.map(|(opcode, (to, chance))| (opcode, to, chance)).collect();
            jumps.sort_by(|a, b| b.2.total_cmp(&a.2));
            if Some(last) != next {
                jumps.push((Opcode::J, last, 1.0 - jumps.iter().map(|jump| jump.2).sum::<f32>()));
            }
            jumps
        };
        let is_new = |&at: &usize| self.0[..at].iter().all(|earlier| earlier.0 != self.0[at].0);
        let ways = (0..3).filter(is_new).map(|at| all_but(self.0[at].0));
        ways.min_by(|a, b| executed(a).total_cmp(&executed(b))).unwrap_or_default()
    }

    /// How many jumps are likely to be executed if `next` follows.
    fn cost(self, next: Option<PieceId>) -> f32 {
        match self.only() {
            Some(only) => f32::from(Some(only) != next),
            None => executed(&self.jumps(next)),
        }
    }
}

fn executed(jumps: &[(Opcode, PieceId, f32)]) -> f32 {
    let (mut total, mut reached) = (0.0, 1.0);
    for jump in jumps {
        total += reached;
        reached -= jump.2;
    }
    total
}

impl Piece {
    fn successors(&self) -> impl Iterator<Item = PieceId> {
        let (outcomes, entries): (&[_], &[_]) = match &self.end {
            End::Stop => (&[], &[]),
            End::Go(outcomes) => (&outcomes.0, &[]),
            End::Table(_, entries) => (&[], entries),
        };
        outcomes.iter().map(|outcome| outcome.0).chain(entries.iter().copied())
    }

    fn outcomes(&self) -> Option<Outcomes> {
        if let End::Go(outcomes) = self.end { Some(outcomes) } else { None }
    }
}

/// The pieces of a routine, of which the first is its entry.
struct Pieces {
    all: IndexVec<PieceId, Piece>,
    /// The reports of failed checks.
    faults: Vec<Item>,
}

pub(super) fn improve(items: Vec<Item>, context: &Context, frequencies: &Frequencies) -> Vec<Item> {
    let mut pieces = Pieces::cut(items, context, frequencies);
    pieces.thread();
    repeats::enter_later(&mut pieces, context);
    cases::improve(&mut pieces, context);
    let order = order::choose(&mut pieces);
    repeats::drop_loads(&mut pieces, context);
    pieces.join(&order)
}

impl Pieces {
    fn cut(mut items: Vec<Item>, context: &Context, frequencies: &Frequencies) -> Self {
        let faults = items.extract_if(.., |item| item.position.part == super::Part::Fault).collect();
        let places: FxHashMap<Label, usize> = items
            .iter()
            .enumerate()
            .filter_map(|(at, item)| if let ItemKind::Label(label) = item.kind { Some((label, at)) } else { None })
            .collect();
        // A GOTO out of the routine names a landing of another.
        let jump_at = |at: usize| match items.get(at)?.kind {
            ItemKind::Instruction(opcode, Argument::Label(label), _) if opcode != Opcode::Jsub => {
                places.get(&label).map(|&to| (opcode, to))
            }
            _ => None,
        };
        let mut starts = vec![0];
        for (at, item) in items.iter().enumerate().skip(1) {
            if matches!(item.kind, ItemKind::Label(_)) || jump_at(at - 1).is_some() && jump_at(at).is_none() {
                starts.push(at);
            }
        }
        let piece_at = |at: usize| PieceId::new(starts.partition_point(|&start| start < at));

        let mut all: IndexVec<PieceId, Piece> = IndexVec::with_capacity(starts.len());
        let mut arriving = index_vec![0.0; starts.len() + 1];
        for (&start, end) in starts.iter().zip(starts.iter().copied().skip(1).chain([items.len()])) {
            let (label, first) = if let ItemKind::Label(label) = items[start].kind {
                (label, start + 1)
            } else {
                (context.label(), start)
            };
            let last = (first..end).rev().take_while(|&at| jump_at(at).is_some()).last().unwrap_or(end);
            let place = items[last.min(end - 1)];
            let frequency = match label {
                Label::Entry(_) => 1.0,
                Label::Block(_, block) => frequencies.of_block[block],
                _ => arriving[all.next_idx()],
            };
            let stops = matches!(items[end - 1].kind, ItemKind::Instruction(Opcode::J | Opcode::Rsub, ..));
            let end = if last == end && stops || last == items.len() {
                End::Stop
            } else {
                let jumps = (last..end).filter_map(jump_at).map(|(opcode, to)| (opcode, piece_at(to)));
                let outcomes = outcomes(jumps, piece_at(end), frequencies.taken[place.position.progress.block]);
                outcomes.0.iter().for_each(|&(next, chance)| arriving[next] += frequency * chance);
                End::Go(outcomes)
            };
            all.push(Piece { label, items: items[first..last].to_vec(), end, frequency, start: items[start], place });
        }
        Self { all, faults }
    }

    /// Sends each outcome straight on past a piece that only jumps, or that only repeats the comparison.
    fn thread(&mut self) {
        /// An empty endless loop leads on for ever.
        const FURTHEST: usize = 8;
        for id in self.all.indices().rev() {
            let Some(mut outcomes) = self.all[id].outcomes() else { continue };
            let comparison = self.all[id].standing_comparison();
            for (outcome, (next, _)) in outcomes.0.iter_mut().enumerate() {
                for _ in 0..FURTHEST {
                    let piece = &self.all[*next];
                    let repeats = matches!(piece.items[..], [only] if Some(only.kind) == comparison);
                    match piece.outcomes() {
                        Some(onward) if repeats || piece.items.is_empty() && onward.only().is_some() => {
                            *next = onward.0[outcome].0
                        }
                        _ => break,
                    }
                }
            }
            self.all[id].end = End::Go(outcomes);
            // An arm of a CASE that does nothing leaves a comparison that decides nothing.
            if self.all[id].comparison().is_some() && outcomes.only().is_some() {
                self.all[id].items.pop();
            }
        }
    }

    fn join(self, order: &[PieceId]) -> Vec<Item> {
        let mut items =
            Vec::with_capacity(order.iter().map(|&id| self.all[id].items.len() + 3).sum::<usize>() + self.faults.len());
        for (at, &id) in order.iter().enumerate() {
            let piece = &self.all[id];
            let item = |kind| Item { kind, ..piece.place };
            let jump = |opcode, argument| item(ItemKind::Instruction(opcode, argument, false));
            items.push(item(ItemKind::Label(piece.label)));
            items.extend(&piece.items);
            match &piece.end {
                End::Stop => {}
                End::Go(outcomes) => {
                    for (opcode, to, _) in outcomes.jumps(order.get(at + 1).copied()) {
                        let Piece { label, start, .. } = self.all[to];
                        let mut jump = jump(opcode, Argument::Label(label));
                        if outcomes.only().is_some() {
                            jump.position = Position { origin: jump.position.origin, ..start.position };
                        }
                        items.push(jump);
                    }
                }
                End::Table(label, entries) => {
                    items.push(item(ItemKind::Label(*label)));
                    items.extend(entries.iter().map(|&to| jump(Opcode::J, Argument::Case(self.all[to].label))));
                }
            }
        }
        items.extend(self.faults);
        items
    }
}

impl Piece {
    /// The comparison that it ends with, if doing that again would change nothing.
    fn comparison(&self) -> Option<ItemKind> {
        let last = self.items.last()?.kind;
        matches!(last, ItemKind::Instruction(Opcode::Comp | Opcode::Compr | Opcode::Compf, ..)).then_some(last)
    }

    /// The same, or an earlier one of two registers, if all that has come since is the loading and storing of others.
    fn standing_comparison(&self) -> Option<ItemKind> {
        let mut changed = Registers::default();
        for item in self.items.iter().rev() {
            match item.kind {
                ItemKind::Instruction(Opcode::Compr, Argument::Registers(first, second), _) => {
                    return (!changed.contains(first) && !changed.contains(second)).then_some(item.kind);
                }
                ItemKind::Instruction(opcode, ..) if is_move(opcode) => {
                    changed |= item.kind.changes().into_iter().collect()
                }
                _ => break,
            }
        }
        self.comparison()
    }
}

/// What some jumps in a row come to, if they are taken with this chance. The code generator writes the likelier first.
fn outcomes(jumps: impl Iterator<Item = (Opcode, PieceId)>, mut otherwise: PieceId, taken: f32) -> Outcomes {
    let mut targets = [None; 3];
    let mut weights = [1.0, 0.2, 1.0];
    for (n, (opcode, to)) in jumps.enumerate() {
        match JUMPS.iter().position(|&jump| jump == opcode) {
            Some(outcome) => {
                targets[outcome] = Some(to);
                weights[outcome] = if n == 0 && outcome != EQUAL { 1.0 } else { 0.2 };
            }
            None => otherwise = to,
        }
    }
    if targets == [None; 3] {
        return Outcomes::always(otherwise);
    }
    Outcomes([0, 1, 2].map(|outcome| {
        let is_taken = targets[outcome].is_some();
        let alike: f32 = (0..3).filter(|&other| targets[other].is_some() == is_taken).map(|other| weights[other]).sum();
        (targets[outcome].unwrap_or(otherwise), if is_taken { taken } else { 1.0 - taken } * weights[outcome] / alike)
    }))
}
