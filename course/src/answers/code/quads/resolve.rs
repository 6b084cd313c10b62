//! From rows to a [`Routine`]. What is no quadruple, though it can be read, is a mistake here.

use std::collections::{HashMap, HashSet};

use sicpas_base::word::{MAXINT, MININT};
use sicpas_base::{Message, message};
use sicpas_compiler::ids::{MAIN, RoutineId};
use sicpas_compiler::operator::{Binary, Relation};
use sicpas_compiler::value::Value;

use super::declarations::{Declarations, Variable};
use super::links::{arguments_of_calls, destination, places};
use super::notation::Statement;
use super::routine::{Action, Address, Name, Named, Names, Operand, Operation, Routine, Step};
use super::rows::Row;
use crate::answers::code::formula::Formula;
use crate::answers::verdict::Mistake;

/// What a question says of all its routines.
pub(super) struct Context {
    pub(super) declarations: Declarations,
    /// Whether the last values of the program's variables are asked for, and not only its output.
    pub(super) keeps_variables: bool,
    /// Whether the program is an expression, whose value is the last result.
    pub(super) has_value: bool,
    /// Whether CHECK rows are asked for.
    pub(super) has_checks: bool,
}

/// Resolves several versions of one routine.
pub(super) struct Resolver<'c> {
    context: &'c Context,
    routine: RoutineId,
    pub(super) names: Names,
    variables: HashMap<String, Name>,
    /// The rest is about the version in hand.
    temporaries: HashMap<String, Name>,
    assigned: HashSet<String>,
    /// Spellings that are temporaries, though a variable differs from each only in letter case.
    pub(super) apart: HashSet<String>,
    steps: Vec<Step>,
    row: usize,
}

type Resolved<T> = Result<T, Message>;

impl<'c> Resolver<'c> {
    pub(super) fn new(context: &'c Context, routine: RoutineId) -> Self {
        Self {
            context,
            routine,
            names: Names::new(),
            variables: HashMap::new(),
            temporaries: HashMap::new(),
            assigned: HashSet::new(),
            apart: HashSet::new(),
            steps: Vec::new(),
            row: 0,
        }
    }

    pub(super) fn resolve(&mut self, rows: &[Row]) -> Result<Routine, Mistake> {
        self.temporaries.clear();
        self.steps.clear();
        self.assigned =
            rows.iter().filter_map(|row| assigned_name(&row.statement)).map(|name| self.key(name)).collect();
        let arguments = arguments_of_calls(rows)?;
        let mut starts = Vec::new();
        let mut jumps = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            starts.push(self.steps.len());
            self.row = row.position;
            let arguments = arguments.get(&at).map_or(&[][..], Vec::as_slice);
            self.statement(&row.statement, arguments).map_err(|reason| Mistake::in_row(row.position, reason))?;
            if let Statement::Jump(target) | Statement::Branch { target, .. } = &row.statement {
                jumps.push((self.steps.len() - 1, target));
            }
        }
        starts.push(self.steps.len());
        let last_result = self.steps.iter().rev().find_map(|step| step.result);
        let value = last_result.filter(|_| self.context.has_value && self.routine == MAIN);
        self.emit(Action::Return, value.into_iter().collect(), None);

