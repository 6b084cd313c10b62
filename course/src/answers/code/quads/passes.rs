//! Whether an answer has done the optimisation that was asked for.
//!
//! Its rows are not held against the key's, since it may start from another right translation. Each pass has something
//! that it removes, such as a repeated subexpression, and the answer may have no more of that left than the key has.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use sicpas_base::{Message, message};
use sicpas_compiler::operator::Binary;
use sicpas_compiler::optimise::Pass;
use sicpas_compiler::quad::commutes;

use super::routine::{Action, Name, Names, Operand, Operation, Routine, Step};
use crate::answers::verdict::Mistake;

/// A longer routine is only required to differ from the plain one.
const LONGEST: usize = 500;

/// Finds the steps at which a pass still has work.
type Finder = fn(&Code) -> Vec<usize>;

/// What is left undone, and how many of the pass's improvements were made, of how many.
pub(super) struct Undone {
    pub(super) mistake: Mistake,
    pub(super) done: usize,
    pub(super) wanted: usize,
}

/// `routines` are the plain quadruples, the key and the answer. In a level, the passes undo some of each other's work.
pub(super) fn undone(passes: &[Pass], is_level: bool, routines: [&Routine; 3], names: &Names) -> Option<Undone> {
    let [plain, key, answer] = routines.map(|routine| Code::new(routine, names));
    for &pass in passes.iter().filter(|_| routines.iter().all(|routine| routine.steps.len() <= LONGEST)) {
        let Some((find, is_exact, reason)) = work_of(pass) else { continue };
        let (before, allowed, left) = (find(&plain).len(), find(&key).len(), find(&answer));
        if left.len() > allowed && (is_exact || before > allowed && !is_level) {
            let wanted = before.max(left.len()) - allowed;
            let row = Some(answer.steps[left[0]].row).filter(|_| is_exact && allowed == 0);
            return Some(Undone {
                mistake: Mistake { row, column: None, reason },
                done: wanted - (left.len() - allowed),
                wanted,
            });
        }
    }
    let [plain, _, answer] = routines;
    let reason = message!("quads-not-optimised");
    let unchanged = answer.is_renaming_of(&without_assumptions(plain), names) && !passes.is_empty();
    unchanged.then(|| Undone { mistake: Mistake::new(reason), done: 0, wanted: 1 })
}

fn without_assumptions(routine: &Routine) -> Routine {
    let is_kept = |step: &Step| !matches!(step.action, Action::Assume(..));
    let mut places = vec![0];
    places.extend(routine.steps.iter().scan(0, |kept, step| {
        *kept += usize::from(is_kept(step));
        Some(*kept)
    }));
    let mut steps: Vec<Step> = routine.steps.iter().filter(|step| is_kept(step)).cloned().collect();
    for step in &mut steps {
        if let Action::Jump(target) | Action::Branch(_, target) = &mut step.action {
            *target = places[*target];
        }
    }
    Routine { steps }
}

/// How to find a pass's work; whether each step that is found is sure to be some, or is only counted; and the reason.
fn work_of(pass: Pass) -> Option<(Finder, bool, Message)> {
    let counted = || message!("quads-pass-unfinished", pass = pass.name());
    Some(match pass {
        Pass::Cse => (repeated, true, message!("quads-repeats")),
        Pass::Fold => (constant, true, message!("quads-not-folded")),
        Pass::Copy => (copies, true, message!("quads-needless-copy")),
        Pass::Dead => (unused, true, message!("quads-dead")),
        Pass::Invariants => (invariant, true, message!("quads-invariant-left")),
        Pass::Strength | Pass::Induction => (products_in_loops, false, message!("quads-not-reduced")),
        Pass::Rearrange => (first_operands_first, false, counted()),
        Pass::Powers => (
            |code| {
                code.having(|step| {
                    matches!(step.action, Action::Assign(Operation::Binary(Binary::Power | Binary::Modulo)))
                })
            },
            false,
            counted(),
        ),
        Pass::GlobalCse | Pass::Address => (|code| code.having(computes), false, counted()),
        Pass::Propagate | Pass::Sccp => (uses_of_names, false, counted()),
        Pass::Rotate => (|code| code.having(|step| matches!(step.action, Action::Jump(_))), false, counted()),
        Pass::Unroll | Pass::Jam => (|code| code.loops().map(|body| *body.end()).collect(), false, counted()),
        Pass::Inline => {
            (|code| code.having(|step| matches!(step.action, Action::Call { is_own: true, .. })), false, counted())
        }
        _ => return None,
    })
}

