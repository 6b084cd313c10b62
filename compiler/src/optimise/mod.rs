//! Machine-independent optimisation (section 5.3.2 of the book).
//!
//! Each [`Pass`] makes one kind of improvement to the quadruples, and says what it changed and why. A [`Level`] is only
//! a list of passes: one often leaves the next its opportunity, so some run more than once.
//!
//! No pass may add a fault, or move one past output or past another fault. With checks on, none drops one either.

mod address;
mod checks;
mod copy;
mod counters;
mod cse;
mod dead;
mod fold;
mod induction;
mod inline;
mod invariants;
mod jam;
mod linear;
mod loads;
mod propagate;
mod rearrange;
mod rotate;
mod sccp;
mod strength;
mod unroll;
mod verify;
mod work;

use sicpas_base::{Diagnostic, Message, Span};

use self::work::{Notes, Work};
use crate::flow::Effects;
use crate::quad::{Quadruples, Routine};

/// How hard the compiler tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// No pass; registers are allocated within blocks.
    #[default]
    O0,
    /// Passes within blocks, and the peephole.
    O1,
    /// Passes across blocks and on loops, registers across blocks, and cheaper calls.
    O2,
    /// Also the passes that make the code longer.
    O3,
}

/// One kind of improvement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pass {
    /// Does at compile time what has only constant operands.
    Fold,
    /// Computes a common subexpression of a block once.
    Cse,
    /// Drops needless copies within a block.
    Copy,
    /// Drops what is never used or never reached.
    Dead,
    /// Computes the second operand of `-` and DIV first.
    Rearrange,
    /// Carries constants and copies across blocks.
    Propagate,
    /// Finds constants, and code that cannot run, together on SSA form.
    Sccp,
    /// Reuses a value that every path has computed.
    GlobalCse,
    /// Drops the checks that cannot fail.
    Checks,
    /// Moves the test of a loop to its bottom.
    Rotate,
    /// Regroups the arithmetic of subscripts.
    Address,
    /// Gives a quadruple of its own to an element that a loop reads and never changes.
    Loads,
    /// Moves out of a loop what does not change in it.
    Invariants,
    /// Turns subscripts into running offsets.
    Induction,
    /// Replaces a power, and a remainder by a power of two, by a cheaper operation.
    Powers,
    /// Does what `Powers` does, and replaces a multiple of a counter by an addition, as in the book.
    Strength,
    /// Repeats the body of a loop, to save its tests.
    Unroll,
    /// Makes one loop of two.
    Jam,
    /// Replaces a call by the body of its routine.
    Inline,
}

/// Each pass, its name, and what it does to a routine.
type Entry = (Pass, &'static str, fn(&mut Work));

const PASSES: [Entry; 19] = [
    (Pass::Fold, "fold", fold::run),
    (Pass::Cse, "cse", cse::within_blocks),
    (Pass::Copy, "copy", copy::run),
    (Pass::Dead, "dead", dead::run),
    (Pass::Rearrange, "rearrange", rearrange::run),
    (Pass::Propagate, "propagate", propagate::run),
    (Pass::Sccp, "sccp", sccp::run),
    (Pass::GlobalCse, "global-cse", cse::across_blocks),
    (Pass::Checks, "checks", checks::run),
    (Pass::Rotate, "rotate", rotate::run),
    (Pass::Address, "address", address::run),
    (Pass::Loads, "loads", loads::run),
    (Pass::Invariants, "invariants", invariants::run),
    (Pass::Induction, "induction", induction::run),
    (Pass::Powers, "powers", strength::of_powers),
    (Pass::Strength, "strength", strength::of_powers_and_multiples),
    (Pass::Unroll, "unroll", unroll::run),
    (Pass::Jam, "jam", jam::run),
    // It works between routines, and then normalises each.
    (Pass::Inline, "inline", |work| work.routine.normalise()),
];

impl Pass {
    /// Every pass.
    pub fn all() -> impl Iterator<Item = Self> {
        PASSES.iter().map(|entry| entry.0)
    }

    /// What `--pass` calls it.
    pub fn name(self) -> &'static str {
        PASSES[self as usize].1
    }
}

