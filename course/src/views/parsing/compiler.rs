//! The compiler's own parse, in which a shift-reduce parser hands each expression to an operator-precedence parser.
//!
//! Nothing is parsed here. The compiler has recorded its steps, and these tables replay them.

use sicpas_base::{Message, message};
use sicpas_compiler::syntax::{Event, Step};
use sicpas_grammar::parse::{Cause, PrecedenceStep, Stuck};
use sicpas_grammar::precedence::Relation;

use super::precedence::{self, Stack};
use super::shift_reduce::StateStack;
use super::{Sentence, top_of};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Growth, Table, row};

impl Sentence<'_> {
    /// Every step of both parsers. A row shows the stack of the one that is at work.
    ///
    /// `is_refused` says that the compiler has found an error, which may be one that the parser lets pass.
    pub(crate) fn both_parsers(&self, steps: &[Step], is_refused: bool, page: &mut Page) -> Outcome {
        let title = message!("shift-reduce-title", grammar = self.grammar_name);
        page.table(Table::new(title, ["step", "states", "stack", "relation", "input", "action"]))?;
        let mut stack = StateStack::new();
        let mut operators: Option<Stack> = None;
        for (number, step) in (1..).zip(steps) {
            let (states, symbols) = match &operators {
                Some(operators) => (String::new(), operators.shown()),
                None => (top_of(&stack.states), top_of(&stack.symbols)),
            };
            let action = match (&step.event, &mut operators) {
                (&Event::Shift(state), _) => stack.shift(self, step.next, state),
                (&Event::Reduce(production, state), _) => stack.reduce(self, production, state),
                (Event::HandOver, _) => {
                    operators = Some(Stack::new(Message::verbatim(""), page.medium()));
                    message!("step-hand-over")
                }
                (&Event::OperatorShift(relation), Some(operators)) => {
                    operators.shift(self, step.next, relation);
                    message!("step-shift")
                }
                (&Event::OperatorReduce { length, .. }, Some(operators)) => {
                    let handle = operators.handle(length);
                    message!("step-reduce-handle", handle, node = operators.reduce(length))
                }
                (&Event::HandBack(state), _) => {
                    operators = None;
                    stack.push("<expression>", state);
                    message!("step-hand-back")
                }
                (Event::Accept, _) if is_refused => message!("step-refused"),
                _ => self.last_action(step),
            };
            let sign = relation(&step.event).map(|relation| precedence::sign(relation, page.medium()));
            page.row(row![number, states, symbols, sign, self.input(step.next), action])?;
            page.grow(|| match step.event {
                Event::Shift(_) => self.taken(step.next),
                Event::Reduce(production, _) => self.reduced(production),
                Event::HandBack(_) => Growth::join("<expression>", 1),
                _ => operators.as_ref().map(|stack| self.grown_by_operators(stack, step)).unwrap_or_default(),
            });
        }
        if steps.iter().any(|step| step.event == Event::HandOver) {
            page.note(message!("hand-over-note"));
        }
        Ok(())
    }

    /// The steps of one expression, which starts on `line`, and the tree that they make.
    pub(crate) fn expression(&self, steps: &[Step], line: u32, page: &mut Page) -> Outcome {
        page.table(Table::new(message!("expression-title", line), precedence::COLUMNS))?;
        let mut stack = Stack::new(message!("expression-tree-title", line), page.medium());
        for (number, step @ &Step { next, .. }) in (1..).zip(steps) {
            let input = self.input(next);
            page.row(match step.event {
                Event::HandOver => row![number, "", "", input, message!("step-take-over")],
                Event::OperatorShift(relation) => stack.row(number, self, next, PrecedenceStep::Shift(relation)),
                Event::OperatorReduce { length, .. } => stack.row(number, self, next, PrecedenceStep::Reduce(length)),
                Event::Stuck(Cause::Handle(length)) => {
                    let sign = stack.sign(Relation::Greater);
                    row![number, stack.shown(), sign, input, self.last_action(step), "", stack.handle(length)]
                }
                Event::HandBack(_) => row![number, stack.shown(), "", input, message!("step-hand-back")],
                _ => row![number, stack.shown(), "", input, self.last_action(step)],
            })?;
            page.grow(|| self.grown_by_operators(&stack, step));
        }
        page.picture(&stack.trees)
    }

    fn grown_by_operators(&self, stack: &Stack, step: &Step) -> Vec<Growth> {
        match step.event {
            Event::OperatorShift(relation) => stack.growth(self, step.next, PrecedenceStep::Shift(relation)),
            Event::OperatorReduce { length, .. } => stack.growth(self, step.next, PrecedenceStep::Reduce(length)),
            _ => Vec::new(),
        }
    }

    /// An error is put briefly, because the compiler's own message follows the table.
    fn last_action(&self, step: &Step) -> Message {
        let why = match &step.event {
            Event::Stuck(Cause::Expected(_)) => message!("stuck-no-action", found = self.found(step.next)),
            Event::Stuck(cause) => self.explain(&Stuck { token: step.next, cause: cause.clone() }),
            _ => return message!("step-accept"),
        };
        message!("step-error", why)
    }
}

/// What the operator-precedence parser found between its topmost terminal and the next token.
fn relation(event: &Event) -> Option<Relation> {
    match event {
        Event::OperatorShift(relation) => Some(*relation),
        Event::OperatorReduce { .. } | Event::Stuck(Cause::Handle(_)) => Some(Relation::Greater),
        _ => None,
    }
}
