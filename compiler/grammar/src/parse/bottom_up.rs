//! Runs the two bottom-up drivers over a sentence.

use super::tree::Builder;
use super::{Cause, Parse, Stuck, Tree, next_token, step_limit, unexpected};
use crate::precedence::{Action, Matrix, Parser, Relation};
use crate::{Grammar, Nonterminal, Production, Symbol, Terminal, lr};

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
    let (mut parser, mut tree, mut steps) = (lr::Parser::new(tables), Builder::new(grammar), Vec::new());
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

/// A reduction whose production is not known until its parent's is.
struct Undecided {
    candidates: Vec<(Nonterminal, Production)>,
    /// The reductions that made the nonterminals of its handle.
    inner: Vec<usize>,
}

/// Parses by operator precedence. The grammar must be an operator grammar, or some sentences will be refused.
pub fn precedence(grammar: &Grammar, tokens: &[Terminal]) -> Parse<PrecedenceStep> {
    let tables = Matrix::new(grammar).tables();
    let mut parser = Parser::new(&tables);
    let (mut steps, mut reductions, mut token) = (Vec::new(), Vec::new(), 0);
    let result = loop {
        let next = next_token(tokens, token);
        match parser.action(next) {
            Action::Shift => {
                steps.extend(tables.relation(parser.top(), next).map(PrecedenceStep::Shift));
                parser.shift(next, None);
                token += 1;
            }
            Action::Reduce => {
                let handle = &parser.values()[parser.handle()..];
                let (length, inner) = (handle.len(), handle.iter().flatten().copied().collect());
                if !parser.reduce(|_, _| Some(reductions.len())) {
                    break Err(Stuck { token, cause: Cause::Handle(length) });
                }
                reductions.push(Undecided { candidates: parser.candidates().to_vec(), inner });
                steps.push(PrecedenceStep::Reduce(length));
            }
            Action::Accept => break Ok(decide(grammar, &reductions)),
            Action::Error => break Err(unexpected(grammar, token, |it| parser.action(it) != Action::Error)),
        }
    };
    Parse { steps, result }
}

/// Makes the full tree, from the root down: what a parent wants tells which candidate each `N` is, and by which chain
/// rules.
fn decide(grammar: &Grammar, reductions: &[Undecided]) -> Tree {
    enum Task {
        Shift(Terminal),
        Reduce(Production),
        Decide(usize, Nonterminal),
    }
    let mut tree = Builder::new(grammar);
    let mut tasks = vec![Task::Decide(reductions.len() - 1, grammar.start())];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Shift(terminal) => tree.shift(terminal),
            Task::Reduce(production) => tree.reduce(production),
            Task::Decide(reduction, wanted) => {
                let Undecided { candidates, inner } = &reductions[reduction];
                let &(_, production) = candidates.iter().find(|it| it.0 == wanted).expect("the parent's handle fitted");
                let is_chain = grammar[production].last_terminal().is_none();
                let mut below = if is_chain { vec![reduction] } else { inner.clone() };
                tasks.push(Task::Reduce(production));
                tasks.extend(grammar[production].right.iter().rev().map(|&symbol| match symbol {
                    Symbol::Terminal(terminal) => Task::Shift(terminal),
                    Symbol::Nonterminal(it) => Task::Decide(below.pop().expect("the handle has an N for each"), it),
                }));
            }
        }
    }
    tree.finish()
}
