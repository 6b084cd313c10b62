//! Working on quadruples that are given: finding their blocks, and improving them.

use sicpas_base::{Message, message};

use super::super::{Dice, Level};
use super::pascal::{self, RELATIONS, compound, expression, simple};
use super::{Problem, checker, session};
use crate::failure::Outcome;
use crate::settings::Setting;
use crate::source::Language;
use crate::table::Table;
use crate::views;

/// The quadruples of some Pascal, before any pass.
fn plain(text: &str) -> Outcome<Table> {
    Ok(views::tables("quads", &session(Language::Pascal, text, &[])?)?.swap_remove(0).without("source"))
}

/// One structured statement; one within a loop; three, with a compound condition.
pub(super) fn basic_blocks(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let assignment = |dice: &mut Dice| {
        let two = dice.sample(&names, 3);
        let value = match dice.below(3) {
            0 => dice.within(0..=9).to_string(),
            1 => simple(dice, two[1]),
            _ => expression(dice, &two[1..], &["+", "*"], 0),
        };
        format!("{} := {value}", two[0])
    };
    let condition = |dice: &mut Dice| {
        let two = dice.sample(&names, 2);
        format!("{} {} {}", two[0], dice.pick(&RELATIONS), two[1])
    };
    let choice = |dice: &mut Dice, condition: String| match dice.below(3) {
        0 => format!("IF {condition} THEN {}", assignment(dice)),
        _ => format!("IF {condition} THEN {} ELSE {}", assignment(dice), assignment(dice)),
    };
    let repetition = |dice: &mut Dice, body: String| match dice.below(3) {
        0 => format!("FOR I := 1 TO {} DO BEGIN {body} END", dice.within(5..=20)),
        1 => format!("WHILE {} DO BEGIN {body}; {} END", condition(dice), assignment(dice)),
        _ => format!("REPEAT {body}; {} UNTIL {}", assignment(dice), condition(dice)),
    };
    let mut test = condition(dice);
    if level == Level::Three {
        test = format!("({test}) {} ({})", dice.pick(&["AND", "OR"]), condition(dice));
    }
    let middle = match level {
        Level::One if dice.one_in(2) => choice(dice, test),
        Level::One => {
            let body = assignment(dice);
            repetition(dice, body)
        }
        Level::Two => {
            let body = choice(dice, test);
            repetition(dice, body)
        }
        Level::Three => {
            let inner = assignment(dice);
            let mut parts = [choice(dice, test), repetition(dice, inner)];
            dice.shuffle(&mut parts);
            repetition(dice, parts.join("; "))
        }
    };
    let text = format!("{}; {middle}; {}", assignment(dice), assignment(dice));
    let wording = message!("exercise-blocks");
    Ok(Problem::new(wording, checker("blocks", &text, &[])?)
        .with_table(plain(&text)?)
        .with_prose(message!("exercise-blocks-notation")))
}

/// A subexpression that repeats; one that only seems to, since its operand changes; the addresses of Fig. 5.27.
pub(super) fn cse(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let [a, b, c, d, x, y] = names[..] else { unreachable!("there are six names") };
    let common = format!("({a} {} {b})", dice.pick(&["+", "-"]));
    let constant = dice.within(2..=9);
    let [first, second] = [0; 2].map(|_| dice.pick(&["+", "-"]));
    let text = match level {
        Level::One => match dice.below(3) {
            0 => format!("{x} := {common} * {c} {first} {common} * {constant}"),
            1 => format!("{x} := {common} * {constant};\n{y} := {c} {first} {d} * {common}"),
            _ => format!("{x} := ({c} {first} {constant} * {common}) * {common}"),
        },
        Level::Two => {
            let changed = dice.pick(&[a, b]);
            format!(
                "{x} := {common} * {c} {first} {constant};\n{changed} := {d} {second} {common} * {c};\n{y} := {common} * {c}"
            )
        }
        Level::Three => {
            let (rows, columns) = (dice.within(4..=9), dice.within(10..=20));
            let scale = dice.within(2..=3);
            let mut subscripts = [format!("{scale}*J - 1"), format!("{scale}*J")];
            dice.shuffle(&mut subscripts);
            let [left, right] = subscripts;
            format!("A, B : ARRAY[1..{rows}, 1..{columns}] OF INTEGER;\nA[I, {left}] := B[I, {right}] {first} {c}")
        }
    };
    let wording = message!("exercise-cse");
    improving(wording, &text, "cse")
}

/// One invariant product; a chain of them, beside one that only seems invariant; an address, as in Fig. 5.27.
pub(super) fn invariants(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let [a, b, c, sum, other, _] = names[..] else { unreachable!("there are six names") };
    let last = dice.within(5..=20);
    let [first, second] = [0; 2].map(|_| dice.pick(&["+", "-"]));
    let text = match level {
        Level::One => format!("FOR I := 1 TO {last} DO\n  {sum} := {sum} {first} I * ({})", simple(dice, a)),
        Level::Two => {
            let steady = expression(dice, &[a, b], &[second, "*"], 1);
            let seeming = format!("{} * {other}", dice.within(2..=9));
            let body = compound(&[
                format!("{sum} := {steady} {first} {seeming}"),
                format!("{other} := {other} + I * ({a} + {c})"),
            ]);
            format!("FOR I := 1 TO {last} DO\n{body}")
        }
        Level::Three => {
            let (columns, scale) = (dice.within(10..=20), dice.within(2..=3));
            let value = format!("{a} * {b} {first} I");
            format!(
                "A : ARRAY[1..{last}, 1..{columns}] OF INTEGER;\nFOR I := 1 TO {last} DO\n  A[I, {scale}*J {second} 1] := {value}"
            )
        }
    };
    let wording = message!("exercise-invariants");
    improving(wording, &text, "invariants")
}

fn improving(wording: Message, text: &str, pass: &str) -> Outcome<Problem> {
    let problem = Problem::new(wording, checker("quads", text, &[(Setting::Pass, pass)])?);
    Ok(problem.with_code(text).with_table(plain(text)?).with_prose(message!("exercise-improving-notation")))
}
