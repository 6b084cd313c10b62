//! Regrouping the arithmetic of subscripts.
//!
//! `((I-1)*50 + (K-1)) * 3` is `150*I + 3*K - 153`. The constant goes into the instruction's address, where it costs
//! nothing: that is the book's shifted base. The terms that a loop does not change are added first, so that
//! `invariants` can move them out; and `A[J]` and `A[J+1]` now share one index.
//!
//! ```text
//! before                  after
//! -   I   #1  i1
//! *   i1  #3  i2          *   I   #3  i4
//! :=  #0      A[i2]       :=  #0      A[i4-3]
//! ```

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_base::message;

use super::linear::{Forms, Linear};
use super::work::Work;
use crate::flow::{Mentions, Set, Shape, Writes};
use crate::quad::{
    Address, Base, Binary, BlockId, DataType, Expression, NameId, Names, Operand, Origin, Quad, QuadKind,
};

/// How far before a variable an instruction's address may lie.
const FURTHEST_SHIFT: i32 = -2048;

pub(super) fn run(work: &mut Work) {
    let is_indexed = |operand: Operand| operand.address().is_some_and(|address| address.index.is_some());
    if !work.routine.blocks.iter().any(|block| block.operands().any(is_indexed)) {
        return;
    }
    fetch_subscripts(work);
    let crossing = work.routine.names_across_blocks();
    shift_shared_indexes(work, &crossing);
    let shape = work.shape();
    let loops = &shape.loops;
    let changed: Vec<_> =
        loops.all.iter().map(|body| (body.height == 0).then(|| body.writes(work.routine, work.scope()))).collect();
    // Elements that differ only in their constants are shifted alike, to keep one index for all.
    let mut least: FxHashMap<_, i32> = FxHashMap::default();
    let (mut before, mut after) = (Vec::new(), IndexVec::new());
    for block in work.routine.blocks.indices() {
        let forms = forms_before(work, &shape, block, &after, &changed);
        before.push(forms.clone());
        let forms = visit(work, block, forms, |_, _, address, Subscript { form, .. }, _| {
            let constant = least.entry((address.base, form.terms)).or_insert(form.constant);
            *constant = form.constant.min(*constant);
        });
        after.push(forms.only_sums(|name| crossing.contains(name)));
    }
    for (block, forms) in work.routine.blocks.indices().zip(before) {
        let writes = loops.innermost[block].and_then(|position| changed[position].as_ref());
        visit(work, block, forms, |work, quads, address, subscript, origin| {
            let form = &subscript.form;
            let least = least.get(&(address.base, form.terms.clone())).copied().unwrap_or(form.constant);
            rebuild(work, quads, address, (subscript, least), writes, origin);
        });
    }
    work.sweep();
}

/// That a temporary is a name plus a constant, as an inlined routine's argument may be, is carried from block to block.
/// `after` has the forms at the ends of the earlier blocks, and `changed` what each innermost loop changes.
fn forms_before(
    work: &Work,
    Shape { graph, loops, .. }: &Shape,
    block: BlockId,
    after: &IndexVec<BlockId, Forms>,
    changed: &[Option<Writes>],
) -> Forms {
    if !work.routine.landings.is_empty() {
        return Forms::default();
    }
    let ways_in = &graph.predecessors[block];
    let mut forms = Forms::common(ways_in.iter().filter_map(|&from| after.get(from)));
    if ways_in.iter().any(|&from| from >= block) {
        let closes_loop = |&position: &usize| {
            let body = &loops.all[position];
            body.header == block && ways_in.iter().all(|&from| from < block || body.contains(from))
        };
        let writes = loops.innermost[block].filter(closes_loop).and_then(|position| changed[position].as_ref());
        forms.retain(|name| writes.is_some_and(|writes| work.scope().is_invariant(Operand::Name(name), writes)));
    }
    forms
}

