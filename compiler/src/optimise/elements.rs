//! The elements that a loop touches, and whether two of them can be the same.
//!
//! An element is known by its array and the linear form of its offset, so `A[I]` is one element however often its
//! subscript is computed. It is *steady* if the loop changes no name in that form. Two elements of one array are apart
//! if no difference that their offsets can have is less than their size: `A[I]` and `A[J]` where J is known to be
//! greater than I, and `R[I].X` and `R[J].Y` whatever I and J are. The latter is the *GCD test*.

use std::rc::Rc;

use index_vec::IndexVec;

use super::induction::evaluate;
use super::linear::{Forms, Linear};
use super::work::Work;
use crate::flow::{Bounds, Loop, Ranges, Scope, Shape, Writes, bytes};
use crate::quad::interval::Range;
use crate::quad::{Address, Base, Binary, BlockId, Expression, NameId, Operand, Quad, QuadKind, Routine};
use crate::value::Scalar;

/// These bound the work for a loop: how many times it touches memory, and how many blocks before it are searched for
/// the subscript of a WITH.
const MOST_ACCESSES: usize = 64;
const FURTHEST: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Element {
    base: Base,
    offset: Linear,
    pub(super) scalar: Scalar,
}

/// One mention of an element.
pub(super) struct Access {
    pub(super) element: Element,
    operand: Operand,
    block: BlockId,
    /// The position of its quadruple. The exit comes after the last.
    at: usize,
    pub(super) is_store: bool,
}

/// A loop that calls nothing, and all that it does with memory.
pub(super) struct Accesses<'a> {
    body: &'a Loop,
    preheader: BlockId,
    writes: Writes,
    all: Vec<Access>,
}

/// The bounds before each block of a routine.
pub(super) type AllBounds = IndexVec<BlockId, Option<Bounds>>;

pub(super) fn all_bounds(work: &Work, shape: &Shape) -> AllBounds {
    Ranges::new(work.routine, shape, work.scope()).before_blocks(&work.kept.entry.clone().unwrap_or_default())
}

/// The shape, with preheaders only if some loop may gain by them.
pub(super) fn loops(work: &mut Work) -> Option<Rc<Shape>> {
    let shape = work.routine.may_loop().then(|| work.shape())?;
    let may_gain = shape.loops.all.iter().any(|body| body.height <= 1 && has_two_indexes(work.routine, body));
    if may_gain { work.loops() } else { Some(shape) }
}

fn has_two_indexes(routine: &Routine, body: &Loop) -> bool {
    let operands = body.blocks.iter().flat_map(|block| routine.blocks[block].operands());
    let mut indexes = operands.filter(|operand| operand.is_memory()).filter_map(Operand::used_name);
    indexes.next().is_some_and(|first| indexes.any(|index| index != first))
}

impl<'a> Accesses<'a> {
    /// `None` if the loop has only one index, which can then stay in X.
    pub(super) fn of(work: &Work, shape: &Shape, body: &'a Loop) -> Option<Self> {
        let (routine, scope) = (&*work.routine, work.scope());
        if !has_two_indexes(routine, body) {
            return None;
        }
        let writes = Some(body.writes(routine, scope)).filter(|writes| !writes.calls)?;
        let preheader = body.preheader(routine, &shape.graph)?;

        let mut before = forms_after(preheader, routine, shape, scope);
        before.retain(|name| scope.is_invariant(Operand::Name(name), &writes));
        let mut all = Vec::new();
        for block in body.blocks.iter() {
            let (code, mut forms) = (&routine.blocks[block], before.clone());
            let mut note = |forms: &Forms, operand, at, is_store| {
                all.extend(Element::of(operand, forms).map(|element| Access { element, operand, block, at, is_store }));
            };
            for (at, quad) in code.quads.iter().enumerate() {
                let is_stored = |operand| matches!(quad.kind, QuadKind::Store { to, .. } if to == operand);
                quad.operands().for_each(|operand| note(&forms, operand, at, is_stored(operand)));
                forms.step(quad, scope);
            }
            code.exit.operands().for_each(|operand| note(&forms, operand, code.quads.len(), false));
        }
        (all.len() <= MOST_ACCESSES).then_some(Self { body, preheader, writes, all })
    }

    /// The steady elements of arrays, if the loop has another use for the index register.
    pub(super) fn steady(&self, scope: Scope) -> Vec<Element> {
        let is_steady = |element: &Element| {
            element.offset.terms.iter().all(|term| scope.is_invariant(Operand::Name(term.0), &self.writes))
        };
        let mut steady = Vec::new();
        for element in self.all.iter().map(|access| &access.element).filter(|element| is_steady(element)) {
            if matches!(element.base, Base::Name(_)) && !element.offset.terms.is_empty() && !steady.contains(element) {
                steady.push(element.clone());
            }
        }
        if self.all.iter().all(|access| is_steady(&access.element)) { Vec::new() } else { steady }
    }

    pub(super) fn stores_into(&self, element: &Element) -> bool {
        self.all.iter().any(|access| access.is_store && access.element == *element)
    }

