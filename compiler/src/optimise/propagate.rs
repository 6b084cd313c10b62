//! Propagation: where a name is known to be a copy of a constant or of another name, the original is used instead.
//!
//! The copy is then often dead, and a constant may let the quadruple be folded. `fold` and `copy` do this within a
//! block; `propagate` starts each block with the copies that are available on every path to it.
//!
//! ```text
//! before                  after
//! (1) :=   #5      N      (1) :=   #5      N
//! (2) JLE  A   #0  (4)    (2) JLE  A   #0  (4)
//! (3) :=   N       X      (3) :=   #5      X
//! ```

use sicpas_base::message;

use super::fold;
use super::work::{Notes, Work};
use crate::flow::{Facts, Held, Scope, Wanted};
use crate::quad::{Address, Base, Block, BlockId, Expression, Names, Operand, Origin, Quad, QuadKind, Role};

/// Which originals to use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sources {
    Constants,
    Names,
    Both,
}

pub(super) fn run(work: &mut Work) {
    let crossing = work.routine.names_across_blocks();
    let mut available =
        Held::before_blocks(work.routine, work.scope(), Wanted::Copies, &|fact| crossing.contains(fact.holder));
    substitute(work, Sources::Both, |block| std::mem::take(&mut available[block]));
}

pub(super) fn substitute(work: &mut Work, sources: Sources, mut facts_before: impl FnMut(BlockId) -> Facts) {
    let (routine, scope, notes) = work.parts();
    let folds = sources != Sources::Names;
    let mut is_decided = false;
    for (id, block) in routine.blocks.iter_mut_enumerated() {
        let mut known = Known { facts: facts_before(id), sources, names: scope.names };
        block.quads.retain_mut(|quad| {
            let origin = quad.origin;
            let read = if let QuadKind::Store { .. } = quad.kind { 1 } else { usize::MAX };
            for (at, operand) in quad.operands_mut().enumerate() {
                known.replace(operand, at < read, origin, notes);
            }
            if let QuadKind::Store { to: Operand::Name(to), from } = quad.kind {
                quad.kind = QuadKind::Assign { to, value: Expression::Copy(from), traps: false };
            }
            let stays = !folds || fold::quad(quad, notes);
            known.facts.step(quad, scope, Wanted::Copies);
            stays
        });
        if sources != Sources::Constants {
            test_what_was_stored(block, scope, notes);
        }
        block.exit.operands_mut().for_each(|operand| known.replace(operand, true, block.exit_origin, notes));
        is_decided |= folds && fold::exit(block, notes);
    }
    if is_decided {
        routine.straighten();
    }
    work.sweep();
}

/// A store is a copy too. But the value of any store before the last would have to be kept, which costs more than to
/// fetch it.
fn test_what_was_stored(block: &mut Block, scope: Scope, notes: &mut Notes) {
    if let Some(&Quad { kind: QuadKind::Store { to, from: from @ Operand::Name(_) }, origin }) = block.quads.last()
        && !scope.may_reach_a_name(to)
    {
        for operand in block.exit.operands_mut().filter(|operand| **operand == to) {
            notes.add(block.exit_origin, |row| message!("pass-fetches", row, earlier = origin.row));
            *operand = from;
        }
    }
}

struct Known<'a> {
    facts: Facts,
    sources: Sources,
    names: &'a Names,
}

impl Known<'_> {
    fn replace(&self, operand: &mut Operand, is_read: bool, origin: Origin, notes: &mut Notes) {
        let Some(name) = operand.used_name() else { return };
        let Some((original, row)) = self.facts.original(name) else { return };
        let is_wanted = match original {
            // A variable has a memory location anyway, and a temporary that stood in for it might need one too.
            Operand::Name(other)
                if self.names.is_temporary(other) && matches!(self.names[name].role, Role::Variable(Some(_))) =>
            {
                false
            }
            Operand::Word(_) | Operand::Real(_) => self.sources != Sources::Names,
            _ => self.sources != Sources::Constants,
        };
        let better = match (*operand, original) {
            (Operand::Name(_), Operand::Address(Address { index: Some(_), .. })) => None,
            (Operand::Name(_), _) => Some(original),
            (Operand::Address(address), _) => indexed_by(address, original).map(Operand::Address),
            (Operand::Memory(address, scalar), _) => indexed_by(address, original).and_then(|address| {
                match address
                    .name()
                    .map(|name| (name, self.names[name].data_type))
                    .filter(|(_, data_type)| data_type.scalar().is_some())
                {
                    Some((name, data_type)) => (data_type.scalar() == Some(scalar)
                        && address == Address::of(name, data_type.start()))
                    .then_some(Operand::Name(name)),
                    None => Some(Operand::Memory(address, scalar)),
                }
            }),
            _ => None,
        };
        if let Some(better) = better.filter(|_| is_wanted) {
            notes.add(origin, |here| {
                message!("pass-propagate", row = here, name = self.names[name].spelling.as_str(), earlier = row)
            });
            *operand = better;
            if is_read {
                look_up(operand, self.names, origin, notes);
            }
        }
    }
}

/// Replaces what is read from a known place in a constant by its value.
pub(super) fn look_up(operand: &mut Operand, names: &Names, origin: Origin, notes: &mut Notes) {
    if let Some(value) = names.look_up(*operand) {
        notes.add(origin, |row| message!("pass-constant", row));
        *operand = value;
    }
}

/// The address with this value for its index.
fn indexed_by(address: Address, index: Operand) -> Option<Address> {
    match (address.base, index) {
        (_, Operand::Name(index)) => Some(Address { index: Some(index), ..address }),
        (Base::Name(_), Operand::Word(bytes)) => Some(Address { index: None, ..address }.plus(bytes)),
        // A VAR parameter of a routine that has been inlined.
        (Base::Unknown, Operand::Address(target)) => Some(target.plus(address.offset)),
        _ => None,
    }
}
