//! The trace of a shift-reduce parser (Fig. 5.14). A row shows the stack before its action.

use sicpas_base::{Message, message};
use sicpas_grammar::Production;
use sicpas_grammar::lr::{State, Tables};
use sicpas_grammar::parse::{self, Parse};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Table, row};

impl Sentence<'_> {
    /// Traces the parser with these tables, which were made from the sentence's grammar.
    pub(crate) fn shift_reduce(&self, tables: &Tables, page: &mut Page) -> Outcome<Parsed> {
        let Parse { steps, result } = parse::shift_reduce(self.grammar, tables, &self.terminals);
        let title = message!("shift-reduce-title", grammar = self.grammar_name);
        page.table(Table::new(title, ["step", "states", "stack", "input", "action"]))?;
        let mut stack = StateStack::new();
        let mut next = 0;
        for (number, step) in (1..).zip(&steps) {
            let mut row = row![number, top_of(&stack.states), top_of(&stack.symbols), self.input(next)];
            if let Some(production) = step.reduced {
                row.push(stack.reduce(self, production, step.state).into());
            } else {
                row.push(stack.shift(self, next, step.state).into());
                next += 1;
            }
            page.row(row)?;
            page.grow(|| step.reduced.map_or_else(|| self.taken(next - 1), |production| self.reduced(production)));
        }
        let verdict = self.verdict(&result);
        page.row(row![steps.len() + 1, top_of(&stack.states), top_of(&stack.symbols), self.input(next), verdict])?;
        Ok(result)
    }
}

/// The parser's stack: its states, and the symbols between them. A step on it returns the words for that step.
pub(super) struct StateStack<'g> {
    pub(super) states: Vec<String>,
    pub(super) symbols: Vec<&'g str>,
}

impl<'g> StateStack<'g> {
    pub(super) fn new() -> Self {
        Self { states: vec!["0".into()], symbols: Vec::new() }
    }

    pub(super) fn shift(&mut self, sentence: &Sentence<'g>, token: usize, state: State) -> Message {
        self.push(sentence.grammar.name(sentence.terminals[token]), state);
        message!("step-shift")
    }

    pub(super) fn reduce(&mut self, sentence: &Sentence<'g>, production: Production, state: State) -> Message {
        let rule = &sentence.grammar[production];
        self.symbols.truncate(self.symbols.len() - rule.right.len());
        self.states.truncate(self.symbols.len() + 1);
        self.push(sentence.grammar.name(rule.left), state);
        message!("step-reduce-rule", rule = sentence.rule(production))
    }

    pub(super) fn push(&mut self, symbol: &'g str, state: State) {
        self.symbols.push(symbol);
        self.states.push(state.index().to_string());
    }
}
