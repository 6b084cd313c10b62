//! Exercises on a grammar of expressions: a tree, the precedence matrix, and the two bottom-up parses.

use sicpas_base::{Message, message};

use super::expressions::{ASSIGNMENT, Language, Tier, expression, spaced};
use super::{GRAMMAR_NAME, checker, no_program, question};
use crate::answers;
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem};
use crate::failure::Outcome;
use crate::page::Medium;
use crate::views::grammar::{Method, View};
use crate::views::parsing;

/// A grammar that is not the book's, as in its exercises 5.1.3 to 5.1.5, so that habit gives the wrong tree.
fn changed(dice: &mut Dice) -> Language {
    let tiers = match dice.below(4) {
        0 => vec![Tier::left(&["*", "DIV"]), Tier::left(&["+", "-"])],
        1 => vec![Tier::right(&["+", "-"]), Tier::left(&["*", "DIV"])],
        2 => vec![Tier::left(&["+", "*"]), Tier::right(&["-", "DIV"])],
        _ => vec![Tier::left(&["-", "*"]), Tier::right(&["^"])],
    };
    Language { tiers, ..Language::of_book() }
}

/// A grammar, and a sentence with so many operators. From three on, two of one tier show their associativity.
fn sentence(dice: &mut Dice, level: Level, operators: usize) -> (Language, String) {
    let mut language = if level == Level::Three { changed(dice) } else { Language::of_book() };
    let repeated = language.tiers.iter().position(|tier| tier.groups_to_right).unwrap_or_else(|| dice.below(2));
    let mut runs = [vec![repeated; operators - 1], vec![1 - repeated]];
    dice.shuffle(&mut runs);
    let tiers = runs.concat();
    // Parentheses go round the looser operator, where they make a difference.
    let bracketed = tiers.array_windows().position(|[one, next]| one != next).map(|at| at + tiers[at]);
    let operators = language.operators(dice, &tiers);
    let has_number = dice.one_in(2);
    let mut text = spaced(&expression(dice, &operators, bracketed.filter(|_| level == Level::Two), has_number));
    if level == Level::Two {
        language.statement = Some(ASSIGNMENT);
        text = format!("{} := {text}", dice.pick(&["RESULT", "TOTAL", "AREA", "NET"]));
    }
    (language, text)
}

/// The book's rules; an assignment with parentheses; changed rules.
pub(super) fn tree(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (language, text) = sentence(dice, level, level.choose([2, 3, 4]));
    let grammar = language.grammar();
    let checker = answers::syntax::of_tree(&question(View::Parse, None, &grammar, Some(&text)), &no_program())?;
    Ok(Problem::new(message!("exercise-tree"), checker)
        .with_code(&text)
        .with_prose(message!("exercise-tree.grammar"))
        .with_code(&grammar)
        .with_prose(message!("exercise-tree.how")))
}

pub(super) fn precedence(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (language, text) = sentence(dice, level, level.choose([2, 2, 4]));
    let grammar = language.grammar();
    let subject = question(View::Table, None, &grammar, None).subject(&no_program())?;
    let matrix = parsing::matrix(&subject.grammar, Message::verbatim(GRAMMAR_NAME), Medium::Text);
    let checker = checker(View::Parse, Some(Method::Precedence), &grammar, Some(&text))?;
    Ok(Problem::new(message!("exercise-precedence"), checker)
        .with_code(&text)
        .with_table(matrix)
        .with_prose(message!("exercise-precedence.how")))
}

/// Two operators; with parentheses and a third; with a statement or a prefix operator, and a right-associative tier.
pub(super) fn precedence_matrix(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let mut loose = dice.sample(&["+", "-", "OR"], level.choose([1, 2, 1]));
    loose.sort_unstable();
    let tight = dice.pick(&["*", "DIV", "MOD", "AND"]);
    let mut language = Language {
        statement: None,
        tiers: vec![Tier::left(&loose), Tier::left(&[tight])],
        operands: vec![dice.pick(&["id", "int"])],
    };
    if level > Level::One {
        language.operands.push("( <exp> )");
    }
    if level == Level::Three {
        let tier = dice.below(2);
        language.tiers[tier].groups_to_right = true;
        language.operands[0] = "id";
        language.statement = Some(dice.pick(&[
            ASSIGNMENT,
            ("<write>", "WRITE ( <exp> )"),
            ("<range>", "<exp> TO <exp>"),
            ("<condition>", "IF <exp> THEN"),
        ]));
    } else if dice.one_in(3) {
        language.tiers.reverse();
    }
    let grammar = language.grammar();
    let checker = checker(View::Table, Some(Method::Precedence), &grammar, None)?;
    Ok(Problem::new(message!("exercise-matrix"), checker)
        .with_code(&grammar)
        .with_prose(message!("exercise-matrix.how")))
}

pub(super) fn shift_reduce(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (language, text) = sentence(dice, level, level.choose([2, 2, 3]));
    let grammar = language.grammar();
    let checker = checker(View::Parse, Some(Method::Lalr), &grammar, Some(&text))?;
    Ok(Problem::new(message!("exercise-shift-reduce"), checker)
        .with_code(&text)
        .with_prose(message!("exercise-tree.grammar"))
        .with_code(&grammar)
        .with_prose(message!("exercise-shift-reduce.how")))
}