    /// Whether a steady element can be read before the loop: it is within its array, or the loop reads it at once.
    pub(super) fn can_fetch(&self, element: &Element, work: &Work, bounds: &AllBounds) -> bool {
        let (Base::Name(array), Some(bounds)) = (element.base, &bounds[self.body.header]) else { return false };
        let last = i64::from(work.names[array].data_type.size()) - i64::from(bytes(element.scalar));
        let range = range_of(&element.offset, bounds);
        let header = &work.routine.blocks[self.body.header].quads;
        let is_first = |access: &Access| {
            access.block == self.body.header && !header[..access.at].iter().any(|quad| quad.may_fault(work.names))
        };
        range.low >= 0 && range.high <= last || self.all.iter().any(|it| it.element == *element && is_first(it))
    }

    /// Whether none of the accesses that `matters` picks can reach a steady element under another description.
    pub(super) fn is_apart(
        &self,
        element: &Element,
        matters: impl Fn(&Access) -> bool,
        work: &Work,
        bounds: &AllBounds,
    ) -> bool {
        self.all.iter().filter(|other| other.element != *element && matters(other)).all(|other| {
            if other.element.base != element.base {
                return other.element.base != Base::Unknown;
            }
            let Some(mut bounds) = bounds[other.block].clone() else { return false };
            work.routine.blocks[other.block].quads[..other.at].iter().for_each(|quad| bounds.step(quad, work.scope()));
            element.is_apart_from(&other.element, &bounds)
        })
    }

    /// Fetches a steady element before the loop, into a temporary that then stands for it there. Returns the element
    /// as an operand, and the temporary.
    pub(super) fn replace(&self, element: &Element, work: &mut Work) -> (Operand, NameId) {
        let origin = work.routine.blocks[self.body.header].origin();
        let mut quads = Vec::new();
        let sum = Linear { constant: 0, ..element.offset.clone() };
        let index = evaluate(work, &mut quads, &sum, None, origin).name();
        let place = Address { base: element.base, index, offset: element.offset.constant };
        let place = Operand::Memory(place, element.scalar);
        let held = work.names.temporary(work.names.data_type_for(place), work.routine.id);
        quads.push(Quad::assign(held, Expression::Copy(place), origin));

        // They go ahead of the counter's first value, which other passes look for at the end.
        let before = &mut work.routine.blocks[self.preheader].quads;
        let starts_count = |last: &Quad| {
            !last.may_fault(work.names) && last.result().is_some_and(|name| self.writes.counts.contains_key(&name))
        };
        let at = before.len() - usize::from(before.last().is_some_and(starts_count));
        before.splice(at..at, quads);

        for access in self.all.iter().filter(|access| access.element == *element) {
            let block = &mut work.routine.blocks[access.block];
            let rename = |operand: &mut Operand| {
                if *operand == access.operand {
                    *operand = Operand::Name(held);
                }
            };
            let Some(quad) = block.quads.get_mut(access.at) else {
                block.exit.operands_mut().for_each(rename);
                continue;
            };
            quad.operands_mut().for_each(rename);
            if let QuadKind::Store { to: Operand::Name(to), from } = quad.kind {
                *quad = Quad::assign(to, Expression::Copy(from), quad.origin);
            }
        }
        (place, held)
    }
}

impl Element {
    fn of(operand: Operand, forms: &Forms) -> Option<Self> {
        let Operand::Memory(Address { base, index, offset }, scalar) = operand else { return None };
        let form = match index.map(|index| (index, forms.of_name(index))) {
            Some((index, Linear { array: Some(_), .. })) => Forms::default().of_name(index),
            Some((_, form)) => form,
            None => Linear::default(),
        };
        Some(Self { base, offset: Linear { constant: form.constant + offset, ..form }, scalar })
    }

    fn is_apart_from(&self, other: &Self, bounds: &Bounds) -> bool {
        let Some(distance) = other.offset.minus(&self.offset) else { return false };
        let range = range_of(&distance, bounds);
        let stride = distance.terms.iter().fold(0, |stride, term| gcd(stride, term.1.abs()));
        let is_possible = |gap: i32| {
            (range.low..=range.high).contains(&gap.into()) && (stride == 0 || (gap - distance.constant) % stride == 0)
        };
        range.fits_a_word() && !(1 - bytes(other.scalar)..bytes(self.scalar)).any(is_possible)
    }
}

/// The forms at the end of a block, from it and the blocks that are the only way to it.
fn forms_after(block: BlockId, routine: &Routine, shape: &Shape, scope: Scope) -> Forms {
    let way: Vec<_> = shape.graph.extended_block(block).take(FURTHEST).collect();
    let mut forms = Forms::default();
    way.iter().rev().flat_map(|&block| &routine.blocks[block].quads).for_each(|quad| forms.step(quad, scope));
    forms
}

/// The values that a form can have, if it did not wrap.
fn range_of(form: &Linear, bounds: &Bounds) -> Range {
    let constant = Range { low: form.constant.into(), high: form.constant.into() };
    let add = |sum: Range, term: Range, factor: i32| {
        let (a, b) = (term.low * i64::from(factor), term.high * i64::from(factor));
        Range { low: sum.low + a.min(b), high: sum.high + a.max(b) }
    };
    if let [(first, factor), (second, opposite)] = form.terms[..]
        && factor == -opposite
        && let Some(difference) =
            bounds.of_result(Expression::Binary(Binary::Subtract, Operand::Name(first), Operand::Name(second)))
    {
        return add(constant, difference, factor);
    }
    form.terms.iter().fold(constant, |sum, &(name, factor)| add(sum, bounds.of(Operand::Name(name)), factor))
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
