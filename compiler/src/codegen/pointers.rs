//! Running pointers: a running offset that also has its array's address in it.
//!
//! There is one index register, so a loop over two rows must load X for each in turn. But a whole address can be
//! followed from B, by base-relative addressing. The offset that ends the loop stays as it is, for X.
//!
//! ```text
//! before                        after
//!   :=   #3       i1              :=   #B       i1
//! | :=   B[i1-3]  A[i2]         | :=   @i1      A[i2]
//! | +    i1  #3   i1            | +    i1  #3   i1
//! ```

use rustc_hash::FxHashMap;

use super::frames::{Layout, REACH};
use crate::flow::Mentions;
use crate::quad::{Address, Base, Binary, Expression, NameId, Names, Operand, Quad, QuadKind, Routine};

/// The elements that an offset leads to.
#[derive(Clone, Copy)]
struct Elements {
    /// That with the least constant, without the index.
    first: Address,
    uses: usize,
}

pub(super) fn from_offsets(routine: &mut Routine, layout: &Layout, names: &Names) {
    let pointers = running_offsets(routine, layout, names);
    for block in routine.blocks.iter_mut().filter(|_| !pointers.is_empty()) {
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        for address in operands.filter_map(Operand::address_mut) {
            if let Some(first) = address.index.and_then(|index| pointers.get(&index)) {
                (address.base, address.offset) = (Base::Unknown, address.offset - first.offset);
            }
        }
        for at in (0..block.quads.len()).rev() {
            let step = &mut block.quads[at];
            let Some((to, &first)) = step.result().and_then(|to| Some((to, pointers.get(&to)?))) else { continue };
            let size = first.name().map_or(0, |array| names[array].data_type.size() as i32);
            match step.kind {
                _ if grown(step).is_some() => {}
                QuadKind::Assign { value: Expression::Copy(Operand::Word(start)), .. }
                    if (0..size).contains(&(first.offset + start)) =>
                {
                    *step = Quad::assign(to, Expression::Copy(Operand::Address(first.plus(start))), step.origin);
                }
                _ => {
                    let sum = Expression::Binary(Binary::Add, Operand::Name(to), Operand::Address(first));
                    let added = Quad::assign(to, sum, step.origin);
                    block.quads.insert(at + 1, added);
                }
            }
        }
    }
}

/// The name that the step moves up or down by something else.
fn grown(step: &Quad) -> Option<NameId> {
    match step.kind {
        QuadKind::Assign {
            to,
            value: Expression::Binary(Binary::Add | Binary::Subtract, Operand::Name(a), b),
            traps: false,
        } if a == to => Some(to).filter(|_| b.used_name() != Some(to)),
        _ => None,
    }
}

/// The temporaries that only grow and index one static array, each with the first of its elements.
fn running_offsets(routine: &Routine, layout: &Layout, names: &Names) -> FxHashMap<NameId, Address> {
    let mut growths: FxHashMap<NameId, usize> = FxHashMap::default();
    for name in routine.quads().filter_map(grown).filter(|&name| names.is_temporary(name)) {
        *growths.entry(name).or_default() += 1;
    }
    if growths.is_empty() {
        return FxHashMap::default();
    }
    let mut found: FxHashMap<NameId, Elements> = FxHashMap::default();
    let elements = || routine.blocks.iter().flat_map(|block| block.operands()).filter(|operand| operand.is_memory());
    for address in elements().filter_map(Operand::address) {
        if let Some(index) = address.index.filter(|index| growths.contains_key(index)) {
            let first = &mut found
                .entry(index)
                .or_insert(Elements { first: Address { index: None, ..address }, uses: 0 })
                .first;
            first.offset = first.offset.min(address.offset);
        }
    }
    for address in elements().filter_map(Operand::address) {
        if let Some(Elements { first, uses }) = address.index.and_then(|index| found.get_mut(&index)) {
            *uses += usize::from(address.base == first.base && address.offset - first.offset <= REACH);
        }
    }
    let mentions = Mentions::of(routine, names);
    let is_static = |first: Address| first.name().is_some_and(|array| !layout.displacements.contains_key(&array));
    found.retain(|&name, found| is_static(found.first) && found.uses + growths[&name] == mentions.uses(name));
    found.into_iter().map(|(name, found)| (name, found.first)).collect()
}