impl Level {
    /// Every level, lowest first.
    pub const ALL: [Self; 4] = [Self::O0, Self::O1, Self::O2, Self::O3];

    /// Its passes, in order.
    pub fn passes(self) -> Vec<Pass> {
        use Pass::*;
        let from = |level: Level, passes: &'static [Pass]| if self >= level { passes } else { &[] };
        [
            from(Self::O3, &[Inline]),
            // Later, subscripts are regrouped before they are shared, and a counter's increment is left to the counter.
            if self == Self::O1 { &[Fold, Cse, Copy] } else { from(Self::O2, &[Fold, Copy]) },
            from(Self::O2, &[Propagate, Dead, Checks]),
            from(Self::O3, &[Jam, Unroll]),
            from(Self::O2, &[Rotate, Propagate, Address, Loads, Invariants, Cse, Induction, Powers]),
            from(Self::O2, &[Propagate, GlobalCse, Propagate, Checks, Copy]),
            from(Self::O1, &[Dead, Rearrange]),
        ]
        .concat()
    }
}

/// One change that a pass made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The row that it is about, as numbered before the pass.
    pub row: u32,
    /// What was done, and why.
    pub reason: Message,
}

/// A pass that changed something.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Which.
    pub pass: Pass,
    /// What it changed.
    pub changes: Vec<Change>,
    /// What it left.
    pub quadruples: Quadruples,
}

/// What to run, and how.
pub(crate) struct Plan {
    pub(crate) passes: Vec<Pass>,
    pub(crate) keeps_stages: bool,
    pub(crate) verify: bool,
}

/// Fails only if a pass breaks a rule of the quadruples.
pub(crate) fn optimise(program: &mut Quadruples, plan: &Plan) -> Result<Vec<Stage>, Diagnostic> {
    let mut stages = Vec::new();
    let mut room = room_to_grow(program);
    let mut effects = None;
    for &pass in &plan.passes {
        let mut notes = Notes::new(plan.keeps_stages);
        if pass == Pass::Inline {
            inline::run(program, &mut room, &mut notes);
        }
        // Other passes only take effects away, so an old account stays safe; these two are where a new one pays.
        if matches!(pass, Pass::Inline | Pass::Dead) {
            effects = None;
        }
        let effects = &*effects.get_or_insert_with(|| Effects::of(program));
        for routine in program.routines.iter_mut().filter(|routine| routine.size() > 1) {
            let names = &mut program.names;
            PASSES[pass as usize].2(&mut Work { routine, names, effects, notes: &mut notes, room: &mut room });
        }
        program.number();
        if plan.verify {
            program
                .verify()
                .map_err(|rule| crate::internal_error(Span::default(), &format!("after {}, {rule}", pass.name())))?;
        }
        if let Some(changes) = notes.into_changes() {
            program.is_optimised = true;
            if plan.keeps_stages {
                stages.push(Stage { pass, changes, quadruples: program.clone() });
            }
        }
    }
    Ok(stages)
}

/// How many quadruples unrolling and inlining may add: few enough to take a sixteenth of the free memory at most.
fn room_to_grow(program: &Quadruples) -> usize {
    const BYTES_PER_QUADRUPLE: usize = 40;
    let data: usize = program
        .names
        .all
        .iter()
        .filter(|name| name.data_type.scalar().is_none())
        .map(|name| name.data_type.size() as usize)
        .sum();
    let code = BYTES_PER_QUADRUPLE * program.routines.iter().map(Routine::size).sum::<usize>();
    (1usize << 20).saturating_sub(data + code) / 16 / BYTES_PER_QUADRUPLE
}
