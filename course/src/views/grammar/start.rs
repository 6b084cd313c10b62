//! Which construct a sentence is. Homework asks for an expression, and the grammar starts with a program.

use sicpas_compiler::syntax::FRAGMENT_STARTS;
use sicpas_grammar::parse::{self, Cause};
use sicpas_grammar::{Grammar, Nonterminal, Terminal};

/// Each guess is a parse, so a larger grammar or a longer sentence gets none.
const MOST_NONTERMINALS: usize = 200;
const MOST_TOKENS: usize = 100;

/// A start symbol that suits a sentence better than the grammar's own.
#[derive(Clone, Copy)]
pub(super) enum Guess {
    /// It derives the sentence.
    Derives(Nonterminal),
    /// None does, and the grammar's own cannot even begin it. With this one a parser gets furthest.
    GetsFurthest(Nonterminal),
}

/// The constructs of the book's grammar are tried in the order in which `show` tries them, and others as they stand.
pub(super) fn guess(grammar: &Grammar, terminals: &[Terminal]) -> Option<Guess> {
    if grammar.nonterminals().count() > MOST_NONTERMINALS || !(1..=MOST_TOKENS).contains(&terminals.len()) {
        return None;
    }
    let own = parse::earley(grammar, terminals).err().filter(|stuck| stuck.cause != Cause::TooLarge)?;
    let usual = FRAGMENT_STARTS.iter().filter_map(|name| grammar.nonterminal(name));
    let mut furthest = None;
    let mut reach = 0;
    for start in usual.chain(grammar.nonterminals().filter(|&it| !grammar.is_helper(it))) {
        match parse::earley(&grammar.with_start(start), terminals) {
            Ok(_) => return Some(Guess::Derives(start)),
            Err(stuck) if stuck.cause == Cause::TooLarge => return None,
            Err(stuck) if stuck.token > reach => {
                reach = stuck.token;
                furthest = Some(Guess::GetsFurthest(start));
            }
            Err(_) => {}
        }
    }
    furthest.filter(|_| own.token == 0)
}
