//! The usual slips. One is recognised by undoing it: if the answer is then provably right, that was all that was wrong.

use sicpas_base::{Message, message};
use sicpas_compiler::operator::{Binary, Relation};
use sicpas_compiler::quad::listing::JUMPS;
use sicpas_compiler::quad::{commutes, mirrored, negated};
use sicpas_compiler::value::Value;

use super::example::Example;
use super::proof::are_equivalent;
use super::routine::{Action, Operand, Operation, Routine, Step};
use super::trial::{Difference, Trial};
use crate::answers::verdict::Mistake;

/// Slips are looked for only in a routine this short, and for so many steps.
const LONGEST: usize = 120;
const MOST_STEPS: usize = 300_000;
const MOST_PROOFS: usize = 24;

const ARITHMETIC: [Binary; 5] = [Binary::Add, Binary::Subtract, Binary::Multiply, Binary::Divide, Binary::Modulo];

/// In the order in which they are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    Exchanged,
    CopiedBackwards,
    Associativity,
    Precedence,
    Opposite,
    Boundary,
    Relation,
    Target,
    Operator,
    MissingJump,
    LowerBound,
    Width,
    BoundAndWidth,
}

impl Slip {
    fn reason(self, example: Message) -> Message {
        match self {
            Self::Exchanged => message!("quads-exchanged", example),
            Self::CopiedBackwards => message!("quads-copied-backwards"),
            Self::Associativity => message!("quads-associativity", example),
            Self::Precedence => message!("quads-precedence", example),
            Self::Opposite => message!("quads-opposite-jump", example),
            Self::Boundary => message!("quads-boundary", example),
            Self::Relation => message!("quads-wrong-relation", example),
            Self::Target => message!("quads-wrong-target", example),
            Self::Operator => message!("quads-wrong-operator", example),
            Self::MissingJump => message!("quads-missing-jump", example),
            Self::LowerBound => message!("quads-lower-bound", example),
            Self::Width => message!("quads-element-size", example),
            Self::BoundAndWidth => message!("quads-subscript-as-offset", example),
        }
    }
}

/// The one slip that explains an example, if there is one. `references` are the right routines.
pub(super) fn recognise(example: &Example, references: &[Routine]) -> Option<Mistake> {
    let [key, answer] = example.routines;
    if answer.steps.len() > LONGEST {
        return None;
    }
    let (mut steps, mut proofs) = (0, 0);
    let mut agree = |routines: [&Routine; 2], others: &[Routine]| {
        if steps > MOST_STEPS || proofs > MOST_PROOFS {
            return false;
        }
        let trial = Trial::new(routines, example.names, example.trial.inputs.clone(), example.trial.runs[0].steps);
        steps += trial.steps();
        proofs += usize::from(trial.difference.is_none());
        let is_proved = |right| are_equivalent([right, routines[1]], example.names);
        trial.difference.is_none() && [routines[0]].into_iter().chain(others).any(is_proved)
    };
    for (slip, mistaken) in forgetful(key) {
        if agree([&mistaken, answer], &[]) {
            let row = example.row().filter(|_| !matches!(example.difference, Difference::Stops));
            return Some(Mistake { row, column: None, reason: slip.reason(example.describe()) });
        }
    }
    let mut repairs: Vec<Repair> = (0..answer.steps.len()).flat_map(|at| repairs(answer, at)).collect();
    repairs.sort_by_key(|repair| repair.slip);
    let repair = repairs.into_iter().find(|repair| {
        let mut repaired = answer.clone();
        for (at, step) in &repair.steps {
            match repaired.steps.get_mut(*at) {
                Some(old) => *old = step.clone(),
                None => repaired.steps.push(step.clone()),
            }
        }
        agree([key, &repaired], &references[1..])
    })?;
    Some(Mistake::in_row(repair.steps[0].1.row, repair.slip.reason(example.describe())))
}

/// Some steps to put in place of the answer's, or after them.
struct Repair {
    slip: Slip,
    steps: Vec<(usize, Step)>,
}