struct Code<'a> {
    steps: &'a [Step],
    names: &'a Names,
    targets: HashSet<usize>,
}

impl<'a> Code<'a> {
    fn new(routine: &'a Routine, names: &'a Names) -> Self {
        Self { steps: &routine.steps, names, targets: routine.steps.iter().filter_map(Step::target).collect() }
    }

    fn having(&self, is_wanted: impl Fn(&Step) -> bool) -> Vec<usize> {
        (0..self.steps.len()).filter(|&at| is_wanted(&self.steps[at])).collect()
    }

    fn starts_block(&self, at: usize) -> bool {
        let is_call = matches!(self.steps[at].action, Action::Call { .. } | Action::Read);
        at == 0 || is_call || self.targets.contains(&at) || self.steps[at - 1].target().is_some()
    }

    /// From the target of each backward jump to that jump.
    fn loops(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let ends =
            self.steps.iter().enumerate().filter_map(|(at, step)| Some((step.target().filter(|&it| it <= at)?, at)));
        ends.collect::<std::collections::BTreeMap<_, _>>().into_iter().map(|(first, last)| first..=last)
    }

    /// The names that a step may change.
    fn changes(&self, step: &Step) -> Vec<Name> {
        let mut changed: Vec<Name> = step.written().into_iter().collect();
        if let Action::Call { is_own, .. } = step.action {
            changed.extend(self.names.shared().filter(|_| is_own));
            changed.extend(
                step.operands.iter().filter_map(|it| if let Operand::Address(it) = it { it.base } else { None }),
            );
        }
        changed
    }

    /// Whether some way from a step reads a name before it is set again.
    fn is_live_after(&self, at: usize, name: Name) -> bool {
        let mut seen = HashSet::new();
        let mut worklist = vec![at + 1];
        while let Some(at) = worklist.pop() {
            let step = &self.steps[at];
            let is_handed_over = matches!(step.action, Action::Call { .. }) && self.changes(step).contains(&name);
            if step.reads().any(|it| it == name)
                || is_handed_over
                || step.action == Action::Return && self.names[name].is_result
            {
                return true;
            }
            if seen.insert(at) && step.result != Some(Operand::Name(name)) && step.action != Action::Return {
                worklist.extend(step.target());
                worklist.extend(Some(at + 1).filter(|_| !matches!(step.action, Action::Jump(_))));
            }
        }
        false
    }
}

fn computes(step: &Step) -> bool {
    matches!(step.action, Action::Assign(Operation::Unary(_) | Operation::Binary(_)))
}

/// Numbers the values of each block: two operations on values of the same numbers have the same value.
fn repeated(code: &Code) -> Vec<usize> {
    let mut found = Vec::new();
    let mut numbers: HashMap<Name, usize> = HashMap::new();
    let mut values: indexmap::IndexSet<String> = indexmap::IndexSet::new();
    for (at, step) in code.steps.iter().enumerate() {
        if code.starts_block(at) {
            numbers.clear();
            values.clear();
        }
        let mut number_of = |mut operand: Operand| {
            let mut number =
                |name| *numbers.entry(name).or_insert_with(|| values.insert_full(format!("{name:?} {at}")).0);
            operand.rename(|name| Name(number(name)));
            match operand {
                Operand::Name(Name(number)) => number,
                Operand::Memory(address) if address.base.is_none() => values.insert_full(format!("{operand:?} {at}")).0,
                _ => values.insert_full(format!("{operand:?}")).0,
            }
        };
        let mut operands: Vec<usize> = step.operands.iter().map(|&operand| number_of(operand)).collect();
        if matches!(step.action, Action::Assign(Operation::Binary(operator)) if commutes(operator)) {
            operands.sort_unstable();
        }
        for name in code.changes(step) {
            numbers.remove(&name);
        }
        let number = match step.action {
            Action::Assign(Operation::Copy) => operands[0],
            Action::Assign(operation) => {
                let (number, is_new) = values.insert_full(format!("{operation:?} {operands:?}"));
                found.extend(Some(at).filter(|_| !is_new));
                number
            }
            _ => continue,
        };
        if let Some(Operand::Name(name)) = step.result {
            numbers.insert(name, number);
        }
    }
    found
}

