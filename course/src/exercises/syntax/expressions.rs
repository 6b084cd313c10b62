//! Expressions as the book's exercises have them, and grammars for them in the style of its rules 9 to 12.

use crate::exercises::dice::Dice;

const NAMES: [&str; 12] =
    ["ALPHA", "BETA", "GAMMA", "DELTA", "SUM", "MEAN", "COUNT", "VALUE", "RATE", "SIZE", "COST", "LIMIT"];

/// So many different names.
pub(super) fn names(dice: &mut Dice, count: usize) -> Vec<&'static str> {
    dice.sample(&NAMES, count)
}

/// The tokens of an expression with these operators, in this order. One operand may be a number.
///
/// The operator at the place `bracketed`, if there is one, has parentheses round it and its two operands.
pub(super) fn expression(
    dice: &mut Dice,
    operators: &[&str],
    bracketed: Option<usize>,
    has_number: bool,
) -> Vec<String> {
    let mut operands: Vec<String> = names(dice, operators.len() + 1).into_iter().map(str::to_owned).collect();
    if has_number {
        let place = dice.below(operands.len());
        operands[place] = dice.within(2..=99).to_string();
    }
    let mut tokens = Vec::new();
    for (place, operand) in operands.into_iter().enumerate() {
        if bracketed == Some(place) {
            tokens.push("(".to_owned());
        }
        tokens.push(operand);
        if place > 0 && bracketed == Some(place - 1) {
            tokens.push(")".to_owned());
        }
        if let Some(operator) = operators.get(place) {
            tokens.push((*operator).to_owned());
        }
    }
    tokens
}

/// Tokens as one would write them.
pub(super) fn spaced(tokens: &[String]) -> String {
    tokens.join(" ").replace("( ", "(").replace(" )", ")")
}

/// The operators that have one precedence.
#[derive(Clone)]
pub(super) struct Tier {
    pub(super) operators: Vec<&'static str>,
    pub(super) groups_to_right: bool,
}

impl Tier {
    pub(super) fn left(operators: &[&'static str]) -> Self {
        Self { operators: operators.to_vec(), groups_to_right: false }
    }

    pub(super) fn right(operators: &[&'static str]) -> Self {
        Self { operators: operators.to_vec(), groups_to_right: true }
    }
}

/// A grammar of expressions.
pub(super) struct Language {
    /// The rule above `<exp>`, if there is one: its left side and its right side.
    pub(super) statement: Option<(&'static str, &'static str)>,
    /// The loosest first. There are three at most.
    pub(super) tiers: Vec<Tier>,
    /// The alternatives of the last rule.
    pub(super) operands: Vec<&'static str>,
}

pub(super) const ASSIGNMENT: (&str, &str) = ("<assign>", "id := <exp>");

impl Language {
    /// Rules 10 to 12 of Fig. 5.2.
    pub(super) fn of_book() -> Self {
        let tiers = vec![Tier::left(&["+", "-"]), Tier::left(&["*", "DIV"])];
        Self { statement: None, tiers, operands: vec!["id", "int", "( <exp> )"] }
    }

    /// The rules, with their numbers.
    pub(super) fn grammar(&self) -> String {
        let nonterminals = ["<exp>", "<term>", "<factor>", "<primary>"];
        let mut rules = Vec::from_iter(self.statement.map(|(left, right)| (left, right.to_owned())));
        for (tier, &[own, next]) in self.tiers.iter().zip(nonterminals.array_windows()) {
            let (first, second) = if tier.groups_to_right { (next, own) } else { (own, next) };
            let operations: String = tier.operators.iter().map(|it| format!(" | {first} {it} {second}")).collect();
            rules.push((own, format!("{next}{operations}")));
        }
        rules.push((nonterminals[self.tiers.len()], self.operands.join(" | ")));
        let width = rules.iter().map(|(left, _)| left.len()).max().unwrap_or(0);
        (1..).zip(rules).map(|(number, (left, right))| format!("{number} {left:width$} ::= {right}\n")).collect()
    }

    /// An operator from each of these tiers.
    pub(super) fn operators(&self, dice: &mut Dice, tiers: &[usize]) -> Vec<&'static str> {
        tiers.iter().map(|&tier| dice.pick(&self.tiers[tier].operators)).collect()
    }
}
