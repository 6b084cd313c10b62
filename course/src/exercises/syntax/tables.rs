//! Exercises on what a compiler-compiler makes of a grammar: its sets, its tables, and a form for top-down parsing.

use sicpas_base::message;
use sicpas_grammar::lr::{self, Automaton};
use sicpas_grammar::{Grammar, Rule, Sets, ll1};

use super::expressions::{Language, Tier};
use super::grammars::{self, Shape, draw};
use super::{checker, no_program, question};
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem};
use crate::failure::Outcome;
use crate::views::grammar::{Method, View};

/// No ε; one nonterminal that derives it; two of them side by side.
fn top_down_shape(level: Level) -> Shape {
    Shape {
        nonterminals: level.choose([3, 3, 4]),
        terminals: level.choose([4, 4, 5]),
        nullable: level.choose([0, 1, 2]),
        is_left_recursive: false,
    }
}

/// Whether some rule starts with a nonterminal, so that one FIRST set is needed for another.
fn needs_first(grammar: &Grammar) -> bool {
    grammar.productions().any(|it| grammar[it].right.first().is_some_and(|first| first.nonterminal().is_some()))
}

pub(super) fn first_follow(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let passes_follow_on = |grammar: &Grammar| {
        let ends_with_another = |it| {
            let rule: &Rule = &grammar[it];
            rule.right.last().and_then(|last| last.nonterminal()).is_some_and(|last| last != rule.left)
        };
        let follow = Sets::new(grammar).follow;
        grammar.productions().any(ends_with_another) && grammar.nonterminals().any(|it| follow[it].iter().count() > 1)
    };
    let grammar = draw(dice, top_down_shape(level), |grammar| needs_first(grammar) && passes_follow_on(grammar));
    Ok(Problem::new(message!("exercise-sets"), checker(View::Sets, None, &grammar, None)?)
        .with_code(&grammar)
        .with_prose(message!("exercise-sets.how")))
}

pub(super) fn ll1(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let is_ll1 = |grammar: &Grammar| ll1::Table::new(grammar).conflicts().next().is_none();
    let grammar = draw(dice, top_down_shape(level), |grammar| needs_first(grammar) && is_ll1(grammar));
    let checker = checker(View::Table, Some(Method::Ll1), &grammar, None)?;
    Ok(Problem::new(message!("exercise-ll1"), checker).with_code(&grammar).with_prose(message!("exercise-ll1.how")))
}

/// The LR(0) items; an SLR(1) table; one for a grammar with ε, which LR(0) cannot parse.
pub(super) fn lr(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let shape = Shape {
        nonterminals: level.choose([2, 2, 3]),
        terminals: level.choose([3, 3, 4]),
        nullable: level.choose([0, 0, 1]),
        is_left_recursive: true,
    };
    let states = level.choose([7..=8, 8..=9, 10..=11]);
    let suits = |grammar: &Grammar| {
        Automaton::new(grammar, lr::Method::Slr)
            .is_ok_and(|it| states.contains(&it.states().len()) && it.conflict_counts() == (0, 0))
    };
    let grammar = draw(dice, shape, suits);
    if level == Level::One {
        let checker = checker(View::Items, Some(Method::Lr0), &grammar, None)?;
        return Ok(Problem::new(message!("exercise-items"), checker)
            .with_code(&grammar)
            .with_prose(message!("exercise-items.how")));
    }
    let rules = question(View::Table, None, &grammar, None).subject(&no_program())?.grammar;
    let numbered: String = rules.productions().map(|it| format!("{} {}\n", it.index(), rules.show(it))).collect();
    let checker = checker(View::Table, Some(Method::Slr), &grammar, None)?;
    Ok(Problem::new(message!("exercise-slr"), checker).with_code(&numbered).with_prose(message!("exercise-slr.how")))
}

/// One rule; two tiers of operators below a list; recursion that goes through another rule.
pub(super) fn left_recursion(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let [a, b, c, d, f] = grammars::terminals(dice, 5)[..] else { unreachable!("five terminals were drawn") };
    let grammar = match level {
        Level::One => {
            let mut rule =
                vec![vec!["S", a], vec!["S", b, dice.pick(&[a, c, d])], vec![c], vec![d, dice.pick(&[a, f, "S"])]];
            dice.shuffle(&mut rule);
            grammars::text(&vec![rule])
        }
        Level::Two => {
            let tiers = vec![
                Tier::left(&dice.sample(&["+", "-", "OR"], 2)),
                Tier::left(&[dice.pick(&["*", "DIV", "MOD", "AND"])]),
            ];
            let statement =
                dice.pick(&[("<list>", "<exp> | <list> , <exp>"), ("<list>", "id := <exp> | <list> ; id := <exp>")]);
            Language { statement: Some(statement), tiers, operands: vec![dice.pick(&["id", "int"]), "( <exp> )"] }
                .grammar()
        }
        Level::Three => {
            let mut start = vec![vec!["A", a], dice.pick(&[vec![b], vec![b, "A"], vec![b, c]])];
            let mut other = vec![vec!["A", c], vec!["S", d], dice.pick(&[vec![f], vec![f, "S"], vec![f, a]])];
            // With `S -> b A` and `A -> f S`, no derivation would ever end.
            if start[1] == [b, "A"] && other[2] == [f, "S"] {
                other[2].pop();
            }
            dice.shuffle(&mut start);
            dice.shuffle(&mut other);
            grammars::text(&vec![start, other])
        }
    };
    let wording = message!("exercise-left-recursion");
    Ok(Problem::new(wording, checker(View::Rewrite, None, &grammar, None)?)
        .with_code(&grammar)
        .with_prose(message!("exercise-left-recursion.how")))
}
