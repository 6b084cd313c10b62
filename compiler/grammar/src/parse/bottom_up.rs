//! Runs the two bottom-up drivers over a sentence.

use super::{Cause, Parse, Stuck, TreeBuilder, next_token, step_limit, unexpected};
use crate::precedence::{Action, Matrix, Parser, Relation};
use crate::{Grammar, Production, Terminal, lr};

/// A step of an LR parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftReduceStep {
    /// The production that was reduced; none for a shift.
    pub reduced: Option<Production>,
    /// The state that was entered.
    pub state: lr::State,
}

/// Parses with LR tables that were made from `grammar`.
pub fn shift_reduce(grammar: &Grammar, tables: &lr::Tables, tokens: &[Terminal]) -> Parse<ShiftReduceStep> {
    let mut parser = lr::Parser::new(tables);
    let mut tree = TreeBuilder::new(grammar);
    let mut steps = Vec::new();
    let limit = step_limit(grammar, tokens);
    while steps.len() < limit {
        let next = next_token(tokens, tree.tokens());
        let reduced = match parser.action(next) {
            lr::Action::Shift(state) => {
                parser.shift(state, ());
                tree.shift(next);
                None
            }
            lr::Action::Reduce(production) => {
                parser.reduce(production, |_| ());
                tree.reduce(production);
                Some(production)
            }
            lr::Action::Accept => return Parse { steps, result: Ok(tree.finish()) },
            lr::Action::Error => {
                return Parse { steps, result: Err(unexpected(grammar, tree.tokens(), |it| parser.accepts(&[it]))) };
            }
        };
        steps.push(ShiftReduceStep { reduced, state: parser.state() });
    }
    // A few of the endless reductions show what goes round.
    steps.truncate(steps.iter().rposition(|step| step.reduced.is_none()).unwrap_or(0) + 10);
    Parse { steps, result: Err(Stuck { token: tree.tokens(), cause: Cause::Endless }) }
}

/// A step of an operator-precedence parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrecedenceStep {
    /// The token was pushed, on `<` or `=`.
    Shift(Relation),
    /// The handle, which is this many symbols, became a nonterminal.
    Reduce(usize),
}

/// Parses by operator precedence. The grammar must be an operator grammar, or some sentences will be refused.
pub fn precedence(grammar: &Grammar, tokens: &[Terminal]) -> Parse<PrecedenceStep> {
    let tables = Matrix::new(grammar).tables();
    let mut parser = Parser::new(&tables);
    let mut tree = TreeBuilder::new(grammar);
    let mut steps = Vec::new();
    let mut token = 0;
    let result = loop {
        let next = next_token(tokens, token);
        match parser.action(next) {
            Action::Shift => {
                steps.extend(tables.relation(parser.top(), next).map(PrecedenceStep::Shift));
                parser.shift(next, ());
                token += 1;
            }
            Action::Reduce => {
                let length = parser.handle_length();
                if !parser.reduce(|_, _| ()) {
                    break Err(Stuck { token, cause: Cause::Handle(length) });
                }
                tree.reduce_handle(parser.productions().collect());
                steps.push(PrecedenceStep::Reduce(length));
            }
            Action::Accept => {
                tree.decide(grammar.start());
                break Ok(tree.finish());
            }
            Action::Error => break Err(unexpected(grammar, token, |it| parser.action(it) != Action::Error)),
        }
    };
    Parse { steps, result }
}
