//! The precedence that ANTLR gives the alternatives of a left-recursive rule.
//!
//! `e : e '*' e | e '+' e | INT` is ambiguous, and ANTLR lets the earlier alternative bind more tightly. That is what
//! `%left '+'` and then `%left '*'` say to YACC, so here each such alternative and its operators get a level.

use index_vec::{IndexVec, index_vec};

use crate::grammar::{Precedence, Verdict};
use crate::{Grammar, Production, Sets, Symbol, Terminal};

/// An operator groups to the left, unless its production is one of `grouping_right`.
pub(super) fn declare(grammar: &mut Grammar, grouping_right: &[Production]) {
    let sets = Sets::new(grammar);
    let mut claims: IndexVec<Terminal, Vec<Precedence>> = index_vec![Vec::new(); grammar.terminals.len()];
    for nonterminal in grammar.nonterminals() {
        let itself = [Symbol::from(nonterminal)];
        let alternatives = grammar.alternatives(nonterminal).to_vec();
        if grammar.is_helper(nonterminal) || !alternatives.iter().any(|&it| grammar[it].right.starts_with(&itself)) {
            continue;
        }
        for production in alternatives {
            let groups_right = grouping_right.binary_search(&production).is_ok();
            let associativity = Some(if groups_right { Verdict::Shift } else { Verdict::Reduce });
            let precedence = Precedence { level: grammar.rules.len() - production.index(), associativity };
            if let Some(rest) = grammar[production].right.strip_prefix(&itself) {
                let (operators, _) = &sets.first_of_suffixes(grammar, rest)[0];
                for operator in operators.iter() {
                    claims[operator].push(precedence);
                }
            }
            if grammar[production].right.ends_with(&itself) {
                grammar.rules[production].precedence = Some(precedence);
            }
        }
    }
    // A token has only one level. If two alternatives would give it theirs, its conflicts are left as they are.
    for (terminal, claims) in claims.into_iter_enumerated() {
        if let [only] = claims[..] {
            grammar.terminals[terminal].precedence = Some(only);
        }
    }
}
