//! Instructions that do again what has just been done.
//!
//! The descriptors know only names, so an element is loaded again even if a register still has it. That is what
//! `(A[I] < 0) OR (A[I] > 9)` comes to. Such a load is dropped.
//!
//! Where paths meet, the first instructions may be needed on one way in and not on another. The body of
//! `WHILE A[J] > X` finds `A[J]`, which the test has only just found. A way on which they would leave every register as
//! it is then enters after them.

use index_vec::{IndexVec, index_vec};
use sicpas_assembler::isa::{Opcode, Register};

use super::numbering::{Known, Numbering};
use super::{EQUAL, End, GREATER, LESS, Outcomes, Piece, PieceId, Pieces};
use crate::codegen::coder::Context;
use crate::codegen::instruction::{Argument, Item, ItemKind};
use crate::flow::Set;
use crate::quad::Operand;

/// How many instructions a way may pass by in one piece, and how many pieces.
const LONGEST_SKIP: usize = 8;
const MOST_PIECES: usize = 4;

/// A piece, and how many of its items are passed by.
type Entrance = (PieceId, usize);

pub(super) fn drop_loads(pieces: &mut Pieces, context: &Context) {
    number(pieces, &mut Numbering::new(context), |_, _, _| {});
}

/// Drops the loads too.
pub(super) fn enter_later(pieces: &mut Pieces, context: &Context) {
    let mut numbering = Numbering::new(context);
    let mut entrances = index_vec![None; pieces.all.len()];
    let mut at_ends = Vec::new();
    // A piece with one way in has lost its repeated loads by the time that way is looked at.
    let mut ways_in = index_vec![0; pieces.all.len()];
    for piece in &pieces.all {
        piece.successors().collect::<Set<_>>().iter().for_each(|next| ways_in[next] += 1);
    }
    let comparisons: IndexVec<PieceId, _> =
        pieces.all.iter().map(|piece| piece.items.last().map(|it| it.kind)).collect();
    number(pieces, &mut numbering, |id, piece, known| {
        let may_repeat_test = |next: PieceId| comparisons[next] == comparisons[id];
        if piece.successors().any(|next| ways_in[next] > 1 || may_repeat_test(next)) {
            at_ends.push((id, known.clone()));
        }
    });
    for (id, known) in at_ends {
        entrances[id] =
            pieces.all[id].outcomes().map(|outcomes| entrances_of(outcomes, pieces, &mut numbering, &known));
    }
    pieces.split(&entrances, context);
}

/// Where each outcome of a piece can enter.
fn entrances_of(outcomes: Outcomes, pieces: &Pieces, numbering: &mut Numbering, known: &Known) -> [Entrance; 3] {
    if let Some(next) = outcomes.only() {
        return [entrance(pieces, numbering, known, next, None); 3];
    }
    let mut found = [LESS, EQUAL, GREATER].map(|it| entrance(pieces, numbering, known, outcomes.0[it].0, Some(it)));
    // After `IF A < B THEN M := A ELSE M := B`, M is the same whichever way "equal" goes. With the way that only falls
    // into the other, it saves a jump.
    for (same, other) in [(LESS, GREATER), (GREATER, LESS)] {
        let (copy, joined) = (outcomes.0[other].0, outcomes.0[same].0);
        if outcomes.0[EQUAL].0 == joined
            && found[other] == (copy, 0)
            && is_idle_before(&pieces.all[copy], joined, numbering, known)
        {
            found[EQUAL] = found[other];
        }
    }
    found
}

/// Numbers each piece from what is known on every way into it, and drops the loads that change nothing.
fn number(pieces: &mut Pieces, numbering: &mut Numbering, mut at_end: impl FnMut(PieceId, &Piece, &Known)) {
    let mut arriving = index_vec![None; pieces.all.len()];
    for (id, piece) in pieces.all.iter_enumerated() {
        piece.successors().filter(|&next| next <= id).for_each(|next| arriving[next] = Some(Box::default()));
    }
    for (id, piece) in pieces.all.iter_mut_enumerated() {
        numbering.known = arriving[id].take().map_or_else(Known::default, |known: Box<Known>| *known);
        drop_idle_indices(&mut piece.items);
        let length = piece.items.len();
        piece.items.retain(|item| numbering.step(item.kind));
        if piece.items.len() < length {
            drop_idle_indices(&mut piece.items);
        }
        at_end(id, piece, &numbering.known);
        for next in piece.successors().filter(|&next| next > id) {
            match &mut arriving[next] {
                Some(known) => known.meet(&numbering.known),
                none => *none = Some(Box::new(numbering.known.clone())),
            }
        }
    }
}

/// Drops a load of X if the next instruction loads X again.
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

