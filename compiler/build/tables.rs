//! Turns the grammar of Pascal into the tables of its two parsers, so that a compilation has none to compute.

use std::error::Error;

use sicpas_grammar::lr::{Automaton, Method};
use sicpas_grammar::precedence::Matrix;

use crate::grammars;
use crate::kind::Kind;

/// The tables, as Rust.
pub(crate) fn source() -> Result<String, Box<dyn Error>> {
    let (pascal, expressions) = (grammars::read(grammars::PASCAL), grammars::read(&grammars::pascal_expressions()));
    assert!(pascal.undefined().is_empty() && pascal.unreachable().is_empty());
    assert_eq!(pascal.terminals().count(), Kind::ALL.len() - 1, "every terminal must be a kind of token");

    let automaton = Automaton::new(&pascal, Method::Lalr)?;
    let conflicts: Vec<_> = automaton.conflicts().map(|conflict| pascal.name(conflict.terminal)).collect();
    assert_eq!(conflicts, ["ELSE"], "the dangling ELSE must be the only conflict");
    let matrix = Matrix::new(&expressions);
    assert_eq!((matrix.conflicts().next(), matrix.obstacles().next()), (None, None));

    let mut items = vec![
        format!("static SHIFT_REDUCE: lr::Tables = {};", automaton.tables().to_rust()),
        format!("static PRECEDENCE: precedence::Tables = {};", matrix.tables().to_rust()),
    ];
    for name in ["expression", "aggregate"] {
        let number = pascal.nonterminal(&format!("<{name}>")).ok_or(name)?.raw();
        items.push(format!("const {}: Nonterminal = Nonterminal::from_raw_unchecked({number});", name.to_uppercase()));
    }
    Ok(items.iter().map(|item| format!("pub(super) {item}\n")).collect())
}
