//! Random grammars: the methods must agree with each other, and with a plain enumeration of the language.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sicpas_grammar::descent::Procedures;
use sicpas_grammar::lr::{Automaton, Method};
use sicpas_grammar::parse::{self, Tree};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Grammar, Symbol, Terminal, ll1, pratt};

use crate::seeded;

const LONGEST: usize = 4;

fn grammars() -> impl Strategy<Value = String> {
    let right = vec(select(&["a", "b", "c", "a", "b", "c", "S", "A", "B"][..]), 0..4).prop_map(|it| it.join(" "));
    let rule = vec(right, 1..4).prop_map(|rights| rights.join(" | "));
    vec(rule, 3).prop_map(|rules| format!("%token a b c\nS -> {}\nA -> {}\nB -> {}", rules[0], rules[1], rules[2]))
}

/// Grammars with repetitions, options and groups.
fn extended_grammars() -> impl Strategy<Value = String> {
    let pieces = [
        "'a'",
        "'b'",
        "'c'",
        "'a'",
        "'b'",
        "'c'",
        "S",
        "A",
        "{ 'a' }",
        "{ 'b' A | 'c' }",
        "{ 'a' | 'a' 'b' }",
        "[ 'b' ]",
        "[ 'c' S ]",
        "( 'a' | 'b' )",
        "{ [ 'a' ] | [ 'b' ] | 'c' }",
    ];
    let right = vec(select(pieces.to_vec()), 1..4).prop_map(|it| it.join(" "));
    let rule = vec(right, 1..3).prop_map(|rights| rights.join(" | "));
    vec(rule, 2).prop_map(|rules| format!("%token a b c\nS ::= {}\nA ::= {}", rules[0], rules[1]))
}

/// The sentences of up to `LONGEST` letters, each with its number of trees up to 2, by applying the productions until
/// nothing is new.
fn tree_counts(grammar: &Grammar) -> BTreeMap<String, usize> {
    type Counts = BTreeMap<String, usize>;
    let add = |counts: &mut Counts, string: String, more: usize| {
        let count = counts.entry(string).or_default();
        *count = (*count + more).min(2);
    };
    let terminals: BTreeMap<Symbol, Counts> =
        grammar.terminals().map(|it| (it.into(), Counts::from([(grammar.name(it).to_owned(), 1)]))).collect();
    let mut known = terminals.clone();
    loop {
        let mut next = terminals.clone();
        for production in grammar.productions() {
            let mut derived = Counts::from([(String::new(), 1)]);
            for symbol in &grammar[production].right {
                for (start, ways) in std::mem::take(&mut derived) {
                    for (end, more) in
                        known.get(symbol).into_iter().flatten().filter(|it| start.len() + it.0.len() <= LONGEST)
                    {
                        add(&mut derived, format!("{start}{end}"), ways * more);
                    }
                }
            }
            let counts = next.entry(grammar[production].left.into()).or_default();
            for (string, ways) in derived {
                add(counts, string, ways);
            }
        }
        if next == known {
            return next.remove(&grammar.start().into()).unwrap();
        }
        known = next;
    }
}

fn language(grammar: &Grammar) -> BTreeSet<String> {
    tree_counts(grammar).into_keys().collect()
}
fn all_strings() -> Vec<String> {
    let longer = |strings: &Vec<String>| {
        Some(strings.iter().flat_map(|it| ['a', 'b', 'c'].map(|last| format!("{it}{last}"))).collect())
    };
    std::iter::successors(Some(vec![String::new()]), longer).take(LONGEST + 1).flatten().collect()
}

type Parser<'g> = Box<dyn Fn(&[Terminal]) -> Option<Tree> + 'g>;

