//! Parses a whole sentence by one method, and keeps every step and the tree.
//!
//! Steps say only what changed, so that a long sentence takes little room. A trace replays them to show the stack.

mod bottom_up;
mod earley;
mod scan;
mod top_down;
mod tree;

pub use bottom_up::{PrecedenceStep, ShiftReduceStep, precedence, shift_reduce};
pub use earley::{Trees, earley};
pub use scan::{Token, scan, scan_with};
pub use top_down::{TopDownStep, top_down};
pub use tree::{Node, Tree, TreeBuilder};

use crate::{Grammar, Nonterminal, Terminal};

/// The steps that a parser took, and what came of them.
#[derive(Clone, Debug)]
pub struct Parse<Step> {
    /// The steps, up to the end or the error.
    pub steps: Vec<Step>,
    /// The parse tree, which is the same by every method.
    pub result: Result<Tree, Stuck>,
}

/// Where and why a parser stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stuck {
    /// The place of the next token. It is the number of tokens if all were read.
    pub token: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// Why a parser could not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It has no action for the token, but would have for these.
    Expected(Vec<Terminal>),
    /// The handle, which is this many symbols on top of the stack, is the right side of no production.
    Handle(usize),
    /// A top-down parser would expand this nonterminal for ever.
    LeftRecursion(Nonterminal),
    /// It takes step after step without reading a token.
    Endless,
    /// A general parser has used up its time or its room.
    TooLarge,
}

pub(crate) fn next_token(tokens: &[Terminal], place: usize) -> Terminal {
    tokens.get(place).copied().unwrap_or(Terminal::END)
}

/// Stops at `token`, where the terminals that `fit` would have done.
pub(crate) fn unexpected(grammar: &Grammar, token: usize, fits: impl Fn(Terminal) -> bool) -> Stuck {
    Stuck { token, cause: Cause::Expected(grammar.terminals().chain([Terminal::END]).filter(|&it| fits(it)).collect()) }
}

/// More steps than a parse that ends would take. A cycle such as `A ::= A` can keep a parser busy for ever.
pub(crate) fn step_limit(grammar: &Grammar, tokens: &[Terminal]) -> usize {
    (4 * (tokens.len() + 100) * grammar.nonterminals.len()).min(1_000_000 + 50 * tokens.len())
}