fn repairs(answer: &Routine, at: usize) -> Vec<Repair> {
    let step = &answer.steps[at];
    let with = |slip, step| Repair { slip, steps: vec![(at, step)] };
    let doing = |slip, action| with(slip, Step { action, ..step.clone() });
    let mut repairs = Vec::new();
    match step.action {
        Action::Assign(Operation::Copy) if matches!(step.operands[0], Operand::Name(_) | Operand::Memory(_)) => {
            let operands = step.result.into_iter().collect();
            repairs
                .push(with(Slip::CopiedBackwards, Step { operands, result: Some(step.operands[0]), ..step.clone() }));
        }
        Action::Assign(Operation::Binary(operator)) => {
            if !commutes(operator) {
                repairs.push(with(
                    Slip::Exchanged,
                    Step { operands: vec![step.operands[1], step.operands[0]], ..step.clone() },
                ));
            }
            let others = ARITHMETIC.into_iter().filter(|&other| other != operator);
            repairs.extend(others.map(|other| doing(Slip::Operator, Action::Assign(Operation::Binary(other)))));
            repairs.extend((0..2).filter_map(|side| regrouped(answer, at, side)));
        }
        Action::Branch(relation, target) => {
            for (other, _) in JUMPS.into_iter().filter(|&(other, _)| other != relation) {
                let is_ordering = !matches!(relation, Relation::Equal | Relation::NotEqual);
                let slip = match other {
                    _ if other == negated(relation) => Slip::Opposite,
                    _ if is_ordering && other == negated(mirrored(relation)) => Slip::Boundary,
                    _ => Slip::Relation,
                };
                repairs.push(doing(slip, Action::Branch(other, target)));
            }
            repairs.extend((0..answer.steps.len()).map(|other| doing(Slip::Target, Action::Branch(relation, other))));
        }
        Action::Jump(_) => {
            repairs.extend((0..answer.steps.len()).map(|other| doing(Slip::Target, Action::Jump(other))))
        }
        _ => {}
    }
    if step.target().is_none()
        && step.action != Action::Return
        && answer.steps.iter().any(|it| it.target() == Some(at + 1))
    {
        // The step moves to the end, where there is room for a jump after it.
        let end = answer.steps.len();
        let jump = |target| Step { action: Action::Jump(target), operands: Vec::new(), result: None, row: step.row };
        let with_jump = |target| vec![(at, jump(end)), (end, step.clone()), (end + 1, jump(target))];
        repairs.extend((0..end).map(|target| Repair { slip: Slip::MissingJump, steps: with_jump(target) }));
    }
    repairs
}

/// `(a - b) + c` for `a - (b + c)`, or the reverse. `side` says which operand of the later step the earlier makes.
fn regrouped(answer: &Routine, at: usize, side: usize) -> Option<Repair> {
    let outer = &answer.steps[at];
    let made = outer.operands[side];
    let before = answer.steps[..at].iter().rposition(|step| step.result == Some(made))?;
    let inner = &answer.steps[before];
    let (Action::Assign(Operation::Binary(first)), Action::Assign(Operation::Binary(second))) =
        (&inner.action, &outer.action)
    else {
        return None;
    };
    let (inner_operands, outer_operands) = match side {
        0 => (vec![inner.operands[1], outer.operands[1]], vec![inner.operands[0], made]),
        _ => (vec![outer.operands[0], inner.operands[0]], vec![made, inner.operands[1]]),
    };
    let adds = |operator: &Binary| matches!(operator, Binary::Add | Binary::Subtract);
    let slip = if adds(first) == adds(second) { Slip::Associativity } else { Slip::Precedence };
    // The new inner operation comes just before the outer, since its operand may be made in between.
    let mut steps: Vec<Step> = answer.steps[before + 1..at].to_vec();
    steps.push(Step { action: outer.action.clone(), operands: inner_operands, ..inner.clone() });
    steps.push(Step { action: inner.action.clone(), operands: outer_operands, ..outer.clone() });
    let mut steps: Vec<(usize, Step)> = (before..).zip(steps).collect();
    steps.rotate_right(2);
    Some(Repair { slip, steps })
}

/// The key as someone would write it who forgets a part of the address formula, once or every time.
fn forgetful(key: &Routine) -> Vec<(Slip, Routine)> {
    let steps = &key.steps;
    let is_bound = |&at: &usize| {
        matches!((&steps[at - 1].action, &steps[at].action), (&Action::Assume(low, _), Action::Assign(Operation::Binary(Binary::Subtract)))
            if steps[at].operands == [steps[at - 1].operands[0], Operand::Constant(Value::Word(low))])
    };
    let is_width = |&at: &usize| {
        let indexes = |operand: &Operand| matches!(operand, Operand::Memory(it) | Operand::Address(it) if it.index == steps[at].written());
        steps[at].action == Action::Assign(Operation::Binary(Binary::Multiply))
            && steps[at..].iter().any(|step| step.operands.iter().chain(&step.result).any(indexes))
    };
    let bounds: Vec<usize> = (1..steps.len().min(2 * LONGEST)).filter(is_bound).collect();
    let widths: Vec<usize> = (0..steps.len().min(2 * LONGEST)).filter(is_width).collect();
    let mut omissions = Vec::new();
    for (slip, all) in [(Slip::LowerBound, &bounds), (Slip::Width, &widths)] {
        omissions.push((slip, all.clone()));
        omissions.extend(all.iter().filter(|_| all.len() > 1).map(|&one| (slip, vec![one])));
    }
    omissions.push((Slip::BoundAndWidth, [bounds, widths].concat()));
    let without = |(slip, omitted): (Slip, Vec<usize>)| {
        let mut routine = key.clone();
        for at in omitted {
            routine.steps[at].action = Action::Assign(Operation::Copy);
            routine.steps[at].operands.truncate(1);
        }
        (slip, routine)
    };
    omissions.into_iter().filter(|(_, omitted)| !omitted.is_empty()).map(without).collect()
}