/// How far on a way can enter, given what it knows and the outcome of the comparison that chose it.
fn entrance(
    pieces: &Pieces,
    numbering: &mut Numbering,
    known: &Known,
    mut next: PieceId,
    outcome: Option<usize>,
) -> Entrance {
    if pieces.all[next].items.first().is_some_and(|first| !only_computes(first)) {
        return (next, 0);
    }
    numbering.known.clone_from(known);
    numbering.number_all();
    let before = numbering.known.clone();
    let mut furthest = (next, 0);
    for _ in 0..MOST_PIECES {
        let piece = &pieces.all[next];
        let mut has_compared = false;
        for (at, item) in piece.items.iter().enumerate() {
            if at == LONGEST_SKIP || !only_computes(item) {
                return furthest;
            }
            let is_before_a_byte =
                matches!(piece.items.get(at + 1).map(|it| it.kind), Some(ItemKind::Instruction(Opcode::Ldch, ..)));
            if !(item.kind == CLEAR_A && is_before_a_byte && numbering.a_is_a_byte()) {
                numbering.step(item.kind);
            }
            has_compared |= item.kind.changes().is_none();
            match numbering.known.is_like(&before) {
                // The jumps must stay with their comparison.
                true if !has_compared => furthest = (next, at + 1),
                false if may_fault(item) => return furthest,
                _ => {}
            }
        }
        let onward = piece.outcomes().and_then(|onward| onward.only().or(outcome.map(|outcome| onward.0[outcome].0)));
        match onward.filter(|_| numbering.known.is_like(&before)) {
            Some(onward) => (next, furthest) = (onward, (onward, 0)),
            None => break,
        }
    }
    furthest
}

/// Whether the piece only loads a register and leads on to `next`, and would change nothing after "equal".
fn is_idle_before(piece: &Piece, next: PieceId, numbering: &mut Numbering, known: &Known) -> bool {
    let ([item], Some(onward)) = (&piece.items[..], piece.outcomes().and_then(Outcomes::only)) else { return false };
    numbering.known = known.when_equal();
    onward == next && !numbering.step(item.kind)
}

const CLEAR_A: ItemKind = ItemKind::Instruction(Opcode::Clear, Argument::Register(Register::A), false);

/// Whether all that the item does shows in the registers and the condition code.
fn only_computes(item: &Item) -> bool {
    let ItemKind::Instruction(opcode, ..) = item.kind else { return false };
    matches!(opcode, Opcode::Comp | Opcode::Compr) || opcode != Opcode::Jsub && item.kind.changes().is_some()
}

fn may_fault(item: &Item) -> bool {
    matches!(item.kind, ItemKind::Instruction(Opcode::Div | Opcode::Divr, ..) | ItemKind::Instruction(.., true))
        || item.kind.changes() == Some(Register::F)
}

impl Pieces {
    /// Cuts each piece at its entrances, and sends the outcomes of each piece to theirs.
    fn split(&mut self, entrances: &IndexVec<PieceId, Option<[Entrance; 3]>>, context: &Context) {
        let mut starts: Vec<Entrance> = self.all.indices().map(|id| (id, 0)).collect();
        starts.extend(entrances.iter().flatten().flatten().filter(|entrance| entrance.1 > 0));
        starts.sort_unstable();
        starts.dedup();
        let firsts: IndexVec<PieceId, usize> = (0..starts.len()).filter(|&at| starts[at].1 == 0).collect();
        let id_of = |entrance: Entrance| {
            let first = firsts[entrance.0];
            PieceId::new(first + starts[first..].iter().take_while(|&&start| start < entrance).count())
        };
        // How often each piece is now entered by a way that went past its beginning.
        let mut passing = index_vec![0.0; starts.len()];
        for (piece, entrances) in self.all.iter().zip(entrances) {
            let ways =
                piece.outcomes().into_iter().zip(*entrances).flat_map(|(outcomes, it)| outcomes.0.into_iter().zip(it));
            for ((next, chance), entrance) in ways.filter(|way| way.1 != (way.0.0, 0)) {
                passing[id_of((next, 0))] -= piece.frequency * chance;
                passing[id_of(entrance)] += piece.frequency * chance * f32::from(entrance.0 == next);
            }
        }
        for (id, mut piece) in std::mem::take(&mut self.all).into_iter_enumerated() {
            match (&mut piece.end, entrances[id]) {
                (End::Go(outcomes), entrances) => {
                    let entrances = entrances.unwrap_or(outcomes.0.map(|(next, _)| (next, 0)));
                    outcomes.0.iter_mut().zip(entrances).for_each(|(outcome, entrance)| outcome.0 = id_of(entrance));
                }
                (End::Table(_, entries), _) => entries.iter_mut().for_each(|entry| *entry = id_of((*entry, 0))),
                _ => {}
            }
            let (whole, mut done) = (piece.frequency, 0);
            loop {
                let at = self.all.next_idx();
                piece.frequency = (piece.frequency + passing[at]).clamp(whole / 8.0, whole);
                let Some(&(_, start)) = starts.get(at.index() + 1).filter(|start| start.0 == id) else { break };
                let items: Vec<_> = piece.items.drain(..start - done).collect();
                let (end, place) = (End::Go(Outcomes::always(at + 1)), items[items.len() - 1]);
                self.all.push(Piece { items, end, place, ..piece });
                piece.items.iter_mut().take(1).for_each(|first| first.position.progress.is_entrance = true);
                (piece.label, piece.start, done) =
                    (context.label(), *piece.items.first().unwrap_or(&piece.place), start);
            }
            self.all.push(piece);
        }
    }
}