/// A form is made of names. So an element that is part of a subscript, as in `A[B[I]]`, is first fetched into one.
fn fetch_subscripts(work: &mut Work) {
    for block in work.routine.blocks.indices() {
        let quads = &work.routine.blocks[block].quads;
        let positions: Vec<_> = (0..quads.len()).filter(|&at| starts_a_subscript(&quads[at..], work.names)).collect();
        if positions.is_empty() {
            continue;
        }
        let mut rewritten = Vec::new();
        for (at, mut quad) in std::mem::take(&mut work.routine.blocks[block].quads).into_iter().enumerate() {
            let origin = quad.origin;
            if let Some(element) = quad.operands_mut().next().filter(|_| positions.binary_search(&at).is_ok()) {
                let fetched = work.names.temporary(DataType::Word, work.routine.id);
                rewritten.push(Quad::assign(fetched, Expression::Copy(*element), origin));
                *element = Operand::Name(fetched);
                work.notes.add(origin, |row| message!("pass-subscript-apart", row));
            }
            rewritten.push(quad);
        }
        work.routine.blocks[block].quads = rewritten;
    }
}

/// Whether the first quadruple takes a lower bound from an element, for a subscript.
fn starts_a_subscript(quads: &[Quad], names: &Names) -> bool {
    let [Quad { kind: QuadKind::Assign { to, value, traps: false }, .. }, rest @ ..] = quads else { return false };
    matches!(value, Expression::Binary(Binary::Subtract, Operand::Memory(..), Operand::Word(_)))
        && names.is_temporary(*to)
        && is_scaled(*to, &rest[..rest.len().min(2)])
}

/// Whether the next quadruple multiplies the name by a size or indexes by it, or adds it into one of which that is so.
fn is_scaled(name: NameId, quads: &[Quad]) -> bool {
    let [next, rest @ ..] = quads else { return false };
    let value = Operand::Name(name);
    match next.kind {
        QuadKind::Assign { value: Expression::Binary(Binary::Multiply, a, Operand::Word(_)), .. } if a == value => true,
        QuadKind::Assign { to, value: Expression::Binary(Binary::Add, _, b), .. } if b == value => is_scaled(to, rest),
        _ => next.operands().any(|operand| operand.is_memory() && operand.used_name() == Some(name)),
    }
}

/// An index that later blocks use, as that of a WITH does, hands its constant to all the addresses that it is in.
fn shift_shared_indexes(work: &mut Work, crossing: &Set<NameId>) {
    let elements = work.routine.blocks.iter().flat_map(|block| block.operands()).filter_map(Operand::address);
    let is_shared = |name: &NameId| crossing.contains(*name) && work.names.is_temporary(*name);
    let shared: Set<_> = elements.filter_map(|address| address.index).filter(is_shared).collect();
    if shared.iter().next().is_none() {
        return;
    }
    let mentions = Mentions::of(work.routine, work.names);
    let mut shifted = FxHashMap::default();
    for block in work.routine.blocks.indices() {
        let (mut forms, mut quads) = (Forms::default(), Vec::new());
        for quad in std::mem::take(&mut work.routine.blocks[block].quads) {
            if let QuadKind::Assign { to, value, traps: false } = quad.kind
                && shared.contains(to)
                && mentions.is_set_once(to)
                && let Some(form @ Linear { constant: FURTHEST_SHIFT.., array: None, .. }) =
                    forms.of_value(value, work.scope())
                && (form.constant != 0 || value.operands().filter_map(Operand::name).any(|name| forms.is_shifted(name)))
            {
                let terms = sum(work, &mut quads, form.terms.to_vec(), quad.origin);
                let index = work.names.temporary(DataType::Word, work.routine.id);
                quads.push(Quad::assign(index, Expression::Copy(terms), quad.origin));
                shifted.insert(to, (index, form.constant));
            }
            forms.step(&quad, work.scope());
            quads.push(quad);
        }
        work.routine.blocks[block].quads = quads;
    }
    let Work { routine, notes, .. } = work;
    for block in &mut routine.blocks {
        block.each_operand_mut(|operand, origin| {
            if let Some(address) = operand.address_mut().filter(|address| address.name().is_some())
                && let Some(&(index, constant)) = address.index.and_then(|index| shifted.get(&index))
            {
                *address = Address { index: Some(index), ..address.plus(constant) };
                notes.add(origin, |row| message!("pass-address", row, offset = address.offset));
            }
        });
    }
}

/// All that is added to the base of an address.
struct Subscript {
    form: Linear,
    /// Whether computing it adds any constant. In `A[I+1]`, that and the lower bound may cancel.
    is_shifted: bool,
}