/// A parser for each method that has no conflict.
fn parsers(grammar: &Grammar) -> Vec<Parser<'_>> {
    let mut parsers: Vec<Parser> = Vec::new();
    for method in [Method::Lr0, Method::Slr, Method::Lalr, Method::Lr1] {
        let automaton = Automaton::new(grammar, method).unwrap();
        if automaton.conflicts().next().is_none() {
            let tables = automaton.tables();
            parsers.push(Box::new(move |tokens| parse::shift_reduce(grammar, &tables, tokens).result.ok()));
        } else {
            assert!(parsers.is_empty(), "{method:?} has a conflict, but a weaker method has none");
        }
    }
    if ll1::Table::new(grammar).conflicts().next().is_none() {
        parsers.push(Box::new(|tokens| parse::top_down(grammar, tokens).result.ok()));
    }
    let procedures = Procedures::new(grammar).unwrap();
    if procedures.conflicts.is_empty() && grammar.left_recursive().next().is_none() {
        parsers.push(Box::new(move |tokens| procedures.parse(grammar, tokens).result.ok()));
    }
    let matrix = Matrix::new(grammar);
    if matrix.conflicts().next().is_none() && matrix.obstacles().next().is_none() {
        parsers.push(Box::new(|tokens| parse::precedence(grammar, tokens).result.ok()));
    }
    parsers
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_method_without_conflicts_parses_the_language_to_the_same_trees(text in grammars()) {
        let grammar = Grammar::read(&text).unwrap();
        let (language, parsers) = (language(&grammar), parsers(&grammar));
        for string in all_strings() {
            let tokens: Vec<_> = parse::scan(&grammar, &string).unwrap().iter().map(|token| token.terminal).collect();
            let trees: Vec<_> = parsers.iter().map(|parser| parser(&tokens)).collect();
            prop_assert!(trees.iter().all(|tree| *tree == trees[0] && tree.is_some() == language.contains(&string)), "{string}");
        }
    }

    #[test]
    fn earley_parses_every_grammar_and_finds_a_second_tree_if_there_is_one(text in grammars()) {
        let grammar = Grammar::read(&text).unwrap();
        let (counts, parsers) = (tree_counts(&grammar), parsers(&grammar));
        for string in all_strings() {
            let tokens: Vec<_> = parse::scan(&grammar, &string).unwrap().iter().map(|token| token.terminal).collect();
            let trees = parse::earley(&grammar, &tokens).ok();
            let found = trees.as_ref().map_or(0, |trees| 1 + usize::from(trees.second.is_some()));
            prop_assert_eq!(found, counts.get(&string).copied().unwrap_or(0), "{}", string);
            prop_assert!(parsers.iter().all(|parser| parser(&tokens).as_ref() == trees.as_ref().map(|it| &it.first)));
        }
    }

    #[test]
    fn procedures_with_loops_and_options_always_end_and_accept_only_sentences(text in extended_grammars()) {
        let grammar = Grammar::read(&text).unwrap();
        let procedures = Procedures::new(&grammar).unwrap();
        let is_suitable = procedures.conflicts.is_empty() && grammar.left_recursive().next().is_none();
        let language = language(&grammar);
        for string in all_strings() {
            let tokens: Vec<_> = parse::scan(&grammar, &string).unwrap().iter().map(|token| token.terminal).collect();
            let is_accepted = procedures.parse(&grammar, &tokens).result.is_ok();
            if is_accepted || is_suitable {
                prop_assert_eq!(is_accepted, language.contains(&string), "{}", string);
            }
        }
    }

    #[test]
    fn a_pratt_parser_always_ends_and_finds_only_true_trees(text in grammars()) {
        let grammar = Grammar::read(&text).unwrap();
        let Ok(table) = pratt::Table::new(&grammar) else { return Ok(()) };
        for string in all_strings() {
            let tokens: Vec<_> = parse::scan(&grammar, &string).unwrap().iter().map(|token| token.terminal).collect();
            if let Ok(tree) = table.parse(&tokens).result {
                let trees = parse::earley(&grammar, &tokens).unwrap();
                prop_assert!(tree == trees.first || trees.second.is_some(), "{}", string);
            }
        }
    }

    #[test]
    fn lalr_lookaheads_are_those_of_the_merged_lr1_states(text in grammars()) {
        let grammar = Grammar::read(&text).unwrap();
        let merged = |method| {
            let automaton = Automaton::new(&grammar, method).unwrap();
            let mut lookaheads = BTreeSet::new();
            for items in automaton.states().map(|state| automaton.items(state)) {
                let core: BTreeSet<_> = items.iter().map(|(item, _)| *item).collect();
                lookaheads.extend(items.iter().flat_map(|(item, set)| set.iter().map(|it| (core.clone(), *item, it))));
            }
            lookaheads
        };
        prop_assert_eq!(merged(Method::Lalr), merged(Method::Lr1));
    }

    #[test]
    fn rewriting_keeps_the_language_and_reads_back(text in grammars()) {
        let grammar = Grammar::read(&text).unwrap();
        prop_assume!(!grammar.unproductive().contains(&grammar.start()));
        let rewritten = Grammar::read(&grammar.rewritten().unwrap().to_text()).unwrap();
        prop_assert_eq!(language(&rewritten), language(&grammar));
        prop_assert_eq!(rewritten.left_recursive().count(), 0);
        let starts: BTreeSet<_> = rewritten.productions().map(|it| (rewritten[it].left, rewritten[it].right.first())).collect();
        prop_assert_eq!(starts.len(), rewritten.productions().count());
    }
}
