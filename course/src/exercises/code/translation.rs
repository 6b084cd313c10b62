//! Translating statements: into quadruples, into postfix, and into SIC/XE code.

use sicpas_base::message;

use super::super::{Dice, Level};
use super::pascal::{self, RELATIONS, compound, expression, simple};
use super::{Problem, checker};
use crate::failure::Outcome;

/// An assignment; an IF with an ELSE; a loop over an array.
pub(super) fn quads(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let text = match level {
        Level::One => {
            let other = dice.pick(&["+", "-", "DIV"]);
            format!("{} := {}", names[0], expression(dice, &names[1..], &["-", "*", "+", other], 1))
        }
        Level::Two => format!("READ({}, {});\n{};\nWRITE({})", names[1], names[2], choice(dice, &names), names[0]),
        Level::Three => loop_over_array(dice, &names),
    };
    let wording = message!("exercise-quads");
    let mut problem = Problem::new(wording, checker("quads", &text, &[])?)
        .with_code(&text)
        .with_prose(message!("exercise-quads-notation"));
    if level >= Level::Two {
        problem = problem.with_prose(jumps());
    }
    Ok(match level {
        Level::One => problem,
        Level::Two => problem.with_prose(message!("exercise-quads-calls")),
        Level::Three => problem.with_prose(message!("exercise-quads-elements")),
    })
}

pub(super) fn jumps() -> sicpas_base::Message {
    message!("exercise-quads-jumps")
}

/// Sets the first name from the next two, in one of two ways.
fn choice(dice: &mut Dice, names: &[&str]) -> String {
    let left = simple(dice, names[1]);
    let relation = dice.pick(&RELATIONS);
    let then = expression(dice, &names[1..3], &["-", "*"], 1);
    let operators = [dice.pick(&["+", "-"]), dice.pick(&["*", "DIV"])];
    let otherwise = expression(dice, &[names[2], names[1]], &operators, 0);
    format!(
        "IF {left} {relation} {} THEN\n  {result} := {then}\nELSE\n  {result} := {otherwise}",
        names[2],
        result = names[0]
    )
}

fn loop_over_array(dice: &mut Dice, names: &[&str]) -> String {
    let array = dice.pick(&["A", "B", "C", "D"]);
    let (low, high) = pascal::bounds(dice);
    let (sum, limit) = (names[0], names[1]);
    let relation = dice.pick(&RELATIONS[..4]);
    let term = simple(dice, "I");
    let operator = dice.pick(&["+", "-"]);
    let body = compound(&[
        format!("{} := {array}[I] {operator} {}", names[2], names[3]),
        format!("IF {} {relation} {limit} THEN\n  {sum} := {sum} + {}", names[2], term),
    ]);
    format!("{array} : ARRAY[{low}..{high}] OF INTEGER;\n{sum} := 0;\nFOR I := {low} TO {high} DO\n{body}")
}

/// An expression; a longer one with a sign; an assignment and a condition.
pub(super) fn postfix(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let other = dice.pick(&["+", "-", "DIV"]);
    let text = match level {
        Level::One => expression(dice, &names, &["-", "*", "+", other], 1),
        Level::Two => {
            format!("{} := {}", names[0], expression(dice, &names[1..], &["-", "-", "*", "+", "DIV", other], 2))
        }
        Level::Three => {
            let negative = format!("(-{})", names[1]);
            let left = expression(dice, &[names[0], "@", names[2]], &["-", "*", other], 1).replace('@', &negative);
            let right = expression(dice, &names[3..], &["-", "*"], 0);
            let [first, second, third] = [0; 3].map(|_| dice.pick(&RELATIONS));
            let (one, another) = dice.pick(&[("AND", "OR"), ("OR", "AND")]);
            let limit = dice.within(0..=9);
            format!(
                "({left} {first} {}) {one} NOT ({} {second} {limit}) {another} ({right} {third} {})",
                names[3], names[5], names[0]
            )
        }
    };
    let wording = message!("exercise-postfix");
    let problem = Problem::new(wording, checker("postfix", &text, &[])?).with_code(&text);
    Ok(match level {
        Level::One => problem,
        Level::Two => problem.with_prose(message!("exercise-postfix-assignment")),
        Level::Three => problem.with_prose(message!("exercise-postfix-logic")),
    })
}

/// An assignment that needs a temporary; an IF with an ELSE; a loop over an array.
pub(super) fn code(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let text = match level {
        Level::One => loop {
            let other = dice.pick(&["+", "DIV"]);
            let value = expression(dice, &names[1..], &["-", "*", other], 1);
            if value.contains("- (") || value.contains("DIV (") {
                break format!("{} := {value}", names[0]);
            }
        },
        Level::Two => choice(dice, &names),
        Level::Three => {
            let (low, high) = pascal::bounds(dice);
            let (low, high) = (low.abs(), high - low + low.abs());
            let (sum, operator) = (names[0], dice.pick(&["+", "-"]));
            let term = simple(dice, names[1]);
            let body = compound(&[format!("{sum} := {sum} {operator} LIST[I]"), format!("LIST[I] := {term}")]);
            format!("LIST : ARRAY[{low}..{high}] OF INTEGER;\n{sum} := 0;\nFOR I := {low} TO {high} DO\n{body}")
        }
    };
    let wording = message!("exercise-code");
    Ok(Problem::new(wording, checker("code", &text, &[])?)
        .with_code(&text)
        .with_prose(message!("exercise-code-notation")))
}
