//! The order of the pieces.
//!
//! Each edge is worth the jumps that are saved if its target comes straight after its source. The edges are taken from
//! the most valuable down, and each joins two chains of pieces, unless one of its ends is spoken for. A short piece that
//! is still reached by a J is then copied in place of the J.

use index_vec::{IndexVec, index_vec};

use super::{End, Outcomes, PieceId, Pieces};
use crate::codegen::instruction::Label;

/// The longest piece that is copied to save a J.
const LONGEST_COPY: usize = 6;
/// Of two orders that are about as good, that of the source is easier to read.
const FAMILIAR: f32 = 1.05;

/// The pieces that can be reached, in their best order.
pub(super) fn choose(pieces: &mut Pieces) -> Vec<PieceId> {
    let order = chain(pieces);
    if copy_short_pieces(pieces, &order) { chain(pieces) } else { order }
}

fn reachable(pieces: &Pieces) -> Vec<PieceId> {
    let mut is_reached = index_vec![false; pieces.all.len()];
    let is_entry = |&id: &PieceId| matches!(pieces.all[id].label, Label::Entry(_) | Label::Landing(_));
    let mut worklist: Vec<_> = pieces.all.indices().filter(is_entry).collect();
    while let Some(id) = worklist.pop() {
        if !std::mem::replace(&mut is_reached[id], true) {
            worklist.extend(pieces.all[id].successors());
        }
    }
    pieces.all.indices().filter(|&id| is_reached[id]).collect()
}

fn chain(pieces: &Pieces) -> Vec<PieceId> {
    let reached = reachable(pieces);
    let mut edges = Vec::new();
    for (at, &from) in reached.iter().enumerate() {
        let Some(outcomes) = pieces.all[from].outcomes() else { continue };
        let apart = outcomes.cost(None);
        for (n, &(to, _)) in outcomes.0.iter().enumerate() {
            if outcomes.0[..n].iter().all(|earlier| earlier.0 != to) {
                let saved = pieces.all[from].frequency.max(f32::EPSILON) * (apart - outcomes.cost(Some(to)));
                edges.push((if reached.get(at + 1) == Some(&to) { saved * FAMILIAR } else { saved }, from, to));
            }
        }
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut next: IndexVec<PieceId, Option<PieceId>> = index_vec![None; pieces.all.len()];
    let mut is_followed = index_vec![false; pieces.all.len()];
    // For the first or the last piece of a chain, the other.
    let mut other_end: IndexVec<PieceId, PieceId> = pieces.all.indices().collect();
    for (saved, from, to) in edges {
        if saved > 0.0 && next[from].is_none() && !is_followed[to] && other_end[from] != to {
            (next[from], is_followed[to]) = (Some(to), true);
            let (first, last) = (other_end[from], other_end[to]);
            (other_end[first], other_end[last]) = (last, first);
        }
    }
    let firsts = reached.into_iter().filter(|&id| !is_followed[id]);
    firsts.flat_map(|first| std::iter::successors(Some(first), |&id| next[id])).collect()
}

/// Copies only within loops, and of a return. Tells whether there were any.
fn copy_short_pieces(pieces: &mut Pieces, order: &[PieceId]) -> bool {
    let mut next = index_vec![None; pieces.all.len()];
    order.windows(2).for_each(|pair| next[pair[0]] = Some(pair[1]));
    let mut has_copied = false;
    for &id in order {
        let Some(target) = pieces.all[id].outcomes().and_then(Outcomes::only).filter(|&to| next[id] != Some(to)) else {
            continue;
        };
        let piece = &pieces.all[target];
        let pays = match piece.end {
            End::Stop => true,
            End::Go(outcomes) => piece.frequency > 1.0 && outcomes.cost(None) < outcomes.cost(next[target]) + 0.75,
            End::Table(..) => false,
        };
        if pays && piece.items.len() <= LONGEST_COPY && target != id {
            let copy = piece.clone();
            pieces.all[target].frequency = (copy.frequency - pieces.all[id].frequency).max(copy.frequency / 8.0);
            let piece = &mut pieces.all[id];
            piece.items.extend(copy.items);
            (piece.end, piece.place) = (copy.end, copy.place);
            has_copied = true;
        }
    }
    has_copied
}
