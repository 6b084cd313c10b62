//! Productions: how a student names one, how a reason does, and whether the grammar has one.

use std::collections::{BTreeSet, HashMap};

use sicpas_base::{Message, message};
use sicpas_grammar::{Grammar, Nonterminal, Production, Symbol};

use super::vocabulary::Vocabulary;

const ARROWS: [&str; 9] = ["::=", "-->", "->", "→", "⟶", "➔", "\u{F0E0}", "=>", "⇒"];

/// A longer string is not matched against repetitions, since the time grows as its cube.
const LONGEST_REPETITION: usize = 100;

/// What stands on the two sides of the first arrow in a text.
pub(super) fn sides(text: &str) -> Option<(&str, &str)> {
    let (at, arrow) = ARROWS.iter().filter_map(|arrow| Some((text.find(arrow)?, arrow))).min()?;
    Some((text[..at].trim(), text[at + arrow.len()..].trim()))
}

/// A text without the `(rule 9)` at its end.
pub(super) fn without_rule_number(text: &str) -> &str {
    text.rsplit_once("(rule").map_or(text, |(before, _)| before.trim_end())
}

/// A production as a student names it: `E -> E + T`, `E + T to E`, `-> E + T`, `E + T` alone, or `rule 1`.
#[derive(Clone, Debug, Default)]
pub(super) struct Citation {
    left: Option<Nonterminal>,
    right: Option<Vec<Symbol>>,
    number: Option<String>,
}

impl Citation {
    pub(super) fn read(vocabulary: &Vocabulary, text: &str) -> Self {
        let whole = match without_rule_number(text) {
            "" => text,
            production => production,
        };
        let reduction = || whole.rsplit_once(" to ").map(|(right, left)| (left.trim(), right));
        let Some((left, right)) = sides(whole).or_else(reduction) else {
            let right = vocabulary.symbols(whole).filter(|_| !whole.is_empty());
            return Self { left: None, right, number: number(whole) };
        };
        if left.is_empty() {
            return Self { left: None, right: vocabulary.symbols(right), number: None };
        }
        // A number or a word such as `by` may come first.
        let last_word = || vocabulary.nonterminal(left.rsplit([' ', ')', '.', ':', '(']).next()?);
        let Some(nonterminal) = vocabulary.nonterminal(left).or_else(last_word) else { return Self::default() };
        let right = if left.contains('(') {
            right.strip_suffix(')').filter(|_| !left.contains(')')).unwrap_or(right)
        } else {
            right
        };
        let unnumbered = || vocabulary.symbols(right.rsplit_once('(').filter(|(_, it)| number(it).is_some())?.0);
        Self { left: Some(nonterminal), right: vocabulary.symbols(right).or_else(unnumbered), number: None }
    }

    /// Whether it has the form of a production or of a number, whichever that may be.
    pub(super) fn is_readable(&self) -> bool {
        self.right.is_some() || self.number.is_some()
    }

    /// A number is that of the rule, in a grammar that numbers its rules, and else that of the production.
    pub(super) fn names(&self, grammar: &Grammar, production: Production) -> bool {
        let rule = &grammar[production];
        let own_number = || rule.number.clone().unwrap_or_else(|| production.index().to_string());
        self.right.as_ref() == Some(&rule.right) && self.left.is_none_or(|left| left == rule.left)
            || self.number.as_ref().is_some_and(|number| number.eq_ignore_ascii_case(&own_number()))
    }
}

/// The number in `9`, `(10a)`, `r9` or `by rule 9`.
fn number(text: &str) -> Option<String> {
    let (before, rest) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
    let is_filler =
        |word: &str| ["", "by", "using", "with", "rule", "production", "r", "p", "規則", "规则"].contains(&word);
    let number = rest.trim_end_matches([')', '.', ' ']);
    let is_number = number.chars().all(|it| it.is_ascii_alphanumeric());
    (is_number && before.to_lowercase().split([' ', '(', '#']).all(is_filler)).then(|| number.to_owned())
}

/// Finds the production that each of our own cells shows, whatever words stand round it.
pub(super) fn shown_in(grammar: &Grammar, cells: &[String]) -> Vec<Option<Production>> {
    let shown: Vec<_> = grammar.productions().map(|production| (grammar.show(production), production)).collect();
    let find = |cell: &String| {
        let within = shown.iter().filter(|(text, _)| cell.contains(text));
        within.max_by_key(|(text, _)| text.len()).map(|&(_, production)| production)
    };
    let mut found = HashMap::new();
    cells.iter().map(|cell| *found.entry(cell).or_insert_with(|| find(cell))).collect()
}

/// What a reason calls a production.
pub(super) fn mention(grammar: &Grammar, production: Production) -> Message {
    match &grammar[production].number {
        Some(number) => message!("mentioned-rule", number),
        None => Message::code(grammar.show(production)),
    }
}

/// Whether a rule makes `left` of these symbols. What a repetition or an option matches stands among them directly.
pub(super) fn has_rule(grammar: &Grammar, left: Nonterminal, symbols: &[Symbol]) -> bool {
    let rights = |nonterminal| grammar.alternatives(nonterminal).iter().map(|&production| &grammar[production].right);
    if rights(left).any(|right| right == symbols) {
        return true;
    } else if symbols.len() > LONGEST_REPETITION {
        return false;
    }
    // Where each helper can end, by where it starts. These sets grow until they are complete.
    let mut ends: HashMap<(Nonterminal, usize), BTreeSet<usize>> = HashMap::new();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for helper in grammar.nonterminals().filter(|&it| grammar.is_helper(it)) {
            for start in (0..=symbols.len()).rev() {
                let found: BTreeSet<usize> = rights(helper).flat_map(|it| reach(it, start, symbols, &ends)).collect();
                has_grown |= found.len() > ends.get(&(helper, start)).map_or(0, BTreeSet::len);
                ends.insert((helper, start), found);
            }
        }
    }
    rights(left).any(|right| reach(right, 0, symbols, &ends).contains(&symbols.len()))
}

/// The places in `symbols` at which a right side can end.
fn reach(
    right: &[Symbol],
    start: usize,
    symbols: &[Symbol],
    ends: &HashMap<(Nonterminal, usize), BTreeSet<usize>>,
) -> BTreeSet<usize> {
    let mut places = BTreeSet::from([start]);
    for symbol in right {
        for place in std::mem::take(&mut places) {
            if symbols.get(place) == Some(symbol) {
                places.insert(place + 1);
            }
            places.extend(symbol.nonterminal().and_then(|helper| ends.get(&(helper, place))).into_iter().flatten());
        }
    }
    places
}
