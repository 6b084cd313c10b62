//! Loads out of loops: an element that a loop reads and never changes need not take X at each iteration.
//!
//! It is fetched before the loop if `elements` finds that safe, or if it is a byte at a fixed place. Any other could
//! fault there, so only one that the header reads is touched. It gets a quadruple of its own, which `invariants` can
//! move if nothing before it could fault.
//!
//! ```text
//! before                  after
//!                         :=   A[i1]     i2
//! JGT  A[i1]  X  (9)      JGT  i2     X  (9)
//! ```

use indexmap::IndexSet;
use sicpas_base::message;

use super::elements::{self, Accesses, all_bounds};
use super::work::Work;
use crate::flow::{Loop, Writes};
use crate::quad::{
    Address, Base, Block, BlockId, Callee, DataType, Expression, NameId, Names, Operand, Quad, QuadKind,
};
use crate::value::Scalar;

pub(super) fn run(work: &mut Work) {
    fetch_bytes(work);
    let Some(shape) = elements::loops(work) else { return };
    let mut bounds = None;
    // Outer loops come first, so that an element is fetched as seldom as can be.
    for body in shape.loops.all.iter().rev().filter(|body| body.height <= 1) {
        let Some(accesses) = Accesses::of(work, &shape, body) else { continue };
        let mut elements = accesses.steady(work.scope());
        elements.retain(|element| !accesses.stores_into(element));
        elements.retain(|element| {
            let bounds = bounds.get_or_insert_with(|| all_bounds(work, &shape));
            accesses.can_fetch(element, work, bounds) && accesses.is_apart(element, |it| it.is_store, work, bounds)
        });
        for element in &elements {
            work.notes.add(work.routine.blocks[body.header].origin(), |row| message!("pass-load-before", row));
            accesses.replace(element, work);
        }
    }
    work.sweep();
    for body in shape.loops.all.iter().filter(|body| body.height == 0) {
        fetch_apart(work, body, body.writes(work.routine, work.scope()));
    }
}

/// Only A can take a byte, so it pays to make a word of one that needs no index, such as the length of a string.
fn fetch_bytes(work: &mut Work) {
    let steady_bytes = |work: &Work, body: &Loop| {
        let operands = body.blocks.iter().flat_map(|block| work.routine.blocks[block].operands());
        let mut bytes: IndexSet<_> = operands.filter(|it| body.height <= 1 && is_fixed_byte(*it, work.names)).collect();
        if !bytes.is_empty() {
            let quads = body.blocks.iter().flat_map(|block| &work.routine.blocks[block].quads);
            let writes = work.scope().writes(quads.filter(|quad| !only_compares(quad)));
            bytes.retain(|&byte| work.scope().is_invariant(byte, &writes));
        }
        bytes
    };
    if !work.routine.may_loop() || work.shape().loops.all.iter().all(|body| steady_bytes(work, body).is_empty()) {
        return;
    }
    let Some(shape) = work.loops() else { return };
    for body in shape.loops.all.iter().rev() {
        let Some(preheader) = body.preheader(work.routine, &shape.graph) else { continue };
        let origin = work.routine.blocks[body.header].origin();
        for byte in steady_bytes(work, body) {
            let fetched = work.names.temporary(DataType::Word, work.routine.id);
            work.notes.add(origin, |row| message!("pass-load-before", row));
            let before = &mut work.routine.blocks[preheader].quads;
            // It goes ahead of the counter's first value, which other passes look for at the end.
            let is_assignment = |quad: &&Quad| matches!(quad.kind, QuadKind::Assign { .. });
            let at = before.len() - before.iter().rev().take_while(is_assignment).count();
            before.insert(at, Quad::assign(fetched, Expression::Copy(byte), origin));
            replace(work, body.blocks.iter(), byte, fetched);
        }
    }
}

/// Whether it is a byte at a known place within its variable.
fn is_fixed_byte(operand: Operand, names: &Names) -> bool {
    let Operand::Memory(Address { base: Base::Name(name), index: None, offset }, Scalar::Byte) = operand else {
        return false;
    };
    (0..names[name].data_type.size() as i32).contains(&offset)
}

/// Whether it calls the runtime to compare or search strings, which changes none.
fn only_compares(quad: &Quad) -> bool {
    let QuadKind::Call { callee: Callee::Runtime(name), result: Some(_), .. } = quad.kind else { return false };
    matches!(name, "XSSAME" | "XSCOMP" | "XSFIND" | "XSPOS")
}

fn replace(work: &mut Work, blocks: impl Iterator<Item = BlockId>, element: Operand, fetched: NameId) {
    for id in blocks {
        let block = &mut work.routine.blocks[id];
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        operands.filter(|operand| **operand == element).for_each(|operand| *operand = Operand::Name(fetched));
    }
}

fn fetch_apart(work: &mut Work, body: &Loop, mut writes: Writes) {
    let mut header = work.routine.blocks[body.header].clone();
    let mut quads = Vec::new();
    let fetch = |work: &mut Work, writes: &Writes, quads: &mut Vec<Quad>, operand: &mut Operand, origin| {
        if operand.is_memory() && operand.used_name().is_some() && work.scope().is_invariant(*operand, writes) {
            let fetched = work.names.temporary(work.names.data_type_for(*operand), work.routine.id);
            work.notes.add(origin, |row| message!("pass-load-apart", row));
            quads.push(Quad::assign(fetched, Expression::Copy(*operand), origin));
            // The header comes before the rest of the loop, which need not find the element again.
            replace(work, body.blocks.iter().filter(|&block| block != body.header), *operand, fetched);
            *operand = Operand::Name(fetched);
        }
    };
    for mut quad in std::mem::take(&mut header.quads) {
        let origin = quad.origin;
        if let QuadKind::Assign { to, value: Expression::Binary(..), .. } = quad.kind {
            quad.operands_mut().for_each(|operand| fetch(work, &writes, &mut quads, operand, origin));
            let is_steady = quad.operands().all(|operand| work.scope().is_invariant(operand, &writes));
            if is_steady && work.names.is_temporary(to) && work.scope().is_set_once(to, &writes) {
                writes.counts.remove(&to);
            }
        }
        quads.push(quad);
    }
    header.exit.operands_mut().for_each(|operand| fetch(work, &writes, &mut quads, operand, header.exit_origin));
    work.routine.blocks[body.header] = Block { quads, ..header };
}
