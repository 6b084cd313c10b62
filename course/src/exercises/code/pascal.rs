//! Random pieces of Pascal, such as a textbook has.

use super::super::Dice;

/// Names that go together. None is a register or a mnemonic, so each can be a label too.
const FAMILIES: [[&str; 6]; 5] = [
    ["ALPHA", "BETA", "GAMMA", "DELTA", "OMEGA", "SIGMA"],
    ["U", "V", "W", "Y", "Z", "H"],
    ["P", "Q", "R", "K", "M", "N"],
    ["COST", "PRICE", "RATE", "TAX", "TOTAL", "UNITS"],
    ["WIDTH", "DEPTH", "AREA", "EDGE", "SIZE", "GAP"],
];

pub(super) const RELATIONS: [&str; 6] = ["<", "<=", ">", ">=", "=", "<>"];

/// Six different names of variables.
pub(super) fn names(dice: &mut Dice) -> Vec<&'static str> {
    let family = dice.pick(&FAMILIES);
    dice.sample(&family, family.len())
}

/// An expression, and how tightly its outermost operator binds.
struct Phrase {
    text: String,
    power: u32,
}

const OPERAND: u32 = 3;

fn power(operator: &str) -> u32 {
    if matches!(operator, "+" | "-") { 1 } else { 2 }
}

/// An expression with each of `operators` once, and so many pairs of parentheses, none of them needless.
///
/// Its operands are the names in turn and one small constant, so that nothing cancels and nothing folds.
pub(super) fn expression(dice: &mut Dice, names: &[&str], operators: &[&str], parentheses: usize) -> String {
    loop {
        let mut operands: Vec<String> = names.iter().cycle().take(operators.len()).map(|&it| it.to_owned()).collect();
        operands.push(dice.within(2..=9).to_string());
        dice.shuffle(&mut operands);
        let mut phrases: Vec<Phrase> = operands.into_iter().map(|text| Phrase { text, power: OPERAND }).collect();
        let mut is_natural = true;
        for operator in dice.sample(operators, operators.len()) {
            let at = dice.below(phrases.len() - 1);
            let (left, right) = (phrases.remove(at), phrases.remove(at));
            // Nobody writes `X - X`, `A + (B + C)` or `3 DIV X`.
            is_natural &= left.text != right.text;
            is_natural &= !(matches!(operator, "+" | "*") && right.power == power(operator));
            is_natural &= !(operator == "DIV" && left.text.parse::<i32>().is_ok());
            let text = format!("{} {operator} {}", operand(left, power(operator)), operand(right, power(operator) + 1));
            phrases.insert(at, Phrase { text, power: power(operator) });
        }
        let whole = phrases.remove(0).text;
        if is_natural && whole.matches('(').count() == parentheses {
            return whole;
        }
    }
}

fn operand(phrase: Phrase, least_power: u32) -> String {
    if phrase.power < least_power { format!("({})", phrase.text) } else { phrase.text }
}

/// `A + 3`, `A - 3` or `3 * A`.
pub(super) fn simple(dice: &mut Dice, name: &str) -> String {
    let constant = dice.within(2..=9);
    match dice.below(3) {
        0 => format!("{name} + {constant}"),
        1 => format!("{name} - {constant}"),
        _ => format!("{constant} * {name}"),
    }
}

/// Statements between BEGIN and END, each on a line of its own, indented below a heading.
pub(super) fn compound(statements: &[String]) -> String {
    let body = statements.join(";\n").replace('\n', "\n    ");
    format!("  BEGIN\n    {body}\n  END")
}

/// The bounds of one dimension of an array, whose lower bound is not 0.
pub(super) fn bounds(dice: &mut Dice) -> (i32, i32) {
    let low = dice.pick(&[-5, -3, -2, 1, 2, 3, 4, 5, 10]);
    (low, low + dice.within(4..=15))
}
