//! Small grammars of single letters, as textbooks set them. Every nonterminal is reachable and derives a sentence.

use std::collections::HashSet;

use sicpas_grammar::Grammar;

use crate::exercises::dice::Dice;

const NONTERMINALS: [&str; 4] = ["S", "A", "B", "C"];
const ALPHABETS: [[&str; 5]; 3] = [["a", "b", "c", "d", "f"], ["p", "q", "r", "t", "u"], ["v", "w", "x", "y", "z"]];

/// What kind of grammar to draw.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) nonterminals: usize,
    pub(super) terminals: usize,
    /// So many nonterminals after the start symbol have an empty alternative, and stand side by side in its rule.
    pub(super) nullable: usize,
    /// Whether an alternative may start with its own nonterminal.
    pub(super) is_left_recursive: bool,
}

/// The alternatives of each nonterminal.
pub(super) type Rules = Vec<Vec<Vec<&'static str>>>;

/// So many terminals, in any order.
pub(super) fn terminals(dice: &mut Dice, count: usize) -> Vec<&'static str> {
    let alphabet = dice.pick(&ALPHABETS);
    dice.sample(&alphabet[..count], count)
}

/// Draws grammars until one has all its terminals and `suits`, and gives its text.
pub(super) fn draw(dice: &mut Dice, shape: Shape, suits: impl Fn(&Grammar) -> bool) -> String {
    let terminals = terminals(dice, shape.terminals);
    loop {
        let rules: Rules = (0..shape.nonterminals).map(|place| rule(dice, shape, place, &terminals)).collect();
        let is_used = |terminal| rules.iter().flatten().any(|right| right.contains(terminal));
        // What can vanish must not start as the next thing does, or hardly a grammar would be LL(1).
        let starts: HashSet<&str> =
            rules[1..=shape.nullable].iter().map(|rule| rule[0][0]).chain([rules[0][1][0]]).collect();
        if starts.len() > shape.nullable && terminals.iter().all(is_used) && rules.iter().all(|rule| rule[0] != rule[1])
        {
            let text = text(&rules);
            if Grammar::read(&text).is_ok_and(|grammar| suits(&grammar)) {
                return text;
            }
        }
    }
}

/// Two alternatives. The first has the next nonterminal, and the second has none that could lead back to this one.
fn rule(dice: &mut Dice, shape: Shape, place: usize, terminals: &[&'static str]) -> Vec<Vec<&'static str>> {
    let (all, later) = (&NONTERMINALS[..shape.nonterminals], &NONTERMINALS[place + 1..shape.nonterminals]);
    let starts = dice.sample(terminals, 2);
    let is_nullable = (1..=shape.nullable).contains(&place);
    let mut first = vec![starts[0]];
    if place == 0 && shape.nullable > 0 {
        first = NONTERMINALS[1..=shape.nullable].to_vec();
        first.push(dice.pick(&[&later[shape.nullable..], &terminals[..1]].concat()));
    } else {
        if shape.is_left_recursive && dice.one_in(2) {
            first.insert(0, all[place]);
        }
        first.push(later.first().copied().unwrap_or_else(|| dice.pick(&[all, terminals].concat())));
        if first.len() == 2 && !later.is_empty() && !is_nullable && dice.one_in(2) {
            first.swap(0, 1);
        }
        if first.len() == 2 && dice.one_in(2) {
            first.push(dice.pick(&[all, terminals].concat()));
        }
    }
    let mut second = Vec::new();
    if !is_nullable {
        second.push(starts[1]);
        if !shape.is_left_recursive && dice.one_in(2) {
            second.push(dice.pick(&[later, &starts[..1]].concat()));
        }
    }
    vec![first, second]
}

/// Rules for `S`, `A`, `B` and `C`, with arrows.
pub(super) fn text(rules: &Rules) -> String {
    let spell = |right: &Vec<&str>| if right.is_empty() { "ε".to_owned() } else { right.join(" ") };
    let line = |(left, rule): (&&str, &Vec<Vec<&str>>)| {
        format!("{left} -> {}\n", rule.iter().map(spell).collect::<Vec<_>>().join(" | "))
    };
    NONTERMINALS.iter().zip(rules).map(line).collect()
}
