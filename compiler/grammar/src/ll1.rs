//! Top-down parsing with one token of lookahead.
//!
//! To expand a nonterminal the parser must choose a production by the next token alone. A production is *predicted* by
//! the tokens that can begin it and, if it can derive the empty string, by those that can follow its left side. A
//! grammar is LL(1) if no token predicts two productions of one nonterminal. Recursive descent makes the same choices.

use index_vec::IndexVec;

use crate::{Grammar, Nonterminal, Production, Sets, Terminal, TerminalSet};

/// The LL(1) table of a grammar.
pub struct Table<'g> {
    grammar: &'g Grammar,
    sets: Sets,
    /// FIRST of each right side, and whether that is nullable.
    first: IndexVec<Production, (TerminalSet, bool)>,
}

impl<'g> Table<'g> {
    /// Computes the table.
    pub fn new(grammar: &'g Grammar) -> Self {
        let sets = Sets::new(grammar);
        let first = grammar.rules.iter().map(|rule| sets.first_of_suffixes(grammar, &rule.right).swap_remove(0));
        Self { grammar, first: first.collect(), sets }
    }

    /// The productions that `next` predicts. Those that it begins come first, so an ELSE goes with the nearest IF.
    pub fn productions(&self, nonterminal: Nonterminal, next: Terminal) -> impl Iterator<Item = Production> {
        let alternatives = self.grammar.alternatives(nonterminal).iter().copied();
        let begins = move |production: &Production| self.first[*production].0.contains(next);
        let follows = self.sets.follow[nonterminal].contains(next);
        let vanishing = alternatives.clone().filter(move |it| follows && self.first[*it].1 && !begins(it));
        alternatives.filter(begins).chain(vanishing)
    }

    /// Whether `next` begins all the productions that it predicts, so that FOLLOW has no part in the cell.
    pub fn all_begin(&self, nonterminal: Nonterminal, next: Terminal) -> bool {
        self.productions(nonterminal, next).all(|production| self.first[production].0.contains(next))
    }

    /// The cells that hold more than one production, for the nonterminals that the parser can meet.
    pub fn conflicts(&self) -> impl Iterator<Item = (Nonterminal, Terminal)> {
        let reachable = self.grammar.reachable();
        self.grammar.nonterminals().filter(move |&it| reachable[it]).flat_map(|nonterminal| {
            let predictors = self.grammar.alternatives(nonterminal).iter().map(|&it| self.predictors(it));
            let contested = TerminalSet::contested(self.grammar, predictors);
            contested.iter().map(|terminal| (nonterminal, terminal)).collect::<Vec<_>>()
        })
    }

    fn predictors(&self, production: Production) -> TerminalSet {
        let (mut predictors, nullable) = self.first[production].clone();
        if nullable {
            predictors.absorb(&self.sets.follow[self.grammar[production].left]);
        }
        predictors
    }
}
