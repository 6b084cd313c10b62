//! A shift-reduce parser that builds nothing, and can go back to any earlier point.
//!
//! Its stack is a linked list whose cells are never changed, so one index remembers a whole stack.

use sicpas_grammar::lr::{Action, State};

use crate::syntax::kind::Kind;
use crate::syntax::tables::{SHIFT_REDUCE, action};

/// How many steps all the trials of one recovery may take. A page of mistakes needs a small part of them.
const BUDGET: usize = 20_000_000;

/// The stack at some moment, named by its top cell.
#[derive(Clone, Copy)]
pub(super) struct Stack(u32);

pub(super) struct Recogniser {
    /// A state, and the stack beneath it.
    cells: Vec<(State, Stack)>,
    has_labels: bool,
    /// The steps that trials have taken.
    spent: usize,
}

impl Recogniser {
    pub(super) const EMPTY: Stack = Stack(0);

    pub(super) fn new(has_labels: bool) -> Self {
        Self { cells: vec![(State::START, Self::EMPTY)], has_labels, spent: 0 }
    }

    /// The stack once the token has been shifted, or `None` if it cannot come next.
    pub(super) fn shift(&mut self, mut stack: Stack, kind: Kind) -> Option<Stack> {
        loop {
            match action(self.top(stack), kind, self.has_labels) {
                Action::Shift(state) => return Some(self.push(stack, state)),
                Action::Reduce(production) => {
                    let (left, length) = SHIFT_REDUCE.rule(production);
                    let base = (0..length).fold(stack, |stack, _| self.cells[stack.0 as usize].1);
                    stack = self.push(base, SHIFT_REDUCE.goto(self.top(base), left)?);
                }
                Action::Accept => return Some(stack),
                Action::Error => return None,
            }
        }
    }

    /// How many of `kinds` can follow `stack`. The cells that the trial needed are freed.
    pub(super) fn reach(&mut self, mut stack: Stack, kinds: impl IntoIterator<Item = Kind>) -> usize {
        let kept = self.cells.len();
        let shifted = kinds.into_iter().map_while(|kind| self.shift(stack, kind).map(|next| stack = next)).count();
        self.spent += 1 + self.cells.len() - kept;
        self.cells.truncate(kept);
        shifted
    }

    /// Whether it is time to stop trying repairs.
    pub(super) fn is_spent(&self) -> bool {
        self.spent > BUDGET
    }

    pub(super) fn accepts(&mut self, stack: Stack, kinds: &[Kind]) -> bool {
        self.reach(stack, kinds.iter().copied()) == kinds.len()
    }

    fn top(&self, stack: Stack) -> State {
        self.cells[stack.0 as usize].0
    }

    fn push(&mut self, stack: Stack, state: State) -> Stack {
        self.cells.push((state, stack));
        Stack(self.cells.len() as u32 - 1)
    }
}
