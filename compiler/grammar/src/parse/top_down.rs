//! The predictive parser. Its stack holds what is still to be found, as the calls of recursive descent would.

use index_vec::{IndexVec, index_vec};

use super::tree::TreeBuilder;
use super::{Cause, Parse, Stuck, next_token, step_limit, unexpected};
use crate::{Grammar, Nonterminal, Production, Symbol, Terminal, ll1};

/// A step of a top-down parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopDownStep {
    /// Replace the nonterminal on top of the stack by this right side. Recursive descent calls its procedure.
    Expand(Production),
    /// The terminal on top of the stack is the next token: drop both.
    Match,
    /// All of this right side has been found. Recursive descent returns.
    Return(Production),
}

enum Goal {
    Find(Symbol),
    Return(Production),
}

/// Parses by the LL(1) table. At a conflict it takes the first of [`ll1::Table::productions`].
pub fn top_down(grammar: &Grammar, tokens: &[Terminal]) -> Parse<TopDownStep> {
    let mut parser = Parser {
        grammar,
        table: ll1::Table::new(grammar),
        goals: vec![Goal::Find(Terminal::END.into()), Goal::Find(grammar.start().into())],
        begun_at: index_vec![None; grammar.nonterminals.len()],
        tree: TreeBuilder::new(grammar),
    };
    let mut steps = Vec::new();
    let limit = 2 * step_limit(grammar, tokens);
    loop {
        match parser.step(next_token(tokens, parser.tree.tokens())) {
            Ok(Some(step)) if steps.len() < limit => steps.push(step),
            Ok(Some(_)) => {
                steps.truncate(steps.iter().rposition(|step| *step == TopDownStep::Match).map_or(0, |at| at + 1));
                return Parse { steps, result: Err(Stuck { token: parser.tree.tokens(), cause: Cause::Endless }) };
            }
            Ok(None) => return Parse { steps, result: Ok(parser.tree.finish()) },
            Err(stuck) => return Parse { steps, result: Err(stuck) },
        }
    }
}

struct Parser<'g> {
    grammar: &'g Grammar,
    table: ll1::Table<'g>,
    goals: Vec<Goal>,
    /// The token at which each unfinished nonterminal was last expanded.
    begun_at: IndexVec<Nonterminal, Option<usize>>,
    tree: TreeBuilder<'g>,
}

impl Parser<'_> {
    /// Takes a step, or none if the sentence is complete.
    fn step(&mut self, next: Terminal) -> Result<Option<TopDownStep>, Stuck> {
        Ok(match self.goals.pop() {
            Some(Goal::Find(Symbol::Nonterminal(wanted))) => Some(TopDownStep::Expand(self.expand(wanted, next)?)),
            Some(Goal::Find(Symbol::Terminal(wanted))) if wanted != next => {
                return Err(unexpected(self.grammar, self.tree.tokens(), |terminal| terminal == wanted));
            }
            Some(Goal::Return(production)) => {
                self.begun_at[self.grammar[production].left] = None;
                self.tree.reduce(production);
                Some(TopDownStep::Return(production))
            }
            _ if next == Terminal::END => None,
            _ => {
                self.tree.shift(next);
                Some(TopDownStep::Match)
            }
        })
    }

    fn expand(&mut self, nonterminal: Nonterminal, next: Terminal) -> Result<Production, Stuck> {
        let token = self.tree.tokens();
        let predict = |terminal| self.table.productions(nonterminal, terminal).next();
        let production = predict(next).ok_or_else(|| unexpected(self.grammar, token, |it| predict(it).is_some()))?;
        if self.begun_at[nonterminal].replace(token) == Some(token) {
            return Err(Stuck { token, cause: Cause::LeftRecursion(nonterminal) });
        }
        self.goals.push(Goal::Return(production));
        self.goals.extend(self.grammar[production].right.iter().rev().copied().map(Goal::Find));
        Ok(production)
    }
}
