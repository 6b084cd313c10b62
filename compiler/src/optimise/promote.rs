//! Register promotion: an element that a loop changes again and again is kept in a temporary, and stored once.
//!
//! That is what a programmer does who sums into S, and not into `C[I,J]`. Nothing else in the loop may read or change
//! the element, which `elements` has to prove.
//!
//! The bar marks the rows of the loop.
//!
//! ```text
//! before                       after
//!                                :=  C[i1]     i5
//! | +   C[i1]  X   i2          | +   i5    X   i2
//! | :=  i2         C[i1]       | :=  i2        i5
//!                                :=  i5        C[i1]
//! ```

use indexmap::IndexMap;
use sicpas_base::message;

use super::copy;
use super::elements::{self, Accesses, all_bounds};
use super::work::Work;
use crate::flow::Loop;
use crate::quad::{Block, BlockId, Exit, Operand, Quad, QuadKind};
use crate::value::Scalar;

pub(super) fn run(work: &mut Work) {
    let Some(shape) = elements::loops(work) else { return };
    let mut bounds = None;
    let mut placed = Vec::new();
    for body in shape.loops.all.iter().filter(|body| body.height == 0) {
        let Some(accesses) = Accesses::of(work, &shape, body) else { continue };
        let mut elements = accesses.steady(work.scope());
        // A store into a byte keeps only a part of a word.
        elements.retain(|element| accesses.stores_into(element) && element.scalar != Scalar::Byte);
        elements.retain(|element| {
            let bounds = bounds.get_or_insert_with(|| all_bounds(work, &shape));
            accesses.can_fetch(element, work, bounds) && accesses.is_apart(element, |_| true, work, bounds)
        });
        let mut stores = Vec::new();
        for element in &elements {
            work.notes.add(work.routine.blocks[body.header].origin(), |row| message!("pass-promote", row));
            let (to, held) = accesses.replace(element, work);
            stores.push(QuadKind::Store { to, from: Operand::Name(held) });
        }
        if !stores.is_empty() {
            placed.extend(on_each_exit(work, body, &stores));
        }
    }
    work.routine.place_around(&[], &placed);
    if work.has_changed() {
        work.sweep();
        copy::run(work);
    }
}

/// Puts a block with the stores on each way out of the loop. Returns those blocks, each with the one that it should follow.
fn on_each_exit(work: &mut Work, body: &Loop, stores: &[QuadKind]) -> Vec<(BlockId, BlockId)> {
    let blocks = &mut work.routine.blocks;
    let mut before_target = IndexMap::new();
    for from in body.blocks.iter() {
        let Block { exit, exit_origin: origin, is_rare, .. } = blocks[from];
        for target in exit.successors().filter(|&next| !body.contains(next)) {
            let block = *before_target.entry(target).or_insert_with(|| {
                let quads = stores.iter().map(|store| Quad { kind: store.clone(), origin }).collect();
                blocks.push(Block { is_rare, ..Block::new(quads, Exit::Fall(target), origin) })
            });
            blocks[from].exit.redirect(|next| if next == target { block } else { next });
        }
    }
    let last = body.blocks.iter().last().unwrap_or(body.header);
    before_target.into_values().map(|block| (last, block)).collect()
}
