//! Sparse conditional constant propagation: uses the constants that [`Constants`] finds on SSA form.
//!
//! Each use of a constant version becomes the constant. A branch that is so decided becomes a jump, and the blocks that
//! cannot run are dropped. Unlike `propagate`, it finds a constant that is one only because some code never runs, even
//! when that code never runs only because of the constant:
//!
//! ```text
//! before                   after
//! (1) :=   #1      X       (1) :=   #1      X
//! (2) JEQ  X   #1  (4)     (2) -    N   #1  N
//! (3) :=   #2      X       (3) JGT  N   #0  (2)
//! (4) -    N   #1  N       (4) :=   #1      Y
//! (5) JGT  N   #0  (2)
//! (6) :=   X       Y
//! ```

use sicpas_base::message;

use super::fold;
use super::work::{Notes, Work};
use crate::flow::{Constants, Ssa, VersionId};
use crate::quad::{Address, Base, Names, Operand, Origin};
use crate::value::Value;

pub(super) fn run(work: &mut Work) {
    let (routine, scope, notes) = work.parts();
    let Ok(ssa) = Ssa::of(routine, scope) else { return };
    let constants = Constants::of(routine, &ssa);
    let found = Found { ssa: &ssa, constants: &constants, names: scope.names };
    let mut is_decided = false;
    for (id, form) in ssa.reached() {
        let block = &mut routine.blocks[id];
        if !constants.can_run[id] {
            notes.add(block.origin(), |row| message!("pass-never-runs", row));
            continue;
        }
        let mut mentions = form.mentions.iter();
        block.quads.retain_mut(|quad| {
            let origin = quad.origin;
            if let Some(mentions) = mentions.next() {
                found.replace(quad.operands_mut(), &mentions.uses, origin, notes);
            }
            fold::quad(quad, notes)
        });
        if let Some(mentions) = mentions.next() {
            found.replace(block.exit.operands_mut(), &mentions.uses, block.exit_origin, notes);
        }
        is_decided |= fold::exit(block, notes);
    }
    if is_decided {
        routine.straighten();
    }
    work.sweep();
    work.routine.normalise();
}

struct Found<'a> {
    ssa: &'a Ssa,
    constants: &'a Constants,
    names: &'a Names,
}

impl Found<'_> {
    fn replace<'q>(
        &self,
        operands: impl Iterator<Item = &'q mut Operand>,
        uses: &[Option<VersionId>],
        origin: Origin,
        notes: &mut Notes,
    ) {
        for (operand, &version) in operands.zip(uses) {
            if let Some(version) = version
                && let Some(value) = self.constants.value(version)
                && let Some(better) = with_value(*operand, value)
            {
                let name = self.names[self.ssa.versions[version].name].spelling.as_str();
                notes.add(origin, |row| message!("pass-always-constant", row, name, value = value.to_string()));
                *operand = better;
            }
        }
    }
}

/// The operand with this value for the name that it needs. An address that is only a pointer must keep it.
fn with_value(mut operand: Operand, value: Value) -> Option<Operand> {
    match operand.address_mut() {
        None => return Some(value.into()),
        Some(address @ Address { base: Base::Name(_), .. }) => {
            *address = Address { index: None, ..*address }.plus(value.word());
        }
        Some(_) => return None,
    }
    Some(operand)
}
