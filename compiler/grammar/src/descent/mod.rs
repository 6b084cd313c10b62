//! Recursive descent: a procedure for each nonterminal, as in Figs. 5.16 and 5.17.
//!
//! A procedure looks for its construct at the present token, TOKEN. It tests for each terminal of a right side, calls
//! the procedure of each nonterminal, and sets FOUND if it gets to the end. It never goes back, so TOKEN alone must
//! decide between the alternatives.
//!
//! ```text
//! <list> ::= id { , id }      if TOKEN = id then
//!                                advance; FOUND := TRUE
//!                                while TOKEN = , and FOUND do
//!                                   FOUND := FALSE; advance
//!                                   if TOKEN = id then advance; FOUND := TRUE
//! ```
//!
//! The procedures are data. [`Procedures::new`] writes them, a view prints them, and [`Procedures::parse`] runs them.

mod run;
mod write;

use indexmap::{IndexMap, IndexSet};

pub use run::Step;

use crate::{Nonterminal, Production, Terminal};

/// The procedures of a grammar.
#[derive(Clone, Debug)]
pub struct Procedures {
    /// The body for each nonterminal that the start symbol leads to. It begins with FOUND false, and the procedure
    /// returns success if it ends with FOUND true.
    pub bodies: IndexMap<Nonterminal, Block>,
    /// The procedures in which a token does not decide between the alternatives, each with that token.
    pub conflicts: IndexSet<(Nonterminal, Terminal)>,
}

/// Statements that run one after another.
pub type Block = Vec<Statement>;

/// A statement of a procedure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    /// Gives FOUND a value.
    SetFound(bool),
    /// Makes the next token TOKEN.
    Advance,
    /// Notes which alternative this is, for the parse tree.
    Choose(Production),
    /// Runs the first arm that has TOKEN among its terminals, or else the last block.
    IfToken(Vec<(Vec<Terminal>, Block)>, Block),
    /// Calls a procedure, and runs the block if that returns success.
    IfCall(Nonterminal, Block),
    /// Runs the block if FOUND is true.
    IfFound(Block),
    /// Runs the block for as long as TOKEN is one of the terminals and FOUND is true.
    While(Vec<Terminal>, Block),
}
