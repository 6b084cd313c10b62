//! The verdict on one routine of an answer.

use sicpas_base::message;
use sicpas_compiler::operator::{Binary, Unary};
use sicpas_compiler::quad::commutes;

use super::example::Example;
use super::notation::Statement;
use super::proof::are_equivalent;
use super::resolve::Resolver;
use super::routine::{Action, Name, Names, Operand, Operation, Routine, Step};
use super::rows::Row;
use super::search::{self, Finding, SHORT_RUN, Search};
use super::slips;
use super::trial::Trial;
use crate::answers::verdict::Mistake;

pub(super) enum Judgement {
    Right,
    /// With how many of its steps earn credit.
    Wrong(Mistake, usize),
    /// It could be neither proved right nor shown wrong. The row, if any, could not be tried.
    Undecided(Option<usize>),
}

/// `references` are the plain quadruples, the key, and perhaps other right translations.
pub(super) fn meaning(references: &[Routine], answer: &Routine, names: &Names) -> Judgement {
    let (plain, key) = (&references[0], &references[1]);
    let converts = |step: &Step| step.action == Action::Assign(Operation::Unary(Unary::Float));
    if key.steps.iter().any(converts) && !answer.steps.iter().any(converts) {
        let reason = message!("quads-no-conversion");
        return Judgement::Wrong(Mistake::new(reason), alike(key, answer, names));
    }
    // Most wrong answers fail the first trial, which is quicker than a proof.
    let may_agree = |right| Trial::new([right, answer], names, search::first_inputs(), SHORT_RUN).difference.is_none();
    let is_proved = references.iter().any(|right| may_agree(right) && are_equivalent([right, answer], names));
    // The proof does not see a division that has been moved to where its divisor may be zero.
    if is_proved && !answer.steps.iter().any(may_divide_by_zero) {
        return Judgement::Right;
    }
    let mut against = plain;
    let mut finding = Search::new([plain, answer], names).find();
    // The optimiser knows what a callee leaves alone, so the key itself may differ in a trial that lets it change anything.
    if let Finding::Differs(trial) = &finding
        && Trial::new([plain, key], names, trial.inputs.clone(), trial.runs[0].steps).difference.is_some()
    {
        against = key;
        finding = Search::new([key, answer], names).find();
    }
    match finding {
        Finding::Differs(trial) if let Some(difference) = trial.difference => {
            let example = Example { routines: [against, answer], names, trial: &trial, difference };
            match slips::recognise(&example, references) {
                Some(mistake) => Judgement::Wrong(mistake, size(key).saturating_sub(1)),
                None => {
                    let mistake = Mistake { row: example.row(), column: None, reason: example.describe() };
                    Judgement::Wrong(mistake, alike(key, answer, names))
                }
            }
        }
        Finding::Untried(row) if !is_proved => Judgement::Undecided(row),
        _ => Judgement::Right,
    }
}

/// The credit for the rows that are quadruples, in an answer where some are not.
pub(super) fn credit_for_rest(key: &Routine, rows: &[Row], resolver: &mut Resolver) -> usize {
    let mut steps = Vec::new();
    for row in rows {
        let mut row = row.clone();
        if let Statement::Jump(target) | Statement::Branch { target, .. } = &row.statement {
            row.labels = vec![target.clone()];
        }
        if let Ok(mut routine) = resolver.resolve(&[row]) {
            routine.steps.pop();
            steps.append(&mut routine.steps);
        }
    }
    steps.extend(key.steps.last().cloned());
    alike(key, &Routine { steps }, &resolver.names)
}

fn may_divide_by_zero(step: &Step) -> bool {
    matches!(step.action, Action::Assign(Operation::Binary(Binary::Divide | Binary::Modulo)))
        && !matches!(step.operands[1], Operand::Constant(divisor) if divisor.real() != 0.0)
}

/// How many steps of a routine stand for rows.
pub(super) fn size(routine: &Routine) -> usize {
    routine.steps.len() - 1
}

/// How many of the key's steps the answer has, if temporaries and targets are not told apart. So a step that rightly
/// goes on from a wrong value earns its credit. Steps that the answer has beyond the key's number are taken off.
fn alike(key: &Routine, answer: &Routine, names: &Names) -> usize {
    let shapes =
        |routine: &Routine| routine.steps[..size(routine)].iter().map(|step| shape(step, names)).collect::<Vec<_>>();
    let matched = crate::answers::code::in_common(&shapes(key), &shapes(answer));
    matched * size(key) / size(key).max(size(answer)).max(1)
}

fn shape(step: &Step, names: &Names) -> String {
    let mut step = step.clone();
    step.rename(|name| if names[name].is_temporary { Name(usize::MAX) } else { name });
    let mut operands: Vec<String> = step.operands.iter().map(|operand| format!("{operand:?}")).collect();
    match &mut step.action {
        Action::Assign(Operation::Binary(operator)) if commutes(*operator) => operands.sort(),
        Action::Jump(target) | Action::Branch(_, target) => *target = 0,
        _ => {}
    }
    // An operation earns the same whether its result goes to a temporary or straight to its variable.
    let result = step.result.filter(|_| matches!(step.action, Action::Assign(Operation::Copy) | Action::Read));
    format!("{:?} {operands:?} {result:?}", step.action)
}