fn constant(code: &Code) -> Vec<usize> {
    let mut found = Vec::new();
    let mut known = HashSet::new();
    for (at, step) in code.steps.iter().enumerate() {
        if code.starts_block(at) {
            known.clear();
        }
        let is_known = |operand: &Operand| {
            matches!(operand, Operand::Constant(_)) || matches!(operand, Operand::Name(it) if known.contains(it))
        };
        let is_constant = matches!(step.action, Action::Assign(_)) && step.operands.iter().all(is_known);
        found.extend(Some(at).filter(|_| is_constant && computes(step)));
        match step.written() {
            Some(name) if is_constant => known.insert(name),
            Some(name) => known.remove(&name),
            None => false,
        };
    }
    found
}

fn copies(code: &Code) -> Vec<usize> {
    let is_needless = |&at: &usize| match (&code.steps[at].action, &code.steps[at].operands[..], code.steps[at].result)
    {
        (Action::Assign(Operation::Copy), &[Operand::Name(from)], Some(Operand::Name(_))) => {
            code.names[from].is_temporary
                && !code.starts_block(at)
                && code.steps[at - 1].result == Some(Operand::Name(from))
                && !code.is_live_after(at, from)
        }
        _ => false,
    };
    (0..code.steps.len()).filter(is_needless).collect()
}

fn unused(code: &Code) -> Vec<usize> {
    let is_unused = |&at: &usize| match (&code.steps[at].action, code.steps[at].result) {
        (Action::Assign(_), Some(Operand::Name(name))) => !code.is_live_after(at, name),
        _ => false,
    };
    (0..code.steps.len()).filter(is_unused).collect()
}

/// An operation is invariant if each operand is set outside the loop, or earlier in it by an invariant operation.
fn invariant(code: &Code) -> Vec<usize> {
    let mut found = Vec::new();
    for body in code.loops() {
        let changed: HashSet<Name> = code.steps[body.clone()].iter().flat_map(|step| code.changes(step)).collect();
        let mut steady = HashSet::new();
        for at in body {
            let step = &code.steps[at];
            if code.starts_block(at) {
                steady.clear();
            }
            let mut read = step.operands.iter().flat_map(|operand| operand.reads());
            let is_invariant = computes(step) && read.all(|name| !changed.contains(&name) || steady.contains(&name));
            if is_invariant {
                found.push(at);
            }
            match step.result {
                Some(Operand::Name(name)) if is_invariant => steady.insert(name),
                Some(Operand::Name(name)) => steady.remove(&name),
                _ => false,
            };
        }
    }
    found.sort_unstable();
    found
}

fn products_in_loops(code: &Code) -> Vec<usize> {
    let mut found = Vec::new();
    for at in code.loops().flatten() {
        match code.steps[at].action {
            Action::Assign(Operation::Binary(Binary::Multiply)) => found.push(at),
            // A power that has become a product is an improvement too.
            Action::Assign(Operation::Binary(Binary::Power)) => found.extend([at, at]),
            _ => {}
        }
    }
    found
}

/// The operations that do not commute, and whose second operand was made after their first.
fn first_operands_first(code: &Code) -> Vec<usize> {
    let is_waiting = |&at: &usize| {
        let step = &code.steps[at];
        matches!(step.action, Action::Assign(Operation::Binary(operator)) if !commutes(operator))
            && matches!(step.operands[0], Operand::Name(first) if code.names[first].is_temporary)
            && code.steps[at - 1].result == Some(step.operands[1])
    };
    (1..code.steps.len()).filter(is_waiting).collect()
}

fn uses_of_names(code: &Code) -> Vec<usize> {
    let steps = code.steps.iter().enumerate().filter(|(_, step)| !matches!(step.action, Action::Assume(..)));
    steps.flat_map(|(at, step)| step.reads().map(move |_| at)).collect()
}