        let places = places(rows);
        for (step, label) in jumps {
            let step = &mut self.steps[step];
            let place = destination(&places, label, rows).map_err(|reason| Mistake::in_row(step.row, reason))?;
            if let Action::Jump(target) | Action::Branch(_, target) = &mut step.action {
                *target = starts[place];
            }
        }
        Ok(Routine { steps: std::mem::take(&mut self.steps) })
    }

    /// What a name is known by.
    fn key(&self, spelling: &str) -> String {
        if self.apart.contains(spelling) { format!("{spelling}'") } else { spelling.to_uppercase() }
    }

    /// The results that are spelt as a variable is, but for their letter case. That of the last row is no temporary.
    pub(super) fn lookalikes(&self, rows: &[Row]) -> HashSet<String> {
        let is_lookalike = |name: &&str| {
            let variable = self.context.declarations.look_up(self.routine, &name.to_uppercase());
            variable.is_some_and(|(_, variable)| variable.spelling != *name)
        };
        let last = rows.len().saturating_sub(1);
        rows[..last]
            .iter()
            .filter_map(|row| assigned_name(&row.statement))
            .filter(is_lookalike)
            .map(str::to_owned)
            .collect()
    }

    /// `A(t)`, where A is an array, as `A[t]`.
    fn as_element(&self, name: &str, subscripts: &[Formula]) -> Option<Formula> {
        let (_, variable) = self.context.declarations.look_up(self.routine, &name.to_uppercase())?;
        variable.is_array.then(|| Formula::Element(Formula::Name(name.to_owned()).into(), subscripts.to_vec()))
    }

    fn emit(&mut self, action: Action, operands: Vec<Operand>, result: Option<Operand>) {
        self.steps.push(Step { action, operands, result, row: self.row });
    }

    fn statement(&mut self, statement: &Statement, parameters: &[&Formula]) -> Resolved<()> {
        let (action, operands) = match statement {
            Statement::Assign { to, value } => return self.assignment(to, value),
            Statement::Call { callee, arguments, result: Some(to) }
                if let Some(element) = self.as_element(callee, arguments) =>
            {
                return self.assignment(to, &element);
            }
            Statement::Call { callee, arguments, result } => {
                let arguments: Vec<&Formula> = arguments.iter().chain(parameters.iter().copied()).collect();
                return self.call(callee.to_uppercase(), &arguments, result.as_ref());
            }
            Statement::Jump(_) => (Action::Jump(0), Vec::new()),
            Statement::Branch { relation, left, right, .. } => (Action::Branch(*relation, 0), vec![left, right]),
            Statement::Return(value) => (Action::Return, value.iter().collect()),
            Statement::Check { value, range } if self.context.has_checks => {
                (Action::Call { callee: format!("CHECK {range}"), is_own: false }, vec![value])
            }
            Statement::Check { value, range } => {
                let (low, high) = range.split_once("..").unwrap_or_default();
                (Action::Assume(low.parse().unwrap_or(MININT), high.parse().unwrap_or(MAXINT)), vec![value])
            }
            Statement::Parameter(_) | Statement::Nothing => return Ok(()),
        };
        let operands = self.operands(&operands)?;
        self.emit(action, operands, None);
        Ok(())
    }

    fn assignment(&mut self, to: &Formula, value: &Formula) -> Resolved<()> {
        let (operation, operands) = match value {
            Formula::Unary(operator, operand) => (Operation::Unary(*operator), self.operands(&[operand])?),
            Formula::Binary(operator, left, right) => (Operation::Binary(*operator), self.operands(&[left, right])?),
            Formula::Compare(relation, left, right) => return self.truth_value(to, *relation, &[left, right]),
            _ => (Operation::Copy, self.operands(&[value])?),
        };
        let result = self.place(to)?;
        self.emit(Action::Assign(operation), operands, Some(result));
        Ok(())
    }

    /// `t = a < b` is a choice between 1 and 0.
    fn truth_value(&mut self, to: &Formula, relation: Relation, operands: &[&Formula]) -> Resolved<()> {
        let (operands, result, start) = (self.operands(operands)?, Some(self.place(to)?), self.steps.len());
        let truth = |value| vec![Operand::Constant(Value::Word(value))];
        self.emit(Action::Branch(relation, start + 3), operands, None);
        self.emit(Action::Assign(Operation::Copy), truth(0), result);
        self.emit(Action::Jump(start + 4), Vec::new(), None);
        self.emit(Action::Assign(Operation::Copy), truth(1), result);
        Ok(())
    }

    fn call(&mut self, callee: String, arguments: &[&Formula], result: Option<&Formula>) -> Resolved<()> {
        let declarations = &self.context.declarations;
        let result = result.map(|result| self.place(result)).transpose()?;
        if callee == "XREAD" {
            let places = arguments.iter().map(|argument| self.place(argument)).collect::<Resolved<Vec<_>>>()?;
            for place in places.into_iter().chain(result) {
                self.emit(Action::Read, Vec::new(), Some(place));
            }
            return Ok(());
        }
        let mut operands = self.operands(arguments)?;
        for (position, operand) in operands.iter_mut().enumerate() {
            match *operand {
                _ if !declarations.takes_address(&callee, position) => {}
                Operand::Name(name) => *operand = Operand::Address(Address { base: Some(name), ..Address::default() }),
                Operand::Memory(address) => *operand = Operand::Address(address),
                _ => {}
            }
        }
        self.emit(Action::Call { is_own: declarations.is_own(&callee), callee }, operands, result);
        Ok(())
    }

    fn place(&mut self, formula: &Formula) -> Resolved<Operand> {
        match (self.operand(formula)?, formula) {
            (Operand::Address(address), Formula::Name(_)) => Ok(Operand::Memory(address)),
            (
                place @ (Operand::Name(_) | Operand::Memory(_)),
                Formula::Name(_) | Formula::Element(..) | Formula::Target(_) | Formula::Call(..),
            ) => Ok(place),
            _ => Err(message!("quads-constant-result")),
        }
    }

    fn operands(&mut self, formulas: &[&Formula]) -> Resolved<Vec<Operand>> {
        formulas.iter().map(|formula| self.operand(formula)).collect()
    }

    fn operand(&mut self, formula: &Formula) -> Resolved<Operand> {
        let whole = |name| Operand::Address(Address { base: Some(name), ..Address::default() });
        Ok(match formula {
            Formula::Whole(value) => Operand::Constant(Value::Word(word(*value)?)),
            Formula::Real(value) => Operand::Constant(Value::Real(*value)),
            Formula::Text(text) => match *text.as_bytes() {
                [b'\'', character, b'\''] => Operand::Constant(Value::Word(character.into())),
                _ => whole(self.text(text)),
            },
            Formula::Name(spelling) if let Some(value) = self.constant(spelling) => Operand::Constant(value),
            Formula::Name(spelling) => {
                let name = self.name(spelling, false);
                if self.names.is_array(name) { whole(name) } else { Operand::Name(name) }
            }
            Formula::Element(..) | Formula::Target(_) => Operand::Memory(self.address(formula)?),
            Formula::Call(name, subscripts) if let Some(element) = self.as_element(name, subscripts) => {
                self.operand(&element)?
            }
            Formula::Address(place) => Operand::Address(self.address(place)?),
            _ => return Err(message!("quads-several-operations")),
        })
    }

    fn address(&mut self, place: &Formula) -> Resolved<Address> {
        let not_worked_out = || message!("quads-subscript-not-worked-out");
        match place {
            Formula::Name(spelling) => Ok(Address { base: Some(self.name(spelling, true)), ..Address::default() }),
            Formula::Text(text) => Ok(Address { base: Some(self.text(text)), ..Address::default() }),
            Formula::Target(pointer) => match self.operand(pointer)? {
                Operand::Name(name) => Ok(Address { pointer: Some(name), ..Address::default() }),
                Operand::Constant(Value::Word(offset)) => Ok(Address { offset, ..Address::default() }),
                _ => Err(not_worked_out()),
            },
            Formula::Element(array, subscripts) if !matches!(**array, Formula::Element(..)) => {
                let mut address = self.address(array)?;
                // In `t1[t2]`, the first name holds an address.
                if address.base.is_some_and(|base| !self.names.is_array(base)) {
                    address.pointer = address.base.take();
                }
                let (index, offset) = match subscripts.as_slice() {
                    [Formula::Binary(Binary::Add, index, offset)] if let Formula::Whole(offset) = **offset => {
                        (&**index, offset)
                    }
                    [Formula::Binary(Binary::Subtract, index, offset)] if let Formula::Whole(offset) = **offset => {
                        (&**index, -offset)
                    }
                    [index] => (index, 0),
                    _ => return Err(not_worked_out()),
                };
                match self.operand(index) {
                    Ok(Operand::Name(index)) => Ok(Address { index: Some(index), offset: word(offset)?, ..address }),
                    Ok(Operand::Constant(Value::Word(first))) => {
                        Ok(Address { offset: first + word(offset)?, ..address })
                    }
                    _ => Err(not_worked_out()),
                }
            }
            _ => Err(not_worked_out()),
        }
    }

    fn constant(&self, spelling: &str) -> Option<Value> {
        let (declarations, key) = (&self.context.declarations, spelling.to_uppercase());
        let is_variable = self.assigned.contains(&key) || declarations.look_up(self.routine, &key).is_some();
        declarations.constant(self.routine, &key).filter(|_| !is_variable)
    }

    /// A string or a set is an array that is known by its text.
    fn text(&mut self, text: &str) -> Name {
        let variable = Variable { spelling: text.to_owned(), is_array: true, ..Variable::default() };
        let named = Named { variable, is_temporary: false, is_result: false };
        *self.variables.entry(text.to_owned()).or_insert_with(|| self.names.add(named))
    }

    /// A temporary that has parts, and that no row sets as a whole, is an array.
    fn name(&mut self, spelling: &str, has_parts: bool) -> Name {
        let key = self.key(spelling);
        if let Some(&name) = self.variables.get(&key).or(self.temporaries.get(&key)) {
            return name;
        }
        let Some((owner, variable)) = self.context.declarations.look_up(self.routine, &key) else {
            let is_array = has_parts && !self.assigned.contains(&key);
            let variable = Variable { spelling: spelling.to_owned(), is_array, ..Variable::default() };
            let name = self.names.add(Named { variable, is_temporary: true, is_result: false });
            self.temporaries.insert(key, name);
            return name;
        };
        let outlives = if self.routine == MAIN { self.context.keeps_variables } else { variable.is_static };
        let is_result = (outlives || owner != self.routine) && !variable.is_counter;
        let name = self.names.add(Named { variable: variable.clone(), is_temporary: false, is_result });
        self.variables.insert(key, name);
        name
    }
}

fn word(value: i64) -> Resolved<i32> {
    let fitted = i32::try_from(value).ok().filter(|value| (MININT..=MAXINT).contains(value));
    fitted.ok_or_else(|| message!("quads-too-large", value))
}

fn assigned_name(statement: &Statement) -> Option<&str> {
    match statement {
        Statement::Assign { to: Formula::Name(name), .. }
        | Statement::Call { result: Some(Formula::Name(name)), .. } => Some(name),
        _ => None,
    }
}
