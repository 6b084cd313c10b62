//! Semantic routines for a grammar of one's own (section 5.1.4), in a small notation of *attributes*.
//!
//! An attribute is a value that belongs to a node of the parse tree. A routine stands between `{:` and `:}` in a
//! production, where `$$` is the attribute of the left side and `$1`, `$2`, ... are those of the symbols on the right:
//!
//! ```text
//! <exp> ::= <exp> - int   {: $$ = new("i"); quad("-", $1, $3, $$) :}
//!         | int
//! ```
//!
//! The tree is walked from left to right, and a routine runs when all that stands before it is done. At the end of a
//! production that is just when a bottom-up parser reduces. The notation has no loops and no calls of routines, so a
//! walk always ends.
//!
//! ```
//! use sicpas_grammar::routines::{Routines, Value};
//! use sicpas_grammar::{Grammar, parse};
//!
//! let text = "E -> int - E {: $$ = $1 - $3 :} | int";
//! let grammar = Grammar::read(text)?;
//! let tokens: Vec<_> = parse::scan(&grammar, "10-2-3")?.iter().map(|token| token.terminal).collect();
//! let tree = parse::earley(&grammar, &tokens).unwrap().first;
//! let run = Routines::read(&grammar, text)?.run(&tree, &["10", "-", "2", "-", "3"]);
//! assert_eq!(run.attributes[tree.root()]["value"], Value::Number(11));
//! # Ok::<(), sicpas_base::Diagnostic>(())
//! ```

mod read;
mod run;
mod scan;
mod syntax;
mod value;

use index_vec::IndexVec;
use sicpas_base::Diagnostic;

pub use run::{Attributes, Effect, Instruction, Run, Step};
pub use syntax::VALUE;
pub use value::Value;

use crate::{Grammar, Production};
use syntax::Routine;

/// The routines of a grammar, ready to run.
#[derive(Debug)]
pub struct Routines<'g> {
    grammar: &'g Grammar,
    by_production: IndexVec<Production, Vec<Routine>>,
}

impl<'g> Routines<'g> {
    /// Reads the routines in `text`, which `grammar` was read from.
    pub fn read(grammar: &'g Grammar, text: &str) -> Result<Self, Diagnostic> {
        let mut by_production = IndexVec::new();
        for rule in &grammar.rules {
            let routines = rule.routines.iter().map(|place| read::routine(text, place, rule.right.len()));
            by_production.push(routines.collect::<Result<_, _>>()?);
        }
        Ok(Self { grammar, by_production })
    }

    /// Whether the grammar has none.
    pub fn is_empty(&self) -> bool {
        self.by_production.iter().all(Vec::is_empty)
    }
}
