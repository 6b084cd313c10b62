//! Assigning a string. Where it is safe, the value is built in the target and not in a hidden string that must then be
//! copied: `t := a + b` is `t := a; t := t + b`, and `s := s + a + b` only appends.

use super::Checker;
use super::set_assignment::{is_same_place, library_call};
use super::strings::LONGEST;
use super::typed::{Argument, Expression, Place, PlaceKind, Statement, StatementKind, Storage};
use super::types::Types;
use crate::ids::VariableId;
use crate::operator::Relation;

impl Checker {
    pub(super) fn assign_string(&mut self, target: Place, room: i32, source: Place) {
        let PlaceKind::Computed(statements, hidden) = &source.kind else {
            return self.store_string(target, room, source);
        };
        let steps: Option<Vec<_>> = statements.iter().map(|statement| step_into(*hidden, statement)).collect();
        match steps.filter(|_| target.is_fixed()).as_deref() {
            Some([("XSCOPY", [Argument::Address(whole), Argument::Value(first), Argument::Value(count)])])
                if !whole.calls() && !first.calls && !count.calls =>
            {
                let count = self.at_most(count.clone(), room);
                self.emit_call(call!(self.body.span, "XSCOPY", target, whole.clone(), first.clone(), count));
            }
            Some([("XSTORE", [_, Argument::Address(head)]), ("XSJOIN", [_, Argument::Address(tail)])])
                if let Some(character) = only_character(head).filter(|_| self.room(head.ty) == Some(1))
                    && is_same_place(tail, &target) =>
            {
                self.emit_call(call!(self.body.span, "XSLEAD", target, self.declared_room(room), character));
            }
            Some([("XSTORE", [_, Argument::Address(head)]), tails @ ..])
                if tails.iter().all(|(_, arguments)| self.is_apart(&arguments[1], &target)) =>
            {
                self.concatenate_in(target, room, head, tails);
            }
            _ => self.store_string(target, room, source),
        }
    }

    fn store_string(&mut self, target: Place, room: i32, source: Place) {
        self.emit_call(call!(self.body.span, "XSTORE", target, room, source));
    }

    /// Every operand is evaluated before the target changes.
    fn concatenate_in(&mut self, target: Place, room: i32, head: &Place, tails: &[Step]) {
        let head = self.found(head.clone());
        let mut calls = Vec::new();
        for &(routine, arguments) in tails {
            let (span, room) = (self.body.span, self.declared_room(room));
            calls.extend(match arguments[1].clone() {
                Argument::Value(character) => Some(call!(span, routine, target.clone(), room, self.kept(character))),
                Argument::Address(tail) => Some(call!(span, routine, target.clone(), room, self.found(tail))),
                Argument::Routine(_) | Argument::Parameter(_) => None,
            });
        }
        if !is_same_place(&head, &target) {
            self.store_string(target, room, head);
        }
        calls.into_iter().for_each(|call| self.emit_call(call));
    }

    fn found(&mut self, place: Place) -> Place {
        if let PlaceKind::Constant(_) = place.kind { place } else { self.evaluate_once(place) }
    }

    /// A count of characters, cut to what there is room for.
    fn at_most(&mut self, count: Expression, room: i32) -> Expression {
        let span = count.span;
        if room == LONGEST || self.known_word(&count).is_some_and(|count| count <= room) {
            return count;
        }
        let (kept, most) = (self.scratch(Types::INTEGER, span), Expression::integer(room, span));
        self.emit(StatementKind::Assign(kept.clone(), count));
        let is_too_many = kept.clone().load().compare(Relation::Greater, most.clone(), span);
        self.emit_if(is_too_many, |this| this.emit(StatementKind::Assign(kept.clone(), most)));
        kept.load()
    }

    /// Whether the operand, once it has been evaluated, cannot be changed by a store into the target.
    fn is_apart(&self, operand: &Argument, target: &Place) -> bool {
        let (Argument::Address(operand), PlaceKind::Variable(target)) = (operand, &target.whole().kind) else {
            return true;
        };
        let is_direct = |variable: VariableId| self.program.variables[variable].storage != Storage::Reference;
        match operand.whole().kind {
            PlaceKind::Constant(_) => true,
            PlaceKind::Computed(_, hidden) => is_direct(hidden),
            PlaceKind::Variable(variable) if variable == *target => false,
            PlaceKind::Variable(variable) if is_direct(variable) && is_direct(*target) => true,
            PlaceKind::Variable(variable) => {
                self.cannot_lead_to(variable, *target) || self.cannot_lead_to(*target, variable)
            }
            _ => false,
        }
    }

    /// A VAR parameter was given its address before the routine had any variables.
    fn cannot_lead_to(&self, reference: VariableId, variable: VariableId) -> bool {
        let variable = &self.program.variables[variable];
        self.program.routines[self.here].parameters.contains(&reference)
            && variable.storage == Storage::Automatic
            && variable.owner == self.here
    }
}

/// A routine of the library, and its arguments after the first.
type Step<'a> = (&'static str, &'a [Argument]);

/// The statement, if it is one of the calls that give the hidden string its value.
fn step_into(hidden: VariableId, statement: &Statement) -> Option<Step<'_>> {
    match library_call(statement)? {
        (routine @ ("XSCOPY" | "XSTORE" | "XSJOIN" | "XSPUSH"), [Argument::Address(first), others @ ..]) => {
            matches!(first.kind, PlaceKind::Variable(variable) if variable == hidden).then_some((routine, others))
        }
        _ => None,
    }
}

/// The character, if the string is made by setting just that and the length.
fn only_character(string: &Place) -> Option<Expression> {
    let PlaceKind::Computed(statements, _) = &string.kind else { return None };
    match &statements[..] {
        [
            Statement { kind: StatementKind::Assign(_, character), .. },
            Statement { kind: StatementKind::Assign(..), .. },
        ] => Some(character.clone()),
        _ => None,
    }
}
