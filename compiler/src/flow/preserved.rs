//! The ranges that calls preserve.
//!
//! A call may change an outer variable, and then its range would be lost. But if SEED is only ever given
//! `(SEED * 109 + 853) MOD 65536`, then once it lies in 0..65535 it stays there. Such a range is guessed from the
//! assignments, and proved by induction: assumed before each of them, it must hold after.

use indexmap::IndexMap;

use super::{Bounds, Effects, Set};
use crate::ids::MAIN;
use crate::quad::interval::Range;
use crate::quad::{NameId, Operand, Quad, QuadKind, Quadruples, Routine};

/// Both bound the work: how many variables get a range, and how many quadruples before an assignment are looked at.
const MOST_VARIABLES: usize = 8;
const FURTHEST: usize = 6;

/// A routine, and the quadruples of it that lead up to an assignment and end with it.
type Assignment<'a> = (&'a Routine, &'a [Quad]);

/// Variables, each with a range that no call takes it out of.
pub(crate) fn preserved_ranges(program: &Quadruples, effects: &Effects) -> Vec<(NameId, Range)> {
    let mut assignments: IndexMap<NameId, Vec<Assignment>> = IndexMap::new();
    let mut others = Set::default();
    for routine in program.routines.iter().filter(|routine| routine.id != MAIN) {
        others.extend(routine.parameters.iter().copied());
        for quads in routine.blocks.iter().map(|block| &block.quads) {
            for (at, quad) in quads.iter().enumerate() {
                match quad.kind {
                    QuadKind::Assign { to, .. } if !program.names.is_local(to, routine.id) => {
                        // What an earlier assignment gave it is covered by the assumption.
                        let lead = quads[..at].iter().rev().take(FURTHEST).take_while(|it| it.result() != Some(to));
                        assignments.entry(to).or_default().push((routine, &quads[at - lead.count()..=at]));
                    }
                    QuadKind::Call { result, .. } => {
                        others.extend(quad.operands().filter_map(|operand| operand.address()?.name()).chain(result));
                    }
                    _ => {}
                }
            }
        }
    }
    let proved = |(&name, assignments): (&NameId, &Vec<Assignment>)| {
        // All that it can be given, if it was in this range. `None` as soon as that could be any word.
        let given = |assumed: Range| {
            let mut ranges = assignments.iter().map(|&(routine, quads)| {
                let mut bounds = Bounds::default();
                bounds.narrow(Operand::Name(name), assumed);
                quads.iter().for_each(|quad| bounds.step(quad, effects.within(routine, &program.names)));
                bounds.of(Operand::Name(name))
            });
            ranges
                .try_fold(Range { low: 0, high: 0 }, |all, range| Some(all.hull(range)).filter(|&it| it != Range::WORD))
        };
        let surely = given(Range::WORD)?;
        let guess = Range { low: 0, ..surely };
        Some((name, if given(guess).is_some_and(|range| range.hull(guess) == guess) { guess } else { surely }))
    };
    let is_plain = |name: NameId| !others.contains(name) && !effects.is_exposed(name);
    assignments.iter().filter(|it| is_plain(*it.0)).filter_map(proved).take(MOST_VARIABLES).collect()
}
