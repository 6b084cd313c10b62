//! The shift-reduce driver: a stack of states, with a value for each symbol between them.
//!
//! It takes one step at a time. The caller owns the loop, and so can trace it, recover from an error, or have another
//! parser read part of the input.

use std::vec::Drain;

use super::{Action, State, Tables};
use crate::{Nonterminal, Production, Terminal};

/// An LR parser whose stack holds a `V` for each symbol.
#[derive(Clone, Debug)]
pub struct Parser<'t, V> {
    tables: &'t Tables,
    states: Vec<State>,
    values: Vec<V>,
}

impl<'t, V> Parser<'t, V> {
    /// A parser with an empty stack.
    pub fn new(tables: &'t Tables) -> Self {
        Self { tables, states: vec![State::START], values: Vec::new() }
    }

    /// The state on top of the stack.
    pub fn state(&self) -> State {
        self.states[self.values.len()]
    }

    /// The states on the stack, bottom first. There is one more than there are values.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The values on the stack, bottom first.
    pub fn values(&self) -> &[V] {
        &self.values
    }

    /// What to do when `next` is the next token.
    pub fn action(&self, next: Terminal) -> Action {
        self.tables.action(self.state(), next)
    }

    /// Carries out [`Action::Shift`].
    pub fn shift(&mut self, state: State, value: V) {
        self.states.push(state);
        self.values.push(value);
    }

    /// Carries out [`Action::Reduce`]. `build` makes the value of the left side from those of the right.
    pub fn reduce(&mut self, production: Production, build: impl FnOnce(Drain<'_, V>) -> V) {
        let (left, length) = self.tables.rule(production);
        let base = self.values.len() - length;
        let value = build(self.values.drain(base..));
        self.states.truncate(base + 1);
        let pushed = self.push(left, value);
        debug_assert!(pushed, "the state under a handle has a goto on its left side");
    }

    /// Pushes a nonterminal that was recognised by other means. False if none can stand here.
    pub fn push(&mut self, nonterminal: Nonterminal, value: V) -> bool {
        self.tables.goto(self.state(), nonterminal).map(|state| self.shift(state, value)).is_some()
    }

    /// Takes the top symbol off the stack. After [`Action::Accept`] this is the value of the whole sentence.
    pub fn pop(&mut self) -> Option<V> {
        let value = self.values.pop()?;
        self.states.pop();
        Some(value)
    }

    /// Whether the input could go on with `tokens`. The stack is left as it is.
    pub fn accepts(&self, tokens: &[Terminal]) -> bool {
        // The stack of the trial is what remains of the real one, then `above`.
        let mut below = &self.states[..];
        let mut above = Vec::new();
        let top = |below: &[State], above: &[State]| above.last().copied().unwrap_or(below[below.len() - 1]);
        let mut tokens = tokens.iter().peekable();
        // A cycle such as `A ::= A` could be reduced for ever.
        let mut patience = 10_000 + 100 * self.states.len();
        while let Some(&&token) = tokens.peek() {
            match self.tables.action(top(below, &above), token) {
                Action::Shift(state) => {
                    above.push(state);
                    tokens.next();
                }
                Action::Reduce(_) if patience == 0 => return false,
                Action::Reduce(production) => {
                    patience -= 1;
                    let (left, length) = self.tables.rule(production);
                    below = &below[..below.len() - length.saturating_sub(above.len())];
                    above.truncate(above.len().saturating_sub(length));
                    above.extend(self.tables.goto(top(below, &above), left));
                }
                Action::Accept => break,
                Action::Error => return false,
            }
        }
        true
    }
}