/// Calls `each` on every address whose index is computed in the block, with the quadruples so far. Returns the
/// forms at its end.
fn visit(
    work: &mut Work,
    block: BlockId,
    mut forms: Forms,
    mut each: impl FnMut(&mut Work, &mut Vec<Quad>, &mut Address, Subscript, Origin),
) -> Forms {
    let mut quads = Vec::new();
    let mut look_at = |work: &mut Work, quads: &mut Vec<Quad>, forms: &Forms, operand: &mut Operand, origin| {
        let Some((address, index)) =
            operand.address_mut().and_then(|address| address.index.map(|index| (address, index)))
        else {
            return;
        };
        let form = forms.of_name(index);
        let is_based = form.array.is_none() || address.base == Base::Unknown;
        if form.factor(index) == 0 && is_based {
            let form = Linear { constant: address.plus(form.constant).offset, ..form };
            each(work, quads, address, Subscript { form, is_shifted: forms.is_shifted(index) }, origin);
        }
    };
    for mut quad in std::mem::take(&mut work.routine.blocks[block].quads) {
        let origin = quad.origin;
        quad.operands_mut().for_each(|operand| look_at(work, &mut quads, &forms, operand, origin));
        forms.step(&quad, work.scope());
        quads.push(quad);
    }
    let (mut exit, origin) = (work.routine.blocks[block].exit, work.routine.blocks[block].exit_origin);
    exit.operands_mut().for_each(|operand| look_at(work, &mut quads, &forms, operand, origin));
    (work.routine.blocks[block].quads, work.routine.blocks[block].exit) = (quads, exit);
    forms
}

fn rebuild(
    work: &mut Work,
    quads: &mut Vec<Quad>,
    address: &mut Address,
    (Subscript { form, is_shifted }, least): (Subscript, i32),
    writes: Option<&Writes>,
    origin: Origin,
) {
    let base = form.array.map_or(address.base, Base::Name);
    let is_near = matches!(base, Base::Name(_));
    let is_steady =
        |term: &(NameId, i32)| writes.is_some_and(|writes| work.scope().is_invariant(Operand::Name(term.0), writes));
    let (steady, moving): (Vec<_>, Vec<_>) = form.terms.iter().copied().partition(is_steady);
    let shift = if least >= if is_near { FURTHEST_SHIFT } else { 0 } { 0 } else { least };
    let is_no_better = shift == 0 && !is_shifted && base == address.base && steady.is_empty();
    if is_no_better && writes.is_none() || form.terms.is_empty() && !matches!(base, Base::Name(_)) {
        return;
    }
    let steady = sum(work, quads, steady, origin);
    let steady = work.compute(quads, Binary::Add, steady, Operand::Word(shift), origin);
    let index = if let [(name, -1)] = moving[..] {
        work.compute(quads, Binary::Subtract, steady, Operand::Name(name), origin)
    } else {
        let moving = sum(work, quads, moving, origin);
        work.compute(quads, Binary::Add, moving, steady, origin)
    };
    *address = Address { base, index: index.name(), offset: form.constant }.plus(index.word().unwrap_or(0) - shift);
    work.notes.add(origin, |row| message!("pass-address", row, offset = address.offset));
}

/// Adds up terms by Horner's rule where the factors allow it: `150*I + 3*K` as `(50*I + K) * 3`.
fn sum(work: &mut Work, quads: &mut Vec<Quad>, mut terms: Vec<(NameId, i32)>, origin: Origin) -> Operand {
    terms.sort_by_key(|term| (std::cmp::Reverse(term.1.abs()), term.1 < 0));
    let mut compute = |operator, a, b| work.compute(quads, operator, a, b, origin);
    let mut terms = terms.into_iter().map(|(name, factor)| (Operand::Name(name), factor));
    let Some((mut total, mut scale)) = terms.next() else { return Operand::Word(0) };
    for (name, factor) in terms {
        let common = if scale % factor == 0 { factor.abs() * scale.signum() } else { scale.signum() };
        let operator = if (factor < 0) == (common < 0) { Binary::Add } else { Binary::Subtract };
        let (earlier, term) = (
            compute(Binary::Multiply, total, Operand::Word(scale / common)),
            compute(Binary::Multiply, name, Operand::Word((factor / common).abs())),
        );
        (total, scale) = (compute(operator, earlier, term), common);
    }
    compute(Binary::Multiply, total, Operand::Word(scale))
}
